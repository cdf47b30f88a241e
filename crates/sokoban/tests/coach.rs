//! Hints, losses, paths, reverse games and the optimizer, against brute force on small levels.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tuibox_sokoban::{
    Advice, Deadlock, DeadlockKind, Direction, Game, Level, Limits, Metric, Moves, Oddity,
    Optimizer, Square, parse_moves,
};

type Node = (Square, Vec<Square>);

fn level() -> impl Strategy<Value = Level> {
    let pieces =
        prop::sample::select(vec!["@$.##", "@$$..#", "+$$.###", "@$.*##", "@**#", "@$$$...#"]);
    let cells = pieces.prop_map(|pieces| format!("{pieces:20}").into_bytes()).prop_shuffle();
    cells.prop_filter_map("unplayable", |cells| {
        cells.chunks(5).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n").parse().ok()
    })
}

/// Pulling from the goals makes a level that can be solved.
fn solvable_level() -> impl Strategy<Value = Level> {
    (level(), "[lurd]{60}").prop_filter_map("nothing pulled", |(level, letters)| {
        let mut game = Game::reversed(level.clone());
        for direction in parse_moves(&letters).unwrap() {
            game.pull(direction).or_else(|| game.step(direction));
        }
        let mut draft = level.draft().clone();
        for (square, _) in level.draft().cells().filter(|&(square, _)| level.is_inside(square)) {
            draft.set(square, level.cell(game.position(), square));
        }
        Level::new(&draft).ok().filter(|pulled| {
            !pulled.oddities().contains(&Oddity::StartsSolved) && game.push_count() > 0
        })
    })
}

fn wander(level: &Level, letters: &str) -> Game {
    let mut game = Game::new(level.clone());
    for direction in parse_moves(letters).unwrap() {
        if !game.is_solved() {
            game.step(direction);
        }
    }
    game
}

/// The least (pushes, moves), or by `metric` (moves, pushes), to every position after a push.
fn explore(
    game: &Game,
    metric: Metric,
    movable: impl Fn(Square) -> bool,
) -> HashMap<Node, (usize, usize)> {
    let level = game.level();
    let start = (game.position().player(), game.position().boxes().collect::<Vec<_>>());
    let (mut queue, mut seen) =
        (BinaryHeap::from([Reverse(((0, 0), false, start))]), HashSet::new());
    let mut costs = HashMap::new();
    while let Some(Reverse((cost, pushed, node))) = queue.pop() {
        if !seen.insert((pushed, node.clone())) {
            continue;
        }
        if pushed {
            costs.insert(node.clone(), cost);
        }
        for direction in Direction::ALL {
            let open =
                |square: Square| square.step(direction).filter(|&next| level.is_inside(next));
            let (Some(next), mut boxes) = (open(node.0), node.1.clone()) else { continue };
            let push = boxes.iter().position(|&square| square == next);
            if let Some(index) = push {
                let Some(beyond) =
                    open(next).filter(|beyond| !boxes.contains(beyond) && movable(next))
                else {
                    continue;
                };
                boxes[index] = beyond;
                boxes.sort();
            }
            let pushes = usize::from(push.is_some());
            let cost = if metric == Metric::Moves {
                (cost.0 + 1, cost.1 + pushes)
            } else {
                (cost.0 + pushes, cost.1 + 1)
            };
            queue.push(Reverse((cost, pushed || push.is_some(), (next, boxes))));
        }
    }
    costs
}

fn optimum(game: &Game, metric: Metric) -> Option<(usize, usize)> {
    let wins = |boxes: &[Square]| boxes.iter().all(|&square| game.level().is_goal(square));
    explore(game, metric, |_| true)
        .into_iter()
        .filter(|((_, boxes), _)| wins(boxes))
        .map(|(_, cost)| cost)
        .min()
}

fn is_solvable(game: &Game) -> bool {
    game.is_solved() || optimum(game, Metric::Pushes).is_some()
}

