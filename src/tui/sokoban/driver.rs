//! Follows Sokoban's routes: loads what a screen needs, and opens it.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use tuibox_play::calendar;
use tuibox_play::sokoban::listing::Listing;
use tuibox_play::sokoban::packs::{OpenPack, Overrides, PackId};
use tuibox_play::sokoban::statistics::Statistics;
use tuibox_play::sokoban::{Series, Start};

use super::copy::CopyScreen;
use super::ending::EndingScreen;
use super::find::FindScreen;
use super::generating::GeneratingScreen;
use super::levels::LevelsScreen;
use super::notes::NotesScreen;
use super::optimize::OptimizeScreen;
use super::readings::ReadingsScreen;
use super::replay::ReplayScreen;
use super::series::SeriesScreen;
use super::solutions::SolutionsScreen;
use super::statistics::StatisticsScreen;
use super::{SokobanRoute, SokobanScreen};
use crate::packs::browse;
use crate::packs::finder::Finder;
use crate::tui::driver::Driver;
use crate::tui::menus::{PromptScreen, QuestionScreen};
use crate::tui::screen::{GameName, Route};
use tuibox_picture::sokoban::Motif;

impl Driver {
    pub(in crate::tui) fn go_in_sokoban(
        &mut self,
        route: SokobanRoute,
        now: Instant,
    ) -> Result<()> {
        let lang = self.app.model.lang();
        match route {
            SokobanRoute::Play(start) => self.play_level(start, now)?,
            SokobanRoute::Packs(route) => self.go_in_packs(route, now)?,
            SokobanRoute::Levels { id, over_packs } => {
                let pack = self.pack(&id)?;
                self.show_levels(pack, over_packs, now)?;
            }
            SokobanRoute::Notes(pack, index) => self.app.push(
                NotesScreen::new(&pack, index, lang).ok_or_else(|| anyhow!(lang.no_notes()))?,
            ),
            SokobanRoute::Statistics => {
                let (packs, sokoban) = (self.all_packs(), &mut self.app.model.sokoban);
                let figures =
                    Statistics::gather(&mut self.store, sokoban, packs, calendar::today(), lang);
                self.app.push(StatisticsScreen::new(figures));
            }
            SokobanRoute::Series => {
                let sokoban = &mut self.app.model.sokoban;
                let solved = sokoban.series.solved(&mut self.store, &mut sokoban.progress);
                self.app.push(SeriesScreen::new(solved, &self.app.model));
            }
            SokobanRoute::InSeries { series, onward } => {
                self.play_in_series(series, onward, now)?
            }
            SokobanRoute::Ending => self.show_ending()?,
            SokobanRoute::Solutions => self.show_solutions(now)?,
            SokobanRoute::Watch(index) => self.watch(Some(index))?,
            SokobanRoute::Optimize => {
                ensure!(self.app.model.sokoban.best().is_some(), lang.nothing_to_optimize());
                self.app.push(OptimizeScreen::new(&self.app.model));
            }
            SokobanRoute::Copy => {
                let model = &self.app.model;
                if let Some(play) = model.sokoban.level() {
                    self.app.push(CopyScreen::new(play, model));
                }
            }
            SokobanRoute::KeepPicture(motif, bytes) => self.keep_picture(motif, &bytes)?,
            SokobanRoute::NameBookmark => self.app.push(PromptScreen::of_bookmark(lang)),
            SokobanRoute::Bookmarks => self.show_bookmarks()?,
            SokobanRoute::GoTo(bookmark) => self.app.model.sokoban.go_to(&bookmark),
            SokobanRoute::Find(like) => {
                let finder = Finder::of_all_packs(&mut self.store, lang);
                self.app.push(FindScreen::new(finder, like.as_ref()));
            }
            SokobanRoute::Found(id, index) => {
                let pack = self.pack(&id)?;
                self.play_level(Start::Level(pack, index), now)?;
            }
            SokobanRoute::OpenPath(path, overrides) => self.open_path(path, overrides, now)?,
            SokobanRoute::PlayFile(path, overrides, index) => {
                self.play_file(path, overrides, index, now)?
            }
            SokobanRoute::Pasted(text) => self.play_pasted(text, Overrides::default(), now)?,
            SokobanRoute::PastedAs(text, overrides) => self.play_pasted(text, overrides, now)?,
        }
        Ok(())
    }

    fn play_level(&mut self, start: Start, now: Instant) -> Result<()> {
        let (lang, is_chosen) =
            (self.app.model.lang(), matches!(start, Start::Pack(_) | Start::Level(..)));
        if let Some(warning) = self.app.model.sokoban.open(&mut self.store, start, lang)? {
            self.app.tell(warning, now);
        }
        self.open_over_menu(GameName::Sokoban, SokobanScreen::default());
        if is_chosen && let Some(viewer) = self.app.model.sokoban.follow_link() {
            self.app.push(ReplayScreen::of(viewer, false));
        }
        Ok(())
    }

    fn play_in_series(&mut self, series: Series, onward: bool, now: Instant) -> Result<()> {
        let sokoban = &mut self.app.model.sokoban;
        match sokoban.series.start(&mut self.store, &mut sokoban.progress, series, onward) {
            Ok(start) => self.play_level(start, now)?,
            Err(request) => {
                self.ensure_menu(GameName::Sokoban);
                self.app.push(GeneratingScreen::new(request, now));
            }
        }
        Ok(())
    }

    fn play_pasted(&mut self, text: String, overrides: Overrides, now: Instant) -> Result<()> {
        match browse::open_pasted(&mut self.store, &text, &overrides, self.app.model.lang()) {
            Ok((pack, index)) => self.play_opened(pack, index, now),
            Err(error) => self.ask_reading(error, move |legend| {
                SokobanRoute::PastedAs(text.clone(), overrides.with_legend(legend)).into()
            }),
        }
    }

