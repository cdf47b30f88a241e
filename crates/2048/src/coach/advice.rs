//! How the moves on one board compare, for a person.

use super::goal::Goal;
use super::reason::{self, Position, Reason};
use crate::board::Board;
use crate::engine::Grade;
use crate::model::Outlook;
use crate::rules::Direction;
use crate::snake::Snake;
use crate::spawn::FourChance;

/// How much a move's health, as a share of the best, counts beside its chance. It decides when the
/// goal is all but sure, or all but lost.
const HEALTH_SAY: f32 = 0.25;

/// Any move will do if none has a larger [`Advice::severity`], or gives up more of its health.
const HARMLESS: f64 = 0.01;

/// The least severity of an inaccuracy, a mistake and a blunder.
const INACCURACY: f64 = 0.03;
const MISTAKE: f64 = 0.08;
const BLUNDER: f64 = 0.2;
/// Severity is relative to chances down to this one, so that a loss too small to show is no fault.
const FAINT_CHANCE: f64 = 0.1;

/// How the legal moves on one board compare, by the chance of making a [`Goal`].
///
/// ```
/// use tuibox_2048::{Coach, Direction, Effort, FourChance, Goal, Grade};
///
/// let board = "8,4,0,2/16,8,4,2/4,64,8,4/256,128,64,8".parse()?;
/// let goal = Goal::for_board(&board);
/// let advice = Coach::new().advise(&board, FourChance::USUAL, goal, Effort::Depth(3));
/// assert!(advice.grade(Direction::Left) > Some(Grade::Good));
///
/// // A 4 at the top right would end the game.
/// let reason = advice.why_not(Direction::Left).unwrap();
/// let spawn = reason.line()[0].spawn.unwrap();
/// assert_eq!((reason.name(), spawn.value, spawn.row, spawn.column), ("risks_game", 4, 0, 3));
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    position: Position,
    outlooks: [Option<Outlook>; 4],
    best: Option<Direction>,
    rough: bool,
}

impl Advice {
    pub(super) fn new(
        board: Board,
        four_chance: FourChance,
        goal: Goal,
        snake: Snake,
        outlooks: [Option<Outlook>; 4],
        rough: bool,
    ) -> Self {
        let position = Position { board, four_chance, goal, snake };
        let mut advice = Self { position, outlooks, best: None, rough };
        advice.best = advice.ranked().first().copied();
        // Health overrules only small leads in chance, and those are within the forecast's error.
        if let Some(best) = advice.best.and_then(|best| outlooks[best as usize]) {
            for outlook in advice.outlooks.iter_mut().flatten() {
                outlook.chance = outlook.chance.min(best.chance);
            }
        }
        advice
    }

    /// The legal moves, best first.
    fn ranked(&self) -> Vec<Direction> {
        let Position { board, goal, .. } = self.position;
        let healthiest = self.healthiest();
        let merit = |direction: Direction| {
            let outlook = self.outlooks[direction as usize]?;
            let made = board.slide(direction).is_some_and(|slide| goal.is_made(&slide.board));
            let sure = f32::from(u8::from(made || self.best == Some(direction)));
            Some((direction, sure + outlook.chance + HEALTH_SAY * outlook.health / healthiest))
        };
        let mut moves: Vec<_> = Direction::ALL.into_iter().filter_map(merit).collect();
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        moves.into_iter().map(|(direction, _)| direction).collect()
    }

    fn healthiest(&self) -> f32 {
        self.outlooks
            .iter()
            .flatten()
            .map(|outlook| outlook.health)
            .fold(f32::MIN_POSITIVE, f32::max)
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    /// The goal that the chances are for.
    pub fn goal(&self) -> Goal {
        self.position.goal
    }

    /// Whether there is no model player for this board, because of its size or because a tile is
    /// above 16384 (1024 on 3×3). Then a chance is only that of outliving the next few tiles.
    pub fn is_rough(&self) -> bool {
        self.rough
    }

    /// The best move, unless the game is over. No other has a higher chance.
    pub fn best(&self) -> Option<Direction> {
        self.best
    }

    /// The chance, from 0 to 1, of making the goal after a move, if it is legal.
    pub fn chance(&self, direction: Direction) -> Option<f64> {
        Some(self.outlooks[direction as usize]?.chance.into())
    }

    /// The best move's chance, or 0 if the game is over.
    pub(super) fn best_chance(&self) -> f64 {
        self.best.and_then(|best| self.chance(best)).unwrap_or(0.0)
    }

    /// The legal moves with their chances, best first.
    pub fn options(&self) -> Vec<(Direction, f64)> {
        let with_chance = |direction| Some((direction, self.chance(direction)?));
        let mut options: Vec<_> = self.ranked().into_iter().filter_map(with_chance).collect();
        options.sort_by(|a, b| b.1.total_cmp(&a.1));
        options
    }

    /// The share of the best health that a move gives up, if it is legal.
    pub(super) fn health_lost(&self, direction: Direction) -> Option<f64> {
        Some(f64::from(1.0 - self.outlooks[direction as usize]?.health / self.healthiest()))
    }

    /// How much a fall of the chance from the best move's matters. A few points are more of a slim
    /// chance than of a good one.
    pub(super) fn weigh(&self, fall: f64) -> f64 {
        fall / self.best_chance().max(FAINT_CHANCE).sqrt()
    }

    pub(super) fn severity(&self, direction: Direction) -> Option<f64> {
        let severity = self.weigh(self.best_chance() - self.chance(direction)?);
        Some(if self.rough { severity.max(self.health_lost(direction)?) } else { severity })
    }

    /// Whether there is a choice of moves, and it makes no difference worth a thought.
    pub fn any_move(&self) -> bool {
        let Position { board, goal, .. } = self.position;
        let moves = self.ranked();
        let made =
            |&way: &Direction| board.slide(way).is_some_and(|slide| goal.is_made(&slide.board));
        let harmless = |&way: &Direction| {
            self.severity(way) < Some(HARMLESS) && self.health_lost(way) < Some(HARMLESS)
        };
        moves.len() > 1 && moves.iter().all(harmless) && !moves.iter().any(made)
    }

    /// The grade of a move, if it is legal. It goes by the chance given up, over the square root of
    /// the best chance: an inaccuracy from 0.03, a mistake from 0.08 and a blunder from 0.2.
    pub fn grade(&self, direction: Direction) -> Option<Grade> {
        Some(match self.severity(direction)? {
            _ if self.best == Some(direction) => Grade::Best,
            BLUNDER.. => Grade::Blunder,
            MISTAKE.. => Grade::Mistake,
            INACCURACY.. => Grade::Inaccuracy,
            _ => Grade::Good,
        })
    }

    /// Why the best move is best, unless the game is over.
    pub fn reason(&self) -> Option<Reason> {
        let moves = self.ranked();
        let (&best, others) = moves.split_first()?;
        let others: Vec<_> = others.iter().map(|&way| (way, self.share_lost(way))).collect();
        reason::for_hint(&self.position, best, &others, self.any_move())
    }

    /// Why a move is worse than the best. Returns `None` for the best, and for an illegal move.
    pub fn why_not(&self, direction: Direction) -> Option<Reason> {
        let best = self.best.filter(|&best| best != direction)?;
        reason::against(&self.position, best, direction, self.share_lost(direction))
    }

    /// The share of what the best move has that another gives up, in chance or in health.
    fn share_lost(&self, direction: Direction) -> f64 {
        let fall = self.best_chance() - self.chance(direction).unwrap_or(0.0);
        (fall / self.best_chance().max(FAINT_CHANCE))
            .max(self.health_lost(direction).unwrap_or(0.0))
    }
}
