//! A level as the searches see it.

use std::sync::Arc;

use super::model::Model;
use super::observer::{Event, Observer};
use crate::analysis::{
    Bits, Board, Deadlocks, Distances, Frame, Obstacles, Sides, State, Symmetries, Way, mix,
};
use crate::level::Level;
use crate::position::Position;

/// About the most moves that are listed for one position.
const MAX_MOVES: usize = 30_000;
/// A board with no more squares than this is listed in full, however many boxes it has.
const SMALL_BOARD: usize = 1024;

/// A box's trip in a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Trip {
    pub from: usize,
    pub to: usize,
    /// A square that the player can walk to afterwards.
    pub player: usize,
}

pub(super) struct Puzzle<const N: usize> {
    pub board: Board<N>,
    pub obstacles: Obstacles,
    /// Of the empty board.
    pub sides: Sides<N>,
    pub start: State<N>,
    pub goals: Bits<N>,
    /// Only of a small board, where a search may get through a fair share of the positions.
    pub symmetries: Option<Arc<Symmetries<N>>>,
    /// For each square, a hash of the walls and goals round it.
    pub surroundings: Vec<u64>,
    pub model: Arc<Model>,
    /// Only in training.
    pub observer: Option<Observer>,
}

impl<const N: usize> Puzzle<N> {
    pub fn new(level: &Level, start: &Position, frame: &Frame) -> Self {
        let board = Board::new(level, frame);
        let mut obstacles = Obstacles::new(&board);
        let sides = obstacles.sides(&board, &Bits::EMPTY);
        let (start, goals) = (frame.state(start), frame.goals(level));
        let symmetries =
            (board.squares <= SMALL_BOARD).then(|| Symmetries::of(&board, &start, &goals));
        let round = |square| mix(board.window(&board.floor, square), board.window(&goals, square));
        Self {
            surroundings: (0..board.squares).map(round).collect(),
            model: Model::built_in(),
            observer: None,
            board,
            obstacles,
            sides,
            start,
            goals,
            symmetries: symmetries.flatten().map(Arc::new),
        }
    }

    #[inline]
    pub fn observe<'a>(&self, event: impl FnOnce() -> Event<'a>) {
        if let Some(observer) = &self.observer {
            observer(event());
        }
    }

    /// The memory of the tables, buffers and stack that any search of this board needs.
    pub fn table_bytes(&self) -> usize {
        160 * self.board.squares
    }

    /// On a large board, how many of each box's trips to list. Longer ones take several moves.
    pub fn trip_cap(&self) -> Option<usize> {
        let share = (MAX_MOVES / self.goals.len()).max(16);
        (self.board.squares > share.max(SMALL_BOARD)).then_some(share)
    }

    /// Roughly the work of a search that takes each box straight to a goal.
    pub fn least_work(&self) -> u64 {
        let trips = self.trip_cap().unwrap_or(self.board.squares) as u64;
        4 * trips * (self.goals.len() as u64).pow(2)
    }

    /// Where the boxes have to go: pushed to the goals, or pulled to where they started.
    pub fn targets(&self, way: Way) -> Bits<N> {
        match way {
            Way::Push => self.goals,
            Way::Pull => self.start.boxes,
        }
    }

    /// Where a search begins. The player may finish a level in any area.
    pub fn roots(&self, way: Way) -> impl Iterator<Item = State<N>> {
        let (boxes, open) = match way {
            Way::Push => (self.start.boxes, self.board.reach(&self.start)),
            Way::Pull => (self.goals, self.board.floor - self.goals),
        };
        self.board.areas(open).filter_map(move |area| Some(State { boxes, player: area.first()? }))
    }

    pub fn deadlocks(&self, way: Way, memory: usize) -> Deadlocks<'_, N> {
        Deadlocks::new(&self.board, self.obstacles.clone(), way, self.targets(way), memory)
    }

    /// How far each square is from `targets` on the empty board.
    pub fn distances(&self, way: Way, targets: &Bits<N>) -> Distances {
        Distances::new(&self.board, &self.sides, way, targets)
    }
}
