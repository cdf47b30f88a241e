//! Drawing a review: the position beside the move played and the better one, then the course of
//! the game and its worst moves.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use tuibox_2048::{Board, Direction, Grade, ReviewedMove, Size};

use super::{Findings, ReviewScreen};
use crate::text::Lang;
use crate::tui::canvas::{Canvas, centered, take_bottom, take_left, take_top, wrap};
use crate::tui::theme::Ink;
use crate::tui::twenty48::widgets::advice::{arrow, comparison, grade_style, mark_edge};
use crate::tui::twenty48::widgets::board::{Phase, Shape};
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::{bar, chart};

const CALM: Ink = Ink(0x5b7aa3, Color::Blue);

const LARGEST: (u16, u16) = (132, 36);
const NARROWEST_PAGE: u16 = 76;
const BOARD_GAP: u16 = 2;
/// The heading, the boards' captions and the comparison of the moves.
const TEXT_ROWS: u16 = 3;
/// The rows of the chart and the list: the fewest worth drawing, the usual, and the most.
const SUMMARY_ROWS: [u16; 3] = [4, 7, 11];
const LIST_WIDTH: u16 = 33;
const NARROWEST_CHART: u16 = 24;
const PROGRESS_WIDTH: u16 = 40;

pub fn draw_progress(canvas: &mut Canvas, area: Rect, done: usize, moves: usize, lang: Lang) {
    let look = canvas.look;
    let mut place = centered(area, PROGRESS_WIDTH, 2);
    canvas.line(take_top(&mut place, 1), &Line::raw(lang.reviewing(done, moves)).centered());
    let width = usize::from(place.width);
    let bar = bar::spans(width * done / moves.max(1), width, look.accent(), &look);
    canvas.line(place, &Line::from_iter(bar));
}

