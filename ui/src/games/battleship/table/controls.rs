//! The buttons: those for arranging a fleet, and the one that fires a salvo.

use iced::{
    Element, Fill,
    widget::{Column, column, pin, responsive, row, text},
};
use parlor_assets::t;
use parlor_engine::games::battleship::{Variant, View};

use super::{Message, Table, layout::Layout};
use crate::{
    choice::Choice,
    games::{battleship::terms, scene::Scene},
    theme,
    widgets::{bold, muted},
};

pub(super) const FIRE_WIDTH: f32 = 110.0;

pub(super) fn has_fire_button(view: &View) -> bool {
    view.variant == Variant::Salvo && view.is_my_turn()
}

pub(super) fn view<'a>(table: &'a Table, scene: Scene<'a>, view: &'a View) -> Option<Element<'a, Message>> {
    let place = move |size| {
        let layout = Layout::new(size, view);
        if view.is_placing() {
            let area = layout.left.whole();
            return pin(instructions(table, scene, view).width(area.width)).position(area.position()).into();
        }
        let fire = fire(table, view).map(|fire| fire.button().width(FIRE_WIDTH));
        let grid = layout.right.whole();
        pin(fire).x(grid.x + grid.width - FIRE_WIDTH).y(layout.prompt.y - 18.0).into()
    };
    (view.is_placing() || has_fire_button(view)).then(|| responsive(place).into())
}

pub(super) fn fire(table: &Table, view: &View) -> Option<Choice<Message>> {
    let fire = table.is_aimed(view).then_some(Message::Fire);
    has_fire_button(view).then(|| Choice::primary("fire", t!("battleship-fire-salvo"), fire))
}

/// What goes with a fleet that is being arranged.
pub(super) struct Placing {
    pub(super) tools: [Choice<Message>; 2],
    pub(super) ready: Choice<Message>,
    /// Why the fleet cannot sail as it lies.
    pub(super) fault: Option<String>,
    /// That the opponent is ready.
    pub(super) other: Option<String>,
}

pub(super) fn placing(table: &Table, scene: Scene<'_>, view: &View) -> Placing {
    let fault = view.variant.check(&table.dock.ships).err();
    let other = view.seat.unwrap_or_default().other();
    let is_other_ready = view.waters[other.index()].seal.is_some();
    Placing {
        tools: [
            Choice::plain("shuffle", t!("battleship-random"), Message::Shuffle),
            Choice::plain("turn", t!("battleship-rotate"), Message::Turn),
        ],
        ready: Choice::primary("sail", t!("battleship-ready"), fault.is_none().then_some(Message::Ready)),
        fault: fault.map(terms::illegal),
        other: is_other_ready.then(|| t!("battleship-other-ready", name = scene.round.name(other))),
    }
}

/// The buttons come first, so that they do not move with the length of the words.
fn instructions<'a>(table: &Table, scene: Scene<'_>, view: &View) -> Column<'a, Message> {
    let Placing { tools, ready, fault, other } = placing(table, scene, view);
    let lines = column![
        row(tools.map(|tool| tool.button().width(Fill).padding([9, 4]).into())).spacing(8),
        ready.button().width(Fill).padding(13),
        fault.map(|fault| text(fault).color(theme::bad())),
        other.map(bold),
        text(t!("battleship-place-hint")).line_height(1.4),
        (view.variant == Variant::Russian).then(|| text(t!("battleship-place-margin")).line_height(1.4)),
        muted(t!("battleship-place-keys")).size(13).line_height(1.4),
    ];
    lines.spacing(12)
}
