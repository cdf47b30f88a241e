//! What Sokoban keeps: packs, solutions, and where the player left off.

pub mod packs;
mod place;
mod plans;
mod progress;
mod series;

pub use self::place::Place;
pub use self::plans::Plans;
pub use self::progress::{Best, Progress, Verdict};
pub use self::series::{MadeLevel, MadeLevels, Series};
