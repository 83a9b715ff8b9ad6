//! The wire format is a promise. These fail when it changes.

use std::{fmt::Write, fs};

use parlor_engine::{
    games::{self, Action, GameId, Seat, battleship, cards, gomoku, tron},
    room::{self, Tint, wire::*},
    text::Name,
};
use parlor_net::frame;
use serde_reflection::{
    ContainerFormat, Format, Named, Registry, Samples, Tracer, TracerConfig, VariantFormat,
};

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
    assert_eq!(fs::read_to_string(PAGE).unwrap().replace('\r', ""), text);
}

fn registry() -> Registry {
    let (mut tracer, samples) = (Tracer::new(TracerConfig::default()), Samples::new());
    macro_rules! trace {
        ($($type:ty),+ $(,)?) => { $(tracer.trace_type::<$type>(&samples).unwrap();)+ };
    }
    // Each enum is traced by itself, so that all its variants are seen.
    trace!(
        cards::Action,
        cards::House,
        cards::Kind,
        cards::Illegal,
        cards::InstantWin,
        cards::Move,
        cards::Reason,
        cards::Standing,
        battleship::Action,
        battleship::Answer,
        battleship::Variant,
        battleship::Illegal,
        gomoku::Choice,
        gomoku::Foul,
        gomoku::Move,
        gomoku::Offer,
        gomoku::Stage,
        tron::Heading,
        tron::Action,
        tron::Cause,
        tron::Illegal,
        tron::Phase,
        room::Series,
        gomoku::Action,
        gomoku::End,
        gomoku::Illegal,
        gomoku::Variant,
        games::Action,
        games::Forfeit,
        games::GameId,
        games::Illegal,
        games::Level,
        games::Move,
        games::Status,
        games::View,
        room::Attendance,
        room::Happening,
        room::Kind,
        room::Step,
        room::Grade,
        room::Who,
        Contents,
        Question,
        Answer,
        Errand,
        Manage,
        Refusal,
        Rejection,
        RoundChange,
        Hello,
        Request,
        Reply,
    );
    tracer.registry().unwrap()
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
