//! One mark for a whole game.

use crate::rules::Direction;

/// From 0 to 100. Each item is a move played, and the share of the best value that each legal move
/// would have given up.
pub(crate) fn accuracy(moves: impl Iterator<Item = (Direction, [Option<f64>; 4])>) -> f64 {
    let (mut lost, mut at_random) = (0.0, 0.0);
    for (played, losses) in moves {
        let legal = losses.iter().flatten();
        at_random += legal.clone().sum::<f64>() / legal.count() as f64;
        lost += losses[played as usize].unwrap_or(0.0);
    }
    if lost == 0.0 { 100.0 } else { 100.0 * (1.0 - (lost / at_random).sqrt()).max(0.0) }
}
