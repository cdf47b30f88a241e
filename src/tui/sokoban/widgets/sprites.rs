//! How each kind of Sokoban cell looks in each theme. In all of them the seven kinds differ
//! without colour.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use tuibox_sokoban::{Cell, Direction};

use super::drawings;
use crate::store::Theme;
use crate::tui::canvas::Canvas;
use crate::tui::theme::{Charset, Depth, Ink, Look};

const FLOOR: Ink = Ink(0x262b36, Color::Black);
/// Every other square, so that distances can be counted.
const LIGHT_FLOOR: Ink = Ink(0x2d333f, Color::Black);
const WALL: Ink = Ink(0x697283, Color::Gray);
const MORTAR: Ink = Ink(0x4c5463, Color::DarkGray);
const GOAL: Ink = Ink(0xff7a85, Color::LightRed);
const BOX: Ink = Ink(0xe3992c, Color::Yellow);
const BOX_BRACE: Ink = Ink(0x7d4e0e, Color::Black);
const BOX_ON_GOAL: Ink = Ink(0x56c47c, Color::Green);
const BOX_ON_GOAL_MARK: Ink = Ink(0x14522d, Color::Black);
const PLAYER: Ink = Ink(0x5cb3ff, Color::Cyan);

const CHOSEN: Ink = Ink(0xffe27a, Color::White);
const FAULT: Ink = Ink(0xe5484d, Color::Red);
const REACH: Ink = Ink(0x2f5d8a, Color::Blue);
const CURSOR: Ink = Ink(0xe6ebf5, Color::Gray);

/// Something pointed out on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The box to move.
    Chosen,
    /// Where it should go.
    Target,
    /// Where it could go.
    Reach,
    /// A box that has lost the level.
    Fault,
    /// A square at fault in a draft. What is on it can still be told.
    Flaw,
    Cursor,
}

/// The largest scale that the theme has sprites for.
pub fn largest_scale(look: &Look) -> u16 {
    if look.theme == Theme::Blocks { drawings::LARGEST_SCALE } else { 1 }
}

#[derive(Clone)]
pub struct Sprite {
    rows: Vec<String>,
    style: Style,
    /// A line under a large box parts it from the box below.
    has_base_line: bool,
}

impl Sprite {
    pub fn new(cell: Cell, facing: Direction, scale: u16, look: &Look) -> Self {
        if let Some(glyph) = classic_glyph(cell, facing, look) {
            return Self {
                rows: vec![two_columns(glyph, look)],
                style: classic_style(cell, look),
                has_base_line: false,
            };
        }
        let (ascii, solid_wall) = (look.charset == Charset::Ascii, look.depth == Depth::Mono);
        Self {
            rows: drawings::rows(cell, facing, scale.into(), ascii, solid_wall),
            style: block_style(cell, look),
            has_base_line: cell.has_box() && !ascii,
        }
    }

    /// One column, for the preview of a wide level.
    pub fn narrow(cell: Cell, look: &Look) -> Self {
        let symbol = if cell == Cell::Wall {
            look.symbol("░", "#").to_owned()
        } else {
            cell.symbol().to_string()
        };
        Self { rows: vec![symbol], style: block_style(cell, look), has_base_line: false }
    }

