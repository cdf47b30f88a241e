//! Fits a network to examples, by gradient descent on the logistic loss.

use std::array::from_fn;
use std::f32::consts::LN_2;

use crate::analysis::mix;
use crate::dice::Dice;
use crate::solver::model::{HALVING, HEAD_UNITS, WIDTH};

const MOST_CUES: usize = 41;
/// A weight of 1 in a row is stored as this.
const ROW_UNITS: f32 = 32.0;

type Units = [f32; WIDTH];

/// The rows of all the cues of something, and the head that weighs them.
#[derive(Clone, Copy)]
pub(super) struct Cues {
    head: u8,
    count: u8,
    rows: [u16; MOST_CUES],
}

impl Cues {
    pub fn new(head: usize, groups: &[&[u16]]) -> Self {
        let (mut rows, mut count) = ([0; MOST_CUES], 0);
        for group in groups {
            rows[count..][..group.len()].copy_from_slice(group);
            count += group.len();
        }
        Self { head: head as u8, count: count as u8, rows }
    }

    fn rows(&self) -> impl Iterator<Item = usize> {
        self.rows[..self.count.into()].iter().map(|&row| row.into())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Example {
    pub cues: Cues,
    /// The chance to be predicted.
    pub label: f32,
    pub weight: f32,
    /// What leaving out some examples has added to the log of the odds.
    pub offset: f32,
    /// How long its cell had been searched. The odds fall with that for all of a cell's moves alike,
    /// so that part is fitted apart, and then dropped.
    pub age: u8,
}

impl Example {
    pub fn new(cues: Cues, label: f32) -> Self {
        Self { cues, label, weight: 1.0, offset: 0.0, age: 0 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Schedule {
    pub passes: usize,
    pub rate: f32,
    /// How hard each row is pulled towards zero when it is used.
    pub decay: f32,
}

struct Network {
    rows: Vec<Units>,
    /// The squared errors that each row has met. The more it has, the smaller its steps.
    errors: Vec<f32>,
    /// What all heads have in common, and what each adds to that.
    shared: Units,
    heads: Vec<Units>,
    ages: [f32; 64],
}

/// The bytes of a network with so many rows and heads.
pub(super) fn weights(
    mut examples: Vec<Example>,
    (rows, heads): (usize, usize),
    schedule: Schedule,
) -> Vec<u8> {
    Dice::default().shuffle(&mut examples);
    let mut network = Network::new(rows, heads, &examples);
    let steps = schedule.passes * examples.len();
    for (step, example) in examples.iter().cycle().take(steps).enumerate() {
        let left = 1.0 - step as f32 / steps as f32;
        network.learn(example, schedule.rate * left.max(0.02), schedule.decay);
    }
    network.bytes()
}

impl Network {
    fn new(rows: usize, heads: usize, examples: &[Example]) -> Self {
        let random = |index: usize| (mix(11, (index as u64) << 8) % 2001) as f32 / 1000.0 - 1.0;
        let mut rows: Vec<Units> =
            (0..rows).map(|row| from_fn(|unit| 0.01 * random(row * WIDTH + unit))).collect();
        // The first cue starts every unit above zero, where it can learn.
        for first in examples.iter().filter_map(|example| example.cues.rows().next()) {
            rows[first] = [0.3; WIDTH];
        }
        let sign = |unit: usize| if unit.is_multiple_of(2) { 1.0 } else { -1.0 };
        Self {
            errors: vec![10.0; rows.len()],
            rows,
            shared: from_fn(|unit| sign(unit) * (0.4 + 0.2 * random(unit))),
            heads: vec![[0.0; WIDTH]; heads],
            ages: from_fn(|age| -0.15 * age as f32),
        }
    }

    fn learn(&mut self, example: &Example, rate: f32, decay: f32) {
        let (cues, age) = (&example.cues, usize::from(example.age));
        let sum = cues.rows().fold([0.0; WIDTH], |sum, row| plus(&sum, 1.0, &self.rows[row]));
        let units = sum.map(|unit| unit.max(0.0));
        let own = &mut self.heads[usize::from(cues.head)];
        let head = plus(&self.shared, 1.0, own);
        let weighed: f32 = units.iter().zip(head).map(|(unit, by)| unit * by).sum();
        let chance = 1.0 / (1.0 + (-weighed - self.ages[age] - example.offset).exp());
        let error = example.weight * (example.label - chance);

        if age > 0 {
            self.ages[age] += 0.1 * rate * error;
        }
        self.shared = plus(&self.shared, 0.02 * rate * error, &units);
        *own = plus(own, 0.05 * rate * error, &units);
        let slope: Units = from_fn(|unit| if units[unit] > 0.0 { error * head[unit] } else { 0.0 });
        for row in cues.rows() {
            self.errors[row] += error * error;
            let step = rate / self.errors[row].sqrt().sqrt();
            self.rows[row] = plus(&self.rows[row], step, &plus(&slope, -decay, &self.rows[row]));
        }
    }

    fn bytes(&self) -> Vec<u8> {
        let head_units = (HALVING * HEAD_UNITS) as f32 / LN_2 / ROW_UNITS;
        let rows = self.rows.iter().flatten().map(|weight| weight * ROW_UNITS);
        let heads = self.heads.iter().flat_map(|own| plus(&self.shared, 1.0, own));
        let weights = rows.chain(heads.map(|weight| weight * head_units));
        weights.map(|weight| (weight.round() as i8).cast_unsigned()).collect()
    }
}

#[inline(always)]
fn plus(units: &Units, times: f32, others: &Units) -> Units {
    from_fn(|unit| units[unit] + times * others[unit])
}
