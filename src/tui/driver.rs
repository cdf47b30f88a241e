//! Carries out the app's effects: loads what a screen needs, and saves what has changed.

mod editor;

use std::path::Path;
use std::rc::Rc;
use std::time::Instant;

use anyhow::{Result, anyhow, bail};

use super::app::{App, Event};
use super::orientation::Orientation;
use super::screen::{Effect, GameName, Model, Route, Subject};
use super::screens::{
    CopyScreen, EndingScreen, FilesScreen, GamesScreen, HelpScreen, HistoryScreen, LevelsScreen,
    MakingScreen, MenuScreen, OptimizeScreen, PacksScreen, ReplayScreen, ReviewScreen,
    SeriesScreen, SettingsScreen, SokobanScreen, Twenty48Screen, WelcomeScreen,
};
use super::theme::Surroundings;
use crate::play::history::PastGame;
use crate::play::sokoban::{Sokoban, Start};
use crate::play::twenty48::Twenty48;
use crate::store::packs::browse::{self, Folder};
use crate::store::packs::{self, OpenPack};
use crate::store::{SaveError, Setting, Settings, Store};

/// An effect that only the terminal's owner can carry out.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Copy(String),
    Repaint,
    Suspend,
    Quit,
}

pub struct Driver {
    pub(super) app: App,
    store: Store,
    /// `Some` while the settings file needs writing.
    unsaved_settings: Option<Vec<Setting>>,
}

impl Driver {
    /// Opens the first screen, or says why it cannot be opened.
    pub fn new(
        mut store: Store,
        settings: Settings,
        surroundings: Surroundings,
        route: Route,
        now: Instant,
    ) -> Result<Self> {
        let sokoban = Sokoban::load(&mut store);
        let model = Model {
            settings,
            surroundings,
            sokoban,
            orientation: Orientation::default(),
            twenty48: Twenty48::default(),
            editor: None,
        };
        let mut driver = Self { app: App::new(model), store, unsaved_settings: None };
        driver.go(route, now)?;
        driver.settle(now);
        Ok(driver)
    }

    pub(super) fn handle(&mut self, event: Event, now: Instant) -> Vec<Request> {
        let mut requests = Vec::new();
        for effect in self.app.update(event, now) {
            match effect {
                Effect::Go(route) => {
                    if let Err(error) = self.go(route, now) {
                        self.app.tell(error.to_string(), now);
                    }
                }
                Effect::Back => self.app.pop(),
                Effect::SaveSettings(settings) => {
                    self.unsaved_settings.get_or_insert_default().extend(settings);
                }
                Effect::Export(subject) => match self.export(subject) {
                    Ok(news) => self.app.success = Some(news),
                    Err(error) => self.app.tell(error.to_string(), now),
                },
                Effect::Copy(text) => {
                    let lang = self.app.model.lang();
                    match self.store.keep_copy(&text) {
                        Ok(path) => self.app.success = Some(lang.copied(path.display())),
                        Err(error) => self.app.tell(error.message(lang), now),
                    }
                    requests.push(Request::Copy(text));
                }
                Effect::Repaint => requests.push(Request::Repaint),
                Effect::Suspend => requests.push(Request::Suspend),
                Effect::Quit => requests.push(Request::Quit),
            }
        }
        self.settle(now);
        requests
    }

    /// Writes what has changed. What cannot be written is reported, and tried again next time.
    pub(super) fn save(&mut self, now: Instant) {
        let model = &mut self.app.model;
        let games = model.sokoban.save(&mut self.store).and(model.twenty48.save(&mut self.store));
        let draft = model.editor.as_mut().map_or(Ok(()), |editor| editor.keep(&mut self.store));
        let error = games.and(draft).and(self.save_settings()).err();
        self.app.save_error = error.map(|error| error.message(self.app.model.lang()));
        self.settle(now);
    }

