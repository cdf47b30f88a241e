//! The learned part of the solver: four small networks that turn cues into costs.
//!
//! A cost says how unlikely something is to lead to a solution. It only orders the search, so no
//! proof rests on it. The sums are whole numbers, so every machine searches alike.

use std::array::from_fn;
use std::sync::{Arc, LazyLock};

use super::cell::CELL_ROWS;
use super::cues::{BOX_ROWS, SEARCH_KINDS, TRIP_ROWS};
use super::shares::ATTEMPT_ROWS;
use super::strategy::Strategy;

/// The cost of even odds.
pub(super) const EVEN_ODDS: i32 = 64;
/// The cost of halving the odds.
pub(super) const HALVING: i32 = 6;
/// A head's sum is this many times the cost that it takes off.
pub(super) const HEAD_UNITS: i32 = 256;

/// The hidden units of a network.
pub(super) const WIDTH: usize = 16;
pub(super) type Units = [i16; WIDTH];

/// The rows and heads of the networks for boxes, trips, attempts and cells, in the order of the file.
pub(super) const SHAPES: [(usize, usize); 4] = [
    (BOX_ROWS, SEARCH_KINDS),
    (TRIP_ROWS, SEARCH_KINDS),
    (ATTEMPT_ROWS, Strategy::KINDS),
    (CELL_ROWS, SEARCH_KINDS),
];

pub(super) struct Model {
    /// What the cheapest trip of a box will cost, before any is listed.
    pub boxes: Network,
    /// What a trip costs.
    pub trips: Network,
    /// What a turn of an attempt costs.
    pub attempts: Network,
    /// What a turn of a cell costs.
    pub cells: Network,
}

impl Model {
    pub fn built_in() -> Arc<Self> {
        static MODEL: LazyLock<Arc<Model>> =
            LazyLock::new(|| Arc::new(Model::read(include_bytes!("model.bin"))));
        Arc::clone(&MODEL)
    }

    /// Each weight is a signed byte.
    pub fn read(bytes: &[u8]) -> Self {
        let rows = bytes.as_chunks::<WIDTH>().0.iter();
        let mut rows = rows.map(|row| row.map(|byte| i16::from(byte.cast_signed())));
        let [boxes, trips, attempts, cells] = SHAPES.map(|(row_count, head_count)| Network {
            rows: rows.by_ref().take(row_count).collect(),
            heads: rows.by_ref().take(head_count).collect(),
        });
        Self { boxes, trips, attempts, cells }
    }
}

/// Each value of each cue has a row. The rows are added up, so what many trips have in common is
/// added once. A head then weighs the units that are above zero.
pub(super) struct Network {
    rows: Vec<Units>,
    heads: Vec<Units>,
}

impl Network {
    pub fn sum(&self, rows: &[u16]) -> Units {
        self.add(&[0; WIDTH], rows)
    }

    // Inlined, this and `cost` are not vectorised.
    #[inline(never)]
    pub fn add(&self, sum: &Units, rows: &[u16]) -> Units {
        rows.iter().fold(*sum, |sum, &row| {
            let row = &self.rows[usize::from(row)];
            from_fn(|unit| sum[unit].wrapping_add(row[unit]))
        })
    }

    #[inline(never)]
    pub fn cost(&self, sum: &Units, head: usize) -> i32 {
        let weighed = sum.iter().zip(&self.heads[head]);
        let total: i32 = weighed.map(|(&unit, &by)| i32::from(unit.max(0)) * i32::from(by)).sum();
        EVEN_ODDS - total / HEAD_UNITS
    }
}

/// The rows of `cues`, which lie within `first..end`. A cue is a value and how many values it has;
/// larger ones count as the last.
#[inline(always)]
pub(super) fn rows<const K: usize>(
    mut first: usize,
    end: usize,
    cues: [(usize, usize); K],
) -> [u16; K] {
    let mut rows = [0; K];
    for (row, (value, values)) in rows.iter_mut().zip(cues) {
        *row = (first + value.min(values - 1)) as u16;
        first += values;
    }
    debug_assert_eq!(first, end);
    rows
}

/// 0, 1, 2, and then one more for each doubling.
#[inline(always)]
pub(super) fn scale(count: impl Into<usize>) -> usize {
    // A float's exponent is quicker to get than `ilog2`, unless the build is for new processors only.
    let odd = (4 * count.into().min(1 << 20) as i32 - 1).max(1);
    ((odd as f32).to_bits() >> 23) as usize - 127
}

/// The cost of making odds so many `times` longer.
pub(super) fn cost_of(times: u64) -> i32 {
    let halvings = times.ilog2();
    HALVING * (halvings as i32 - 1) + ((times * HALVING as u64) >> halvings) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_model_has_a_row_for_each_cue() {
        let rows: usize = SHAPES.iter().map(|(rows, heads)| rows + heads).sum();
        assert_eq!(include_bytes!("model.bin").len(), rows * WIDTH);
    }

    #[test]
    fn each_halving_of_the_odds_costs_the_same() {
        assert_eq!([1, 2, 3, 4, 1024].map(cost_of), [0, 6, 9, 12, 60]);
    }

    #[test]
    fn counts_are_scaled_by_doublings() {
        assert_eq!([0_u16, 1, 2, 3, 4, 5, 8, 9].map(scale), [0, 1, 2, 3, 3, 4, 4, 5]);
    }
}
