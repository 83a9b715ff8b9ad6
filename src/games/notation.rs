//! Moves as text.

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: {}", .0.join(", "))]
pub struct UnknownName(Vec<&'static str>);

/// The variant with this name. Unlike strum's own parser, the error lists the names.
pub(super) fn named<T>(text: &str) -> Result<T, UnknownName>
where
    T: strum::VariantArray + Copy + Into<&'static str>,
{
    let variants = || T::VARIANTS.iter().copied();
    variants()
        .find(|&one| one.into() == text)
        .ok_or_else(|| UnknownName(variants().map(Into::into).collect()))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("that is not how a move is written")]
pub struct Unreadable;

/// Splits a square such as `h8` into a column and a row, both counted from 0.
pub(super) fn square(text: &str) -> Result<(u8, u8), Unreadable> {
    let (letter, digits) = text.split_at_checked(1).ok_or(Unreadable)?;
    let letter = letter.as_bytes()[0].to_ascii_lowercase();
    let row =
        digits.parse::<u8>().ok().filter(|_| !digits.starts_with('+')).and_then(|row| row.checked_sub(1));
    row.filter(|_| letter.is_ascii_lowercase()).map(|row| (letter - b'a', row)).ok_or(Unreadable)
}

pub(super) fn write_square(f: &mut std::fmt::Formatter<'_>, column: u8, row: u8) -> std::fmt::Result {
    let letter = if column < 26 { char::from(b'a' + column) } else { '?' };
    write!(f, "{letter}{}", u16::from(row) + 1)
}

/// Items between spaces or commas.
pub(super) fn list<T: std::str::FromStr>(text: &str) -> Result<Vec<T>, T::Err> {
    text.split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty())
        .map(str::parse)
        .collect()
}

pub(super) fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// Serialises a type as its text in JSON, and as `$compact` on the wire.
macro_rules! serde_as_text {
    ($type:ty, $compact:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() {
                    serializer.collect_str(self)
                } else {
                    <$compact>::from(*self).serialize(serializer)
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                use serde::de::Error;
                if deserializer.is_human_readable() {
                    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
                } else {
                    <$compact>::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
                }
            }
        }
    };
}

pub(super) use serde_as_text;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_are_a_letter_and_a_row() {
        assert_eq!(square("h8"), Ok((7, 7)));
        assert_eq!(square("A15"), Ok((0, 14)));
        for text in ["", "h", "8", "h0", "h-1", "h+8", "h999", "88", "é8", "h8 "] {
            assert_eq!(square(text), Err(Unreadable), "{text}");
        }
    }
}