fn follow(game: &mut Game, moves: &Moves) {
    assert!(moves.iter().all(|step| game.play(step) == Some(step)), "{moves}");
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn advice_agrees_with_brute_force(level in prop_oneof![1 => level(), 4 => solvable_level()], letters in "[lurd]{0,25}") {
        let mut game = wander(&level, &letters);
        let solvable = is_solvable(&game);
        prop_assert!(!solvable || Deadlock::find(&level, game.position()).is_none());
        match level.advise(game.moves().directions(), &Limits::new()).unwrap() {
            Advice::Solved => prop_assert!(game.is_solved()),
            Advice::Unknown => prop_assert!(false, "nothing limited it"),
            Advice::Solvable(plan) => {
                for turn in 0..plan.solution().len() {
                    if !game.is_solved() {
                        // Walking about does not lose the plan.
                        if game.step(Direction::ALL[turn % 4]).is_some_and(|step| step.is_push()) {
                            game.undo();
                        }
                        let hint = plan.hint(&level, game.position()).unwrap();
                        let mut expected: Vec<_> = game.position().boxes().map(|at| if at == hint.from { hint.to } else { at }).collect();
                        expected.sort();
                        follow(&mut game, &hint.moves);
                        prop_assert_eq!(game.position().boxes().collect::<Vec<_>>(), expected);
                    }
                }
                prop_assert!(game.is_solved());
            }
            Advice::Lost(loss) => {
                while !is_solvable(&game) && game.undo().is_some() {}
                let expected = is_solvable(&game).then(|| game.move_count());
                prop_assert!(!solvable);
                prop_assert_eq!((loss.rewind_to(), loss.is_exact()), (expected, expected.is_some()));
                prop_assert!(loss.plan().is_none_or(|plan| plan.hint(&level, game.position()).is_some()));
            }
        }
    }

    #[test]
    fn a_box_reaches_what_it_can_by_the_shortest_way(level in level(), letters in "[lurd]{0,10}") {
        let game = wander(&level, &letters);
        let from = game.position().boxes().next().unwrap();
        let others: Vec<Square> = game.position().boxes().skip(1).collect();
        let (trips, costs) = (game.trips(from).unwrap(), explore(&game, Metric::Pushes, |square| !others.contains(&square)));
        for (to, _) in level.draft().cells().filter(|&(to, _)| !game.position().has_box(to)) {
            let least = costs.iter().filter(|((_, boxes), _)| boxes.contains(&to)).map(|(_, cost)| *cost).min();
            let moves = trips.moves_to(to);
            prop_assert_eq!((trips.reaches(to), moves.as_ref().map(|moves| (moves.pushes(), moves.len()))), (least.is_some(), least));
            let mut moved = game.clone();
            moves.inspect(|moves| follow(&mut moved, moves));
            prop_assert_eq!(moved.position().has_box(to), least.is_some());
        }
    }

    #[test]
    fn a_reverse_game_becomes_a_forward_solution(level in solvable_level()) {
        let Advice::Solvable(plan) = level.advise([], &Limits::new()).unwrap() else { panic!() };
        let mut game = Game::reversed(level.clone());
        let walk = game.walk_to(level.replay(plan.solution().directions()).unwrap().position().player()).unwrap();
        follow(&mut game, &walk);
        for step in plan.solution().iter().rev() {
            let back = step.direction().opposite();
            let made = if step.is_push() { game.pull(back) } else { game.step(back) };
            prop_assert!(made.is_some());
        }
        prop_assert_eq!(&game.solution().unwrap(), plan.solution());
        while game.undo().is_some() {}
        prop_assert_eq!(game.position(), game.level().start());

        let from = game.position().boxes().next().unwrap();
        let trips = game.trips(from).unwrap();
        for (to, _) in level.draft().cells().filter(|&(to, _)| trips.reaches(to)) {
            let mut pulled = game.clone();
            follow(&mut pulled, &trips.moves_to(to).unwrap());
            prop_assert!(pulled.position().has_box(to) && !pulled.position().has_box(from));
        }
    }

    #[test]
    fn the_optimizer_is_never_worse_and_proves_only_the_truth(level in solvable_level(), letters in "[lurd]{0,40}") {
        let mut game = wander(&level, &letters);
        let plan = match level.advise(game.moves().directions(), &Limits::new()).unwrap() {
            Advice::Solvable(plan) => Some(plan),
            Advice::Lost(loss) => loss.plan().cloned(),
            _ => None,
        };
        let given = plan.map_or(game.moves(), |plan| plan.solution().clone());
        game.restart();
        for metric in [Metric::Pushes, Metric::Moves] {
            let cost = |moves: &Moves| if metric == Metric::Moves { (moves.len(), moves.pushes()) } else { (moves.pushes(), moves.len()) };
            let optimizer = Optimizer::new(&level, &given).unwrap().by(metric);
            let stopped = optimizer.clone().limits(Limits::new().stop_flag(Arc::new(true.into()))).optimize();
            let optimized = optimizer.clone().limits(Limits::new().nodes(20_000)).optimize();
            for moves in [&optimizer.tidy(), stopped.moves(), optimized.moves()] {
                prop_assert!(level.replay(moves.directions()).unwrap().is_solved() && cost(moves) <= cost(&given));
            }
            prop_assert!(!optimized.is_optimal() || cost(optimized.moves()).0 == optimum(&game, metric).unwrap().0);
        }
    }
}

