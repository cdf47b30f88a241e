//! Games in progress, as the TUI and line mode both play and save them.
//!
//! Only methods that take a [`Store`](crate::store::Store) touch the disk or the clock, and the
//! editor's that read its file again.

pub mod coach;
pub mod editor;
pub mod history;
pub mod round;
pub mod sokoban;
pub mod twenty48;

use std::hash::{BuildHasher, RandomState};

/// Eight random hexadecimal digits.
pub fn random_word() -> String {
    format!("{:08x}", RandomState::new().hash_one(0) as u32)
}
