//! What the TUI, line mode and the commands share about the engine's advice.

use tuibox_2048::{Analysis, Direction, Effort};

/// Too quick to wait for, and counted in positions so that a hint is the same everywhere.
pub const HINT_EFFORT: Effort = Effort::Positions(50_000);

/// All four moves: the legal ones from best to worst, then the rest.
pub fn ranked(analysis: &Analysis) -> impl Iterator<Item = Direction> {
    let legal = analysis.options().into_iter().map(|(direction, _)| direction);
    legal.chain(Direction::ALL.into_iter().filter(|&direction| analysis.value(direction).is_none()))
}
