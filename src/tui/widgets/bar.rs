//! A bar that shows how far something has come.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::tui::theme::Look;

/// `width` columns, of which the first `filled` are in `style`.
pub fn spans(filled: usize, width: usize, style: Style, look: &Look) -> [Span<'static>; 2] {
    let filled = filled.min(width);
    [
        Span::styled(look.narrow_symbol("━", "#").repeat(filled), style),
        Span::styled(look.narrow_symbol("─", "-").repeat(width - filled), look.quiet()),
    ]
}
