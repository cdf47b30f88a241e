//! Hints, the optimizer and box paths, on the sets in `TUIBOX_CORPUS`.
//!
//! Arguments name the parts to run: `hints`, `cancelling`, `paths`, `optimizer`. The default is all.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tuibox_sokoban::{
    Advice, Deadlock, Game, Level, Limits, Moves, Optimizer, Pack, ReadOptions, Square, parse_moves,
};

/// A level, Festival's solution to it, and the best known pushes.
type Case = (Level, Moves, Option<usize>);

fn cases(set: &str) -> Vec<Case> {
    let corpus =
        std::env::var("TUIBOX_CORPUS").expect("TUIBOX_CORPUS names the corpus") + "/solver";
    let pack =
        Pack::read(&std::fs::read(format!("{corpus}/{set}.xsb")).unwrap(), &ReadOptions::default())
            .unwrap();
    let table = std::fs::read_to_string(format!("{corpus}/reference.tsv")).unwrap();
    let rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    rows.filter(|row| row[0] == set && row.get(6).is_some_and(|moves| !moves.is_empty()))
        .map(|row| {
            let level = pack.entries()[row[1].parse::<usize>().unwrap() - 1].level().unwrap();
            let moves = level.replay(parse_moves(row[6]).unwrap()).unwrap().moves().clone();
            (level, moves, row[3].parse().ok())
        })
        .collect()
}

fn quantiles(times: &mut [Duration]) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    format!("median {:.2?}, 95% {:.2?}, most {:.2?}", at(50), at(95), at(100))
}

/// Three places along each solution, each as it is and after one and after three random pushes.
fn hints() {
    let mut seed = 1_u64;
    let mut random = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % bound
    };
    let (mut times, mut warnings, mut counts) = (Vec::new(), Vec::new(), [0; 4]);
    for (level, solution, _) in cases("microban1") {
        for (third, strays) in (0..3).flat_map(|third| [0, 1, 3].map(|strays| (third, strays))) {
            let mut game = Game::new(level.clone());
            solution.iter().take(solution.len() * third / 3).for_each(|step| _ = game.play(step));
            for _ in 0..strays {
                let trips = game.position().boxes().filter_map(|square| game.trips(square));
                let beside = |from: Square| {
                    tuibox_sokoban::Direction::ALL.into_iter().filter_map(move |way| from.step(way))
                };
                let ways = trips.flat_map(|trips| {
                    beside(trips.origin()).filter_map(move |to| trips.moves_to(to))
                });
                let pushes: Vec<Moves> = ways.filter(|moves| moves.pushes() == 1).collect();
                if !pushes.is_empty() {
                    pushes[random(pushes.len())].iter().for_each(|step| _ = game.play(step));
                }
            }
            let started = Instant::now();
            std::hint::black_box(Deadlock::find(&level, game.position()));
            warnings.push(started.elapsed());
            let started = Instant::now();
            let kind = match level
                .advise(game.moves().directions(), &Limits::new().time(Duration::from_secs(3)))
                .unwrap()
            {
                Advice::Solvable(plan) => plan.hint(&level, game.position()).map(|_| 0).unwrap(),
                Advice::Lost(_) => 1,
                Advice::Unknown => 2,
                Advice::Solved => 3,
            };
            times.push(started.elapsed());
            counts[kind] += 1;
        }
    }
    let [solvable, lost, unknown, _] = counts;
    println!(
        "hints ({solvable} solvable, {lost} lost, {unknown} unknown): {}",
        quantiles(&mut times)
    );
    println!("deadlock warnings: {}", quantiles(&mut warnings));
}

/// How long thinking about a hard position goes on once it is told to stop.
fn cancelling() {
    let mut delays = Vec::new();
    for (level, ..) in cases("sasquatch1").into_iter().chain(cases("xsokoban")) {
        let stop = Arc::new(AtomicBool::new(false));
        let limits = Limits::new().stop_flag(Arc::clone(&stop));
        let thinker = std::thread::spawn(move || level.advise([], &limits));
        std::thread::sleep(Duration::from_millis(100));
        if !thinker.is_finished() {
            let stopped = Instant::now();
            stop.store(true, Relaxed);
            thinker.join().unwrap().unwrap();
            delays.push(stopped.elapsed());
        }
    }
    println!("stopping {} hints: {}", delays.len(), quantiles(&mut delays));
}

fn optimizer() {
    let (mut best, mut totals) = (0, [0; 3]);
    for (level, solution, known) in cases("xsokoban") {
        let optimizer = Optimizer::new(&level, &solution).unwrap();
        let tidied = optimizer.tidy().pushes();
        let limits = Limits::new().time(Duration::from_secs(5));
        let optimized = optimizer.limits(limits).optimize().moves().pushes();
        best += known.unwrap();
        totals
            .iter_mut()
            .zip([solution.pushes(), tidied, optimized])
            .for_each(|(total, pushes)| *total += pushes);
    }
    let [given, tidied, optimized] = totals.map(|total| 100.0 * (total as f64 / best as f64 - 1.0));
    println!(
        "XSokoban, pushes over the best known: Festival {given:.1}%, tidied {tidied:.1}%, after 5 s {optimized:.1}%"
    );
}

/// An empty hall, a hall of pillars, and one long corridor, each 50×50.
fn paths() {
    let walls: [fn(usize, usize) -> bool; 3] = [
        |_, _| false,
        |row, column| row % 3 == 0 && column % 3 == 0,
        |row, column| row % 4 == 0 && if row % 8 == 0 { column > 3 } else { column < 46 },
    ];
    for (name, is_wall) in ["hall", "pillars", "corridor"].into_iter().zip(walls) {
        let symbol = |row, column| match (row, column) {
            (1, 1) => '@',
            (2, 2) => '$',
            (47, 47) => '.',
            (0 | 49, _) | (_, 0 | 49) => '#',
            _ => {
                if is_wall(row, column) {
                    '#'
                } else {
                    ' '
                }
            }
        };
        let rows: Vec<String> =
            (0..50).map(|row| (0..50).map(|column| symbol(row, column)).collect()).collect();
        let game = Game::new(rows.join("\n").parse().unwrap());
        let (mut reach, mut route) = (Vec::new(), Vec::new());
        for _ in 0..100 {
            let started = Instant::now();
            let trips = game.trips(Square::new(2, 2)).unwrap();
            reach.push(started.elapsed());
            trips.moves_to(Square::new(47, 47)).unwrap();
            route.push(started.elapsed() - reach[reach.len() - 1]);
        }
        println!(
            "50x50 {name}: where a box can go: {}; the way across: {}",
            quantiles(&mut reach),
            quantiles(&mut route)
        );
    }
}

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, run) in [
        ("hints", hints as fn()),
        ("cancelling", cancelling),
        ("paths", paths),
        ("optimizer", optimizer),
    ] {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}
