//! A Sokoban board, as large as there is room for, and scrolling where there is too little.

use ratatui::layout::{Position as Point, Rect};
use tuibox_sokoban::{Cell, Direction, Draft, Level, Position, Square};

use super::sprites::{Mark, Sprite, largest_scale};
use crate::tui::canvas::{Canvas, centered, take_left};
use crate::tui::sokoban::orientation::Orientation;
use crate::tui::theme::Look;

/// The most width that a list of levels beside a preview takes, and the most rows of its body.
pub const PICKER_SIZE: (u16, u16) = (130, 26);
/// A narrower picker is all list.
const PREVIEW_FROM_WIDTH: u16 = 44;

/// Which part of a board shows, which way up, and how large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    orientation: Orientation,
    /// Rows to a square; 0 stands for the preview's squares of one column.
    scale: u16,
    /// This and the counts are of the board as it shows.
    first: Square,
    rows: usize,
    columns: usize,
}

impl Default for View {
    fn default() -> Self {
        Self {
            orientation: Orientation::default(),
            scale: 1,
            first: Square::new(0, 0),
            rows: 0,
            columns: 0,
        }
    }
}

impl View {
    pub fn oriented(self, orientation: Orientation) -> Self {
        if orientation == self.orientation { self } else { Self { orientation, ..Self::default() } }
    }

    /// Fits `board` into `room`, scrolling from this view no more than keeps `focus` off the edge.
    pub fn following(self, board: &Draft, focus: Square, room: (u16, u16), look: &Look) -> Self {
        let (rows, columns) = self.orientation.size(board);
        // A board drawn larger than it must be leaves two rows free, and a flat one does not get
        // squares out of all proportion to the window.
        let fits = |scale: &u16| {
            columns * usize::from(2 * scale) <= room.0.into()
                && rows.max(5) * usize::from(*scale) + 2 <= room.1.into()
        };
        self.at_scale((2..=largest_scale(look)).rev().find(fits).unwrap_or(1), board, focus, room)
    }

    fn at_scale(self, scale: u16, board: &Draft, focus: Square, room: (u16, u16)) -> Self {
        let (width, height) = square_size(scale);
        let ((all_rows, all_columns), focus) =
            (self.orientation.size(board), self.orientation.to_screen(board, focus));
        let rows = all_rows.min(usize::from(room.1 / height));
        let columns = all_columns.min(usize::from(room.0 / width));
        let same_window = (rows, columns) == (self.rows, self.columns);
        let scroll = |first: usize, focus: usize, shown: usize, all: usize| {
            let margin = if same_window { shown / 4 } else { shown.saturating_sub(1) / 2 };
            first
                .max((focus + margin + 1).saturating_sub(shown))
                .min(focus.saturating_sub(margin))
                .min(all - shown)
        };
        let first = Square::new(
            scroll(self.first.row, focus.row, rows, all_rows),
            scroll(self.first.column, focus.column, columns, all_columns),
        );
        Self { scale, first, rows, columns, ..self }
    }

    /// Columns and rows on the screen.
    pub fn size(&self) -> (u16, u16) {
        let (width, height) = square_size(self.scale);
        (self.columns as u16 * width, self.rows as u16 * height)
    }

    /// The square that shows at `point`, if the view is drawn in `area`.
    pub fn square_at(&self, area: Rect, board: &Draft, point: Point) -> Option<Square> {
        let (width, height) = square_size(self.scale);
        let offset = |at: u16, start: u16, size: u16| usize::from((at - start) / size);
        area.contains(point).then(|| {
            self.square(board, offset(point.y, area.y, height), offset(point.x, area.x, width))
        })
    }

    fn square(&self, board: &Draft, row: usize, column: usize) -> Square {
        self.orientation
            .to_board(board, Square::new(self.first.row + row, self.first.column + column))
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        (level, position): (&Level, &Position),
        facing: Direction,
        mark_at: impl Fn(Square) -> Option<Mark>,
    ) {
        self.draw_cells(canvas, area, level.draft(), facing, |square| {
            let (cell, mark) = (level.cell(position, square), mark_at(square));
            (cell != Cell::Floor || level.is_inside(square) || mark.is_some())
                .then_some((cell, mark))
        });
    }

    /// `cell_at` gives `None` for what lies outside the walls.
    fn draw_cells(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        board: &Draft,
        facing: Direction,
        cell_at: impl Fn(Square) -> Option<(Cell, Option<Mark>)>,
    ) {
        let look = canvas.look;
        let sprites = Cell::ALL.map(|cell| match self.scale {
            0 => Sprite::narrow(cell, &look),
            scale => Sprite::new(cell, self.orientation.way_on_screen(facing), scale, &look),
        });
        let light_sprites = sprites.clone().map(|sprite| sprite.on_light_square(&look));
        let (width, height) = square_size(self.scale);
        for (row, column) in
            (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (row, column)))
        {
            let square = self.square(board, row, column);
            let Some((cell, mark)) = cell_at(square) else { continue };
            let sprites = if (square.row + square.column).is_multiple_of(2) {
                &sprites
            } else {
                &light_sprites
            };
            let sprite = &sprites[cell as usize];
            let marked = mark.map(|mark| sprite.clone().marked(mark, cell, &look));
            marked.as_ref().unwrap_or(sprite).draw(
                canvas,
                area,
                area.x + column as u16 * width,
                area.y + row as u16 * height,
            );
        }
        // In a smaller view the marks could hide the player.
        if self.rows >= 4 && self.columns >= 4 {
            let (first, (rows, columns)) = (self.first, self.orientation.size(board));
            let (last_row, last_column) = (first.row + self.rows, first.column + self.columns);
            let hidden = [first.column > 0, first.row > 0, last_column < columns, last_row < rows];
            mark_hidden_sides(canvas, area, hidden);
        }
    }
}

/// Points to the sides, in LURD order, where the board goes on past `area`.
pub fn mark_hidden_sides(canvas: &mut Canvas, area: Rect, hidden: [bool; 4]) {
    let look = canvas.look;
    let (middle_x, middle_y) = (area.x + area.width / 2, area.y + area.height / 2);
    let sides = [
        (area.left(), middle_y, look.symbol("◂", "<")),
        (middle_x, area.top(), look.symbol("▴", "^")),
        (area.right().saturating_sub(1), middle_y, look.symbol("▸", ">")),
        (middle_x, area.bottom().saturating_sub(1), look.symbol("▾", "v")),
    ];
    for ((x, y, symbol), _) in sides.into_iter().zip(hidden).filter(|(_, hidden)| *hidden) {
        canvas.text(area, x, y, symbol, look.accent());
    }
}

/// Cuts the list off the body of a picker. What is left is for the preview.
pub fn take_list(body: &mut Rect) -> Rect {
    let width = body.width;
    take_left(body, if width < PREVIEW_FROM_WIDTH { width } else { (width / 2 - 2).clamp(20, 40) })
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
        Some(level) => view.draw(canvas, area, (level, level.start()), Direction::Up, |_| None),
        None => view.draw_cells(canvas, area, board, Direction::Up, |square| {
            board.get(square).filter(|&cell| cell != Cell::Floor).map(|cell| (cell, None))
        }),
    }
}

fn square_size(scale: u16) -> (u16, u16) {
    ((2 * scale).max(1), scale.max(1))
}
