//! Which sounds a change calls for.

use parlor_assets::{Note, Sound, Tune};
use parlor_engine::{
    node::Snapshot,
    room::{RoomId, RoomView, RoundView},
    store::Settings,
};

use crate::games;

/// A tournament's call to a table.
const CALL: Tune = Tune::new(&[
    Note::bell(392.0, 0.2, 0.24),
    Note::bell(523.0, 0.2, 0.24).at(0.15),
    Note::bell(392.0, 0.2, 0.24).at(0.3),
    Note::bell(784.0, 0.6, 0.26).at(0.45),
]);
/// The organiser has something to say.
pub(crate) const CHIME: Tune =
    Tune::new(&[Note::bell(880.0, 0.4, 0.22), Note::bell(698.0, 0.7, 0.22).at(0.28)]);

pub(crate) struct Cues {
    pub(crate) sounds: Vec<Tune>,
    /// Whether the player is wanted: their turn, a seat, a table or an invitation has come.
    pub(crate) wants_attention: bool,
}

pub(crate) fn cues(before: &Snapshot, after: &Snapshot, shows_invitations: bool) -> Cues {
    let (was, now) = rounds(before.room(), after.room());
    let mut sounds = now.map(|now| games::sounds(was, now)).unwrap_or_default();
    let is_invited =
        shows_invitations && after.mail.invitations.iter().any(|new| !before.mail.invitations.contains(new));
    let wants_attention = is_invited || is_wanted(before.room(), after.room(), &after.settings);
    // A ride has its countdown.
    let is_riding = is_up(was, now, &after.settings) && now.is_some_and(|now| now.info.game().is_real_time());
    if has_new_table(before.room(), after.room()) {
        sounds.push(CALL);
    } else if wants_attention && !is_riding {
        sounds.push(Sound::YourTurn.tune());
    }
    Cues { sounds, wants_attention }
}

/// Whether the viewer's turn, a seat or a table has come.
pub(crate) fn is_wanted(before: Option<&RoomView>, after: Option<&RoomView>, settings: &Settings) -> bool {
    let (was, now) = rounds(before, after);
    let plays_by_hand = after.and_then(RoomView::me).is_some_and(|me| !me.is_on_auto_play());
    is_up(was, now, settings) && plays_by_hand
        || before.zip(after).is_some_and(|(before, after)| is_called(before, after))
        || has_new_table(before, after)
}

/// The round on show as it was, if it was on show then, and as it is.
fn rounds<'a>(
    before: Option<&'a RoomView>,
    after: Option<&'a RoomView>,
) -> (Option<&'a RoundView>, Option<&'a RoundView>) {
    let [was, now] = [before, after].map(|room| room?.round.as_ref());
    (was.filter(|was| now.is_some_and(|now| now.info == was.info)), now)
}

fn is_up(was: Option<&RoundView>, now: Option<&RoundView>, settings: &Settings) -> bool {
    now.is_some_and(|now| now.is_my_turn() && !games::moves_by_itself(now, settings))
        && !was.is_some_and(RoundView::is_my_turn)
}

fn has_new_table(before: Option<&RoomView>, after: Option<&RoomView>) -> bool {
    own_table(after).is_some_and(|table| own_table(before) != Some(table))
}

/// The tournament's table at which the viewer has yet to play or to finish.
fn own_table(room: Option<&RoomView>) -> Option<RoomId> {
    let room = room?;
    (room.my_seat().is_some() && !room.fixture()?.is_over()).then_some(room.lobby.id)
}

/// Whether someone in the queue has come to its head, or to a seat.
fn is_called(before: &RoomView, after: &RoomView) -> bool {
    let Some(place) = before.place_in_queue(before.me) else { return false };
    after.my_seat().is_some() || place > 1 && after.place_in_queue(after.me) == Some(1)
}

#[test]
fn tunes_of_a_tournament_are_fit_to_play() {
    super::check(&[CALL, CHIME]);
}
