//! Squares, directions and rectangular tables of values.

use std::ops::{Index, IndexMut};

/// One of the four ways to step.
///
/// ```
/// use tuibox_sokoban::Direction;
///
/// assert_eq!(Direction::from_letter('U'), Some(Direction::Up));
/// assert_eq!(Direction::Up.opposite().letter(), 'd');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Towards column 0.
    Left,
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
}

impl Direction {
    /// Every direction, in LURD order.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// The direction that leads back.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The rows and columns that one step adds.
    pub fn offset(self) -> (isize, isize) {
        [(0, -1), (-1, 0), (0, 1), (1, 0)][self as usize]
    }

    /// The lower-case LURD letter.
    pub fn letter(self) -> char {
        ['l', 'u', 'r', 'd'][self as usize]
    }

    /// Reads a LURD letter in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_lowercase();
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }
}

/// A place on a board, counted from 0 at the top left. Squares sort in reading order.
///
/// ```
/// use tuibox_sokoban::{Direction, Square};
///
/// assert_eq!(Square::new(0, 2).step(Direction::Left), Some(Square::new(0, 1)));
/// assert_eq!(Square::new(0, 2).step(Direction::Up), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Square {
    /// Rows down from the top.
    pub row: usize,
    /// Columns right from the left edge.
    pub column: usize,
}

impl Square {
    /// The square at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The next square in `direction`, or `None` past the top or left edge.
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (rows, columns) = direction.offset();
        Some(Self::new(
            self.row.checked_add_signed(rows)?,
            self.column.checked_add_signed(columns)?,
        ))
    }
}

/// A value for each square of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Grid<T> {
    // Kept small, since a pack may hold millions.
    width: u32,
    height: u32,
    values: Box<[T]>,
}

impl<T> Grid<T> {
    pub fn width(&self) -> usize {
        self.width as usize
    }

    pub fn height(&self) -> usize {
        self.height as usize
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.width().max(1))
    }
}

impl<T: Copy> Grid<T> {
    pub fn new(width: usize, height: usize, fill: T) -> Self {
        Self {
            width: width as u32,
            height: height as u32,
            values: vec![fill; width * height].into(),
        }
    }

    pub fn contains(&self, square: Square) -> bool {
        square.row < self.height() && square.column < self.width()
    }

    pub fn get(&self, square: Square) -> Option<T> {
        self.contains(square).then(|| self[square])
    }

    /// The next square in `direction`, unless that is off the grid.
    pub fn neighbour(&self, square: Square, direction: Direction) -> Option<Square> {
        square.step(direction).filter(|&next| self.contains(next))
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<T> {
        let width = self.width();
        (0..self.height())
            .flat_map(move |row| (0..width).map(move |column| Square::new(row, column)))
    }

    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        let values = self.values.iter().copied().map(convert).collect();
        Grid { width: self.width, height: self.height, values }
    }

    /// Whether `wanted` holds for a value in the first or last row or column.
    pub fn is_on_edge(&self, wanted: impl Fn(T) -> bool) -> bool {
        let at_end = |at: usize, size: usize| at == 0 || at + 1 == size;
        let is_edge = |at: Square| at_end(at.row, self.height()) || at_end(at.column, self.width());
        self.squares().any(|square| is_edge(square) && wanted(self[square]))
    }

    /// Marks the squares connected to `start` through values that are `open`.
    pub fn flood(&self, start: Square, open: impl Fn(T) -> bool) -> Grid<bool> {
        let mut reached = Grid::new(self.width(), self.height(), false);
        reached[start] = true;
        let mut pending = vec![start];
        while let Some(square) = pending.pop() {
            for next in Direction::ALL.into_iter().filter_map(|way| self.neighbour(square, way)) {
                if !reached[next] && open(self[next]) {
                    reached[next] = true;
                    pending.push(next);
                }
            }
        }
        reached
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        debug_assert!(square.column < self.width());
        &self.values[square.row * self.width() + square.column]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        debug_assert!(square.column < self.width());
        &mut self.values[square.row * self.width() + square.column]
    }
}
