//! The default theme's pictures. One of scale `n` is `2n` columns by `n` rows, which looks square.
//!
//! Quarter blocks make the pixels. The upper and lower half blocks are missing on purpose: they are
//! of ambiguous width. So are `█` and `▌`, which reach the terminal as a space and `▐` in reverse.

use tuibox_sokoban::{Cell, Direction};

type Picture = &'static [&'static str];
/// For the scales 2, 3 and 4.
type Sizes = [Picture; 3];

const BRICKS: Sizes = [
    &["_|__", "___|"],
    &["__|___", "_____|", "_|__|_"],
    &["___|____", "_______|", "___|____", "_______|"],
];

/// The goal, the box, the box on a goal, then the player in the order of [`Direction::ALL`].
#[rustfmt::skip]
const PIXELS: [Sizes; 7] = [
    [&[" ▗▖ ", " ▝▘ "], &["  ▗▖  ", " ▐██▌ ", "  ▝▘  "], &["        ", "  ▗██▖  ", "  ▝██▘  ", "        "]],
    [&[r"[\/]", r"[/\]"], &["▝▚▖▗▞▐", "  ▜▛ ▐", "▗▞▘▝▚▐"], &["▝▖    ▗▐", " ▝▚▖▗▞▘▐", " ▗▞▘▝▚▖▐", "▗▘    ▝▐"]],
    [&["[▗▖]", "[▝▘]"], &["    ▖▐", "▝▖▗▞ ▐", " ▝▘  ▐"], &["       ▐", "    ▗▛ ▐", "  ▜▟▘  ▐", "       ▐"]],
    [&["▘▖ ▝", "▖▘ ▗"], &["▘    ▝", " ▌▐   ", "▖    ▗"], &["▛      ▜", " ▗ ▗    ", " ▝ ▝    ", "▙      ▟"]],
    [&["▘▖▗▝", "▖  ▗"], &["▘ ▖▗ ▝", "  ▘▝  ", "▖    ▗"], &["▛      ▜", "  ▐  ▌  ", "        ", "▙      ▟"]],
    [&["▘ ▗▝", "▖ ▝▗"], &["▘    ▝", "   ▌▐ ", "▖    ▗"], &["▛      ▜", "    ▖ ▖ ", "    ▘ ▘ ", "▙      ▟"]],
    [&["▘  ▝", "▖▘▝▗"], &["▘    ▝", "  ▖▗  ", "▖ ▘▝ ▗"], &["▛      ▜", "        ", "  ▐  ▌  ", "▙      ▟"]],
];

/// As [`PIXELS`].
#[rustfmt::skip]
const ASCII: [Sizes; 7] = [
    [&[r" /\ ", r" \/ "], &["      ", "  ()  ", "      "], &["        ", r"   /\   ", r"   \/   ", "        "]],
    [&["+--+", "+--+"], &["+----+", "| [] |", "+----+"], &["+------+", r"|  \/  |", r"|  /\  |", "+------+"]],
    [&["+**+", "+**+"], &["+----+", "|****|", "+----+"], &["+------+", "| **** |", "| **** |", "+------+"]],
    [&["/o \\", "\\o /"], &[r"/    \", " oo   ", r"\    /"], &[r"/      \", " o      ", " o      ", r"\      /"]],
    [&["/oo\\", "\\  /"], &[r"/ oo \", "      ", r"\    /"], &[r"/ o  o \", "        ", "        ", r"\      /"]],
    [&["/ o\\", "\\ o/"], &[r"/    \", "   oo ", r"\    /"], &[r"/      \", "      o ", "      o ", r"\      /"]],
    [&["/  \\", "\\oo/"], &[r"/    \", "      ", r"\ oo /"], &[r"/      \", "        ", "        ", r"\ o  o /"]],
];

const SMALL: [&str; 7] = ["()", "[]", "**", "<=", r"/\", "=>", r"\/"];
const SMALL_PLAYER_ON_GOAL: [&str; 4] = ["<)", "^)", "(>", "(v"];

pub const LARGEST_SCALE: u16 = 4;

/// The rows of a cell's picture. `solid_wall` fills walls where there is no colour to do it.
pub fn rows(
    cell: Cell,
    facing: Direction,
    scale: usize,
    ascii: bool,
    solid_wall: bool,
) -> Vec<String> {
    let owned = |picture: Picture| picture.iter().map(|&row| row.to_owned()).collect::<Vec<_>>();
    let index = match cell {
        Cell::Floor => return vec!["  ".repeat(scale); scale],
        Cell::Wall if scale == 1 || solid_wall => {
            return vec![(if ascii { "##" } else { "░░" }).repeat(scale); scale];
        }
        Cell::Wall => return owned(BRICKS[scale - 2]),
        Cell::PlayerOnGoal if scale == 1 => {
            return vec![SMALL_PLAYER_ON_GOAL[facing as usize].to_owned()];
        }
        Cell::Goal => 0,
        Cell::Box => 1,
        Cell::BoxOnGoal => 2,
        Cell::Player | Cell::PlayerOnGoal => 3 + facing as usize,
    };
    if scale == 1 {
        return vec![SMALL[index].to_owned()];
    }
    let mut rows = owned(if ascii { ASCII } else { PIXELS }[index][scale - 2]);
    if cell == Cell::PlayerOnGoal {
        // The goal shows at the corners, so that colour is not all that tells.
        let corners = if ascii { [('*', '*'); 2] } else { [('▚', '▞'), ('▞', '▚')] };
        for (row, (left, right)) in [0, scale - 1].into_iter().zip(corners) {
            let middle: String = rows[row].chars().skip(1).take(2 * scale - 2).collect();
            rows[row] = format!("{left}{middle}{right}");
        }
    }
    rows
}
