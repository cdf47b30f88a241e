//! A Sokoban board, as large as there is room for, and scrolling where there is too little.

use ratatui::layout::Rect;
use tuibox_sokoban::{Cell, Direction, Draft, Level, Position, Square};

use super::sprites::{Sprite, largest_scale};
use crate::tui::canvas::{Canvas, centered};
use crate::tui::theme::Look;

/// Which part of a board shows, and how large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// Rows to a square; 0 stands for the preview's squares of one column.
    scale: u16,
    first: Square,
    rows: usize,
    columns: usize,
}

impl Default for View {
    fn default() -> Self {
        Self { scale: 1, first: Square::new(0, 0), rows: 0, columns: 0 }
    }
}

impl View {
    /// Fits `board` into `room`, scrolling from this view no more than keeps `focus` off the edge.
    pub fn following(self, board: &Draft, focus: Square, room: (u16, u16), look: &Look) -> Self {
        // A board drawn larger than it must be leaves a row free above and below, and a flat one
        // does not get squares out of all proportion to the window.
        let fits = |scale: &u16| {
            board.width() * usize::from(2 * scale) <= room.0.into()
                && board.height().max(5) * usize::from(*scale) + 2 <= room.1.into()
        };
        self.at_scale((2..=largest_scale(look)).rev().find(fits).unwrap_or(1), board, focus, room)
    }

    fn at_scale(self, scale: u16, board: &Draft, focus: Square, room: (u16, u16)) -> Self {
        let (width, height) = square_size(scale);
        let rows = board.height().min(usize::from(room.1 / height));
        let columns = board.width().min(usize::from(room.0 / width));
        let same_window = (rows, columns) == (self.rows, self.columns);
        let scroll = |first: usize, focus: usize, shown: usize, all: usize| {
            let margin = if same_window { shown / 4 } else { shown.saturating_sub(1) / 2 };
            first
                .max((focus + margin + 1).saturating_sub(shown))
                .min(focus.saturating_sub(margin))
                .min(all - shown)
        };
        let first = Square::new(
            scroll(self.first.row, focus.row, rows, board.height()),
            scroll(self.first.column, focus.column, columns, board.width()),
        );
        Self { scale, first, rows, columns }
    }

    /// Columns and rows on the screen.
    pub fn size(&self) -> (u16, u16) {
        let (width, height) = square_size(self.scale);
        (self.columns as u16 * width, self.rows as u16 * height)
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        level: &Level,
        position: &Position,
        facing: Direction,
    ) {
        self.draw_cells(canvas, area, level.draft(), facing, |square| {
            Some(level.cell(position, square))
                .filter(|&cell| cell != Cell::Floor || level.is_inside(square))
        });
    }

    /// `cell_at` gives `None` for what lies outside the walls.
    fn draw_cells(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        board: &Draft,
        facing: Direction,
        cell_at: impl Fn(Square) -> Option<Cell>,
    ) {
        let look = canvas.look;
        let sprites = Cell::ALL.map(|cell| match self.scale {
            0 => Sprite::narrow(cell, &look),
            scale => Sprite::new(cell, facing, scale, &look),
        });
        let light_sprites = sprites.clone().map(|sprite| sprite.on_light_square(&look));
        let (width, height) = square_size(self.scale);
        for (row, column) in
            (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (row, column)))
        {
            let square = Square::new(self.first.row + row, self.first.column + column);
            let Some(cell) = cell_at(square) else { continue };
            let sprites = if (square.row + square.column).is_multiple_of(2) {
                &sprites
            } else {
                &light_sprites
            };
            sprites[cell as usize].draw(
                canvas,
                area,
                area.x + column as u16 * width,
                area.y + row as u16 * height,
            );
        }
        self.mark_hidden_sides(canvas, area, board);
    }

    fn mark_hidden_sides(&self, canvas: &mut Canvas, area: Rect, board: &Draft) {
        // In a smaller view the marks could hide the player.
        if self.rows < 4 || self.columns < 4 {
            return;
        }
        let look = canvas.look;
        let (middle_x, middle_y) = (area.x + area.width / 2, area.y + area.height / 2);
        let sides = [
            (self.first.column > 0, area.left(), middle_y, look.symbol("◂", "<")),
            (self.first.row > 0, middle_x, area.top(), look.symbol("▴", "^")),
            (
                self.first.column + self.columns < board.width(),
                area.right().saturating_sub(1),
                middle_y,
                look.symbol("▸", ">"),
            ),
            (
                self.first.row + self.rows < board.height(),
                middle_x,
                area.bottom().saturating_sub(1),
                look.symbol("▾", "v"),
            ),
        ];
        for (_, x, y, symbol) in sides.into_iter().filter(|(hidden, ..)| *hidden) {
            canvas.text(area, x, y, symbol, look.accent());
        }
    }
}

/// Draws the start of a level, or a board that is not playable, in the middle of `area`.
pub fn draw_preview(canvas: &mut Canvas, area: Rect, board: &Draft, level: Option<&Level>) {
    let room = (area.width, area.height);
    let focus = level.map_or(Square::new(0, 0), |level| level.start().player());
    let view = if 2 * board.width() > area.width.into() {
        View::default().at_scale(0, board, focus, room)
    } else {
        View::default().following(board, focus, room, &canvas.look)
    };
    let area = centered(area, view.size().0, view.size().1);
    match level {
        Some(level) => view.draw(canvas, area, level, level.start(), Direction::Up),
        None => view.draw_cells(canvas, area, board, Direction::Up, |square| {
            board.get(square).filter(|&cell| cell != Cell::Floor)
        }),
    }
}

fn square_size(scale: u16) -> (u16, u16) {
    ((2 * scale).max(1), scale.max(1))
}
