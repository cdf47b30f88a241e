//! Trains the model that orders the solver's search. See docs/contributing/training.md.
//!
//! `cargo run --release -p tuibox-sokoban -F train --example train_solver -- FILE PACK...`

use std::error::Error;

use tuibox_sokoban::{Pack, ReadOptions, SolverTrainer};

/// The nodes that a level may take in each round.
const ROUNDS: [u64; 11] =
    [300, 600, 1200, 2500, 5000, 5000, 12_000, 25_000, 50_000, 100_000, 150_000];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, packs @ ..] = &arguments[..] else {
        return Err("give the file to write, and the packs to learn from".into());
    };
    let mut levels = Vec::new();
    for path in packs {
        let pack = Pack::read(&std::fs::read(path)?, &ReadOptions::default())?;
        // The even-numbered levels are kept for measuring.
        levels.extend(pack.into_entries().iter().step_by(2).flat_map(|entry| entry.level()));
    }
    let (count, mut trainer) = (levels.len(), SolverTrainer::new(levels));
    for nodes in ROUNDS {
        eprintln!("{nodes:7} nodes: {} of {count} solved", trainer.round(nodes));
        std::fs::write(file, trainer.model())?;
    }
    Ok(())
}
