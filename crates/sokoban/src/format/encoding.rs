//! Bytes to text. Boards are ASCII, so a wrong guess can only damage titles and notes.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::UnknownName;

/// How many bytes of non-ASCII lines a guess rests on.
const SAMPLE: usize = 16 << 10;

/// A character encoding, named by any label of the WHATWG Encoding Standard.
///
/// ```
/// use tuibox_sokoban::Encoding;
///
/// assert_eq!("gb2312".parse::<Encoding>()?.to_string(), "GBK");
/// # Ok::<(), tuibox_sokoban::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    /// Decodes a scrap of text in an unknown encoding, such as a name in an archive.
    ///
    /// ```
    /// assert_eq!(tuibox_sokoban::Encoding::decode_any(b"\xcd\xc6\xcf\xe4\xd7\xd3"), "推箱子");
    /// ```
    pub fn decode_any(bytes: &[u8]) -> Cow<'_, str> {
        decode(bytes, None).0
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

impl FromStr for Encoding {
    type Err = UnknownName;

    fn from_str(label: &str) -> Result<Self, UnknownName> {
        let label = label.to_ascii_lowercase();
        let label = match label.as_str() {
            "cp936" => "gbk",
            "cp932" | "shiftjis" => "shift_jis",
            "latin-1" => "latin1",
            "utf16" | "utf16le" => "utf-16le",
            "utf16be" => "utf-16be",
            other => other,
        };
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        encoding.map(Self).ok_or(UnknownName)
    }
}

/// A byte order mark outranks `chosen`, so that `utf-16` serves for both byte orders.
pub(super) fn decode(bytes: &[u8], chosen: Option<Encoding>) -> (Cow<'_, str>, Encoding) {
    let (encoding, mark) = encoding_rs::Encoding::for_bom(bytes)
        .unwrap_or_else(|| (chosen.map_or_else(|| guess(bytes), |chosen| chosen.0), 0));
    (encoding.decode_without_bom_handling(&bytes[mark..]).0, Encoding(encoding))
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    if let Some(encoding) = unmarked_utf16(bytes) {
        return encoding;
    }
    if bytes.is_ascii() {
        return UTF_8;
    }
    let sample = sample(bytes);
    // Editors save XML as UTF-8 under a Latin-1 declaration, and the other way round.
    let declared = declared(bytes);
    if let Some(encoding) = declared.filter(|&it| it != UTF_8 && it != WINDOWS_1252) {
        encoding
    } else if is_mostly_utf8(&sample) {
        UTF_8
    } else if declared == Some(WINDOWS_1252) {
        WINDOWS_1252
    } else if is_japanese(&sample) {
        SHIFT_JIS
    } else if is_common_chinese(&sample) {
        GBK
    } else if is_western(&sample) {
        WINDOWS_1252
    } else {
        // The detector knows many more encodings, but needs more text than one title.
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, true);
        detector.guess(None, Utf8Detection::Deny)
    }
}

/// In UTF-16, every second byte of a board is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let pairs = bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
    let common = |is_ascii: fn(&&[u8]) -> bool| pairs.clone().filter(is_ascii).count() * 3;
    if common(|pair| pair[0] != 0 && pair[1] == 0) > pairs.len() {
        Some(UTF_16LE)
    } else if common(|pair| pair[0] == 0 && pair[1] != 0) > pairs.len() {
        Some(UTF_16BE)
    } else {
        None
    }
}

fn sample(bytes: &[u8]) -> Vec<u8> {
    let lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| !line.is_ascii());
    lines.flat_map(|line| line.iter().chain(b"\n")).copied().take(SAMPLE).collect()
}

pub(super) fn declared(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let declaration = head.trim_start().strip_prefix("<?xml")?.split("?>").next()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    Some(encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?.output_encoding())
}

fn is_mostly_utf8(sample: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in sample.utf8_chunks() {
        good += chunk.valid().chars().filter(|symbol| !symbol.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    // Part of any Chinese or Japanese text is valid UTF-8 by chance.
    good >= 4 * bad || good >= bad && !is_common_chinese(sample) && !is_japanese(sample)
}

/// Shift-JIS passes as GBK without an error, but only it gives kana and the common kanji.
fn is_japanese(sample: &[u8]) -> bool {
    let text = SHIFT_JIS.decode_without_bom_handling(sample).0;
    let count = |wanted: fn(&char) -> bool| text.chars().filter(wanted).count();
    let kana = count(|symbol| matches!(symbol, '\u{3041}'..='\u{30ff}'));
    let broken = count(|symbol| matches!(symbol, '\u{fffd}' | '\u{ff61}'..='\u{ff9f}'));
    let kanji = count(|symbol| matches!(symbol, '\u{4e00}'..='\u{9fff}'));
    // A curly apostrophe and the letter after it make a kanji too, but inside a Latin word.
    let in_words = text
        .chars()
        .zip(text.chars().skip(1))
        .filter(|(first, second)| first.is_ascii_alphabetic() && !second.is_ascii())
        .count();
    kana > broken || broken == 0 && kanji > 0 && in_words == 0 && !has_latin_quotes(sample)
}

fn has_latin_quotes(sample: &[u8]) -> bool {
    sample.windows(3).any(|bytes| {
        matches!(bytes[0], 0x91..=0x97)
            && bytes[1].is_ascii_alphabetic()
            && bytes[2].is_ascii_alphabetic()
    })
}

/// Whether the high bytes pair up as GB2312, the everyday part of GBK, outside Latin words.
fn is_common_chinese(sample: &[u8]) -> bool {
    let (mut common, mut other) = (0, 0);
    let mut index = 0;
    while let Some(&lead) = sample.get(index) {
        if lead.is_ascii() {
            index += 1;
            continue;
        }
        let is_letter = |at: usize| sample.get(at).is_some_and(u8::is_ascii_alphabetic);
        let in_word = is_letter(index.wrapping_sub(1)) && is_letter(index + 2);
        let pair = matches!(sample.get(index + 1), Some(0xa1..=0xfe)) && !in_word;
        match lead {
            0xa1..=0xa3 | 0xb0..=0xd7 if pair => common += 1,
            0xa4..=0xf7 if pair => {}
            _ => other += 1,
        }
        index += 2;
    }
    // Rare characters do not count for Chinese: lower-case Cyrillic looks the same.
    let pairs = sample.iter().filter(|byte| !byte.is_ascii()).count() / 2;
    common > 8 * other && 2 * common >= pairs
}

/// Accents stand alone or in pairs, and a run of no-break spaces is no word either.
fn is_western(sample: &[u8]) -> bool {
    let runs = sample.split(|&byte| byte.is_ascii() || byte == 0xa0).map(<[u8]>::len);
    let (short, long) = runs.fold((0, 0), |(short, long), length| match length {
        0..=2 => (short + length, long),
        _ => (short, long + length),
    });
    short >= long
}
