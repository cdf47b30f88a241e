//! Proof that a file holds all of a pack: it is read back, and compared.

use super::{ReadOptions, WriteError, WriteReason};
use crate::level::Level;
use crate::pack::{Entry, Format, Pack};

/// The first part of a pack that a file would lose. Levels count from 0.
///
/// ```
/// use tuibox_sokoban::{Format, Pack, ReadOptions, Unfit};
///
/// let pack = Pack::read(b"#####\n#@$.#\n#####\nSolution: R", &ReadOptions::default())?;
/// assert_eq!(pack.write_whole(Format::Slc), Err(Unfit::Notes(Some(0))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unfit {
    /// A level's board.
    #[error("level {} cannot be written: {}", .0 + 1, .1)]
    Board(usize, WriteReason),
    /// The title of a level, or else of the pack.
    #[error("a title would be lost")]
    Title(Option<usize>),
    /// The author of a level, or else of the pack.
    #[error("an author would be lost")]
    Author(Option<usize>),
    /// The notes or stored moves of a level, or else the notes of the pack.
    #[error("notes or moves would be lost")]
    Notes(Option<usize>),
}

impl Pack {
    /// Like [`write`](Self::write), but refuses unless all of the pack would be read back.
    pub fn write_whole(&self, format: Format) -> Result<String, Unfit> {
        let refusal = |error: WriteError| Unfit::Board(error.index, error.reason);
        let text = self.write(format).map_err(refusal)?;
        check(self, text.as_bytes(), &ReadOptions::default())?;
        Ok(text)
    }
}

/// Whether `file` is read as `pack`.
pub(super) fn check(pack: &Pack, file: &[u8], options: &ReadOptions) -> Result<(), Unfit> {
    let lost = |index| Unfit::Board(index, WriteReason::NoBoard);
    let read = Pack::read(file, options).map_err(|_| lost(0))?;
    for (index, wanted) in pack.entries.iter().enumerate() {
        let found = read.entries.get(index).filter(|found| has_board_of(found, wanted));
        let (found, level) = (found.ok_or(lost(index))?, Some(index));
        require(has_title_of(found, wanted), Unfit::Title(level))?;
        require(found.extras().author == wanted.extras().author, Unfit::Author(level))?;
        require(
            found.extras().notes == wanted.extras().notes && has_moves_of(found, wanted),
            Unfit::Notes(level),
        )?;
    }
    require(read.entries.len() == pack.entries.len(), lost(pack.entries.len().saturating_sub(1)))?;
    require(read.title == pack.title, Unfit::Title(None))?;
    require(read.author == pack.author, Unfit::Author(None))?;
    require(read.notes == pack.notes, Unfit::Notes(None))
}

fn require(holds: bool, otherwise: Unfit) -> Result<(), Unfit> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// A writer may put a wall where the edge acted as one.
fn has_board_of(found: &Entry, wanted: &Entry) -> bool {
    let key = |entry: &Entry| Level::new(entry.draft()).ok().map(|level| level.key());
    found.extras().game == wanted.extras().game
        && (found.draft() == wanted.draft() || key(found).is_some_and(|it| Some(it) == key(wanted)))
}

/// A position that stands in for a title may change.
fn has_title_of(found: &Entry, wanted: &Entry) -> bool {
    found.title() == wanted.title() || !found.has_title() && !wanted.has_title()
}

fn has_moves_of(found: &Entry, wanted: &Entry) -> bool {
    let mut pairs = found.extras().solutions.iter().zip(&wanted.extras().solutions);
    found.extras().solutions.len() == wanted.extras().solutions.len()
        && found.extras().other_games.len() == wanted.extras().other_games.len()
        && pairs.all(|(found, wanted)| {
            found.text() == wanted.text() || found.directions() == wanted.directions()
        })
}
