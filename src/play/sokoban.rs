//! The Sokoban level in play, and the player's progress.

use std::rc::Rc;

use anyhow::Result;
use serde_json::json;
use tuibox_sokoban::{Action, Direction, Game, Level, LevelKey};

use crate::keymap;
use crate::store::packs::{OpenPack, PackId};
use crate::store::{Journal, Kind, NoFields, Place, Progress, SaveError, Store, Verdict};
use crate::text::Lang;

const JOURNAL: Kind = Kind { format: "tuibox-sokoban-game", version: 1 };

/// Something that the player does to a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Step(Direction),
    Undo,
    Redo,
    Restart,
}

impl Input {
    pub fn of(action: keymap::Action) -> Option<Self> {
        Some(match action {
            keymap::Action::Up => Self::Step(Direction::Up),
            keymap::Action::Down => Self::Step(Direction::Down),
            keymap::Action::Left => Self::Step(Direction::Left),
            keymap::Action::Right => Self::Step(Direction::Right),
            keymap::Action::Undo => Self::Undo,
            keymap::Action::Redo => Self::Redo,
            keymap::Action::Restart => Self::Restart,
            _ => return None,
        })
    }

    fn byte(self) -> u8 {
        match self {
            Self::Step(direction) => direction.letter() as u8,
            Self::Undo => b'-',
            Self::Redo => b'+',
            Self::Restart => b'!',
        }
    }

    fn from_byte(byte: u8) -> Option<Self> {
        let steps = Direction::ALL.map(Self::Step);
        [Self::Undo, Self::Redo, Self::Restart]
            .into_iter()
            .chain(steps)
            .find(|input| input.byte() == byte)
    }

    /// Returns whether anything changed.
    fn apply(self, game: &mut Game) -> bool {
        match self {
            Self::Step(direction) => game.step(direction).is_some(),
            Self::Undo => game.undo().is_some(),
            Self::Redo => game.redo().is_some(),
            Self::Restart => game.restart(),
        }
    }
}

/// Which level to play.
#[derive(Clone)]
pub enum Start {
    /// Where the player left off.
    Resume,
    /// Where the player left off in this pack, or else its first unsolved level.
    Pack(Rc<OpenPack>),
    /// The level at this index.
    Level(Rc<OpenPack>, usize),
}

pub struct LevelPlay {
    pub pack: Rc<OpenPack>,
    pub index: usize,
    pub key: LevelKey,
    pub game: Game,
    /// The last direction tried, even a blocked one.
    pub facing: Direction,
    /// Set while the level stands solved.
    pub verdict: Option<Verdict>,
    journal: Journal,
}

impl LevelPlay {
    fn open(store: &mut Store, pack: Rc<OpenPack>, index: usize, level: Level) -> Self {
        let key = level.key();
        let name = format!("sokoban/games/{key}.game");
        let begin = |NoFields {}| Some(Game::new(level.clone()));
        let apply =
            |game: &mut Game, byte| Input::from_byte(byte).is_some_and(|input| input.apply(game));
        let (journal, game) = Journal::open(store, name.clone(), JOURNAL, begin, apply)
            .unwrap_or_else(|| {
                (
                    Journal::new(name, JOURNAL, &json!({ "rows": level.draft().rows() })),
                    Game::new(level),
                )
            });
        let facing = last_direction(&game);
        Self { pack, index, key, game, facing, verdict: None, journal }
    }

    /// The nearest playable level before this one.
    pub fn previous(&self) -> Option<usize> {
        (0..self.index).rev().find(|&index| self.pack.key(index).is_some())
    }

    /// The nearest playable level after this one.
    pub fn next(&self) -> Option<usize> {
        (self.index + 1..self.pack.len()).find(|&index| self.pack.key(index).is_some())
    }

    /// Where Start should lead: here, or on from a solved level.
    fn place(&self) -> Place {
        let index = self.verdict.and_then(|_| self.next()).unwrap_or(self.index);
        let key = self.pack.key(index).unwrap_or(self.key).to_string();
        Place { pack: self.pack.id.clone(), level: index + 1, key }
    }
}

fn last_direction(game: &Game) -> Direction {
    match game.played().last() {
        Some(Action::Move(step)) => step.direction(),
        _ => Direction::Up,
    }
}

#[derive(Default)]
pub struct Sokoban {
    pub progress: Progress,
    pub current: Option<LevelPlay>,
    /// The place as it is on disk.
    stored_place: Option<Place>,
}

impl Sokoban {
    /// Reads where the player left off; the rest is read when a level is opened.
    pub fn load(store: &mut Store) -> Self {
        Self { stored_place: Place::load(store), ..Self::default() }
    }

    pub fn place(&self) -> Option<Place> {
        self.current.as_ref().map(LevelPlay::place).or_else(|| self.stored_place.clone())
    }

