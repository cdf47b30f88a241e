//! How much memory the process may still take. A failed allocation ends it, so work that needs much
//! asks first. This sees `ulimit -v`, and the system's own refusals.

use anyhow::{Result, ensure};

use crate::text::Lang;

/// What is kept free for all that is too small to ask for.
const SPARE: usize = 16 << 20;

/// Below this, glibc would serve later allocations from its heap, which it seldom gives back.
const LEAST_PROBE: usize = 33 << 20;

pub fn has_room(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let result = probe.try_reserve_exact(bytes.saturating_add(SPARE).max(LEAST_PROBE));
    // An allocation that is never used may be optimised away.
    std::hint::black_box(&probe);
    result.is_ok()
}

/// Refuses work on the input called `name` unless it can have `bytes`.
pub fn require(bytes: usize, name: &str, lang: Lang) -> Result<()> {
    ensure!(has_room(bytes), lang.in_file(name, lang.out_of_memory()));
    Ok(())
}

/// As much of `wanted` as a search can have. It counts the memory that it fills, but reserves
/// up to as much again, and so does each of its threads.
pub fn for_search(wanted: usize) -> usize {
    let less =
        std::iter::successors(Some(wanted), |&bytes| (bytes > 1 << 20).then(|| bytes / 4 * 3));
    less.clone().find(|&bytes| has_room(bytes.saturating_mul(3))).or(less.last()).unwrap_or(wanted)
}
