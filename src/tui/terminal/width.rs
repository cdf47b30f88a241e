//! How wide the terminal draws characters of ambiguous width: some are written in the corner before
//! the first frame, and the cursor is asked for.
//!
//! On Windows the font decides that, and not the code page: at page 936 the old console window
//! draws them in two columns, and Windows Terminal in one.

/// A font may have only some of them wide, and one is enough to break a row.
const SAMPLE: &str = "─▀■●…";
const CONCEALED_IN_CORNER: &str = "\x1b[H\x1b[8m";
const ERASE: &str = "\x1b[m\x1b[2K";

/// For a terminal that answers among the keys.
pub fn question() -> String {
    format!("{CONCEALED_IN_CORNER}{SAMPLE}\x1b[6n{ERASE}")
}

/// `columns` is how far the sample moved the cursor.
pub fn is_wide(columns: usize) -> bool {
    columns > SAMPLE.chars().count()
}

/// A Windows console tells at once where its cursor is.
#[cfg(windows)]
pub fn measure(terminal: &super::guard::Terminal) -> std::io::Result<bool> {
    terminal.send(CONCEALED_IN_CORNER)?;
    let start = crossterm::cursor::position();
    terminal.send(SAMPLE)?;
    let end = crossterm::cursor::position();
    terminal.send(ERASE)?;
    Ok(is_wide(end?.0.saturating_sub(start?.0).into()))
}
