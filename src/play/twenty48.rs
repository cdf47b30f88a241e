//! Which game of 2048 is in play, and the scores. Starting one never destroys another.

pub mod coach;
pub mod history;
pub mod round;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tuibox_2048::{Board, Direction, FourChance, Setup, Size};

use self::round::{Input, Origin, Round, stray_ids};
use super::random_word;
use crate::store::twenty48::{Bests, Scores};
use crate::store::{Kind, SaveError, Store};

const CURRENT_FILE: &str = "2048/current.json";
const CURRENT: Kind = Kind { format: "tuibox-2048-current", version: 1 };

/// Undo leads back to the game before only from one this short, so that a held key cannot run
/// through a real game and on into an old one.
const BARELY_BEGUN: usize = 20;

pub const DAILY_PREFIX: &str = "daily-";

#[derive(Serialize, Deserialize)]
struct Current {
    id: String,
}

/// What the player asked of a game; the rest is as usual.
#[derive(Clone, Debug, Default)]
pub struct GameOptions {
    pub size: Option<Size>,
    pub four_chance: Option<FourChance>,
    pub seed: Option<String>,
    pub daily: bool,
    pub board: Option<Board>,
}

impl GameOptions {
    /// Whether these name one game exactly, which then starts from its beginning.
    pub fn start_afresh(&self) -> bool {
        self.seed.is_some() || self.board.is_some()
    }

    fn setup(&self) -> (Setup, Origin) {
        let (seed, origin) = match (&self.seed, self.daily, self.board) {
            (Some(seed), ..) => (seed.clone(), Origin::Chosen),
            (None, true, _) => (daily_seed(Timestamp::now()), Origin::Daily),
            // A script that gives only a position still repeats.
            (None, false, Some(board)) => (board.to_string(), Origin::Chosen),
            (None, false, None) => (random_word(), Origin::Random),
        };
        let setup = Setup::new(seed)
            .with_size(self.size.unwrap_or(Size::CLASSIC))
            .with_four_chance(self.four_chance.unwrap_or(FourChance::USUAL));
        (self.board.into_iter().fold(setup, Setup::with_board), origin)
    }

    fn are_met_by(&self, round: &Round) -> bool {
        let setup = round.game().setup();
        let same_game = if self.daily {
            *setup == self.setup().0
        } else {
            self.size.is_none_or(|size| size == setup.size())
                && self.four_chance.is_none_or(|chance| chance == setup.four_chance())
        };
        same_game && !self.start_afresh() && !round.game().board().is_over()
    }
}

fn daily_seed(now: Timestamp) -> String {
    format!("{DAILY_PREFIX}{}", now.strftime("%Y-%m-%d"))
}

/// Which game to play.
#[derive(Clone, Debug)]
pub enum Start {
    /// The game in progress if it meets the options, or else a new one.
    Resume(GameOptions),
    New(GameOptions),
    /// A new game like the one in play.
    Again,
    /// The game with this id.
    Saved(String),
    /// A new, assisted game with these moves already made.
    Branch(Setup, Vec<Direction>),
}

/// What [`Twenty48::open`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    Resumed,
    First,
    /// A new game, from which undo leads back.
    Replacement,
    Earlier,
    Branch,
    /// The game asked for cannot be had, and the one in play stays.
    Missing,
}

#[derive(Default)]
pub struct Twenty48 {
    pub scores: Scores,
    pub current: Option<Round>,
    /// Games that were left while the disk would not take them.
    unsaved: Vec<Round>,
    /// The id in the file of the current game.
    stored_id: Option<String>,
}

impl Twenty48 {
    /// Reads the scores and the game in progress, and starts nothing.
    pub fn load(&mut self, store: &mut Store) {
        self.scores.refresh(store);
        if self.current.is_none() {
            self.stored_id = store.read_document(CURRENT_FILE, CURRENT).map(|Current { id }| id);
            self.current = self.stored_id.as_ref().and_then(|id| Round::open(store, id));
            self.find_strays(store);
        }
    }

    /// Counts the games whose result is missing or old: the results were damaged, or a copy of
    /// tuibox was killed after another had taken over the game in progress.
    fn find_strays(&mut self, store: &mut Store) {
        for id in stray_ids(store, &self.scores) {
            if self.stored_id.as_ref() == Some(&id) {
                continue;
            }
            match Round::open(store, &id).filter(|round| round.length() > 0) {
                Some(round) if round.game().board().is_over() => self.scores.record(round.result()),
                // Another copy may still be playing it, and has the last word.
                Some(round) => self.scores.merge(round.result()),
                None => {}
            }
        }
    }

    pub fn open(&mut self, store: &mut Store, start: Start) -> Opened {
        self.load(store);
        let (setup, origin) = match (start, &self.current) {
            (Start::Branch(setup, moves), _) => return self.branch(store, setup, moves),
            (Start::Resume(options), Some(round)) if options.are_met_by(round) => {
                return Opened::Resumed;
            }
            (Start::Resume(options), _) if options.daily => {
                match self.unfinished_daily(store, &options) {
                    Some(id) => return self.return_to(store, &id),
                    None => options.setup(),
                }
            }
            (Start::Saved(id), Some(round)) if id == round.id => return Opened::Resumed,
            (Start::Saved(id), _) => return self.return_to(store, &id),
            (Start::Resume(options) | Start::New(options), _) => options.setup(),
            (Start::Again, None) => GameOptions::default().setup(),
            (Start::Again, Some(round)) => match (round.game().setup(), round.standing.origin) {
                (setup, Origin::Random) => {
                    let (size, four_chance) = (Some(setup.size()), Some(setup.four_chance()));
                    GameOptions { size, four_chance, ..GameOptions::default() }.setup()
                }
                (setup, origin) => (setup.clone(), origin),
            },
        };
        let previous = self.leave(store);
        let opened = if previous.is_some() { Opened::Replacement } else { Opened::First };
        self.current = Some(Round::new(setup, origin, previous));
        opened
    }

