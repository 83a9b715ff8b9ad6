//! How a survey of the floor marks each cell.

/// A cell's claim is its distance from the nearest head, times `OWNERS`, plus that head's number.
pub(super) type Claim = u32;
pub(super) const OWNERS: Claim = 16;
/// The owner of a cell that two riders reach at once.
pub(super) const SHARED: Claim = OWNERS - 2;
/// As a claim: taken, which is at no distance and has no owner.
pub(super) const TAKEN: Claim = OWNERS - 1;
pub(super) const FREE: Claim = Claim::MAX;

/// A cell, by its place in the floor.
pub(super) type Cell = usize;
