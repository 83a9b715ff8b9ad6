//! What this app's own player can ask of a tournament.

use parlor_net::Fingerprint;

use crate::text::Chat;

/// One that changes nothing is answered with a [`Notice::Refused`](super::Notice::Refused).
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Enters someone who has only watched or organised, or who has withdrawn.
    Enter,
    /// Forfeits any table in progress, and stays to watch.
    Withdraw,
    /// For the next stage.
    SitOut(bool),
    /// Shows this table of the last stage, or none. A table that the player still plays at stays on show.
    Watch(Option<usize>),
    /// Whether [`HallView::boards`](super::HallView::boards) are wanted.
    ShowBoards(bool),
    /// Becomes the organiser, if the [trouble](super::Trouble::OrganiserLost) allows it.
    TakeOver,

    // The rest are the organiser's alone. No message stands for them, so no other app can give them.
    /// Pairs the first stage, or the next one without waiting for the end of the break.
    Start,
    /// Stops the timers at every table, and deals no round and pairs no stage meanwhile.
    Pause(bool),
    /// An empty text takes the last one down.
    Announce(Chat),
    /// Gives a table's players these places, in seat order. A table that is still playing is closed.
    /// Both numbers count from 0.
    Correct { stage: usize, table: usize, places: Vec<u8> },
    /// Withdraws an entrant for good. They can still watch.
    Remove(Fingerprint),
    /// Whether browsers may join. Each time that this is turned on, there is a new code.
    SetPhones(bool),
    /// Ends the tournament with the results that there are.
    End,
}
