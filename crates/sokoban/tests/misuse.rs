//! What no game would ask for, but any caller can.

use std::time::Duration;

use tuibox_sokoban::{
    Difficulty, Direction, Game, Generator, Level, Limits, Metric, Optimizer, Outcome, Rating,
    Solver, Unrated, parse_moves,
};

#[test]
fn a_reversed_level_that_starts_on_a_box_is_not_searched() {
    let game = Game::reversed("#######\n#     #\n# $ + #\n#     #\n#######".parse().unwrap());
    let (level, limits) = (game.level(), Limits::new());
    assert!(level.start().has_box(level.start().player()));
    assert_eq!(Solver::new(level).solve().outcome(), &Outcome::Unsolvable);
    assert_eq!(Solver::new(level).optimal(Metric::Moves).solve().outcome(), &Outcome::Unsolvable);
    assert_eq!(Rating::of(level, &limits), Err(Unrated::Unsolvable));
    let replay = level.replay(parse_moves("rLL").unwrap()).unwrap();
    assert!(Optimizer::new(level, replay.moves()).is_none());
    assert!(level.advise([], &limits).is_ok());
}

#[test]
fn looking_ahead_in_a_reverse_game_pushes_nothing() {
    let mut game = Game::reversed("######\n#@.$ #\n######".parse().unwrap());
    let foreseen = game.position_after([Direction::Right]);
    game.step(Direction::Right);
    assert_eq!(foreseen.as_ref(), Some(game.position()));
}

#[test]
fn the_least_and_the_greatest_limits_are_limits_like_any_other() {
    let level: Level = "######\n#    #\n#@$  #\n#   .#\n######".parse().unwrap();
    let long = level.replay(parse_moves("udRRurD").unwrap()).unwrap();
    let generator =
        Generator::new(Difficulty::Easy, "limits").with_size(6, 6).unwrap().with_boxes(2).unwrap();
    let none = Limits::new();
    for limits in [
        none.clone().time(Duration::ZERO),
        none.clone().memory(0),
        none.clone().nodes(0).threads(0),
        none.time(Duration::MAX).memory(usize::MAX).nodes(u64::MAX).threads(usize::MAX),
    ] {
        for solver in [Solver::new(&level), Solver::new(&level).optimal(Metric::Moves)] {
            assert_ne!(solver.limits(limits.clone()).solve().outcome(), &Outcome::Unsolvable);
        }
        assert_ne!(Rating::of(&level, &limits), Err(Unrated::Unsolvable));
        let optimizer = Optimizer::new(&level, long.moves()).unwrap().limits(limits.clone());
        assert!(optimizer.optimize().moves().len() <= long.moves().len());
        assert!(level.advise([Direction::Right], &limits).is_ok());
        assert!(generator.level(u64::MAX, &limits.nodes(2_000)).is_some());
    }
}
