//! A board on an endless floor. It is as large as what is drawn, so it grows and shrinks by itself.

use tuibox_sokoban::{Cell, Direction, Draft, Orientation, Square};

/// The smallest side that resizing leaves: two walls, and a square between them.
const SHORTEST_SIDE: i32 = 3;

/// A square of the endless floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub row: i32,
    pub column: i32,
}

impl Spot {
    pub fn offset(self, rows: i32, columns: i32) -> Self {
        Self { row: self.row + rows, column: self.column + columns }
    }

    pub fn step(self, direction: Direction) -> Self {
        let (rows, columns) = direction.offset();
        self.offset(rows as i32, columns as i32)
    }

    /// The way to `end`, without this spot. No step is diagonal, so a wall along it has no gap.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (rows, columns) = (end.row - self.row, end.column - self.column);
        let steps = rows.abs() + columns.abs();
        (1..=steps).map(move |step| {
            let down = (2 * step * rows.abs() + steps) / (2 * steps);
            self.offset(down * rows.signum(), (step - down) * columns.signum())
        })
    }

    fn transposed(self) -> Self {
        Self { row: self.column, column: self.row }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    board: Draft,
    corner: Spot,
}

impl Drawing {
    pub fn new(board: Draft) -> Self {
        Self { board, corner: Spot::default() }
    }

    /// `None` if the cells lie too far apart for one board.
    fn of(cells: impl Iterator<Item = (Spot, Cell)>) -> Option<Self> {
        let cells: Vec<_> = cells.filter(|&(_, cell)| cell != Cell::Floor).collect();
        let extent = |part: fn(&Spot) -> i32| {
            let places = || cells.iter().map(|(spot, _)| part(spot));
            let ends = places().min().zip(places().max());
            ends.map_or((0, 0), |(first, last)| (first, last.abs_diff(first) as usize + 1))
        };
        let ((row, height), (column, width)) = (extent(|it| it.row), extent(|it| it.column));
        let mut drawing =
            Self { board: Draft::new(width, height).ok()?, corner: Spot { row, column } };
        for (spot, cell) in cells {
            drawing.board.set(drawing.square(spot)?, cell);
        }
        Some(drawing)
    }

    pub fn board(&self) -> &Draft {
        &self.board
    }

    /// The top left square of the board.
    pub fn corner(&self) -> Spot {
        self.corner
    }

    /// Rows and columns.
    pub fn size(&self) -> (i32, i32) {
        (self.board.height() as i32, self.board.width() as i32)
    }

    pub fn centre(&self) -> Spot {
        self.corner.offset(self.size().0 / 2, self.size().1 / 2)
    }

    /// The nearest spot that is at most `margin` off the board.
    pub fn nearest(&self, spot: Spot, margin: i32) -> Spot {
        let (first, (rows, columns)) = (self.corner.offset(-margin, -margin), self.size());
        let last = self.corner.offset(rows.max(1) - 1 + margin, columns.max(1) - 1 + margin);
        Spot {
            row: spot.row.min(last.row).max(first.row),
            column: spot.column.min(last.column).max(first.column),
        }
    }

    /// `None` off the board.
    pub fn square(&self, spot: Spot) -> Option<Square> {
        let row = usize::try_from(spot.row - self.corner.row).ok()?;
        let column = usize::try_from(spot.column - self.corner.column).ok()?;
        (row < self.board.height() && column < self.board.width()).then_some(Square { row, column })
    }

    pub fn spot(&self, square: Square) -> Spot {
        self.corner.offset(square.row as i32, square.column as i32)
    }

    pub fn get(&self, spot: Spot) -> Cell {
        self.square(spot).and_then(|square| self.board.get(square)).unwrap_or(Cell::Floor)
    }

    pub fn cells(&self) -> impl Iterator<Item = (Spot, Cell)> {
        self.board.cells().map(|(square, cell)| (self.spot(square), cell))
    }

    pub fn players(&self) -> impl Iterator<Item = Spot> {
        self.cells().filter(|(_, cell)| cell.has_player()).map(|(spot, _)| spot)
    }

    /// This drawing with these cells. If a player is among them, no other stays.
    pub fn with(&self, cells: impl IntoIterator<Item = (Spot, Cell)>) -> Option<Self> {
        let cells: Vec<_> = cells.into_iter().collect();
        let player = cells.iter().rfind(|(_, cell)| cell.has_player()).map(|&(spot, _)| spot);
        let (mut changed, mut beyond) = (self.clone(), Vec::new());
        for (spot, cell) in cells {
            match self.square(spot) {
                Some(square) => changed.board.set(square, cell),
                None => beyond.push((spot, cell)),
            }
        }
        Self::of(changed.cells().chain(beyond).map(|(spot, cell)| match player {
            Some(player) if spot != player => (spot, without(Cell::Player, cell)),
            _ => (spot, cell),
        }))
    }

