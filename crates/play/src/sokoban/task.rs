//! Sokoban's slow work, and what comes back.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use tuibox_picture::sokoban::Shot;
use tuibox_sokoban::{Advice, Level, LevelKey, Limits, Moves, Objective, Optimizer};

use super::listing::RatingRequest;
use super::solutions::shortest;
use super::{HintRequest, LevelRequest, Par, Sokoban};
use crate::sokoban::{Assessment, MadeLevel, Solution, Titled, Way};

/// What a search may fill during play. It reserves up to as much again.
pub const SEARCH_MEMORY: usize = 192 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Hint(Arc<HintRequest>),
    Par(Arc<Level>),
    Rate(Arc<RatingRequest>),
    Optimize(Arc<(Level, Moves)>, Objective),
    Generate(LevelRequest),
    Picture(Arc<Shot>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Report {
    Hint(Advice),
    Par(LevelKey, Assessment),
    Rated(Vec<(LevelKey, Assessment)>),
    Generated(Box<MadeLevel>),
    /// The optimizer has found this, and goes on.
    Shorter(LevelKey, Moves, Objective),
    /// It has ended with this, which may be proved best.
    Optimized(LevelKey, Moves, Objective, bool),
    /// The bytes of the file, or what the encoder said.
    Picture(Result<Vec<u8>, String>),
}

impl Task {
    /// Does the work, or as much as it can before `stop` is set.
    pub fn run(&self, stop: &Arc<AtomicBool>, mut report: impl FnMut(Report)) {
        let limits = Limits::new().memory(SEARCH_MEMORY).stop_flag(Arc::clone(stop));
        match self {
            Self::Hint(request) => report(Report::Hint(request.answer(limits))),
            Self::Par(level) => report(Report::Par(level.key(), Par::search(level, limits))),
            Self::Rate(request) => request.answer(stop, |found| report(Report::Rated(found))),
            Self::Generate(request) => {
                if let Some(made) = request.generate(&limits) {
                    report(Report::Generated(Box::new(made)));
                }
            }
            Self::Picture(shot) => {
                report(Report::Picture(shot.take(stop).map_err(|error| error.to_string())))
            }
            &Self::Optimize(ref job, by) => {
                let (key, Some(optimizer)) = (job.0.key(), Optimizer::new(&job.0, &job.1)) else {
                    return;
                };
                let best = (optimizer.by(by).limits(limits)).optimize_with_progress(|moves| {
                    report(Report::Shorter(key, moves.clone(), by))
                });
                report(Report::Optimized(key, best.moves().clone(), by, best.is_optimal()));
            }
        }
    }
}

impl Sokoban {
    /// The best of the player's solutions of the level in play, and of those made from them.
    pub fn best_by(&self, objective: Objective) -> Option<Moves> {
        let play = self.level()?;
        let titled = self.progress.titled.of(&play.level).into_iter().filter(|it| it.is_own);
        let own = self.progress.all(play.key).map(|(.., it)| it.directions());
        shortest(&play.level, own.chain(titled.map(|it| it.moves.directions())), objective)
    }

    /// The task of shortening that.
    pub fn optimizing(&self, objective: Objective) -> Option<Task> {
        let job = (self.level()?.level.clone(), self.best_by(objective)?);
        Some(Task::Optimize(Arc::new(job), objective))
    }

    /// Progress has a place for the fewest moves and pushes. Any other record is kept under a title.
    fn keep_optimized(&mut self, key: LevelKey, moves: &Moves, objective: Objective) {
        self.progress.record(key, moves, Way::Optimized);
        let title = match objective {
            Objective::BoxLines => "Solution/Box lines (optimized)",
            Objective::BoxChanges => "Solution/Box changes (optimized)",
            _ => return,
        };
        let rank = |moves: &Moves| moves.counts().rank(objective);
        let is_better = self.best_by(objective).is_none_or(|best| rank(moves) < rank(&best));
        if let Some(play) = self.current.as_ref().filter(|play| play.key == key && is_better) {
            let moves = tuibox_sokoban::Solution::new(moves).with_title(title);
            self.progress.titled.remove(&play.level, |old| old.moves.title() == Some(title));
            self.progress
                .titled
                .keep(&play.level, [Titled { moves, is_own: true, is_reversed: false }]);
        }
    }

    /// Keeps what a task has found.
    pub fn receive(&mut self, report: Report) {
        match report {
            Report::Hint(advice) => {
                if let Some(mut hints) = self.hints() {
                    hints.receive(advice);
                }
            }
            Report::Par(level, assessment) => {
                self.searched.insert(level);
                self.ratings.add(level, assessment);
            }
            Report::Rated(levels) => {
                levels.into_iter().for_each(|(level, it)| self.ratings.add(level, it))
            }
            Report::Generated(made) => self.series.receive(*made),
            Report::Shorter(level, moves, by) => self.keep_optimized(level, &moves, by),
            Report::Optimized(level, moves, by, is_proved) => {
                self.keep_optimized(level, &moves, by);
                if is_proved && by == Objective::Pushes {
                    let solution = Some(Solution::new(&moves));
                    self.receive(Report::Par(
                        level,
                        Assessment { grade: None, solution, optimal: true },
                    ));
                }
            }
            Report::Picture(_) => {}
        }
    }
}
