//! From a table of the log to its room, and from that room's fixture back to a result.

use std::{collections::BTreeMap, time::Duration};

use crate::{
    protocol::{Fixture, Password, PlayerId, RoomId},
    room::{Gate, Invitee, Plan, Policy, TablePlan},
    tournament::{
        context::Context,
        formats,
        person::Person,
        stage::{EntrantId, Table, TableResult},
    },
};

/// Even someone who has long been gone gets this long to come to a table.
const LAST_CALL: Duration = Duration::from_secs(2);

/// For a table of the last stage. The time for which an entrant has been absent counts against their countdown.
pub(super) fn plan(
    context: &Context,
    room: RoomId,
    table: &Table,
    absences: &BTreeMap<EntrantId, Duration>,
) -> TablePlan {
    let tournament = context.tournament();
    let programme = tournament.programme();
    let rules = programme.rules(tournament.stages().len().saturating_sub(1));
    let people = table.players.len();
    let seats = if programme.fills_with_bots { programme.seats_for(rules.game()).into() } else { people };
    let length = programme.length(rules, seats);
    let entrant = |id: &EntrantId| {
        let absent_for = absences.get(id).copied().unwrap_or_default();
        Some((
            invitee(&tournament.entrant(*id)?.person),
            context.patience().saturating_sub(absent_for).max(LAST_CALL),
        ))
    };
    TablePlan {
        plan: Plan {
            title: programme.title.clone(),
            rules: rules.clone(),
            password: if tournament.is_locked() {
                context.me.hello.password.clone()
            } else {
                Password::default()
            },
            bots: seats.saturating_sub(people) as u8,
            policy: Policy { gate: Gate::Open, ..programme.policy.clone() },
        },
        fixture: Fixture::new(tournament.id(), room, people, table.advancing, length.most_rounds),
        goal: length.goal,
        entrants: table.players.iter().filter_map(entrant).collect(),
        organiser: invitee(tournament.organiser()),
    }
}

fn invitee(person: &Person) -> Invitee {
    let Person { fingerprint, name, tint, addresses, .. } = person.clone();
    Invitee { fingerprint, name, tint, addresses }
}

/// `None` until the table is over, and for a fixture of another size, which only a modified host would show.
pub(super) fn result(table: &Table, fixture: &Fixture) -> Option<TableResult> {
    let mut places =
        Some(fixture.places()).filter(|places| fixture.is_over() && places.len() == table.players.len())?;
    let seats = (0..).map(PlayerId).zip(&table.players);
    let forfeits: Vec<_> =
        seats.filter(|&(id, _)| fixture.has_forfeited(id)).map(|(_, &entrant)| entrant).collect();
    // Those who forfeit go through on no account, so a tie among them needs no breaking.
    let is_contested = table.players.len() - forfeits.len() > table.advancing.into();
    if is_contested && formats::is_tied_at_cut(&places, table.advancing) {
        places = formats::break_tie_by_seed(&table.players, &places);
    }
    Some(TableResult { places, forfeits, is_corrected: false })
}
