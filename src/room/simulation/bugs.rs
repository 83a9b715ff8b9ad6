//! Faults that a real app must not have. They are planted to show that the checks can fail.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bug {
    AcknowledgesWithoutKeeping,
    JournalLags,
    SharesGoToEveryone,
    /// Nobody can tell another what has become of them, so no side finds its people.
    ReportsAreLost,
    /// A round is recorded under the room that the app is in, not the one in which it ended.
    RoundsAreMisfiled,
    /// A host's welcome leaves out the rounds that the member missed.
    MissedRoundsAreLost,
}
