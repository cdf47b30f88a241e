//! The late network's file, which is used where it lies.
//!
//! After the header that every network has come the heads, as little-endian floats. Then each vector
//! has a byte for each weight. Last, each has four bytes: its slot, and above that the step by
//! which its weights go.

use std::borrow::Cow;

use bytemuck::Zeroable;

use super::head::{Head, WIDTH};
use super::inputs::{HEADS, SLOTS};
#[cfg(feature = "train")]
use super::learner::Learner;
use crate::network::NetworkError;

pub(super) const SIGNATURE: &[u8; 16] = b"tuibox 2048 late";

/// What a step of 1 is worth.
pub(super) const UNIT: f32 = 1.0 / 1024.0;
const HEAD_BYTES: usize = HEADS * size_of::<Head>();
const KEY_BYTES: usize = 4;

pub(super) struct Contents {
    pub heads: Box<[Head; HEADS]>,
    /// For each slot, the number of its vector above the step, which is 0 if it has none.
    pub index: Box<[u32; SLOTS]>,
    body: Cow<'static, [u8]>,
}

impl Contents {
    pub fn of(body: Cow<'static, [u8]>) -> Result<Self, NetworkError> {
        let (floats, rest) = body.split_at_checked(HEAD_BYTES).ok_or(NetworkError::Damaged)?;
        let mut heads = Box::new([Head::zeroed(); HEADS]);
        let weights: &mut [f32] = bytemuck::cast_slice_mut(&mut heads[..]);
        for (weight, &bytes) in weights.iter_mut().zip(floats.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        let count = rest.len() / (WIDTH + KEY_BYTES);
        let is_sound = (1..=SLOTS).contains(&count)
            && rest.len() == count * (WIDTH + KEY_BYTES)
            && weights.iter().all(|weight| weight.abs() < 1e6);
        is_sound.then_some(()).ok_or(NetworkError::Damaged)?;

        let mut index: Box<[u32; SLOTS]> =
            bytemuck::try_zeroed_box().map_err(|()| NetworkError::Memory)?;
        for (number, &[low, middle, high, step]) in (0..).zip(rest[count * WIDTH..].as_chunks().0) {
            let slot = u32::from_le_bytes([low, middle, high, 0]) as usize;
            *index.get_mut(slot).ok_or(NetworkError::Damaged)? = number << 8 | u32::from(step);
        }
        Ok(Self { heads, index, body })
    }

    /// By their numbers. The keys that follow are never taken for one.
    #[inline(always)]
    pub fn vectors(&self) -> &[[u8; WIDTH]] {
        self.body[HEAD_BYTES..].as_chunks().0
    }
}

/// The most used vectors come first, so a search touches few pages.
#[cfg(feature = "train")]
pub(super) fn write(learner: &Learner, max_bytes: usize) -> Vec<u8> {
    use crate::network::file::{HEADER, seal};

    let mut slots: Vec<usize> = (0..SLOTS).filter(|&slot| learner.uses[slot] > 0.0).collect();
    slots.sort_by(|&a, &b| learner.uses[b].total_cmp(&learner.uses[a]));
    slots.truncate(max_bytes.saturating_sub(HEADER + HEAD_BYTES) / (WIDTH + KEY_BYTES));
    let weights: &[f32] = bytemuck::cast_slice(&learner.heads[..]);
    let mut body: Vec<u8> = weights.iter().flat_map(|weight| weight.to_le_bytes()).collect();
    let mut keys = Vec::new();
    for slot in slots {
        let vector = learner.vectors()[slot].map(|weight| weight / UNIT);
        let largest = vector.iter().fold(1.0_f32, |largest, weight| largest.max(weight.abs()));
        let step = (largest / f32::from(i8::MAX)).ceil() as u8;
        body.extend(vector.map(|weight| (weight / f32::from(step)).round() as i8 as u8));
        keys.extend((slot as u32 | u32::from(step) << 24).to_le_bytes());
    }
    seal(SIGNATURE, &[body, keys].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_that_makes_no_sense_is_damaged() {
        let body = |key: [u8; 4]| [&[0; HEAD_BYTES + WIDTH][..], &key].concat();
        let is_damaged =
            |body: Vec<u8>| matches!(Contents::of(body.into()), Err(NetworkError::Damaged));
        assert!(!is_damaged(body([1, 0, 0, 1])));
        assert!(is_damaged(body([0, 0, 0xff, 1])));
        assert!(is_damaged([&f32::NAN.to_le_bytes(), &body([0; 4])[4..]].concat()));
        for length in [0, HEAD_BYTES, HEAD_BYTES + WIDTH] {
            assert!(is_damaged(vec![0; length]));
        }
    }
}
