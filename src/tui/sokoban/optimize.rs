//! Shortening the player's best solution. Each gain is kept as it comes, so stopping loses nothing.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use tuibox_play::keymap::{Action, Scope};
use tuibox_play::text::Lang;
use tuibox_sokoban::{Counts, Objective};

use super::{SokobanReport, SokobanTask};
use crate::tui::canvas::{Canvas, centered, wrap};
use crate::tui::screen::{Context, KeyHint, Model, Screen};
use crate::tui::task::{Report, Task};
use crate::tui::widgets::footer::list_hints;
use crate::tui::widgets::list::{self, Marker, Row};
use crate::tui::widgets::panel::Panel;

type Label = fn(Lang) -> &'static str;

const OBJECTIVES: [(Objective, Label); 4] = [
    (Objective::Pushes, Lang::optimize_pushes),
    (Objective::Moves, Lang::optimize_moves),
    (Objective::BoxLines, Lang::optimize_box_lines),
    (Objective::BoxChanges, Lang::optimize_box_changes),
];

#[derive(Default)]
pub struct OptimizeScreen {
    marker: Marker,
    running: Option<SokobanTask>,
    /// Of the best so far by each objective, which may be the optimizer's own.
    counts: [Counts; 4],
    /// Those when the last run began.
    before: Option<Counts>,
    proved: bool,
}

fn best_counts(model: &Model) -> [Counts; 4] {
    OBJECTIVES.map(|it| model.sokoban.best_by(it.0).unwrap_or_default().counts())
}

impl OptimizeScreen {
    pub fn new(model: &Model) -> Self {
        Self { counts: best_counts(model), ..Self::default() }
    }

    fn start(&mut self, model: &Model) {
        self.running = model.sokoban.optimizing(OBJECTIVES[self.marker.0].0);
        (self.before, self.proved) = (Some(self.counts[self.marker.0]), false);
    }
}

impl Screen for OptimizeScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.running.is_some()) {
            (Action::Choose | Action::Back, true) => self.running = None,
            (Action::Choose, false) => self.start(context.model),
            (Action::Back | Action::Optimize, false) => context.back(),
            (_, false) if self.marker.act(action, OBJECTIVES.len()) => self.before = None,
            _ => {}
        }
    }

    fn task(&self, _: &Model) -> Option<Task> {
        self.running.clone().map(Task::Sokoban)
    }

    fn report(&mut self, report: Report, context: &mut Context) {
        let Report::Sokoban(report) = report else { return };
        if let SokobanReport::Optimized(.., proved) = report {
            (self.running, self.proved) = (None, proved);
        }
        context.model.sokoban.receive(report);
        self.counts = best_counts(context.model);
    }

    fn scope(&self) -> Scope {
        Scope::Sokoban
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        match self.running {
            Some(_) => vec![(&[Action::Back], lang.do_stop())],
            None => list_hints(lang.do_shorten(), lang),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look) = (model.lang(), canvas.look);
        let panel = Panel::new(lang.optimize_title());
        let width = panel.body_width(&look, area);
        let now = self.counts[self.marker.0];
        let (state, style) = match (&self.running, self.before) {
            (Some(_), _) => (lang.optimize_running(), look.accent()),
            (None, None) => (lang.optimize_about(), look.quiet()),
            (None, Some(_)) if self.proved => (lang.optimize_proved(), look.good()),
            (None, Some(before)) if before != now => (lang.optimize_shorter(), look.good()),
            (None, Some(_)) => (lang.optimize_no_gain(), Style::new()),
        };
        let mut notes = wrap(state, width, style);
        let was = self.before.filter(|&it| it != now).map(|it| lang.optimize_was(&it.to_string()));
        notes.extend(wrap(&lang.all_counts(now), width, look.quiet()));
        notes.push(Line::styled(was.unwrap_or_default(), look.quiet()).centered());
        let body = panel.notes(notes).draw(canvas, area, 4);
        list::draw(canvas, centered(body, 52, 4), self.marker, OBJECTIVES.len(), |index| {
            Row::new(OBJECTIVES[index].1(lang), self.counts[index].to_string())
        });
    }
}
