//! The Sokoban level in play, and the player's progress.

mod attempt;
mod hints;
pub mod history;
mod level_play;
mod par;
mod series;

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::Result;
use tuibox_sokoban::{Action, Direction, Game, IllegalMove, Level, LevelKey, Moves};

pub use self::attempt::Input;
pub use self::hints::{Coaching, Question, advise};
pub use self::level_play::{LevelPlay, last_direction};
pub use self::par::{Par, ParQuestion};
pub use self::series::Order;
use self::series::Upcoming;
use crate::store::packs::{OpenPack, PackId};
use crate::store::{MadeLevels, Place, Plans, Progress, SaveError, Series, Store};
use crate::text::Lang;

const DAILY: PackId = PackId::Generated(Series::Daily);

/// Which level to play.
#[derive(Clone)]
pub enum Start {
    /// Where the player left off.
    Resume,
    /// Where the player left off in this pack, or else its first unsolved level.
    Pack(Rc<OpenPack>),
    /// The level at this index.
    Level(Rc<OpenPack>, usize),
    /// The level in play, in reverse if it is played forwards and forwards if in reverse.
    OtherWay,
}

#[derive(Default)]
pub struct Sokoban {
    pub progress: Progress,
    pub current: Option<LevelPlay>,
    /// Levels that were left while the disk would not take them.
    unsaved: Vec<LevelPlay>,
    plans: Plans,
    made: MadeLevels,
    upcoming: Upcoming,
    /// What was found for each level that was opened in this run.
    pars: HashMap<LevelKey, Option<Par>>,
    /// The place as it is on disk.
    stored_place: Option<Place>,
}

impl Sokoban {
    /// Reads where the player left off; the rest is read when a level is opened.
    pub fn load(store: &mut Store) -> Self {
        Self { stored_place: Place::load(store), ..Self::default() }
    }

    /// The level in play, if Start leads back to it. A daily level is an outing: once that is
    /// solved, or in another run, Start leads to where the player was before.
    fn resumable(&self) -> Option<&LevelPlay> {
        self.current.as_ref().filter(|play| play.pack.id != DAILY || play.verdict.is_none())
    }

    pub fn place(&self) -> Option<Place> {
        self.resumable().map(LevelPlay::place).or_else(|| self.stored_place.clone())
    }

    /// The pack that the player left off in.
    pub fn last_pack(&self, store: &mut Store, lang: Lang) -> Result<Rc<OpenPack>> {
        match (self.resumable(), &self.stored_place) {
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
        let was_reversed = self.place().is_some_and(|place| place.reversed);
        let (pack, index, reversed) = match start {
            Start::Level(pack, index) => (pack, Some(index), false),
            Start::Pack(pack) => (pack, None, false),
            Start::Resume => (self.last_pack(store, lang)?, None, was_reversed),
            Start::OtherWay => match &self.current {
                Some(play) => (play.pack.clone(), Some(play.index), !play.game().is_reversed()),
                None => (self.last_pack(store, lang)?, None, true),
            },
        };
        let index = index.unwrap_or_else(|| self.usual_index(&pack));
        let level = pack.level(index, lang)?;
        self.plans.load(store, &level);
        match &mut self.current {
            Some(current)
                if current.verdict.is_none()
                    && current.level == level
                    && current.game().is_reversed() == reversed =>
            {
                (current.pack, current.index, current.coaching) = (pack, index, Coaching::Idle);
            }
            _ => {
                // A failure shows again at the next save.
                drop(self.save_game(store));
                self.replace_current(store, pack, index, level, reversed);
            }
        }
        self.plan_ahead();
        Ok(())
    }

    fn replace_current(
        &mut self,
        store: &mut Store,
        pack: Rc<OpenPack>,
        index: usize,
        level: Level,
        reversed: bool,
    ) {
        // Help in one direction is help in the other.
        let helped = self.current.as_ref().is_some_and(|left| {
            left.level == level && left.attempt.helped && left.verdict.is_none()
        });
        self.unsaved.extend(self.current.take().filter(|left| !left.journal.is_saved()));
        let kept = self
            .unsaved
            .iter()
            .position(|play| play.level == level && play.game().is_reversed() == reversed);
        let mut play = match kept {
            Some(kept) => self.unsaved.remove(kept),
            None => LevelPlay::open(store, pack.clone(), index, level, reversed),
        };
        (play.pack, play.index, play.coaching) = (pack, index, Coaching::Idle);
        self.current = Some(play);
        self.judge();
        if self.current.as_ref().is_some_and(|play| play.verdict.is_some()) {
            self.apply(Input::Restart);
        }
        if helped {
            self.apply(Input::Helped);
        }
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
        (0..pack.len()).find(|&index| self.is_unsolved(pack, index))
    }

    /// The next one after the level in play, going round past the end.
    pub fn next_unsolved(&self) -> Option<usize> {
        let LevelPlay { pack, index, .. } = self.current.as_ref()?;
        (index + 1..pack.len()).chain(0..*index).find(|&index| self.is_unsolved(pack, index))
    }

    fn is_unsolved(&self, pack: &OpenPack, index: usize) -> bool {
        pack.key(index).is_some_and(|key| !self.progress.is_solved(key))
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
            current.attempt.game = Game::new(current.level.clone());
        }
    }

