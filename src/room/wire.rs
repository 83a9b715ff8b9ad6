//! The messages of [`protocol`](crate::protocol), under the names that release 1 gave them.

pub use crate::protocol::{
    Address, Answer, Call, Contents, Council, CouncilId, Countdown, Epoch, Errand, Evidence, Hello,
    Invitation, Label, Letter, Makings, Manage, Password, Question, Refusal, Rejection, Reply, Request,
    Resume, Ride, RoundChange, RoundUpdate, Sealed, Share, Stamp, Timers, Update, VERSION,
};
