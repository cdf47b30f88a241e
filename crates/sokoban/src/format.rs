//! Level files: telling the notations apart, and the readers and writers of each.

mod array;
mod board;
mod digits;
mod encoding;
mod error;
mod legend;
mod limit;
mod lines;
pub(crate) mod lurd;
mod maps;
pub(crate) mod plain;
mod revise;
mod rle;
mod slc;
mod source;
mod text;
mod whole;

use std::fmt;
use std::str::FromStr;

pub use encoding::Encoding;
pub use error::{ReadError, UnknownName, WriteError, WriteReason};
pub use legend::{Legend, LegendError};
pub use limit::{InputLimit, MAX_DEPTH, MAX_INPUT, MAX_MOVES};
pub use lurd::{MovesError, parse_moves};
pub(crate) use revise::{Span, write_over};
pub use whole::Unfit;
pub(crate) use whole::write_whole;

use crate::pack::{Entry, Pack};

/// A notation for levels.
///
/// ```
/// use tuibox_sokoban::Format;
///
/// assert_eq!("slc".parse(), Ok(Format::Slc));
/// assert_eq!(Format::Slc.name(), "slc");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Plain text with `; title` lines. It holds everything.
    Xsb,
    /// Plain text with titled solutions and saved games. It holds everything.
    Sok,
    /// XML. It holds titles, authors and the pack's notes.
    Slc,
    /// [`Sok`](Self::Sok) with boards and moves in run-length form.
    Rle,
    /// A name, a size and rows of digits. It cannot put anything on a goal.
    Maps,
    /// Boards with `o` for a box and `p` for the player, and their titles.
    Letters,
    /// C arrays of digits, and their titles.
    Array,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Xsb, Self::Sok, Self::Slc, Self::Rle, Self::Maps, Self::Letters, Self::Array];

    /// The lower-case name, which [`FromStr`] reads back.
    pub fn name(self) -> &'static str {
        ["xsb", "sok", "slc", "rle", "maps", "letters", "array"][self as usize]
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let mut all = Self::ALL.iter().copied();
        all.find(|format| format.name().eq_ignore_ascii_case(name)).ok_or(UnknownName)
    }
}

/// Overrides for what [`Pack::read`] would detect.
///
/// ```
/// use tuibox_sokoban::{Pack, ReadOptions};
///
/// let mut options = ReadOptions::default();
/// options.legend = Some("wall=W,player=M,box=C,goal=T".parse()?);
/// let pack = Pack::read(b"WWWWW\nWMCTW\nWWWWW", &options)?;
/// assert_eq!(pack.entries()[0].draft().rows()[1], "#@$.#");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The notation. `xsb`, `sok`, `rle` and `letters` share one reader.
    pub format: Option<Format>,
    /// The character encoding.
    pub encoding: Option<Encoding>,
    /// The symbol of each kind of cell.
    pub legend: Option<Legend>,
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Pack, ReadError> {
    if bytes.len() > MAX_INPUT {
        return Err(ReadError::TooLarge);
    }
    let (text, encoding) = encoding::decode(bytes, options.encoding);
    let legend = options.legend.as_ref();
    let mut pack = match options.format {
        Some(Format::Slc) => usable(slc::read(&text, legend)),
        Some(Format::Maps) => usable(maps::read(&text, legend)),
        Some(Format::Array) => usable(array::read(&text, legend)),
        Some(_) => first_usable(&text, legend, &[text::read, text::read_strings, text::read_loose]),
        None if maps::detect(&text) => first_usable(&text, legend, &[text::read, maps::read]),
        None if slc::detect(&text) => first_usable(&text, legend, &[slc::read, text::read]),
        None if legend.is_some_and(Legend::is_numeric) => usable(array::read(&text, legend)),
        None => first_usable(
            &text,
            legend,
            &[text::read, slc::read_embedded, array::read, text::read_strings, text::read_loose],
        ),
    }?;
    pack.encoding = Some(encoding);
    pack.number_entries();
    Ok(pack)
}

type Reader = fn(&str, Option<&Legend>) -> Result<Pack, ReadError>;

/// The first reading with a playable level; failing that, the first that says anything at all.
fn first_usable(
    text: &str,
    legend: Option<&Legend>,
    readers: &[Reader],
) -> Result<Pack, ReadError> {
    let mut fallback = Err(ReadError::NoLevels);
    for reader in readers {
        match usable(reader(text, legend)) {
            Ok(pack) if pack.entries.iter().any(Entry::is_playable) => return Ok(pack),
            Err(error) if error.limit().is_some() => return Err(error),
            reading if matches!(fallback, Err(ReadError::NoLevels)) => fallback = reading,
            _ => {}
        }
    }
    fallback
}

/// Turns a pack in which not one board could be read into the error that says why.
fn usable(reading: Result<Pack, ReadError>) -> Result<Pack, ReadError> {
    let pack = reading?;
    let first = pack.entries.first().ok_or(ReadError::NoLevels)?;
    if let Some(flaw) = first.fatal_flaw()
        && pack.entries.iter().all(|entry| entry.fatal_flaw().is_some())
    {
        return Err(ReadError::Malformed(flaw.clone()));
    }
    if pack.entries.iter().all(legend::seems_foreign) {
        return Err(ReadError::UnknownLegend { line: first.line() });
    }
    Ok(pack)
}

pub(crate) fn write(pack: &Pack, format: Format) -> Result<String, WriteError> {
    match format {
        Format::Slc => slc::write(pack),
        Format::Maps => maps::write(pack),
        Format::Array => array::write(pack),
        Format::Xsb | Format::Sok | Format::Rle | Format::Letters => text::write(pack, format),
    }
}
