//! Lists each language's Fluent files, so that a new one is embedded without being named anywhere.
//!
//! A macro such as `include_dir!` could list them too, but Cargo would not notice that a file was added.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=text");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for language in fs::read_dir("text")? {
        let language = language?;
        if !language.path().is_dir() {
            continue;
        }
        let folder = language.file_name().to_string_lossy().into_owned();
        let mut files = Vec::new();
        for file in fs::read_dir(language.path())? {
            let name = file?.file_name().to_string_lossy().into_owned();
            // Editors and file managers leave hidden files behind.
            if name.ends_with(".ftl") && !name.starts_with('.') {
                let path = format!("/text/{folder}/{name}");
                files.push(format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), {path:?}))"#));
            }
        }
        // The same sources must give the same binary, in whatever order a disk lists them.
        files.sort();
        fs::write(out.join(format!("{folder}.rs")), format!("&[{}]", files.join(", ")))?;
    }
    Ok(())
}
