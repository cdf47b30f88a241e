//! Follows the routes of 2048: loads what a screen needs, and opens it.

use anyhow::{Result, anyhow, ensure};

use super::games::GamesScreen;
use super::history::HistoryScreen;
use super::play::Twenty48Screen;
use super::review::ReviewScreen;
use super::{Subject, Twenty48Route};
use crate::play::twenty48::history::PastGame;
use crate::tui::driver::Driver;
use crate::tui::screen::GameName;

impl Driver {
    pub(in crate::tui) fn go_in_2048(&mut self, route: Twenty48Route) -> Result<()> {
        let lang = self.app.model.lang();
        match route {
            Twenty48Route::Play(start) => {
                let opened = self.app.model.twenty48.open(&mut self.store, start);
                self.open_over_menu(GameName::Twenty48, Twenty48Screen::new(opened));
            }
            Twenty48Route::Games => {
                self.app.model.twenty48.scores.refresh(&mut self.store);
                self.app.push(GamesScreen::new(&self.app.model));
            }
            Twenty48Route::History => self.app.push(HistoryScreen::new(&self.app.model)),
            Twenty48Route::Review(subject) => {
                let past = self.past_game(subject)?;
                ensure!(!past.record.game().played().is_empty(), lang.nothing_to_review());
                self.ensure_menu(GameName::Twenty48);
                self.app.push(ReviewScreen::new(past));
            }
            Twenty48Route::Export(subject) => {
                let past = self.past_game(subject)?;
                let path = self.store.export_game(&past.name, &past.record.to_string());
                let path = path.map_err(|error| anyhow!(error.message(lang)))?;
                self.app.success = Some(lang.exported_to(path.display()));
            }
        }
        Ok(())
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
}
