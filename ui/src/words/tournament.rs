//! Tournaments in words.

use parlor_assets::t;
use parlor_engine::{
    games::GameId,
    node::EntryError,
    text::{Name, Title},
    tournament::{Format, MAX_ENTRANTS, Notice, Refusal, Table, TieBreak, Tournament},
};

pub(crate) fn default_title(organiser: &Name) -> Title {
    Title::new(&t!("tournament-default-title", name = organiser.as_str()))
}

pub(crate) fn format(format: Format) -> String {
    t!(&format!("tournament-format-{}", format.key()))
}

/// The game's name, or "Games night" for several.
pub(crate) fn games(games: &[GameId]) -> String {
    match games {
        &[game] => super::game(game),
        _ => t!("tournament-games-night"),
    }
}

pub(crate) fn tie_break(tie_break: TieBreak) -> String {
    t!(&format!("tie-break-{}", tie_break.key()))
}

/// A sentence on what separates entrants who are level.
pub(crate) fn tie_breaks(tournament: &Tournament) -> String {
    let in_order: Vec<_> = tournament.tie_breaks().iter().copied().map(tie_break).collect();
    if in_order.is_empty() {
        t!("tie-breaks-knockout")
    } else {
        t!("tie-breaks", list = super::list(in_order))
    }
}

pub(crate) fn refusal(why: Refusal) -> String {
    t!(&format!("tournament-refused-{}", why.key()), most = MAX_ENTRANTS)
}

/// What to say in passing of a notice. The hall shows how things stand, so this is for what would be missed there.
pub(crate) fn remark(notice: &Notice) -> Option<String> {
    Some(match notice {
        Notice::Refused(why) => refusal(*why),
        Notice::Corrected { stage, table: index, tournament } => {
            let result = table(tournament, tournament.stages().get(*stage)?.tables.get(*index)?);
            t!("tournament-corrected", stage = stage + 1, result = result)
        }
        Notice::OrganiserChanged(name) => t!("tournament-organiser-changed", name = name.as_str()),
        Notice::Paused(false) => t!("tournament-unpaused"),
        _ => return None,
    })
}

pub(crate) fn entry_error(error: &EntryError) -> String {
    match error {
        EntryError::Ambiguous(addresses) => {
            t!("tournament-ambiguous", addresses = super::list(addresses.iter().map(ToString::to_string)))
        }
        EntryError::Unreachable { address, advertised: true } => {
            t!("tournament-blocked", port = address.port())
        }
        EntryError::Unreachable { address, advertised: false } => {
            t!("join-no-answer", address = address.to_string())
        }
        EntryError::Refused(why) => refusal(*why),
        _ => t!("tournament-not-found"),
    }
}

/// Who plays whom, each with their place once there is a result.
pub(crate) fn table(tournament: &Tournament, table: &Table) -> String {
    let player = |&entrant| match (tournament.name_of(entrant), table.place_of(entrant)) {
        (name, _) if table.is_bye() => t!("tournament-has-bye", name = name.as_str()),
        (name, _) if table.is_forfeited_by(entrant) => t!("tournament-has-forfeited", name = name.as_str()),
        (name, Some(place)) => format!("{name} ({})", super::place(place)),
        (name, None) => name.to_string(),
    };
    table.players.iter().map(player).collect::<Vec<_>>().join(" – ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_refusal_and_format_has_words() {
        for why in Refusal::ALL {
            assert!(parlor_assets::has(&format!("tournament-refused-{}", why.key())), "{why:?}");
        }
        for format in Format::ALL {
            assert!(parlor_assets::has(&format!("tournament-format-{}", format.key())), "{format:?}");
        }
        assert!(refusal(Refusal::Full).contains("128"));
    }
}