    /// `board`, around the centre of this drawing.
    pub fn replaced(&self, board: Draft) -> Self {
        let (rows, columns) = (board.height() as i32, board.width() as i32);
        let (old_rows, old_columns) = self.size();
        Self {
            board,
            corner: self.corner.offset((old_rows - rows) / 2, (old_columns - columns) / 2),
        }
    }

    pub fn moved(&self, rows: i32, columns: i32) -> Self {
        Self { board: self.board.clone(), corner: self.corner.offset(rows, columns) }
    }

    pub fn map(mut self, change: impl Fn(Cell) -> Cell) -> Self {
        Vec::from_iter(self.board.cells())
            .into_iter()
            .for_each(|(at, it)| self.board.set(at, change(it)));
        self
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        self.replaced(Orientation::default().turned().draft(&self.board))
    }

    pub fn mirrored(&self) -> Self {
        self.replaced(Orientation::default().mirrored().draft(&self.board))
    }

    fn transposed(&self) -> Self {
        let board = Orientation::default().turned().mirrored().draft(&self.board);
        Self { board, corner: self.corner.transposed() }
    }

    /// Adds rows and columns after those of `at`, with their walls; negative counts take them out.
    /// The outermost ones are left alone.
    pub fn resized(&self, at: Spot, rows: i32, columns: i32) -> Option<Self> {
        let widened = self.widened(at.column, columns)?;
        Some(widened.transposed().widened(at.row, rows)?.transposed())
    }

    fn widened(&self, at: i32, count: i32) -> Option<Self> {
        let (first, width) = (self.corner.column, self.size().1);
        let count = count.max((SHORTEST_SIDE - width).min(0));
        let at = at.max(first + (-count).max(1)).min(first + (width - 2).max(0));
        Self::of(self.cells().flat_map(|(spot, cell)| {
            let shifts = match spot.column {
                column if column > at => count..count + 1,
                column if column > at + count => 0..0,
                column if column == at && cell == Cell::Wall => 0..count + 1,
                _ => 0..1,
            };
            shifts.map(move |shift| (spot.offset(0, shift), cell))
        }))
    }
}

/// What `cell` becomes under `brush`. A goal shares its square with a box or the player.
pub fn painted(brush: Cell, cell: Cell) -> Cell {
    match brush {
        Cell::Goal if cell.has_box() => Cell::BoxOnGoal,
        Cell::Goal if cell.has_player() => Cell::PlayerOnGoal,
        Cell::Box if cell.has_goal() => Cell::BoxOnGoal,
        Cell::Player if cell.has_goal() => Cell::PlayerOnGoal,
        _ => brush,
    }
}

/// `cell` without what `brush` puts there.
pub fn without(brush: Cell, cell: Cell) -> Cell {
    match (brush, cell) {
        (Cell::Goal, Cell::BoxOnGoal) => Cell::Box,
        (Cell::Goal, Cell::PlayerOnGoal) => Cell::Player,
        (Cell::Box, Cell::BoxOnGoal) | (Cell::Player, Cell::PlayerOnGoal) => Cell::Goal,
        _ if brush == cell => Cell::Floor,
        _ => cell,
    }
}

/// Some of the squares of a drawing's board.
pub struct Region {
    corner: Spot,
    size: (i32, i32),
    squares: Vec<bool>,
}

impl Region {
    pub fn of(drawing: &Drawing, spots: impl IntoIterator<Item = Spot>) -> Self {
        Self::flood(drawing, spots, |_| false)
    }

    /// `starts`, and all that is connected to them through `open` squares.
    pub fn flood(
        drawing: &Drawing,
        starts: impl IntoIterator<Item = Spot>,
        open: impl Fn(Spot) -> bool,
    ) -> Self {
        let (corner, size) = (drawing.corner, drawing.size());
        let mut region = Self { corner, size, squares: vec![false; (size.0 * size.1) as usize] };
        let mut pending: Vec<Spot> = starts.into_iter().collect();
        while let Some(spot) = pending.pop() {
            if let Some(index) = region.index(spot).filter(|&index| !region.squares[index]) {
                region.squares[index] = true;
                let around = Direction::ALL.into_iter().map(|way| spot.step(way));
                pending.extend(around.filter(|&next| region.lacks(next) && open(next)));
            }
        }
        region
    }

    pub fn has(&self, spot: Spot) -> bool {
        self.index(spot).is_some_and(|index| self.squares[index])
    }

    /// Whether `spot` is on the board, but not in the region.
    pub fn lacks(&self, spot: Spot) -> bool {
        self.index(spot).is_some_and(|index| !self.squares[index])
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        let indices = (0..).zip(&self.squares).filter(|(_, is_in)| **is_in);
        indices.map(|(index, _)| self.corner.offset(index / self.size.1, index % self.size.1))
    }

    fn index(&self, spot: Spot) -> Option<usize> {
        let (row, column) = (spot.row - self.corner.row, spot.column - self.corner.column);
        let is_on_board = row >= 0 && column >= 0 && row < self.size.0 && column < self.size.1;
        is_on_board.then(|| (row * self.size.1 + column) as usize)
    }
}
