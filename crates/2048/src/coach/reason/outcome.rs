//! What one move does to the board, by the plain rules.

use super::{Position, Reason, ReasonKind, Step};
use crate::board::Board;
use crate::coach::danger::{self, Deal, deals};
use crate::rules::{Direction, TileMotion};
use crate::snake::Cell;

/// Tiles from this one up are large: small ones do not soon catch up with them.
pub(super) const LARGE: u64 = 16;

pub(super) struct Outcome<'a> {
    pub position: &'a Position,
    pub direction: Direction,
    /// After the slide and before the new tile.
    pub board: Board,
    /// The chance that the game ends within a few tiles.
    pub risk: f64,
    motions: Vec<TileMotion>,
}

pub(super) fn tile(board: &Board, (row, column): Cell) -> u64 {
    board.tile(row, column)
}

fn neighbours(board: &Board, (row, column): Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
    let size = board.size();
    [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ]
    .into_iter()
    .filter(move |&(row, column)| row < size.height() && column < size.width())
}

/// Whether every neighbour of `cell` is a larger tile.
pub(super) fn is_hemmed_in(board: &Board, cell: Cell) -> bool {
    neighbours(board, cell).all(|near| tile(board, near) > tile(board, cell))
}

impl Position {
    /// Whether a top tile is in the player's corner.
    pub(super) fn is_cornered(&self, board: &Board) -> bool {
        self.snake.holds_top(board)
    }

    /// The cells of the run of tiles along the snake, from the corner, that never rises.
    pub(super) fn chain(&self, board: &Board) -> Vec<Cell> {
        let mut last = u64::MAX;
        let falls = |&cell: &Cell| {
            let here = tile(board, cell);
            (1..=std::mem::replace(&mut last, here)).contains(&here)
        };
        self.snake.path().take_while(falls).collect()
    }

    /// The largest neighbour of `cell` that comes after it along the snake.
    fn ahead(&self, board: &Board, cell: Cell) -> Option<Cell> {
        let later = self.snake.path().skip_while(|&other| other != cell);
        let touching = later.filter(|&other| neighbours(board, cell).any(|near| near == other));
        touching.max_by_key(|&other| tile(board, other))
    }

    /// If the tile in `cell` has only larger neighbours, and stands in the way of a much larger
    /// one that comes after it: the value of that.
    fn trapper(&self, board: &Board, cell: Cell) -> Option<u64> {
        let small = tile(board, cell);
        if small == 0 || !is_hemmed_in(board, cell) {
            return None;
        }
        Some(tile(board, self.ahead(board, cell)?)).filter(|&large| large >= LARGE.max(4 * small))
    }
}

impl<'a> Outcome<'a> {
    /// Returns `None` if the move is not legal.
    pub fn of(position: &'a Position, direction: Direction) -> Option<Self> {
        let board = position.board.slide(direction)?.board;
        let risk = danger::risk(&board, position.four_chance);
        Some(Self { position, direction, board, risk, motions: position.board.motions(direction) })
    }

    /// A reason that the slide alone shows.
    pub fn reason(&self, kind: ReasonKind) -> Reason {
        Reason::new(kind, vec![Step { direction: self.direction, spawn: None, board: self.board }])
    }

    /// Where the tiles that end up in `cells` stood before the move.
    pub fn origins(&self, cells: &[Cell]) -> Vec<Cell> {
        let arrivals = self.motions.iter().filter(|motion| cells.contains(&motion.to));
        arrivals.map(|motion| motion.from).collect()
    }

    /// Where the tile that stood in `cell` ends up.
    pub fn destination(&self, cell: Cell) -> Cell {
        self.motions.iter().find(|motion| motion.from == cell).map_or(cell, |motion| motion.to)
    }

    pub fn room(&self) -> usize {
        danger::room(&self.board)
    }

    pub fn is_cornered(&self) -> bool {
        self.position.is_cornered(&self.board)
    }

