//! The lower part of a review: the course of the game, and the list of its moments.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use tuibox_2048::{Grade, Size};

use super::view::View;
use crate::play::twenty48::coach::Adviser;
use crate::play::twenty48::review::{Cost, Setback};
use crate::tui::canvas::{Canvas, centered, take_bottom, take_left, take_top};
use crate::tui::theme::{Ink, Look};
use crate::tui::twenty48::widgets::advice::{arrow, fall_arrow, grade_style};
use crate::tui::widgets::chart;
use crate::tui::widgets::list::{self, Row};

const CALM: Ink = Ink(0x5b7aa3, Color::Blue);
const LUCK: Ink = Ink(0xa366d6, Color::Magenta);

const LIST_WIDTH: u16 = 35;
const NARROWEST_CHART: u16 = 24;
const GAP: u16 = 3;
/// The columns of `100% ` at the chart's left.
const SCALE_WIDTH: u16 = 5;

impl View<'_> {
    pub(super) fn draw_summary(&self, canvas: &mut Canvas, mut area: Rect) {
        if let Some(width @ NARROWEST_CHART..) = area.width.checked_sub(LIST_WIDTH + GAP) {
            self.draw_course(canvas, take_left(&mut area, width));
            take_left(&mut area, GAP);
        }
        self.draw_list(canvas, centered(area, LIST_WIDTH, area.height));
    }

    /// Its name and its colour.
    pub(super) fn blame(&self, setback: &Setback, look: &Look) -> (&'static str, Style) {
        if setback.is_bad_luck {
            return (self.lang.bad_luck(), Style::new().fg(look.text_color(LUCK)));
        }
        let grade = self.findings.turns[setback.index].grade();
        (self.lang.grade(grade), grade_style(grade, look))
    }

    fn course_title(&self) -> String {
        let (lang, turns) = (self.lang, &self.findings.turns);
        let mut goals: Vec<_> = turns.iter().filter_map(|turn| turn.opinion.goal()).collect();
        goals.dedup();
        let goals: Vec<_> = goals.iter().map(ToString::to_string).collect();
        match (self.findings.adviser, self.screen.game.board().size()) {
            (Adviser::Coach(_), _) if goals.is_empty() => lang.outlook_survival().to_owned(),
            (Adviser::Coach(_), _) => lang.outlook_chance(&goals.join(lang.then())),
            (Adviser::Engine, Size::CLASSIC) => lang.outlook_points().to_owned(),
            (Adviser::Engine, _) => lang.outlook_rating().to_owned(),
        }
    }

    fn draw_course(&self, canvas: &mut Canvas, mut area: Rect) {
        let (look, course) = (canvas.look, &self.findings.course);
        canvas.lines(take_top(&mut area, 1), [&Line::styled(self.course_title(), look.quiet())]);
        let mut axis = take_bottom(&mut area, 1);
        if self.findings.adviser != Adviser::Engine && area.height > 1 {
            let mut scale = take_left(&mut area, SCALE_WIDTH);
            take_left(&mut axis, SCALE_WIDTH);
            canvas.line(take_top(&mut scale, 1), &Line::styled("100%", look.quiet()));
            canvas.line(take_bottom(&mut scale, 1), &Line::styled("  0%", look.quiet()));
        }
        if axis.is_empty() {
            return;
        }
        // The engine finds no turning points, so its chart marks the graver mistakes.
        let is_grave = |it: &&Setback| self.findings.turns[it.index].grade() >= Grade::Mistake;
        let marked: Vec<_> = match self.screen.lists_all {
            true => self.findings.mistakes.iter().filter(is_grave).collect(),
            false => self.findings.turning_points.iter().collect(),
        };
        let within = |moves: Range<usize>| marked.iter().find(|it| moves.contains(&it.index));
        let top = course.iter().copied().fold(0.0, f64::max);
        chart::draw(canvas, area, course, top, |moves| match within(moves) {
            Some(setback) => self.blame(setback, &look).1,
            None => Style::new().fg(look.text_color(CALM)),
        });
        // The marks tell what colour alone would not.
        let columns = usize::from(axis.width);
        let cursor =
            ((2 * self.screen.cursor + 1) * columns / (2 * course.len()).max(1)).min(columns - 1);
        for (column, x) in (axis.left()..axis.right()).enumerate() {
            let (symbol, style) = match within(chart::span(column, columns, course.len())) {
                _ if column == cursor => (look.narrow_symbol("▲", "^"), Style::new().bold()),
                Some(setback) if setback.is_bad_luck => ("*", look.quiet()),
                Some(it) if self.findings.turns[it.index].grade() == Grade::Blunder => {
                    ("!", look.quiet())
                }
                Some(_) => ("?", look.quiet()),
                None => continue,
            };
            canvas.text(axis, x, axis.y, symbol, style);
        }
    }

    fn draw_list(&self, canvas: &mut Canvas, mut area: Rect) {
        let (lang, look, listed) = (self.lang, canvas.look, self.screen.listed());
        let title = match (listed, self.screen.lists_all) {
            ([], _) => Line::styled(lang.no_mistakes(), look.good()),
            (_, true) => Line::styled(lang.worst_moves(), look.quiet()),
            (_, false) => Line::styled(lang.turning_points(), look.quiet()),
        };
        canvas.lines(take_top(&mut area, 1), [&title]);
        let digits = self.screen.length().to_string().len();
        list::draw(canvas, area, self.screen.marker, listed.len(), |row| {
            let (setback, (name, style)) = (&listed[row], self.blame(&listed[row], &look));
            let played = arrow(self.findings.turns[setback.index].played, &look);
            let label = format!("{:>digits$} {played} ", setback.index + 1);
            let cost = match setback.cost {
                Cost::Chance { before, after, .. } => {
                    format!(
                        "{} {} {:>3}",
                        lang.chance(before),
                        fall_arrow(&look),
                        lang.chance(after)
                    )
                }
                Cost::Points(points) => format!("-{:.0}", points.ceil()),
                Cost::Unknown => String::new(),
            };
            Row::new(Line::from_iter([Span::raw(label), Span::styled(name, style)]), cost)
        });
    }
}
