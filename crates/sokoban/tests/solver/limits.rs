//! Every limit ends a search, and says so.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tuibox_sokoban::{Cutoff, Level, Limits, Outcome, Solver};

use super::{MODES, in_mode, level};

/// A level that no search gets far with: 144 boxes in a maze of pillars.
fn endless() -> Level {
    let row = |row: usize| -> String {
        let cell = |column: usize| match (row, column) {
            (0 | 40, _) | (_, 0 | 40) => '#',
            (1, 1) => '@',
            _ if row.is_multiple_of(2) && column.is_multiple_of(2) => '#',
            (4..=18, 3..=37) if row.is_multiple_of(2) => '$',
            (22..=36, 3..=37) if row.is_multiple_of(2) => '.',
            _ => ' ',
        };
        (0..=40).map(cell).chain(['\n']).collect()
    };
    level(&(0..=40).map(row).collect::<String>())
}

fn cutoff(level: &Level, limits: &Limits) -> [Outcome; 3] {
    MODES.map(|mode| {
        in_mode(Solver::new(level), mode).limits(limits.clone()).solve().outcome().clone()
    })
}

#[test]
fn each_limit_is_reported() {
    let raised = Arc::new(AtomicBool::new(true));
    for (limits, expected) in [
        (Limits::new().time(Duration::ZERO), Cutoff::Time),
        (Limits::new().time(Duration::from_millis(20)).threads(3), Cutoff::Time),
        (Limits::new().nodes(100), Cutoff::Nodes),
        (Limits::new().nodes(100).threads(3), Cutoff::Nodes),
        (Limits::new().memory(0), Cutoff::Memory),
        (Limits::new().memory(1 << 20), Cutoff::Memory),
        (Limits::new().stop_flag(raised), Cutoff::Stopped),
    ] {
        assert_eq!(cutoff(&endless(), &limits), MODES.map(|_| Outcome::Limit(expected)));
    }
}

#[test]
fn a_node_limit_is_exact() {
    for threads in [1, 4] {
        let limits = Limits::new().nodes(777).threads(threads);
        assert_eq!(Solver::new(&endless()).limits(limits).solve().nodes(), 777);
    }
}

#[test]
fn raising_the_flag_ends_a_running_search() {
    let stop = Arc::new(AtomicBool::new(false));
    let limits = Limits::new().stop_flag(Arc::clone(&stop)).threads(2);
    let search = std::thread::spawn(|| Solver::new(&endless()).limits(limits).solve());
    std::thread::sleep(Duration::from_millis(100));
    stop.store(true, Ordering::Relaxed);
    assert_eq!(search.join().unwrap().outcome(), &Outcome::Limit(Cutoff::Stopped));
}

#[test]
fn one_thread_repeats_exactly() {
    let level = level(
        "\
##########
#....#   #
#.. $  $ #
## ##$#  #
#  $  $ ##
# @ #$   #
#   #    #
##########",
    );
    for mode in MODES {
        let run = || {
            let solver = in_mode(Solver::new(&level), mode).limits(Limits::new().nodes(20_000));
            let report = solver.solve();
            (report.outcome().clone(), report.nodes())
        };
        assert_eq!(run(), run());
    }
}
