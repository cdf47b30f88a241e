//! What each step of a box counts for in a search for detours.

use super::bits::Bits;
use super::board::{Board, Way, opposite};
use super::potential::Potential;

/// By square, and by the side that the player is on.
pub(crate) struct Tolls {
    /// Of the step that ends there.
    steps: Vec<[u8; 4]>,
    /// Whether a box may stay there for nothing.
    ends: Vec<[bool; 4]>,
}

const SIDES: [usize; 4] = [0, 1, 2, 3];

impl Tolls {
    /// The detours of `potential`, which is for `way`, in steps from the squares that are `counted`.
    pub fn new<const N: usize>(
        board: &Board<N>,
        way: Way,
        potential: &Potential<N>,
        counted: &Bits<N>,
    ) -> Self {
        let mut steps = vec![[0; 4]; board.squares];
        for (from, side) in counted.iter().flat_map(|from| SIDES.map(|side| (from, side))) {
            let to = board.next(from, way.heading(side));
            if board.floor.has(to) {
                let rise = potential.height(to, side) - potential.height(from, side);
                steps[to][side] = ((rise + 1) / 2).clamp(0, u8::MAX.into()) as u8;
            }
        }
        let ends = (0..board.squares).map(|at| SIDES.map(|side| potential.is_end(at, side)));
        Self { steps, ends: ends.collect() }
    }

    /// The same for pulls that take these pushes back, to `starts`.
    pub fn for_pulls<const N: usize>(&self, board: &Board<N>, starts: &Bits<N>) -> Self {
        let push =
            |from, side| self.steps.get(board.next(from, opposite(side))).map_or(0, |it| it[side]);
        Self {
            steps: (0..board.squares).map(|to| SIDES.map(|side| push(to, side))).collect(),
            ends: (0..board.squares).map(|at| [starts.has(at); 4]).collect(),
        }
    }

    #[inline]
    pub fn step(&self, to: usize, side: usize) -> u32 {
        self.steps[to][side].into()
    }

    #[inline]
    pub(super) fn is_end(&self, square: usize, side: usize) -> bool {
        self.ends[square][side]
    }
}
