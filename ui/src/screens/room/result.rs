//! The panel over the table when a round has ended.

use iced::{
    Center, Element, Fill,
    widget::{column, container, opaque, row},
};
use parlor_assets::t;
use parlor_engine::room::{Series, Verdict, wire::Manage};

use super::{Message, lobby};
use crate::{
    games::{self, Scene},
    theme::{self, Look},
    widgets::{self, bold, button, muted},
    words,
};

pub(super) fn panel(scene: Scene<'_>) -> Option<Element<'_, Message>> {
    let Scene { room, round, .. } = scene;
    let outcome = round.outcome()?;
    let winner = outcome.winner();
    let champion = if let Series::Won(id) = room.lobby.series { room.lobby.player(id) } else { None };
    let (title, colour) = match winner {
        _ if champion.is_some_and(|player| player.id == room.me) => {
            (t!("result-match-yours"), theme::highlight())
        }
        _ if let Some(player) = champion => (t!("result-match", name = player.name.as_str()), theme::text()),
        Some(_) if winner == round.seat => (t!("result-you-win"), theme::highlight()),
        Some(seat) => match round.seat.filter(|_| outcome.places.len() > 2) {
            Some(mine) => (
                t!(
                    "result-you-placed",
                    name = round.name(seat),
                    place = words::place(outcome.places[mine.index()])
                ),
                theme::text(),
            ),
            None => (t!("result-winner", name = round.name(seat)), theme::text()),
        },
        None => (t!("result-draw"), theme::text()),
    };
    let account = games::account(scene);
    let (buttons, waiting) = match room.interval_left(scene.now) {
        Some(left) => {
            let stop = room
                .is_host()
                .then(|| button(t!("stop-match"), Look::Plain, Message::from(Manage::StopMatch)));
            (row![stop], t!("result-next", seconds = words::seconds(left)))
        }
        None => {
            let back = button(t!("back-to-room"), Look::Plain, Message::PutTableAway).at_least(150);
            (
                row![back, lobby::ready(room, t!("rematch")).map(|ready| ready.at_least(150))],
                lobby::waiting(room),
            )
        }
    };
    let verdict = round.verdict.map(|found| verdict(found, round.info.game().key()));
    let content = column![
        bold(title).size(24).color(colour),
        account.content,
        verdict,
        buttons.spacing(10),
        muted(waiting).size(13)
    ];
    let panel = container(content.spacing(10).align_x(Center)).padding([18, 28]).style(theme::card);
    Some(
        container(opaque(panel))
            .padding([20, 16])
            .width(Fill)
            .height(Fill)
            .align_x(account.side)
            .align_y(account.place)
            .into(),
    )
}

fn verdict<'a>(verdict: Verdict, game: &str) -> Element<'a, Message> {
    let mark = |colour, words| {
        row![widgets::dot(colour), muted(words).size(13).color(colour)].spacing(6).align_y(Center)
    };
    match verdict {
        Verdict::Verified => mark(theme::good(), t!("verdict-verified", game = game)).into(),
        Verdict::Unverified => mark(
            theme::muted(),
            words::list([t!("verdict-unverified", game = game), t!("verdict-unverified-hint")]),
        )
        .into(),
        Verdict::Failed => container(bold(t!("verdict-failed")).color(theme::CHALK))
            .padding(12)
            .max_width(520)
            .style(theme::filled(theme::MARK, 8.0))
            .into(),
    }
}
