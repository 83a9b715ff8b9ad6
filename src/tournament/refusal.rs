//! Why someone is not let in, or an order changed nothing.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    /// The app that answered organises none, or another.
    NoTournament,
    /// It has [`MAX_ENTRANTS`](super::MAX_ENTRANTS).
    Full,
    TooManyWatchers,
    WrongPassword,
    TooManyTries,
    /// The app lacks one of the games or rules.
    MustUpdate,
    /// Another app with the same identity is there.
    AlreadyEntered,
    /// There is no stage left that a newcomer could play in. They may watch.
    EntryClosed,
    /// The organiser has taken this entrant out.
    Removed,
    OrganiserOnly,
    TooFewEntrants,
    /// Nobody can sit a stage of a knockout out.
    NoSittingOut,
    /// The places are not one for each player, or leave a knockout's table tied.
    BadResult,
    /// The correction would change who went through to a stage that has been paired.
    AlreadyAdvanced,
    /// The tournament has moved on, so this no longer applies.
    TooLate,
    TooFast,
    /// The organiser cannot be reached.
    NoOrganiser,
    /// The programme or an entry of the log is past a limit, or makes no sense.
    Malformed,
}

impl Refusal {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn key(self) -> &'static str {
        self.into()
    }
}
