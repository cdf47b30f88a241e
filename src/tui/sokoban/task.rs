//! Sokoban's slow work, and what comes back.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tuibox_sokoban::{Advice, Level, Metric, Moves, Optimized, Optimizer};

use crate::picture::sokoban::Shot;
use crate::play::sokoban::{HintRequest, LevelRequest, Par, ParRequest};
use crate::store::sokoban::MadeLevel;
use crate::store::sokoban::search_limits;
use crate::tui::task::Snapshot;

#[derive(Clone, Debug, PartialEq)]
pub enum SokobanTask {
    Hint(Snapshot<HintRequest>),
    Par(Snapshot<ParRequest>),
    Optimize(Snapshot<(Level, Moves)>, Metric),
    Generate(LevelRequest),
    Picture(Snapshot<Shot>),
}

#[derive(Clone, Debug)]
pub enum SokobanReport {
    Hint(Advice),
    Par(Option<Par>),
    Generated(Box<MadeLevel>),
    /// The optimizer has found this, and goes on.
    Shorter(Moves),
    Optimized(Optimized),
    /// The bytes of the file, or what the encoder said.
    Picture(Result<Vec<u8>, String>),
}

impl SokobanTask {
    pub fn run(&self, stop: &Arc<AtomicBool>, mut report: impl FnMut(SokobanReport)) {
        let limits = search_limits().stop_flag(Arc::clone(stop));
        match self {
            Self::Hint(request) => report(SokobanReport::Hint(request.answer(limits))),
            Self::Par(request) => report(SokobanReport::Par(request.answer(limits))),
            Self::Generate(request) => {
                if let Some(made) = request.generate(&limits) {
                    report(SokobanReport::Generated(Box::new(made)));
                }
            }
            Self::Picture(shot) => {
                report(SokobanReport::Picture(shot.take(stop).map_err(|error| error.to_string())))
            }
            Self::Optimize(job, metric) => {
                let (level, moves) = &**job;
                let Some(optimizer) = Optimizer::new(level, moves) else { return };
                let optimized = (optimizer.by(*metric).limits(limits))
                    .optimize_with_progress(|moves| report(SokobanReport::Shorter(moves.clone())));
                report(SokobanReport::Optimized(optimized));
            }
        }
    }
}
