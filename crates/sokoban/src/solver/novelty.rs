//! The novelty cost of a move: it grows with the number of similar moves seen before.

use crate::analysis::{Bits, Board, mix};

/// Counts moves by hash. A collision only makes a move look more common than it is.
pub(super) struct Novelty {
    counts: Vec<u16>,
}

/// The kinds that the moves of one box belong to, from the broadest to the narrowest: any box to
/// a square; from this square too; and among these nearby boxes too.
pub(super) struct Kinds([u64; 3]);

impl Kinds {
    /// For the box on `from`. Moves with a different `context` are counted apart.
    #[inline]
    pub fn new<const N: usize>(
        board: &Board<N>,
        boxes: &Bits<N>,
        from: usize,
        context: u64,
    ) -> Self {
        let nearby = board.surround(&board.surround(&Bits::single(from))) & *boxes;
        let from_here = mix(context, from as u64);
        Self([context, from_here, nearby.digest(from_here)])
    }
}

impl Novelty {
    /// A table of about `counters` counters.
    pub fn new(counters: usize) -> Self {
        Self { counts: vec![0; counters.clamp(1 << 10, 1 << 19).next_power_of_two()] }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.counts[..])
    }

    /// Counts a move that ends on `square` with the player on `side`, and returns its cost.
    #[inline]
    pub fn sight(&mut self, kinds: &Kinds, square: usize, side: usize) -> u8 {
        let mask = self.counts.len() - 1;
        let mut cost = 0;
        for kind in kinds.0 {
            let count = &mut self.counts[(kind as usize).wrapping_add(square << 2 | side) & mask];
            *count = count.saturating_add(1);
            cost += u32::from(*count).pow(2).ilog2() as u8;
        }
        cost
    }
}