    fn play_file(
        &mut self,
        path: PathBuf,
        overrides: Overrides,
        index: Option<usize>,
        now: Instant,
    ) -> Result<()> {
        match browse::open_path(&path, &overrides, self.app.model.lang()) {
            Ok(pack) => self.play_opened(pack, index, now),
            Err(error) => self.ask_reading(error, move |legend| {
                SokobanRoute::PlayFile(path.clone(), overrides.with_legend(legend), index).into()
            }),
        }
    }

    fn play_opened(
        &mut self,
        pack: Rc<OpenPack>,
        index: Option<usize>,
        now: Instant,
    ) -> Result<()> {
        self.tell_remarks(&pack, now);
        let start = index.map_or(Start::Pack(pack.clone()), |index| Start::Level(pack, index));
        self.play_level(start, now)
    }

    fn open_path(&mut self, path: PathBuf, overrides: Overrides, now: Instant) -> Result<()> {
        match browse::open_path(&path, &overrides, self.app.model.lang()) {
            Ok(pack) => self.show_levels(pack, false, now),
            Err(error) => self.ask_reading(error, move |legend| {
                SokobanRoute::OpenPath(path.clone(), overrides.with_legend(legend)).into()
            }),
        }
    }

    /// Asks which legend is right, if that is all that `error` lacks.
    pub(in crate::tui) fn ask_reading(
        &mut self,
        error: anyhow::Error,
        route: impl Fn(String) -> Route + 'static,
    ) -> Result<()> {
        let screen = ReadingsScreen::of(error, route)?;
        self.ensure_menu(GameName::Sokoban);
        self.app.push(screen);
        Ok(())
    }

    /// The pack in play is not read again.
    pub(super) fn pack(&mut self, id: &PackId) -> Result<Rc<OpenPack>> {
        match self.app.model.sokoban.level() {
            Some(play) if play.pack.id == *id => Ok(play.pack.clone()),
            _ => crate::packs::open(&mut self.store, id, self.app.model.lang()),
        }
    }

    fn show_levels(&mut self, pack: Rc<OpenPack>, over_packs: bool, now: Instant) -> Result<()> {
        let sokoban = &mut self.app.model.sokoban;
        let listing = Listing::new(pack.clone(), &mut self.store, sokoban);
        if sokoban.level().is_none_or(|play| !Rc::ptr_eq(&play.pack, &pack)) {
            self.tell_remarks(&pack, now);
        }
        self.app.push(LevelsScreen::new(listing, over_packs, &self.app.model));
        Ok(())
    }

    fn show_ending(&mut self) -> Result<()> {
        let (lang, store) = (self.app.model.lang(), &mut self.store);
        let pack = self.app.model.sokoban.last_pack(store, lang)?;
        let next = pack.id.sequel().map(|id| crate::packs::open(store, &id, lang)).transpose()?;
        self.open_over_menu(GameName::Sokoban, EndingScreen::new(pack, next, &self.app.model));
        Ok(())
    }

    fn show_solutions(&mut self, now: Instant) -> Result<()> {
        // The viewer shows forward moves, and can hand over to a forward game.
        if self.app.model.sokoban.is_reversed() {
            self.play_level(Start::OtherWay, now)?;
        }
        let sokoban = &mut self.app.model.sokoban;
        sokoban.ratings.refresh(&mut self.store);
        match sokoban.solutions() {
            solutions if solutions.len() > 1 => self.app.push(SolutionsScreen::new(solutions)),
            _ => self.watch(None)?,
        }
        Ok(())
    }

    fn show_bookmarks(&mut self) -> Result<()> {
        let (lang, bookmarks) = (self.app.model.lang(), self.app.model.sokoban.bookmarks());
        ensure!(!bookmarks.is_empty(), lang.no_bookmarks());
        let screen = QuestionScreen::new(lang.bookmarks(), String::new());
        self.app.push(bookmarks.into_iter().fold(screen, |screen, bookmark| {
            let counts = lang.moves_and_pushes(bookmark.moves.len(), bookmark.moves.pushes());
            let label = bookmark
                .name
                .as_ref()
                .map_or(counts.clone(), |it| lang.origin_detailed(it, &counts));
            screen.choice(&label, Some(SokobanRoute::GoTo(bookmark).into()))
        }));
        Ok(())
    }

    fn watch(&mut self, chosen: Option<usize>) -> Result<()> {
        let model = &self.app.model;
        let screen = ReplayScreen::new(&model.sokoban, chosen);
        self.app.push(screen.ok_or_else(|| anyhow!(model.lang().nothing_to_replay()))?);
        Ok(())
    }

    fn keep_picture(&mut self, motif: Motif, bytes: &[u8]) -> Result<()> {
        self.app.pop();
        let lang = self.app.model.lang();
        let Some(play) = self.app.model.sokoban.level() else { return Ok(()) };
        // The number comes first, since a long name is cut.
        let name = format!("{}-{}", play.index + 1, play.pack.title(lang).replace(' ', "-"));
        let path = self.store.export("sokoban/pictures", &name, motif.extension(), bytes);
        let path = path.map_err(|error| anyhow!(error.message(lang)))?;
        self.app.success = Some(lang.picture_kept(path.display()));
        Ok(())
    }

    fn tell_remarks(&mut self, pack: &OpenPack, now: Instant) {
        pack.remarks.iter().for_each(|remark| self.app.tell(remark.clone(), now));
    }
}
