//! Large digits for large tiles, drawn in quarter blocks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::Canvas;

/// Five rows of three dots each, as octal digits from the top.
const FONT: [u16; 10] =
    [0o75557, 0o62227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
const DOTS: (usize, usize) = (3, 5);
/// A dot's width in half columns and its height in half rows, from the largest.
const SCALES: [(usize, usize); 3] = [(4, 2), (2, 1), (1, 1)];
/// By the quarters that are set: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// Draws `number` as large as `tile` allows, or returns `false` if that is too small.
pub fn draw(canvas: &mut Canvas, tile: Rect, number: u64, style: Style) -> bool {
    let digits: Vec<u16> =
        number.to_string().bytes().map(|digit| FONT[usize::from(digit - b'0')]).collect();
    let room = (2 * usize::from(tile.width), 2 * usize::from(tile.height));
    let size = |(x, y): (usize, usize)| (x * ((DOTS.0 + 1) * digits.len() - 1), y * DOTS.1);
    // The digits leave a column at each side, and at least a third of the height.
    let fits = |&scale: &_| size(scale).0 + 3 <= room.0 && 5 * size(scale).1 <= 3 * room.1;
    let Some(scale) = SCALES.into_iter().find(fits) else { return false };
    let (width, height) = size(scale);
    let (left, top) = ((room.0 - width) / 2, (room.1 - height).div_ceil(2));
    // Dots that are whole columns stay on columns, which keeps their edges sharp.
    let left = left - left % scale.0.min(2);
    let is_set = |x: usize, y: usize| {
        let (x, y) = (x.checked_sub(left)? / scale.0, y.checked_sub(top)? / scale.1);
        let (digit, x) = (digits.get(x / (DOTS.0 + 1))?, x % (DOTS.0 + 1));
        let bit = 3 * (DOTS.1 - 1).checked_sub(y)? + (DOTS.0 - 1).checked_sub(x)?;
        Some(digit >> bit & 1 == 1)
    };
    for place in tile.positions() {
        let (x, y) = (2 * usize::from(place.x - tile.x), 2 * usize::from(place.y - tile.y));
        let quarters = (0..4).filter(|at| is_set(x + at % 2, y + at / 2) == Some(true));
        if let set @ 1.. = quarters.map(|at| 1 << at).sum::<usize>() {
            canvas.narrow(tile, place.x, place.y, QUARTERS[set], style);
        }
    }
    true
}
