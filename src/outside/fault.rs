//! The ways in which an outside engine can fail.

use std::time::Duration;

/// Why an engine forfeits.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it cannot be started: {0}")]
    NotStarted(String),
    #[error("it gave no answer within {:.1} s", .0.as_secs_f32())]
    Hung(Duration),
    #[error("it stopped running")]
    Crashed,
    #[error("it answered {0:?}")]
    Nonsense(String),
    #[error("it played {0}, which is not allowed")]
    Illegal(String),
}
