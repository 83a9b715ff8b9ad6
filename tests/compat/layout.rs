//! Postcard is positional, so release 1's structs stay as they are, and its enums only grow at the end.
//!
//! Types are matched by where they stand under the roots, never by name. Field and variant names are
//! compared, since nothing else shows that two parts of the same type have changed places.

use std::collections::BTreeSet;

use serde::{Deserialize, de::DeserializeOwned};
use serde_reflection::{ContainerFormat, Format, Named, VariantFormat};

use crate::{
    fixtures,
    reading::{self, Layout},
    tracer::{Tracer, Types},
};

/// Release 1's name for a type, its name for a field or variant of that type, and today's name for
/// the field or variant. Only private ones may be renamed.
type Renaming = (&'static str, &'static str, &'static str);

const RENAMED: &[Renaming] =
    &[("Journal", "keeper", "voter"), ("Journal", "ledger", "host_state"), ("Ledger", "office", "leader")];

struct Comparison<'a> {
    released: &'a Types,
    today: &'a Types,
    renamed: &'a [Renaming],
    compared: BTreeSet<(&'a str, &'a str)>,
    breaks: Vec<String>,
}

fn breaks(released: &Layout, today: &Layout, renamed: &[Renaming]) -> Vec<String> {
    let mut comparison = Comparison {
        released: &released.types,
        today: &today.types,
        renamed,
        compared: BTreeSet::new(),
        breaks: Vec::new(),
    };
    comparison.row("the roots", &released.roots, &today.roots);
    comparison.breaks
}

/// A newtype adds no bytes, so one may come or go.
fn unwrapped<'a>(types: &'a Types, format: &'a Format) -> &'a Format {
    if let Format::TypeName(path) = format
        && let ContainerFormat::NewTypeStruct(inner) = &types[path].format
    {
        return unwrapped(types, inner);
    }
    format
}

impl<'a> Comparison<'a> {
    fn value(&mut self, place: &str, old: &'a Format, new: &'a Format) {
        match (unwrapped(self.released, old), unwrapped(self.today, new)) {
            (Format::TypeName(old), Format::TypeName(new)) => self.container(old, new),
            (Format::Option(old), Format::Option(new)) | (Format::Seq(old), Format::Seq(new)) => {
                self.value(place, old, new)
            }
            (Format::Map { key, value }, Format::Map { key: new_key, value: new_value }) => {
                self.value(place, key, new_key);
                self.value(place, value, new_value);
            }
            (Format::Tuple(old), Format::Tuple(new)) => self.row(place, old, new),
            (Format::TupleArray { content, size }, Format::TupleArray { content: new, size: new_size })
                if size == new_size =>
            {
                self.value(place, content, new);
            }
            (old, new) if old == new => {}
            (old, new) => self.breaks.push(format!("{place} was {old:?}, and is {new:?}")),
        }
    }

    fn row(&mut self, place: &str, old: &'a [Format], new: &'a [Format]) {
        if old.len() != new.len() {
            self.breaks.push(format!("{place} had {} parts, and has {}", old.len(), new.len()));
        }
        for (old, new) in old.iter().zip(new) {
            self.value(place, old, new);
        }
    }

    fn container(&mut self, old_path: &'a str, new_path: &'a str) {
        if !self.compared.insert((old_path, new_path)) {
            return;
        }
        let owner = &self.released[old_path].name;
        match (&self.released[old_path].format, &self.today[new_path].format) {
            (ContainerFormat::UnitStruct, ContainerFormat::UnitStruct) => {}
            (ContainerFormat::TupleStruct(old), ContainerFormat::TupleStruct(new)) => {
                self.row(owner, old, new)
            }
            (ContainerFormat::Struct(old), ContainerFormat::Struct(new)) => self.fields(owner, old, new),
            (ContainerFormat::Enum(old), ContainerFormat::Enum(new)) => {
                for (tag, old) in old {
                    match new.get(tag) {
                        Some(new) => self.variant(owner, old, new),
                        None => self.breaks.push(format!("{owner}.{} is gone", old.name)),
                    }
                }
            }
            _ => self.breaks.push(format!("{owner} has become another kind of type")),
        }
    }

