//! A passing remark.

use std::time::Duration;

use iced::{
    Element, Fill, Task, padding,
    widget::{center_x, container},
};
use parlor_engine::room::RoomView;

use crate::{theme, widgets};

const TIME: Duration = Duration::from_secs(4);
/// Under the bar.
const TOP: f32 = 64.0;

/// What a remark is shown over.
pub(crate) enum Over {
    Page,
    /// A table may stand lower than usual, under words that must stay readable.
    Table {
        lowered_by: f32,
    },
}

#[derive(Default)]
pub(crate) struct Toast {
    text: Option<String>,
    /// Numbers the remarks, so that the timer of one does not hide the next.
    count: u64,
    /// The round and the turn that it is about, if it holds for those alone.
    position: Option<(u32, u32)>,
}

/// A ride's turns pass too quickly for anything to be read in one.
fn position(room: Option<&RoomView>) -> Option<(u32, u32)> {
    let round = room?.playing().filter(|round| !round.info.game().is_real_time())?;
    Some((round.info.number, round.turn))
}

impl Toast {
    /// The task gives the number for [`Self::hide`].
    pub(crate) fn show(&mut self, text: String) -> Task<u64> {
        self.text = Some(text);
        self.position = None;
        self.count += 1;
        let number = self.count;
        Task::perform(async { tokio::time::sleep(TIME).await }, move |()| number)
    }

    /// Has the remark on show go with the next move, after which it might no longer be true.
    pub(crate) fn tie_to_turn(&mut self, room: Option<&RoomView>) {
        self.position = position(room);
    }

    pub(crate) fn follow(&mut self, room: Option<&RoomView>) {
        if self.position.is_some() && self.position != position(room) {
            self.position = None;
            self.text = None;
        }
    }

    pub(crate) fn hide(&mut self, number: u64) {
        if number == self.count {
            self.text = None;
        }
    }

    pub(crate) fn view<'a, Message: 'a>(&'a self, over: Over) -> Option<Element<'a, Message>> {
        let note = container(widgets::plain(self.text.as_ref()?)).padding([9, 14]).style(|_| {
            container::background(theme::raised()).border(theme::outline(theme::highlight(), 10.0))
        });
        // The middle of a table's top edge says whose turn it is, and its corner is free.
        let (layer, top) = match over {
            Over::Page => (center_x(note.max_width(560)), TOP),
            Over::Table { lowered_by } => (container(note.max_width(250)).width(Fill), TOP + lowered_by),
        };
        Some(layer.padding(padding::top(top).left(8).right(widgets::SIDEBAR_WIDTH)).into())
    }
}