#[test]
fn the_cheap_passes_drop_a_needless_detour() {
    let level: Level =
        "#########\n#       #\n#@$   . #\n#  $  . #\n#       #\n#########".parse().unwrap();
    let long = level.replay(parse_moves("RRurrdLulldRRRlllldrRRR").unwrap()).unwrap();
    assert_eq!(
        (long.moves().pushes(), Optimizer::new(&level, long.moves()).unwrap().tidy().pushes()),
        (9, 7)
    );
}

#[test]
fn each_kind_of_deadlock_names_its_boxes() {
    let found = |rows: &str| {
        let level: Level = rows.parse().unwrap();
        let deadlock = Deadlock::find(&level, level.start()).unwrap();
        (
            deadlock.kind(),
            deadlock.boxes().iter().map(|square| (square.row, square.column)).collect::<Vec<_>>(),
        )
    };
    assert_eq!(
        found("######\n#@  $#\n# $ .#\n#   .#\n######"),
        (DeadlockKind::DeadSquare, vec![(1, 4)])
    );
    assert_eq!(
        found("########\n#. $ $ #\n#   $ .#\n#@    .#\n########"),
        (DeadlockKind::Matching, vec![(1, 3), (1, 5)])
    );
    assert_eq!(found("#########\n#########\n#@ $ $..#\n#########").0, DeadlockKind::Corral);

    let mut hall = vec![" ".repeat(100); 100];
    hall[50].replace_range(50..57, "$$@ ...");
    hall[51].replace_range(50..52, "$*");
    assert_eq!(found(&hall.join("\n")), (DeadlockKind::Frozen, vec![(50, 50), (50, 51), (51, 50)]));
}

#[test]
fn a_known_solution_answers_on_it_and_near_it_without_any_search() {
    let level: Level =
        "########\n#      #\n#@$   .#\n#      #\n# $   .#\n#      #\n########".parse().unwrap();
    let moves = |text| tuibox_sokoban::parse_moves(text).unwrap();
    let known = [tuibox_sokoban::Plan::new(&level, moves("RRRRllllddRRRR"), 0).unwrap()];
    let no_search = Limits::new().nodes(0);
    // On it, in another order, and with both boxes off their rows.
    for played in ["", "RR", "ddRR", "RurD", "RurDlldd"] {
        assert_eq!(level.advise(moves(played), &no_search), Ok(Advice::Unknown), "{played}");
        let advice = level.advise_with(moves(played), &known, &no_search);
        let Ok(Advice::Solvable(plan)) = advice else { panic!("{played}: {advice:?}") };
        assert!(plan.solution().to_string().starts_with(played));
        assert!(level.replay(plan.solution().directions()).unwrap().is_solved());
    }
    let Ok(Advice::Lost(loss)) = level.advise_with(moves("RdrU"), &known, &no_search) else {
        panic!()
    };
    assert_eq!(loss.rewind_to(), Some(3));
}
