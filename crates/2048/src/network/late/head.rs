//! The small dense layers that turn the sum of a board's vectors into its risk.

use bytemuck::{Pod, Zeroable};

/// The length of an input's vector.
pub(super) const WIDTH: usize = 64;
pub(super) const HIDDEN: usize = 16;

pub(super) type Vector = [f32; WIDTH];
pub(super) type Hidden = [f32; HIDDEN];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Head {
    pub to_hidden: [Hidden; WIDTH],
    pub hidden_bias: Hidden,
    pub from_hidden: Hidden,
    /// Past the hidden layer, straight to the output.
    pub direct: Vector,
    /// Only their sum counts. As a vector, they keep a head a whole number of cache lines.
    pub bias: Hidden,
}

impl Head {
    /// The hidden layer and the risk, from `units` that are none of them negative. The order of the
    /// sums is fixed, so every processor gets the same bits.
    #[inline(always)]
    pub fn forward(&self, units: &Vector) -> (Hidden, f32) {
        let mut sums = [self.hidden_bias, [0.0; HIDDEN], [0.0; HIDDEN], [0.0; HIDDEN]];
        for (units, weights) in
            units.as_chunks::<4>().0.iter().zip(self.to_hidden.as_chunks::<4>().0)
        {
            for part in 0..4 {
                add_scaled(&mut sums[part], units[part], &weights[part]);
            }
        }
        let (mut hidden, mut output) = ([0.0; HIDDEN], self.bias);
        for lane in 0..HIDDEN {
            hidden[lane] =
                rectified((sums[0][lane] + sums[1][lane]) + (sums[2][lane] + sums[3][lane]));
            output[lane] += hidden[lane] * self.from_hidden[lane];
        }
        add_products(&mut output, units, &self.direct);
        (hidden, logistic(total(output)))
    }
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sum: &mut [f32; N], scale: f32, values: &[f32; N]) {
    for lane in 0..N {
        sum[lane] += scale * values[lane];
    }
}

/// Adds the products of two vectors, folded to the length of `sum`.
#[inline(always)]
pub(super) fn add_products(sum: &mut Hidden, one: &Vector, other: &Vector) {
    for part in 0..WIDTH / HIDDEN {
        for lane in 0..HIDDEN {
            sum[lane] += one[part * HIDDEN + lane] * other[part * HIDDEN + lane];
        }
    }
}

#[inline(always)]
pub(super) fn total(values: Hidden) -> f32 {
    // Without this the compiler unpicks the vectors that lead here lane by lane, which is slower.
    let values = std::hint::black_box(&values);
    let quarter =
        |lane: usize| (values[lane] + values[lane + 8]) + (values[lane + 4] + values[lane + 12]);
    (quarter(0) + quarter(2)) + (quarter(1) + quarter(3))
}

/// One instruction, where `f32::max` takes several to handle NaN.
#[inline(always)]
pub(super) fn rectified(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

/// Within 0.01%. `f32::exp` is slower, and its last bit differs between systems.
#[inline(always)]
fn logistic(logit: f32) -> f32 {
    let power = 127.0 - logit.clamp(-20.0, 20.0) * std::f32::consts::LOG2_E;
    let whole = power as i32;
    let rest = power - whole as f32;
    let of_rest = 1.0 + rest * (0.693_04 + rest * (0.241_43 + rest * (0.052_03 + rest * 0.0135)));
    1.0 / (1.0 + of_rest * f32::from_bits((whole as u32) << 23))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_logistic_is_the_real_one() {
        for logit in (-190..=190).map(|tenths| tenths as f32 / 10.0) {
            let exact = 1.0 / (1.0 + (-logit).exp());
            assert!((logistic(logit) / exact - 1.0).abs() < 1e-4, "{logit}");
        }
    }
}
