//! Plays a record's steps, and notes at each what the rules allow and what everyone sees.

use parlor_engine::games::{
    Action, Effect, Forfeit, GameId, Illegal, Seat, Seed, Setup, State, Status, View,
};
use parlor_net::frame;
use serde::Serialize;

/// The position after one step.
pub(crate) struct Moment {
    pub(crate) play: Play,
    /// Each seat's, and then a spectator's.
    pub(crate) views: Vec<View>,
}

/// What the rules decide. Unlike a view, it does not simply repeat which rules are in force.
#[derive(PartialEq, Serialize)]
pub(crate) struct Play {
    /// The encoded move that the step came to, if any.
    moved: Result<Option<Vec<u8>>, Illegal>,
    status: Status,
    /// Sorted, for each seat that is waited for.
    legal: Vec<Vec<String>>,
    tick_micros: Option<u64>,
}

/// Takes a step, as a `.parlor` file writes it.
pub(crate) fn take(state: &mut State, game: GameId, step: &str) -> Result<Option<Vec<u8>>, Illegal> {
    let Some((seat, action)) = step.split_once(' ') else {
        return Ok(state.tick().as_ref().map(frame::encode));
    };
    let seat = Seat(seat.parse().unwrap());
    if action == "out-of-time" {
        return Ok(Some(frame::encode(&state.forfeit(seat, Forfeit::OutOfTime)?)));
    }
    match state.apply(seat, &Action::parse(game, action).unwrap())? {
        Effect::Moved(what) => Ok(Some(frame::encode(&what))),
        Effect::Unseen | Effect::Quiet | Effect::Rewound(_) => Ok(None),
    }
}

/// From the start to the last step, or to the first that is refused.
pub(crate) fn course(setup: &Setup, seed: &Seed, steps: &[String]) -> Vec<Moment> {
    let mut state = State::start(setup, seed);
    let mut moments = vec![moment(&state, setup.seats, Ok(None))];
    for step in steps {
        let moved = take(&mut state, setup.rules.game(), step);
        let is_refused = moved.is_err();
        moments.push(moment(&state, setup.seats, moved));
        if is_refused {
            break;
        }
    }
    moments
}

fn moment(state: &State, seats: u8, moved: Result<Option<Vec<u8>>, Illegal>) -> Moment {
    let viewers = Seat::all(seats.into()).map(Some).chain([None]);
    let views: Vec<_> = viewers.map(|viewer| state.view(viewer)).collect();
    let legal_for = |seat: &Seat| {
        let mut texts: Vec<_> = views[seat.index()].legal().iter().flatten().map(Action::to_string).collect();
        texts.sort();
        texts
    };
    let status = state.status();
    let legal = status.acting().iter().map(legal_for).collect();
    let tick_micros = state.tick_length().map(|length| length.as_micros() as u64);
    Moment { play: Play { moved, status, legal, tick_micros }, views }
}
