//! What each step of a box counts for in a search for detours.

use super::bits::Bits;
use super::board::{Board, Way, opposite};
use super::potential::Potential;

pub(crate) struct Tolls<const N: usize> {
    /// By the square that a step ends on, and the player's side.
    steps: Vec<[u8; 4]>,
    /// Where a box may stay for nothing, by the player's side.
    ends: [Bits<N>; 4],
}

impl<const N: usize> Tolls<N> {
    /// The detours of `potential`, which is for `way`, in steps from the squares that are `counted`.
    pub fn new(board: &Board<N>, way: Way, potential: &Potential<N>, counted: &Bits<N>) -> Self {
        let mut steps = vec![[0; 4]; board.squares];
        for (from, side) in counted.iter().flat_map(|from| [0, 1, 2, 3].map(|side| (from, side))) {
            let to = board.next(from, way.heading(side));
            if board.floor.has(to) {
                let rise = potential.height(to, side) - potential.height(from, side);
                steps[to][side] = ((rise + 1) / 2).clamp(0, u8::MAX.into()) as u8;
            }
        }
        Self { steps, ends: potential.ends }
    }

    /// The same for pulls that take these pushes back, to `starts`.
    pub fn for_pulls(&self, board: &Board<N>, starts: &Bits<N>) -> Self {
        let mut steps = vec![[0; 4]; board.squares];
        for to in board.floor.iter() {
            let push = |side| Some(self.steps.get(board.next(to, opposite(side)))?[side]);
            steps[to] = [0, 1, 2, 3].map(|side| push(side).unwrap_or(0));
        }
        Self { steps, ends: [*starts; 4] }
    }

    #[inline]
    pub fn step(&self, to: usize, side: usize) -> u32 {
        self.steps[to][side].into()
    }

    #[inline]
    pub(super) fn is_end(&self, square: usize, side: usize) -> bool {
        self.ends[side].has(square)
    }
}
