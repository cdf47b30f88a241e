//! A level as the searches see it, and the way back from their answers to plain moves.

use crate::analysis::{
    Bits, Board, Cutoff, Deadlocks, Distances, Frame, Meter, Obstacles, Sides, State, Way, opposite,
};
use crate::grid::Direction;
use crate::level::Level;
use crate::position::Position;

/// About the most moves that are listed for one position.
const MAX_MOVES: usize = 30_000;
/// A board with no more squares than this is listed in full, however many boxes it has.
const SMALL_BOARD: usize = 1024;

/// A box's trip in a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Leg {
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
}

impl<const N: usize> Puzzle<N> {
    pub fn new(level: &Level, start: &Position, frame: &Frame) -> Self {
        let board = Board::new(level, frame);
        let mut obstacles = Obstacles::new(&board);
        let sides = obstacles.sides(&board, &Bits::EMPTY);
        Self { board, obstacles, sides, start: frame.state(start), goals: frame.goals(level) }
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

    /// Spells out `legs`, each with the fewest pushes and by the shortest walks.
    pub fn directions(&self, legs: &[Leg], meter: &mut Meter) -> Result<Vec<Direction>, Cutoff> {
        let board = &self.board;
        let mut obstacles = self.obstacles.clone();
        let mut walker = Walker::new(board, self.start.player);
        let mut boxes = self.start.boxes;
        for leg in legs {
            meter.spend(4 * board.squares)?;
            let beside = |square: usize, reach: Bits<N>| {
                (0..4).filter(move |&side| reach.has(board.next(square, side)))
            };
            let mut first_sides =
                beside(leg.from, board.reach(&State { boxes, player: walker.at }));
            boxes.remove(leg.from);
            let last_reach = board.reach(&State { boxes: boxes.with(leg.to), player: leg.player });
            let end = (leg.to, beside(leg.to, last_reach).map(|side| 1 << side).sum());
            let sides = obstacles.sides(board, &boxes);
            let distances = Distances::to_sides(board, &sides, Way::Push, [end].into_iter());

            let mut square = leg.from;
            let mut side = first_sides.next().unwrap_or(0);
            for left in (0..distances.at_side(square, side)).rev() {
                // Pushing on in the same direction saves a walk.
                let turns = [0, 1, 3, 2].map(|turn| (side + turn) % 4);
                let mut options = turns.into_iter().filter_map(|other| {
                    let next = sides.step(board, Way::Push, square, other)?;
                    let linked = sides.linked(square, side) >> other & 1 == 1;
                    (linked && distances.at_side(next, other) == left).then_some((next, other))
                });
                let Some(next) = options.next() else { break };
                meter.spend(walker.walk(&boxes.with(square), board.next(square, next.1)))?;
                walker.step(opposite(next.1));
                (square, side) = next;
            }
            boxes.insert(square);
        }
        Ok(walker.directions)
    }
}

/// Writes down the player's steps.
struct Walker<'a, const N: usize> {
    board: &'a Board<N>,
    at: usize,
    directions: Vec<Direction>,
    headings: Vec<u8>,
}

impl<'a, const N: usize> Walker<'a, N> {
    fn new(board: &'a Board<N>, at: usize) -> Self {
        Self { board, at, directions: Vec::new(), headings: vec![0; board.squares] }
    }

    fn step(&mut self, heading: usize) {
        self.directions.push(Direction::ALL[heading]);
        self.at = self.board.next(self.at, heading);
    }

    /// Takes a shortest way to `to`, and returns the work of finding it.
    fn walk(&mut self, boxes: &Bits<N>, to: usize) -> usize {
        let mut unseen = (self.board.floor - *boxes).without(to);
        let (mut queue, mut done) = (vec![to], 0);
        while let Some(&square) = queue.get(done).filter(|_| unseen.has(self.at)) {
            done += 1;
            for heading in 0..4 {
                let next = self.board.next(square, heading);
                if unseen.has(next) {
                    unseen.remove(next);
                    self.headings[next] = opposite(heading) as u8;
                    queue.push(next);
                }
            }
        }
        while self.at != to && !unseen.has(self.at) {
            self.step(self.headings[self.at].into());
        }
        N + done
    }
}
