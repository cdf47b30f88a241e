//! The weights in training, and how one error changes them.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use super::tuples::{LOOKUPS, Slots, WEIGHTS};
use crate::machine::{LargeArray, prefetch};

/// Weights are fixed-point, with this many units to a point.
pub(super) const UNITS: f32 = 1024.0;

/// How much of a weight's error record survives each update.
const MEMORY: f32 = 1.0 - 1.0 / 65_536.0;

/// Threads share the weights without locks, since a lost update does no harm.
pub(super) struct Learner {
    pub weights: LargeArray<AtomicU32, WEIGHTS>,
    /// Two `f32`s for each weight: the sum of its errors, and above it the sum of their sizes.
    /// They stand apart because memory limits the speed, and most weights are only read.
    pub records: LargeArray<AtomicU64, WEIGHTS>,
}

impl Learner {
    pub fn new() -> Option<Self> {
        Some(Self { weights: LargeArray::on_huge_pages()?, records: LargeArray::on_huge_pages()? })
    }

    /// Readies [`value`](Self::value).
    #[inline(always)]
    pub fn prefetch_weights(&self, slots: &Slots) {
        let weights = &*self.weights;
        for &slot in slots {
            prefetch(&weights[slot as usize % WEIGHTS]);
        }
    }

    /// Readies [`learn`](Self::learn).
    #[inline(always)]
    pub fn prefetch_records(&self, slots: &Slots) {
        let records = &*self.records;
        for &slot in slots {
            prefetch(&records[slot as usize % WEIGHTS]);
        }
    }

    /// The points still to come.
    #[inline(always)]
    pub fn value(&self, slots: &Slots) -> f32 {
        let weights = &*self.weights;
        let selected = slots.iter().map(|&slot| weights[slot as usize % WEIGHTS].load(Relaxed));
        selected.fold(0, u32::wrapping_add) as i32 as f32 / UNITS
    }

    /// Moves the value towards `target` by temporal coherence: a weight whose errors agree takes
    /// its whole share of the step, and one whose errors cancel out hardly moves. Loading and
    /// storing have loops of their own so that the sums between them are vectorised.
    #[inline(always)]
    pub fn learn(&self, slots: &Slots, target: f32, rate: f32) {
        let (weights, records) = (&*self.weights, &*self.records);
        let mut new_weights = [0; LOOKUPS];
        let mut new_records = [0; LOOKUPS];
        for (index, &slot) in slots.iter().enumerate() {
            new_weights[index] = weights[slot as usize % WEIGHTS].load(Relaxed);
            new_records[index] = records[slot as usize % WEIGHTS].load(Relaxed);
        }
        let value = new_weights.into_iter().fold(0, u32::wrapping_add) as i32 as f32 / UNITS;
        let error = target - value;
        let share = error * rate * (UNITS / LOOKUPS as f32);
        for (weight, record) in new_weights.iter_mut().zip(&mut new_records) {
            let errors = f32::from_bits(*record as u32) * MEMORY + error;
            let sizes = error_sizes(*record) * MEMORY + (error.abs() + 1e-3);
            *record = u64::from(errors.to_bits()) | u64::from(sizes.to_bits()) << 32;
            *weight = weight.wrapping_add(round(share * errors.abs() / sizes));
        }
        for (index, &slot) in slots.iter().enumerate() {
            weights[slot as usize % WEIGHTS].store(new_weights[index], Relaxed);
            records[slot as usize % WEIGHTS].store(new_records[index], Relaxed);
        }
    }
}

/// The sum of the sizes of a weight's errors, which grows with how often it is used.
#[inline(always)]
pub(super) fn error_sizes(record: u64) -> f32 {
    f32::from_bits((record >> 32) as u32)
}

/// The nearest whole number, in two's complement. Adding a large constant leaves it in the low
/// bits, which is much faster than a saturating cast.
#[inline(always)]
fn round(step: f32) -> u32 {
    (f64::from(step) + (3_u64 << 51) as f64).to_bits() as u32
}
