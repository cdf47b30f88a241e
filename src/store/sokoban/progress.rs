//! Solved Sokoban levels, each with the player's best solutions by moves and by pushes.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tuibox_sokoban::{Direction, LevelKey, Metric, Moves};

use super::packs::OpenPack;
use crate::store::disk::log::Log;
use crate::store::{Kind, SaveError, Store};

const FILE: &str = "sokoban/solutions.jsonl";
const KIND: Kind = Kind { format: "tuibox-sokoban-solutions", version: 1 };

#[derive(Clone, Debug)]
pub struct Solution {
    /// Plain LURD, with capitals for pushes.
    pub lurd: String,
    pub pushes: usize,
}

impl Solution {
    pub fn moves(&self) -> usize {
        self.lurd.len()
    }
}

#[derive(Debug)]
pub struct Best {
    pub by_moves: Solution,
    pub by_pushes: Solution,
    /// Whether every solution so far had help.
    pub helped: bool,
}

impl Best {
    pub fn by(&self, metric: Metric) -> &Solution {
        if metric == Metric::Moves { &self.by_moves } else { &self.by_pushes }
    }
}

/// How a solution compares with the player's earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    First,
    Better,
    NoBetter,
}

/// A line of the file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "RawRecord", into = "RawRecord")]
struct Record {
    level: LevelKey,
    solution: Solution,
    helped: bool,
}

#[derive(Serialize, Deserialize)]
struct RawRecord {
    level: String,
    solution: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    helped: bool,
}

impl TryFrom<RawRecord> for Record {
    type Error = &'static str;

    fn try_from(raw: RawRecord) -> Result<Self, Self::Error> {
        let pushes = raw.solution.bytes().filter(u8::is_ascii_uppercase).count();
        if pushes == 0
            || !raw.solution.chars().all(|letter| Direction::from_letter(letter).is_some())
        {
            return Err("not a solution");
        }
        let level = raw.level.parse().map_err(|_| "not a level key")?;
        Ok(Self { level, solution: Solution { lurd: raw.solution, pushes }, helped: raw.helped })
    }
}

impl From<Record> for RawRecord {
    fn from(record: Record) -> Self {
        Self {
            level: record.level.to_string(),
            solution: record.solution.lurd,
            helped: record.helped,
        }
    }
}

pub struct Progress {
    best: HashMap<LevelKey, Best>,
    log: Log<Record>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { best: HashMap::new(), log: Log::new(FILE, KIND) }
    }
}

impl Progress {
    /// Takes in what is on disk, so also what another copy of tuibox has solved.
    pub fn refresh(&mut self, store: &mut Store) {
        for record in self.log.read_if_changed(store) {
            self.merge(&record);
        }
    }

    pub fn best(&self, level: LevelKey) -> Option<&Best> {
        self.best.get(&level)
    }

    pub fn is_solved(&self, level: LevelKey) -> bool {
        self.best.contains_key(&level)
    }

    /// The first of `indices` at which `pack` has a playable level that is not solved.
    pub fn first_unsolved(
        &self,
        pack: &OpenPack,
        mut indices: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        indices.find(|&index| pack.key(index).is_some_and(|key| !self.is_solved(key)))
    }

    pub fn solved_count(&self, pack: &OpenPack) -> usize {
        let keys = (0..pack.len()).filter_map(|index| pack.key(index));
        keys.filter(|&key| self.is_solved(key)).count()
    }

    /// Notes a solution, which the caller has seen win. It is kept if it improves on the best, or
    /// is the first without help.
    pub fn record(&mut self, level: LevelKey, moves: &Moves, helped: bool) -> Verdict {
        let solution = Solution { lurd: moves.to_string(), pushes: moves.pushes() };
        let record = Record { level, solution, helped };
        let is_first_unaided = !helped && self.best(level).is_some_and(|best| best.helped);
        let verdict = self.merge(&record);
        if verdict != Verdict::NoBetter || is_first_unaided {
            self.log.push(record);
        }
        verdict
    }

    pub fn save(&mut self, store: &mut Store) -> Result<(), SaveError> {
        self.log.save(store)
    }

    fn merge(&mut self, Record { level, solution, helped }: &Record) -> Verdict {
        let Some(best) = self.best.get_mut(level) else {
            self.best.insert(
                *level,
                Best { by_moves: solution.clone(), by_pushes: solution.clone(), helped: *helped },
            );
            return Verdict::First;
        };
        best.helped &= helped;
        let mut verdict = Verdict::NoBetter;
        if (solution.moves(), solution.pushes) < (best.by_moves.moves(), best.by_moves.pushes) {
            (best.by_moves, verdict) = (solution.clone(), Verdict::Better);
        }
        if (solution.pushes, solution.moves()) < (best.by_pushes.pushes, best.by_pushes.moves()) {
            (best.by_pushes, verdict) = (solution.clone(), Verdict::Better);
        }
        verdict
    }
}
