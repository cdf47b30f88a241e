//! What the trainer is told while a search runs.

use super::agenda::Move;

pub(super) type Observer = Box<dyn Fn(Event) + Send + Sync>;

/// An `id` is a search and one of its nodes.
#[cfg_attr(not(feature = "train"), expect(dead_code))]
pub(super) enum Event<'a> {
    /// The trips of a box were listed, whether that looked worthwhile or not.
    Lifted {
        head: usize,
        cues: [&'a [u16]; 2],
        cheapest: i32,
    },
    Listed {
        id: (u64, u32),
        step: Move,
        head: usize,
        cues: [&'a [u16]; 4],
    },
    /// A cell got a turn, which was for `step`.
    Chosen {
        id: (u64, u32),
        step: Move,
        head: usize,
        cues: &'a [u16],
        long_odds: u64,
    },
    /// A move was made, and led to a new node unless its position was dead or known.
    Tried {
        id: (u64, u32),
        step: Move,
        cell: u64,
        child: Option<u32>,
    },
    /// A node is the best of its search so far.
    Best {
        id: (u64, u32),
        has_arrived: bool,
    },
    /// A new portfolio begins.
    Began,
    Turn {
        lane: usize,
        head: usize,
        cues: [&'a [u16]; 2],
    },
    /// The last turn gave the answer.
    Answered,
}
