//! The wire format is a promise. These fail when it changes.

#[path = "compat/tracer.rs"]
mod tracer;

use std::{fmt::Write, fs};

use parlor_engine::{
    games::{Action, GameId, Seat},
    room::{Tint, wire::*},
    text::Name,
};
use parlor_net::frame;
use serde_reflection::{ContainerFormat, Format, FormatHolder, Named, Registry, VariantFormat};
use tracer::Tracer;

#[test]
fn golden_bytes() {
    let hello = Hello { games: vec!["gomoku".into()], ..Hello::new(Name::new("Bo"), Tint([1, 2, 3])) };
    let action = Action::parse(GameId::Gomoku, "h8").unwrap();
    for (bytes, golden) in [
        (frame::encode(&hello), "0102426f01020300000106676f6d6f6b75000000"),
        (frame::encode(&Reply::Rejected(Rejection::Version { host: 300 })), "0000ac02"),
        (frame::encode(&Request::Act { round: 1, turn: 2, seat: Seat(1), action }), "0601020101000707"),
    ] {
        assert_eq!(hex::encode(bytes), golden);
    }
}

/// `UPDATE_DOCS=1 cargo test --test wire` rewrites the page.
#[test]
fn layout_page_matches_the_types() {
    const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/protocol-layout.txt");

    let mut text = String::from(
        "Every message of protocol.md, field by field. Generated from the types by tests/wire.rs.\n",
    );
    for (name, container) in registry() {
        let body = match container {
            ContainerFormat::UnitStruct => " ()".to_owned(),
            ContainerFormat::NewTypeStruct(inner) => format!(" = {}", format(&inner)),
            ContainerFormat::TupleStruct(parts) => format!(" = {}", format(&Format::Tuple(parts))),
            ContainerFormat::Struct(fields) => {
                fields.iter().map(|one| format!("\n    {}", field(one))).collect()
            }
            ContainerFormat::Enum(variants) => {
                let lines = variants
                    .iter()
                    .map(|(tag, one)| format!("\n    {tag} {}{}", one.name, variant(&one.value)));
                ", one of".to_owned() + &lines.collect::<String>()
            }
        };
        writeln!(text, "\n{name}{body}").unwrap();
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PAGE, &text).unwrap();
    }
    let is_current = fs::read_to_string(PAGE).unwrap().replace('\r', "") == text;
    assert!(is_current, "{PAGE} is out of date: renew it with UPDATE_DOCS=1, and read its `git diff`");
}

/// Every type in a message, by its name on the page.
fn registry() -> Registry {
    let mut tracer = Tracer::default();
    tracer.trace::<Hello>();
    tracer.trace::<Request>();
    tracer.trace::<Reply>();
    let types = tracer.types;
    // Types that share a name are told apart by their paths.
    let title = |path: &str| {
        let name = &types[path].name;
        let is_shared = types.values().filter(|other| other.name == *name).count() > 1;
        if is_shared { path.trim_start_matches("parlor_engine::").to_owned() } else { name.clone() }
    };
    let mut retitle = |part: &mut Format| {
        if let Format::TypeName(path) = part {
            *path = title(path);
        }
        Ok(())
    };
    let mut registry = Registry::new();
    for (path, traced) in &types {
        let mut container = traced.format.clone();
        container.visit_mut(&mut retitle).unwrap();
        registry.insert(title(path), container);
    }
    registry
}

fn field(field: &Named<Format>) -> String {
    format!("{}: {}", field.name, format(&field.value))
}

fn variant(variant: &VariantFormat) -> String {
    match variant {
        VariantFormat::Unit | VariantFormat::Variable(_) => String::new(),
        VariantFormat::NewType(inner) => format!("({})", format(inner)),
        VariantFormat::Tuple(parts) => format(&Format::Tuple(parts.clone())),
        VariantFormat::Struct(fields) => {
            format!("({})", fields.iter().map(field).collect::<Vec<_>>().join(", "))
        }
    }
}

fn format(shape: &Format) -> String {
    match shape {
        Format::TypeName(name) => name.clone(),
        Format::Option(inner) => format!("option<{}>", format(inner)),
        Format::Seq(inner) => format!("list<{}>", format(inner)),
        Format::Map { key, value } => format!("list<({}, {})>", format(key), format(value)),
        Format::Tuple(parts) => format!("({})", parts.iter().map(format).collect::<Vec<_>>().join(", ")),
        Format::TupleArray { content, size } => format!("[{}; {size}]", format(content)),
        simple => format!("{simple:?}").to_lowercase(),
    }
}
