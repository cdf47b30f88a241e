//! The part of the endless floor that shows, and the drawing on it.

use ratatui::layout::{Position as Point, Rect};
use tuibox_sokoban::{Cell, Direction};

use crate::play::editor::{Drawing, Editor, Spot};
use crate::tui::canvas::{Canvas, centered};
use crate::tui::sokoban::widgets::board::mark_hidden_sides;
use crate::tui::sokoban::widgets::sprites::{Mark, Sprite, largest_scale};
use crate::tui::theme::Look;

/// Larger squares would leave too little room to draw in.
const LARGEST_SCALE: u16 = 3;

#[derive(Clone, Copy)]
pub struct Viewport {
    /// A whole number of squares.
    area: Rect,
    /// Rows to a square.
    scale: u16,
    first: Spot,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { area: Rect::ZERO, scale: 1, first: Spot::default() }
    }
}

impl Viewport {
    /// Fits the board into `room` with a square to spare on each side, and keeps `cursor` in sight.
    /// It scrolls no more than it must, so that what is under the mouse stays there.
    pub fn following(self, drawing: &Drawing, cursor: Spot, room: Rect, look: &Look) -> Self {
        let (rows, columns) = drawing.size();
        let fits = |&scale: &u16| {
            (columns.max(7) + 2) * i32::from(2 * scale) <= room.width.into()
                && (rows.max(5) + 2) * i32::from(scale) <= room.height.into()
        };
        let scale = (2..=largest_scale(look).min(LARGEST_SCALE)).rev().find(fits).unwrap_or(1);
        let area = centered(
            room,
            room.width - room.width % (2 * scale),
            room.height - room.height % scale,
        );
        let fitted = Self { area, scale, ..self };
        let is_new = (area.width, scale) != (self.area.width, self.scale);
        let scroll = |first: i32, shown: i32, (start, length): (i32, i32), cursor: i32| {
            let margin = (shown / 6).min(3);
            let first = match shown - length {
                spare if spare >= 0 && is_new => start - spare / 2,
                spare if spare >= 2 => first.clamp(start - spare + 1, start - 1),
                spare if spare >= 0 => start,
                _ if is_new => (cursor - shown / 2).min(start + length - shown + 1).max(start - 1),
                _ => first.max(cursor + margin + 1 - shown).min(cursor - margin),
            };
            first.max(cursor + 1 - shown).min(cursor)
        };
        let (corner, (shown_rows, shown_columns)) = (drawing.corner(), fitted.size());
        let first = Spot {
            row: scroll(self.first.row, shown_rows, (corner.row, rows), cursor.row),
            column: scroll(
                self.first.column,
                shown_columns,
                (corner.column, columns),
                cursor.column,
            ),
        };
        Self { first, ..fitted }
    }

    pub fn scroll(&mut self, rows: i32) {
        self.first.row += rows;
    }

    /// Rows and columns of squares.
    fn size(&self) -> (i32, i32) {
        ((self.area.height / self.scale).into(), (self.area.width / (2 * self.scale)).into())
    }

    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        self.area.contains(point).then(|| {
            let (down, across) = (point.y - self.area.y, point.x - self.area.x);
            self.first.offset((down / self.scale).into(), (across / (2 * self.scale)).into())
        })
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        editor: &Editor,
        mark_at: impl Fn(Spot) -> Option<Mark>,
    ) {
        let (look, drawing, (rows, columns)) = (canvas.look, editor.drawing(), self.size());
        let sprites = Cell::ALL.map(|cell| Sprite::new(cell, Direction::Up, self.scale, &look));
        let light_sprites = sprites.clone().map(|sprite| sprite.on_light_square(&look));
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            let spot = self.first.offset(row, column);
            let x = self.area.x + column as u16 * 2 * self.scale;
            let y = self.area.y + row as u16 * self.scale;
            let (cell, mark) = (drawing.get(spot), mark_at(spot));
            if cell == Cell::Floor
                && mark.is_none()
                && !editor.inspection().outline.outside.lacks(spot)
            {
                let dot = look.symbol("⋅", "'");
                canvas.text(
                    self.area,
                    x + self.scale - 1,
                    y + (self.scale - 1) / 2,
                    dot,
                    look.quiet(),
                );
                continue;
            }
            let is_light = (spot.row + spot.column) % 2 != 0;
            let sprite = &if is_light { &light_sprites } else { &sprites }[cell as usize];
            let marked = mark.map(|mark| sprite.clone().marked(mark, cell, &look));
            marked.as_ref().unwrap_or(sprite).draw(canvas, self.area, x, y);
        }
        let (first, end) =
            (drawing.corner(), drawing.corner().offset(drawing.size().0, drawing.size().1));
        if rows >= 4 && columns >= 4 {
            let hidden = [
                first.column < self.first.column,
                first.row < self.first.row,
                end.column > self.first.column + columns,
                end.row > self.first.row + rows,
            ];
            mark_hidden_sides(canvas, self.area, hidden);
        }
    }
}
