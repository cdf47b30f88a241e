//! Keeping a reading within the limits, and within the memory that there is.

use super::ReadError;
use crate::pack::{ALLOCATION, Entry, InputLimit, MAX_INPUT, Problem, ProblemKind};

/// What must stay free while a pack is read: for what is too small to count, and then for play.
/// Above 32 MiB, so that asking for it does not move glibc's threshold for mapping memory.
const HEADROOM: usize = 33 << 20;

/// The system is asked for room whenever this much more is in use.
const STEP: usize = 2 << 20;

/// Counts the cells and moves of one file: a dozen bytes of run-length text can ask for millions.
///
/// It counts memory too. A failed allocation would end the process, so room is asked for ahead.
#[derive(Default)]
pub(super) struct Budget {
    spent: usize,
    /// The bytes taken since room was last asked for.
    held: usize,
}

impl Budget {
    pub fn spend(&mut self, amount: usize) -> Result<(), ReadError> {
        self.spent = self.spent.saturating_add(amount);
        if self.spent > MAX_INPUT { Err(ReadError::TooLarge) } else { Ok(()) }
    }

    /// Notes an allocation of `bytes`. A large one must be noted before it is made.
    pub fn hold(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.held = self.held.saturating_add(bytes).saturating_add(ALLOCATION);
        if self.held > STEP && !has_room(std::mem::take(&mut self.held)) {
            return Err(ReadError::OutOfMemory);
        }
        Ok(())
    }

    /// Adds to a list that may grow to millions.
    pub fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), ReadError> {
        if list.len() == list.capacity() && size_of_val(&list[..]) > STEP {
            // Doubling would leave up to half of the memory unused.
            list.try_reserve_exact(list.len() / 8).map_err(|_| ReadError::OutOfMemory)?;
            self.held += STEP;
        }
        list.push(item);
        self.hold(0)
    }
}

fn has_room(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let result = probe.try_reserve_exact(bytes.saturating_add(HEADROOM));
    // An allocation that is never used may be optimised away.
    std::hint::black_box(&probe);
    result.is_ok()
}

/// Makes room for `bytes` more in text that may grow to be as long as a file.
pub(super) fn reserve(text: &mut String, bytes: usize) -> Result<(), ReadError> {
    let fits = text.capacity() - text.len() >= bytes
        || text.len() + bytes < STEP
        || text.try_reserve_exact(bytes + text.len() / 8).is_ok() && has_room(0);
    if fits { Ok(()) } else { Err(ReadError::OutOfMemory) }
}

/// An entry works out its problems when asked, and cannot fail then. So if memory might not do for
/// all of them, they are worked out now.
pub(super) fn make_room_for_problems(entries: &[Entry]) -> Result<(), ReadError> {
    let most = entries.len() * (ALLOCATION + 12 * size_of::<Problem>());
    if most <= STEP || has_room(most) {
        return Ok(());
    }
    let mut budget = Budget::default();
    entries.iter().try_for_each(|entry| budget.hold(size_of_val(entry.problems())))
}

/// A board with more rows than this is taken for data of another kind, and its file is refused.
const MAX_ROWS: usize = 100_000;

/// Refuses the file if the board at `line` has more than [`MAX_ROWS`] rows.
pub(super) fn check_height(rows: usize, line: usize) -> Result<(), ReadError> {
    let problem = || Problem::new(line, ProblemKind::BoardPastLimit(InputLimit::Side));
    if rows > MAX_ROWS { Err(ReadError::Malformed(problem())) } else { Ok(()) }
}
