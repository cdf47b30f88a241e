//! The rules and the history, checked against a model that keeps whole boards as text.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tuibox_sokoban::{Direction, Game, Level};

const SIDE: usize = 6;

/// A board in XSB, without walls round it, and its moves and pushes so far.
type Snapshot = (Vec<u8>, usize, usize);

fn level() -> impl Strategy<Value = Level> {
    let pieces = prop::sample::select(vec!["@$.", "+$", "@$$..*", "@*", "+$$.###", "@$.*########"]);
    let cells =
        pieces.prop_map(|pieces| format!("{pieces:0$}", SIDE * SIDE).into_bytes()).prop_shuffle();
    cells.prop_filter_map("unplayable", |cells| {
        let rows: Vec<_> = cells.chunks(SIDE).map(String::from_utf8_lossy).collect();
        rows.join("\n").parse().ok()
    })
}

fn snapshot(game: &Game) -> Snapshot {
    let cells =
        game.level().draw(game.position()).cells().map(|(_, cell)| cell.symbol() as u8).collect();
    (cells, game.move_count(), game.push_count())
}

fn model_step((cells, moves, pushes): &Snapshot, direction: Direction) -> Option<Snapshot> {
    let neighbour = |at: usize| match direction {
        Direction::Left => (!at.is_multiple_of(SIDE)).then(|| at - 1),
        Direction::Right => (at % SIDE < SIDE - 1).then_some(at + 1),
        Direction::Up => at.checked_sub(SIDE),
        Direction::Down => Some(at + SIDE).filter(|&next| next < SIDE * SIDE),
    };
    let mut cells = cells.clone();
    let here = cells.iter().position(|cell| b"@+".contains(cell))?;
    let next = neighbour(here).filter(|&next| cells[next] != b'#')?;
    let push = b"$*".contains(&cells[next]);
    let beyond = if push {
        Some(neighbour(next).filter(|&beyond| b" .".contains(&cells[beyond]))?)
    } else {
        None
    };
    for (at, symbols) in [(Some(here), b" ."), (Some(next), b"@+"), (beyond, b"$*")] {
        if let Some(at) = at {
            cells[at] = symbols[usize::from(b".*+".contains(&cells[at]))];
        }
    }
    Some((cells, moves + 1, pushes + usize::from(push)))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1982), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_game_follows_the_model(level in level(), inputs in "[lurdlurdlurd<<<>>!]{0,120}") {
        let mut game = Game::new(level.clone());
        let (mut past, mut future) = (vec![snapshot(&game)], Vec::new());
        for input in inputs.chars() {
            let now = past[past.len() - 1].clone();
            let (changed, expected) = match input {
                '<' => (game.undo().is_some(), past.len() > 1 && { future.extend(past.pop()); true }),
                '>' => (game.redo().is_some(), future.pop().map(|next| past.push(next)).is_some()),
                _ => {
                    let (changed, next) = match Direction::from_letter(input) {
                        Some(direction) => (game.step(direction).is_some(), model_step(&now, direction)),
                        None => (game.restart(), (now.1 > 0).then(|| past[0].clone())),
                    };
                    // Doing by hand what redo would do keeps the rest of the redo line.
                    if next.is_some() && future.pop() != next {
                        future.clear();
                    }
                    (changed, next.map(|next| past.push(next)).is_some())
                }
            };
            prop_assert_eq!(changed, expected);
            prop_assert_eq!(&snapshot(&game), &past[past.len() - 1]);
        }

        let replay = level.replay(game.moves().directions()).unwrap();
        prop_assert_eq!((replay.position(), replay.moves()), (game.position(), &game.moves()));
        let drawn = level.draw(game.position());
        let loose = drawn.cells().any(|(square, cell)| level.is_inside(square) && cell.symbol() == '$');
        prop_assert_eq!(game.is_solved(), !loose && game.push_count() > 0);
    }
}

#[test]
fn a_level_that_starts_solved_needs_a_push() {
    let level: Level = "#######\n#     #\n#@*   #\n#     #\n#######".parse().unwrap();
    let solves = |moves: &str| {
        level.replay(moves.chars().filter_map(Direction::from_letter)).unwrap().is_solved()
    };
    assert_eq!(["", "ud", "R", "RurrdL"].map(solves), [false, false, false, true]);
}
