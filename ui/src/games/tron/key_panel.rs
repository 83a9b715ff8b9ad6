//! Between rides: the keys that steer, and the second rider.

use iced::{
    Center,
    widget::{Column, column, row},
};
use parlor_assets::t;
use parlor_engine::{
    games::tron::Action,
    room::{RoomView, wire::Request},
};

use super::controls::{Bindings, CONTROLS, Control};
use crate::{
    games::game::KeyPanelMessage as Message,
    theme::Look,
    widgets::{chip, labelled, muted},
};

pub(super) fn view<'a>(
    room: &RoomView,
    bindings: Bindings<'_>,
    rebinding: Option<&str>,
) -> Column<'a, Message> {
    let key = |&control: &Control| {
        let caption = match control.action {
            Action::Steer(heading, _) => ["↑", "→", "↓", "←"][heading as usize].to_owned(),
            _ => t!("keys-boost"),
        };
        let (label, look) = if rebinding == Some(control.name) {
            (t!("keys-press"), Look::Chosen)
        } else {
            (bindings.label(control).to_owned(), Look::Plain)
        };
        row![muted(caption).size(13), chip(label, look, Message::Rebind(control.name))]
            .spacing(5)
            .align_y(Center)
            .into()
    };
    let keys = |rider: usize| {
        row(CONTROLS.iter().filter(|control| control.rider == rider).map(key)).spacing(14).wrap()
    };
    let has_second = room.lobby.companion_of(room.me).is_some();
    let toggle = room.my_seat().map(|_| Message::Request(Request::Companion(!has_second)));
    let buttons = row![
        chip(if has_second { t!("keys-second-remove") } else { t!("keys-second-add") }, Look::Plain, toggle),
        (!bindings.0.is_empty()).then(|| chip(t!("keys-reset"), Look::Link, Message::Reset)),
    ];
    column![
        labelled(t!("keys-first"), keys(0)),
        has_second.then(|| labelled(t!("keys-second"), keys(1))),
        labelled(String::new(), buttons.spacing(8))
    ]
}
