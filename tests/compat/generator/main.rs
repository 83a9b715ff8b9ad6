//! Wrote `tests/compat/release-1/`. README.md says how it was run.

#[path = "../playback.rs"]
mod playback;
mod profiles;
#[path = "../reading.rs"]
mod reading;
mod records;
mod rooms;
#[path = "../table.rs"]
mod table;
#[path = "../tracer.rs"]
mod tracer;

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

fn main() {
    let out = PathBuf::from(std::env::args_os().nth(1).expect("the argument is a folder to create"));
    fs::create_dir(&out).expect("the folder must not exist yet, since answers are never rewritten");
    write_json(&out.join("answers/layout.json"), &json!(reading::layout()));
    write_json(&out.join("answers/catalogue.json"), &reading::by_game(reading::catalogue));
    let mut people = profiles::create(&out);
    rooms::write(&out, &mut people);
    profiles::finish(&out, people);
    records::write(&out);
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn write_json(path: &Path, value: &Value) {
    write(path, in_lines(value, 0) + "\n");
}

/// A line for each entry of the two outer levels: short enough to read, and a third of the size of
/// the usual indented form.
fn in_lines(value: &Value, depth: usize) -> String {
    let Some(entries) = value.as_object().filter(|_| depth < 2) else { return value.to_string() };
    let indent = " ".repeat(depth);
    let line = |(key, value)| format!("{indent} {}: {}", json!(key), in_lines(value, depth + 1));
    format!("{{\n{}\n{indent}}}", entries.iter().map(line).collect::<Vec<_>>().join(",\n"))
}
