//! What is said of the built-in campaign.

use std::collections::HashSet;

use tuibox_sokoban::{Cell, Entry, Level, Limits, Metric, Outcome, Pack, Rating, Solver};

fn campaign() -> Vec<(Entry, Level)> {
    let entries = Pack::built_in("campaign").unwrap().into_entries();
    assert_eq!(entries.len(), 200);
    entries.into_iter().map(|entry| (entry.clone(), entry.level().unwrap())).collect()
}

#[test]
fn every_par_is_the_optimum() {
    for (entry, level) in campaign() {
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
    for (entry, level) in campaign() {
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
fn its_notes_give_the_ratings_and_each_chapter_is_harder_than_the_last() {
    let rate = |(entry, level): &(Entry, Level)| {
        let rating = Rating::of(level, &Limits::new()).unwrap();
        let note = format!("{} ({})", rating.difficulty(), rating.score());
        assert_eq!(entry.note("Difficulty"), Some(&*note), "{}", entry.title());
        rating.score()
    };
    let sums: Vec<u32> = campaign().chunks(20).map(|it| it.iter().map(rate).sum()).collect();
    assert!(sums.is_sorted() && sums[0] < 20 * 20 && sums[9] > 20 * 70, "{sums:?}");
}

#[test]
fn it_says_that_it_is_generated_and_names_its_chapters_in_both_languages() {
    assert!(Pack::built_in("campaign").unwrap().notes().contains("generated"));
    for (index, (entry, _)) in campaign().iter().enumerate() {
        assert!(entry.note("Title-zh").is_some());
        assert_eq!(entry.note("Tip").and(entry.note("Tip-zh")).is_some(), index % 20 == 0);
    }
}
