//! An engine's process, where every exchange has a time limit.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, BufReader},
    process::{Child, ChildStdin, ChildStdout, Command},
};

use super::{fault::Fault, lines::MAX_LINE_BYTES};

/// How much longer than twice its time an engine may take, for a busy computer.
const GRACE: Duration = Duration::from_secs(3);
/// How long an engine has to tidy up and leave, and how often that is checked.
const EXIT_TIME: Duration = Duration::from_secs(1);
const EXIT_POLL: Duration = Duration::from_millis(2);
/// How much of a bad answer is quoted.
const QUOTED_CHARS: usize = 80;

pub(super) struct Process {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    /// What asks it to leave, if its protocol has a word for that.
    farewell: Option<&'static str>,
}

pub(super) fn nonsense(answer: &str) -> Fault {
    Fault::Nonsense(answer.chars().take(QUOTED_CHARS).collect())
}

impl Process {
    /// A bare name is a file in the current folder, not a program to look for.
    pub(super) fn start(path: &Path, farewell: Option<&'static str>) -> Result<Self, Fault> {
        let mut child = Command::new(Path::new(".").join(path))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .map_err(|error| Fault::NotStarted(error.to_string()))?;
        let input = child.stdin.take().expect("it is piped");
        let output = child.stdout.take().expect("it is piped");
        Ok(Self { child, input, output: BufReader::new(output), farewell })
    }

    /// Sends `request`, and returns the first line back that is neither empty nor chatter.
    pub(super) async fn ask(
        &mut self,
        request: &str,
        time: Duration,
        is_chatter: fn(&str) -> bool,
    ) -> Result<String, Fault> {
        let exchange = async {
            self.input.write_all(request.as_bytes()).await.map_err(|_| Fault::Crashed)?;
            loop {
                let line = self.line().await?;
                if !line.is_empty() && !is_chatter(&line) {
                    return Ok(line);
                }
            }
        };
        let limit = 2 * time + GRACE;
        tokio::time::timeout(limit, exchange).await.unwrap_or(Err(Fault::Hung(limit)))
    }

    /// A line may end with CR alone. The end of one that is too long is dropped.
    async fn line(&mut self) -> Result<String, Fault> {
        let mut line = Vec::new();
        loop {
            match self.output.read_u8().await.map_err(|_| Fault::Crashed)? {
                b'\r' | b'\n' => return Ok(String::from_utf8_lossy(&line).trim().to_owned()),
                byte if (line.len() as u64) < MAX_LINE_BYTES => line.push(byte),
                _ => {}
            }
        }
    }
}

/// However the game ends, the engine may delete its temporary files and save what it has learnt.
/// If it is still running after that, dropping the child kills it.
impl Drop for Process {
    fn drop(&mut self) {
        let Some(farewell) = self.farewell else { return };
        if as_file(&self.input).and_then(|mut pipe| pipe.write_all(farewell.as_bytes())).is_err() {
            return;
        }
        // This blocks instead of leaving the wait to a task, since the app may be about to exit.
        let deadline = Instant::now() + EXIT_TIME;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(EXIT_POLL);
        }
    }
}

/// The same pipe, for writing without a runtime.
fn as_file(input: &ChildStdin) -> io::Result<File> {
    #[cfg(unix)]
    let pipe = std::os::fd::AsFd::as_fd(input);
    #[cfg(windows)]
    let pipe = std::os::windows::io::AsHandle::as_handle(input);
    Ok(pipe.try_clone_to_owned()?.into())
}