pub struct View<'a> {
    pub screen: &'a ReviewScreen,
    pub findings: &'a Findings,
    pub lang: Lang,
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let area = centered(area, LARGEST.0, LARGEST.1);
        let size = self.screen.game.board().size();
        // Three boards if they fit, and the summary's rows go before the boards do.
        let fits = [SUMMARY_ROWS[1] + 2, SUMMARY_ROWS[0], 0]
            .into_iter()
            .flat_map(|rows| [(3, rows), (1, rows)]);
        let mut fits = fits.filter_map(|(boards, rows)| {
            let width = area.width.saturating_sub(BOARD_GAP * (boards - 1)) / boards;
            Some((
                boards,
                Shape::fitting(size, (width, area.height.checked_sub(TEXT_ROWS + rows)?), &look)?,
            ))
        });
        let Some((boards, shape)) = fits.next() else {
            let lines = wrap(self.lang.window_too_small(), area.width, look.warning());
            return canvas.lines(centered(area, area.width, lines.len() as u16), &lines);
        };
        let (board_width, board_height) = shape.board_size(size);
        let spare = area.height - TEXT_ROWS - board_height;
        let gaps = spare.saturating_sub(SUMMARY_ROWS[1]).min(3);
        let summary_rows = Some((spare - gaps).min(SUMMARY_ROWS[2]))
            .filter(|&rows| rows >= SUMMARY_ROWS[0])
            .unwrap_or(0);
        let boards_width = boards * (board_width + BOARD_GAP) - BOARD_GAP;
        let height = TEXT_ROWS + board_height + gaps + summary_rows;
        let mut page = centered(area, boards_width.max(NARROWEST_PAGE), height);

        self.draw_heading(canvas, take_top(&mut page, 1));
        take_top(&mut page, u16::from(gaps >= 1));
        let stage = take_top(&mut page, 1 + board_height);
        self.draw_boards(canvas, stage, shape, boards);
        take_top(&mut page, u16::from(gaps >= 3));
        let row = take_top(&mut page, 1);
        canvas.line(row, &self.message(canvas, row.width));
        take_top(&mut page, u16::from(gaps >= 2));
        if page.width >= LIST_WIDTH + 3 + NARROWEST_CHART {
            let chart_width = page.width - LIST_WIDTH - 3;
            self.draw_course(canvas, take_left(&mut page, chart_width));
            take_left(&mut page, 3);
        }
        self.draw_worst(canvas, centered(page, LIST_WIDTH, page.height));
    }

    fn turn(&self) -> Option<&ReviewedMove> {
        self.findings.review.moves().get(self.screen.cursor)
    }

    fn draw_heading(&self, canvas: &mut Canvas, mut row: Rect) {
        let (lang, look, game) = (self.lang, canvas.look, &self.screen.game);
        let accuracy = Line::from_iter([
            Span::styled(format!("  {} ", lang.accuracy()), look.quiet()),
            Span::styled(format!("{:.1}%", self.findings.accuracy), look.accent()),
        ]);
        let mut facts =
            vec![lang.final_score(game.score()), lang.largest_tile(game.board().max_tile())];
        facts.extend(self.screen.past.record.assisted().then(|| lang.assisted().to_owned()));
        let title = Line::from_iter([
            Span::styled(lang.review_title(), Style::new().bold()),
            Span::styled(format!("   {}", facts.join("   ")), look.quiet()),
        ]);
        let room = row.width.saturating_sub(canvas.line_width(&accuracy));
        canvas.line(take_left(&mut row, room), &title);
        canvas.line(row, &accuracy);
    }

    fn draw_boards(&self, canvas: &mut Canvas, stage: Rect, shape: Shape, boards: u16) {
        let (lang, look) = (self.lang, canvas.look);
        let (width, height) = shape.board_size(self.screen.game.board().size());
        let first = centered(stage, boards * (width + BOARD_GAP) - BOARD_GAP, stage.height);
        let draw = |canvas: &mut Canvas, index: u16, caption: Line, board: &Board| {
            let place =
                Rect::new(first.x + index * (width + BOARD_GAP), stage.y + 1, width, height);
            let row = if boards == 1 { stage } else { place };
            canvas.line(Rect { y: stage.y, height: 1, ..row }, &caption.centered());
            shape.draw(canvas, place, board, &Phase::Still);
            place
        };
        let Some(turn) = self.turn() else {
            draw(canvas, 0, lang.last_position().into(), self.screen.game.board());
            return;
        };
        let others = turn.analysis.options().into_iter().map(|(direction, _)| direction);
        let other = others.filter(|&direction| direction != turn.played).take(1);
        let other_label =
            if turn.grade() == Grade::Best { lang.next_best_move() } else { lang.better_move() };
        let shown: Vec<_> = [lang.played_move(), other_label]
            .into_iter()
            .zip([turn.played].into_iter().chain(other))
            .collect();
        let grade = |direction| turn.analysis.grade(direction).unwrap_or(Grade::Best);
        let caption = |&(label, direction): &(&'static str, Direction)| {
            let name = format!("{} {}", arrow(direction, &look), lang.direction(direction));
            [
                Span::raw(format!("{label} ")),
                Span::styled(name, grade_style(grade(direction), &look)),
            ]
        };

        let mut title = Line::raw(lang.move_of(turn.number, self.screen.length()));
        if boards == 1 {
            title.extend([Span::raw("   ")].into_iter().chain(caption(&shown[0])));
        }
        let position = draw(canvas, 0, title, &turn.board);
        let room = Rect { y: position.y, height, ..stage };
        for direction in [turn.played, turn.best()] {
            mark_edge(canvas, position, shape.rim(), room, direction, grade(direction));
        }
        for (index, choice) in (1..boards).zip(&shown) {
            if let Some(slide) = turn.board.slide(choice.1) {
                draw(canvas, index, Line::from_iter(caption(choice)), &slide.board);
            }
        }
    }

    fn message(&self, canvas: &Canvas, width: u16) -> Line<'static> {
        let (lang, look, pace) = (self.lang, canvas.look, self.screen.pace);
        let line = match self.turn() {
            Some(turn) if pace.is_running() => {
                let facts = format!(
                    "   {}   {}",
                    lang.moves_a_second(pace.moves_a_second()),
                    lang.final_score(turn.score)
                );
                Line::from_iter([
                    Span::styled(lang.replaying(), look.accent()),
                    Span::styled(facts, look.quiet()),
                ])
            }
            Some(turn) => comparison(canvas, &turn.analysis, width, lang),
            None if self.screen.game.board().is_over() => {
                Line::styled(lang.game_over(), look.warning())
            }
            None => Line::styled(lang.unfinished(), look.quiet()),
        };
        line.centered()
    }

    fn draw_course(&self, canvas: &mut Canvas, mut area: Rect) {
        let (look, Findings { review, outlook, .. }) = (canvas.look, self.findings);
        let in_points = self.screen.game.board().size() == Size::CLASSIC;
        let title = if in_points { self.lang.outlook_points() } else { self.lang.outlook_rating() };
        canvas.lines(take_top(&mut area, 1), [&Line::styled(title, look.quiet())]);
        let top = outlook.iter().copied().fold(0.0, f64::max);
        let top_label =
            if top >= 10_000.0 { format!("{:.0}k", top / 1000.0) } else { format!("{top:.0}") };
        let mut labels = take_left(&mut area, top_label.len() as u16 + 1);
        let axis = take_bottom(&mut area, 1);
        if area.is_empty() {
            return;
        }
        (labels.width, labels.height) = (labels.width - 1, area.height);
        canvas.line(take_bottom(&mut labels, 1), &Line::styled("0", look.quiet()).right_aligned());
        canvas.line(labels, &Line::styled(top_label, look.quiet()));
        let worst_grade = |span: Range<usize>| {
            span.filter_map(|index| review.moves().get(index)).map(ReviewedMove::grade).max()
        };
        chart::draw(canvas, area, outlook, top, |span| match worst_grade(span) {
            Some(grade @ (Grade::Mistake | Grade::Blunder)) => grade_style(grade, &look).not_bold(),
            _ => Style::new().fg(look.color(CALM)),
        });

        // The axis shows the move on show, and the mistakes to those who cannot tell colours apart.
        let columns = usize::from(axis.width);
        let cursor =
            ((2 * self.screen.cursor + 1) * columns / (2 * outlook.len()).max(1)).min(columns - 1);
        for (column, x) in (axis.left()..axis.right()).enumerate() {
            let (symbol, style) = match worst_grade(chart::span(column, columns, outlook.len())) {
                _ if column == cursor => (look.narrow_symbol("▲", "^"), Style::new().bold()),
                Some(Grade::Blunder) => ("!", look.quiet()),
                Some(Grade::Mistake) => ("?", look.quiet()),
                _ => continue,
            };
            canvas.text(axis, x, axis.y, symbol, style);
        }
    }

    fn draw_worst(&self, canvas: &mut Canvas, mut area: Rect) {
        let (lang, look, Findings { review, worst, .. }) = (self.lang, canvas.look, self.findings);
        let title = if worst.is_empty() {
            Line::styled(lang.no_mistakes(), look.good())
        } else {
            Line::styled(lang.worst_moves(), look.quiet())
        };
        canvas.lines(take_top(&mut area, 1), [&title]);
        let digits = self.screen.length().to_string().len();
        list::draw(canvas, area, self.screen.marker, worst.len(), |row| {
            let turn = &review.moves()[worst[row]];
            let grade = Span::styled(lang.grade(turn.grade()), grade_style(turn.grade(), &look));
            let label = format!("{:>digits$} {}  ", turn.number, arrow(turn.played, &look));
            Row::new(
                Line::from_iter([Span::raw(label), grade]),
                format!("-{:.0}", turn.loss().ceil()),
            )
        });
    }
}
