//! A whole game as the coach sees it: what play gave up, and what the tiles gave and took.

use std::ops::ControlFlow;

use super::danger::{Deal, deals};
use super::reason::Position;
use super::turning_points::{self, TurningPoint};
use super::{Advice, Coach, Goal, Reason, pack};
use crate::accuracy::accuracy;
use crate::board::Board;
use crate::effort::Effort;
use crate::engine::Grade;
use crate::game::Game;
use crate::model::{Model, Search};
use crate::rules::Direction;
use crate::spawn::Spawn;

/// The search that every move gets by default, and the longer one for the moves that cost most.
const FIRST_LOOK: Effort = Effort::Positions(4_000);
const SECOND_LOOK: Effort = Effort::Positions(100_000);
const SECOND_LOOKS: usize = 24;

/// Slips that come to this share of those of random keys get an accuracy of 50.
const HALVING: f64 = 0.45;

/// One move of a game, beside the coach's view.
///
/// ```
/// use std::ops::ControlFlow;
/// use tuibox_2048::{Coach, Direction, Game, ReasonKind, Setup};
///
/// let start = "1024,512,256,128/8,16,32,64/4,2,0,0/0,0,0,0".parse()?;
/// let mut game = Game::new(Setup::new("example").with_board(start));
/// game.play(Direction::Down);
/// let review = Coach::new().review(&game, None, None, |_| ControlFlow::Continue(())).unwrap();
/// let turn = &review.moves()[0];
/// assert_eq!(turn.best(), Direction::Right);
/// assert!(turn.loss() > 0.1);
/// assert_eq!(turn.reason().unwrap().kind(), ReasonKind::LeavesCorner);
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CoachedMove {
    /// Its place in the game, from 1.
    pub number: usize,
    /// The board before it.
    pub board: Board,
    /// The score before it.
    pub score: u64,
    /// What the player did.
    pub played: Direction,
    /// The tile that came after it.
    pub spawned: Option<Spawn>,
    /// How the moves compare.
    pub advice: Advice,
    /// The chance that the new tile gave, or if below 0 took, against the mean of all that might
    /// have come. It is 0 where advice is rough.
    pub luck: f64,
    /// How likely a tile was that is no better.
    pub(super) luck_rank: f64,
    chance_after: f64,
}

impl CoachedMove {
    /// The goal at the time.
    pub fn goal(&self) -> Goal {
        self.advice.goal()
    }

    /// The coach's move.
    pub fn best(&self) -> Direction {
        self.advice.best().unwrap_or(self.played)
    }

    /// The chance after the coach's move.
    pub fn best_chance(&self) -> f64 {
        self.advice.best_chance()
    }

    /// The chance after the move played, before its new tile.
    pub fn chance(&self) -> f64 {
        self.advice.chance(self.played).unwrap_or(0.0)
    }

    /// The chance once the new tile has come: 1 if the goal is made, and 0 if the game is over.
    pub fn chance_after(&self) -> f64 {
        self.chance_after
    }

    /// The chance that the move gave up.
    pub fn loss(&self) -> f64 {
        self.best_chance() - self.chance()
    }

    /// How good the move was.
    pub fn grade(&self) -> Grade {
        self.advice.grade(self.played).unwrap_or(Grade::Best)
    }

    /// Why the move is worse than the coach's, unless it is the coach's.
    pub fn reason(&self) -> Option<Reason> {
        self.advice.why_not(self.played)
    }

    /// The new tile, among those that might have come.
    pub(super) fn deal(&self) -> Option<Deal> {
        let slide = self.board.slide(self.played)?;
        deals(&slide.board, self.advice.position().four_chance)
            .find(|deal| Some(deal.spawn) == self.spawned)
    }
}

/// A whole game, judged move by move.
///
/// ```
/// use std::ops::ControlFlow;
/// use tuibox_2048::{Coach, Direction, Game, Setup};
///
/// let mut game = Game::new(Setup::new("example"));
/// for direction in [Direction::Up, Direction::Right, Direction::Down, Direction::Left].repeat(300) {
///     game.play(direction);
/// }
/// let review = Coach::new().review(&game, None, None, |_| ControlFlow::Continue(())).unwrap();
/// assert!(review.accuracy().unwrap() < 40.0);
/// assert_eq!(review.chances().last(), Some(&0.0));
/// for point in review.turning_points() {
///     println!("move {}: {:?}, {}", point.number, point.cause, point.reason.name());
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct CoachReview {
    moves: Vec<CoachedMove>,
    /// The advice for the board that the game has come to.
    end: Advice,
    turning_points: Vec<TurningPoint>,
}

impl CoachReview {
    /// Every move, in order.
    pub fn moves(&self) -> &[CoachedMove] {
        &self.moves
    }

    /// The chance before each move, and after the last. It starts afresh when a goal is made.
    pub fn chances(&self) -> Vec<f64> {
        let last = self.moves.last().map_or(self.end.best_chance(), CoachedMove::chance_after);
        self.moves.iter().map(CoachedMove::best_chance).chain([last]).collect()
    }

    /// The moves graded [`Grade::Inaccuracy`] or worse, largest loss first.
    pub fn mistakes(&self) -> Vec<&CoachedMove> {
        let mut mistakes: Vec<_> =
            self.moves.iter().filter(|turn| turn.grade() >= Grade::Inaccuracy).collect();
        // Where advice is rough, many faults lose no chance at all.
        mistakes.sort_by(|a, b| b.loss().total_cmp(&a.loss()).then(b.grade().cmp(&a.grade())));
        mistakes
    }

