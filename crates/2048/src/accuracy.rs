//! One mark for a whole game.
//!
//! A mean of marks for single moves does not rank players, since good ones last into positions
//! where every slip costs more. So a game's slips are measured against those that random keys
//! would have made in the same positions.

use crate::rules::Direction;

/// From 0 to 100. Each item is a move played, and the share of the best value that each legal move
/// gives up. Slips that come to `halving` of those of random keys get 50.
pub(crate) fn accuracy(
    moves: impl Iterator<Item = (Direction, [Option<f64>; 4])>,
    halving: f64,
) -> f64 {
    let (mut played, mut at_random) = (0.0, 0.0);
    for (direction, losses) in moves {
        // Square roots, so that the one move that ends a game does not outweigh all the rest.
        let slips = losses.map(|loss| loss.map(f64::sqrt));
        let legal = slips.iter().flatten();
        at_random += legal.clone().sum::<f64>() / legal.count() as f64;
        played += slips[direction as usize].unwrap_or(0.0);
    }
    if played == 0.0 { 100.0 } else { 100.0 * (-(played / at_random / halving).powi(2)).exp2() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mark_follows_the_share_of_random_slips_whatever_the_stakes() {
        for stake in [0.001, 0.5] {
            let losses = [Some(0.0), Some(stake), None, None];
            let mark = |slips: usize| {
                let played = |turn| if turn < slips { Direction::Down } else { Direction::Up };
                accuracy((0..8).map(|turn| (played(turn), losses)), 0.5).round()
            };
            assert_eq!([0, 1, 2, 4].map(mark), [100.0, 84.0, 50.0, 6.0]);
        }
    }
}
