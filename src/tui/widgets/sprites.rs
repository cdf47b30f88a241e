//! How each kind of Sokoban cell looks, in each theme and size.
//!
//! A sprite at scale `n` is `2n` columns by `n` rows, which looks square. The default theme uses
//! only characters of unambiguous width. In every theme all seven cells differ without colour.

use ratatui::style::{Color, Style};
use ratatui::text::Span;
use tuibox_sokoban::{Cell, Direction};

use crate::store::Theme;
use crate::tui::theme::{Charset, Depth, Ink, Look};

const FLOOR: Ink = Ink(0x272c37, Color::Black);
const WALL: Ink = Ink(0x66718a, Color::Gray);
const WALL_GRAIN: Ink = Ink(0x4f596f, Color::DarkGray);
const GOAL: Ink = Ink(0xff7a85, Color::LightRed);
const BOX: Ink = Ink(0xe3a23b, Color::Yellow);
const BOX_ON_GOAL: Ink = Ink(0x56c47c, Color::Green);
const PLAYER: Ink = Ink(0x5cb3ff, Color::Cyan);
const PLAYER_ON_GOAL: Ink = Ink(0xc49bff, Color::Magenta);

/// Drawings by scale, from 1. The corner quarters take the floor's colour, and so round a piece.
type Drawings = [&'static [&'static str]; 4];

const GOAL_DRAWINGS: Drawings = [
    &["()"],
    &[r" /\ ", r" \/ "],
    &[r"  /\  ", r" <  > ", r"  \/  "],
    &["        ", r"   /\   ", r"   \/   ", "        "],
];
const BOX_DRAWINGS: Drawings = [
    &["[]"],
    &[r"▘\/▝", r"▖/\▗"],
    &[r"▘\  /▝", "  ><  ", r"▖/  \▗"],
    &[r"▘      ▝", r"   \/   ", r"   /\   ", r"▖      ▗"],
];
const BOX_ON_GOAL_DRAWINGS: Drawings = [
    &["**"],
    &[r"▘/\▝", r"▖\/▗"],
    &[r"▘ /\ ▝", " <  > ", r"▖ \/ ▗"],
    &[r"▘      ▝", r"   /\   ", r"   \/   ", r"▖      ▗"],
];
/// In the order of [`Direction::ALL`]: the player looks the way last tried.
const PLAYER_DRAWINGS: [Drawings; 4] = [
    [
        &["<="],
        &["▘◉ ▝", "▖◉ ▗"],
        &["▘◉◉  ▝", "◂     ", "▖    ▗"],
        &["▘      ▝", " ◉ ◉    ", "◂       ", "▖      ▗"],
    ],
    [
        &[r"/\"],
        &["▘◉◉▝", "▖  ▗"],
        &["▘ ▴▴ ▝", " ◉  ◉ ", "▖    ▗"],
        &["▘  ▴▴  ▝", "  ◉  ◉  ", "        ", "▖      ▗"],
    ],
    [
        &["=>"],
        &["▘ ◉▝", "▖ ◉▗"],
        &["▘  ◉◉▝", "     ▸", "▖    ▗"],
        &["▘      ▝", "    ◉ ◉ ", "       ▸", "▖      ▗"],
    ],
    [
        &[r"\/"],
        &["▘  ▝", "▖◉◉▗"],
        &["▘    ▝", " ◉  ◉ ", "▖ ▾▾ ▗"],
        &["▘      ▝", "        ", "  ◉  ◉  ", "▖  ▾▾  ▗"],
    ],
];
const SMALL_PLAYER_ON_GOAL: [&str; 4] = ["<)", "^)", "(>", "(v"];

/// The largest scale that the theme has sprites for.
pub fn largest_scale(look: &Look) -> u16 {
    if look.theme == Theme::Blocks { 4 } else { 1 }
}

pub struct Sprite {
    pub rows: Vec<String>,
    pub style: Style,
}

impl Sprite {
    pub fn new(cell: Cell, facing: Direction, scale: u16, look: &Look) -> Self {
        match classic_glyph(cell, facing, look) {
            Some(glyph) => {
                Self { rows: vec![two_columns(glyph, look)], style: classic_style(cell, look) }
            }
            None => {
                Self { rows: block_rows(cell, facing, scale, look), style: block_style(cell, look) }
            }
        }
    }

    /// One column, for the preview of a wide level.
    pub fn narrow(cell: Cell, look: &Look) -> Self {
        let symbol = if cell == Cell::Wall {
            look.symbol("░", "#").to_owned()
        } else {
            cell.symbol().to_string()
        };
        Self { rows: vec![symbol], style: block_style(cell, look) }
    }

    /// The smallest sprite of `cell`, to stand in a line of text.
    pub fn span(cell: Cell, look: &Look) -> Span<'static> {
        let Self { rows, style } = Self::new(cell, Direction::Up, 1, look);
        Span::styled(rows.concat(), style)
    }
}

fn block_rows(cell: Cell, facing: Direction, scale: u16, look: &Look) -> Vec<String> {
    let size = usize::from(scale);
    let player = PLAYER_DRAWINGS[facing as usize][size - 1];
    let drawing = match cell {
        Cell::Floor => return vec!["  ".repeat(size); size],
        Cell::Wall => return vec![look.symbol("░░", "##").repeat(size); size],
        Cell::PlayerOnGoal if size == 1 => {
            return vec![SMALL_PLAYER_ON_GOAL[facing as usize].to_owned()];
        }
        Cell::Goal => GOAL_DRAWINGS[size - 1],
        Cell::Box => BOX_DRAWINGS[size - 1],
        Cell::BoxOnGoal => BOX_ON_GOAL_DRAWINGS[size - 1],
        Cell::Player | Cell::PlayerOnGoal => player,
    };
    let ascii = look.charset == Charset::Ascii;
    let adapt = |symbol| match symbol {
        '◉' if cell == Cell::PlayerOnGoal => '*',
        '◉' if ascii => 'o',
        '▘' | '▝' | '▖' | '▗' if ascii => '+',
        '◂' if ascii => '<',
        '▴' if ascii => '^',
        '▸' if ascii => '>',
        '▾' if ascii => 'v',
        _ => symbol,
    };
    drawing.iter().map(|row| row.chars().map(adapt).collect()).collect()
}

fn block_style(cell: Cell, look: &Look) -> Style {
    let piece = |body| match look.depth {
        Depth::Mono => Style::new().reversed(),
        // Bold black comes out grey among sixteen colours.
        Depth::Ansi16 => look.ink_on(FLOOR, body),
        _ => look.ink_on(FLOOR, body).bold(),
    };
    match cell {
        Cell::Wall => look.ink_on(WALL_GRAIN, WALL),
        // One pen for both saves bytes at each step.
        Cell::Floor | Cell::Goal => look.ink_on(GOAL, FLOOR).bold(),
        Cell::Box => piece(BOX),
        Cell::BoxOnGoal => piece(BOX_ON_GOAL),
        Cell::Player => piece(PLAYER),
        Cell::PlayerOnGoal => piece(PLAYER_ON_GOAL),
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
                let rows = Sprite::new(cell, facing, scale, &look).rows;
                assert_eq!(rows.len(), usize::from(scale));
                for row in rows {
                    assert_eq!(look.width(&row), 2 * usize::from(scale), "{row} in {look:?}");
                    assert!(look.charset != Charset::Ascii || row.is_ascii(), "{row}");
                    assert!(
                        look.theme != Theme::Blocks || row.width() == row.width_cjk(),
                        "{row} is ambiguous"
                    );
                }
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