    /// The smallest sprite of `cell`, to stand in a line of text.
    pub fn span(cell: Cell, look: &Look) -> Span<'static> {
        let Self { rows, style, .. } = Self::new(cell, Direction::Up, 1, look);
        Span::styled(rows.concat(), style)
    }

    /// This sprite on a square of the lighter floor.
    pub fn on_light_square(mut self, look: &Look) -> Self {
        if self.style.bg == Some(look.color(FLOOR)) {
            self.style.bg = Some(look.color(LIGHT_FLOOR));
        }
        self
    }

    /// This sprite of `cell` with `mark` on it: in colour, and in two letters for where there is none.
    pub fn marked(mut self, mark: Mark, cell: Cell, look: &Look) -> Self {
        let is_mono = look.depth == Depth::Mono;
        let (text, ground, letters) = match mark {
            Mark::Chosen => (BOX_BRACE, CHOSEN, Some("!!")),
            Mark::Target => (CHOSEN, REACH, Some("><")),
            Mark::Fault => (FLOOR, FAULT, Some("XX")),
            Mark::Flaw => (FLOOR, FAULT, (cell == Cell::Floor).then_some("XX")),
            Mark::Reach if cell.has_player() => return self,
            Mark::Reach => (
                if cell == Cell::Goal { GOAL } else { PLAYER },
                REACH,
                (cell == Cell::Floor).then_some("::"),
            ),
            Mark::Cursor => (FLOOR, CURSOR, (cell == Cell::Floor).then_some("++")),
        };
        self.style = match mark {
            _ if look.has_shades() => look.ink_on(text, ground).bold(),
            _ if !is_mono => look.ink_on(text, ground),
            Mark::Reach if cell == Cell::Floor => self.style,
            Mark::Reach | Mark::Flaw => self.style.underlined(),
            _ if self.style.add_modifier.contains(Modifier::REVERSED) => Style::new().bold(),
            _ => Style::new().reversed(),
        };
        // A large piece in colour keeps its picture.
        let scale = self.rows.len();
        if let Some(letters) = letters.filter(|_| scale == 1 || is_mono || cell == Cell::Floor) {
            let row: Vec<char> = self.rows[(scale - 1) / 2].chars().collect();
            let side = |range: std::ops::Range<usize>| {
                row.get(range).unwrap_or_default().iter().collect::<String>()
            };
            self.rows[(scale - 1) / 2] =
                format!("{}{letters}{}", side(0..scale - 1), side(scale + 1..2 * scale));
        }
        self
    }

    pub fn draw(&self, canvas: &mut Canvas, clip: Rect, x: u16, top: u16) {
        for (y, row) in (top..).zip(&self.rows) {
            if self.rows.len() == 1 {
                canvas.text(clip, x, y, row, self.style);
                continue;
            }
            let is_last = usize::from(y - top) + 1 == self.rows.len();
            let style =
                if is_last && self.has_base_line { self.style.underlined() } else { self.style };
            let is_reversed = style.add_modifier.contains(Modifier::REVERSED);
            let inverse = if is_reversed { style.not_reversed() } else { style.reversed() };
            for (x, symbol) in (x..).zip(row.chars()) {
                let (symbol, style) = match symbol {
                    '█' => (' ', inverse),
                    '▌' => ('▐', inverse),
                    _ => (symbol, style),
                };
                canvas.narrow(clip, x, y, symbol, style);
            }
        }
    }
}

fn block_style(cell: Cell, look: &Look) -> Style {
    let piece = |mark, body| match look.depth {
        Depth::Mono => Style::new().reversed(),
        // Bold black comes out grey among sixteen colours.
        Depth::Ansi16 => look.ink_on(mark, body),
        _ => look.ink_on(mark, body).bold(),
    };
    match cell {
        Cell::Wall => look.ink_on(MORTAR, WALL),
        // One pen for both saves bytes at each step.
        Cell::Floor | Cell::Goal => look.ink_on(GOAL, FLOOR).bold(),
        Cell::Box => piece(BOX_BRACE, BOX),
        Cell::BoxOnGoal => piece(BOX_ON_GOAL_MARK, BOX_ON_GOAL),
        Cell::Player => piece(FLOOR, PLAYER),
        Cell::PlayerOnGoal => piece(FLOOR, GOAL),
    }
}

/// `None` for the default theme, whose glyphs also stand in where only ASCII will do.
fn classic_glyph(cell: Cell, facing: Direction, look: &Look) -> Option<char> {
    // Wall, goal, box, box on a goal; then the player off and on a goal, by direction.
    let (things, players, players_on_goal) = match look.theme {
        Theme::Letters => ("#.oO", "pppp", "PPPP"),
        _ if look.charset == Charset::Ascii => return None,
        Theme::Blocks => return None,
        Theme::Arrows => ("█χ▓▒", "←↑→↓", "⇐⇑⇒⇓"),
        Theme::Diamonds => ("■□◆▣", "◄▲►▼", "◁△▷▽"),
        Theme::Stars => ("█☆●★", "♀♀♀♀", "♂♂♂♂"),
    };
    match cell {
        Cell::Floor => Some(' '),
        Cell::Player => players.chars().nth(facing as usize),
        Cell::PlayerOnGoal => players_on_goal.chars().nth(facing as usize),
        Cell::Wall | Cell::Goal | Cell::Box | Cell::BoxOnGoal => {
            things.chars().nth(cell as usize - 1)
        }
    }
}

