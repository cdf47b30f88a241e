//! What 2048 keeps beside the journals of its games.

mod endgames;
mod exports;
mod scores;

pub use self::endgames::EndgameCache;
pub use self::scores::{Bests, GameResult, Scores};
