//! Keeping a reading within the limits.

use super::ReadError;
use crate::pack::{InputLimit, MAX_INPUT, Problem, ProblemKind};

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

/// A board with more rows than this is taken for data of another kind, and its file is refused.
const MAX_ROWS: usize = 100_000;

/// Refuses the file if the board at `line` has more than [`MAX_ROWS`] rows.
pub(super) fn check_height(rows: usize, line: usize) -> Result<(), ReadError> {
    let problem = || Problem::new(line, ProblemKind::BoardPastLimit(InputLimit::Side));
    if rows > MAX_ROWS { Err(ReadError::Malformed(problem())) } else { Ok(()) }
}
