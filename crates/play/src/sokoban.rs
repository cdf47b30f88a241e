//! The Sokoban level in play, and the player's progress.

pub mod aids;
mod attempt;
mod bookmarks;
mod command;
mod controller;
mod controls;
mod exchange;
mod guide;
mod hints;
mod history;
mod level_play;
pub mod listing;
mod made_levels;
mod marks;
mod motion;
pub mod narration;
pub mod packs;
mod par;
mod place;
mod plans;
mod playback;
mod pointer;
mod progress;
mod ratings;
pub mod recent;
mod series;
mod sharing;
mod solutions;
pub mod statistics;
mod status;
mod task;
mod time_played;
mod viewer;
mod viewing;

use std::collections::HashSet;
use std::rc::Rc;

use anyhow::Result;
use tuibox_sokoban::{Level, LevelKey, Metric, Moves};

use self::attempt::Input;
pub use self::bookmarks::Bookmark;
pub use self::command::{Command, Remark, Response};
pub use self::controller::Controller;
use self::controls::Controls;
pub use self::guide::Offer;
use self::hints::Hints;
pub use self::hints::{Coaching, HintRequest, advise};
pub use self::history::Stride;
pub use self::level_play::{LevelPlay, last_direction};
pub use self::made_levels::{MadeLevel, MadeLevels, Series};
use self::packs::{OpenPack, PackId};
pub use self::par::Par;
pub use self::place::Place;
use self::plans::Plans;
pub use self::playback::{Playback, Shown};
pub use self::pointer::{Choice, Pointer};
pub use self::progress::{Best, Progress, Solution, Titled, TitledMoves, Verdict, Way, layout};
pub use self::ratings::{Assessment, Grade, Ratings};
pub use self::series::{LevelRequest, SeriesLevels};
pub use self::sharing::linked_pack;
pub use self::solutions::{Known, SolutionSource, is_same_solution, shortest};
pub use self::status::Score;
pub use self::task::{Report, SEARCH_MEMORY, Task};
pub use self::time_played::TimePlayed;
pub use self::viewer::Viewer;
pub use self::viewing::Viewing;
use crate::Host;
use crate::store::{SaveError, Store};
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
    /// An easier level, after which the player comes back to the one in play.
    Easier,
}

/// [`OpenPack::open`], or a front end's own that also knows files.
pub type PackOpener = fn(&mut Store, &PackId, Lang) -> Result<Rc<OpenPack>>;

pub struct Sokoban {
    open_pack: PackOpener,
    pub progress: Progress,
    current: Option<LevelPlay>,
    /// Levels that were left while the disk would not take them.
    unsaved: Vec<LevelPlay>,
    plans: Plans,
    pub series: SeriesLevels,
    pub ratings: Ratings,
    /// The levels whose par has been searched for in this run.
    searched: HashSet<LevelKey>,
    pub time_played: TimePlayed,
    /// Set during a classic game or a shared level, which leave the place to resume as it was.
    pub keeps_place: bool,
    /// Whether the first hint is held back, to say that it counts as help. A script wants none of that.
    pub warns_of_help: bool,
    /// Whether `keeps_place` was set when the level in play was opened.
    opened_aside: bool,
    /// The level to come back to, while an easier one is played.
    detour: Option<(Rc<OpenPack>, usize)>,
    /// The place as it is on disk.
    stored_place: Option<Place>,
}

impl Sokoban {
    /// Reads where the player left off; the rest is read when a level is opened.
    pub fn load(store: &mut Store, host: Host, open_pack: PackOpener) -> Self {
        Self {
            open_pack,
            progress: Progress::default(),
            current: None,
            unsaved: Vec::new(),
            plans: Plans::default(),
            series: SeriesLevels::new(host),
            ratings: Ratings::default(),
            searched: HashSet::new(),
            time_played: TimePlayed::default(),
            keeps_place: false,
            warns_of_help: true,
            opened_aside: false,
            detour: None,
            stored_place: Place::load(store),
        }
    }

    /// The level in play.
    pub fn level(&self) -> Option<&LevelPlay> {
        self.current.as_ref()
    }

