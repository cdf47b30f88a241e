//! A bordered box with a title, a body and notes, parted by dividers. It honours the margin and
//! the padding as far as the window has room: the content comes first.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::tui::canvas::{Canvas, centered, take_bottom, take_top};
use crate::tui::theme::Look;

/// The width that a panel shares with its margins.
const USUAL_WIDTH: u16 = 80;
/// Margin and padding give way before the body gets narrower than this.
const NARROWEST_BODY: u16 = 44;
/// A window smaller than this has no room for a border.
const SMALLEST_FRAMED: (u16, u16) = (24, 9);

pub struct Panel<'a> {
    title: Line<'a>,
    notes: Vec<Line<'a>>,
    width: u16,
    is_tight: bool,
}

impl<'a> Panel<'a> {
    pub fn new(title: impl Into<Line<'a>>) -> Self {
        Self {
            title: title.into().centered(),
            notes: Vec::new(),
            width: USUAL_WIDTH,
            is_tight: false,
        }
    }

    /// Lets the panel grow with the window, up to `width` with its margins.
    pub fn up_to(self, width: u16) -> Self {
        Self { width, ..self }
    }

    /// Gives the margin, and most of the padding, to a body that would not fit otherwise.
    pub fn tight(self, is_tight: bool) -> Self {
        Self { is_tight, ..self }
    }

    pub fn notes(self, notes: Vec<Line<'a>>) -> Self {
        Self { notes, ..self }
    }

    /// The columns that the body and the notes will get.
    pub fn body_width(&self, look: &Look, area: Rect) -> u16 {
        if !is_framed(area) {
            return area.width;
        }
        let (margin, padding) = self.side_space(look, area);
        area.width.min(self.width) - 2 * (margin + 1 + padding)
    }

    /// The rows that the body can have at most.
    pub fn most_body_rows(&self, area: Rect) -> u16 {
        let note_rows = self.note_rows(area);
        let frame_rows =
            if is_framed(area) { 4 + note_rows.min(1) } else { u16::from(area.height > 2) };
        area.height.saturating_sub(frame_rows + note_rows)
    }

    fn note_rows(&self, area: Rect) -> u16 {
        self.notes.len().min((area.height / 3).into()) as u16
    }

    /// Draws all but the body, and returns the place for it: `body_height` rows, or all there are.
    pub fn draw(self, canvas: &mut Canvas, mut area: Rect, body_height: u16) -> Rect {
        let look = canvas.look;
        let title = self.title.clone().style(Style::new().bold().patch(self.title.style));
        let (note_rows, spare) = (self.note_rows(area), self.most_body_rows(area));
        let frame_rows = area.height - spare;
        if !is_framed(area) {
            canvas.line(take_top(&mut area, frame_rows - note_rows), &title);
            canvas.lines(take_bottom(&mut area, note_rows), &self.notes);
            return area;
        }

        let body_height = body_height.min(spare);
        let padding_rows = look.padding.min((spare - body_height) / 2);
        let (margin, padding) = self.side_space(&look, area);
        let outer = centered(
            area,
            area.width.min(self.width) - 2 * margin,
            frame_rows + body_height + 2 * padding_rows,
        );

        draw_box(canvas, outer);
        let inset = |area: Rect| area.inner(Margin::new(1 + padding, 0));
        let mut rest = outer;
        take_top(&mut rest, 1);
        canvas.line(inset(take_top(&mut rest, 1)), &title);
        rule(canvas, take_top(&mut rest, 1), "├", "┤");
        take_bottom(&mut rest, 1);
        if note_rows > 0 {
            canvas.lines(inset(take_bottom(&mut rest, note_rows)), &self.notes);
            rule(canvas, take_bottom(&mut rest, 1), "├", "┤");
        }
        inset(rest).inner(Margin::new(0, padding_rows))
    }

    /// The columns of margin and of padding on each side. A step is two, to look like one row.
    fn side_space(&self, look: &Look, area: Rect) -> (u16, u16) {
        let spare = area.width.min(self.width).saturating_sub(NARROWEST_BODY + 2) / 2;
        if self.is_tight {
            return (0, spare.min(1));
        }
        let padding = (2 * look.padding).min(spare);
        ((2 * look.margin).min(spare - padding), padding)
    }
}

/// An empty box over whatever is there.
pub fn draw_box(canvas: &mut Canvas, mut area: Rect) {
    let look = canvas.look;
    for row in area.rows() {
        canvas.fill(row, " ", Style::new());
        for x in [row.left(), row.right() - 1] {
            canvas.text(row, x, row.y, look.narrow_symbol("│", "|"), look.quiet());
        }
    }
    rule(canvas, take_top(&mut area, 1), "╭", "╮");
    rule(canvas, take_bottom(&mut area, 1), "╰", "╯");
}

fn is_framed(area: Rect) -> bool {
    area.width >= SMALLEST_FRAMED.0 && area.height >= SMALLEST_FRAMED.1
}

fn rule(canvas: &mut Canvas, row: Rect, left: &'static str, right: &'static str) {
    let look = canvas.look;
    canvas.fill(row, look.narrow_symbol("─", "-"), look.quiet());
    canvas.text(row, row.left(), row.y, look.narrow_symbol(left, "+"), look.quiet());
    canvas.text(row, row.right() - 1, row.y, look.narrow_symbol(right, "+"), look.quiet());
}