    /// Saves for the last time, and returns the notices that were still on show.
    pub(super) fn close(mut self) -> Vec<String> {
        // A failure shows again below.
        drop(self.app.model.twenty48.close(&mut self.store));
        self.save(Instant::now());
        self.app.notices().cloned().chain(self.kept_work()).collect()
    }

    fn save_settings(&mut self) -> Result<(), SaveError> {
        if let Some(unsaved) = &self.unsaved_settings {
            let model = &self.app.model;
            let changed: Vec<_> =
                unsaved.iter().map(|&setting| (setting, model.settings.get(setting))).collect();
            self.store.save_settings(&changed, model.lang())?;
            self.unsaved_settings = None;
        }
        Ok(())
    }

    fn settle(&mut self, now: Instant) {
        for notice in self.store.take_notices() {
            self.app.tell(notice.message(self.app.model.lang()), now);
        }
        self.app.settle(now);
    }

    fn past_game(&mut self, subject: Subject) -> Result<PastGame> {
        let (model, lang) = (&self.app.model, self.app.model.lang());
        match subject {
            Subject::Stored(id) => PastGame::stored(&mut self.store, &model.twenty48, &id)
                .ok_or_else(|| anyhow!(lang.game_is_gone())),
            Subject::File(path) => PastGame::from_file(&path, lang),
            Subject::Given(past) => Ok(*past),
        }
    }

    /// Returns where the game went, in words.
    fn export(&mut self, subject: Subject) -> Result<String> {
        let (past, lang) = (self.past_game(subject)?, self.app.model.lang());
        let path = self.store.export_game(&past.name, &past.record.to_string());
        Ok(lang.exported_to(path.map_err(|error| anyhow!(error.message(lang)))?.display()))
    }

    fn show_levels(&mut self, pack: Rc<OpenPack>, over_packs: bool, now: Instant) {
        let is_in_play = self
            .app
            .model
            .sokoban
            .current
            .as_ref()
            .is_some_and(|play| Rc::ptr_eq(&play.pack, &pack));
        pack.remarks
            .iter()
            .filter(|_| !is_in_play)
            .for_each(|remark| self.app.tell(remark.clone(), now));
        let screen = LevelsScreen::new(pack, over_packs, &self.app.model);
        self.app.push(screen);
    }

