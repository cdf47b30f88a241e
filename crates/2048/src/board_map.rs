//! A map whose keys are packed boards.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub(crate) type BoardMap<T> = HashMap<u64, T, BuildHasherDefault<BoardHasher>>;

/// Much faster than the standard one.
#[derive(Default)]
pub(crate) struct BoardHasher(u64);

impl Hasher for BoardHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9e37_79b9_7f4a_7c15;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
