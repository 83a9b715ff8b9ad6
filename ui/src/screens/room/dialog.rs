//! Which dialog is open in a room, and when it closes by itself.

use parlor_engine::room::{PlayerId, RoomView};

use super::Question;

#[derive(Debug, Clone)]
pub(crate) enum Dialog {
    /// How the game is played.
    Rules,
    Games,
    HouseRules,
    Format,
    Details,
    Sheet,
    Invite,
    Phones,
    Seat(PlayerId),
    Confirm(Question),
}

impl Dialog {
    /// `has_started` when a round has just begun, which the choices for the next one would hide.
    pub(super) fn is_outdated(&self, before: &RoomView, room: &RoomView, has_started: bool) -> bool {
        // A ride does not wait for its rider to finish reading.
        let must_ride =
            room.playing().is_some_and(|round| round.seat.is_some() && round.info.game().is_real_time());
        match self {
            Self::Rules | Self::Details | Self::Seat(_) if has_started && must_ride => true,
            Self::Games | Self::HouseRules | Self::Format | Self::Invite | Self::Sheet => has_started,
            // It opens with the click that turns phones on, and other news may come before the code does.
            Self::Phones => has_started || before.lets_phones_join() && !room.lets_phones_join(),
            Self::Details => !room.is_host(),
            Self::Seat(id) => room.lobby.player(*id).is_none(),
            Self::Confirm(question) => question.is_outdated(room),
            Self::Rules => false,
        }
    }
}
