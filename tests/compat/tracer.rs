//! Finds the layout of a serialised type, and of every type under it, by pretending to be its input.
//!
//! serde-reflection's own tracer must be given each enum by name, which a private one does not have
//! here, and it takes the games' several `State`s for one type. So only its formats are used.

use std::{any::type_name, collections::BTreeMap};

use serde::{
    Deserialize, Serialize,
    de::{
        DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, MapAccess, SeqAccess,
        VariantAccess, Visitor, value::Error,
    },
};
use serde_reflection::{ContainerFormat, Format, FormatHolder, Named, VariantFormat};

/// Deeper than this, a type must contain itself, and tracing it would never end.
const MAX_DEPTH: usize = 64;

/// Structs and enums by their Rust paths, which is also what each [`Format::TypeName`] holds.
pub(crate) type Types = BTreeMap<String, Type>;

#[derive(Serialize, Deserialize)]
pub(crate) struct Type {
    /// What serde calls it. Several types may share one name.
    pub(crate) name: String,
    pub(crate) format: ContainerFormat,
}

#[derive(Default)]
pub(crate) struct Tracer {
    pub(crate) types: Types,
    /// How many variants each enum has, by path.
    variant_counts: BTreeMap<String, u32>,
    depth: usize,
}

impl Tracer {
    /// One pass sees one variant of each enum that it meets, so passes go on until all have been seen.
    pub(crate) fn trace<T: DeserializeOwned>(&mut self) -> Format {
        loop {
            let mut format = Format::Unit;
            if let Err(error) = T::deserialize(Probe { tracer: self, format: &mut format }) {
                panic!("{} cannot be traced: {error}", type_name::<T>());
            }
            if self.is_known(&format) {
                return format;
            }
        }
    }

    /// Whether every variant of every enum under `format` has been seen.
    fn is_known(&self, format: &impl FormatHolder) -> bool {
        let mut is_known = true;
        let mut look = |part: &Format| {
            if let Format::TypeName(path) = part {
                is_known = is_known && self.unseen_variant(path).is_none();
                is_known = is_known && self.is_known(&self.types[path].format);
            }
            Ok(())
        };
        format.visit(&mut look).expect("no format is left open");
        is_known
    }

    fn seen_variants(&self, path: &str) -> Option<&BTreeMap<u32, Named<VariantFormat>>> {
        match &self.types.get(path)?.format {
            ContainerFormat::Enum(variants) => Some(variants),
            _ => None,
        }
    }

    fn unseen_variant(&self, path: &str) -> Option<u32> {
        let seen = self.seen_variants(path).map_or(0, BTreeMap::len) as u32;
        (seen < *self.variant_counts.get(path)?).then_some(seen)
    }

    /// One that is new, or else one that leads to something new.
    fn next_variant(&self, path: &str) -> u32 {
        let leading_on = || {
            let mut seen = self.seen_variants(path)?.iter();
            seen.find(|(_, variant)| !self.is_known(&variant.value)).map(|(&tag, _)| tag)
        };
        self.unseen_variant(path).or_else(leading_on).unwrap_or(0)
    }

    /// Gives `visitor` a row of `count` values, and returns their formats too.
    fn row<'de, V: Visitor<'de>>(
        &mut self,
        count: usize,
        visitor: V,
    ) -> Result<(V::Value, Vec<Format>), Error> {
        let mut row = Row { tracer: self, count, formats: Vec::new() };
        let value = visitor.visit_seq(&mut row)?;
        assert_eq!(row.formats.len(), count, "{} did not read all its parts", type_name::<V::Value>());
        Ok((value, row.formats))
    }

    fn one<'de, S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<(S::Value, Format), Error> {
        assert!(self.depth < MAX_DEPTH, "{} contains itself", type_name::<S::Value>());
        let mut format = Format::Unit;
        self.depth += 1;
        let value = seed.deserialize(Probe { tracer: self, format: &mut format })?;
        self.depth -= 1;
        Ok((value, format))
    }
}

fn named(names: &[&str], formats: Vec<Format>) -> Vec<Named<Format>> {
    names.iter().zip(formats).map(|(name, value)| Named { name: (*name).to_owned(), value }).collect()
}

/// Stands for one value, and writes down what was asked of it.
struct Probe<'a> {
    tracer: &'a mut Tracer,
    format: &'a mut Format,
}

impl Probe<'_> {
    fn found<T>(self, name: &str, format: ContainerFormat) {
        let path = type_name::<T>().to_owned();
        self.tracer.types.insert(path.clone(), Type { name: name.to_owned(), format });
        *self.format = Format::TypeName(path);
    }
}

macro_rules! plain {
    ($($asked:ident => $format:ident, $visit:ident($($sample:expr)?);)+) => {$(
        fn $asked<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            *self.format = Format::$format;
            visitor.$visit($($sample)?)
        }
    )+};
}

