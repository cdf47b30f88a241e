//! Results go to standard output, and everything else to standard error. Unlike `println!`, nothing
//! here panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::text::printable;

/// Prints one line of results.
pub fn print(text: impl Display) -> io::Result<()> {
    io::stdout().lock().write_all(format!("{text}\n").as_bytes())
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print(serde_json::to_string(value)?)
}

/// Prints a note or an error as one line, whatever names it quotes.
pub fn note(text: &str) {
    // With standard error gone, there is nobody to tell.
    let _ = writeln!(io::stderr(), "tuibox: {}", printable(text));
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
