//! Turns the difference between two frames into few bytes.
//!
//! ratatui's backend sends cells in reading order, and so changes colours at each edge of each
//! sprite. Sending each colour's cells together keeps a step of large sprites within 2 kB. It
//! also lets us use the real 16-colour codes, and keep bold under `NO_COLOR`.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthChar;

use super::pictures::PicturePainter;
use crate::tui::frame::Frame;
use crate::tui::theme::{Charset, Look};

/// Unchanged cells between two changed ones are sent again if that is shorter than a jump.
const BRIDGE: usize = 3;
/// From this many on, blanks are erased instead of written.
const LONG_BLANK: usize = 8;
/// Larger frames ask the terminal to show them all at once.
const SYNCHRONIZE_FROM: usize = 1024;

const QUARTERS: &str = "▐▖▗▘▙▚▛▜▝▞▟";

const ATTRIBUTES: [(Modifier, u8); 4] =
    [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];

#[derive(Clone, Copy, PartialEq)]
struct Pen {
    foreground: Color,
    background: Color,
    attributes: Modifier,
}

impl Pen {
    const PLAIN: Self =
        Self { foreground: Color::Reset, background: Color::Reset, attributes: Modifier::empty() };

    fn of(cell: &Cell) -> Self {
        Self { foreground: cell.fg, background: cell.bg, attributes: cell.modifier }
    }
}

/// Neighbouring cells of one pen.
struct Run {
    pen: Pen,
    y: u16,
    x: u16,
    end: u16,
    text: String,
}

#[derive(Default)]
pub struct Painter {
    shown: Option<(Buffer, Look)>,
    pictures: PicturePainter,
}

impl Painter {
    /// Makes the next frame start from a cleared screen.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// What to send to show `frame`: nothing at all if it is shown already.
    pub fn paint(&mut self, frame: Frame, look: Look) -> String {
        let Frame { text: frame, pictures } = frame;
        let mut output = String::new();
        let reusable = |(shown, old): &(Buffer, Look)| {
            shown.area == frame.area && (old.charset, old.graphics) == (look.charset, look.graphics)
        };
        let shown = self.shown.take().filter(reusable).map(|(shown, _)| shown);
        if shown.is_none() {
            output.push_str("\x1b[m\x1b[2J");
        }
        let pictures = self.pictures.paint(pictures, &look, shown.is_none());
        output.push_str(&pictures.before);
        let mut groups: Vec<Vec<Run>> = Vec::new();
        for run in
            (0..frame.area.height).flat_map(|y| changed_runs(shown.as_ref(), &frame, y, &look))
        {
            match groups.iter_mut().find(|group| group[0].pen == run.pen) {
                Some(group) => group.push(run),
                None => groups.push(vec![run]),
            }
        }
        // Pens that share colours follow each other, and the plain one needs no change at the end.
        groups.sort_by_cached_key(|group| {
            let pen = group[0].pen;
            (pen == Pen::PLAIN, color_code(pen.foreground, 30), color_code(pen.background, 40))
        });
        let mut pen = Pen::PLAIN;
        let mut cursor = None;
        for run in groups.iter().flatten() {
            let is_blank = run.text.bytes().all(|byte| byte == b' ');
            let mut next = run.pen;
            if is_blank
                && next != Pen::PLAIN
                && !next.attributes.intersects(Modifier::REVERSED | Modifier::UNDERLINED)
            {
                // It would not show.
                next.foreground = pen.foreground;
            }
            change_pen(&mut output, std::mem::replace(&mut pen, next), next);
            move_cursor(&mut output, cursor, run);
            let erases = is_blank && pen == Pen::PLAIN && run.text.len() >= LONG_BLANK;
            if erases {
                let _ = write!(output, "\x1b[{}X", run.text.len());
            } else {
                output.push_str(&run.text);
            }
            // Terminals differ on how far other characters move the cursor, and on the last column.
            let is_sure = run.end < frame.area.width
                && run.text.chars().all(|symbol| is_narrow(symbol, &look));
            cursor = Some((run.y, if erases { Some(run.x) } else { is_sure.then_some(run.end) }));
        }
        change_pen(&mut output, pen, Pen::PLAIN);
        output.push_str(&pictures.after);
        self.shown = Some((frame, look));
        if output.len() >= SYNCHRONIZE_FROM {
            format!("\x1b[?2026h{output}\x1b[?2026l")
        } else {
            output
        }
    }
}

fn is_narrow(symbol: char, look: &Look) -> bool {
    symbol.is_ascii()
        || QUARTERS.contains(symbol)
        || (look.charset == Charset::Unicode && "▀▄".contains(symbol))
}

