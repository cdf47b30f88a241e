//! The solver, through its public interface.

mod brute_force;
mod corpus;
mod limits;
mod random;

use tuibox_sokoban::{Level, Limits, Metric, Moves, Outcome, Solver};

const MODES: [Option<Metric>; 3] = [None, Some(Metric::Pushes), Some(Metric::Moves)];

fn in_mode(solver: Solver, mode: Option<Metric>) -> Solver {
    match mode {
        Some(metric) => solver.optimal(metric),
        None => solver,
    }
}

/// The solution, or `None` if there is none. Ending at a limit fails the test.
fn answer(solver: Solver) -> Option<Moves> {
    match solver.solve().outcome() {
        Outcome::Solved(moves) => Some(moves.clone()),
        Outcome::Unsolvable => None,
        Outcome::Limit(cutoff) => panic!("cut off: {cutoff:?}"),
    }
}

fn level(text: &str) -> Level {
    text.parse().unwrap()
}

#[test]
fn a_level_that_starts_solved_needs_a_push() {
    let roomy = level("#######\n#     #\n# @*  #\n#     #\n#######");
    let stuck = level("#####\n#@* #\n#####");
    for mode in MODES {
        let moves = answer(in_mode(Solver::new(&roomy), mode)).unwrap();
        assert!(roomy.replay(moves.directions()).unwrap().is_solved());
        assert_eq!(answer(in_mode(Solver::new(&stuck), mode)), None);
    }
}

#[test]
fn a_finished_position_needs_no_moves() {
    let level = level("#####\n#@$.#\n#####");
    let end = level.replay(answer(Solver::new(&level)).unwrap().directions()).unwrap();
    let solver = Solver::from_position(&level, end.position()).unwrap();
    assert_eq!(answer(solver), Some(Moves::default()));
}

#[test]
fn a_position_of_another_level_is_refused() {
    let small = level("#####\n#@$.#\n#####");
    let large = level("########\n#@$ $..#\n########");
    let tall = level("#####\n#@$.#\n#   #\n#   #\n#####");
    assert!(Solver::from_position(&small, large.start()).is_none());
    assert!(Solver::from_position(&large, small.start()).is_none());
    assert!(Solver::from_position(&tall, small.start()).is_none());
}

#[test]
fn a_large_open_room_with_many_boxes_takes_few_nodes() {
    let cell = |row: usize, column: usize| match (row, column) {
        (0 | 47, _) | (_, 0 | 47) => '#',
        (1, 1) => '@',
        (3 | 6, 3..=45) if column.is_multiple_of(3) => '$',
        (40 | 43, 3..=45) if column.is_multiple_of(3) => '.',
        _ => ' ',
    };
    let rows = (0..48).flat_map(|row| (0..48).map(move |column| cell(row, column)).chain(['\n']));
    let level = level(&rows.collect::<String>());
    assert!(answer(Solver::new(&level).limits(Limits::new().nodes(2000))).is_some());
}

#[test]
fn boards_of_every_size_are_solved() {
    for (width, height) in
        [(9, 9), (15, 15), (22, 22), (63, 6), (62, 6), (6, 70), (50, 50), (254, 254)]
    {
        let mut rows = vec![vec![b' '; width]; height];
        (rows[0][0], rows[1][1], rows[2][3]) = (b'@', b'$', b'$');
        (rows[height - 1][width - 1], rows[height - 1][0]) = (b'.', b'.');
        let wall = "#".repeat(width + 2);
        let rows = rows.iter().map(|row| format!("#{}#\n", String::from_utf8_lossy(row)));
        let level = level(&format!("{wall}\n{}{wall}", rows.collect::<String>()));
        assert!(answer(Solver::new(&level)).is_some(), "{width} by {height}");
        let fewest = answer(Solver::new(&level).optimal(Metric::Pushes)).unwrap().pushes();
        assert_eq!(fewest, 2 * height + width - 8, "{width} by {height}");
    }
}
