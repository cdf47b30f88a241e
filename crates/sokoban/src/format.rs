//! Level files: telling the notations apart, and the readers and writers of each.

mod array;
mod board;
mod budget;
mod digits;
mod encoding;
mod error;
mod lines;
mod lurd;
mod maps;
mod revise;
mod slc;
mod source;
mod text;
mod whole;

pub use error::{ReadError, WriteError, WriteReason};
pub use lurd::{MovesError, parse_moves};
pub use whole::Unfit;

use crate::draft::Cell;
use crate::pack::{Encoding, Entry, Format, Legend, MAX_INPUT, Pack};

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
    /// Whether the reader expects Chinese. One short title is too little to tell GBK without it.
    pub expects_chinese: bool,
}

impl Pack {
    /// Reads a level file in any known format and encoding.
    ///
    /// A bad level is no error: it keeps its place and says what is wrong in
    /// [`Entry::problems`]. The pack that is returned has at least one entry.
    pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        if bytes.len() > MAX_INPUT {
            return Err(ReadError::TooLarge);
        }
        let (text, encoding) = encoding::decode(bytes, options);
        let legend = options.legend.as_ref();
        let mut pack = match options.format {
            Some(Format::Slc) => usable(slc::read(&text, legend)),
            Some(Format::Maps) => usable(maps::read(&text, legend)),
            Some(Format::Array) => usable(array::read(&text, legend)),
            Some(_) => {
                first_usable(&text, legend, &[text::read, text::read_strings, text::read_loose])
            }
            None if maps::detect(&text) => first_usable(&text, legend, &[text::read, maps::read]),
            None if slc::detect(&text) => first_usable(&text, legend, &[slc::read, text::read]),
            None if legend.is_some_and(Legend::is_numeric) => usable(array::read(&text, legend)),
            None => first_usable(
                &text,
                legend,
                &[
                    text::read,
                    slc::read_embedded,
                    array::read,
                    text::read_strings,
                    text::read_loose,
                ],
            ),
        }?;
        pack.encoding = Some(encoding);
        pack.number_entries();
        Ok(pack)
    }

    /// The whole pack as a file in `format`, with all that the format can hold.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        match format {
            Format::Slc => slc::write(self),
            Format::Maps => maps::write(self),
            Format::Array => array::write(self),
            Format::Xsb | Format::Sok | Format::Rle | Format::Letters => text::write(self, format),
        }
    }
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
    if pack.entries.iter().all(seems_foreign) {
        return Err(ReadError::UnknownLegend { line: first.line() });
    }
    Ok(pack)
}

/// Whether a board is unplayable because its symbols mean something else, not through a slip.
fn seems_foreign(entry: &Entry) -> bool {
    if entry.game.is_some() || entry.is_playable() {
        return false;
    }
    let count = |wanted: Cell| entry.draft().cells().filter(|&(_, cell)| cell == wanted).count();
    let [boxes, placed, goals] = [Cell::Box, Cell::BoxOnGoal, Cell::Goal].map(count);
    if entry.stray_symbols().next().is_some() {
        boxes == 0 || goals == 0 || count(Cell::Player) + count(Cell::PlayerOnGoal) == 0
    } else {
        // The symbol of a box on a goal is used for a plain box.
        boxes == 0 && placed > 0 && placed == goals
    }
}