    /// The pack that the player left off in.
    pub fn last_pack(&self, store: &mut Store, lang: Lang) -> Result<Rc<OpenPack>> {
        match (&self.current, &self.stored_place) {
            (Some(current), _) => Ok(current.pack.clone()),
            (None, Some(place)) => OpenPack::open(store, &place.pack, lang),
            (None, None) => OpenPack::open(store, &PackId::first(), lang),
        }
    }

    /// Opens a level where it was left. On an error the level in play stays.
    ///
    /// Resuming always gives a level: if the last pack is gone, the result says so.
    pub fn open(&mut self, store: &mut Store, start: Start, lang: Lang) -> Result<Option<String>> {
        self.progress.refresh(store);
        let resuming = matches!(start, Start::Resume);
        match self.open_exactly(store, start, lang) {
            Err(trouble) if resuming => {
                let pack = OpenPack::open(store, &PackId::first(), lang)?;
                self.open_exactly(store, Start::Pack(pack), lang)
                    .map(|()| Some(trouble.to_string()))
            }
            outcome => outcome.map(|()| None),
        }
    }

    fn open_exactly(&mut self, store: &mut Store, start: Start, lang: Lang) -> Result<()> {
        let (pack, index) = match start {
            Start::Level(pack, index) => (pack, Some(index)),
            Start::Pack(pack) => (pack, None),
            Start::Resume => (self.last_pack(store, lang)?, None),
        };
        let index = index.unwrap_or_else(|| self.usual_index(&pack));
        let level = pack.level(index, lang)?;
        match &mut self.current {
            Some(current) if current.verdict.is_none() && *current.game.level() == level => {
                (current.pack, current.index) = (pack, index);
            }
            _ => {
                // A failure shows again at the next save.
                drop(self.save_game(store));
                self.current = Some(LevelPlay::open(store, pack, index, level));
                self.judge();
            }
        }
        Ok(())
    }

    /// The level that `pack` opens at.
    pub fn usual_index(&self, pack: &OpenPack) -> usize {
        let left_at = self.place().filter(|place| place.pack == pack.id).and_then(|place| {
            let (key, index) = (place.key.parse().ok(), place.level.saturating_sub(1));
            std::iter::once(index)
                .chain(0..pack.len())
                .find(|&index| key.is_some() && pack.key(index) == key)
        });
        left_at
            .or_else(|| self.first_unsolved(pack))
            .or_else(|| (0..pack.len()).find(|&index| pack.key(index).is_some()))
            .unwrap_or(0)
    }

    pub fn first_unsolved(&self, pack: &OpenPack) -> Option<usize> {
        (0..pack.len())
            .find(|&index| pack.key(index).is_some_and(|key| !self.progress.is_solved(key)))
    }

    pub fn solved_count(&self, pack: &OpenPack) -> usize {
        (0..pack.len())
            .filter_map(|index| pack.key(index))
            .filter(|&key| self.progress.is_solved(key))
            .count()
    }

    /// Puts the level at its start with nothing to undo, so that a script repeats. In the journal
    /// this is a restart, which the player can still undo another day.
    pub fn start_afresh(&mut self) {
        self.apply(Input::Restart);
        if let Some(current) = &mut self.current {
            current.game = Game::new(current.game.level().clone());
        }
    }

    /// Returns whether the position changed. A solved level takes no more steps.
    pub fn apply(&mut self, input: Input) -> bool {
        let Some(current) = &mut self.current else { return false };
        if let Input::Step(direction) = input {
            if current.verdict.is_some() {
                return false;
            }
            current.facing = direction;
        }
        if !input.apply(&mut current.game) {
            return false;
        }
        current.facing = last_direction(&current.game);
        current.journal.record(input.byte());
        self.judge();
        true
    }

    /// Saves whatever has changed, solved levels first.
    pub fn save(&mut self, store: &mut Store) -> Result<(), SaveError> {
        let game = self.save_game(store);
        let place = self.current.as_ref().map(LevelPlay::place);
        match place
            .filter(|place| place.pack.is_lasting() && Some(place) != self.stored_place.as_ref())
        {
            Some(place) => game.and(place.save(store).map(|()| self.stored_place = Some(place))),
            None => game,
        }
    }

    fn save_game(&mut self, store: &mut Store) -> Result<(), SaveError> {
        let progress = self.progress.save(store);
        let journal = match &mut self.current {
            Some(current) if current.verdict.is_some() && progress.is_ok() => {
                current.journal.discard(store)
            }
            Some(current) => current.journal.save(store),
            None => Ok(()),
        };
        progress.and(journal)
    }

    fn judge(&mut self) {
        if let Some(current) = &mut self.current {
            let solved = current.game.is_solved();
            current.verdict =
                solved.then(|| self.progress.record(current.key, &current.game.moves()));
        }
    }
}
