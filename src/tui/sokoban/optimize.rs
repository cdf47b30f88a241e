//! Shortening the player's best solution. Each gain is kept as it comes, so stopping loses nothing.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use tuibox_sokoban::{Metric, parse_moves};

use super::{SokobanReport, SokobanTask};
use crate::keymap::Action;
use crate::keymap::Scope;
use crate::play::sokoban::{LevelPlay, Par};
use crate::store::sokoban::Best;
use crate::tui::canvas::{Canvas, centered, wrap};
use crate::tui::screen::{Context, KeyHint, Model, Screen};
use crate::tui::task::{Report, Snapshot, Task};
use crate::tui::widgets::footer::UP_DOWN;
use crate::tui::widgets::list::{self, Marker, Row};
use crate::tui::widgets::panel::Panel;

const METRICS: [Metric; 2] = [Metric::Pushes, Metric::Moves];

#[derive(Default)]
pub struct OptimizeScreen {
    marker: Marker,
    running: Option<SokobanTask>,
    /// Moves and pushes when the last run began.
    before: Option<(usize, usize)>,
    proved: bool,
}

fn level_and_best(model: &Model) -> Option<(&LevelPlay, &Best)> {
    model.sokoban.level().zip(model.sokoban.best())
}

fn counts(best: &Best, metric: Metric) -> (usize, usize) {
    let solution = best.by(metric);
    (solution.moves(), solution.pushes)
}

impl OptimizeScreen {
    fn start(&mut self, model: &Model) -> Option<()> {
        let ((play, best), metric) = (level_and_best(model)?, METRICS[self.marker.0]);
        let replay = play.level.replay(parse_moves(&best.by(metric).lurd).ok()?).ok()?;
        self.running = Some(SokobanTask::Optimize(
            Snapshot::new((play.level.clone(), replay.moves().clone())),
            metric,
        ));
        (self.before, self.proved) = (Some(counts(best, metric)), false);
        Some(())
    }
}

impl Screen for OptimizeScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.running.is_some()) {
            (Action::Choose | Action::Back, true) => self.running = None,
            (Action::Choose, false) => drop(self.start(context.model)),
            (Action::Back | Action::Optimize, false) => context.back(),
            (_, false) if self.marker.act(action, METRICS.len()) => self.before = None,
            _ => {}
        }
    }

    fn task(&self) -> Option<Task> {
        self.running.clone().map(Task::Sokoban)
    }

    fn report(&mut self, report: Report, context: &mut Context) {
        let sokoban = &mut context.model.sokoban;
        let (Report::Sokoban(report), Some(play)) = (report, sokoban.level()) else { return };
        let key = play.key;
        match report {
            SokobanReport::Shorter(moves) => drop(sokoban.progress.record(key, &moves, true)),
            SokobanReport::Optimized(optimized) => {
                sokoban.progress.record(key, optimized.moves(), true);
                (self.running, self.proved) = (None, optimized.is_optimal());
                if self.proved && METRICS[self.marker.0] == Metric::Pushes {
                    let par = Par { pushes: optimized.moves().pushes(), proved: true };
                    sokoban.pars.set(key, Some(par));
                }
            }
            SokobanReport::Hint(_)
            | SokobanReport::Par(_)
            | SokobanReport::Generated(_)
            | SokobanReport::Picture(_) => {}
        }
    }

    fn scope(&self) -> Scope {
        Scope::Sokoban
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        match self.running {
            Some(_) => vec![(&[Action::Back], lang.do_stop())],
            None => vec![
                (UP_DOWN, lang.do_select()),
                (&[Action::Choose], lang.do_shorten()),
                (&[Action::Back], lang.do_back()),
            ],
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let Some((_, best)) = level_and_best(model) else { return };
        let (lang, look) = (model.lang(), canvas.look);
        let panel = Panel::new(lang.optimize_title());
        let width = panel.body_width(&look, area);
        let now = counts(best, METRICS[self.marker.0]);
        let (state, style) = match (&self.running, self.before) {
            (Some(_), _) => (lang.optimize_running(), look.accent()),
            (None, None) => (lang.optimize_about(), look.quiet()),
            (None, Some(_)) if self.proved => (lang.optimize_proved(), look.good()),
            (None, Some(before)) if before != now => (lang.optimize_shorter(), look.good()),
            (None, Some(_)) => (lang.optimize_no_gain(), Style::new()),
        };
        let mut notes = wrap(state, width, style);
        let was = self
            .before
            .filter(|&before| before != now)
            .map(|(moves, pushes)| lang.optimize_was(moves, pushes));
        notes.push(Line::styled(was.unwrap_or_default(), look.quiet()).centered());
        let body = panel.notes(notes).draw(canvas, area, 2);
        list::draw(canvas, centered(body, 52, 2), self.marker, METRICS.len(), |index| {
            let (moves, pushes) = counts(best, METRICS[index]);
            Row::new(
                [lang.optimize_pushes(), lang.optimize_moves()][index],
                lang.moves_and_pushes(moves, pushes),
            )
        });
    }
}
