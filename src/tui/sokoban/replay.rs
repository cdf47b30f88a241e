//! Watching a solution, or the moves so far.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tuibox_sokoban::{Game, Level, Moves};

use super::SokobanRoute;
use super::widgets::board::{Shown, View};
use crate::keymap::Scope;
use crate::keymap::{Action, Key};
use crate::play::sokoban::history::{self, Stride};
use crate::play::sokoban::{Input, Origin, Sokoban, last_direction};
use crate::tui::canvas::{Canvas, centered};
use crate::tui::pace::Pace;
use crate::tui::screen::{Context, KeyHint, Model, Mouse, Screen};
use crate::tui::widgets::bar;
use crate::tui::widgets::footer::{LEFT_RIGHT, SPEED};
use crate::tui::widgets::stage::Stage;

const WIDTH: u16 = 76;
const BAR_WIDTH: u16 = 60;
const MESSAGE_ROWS: u16 = 2;

pub struct ReplayScreen {
    /// Never empty, and neither are their moves.
    solutions: Vec<(Origin, Moves)>,
    shown: usize,
    /// The moves that are yet to be shown are its redo line.
    game: Game,
    /// Whether the list of solutions is the screen under it.
    over_list: bool,
    pace: Pace,
    view: View,
    bar: Rect,
}

fn rewound(level: &Level, moves: &Moves) -> Game {
    let mut game = Game::new(level.clone());
    moves.directions().for_each(|direction| _ = game.step(direction));
    while game.undo().is_some() {}
    game
}

impl ReplayScreen {
    /// At the solution that was `chosen` in the list, or else at the first. `None` if there is none.
    pub fn new(sokoban: &Sokoban, chosen: Option<usize>) -> Option<Self> {
        let (solutions, shown) = (sokoban.solutions(), chosen.unwrap_or(0));
        Some(Self {
            game: rewound(&sokoban.level()?.level, &solutions.get(shown)?.1),
            solutions,
            shown,
            over_list: chosen.is_some(),
            pace: Pace::default(),
            view: View::default(),
            bar: Rect::ZERO,
        })
    }

    fn origin(&self) -> &Origin {
        &self.solutions[self.shown].0
    }

    fn length(&self) -> usize {
        self.game.played().len() + self.game.undone().len()
    }

    fn seek(&mut self, moves: usize, context: &mut Context) {
        let (spoils, game) = (self.origin().spoils(), &mut self.game);
        while game.move_count() > moves && game.undo().is_some() {}
        while game.move_count() < moves && game.redo().is_some() {}
        if spoils
            && game.move_count() > 0
            && let Some(mut play) = context.model.sokoban.controls()
            && play.verdict.is_none()
        {
            play.apply(Input::Helped);
        }
    }

    fn jump(&mut self, moves: usize, context: &mut Context) {
        self.pace.pause();
        self.seek(moves, context);
    }
}

