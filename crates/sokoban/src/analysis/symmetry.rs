//! The turns and reflections that leave a level as it is.

use super::bits::{Bits, mix};
use super::board::{Board, State};

/// Bit 0 swaps left and right, bit 1 top and bottom, and bit 2 rows and columns.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    bits: u8,
    stride: usize,
    rows: usize,
}

impl Symmetry {
    pub fn square(self, square: usize) -> usize {
        let Self { bits, stride, rows } = self;
        let (row, column) = (square / stride, square % stride);
        // The last square of a row is not part of the level.
        let column = if bits & 1 == 0 { column } else { stride - 2 - column };
        let row = if bits & 2 == 0 { row } else { rows - 1 - row };
        if bits & 4 == 0 { row * stride + column } else { column * stride + row }
    }

    /// Whether it takes `from` to `to`, which has as many squares.
    fn takes<const N: usize>(self, from: &Bits<N>, to: &Bits<N>) -> bool {
        from.iter().all(|square| to.has(self.square(square)))
    }
}

/// A position and its images are equally far from the start and from the end.
pub(crate) struct Symmetries<const N: usize> {
    board: Board<N>,
    all: Vec<Symmetry>,
    /// For each square, a random number for each of its images.
    keys: Vec<[u32; 8]>,
}

impl<const N: usize> Symmetries<N> {
    /// `None` if the level has none but the identity.
    pub fn of(board: &Board<N>, start: &State<N>, goals: &Bits<N>) -> Option<Self> {
        let (stride, rows) = (board.stride, board.squares / board.stride);
        let kept = [start.boxes, *goals, board.floor, board.reach(start)];
        let all: Vec<Symmetry> = (0..if rows + 1 == stride { 8 } else { 4 })
            .map(|bits| Symmetry { bits, stride, rows })
            .filter(|symmetry| kept.iter().all(|set| symmetry.takes(set, set)))
            .collect();
        (all.len() > 1).then(|| {
            let mut keys = vec![[0; 8]; board.squares];
            for square in board.floor.iter() {
                for (key, symmetry) in keys[square].iter_mut().zip(&all) {
                    *key = mix(mix(0, symmetry.square(square) as u64), 0) as u32;
                }
            }
            Self { board: board.clone(), all, keys }
        })
    }

    /// A hash that `boxes` share with all their images.
    #[inline]
    pub fn digest(&self, boxes: &Bits<N>) -> u64 {
        let mut images = [0_u32; 8];
        for square in boxes.iter() {
            images.iter_mut().zip(self.keys[square]).for_each(|(image, key)| *image ^= key);
        }
        mix(0, images.into_iter().map(|image| u64::from(image).pow(2)).fold(0, u64::wrapping_add))
    }

    /// One that takes the position `from` to `to`, wherever in its area the player stands.
    pub fn between(&self, from: &State<N>, to: &State<N>) -> Option<Symmetry> {
        self.all.iter().copied().find(|symmetry| {
            symmetry.takes(&from.boxes, &to.boxes)
                && self.board.reach(to).has(symmetry.square(from.player))
        })
    }
}
