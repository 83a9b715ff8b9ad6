//! Starting `parlor`, and reading what it prints.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Output, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;

/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(60);

/// Apps that see each other and nothing else.
pub(crate) struct Lan {
    folder: TempDir,
}

pub(crate) struct App {
    child: Child,
    lines: Receiver<String>,
    /// Everything read so far.
    pub(crate) events: Vec<Value>,
}

impl Lan {
    pub(crate) fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    /// `line` is split at spaces.
    pub(crate) fn command(&self, name: &str, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
        command.args(line.split_whitespace()).args(["--loopback", "--json", "--name", name]);
        command.arg("--lan-id").arg(self.folder.path()).arg("--home").arg(self.folder.path().join(name));
        for key in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "RUST_LOG",
            "LANGUAGE",
            "LC_ALL",
            "LC_MESSAGES",
            "LANG",
        ] {
            command.env_remove(key);
        }
        command
    }

    pub(crate) fn run(&self, name: &str, line: &str) -> Output {
        self.command(name, line).output().unwrap()
    }

    pub(crate) fn ask(&self, questions: &[u8]) -> Vec<Value> {
        let path = self.folder.path().join("questions");
        std::fs::write(&path, questions).unwrap();
        json_lines(&self.command("Ann", "moves").stdin(std::fs::File::open(path).unwrap()).output().unwrap())
    }

    pub(crate) fn start(&self, name: &str, line: &str) -> App {
        let mut command = self.command(name, line);
        let mut child =
            command.arg("--headless").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (stdout, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        thread::spawn(move || stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        App { child, lines, events: Vec::new() }
    }
}

impl App {
    pub(crate) fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    pub(crate) fn end_input(&mut self) {
        self.child.stdin = None;
    }

    /// Reads up to the next event of this kind.
    pub(crate) fn expect(&mut self, kind: &str) -> Value {
        loop {
            let line = self
                .lines
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("no {kind} after {:?}", self.events));
            let event: Value = serde_json::from_str(&line).unwrap();
            self.events.push(event.clone());
            if event["event"] == kind {
                return event;
            }
        }
    }

    /// Reads to the end, and returns the exit status.
    pub(crate) fn finish(&mut self) -> Option<i32> {
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            self.events.push(serde_json::from_str(&line).unwrap());
        }
        (0..100)
            .find_map(|_| {
                self.child.try_wait().unwrap().or_else(|| {
                    thread::sleep(Duration::from_millis(50));
                    None
                })
            })?
            .code()
    }

    /// The events that every member prints alike.
    pub(crate) fn public(&self) -> Vec<&Value> {
        self.events
            .iter()
            .filter(|event| ["started", "moved", "finished"].iter().any(|kind| event["event"] == *kind))
            .collect()
    }
}

impl Drop for App {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub(crate) fn json_lines(output: &Output) -> Vec<Value> {
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// The exit status and standard error.
pub(crate) fn failure(output: &Output) -> (i32, String) {
    assert_eq!(output.stdout, b"");
    (output.status.code().unwrap(), String::from_utf8(output.stderr.clone()).unwrap())
}
