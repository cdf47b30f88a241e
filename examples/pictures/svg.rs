//! A terminal's screen as SVG. Block characters become rectangles, because fonts leave seams.

use std::collections::BTreeMap;

use vt100::{Cell, Color};

use super::scenes::Shot;

pub const CELL: (usize, usize) = (10, 20);
const BORDER: usize = 12;
const INK: &str = "#d8dce3";
const PAPER: &str = "#15171c";
const FONTS: &str = "DejaVu Sans Mono,Menlo,Consolas,Noto Sans Mono CJK SC,monospace";

/// The block characters, by the quarters that they fill: bit 0 is top left, bit 3 bottom right.
const QUARTERS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/// Between windows, and above each for its title.
const GAP: usize = 12;
const TITLE_BAR: usize = 32;
const TITLE_PAPER: &str = "#2b2f38";
const WINDOWS_IN_A_ROW: usize = 3;

pub fn draw(shot: &Shot) -> String {
    let (width, height) = extent(shot);
    let paper = format!("<rect width='{width}' height='{height}' rx='8' fill='{PAPER}'/>\n");
    document(width, height, &(paper + &contents(shot)))
}

/// Windows of one size, with titles, in centred rows.
pub fn gallery(shots: &[(String, Shot)]) -> String {
    let (width, height) = extent(&shots[0].1);
    let step = (width + GAP, TITLE_BAR + height + GAP);
    let mut body = String::new();
    for (row, shots) in shots.chunks(WINDOWS_IN_A_ROW).enumerate() {
        let indent = (WINDOWS_IN_A_ROW - shots.len()) * step.0 / 2;
        for (column, (title, shot)) in shots.iter().enumerate() {
            let (x, y) = (indent + column * step.0, row * step.1 + TITLE_BAR);
            body += &format!(
                "<g transform='translate({x} {y})'>\n\
                 <rect y='-{TITLE_BAR}' width='{width}' height='{height}' rx='8' fill='{TITLE_PAPER}'/>\n\
                 <rect width='{width}' height='{height}' rx='8' fill='{PAPER}'/>\n\
                 <text x='{BORDER}' y='-10' fill='{INK}' font-weight='bold'>{title}</text>\n{}</g>\n",
                contents(shot)
            );
        }
    }
    let rows = shots.len().div_ceil(WINDOWS_IN_A_ROW);
    document(WINDOWS_IN_A_ROW * step.0 - GAP, rows * step.1 - GAP, &body)
}

fn document(width: usize, height: usize, body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' \
         font-family='{FONTS}' font-size='16.6'>\n{body}</svg>\n"
    )
}

/// In pixels, with the border.
fn extent(&Shot { size: (columns, rows), .. }: &Shot) -> (usize, usize) {
    (usize::from(columns) * CELL.0 + 2 * BORDER, usize::from(rows) * CELL.1 + 2 * BORDER)
}

fn contents(&Shot { ref screen, size: (columns, rows), ref picture }: &Shot) -> String {
    let cells = |row| (0..columns).filter_map(move |column| screen.cell(row, column));
    let mut paths: BTreeMap<String, String> = BTreeMap::new();
    let mut text = String::new();
    for row in 0..rows {
        let top = usize::from(row) * CELL.1;
        for half in 0..2 {
            let colours: Vec<_> = cells(row).flat_map(|cell| quarters(cell, half)).collect();
            let (mut x, y, tall) = (0, top + half * CELL.1 / 2, CELL.1 / 2);
            for run in colours.chunk_by(PartialEq::eq) {
                let wide = run.len() * CELL.0 / 2;
                *paths.entry(run[0].clone()).or_default() +=
                    &format!("M{x} {y}h{wide}v{tall}H{x}z");
                x += wide;
            }
        }
        text += &words(&cells(row).collect::<Vec<_>>(), top + CELL.1 * 3 / 4);
    }
    if let Some(png) = picture {
        let (width, height) = (usize::from(columns) * CELL.0, usize::from(rows) * CELL.1);
        text += &format!(
            "<image width='{width}' height='{height}' href='data:image/png;base64,{png}'/>\n"
        );
    }
    paths.remove(PAPER);
    let paths: String = paths
        .iter()
        .map(|(colour, path)| format!("<path fill='{colour}' d='{path}'/>\n"))
        .collect();
    format!(
        "<g transform='translate({BORDER} {BORDER})'>\n\
         <g shape-rendering='crispEdges'>\n{paths}</g>\n{text}</g>\n"
    )
}

/// Every word is placed by itself, so that no font can shift a row.
fn words(row: &[&Cell], baseline: usize) -> String {
    let is_letter = |cell: &Cell| cell.contents().is_ascii() && block(cell).is_none();
    let look = |cell: &Cell| (colours(cell).0, cell.bold());
    let (mut text, mut x) = (String::new(), 0);
    for word in
        row.chunk_by(|one, next| is_letter(one) && is_letter(next) && look(one) == look(next))
    {
        if block(word[0]).is_none() {
            let (colour, bold) = look(word[0]);
            let weight = if bold { " font-weight='bold'" } else { "" };
            let letters: String = word.iter().map(|cell| cell.contents()).collect();
            let letters = letters.replace('&', "&amp;").replace('<', "&lt;");
            text +=
                &format!("<text x='{x}' y='{baseline}' fill='{colour}'{weight}>{letters}</text>\n");
        }
        x += word.len() * CELL.0;
    }
    text
}

/// The quarters that a blank or a block character fills.
fn block(cell: &Cell) -> Option<usize> {
    let symbol = cell.contents().chars().next().unwrap_or(' ');
    QUARTERS.chars().position(|block| block == symbol)
}

/// The left and the right colour of the upper or the lower `half`.
fn quarters(cell: &Cell, half: usize) -> [String; 2] {
    let ((ink, paper), filled) = (colours(cell), block(cell).unwrap_or(0) >> (2 * half));
    [1, 2].map(|quarter| if filled & quarter == 0 { paper.clone() } else { ink.clone() })
}

fn colours(cell: &Cell) -> (String, String) {
    let name = |colour, default: &str| match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => default.to_owned(),
    };
    let (ink, paper) = (name(cell.fgcolor(), INK), name(cell.bgcolor(), PAPER));
    if cell.inverse() { (paper, ink) } else { (ink, paper) }
}
