//! Follows Sokoban's routes: loads what a screen needs, and opens it.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};

use super::copy::CopyScreen;
use super::ending::EndingScreen;
use super::generating::GeneratingScreen;
use super::levels::LevelsScreen;
use super::optimize::OptimizeScreen;
use super::packs::PacksScreen;
use super::readings::ReadingsScreen;
use super::replay::ReplayScreen;
use super::series::SeriesScreen;
use super::{SokobanRoute, SokobanScreen};
use crate::picture::sokoban::Motif;
use crate::play::sokoban::Start;
use crate::store::sokoban::Series;
use crate::store::sokoban::packs::browse;
use crate::store::sokoban::packs::{self, OpenPack, Overrides, PackId};
use crate::tui::driver::Driver;
use crate::tui::menus::HelpScreen;
use crate::tui::screen::{GameName, Route};

impl Driver {
    pub(in crate::tui) fn go_in_sokoban(
        &mut self,
        route: SokobanRoute,
        now: Instant,
    ) -> Result<()> {
        let lang = self.app.model.lang();
        match route {
            SokobanRoute::Play(start) => self.play_level(start, now)?,
            SokobanRoute::Packs => self.show_packs(),
            SokobanRoute::Levels { id, over_packs } => {
                let pack = self.pack(&id)?;
                self.show_levels(pack, over_packs, now)?;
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
            SokobanRoute::Replay => self.show_replay(now)?,
            SokobanRoute::Optimize => {
                ensure!(self.app.model.sokoban.best().is_some(), lang.nothing_to_optimize());
                self.app.push(OptimizeScreen::default());
            }
            SokobanRoute::Copy => {
                let model = &self.app.model;
                if let Some(play) = model.sokoban.level() {
                    self.app.push(CopyScreen::new(play, model));
                }
            }
            SokobanRoute::KeepPicture(motif, bytes) => self.keep_picture(motif, &bytes)?,
            SokobanRoute::ViewerHelp => self.app.push(HelpScreen::of_viewer()),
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
        let lang = self.app.model.lang();
        if let Some(warning) = self.app.model.sokoban.open(&mut self.store, start, lang)? {
            self.app.tell(warning, now);
        }
        self.open_over_menu(GameName::Sokoban, SokobanScreen::default());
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
    fn pack(&mut self, id: &PackId) -> Result<Rc<OpenPack>> {
        match self.app.model.sokoban.level() {
            Some(play) if play.pack.id == *id => Ok(play.pack.clone()),
            _ => OpenPack::open(&mut self.store, id, self.app.model.lang()),
        }
    }

    fn show_packs(&mut self) {
        let (lang, store) = (self.app.model.lang(), &mut self.store);
        let sokoban = &mut self.app.model.sokoban;
        sokoban.progress.refresh(store);
        let mut packs = packs::list(store, lang);
        // A file that was played last is listed too, though it is not in the library.
        if sokoban.place().is_some_and(|place| packs.iter().all(|pack| pack.id != place.pack)) {
            packs.extend(sokoban.last_pack(store, lang).map(|pack| pack.summary(lang)));
        }
        self.app.push(PacksScreen::new(packs, &self.app.model));
    }

    fn show_levels(&mut self, pack: Rc<OpenPack>, over_packs: bool, now: Instant) -> Result<()> {
        // The name that each level is searched by.
        pack.require_memory(0, 100, self.app.model.lang())?;
        let sokoban = &mut self.app.model.sokoban;
        sokoban.progress.refresh(&mut self.store);
        if sokoban.level().is_none_or(|play| !Rc::ptr_eq(&play.pack, &pack)) {
            self.tell_remarks(&pack, now);
        }
        self.app.push(LevelsScreen::new(pack, over_packs, &self.app.model));
        Ok(())
    }

    fn show_ending(&mut self) -> Result<()> {
        let (lang, store) = (self.app.model.lang(), &mut self.store);
        let pack = self.app.model.sokoban.last_pack(store, lang)?;
        let next = pack.id.sequel().map(|id| OpenPack::open(store, &id, lang)).transpose()?;
        self.open_over_menu(GameName::Sokoban, EndingScreen::new(pack, next, &self.app.model));
        Ok(())
    }

    fn show_replay(&mut self, now: Instant) -> Result<()> {
        // The viewer shows forward moves, and can hand over to a forward game.
        if self.app.model.sokoban.is_reversed() {
            self.play_level(Start::OtherWay, now)?;
        }
        let model = &self.app.model;
        let screen = model.sokoban.level().and_then(|play| ReplayScreen::new(play, model));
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
