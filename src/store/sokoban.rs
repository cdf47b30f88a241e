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

/// The limits of a search in play: 1 GiB, or as much as the process may have.
pub fn search_limits() -> tuibox_sokoban::Limits {
    tuibox_sokoban::Limits::new().memory(super::memory::for_search(1 << 30))
}
