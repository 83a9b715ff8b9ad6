//! The cards that lie before each seat: its latest play, and at the end what it has left.

use std::time::Instant;

use iced::{Point, Rectangle};
use parlor_assets::t;
use parlor_engine::games::{
    Seat,
    cards::{Cards, Play, Standing, View},
};

use super::{
    glides::{Entrance, GLIDE, Glides},
    layout::{Layout, Side},
    must_beat,
};
use crate::{
    games::{
        cards::{card::Face, colours, terms},
        sprites::Tag,
    },
    theme,
    widgets::{
        Lettering,
        animation::{Drawing, Span},
    },
    words,
};

/// The play to beat may take this share of the felt, and cover those that it has beaten.
const SHARE_TO_BEAT: f32 = 0.72;

/// For one frame.
pub(super) struct Plays<'a> {
    pub(super) drawing: &'a mut Drawing,
    pub(super) glides: &'a mut Glides,
    pub(super) view: &'a View,
    pub(super) layout: Layout,
    /// No card is laid down before the deal is over.
    pub(super) dealt_at: Option<Instant>,
    /// The prompt lies where the bottom seat's caption would.
    pub(super) has_prompt: bool,
}

impl Plays<'_> {
    /// A finished trick's last play stays, dimmed, until the next lead.
    pub(super) fn draw_trick(&mut self) {
        let table = &self.view.table;
        for seat in Seat::all(table.players.len()).filter(|seat| table.players[seat.index()].passed) {
            let centre = self.layout.spread(Side::of(self.view, seat), 1, 1.0)[0].center();
            self.drawing.add(Tag::quiet(Lettering::bold(passed(self.view), self.layout.text(14.0)), centre));
        }
        let Some((&(owner, to_beat), beaten)) = table.trick.split_last() else {
            if let Some(&(seat, play)) = table.last_trick.last() {
                let area = self.lay(seat, play, true);
                self.caption(seat, area, &t!("cards-took-trick"));
            }
            return;
        };
        for (index, &(seat, play)) in beaten.iter().enumerate() {
            let has_played_since = table.trick[index + 1..].iter().any(|&(other, _)| other == seat);
            if !has_played_since && !table.players[seat.index()].passed {
                self.lay(seat, play, true);
            }
        }
        self.lay_and_name(owner, to_beat);
    }

    /// The deciding play stays where it is, and the others lay down what they have left.
    pub(super) fn draw_showdown(&mut self) {
        let view = self.view;
        for (seat, player) in Seat::all(view.table.players.len()).zip(&view.table.players) {
            let (side, hand) = (Side::of(view, seat), left_with(view, seat));
            let has_won_as_dealt = view.instant_win.is_some() && player.standing == Standing::Out(0);
            let edge = has_won_as_dealt.then_some(theme::ACCENT);
            let places = self.layout.spread(side, hand.len().into(), side.own_share());
            for (card, &area) in hand.iter().zip(&places) {
                let is_covered = Some(card) != hand.highest();
                self.put_down(side, Face { edge, is_covered, ..Face::new(card, area) });
            }
            if !hand.is_empty() && view.instant_win.is_none() {
                self.caption(seat, covered_by(&places), &t!("cards-left-over"));
            }
        }
        if let Some((seat, play)) = deciding(view) {
            self.lay_and_name(seat, play);
        }
    }

    fn lay_and_name(&mut self, seat: Seat, play: Play) {
        let area = self.lay(seat, play, false);
        // A single card names itself.
        if play.cards.len() > 1 {
            self.caption(seat, area, &terms::play(self.view.table.house, play));
        }
    }

    /// Returns the area that the play takes.
    fn lay(&mut self, seat: Seat, play: Play, is_dimmed: bool) -> Rectangle {
        let side = Side::of(self.view, seat);
        let cards = terms::in_order(play);
        let is_to_beat = !is_dimmed && self.view.table.turn.is_some();
        let places =
            self.layout.spread(side, cards.len(), if is_to_beat { SHARE_TO_BEAT } else { side.own_share() });
        for (&card, &area) in cards.iter().zip(&places) {
            let is_covered = Some(&card) != cards.last();
            self.put_down(side, Face { is_dimmed, is_covered, ..Face::new(card, area) });
        }
        covered_by(&places)
    }

    /// A card that was face down comes out of its seat's fan.
    fn put_down(&mut self, side: Side, face: Face) {
        let now = self.drawing.now();
        let span = Span::new(self.dealt_at.map_or(now, |dealt| dealt.max(now)), GLIDE);
        self.glides.draw(self.drawing, face, Some(Entrance { from: self.layout.held_card(side), span }));
    }

    fn caption(&mut self, seat: Seat, play: Rectangle, words: &str) {
        if self.has_prompt && Side::of(self.view, seat) == Side::Bottom {
            return;
        }
        let layout = self.layout;
        let centre = Point::new(play.center_x(), play.y + play.height + layout.text(16.0));
        let tag = Tag::bare(
            Lettering::bold(words::capitalised(words), layout.text(14.0)),
            centre,
            colours::FELT_TEXT,
        );
        let flank = layout.name_width() * 1.25;
        self.drawing.add(tag.kept_between(flank, layout.size.width - flank));
    }
}

/// What stands before a seat that has passed.
pub(super) fn passed(view: &View) -> String {
    if must_beat(view) { t!("cards-passed-forced") } else { t!("cards-passed") }
}

fn left_with(view: &View, seat: Seat) -> Cards {
    view.hands.get(seat.index()).copied().unwrap_or_default()
}

/// The play that has ended the deal. After a resignation the last to play may still hold cards, and those take
/// its place.
pub(super) fn deciding(view: &View) -> Option<(Seat, Play)> {
    view.table.trick.last().copied().filter(|&(seat, _)| left_with(view, seat).is_empty())
}

fn covered_by(places: &[Rectangle]) -> Rectangle {
    places.iter().copied().reduce(|all, area| all.union(&area)).unwrap_or_default()
}
