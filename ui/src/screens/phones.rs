//! How phones are let in, as a room, a hall and the big screen show it: a QR code, the address and the code.

use iced::{
    Center, Element, Fill,
    widget::{Column, column, container, row},
};
use parlor_assets::t;
use parlor_engine::node::PhoneGate;

use crate::{
    theme::Look,
    widgets::{self, Line, bold, button, chip, muted, qr_code},
};

/// What can be done about the phones. A guest can only look.
pub(crate) struct Switch<Message> {
    pub(crate) turn_on: Option<Message>,
    pub(crate) turn_off: Option<Message>,
    /// Opens the [`dialog`].
    pub(crate) enlarge: Message,
}

/// For a panel about `height` tall.
pub(crate) fn panel<'a, Message: Clone + 'a>(
    gate: Option<PhoneGate>,
    switch: Switch<Message>,
    height: f32,
) -> Element<'a, Message> {
    let heading = Line::bold(t!("phones-heading")).size(16).fit();
    let Some(gate) = gate else {
        let offer = switch.turn_on.map(|turn_on| button(t!("phones-turn-on"), Look::Plain, turn_on));
        let hint = if offer.is_some() { t!("phones-off-hint") } else { t!("phones-ask-host") };
        return column![container(heading).center_y(30), muted(hint).size(13), offer].spacing(6).into();
    };
    let tools = row![
        chip(t!("phones-enlarge"), Look::Plain, switch.enlarge),
        switch.turn_off.map(|turn_off| chip(t!("phones-turn-off"), Look::Plain, turn_off)),
    ];
    let words = column![
        heading,
        Line::muted(t!("phones-privacy-short")).size(12).fit(),
        address_and_code(&gate, 15),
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
