//! What is said of the generated built-in packs.

use std::collections::HashSet;

use tuibox_sokoban::{
    Cell, Direction, Entry, Game, Level, Limits, Metric, Outcome, Pack, Rating, Solver, Square,
};

/// Each pack's name, its levels, and the levels in a chapter.
const PACKS: [(&str, usize, usize); 3] =
    [("warm-up", 48, 6), ("campaign", 200, 20), ("warehouses", 50, 10)];

fn levels(name: &str) -> Vec<(Entry, Level)> {
    let entries = Pack::built_in(name).unwrap().into_entries();
    entries.into_iter().map(|entry| (entry.clone(), entry.level().unwrap())).collect()
}

fn rated(entry: &Entry, level: &Level) -> u32 {
    let rating = Rating::of(level, &Limits::new()).unwrap();
    let note = format!("{} ({})", rating.difficulty(), rating.score());
    assert_eq!(entry.note("Difficulty"), Some(&*note), "{}", entry.title());
    rating.score()
}

#[test]
fn every_par_that_is_called_the_optimum_is() {
    let mut warehouses = levels("warehouses");
    warehouses.retain(|(entry, _)| entry.solutions()[0].claims_fewest(Metric::Pushes));
    for (entry, level) in [levels("warm-up"), levels("campaign"), warehouses].concat() {
        let report = Solver::new(&level).optimal(Metric::Pushes).solve();
        let Outcome::Solved(shortest) = report.outcome() else { panic!("{}", entry.title()) };
        let stored = &entry.solutions()[0];
        let pushes = level.replay(stored.directions()).unwrap().moves().pushes();
        assert!(stored.claims_fewest(Metric::Pushes));
        assert_eq!(pushes, shortest.pushes(), "{}", entry.title());
    }
}

#[test]
fn no_level_is_another_turned_or_mirrored() {
    let mut seen = HashSet::new();
    for (entry, level) in PACKS.iter().flat_map(|pack| levels(pack.0)) {
        let (width, height) = (level.width() - 1, level.height() - 1);
        let views = (0..8).map(|view| {
            let cells = level.draft().cells().filter(|&(square, _)| level.is_inside(square));
            let placed = cells.map(|(square, cell): (_, Cell)| {
                let row = if view & 1 == 0 { square.row } else { height - square.row };
                let column = if view & 2 == 0 { square.column } else { width - square.column };
                let place = if view & 4 == 0 { (row, column) } else { (column, row) };
                (place, cell.has_box(), cell.has_goal())
            });
            let mut placed: Vec<_> = placed.collect();
            placed.sort();
            placed
        });
        assert!(seen.insert(views.min()), "{}", entry.title());
    }
}

#[test]
fn each_chapter_is_harder_than_the_last_and_the_notes_give_the_ratings() {
    let means = |name, size: usize| -> Vec<u32> {
        let sum =
            |chapter: &[(Entry, Level)]| chapter.iter().map(|it| rated(&it.0, &it.1)).sum::<u32>();
        levels(name).chunks(size).map(|chapter| sum(chapter) / size as u32).collect()
    };
    let (warm_up, campaign) = (means("warm-up", 6), means("campaign", 20));
    assert!(warm_up.is_sorted() && warm_up[0] < 5 && warm_up[7] < campaign[0], "{warm_up:?}");
    assert!(campaign.is_sorted() && campaign[0] < 20 && campaign[9] > 70, "{campaign:?}");
    let warehouses = levels("warehouses").into_iter().step_by(10);
    assert!(warehouses.map(|(entry, level)| rated(&entry, &level)).is_sorted());
}

#[test]
fn a_warehouse_has_one_figure_of_goals_that_must_be_filled_in_order() {
    for (entry, level) in levels("warehouses") {
        let end = Game::reversed(level.clone());
        let goals: Vec<Square> = end.position().boxes().collect();
        assert!(level.width() <= 19 && level.height() <= 13 && (6..=16).contains(&goals.len()));
        assert!(!level.start().boxes().any(|it| level.is_goal(it)), "{}", entry.title());

        let mut figure = HashSet::from([goals[0]]);
        for _ in &goals {
            let beside = figure.iter().flat_map(|goal| Direction::ALL.map(|way| goal.step(way)));
            figure.extend(beside.flatten().filter(|&it| level.is_goal(it)).collect::<Vec<_>>());
        }
        assert_eq!(figure.len(), goals.len(), "{}", entry.title());

        let floor = || level.draft().cells().map(|it| it.0).filter(|&it| !level.is_goal(it));
        let can_be_last = |goal: &&Square| floor().any(|it| end.trips(**goal).unwrap().reaches(it));
        assert!(2 * goals.iter().filter(can_be_last).count() <= goals.len(), "{}", entry.title());
    }
}

#[test]
fn each_says_that_it_is_generated_and_names_its_chapters_in_both_languages() {
    for (name, count, chapter) in PACKS {
        assert!(Pack::built_in(name).unwrap().notes().contains("generated"));
        assert_eq!(levels(name).len(), count);
        for (index, (entry, _)) in levels(name).iter().enumerate() {
            assert!(entry.note("Title-zh").is_some());
            assert_eq!(entry.note("Tip").and(entry.note("Tip-zh")).is_some(), index % chapter == 0);
        }
    }
}
