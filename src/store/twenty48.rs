//! What 2048 keeps beside the journals of its games.

mod exports;
mod scores;

pub use self::scores::{Bests, GameResult, Scores};
