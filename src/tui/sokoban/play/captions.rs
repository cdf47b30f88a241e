//! The words around the board.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use tuibox_play::sokoban::packs::PackId;
use tuibox_play::sokoban::{Controller, LevelPlay, Score, aids};
use tuibox_play::text::Tone;

use crate::classic::Classic;
use crate::tui::canvas::{wrap, wrap_evenly};
use crate::tui::screen::Model;
use crate::tui::theme::Ink;

const STAR: Ink = Ink(0xc48a00, Color::Yellow);

/// The message, and under it the tip or else the par. The count never changes in a level, so the
/// board stays put.
pub fn message_rows(play: &LevelPlay, model: &Model, area: Rect) -> u16 {
    1 + tip(play, model, area).len().max(1) as u16
}

pub fn messages(
    controller: &Controller,
    play: &LevelPlay,
    model: &Model,
    area: Rect,
) -> Vec<Line<'static>> {
    let (lang, look) = (model.lang(), model.look());
    let (text, style) = message(controller, play, model);
    if let Some(score) = model.sokoban.score() {
        let mut lines = wrap(&text, area.width, style);
        lines.extend((lines.len() == 1).then(|| result(score, model)));
        return lines;
    }
    let mut par =
        model.sokoban.par().map(|par| lang.par(par.pushes, par.proved)).unwrap_or_default();
    let best =
        model.sokoban.best().map(|it| lang.your_best(it.by_moves.moves(), it.by_pushes.pushes));
    if let Some(best) =
        best.filter(|best| look.width(&par) + look.width(best) + 4 <= area.width.into())
    {
        par = format!("{par}    {best}");
    }
    let (par, tip) = (wrap(&par, area.width, look.quiet()), tip(play, model, area));
    let (mut lines, below) = match (text.is_empty(), tip.is_empty()) {
        (true, false) => (par, tip),
        (_, false) => (wrap(&text, area.width, style), tip),
        (_, true) => (wrap(&text, area.width, style), par),
    };
    // In a narrow window a long message takes the rows under it.
    if lines.len() == 1 {
        lines.extend(below);
    }
    lines
}

fn result(score: Score, model: &Model) -> Line<'static> {
    let (text, look) = (score.message(model.lang()), model.look());
    let Some(stars) = score.stars() else { return Line::styled(text, look.quiet()).centered() };
    Line::from_iter([
        Span::styled(look.symbol("★ ", "* ").repeat(stars), Style::new().fg(look.text_color(STAR))),
        Span::styled(look.symbol("☆ ", "- ").repeat(3 - stars), look.quiet()),
        Span::raw(format!(" {text}")),
    ])
    .centered()
}

fn message(controller: &Controller, play: &LevelPlay, model: &Model) -> (String, Style) {
    let (lang, look) = (model.lang(), model.look());
    if play.verdict.is_some() && model.classic == Some(Classic::Diamonds) {
        return (lang.victory_go_on(lang.victory(model.environment.has_unicode())), look.good());
    }
    let (text, tone) =
        controller.status(&model.sokoban, &model.settings, lang, |it| model.mention(it));
    let is_won = play.verdict.is_some() && tone == Tone::Good;
    let text = if is_won { lang.sentences([&text, lang.enter_goes_on()]) } else { text };
    (text, look.tone(tone))
}

fn tip(play: &LevelPlay, model: &Model, area: Rect) -> Vec<Line<'static>> {
    let tip = play.pack.tip(play.index, model.lang()).filter(|_| !play.game().is_reversed());
    let strays = model.lang().strays(&play.pack.pack.entries()[play.index]);
    let texts = strays.as_deref().into_iter().chain(tip);
    texts.flat_map(|text| wrap_evenly(text, area.width, Style::new())).collect()
}

pub fn title(play: &LevelPlay, model: &Model) -> Line<'static> {
    let (lang, look) = (model.lang(), model.look());
    let name = play
        .pack
        .level_title(play.index, lang)
        .map_or_else(|| play.pack.title(lang), str::to_owned);
    let position = match play.pack.id {
        // These have no last level.
        PackId::Generated(_) => format!("#{}  ", play.index + 1),
        _ => format!("{}/{}  ", play.index + 1, play.pack.len()),
    };
    Line::from_iter([
        view_note(model),
        Span::styled(position, look.quiet()),
        Span::styled(name, Style::new().bold()),
    ])
}

/// Says how the board is turned and mirrored, if it is. It comes first, so that it is never cut.
pub fn view_note(model: &Model) -> Span<'static> {
    let (lang, look) = (model.lang(), model.look());
    let (is_mirrored, turns) = model.viewing.orientation.mirror_and_turns();
    let turned = (turns > 0).then(|| lang.view_turned(90 * turns) + look.symbol("°", ""));
    let notes = is_mirrored.then(|| lang.view_mirrored().to_owned()).into_iter().chain(turned);
    Span::styled(notes.map(|note| format!("[{note}] ")).collect::<String>(), look.accent())
}

/// The counters. They are padded, so that one more digit does not shift the row.
pub fn figures(play: &LevelPlay, model: &Model, width: u16) -> Line<'static> {
    let (lang, look) = (model.lang(), model.look());
    let (moves, pushes) = (play.game().move_count(), play.game().push_count());
    if width < 30 {
        return Line::raw(format!("{moves}/{pushes}"));
    }
    let mut spans = Vec::new();
    if width >= 50 {
        let (home, all) = aids::boxes_home(play.game());
        let digits = all.to_string().len();
        spans.extend([
            Span::styled(lang.boxes_home(), look.quiet()),
            Span::raw(format!(" {home:>digits$}/{all}  ")),
        ]);
    }
    spans.extend([
        Span::styled(lang.moves(), look.quiet()),
        Span::raw(format!(" {moves:<4} ")),
        Span::styled(
            if play.game().is_reversed() { lang.pulls() } else { lang.pushes() },
            look.quiet(),
        ),
        Span::raw(format!(" {pushes:<3}")),
    ]);
    Line::from(spans)
}
