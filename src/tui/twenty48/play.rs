//! Playing 2048.

mod advisor;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tuibox_2048::{Direction, FourChance, Grade, TileMotion};

use self::advisor::Advisor;
use super::Subject;
use super::Twenty48Route;
use super::widgets::advice::{comparison, mark_edge};
use super::widgets::board::{Phase, Shape};
use crate::keymap::Scope;
use crate::keymap::{Action, Key, MOVES};
use crate::play::twenty48::round::{Input, Origin, Round};
use crate::play::twenty48::{DAILY_PREFIX, Opened, Start};
use crate::text::Lang;
use crate::tui::canvas::{Canvas, centered, wrap};
use crate::tui::screen::{Context, KeyHint, Model, Screen};
use crate::tui::task::{Report, Task};
use crate::tui::widgets::footer::SPEED;
use crate::tui::widgets::stage::Stage;

const SLIDE: Duration = Duration::from_millis(80);
const LANDING: Duration = Duration::from_millis(60);
const FRAME: Duration = Duration::from_millis(16);
const HEADING_WIDTH: u16 = 42;

/// The move on show. The game has already made it, so a key need not wait.
struct Animation {
    motions: Vec<TileMotion>,
    started: Instant,
    elapsed: Duration,
}

pub struct Twenty48Screen {
    animation: Option<Animation>,
    remark: Option<fn(Lang) -> &'static str>,
    /// Set from making 2048 until the player chooses to keep going.
    celebrating: bool,
    advisor: Advisor,
}

impl Twenty48Screen {
    pub fn new(opened: Opened) -> Self {
        let remark: Option<fn(Lang) -> &'static str> = match opened {
            Opened::Resumed | Opened::First => None,
            Opened::Replacement => Some(Lang::old_game_kept),
            Opened::Earlier => Some(Lang::old_game_back),
            Opened::Branch => Some(Lang::playing_on),
            Opened::Missing => Some(Lang::game_is_gone),
        };
        Self { animation: None, remark, celebrating: false, advisor: Advisor::default() }
    }

    fn slide(&mut self, direction: Direction, context: &mut Context) {
        let twenty48 = &mut context.model.twenty48;
        let Some(round) = twenty48.current.as_ref().filter(|_| !self.celebrating) else { return };
        let (motions, had_won) = (round.game().board().motions(direction), round.standing.won);
        if twenty48.apply(Input::Slide(direction)) {
            self.celebrating =
                !had_won && twenty48.current.as_ref().is_some_and(|round| round.standing.won);
            let animation = Animation { motions, started: context.now, elapsed: Duration::ZERO };
            self.animation = context.model.settings.animation.then_some(animation);
        }
    }

    /// Makes the moves that autoplay has ready, if their time has come.
    fn autoplay(&mut self, context: &mut Context) {
        for direction in self.advisor.take_due_moves(context.now) {
            context.model.twenty48.apply(Input::Help);
            self.slide(direction, context);
            self.celebrating = false;
            self.animation.take_if(|_| self.advisor.pace.interval() < SLIDE + LANDING);
        }
    }

    fn undo(&mut self, context: &mut Context) {
        self.celebrating = false;
        if let Some(id) = context.model.twenty48.way_back() {
            context.go(Twenty48Route::Play(Start::Saved(id.to_owned())));
        } else if !context.model.twenty48.apply(Input::Undo) {
            self.remark = Some(Lang::nothing_to_undo);
        }
    }

    fn phase(&self, round: &Round) -> Phase<'_> {
        match &self.animation {
            Some(Animation { motions, elapsed, .. }) if *elapsed < SLIDE => {
                // The first frame already moves, and the tiles slow down as they arrive.
                let time = (*elapsed + FRAME).div_duration_f32(SLIDE + FRAME);
                Phase::Sliding(motions, time * (2.0 - time))
            }
            Some(Animation { motions, .. }) => Phase::Landing(motions, round.game().spawned()),
            None => Phase::Still,
        }
    }

    fn message(&self, canvas: &Canvas, width: u16, round: &Round, model: &Model) -> Line<'static> {
        let (lang, look) = (model.lang(), model.look());
        let score = || Span::raw(format!("  {}", lang.final_score(round.game().score())));
        let line = if self.celebrating {
            Line::from_iter([
                Span::styled(lang.you_win(), look.good()),
                Span::raw(format!("  {}", lang.enter_to_keep_going())),
            ])
        } else if round.game().board().is_over() {
            Line::from_iter([Span::styled(lang.game_over(), look.warning()), score()])
        } else if self.advisor.pace.is_running() {
            let speed = lang.moves_a_second(self.advisor.pace.moves_a_second());
            let facts = format!("   {speed}   {} {}", lang.moves(), round.game().played().len());
            Line::from_iter([
                Span::styled(lang.autoplaying(), look.accent()),
                Span::styled(facts, look.quiet()),
            ])
        } else if let Some(remark) = self.remark {
            Line::raw(remark(lang))
        } else if let Some(analysis) = self.advisor.advice() {
            comparison(canvas, analysis, width, lang)
        } else if self.advisor.was_asked() {
            Line::styled(lang.thinking(), look.quiet())
        } else if model.settings.hints_2048 {
            // The hint is a moment away, and other text would only flicker.
            Line::default()
        } else {
            Line::styled(particulars(round, lang).join("   "), look.quiet())
        };
        line.centered()
    }
}