    fn controls(&mut self) -> Option<Controls<'_>> {
        Some(Controls::new(self.current.as_mut()?, &mut self.progress))
    }

    fn hints(&mut self) -> Option<Hints<'_>> {
        let controls = Controls::new(self.current.as_mut()?, &mut self.progress);
        Some(Hints::new(controls, &mut self.plans, &self.ratings))
    }

    /// The player's best solutions of the level in play.
    pub fn best(&self) -> Option<&Best> {
        self.progress.best(self.level()?.key)
    }

    /// The par of the level in play: the fewest pushes of its [`solutions`](Self::solutions).
    pub fn par(&self) -> Option<Par> {
        let play = self.level()?;
        let own = self.progress.shortest(play.key, Metric::Pushes).map(|it| it.pushes);
        let planned = self.plans.get(play.key).map(|plan| plan.solution().pushes());
        let stored = *play.pack_par.get_or_init(|| Par::of_pack(&play.pack, play.index));
        let found = self.ratings.get(play.key).and_then(Par::of_solver);
        Par::best(
            [own.map(Par::known), planned.map(Par::known), stored, found].into_iter().flatten(),
        )
    }

    /// The level in play, if a search might tell more about its par.
    fn wants_par(&self) -> Option<&Level> {
        let is_proved = || self.par().is_some_and(|par| par.proved);
        Some(&self.level().filter(|play| !self.searched.contains(&play.key) && !is_proved())?.level)
    }

    /// Puts the level at its start with nothing to undo, so that a script repeats.
    pub fn start_afresh(&mut self) {
        self.controls().iter_mut().for_each(Controls::start_afresh);
    }

    /// Every known solution of the level in play, and after the player's own, the moves so far.
    pub fn solutions(&self) -> Vec<(SolutionSource, Moves)> {
        let Some(play) = self.level() else { return Vec::new() };
        let known = Known::new(play.entry(), &play.level, &self.progress, &self.ratings);
        let mut all = known.and(self.plans.get(play.key)).playable(&play.level);
        let moves = play.game().moves();
        if !moves.is_empty() && !play.game().is_reversed() && all.iter().all(|it| it.1 != moves) {
            let own =
                all.partition_point(|(origin, _)| matches!(origin, SolutionSource::Player(..)));
            all.insert(own, (SolutionSource::InPlay, moves));
        }
        all
    }

    pub fn is_reversed(&self) -> bool {
        self.level().is_some_and(|play| play.game().is_reversed())
    }

    /// The level in play, if it is the one to resume. A daily level never is, nor a detour, nor that of a
    /// classic game once the game has been left.
    fn resumable(&self) -> Option<&LevelPlay> {
        let is_aside = self.opened_aside != self.keeps_place || self.detour.is_some();
        self.level().filter(|play| play.pack.id != DAILY && !is_aside)
    }

    pub fn place(&self) -> Option<Place> {
        self.resumable().map(LevelPlay::place).or_else(|| self.stored_place.clone())
    }

    /// The pack that the player left off in.
    pub fn last_pack(&self, store: &mut Store, lang: Lang) -> Result<Rc<OpenPack>> {
        match (self.resumable(), &self.stored_place) {
            (Some(current), _) => Ok(current.pack.clone()),
            (None, Some(place)) => (self.open_pack)(store, &place.pack, lang),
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
        let detour = match start {
            Start::Easier => self.level().map(|play| (play.pack.clone(), play.index)),
            Start::OtherWay => self.detour.clone(),
            _ => None,
        };
        let (pack, index, reversed) = match start {
            Start::Easier => self.easier(store, lang).map(|(pack, it)| (pack, Some(it), false))?,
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
        self.progress.carry_over(&level);
        // Our own packs come with their par, and open sooner without these.
        if !pack.id.is_our_own() {
            self.ratings.refresh(store);
        }
        if !self.keeps_place && self.level().is_none_or(|play| play.pack.id != pack.id) {
            recent::remember(store, &pack.id);
        }
        (self.opened_aside, self.detour) = (self.keeps_place, detour);
        match &mut self.current {
            Some(current)
                if current.verdict.is_none()
                    && current.level == level
                    && current.game().is_reversed() == reversed =>
            {
                current.move_to(pack, index);
            }
            _ => {
                // A failure shows again at the next save.
                drop(self.save_game(store));
                self.replace_current(store, pack, index, level, reversed);
            }
        }
        if let Some(series) = self.current.as_ref().and_then(LevelPlay::series_at_end) {
            self.series.plan_ahead(series);
        }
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
        let other = LevelPlay::open(store, pack.clone(), index, level.clone(), !reversed).attempt;
        let mut play = match kept {
            Some(kept) => self.unsaved.remove(kept),
            None => LevelPlay::open(store, pack.clone(), index, level, reversed),
        };
        play.move_to(pack, index);
        play.take_over_variant(store);
        play.counterpart =
            Some(other).filter(|other| other.game.push_count() > 0 && !other.game.is_solved());
        let mut controls = Controls::new(self.current.insert(play), &mut self.progress);
        controls.record_win();
        if controls.verdict.is_some() {
            controls.apply(Input::Restart);
        }
        if helped {
            controls.apply(Input::Helped);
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
            .or_else(|| self.progress.first_unsolved(pack, 0..pack.len()))
            .or_else(|| (0..pack.len()).find(|&index| pack.key(index).is_some()))
            .unwrap_or(0)
    }

    /// Reads the player's progress anew, with what carries over to these packs.
    pub fn survey(&mut self, store: &mut Store, packs: &[packs::PackSummary], lang: Lang) {
        self.progress.refresh(store);
        self.progress.carry_over_to_all(packs, |id| (self.open_pack)(store, id, lang).ok());
    }

    /// Follows a pack of the library to its new name.
    pub fn follow_rename(&mut self, store: &mut Store, old: &PackId, new: Rc<OpenPack>) {
        self.stored_place = Place::load(store);
        if let Some(play) = self.current.as_mut().filter(|play| play.pack.id == *old)
            && new.key(play.index) == Some(play.key)
        {
            play.pack = new;
        }
    }

    /// Saves whatever has changed, solved levels first.
    pub fn save(&mut self, store: &mut Store) -> Result<(), SaveError> {
        let game = self.series.save(store).and(self.save_game(store));
        let game = game.and(self.time_played.save(store));
        self.plans.save(store);
        self.ratings.save(store);
        let place = self.place().filter(|_| !self.keeps_place);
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
}

#[cfg(test)]
mod tests;
