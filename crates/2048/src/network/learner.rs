//! The weights in training, and how one error changes them.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use super::file::{PAGE, PAGES, Packed};
use super::table::POINTS_PER_UNIT;
use super::tuples::{LOOKUPS, WEIGHTS};
use crate::machine::{LargeArray, prefetch};

/// Weights are fixed-point, with this many units to a point.
const UNITS: f32 = 2048.0;

/// These low bits of a weight are its caution: how many times each step that it takes is halved.
/// They are worth too little to disturb a value.
const CAUTION: u32 = 0xf;

/// How much of a weight's error record survives each entry.
const MEMORY: f32 = 1.0 - 1.0 / 65_536.0;

/// A network's file holds no error records. Its weights start as if they had met errors of this
/// size in all, which cancelled out. So the first new errors do not throw them off, and pruning
/// does not take them for unused.
const INHERITED_ERRORS: f32 = 5_000.0;
const INHERITED_CAUTION: u32 = 3;

/// Threads share the weights without locks, since a lost update does no harm.
pub(super) struct Learner {
    pub weights: LargeArray<AtomicU32, WEIGHTS>,
    /// Two `f32`s for each weight: the sum of its errors, and above it the sum of their sizes.
    /// Memory limits the speed, so only a sample of the errors is entered here.
    pub records: LargeArray<AtomicU64, WEIGHTS>,
}

impl Learner {
    pub fn new() -> Option<Self> {
        Some(Self { weights: LargeArray::on_huge_pages()?, records: LargeArray::on_huge_pages()? })
    }

    /// Takes over the weights of a finished network.
    pub fn starting_from(packed: &Packed) -> Option<Self> {
        let learner = Self::new()?;
        for page in 0..PAGES {
            packed.read_page(page, |place, weight| {
                let slot = page * PAGE + place;
                let units = i32::from(weight) * (POINTS_PER_UNIT * UNITS) as i32;
                learner.weights[slot].store(units as u32 | INHERITED_CAUTION, Relaxed);
                learner.records[slot].store(record(0.0, INHERITED_ERRORS), Relaxed);
            });
        }
        Some(learner)
    }

    /// Readies [`value`](Self::value).
    #[inline(always)]
    pub fn prefetch_weights(&self, slots: &[u32]) {
        let weights = &*self.weights;
        for &slot in slots {
            prefetch(&weights[slot as usize % WEIGHTS]);
        }
    }

    /// Readies [`note`](Self::note).
    #[inline(always)]
    pub fn prefetch_records(&self, slots: &[u32]) {
        let records = &*self.records;
        for &slot in slots {
            prefetch(&records[slot as usize % WEIGHTS]);
        }
    }

    /// The points still to come.
    #[inline(always)]
    pub fn value(&self, slots: &[u32]) -> f32 {
        let weights = &*self.weights;
        let selected = slots.iter().map(|&slot| weights[slot as usize % WEIGHTS].load(Relaxed));
        points(selected.fold(0, u32::wrapping_add))
    }

    /// Enters an error in the records, and sets each weight's caution by temporal coherence: one
    /// whose errors agree has none, and one whose errors cancel out will hardly move. Loading and
    /// storing have loops of their own so that the sums between them are vectorised.
    #[inline(always)]
    pub fn note(&self, slots: &[u32], error: f32) {
        let (weights, records) = (&*self.weights, &*self.records);
        let (mut new_records, mut cautions) = ([0; LOOKUPS], [0; LOOKUPS]);
        for (entry, &slot) in new_records.iter_mut().zip(slots) {
            *entry = records[slot as usize % WEIGHTS].load(Relaxed);
        }
        for (entry, caution) in new_records[..slots.len()].iter_mut().zip(&mut cautions) {
            let errors = f32::from_bits(*entry as u32) * MEMORY + error;
            let sizes = error_sizes(*entry) * MEMORY + (error.abs() + 1e-3);
            *entry = record(errors, sizes);
            *caution = halvings(errors.abs() / sizes);
        }
        for (index, &slot) in slots.iter().enumerate() {
            let weight = &weights[slot as usize % WEIGHTS];
            weight.store(weight.load(Relaxed) & !CAUTION | cautions[index], Relaxed);
            records[slot as usize % WEIGHTS].store(new_records[index], Relaxed);
        }
    }

    /// Raises the value by `points`, less what each weight's caution holds back.
    #[inline(always)]
    pub fn adjust(&self, slots: &[u32], points: f32) {
        let weights = &*self.weights;
        let share = (points * (UNITS / slots.len() as f32)) as i32;
        for &slot in slots {
            let weight = &weights[slot as usize % WEIGHTS];
            let old = weight.load(Relaxed);
            let step = ((share >> (old & CAUTION)) as u32).wrapping_add(CAUTION.div_ceil(2));
            weight.store(old.wrapping_add(step & !CAUTION), Relaxed);
        }
    }
}

/// What a weight, or a sum of them, is worth.
#[inline(always)]
pub(super) fn points(weight: u32) -> f32 {
    weight as i32 as f32 / UNITS
}

#[inline(always)]
fn record(errors: f32, sizes: f32) -> u64 {
    u64::from(errors.to_bits()) | u64::from(sizes.to_bits()) << 32
}

/// The sum of the sizes of a weight's errors, which grows with how often it is used.
#[inline(always)]
pub(super) fn error_sizes(record: u64) -> f32 {
    f32::from_bits((record >> 32) as u32)
}

/// How often 1 must be halved to come nearest to `share`, read from the float's exponent.
#[inline(always)]
fn halvings(share: f32) -> u32 {
    (1.5_f32.to_bits().saturating_sub(share.to_bits()) >> 23).min(CAUTION)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn caution_is_the_nearest_power_of_two() {
        let shares = [1.0, 0.8, 0.7, 0.5, 0.25, 0.01, 1e-9, 0.0];
        assert_eq!(shares.map(halvings), [0, 0, 1, 1, 2, 7, CAUTION, CAUTION]);
    }

    #[test]
    fn errors_that_cancel_out_slow_a_weight_down() {
        let (learner, slots) = (Learner::new().unwrap(), Vec::from_iter(0..LOOKUPS as u32));
        let gain = |points: f32| {
            let before = learner.value(&slots);
            learner.adjust(&slots, points);
            learner.value(&slots) - before
        };
        assert_eq!([gain(800.0), gain(-1600.0)], [800.0, -1600.0]);
        learner.note(&slots, 500.0);
        assert_eq!(gain(800.0), 800.0);
        learner.note(&slots, -300.0);
        assert_eq!([gain(800.0), gain(-800.0)], [200.0, -200.0]);
    }
}
