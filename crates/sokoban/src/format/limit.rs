//! How much input the readers take.

use std::fmt;

use super::ReadError;
use crate::draft::MAX_SIDE;
use crate::pack::{Problem, ProblemKind};

/// The most bytes that a file may have, and the most cells and moves that it may unpack to.
pub const MAX_INPUT: usize = 64 << 20;

/// How deep run-length groups may nest.
pub const MAX_DEPTH: usize = 16;

/// The most moves that one move list may have.
pub const MAX_MOVES: usize = 10_000_000;

/// One of the limits on input. It prints as its size, in English.
///
/// ```
/// use tuibox_sokoban::{InputLimit, Pack, ReadOptions};
///
/// let error = Pack::read(b"300#|#@$.#|5#", &ReadOptions::default()).unwrap_err();
/// assert_eq!(error.limit(), Some(InputLimit::Side));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputLimit {
    /// [`MAX_INPUT`].
    Input,
    /// [`MAX_SIDE`].
    Side,
    /// [`MAX_DEPTH`].
    Depth,
    /// [`MAX_MOVES`].
    Moves,
}

impl fmt::Display for InputLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input => write!(f, "{} MiB", MAX_INPUT >> 20),
            Self::Side => write!(f, "{MAX_SIDE} cells a side"),
            Self::Depth => write!(f, "run-length groups {MAX_DEPTH} deep"),
            Self::Moves => write!(f, "{} million moves", MAX_MOVES / 1_000_000),
        }
    }
}

/// Counts the cells and moves of one file: a dozen bytes of run-length text can ask for millions.
#[derive(Default)]
pub(super) struct Budget {
    spent: usize,
}

impl Budget {
    pub fn spend(&mut self, amount: usize) -> Result<(), ReadError> {
        self.spent = self.spent.saturating_add(amount);
        if self.spent > MAX_INPUT { Err(ReadError::TooLarge) } else { Ok(()) }
    }
}

/// A board with this many rows is no level that went wrong, and the rest of its file is not read.
const FLOOD: usize = 100_000;

/// Ends the reading if the board at `line` has so many `rows` that going on would only delay that.
pub(super) fn check_flood(rows: usize, line: usize) -> Result<(), ReadError> {
    let problem = || Problem::new(line, ProblemKind::BoardPastLimit(InputLimit::Side));
    if rows > FLOOD { Err(ReadError::Malformed(problem())) } else { Ok(()) }
}