    /// At most six moments that shaped the game, in order, and no two from one spell of trouble.
    pub fn turning_points(&self) -> &[TurningPoint] {
        &self.turning_points
    }

    /// The turning point that did most to lose the last goal, or else the weightiest of any.
    pub fn decisive(&self) -> Option<&TurningPoint> {
        let key =
            |point: &TurningPoint| (self.moves[point.number - 1].goal(), point.weight.to_bits());
        self.turning_points.iter().max_by_key(|point| key(point))
    }

    /// The sum of the chance that the moves gave up. Good moves and luck win chance back, so it can
    /// be more than 1.
    pub fn lost_to_play(&self) -> f64 {
        self.moves.iter().map(CoachedMove::loss).sum()
    }

    /// The sum of the [luck](CoachedMove::luck) of the tiles. Over many games it comes to 0.
    pub fn luck(&self) -> f64 {
        self.moves.iter().map(|turn| turn.luck).sum()
    }

    /// From 0 to 100, by what the moves gave up against what random keys would have in the same
    /// positions. It does not depend on the goal. Returns `None` where advice is only rough.
    pub fn accuracy(&self) -> Option<f64> {
        if self.moves.first().map_or(&self.end, |turn| &turn.advice).is_rough() {
            return None;
        }
        let judged = self.moves.iter().filter(|turn| !turn.advice.is_rough());
        let losses = |turn: &CoachedMove| Direction::ALL.map(|way| turn.advice.health_lost(way));
        Some(accuracy(judged.map(|turn| (turn.played, losses(turn))), HALVING))
    }
}

impl Coach {
    /// Judges the moves played in `game`, each with `effort`. Without one, every move gets a quick
    /// search and the worst a longer one, and the result repeats exactly. Without a `goal` it is
    /// [the usual one](Goal::for_board). Either way the next tile follows once it is made.
    ///
    /// `progress` hears how many moves are done. If it breaks, the result is `None`.
    pub fn review(
        &mut self,
        game: &Game,
        goal: Option<Goal>,
        effort: Option<Effort>,
        mut progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Option<CoachReview> {
        let four_chance = game.setup().four_chance();
        let mut replay = Game::new(game.setup().clone());
        let goal = goal.unwrap_or_else(|| Goal::for_board(replay.board()));
        let first_look = effort.unwrap_or(FIRST_LOOK);
        let mut moves = Vec::with_capacity(game.played().len());
        for (number, &played) in (1..).zip(game.played()) {
            let (board, score) = (*replay.board(), replay.score());
            let advice = self.advise(&board, four_chance, goal, first_look);
            replay.play(played);
            let spawned = replay.spawned();
            let (luck, luck_rank) =
                self.luck(advice.position(), played, spawned).unwrap_or((0.0, 1.0));
            let chance_after = 0.0;
            moves.push(CoachedMove {
                number,
                board,
                score,
                played,
                spawned,
                advice,
                luck,
                luck_rank,
                chance_after,
            });
            progress(number).continue_value()?;
        }
        if effort.is_none() {
            let mut worst: Vec<_> =
                moves.iter_mut().filter(|turn| turn.grade() >= Grade::Inaccuracy).collect();
            worst.sort_by(|a, b| b.advice.weigh(b.loss()).total_cmp(&a.advice.weigh(a.loss())));
            for turn in worst.into_iter().take(SECOND_LOOKS) {
                turn.advice = self.advise(&turn.board, four_chance, goal, SECOND_LOOK);
                progress(game.played().len()).continue_value()?;
            }
        }
        let end = self.advise(replay.board(), four_chance, goal, first_look);
        let mut next = (end.goal(), end.best_chance());
        for turn in moves.iter_mut().rev() {
            turn.chance_after = if next.0 == turn.goal() { next.1 } else { 1.0 };
            next = (turn.goal(), turn.best_chance());
        }
        Some(CoachReview { turning_points: turning_points::find(&moves), moves, end })
    }

    /// How much better than the mean the tile after a move was, and how likely one no better was.
    fn luck(
        &mut self,
        position: &Position,
        played: Direction,
        spawned: Option<Spawn>,
    ) -> Option<(f64, f64)> {
        let Position { board, four_chance, goal, snake } = *position;
        let after = board.slide(played)?.board;
        let (grid, _) = pack(&after, snake).filter(|_| !goal.is_made(&after))?;
        let mut search =
            Search::new(Model::built_in(grid.side, four_chance), goal.rank(), &mut self.cache);
        let mut outcomes = Vec::new();
        for deal in deals(&after, four_chance) {
            outcomes.push((deal, f64::from(search.best_chance(pack(&deal.board, snake)?.1))));
        }
        let (_, real) = *outcomes.iter().find(|(deal, _)| Some(deal.spawn) == spawned)?;
        let mean: f64 = outcomes.iter().map(|(deal, chance)| deal.chance * chance).sum();
        let no_better = outcomes.iter().filter(|&&(_, chance)| chance <= real);
        Some((real - mean, no_better.map(|(deal, _)| deal.chance).sum()))
    }
}
