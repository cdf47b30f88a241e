//! Which passages the book has, and which of their boards it keeps.

use super::solve::{Solved, Starts, Stretch};
use super::{ENDING, FIVE, SEVEN, SIX, file, large_tiles, with_large_tiles};
use crate::board_map::BoardMap;
use crate::network::late::{LARGE, Late, Layouts};
use crate::network::random::Random;

/// Passages that follow each other, and the worth of their boards: roughly how often games meet
/// them, and how much a board that is missing then costs. Each but the first begins at an ending.
const STRETCHES: [(&[u32], f32); 3] =
    [(&[FIVE[0]], 3.0), (&[FIVE[1], SIX[0]], 1.5), (&[SIX[1], SEVEN], 0.15)];

/// Solves the book, and returns a file of at most `max_bytes` with the boards that matter most. The
/// same call gives the same bytes. After each sweep, `progress` hears its passages and the risk with
/// which they begin.
#[doc(hidden)]
pub fn write_book(max_bytes: usize, mut progress: impl FnMut(&[u32], f32)) -> Vec<u8> {
    let late = &Late::trusted(tuibox_2048_weights::LATE).expect("the built-in network is sound");
    let (mut layouts, mut boards, mut solved) = (Layouts::new(), Vec::new(), Vec::new());
    for (passages, worth) in STRETCHES {
        let random = &mut Random(passages[0].into());
        let mut stretch = Stretch::new(passages, worth, late);
        let starts = if solved.is_empty() {
            stretch.arrivals(random)
        } else {
            handover(&solved, passages[0])
        };
        solved = stretch.solve(&starts, random, |risk| progress(passages, risk));
        boards.extend(solved.iter().map(|it| (worth * it.chance, layouts.seen(it.board), it.risk)));
    }
    boards.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.0.cmp(&b.1.0)));
    // Boards whose walls have changed places look the same, and the likeliest speaks for all.
    let mut taken = BoardMap::default();
    boards.retain(|it| taken.insert(it.1.0, ()).is_none());
    let risks = Vec::from_iter(boards.into_iter().map(|(_, board, risk)| (board, risk)));
    let counts = Vec::from_iter((1000..=risks.len()).step_by(1000));
    let fitting = counts.partition_point(|&count| file::write(&risks[..count]).len() <= max_bytes);
    file::write(&risks[..1000 * fitting.max(1)])
}

/// Where the ending of `passage` takes over from the `solved` one that has stood in for it.
fn handover(solved: &[Solved], passage: u32) -> Starts {
    let start = |it: &Solved| {
        let own = large_tiles(it.board).filter(|own| own.count_ones() == passage.count_ones())?;
        (it.board.tile_sum() + 2 == (own << LARGE) + ENDING)
            .then(|| (with_large_tiles(it.board, own, passage), it.chance))
    };
    solved.iter().filter_map(start).collect()
}
