//! Lists each language's Fluent files and the files of the phones' page, so that a new one is embedded without
//! being named anywhere.
//!
//! A macro such as `include_dir!` could list them too, but Cargo would not notice that a file was added.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=text");
    println!("cargo::rerun-if-changed=web");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for language in fs::read_dir("text")? {
        let language = language?;
        if !language.path().is_dir() {
            continue;
        }
        let folder = language.file_name().to_string_lossy().into_owned();
        let files = names(&language.path(), &["ftl"])?;
        let files: Vec<_> = files.iter().map(|name| included(&format!("/text/{folder}/{name}"))).collect();
        fs::write(out.join(format!("{folder}.rs")), format!("&[{}]", files.join(", ")))?;
    }
    let files = names(Path::new("web"), &["html", "css", "js"])?;
    let files: Vec<_> =
        files.iter().map(|name| format!("({name:?}, {})", included(&format!("/web/{name}")))).collect();
    fs::write(out.join("web.rs"), format!("&[{}]", files.join(", ")))
}

fn names(folder: &Path, extensions: &[&str]) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for file in fs::read_dir(folder)? {
        let name = file?.file_name().to_string_lossy().into_owned();
        // Editors and file managers leave hidden files behind.
        if !name.starts_with('.') && name.rsplit_once('.').is_some_and(|(_, end)| extensions.contains(&end)) {
            names.push(name);
        }
    }
    // The same sources must give the same binary, in whatever order a disk lists them.
    names.sort();
    Ok(names)
}

fn included(path: &str) -> String {
    format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), {path:?}))"#)
}
