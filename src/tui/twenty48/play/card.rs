//! The card that a win or the end of a game puts over the board, and the result as text to share.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tuibox_2048::{Coach, Size};

use super::captions::particulars;
use crate::play::twenty48::coach::{Adviser, goal_of};
use crate::play::twenty48::review::Findings;
use crate::play::twenty48::round::{Origin, Round};
use crate::tui::canvas::{Canvas, centered, wrap};
use crate::tui::screen::Model;
use crate::tui::twenty48::widgets::advice::fall_arrow;
use crate::tui::widgets::{chart, panel};

const WIDTH: u16 = 42;
/// The turning point's heading, its fall, and two rows for its reason.
const STORY_ROWS: usize = 4;
const SPARKLINE_WIDTH: usize = 24;

/// The card speaks for the coach, whoever gives the hints.
pub fn adviser(model: &Model) -> Adviser {
    Adviser::Coach(goal_of(&model.settings))
}

fn findings<'a>(round: &Round, model: &'a Model) -> Option<&'a Findings> {
    model.twenty48.findings(round.game(), adviser(model)).map(AsRef::as_ref)
}

pub fn needs_review(round: &Round, model: &Model) -> bool {
    !Coach::is_rough(round.game().board().size()) && findings(round, model).is_none()
}

/// Draws it over `board`, if `area` has room for it.
pub fn draw(canvas: &mut Canvas, area: Rect, board: Rect, round: &Round, model: &Model) {
    let width = WIDTH.max(board.width.min(WIDTH + 18).saturating_sub(6)).min(area.width);
    // It keeps to the board's middle, to the column.
    let width = width.saturating_sub((width + board.width) % 2);
    let mut lines = summary(round, model);
    let story = story(round, model, width.saturating_sub(4));
    if usize::from(area.height) >= lines.len() + story.len() + 5 && !story.is_empty() {
        lines.extend([Line::default()].into_iter().chain(story));
    }
    let height = lines.len() as u16 + 2;
    if area.height < height + 2 || lines.iter().any(|line| canvas.line_width(line) + 2 > width) {
        return;
    }
    let y = (board.y + board.height / 2).saturating_sub(height / 2).max(area.y + 1);
    let place = Rect { y: y.min(area.bottom() - height), ..centered(area, width, height) };
    panel::draw_box(canvas, place);
    canvas.lines(place.inner(Margin::new(1, 1)), &lines);
}

fn summary(round: &Round, model: &Model) -> Vec<Line<'static>> {
    let (lang, look, game) = (model.lang(), model.look(), round.game());
    let title = match game.board().is_over() {
        true => Line::styled(lang.game_over(), look.warning()),
        false => Line::styled(lang.you_win(), look.good()),
    };
    let figure = |label: &str, value: String| {
        [Span::styled(format!("{label} "), look.quiet()), Span::styled(value, Style::new().bold())]
    };
    let mut figures = Line::from_iter(figure(lang.score(), game.score().to_string()));
    figures.push_span("   ");
    figures.extend(figure(lang.top_tile(), game.board().max_tile().to_string()));
    let accuracy = match findings(round, model).and_then(|findings| findings.accuracy) {
        _ if Coach::is_rough(game.board().size()) => None,
        Some(accuracy) => Some(figure(lang.accuracy(), format!("{accuracy:.0}%"))),
        None => Some(figure(lang.accuracy(), "...".to_owned())),
    };
    let is_record = !round.standing.assisted
        && game.score() > 0
        && game.score() == model.twenty48.bests().unassisted;
    let is_daily = round.standing.origin == Origin::Daily;
    let news = [
        is_record.then(|| lang.best_so_far().to_owned()),
        is_daily.then(|| lang.streak(model.twenty48.streak())),
    ];
    let news = news.into_iter().flatten().collect::<Vec<_>>().join("   ");
    let news = (!news.is_empty()).then(|| Line::styled(news, look.good()));
    let lines = [title, Line::default(), figures].into_iter();
    lines.chain(accuracy.map(Line::from_iter)).chain(news).map(Line::centered).collect()
}

/// The turning point. Its rows are kept free while the review runs, so the card keeps its size.
fn story(round: &Round, model: &Model, width: u16) -> Vec<Line<'static>> {
    let (lang, look) = (model.lang(), model.look());
    if Coach::is_rough(round.game().board().size()) {
        return Vec::new();
    }
    let mut lines = Vec::new();
    match findings(round, model).map(|findings| findings.decisive.as_ref()) {
        None => {}
        Some(None) => lines.push(Line::styled(lang.no_turning_point(), look.quiet()).centered()),
        Some(Some(point)) => {
            let heading = match round.game().board().is_over() {
                true => lang.turning_point(point.index + 1),
                false => lang.closest_call(point.index + 1),
            };
            lines.push(Line::styled(heading, look.quiet()).centered());
            let fall = point.fall(fall_arrow(&look), lang);
            lines.extend(fall.map(|fall| Line::styled(fall, look.accent()).centered()));
            let reason = point.reason.iter().map(|reason| lang.reason(reason));
            lines.extend(reason.flat_map(|reason| wrap(&reason, width, Style::new())));
        }
    }
    lines.resize(STORY_ROWS, Line::default());
    lines
}

/// A few lines for a chat: which game it was, how it went, and the course of its chances.
pub fn share(round: &Round, model: &Model) -> String {
    let (lang, game, findings) = (model.lang(), round.game(), findings(round, model));
    let size = game.board().size();
    let mut kind = vec!["tuibox 2048".to_owned()];
    kind.extend((size != Size::CLASSIC).then(|| size.to_string()));
    kind.extend(particulars(round, lang).into_iter().skip(1));
    let mut facts =
        vec![lang.final_score(game.score()), lang.largest_tile(game.board().max_tile())];
    let accuracy = findings.and_then(|findings| findings.accuracy);
    facts.extend(accuracy.map(|accuracy| format!("{} {accuracy:.0}%", lang.accuracy())));
    if round.standing.origin == Origin::Daily {
        facts.push(lang.streak(model.twenty48.streak()));
    }
    let course = findings.map(|findings| chart::sparkline(&findings.course, 1.0, SPARKLINE_WIDTH));
    let lines = [kind.join(" · "), facts.join(" · ")].into_iter().chain(course);
    lines.map(|line| line + "\n").collect()
}
