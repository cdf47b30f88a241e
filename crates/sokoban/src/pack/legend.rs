//! Which symbol stands for which cell.

use std::fmt;
use std::str::FromStr;

use crate::draft::Cell;

/// The cells in the order of a legend's short form.
const CELLS: [(Cell, &str); 7] = [
    (Cell::Floor, "floor"),
    (Cell::Wall, "wall"),
    (Cell::Player, "player"),
    (Cell::Box, "box"),
    (Cell::Goal, "goal"),
    (Cell::BoxOnGoal, "box-on-goal"),
    (Cell::PlayerOnGoal, "player-on-goal"),
];

const NEEDED: [Cell; 4] = [Cell::Wall, Cell::Player, Cell::Box, Cell::Goal];

/// The symbols of a file that does not use the usual ones.
///
/// It is written with names, as `wall=X,player=@,box=*,goal=.,box-on-goal=&`, where a name may
/// take several symbols and a space is always floor. A cell of several characters stands in square
/// brackets: `wall=[WALL],goal=[-1]`. The short form lists the symbols for floor,
/// wall, player, box, goal, box on goal and player on goal, with or without commas, and with `-`
/// for one of the last two that is missing.
///
/// ```
/// use tuibox_sokoban::Legend;
///
/// let legend: Legend = "01923".parse()?;
/// assert_eq!(legend.to_string(), "floor=0,wall=1,player=9,box=2,goal=3");
/// # Ok::<(), tuibox_sokoban::LegendError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    /// In the order of `CELLS`.
    pub(crate) symbols: Vec<(char, Cell)>,
    /// Cells that are spelled with several characters.
    pub(crate) words: Vec<(String, Cell)>,
}

/// Why text is not a [`Legend`].
///
/// ```
/// use tuibox_sokoban::{Legend, LegendError};
///
/// assert_eq!("01123".parse::<Legend>(), Err(LegendError::Repeated('1')));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LegendError {
    /// The text is in neither of the two forms.
    #[error("expected a legend such as 0123476 or wall=X,player=@,box=*,goal=.")]
    Malformed,
    /// The wall, the player, the box or the goal has no symbol.
    #[error("a legend needs a wall, a player, a box and a goal")]
    Incomplete,
    /// This symbol is given twice.
    #[error("{0:?} stands for two kinds of cell")]
    Repeated(char),
}

impl Legend {
    /// One of our own tables, in the order of the short form.
    pub(crate) fn known(symbols: [&str; 7]) -> Self {
        let mut legend = Self::of([]);
        for (mut text, (cell, _)) in symbols.into_iter().zip(CELLS) {
            while let Some(first) = text.chars().next() {
                let bracketed = text.strip_prefix('[').and_then(|rest| rest.split_once(']'));
                if let Some((word, rest)) = bracketed.filter(|it| it.0.chars().count() > 1) {
                    legend.words.push((word.to_owned(), cell));
                    text = rest;
                } else {
                    legend.symbols.push((first, cell));
                    text = &text[first.len_utf8()..];
                }
            }
        }
        legend
    }

    pub(crate) fn of(symbols: impl IntoIterator<Item = (char, Cell)>) -> Self {
        let mut symbols: Vec<_> = symbols.into_iter().collect();
        symbols.sort_by_key(|&(_, cell)| CELLS.iter().position(|&(known, _)| known == cell));
        Self { symbols, words: Vec::new() }
    }

    /// With a spare symbol for each cell that it must name in order to be parsed.
    pub(crate) fn filled(mut self) -> Self {
        for cell in NEEDED {
            let mut spare = std::iter::once(cell.symbol()).chain('A'..='Z');
            let spare = spare.find(|&it| self.cell(it).is_none()).filter(|_| !self.has(cell));
            self.symbols.extend(spare.map(|symbol| (symbol, cell)));
        }
        Self::of(self.symbols)
    }

    fn has(&self, cell: Cell) -> bool {
        self.symbol(cell).is_some() || self.words.iter().any(|word| word.1 == cell)
    }

    pub(crate) fn cell(&self, symbol: char) -> Option<Cell> {
        let found = self.symbols.iter().find(|&&(known, _)| known == symbol);
        found.map(|&(_, cell)| cell).or((symbol == ' ').then_some(Cell::Floor))
    }

    pub(crate) fn symbol(&self, cell: Cell) -> Option<char> {
        self.symbols.iter().find(|&&(_, known)| known == cell).map(|&(symbol, _)| symbol)
    }

    pub(crate) fn is_numeric(&self) -> bool {
        self.symbols.iter().all(|(symbol, _)| symbol.is_ascii_digit())
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = CELLS.iter().filter_map(|&(cell, name)| {
            let symbols = self.symbols.iter().filter(|&&(_, known)| known == cell);
            let words = self.words.iter().filter(|it| it.1 == cell).map(|it| format!("[{}]", it.0));
            let symbols: String = symbols.map(|it| it.0.to_string()).chain(words).collect();
            (!symbols.is_empty()).then(|| format!("{name}={symbols}"))
        });
        f.write_str(&parts.collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Legend {
    type Err = LegendError;

    fn from_str(text: &str) -> Result<Self, LegendError> {
        let named = text.contains('=') && text.contains(',');
        let legend = Self::known(if named { named_form(text)? } else { short_form(text)? });
        for (index, &(symbol, _)) in legend.symbols.iter().enumerate() {
            if symbol.is_control() {
                return Err(LegendError::Malformed);
            }
            if legend.symbols[..index].iter().any(|&(earlier, _)| earlier == symbol) {
                return Err(LegendError::Repeated(symbol));
            }
        }
        if legend.words.iter().any(|word| word.0.contains(char::is_control)) {
            return Err(LegendError::Malformed);
        }
        if !NEEDED.into_iter().all(|cell| legend.has(cell)) {
            return Err(LegendError::Incomplete);
        }
        Ok(legend)
    }
}

fn named_form(text: &str) -> Result<[&str; 7], LegendError> {
    let mut symbols = [""; 7];
    for part in text.split(',') {
        let (name, value) = part.split_once('=').ok_or(LegendError::Malformed)?;
        let name = name.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        let index = CELLS.iter().position(|&(_, known)| known == name);
        symbols[index.ok_or(LegendError::Malformed)?] = value.trim();
    }
    Ok(symbols)
}

fn short_form(text: &str) -> Result<[&str; 7], LegendError> {
    let parts: Vec<&str> = if text.contains(',') {
        text.split(',').map(str::trim).collect()
    } else {
        text.split_inclusive(|_| true).collect()
    };
    let mut symbols = [""; 7];
    for (index, part) in parts.into_iter().enumerate() {
        let missing = index >= 5 && part == "-";
        *symbols.get_mut(index).ok_or(LegendError::Malformed)? = if missing { "" } else { part };
    }
    Ok(symbols)
}
