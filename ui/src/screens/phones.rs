//! How phones are let in, as a room, a hall and the big screen show it: a QR code, the address and the code.

use iced::{
    Center, Element, Fill,
    widget::{Column, column, row},
};
use parlor_assets::t;
use parlor_engine::node::PhoneGate;

use crate::{
    theme::Look,
    widgets::{self, Line, bold, button, chip, muted, qr_code},
};

/// For a panel about `height` tall. `enlarge` opens the [`dialog`], and only a host can `turn_off`.
pub(crate) fn panel<'a, Message: Clone + 'a>(
    gate: &PhoneGate,
    enlarge: Message,
    turn_off: Option<Message>,
    height: f32,
) -> Element<'a, Message> {
    let tools = row![
        chip(t!("phones-enlarge"), Look::Plain, enlarge),
        turn_off.map(|turn_off| chip(t!("phones-turn-off"), Look::Plain, turn_off)),
    ];
    let words = column![
        Line::bold(t!("phones-heading")).size(16).fit(),
        Line::muted(t!("phones-scan")).size(13).fit(),
        address_and_code(gate, 15),
        tools.spacing(6),
    ];
    row![qr_code(gate.url(), height), words.spacing(4).width(Fill)].spacing(14).align_y(Center).into()
}

/// Large enough to be scanned from across a table. It can be opened in mid-round, for a friend who comes late.
pub(crate) fn dialog<'a, Message: Clone + 'a>(
    gate: PhoneGate,
    turn_off: Option<Message>,
    close: Message,
) -> Element<'a, Message> {
    let words = column![
        bold(t!("phones-scan")).size(17),
        muted(t!("phones-type")).size(13),
        address_and_code(&gate, 20),
        muted(t!("phones-privacy")).size(13),
        turn_off.map(|turn_off| button(t!("phones-turn-off"), Look::Plain, turn_off)),
    ];
    let body = row![qr_code(gate.url(), 330.0), words.spacing(12).width(Fill)].spacing(22).align_y(Center);
    widgets::dialog(column![widgets::title(t!("phones-heading"), close.clone()), body], 720.0, close)
}

pub(crate) fn address_and_code<'a, Message: 'a>(gate: &PhoneGate, size: u8) -> Column<'a, Message> {
    let code = t!("phones-code", code = gate.code.to_string());
    column![Line::bold(gate.address).size(size).fit(), Line::bold(code).size(size).fit()].spacing(2)
}