impl Screen for ReplayScreen {
    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        if context.model.settings.keymap().means(key, Action::Help) {
            self.pace.pause();
            context.go(SokobanRoute::ViewerHelp);
            return true;
        }
        let tenths = match key.folded() {
            Key::Char(digit @ '0'..='9') => digit as usize - '0' as usize,
            Key::End => 10,
            _ => return false,
        };
        self.jump(self.length() * tenths / 10, context);
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let (game, here) = (&self.game, self.game.move_count());
        match action {
            Action::Left | Action::Undo => self.jump(here.saturating_sub(1), context),
            Action::Right | Action::Redo => self.jump(here + 1, context),
            Action::Up | Action::UndoPush => {
                self.jump(here - history::undos(game, Stride::Push), context)
            }
            Action::Down | Action::RedoPush => {
                self.jump(here + history::redos(game, Stride::Push), context)
            }
            Action::Previous | Action::UndoTrip => {
                self.jump(here - history::undos(game, Stride::Trip), context)
            }
            Action::Next | Action::RedoTrip => {
                self.jump(here + history::redos(game, Stride::Trip), context)
            }
            Action::Restart => self.jump(0, context),
            Action::Hint if self.pace.is_running() => self.pace.pause(),
            Action::Hint => {
                self.seek(here % self.length(), context);
                self.pace.run_from(context.now);
            }
            Action::Browse => {
                self.pace.pause();
                self.shown = (self.shown + 1) % self.solutions.len();
                self.game = rewound(game.level(), &self.solutions[self.shown].1);
            }
            Action::Choose => {
                if let Some(mut play) = context.model.sokoban.controls() {
                    play.go_to(&game.moves(), self.origin().spoils() && here > 0);
                }
                if self.over_list {
                    context.back();
                }
                context.back();
            }
            Action::Back | Action::Review => context.back(),
            Action::Turn | Action::Mirror | Action::Overview => {
                _ = context.model.viewing.act(action)
            }
            _ => drop(self.pace.act(action)),
        }
    }

    fn has_board(&self) -> bool {
        true
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn mouse(&mut self, mouse: Mouse, context: &mut Context) {
        match mouse {
            Mouse::WheelUp => self.act(Action::Left, context),
            Mouse::WheelDown => self.act(Action::Right, context),
            Mouse::Press(point) if self.bar.contains(point) => {
                self.jump(
                    self.length() * usize::from(point.x - self.bar.x)
                        / usize::from(self.bar.width.max(2) - 1),
                    context,
                );
            }
            _ => {}
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if self.pace.due().is_some_and(|due| due <= context.now) {
            self.pace.run_from(context.now);
            self.seek(self.game.move_count() + self.pace.moves_a_step(), context);
            if self.game.undone().is_empty() {
                self.pace.pause();
            }
        }
    }

    fn wake_at(&self) -> Option<Instant> {
        self.pace.due()
    }

    fn settle(&mut self, model: &Model, area: Rect, _: Instant) {
        let (board, player) = (self.game.level().draft(), self.game.position().player());
        self.view = self.view.following(
            board,
            player,
            Stage::room(area, MESSAGE_ROWS),
            model.viewing,
            &model.look(),
        );
        let messages = Stage::new(area, self.view.size(), WIDTH, MESSAGE_ROWS).messages;
        self.bar = centered(Rect { height: messages.height.min(1), ..messages }, BAR_WIDTH, 1);
    }

    fn scope(&self) -> Scope {
        Scope::Sokoban
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        let mut hints: Vec<KeyHint> = vec![
            (
                &[Action::Hint],
                if self.pace.is_running() { lang.do_pause() } else { lang.do_replay() },
            ),
            (LEFT_RIGHT, lang.do_step()),
            (SPEED, lang.do_speed()),
            (&[Action::Choose], lang.do_play_on()),
        ];
        hints.extend(
            (self.solutions.len() > 1)
                .then_some::<KeyHint>((&[Action::Browse], lang.do_other_solution())),
        );
        hints.push((&[Action::Back], lang.do_back()));
        hints.push((&[Action::Help], lang.do_help()));
        hints
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look, game) = (model.lang(), canvas.look, &self.game);
        let stage = Stage::new(area, self.view.size(), WIDTH, MESSAGE_ROWS);
        let figures = Line::from_iter([
            Span::styled(lang.moves(), look.quiet()),
            Span::raw(format!(" {}/{}  ", game.move_count(), self.length())),
            Span::styled(lang.pushes(), look.quiet()),
            Span::raw(format!(" {:<3}", game.push_count())),
        ]);
        stage.draw_heading(
            canvas,
            &Line::styled(self.origin().name(lang), Style::new().bold()),
            &figures,
        );
        self.view.draw(canvas, stage.board, Shown::still(game, last_direction(game)), |_| None);

        let done = usize::from(self.bar.width) * game.move_count() / self.length();
        let bar = Line::from_iter(bar::spans(done, self.bar.width.into(), look.accent(), &look));
        let note = match self.origin().spoils() && game.move_count() == 0 {
            true => lang.replay_spoils().to_owned(),
            false => lang.replay_pace(self.pace.moves_a_second()),
        };
        canvas
            .lines(stage.messages, &[bar.centered(), Line::styled(note, look.quiet()).centered()]);
    }
}
