//! How easy a level is to lose.

use std::time::Instant;

use crate::analysis::{Deadlock, DeadlockKind};
use crate::grid::{Direction, Square};
use crate::level::Level;
use crate::moves::Moves;
use crate::path::Walker;
use crate::position::Position;
use crate::solver::Limits;

/// About how many positions along the solution are looked at.
const STOPS: usize = 16;
/// The most pushes that are tried at each.
const PUSHES: usize = 16;

/// Of the pushes that can be made along `solution`, the percentage that are known to lose.
/// Pushes onto dead squares are left out, since they tempt nobody.
pub(super) fn percent(level: &Level, solution: &Moves, limits: &Limits, began: Instant) -> u32 {
    let spacing = solution.pushes().div_ceil(STOPS);
    let (mut walker, mut position) = (Walker::new(level), level.start().clone());
    let (mut pushes, mut tempting, mut fatal) = (0, 0, 0);
    for step in solution.iter() {
        if step.is_push() && pushes % spacing == 0 && !limits.is_spent(began) {
            let options =
                position.boxes().flat_map(|square| Direction::ALL.map(|way| (square, way)));
            let results = options.filter_map(|push| after(level, &position, push, &mut walker));
            for next in results.take(PUSHES) {
                let kind = Deadlock::find(level, &next).map(|deadlock| deadlock.kind());
                tempting += u32::from(kind != Some(DeadlockKind::DeadSquare));
                fatal += u32::from(kind.is_some_and(|kind| kind != DeadlockKind::DeadSquare));
            }
        }
        pushes += usize::from(step.is_push());
        position.step(level, step.direction());
    }
    100 * fatal / tempting.max(1)
}

/// The position after a push, if the player can make it.
fn after(
    level: &Level,
    position: &Position,
    (square, direction): (Square, Direction),
    walker: &mut Walker,
) -> Option<Position> {
    level.neighbour(square, direction).filter(|&beyond| !position.has_box(beyond))?;
    let mut next = position.clone();
    walker.push(&mut next, square, direction).map(|_| next)
}
