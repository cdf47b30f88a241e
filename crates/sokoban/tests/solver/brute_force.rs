//! The shortest solutions, by trying every move and pruning nothing.

use std::collections::{HashSet, VecDeque};

use tuibox_sokoban::{Direction, Level, Metric, Oddity, Position, Square};

/// The length of a shortest solution from `start`, on a board of at most 8 by 8.
pub fn shortest(level: &Level, start: &Position, metric: Metric) -> Option<usize> {
    let bit = |square: Square| 1_u64 << (8 * square.row + square.column);
    let squares = (0..64).map(|index| Square::new(index / 8, index % 8));
    let goals: u64 = squares.filter(|&square| level.is_goal(square)).map(bit).sum();
    let floor = |square: Square, way| square.step(way).filter(|&next| level.is_inside(next));

    let may_finish = !level.oddities().contains(&Oddity::StartsSolved);
    let boxes: u64 = start.boxes().map(bit).sum();
    let mut queue = VecDeque::from([(0, start.player(), boxes, may_finish)]);
    let mut seen = HashSet::new();
    while let Some((length, player, boxes, may_finish)) = queue.pop_front() {
        if boxes == goals && may_finish {
            return Some(length);
        }
        if !seen.insert((bit(player), boxes, may_finish)) {
            continue;
        }
        for way in Direction::ALL {
            let Some(next) = floor(player, way) else { continue };
            if boxes & bit(next) == 0 {
                match metric {
                    Metric::Pushes => queue.push_front((length, next, boxes, may_finish)),
                    _ => queue.push_back((length + 1, next, boxes, may_finish)),
                }
            } else if let Some(to) = floor(next, way).filter(|&to| boxes & bit(to) == 0) {
                queue.push_back((length + 1, next, boxes ^ bit(next) ^ bit(to), true));
            }
        }
    }
    None
}
