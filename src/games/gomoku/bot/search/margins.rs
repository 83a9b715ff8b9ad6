//! The numbers that say where the search spends its time. They were tuned by self-play; see
//! `training`.

/// Depths and costs are in parts of a [`PLY`](super::PLY), and margins in the network's worth.
#[derive(Debug, Clone, Copy)]
pub(in super::super) struct Margins {
    /// What a move costs at full depth, when it answers an open three or makes one.
    pub(in super::super) parry_cost: i32,
    pub(in super::super) three_cost: i32,
    /// What a four costs, with its answer: in attack, and when it only puts off an open three.
    pub(in super::super) four_cost: i32,
    pub(in super::super) delay_cost: i32,
    /// How much surprise, in sixteenths of a bit, a move may cause without being reduced.
    pub(in super::super) free_surprise: i32,
    /// The reduction for each further bit, and what each doubling of the depth adds to that, in quarters.
    pub(in super::super) reduction: i32,
    pub(in super::super) deep_reduction: i32,
    /// A move is not tried if its reduction takes it this far past the horizon; or, while every move
    /// so far loses, this far.
    pub(in super::super) pruning: i32,
    pub(in super::super) desperate_pruning: i32,
    /// Open threes are answered even this far past the horizon.
    pub(in super::super) parries_beyond: i32,
    /// A position that is better than needed by this much, and so much more for each ply, is not searched.
    pub(in super::super) surplus: i32,
    pub(in super::super) surplus_per_ply: i32,
    /// Nor is one that is worse than needed by this much, and so much more for each ply.
    pub(in super::super) deficit: i32,
    pub(in super::super) deficit_per_ply: i32,
    /// What a pass costs, when testing whether a position holds even without a move.
    pub(in super::super) pass_cost: i32,
    /// The promise added for the last move that refuted something at the same ply, and at most for
    /// one that has often done so anywhere.
    pub(in super::super) killer_promise: i32,
    pub(in super::super) history_promise: i32,
    /// How many fours may be tried past the horizon.
    pub(in super::super) fours_effort: i32,
}

impl Margins {
    pub(in super::super) const TUNED: Self = Self {
        parry_cost: 6,
        three_cost: 9,
        four_cost: 9,
        delay_cost: 7,
        free_surprise: 26,
        reduction: 42,
        deep_reduction: 8,
        pruning: 7,
        desperate_pruning: 40,
        parries_beyond: 22,
        surplus: 62,
        surplus_per_ply: 86,
        deficit: 290,
        deficit_per_ply: 280,
        pass_cost: 70,
        killer_promise: 200,
        history_promise: 360,
        fours_effort: 11,
    };
}
