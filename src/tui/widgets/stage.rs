//! The layout of a play screen: a heading, the board and messages, together in the middle.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::canvas::{Canvas, centered, take_bottom, take_left, take_top};

/// A lower area is all board.
const CAPTIONS_FROM_HEIGHT: u16 = 5;

pub struct Stage {
    pub heading: Rect,
    pub board: Rect,
    pub messages: Rect,
}

impl Stage {
    /// The most that the board can have of `area`.
    pub fn room(area: Rect, message_rows: u16) -> (u16, u16) {
        (area.width, area.height - caption_rows(area, message_rows))
    }

    /// Places a board of `size`, with a heading at least `heading_width` wide.
    pub fn new(area: Rect, size: (u16, u16), heading_width: u16, message_rows: u16) -> Self {
        let captions = caption_rows(area, message_rows);
        let height = size.1.min(area.height - captions);
        let spare = if captions > 0 { area.height - captions - height } else { 0 };
        let (gap_above, gap_below) = (u16::from(spare >= 1), u16::from(spare >= 2));
        let mut rest = centered(area, area.width, captions + height + gap_above + gap_below);
        let heading = take_top(&mut rest, captions.min(1));
        let messages = take_bottom(&mut rest, captions.saturating_sub(1));
        take_top(&mut rest, gap_above);
        take_bottom(&mut rest, gap_below);
        Self {
            heading: centered(heading, heading_width.max(size.0), 1),
            board: centered(rest, size.0, height),
            messages,
        }
    }

    pub fn draw_heading(&self, canvas: &mut Canvas, title: &Line, figures: &Line) {
        draw_heading(canvas, self.heading, title, figures);
    }
}

/// Draws `figures` at the right of `row`, and as much of `title` as then fits.
pub fn draw_heading(canvas: &mut Canvas, mut row: Rect, title: &Line, figures: &Line) {
    let room = row.width.saturating_sub(canvas.line_width(figures));
    let title_row = take_left(&mut row, room);
    canvas.line(Rect { width: room.saturating_sub(2), ..title_row }, title);
    canvas.line(row, figures);
}

fn caption_rows(area: Rect, message_rows: u16) -> u16 {
    if area.height < CAPTIONS_FROM_HEIGHT { 0 } else { 1 + message_rows.min(area.height / 4) }
}
