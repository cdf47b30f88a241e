//! Making other people's text safe to show, and reading its `Key: value` lines.

/// A Chinese input method types a colon full-width.
const COLONS: [char; 2] = [':', '：'];

/// One line with no control characters, and no blanks at its ends.
pub(crate) fn line(text: &str) -> String {
    if text.chars().all(|it| harmless(it) == Some(it)) {
        return text.trim().to_owned();
    }
    line(&text.chars().filter_map(harmless).collect::<String>())
}

/// As [`line()`], unless nothing is left.
pub(crate) fn filled_line(text: &str) -> Option<String> {
    Some(line(text)).filter(|line| !line.is_empty())
}

/// Safe lines joined by line feeds, with at most one blank line in a row and none at the ends.
pub(crate) fn lines<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let mut text = String::new();
    let mut separator = "";
    for line in lines.into_iter().map(line) {
        if !line.is_empty() {
            text.push_str(separator);
            text.push_str(&line);
            separator = "\n";
        } else if !text.is_empty() {
            separator = "\n\n";
        }
    }
    text
}

pub(crate) fn harmless(symbol: char) -> Option<char> {
    match symbol {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some(' '),
        // Direction overrides reorder what follows them on a terminal's line.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        // A byte order mark, and the two characters that XML forbids.
        '\u{feff}' | '\u{fffe}' | '\u{ffff}' => None,
        _ if symbol.is_control() => None,
        _ => Some(symbol),
    }
}

/// The value of `line`, if it has `key`, in any case.
pub(crate) fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    after_prefix(line, key)?.trim_start().strip_prefix(COLONS).map(str::trim)
}

/// The value of the first line that has `key`, in any case.
pub(crate) fn find_value<'a>(notes: &'a str, key: &str) -> Option<&'a str> {
    notes.lines().find_map(|line| value_of(line.trim_start(), key))
}

/// What follows `prefix`, which may be in any case.
pub(crate) fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}
