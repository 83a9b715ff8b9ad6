//! The panel over the table when a round has ended.

use iced::{
    Center, Element, Fill,
    widget::{column, container, opaque, row},
};
use parlor_assets::t;
use parlor_engine::{
    games::Outcome,
    room::{RoomView, RoundView, Verdict, Who, evening::FEATURE},
};

use super::{Message, Scenery, next};
use crate::{
    games::{self, Scene},
    theme::{self, Look},
    widgets::{self, bold, button, muted},
    words,
};

pub(super) fn panel(scene: Scene<'_>) -> Option<Element<'_, Message>> {
    let Scene { room, round, now, .. } = scene;
    let outcome = round.outcome()?;
    let has_won = round.seat.is_some() && outcome.winner() == round.seat;
    let (buttons, status) = if room.sheet().is_finished() {
        let podium = button(t!("see-podium"), Look::Primary, Message::Show(Scenery::Podium));
        (row![podium.at_least(150)], t!("match-over"))
    } else {
        let label = if room.is_in_match() || round.seat.is_none() { t!("next-round") } else { t!("rematch") };
        let buttons = row![
            button(t!("back-to-room"), Look::Plain, Message::Show(Scenery::Lobby)),
            next::hosts_button(room, now),
            next::ready(room, label).map(|ready| ready.at_least(150)),
        ];
        (buttons, words::list(next::changes_of_seat(room).into_iter().chain([next::status(room, now)])))
    };
    let account = games::account(scene);
    let content = column![
        bold(title(round, outcome)).size(24).color(if has_won { theme::highlight() } else { theme::text() }),
        account.content,
        own_rating(room, round).map(|words| muted(words).size(13)),
        verdict(round),
        buttons.spacing(10),
        container(muted(status).size(13).center()).max_width(520),
    ];
    let panel = container(content.spacing(10).align_x(Center)).padding([18, 28]).style(theme::card);
    let layer = container(opaque(panel)).padding([20, 16]).width(Fill).height(Fill);
    Some(layer.align_x(account.side).align_y(account.place).into())
}

fn title(round: &RoundView, outcome: &Outcome) -> String {
    let Some(winner) = outcome.winner() else { return t!("result-draw") };
    let name = round.name(winner);
    match round.seat {
        Some(mine) if mine == winner => t!("result-you-win"),
        Some(mine) if outcome.places.len() > 2 => {
            t!("result-you-placed", name = name, place = words::place(outcome.places[mine.index()]))
        }
        _ => t!("result-winner", name = name),
    }
}

/// What the round did to the viewer's rating, or why nothing. Rounds against bots are never rated.
fn own_rating(room: &RoomView, round: &RoundView) -> Option<String> {
    let is_among_people = round.info.lineup.iter().all(|entrant| matches!(entrant.who, Who::Person(_)));
    if round.seat.is_none() || !is_among_people || !room.host_has(FEATURE) {
        return None;
    }
    let moved = room.rating_of(room.me).filter(|shown| shown.change.is_some());
    Some(moved.map_or_else(|| t!("result-unrated"), |shown| words::capitalised(&words::rating(shown))))
}

fn verdict<'a>(round: &RoundView) -> Option<Element<'a, Message>> {
    let game = round.info.game().key();
    let mark = |colour, words| {
        row![widgets::dot(colour), muted(words).size(13).color(colour)].spacing(6).align_y(Center).into()
    };
    Some(match round.verdict? {
        Verdict::Verified => mark(theme::good(), t!("verdict-verified", game = game)),
        // Only a player adds to a deal, so a spectator could never have verified it.
        Verdict::Unverified if round.seat.is_none() => return None,
        Verdict::Unverified => mark(
            theme::muted(),
            words::list([t!("verdict-unverified", game = game), t!("verdict-unverified-hint")]),
        ),
        Verdict::Failed => container(bold(t!("verdict-failed")).color(theme::CHALK))
            .padding(12)
            .max_width(520)
            .style(theme::filled(theme::MARK, 8.0))
            .into(),
    })
}
