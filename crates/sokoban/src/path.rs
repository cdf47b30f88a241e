//! Shortest ways for the player, and for one box among boxes that stay still.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::{Direction, Grid, Square};
use crate::level::Level;
use crate::moves::{Move, Moves};
use crate::position::Position;

/// Finds shortest walks. It clears nothing between two, so a short walk is cheap on any board.
pub(crate) struct Walker<'a> {
    level: &'a Level,
    /// The last search that reached each square, and the way on from there to its target.
    marks: Grid<(u32, Direction)>,
    search: u32,
}

impl<'a> Walker<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self {
            level,
            marks: Grid::new(level.width(), level.height(), (0, Direction::Up)),
            search: 0,
        }
    }

    pub fn walk(
        &mut self,
        from: Square,
        to: Square,
        blocked: impl Fn(Square) -> bool,
    ) -> Option<Vec<Direction>> {
        if !self.level.is_inside(to) || !self.level.is_inside(from) || blocked(to) {
            return None;
        }
        self.search += 1;
        self.marks[to].0 = self.search;
        let (mut queue, mut done) = (vec![to], 0);
        while self.marks[from].0 != self.search {
            let square = *queue.get(done)?;
            done += 1;
            for direction in Direction::ALL {
                let next = self.level.neighbour(square, direction);
                if let Some(next) =
                    next.filter(|&next| self.marks[next].0 != self.search && !blocked(next))
                {
                    self.marks[next] = (self.search, direction.opposite());
                    queue.push(next);
                }
            }
        }
        let (mut steps, mut at) = (Vec::new(), from);
        while at != to {
            steps.push(self.marks[at].1);
            at = at.step(self.marks[at].1)?;
        }
        Some(steps)
    }

    /// Walks behind the box on `square` and pushes it, by the plain rules.
    pub fn push(
        &mut self,
        position: &mut Position,
        square: Square,
        direction: Direction,
    ) -> Option<Vec<Move>> {
        let behind = square.step(direction.opposite())?;
        let walk = self.walk(position.player(), behind, |at| position.has_box(at))?;
        walk.into_iter().chain([direction]).map(|step| position.step(self.level, step)).collect()
    }
}

/// A box's square, and the side of it that the player is on.
type Stance = (Square, Direction);

/// Everywhere that one box can be taken while the others stay still.
///
/// ```
/// use tuibox_sokoban::{Game, Square};
///
/// let mut game = Game::new("######\n#    #\n#@$  #\n#   .#\n######".parse()?);
/// let trips = game.trips(Square::new(2, 2)).unwrap();
/// assert!(trips.reaches(Square::new(1, 1)));
/// for step in trips.moves_to(Square::new(3, 4)).unwrap().iter() {
///     game.play(step);
/// }
/// assert!(game.is_solved());
/// # Ok::<(), tuibox_sokoban::ParseLevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trips {
    level: Level,
    position: Position,
    from: Square,
    pulling: bool,
    /// Whether the player's first walk may cross boxes.
    roaming: bool,
    /// For each side of each square, the loop of floor that the step to that side lies on.
    loops: Grid<[u32; 4]>,
    /// For each square that the box can get to, the sides that the player can then be on.
    sides: Grid<[bool; 4]>,
}

impl Trips {
    pub(crate) fn new(
        level: &Level,
        position: &Position,
        from: Square,
        pulling: bool,
        roaming: bool,
    ) -> Self {
        let loops = find_loops(level, from, |square| square != from && position.has_box(square));
        let sides = loops.map(|_| [false; 4]);
        let mut trips = Self {
            level: level.clone(),
            position: position.clone(),
            from,
            pulling,
            roaming,
            loops,
            sides,
        };
        let mut walker = Walker::new(level);
        let mut pending: Vec<Stance> = Direction::ALL
            .into_iter()
            .filter(|&side| trips.approach(&mut walker, side).is_some())
            .map(|side| (from, side))
            .collect();
        while let Some((square, side)) = pending.pop() {
            if !std::mem::replace(&mut trips.sides[square][side as usize], true) {
                pending.extend(trips.linked((square, side)).map(|other| (square, other)));
                pending.extend(trips.advance((square, side)));
            }
        }
        trips
    }

    /// Where the box stands.
    pub fn origin(&self) -> Square {
        self.from
    }

    /// Whether the box can be taken to `square`, other than by leaving it where it is.
    pub fn reaches(&self, square: Square) -> bool {
        square != self.from && self.sides.get(square).is_some_and(|sides| sides.contains(&true))
    }