impl Screen for Twenty48Screen {
    fn has_board(&self) -> bool {
        true
    }

    /// The key that takes over from autoplay makes no move: it was meant for a board now gone.
    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        if !self.advisor.pace.is_running() {
            return false;
        }
        let action = context.model.settings.keymap().action(key, self.scope());
        if !action.is_some_and(|action| self.advisor.pace.act(action)) {
            self.advisor.stop_autoplay();
        }
        action != Some(Action::Quit)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        (self.animation, self.remark) = (None, None);
        let Some(round) = &context.model.twenty48.current else { return };
        let over = round.game().board().is_over();
        match action {
            Action::Hint if !over => {
                self.celebrating = false;
                self.advisor.toggle_hint(round.game().board());
            }
            Action::Autoplay if !over => {
                self.celebrating = false;
                self.advisor.pace.run_from(context.now);
            }
            Action::Review => context.go(Twenty48Route::Review(Subject::Stored(round.id.clone()))),
            Action::Undo => self.undo(context),
            Action::Redo if !context.model.twenty48.apply(Input::Redo) => {
                self.remark = Some(Lang::nothing_to_redo)
            }
            Action::Choose if self.celebrating => self.celebrating = false,
            Action::Choose if over => context.go(Twenty48Route::Play(Start::Again)),
            Action::Restart => context.go(Twenty48Route::Play(Start::Again)),
            Action::Browse => context.go(Twenty48Route::Games),
            Action::Back => context.back(),
            _ => {
                if let Some(Input::Slide(direction)) = Input::of(action) {
                    self.slide(direction, context);
                }
            }
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.autoplay(context);
    }

    fn task(&self) -> Option<Task> {
        self.advisor.task().map(Task::Twenty48)
    }

    fn report(&mut self, report: Report, context: &mut Context) {
        let Report::Twenty48(report) = report else { return };
        self.advisor.hear(report);
        if self.advisor.advice().is_some() {
            context.model.twenty48.apply(Input::Help);
        }
        self.autoplay(context);
    }

    fn settle(&mut self, model: &Model, _: Rect, now: Instant) {
        if let Some(round) = &model.twenty48.current {
            self.advisor.settle(round.game(), model.settings.hints_2048);
        }
        if let Some(animation) = &mut self.animation {
            animation.elapsed = now.saturating_duration_since(animation.started);
        }
        self.animation.take_if(|animation| animation.elapsed >= SLIDE + LANDING);
    }

    fn wake_at(&self) -> Option<Instant> {
        let frame = self.animation.as_ref().map(|Animation { started, elapsed, .. }| {
            *started + if *elapsed < SLIDE { *elapsed + FRAME } else { SLIDE + LANDING }
        });
        frame.into_iter().chain(self.advisor.due()).min()
    }

