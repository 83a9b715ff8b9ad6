//! The canvas: all that lies on the felt, and where the mouse is on it.

use iced::{
    Point, Rectangle, Size, Vector,
    advanced::mouse::{Click, click},
    mouse,
};
use parlor_engine::{
    games::{
        Seat,
        cards::{Card, View},
    },
    room::RoundInfo,
};

use super::{
    Message, Table,
    counter::{self, Counter},
    gesture::Input,
    glides::Glides,
    layout::Layout,
    plays::Plays,
    prompt, seats,
};
use crate::{
    games::{
        cards::{card::Face, colours},
        scene::Scene,
        sprites::Ground,
    },
    theme,
    widgets::animation::{Animation, Drawing, Pointer},
};

pub(super) struct Felt<'a> {
    pub(super) table: &'a Table,
    pub(super) scene: Scene<'a>,
    pub(super) view: &'a View,
}

#[derive(Default)]
pub(super) struct State {
    /// The round that the glides belong to.
    round: Option<RoundInfo>,
    glides: Glides,
    last_click: Option<(Click, Card)>,
    /// Whether a press on a card has not been released yet.
    is_held: bool,
}

impl Animation<Message> for Felt<'_> {
    type State = State;
    type Target = Card;

    fn compose(&self, state: &mut State, drawing: &mut Drawing, _: Option<Card>) {
        let Self { table, scene, view } = *self;
        if state.round.as_ref() != Some(&scene.round.info) {
            *state = State { round: Some(scene.round.info.clone()), ..State::default() };
        }
        state.glides.begin_frame();
        let layout = Layout::new(drawing.size());
        drawing.add(Ground {
            area: Rectangle::with_size(layout.size),
            radius: 0.0,
            lamp: Vector::new(0.5, 0.44),
            light: colours::FELT_LIT,
            dark: colours::FELT_SHADED,
        });
        if counter::is_shown(scene, view) {
            drawing.add(Counter::new(view, layout));
        }
        let undealt = table.spectacle.dealing().map_or(0, |dealing| dealing.undealt(drawing));
        let is_settled = table.spectacle.is_settled(drawing);
        for seat in Seat::all(view.table.players.len()) {
            seats::draw(drawing, scene, view, seat, undealt, is_settled);
        }
        let prompt = prompt::words(table, scene, view).filter(|_| !table.is_dealing);
        let dealt_at = table.spectacle.dealing().map(|dealing| dealing.end());
        let mut plays = Plays {
            drawing,
            glides: &mut state.glides,
            view,
            layout,
            dealt_at,
            has_prompt: prompt.is_some(),
        };
        if view.table.turn.is_some() {
            plays.draw_trick();
            self.draw_hand(&mut state.glides, drawing, layout);
        } else {
            plays.draw_showdown();
        }
        prompt::draw(drawing, scene, layout, prompt);
        table.spectacle.draw(drawing, scene, view);
    }

    /// A chosen card also answers where it stood before it rose, so that a drag keeps its line.
    fn target(&self, size: Size, point: Point) -> Option<Card> {
        self.view.table.turn?;
        let is_under = |area: &Rectangle| Rectangle { height: size.height - area.y, ..*area }.contains(point);
        let mut faces = self.own_hand(Layout::new(size)).into_iter();
        faces.rfind(|face| is_under(&face.area)).map(|face| face.card)
    }

    fn on_mouse(&self, state: &mut State, event: &mouse::Event, pointer: Pointer<Card>) -> Option<Message> {
        let input = match event {
            mouse::Event::ButtonPressed(mouse::Button::Left) => {
                let point = pointer.point?;
                let Some(card) = pointer.target else { return Some(Message::Clear) };
                let earlier = state.last_click.filter(|&(_, on)| on == card).map(|(click, _)| click);
                let click = Click::new(point, mouse::Button::Left, earlier);
                state.last_click = Some((click, card));
                state.is_held = true;
                // Off turn nothing can be played, so two quick clicks are just two clicks.
                let is_second_click = click.kind() == click::Kind::Double && self.view.is_my_turn();
                Input::Press { card, point, is_second_click }
            }
            mouse::Event::CursorMoved { .. } if state.is_held => {
                Input::Move { card: pointer.target, point: pointer.point? }
            }
            mouse::Event::ButtonReleased(mouse::Button::Left) if state.is_held => {
                state.is_held = false;
                Input::Release(Layout::new(pointer.canvas))
            }
            mouse::Event::ButtonPressed(mouse::Button::Right) => return pointer.point.map(|_| Message::Play),
            _ => return None,
        };
        Some(Message::Mouse(input))
    }

    fn cursor(&self, hovered: Option<Card>) -> mouse::Interaction {
        match hovered {
            _ if self.table.gesture.carried().is_some() => mouse::Interaction::Grabbing,
            Some(_) => mouse::Interaction::Pointer,
            None => mouse::Interaction::default(),
        }
    }
}

impl Felt<'_> {
    /// The viewer's cards, at rest.
    fn own_hand(&self, layout: Layout) -> Vec<Face> {
        let Table { hand, chosen, cursor, is_dealing, .. } = self.table;
        let useful = self.table.useful(self.view);
        let starts = hand.starts();
        let face = |(index, (card, area)): (usize, (Card, Rectangle))| {
            let is_chosen = chosen.cards().contains(card) && !is_dealing;
            let is_wanted = self.table.guided.is_some_and(|wanted| wanted.contains(card));
            Face {
                card,
                area: if is_chosen { area - Vector::new(0.0, layout.lift()) } else { area },
                is_dimmed: !useful.contains(card),
                is_chosen,
                is_covered: starts.get(index + 1) == Some(&false),
                edge: cursor.is_at(index).then_some(theme::CURSOR).or(is_wanted.then_some(theme::BETTER)),
            }
        };
        hand.order().into_iter().zip(layout.hand(&starts)).enumerate().map(face).collect()
    }

    fn draw_hand(&self, glides: &mut Glides, drawing: &mut Drawing, layout: Layout) {
        // A replay shows the bottom seat's hand as if it were the viewer's.
        let faces = match (self.view.seat, self.view.hands.first()) {
            (None, Some(open)) => {
                let places = layout.hand(&vec![false; open.len().into()]);
                open.iter().zip(places).map(|(card, area)| Face::new(card, area)).collect()
            }
            _ => self.own_hand(layout),
        };
        let carried = self.table.gesture.carried();
        let is_carried = |face: &Face| carried.is_some() && self.table.chosen.cards().contains(face.card);
        for (index, face) in faces.iter().enumerate().filter(|(_, face)| !is_carried(face)) {
            let entrance = self.table.spectacle.dealing().map(|dealing| dealing.entrance(layout, index));
            glides.draw(drawing, *face, entrance);
        }
        for face in faces.into_iter().filter(is_carried) {
            glides.place(
                drawing,
                Face { area: face.area + carried.unwrap_or(Vector::ZERO), is_covered: false, ..face },
            );
        }
    }
}