    pub fn makes_goal(&self) -> Option<Reason> {
        let goal = self.position.goal.tile();
        let cell = self.position.snake.path().find(|&cell| tile(&self.board, cell) >= goal)?;
        Some(self.reason(ReasonKind::MakesGoal).about(goal, self.origins(&[cell])))
    }

    /// The likeliest of the new tiles that `is_bad` holds for, and the chance of any of them.
    pub fn bad_tile(&self, is_bad: impl Fn(&Deal) -> bool) -> Option<(Deal, f64)> {
        let bad: Vec<_> = deals(&self.board, self.position.four_chance).filter(is_bad).collect();
        let likeliest = bad.iter().max_by(|a, b| a.chance.total_cmp(&b.chance))?;
        Some((*likeliest, bad.iter().map(|deal| deal.chance).sum()))
    }

    /// A line in which the new tile leaves only moves that pull the top tile out of its corner,
    /// and the chance of such a tile.
    pub fn forced_out(&self) -> Option<(Vec<Step>, f64)> {
        let replies = |board: Board| {
            let reply = move |direction| {
                Some(Step { direction, spawn: None, board: board.slide(direction)?.board })
            };
            Direction::ALL.into_iter().filter_map(reply)
        };
        let (deal, risk) = self.bad_tile(|deal| {
            self.position.is_cornered(&deal.board)
                && !deal.board.is_over()
                && replies(deal.board).all(|step| !self.position.is_cornered(&step.board))
        })?;
        Some((vec![deal.after(self.direction), replies(deal.board).next()?], risk))
    }

    /// The merges, as the value of each of the two tiles and the cell where they meet.
    pub fn merges(&self) -> impl Iterator<Item = (u64, Cell)> {
        self.motions.iter().filter(|motion| motion.merges).map(|motion| (motion.tile, motion.to))
    }

    /// The equal tiles that the move leaves side by side.
    pub fn pairs(&self) -> impl Iterator<Item = (u64, [Cell; 2])> {
        self.position.snake.path().flat_map(move |cell| {
            let value = tile(&self.board, cell);
            neighbours(&self.board, cell)
                .filter(move |&near| value != 0 && near > cell && tile(&self.board, near) == value)
                .map(move |near| (value, [cell, near]))
        })
    }

    /// The tiles that are trapped after the move, each with the large tile that it is behind.
    pub fn trapped(&self) -> impl Iterator<Item = (Cell, u64)> {
        let trapped = |cell| Some((cell, self.position.trapper(&self.board, cell)?));
        self.position.snake.path().filter_map(trapped)
    }

    /// The largest tile that has an empty cell beside it on the corner's side, and that cell.
    pub fn gap(&self) -> Option<(Cell, Cell)> {
        let empty = self.position.snake.path().filter(|&cell| tile(&self.board, cell) == 0);
        let gaps = empty.filter_map(|gap| Some((self.position.ahead(&self.board, gap)?, gap)));
        gaps.max_by_key(|&(large, _)| tile(&self.board, large))
    }

    /// Those of the snake's first two rows that are full and hold no pair, so that they cannot
    /// shift, if they hold the top tile.
    pub fn locked_rows(&self) -> Vec<Vec<Cell>> {
        let path: Vec<_> = self.position.snake.path().collect();
        let locked = |row: &&[Cell]| {
            row.iter().all(|&cell| tile(&self.board, cell) != 0)
                && row.windows(2).all(|two| tile(&self.board, two[0]) != tile(&self.board, two[1]))
        };
        let rows = path.chunks(self.position.snake.row_length()).take(2);
        rows.take_while(|row| self.is_cornered() && locked(row)).map(Vec::from).collect()
    }

    /// Something good that the move does, whatever the others do.
    pub fn own_merit(&self) -> Option<Reason> {
        let merge = self.merges().max().map(|(value, cell)| {
            self.reason(ReasonKind::Merges).about(value, self.origins(&[cell]))
        });
        let pair = self.pairs().max().map(|(value, cells)| {
            self.reason(ReasonKind::LinesUp).about(value, self.origins(&cells))
        });
        pair.into_iter().chain(merge).max_by_key(Reason::tile)
    }
}
