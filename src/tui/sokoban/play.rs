//! Playing a Sokoban level.

mod captions;
mod marks;
mod motion;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use tuibox_sokoban::{Direction, Level, Moves, Square, parse_moves};

use self::captions::Message;
use self::marks::Aids;
use self::motion::Motion;
use super::widgets::board::{Shown, View};
use super::widgets::pointer::{Choice, Pointer};
use super::{SokobanReport, SokobanTask};
use super::{SokobanRoute, Viewing};
use crate::keymap::Scope;
use crate::keymap::{Action, Key, MOVES};
use crate::play::sokoban::history::{self, Stride};
use crate::play::sokoban::{Coaching, HintRequest, Hints, Input, LevelPlay, LevelRequest, Start};
use crate::store::Deadlocks;
use crate::store::sokoban::Series;
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::editor::EditorRoute;
use crate::tui::screen::{Context, KeyHint, Model, Mouse, Screen};
use crate::tui::task::{Report, Snapshot, Task};
use crate::tui::widgets::stage::Stage;

const HEADING_WIDTH: u16 = 76;
/// Of a longer pause, only this much counts as time played.
const LONGEST_THOUGHT: Duration = Duration::from_secs(5 * 60);

#[derive(Default)]
pub struct SokobanScreen {
    view: View,
    /// Where the view is drawn.
    board: Rect,
    message: Message,
    pointer: Pointer,
    aids: Aids,
    motion: Motion,
    /// In a reverse game, whether a step drags the box behind.
    gripping: bool,
    hint_request: Option<Snapshot<HintRequest>>,
    par_request: Option<Snapshot<Level>>,
    level_request: Option<LevelRequest>,
    /// Up to when the time played has been counted.
    counted: Option<Instant>,
}

impl SokobanScreen {
    fn remark(&mut self, remark: fn(Lang) -> &'static str) {
        self.message = Message::Remark(remark);
    }

    /// Counts the time since the last input, unless the level stood solved.
    fn count_time(&mut self, context: &mut Context) {
        let sokoban = &mut context.model.sokoban;
        let since = self.counted.replace(context.now).unwrap_or(context.now);
        if let Some(play) = sokoban.level().filter(|play| play.verdict.is_none()) {
            sokoban.time_played.add(play.key, (context.now - since).min(LONGEST_THOUGHT));
        }
    }

    fn step(&mut self, shown: Direction, context: &mut Context) {
        let model = &mut *context.model;
        let direction = model.viewing.orientation.way_on_board(shown);
        let Some(mut play) = model.sokoban.controls() else { return };
        if self.pointer.move_cursor(direction, &play) {
            return;
        }
        self.pointer = Pointer::default();
        let position = play.game().position();
        let pushes = position.player().step(direction).is_some_and(|next| position.has_box(next));
        if pushes
            && model.settings.deadlocks == Deadlocks::Block
            && play.would_deadlock([direction])
        {
            return self.remark(Lang::push_blocked);
        }
        if !(self.gripping && play.apply(Input::Pull(direction))) {
            play.apply(Input::Step(direction));
        }
    }

    /// Makes `input` this many times, or as often as it can be made.
    fn travel(&mut self, input: Input, times: usize, context: &mut Context) {
        let Some(mut play) = context.model.sokoban.controls() else { return };
        self.pointer.deselect();
        let made = (0..times).take_while(|_| play.apply(input)).count();
        match (input, made) {
            (Input::Restart, 1) => self.remark(Lang::restarted),
            (Input::Undo, 0) => self.remark(Lang::nothing_to_undo),
            (Input::Redo, 0) => self.remark(Lang::nothing_to_redo),
            _ => {}
        }
    }

    /// Walks or sends a box as the pointer says.
    fn follow(&mut self, choice: Choice, context: &mut Context) {
        let blocks = context.model.settings.deadlocks == Deadlocks::Block;
        let animates = context.model.settings.animation;
        let Some(mut play) = context.model.sokoban.controls() else { return };
        let is_blocked =
            |moves: &Moves| blocks && moves.pushes() > 0 && play.would_deadlock(moves.directions());
        match choice {
            Ok(Some(moves)) if is_blocked(&moves) => self.remark(Lang::push_blocked),
            Ok(Some(moves)) => {
                if animates {
                    self.motion.play(play.game(), &moves, context.now);
                }
                play.make_moves(&moves);
            }
            Ok(None) => {}
            Err(remark) => self.remark(remark),
        }
        if play.verdict.is_some() {
            self.pointer = Pointer::default();
        }
    }

