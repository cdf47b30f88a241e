//! Fits trained weights into a file of a given size.

use std::sync::atomic::Ordering::Relaxed;

use super::file::{Encoder, PAGE};
use super::learner::{Learner, error_sizes, points};
use super::table::{MAX_WEIGHT, POINTS_PER_UNIT};

/// The usage of a weight whose few errors all missed the sample.
const UNSAMPLED: f32 = 500.0;

/// A weight that training has touched.
struct Candidate {
    place: u16,
    value: i16,
    /// How much an error in this weight matters.
    usage: f32,
}

/// The file with the least error that has at most `max_bytes`, or the smallest there is.
pub(super) fn pack(learner: &Learner, max_bytes: usize) -> Vec<u8> {
    let pages = candidates(learner);
    let mut best = encode(&pages, 0.0);
    if best.len() <= max_bytes {
        return best;
    }
    // Bisect on the logarithm of the error that one weight may cause.
    let (mut too_large, mut fits) = (0.0_f32, 64.0);
    best = encode(&pages, f32::INFINITY);
    for _ in 0..12 {
        let middle = (too_large + fits) / 2.0;
        let file = encode(&pages, middle.exp2());
        if file.len() <= max_bytes {
            (best, fits) = (file, middle);
        } else {
            too_large = middle;
        }
    }
    best
}

fn candidates(learner: &Learner) -> Vec<Vec<Candidate>> {
    let pages = learner.weights.chunks(PAGE).zip(learner.records.chunks(PAGE));
    pages
        .map(|(weights, records)| {
            let candidate = |place: usize| {
                let value = (points(weights[place].load(Relaxed)) / POINTS_PER_UNIT).round() as i16;
                (value != 0).then(|| {
                    let usage = error_sizes(records[place].load(Relaxed)) + UNSAMPLED;
                    Candidate { place: place as u16, value, usage }
                })
            };
            (0..PAGE).filter_map(candidate).collect()
        })
        .collect()
}

/// Drops each weight whose absence causes less squared error than `tolerance`, and rounds each
/// page as coarsely as its usage allows.
fn encode(pages: &[Vec<Candidate>], tolerance: f32) -> Vec<u8> {
    let mut encoder = Encoder::default();
    for page in pages {
        let kept = || page.iter().filter(|c| f32::from(c.value).powi(2) * c.usage > tolerance);
        let usage = kept().map(|c| c.usage).sum::<f32>() / kept().count().max(1) as f32;
        // Rounding a typical weight by a whole step would do as much harm as dropping one may.
        let step = (tolerance / usage).sqrt();
        let shift = (step as u32).clamp(1, 1 << 8).ilog2();
        let largest = MAX_WEIGHT >> shift;
        let rounded = |c: &Candidate| {
            let value = (f32::from(c.value) / (1 << shift) as f32).round() as i32;
            (value != 0).then_some((c.place, value.clamp(-largest, largest) as i16))
        };
        encoder.page(&kept().filter_map(rounded).collect::<Vec<_>>(), shift);
    }
    encoder.finish()
}
