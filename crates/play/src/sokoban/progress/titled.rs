//! Moves that are kept under a title: imported solutions and saved positions, and named bookmarks.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tuibox_sokoban::{Level, LevelKey, Moves, Solution};

use crate::store::{Kind, Log, SaveError, Store};

const FILE: &str = "sokoban/titled.jsonl";
const KIND: Kind = Kind { format: "tuibox-sokoban-titled", version: 1 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Titled {
    pub moves: Solution,
    /// Whether the moves are the player's, so that watching them is no help.
    pub is_own: bool,
    /// Whether they are those of a reverse game.
    pub is_reversed: bool,
}

impl Titled {
    pub fn has_moves(&self, moves: &Moves) -> bool {
        moves.directions().eq(self.moves.directions())
    }

    /// Titles are compared exactly, so that each one that was stored comes back.
    fn is_same(&self, other: &Self) -> bool {
        self.moves.title() == other.moves.title()
            && self.moves.directions() == other.moves.directions()
    }
}

/// A line of the file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "RawRecord", into = "RawRecord")]
struct Record {
    level: LevelKey,
    puzzle: LevelKey,
    titled: Titled,
    is_removed: bool,
}

#[derive(Serialize, Deserialize)]
struct RawRecord {
    level: String,
    puzzle: String,
    title: String,
    moves: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    notes: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    own: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reversed: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    removed: bool,
}

impl TryFrom<RawRecord> for Record {
    type Error = &'static str;

    fn try_from(raw: RawRecord) -> Result<Self, Self::Error> {
        let key = |text: &str| text.parse().map_err(|_| "not a level key");
        let moves = Solution::parse(&raw.moves).map_err(|_| "not moves")?;
        let moves = moves.with_title(&raw.title).with_notes(&raw.notes);
        let titled = Titled { moves, is_own: raw.own, is_reversed: raw.reversed };
        Ok(Self {
            level: key(&raw.level)?,
            puzzle: key(&raw.puzzle)?,
            titled,
            is_removed: raw.removed,
        })
    }
}

impl From<Record> for RawRecord {
    fn from(Record { level, puzzle, titled, is_removed }: Record) -> Self {
        Self {
            level: level.to_string(),
            puzzle: puzzle.to_string(),
            title: titled.moves.title().unwrap_or_default().to_owned(),
            moves: titled.moves.text().to_owned(),
            notes: titled.moves.notes().to_owned(),
            own: titled.is_own,
            reversed: titled.is_reversed,
            removed: is_removed,
        }
    }
}

pub struct TitledMoves {
    /// By the key of the puzzle, each with that of the level that it was made in.
    puzzles: HashMap<LevelKey, Vec<(LevelKey, Titled)>>,
    log: Log<Record>,
}

impl Default for TitledMoves {
    fn default() -> Self {
        Self { puzzles: HashMap::new(), log: Log::new(FILE, KIND) }
    }
}

impl TitledMoves {
    pub fn refresh(&mut self, store: &mut Store) {
        self.log.read_if_changed(store).iter().for_each(|record| _ = self.merge(record));
    }

    pub fn save(&mut self, store: &mut Store) -> Result<(), SaveError> {
        self.log.save(store)
    }

    /// Those of `level`, and those of its variants as they are played in it.
    pub fn of(&self, level: &Level) -> Vec<Titled> {
        let puzzle = (!self.puzzles.is_empty()).then(|| level.puzzle_key());
        let Some(all) = puzzle.and_then(|it| self.puzzles.get(&it)) else { return Vec::new() };
        let own = level.key();
        let variants = match all.iter().all(|(key, _)| *key == own) {
            true => Vec::new(),
            false => level.variants(|key| all.iter().any(|it| it.0 == key)),
        };
        let translated = |(key, titled): &(LevelKey, Titled)| {
            if *key == own {
                return Some(titled.clone());
            }
            let variant = variants.iter().find(|it| it.key() == *key && !titled.is_reversed)?;
            let moves = Solution::new(&variant.translate(level, titled.moves.directions())?);
            let moves = moves.with_title(titled.moves.title().unwrap_or_default());
            Some(Titled { moves: moves.with_notes(titled.moves.notes()), ..*titled })
        };
        all.iter().filter_map(translated).collect()
    }

    pub fn keep(&mut self, level: &Level, titled: impl IntoIterator<Item = Titled>) {
        self.change(level, titled, false);
    }

    /// Forgets those that were made in `level` and are `unwanted`.
    pub fn remove(&mut self, level: &Level, unwanted: impl Fn(&Titled) -> bool) {
        self.change(level, self.of(level).into_iter().filter(unwanted), true);
    }

    fn change(&mut self, level: &Level, all: impl IntoIterator<Item = Titled>, is_removed: bool) {
        let (level, puzzle) = (level.key(), level.puzzle_key());
        for titled in all {
            let record = Record { level, puzzle, titled, is_removed };
            if self.merge(&record) {
                self.log.push(record);
            }
        }
    }

    /// Returns whether that changed anything.
    fn merge(&mut self, Record { level, puzzle, titled, is_removed }: &Record) -> bool {
        let all = self.puzzles.entry(*puzzle).or_default();
        match (all.iter().position(|(key, old)| key == level && old.is_same(titled)), is_removed) {
            (Some(index), true) => drop(all.remove(index)),
            (Some(index), false) if titled.is_own && !all[index].1.is_own => {
                all[index].1.is_own = true
            }
            (None, false) => all.push((*level, titled.clone())),
            _ => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_moves_are_kept_under_titles_that_are_much_alike() {
        let (level, mut kept) = ("######\n#@ $.#\n######".parse().unwrap(), TitledMoves::default());
        let titled = |title| Titled {
            moves: Solution::parse("rR").unwrap().with_title(title),
            is_own: true,
            is_reversed: false,
        };
        kept.keep(&level, ["Ada", "ada", "Ada"].map(titled));
        assert_eq!(kept.of(&level), ["Ada", "ada"].map(titled));
    }
}