    /// Today's game, if it was begun and left for another.
    fn unfinished_daily(&self, store: &mut Store, options: &GameOptions) -> Option<String> {
        let latest = self.scores.results().find(|result| result.daily && !result.over)?;
        Round::open(store, &latest.id)
            .filter(|round| options.are_met_by(round))
            .map(|round| round.id)
    }

    /// The game that undo would return to now.
    pub fn way_back(&self) -> Option<&str> {
        let round = self.current.as_ref()?;
        let at_start = round.game().played().is_empty() && round.length() <= BARELY_BEGUN;
        round.standing.previous.as_deref().filter(|_| at_start)
    }

    /// Keeps undo from reaching stored games, so that a script repeats.
    pub fn close_way_back(&mut self) {
        if let Some(round) = &mut self.current {
            round.standing.previous = None;
        }
    }

    /// Returns whether anything changed.
    pub fn apply(&mut self, input: Input) -> bool {
        self.current.as_mut().is_some_and(|round| round.apply(input))
    }

    /// The best scores at the current size and odds, the game in play included.
    pub fn bests(&self) -> Bests {
        self.current.as_ref().map_or_else(Bests::default, |round| {
            let setup = round.game().setup();
            self.bests_at(setup.size(), setup.four_chance())
        })
    }

    pub fn bests_at(&self, size: Size, four_chance: FourChance) -> Bests {
        let alike = self.current.iter().filter(|round| {
            let setup = round.game().setup();
            (setup.size(), setup.four_chance()) == (size, four_chance)
        });
        alike.fold(self.scores.bests(size, four_chance), |bests, round| {
            bests.including(&round.result())
        })
    }

    /// Saves for the last time, with the game in play among the results as it stands.
    pub fn close(&mut self, store: &mut Store) -> Result<(), SaveError> {
        let saved = self.save(store);
        self.note_result();
        saved.and(self.scores.save(store))
    }

    /// Journals go first, since saving one can give its game another id.
    pub fn save(&mut self, store: &mut Store) -> Result<(), SaveError> {
        let mut left = Ok(());
        for round in &mut self.unsaved {
            left = left.and(round.save(store));
            self.scores.record(round.result());
        }
        self.unsaved.retain(|round| !round.is_saved());
        let current = self.save_current(store);
        if self.current.as_ref().is_some_and(|round| round.game().board().is_over()) {
            self.note_result();
        }
        current.and(left).and(self.scores.save(store))
    }

    fn save_current(&mut self, store: &mut Store) -> Result<(), SaveError> {
        let Some(round) = &mut self.current else { return Ok(()) };
        round.save(store)?;
        if self.stored_id.as_ref() != Some(&round.id) {
            store.write_document(CURRENT_FILE, CURRENT, &Current { id: round.id.clone() })?;
            self.stored_id = Some(round.id.clone());
        }
        Ok(())
    }

    fn note_result(&mut self) {
        if let Some(round) = self.current.as_ref().filter(|round| round.length() > 0) {
            self.scores.record(round.result());
        }
    }

    /// The game with this id, if it is in memory.
    pub fn held(&self, id: &str) -> Option<&Round> {
        self.current.iter().chain(&self.unsaved).find(|round| round.id == id)
    }

    fn branch(&mut self, store: &mut Store, setup: Setup, moves: Vec<Direction>) -> Opened {
        // A new game after this one should deal new tiles, unless it began from a set position.
        let origin = if setup.board().is_some() { Origin::Chosen } else { Origin::Random };
        let mut round = Round::new(setup, origin, self.leave(store));
        for input in [Input::Help].into_iter().chain(moves.into_iter().map(Input::Slide)) {
            round.apply(input);
        }
        self.current = Some(round);
        Opened::Branch
    }

    fn return_to(&mut self, store: &mut Store, id: &str) -> Opened {
        let held = self.unsaved.extract_if(.., |left| left.id == id).next();
        let Some(round) = held.or_else(|| Round::open(store, id)) else {
            return Opened::Missing;
        };
        self.leave(store);
        self.current = Some(round);
        Opened::Earlier
    }

    /// Puts the game in play away, and returns the id of the last one that had a move in it.
    fn leave(&mut self, store: &mut Store) -> Option<String> {
        // A failure to write shows again at the next save.
        if let Some(round) = &mut self.current.as_mut().filter(|round| round.length() > 0) {
            drop(round.save(store));
        }
        self.note_result();
        let round = self.current.take()?;
        if round.length() == 0 {
            let previous = round.standing.previous.clone();
            drop(round.discard(store));
            return previous;
        }
        let id = round.id.clone();
        self.unsaved.extend((!round.is_saved()).then_some(round));
        Some(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_seed_is_the_utc_date() {
        let seed = |time: &str| daily_seed(time.parse().unwrap());
        assert_eq!(seed("2027-03-01T07:59:59+08:00"), "daily-2027-02-28");
        assert_eq!(seed("2027-03-01T08:00:00+08:00"), "daily-2027-03-01");
    }
}
