//! All that the window shows once its node has ended, since no other screen would answer any more.

use iced::{
    Element,
    widget::{center, column, container, right},
};
use parlor_assets::t;

use crate::{
    theme::{self, Look},
    widgets::{button, heading, muted},
};

pub(crate) fn view<'a, Message: Clone + 'a>(quit: Message) -> Element<'a, Message> {
    let content = column![
        heading(t!("stopped")),
        muted(t!("stopped-hint")),
        right(button(t!("stopped-quit"), Look::Primary, quit).at_least(100))
    ];
    center(container(content.spacing(14)).padding(24).width(460).style(theme::card)).into()
}
