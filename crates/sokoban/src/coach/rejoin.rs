//! The way from a position onto a solution that is already known.

use std::collections::HashSet;

use super::Plan;
use crate::grid::{Direction, Square};
use crate::level::Level;
use crate::moves::Move;
use crate::path::{Trips, Walker};
use crate::position::Position;

/// Only the known positions that differ in this many boxes or fewer are aimed for.
const MOST_STRAYS: usize = 4;
/// How many of those are tried, the nearest first.
const MOST_TARGETS: usize = 48;

/// The position of a known solution just before one of its pushes.
struct Target<'a> {
    solution: &'a [Move],
    played: usize,
    /// The boxes that are elsewhere now.
    strays: usize,
}

/// Moves that solve the level from `position`: a trip for each box that has strayed from one of the
/// `known` solutions, and then the rest of that. It gives up once `is_spent`.
pub(super) fn rejoin(
    level: &Level,
    position: &Position,
    known: &[Plan],
    is_spent: impl Fn() -> bool,
) -> Option<Vec<Direction>> {
    let solutions: Vec<Vec<Move>> = known.iter().map(|it| it.solution.iter().collect()).collect();
    let mut targets: Vec<_> =
        solutions.iter().flat_map(|solution| targets(level, position, solution)).collect();
    targets.sort_by_key(|target| (target.strays, target.solution.len() - target.played));
    let mut targets = targets.into_iter().take(MOST_TARGETS).take_while(|_| !is_spent());
    targets.find_map(|Target { solution, played, .. }| {
        let (before, rest) = solution.split_at(played);
        let there = level.replay(before.iter().map(|step| step.direction())).ok()?;
        let mut way = way_to(level, position, there.position(), &mut HashSet::new())?;
        way.extend(rest.iter().map(|step| step.direction()));
        Some(way)
    })
}

fn targets<'a>(level: &Level, position: &Position, solution: &'a [Move]) -> Vec<Target<'a>> {
    let (mut now, mut found) = (level.start().clone(), Vec::new());
    let mut strays = now.boxes().filter(|&square| !position.has_box(square)).count();
    let is_stray =
        |square: Option<Square>| usize::from(square.is_some_and(|it| !position.has_box(it)));
    for (played, step) in solution.iter().enumerate() {
        if step.is_push() {
            found.extend((strays <= MOST_STRAYS).then_some(Target { solution, played, strays }));
            let from = now.player().step(step.direction());
            let to = from.and_then(|from| from.step(step.direction()));
            strays = (strays + is_stray(to)).saturating_sub(is_stray(from));
        }
        if now.step(level, step.direction()).is_none() {
            // It is a plan for another level.
            return Vec::new();
        }
    }
    found
}

/// Takes the stray boxes to their places in `there`, in any order that works, and walks on.
fn way_to(
    level: &Level,
    here: &Position,
    there: &Position,
    seen: &mut HashSet<(Vec<Square>, Square)>,
) -> Option<Vec<Direction>> {
    let strays: Vec<Square> = here.boxes().filter(|&square| !there.has_box(square)).collect();
    let places: Vec<Square> = there.boxes().filter(|&square| !here.has_box(square)).collect();
    if strays.is_empty() {
        return Walker::new(level).walk(here.player(), there.player(), |it| here.has_box(it));
    }
    if !seen.insert(([&strays[..], &places[..]].concat(), here.player())) {
        return None;
    }
    strays.into_iter().find_map(|stray| {
        let trips = Trips::new(level, here, stray, false, false);
        places.iter().find_map(|&place| {
            let mut way: Vec<Direction> = trips.moves_to(place)?.directions().collect();
            let mut next = here.clone();
            way.iter().try_for_each(|&direction| next.step(level, direction).map(drop))?;
            way.extend(way_to(level, &next, there, seen)?);
            Some(way)
        })
    })
}
