//! The network that plays from 8192 on. It gives a board's *risk*: the chance of losing from there,
//! with a loss counting for half when it is 230 moves away.
//!
//! Each row, column and square of four cells selects a vector. Their sum goes through two small
//! layers, so the network can tell when several faults together are fatal, which a plain sum of
//! weights cannot.

mod file;
mod head;
mod inputs;
#[cfg(feature = "train")]
mod learner;
#[cfg(feature = "train")]
mod starts;
#[cfg(feature = "train")]
mod train;

use std::io::Read;

use file::{Contents, SIGNATURE, UNIT};
use head::WIDTH;
pub(crate) use inputs::{LARGE, Layouts};
#[cfg(feature = "train")]
pub(super) use starts::{BLOCK, laid_out};
#[cfg(feature = "train")]
pub(super) use train::DISCOUNT;
#[cfg(feature = "train")]
pub use train::LateTrainer;

use super::NetworkError;
use super::file::{read_body, trusted_body};
use crate::bitboard::Bitboard;

pub(crate) struct Late(Contents);

impl Late {
    pub(super) fn read(input: impl Read) -> Result<Self, NetworkError> {
        Contents::of(read_body(input, SIGNATURE)?.into()).map(Self)
    }

    pub(super) fn trusted(file: &'static [u8]) -> Result<Self, NetworkError> {
        Contents::of(trusted_body(file, SIGNATURE)?.into()).map(Self)
    }

    /// Of a board that awaits its new tile, between 0 and 1.
    #[inline(always)]
    pub fn risk(&self, board: Bitboard, layouts: &mut Layouts) -> f32 {
        let (inputs, vectors) = (layouts.inputs(board), self.0.vectors());
        let mut sum = [0_i16; WIDTH];
        // Without `black_box` the compiler unpicks the vectors lane by lane, which is slower.
        for &slot in std::hint::black_box(&inputs.slots[..]) {
            let entry = self.0.index[slot as usize];
            let (vector, step) = (&vectors[entry as usize >> 8], i16::from(entry as u8));
            for (sum, &weight) in sum.iter_mut().zip(vector) {
                *sum = sum.saturating_add(i16::from(weight as i8) * step);
            }
        }
        let mut units = [0.0; WIDTH];
        for (unit, &sum) in units.iter_mut().zip(&std::hint::black_box(sum)) {
            *unit = f32::from(sum.max(0)) * UNIT;
        }
        self.0.heads[usize::from(inputs.head)].forward(std::hint::black_box(&units)).1
    }
}
