//! A file as lines of bytes, and new text in its encoding and line ends.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::format::encoding;
use crate::format::lines::line_end_length;
use crate::pack::Encoding;

pub(super) struct File<'a> {
    order_mark: &'a [u8],
    stored_as: &'static encoding_rs::Encoding,
    /// UTF-16 is held as UTF-8. In every other encoding a line end is the same one byte.
    bytes: Cow<'a, [u8]>,
    /// Where each line starts, and then where the last one ends.
    starts: Vec<usize>,
    line_end: &'static str,
}

impl<'a> File<'a> {
    pub fn new(bytes: &'a [u8], Encoding(read_as): Encoding) -> Self {
        let mark = encoding_rs::Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
        let (order_mark, body) = bytes.split_at(mark);
        // Other programs believe an XML declaration, even where ASCII gave us no cause to.
        let stored_as = encoding::declared(bytes).filter(|_| bytes.is_ascii()).unwrap_or(read_as);
        let bytes = match stored_as.output_encoding() == stored_as {
            true => Cow::Borrowed(body),
            false => Cow::Owned(stored_as.decode_without_bom_handling(body).0.as_bytes().to_vec()),
        };
        let starts = std::iter::once(0).chain(lines(&bytes).map(|line| line.end)).collect();
        let line_end = match &bytes[lines(&bytes).next().unwrap_or_default()] {
            [.., b'\r', b'\n'] => "\r\n",
            [.., b'\r'] => "\r",
            _ => "\n",
        };
        Self { order_mark, stored_as, bytes, starts, line_end }
    }

    /// The lines with these numbers, as far as there are any.
    pub fn lines(&self, numbers: Range<usize>) -> &[u8] {
        let start = |number: usize| *self.starts.get(number - 1).unwrap_or(&self.bytes.len());
        self.bytes.get(start(numbers.start)..start(numbers.end)).unwrap_or_default()
    }

    pub fn each(&self, numbers: Range<usize>) -> impl Iterator<Item = &[u8]> {
        let bytes = self.lines(numbers);
        lines(bytes).map(|line| &bytes[line])
    }

    /// What the encoding lacks becomes a character reference, which only XML reads back.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        self.stored_as.encode(&text.replace('\n', self.line_end)).0.into_owned()
    }

    pub fn decode(&self, bytes: &[u8]) -> String {
        let text = self.stored_as.output_encoding().decode_without_bom_handling(bytes).0;
        text.replace(self.line_end, "\n")
    }

    /// Ends the last line of `bytes`, and if asked sees that a blank one follows it.
    pub fn end_part(&self, bytes: &mut Vec<u8>, with_blank_line: bool) {
        let tail = &bytes[bytes.trim_ascii_end().len()..];
        let ends = lines(tail).filter(|line| matches!(tail[line.end - 1], b'\n' | b'\r')).count();
        if !bytes.is_empty() {
            let missing = (1 + usize::from(with_blank_line)).saturating_sub(ends);
            bytes.extend(self.line_end.repeat(missing).bytes());
        }
    }

    /// A whole file of `bytes`.
    pub fn finish(&self, bytes: Vec<u8>) -> Vec<u8> {
        let unit_bytes = match self.stored_as {
            it if it == UTF_16LE => u16::to_le_bytes,
            it if it == UTF_16BE => u16::to_be_bytes,
            _ => return [self.order_mark, &bytes].concat(),
        };
        let text = UTF_8.decode_without_bom_handling(&bytes).0;
        self.order_mark.iter().copied().chain(text.encode_utf16().flat_map(unit_bytes)).collect()
    }
}

/// The lines of `bytes` with their ends, counted as the readers count them.
fn lines(bytes: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = bytes.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let end = start + length + line_end_length(&rest[length..]);
        Some(std::mem::replace(&mut start, end)..end)
    })
}

/// The place of the first line that ends in `value`, and that of the value.
pub(super) fn line_ending_in(bytes: &[u8], value: &[u8]) -> Option<(Range<usize>, Range<usize>)> {
    lines(bytes).find_map(|line| {
        let ahead = bytes[line.clone()].trim_ascii_end().strip_suffix(value)?;
        let start = line.start + ahead.len();
        (!ahead.starts_with(b"::")).then_some((line, start..start + value.len()))
    })
}
