//! Rating the levels of a list, which is slow work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tuibox_sokoban::{Draft, Level, LevelKey, Limits, Rating, Unrated};

use crate::store::memory;
use crate::store::sokoban::packs::OpenPack;
use crate::store::sokoban::{Findings, Grade, Solution};

/// What one level may take. Most take some milliseconds.
const TIME: Duration = Duration::from_secs(3);
const MEMORY: usize = 256 << 20;
/// Results are gathered for this long, since each report costs a frame and a write.
const REPORT_EVERY: Duration = Duration::from_millis(60);

#[derive(Debug)]
pub struct RatingRequest(Vec<Draft>);

impl RatingRequest {
    pub fn new(pack: &OpenPack, indices: &[usize]) -> Self {
        Self(indices.iter().map(|&index| pack.pack.entries()[index].draft().clone()).collect())
    }

    /// Reports in the order asked for, until `stop` is set.
    pub fn answer(
        &self,
        stop: &Arc<AtomicBool>,
        mut report: impl FnMut(Vec<(LevelKey, Findings)>),
    ) {
        let limits = Limits::new().time(TIME).memory(memory::for_search(MEMORY));
        let limits = limits.stop_flag(Arc::clone(stop));
        let (mut found, mut since) = (Vec::new(), Instant::now());
        for level in self.0.iter().filter_map(|board| Level::new(board).ok()) {
            let rating = Rating::of(&level, &limits);
            // A rating that was cut short would be too low.
            if stop.load(Relaxed) {
                return;
            }
            found.push((level.key(), findings(rating)));
            if since.elapsed() >= REPORT_EVERY {
                report(std::mem::take(&mut found));
                since = Instant::now();
            }
        }
        report(found);
    }
}

fn findings(rating: Result<Rating, Unrated>) -> Findings {
    match rating {
        Ok(rating) => Findings {
            grade: Some(Grade::Score(rating.score(), rating.difficulty())),
            solution: Some(Solution::new(rating.solution())).filter(|it| it.pushes > 0),
            optimal: rating.is_optimal(),
        },
        Err(why) => {
            let grade = if why == Unrated::Unsolvable { Grade::Unsolvable } else { Grade::Unrated };
            Findings { grade: Some(grade), ..Findings::default() }
        }
    }
}
