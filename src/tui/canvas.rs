//! Drawing text into a frame. Everything is measured in columns and clipped, so that no window is
//! too small and no text can put a control character on the terminal.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{HorizontalAlignment, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use tuibox_play::text::is_unprintable;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::frame::{PICTURED, Picture};
use super::theme::Look;
use tuibox_picture::sokoban::Scene;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub pictures: &'a mut Vec<Picture>,
    pub look: Look,
}

impl Canvas<'_> {
    /// Writes `text` from (`x`, `y`), as far as it lies in `clip`. Returns the column after it.
    pub fn text(&mut self, clip: Rect, mut x: u16, y: u16, text: &str, style: Style) -> u16 {
        let clip = clip.intersection(self.buffer.area);
        for symbol in text.graphemes(true) {
            let symbol = if symbol.contains(is_unprintable) { "?" } else { symbol };
            let end = x.saturating_add(self.look.width(symbol) as u16);
            if end > x
                && x >= clip.left()
                && end <= clip.right()
                && (clip.top()..clip.bottom()).contains(&y)
            {
                self.put(x..end, y, symbol, style);
            }
            x = end;
        }
        x
    }

    fn put(&mut self, columns: std::ops::Range<u16>, y: u16, symbol: &str, style: Style) {
        // Half of a wide character cannot stay.
        if let Some(before) =
            columns.start.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)))
            && before.symbol().len() > 1
            && self.look.width(before.symbol()) > 1
        {
            before.set_symbol(" ");
        }
        for x in columns.clone() {
            let mut cell = Cell::EMPTY;
            cell.set_style(style);
            if x == columns.start {
                cell.set_symbol(symbol);
            }
            self.buffer[(x, y)] = cell;
        }
    }

    /// Writes a symbol that is known to take one column. Boards are drawn with this, for speed.
    pub fn narrow(&mut self, clip: Rect, x: u16, y: u16, symbol: char, style: Style) {
        if clip.contains((x, y).into()) && self.buffer.area.contains((x, y).into()) {
            self.put(x..x + 1, y, symbol.encode_utf8(&mut [0; 4]), style);
        }
    }

    /// Shows `scene` in squares of `side` pixels. Text that is drawn later lies over it.
    pub fn picture(&mut self, area: Rect, scene: Scene, side: usize) {
        // A sixel picture that reached the last row would scroll the window.
        let window = self.buffer.area;
        let area = area.intersection(Rect { height: window.height.saturating_sub(1), ..window });
        if !area.is_empty() {
            self.fill(area, " ", Style::new().add_modifier(PICTURED));
            self.pictures.push(Picture { area, scene, side, covered: Vec::new() });
        }
    }

    pub fn fill(&mut self, area: Rect, symbol: &str, style: Style) {
        for row in area.intersection(self.buffer.area).rows().filter(|row| !row.is_empty()) {
            self.put(row.x..row.x + 1, row.y, symbol, style);
            let first = self.buffer.index_of(row.x, row.y);
            let cell = self.buffer.content[first].clone();
            self.buffer.content[first..first + usize::from(row.width)].fill(cell);
        }
    }

    pub fn line_width(&self, line: &Line) -> u16 {
        let width: usize = line.spans.iter().map(|span| self.look.width(&span.content)).sum();
        width.try_into().unwrap_or(u16::MAX)
    }

    /// Draws `line` on the first row of `area`, by its alignment. One too long ends in dots.
    pub fn line(&mut self, area: Rect, line: &Line) {
        let width = self.line_width(line);
        let spare = area.width.saturating_sub(width);
        let mut x = area.x
            + match line.alignment {
                Some(HorizontalAlignment::Center) => spare / 2,
                Some(HorizontalAlignment::Right) => spare,
                _ => 0,
            };
        for span in &line.spans {
            x = self.text(area, x, area.y, &span.content, line.style.patch(span.style));
        }
        if width > area.width && area.width > 4 {
            self.text(area, area.right() - 2, area.y, "..", self.look.quiet());
        }
    }

    /// Draws a line a row, from the top of `area`.
    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = &'l Line<'l>>) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line);
        }
    }
}

/// Breaks `text` into centred lines of at most `width` columns.
pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let width = usize::from(width.max(2));
    let mut lines = vec![String::new()];
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(text) {
        let word = &text[std::mem::replace(&mut start, end)..end];
        // A word wider than a line breaks anywhere.
        let pieces = if word.trim_end().width() > width {
            word.graphemes(true).collect()
        } else {
            vec![word]
        };
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if line.width() + piece.trim_end().width() <= width => {
                    line.push_str(piece)
                }
                _ => lines.push(piece.to_owned()),
            }
        }
    }
    lines
        .into_iter()
        .map(|line| Line::styled(line.trim_end().to_owned(), style).centered())
        .collect()
}

/// As [`wrap`], in as many lines, but of nearly equal length.
pub fn wrap_evenly(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = wrap(text, width, style);
    let mean = lines.iter().map(Line::width).sum::<usize>() / lines.len();
    let mut narrower = (mean as u16..width).map(|width| wrap(text, width, style));
    narrower.find(|it| it.len() == lines.len()).unwrap_or(lines)
}

/// As [`wrap`], also for a terminal that draws some characters wider than most do.
pub fn wrap_for(look: &Look, text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let fits =
        |lines: &Vec<Line>| lines.iter().all(|line| look.width(&line.to_string()) <= width.into());
    let mut narrower = (width / 2..=width).rev().map(|width| wrap(text, width, style));
    narrower.find(fits).unwrap_or_else(|| wrap(text, width, style))
}

/// A rectangle of this size in the middle of `area`, cut down to fit.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Cuts up to `rows` off the top of `area`, and returns them.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

/// Cuts up to `rows` off the bottom of `area`, and returns them.
pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// Cuts up to `columns` off the left of `area`, and returns them.
pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (left.right(), area.width - left.width);
    left
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tip_leaves_no_word_alone_on_its_last_line() {
        let lines = |text| wrap_evenly(text, 20, Style::new()).into_iter().map(|it| it.to_string());
        assert!(lines("Walk round the last box.").eq(["Walk round", "the last box."]));
        assert!(lines("Walk round.").eq(["Walk round."]));
    }
}