    fn fields(&mut self, owner: &str, old: &'a [Named<Format>], new: &'a [Named<Format>]) {
        if old.len() != new.len() {
            self.breaks.push(format!("{owner} had {} fields, and has {}", old.len(), new.len()));
        }
        for (old, new) in old.iter().zip(new) {
            self.name(owner, &old.name, &new.name);
            self.value(&format!("{owner}.{}", old.name), &old.value, &new.value);
        }
    }

    fn variant(&mut self, owner: &str, old: &'a Named<VariantFormat>, new: &'a Named<VariantFormat>) {
        self.name(owner, &old.name, &new.name);
        let place = format!("{owner}.{}", old.name);
        match (&old.value, &new.value) {
            (VariantFormat::Unit, VariantFormat::Unit) => {}
            (VariantFormat::NewType(old), VariantFormat::NewType(new)) => self.value(&place, old, new),
            (VariantFormat::Tuple(old), VariantFormat::Tuple(new)) => self.row(&place, old, new),
            (VariantFormat::Struct(old), VariantFormat::Struct(new)) => self.fields(&place, old, new),
            _ => self.breaks.push(format!("{place} holds something else")),
        }
    }

    fn name(&mut self, owner: &str, old: &str, new: &str) {
        if old != new && !self.renamed.contains(&(owner, old, new)) {
            self.breaks.push(format!("{owner}.{old} has {new} in its place"));
        }
    }
}

#[test]
fn structs_are_unchanged_and_enums_only_grow_at_the_end() {
    let released = Layout::deserialize(fixtures::answer("layout")).unwrap();
    assert_eq!(breaks(&released, &reading::layout(), RENAMED), [""; 0]);
}

/// Small layouts with one change each. The enum lies where only a later variant of another leads to it.
#[expect(dead_code, reason = "the types are only traced")]
mod changes {
    use super::*;

    #[derive(Deserialize)]
    enum Frame<T> {
        Empty,
        Full(Vec<Option<T>>),
    }

    #[derive(Deserialize)]
    struct Score {
        wins: u32,
        losses: u32,
    }

    #[derive(Deserialize)]
    enum Colour {
        Black,
        White,
    }

    fn layout<T: DeserializeOwned>() -> Layout {
        let mut tracer = Tracer::default();
        Layout { roots: vec![tracer.trace::<Frame<T>>()], types: tracer.types }
    }

    fn compare<Old: DeserializeOwned, New: DeserializeOwned>(renamed: &[Renaming]) -> Vec<String> {
        breaks(&layout::<Old>(), &layout::<New>(), renamed)
    }

    #[test]
    fn added_field_is_a_break() {
        #[derive(Deserialize)]
        struct Longer {
            wins: u32,
            losses: u32,
            draws: u32,
        }
        assert_eq!(compare::<Score, Longer>(&[]), ["Score had 2 fields, and has 3"]);
    }

    #[test]
    fn swapped_fields_are_a_break() {
        #[derive(Deserialize)]
        struct Swapped {
            losses: u32,
            wins: u32,
        }
        assert_eq!(
            compare::<Score, Swapped>(&[]),
            ["Score.wins has losses in its place", "Score.losses has wins in its place"]
        );
    }

    #[test]
    fn field_of_another_type_is_a_break() {
        #[derive(Deserialize)]
        struct Signed {
            wins: u32,
            losses: i32,
        }
        assert_eq!(compare::<Score, Signed>(&[]), ["Score.losses was U32, and is I32"]);
    }

    #[test]
    fn inserted_variant_is_a_break() {
        #[derive(Deserialize)]
        enum Inserted {
            Black,
            Red,
            White,
        }
        assert_eq!(compare::<Colour, Inserted>(&[]), ["Colour.White has Red in its place"]);
    }

    #[test]
    fn last_variant_may_come_but_not_go() {
        #[derive(Deserialize)]
        enum Grown {
            Black,
            White,
            Red,
        }
        assert_eq!(compare::<Colour, Grown>(&[]), [""; 0]);
        assert_eq!(compare::<Grown, Colour>(&[]), ["Grown.Red is gone"]);
    }

    #[test]
    fn renamed_field_must_be_in_the_table() {
        #[derive(Deserialize)]
        struct Renamed {
            wins: u32,
            defeats: u32,
        }
        assert_eq!(compare::<Score, Renamed>(&[]), ["Score.losses has defeats in its place"]);
        assert_eq!(compare::<Score, Renamed>(&[("Score", "losses", "defeats")]), [""; 0]);
    }
}