/// A wide terminal may still draw some ambiguous characters narrow, which must not shift the rest.
fn ends_in_doubt(text: &str, look: &Look) -> bool {
    let is_ambiguous =
        |last: char| look.width(last.encode_utf8(&mut [0; 4])) != last.width().unwrap_or(0);
    look.charset == Charset::Wide && text.ends_with(is_ambiguous)
}

fn changed_runs(shown: Option<&Buffer>, frame: &Buffer, y: u16, look: &Look) -> Vec<Run> {
    let width = |symbol: &str| if symbol.len() == 1 { 1 } else { look.width(symbol).max(1) };
    let columns = usize::from(frame.area.width);
    let row = usize::from(y) * columns..usize::from(y + 1) * columns;
    let (old, new) = (shown.map(|shown| &shown.content[row.clone()]), &frame.content[row]);
    let mut runs: Vec<Run> = Vec::new();
    let mut x = 0;
    while let Some(cell) = new.get(x) {
        let (pen, symbol) = (Pen::of(cell), cell.symbol());
        let end = x + width(symbol);
        let changed = match old {
            None => pen != Pen::PLAIN || symbol != " ",
            // Half of a wide character is not what the buffer says is there.
            Some(old) => *cell != old[x] || (x > 0 && width(old[x - 1].symbol()) > 1),
        };
        if changed {
            let gap = runs.last().map_or(&[][..], |run| &new[usize::from(run.end)..x]);
            let is_bridge = |cell: &Cell| Pen::of(cell) == pen && cell.symbol().len() == 1;
            // Both columns are cleared, in case it covers only one.
            let cleared = ends_in_doubt(symbol, look).then(|| format!("\x1b[2X{symbol}"));
            let symbol = cleared.as_deref().unwrap_or(symbol);
            let goes_on = |run: &Run| run.pen == pen && !ends_in_doubt(&run.text, look);
            match runs.last_mut() {
                Some(run) if goes_on(run) && gap.len() <= BRIDGE && gap.iter().all(is_bridge) => {
                    gap.iter().for_each(|cell| run.text.push_str(cell.symbol()));
                    run.text.push_str(symbol);
                    run.end = end as u16;
                }
                _ => {
                    runs.push(Run { pen, y, x: x as u16, end: end as u16, text: symbol.to_owned() })
                }
            }
        }
        x = end;
    }
    runs
}

/// `cursor` is its row, and its column if that is sure.
fn move_cursor(output: &mut String, cursor: Option<(u16, Option<u16>)>, to: &Run) {
    let Some((y, x)) = cursor.filter(|&(y, _)| y == to.y || (cfg!(unix) && y + 1 == to.y)) else {
        let _ = write!(output, "\x1b[{};{}H", to.y + 1, to.x + 1);
        return;
    };
    // In Unix's raw mode a line feed keeps the column.
    output.extend((y < to.y).then_some('\n'));
    let _ = match x {
        Some(x) if x == to.x => Ok(()),
        Some(x) if x < to.x => write!(output, "\x1b[{}C", to.x - x),
        Some(x) => write!(output, "\x1b[{}D", x - to.x),
        None => write!(output, "\x1b[{}G", to.x + 1),
    };
}

fn change_pen(output: &mut String, mut from: Pen, to: Pen) {
    if from == to {
        return;
    }
    let mut codes = Vec::new();
    let removed = from.attributes - to.attributes;
    // Bold and dim share one code that ends them.
    if to == Pen::PLAIN || removed.intersects(Modifier::BOLD | Modifier::DIM) {
        codes.push("0".to_owned());
        from = Pen::PLAIN;
    } else {
        let ended = ATTRIBUTES.iter().filter(|(flag, _)| removed.contains(*flag));
        codes.extend(ended.map(|(_, code)| (20 + code).to_string()));
    }
    let added = to.attributes - from.attributes;
    codes.extend(
        ATTRIBUTES
            .iter()
            .filter(|(flag, _)| added.contains(*flag))
            .map(|(_, code)| code.to_string()),
    );
    codes.extend((from.foreground != to.foreground).then(|| color_code(to.foreground, 30)));
    codes.extend((from.background != to.background).then(|| color_code(to.background, 40)));
    if !codes.is_empty() {
        let _ = write!(output, "\x1b[{}m", codes.join(";"));
    }
}

/// `base` is 30 for text and 40 for the background.
fn color_code(color: Color, base: u8) -> String {
    let offset = match color {
        Color::Rgb(red, green, blue) => return format!("{};2;{red};{green};{blue}", base + 8),
        Color::Indexed(index) => return format!("{};5;{index}", base + 8),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Reset => 9,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    (base + offset).to_string()
}
