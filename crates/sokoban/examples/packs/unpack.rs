//! From a solved warehouse to its start, by playing in reverse.

use std::collections::HashMap;

use fastrand::Rng;
use tuibox_sokoban::{Direction, Game, Level, Square};

/// How many trips are compared for each that is made.
const TRIES: usize = 8;

/// Pulls every box off the goals, and then into the way of the others.
pub fn start(solved: Level, dice: &mut Rng) -> Option<Level> {
    let goals = solved.start().boxes().collect();
    let distances = steps_from(goals, |square| solved.is_inside(square));
    let mut game = Game::reversed(solved);
    while let stored @ [_, ..] = &stored(&game)[..] {
        let trips = stored
            .iter()
            .flat_map(|&from| exits(&game, from).into_iter().map(move |to| (from, to)));
        let trips: Vec<_> = trips.collect();
        // The first boxes go farthest, so that they leave the others a way out.
        let mut tried: Vec<_> = (0..TRIES).filter_map(|_| dice.choice(&trips)).collect();
        tried.sort_by_key(|(_, to)| std::cmp::Reverse(distances.get(to)));
        game = tried.into_iter().filter_map(|&trip| after(&game, trip)).find(can_go_on)?;
    }
    for _ in 0..game.position().boxes().count() {
        let boxes: Vec<Square> = game.position().boxes().collect();
        let trips = boxes.iter().flat_map(|&from| {
            let is_near =
                move |to: &Square| from.row.abs_diff(to.row) + from.column.abs_diff(to.column) <= 3;
            exits(&game, from).into_iter().filter(is_near).map(move |to| (from, to))
        });
        let trips: Vec<_> = trips.collect();
        let tried = (0..TRIES).filter_map(|_| after(&game, *dice.choice(&trips)?));
        let can_pull = |game: &Game| game.position().boxes().any(|it| !exits(game, it).is_empty());
        let Some(next) = tried.filter(can_pull).min_by_key(|game| reach(game).len()) else { break };
        game = next;
    }
    // The player starts away from the first push, so as not to give it away.
    let off_goals = reach(&game).into_iter().filter(|(square, _)| !game.level().is_goal(*square));
    let (far, _) = off_goals.max_by_key(|&(square, steps)| (steps, square.row, square.column))?;
    game.walk_to(far)?.iter().for_each(|step| _ = game.play(step));
    Level::new(&game.level().draw(game.position())).ok()
}

/// The squares off the goals that the box on `from` can be taken to.
fn exits(game: &Game, from: Square) -> Vec<Square> {
    let Some(trips) = game.trips(from) else { return Vec::new() };
    let squares = game.level().draft().cells().map(|(square, _)| square);
    squares.filter(|&square| trips.reaches(square) && !game.level().is_goal(square)).collect()
}

/// The boxes that are still on goals.
fn stored(game: &Game) -> Vec<Square> {
    game.position().boxes().filter(|&square| game.level().is_goal(square)).collect()
}

fn can_go_on(game: &Game) -> bool {
    let stored = stored(game);
    stored.is_empty() || stored.into_iter().any(|from| !exits(game, from).is_empty())
}

fn after(game: &Game, (from, to): (Square, Square)) -> Option<Game> {
    let mut game = game.clone();
    for step in game.trips(from)?.moves_to(to)?.iter() {
        game.play(step)?;
    }
    Some(game)
}

fn reach(game: &Game) -> HashMap<Square, usize> {
    let is_free = |square| game.level().is_inside(square) && !game.position().has_box(square);
    steps_from(vec![game.position().player()], is_free)
}

/// The steps from the nearest of `squares` to each that can be walked to.
fn steps_from(
    mut squares: Vec<Square>,
    is_open: impl Fn(Square) -> bool,
) -> HashMap<Square, usize> {
    let mut steps: HashMap<Square, usize> = squares.iter().map(|&square| (square, 0)).collect();
    let mut done = 0;
    while let Some(&square) = squares.get(done) {
        for next in Direction::ALL.into_iter().filter_map(|way| square.step(way)) {
            if is_open(next) && !steps.contains_key(&next) {
                steps.insert(next, steps[&square] + 1);
                squares.push(next);
            }
        }
        done += 1;
    }
    steps
}
