//! The panel that says why a room has stopped, and what can be done about it.

use iced::{
    Element,
    widget::{Column, column, row, space},
};
use parlor_assets::t;
use parlor_engine::room::Trouble;

use crate::{
    theme::Look,
    widgets::{button, heading, muted},
    words,
};

pub(super) fn panel<'a, Message: Clone + 'a>(
    trouble: &Trouble,
    leave: Message,
    carry_on: Message,
) -> Column<'a, Message> {
    let (title, hint) = words::trouble(trouble);
    let choices = (*trouble != Trouble::Electing).then(|| -> Element<'a, Message> {
        let buttons = row![
            space::horizontal(),
            button(t!("confirm-leave-yes"), Look::Plain, leave),
            button(t!("carry-on"), Look::Plain, carry_on)
        ];
        column![buttons.spacing(8), muted(t!("carry-on-hint")).size(12)].spacing(10).into()
    });
    column![heading(title), muted(hint), choices].spacing(14)
}
