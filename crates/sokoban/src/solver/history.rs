//! What a search has seen of moves like a given one, and how they turned out.
//!
//! Counts are hashed into one table, and may collide. They are only cues.

use super::puzzle::Puzzle;
use crate::analysis::{Bits, mix};

/// Two counts. What they count depends on the key.
pub(super) type Counts = [u16; 2];

pub(super) struct History {
    counts: Vec<Counts>,
}

/// Where the counts of a box and of its trips are. Its *neighbours* are the boxes within two squares.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    /// Trips of any box in this cell: [`LISTED`] and [`TRIED`].
    pub any_box: usize,
    /// Trips from this square among these neighbours, in this cell: [`LISTED`] and [`TRIED`].
    pub this_box: usize,
    /// The same trips in any cell: [`DEAD`] and [`KNOWN`].
    pub outcomes: usize,
    /// Trips out of this pattern of walls, goals and boxes, anywhere on the board: [`USEFUL`] and [`TRIED`].
    pub pattern: usize,
    /// This box among these neighbours, in this cell: [`LISTED`], and [`CHEAP`] then.
    pub lifts: usize,
    /// What the box could do when it was last listed, in any cell: the [`PROSPECT`].
    pub last_lift: usize,
}

pub(super) const LISTED: usize = 0;
pub(super) const TRIED: usize = 1;
pub(super) const DEAD: usize = 0;
pub(super) const KNOWN: usize = 1;
/// On the way to a new cell.
pub(super) const USEFUL: usize = 0;
/// With a trip that was the next to be tried.
pub(super) const CHEAP: usize = 1;
pub(super) const PROSPECT: usize = 1;

impl Keys {
    /// For the one of `boxes` that is on `from`.
    #[inline]
    pub fn new<const N: usize>(
        puzzle: &Puzzle<N>,
        boxes: &Bits<N>,
        from: usize,
        seed: u64,
        cell: u64,
    ) -> Self {
        let neighbours = puzzle.board.window(boxes, from);
        let in_cell = mix(seed, cell);
        let [anywhere, here] = [seed, in_cell].map(|it| mix(it, neighbours << 16 | from as u64));
        let pattern = mix(seed, neighbours ^ puzzle.surroundings[from]);
        Self {
            any_box: in_cell as usize,
            this_box: here as usize,
            outcomes: anywhere as usize,
            pattern: (pattern as usize).wrapping_sub(from << 2),
            lifts: (here >> 32) as usize,
            last_lift: (anywhere >> 32) as usize,
        }
    }
}

impl History {
    /// With about so many `counters`.
    pub fn new(counters: usize) -> Self {
        Self { counts: vec![[0; 2]; counters.clamp(1 << 10, 1 << 19).next_power_of_two()] }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.counts[..])
    }

    /// The counts under `key` for a `detail`, such as a trip's [`end`]. Those of a box's trips lie
    /// close together.
    #[inline(always)]
    pub fn at(&mut self, key: usize, detail: usize) -> &mut Counts {
        let mask = self.counts.len() - 1;
        &mut self.counts[key.wrapping_add(detail) & mask]
    }

    /// Adds one to a `count`, and returns both.
    #[inline(always)]
    pub fn add(&mut self, key: usize, detail: usize, count: usize) -> Counts {
        let counts = self.at(key, detail);
        counts[count] = counts[count].saturating_add(1);
        *counts
    }
}

/// Tells apart the trips that end on `square` with the player on its `side`.
#[inline(always)]
pub(super) fn end(square: usize, side: usize) -> usize {
    square << 2 | side
}