    fn scope(&self) -> Scope {
        Scope::Twenty48
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        if self.advisor.pace.is_running() {
            return vec![(SPEED, lang.do_speed()), (&[Action::Hint], lang.do_take_over())];
        }
        let over =
            model.twenty48.current.as_ref().is_some_and(|round| round.game().board().is_over());
        let first: KeyHint = match (self.celebrating, over) {
            (true, _) => (&[Action::Choose], lang.do_keep_going()),
            (false, true) => (&[Action::Choose], lang.do_new_game()),
            (false, false) => (MOVES, lang.do_slide()),
        };
        let mut hints = vec![first, (&[Action::Undo], lang.do_undo())];
        match over {
            true => hints.push((&[Action::Review], lang.do_review())),
            false => hints.extend::<[KeyHint; 2]>([
                (&[Action::Hint], lang.do_hint()),
                (&[Action::Restart], lang.do_new_game()),
            ]),
        }
        hints.extend::<[KeyHint; 2]>([
            (&[Action::Browse], lang.do_games()),
            (&[Action::Back], lang.do_menu()),
        ]);
        // These show only where the window is wide enough.
        let extras: [KeyHint; 2] =
            [(&[Action::Autoplay], lang.do_autoplay()), (&[Action::Review], lang.do_review())];
        hints.extend(extras.into_iter().filter(|_| !over));
        hints.push((&[Action::Help], lang.do_help()));
        hints
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let Some(round) = &model.twenty48.current else { return };
        let (lang, look) = (model.lang(), canvas.look);
        let board = round.game().board();
        let Some(shape) = Shape::fitting(board.size(), Stage::room(area, 1), &look) else {
            let lines = wrap(lang.window_too_small(), area.width, look.warning());
            return canvas.lines(centered(area, area.width, lines.len() as u16), &lines);
        };
        let stage = Stage::new(area, shape.board_size(board.size()), HEADING_WIDTH, 1);
        let bests = model.twenty48.bests();
        let (best_label, best) = match round.standing.assisted {
            true => (lang.best_assisted(), bests.assisted),
            false => (lang.best(), bests.unassisted),
        };
        let figure = |label: &str, value: u64| {
            Line::from_iter([
                Span::styled(format!("{label} "), look.quiet()),
                Span::styled(value.to_string(), Style::new().bold()),
            ])
        };
        let (score, best) = (figure(lang.score(), round.game().score()), figure(best_label, best));
        let both_fit =
            canvas.line_width(&score) + 2 + canvas.line_width(&best) <= stage.heading.width;
        match both_fit {
            true => stage.draw_heading(canvas, &score, &best),
            false => canvas.line(stage.heading, &score),
        }
        shape.draw(canvas, stage.board, board, &self.phase(round));
        let best = self.advisor.advice().and_then(|analysis| analysis.best());
        if let Some(best) = best.filter(|_| self.animation.is_none()) {
            let room = Rect {
                y: stage.heading.bottom(),
                height: stage.messages.y - stage.heading.bottom(),
                ..area
            };
            mark_edge(canvas, stage.board, shape.rim(), room, best, Grade::Best);
        }
        canvas.line(stage.messages, &self.message(canvas, stage.messages.width, round, model));
    }
}

/// What sets this game apart from a plain one, and how far it has come.
fn particulars(round: &Round, lang: Lang) -> Vec<String> {
    let setup = round.game().setup();
    let origin = match round.standing.origin {
        Origin::Daily => Some(lang.daily_game(setup.seed().trim_start_matches(DAILY_PREFIX))),
        Origin::Chosen if setup.board().is_none() => Some(lang.seeded_game(setup.seed())),
        _ => None,
    };
    let odds = (setup.four_chance() != FourChance::USUAL)
        .then(|| lang.four_odds(setup.four_chance().percent()));
    let assisted = round.standing.assisted.then(|| lang.assisted().to_owned());
    let moves = format!("{} {}", lang.moves(), round.game().played().len());
    [Some(moves), assisted, odds, origin].into_iter().flatten().collect()
}
