//! The ways to the screens of 2048.

use std::path::PathBuf;

use crate::play::twenty48::Start;
use crate::play::twenty48::history::PastGame;
use crate::tui::screen::Route;

pub enum Twenty48Route {
    Play(Start),
    Games,
    History,
    Review(Subject),
    /// Writes the game to a file, and says where.
    Export(Subject),
}

/// A game of 2048 to review or export.
pub enum Subject {
    /// The game with this id.
    Stored(String),
    File(PathBuf),
    Given(Box<PastGame>),
}

impl From<Twenty48Route> for Route {
    fn from(route: Twenty48Route) -> Self {
        Self::Twenty48(route)
    }
}