fn two_columns(glyph: char, look: &Look) -> String {
    match glyph {
        _ if look.width(&glyph.to_string()) == 2 => glyph.to_string(),
        '█' | '▓' | '▒' => format!("{glyph}{glyph}"),
        _ => format!("{glyph} "),
    }
}

/// Classic glyphs stand on the terminal's own background, so they take mid-tones.
fn classic_style(cell: Cell, look: &Look) -> Style {
    match cell {
        Cell::Floor => Style::new(),
        Cell::Wall => look.quiet(),
        Cell::Goal => look.warning(),
        Cell::Box => Style::new().fg(look.color(Ink(0xc98212, Color::Yellow))).bold(),
        Cell::BoxOnGoal => look.good(),
        Cell::Player | Cell::PlayerOnGoal => look.accent(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ratatui::buffer::Buffer;
    use unicode_width::UnicodeWidthStr;

    use super::*;
    use crate::store::Theme2048;

    /// Every theme, character set and scale, without colour.
    fn looks() -> Vec<(Look, u16)> {
        let mut looks = Vec::new();
        for &theme in Theme::ALL {
            for charset in [Charset::Unicode, Charset::Wide, Charset::Ascii] {
                let look = Look {
                    depth: Depth::Mono,
                    charset,
                    theme,
                    theme_2048: Theme2048::Tiles,
                    margin: 2,
                    padding: 2,
                };
                looks.extend((1..=largest_scale(&look)).map(|scale| (look, scale)));
            }
        }
        looks
    }

    #[test]
    fn all_seven_cells_differ_in_every_theme() {
        for (look, scale) in looks() {
            for facing in Direction::ALL {
                let drawings: HashSet<_> =
                    Cell::ALL.map(|cell| Sprite::new(cell, facing, scale, &look).rows).into();
                assert_eq!(drawings.len(), 7, "{look:?} at scale {scale}");
            }
        }
    }

    #[test]
    fn sprites_are_square_and_keep_to_their_characters() {
        for (look, scale) in looks() {
            for (cell, facing) in
                Cell::ALL.into_iter().flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
            {
                let sprite = Sprite::new(cell, facing, scale, &look);
                assert_eq!(sprite.rows.len(), usize::from(scale));
                if scale == 1 {
                    assert_eq!(look.width(&sprite.rows[0]), 2, "{cell:?} in {look:?}");
                } else {
                    assert!(
                        sprite.rows.iter().all(|row| row.chars().count() == 2 * usize::from(scale))
                    );
                }
                let area = Rect::new(0, 0, 2 * scale, scale);
                let mut buffer = Buffer::empty(area);
                sprite.draw(&mut Canvas { buffer: &mut buffer, look }, area, 0, 0);
                let drawn: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
                assert!(look.charset != Charset::Ascii || drawn.is_ascii(), "{drawn}");
                assert!(
                    look.theme != Theme::Blocks || drawn.width() == drawn.width_cjk(),
                    "{drawn} is ambiguous"
                );
            }
        }
    }

    #[test]
    fn the_default_player_shows_which_way_it_faces() {
        for (look, scale) in looks().into_iter().filter(|(look, _)| look.theme == Theme::Blocks) {
            for cell in [Cell::Player, Cell::PlayerOnGoal] {
                let drawings: HashSet<_> =
                    Direction::ALL.map(|way| Sprite::new(cell, way, scale, &look).rows).into();
                assert_eq!(drawings.len(), 4);
            }
        }
    }
}