impl<'de> Deserializer<'de> for Probe<'_> {
    type Error = Error;

    plain! {
        deserialize_unit => Unit, visit_unit();
        deserialize_bool => Bool, visit_bool(false);
        deserialize_i8 => I8, visit_i8(0);
        deserialize_i16 => I16, visit_i16(0);
        deserialize_i32 => I32, visit_i32(0);
        deserialize_i64 => I64, visit_i64(0);
        deserialize_i128 => I128, visit_i128(0);
        deserialize_u8 => U8, visit_u8(0);
        deserialize_u16 => U16, visit_u16(0);
        deserialize_u32 => U32, visit_u32(0);
        deserialize_u64 => U64, visit_u64(0);
        deserialize_u128 => U128, visit_u128(0);
        deserialize_f32 => F32, visit_f32(0.0);
        deserialize_f64 => F64, visit_f64(0.0);
        deserialize_char => Char, visit_char('a');
        deserialize_str => Str, visit_str("");
        deserialize_string => Str, visit_str("");
        deserialize_bytes => Bytes, visit_bytes(&[]);
        deserialize_byte_buf => Bytes, visit_bytes(&[]);
    }

    serde::forward_to_deserialize_any!(identifier ignored_any);

    fn is_human_readable(&self) -> bool {
        false
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(serde::de::Error::custom("postcard does not describe itself"))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let mut inner = Format::Unit;
        let value = visitor.visit_some(Probe { tracer: self.tracer, format: &mut inner })?;
        *self.format = Format::Option(Box::new(inner));
        Ok(value)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let (value, mut items) = self.tracer.row(1, visitor)?;
        *self.format = Format::Seq(Box::new(items.remove(0)));
        Ok(value)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let mut entry = Row { tracer: self.tracer, count: 2, formats: Vec::new() };
        let map = visitor.visit_map(&mut entry)?;
        let [key, value] = <[Format; 2]>::try_from(entry.formats).expect("one entry was read").map(Box::new);
        *self.format = Format::Map { key, value };
        Ok(map)
    }

    /// Serde does not tell an array from a tuple whose parts are alike.
    fn deserialize_tuple<V: Visitor<'de>>(self, size: usize, visitor: V) -> Result<V::Value, Error> {
        let (value, mut parts) = self.tracer.row(size, visitor)?;
        *self.format = if size > 1 && parts.iter().all(|part| *part == parts[0]) {
            Format::TupleArray { content: Box::new(parts.remove(0)), size }
        } else {
            Format::Tuple(parts)
        };
        Ok(value)
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.found::<V::Value>(name, ContainerFormat::UnitStruct);
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let mut inner = Format::Unit;
        let value = visitor.visit_newtype_struct(Probe { tracer: self.tracer, format: &mut inner })?;
        self.found::<V::Value>(name, ContainerFormat::NewTypeStruct(Box::new(inner)));
        Ok(value)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        size: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let (value, parts) = self.tracer.row(size, visitor)?;
        self.found::<V::Value>(name, ContainerFormat::TupleStruct(parts));
        Ok(value)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let (value, parts) = self.tracer.row(fields.len(), visitor)?;
        self.found::<V::Value>(name, ContainerFormat::Struct(named(fields, parts)));
        Ok(value)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let path = type_name::<V::Value>();
        self.tracer.variant_counts.insert(path.to_owned(), variants.len() as u32);
        let tag = self.tracer.next_variant(path);
        let mut format = VariantFormat::Unit;
        let value = visitor.visit_enum(Variant { tracer: self.tracer, tag, format: &mut format })?;
        let mut seen = self.tracer.seen_variants(path).cloned().unwrap_or_default();
        seen.insert(tag, Named { name: variants[tag as usize].to_owned(), value: format });
        self.found::<V::Value>(name, ContainerFormat::Enum(seen));
        Ok(value)
    }
}

/// The fields of a struct, the parts of a tuple, a list of one item, or a map of one entry.
struct Row<'a> {
    tracer: &'a mut Tracer,
    count: usize,
    formats: Vec<Format>,
}

impl<'de> SeqAccess<'de> for Row<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        if self.formats.len() == self.count {
            return Ok(None);
        }
        let (value, format) = self.tracer.one(seed)?;
        self.formats.push(format);
        Ok(Some(value))
    }
}

impl<'de> MapAccess<'de> for Row<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        Ok(self.next_element_seed(seed)?.expect("a value follows its key"))
    }
}

struct Variant<'a> {
    tracer: &'a mut Tracer,
    tag: u32,
    format: &'a mut VariantFormat,
}

impl<'de> EnumAccess<'de> for Variant<'_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((seed.deserialize(IntoDeserializer::<Error>::into_deserializer(self.tag))?, self))
    }
}

impl<'de> VariantAccess<'de> for Variant<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        *self.format = VariantFormat::Unit;
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        let (value, inner) = self.tracer.one(seed)?;
        *self.format = VariantFormat::NewType(Box::new(inner));
        Ok(value)
    }

    fn tuple_variant<V: Visitor<'de>>(self, size: usize, visitor: V) -> Result<V::Value, Error> {
        let (value, parts) = self.tracer.row(size, visitor)?;
        *self.format = VariantFormat::Tuple(parts);
        Ok(value)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let (value, parts) = self.tracer.row(fields.len(), visitor)?;
        *self.format = VariantFormat::Struct(named(fields, parts));
        Ok(value)
    }
}