    fn go(&mut self, route: Route, now: Instant) -> Result<()> {
        let (app, store) = (&mut self.app, &mut self.store);
        let lang = app.model.lang();
        match route {
            Route::Home => {
                app.reset(MenuScreen::new(GameName::Sokoban));
                if store.is_first_run() {
                    app.push(WelcomeScreen);
                }
            }
            Route::Settings => {
                // The screen speaks of the file, so there has to be one.
                if store.is_first_run() {
                    self.unsaved_settings.get_or_insert_default();
                }
                app.push(SettingsScreen::default());
            }
            Route::Help(scope) => app.push(HelpScreen::new(scope)),
            Route::Editor(route) => self.go_in_editor(route)?,
            Route::Sokoban(start) => {
                if let Some(trouble) = app.model.sokoban.open(store, start, lang)? {
                    app.tell(trouble, now);
                }
                app.reset(MenuScreen::new(GameName::Sokoban));
                app.push(SokobanScreen::default());
            }
            Route::Packs => {
                app.model.sokoban.progress.refresh(store);
                let mut packs = packs::list(store, lang);
                let (sokoban, is_listed) =
                    (&app.model.sokoban, |id: &_| packs.iter().any(|it| it.id == *id));
                let unlisted = sokoban.place().filter(|place| !is_listed(&place.pack));
                let unlisted = unlisted.and_then(|_| sokoban.last_pack(store, lang).ok());
                packs.extend(unlisted.map(|pack| pack.summary(lang)));
                let screen = PacksScreen::new(packs, &app.model);
                app.push(screen);
            }
            Route::Levels { id, over_packs } => {
                app.model.sokoban.progress.refresh(store);
                let pack = match &app.model.sokoban.current {
                    Some(current) if current.pack.id == id => current.pack.clone(),
                    _ => OpenPack::open(store, &id, lang)?,
                };
                self.show_levels(pack, over_packs, now);
            }
            Route::Replay => {
                // The viewer shows forward moves, and can hand over to a forward game.
                if app.model.sokoban.current.as_ref().is_some_and(|play| play.game().is_reversed())
                {
                    self.go(Route::Sokoban(Start::OtherWay), now)?;
                }
                let model = &self.app.model;
                let screen =
                    model.sokoban.current.as_ref().and_then(|play| ReplayScreen::new(play, model));
                self.app.push(screen.ok_or_else(|| anyhow!(lang.nothing_to_replay()))?);
            }
            Route::Optimize => {
                let sokoban = &app.model.sokoban;
                if !sokoban
                    .current
                    .as_ref()
                    .is_some_and(|play| sokoban.progress.is_solved(play.key))
                {
                    bail!(lang.nothing_to_optimize());
                }
                app.push(OptimizeScreen::default());
            }
            Route::Copy => {
                let screen = app
                    .model
                    .sokoban
                    .current
                    .as_ref()
                    .map(|play| CopyScreen::new(play, &app.model));
                screen.into_iter().for_each(|screen| app.push(screen));
            }
            Route::Files => app.push(FilesScreen::new(Folder::read(Path::new("."), lang)?)),
            Route::Visit(folder, chosen) => match browse::resolve(&folder, &chosen) {
                path if path.is_dir() => {
                    let screen = FilesScreen::new(Folder::read(&path, lang)?);
                    app.pop();
                    app.push(screen);
                }
                path => self.go(Route::OpenPath(path), now)?,
            },
            Route::OpenPath(path) => {
                app.model.sokoban.progress.refresh(store);
                self.show_levels(browse::open_path(&path, lang)?, false, now);
            }
            Route::Pasted(text) => {
                let (pack, index) = browse::open_pasted(store, &text, lang)?;
                pack.remarks.iter().for_each(|remark| app.tell(remark.clone(), now));
                self.go(
                    Route::Sokoban(
                        index.map_or(Start::Pack(pack.clone()), |index| Start::Level(pack, index)),
                    ),
                    now,
                )?;
            }
            Route::Series => {
                let screen =
                    SeriesScreen::new(app.model.sokoban.series_progress(store), &app.model);
                app.push(screen);
            }
            Route::InSeries { series, onward } => {
                match app.model.sokoban.start_in(store, series, onward) {
                    Ok(start) => self.go(Route::Sokoban(start), now)?,
                    Err(order) => {
                        start_from_menu(app, GameName::Sokoban);
                        app.push(MakingScreen::new(order, now));
                    }
                }
            }
            Route::Ending => {
                let pack = app.model.sokoban.last_pack(store, lang)?;
                let next =
                    pack.id.sequel().map(|id| OpenPack::open(store, &id, lang)).transpose()?;
                let screen = EndingScreen::new(pack, next, &app.model);
                app.reset(MenuScreen::new(GameName::Sokoban));
                app.push(screen);
            }
            Route::Twenty48(start) => {
                let opened = app.model.twenty48.open(store, start);
                app.reset(MenuScreen::new(GameName::Twenty48));
                app.push(Twenty48Screen::new(opened));
            }
            Route::Games => {
                app.model.twenty48.scores.refresh(store);
                let screen = GamesScreen::new(&app.model);
                app.push(screen);
            }
            Route::History => {
                let screen = HistoryScreen::new(&app.model);
                app.push(screen);
            }
            Route::Review(subject) => {
                let past = self.past_game(subject)?;
                if past.record.game().played().is_empty() {
                    bail!(lang.nothing_to_review());
                }
                start_from_menu(&mut self.app, GameName::Twenty48);
                self.app.push(ReviewScreen::new(past));
            }
        }
        Ok(())
    }
}

/// Gives a screen that the command line opens directly a menu to go back to.
fn start_from_menu(app: &mut App, game: GameName) {
    if app.is_empty() {
        app.reset(MenuScreen::new(game));
    }
}