    fn change_level(
        &mut self,
        index: Option<usize>,
        otherwise: fn(Lang) -> &'static str,
        context: &mut Context,
    ) {
        match index.zip(context.model.sokoban.level()) {
            Some((index, play)) => {
                context.go(SokobanRoute::Play(Start::Level(play.pack.clone(), index)))
            }
            None => self.remark(otherwise),
        }
    }

    fn bookmark(&mut self, action: Action, context: &mut Context) {
        let lang = context.model.lang();
        let Some(mut play) = context.model.sokoban.controls() else { return };
        self.pointer.deselect();
        if action == Action::Mark {
            play.apply(Input::Mark)
        } else {
            play.go_to_next_bookmark()
        };
        let attempt = &play.attempt;
        self.message = match (attempt.bookmark_here(), action) {
            (Some(index), _) => Message::Text(lang.at_bookmark(index + 1, attempt.bookmarks.len())),
            (None, Action::Mark) => Message::Remark(Lang::bookmark_removed),
            (None, _) => Message::Text(lang.no_bookmarks(&context.model.mention(Action::Mark))),
        };
    }

    /// The square that must be in sight.
    fn focus(&self, play: &LevelPlay) -> Square {
        let shown = match &play.coaching {
            Coaching::Box(hint) => Some(hint.from),
            Coaching::Target(hint) => Some(hint.to),
            _ => None,
        };
        self.pointer.cursor().or(shown).unwrap_or(self.shown(play).game.position().player())
    }

    fn shown<'a>(&'a self, play: &'a LevelPlay) -> Shown<'a> {
        self.motion.shown().unwrap_or(Shown::still(play.game(), play.facing))
    }
}

impl Screen for SokobanScreen {
    fn key(&mut self, _: Key, context: &mut Context) -> bool {
        self.count_time(context);
        self.motion.cut_short();
        false
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.message = Message::Nothing;
        let sokoban = &mut context.model.sokoban;
        let Some(play) = sokoban.level() else { return context.back() };
        let (game, solved, next) = (play.game(), play.verdict.is_some(), play.next());
        let after_pack = match play.series_at_end() {
            None => SokobanRoute::Ending,
            Some(Series::Daily) => SokobanRoute::Series,
            Some(series) => SokobanRoute::InSeries { series, onward: true },
        };
        match action {
            Action::UndoPush => {
                self.travel(Input::Undo, history::undos(game, Stride::Push), context)
            }
            Action::RedoPush => {
                self.travel(Input::Redo, history::redos(game, Stride::Push), context)
            }
            Action::UndoTrip => {
                self.travel(Input::Undo, history::undos(game, Stride::Trip), context)
            }
            Action::RedoTrip => {
                self.travel(Input::Redo, history::redos(game, Stride::Trip), context)
            }
            Action::Mark | Action::GoToMark => self.bookmark(action, context),
            Action::Overview if !self.view.is_large() => self.remark(Lang::all_in_sight),
            _ if context.model.viewing.act(action) => match (action, context.model.viewing) {
                (Action::ShowReach, Viewing { reach: true, .. }) => self.remark(Lang::reach_shown),
                (Action::ShowDead, Viewing { dead_squares: true, .. }) => {
                    self.remark(Lang::dead_shown)
                }
                _ => {}
            },

            Action::Choose | Action::Next if solved && next.is_none() => context.go(after_pack),
            Action::Next if matches!(after_pack, SokobanRoute::InSeries { .. }) => {
                context.go(after_pack)
            }
            Action::Choose if solved => self.change_level(next, Lang::last_level, context),
            Action::Next => self.change_level(next, Lang::last_level, context),
            Action::Previous => self.change_level(play.previous(), Lang::first_level, context),
            Action::NextUnsolved => {
                let index = sokoban.next_unsolved();
                self.change_level(index, Lang::no_other_unsolved, context);
            }
            Action::Choose => {
                let choice = self.pointer.choose(game);
                self.follow(choice, context);
            }
            Action::Check => {
                self.pointer = Pointer::default();
                let request = sokoban.hints().and_then(|mut hints| hints.check());
                self.hint_request = request.map(Snapshot::new);
            }
            Action::Hint if game.is_reversed() => self.gripping ^= true,
            Action::Hint => {
                self.pointer = Pointer::default();
                if let (Coaching::Target(hint), true) =
                    (&play.coaching, context.model.settings.animation)
                {
                    self.motion.play(game, &hint.moves, context.now);
                }
                let request = sokoban.hints().and_then(|mut hints| hints.ask());
                self.hint_request = request.map(Snapshot::new).or(self.hint_request.take());
            }

            Action::Reverse => context.go(SokobanRoute::Play(Start::OtherWay)),
            Action::Review => context.go(SokobanRoute::Solutions),
            Action::Optimize => context.go(SokobanRoute::Optimize),
            Action::Edit => context.go(EditorRoute::LevelInPlay),
            Action::Export => context.go(SokobanRoute::Copy),
            Action::Browse => {
                let route = SokobanRoute::Levels { id: play.pack.id.clone(), over_packs: false };
                context.go(route);
            }
            Action::Back if self.pointer.step_back() => {}
            Action::Back if !matches!(play.coaching, Coaching::Idle) => {
                sokoban.hints().iter_mut().for_each(Hints::dismiss);
            }
            Action::Back => context.back(),
            _ => match Input::of(action) {
                Some(Input::Step(direction)) => self.step(direction, context),
                Some(input) => self.travel(input, 1, context),
                None => {}
            },
        }
    }

