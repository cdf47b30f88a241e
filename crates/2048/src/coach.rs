//! The coach: advice for a person, in the chance of making a goal tile.

mod advice;
mod danger;
mod goal;
mod model_player;
mod reason;
mod review;
mod turning_points;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use advice::Advice;
pub use goal::Goal;
pub use model_player::ModelPlayer;
pub use reason::{Reason, ReasonKind, Step};
pub use review::{CoachReview, CoachedMove};
pub use turning_points::{Cause, TurningPoint};

use crate::bitboard::Bitboard;
use crate::board::{Board, Size};
use crate::effort::{Budget, Effort};
use crate::engine::Engine;
use crate::model::{Grid, Model, Outlook, Search, SearchCache, Side};
use crate::rules::Direction;
use crate::snake::Snake;
use crate::spawn::FourChance;

/// Where deepening ends even with time in hand.
const MAX_DEPTH: u8 = 12;

/// In rough advice, the share of the engine's value that is left if the top tile leaves its corner.
const OUT_OF_CORNER: f32 = 0.9;

/// Advises a person. Where an [`Engine`] says what *it* would make of a move, the coach gives the
/// chance that a good player, who keeps the corner and the snake that the board shows, goes on to
/// make a [`Goal`] tile. Making one is cheap.
///
/// ```
/// use tuibox_2048::{Coach, Direction, Effort, FourChance, Goal, ReasonKind};
///
/// let board = "2,0,0,0/2,0,0,2/2,8,0,0/1024,512,256,0".parse()?;
/// let goal = Goal::for_board(&board);
/// let advice = Coach::new().advise(&board, FourChance::USUAL, goal, Effort::Depth(2));
/// assert_eq!(goal.tile(), 2048);
/// assert!(advice.chance(Direction::Down) > advice.chance(Direction::Right));
/// assert_eq!(advice.why_not(Direction::Right).unwrap().kind(), ReasonKind::LeavesCorner);
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
#[derive(Default)]
pub struct Coach {
    stop: Option<Arc<AtomicBool>>,
    cache: SearchCache,
    /// For rough advice.
    engine: Engine,
}

impl Coach {
    /// A coach with the built-in weights, which are unpacked when first needed.
    pub fn new() -> Self {
        Self::default()
    }

    /// While `stop` is set, searches end at once with the best answer they have.
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop: Some(Arc::clone(&stop)), engine: self.engine.with_stop(stop), ..self }
    }

    /// Whether advice on boards of `size` is [only rough](Advice::is_rough). It is on all but 3×3
    /// and 4×4.
    pub fn is_rough(size: Size) -> bool {
        Side::of(size).is_none()
    }

    /// Weighs every legal move. If `board` has already made `goal`, the goal is the next tile.
    pub fn advise(
        &mut self,
        board: &Board,
        four_chance: FourChance,
        goal: Goal,
        effort: Effort,
    ) -> Advice {
        let (goal, snake) = (goal.or_next(board), Snake::of(board));
        let Some((grid, upright)) = pack(board, snake) else {
            let outlooks = self.rough_outlooks(board, snake, four_chance, effort);
            return Advice::new(*board, four_chance, goal, snake, outlooks, true);
        };
        let model = Model::built_in(grid.side, four_chance);
        let mut search = Search::new(model, goal.rank(), &mut self.cache);
        let budget = &mut Budget::start(effort, self.stop.as_deref());
        let deepest = match effort {
            Effort::Depth(moves) => moves.saturating_sub(1).min(MAX_DEPTH),
            Effort::Time(_) | Effort::Positions(_) => MAX_DEPTH,
        };
        let mut outlooks = [None; 4];
        'deepening: for depth in 0..=deepest {
            let mut deeper = [None; 4];
            for (direction, slid) in Direction::ALL.into_iter().zip(grid.slides(upright)) {
                if slid.legal {
                    let Some(outlook) = search.after(slid, depth, budget) else { break 'deepening };
                    deeper[snake.direction(direction) as usize] = Some(outlook);
                }
            }
            outlooks = deeper;
        }
        Advice::new(*board, four_chance, goal, snake, outlooks, false)
    }

    /// The engine's view, bent towards keeping the corner, with the chance of outliving the next
    /// few tiles.
    fn rough_outlooks(
        &mut self,
        board: &Board,
        snake: Snake,
        four_chance: FourChance,
        effort: Effort,
    ) -> [Option<Outlook>; 4] {
        let analysis = self.engine.analyze(board, four_chance, effort);
        let best = analysis.options().first().map_or(1.0, |&(_, value)| value.max(1.0));
        let (row, column) = snake.corner();
        Direction::ALL.map(|direction| {
            let after = board.slide(direction)?.board;
            let corner =
                if after.tile(row, column) == after.max_tile() { 1.0 } else { OUT_OF_CORNER };
            let chance = 1.0 - danger::risk(&after, four_chance) as f32;
            Some(Outlook {
                chance,
                health: (analysis.value(direction)? / best) as f32 * corner * chance,
            })
        })
    }
}

/// The board as the model player sees it, if there is one for such a board.
fn pack(board: &Board, snake: Snake) -> Option<(Grid, Bitboard)> {
    let grid = Grid::new(Side::of(board.size())?);
    Some((grid, grid.pack(&snake.upright(board))?))
}

impl fmt::Debug for Coach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Coach").finish_non_exhaustive()
    }
}
