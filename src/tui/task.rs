//! The slow work that a screen can ask for, and what comes back.

use std::ops::{ControlFlow, Deref};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tuibox_2048::{Analysis, Board, Direction, Effort, Engine, FourChance, Game, Review};
use tuibox_sokoban::{Advice, Level, Limits, Metric, Moves, Optimized, Optimizer};

use crate::play::coach::HINT_EFFORT;
use crate::play::editor::Verdict;
use crate::play::sokoban::{Order, Par, ParQuestion, Question};
use crate::store::MadeLevel;

/// A review reports its progress this many times.
const PROGRESS_STEPS: usize = 50;

/// Equal tasks are the same work, which is not begun again while it stays wanted.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Advise(Board, FourChance),
    /// Find up to this many next moves.
    Play(Snapshot<Game>, usize, Effort),
    Review(Snapshot<Game>),
    Hint(Snapshot<Question>),
    Par(Snapshot<ParQuestion>),
    Optimize(Snapshot<(Level, Moves)>, Metric),
    /// Tell whether a draft can be solved, and how hard it is.
    Judge(Snapshot<Level>),
    Make(Order),
}

#[derive(Clone, Debug)]
pub enum Report {
    Advice(Analysis),
    Moves(Vec<Direction>),
    /// This many moves have been reviewed.
    Reviewing(usize),
    Reviewed(Review),
    Hint(Advice),
    Par(Option<Par>),
    Made(Box<MadeLevel>),
    /// The optimizer has found this, and goes on.
    Shorter(Moves),
    Optimized(Optimized),
    Verdict(Verdict),
}

/// A copy of something large, which is cheap to pass on and equals only its own clones.
#[derive(Debug)]
pub struct Snapshot<T>(Arc<T>);

impl<T> Snapshot<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T> Clone for Snapshot<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> PartialEq for Snapshot<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Snapshot<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl Task {
    /// Does the work, or as much as it can before `stop` is set.
    pub fn run(&self, stop: &Arc<AtomicBool>, mut report: impl FnMut(Report)) {
        let engine = || Engine::new().with_stop(Arc::clone(stop));
        let limits = || Limits::new().stop_flag(Arc::clone(stop));
        match self {
            Self::Hint(question) => report(Report::Hint(question.answer(limits()))),
            Self::Par(question) => report(Report::Par(question.answer(limits()))),
            Self::Judge(level) => Verdict::find(level, limits(), |it| report(Report::Verdict(it))),
            Self::Make(order) => {
                if let Some(made) = order.make(&limits()) {
                    report(Report::Made(Box::new(made)));
                }
            }
            Self::Optimize(job, metric) => {
                let (level, moves) = &**job;
                let Some(optimizer) = Optimizer::new(level, moves) else { return };
                let optimizer = optimizer.by(*metric).limits(limits());
                let optimized = optimizer
                    .optimize_with_progress(|moves| report(Report::Shorter(moves.clone())));
                report(Report::Optimized(optimized));
            }
            Self::Advise(board, four_chance) => {
                report(Report::Advice(engine().analyze(board, *four_chance, HINT_EFFORT)));
            }
            Self::Play(game, count, effort) => {
                let (mut engine, mut game) = (engine(), Game::clone(game));
                let next = || {
                    let four_chance = game.setup().four_chance();
                    engine.choose(game.board(), four_chance, *effort).filter(|&way| game.play(way))
                };
                report(Report::Moves(std::iter::from_fn(next).take(*count).collect()));
            }
            Self::Review(game) => {
                let step = game.played().len().div_ceil(PROGRESS_STEPS);
                let review = engine().review(game, None, |done| {
                    if done.is_multiple_of(step) {
                        report(Report::Reviewing(done));
                    }
                    if stop.load(Relaxed) {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                });
                review.map(Report::Reviewed).into_iter().for_each(report);
            }
        }
    }
}
