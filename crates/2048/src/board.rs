//! The board and its notation.

use std::fmt;
use std::str::FromStr;

/// The width and height of a board, each from 3 to 8.
///
/// ```
/// use tuibox_2048::Size;
///
/// assert_eq!(Size::new(4, 4), Some(Size::CLASSIC));
/// assert_eq!(Size::new(5, 3).unwrap().to_string(), "5x3");
/// assert_eq!(Size::new(2, 4), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    const MIN_SIDE: usize = 3;
    const MAX_SIDE: usize = 8;
    /// The original's 4×4.
    pub const CLASSIC: Self = Self { width: 4, height: 4 };

    /// Returns `None` if a side is out of range.
    pub fn new(width: usize, height: usize) -> Option<Self> {
        let side =
            |cells| (Self::MIN_SIDE..=Self::MAX_SIDE).contains(&cells).then_some(cells as u8);
        Some(Self { width: side(width)?, height: side(height)? })
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height.into()
    }

    pub(crate) fn cells(self) -> usize {
        self.width() * self.height()
    }
}

/// Prints `WxH`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Why text is not a [`Board`]. Rows and columns count from 1.
///
/// ```
/// use tuibox_2048::{Board, BoardError};
///
/// let result = "2,0,0/0,3,0/0,0,0".parse::<Board>();
/// assert!(matches!(result, Err(BoardError::Tile { row: 2, column: 2, .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is too short or too long.
    #[error("the board is {width}x{height}; each side must be from 3 to 8")]
    Size {
        /// Cells in the first row.
        width: usize,
        /// The number of rows.
        height: usize,
    },
    /// A row differs in length from the first.
    #[error("row {row} has {cells} cells, but row 1 has {width}")]
    Ragged {
        /// The row at fault.
        row: usize,
        /// Its cells.
        cells: usize,
        /// Cells in the first row.
        width: usize,
    },
    /// A cell is neither 0 nor a power of two from 2 to 2^40.
    #[error("row {row}, column {column}: {text:?} is not 0 or a power of two from 2 to 2^40")]
    Tile {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        column: usize,
        /// What stands there.
        text: String,
    },
}

/// Tiles on a grid. As text: values with `,` between cells, `/` between rows and 0 for empty.
/// Spaces and tabs also part cells, and line breaks, `;` and brackets also part rows.
///
/// ```
/// let board: tuibox_2048::Board = "2,0,0/0,4,0/0,0,131072".parse()?;
/// assert_eq!(board.tile(1, 1), 4);
/// assert_eq!(board.max_tile(), 131_072);
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Each tile's base-2 logarithm in reading order; 0 is empty.
    ranks: [u8; Size::MAX_SIDE * Size::MAX_SIDE],
}

impl Board {
    /// The largest tile that text may hold. Merging a full board of them overflows nothing.
    const MAX_START_TILE: u64 = 1 << 40;

    pub(crate) fn empty(size: Size) -> Self {
        Self { size, ranks: [0; _] }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile at `row` and `column`, from 0. An empty cell, or one off the board, gives 0.
    pub fn tile(&self, row: usize, column: usize) -> u64 {
        if row >= self.size.height() || column >= self.size.width() {
            return 0;
        }
        tile_of_rank(self.ranks[row * self.size.width() + column])
    }

    /// The tiles, a row at a time.
    pub fn rows(&self) -> Vec<Vec<u64>> {
        let tiles = |row: &[u8]| row.iter().copied().map(tile_of_rank).collect();
        self.ranks().chunks(self.size.width()).map(tiles).collect()
    }

    /// The largest tile, or 0 on an empty board.
    pub fn max_tile(&self) -> u64 {
        tile_of_rank(self.ranks().iter().copied().max().unwrap_or(0))
    }

    pub(crate) fn ranks(&self) -> &[u8] {
        &self.ranks[..self.size.cells()]
    }

    pub(crate) fn ranks_mut(&mut self) -> &mut [u8] {
        &mut self.ranks[..self.size.cells()]
    }
}

pub(crate) fn tile_of_rank(rank: u8) -> u64 {
    if rank == 0 { 0 } else { 1 << rank }
}

fn rank_of_text(text: &str) -> Option<u8> {
    let narrow = |digit: char| match digit {
        '０'..='９' => char::from(b'0' + (u32::from(digit) - u32::from('０')) as u8),
        _ => digit,
    };
    match text.chars().map(narrow).collect::<String>().parse::<u64>().ok()? {
        0 => Some(0),
        tile @ 2..=Board::MAX_START_TILE if tile.is_power_of_two() => Some(tile.ilog2() as u8),
        _ => None,
    }
}

/// A row as it was typed.
struct Row<'a> {
    cells: Vec<&'a str>,
    ends_in_comma: bool,
}

/// The rows that hold any cells.
fn split(text: &str) -> impl Iterator<Item = Row<'_>> {
    const COMMAS: [char; 4] = [',', '，', '、', '\t'];
    const CLOSING: [char; 5] = [']', '}', ')', '】', '）'];
    let is_padding = |symbol: char| symbol.is_whitespace() || "[{(【（\"'\u{feff}".contains(symbol);
    // Rows in brackets may be spread over lines, as JSON often is.
    let breaks = if text.matches(CLOSING).nth(1).is_some() { "/;／；" } else { "/;／；\n\r" };
    let rows = text.split(move |symbol| CLOSING.contains(&symbol) || breaks.contains(symbol));
    let rows = rows.map(move |row| {
        let row = row.trim_matches(is_padding);
        let ends_in_comma = row.ends_with(COMMAS);
        let row = row.trim_matches(COMMAS).trim_matches(is_padding);
        // Two commas in a row leave an empty cell, which is an error and not a shorter row.
        let fields = row.split_terminator(COMMAS).map(move |field| field.trim_matches(is_padding));
        let cells =
            fields.flat_map(|field| field.split_whitespace().chain(field.is_empty().then_some("")));
        Row { cells: cells.collect(), ends_in_comma }
    });
    rows.filter(|row| !row.cells.is_empty())
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut rows = split(text);
        let mut kept: Vec<Row> = rows.by_ref().take(Size::MAX_SIDE).collect();
        // One row can only be a square board, written out flat.
        if let [Row { cells, .. }] = &kept[..]
            && let side @ Size::MIN_SIDE.. = cells.len().isqrt()
            && side * side == cells.len()
        {
            let row = |cells: &[_]| Row { cells: cells.to_vec(), ends_in_comma: false };
            kept = cells.chunks(side).map(row).collect();
        }
        let width = kept.first().map_or(0, |row| row.cells.len());
        let height = kept.len() + rows.count();
        let mut board =
            Self::empty(Size::new(width, height).ok_or(BoardError::Size { width, height })?);
        for (row, Row { mut cells, ends_in_comma }) in kept.into_iter().enumerate() {
            // A last comma is harmless in a full row. In a short one, a tile was left out after it.
            if ends_in_comma && cells.len() + 1 == width {
                cells.push("");
            }
            if cells.len() != width {
                return Err(BoardError::Ragged { row: row + 1, cells: cells.len(), width });
            }
            for (column, &text) in cells.iter().enumerate() {
                board.ranks[row * width + column] = rank_of_text(text).ok_or_else(|| {
                    let text = text.chars().take(60).collect();
                    BoardError::Tile { row: row + 1, column: column + 1, text }
                })?;
            }
        }
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &rank) in self.ranks().iter().enumerate() {
            let separator = match index {
                0 => "",
                _ if index % self.size.width() == 0 => "/",
                _ => ",",
            };
            write!(f, "{separator}{}", tile_of_rank(rank))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
