//! Trains the coach's weights for one phase of the game. See docs/contributing/training.md.
//!
//! `cargo run --release -p tuibox-2048 -F train --example train_coach -- NAME MILLIONS FILE`

use std::error::Error;

use tuibox_2048::train_coach;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, millions, file] = &arguments[..] else {
        return Err("give the name, the millions of examples, and the file to write".into());
    };
    let examples = millions.parse::<u64>()?.saturating_mul(1_000_000);
    let mut reported = 0.0;
    let progress = |done: f32, error: f32| {
        if done >= reported + 0.05 {
            eprintln!("{:3.0}%  error {error:.5}", 100.0 * done);
            reported += 0.05;
        }
    };
    let weights = train_coach(name, examples, progress);
    Ok(std::fs::write(file, weights.ok_or("the name must be 3x3, 4x4, late or endgames")?)?)
}
