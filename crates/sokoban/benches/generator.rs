//! What the generator makes and how fast, and how the rating ranks the sets in `TUIBOX_CORPUS`.
//!
//! Arguments name the parts to run: `reach`, `difficulties`, `rating`. The default is all.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use tuibox_sokoban::{Difficulty, Generator, Limits, Pack, Rating, ReadOptions};

fn quartiles(values: impl Iterator<Item = usize>) -> String {
    let mut values: Vec<usize> = values.collect();
    values.sort();
    let [least, low, median, high, most] =
        [0, 1, 2, 3, 4].map(|at| values[(values.len() - 1) * at / 4]);
    format!("{median} ({least}, {low} to {high}, {most})")
}

fn describe(ratings: &[Rating]) -> String {
    format!(
        "score {}; pushes {}, {} proved; box changes {}",
        quartiles(ratings.iter().map(|rating| rating.score() as usize)),
        quartiles(ratings.iter().map(|rating| rating.solution().pushes())),
        ratings.iter().filter(|rating| rating.is_optimal()).count(),
        quartiles(ratings.iter().map(Rating::box_changes)),
    )
}

/// The time of a level includes that of the repeats before it.
fn generate(
    name: &str,
    difficulty: Difficulty,
    generator: &Generator,
    limits: &Limits,
    count: usize,
) {
    let (mut shapes, mut ratings, mut times) = (HashSet::new(), Vec::new(), Vec::new());
    let mut began = Instant::now();
    for made in (0..).filter_map(|number| generator.level(number, limits)) {
        if shapes.insert(made.shape()) {
            ratings.push(made.rating().clone());
            times
                .push(std::mem::replace(&mut began, Instant::now()).elapsed().as_millis() as usize);
        }
        if ratings.len() == count {
            break;
        }
    }
    let met = ratings.iter().filter(|rating| rating.difficulty() == difficulty).count();
    let times = quartiles(times.into_iter());
    println!("{name}: {met} of {count} {difficulty}; ms {times}; {}", describe(&ratings));
}

fn reach() {
    for (side, boxes) in [(8, 3), (10, 4)] {
        let generator = Generator::new(Difficulty::Hard, "bench")
            .with_size(side, side)
            .unwrap()
            .with_boxes(boxes);
        let (name, limits) =
            (format!("{side}x{side}, {boxes} boxes"), Limits::new().time(Duration::from_secs(2)));
        generate(&name, Difficulty::Hard, &generator.unwrap(), &limits, 50);
    }
}

fn difficulties() {
    for difficulty in Difficulty::ALL {
        let generator = Generator::new(difficulty, "bench");
        generate("any size", difficulty, &generator, &Limits::new(), 20);
    }
}

fn rating() {
    let corpus = std::env::var("TUIBOX_CORPUS").expect("TUIBOX_CORPUS names the corpus");
    let sets =
        ["level-files/boxoban_hard_003.txt", "solver/microban1.xsb", "solver/sasquatch1.xsb"];
    for set in sets {
        let bytes = std::fs::read(format!("{corpus}/{set}")).unwrap();
        let pack = Pack::read(&bytes, &ReadOptions::default()).unwrap();
        let levels = pack.entries().iter().filter_map(|entry| entry.level());
        let limits = Limits::new().nodes(100_000);
        let ratings: Vec<Rating> =
            levels.filter_map(|level| Rating::of(&level, &limits).ok()).collect();
        println!(
            "{set}: {} of {} rated; {}",
            ratings.len(),
            pack.entries().len(),
            describe(&ratings)
        );
    }
}

fn main() {
    println!("Figures are: median (least, quartiles, most).");
    let named: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for (name, part) in
        [("reach", reach as fn()), ("difficulties", difficulties), ("rating", rating)]
    {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}
