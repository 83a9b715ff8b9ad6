//! The panel over the table when a round has ended.

use iced::{
    Center, Element, Fill,
    widget::{column, container, opaque, row},
};
use parlor_assets::t;

use super::{Message, lobby};
use crate::{
    tables::{self, Scene},
    theme::{self, Look},
    widgets::{bold, button, muted},
};

pub(super) fn panel(scene: Scene<'_>) -> Option<Element<'_, Message>> {
    let Scene { room, round, .. } = scene;
    let winner = round.outcome()?.winner();
    let (title, colour) = match winner {
        Some(_) if winner == round.seat => (t!("result-you-win"), theme::ACCENT),
        Some(seat) => (t!("result-winner", name = round.name(seat)), theme::TEXT),
        None => (t!("result-draw"), theme::TEXT),
    };
    let account = tables::account(scene);
    let buttons = row![
        button(t!("back-to-room"), Look::Plain, Message::PutTableAway).width(150),
        lobby::ready(room, t!("rematch")).map(|ready| ready.width(150)),
    ];
    let content = column![
        bold(title).size(24).color(colour),
        account.content,
        buttons.spacing(10),
        muted(lobby::waiting(room)).size(13)
    ];
    let panel = container(content.spacing(10).align_x(Center)).padding([18, 28]).style(theme::card);
    Some(container(opaque(panel)).padding([20, 16]).center_x(Fill).height(Fill).align_y(account.place).into())
}