    /// Returns whether the position changed. A solved level takes no more steps.
    pub fn apply(&mut self, input: Input) -> bool {
        let changed = self.current.as_mut().is_some_and(|current| current.apply(input));
        if changed && !matches!(input, Input::Mark | Input::Helped) {
            self.judge();
        }
        changed
    }

    /// Makes `moves` from the present position, until one is blocked or the level is solved.
    pub fn make_moves(&mut self, moves: &Moves) {
        for step in moves.iter() {
            let input = self.current.as_ref().map(|current| Input::making(step, current.game()));
            if !input.is_some_and(|input| self.apply(input)) {
                break;
            }
        }
    }

    /// Goes to where `moves` lead from the start. No history is lost on the way: if they leave
    /// the present line, this is a restart and moves, which can be undone.
    pub fn go_to(&mut self, moves: &Moves, helped: bool) {
        let Some(game) = self.current.as_ref().map(LevelPlay::game) else { return };
        let here = game.move_count();
        let line = game.played()[game.played().len() - here..].iter().chain(game.undone());
        let shared = line
            .zip(moves.iter())
            .take_while(|&(action, step)| *action == Action::Move(step))
            .count();
        let goes_on = shared == here && game.undone().is_empty();
        if shared < moves.len() && !goes_on {
            self.apply(Input::Restart);
        }
        if helped {
            self.apply(Input::Helped);
        }
        if shared == moves.len() {
            let input = if shared < here { Input::Undo } else { Input::Redo };
            (0..shared.abs_diff(here)).for_each(|_| _ = self.apply(input));
        } else {
            self.make_moves(&moves.iter().skip(if goes_on { here } else { 0 }).collect());
        }
    }

    /// Returns whether there is a bookmark.
    pub fn go_to_next_bookmark(&mut self) -> bool {
        let next =
            self.current.as_ref().and_then(|current| current.attempt.next_bookmark().cloned());
        next.inspect(|moves| self.go_to(moves, false)).is_some()
    }

    /// Plays moves from outside: from the start if they solve the level or fit only there, and
    /// otherwise from the present position. They count as help.
    pub fn paste_moves(&mut self, directions: &[Direction]) -> Result<(), IllegalMove> {
        let Some(play) = &self.current else { return Ok(()) };
        let from_start = play.level.replay(directions.iter().copied());
        let from_here =
            play.level.replay(play.game().moves().directions().chain(directions.iter().copied()));
        let replay = match (from_start, from_here) {
            (Ok(solution), _) if solution.is_solved() => solution,
            (_, Ok(continued)) if play.verdict.is_none() => continued,
            (from_start, _) => from_start?,
        };
        self.go_to(replay.moves(), true);
        Ok(())
    }

    /// Saves whatever has changed, solved levels first.
    pub fn save(&mut self, store: &mut Store) -> Result<(), SaveError> {
        let game = self.made.save(store).and(self.save_game(store));
        self.plans.save(store);
        let place = self.place().filter(|place| place.pack != DAILY);
        match place
            .filter(|place| place.pack.is_lasting() && Some(place) != self.stored_place.as_ref())
        {
            Some(place) => game.and(place.save(store).map(|()| self.stored_place = Some(place))),
            None => game,
        }
    }

    fn save_game(&mut self, store: &mut Store) -> Result<(), SaveError> {
        let progress = self.progress.save(store);
        let plays = self.current.iter_mut().chain(&mut self.unsaved);
        let journals = plays.map(|play| match play.verdict {
            // The solution is all that is left of a solved level, unless it has bookmarks.
            Some(_) if progress.is_ok() && play.attempt.bookmarks.is_empty() => {
                play.journal.discard(store)
            }
            _ => play.journal.save(store),
        });
        let journals: Vec<_> = journals.collect();
        self.unsaved.retain(|play| !play.journal.is_saved());
        progress.and(journals.into_iter().collect())
    }

    fn judge(&mut self) {
        if let Some(current) = &mut self.current {
            let record = |moves| self.progress.record(current.key, &moves, current.attempt.helped);
            current.verdict = current.game().solution().map(record);
        }
    }
}