    /// The way to `to` with the fewest pushes, and among those the fewest moves.
    pub fn moves_to(&self, to: Square) -> Option<Moves> {
        if !self.reaches(to) {
            return None;
        }
        let mut walker = Walker::new(&self.level);
        // For each stance arrived at: the stance before, and the walk from that one.
        let mut arrivals = self.sides.map(|_| [None::<u32>; 4]);
        let mut legs: Vec<(Option<u32>, Vec<Direction>, Stance)> = Vec::new();
        let mut queue = BinaryHeap::new();
        for side in Direction::ALL {
            if let Some((walk, next)) =
                self.approach(&mut walker, side).zip(self.advance((self.from, side)))
            {
                queue.push(Reverse((1, walk.len(), legs.len() as u32)));
                legs.push((None, walk, next));
            }
        }
        let last = loop {
            let Reverse((pushes, steps, leg)) = queue.pop()?;
            let stance @ (square, side) = legs[leg as usize].2;
            if square == to {
                break leg;
            }
            if arrivals[square][side as usize].replace(leg).is_some() {
                continue;
            }
            for other in self.linked(stance) {
                let Some(next) = self
                    .advance((square, other))
                    .filter(|next| arrivals[next.0][other as usize].is_none())
                else {
                    continue;
                };
                let walk = walker.walk(square.step(side)?, square.step(other)?, |at| {
                    at == square || self.holds_other_box(at)
                })?;
                queue.push(Reverse((pushes + 1, steps + walk.len(), legs.len() as u32)));
                legs.push((Some(leg), walk, next));
            }
        };
        let mut path: Vec<u32> =
            std::iter::successors(Some(last), |&leg| legs[leg as usize].0).collect();
        path.reverse();
        let moves = path.into_iter().flat_map(|leg| {
            let (_, walk, (_, side)) = &legs[leg as usize];
            let walk = walk.iter().map(|&direction| Move::new(direction, false));
            walk.chain([Move::new(self.heading(*side), true)])
        });
        Some(moves.collect())
    }

    fn holds_other_box(&self, square: Square) -> bool {
        square != self.from && self.position.has_box(square)
    }

    fn free_neighbour(&self, square: Square, direction: Direction) -> Option<Square> {
        self.level.neighbour(square, direction).filter(|&next| !self.holds_other_box(next))
    }

    /// The player's walk to a side of the box where it stands.
    fn approach(&self, walker: &mut Walker, side: Direction) -> Option<Vec<Direction>> {
        let blocked = |square| !self.roaming && self.position.has_box(square);
        walker.walk(self.position.player(), self.free_neighbour(self.from, side)?, blocked)
    }

    fn heading(&self, side: Direction) -> Direction {
        if self.pulling { side } else { side.opposite() }
    }

    /// The stance after one push or pull.
    fn advance(&self, (square, side): Stance) -> Option<Stance> {
        let next = self.free_neighbour(square, self.heading(side))?;
        self.free_neighbour(next, side).map(|_| (next, side))
    }

    /// The sides that the player can walk round to, the present one included.
    fn linked(&self, (square, side): Stance) -> impl Iterator<Item = Direction> + use<> {
        let loops = self.loops[square];
        Direction::ALL
            .into_iter()
            .filter(move |&other| loops[other as usize] == loops[side as usize])
    }
}

/// Numbers the biconnected components of the floor round `root`, from 1. Two sides of a square are
/// connected without that square just if the steps to them are in one component.
fn find_loops(level: &Level, root: Square, blocked: impl Fn(Square) -> bool) -> Grid<[u32; 4]> {
    let mut order = Grid::new(level.width(), level.height(), 0_u32);
    let (mut lowest, mut component) = (order.clone(), order.clone());
    let neighbour =
        |square, direction| level.neighbour(square, direction).filter(|&next| !blocked(next));
    // The path from the root, each square with the next side to try; and squares not yet numbered.
    let (mut path, mut open) = (vec![(root, 0)], Vec::new());
    let mut visited = 1;
    (order[root], lowest[root]) = (1, 1);
    while let Some((square, side)) = path.pop() {
        if let Some(&direction) = Direction::ALL.get(side) {
            path.push((square, side + 1));
            match neighbour(square, direction) {
                Some(next) if order[next] == 0 => {
                    visited += 1;
                    (order[next], lowest[next]) = (visited, visited);
                    path.push((next, 0));
                    open.push(next);
                }
                Some(next) => lowest[square] = lowest[square].min(order[next]),
                None => {}
            }
        } else if let Some(&(parent, _)) = path.last() {
            lowest[parent] = lowest[parent].min(lowest[square]);
            if lowest[square] >= order[parent] {
                while let Some(member) = open.pop_if(|member| order[*member] >= order[square]) {
                    component[member] = order[square];
                }
            }
        }
    }
    let mut loops = order.map(|_| [0; 4]);
    for square in order.squares().filter(|&square| order[square] > 0) {
        // A step belongs to the component of whichever end was visited later.
        let of_step =
            |next: Square| component[if order[next] > order[square] { next } else { square }];
        loops[square] =
            Direction::ALL.map(|direction| neighbour(square, direction).map_or(0, of_step));
    }
    loops
}
