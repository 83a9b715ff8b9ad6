//! Making, replacing and setting aside a profile's files.

use std::{
    io::{self, Write},
    path::Path,
};

use super::warning::Warning;

pub(super) const DATABASE: &str = "parlor.db";

/// Replaces a file whole or not at all. Only its owner can read it.
pub(super) fn write_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

pub(super) fn create_private(path: &Path) -> io::Result<std::fs::File> {
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Renames a damaged file to the first free `NAME.damaged-N`.
pub(super) fn set_aside(path: &Path) -> io::Result<Warning> {
    let mut names = (1u32..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let kept_as = names.find(|name| !name.exists()).expect("numbers never run out");
    std::fs::rename(path, &kept_as)?;
    Ok(Warning::SetAside { kept_as })
}
