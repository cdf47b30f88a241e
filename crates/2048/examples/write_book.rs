//! Solves the engine's book. See docs/contributing/training.md.
//!
//! `cargo run --release -p tuibox-2048 -F train --example write_book -- FILE`

use std::error::Error;

const MAX_BYTES: usize = 1 << 20;

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).ok_or("give the file to write")?;
    let book = tuibox_2048::write_book(MAX_BYTES, |passages, risk| {
        eprintln!("passages {passages:?}: a risk of {:.3}%", 100.0 * risk);
    });
    Ok(std::fs::write(file, book)?)
}
