//! Playing a Sokoban level.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::keymap::{Action, MOVES};
use crate::play::sokoban::{Input, LevelPlay, Start};
use crate::store::Verdict;
use crate::text::Lang;
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::screen::{Context, Hint, Model, Route, Screen};
use crate::tui::widgets::sokoban_board::View;
use crate::tui::widgets::stage::Stage;

const HEADING_WIDTH: u16 = 76;

/// What the row under the board says until the next key.
#[derive(Clone, Copy, Default)]
enum Message {
    /// The level's name, as it starts.
    #[default]
    Announcement,
    Remark(fn(Lang) -> &'static str),
    Nothing,
}

#[derive(Default)]
pub struct SokobanScreen {
    view: View,
    message: Message,
}

impl SokobanScreen {
    fn apply(&mut self, input: Input, context: &mut Context) {
        self.message = match (input, context.model.sokoban.apply(input)) {
            (Input::Restart, true) => Message::Remark(Lang::restarted),
            (Input::Undo, false) => Message::Remark(Lang::nothing_to_undo),
            (Input::Redo, false) => Message::Remark(Lang::nothing_to_redo),
            _ => Message::Nothing,
        };
    }

    fn message_line(&self, play: &LevelPlay, model: &Model) -> Line<'static> {
        let (lang, look) = (model.lang(), model.look());
        let line = match (play.verdict, self.message) {
            (Some(verdict), _) => {
                let news = if verdict == Verdict::Better {
                    lang.solved_better()
                } else {
                    lang.solved_go_on()
                };
                Line::styled(news, look.good())
            }
            (None, Message::Announcement) => {
                Line::styled(play.pack.announcement(play.index, lang), look.accent())
            }
            (None, Message::Remark(remark)) => Line::styled(remark(lang), look.quiet()),
            (None, Message::Nothing) => Line::default(),
        };
        line.centered()
    }
}

impl Screen for SokobanScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        let Some(play) = &context.model.sokoban.current else { return context.back() };
        let (pack, solved) = (play.pack.clone(), play.verdict.is_some());
        match action {
            Action::Previous => match play.previous() {
                Some(index) => context.go(Route::Sokoban(Start::Level(pack, index))),
                None => self.message = Message::Remark(Lang::first_level),
            },
            Action::Choose if !solved => {}
            Action::Next | Action::Choose => match play.next() {
                Some(index) => context.go(Route::Sokoban(Start::Level(pack, index))),
                None if solved => context.go(Route::Ending),
                None => self.message = Message::Remark(Lang::last_level),
            },
            Action::Browse => context.go(Route::Levels(pack.id.clone())),
            Action::Back => context.back(),
            _ => Input::of(action).into_iter().for_each(|input| self.apply(input, context)),
        }
    }

    fn settle(&mut self, model: &Model, area: Rect, _: Instant) {
        let Some(play) = &model.sokoban.current else { return };
        let room = Stage::room(area, 1 + tip(play, model, area).len() as u16);
        self.view = self.view.following(
            play.game.level().draft(),
            play.game.position().player(),
            room,
            &model.look(),
        );
    }

    fn footer(&self, model: &Model) -> Vec<Hint> {
        let lang = model.lang();
        vec![
            (MOVES, lang.do_move()),
            (&[Action::Undo], lang.do_undo()),
            (&[Action::Restart], lang.do_restart()),
            (&[Action::Browse], lang.do_levels()),
            (&[Action::Back], lang.do_menu()),
            (&[Action::Help], lang.do_help()),
        ]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let Some(play) = &model.sokoban.current else { return };
        let mut messages = vec![self.message_line(play, model)];
        messages.extend(tip(play, model, area));
        let stage = Stage::new(area, self.view.size(), HEADING_WIDTH, messages.len() as u16);
        stage.draw_heading(canvas, &title(play, model), &figures(play, model, stage.heading.width));
        self.view.draw(canvas, stage.board, play.game.level(), play.game.position(), play.facing);
        canvas.lines(stage.messages, &messages);
    }
}

fn tip(play: &LevelPlay, model: &Model, area: Rect) -> Vec<Line<'static>> {
    play.pack
        .tip(play.index, model.lang())
        .map_or_else(Vec::new, |tip| wrap(tip, area.width, Style::new()))
}

fn title(play: &LevelPlay, model: &Model) -> Line<'static> {
    let (lang, look) = (model.lang(), model.look());
    let name = play
        .pack
        .level_title(play.index, lang)
        .map(str::to_owned)
        .unwrap_or_else(|| play.pack.title(lang));
    Line::from_iter([
        Span::styled(format!("{}/{}  ", play.index + 1, play.pack.len()), look.quiet()),
        Span::styled(name, Style::new().bold()),
    ])
}

/// The counters. They are padded, so that one more digit does not shift the row.
fn figures(play: &LevelPlay, model: &Model, width: u16) -> Line<'static> {
    let (lang, look) = (model.lang(), model.look());
    let (moves, pushes) = (play.game.move_count(), play.game.push_count());
    if width < 30 {
        return Line::raw(format!("{moves}/{pushes}"));
    }
    let best = model.sokoban.progress.best(play.key);
    let mut spans = vec![
        Span::styled(lang.moves(), look.quiet()),
        Span::raw(format!(" {moves:<4} ")),
        Span::styled(lang.pushes(), look.quiet()),
        Span::raw(format!(" {pushes:<3}")),
    ];
    if width >= 50 {
        let best = best.map_or("-".to_owned(), |best| {
            format!("{}/{}", best.by_moves.moves(), best.by_pushes.pushes)
        });
        spans.extend([
            Span::styled(format!(" {}", lang.best()), look.quiet()),
            Span::raw(format!(" {best:<6}")),
        ]);
    }
    Line::from(spans)
}
