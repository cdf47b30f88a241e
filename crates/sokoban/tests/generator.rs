//! The generator and the rating.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tuibox_sokoban::{
    Cutoff, Difficulty, Generated, Generator, Impossible, Level, Limits, Metric, Outcome, Pack,
    Rating, ReadOptions, Solver, Unrated,
};

fn quick() -> Limits {
    Limits::new().nodes(20_000)
}

fn assert_sound(made: &Generated, size: (usize, usize), boxes: usize) {
    let (level, solution) = (made.level(), made.rating().solution());
    assert!(level.width() <= size.0 && level.height() <= size.1, "{}", level.draft());
    assert_eq!(level.start().boxes().count(), boxes, "{}", level.draft());
    assert_eq!(level.oddities(), [], "{}", level.draft());
    assert!(level.replay(solution.directions()).unwrap().is_solved());
}

#[test]
fn every_shape_of_request_gives_a_closed_level_that_its_solution_wins() {
    let requests =
        [(5, 5, 1), (5, 5, 3), (5, 12, 2), (32, 5, 4), (8, 8, 12), (10, 10, 4), (18, 32, 9)];
    for (width, height, boxes) in requests {
        let generator = Generator::new(Difficulty::Medium, "shapes")
            .with_size(width, height)
            .unwrap()
            .with_boxes(boxes);
        let generator = generator.unwrap();
        for number in 0..if boxes < 9 { 4 } else { 1 } {
            assert_sound(&generator.level(number, &quick()).unwrap(), (width, height), boxes);
        }
    }
}

#[test]
fn levels_have_the_difficulty_asked_for_and_the_rating_that_anyone_would_give_them() {
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let generator =
            Generator::new(difficulty, "rated").with_size(8, 8).unwrap().with_boxes(3).unwrap();
        let made = generator.level(0, &Limits::new()).unwrap();
        assert_eq!(made.rating().difficulty(), difficulty);
        assert_eq!(Rating::of(made.level(), &Limits::new()).as_ref(), Ok(made.rating()));
        let report = Solver::new(made.level()).optimal(Metric::Pushes).solve();
        let Outcome::Solved(shortest) = report.outcome() else { panic!() };
        assert!(made.rating().is_optimal());
        assert_eq!(made.rating().solution().pushes(), shortest.pushes());
    }
}

/// The daily level rests on this. A change to the generator changes the board here too.
#[test]
fn a_seed_gives_the_same_level_on_every_machine() {
    let level = |seed, number| {
        let generator = Generator::new(Difficulty::Easy, seed);
        generator.level(number, &Limits::new()).unwrap().level().draft().to_string()
    };
    assert_eq!(
        level("pinned", 0),
        "#########\n#       #\n#    $$ #\n# .   $##\n#.@.   #\n########"
    );
    assert_ne!(level("pinned", 1), level("pinned", 0));
    assert_ne!(level("other", 0), level("pinned", 0));
}

#[test]
fn what_cannot_be_made_is_refused() {
    let any = || Generator::new(Difficulty::Easy, "");
    let crowded = [
        any().with_size(5, 5).unwrap().with_boxes(30),
        any().with_boxes(30).unwrap().with_size(5, 5),
    ];
    assert!(crowded.iter().all(|it| matches!(it, Err(Impossible::Boxes { most: 3, .. }))));
    assert!(matches!(any().with_boxes(0), Err(Impossible::Boxes { most: 40, .. })));
    for (width, height) in [(4, 9), (9, 0), (33, 5), (25, 24), (usize::MAX, usize::MAX)] {
        assert!(matches!(any().with_size(width, height), Err(Impossible::Size { .. })));
    }
}

#[test]
fn without_time_there_is_still_a_level_and_when_stopped_there_is_none() {
    let generator = Generator::new(Difficulty::Expert, "late")
        .with_size(12, 12)
        .unwrap()
        .with_boxes(7)
        .unwrap();
    assert_sound(&generator.level(0, &Limits::new().time(Duration::ZERO)).unwrap(), (12, 12), 7);
    assert_eq!(generator.level(0, &Limits::new().stop_flag(Arc::new(AtomicBool::new(true)))), None);
}

fn rating(text: &str) -> Result<Rating, Unrated> {
    Rating::of(&text.parse::<Level>().unwrap(), &Limits::new())
}

#[test]
fn length_alone_does_not_make_a_level_hard() {
    let wall = "#".repeat(105);
    let corridor = rating(&format!("{wall}\n#@${}.#\n{wall}", " ".repeat(100))).unwrap();
    assert_eq!((corridor.solution().pushes(), corridor.difficulty()), (101, Difficulty::Easy));
    let knot = "  ####\n  #  ##\n###.  #\n#  . .#\n#   $$##\n#### $@#\n   #  ##\n   ####";
    let knot = rating(knot).unwrap();
    assert_eq!((knot.solution().pushes(), knot.difficulty()), (22, Difficulty::Hard));
    assert_eq!(knot.box_changes(), 13);
}

#[test]
fn many_boxes_that_go_straight_home_do_not_make_a_level_hard() {
    let (wall, free) = ("#".repeat(15), format!("#{}#", " ".repeat(13)));
    let rows = "# $ $ $ $ $ $ #\n# . . . . . . #";
    let text = format!("{wall}\n#@{}#\n{rows}\n{free}\n{rows}\n{wall}", " ".repeat(12));
    assert!(rating(&text).unwrap().difficulty() <= Difficulty::Medium);
}

#[test]
fn a_rating_that_was_stopped_is_none() {
    let limits = Limits::new().stop_flag(Arc::new(AtomicBool::new(true)));
    let level: Level = "#####\n#@$.#\n#####".parse().unwrap();
    assert_eq!(Rating::of(&level, &limits), Err(Unrated::Limit(Cutoff::Stopped)));
}

#[test]
fn odd_levels_are_rated_or_said_to_be_unsolvable() {
    assert_eq!(rating("#####\n#$@.#\n#####"), Err(Unrated::Unsolvable));
    let starts_solved = rating("#######\n#     #\n#@ *  #\n#######").unwrap();
    assert_eq!((starts_solved.solution().pushes(), starts_solved.box_changes()), (2, 0));
    assert_eq!(rating("@$ .").unwrap().difficulty(), Difficulty::Easy);
}

#[test]
#[ignore = "needs TUIBOX_CORPUS"]
fn microban_rates_clearly_below_sasquatch() {
    let scores = |name: &str, step| {
        let corpus = std::env::var("TUIBOX_CORPUS").unwrap();
        let bytes = std::fs::read(format!("{corpus}/solver/{name}.xsb")).unwrap();
        let pack = Pack::read(&bytes, &ReadOptions::default()).unwrap();
        let levels = pack.entries().iter().step_by(step).map(|entry| entry.level().unwrap());
        let ratings = levels.filter_map(|level| Rating::of(&level, &quick()).ok());
        let mut scores: Vec<u32> = ratings.map(|rating| rating.score()).collect();
        scores.sort();
        scores
    };
    let (microban, sasquatch) = (scores("microban1", 2), scores("sasquatch1", 3));
    assert!(microban[microban.len() * 3 / 4] < sasquatch[sasquatch.len() / 4]);
    assert!(microban[microban.len() / 2] + 15 < sasquatch[sasquatch.len() / 2]);
}
