//! The slow work of 2048, and what comes back.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tuibox_2048::{Analysis, Board, Direction, Effort, Engine, FourChance, Game, Review};

use crate::play::twenty48::coach::HINT_EFFORT;
use crate::tui::task::Snapshot;

/// A review reports its progress this many times.
const PROGRESS_STEPS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Twenty48Task {
    Advise(Board, FourChance),
    /// Find up to this many next moves.
    Play(Snapshot<Game>, usize, Effort),
    Review(Snapshot<Game>),
}

#[derive(Clone, Debug)]
pub enum Twenty48Report {
    Advice(Analysis),
    Moves(Vec<Direction>),
    /// This many moves have been reviewed.
    Reviewing(usize),
    Reviewed(Review),
}

impl Twenty48Task {
    pub fn run(&self, stop: &Arc<AtomicBool>, mut report: impl FnMut(Twenty48Report)) {
        let mut engine = Engine::new().with_stop(Arc::clone(stop));
        match self {
            Self::Advise(board, four_chance) => {
                report(Twenty48Report::Advice(engine.analyze(board, *four_chance, HINT_EFFORT)));
            }
            Self::Play(game, count, effort) => {
                let mut game = Game::clone(game);
                let next = || {
                    let four_chance = game.setup().four_chance();
                    engine.choose(game.board(), four_chance, *effort).filter(|&way| game.play(way))
                };
                report(Twenty48Report::Moves(std::iter::from_fn(next).take(*count).collect()));
            }
            Self::Review(game) => {
                let step = game.played().len().div_ceil(PROGRESS_STEPS);
                let review = engine.review(game, None, |done| {
                    if done.is_multiple_of(step) {
                        report(Twenty48Report::Reviewing(done));
                    }
                    if stop.load(Relaxed) {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                });
                review.map(Twenty48Report::Reviewed).into_iter().for_each(report);
            }
        }
    }
}
