//! Values that a search has already worked out.

use super::evaluator::Evaluator;
use crate::bitboard::Bitboard;

/// The board, then the value's bits below the depth and the generation.
type Entry = [u64; 2];

/// A table in which a new entry replaces whatever was in its place.
#[derive(Default)]
pub(super) struct Cache {
    entries: Vec<Entry>,
    /// Only the first `1 << bits` entries are in use, so a short search stays in the processor's
    /// cache.
    bits: u32,
    generation: u16,
}

impl Cache {
    /// Forgets everything, and makes room for `1 << bits` entries.
    pub fn reset(&mut self, bits: u32) {
        if self.entries.len() < 1 << bits || self.generation == u16::MAX {
            self.entries = vec![[0; 2]; 1 << bits];
            self.generation = 0;
        }
        self.bits = bits;
        self.generation += 1;
    }

    #[inline(always)]
    fn place(&self, board: Bitboard) -> usize {
        board.hash(self.bits)
    }

    /// The value of `board` and the depth that it was searched to.
    #[inline(always)]
    pub fn get(&self, board: Bitboard) -> Option<(f32, i32)> {
        let [key, data] = self.entries[self.place(board)];
        (key == board.0 && (data >> 48) as u16 == self.generation)
            .then_some((f32::from_bits(data as u32), i32::from((data >> 32) as u16)))
    }

    #[inline(always)]
    pub fn put(&mut self, board: Bitboard, value: f32, depth: i32) {
        let place = self.place(board);
        let tags = u64::from(self.generation) << 48 | u64::from(depth as u16) << 32;
        self.entries[place] = [board.0, tags | u64::from(value.to_bits())];
    }
}

const EVAL_CACHE_BITS: u32 = 13;

/// One network's values of recent boards. Different new tiles often slide into the same board, so
/// this nearly doubles the speed of a search. No slide gives the empty board, which marks a gap.
pub(super) struct EvalCache(Box<[(u64, f32); 1 << EVAL_CACHE_BITS]>);

impl EvalCache {
    pub fn new() -> Self {
        Self(vec![(0, 0.0); 1 << EVAL_CACHE_BITS].try_into().expect("the lengths are the same"))
    }

    #[inline(always)]
    pub fn value(&mut self, board: Bitboard, evaluator: &mut impl Evaluator) -> f32 {
        let entry = &mut self.0[board.hash(EVAL_CACHE_BITS)];
        if entry.0 != board.0 {
            *entry = (board.0, evaluator.value(board));
        }
        entry.1
    }
}
