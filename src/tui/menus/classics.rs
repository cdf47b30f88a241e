//! The choice of a classic game, with a preview, and the way into it and out again.

use std::time::Instant;

use anyhow::Result;
use ratatui::layout::Rect;
use ratatui::style::Style;
use tuibox_2048::{FourChance, Game, Setup};
use tuibox_play::keymap::{Action, Key, Scope};
use tuibox_play::twenty48;
use tuibox_sokoban::Pack;

use super::{MenuScreen, WelcomeScreen};
use crate::classic::{self, Classic, ClassicStart};
use crate::tui::canvas::{Canvas, centered, take_left, wrap};
use crate::tui::driver::Driver;
use crate::tui::screen::{Context, GameName, KeyHint, Model, Route, Screen};
use crate::tui::sokoban::widgets::board::draw_preview;
use crate::tui::theme::Look;
use crate::tui::twenty48::widgets::board::{Phase, Shape};
use crate::tui::widgets::footer::list_hints;
use crate::tui::widgets::list::{self, Marker, Row};
use crate::tui::widgets::panel::Panel;
use crate::tui::{SokobanRoute, Twenty48Route};

const LIST_WIDTH: u16 = 16;
/// The array Sokoban's level is the tallest preview.
const BODY_ROWS: u16 = 10;

pub struct ClassicsScreen {
    marker: Marker,
    levels: Option<Pack>,
}

impl ClassicsScreen {
    pub fn new() -> Self {
        Self { marker: Marker::default(), levels: Pack::built_in(classic::PACK) }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect, model: &Model) -> Option<()> {
        let (classic, mut settings) = (Classic::ALL[self.marker.0], model.settings.clone());
        classic.apply(&mut settings);
        let look = Look::new(&settings, model.environment);
        let canvas = &mut Canvas { buffer: canvas.buffer, pictures: canvas.pictures, look };
        if classic == Classic::Grid {
            let board = *Game::new(Setup::new("").with_four_chance(FourChance::new(50)?)).board();
            let shape = Shape::fitting(board.size(), (area.width, area.height), &look)?;
            let (width, height) = shape.board_size(board.size());
            shape.draw(canvas, centered(area, width, height), &board, &Phase::Still);
        } else {
            let level = self.levels.as_ref()?.entries().get(classic.level_index())?.level()?;
            draw_preview(canvas, area, level.draft(), Some(&level));
        }
        Some(())
    }
}

impl Screen for ClassicsScreen {
    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        self.marker.key(key, Classic::ALL.len())
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Choose => context.go(Route::Classic(Classic::ALL[self.marker.0])),
            Action::Back => context.back(),
            _ => drop(self.marker.act(action, Classic::ALL.len())),
        }
    }

    fn scope(&self) -> Scope {
        Scope::Menus
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        list_hints(lang.do_play(), lang)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, count) = (model.lang(), Classic::ALL.len());
        let panel = Panel::new(lang.classics());
        let width = panel.body_width(&canvas.look, area);
        let about = wrap(Classic::ALL[self.marker.0].about(lang), width, Style::new());
        let mut body = panel.notes(about).draw(canvas, area, BODY_ROWS);
        let names = centered(take_left(&mut body, LIST_WIDTH), LIST_WIDTH, count as u16);
        list::draw(canvas, names, self.marker, count, |index| {
            Row::new(Classic::ALL[index].name(), "")
        });
        if !body.is_empty() {
            self.draw_preview(canvas, body, model);
        }
    }
}

impl Driver {
    pub(in crate::tui) fn enter_classic(&mut self, classic: Classic, now: Instant) -> Result<()> {
        let lang = self.app.model.lang();
        let start = classic.start(&mut self.store, lang)?;
        self.app.model.sokoban.keeps_place = true;
        let route = match start {
            ClassicStart::Sokoban(start) => SokobanRoute::Play(start).into(),
            ClassicStart::Twenty48(options) => {
                Twenty48Route::Play(twenty48::Start::Resume(options)).into()
            }
        };
        self.go(route, now).inspect_err(|_| self.app.model.sokoban.keeps_place = false)?;
        let model = &mut self.app.model;
        let own = classic.settings().map(|(setting, _)| (setting, model.settings.get(setting)));
        (self.own_settings, model.classic) = (own.to_vec(), Some(classic));
        classic.apply(&mut model.settings);
        match classic {
            Classic::Arrows => {
                self.app.reset(MenuScreen::new(GameName::Sokoban));
                self.app.push(WelcomeScreen);
            }
            Classic::Letters => self.app.success = Some(lang.classic_prompt().to_owned()),
            _ => {}
        }
        Ok(())
    }

    /// Brings the player's own settings back, but for any that they have changed meanwhile.
    pub(in crate::tui) fn leave_classic(&mut self) {
        let model = &mut self.app.model;
        let brought = model.classic.take().into_iter().flat_map(Classic::settings);
        for ((setting, value), (_, own)) in brought.zip(self.own_settings.drain(..)) {
            if model.settings.get(setting) == value {
                model.settings.set(setting, own);
            }
        }
        model.sokoban.keeps_place = false;
    }
}
