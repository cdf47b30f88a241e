//! What a game's moves cost, measured against the engine's.

use std::ops::ControlFlow;

use super::{Analysis, Effort, Engine};
use crate::accuracy::accuracy;
use crate::board::Board;
use crate::game::Game;
use crate::rules::Direction;

/// The search that every move gets by default, and the longer one that checks the worst moves.
const FIRST_LOOK: Effort = Effort::Positions(1_500);
const SECOND_LOOK: Effort = Effort::Positions(100_000);
/// Second looks go on until this many of the worst moves have had one, or the limit is reached.
const WORST_CHECKED: usize = 12;
const MAX_SECOND_LOOKS: usize = 40;

/// Slips that come to this share of those of random keys get an accuracy of 50. It is more than the
/// coach's, because the engine finds fault with much that suits a person.
const HALVING: f64 = 0.6;

/// How good a move was, by the share of the best move's value that it gave up.
///
/// ```
/// use tuibox_2048::{Direction, Effort, Engine, FourChance, Grade};
///
/// // After a move to the right, either new tile ends the game.
/// let board = "512,256,128,64/256,128,64,32/128,64,32,16/8,16,8,0".parse()?;
/// let analysis = Engine::new().analyze(&board, FourChance::USUAL, Effort::Depth(2));
/// assert_eq!(analysis.grade(Direction::Right), Some(Grade::Blunder));
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Nothing.
    Best,
    /// Under 0.25%.
    Good,
    /// Under 2%.
    Inaccuracy,
    /// Under 8%.
    Mistake,
    /// 8% or more, which takes in every move that leaves the game to the chance of a 4.
    Blunder,
}

impl Grade {
    pub(crate) fn of_share_lost(share: f64) -> Self {
        match share {
            0.08.. => Self::Blunder,
            0.02.. => Self::Mistake,
            0.0025.. => Self::Inaccuracy,
            _ if share > 0.0 => Self::Good,
            _ => Self::Best,
        }
    }
}

impl Analysis {
    /// How much less `direction` is worth than the best move, if it is legal.
    fn loss(&self, direction: Direction) -> Option<f64> {
        Some(self.best_value() - self.value(direction)?)
    }

    /// The grade of `direction`, if it is legal.
    pub fn grade(&self, direction: Direction) -> Option<Grade> {
        self.share_lost(direction).map(Grade::of_share_lost)
    }

    fn best_value(&self) -> f64 {
        self.values.into_iter().flatten().fold(0.0, f64::max)
    }

    /// The share of the best move's value that `direction` gives up, from 0 to 1, if it is legal.
    pub fn share_lost(&self, direction: Direction) -> Option<f64> {
        Some(self.loss(direction)? / self.best_value().max(f64::MIN_POSITIVE))
    }
}

/// One move of a game, beside the engine's view.
///
/// ```
/// use std::ops::ControlFlow;
/// use tuibox_2048::{Direction, Engine, Game, Grade, Setup};
///
/// let start = "2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,0".parse()?;
/// let mut game = Game::new(Setup::new("example").with_board(start));
/// game.play(Direction::Down);
/// let review = Engine::new().review(&game, None, |_| ControlFlow::Continue(())).unwrap();
/// let forced = review.moves()[0];
/// assert_eq!((forced.number, forced.board, forced.grade()), (1, start, Grade::Best));
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, from 1.
    pub number: usize,
    /// The board before it.
    pub board: Board,
    /// The score before it.
    pub score: u64,
    /// What the player did.
    pub played: Direction,
    /// How the moves compare.
    pub analysis: Analysis,
}

impl ReviewedMove {
    /// The engine's move, which is the player's if that is as good.
    pub fn best(&self) -> Direction {
        self.analysis.best().filter(|_| self.loss() > 0.0).unwrap_or(self.played)
    }

    /// How much less the move played is worth than the best.
    pub fn loss(&self) -> f64 {
        self.analysis.loss(self.played).unwrap_or(0.0)
    }

    /// How good the move played was.
    pub fn grade(&self) -> Grade {
        self.analysis.grade(self.played).unwrap_or(Grade::Best)
    }
}

/// A whole game, judged move by move.
///
/// ```
/// use std::ops::ControlFlow;
/// use tuibox_2048::{Direction, Engine, Game, Setup};
///
/// let start = "1024,512,256,128/8,16,32,64/4,2,0,0/0,0,0,0".parse()?;
/// let mut game = Game::new(Setup::new("example").with_board(start));
/// game.play(Direction::Down);
/// let review = Engine::new().review(&game, None, |_| ControlFlow::Continue(())).unwrap();
/// assert_eq!(review.mistakes()[0].best(), Direction::Right);
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    moves: Vec<ReviewedMove>,
}

impl Review {
    /// Every move, in order.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The moves graded [`Grade::Inaccuracy`] or worse, largest loss first.
    pub fn mistakes(&self) -> Vec<&ReviewedMove> {
        let mut mistakes: Vec<_> =
            self.moves.iter().filter(|turn| turn.grade() >= Grade::Inaccuracy).collect();
        mistakes.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        mistakes
    }

    /// From 0 to 100, by what the moves gave up against what random keys would have in the same
    /// positions. Always playing the engine's move gets 100, and random keys get about 5.
    pub fn accuracy(&self) -> f64 {
        let losses = |turn: &ReviewedMove| Direction::ALL.map(|way| turn.analysis.share_lost(way));
        accuracy(self.moves.iter().map(|turn| (turn.played, losses(turn))), HALVING)
    }
}

impl Engine {
    /// Judges the moves played in `game`, each with `effort`. Without one, every move gets a quick
    /// search and the worst a longer one, and the result repeats exactly.
    ///
    /// `progress` hears how many moves are done. If it breaks, the result is `None`.
    pub fn review(
        &mut self,
        game: &Game,
        effort: Option<Effort>,
        mut progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Option<Review> {
        let four_chance = game.setup().four_chance();
        let mut replay = Game::new(game.setup().clone());
        let mut review = Review { moves: Vec::with_capacity(game.played().len()) };
        for (number, &played) in (1..).zip(game.played()) {
            let (board, score) = (*replay.board(), replay.score());
            let analysis = self.analyze(&board, four_chance, effort.unwrap_or(FIRST_LOOK));
            review.moves.push(ReviewedMove { number, board, score, played, analysis });
            replay.play(played);
            progress(number).continue_value()?;
        }
        let mut checked = Vec::new();
        while effort.is_none() && checked.len() < MAX_SECOND_LOOKS {
            let mut worst = review.mistakes().into_iter().take(WORST_CHECKED).map(|m| m.number);
            let Some(number) = worst.find(|number| !checked.contains(number)) else { break };
            checked.push(number);
            let turn = &mut review.moves[number - 1];
            turn.analysis = self.analyze(&turn.board, four_chance, SECOND_LOOK);
            progress(review.moves.len()).continue_value()?;
        }
        Some(review)
    }
}