    fn has_board(&self) -> bool {
        true
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn mouse(&mut self, mouse: Mouse, context: &mut Context) {
        self.count_time(context);
        if !matches!(mouse, Mouse::Release(_)) {
            self.message = Message::Nothing;
            self.motion.cut_short();
        }
        let Some(play) = context.model.sokoban.level() else { return };
        let square = |point| {
            self.view
                .square_at(self.board, play.game().level().draft(), point)
                .filter(|_| play.verdict.is_none())
        };
        let choice = match mouse {
            Mouse::WheelUp => return self.travel(Input::Undo, 1, context),
            Mouse::WheelDown => return self.travel(Input::Redo, 1, context),
            Mouse::Press(point) => self.pointer.press(square(point), play.game()),
            Mouse::Release(point) => self.pointer.release(square(point)),
            Mouse::Drag(_) | Mouse::RightPress(_) => return,
        };
        self.follow(choice, context);
    }

    /// Takes moves, and leaves anything else to be read as a level.
    fn paste(&mut self, text: &str, context: &mut Context) -> bool {
        let lang = context.model.lang();
        let Some(mut play) = context.model.sokoban.controls() else { return false };
        let outcome = match parse_moves(text) {
            Ok(directions) if directions.is_empty() => return false,
            Ok(_) if play.game().is_reversed() => Err(lang.moves_are_forwards().to_owned()),
            Ok(directions) => play.paste_moves(&directions).map_err(|illegal| {
                lang.move_blocked(illegal.index + 1, illegal.direction.letter())
            }),
            Err(error) if looks_like_moves(text) => Err(lang.moves_error(&error)),
            Err(_) => return false,
        };
        self.pointer = Pointer::default();
        self.motion.cut_short();
        self.message = outcome.map_or_else(
            |why| Message::Text(lang.moves_refused(&why)),
            |()| Message::Remark(Lang::moves_pasted),
        );
        true
    }

    fn task(&self) -> Option<Task> {
        let hint = self.hint_request.clone().map(SokobanTask::Hint);
        let par = self.par_request.clone().map(SokobanTask::Par);
        hint.or(par).or(self.level_request.clone().map(SokobanTask::Generate)).map(Task::Sokoban)
    }

    fn report(&mut self, report: Report, context: &mut Context) {
        let sokoban = &mut context.model.sokoban;
        let Report::Sokoban(report) = report else { return };
        match report {
            SokobanReport::Hint(advice) => {
                if let Some(mut hints) = sokoban.hints() {
                    hints.receive(advice);
                }
            }
            SokobanReport::Par(level, findings) => sokoban.receive_par(level, findings),
            SokobanReport::Generated(made) => sokoban.series.receive(*made),
            _ => {}
        }
    }

    fn settle(&mut self, model: &Model, area: Rect, now: Instant) {
        let Some(play) = model.sokoban.level() else { return };
        self.hint_request.take_if(|_| !play.coaching.is_waiting());
        self.counted.get_or_insert(now);
        self.par_request = (model.sokoban.wants_par())
            .map(|level| self.par_request.take().unwrap_or_else(|| Snapshot::new(level.clone())));
        self.level_request = model.sokoban.series.request_ahead(play).cloned();
        self.motion.settle(play.verdict.is_some(), model.settings.animation, now);
        self.aids.settle(play.game(), model.viewing);
        let rows = captions::message_rows(play, model, area);
        let (board, focus) = (play.game().level().draft(), self.focus(play));
        // A board that scrolled under a pressed button would turn a click into a drag.
        if !self.pointer.is_pressed() {
            self.view = self.view.following(
                board,
                focus,
                Stage::room(area, rows),
                model.viewing,
                &model.look(),
            );
        }
        self.board = Stage::new(area, self.view.size(), HEADING_WIDTH, rows).board;
    }

    fn wake_at(&self) -> Option<Instant> {
        self.motion.due()
    }

    fn scope(&self) -> Scope {
        Scope::Sokoban
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        if self.pointer.cursor().is_some() {
            return vec![
                (MOVES, lang.do_point()),
                (&[Action::Choose], lang.do_choose()),
                (&[Action::Back], lang.do_cancel()),
            ];
        }
        if model.sokoban.level().is_some_and(|play| play.verdict.is_some()) {
            return vec![
                (&[Action::Choose], lang.do_go_on()),
                (&[Action::Restart], lang.do_restart()),
                (&[Action::Review], lang.do_watch_briefly()),
                (&[Action::Optimize], lang.do_shorten()),
                (&[Action::Export], lang.do_share()),
                (&[Action::Browse], lang.do_levels()),
                (&[Action::Help], lang.do_help()),
            ];
        }
        let reversed = model.sokoban.is_reversed();
        let mut hints: Vec<KeyHint> = vec![
            (MOVES, lang.do_move()),
            (&[Action::Undo], lang.do_undo()),
            (&[Action::Hint], if reversed { lang.do_grip() } else { lang.do_hint() }),
            if reversed {
                (&[Action::Reverse], lang.do_forwards())
            } else {
                (&[Action::Restart], lang.do_restart())
            },
            (&[Action::Browse], lang.do_levels()),
            (&[Action::Back], lang.do_menu()),
            (&[Action::Help], lang.do_help()),
        ];
        if self.view.is_large() {
            let label = if model.viewing.overview { lang.do_zoom_in() } else { lang.do_overview() };
            hints.insert(3, (&[Action::Overview], label));
        }
        hints
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let Some(play) = model.sokoban.level() else { return };
        let messages = captions::messages(self, play, model, area);
        let stage = Stage::new(
            area,
            self.view.size(),
            HEADING_WIDTH,
            captions::message_rows(play, model, area),
        );
        stage.draw_heading(
            canvas,
            &captions::title(play, model),
            &captions::figures(play, model, stage.heading.width),
        );
        self.view.draw(canvas, stage.board, self.shown(play), |square| {
            marks::at(square, self, play, model)
        });
        canvas.lines(stage.messages, &messages);
    }
}

/// Whether text that is not quite moves was meant to be.
fn looks_like_moves(text: &str) -> bool {
    let letters =
        || text.chars().filter(|symbol| !symbol.is_whitespace() && !symbol.is_ascii_digit());
    let moves = letters().filter(|&letter| Direction::from_letter(letter).is_some()).count();
    !text.contains(['#', '/', '.']) && 2 * moves > letters().count()
}
