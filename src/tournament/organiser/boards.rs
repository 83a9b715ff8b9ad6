//! The latest board of each table in the stage, kept at a pace that a big screen can draw.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use crate::{
    protocol::to_cbor,
    tournament::{board::Board, message::Reply},
};

/// A ride at its usual speed has a tick a little less often than this.
const LEAST_GAP: Duration = Duration::from_millis(50);
/// With many tables each is drawn small, and all of them together cost no more than a few.
const GAP_FOR_EACH_TABLE: Duration = Duration::from_millis(12);

#[derive(Default)]
pub(super) struct Boards {
    stage: usize,
    latest: BTreeMap<usize, Latest>,
    /// Rises with each new board.
    version: u64,
    next_at: Duration,
}

struct Latest {
    board: Arc<Board>,
    version: u64,
    /// Made when it is first sent.
    frame: Option<Arc<[u8]>>,
}

impl Boards {
    pub(super) fn version(&self) -> u64 {
        self.version
    }

    /// No boards are to be taken or sent before this.
    pub(super) fn next_at(&self) -> Duration {
        self.next_at
    }

    /// Forgets the boards of any other stage.
    pub(super) fn keep_to(&mut self, stage: usize) {
        if self.stage != stage {
            self.stage = stage;
            self.latest.clear();
        }
    }

    /// `boards` are by table.
    pub(super) fn update(&mut self, now: Duration, boards: Vec<(usize, Board)>) {
        for (table, board) in boards {
            if self.latest.get(&table).is_none_or(|latest| *latest.board != board) {
                self.version += 1;
                self.latest
                    .insert(table, Latest { board: Arc::new(board), version: self.version, frame: None });
            }
        }
        self.next_at = now + LEAST_GAP.max(GAP_FOR_EACH_TABLE * self.latest.len() as u32);
    }

    pub(super) fn all(&self) -> BTreeMap<usize, Arc<Board>> {
        self.latest.iter().map(|(&table, latest)| (table, latest.board.clone())).collect()
    }

    pub(super) fn frames_since(&mut self, version: u64) -> impl Iterator<Item = Arc<[u8]>> {
        let stage = self.stage;
        self.latest.iter_mut().filter(move |(_, latest)| latest.version > version).map(
            move |(&table, latest)| {
                let encode = || to_cbor(&Reply::Board { stage, table, board: latest.board.encode() }).into();
                latest.frame.get_or_insert_with(encode).clone()
            },
        )
    }
}
