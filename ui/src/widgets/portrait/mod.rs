//! The round picture that stands for a person or a bot: a face or an initial, on their colour.

mod drawing;
mod people;
mod robots;

use drawing::Drawing;
use iced::{
    Element, Point, Rectangle, Renderer, Theme, mouse,
    widget::{
        canvas::{self, Canvas, Frame, Geometry},
        container,
    },
};
use parlor_engine::{
    Fingerprint,
    games::Seat,
    node::{Nearby, Neighbour, Sender, Snapshot},
    room::{Avatar, Entrant, Player, Robot, RoomView, RoundView, Tint, Who, evening::Contestant},
    text::Name,
    tournament,
};

use super::{Lettering, bold, draw};
use crate::theme;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Portrait {
    face: Face,
    tint: Tint,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Face {
    Initial(char),
    Person(Avatar),
    Bot(Robot),
}

impl Portrait {
    pub(crate) fn of_initial(initial: char, tint: Tint) -> Self {
        Self { face: Face::Initial(initial), tint }
    }

    pub(crate) fn of_person(name: &Name, tint: Tint, avatar: Option<Avatar>) -> Self {
        Self { face: avatar.map_or(Face::Initial(name.initial()), Face::Person), tint }
    }

    /// Of someone who is not known to be a person. Only a bot's name gives a face.
    pub(crate) fn of_name(name: &Name, tint: Tint) -> Self {
        Self { face: Robot::named(name).map_or(Face::Initial(name.initial()), Face::Bot), tint }
    }

    pub(crate) fn own(snapshot: &Snapshot) -> Self {
        Self::of_person(&snapshot.name, snapshot.tint, snapshot.settings.avatar())
    }

    pub(crate) fn of_neighbour(person: &Neighbour) -> Self {
        Self::of_person(&person.name, person.tint, person.avatar())
    }

    pub(crate) fn in_tournament(person: &tournament::Person) -> Self {
        Self::of_person(&person.name, person.tint, person.avatar())
    }

    /// A letter holds no face, so it is taken from its sender's advert.
    pub(crate) fn of_sender(nearby: &Nearby, who: &Sender) -> Self {
        Self::of_person(&who.name, who.tint, nearby.person(who.fingerprint).and_then(Neighbour::avatar))
    }

    pub(crate) fn of_player(room: &RoomView, player: &Player) -> Self {
        Self::in_room(room, player.person().map(|person| person.fingerprint), &player.name, player.tint)
    }

    pub(crate) fn of_contestant(room: &RoomView, who: &Contestant) -> Self {
        Self::in_room(room, who.fingerprint(), &who.name, who.tint)
    }

    pub(crate) fn of_entrant(room: &RoomView, entrant: &Entrant) -> Self {
        // A record does not say who was a bot, so in a replay everyone is one, and the name decides.
        let person = match entrant.who {
            Who::Person(fingerprint) => Some(fingerprint),
            Who::Bot | Who::Companion => None,
        };
        Self::in_room(room, person, &entrant.name, entrant.tint)
    }

    /// Of whoever started the round in this seat.
    pub(crate) fn of_seat(room: &RoomView, round: &RoundView, seat: Seat) -> Option<Self> {
        Some(Self::of_entrant(room, round.info.entrant(seat)?))
    }

    fn in_room(room: &RoomView, person: Option<Fingerprint>, name: &Name, tint: Tint) -> Self {
        match person {
            Some(person) => Self::of_person(name, tint, room.avatar_of(person)),
            None => Self::of_name(name, tint),
        }
    }

    pub(crate) fn paint(self, frame: &mut Frame, centre: Point, radius: f32) {
        let tint = theme::tint(self.tint);
        draw::disc(frame, centre, radius, tint);
        let drawing: Option<Drawing> = match self.face {
            Face::Initial(initial) => {
                return Lettering::bold(initial, radius).paint(frame, centre, theme::INK);
            }
            Face::Person(avatar) => people::drawing(avatar),
            Face::Bot(robot) => robots::drawing(robot),
        };
        drawing::paint(drawing.unwrap_or_default(), frame, centre, radius, tint);
    }

    /// `size` is its diameter.
    pub(crate) fn view<'a, Message: 'a>(self, size: f32) -> Element<'a, Message> {
        match self.face {
            // A canvas that moves has the whole window repainted, so a mere letter does without one.
            Face::Initial(initial) => {
                let letter = bold(initial.to_string()).size(size * 0.46).color(theme::INK);
                container(letter).center(size).style(theme::filled(theme::tint(self.tint), size / 2.0)).into()
            }
            Face::Person(_) | Face::Bot(_) => Canvas::new(self).width(size).height(size).into(),
        }
    }
}

impl<Message> canvas::Program<Message> for Portrait {
    type State = draw::CacheOf<Self>;

    fn draw(
        &self,
        cache: &Self::State,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        // The canvas is clipped to whole pixels, which would flatten a disc that touched its edges.
        let radius = bounds.width.min(bounds.height) / 2.0 - 0.4;
        vec![cache.draw(self, renderer, bounds.size(), |frame| self.paint(frame, frame.center(), radius))]
    }
}

#[cfg(test)]
mod tests {
    use iced::Size;
    use parlor_engine::games::GameId;

    use super::*;
    use crate::{games::fixture, offscreen::Offscreen};

    const TINT: Tint = Tint::PALETTE[0];

    fn small(face: Face) -> Element<'static, ()> {
        Portrait { face, tint: TINT }.view(24.0)
    }

    #[test]
    fn every_face_is_drawn_and_differs_from_the_others_at_the_smallest_size() {
        assert!(Avatar::ALL.iter().all(|&avatar| people::drawing(avatar).is_some()));
        assert!(Robot::ALL.iter().all(|&robot| robots::drawing(robot).is_some()));
        let people = Avatar::ALL.iter().copied().map(Face::Person);
        let faces = people.chain(Robot::ALL.iter().copied().map(Face::Bot));
        let pictures: Vec<_> =
            faces.map(|face| (face, Offscreen::new(small(face), Size::new(24.0, 24.0)).draw())).collect();
        for (index, (face, picture)) in pictures.iter().enumerate() {
            for (other, earlier) in &pictures[..index] {
                assert!(picture.difference_from(earlier) > 0.25, "{face:?} looks like {other:?}");
            }
        }
    }

    #[test]
    fn bots_name_gives_a_face_to_a_bot_and_not_to_a_person() {
        let room = fixture::room(GameId::Gomoku, 2, None);
        let face = |name: &str, who| {
            Portrait::of_entrant(&room, &Entrant { id: room.me, name: Name::new(name), tint: TINT, who }).face
        };
        assert_eq!(face("Bot Otto", Who::Bot), Face::Bot(Robot::Otto));
        assert_eq!(face("Bot Otto", Who::Person(Fingerprint([1; 32]))), Face::Initial('B'));
        assert_eq!(face("Linh", Who::Bot), Face::Initial('L'));
    }
}
