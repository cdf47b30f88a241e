//! Trains the coach's weights for one size. See docs/coach.md.
//!
//! `cargo run --release -p tuibox-2048 --example train_coach -- SIDE MILLIONS FILE`

use std::error::Error;

use tuibox_2048::{Size, train_coach};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [side, millions, file] = &arguments[..] else {
        return Err(
            "give the side (3 or 4), the millions of examples, and the file to write".into()
        );
    };
    let (side, examples) = (side.parse()?, millions.parse::<u64>()?.saturating_mul(1_000_000));
    let mut reported = 0.0;
    let progress = |done: f32, error: f32| {
        if done >= reported + 0.05 {
            eprintln!("{:3.0}%  error {error:.5}", 100.0 * done);
            reported += 0.05;
        }
    };
    let weights = Size::new(side, side).and_then(|size| train_coach(size, examples, progress));
    Ok(std::fs::write(file, weights.ok_or("the side must be 3 or 4")?)?)
}
