//! Making, replacing and setting aside a profile's files.

use std::{
    fs::{self, OpenOptions},
    io::{self, Write},
    path::{Path, PathBuf},
};

pub(super) const DATABASE: &str = "parlor.db";
/// What SQLite adds to a database's name for its write-ahead log.
pub(super) const LOG: &str = "-wal";
/// Between a name and a number, in the name of whatever is set aside.
pub(super) const DAMAGED: &str = ".damaged-";

/// Replaces a file whole or not at all. Only its owner can read it.
pub(super) fn write_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Opens a file for writing, and keeps what it holds. Only its owner can read a new one.
pub(super) fn open_private(path: &Path) -> io::Result<fs::File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The first free `NAME.damaged-N`.
pub(super) fn name_for_damaged(path: &Path) -> PathBuf {
    let mut names = (1u32..).map(|number| with_suffix(path, &format!("{DAMAGED}{number}")));
    names.find(|name| !name.exists()).expect("numbers never run out")
}

/// Renames a damaged file, and returns its new name.
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let kept_as = name_for_damaged(path);
    fs::rename(path, &kept_as)?;
    Ok(kept_as)
}

/// The files in `folder` that are named `prefix` and a number, the lowest number first.
pub(super) fn numbered(folder: &Path, prefix: &str) -> Vec<(u64, PathBuf)> {
    let with_number = |entry: fs::DirEntry| {
        let number = entry.file_name().to_str()?.strip_prefix(prefix)?.parse().ok()?;
        Some((number, entry.path()))
    };
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut files: Vec<_> = entries.flatten().filter_map(with_number).collect();
    files.sort();
    files
}
