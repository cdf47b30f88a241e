//! Reading a board as people and programs write one.

use std::str::FromStr;

use super::{Board, BoardError, Size, table};

/// A row is counted to its end, but no board has use for more of its cells than these.
const MOST_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// A row as it was typed.
struct Row<'a> {
    cells: Vec<&'a str>,
    length: usize,
    ends_in_comma: bool,
}

impl<'a> Row<'a> {
    fn of(mut cells: impl Iterator<Item = &'a str>) -> Self {
        let kept = Vec::from_iter(cells.by_ref().take(MOST_CELLS));
        Self { length: kept.len() + cells.count(), cells: kept, ends_in_comma: false }
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text = text.trim_start_matches('\u{feff}');
        if let Some(board) = from_exponents(text.trim()) {
            return Ok(board);
        }
        match table::rows(text)? {
            Some(rows) => from_rows(rows.into_iter().map(|row| Row::of(table::cells(row)))),
            None => from_rows(split(text)),
        }
    }
}

/// The 4×4 board as engines and endgame tables name one: a hexadecimal exponent for each cell.
fn from_exponents(text: &str) -> Option<Board> {
    let digits = text.strip_prefix("0x").unwrap_or(text);
    let mut board = Board::empty(Size::CLASSIC);
    (digits.len() == board.ranks().len()).then_some(())?;
    for (rank, digit) in board.ranks_mut().iter_mut().zip(digits.chars()) {
        *rank = digit.to_digit(16)? as u8;
    }
    Some(board)
}

/// The rows that hold any cells.
fn split(text: &str) -> impl Iterator<Item = Row<'_>> {
    const COMMAS: [char; 4] = [',', '，', '、', '\t'];
    const CLOSING: [char; 5] = [']', '}', ')', '】', '）'];
    let is_padding = |symbol: char| symbol.is_whitespace() || "[{(【（\"'".contains(symbol);
    // Rows in brackets may be spread over lines, as JSON often is.
    let breaks = if text.matches(CLOSING).nth(1).is_some() { "/;／；" } else { "/;／；\n\r" };
    let rows = text.split(move |symbol| CLOSING.contains(&symbol) || breaks.contains(symbol));
    let rows = rows.filter(|row| !table::is_rule(row)).map(move |row| {
        let row = row.trim_matches(is_padding);
        let ends_in_comma = row.ends_with(COMMAS);
        let row = row.trim_matches(COMMAS).trim_matches(is_padding);
        // Two commas in a row leave an empty cell, which is an error and not a shorter row.
        let fields = row.split_terminator(COMMAS).map(move |field| field.trim_matches(is_padding));
        let cells =
            fields.flat_map(|field| field.split_whitespace().chain(field.is_empty().then_some("")));
        Row { ends_in_comma, ..Row::of(cells) }
    });
    rows.filter(|row| row.length > 0)
}

fn from_rows<'a>(mut rows: impl Iterator<Item = Row<'a>>) -> Result<Board, BoardError> {
    let mut kept: Vec<Row> = rows.by_ref().take(Size::MAX_SIDE).collect();
    // One row can only be a square board, written out flat. Four cells are a row of a larger one.
    if let [Row { cells, length, .. }] = &kept[..]
        && let side @ 3..=Size::MAX_SIDE = length.isqrt()
        && side * side == *length
    {
        kept = cells.chunks(side).map(|cells| Row::of(cells.iter().copied())).collect();
    }
    let width = kept.first().map_or(0, |row| row.length);
    let height = kept.len() + rows.count();
    let mut board =
        Board::empty(Size::new(width, height).ok_or(BoardError::Size { width, height })?);
    for (row, Row { mut cells, length, ends_in_comma }) in kept.into_iter().enumerate() {
        // A last comma is harmless in a full row. In a short one, a tile was left out after it.
        if ends_in_comma && length + 1 == width {
            cells.push("");
        } else if length != width {
            return Err(BoardError::Ragged { row: row + 1, cells: length, width });
        }
        for (column, &text) in cells.iter().enumerate() {
            board.ranks[row * width + column] = rank_of(text).ok_or_else(|| {
                let text = text.chars().take(60).collect();
                BoardError::Tile { row: row + 1, column: column + 1, text }
            })?;
        }
    }
    Ok(board)
}

fn rank_of(cell: &str) -> Option<u8> {
    let is_blank = !cell.is_empty() && cell.chars().all(|symbol| "._·".contains(symbol));
    if is_blank || matches!(cell, "-" | "--" | "null" | "None") {
        return Some(0);
    }
    let narrow = |digit: char| match digit {
        '０'..='９' => char::from(b'0' + (u32::from(digit) - u32::from('０')) as u8),
        _ => digit,
    };
    // Programs that have only one type of number write `2.0`.
    let cell = cell.strip_suffix(".0").unwrap_or(cell);
    match cell.chars().map(narrow).collect::<String>().parse::<u64>().ok()? {
        0 => Some(0),
        tile @ 2..=Board::MAX_START_TILE if tile.is_power_of_two() => Some(tile.ilog2() as u8),
        _ => None,
    }
}
