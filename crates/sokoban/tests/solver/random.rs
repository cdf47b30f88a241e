//! Small random levels, against brute force.

use std::cell::Cell as Counter;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tuibox_sokoban::{Cell, Direction, Draft, Game, Level, Limits, Metric, Oddity, Solver, Square};

use super::brute_force::shortest;
use super::{answer, in_mode};

/// Goals are strewn over a board with no outer wall, and the boxes are pulled away from them.
/// With no pulls the level starts solved; a box that is `tossed` somewhere may make it unsolvable.
fn level(
    (width, height): (usize, usize),
    pieces: &[usize],
    boxes: usize,
    pulls: &[(usize, bool)],
    tossed: Option<usize>,
) -> Option<Level> {
    let square = |index: usize| Square::new(index / width % height, index % width);
    let mut squares: Vec<Square> = Vec::new();
    for at in pieces.iter().map(|&index| square(index)) {
        if !squares.contains(&at) {
            squares.push(at);
        }
    }
    let (&(mut player), rest) = squares.split_first()?;
    let (goals, walls) = rest.split_at_checked(boxes)?;
    let mut boxes = goals.to_vec();
    let is_floor = |at: &Square| at.row < height && at.column < width && !walls.contains(at);
    for &(way, pull) in pulls {
        let way = Direction::ALL[way];
        if let Some(next) = player.step(way).filter(|at| is_floor(at) && !boxes.contains(at)) {
            let behind = player.step(way.opposite()).filter(|_| pull);
            boxes.iter_mut().filter(|at| Some(**at) == behind).for_each(|at| *at = player);
            player = next;
        }
    }
    if let Some(at) = tossed.map(square).filter(|at| is_floor(at) && *at != player) {
        boxes[0] = at;
    }
    let mut draft = Draft::new(width, height).ok()?;
    for at in (0..width * height).map(square) {
        let cell = match (at == player, boxes.contains(&at), goals.contains(&at)) {
            _ if walls.contains(&at) => Cell::Wall,
            (true, _, false) => Cell::Player,
            (true, _, true) => Cell::PlayerOnGoal,
            (_, true, false) => Cell::Box,
            (_, true, true) => Cell::BoxOnGoal,
            (_, false, true) => Cell::Goal,
            (_, false, false) => Cell::Floor,
        };
        draft.set(at, cell);
    }
    Level::new(&draft).ok()
}

fn levels() -> impl Strategy<Value = Level> {
    let pulls = vec((0..4_usize, prop::bool::weighted(0.8)), 0..200);
    let tossed = prop::option::weighted(0.4, 0..64_usize);
    ((3..=5_usize, 3..=5_usize), vec(0..840_usize, 5..14), 1..=3_usize, pulls, tossed)
        .prop_filter_map("not a level", |(size, pieces, boxes, pulls, tossed)| {
            level(size, &pieces, boxes, &pulls, tossed)
        })
}

fn runner(cases: u32, seed: u64) -> TestRunner {
    let rng_seed = RngSeed::Fixed(seed);
    TestRunner::new(Config { cases, rng_seed, failure_persistence: None, ..Config::default() })
}

/// Checks all three modes from where `game` stands, and returns whether it can be solved.
fn check(game: &Game, threads: usize) -> bool {
    let (level, position) = (game.level(), game.position());
    let board = level.draw(position);
    let solve = |mode| {
        let solver = Solver::from_position(level, position).unwrap();
        let moves = answer(in_mode(solver, mode).limits(Limits::new().threads(threads)))?;
        let played = game.moves().directions().chain(moves.directions()).collect::<Vec<_>>();
        assert!(level.replay(played).unwrap().is_solved(), "{mode:?}\n{board}");
        Some(moves)
    };
    let pushes = shortest(level, position, Metric::Pushes);
    let moves = pushes.and_then(|_| shortest(level, position, Metric::Moves));
    assert_eq!(solve(None).is_some(), pushes.is_some(), "\n{board}");
    assert_eq!(solve(Some(Metric::Pushes)).map(|found| found.pushes()), pushes, "\n{board}");
    assert_eq!(solve(Some(Metric::Moves)).map(|found| found.len()), moves, "\n{board}");
    pushes.is_some()
}

#[test]
fn solvability_and_both_optima_agree_with_brute_force() {
    // By whether the level starts solved, and whether it is solvable.
    let kinds: [[Counter<u32>; 2]; 2] = Default::default();
    let result = runner(3000, 1).run(&levels(), |level| {
        let starts_solved = level.oddities().contains(&Oddity::StartsSolved);
        let kind = &kinds[usize::from(starts_solved)][usize::from(check(&Game::new(level), 1))];
        kind.set(kind.get() + 1);
        Ok(())
    });
    result.unwrap();
    assert!(kinds.iter().flatten().all(|kind| kind.get() >= 50), "too few of a kind: {kinds:?}");
}

#[test]
fn so_they_do_in_the_middle_of_a_game_and_on_several_threads() {
    let games = (levels(), vec(0..4_usize, 0..20), 1..=10_usize);
    let result = runner(400, 2).run(&games, |(level, ways, threads)| {
        let mut game = Game::new(level);
        for way in ways {
            game.step(Direction::ALL[way]);
        }
        check(&game, threads);
        Ok(())
    });
    result.unwrap();
}
