//! An area chart of any number of values.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::Canvas;
use crate::tui::theme::Charset;

const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const ASCII_EIGHTHS: [&str; 8] = ["_", "_", ".", ".", ":", ":", ":", ":"];

/// Which of `count` values column `column` of `columns` stands for. It is never empty.
pub fn span(column: usize, columns: usize, count: usize) -> Range<usize> {
    let start = column * count / columns;
    start..((column + 1) * count / columns).max(start + 1)
}

/// The values in one row of text, at most `width` long.
pub fn sparkline(values: &[f64], top: f64, width: usize) -> String {
    let columns = width.min(values.len());
    let bar = |column| {
        let lowest =
            values[span(column, columns, values.len())].iter().copied().fold(top, f64::min);
        EIGHTHS[((lowest / top * 8.0) as usize).min(7)]
    };
    (0..columns).map(bar).collect()
}

/// Draws `values` from 0 at the bottom to `top`. Where many share a column the lowest shows, so
/// that no dip is lost. `style` colours a column, given the values that it stands for.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    values: &[f64],
    top: f64,
    style: impl Fn(Range<usize>) -> Style,
) {
    let symbols = if canvas.look.charset == Charset::Unicode { EIGHTHS } else { ASCII_EIGHTHS };
    for (column, x) in (area.left()..area.right()).enumerate() {
        let span = span(column, area.width.into(), values.len());
        let lowest = values.get(span.clone()).into_iter().flatten().copied().fold(top, f64::min);
        let eighths =
            ((lowest / top.max(1.0) * f64::from(8 * area.height)).round() as usize).max(1);
        let style = style(span);
        for (y, below) in (area.top()..area.bottom()).rev().zip((0..eighths).step_by(8)) {
            canvas.text(area, x, y, symbols[(eighths - below).min(8) - 1], style);
        }
    }
}
