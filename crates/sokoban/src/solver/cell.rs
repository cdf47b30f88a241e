//! A cell of feature space: the moves that it has left, how it has fared, and what a turn of it costs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cues::{SEARCH_KINDS, difference};
use super::guide::{AREAS, LEAD, Policy, Score, THIRD};
use super::model::{rows, scale};

pub(super) const CELL_ROWS: usize = SEARCH_KINDS + Policy::GUIDES * (GAPS * 3) + 178;
/// Beside the best cell's, a feature is better by 1, 2 or more, or worse by 0, 1, 2, up to 4, 8, 16
/// or more.
const GAPS: usize = 10;

pub(super) type CellCues = [u16; 18];

#[derive(Default)]
pub(super) struct Cell {
    /// For each span with moves left, the cost and score of its next one.
    pub spans: BinaryHeap<Reverse<(u8, Score, u32)>>,
    /// Its place in the queue, while it has moves left.
    pub cost: i32,
    pub turns: u32,
    pub nodes: u32,
    /// Moves that led into it, out of it, and out of it into a new cell.
    pub entries: Tally,
    pub exits: Tally,
    pub discoveries: Tally,
    /// The turns that the cell it was discovered from had had by then.
    pub rarity: u32,
}

/// How often something has happened to a cell, and in which of its turns last.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    count: u32,
    last: u32,
}

impl Tally {
    pub fn add(&mut self, turn: u32) {
        *self = Self { count: self.count + 1, last: turn };
    }
}

/// How a cell stands among the others.
pub(super) struct Standing {
    pub features: Score,
    pub best: Score,
    /// How many cells are better.
    pub rank: usize,
    pub next: Next,
}

/// The move that a cell would try next.
pub(super) struct Next {
    pub cost: u8,
    /// How many positions the search has expanded since the move's own.
    pub age: u32,
    pub leads: Leads,
}

#[derive(Clone, Copy)]
pub(super) enum Leads {
    ToMoreBoxes,
    Within,
    ToKnownCell,
    ToNewCell,
    ToBestCell,
}

impl Cell {
    /// Before anything is learned, a turn's odds are one in this. It keeps any cell from starving.
    pub fn long_odds(&self, standing: &Standing) -> u64 {
        (u64::from(self.turns) + 2) * (standing.rank as u64 + 1)
    }

    pub fn cues(&self, head: usize, standing: &Standing) -> CellCues {
        let &Standing { features, best, rank, ref next } = standing;
        let gap = |feature| {
            let by = difference(feature, best, features);
            let size = if by < 0 { (3 + by).max(0) as usize } else { 3 + scale(by as usize) };
            (GAPS * (head / 2) + size.min(GAPS - 1), Policy::GUIDES * GAPS)
        };
        let count = |count: u32| scale(count as usize);
        let since = |tally: Tally| count(self.turns - tally.last);
        let cues = [
            (head, SEARCH_KINDS),
            gap(LEAD),
            gap(AREAS),
            gap(THIRD),
            (scale(rank), 11),
            (count(self.turns), 14),
            ((8 * self.nodes / (self.turns + 1)) as usize, 10),
            (scale(self.spans.len()), 12),
            (count(self.entries.count), 10),
            (since(self.entries), 12),
            (count(self.exits.count), 10),
            (since(self.exits), 12),
            (count(self.discoveries.count), 7),
            (since(self.discoveries), 13),
            (count(self.rarity), 13),
            (usize::from(next.cost.saturating_sub(40)) / 2, 35),
            (count(next.age), 14),
            (next.leads as usize, 5),
        ];
        rows(0, CELL_ROWS, cues)
    }
}
