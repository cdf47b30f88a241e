//! The late network in training, and how one error changes it.

use bytemuck::Zeroable;

use super::head::{
    HIDDEN, Head, Hidden, Vector, WIDTH, add_products, add_scaled, rectified, total,
};
use super::inputs::{HEADS, Inputs, PROGRESS_SLOTS, SLOTS};
use crate::machine::{LargeArray, prefetch};
use crate::network::random::Random;

/// The first steps of an input's vector and of a head. A vector's steps shrink with the fourth root
/// of its uses, from `FIRST_USES` to `MOST_USES`.
const VECTOR_RATE: f32 = 0.8;
const HEAD_RATE: f32 = 0.003;
const FIRST_USES: f32 = 100.0;
const MOST_USES: f32 = 1e7;
/// A head is changed by one error in this many, as that is the slow part.
const HEAD_EVERY: u32 = 4;
/// A head's copy is brought up to date after this many errors.
const COPY_EVERY: u32 = 256;
/// An error counts for more where little is in doubt, but as if there were at least this much.
const LEAST_VARIANCE: f32 = 0.02;

/// A board as the network saw it.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Sight {
    units: Vector,
    hidden: Hidden,
    pub inputs: Inputs,
    pub risk: f32,
}

impl Default for Sight {
    fn default() -> Self {
        Self { units: [0.0; WIDTH], hidden: [0.0; HIDDEN], inputs: Inputs::default(), risk: 0.0 }
    }
}

/// Each head's `to_hidden`, transposed for the way back.
#[repr(align(64))]
struct Copies([[Vector; HIDDEN]; HEADS]);

pub(super) struct Learner {
    weights: LargeArray<f32, { SLOTS * WIDTH }>,
    pub uses: LargeArray<f32, SLOTS>,
    pub heads: [Head; HEADS],
    copies: Copies,
    errors: u32,
}

impl Learner {
    pub fn new(random: &mut Random) -> Option<Self> {
        let mut learner = Self {
            weights: LargeArray::on_huge_pages()?,
            uses: LargeArray::on_huge_pages()?,
            heads: Zeroable::zeroed(),
            copies: Copies(Zeroable::zeroed()),
            errors: 0,
        };
        let scale = (WIDTH as f32).sqrt().recip();
        let alternating =
            |size: f32, lane: usize| if lane.is_multiple_of(2) { size } else { -size };
        let mut head = Head::zeroed();
        head.to_hidden.as_flattened_mut().fill_with(|| 3.0 * scale * (random.share() - 0.5));
        head.from_hidden = std::array::from_fn(|lane| alternating(0.25, lane));
        head.direct = std::array::from_fn(|lane| alternating(scale, lane));
        head.bias[0] = -1.0;
        learner.heads.fill(head);
        // Every board has these inputs, so most units begin alive.
        let progress = &mut learner.weights[PROGRESS_SLOTS * WIDTH..];
        progress.fill_with(|| 0.2 * random.share() - 0.05);
        Some(learner)
    }

    /// By their slots.
    #[inline(always)]
    pub fn vectors(&self) -> &[Vector] {
        self.weights.as_chunks().0
    }

    /// Readies [`look`](Self::look).
    #[inline(always)]
    pub fn prefetch(&self, inputs: &Inputs) {
        let vectors = self.vectors();
        for &slot in &inputs.slots {
            for line in vectors[slot as usize].as_chunks::<16>().0 {
                prefetch(line);
            }
        }
    }

    /// Readies [`teach`](Self::teach).
    #[inline(always)]
    pub fn prefetch_uses(&self, inputs: &Inputs) {
        let uses = &*self.uses;
        for &slot in &inputs.slots {
            prefetch(&uses[slot as usize]);
        }
    }

    /// Fills in the rest of `sight` from its inputs.
    #[inline(always)]
    pub fn look(&self, sight: &mut Sight) {
        let (vectors, mut sum) = (self.vectors(), [0.0; WIDTH]);
        // Unrolled, as it would be if its length were known, this loop is not vectorised well.
        for &slot in std::hint::black_box(&sight.inputs.slots[..]) {
            add_scaled(&mut sum, 1.0, &vectors[slot as usize]);
        }
        for (unit, sum) in sight.units.iter_mut().zip(sum) {
            *unit = rectified(sum);
        }
        let head = &self.heads[usize::from(sight.inputs.head)];
        (sight.hidden, sight.risk) = head.forward(std::hint::black_box(&sight.units));
    }

    /// Moves the risk of a recent `sight` towards `target`, at this share of the full `rate`.
    #[inline(always)]
    pub fn teach(&mut self, sight: &Sight, target: f32, rate: f32) {
        if self.errors.is_multiple_of(COPY_EVERY) {
            self.copy_heads();
        }
        self.errors = self.errors.wrapping_add(1);
        let Sight { units, hidden, inputs, risk } = sight;
        let doubt = (risk * (1.0 - risk) + LEAST_VARIANCE) / (0.25 + LEAST_VARIANCE);
        let error = ((target - risk) / doubt.sqrt()).clamp(-1.0, 1.0) * rate;

        let head = &mut self.heads[usize::from(inputs.head)];
        let (mut at_hidden, mut at_units) = (head.from_hidden, head.direct);
        mask(&mut at_hidden, hidden);
        let at_hidden = std::hint::black_box(&at_hidden);
        for (&slope, weights) in at_hidden.iter().zip(&self.copies.0[usize::from(inputs.head)]) {
            add_scaled(&mut at_units, slope, weights);
        }
        mask(&mut at_units, units);

        if self.errors.is_multiple_of(HEAD_EVERY) {
            let step = error * HEAD_RATE;
            head.bias[0] += step;
            add_scaled(&mut head.direct, step, units);
            add_scaled(&mut head.from_hidden, step, hidden);
            add_scaled(&mut head.hidden_bias, step, at_hidden);
            for (weights, unit) in head.to_hidden.iter_mut().zip(units) {
                add_scaled(std::hint::black_box(weights), step * unit, at_hidden);
            }
        }

        let mut squares = [0.0; HIDDEN];
        add_products(&mut squares, &at_units, &at_units);
        let step = error * VECTOR_RATE / (total(squares) + 0.5);
        let (vectors, uses) = (self.weights.as_chunks_mut::<WIDTH>().0, &mut *self.uses);
        for &slot in &inputs.slots {
            let uses = &mut uses[slot as usize];
            *uses += f32::from(*uses < MOST_USES);
            add_scaled(&mut vectors[slot as usize], step * slowing(*uses + FIRST_USES), &at_units);
        }
    }

    #[cold]
    fn copy_heads(&mut self) {
        for (copy, head) in self.copies.0.iter_mut().zip(self.heads.iter()) {
            *copy = std::array::from_fn(|hidden| head.to_hidden.map(|weights| weights[hidden]));
        }
    }
}

/// No error passes back through a unit that was off.
#[inline(always)]
fn mask<const N: usize>(slopes: &mut [f32; N], units: &[f32; N]) {
    for lane in 0..N {
        slopes[lane] = if units[lane] > 0.0 { slopes[lane] } else { 0.0 };
    }
}

/// Roughly one over the fourth root, read from the float's exponent.
#[inline(always)]
fn slowing(uses: f32) -> f32 {
    f32::from_bits(0x4f50_0000 - (uses.to_bits() >> 2))
}
