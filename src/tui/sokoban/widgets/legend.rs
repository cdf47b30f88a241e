//! The pieces with their names, drawn as the board draws them.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tuibox_sokoban::{Cell, Direction};

use super::scale::{Room, Scale};
use crate::tui::canvas::{Canvas, take_left};
use crate::tui::screen::Model;
use crate::tui::widgets::stage::Stage;

const MOST_ROWS: u16 = 3;
/// The columns between a name and the next piece.
const GAP: u16 = 2;

pub struct Legend {
    scale: Scale,
    /// Each piece, its name, and the columns that both take.
    entries: [(Cell, &'static str, u16); 4],
    in_a_row: usize,
}

impl Legend {
    /// As large as the level in play is drawn in `window`, if there is `room` for that.
    pub fn new(model: &Model, window: Rect, room: Room) -> Self {
        let (lang, look) = (model.lang(), model.look());
        let in_play = model.sokoban.level().map(|play| {
            let extent = model.viewing.orientation.size(play.level.draft());
            Scale::to_play(extent, Stage::room(window, 2), &look)
        });
        let in_play =
            in_play.filter(|scale| !scale.is_picture() && scale.size((1, 1)).1 <= MOST_ROWS);
        let scales = in_play
            .into_iter()
            .chain((1..=MOST_ROWS).rev().map(|rows| Scale::to_sample(rows, &look)));
        let names = [
            (Cell::Player, lang.legend_player()),
            (Cell::Box, lang.legend_box()),
            (Cell::Goal, lang.legend_goal()),
            (Cell::BoxOnGoal, lang.legend_box_on_goal()),
        ];
        let laid_out = |scale: Scale, in_a_row| {
            let entries = names.map(|(cell, name)| {
                (cell, name, scale.size((1, 1)).0 + 1 + look.width(name) as u16)
            });
            Self { scale, entries, in_a_row }
        };
        let smallest = Scale::to_sample(1, &look);
        let whole = scales
            .map(|scale| laid_out(scale, 4))
            .filter(|legend| legend.height() <= room.1.max(1));
        let found = whole
            .chain([laid_out(smallest, 2)])
            .find(|legend| legend.rows().all(|row| width(row) <= room.0));
        found.unwrap_or_else(|| laid_out(smallest, 1))
    }

    fn rows(&self) -> impl Iterator<Item = &[(Cell, &'static str, u16)]> {
        self.entries.chunks(self.in_a_row)
    }

    pub fn height(&self) -> u16 {
        self.rows().count() as u16 * self.scale.size((1, 1)).1
    }

    /// Draws those of its rows that lie in `area`, the first being `top` rows down.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, top: i32) {
        let (piece_width, height) = self.scale.size((1, 1));
        for (top, row) in (top..).step_by(height.into()).zip(self.rows()) {
            let Some(top) = u16::try_from(top).ok().filter(|top| top + height <= area.height)
            else {
                continue;
            };
            let mut rest = Rect { y: area.y + top, height, ..area };
            take_left(&mut rest, area.width.saturating_sub(width(row)) / 2);
            for &(cell, name, width) in row {
                let mut place = take_left(&mut rest, width + GAP);
                self.scale.draw_sample(
                    canvas,
                    take_left(&mut place, piece_width),
                    &[cell],
                    Direction::Down,
                );
                take_left(&mut place, 1);
                canvas.line(
                    Rect { y: place.y + (height - 1) / 2, height: 1, ..place },
                    &Line::raw(name),
                );
            }
        }
    }
}

fn width(row: &[(Cell, &str, u16)]) -> u16 {
    row.iter().map(|(.., width)| width + GAP).sum::<u16>() - GAP
}
