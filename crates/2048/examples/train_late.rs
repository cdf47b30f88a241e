//! Trains the engine's late network. See docs/contributing/training.md.
//!
//! `cargo run --release -p tuibox-2048 -F train --example train_late -- MILLIONS FILE`

use std::error::Error;

use tuibox_2048::LateTrainer;

const MAX_BYTES: usize = 9 << 20;
const REPORTS: u32 = 40;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [millions, file] = &arguments[..] else {
        return Err("give the millions of moves, and the file to write".into());
    };
    let mut trainer = LateTrainer::new(millions.parse::<u64>()?.saturating_mul(1_000_000))?;
    eprintln!("  done  passages lost, with 1 to 7 large tiles");
    for done in (1..=REPORTS).map(|report| f64::from(report) / f64::from(REPORTS)) {
        let lost = trainer.train_until(done).map(|share| format!("{:7.2}%", 100.0 * share));
        eprintln!("{:5.1}%{}", 100.0 * done, lost[1..].concat());
        std::fs::write(file, trainer.pack(MAX_BYTES))?;
    }
    Ok(())
}
