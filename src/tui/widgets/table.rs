//! Cells in columns, for the rows of a list.

use ratatui::text::{Line, Span};

use crate::tui::theme::Look;

/// One line of `cells`, each at the right of its width, with a space before it.
pub fn right_aligned<'a>(
    cells: impl IntoIterator<Item = (Span<'a>, usize)>,
    look: &Look,
) -> Line<'a> {
    let padded = cells.into_iter().flat_map(|(cell, width)| {
        [Span::raw(" ".repeat(1 + width.saturating_sub(look.width(&cell.content)))), cell]
    });
    Line::from_iter(padded)
}
