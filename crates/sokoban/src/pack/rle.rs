//! Run-length text, for boards and moves alike: a count repeats a symbol or a bracketed group.

use super::MAX_DEPTH;

/// Why text is not well-formed, with the offset of the byte at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Unexpected(usize),
    /// A count or a group that starts here has no end.
    Unfinished(usize),
    TooDeep(usize),
}

/// The expanded length, which saturates, without expanding anything. `skip` marks bytes to ignore.
pub(crate) fn measure(
    text: &[u8],
    is_symbol: impl Fn(u8) -> bool,
    skip: impl Fn(u8) -> bool,
) -> Result<usize, Flaw> {
    // For each open group: its offset, its count, and the length ahead of it.
    let mut groups: Vec<(usize, usize, usize)> = Vec::new();
    let mut count: Option<(usize, usize)> = None;
    let mut length: usize = 0;
    for (offset, &byte) in text.iter().enumerate() {
        match byte {
            _ if is_symbol(byte) => {
                length = length.saturating_add(count.take().map_or(1, |(_, times)| times));
            }
            // Zero counts and empty groups are refused, so no part is longer than the whole.
            b'0'..=b'9' if byte != b'0' || count.is_some() => {
                let (start, times) = count.unwrap_or((offset, 0));
                count = Some((start, append_digit(times, byte)));
            }
            b'(' if groups.len() == MAX_DEPTH => return Err(Flaw::TooDeep(offset)),
            b'(' => {
                groups.push((offset, count.take().map_or(1, |(_, times)| times), length));
                length = 0;
            }
            b')' if count.is_none() && length > 0 => {
                let (_, times, ahead) = groups.pop().ok_or(Flaw::Unexpected(offset))?;
                length = ahead.saturating_add(length.saturating_mul(times));
            }
            _ if skip(byte) => {}
            _ => return Err(Flaw::Unexpected(offset)),
        }
    }
    match count.map(|(start, _)| start).or(groups.first().map(|&(start, ..)| start)) {
        Some(start) => Err(Flaw::Unfinished(start)),
        None => Ok(length),
    }
}

fn append_digit(number: usize, digit: u8) -> usize {
    number.saturating_mul(10).saturating_add(usize::from(digit - b'0'))
}

/// Expands text that [`measure`] found to be of a bearable length. `read` skips with `None`.
pub(crate) fn expand<T: Copy>(text: &[u8], read: impl Fn(u8) -> Option<T>) -> Vec<T> {
    let mut values = Vec::new();
    let mut groups = Vec::new();
    let mut count = 0;
    for &byte in text {
        if let Some(value) = read(byte) {
            values.resize(values.len() + std::mem::take(&mut count).max(1), value);
        } else if byte.is_ascii_digit() {
            count = append_digit(count, byte);
        } else if byte == b'(' {
            groups.push((values.len(), std::mem::take(&mut count)));
        } else if byte == b')'
            && let Some((start, times)) = groups.pop()
        {
            let end = values.len();
            (1..times).for_each(|_| values.extend_from_within(start..end));
        }
    }
    values
}

/// Puts a count before each run of three or more equal characters of ASCII text.
pub(crate) fn compress(text: &str) -> String {
    let mut packed = String::new();
    for run in text.as_bytes().chunk_by(|first, second| first == second) {
        let symbol = char::from(run[0]);
        if run.len() > 2 {
            packed.push_str(&run.len().to_string());
            packed.push(symbol);
        } else {
            packed.extend(std::iter::repeat_n(symbol, run.len()));
        }
    }
    packed
}
