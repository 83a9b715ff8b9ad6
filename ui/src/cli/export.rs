//! `parlor history --export`: each stored round as a `.parlor` file.
//!
//! A round's name depends only on the round and on what the folder holds, so a second export into
//! the same folder adds the new rounds and nothing else.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use parlor_assets::t;
use parlor_engine::{
    record::{Format, Record},
    store::PastRound,
};
use serde_json::json;

use super::{
    Failure, Output,
    output::diagnose,
    records::{finished, not_saved, open_history},
};

pub(super) fn history(profile: &Path, folder: &Path, output: Output) -> Result<(), Failure> {
    let history = open_history(profile)?;
    fs::create_dir_all(folder).map_err(|error| not_saved(folder, &error))?;
    let mut export = Export { folder, files: BTreeSet::new(), new: 0 };
    let mut left_out = 0usize;
    for stored in history.records().map_err(Failure::failed)? {
        match stored.map_err(Failure::failed)? {
            (round, Some(record)) => export.save(&round, &record)?,
            (_, None) => left_out += 1,
        }
    }
    let Export { files, new, .. } = export;
    if left_out > 0 {
        diagnose(&t!("cli-not-exported", count = left_out));
    }
    let json = json!({"exported": files.len(), "new": new, "left_out": left_out});
    let text = || t!("cli-exported", folder = folder.to_string_lossy(), count = files.len(), new = new);
    Ok(output.line(&json, text)?)
}

struct Export<'a> {
    folder: &'a Path,
    /// Those that hold a round of this export, whether written now or found there.
    files: BTreeSet<PathBuf>,
    new: usize,
}

impl Export<'_> {
    /// The name holds no player's name, which may not suit a file, and the time is UTC, which does not move.
    fn save(&mut self, round: &PastRound, record: &Record) -> Result<(), Failure> {
        let text = record.write(Format::Native).expect("our own format takes every game");
        let stem = format!("{}-{}", finished(round).strftime("%Y-%m-%d-%H%M%S"), round.game);
        for number in 1u64.. {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let path = self.folder.join(format!("{stem}{suffix}.{}", Format::Native.extension()));
            // Two rounds can end in the same second with the same moves, and each gets its file.
            if self.files.contains(&path) {
                continue;
            }
            match write_new(&path, &text) {
                Ok(()) => self.new += 1,
                Err(_) if holds(&path, &text) => {}
                Err(_) if path.symlink_metadata().is_ok() => continue,
                Err(error) => return Err(not_saved(&path, &error)),
            }
            self.files.insert(path);
            break;
        }
        Ok(())
    }
}

/// Fails if the name is taken.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    if written.is_err() {
        // Half a record would keep the name from the next export.
        fs::remove_file(path)?;
    }
    written
}

fn holds(path: &Path, text: &str) -> bool {
    path.metadata().is_ok_and(|file| file.len() == text.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}
