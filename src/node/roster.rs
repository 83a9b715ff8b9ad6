//! Who is seated in a room and what they have scored, as the `names` and `totals` of its advert.

use crate::{protocol::Lobby, text::Name};

pub(super) const NAMES: &str = "names";
pub(super) const TOTALS: &str = "totals";
/// No game seats more.
pub(super) const MAX_SEATED: usize = 8;
/// TXT allows 255 bytes for `key=value`.
const MAX_NAMES_BYTES: usize = 255 - NAMES.len() - 1;
/// A name may hold any punctuation, but never a control character.
const BETWEEN_NAMES: &str = "\t";
const CUT: &str = "…";

/// A player at a listed room's table. Like all of an advert, it is only the host's word.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seated {
    /// It may have been cut short to fit the advert.
    pub name: Name,
    /// In the room's current game.
    pub total: i32,
}

impl Seated {
    /// Whether this can be the person who calls themselves `name`. A room adds a number to a name
    /// that it has already, and an advert may cut one short.
    pub(super) fn may_be(&self, name: &Name) -> bool {
        let (listed, name) = (self.name.as_str(), name.as_str());
        let is_numbered =
            |rest: &str| rest.strip_prefix(' ').is_some_and(|number| number.parse::<u16>().is_ok());
        listed == name
            || listed.strip_prefix(name).is_some_and(is_numbered)
            || listed.strip_suffix(CUT).is_some_and(|start| name.starts_with(start))
    }
}

pub(super) fn of(lobby: &Lobby) -> Vec<Seated> {
    let seated = lobby.seated().take(MAX_SEATED);
    seated.map(|player| Seated { name: player.name.clone(), total: player.total(lobby.game()) }).collect()
}

/// The two fields. Each name gets an equal share of the bytes, so that a long one hides nobody else.
pub(super) fn write(roster: &[Seated]) -> [(&'static str, String); 2] {
    let share = MAX_NAMES_BYTES / roster.len().max(1) - BETWEEN_NAMES.len();
    let names: Vec<_> = roster.iter().map(|player| within(player.name.as_str(), share)).collect();
    let totals: Vec<_> = roster.iter().map(|player| player.total.to_string()).collect();
    [(NAMES, names.join(BETWEEN_NAMES)), (TOTALS, totals.join(","))]
}

fn within(name: &str, bytes: usize) -> String {
    if name.len() <= bytes {
        return name.to_owned();
    }
    format!("{}{CUT}", &name[..name.floor_char_boundary(bytes - CUT.len())])
}

/// Empty unless every name has a total, since a score beside the wrong name is worse than none.
pub(super) fn read(names: &str, totals: &str) -> Vec<Seated> {
    let count = names.split(BETWEEN_NAMES).count();
    if count > MAX_SEATED || count != totals.split(',').count() {
        return Vec::new();
    }
    let player = |(name, total): (&str, &str)| {
        let name = Some(Name::new(name)).filter(|name| !name.is_empty())?;
        Some(Seated { name, total: total.parse().ok()? })
    };
    names.split(BETWEEN_NAMES).zip(totals.split(',')).map(player).collect::<Option<_>>().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn person_is_recognised_under_a_numbered_or_shortened_name() {
        for (listed, is_her) in
            [("Anna", true), ("Anna 2", true), ("An…", true), ("Ann", false), ("Anna B", false)]
        {
            assert_eq!(
                Seated { name: Name::new(listed), total: 0 }.may_be(&Name::new("Anna")),
                is_her,
                "{listed}"
            );
        }
    }
    use crate::games::GameId;

    fn seated(name: &str, total: i32) -> Seated {
        Seated { name: Name::new(name), total }
    }

    #[test]
    fn names_with_any_punctuation_are_read_back_with_their_totals() {
        let roster = [seated("Ann, Bo=1;", 12), seated("小明", -3), seated("a\tb", 0)];
        let [(_, names), (_, totals)] = write(&roster);
        assert_eq!(read(&names, &totals), roster);
    }

    #[test]
    fn longest_names_at_any_table_fit_and_nobody_is_left_out() {
        assert!(GameId::ALL.iter().all(|game| usize::from(*game.seats().end()) <= MAX_SEATED));
        for count in 0..=MAX_SEATED {
            let fields = write(&vec![seated(&"𝕏".repeat(Name::MAX_CHARS), i32::MIN); count]);
            assert!(fields.iter().all(|(key, value)| key.len() + 1 + value.len() <= 255), "{fields:?}");
            let roster = read(&fields[0].1, &fields[1].1);
            assert_eq!(roster.len(), count);
            assert!(roster.iter().all(|player| player.name.as_str().ends_with(CUT) == (count > 2)));
        }
    }

    #[test]
    fn roster_that_makes_no_sense_is_dropped_and_its_names_are_cleaned() {
        let (crowd, zeros) = (["a"; 9].join("\t"), ["0"; 9].join(","));
        for (names, totals) in [
            ("", ""),
            ("a\tb", "1"),
            ("a", "1,2"),
            ("a", "x"),
            ("a", "9999999999"),
            ("\u{202E}", "1"),
            (&crowd, &zeros),
        ] {
            assert_eq!(read(names, totals), [], "{names:?} {totals:?}");
        }
        assert_eq!(read("a\x1b\u{202E}\nb", "1"), [seated("a b", 1)]);
    }
}
