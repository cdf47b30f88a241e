//! Copying a level or moves out, as text, a picture or a link.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Line;
use tuibox_play::keymap::{Action, Scope};
use tuibox_play::link::Link;
use tuibox_play::sokoban::LevelPlay;
use tuibox_sokoban::{Entry, Format, Moves, Pack, parse_moves};

use super::{SokobanReport, SokobanRoute, SokobanTask};
use crate::tui::canvas::{Canvas, centered, wrap};
use crate::tui::screen::{Context, Effect, KeyHint, Model, Screen};
use crate::tui::task::{Report, Task};
use crate::tui::widgets::footer::list_hints;
use crate::tui::widgets::list::{self, Marker, Row};
use crate::tui::widgets::panel::Panel;
use tuibox_picture::sokoban::{Motif, Shot, Skin};

enum Content {
    Text(String),
    Link(Link),
    Picture(Motif, Moves),
}

pub struct CopyScreen {
    choices: Vec<(&'static str, Content)>,
    marker: Marker,
    /// Set while it is being drawn.
    shot: Option<(Motif, Arc<Shot>)>,
    refusal: Option<String>,
}

impl CopyScreen {
    pub fn new(play: &LevelPlay, model: &Model) -> Self {
        let lang = model.lang();
        let mut entry = play.pack.pack.entries()[play.index].clone();
        entry.clear_solutions();
        entry.set_notes("");
        let board = |entry: Entry| Pack::new([entry]).write(Format::Xsb).ok();
        let moved = Some(play.game()).filter(|game| game.move_count() > 0 && !game.is_reversed());
        let best = model.sokoban.progress.best(play.key);
        let choices: [(&str, _); 5] = [
            (lang.copy_level(), board(entry)),
            (
                lang.copy_position(),
                moved.and_then(|game| board(Entry::new(play.level.draw(game.position())))),
            ),
            (lang.copy_moves(), moved.map(|game| game.moves().to_string())),
            (lang.replay_by_moves(), best.map(|best| best.by_moves.lurd.clone())),
            (lang.replay_by_pushes(), best.map(|best| best.by_pushes.lurd.clone())),
        ];
        let texts =
            choices.into_iter().filter_map(|(label, text)| Some((label, Content::Text(text?))));
        let solution =
            best.and_then(|best| play.level.replay(parse_moves(&best.by_moves.lurd).ok()?).ok());
        let film = |moves| Content::Picture(Motif::Moves, moves);
        let still =
            Content::Picture(Motif::Position, moved.map(|game| game.moves()).unwrap_or_default());
        let pictures: [(&str, _); 3] = [
            (lang.copy_picture(), (!play.game().is_reversed()).then_some(still)),
            (lang.copy_film_of_moves(), moved.map(|game| film(game.moves()))),
            (lang.copy_film_of_best(), solution.map(|solution| film(solution.moves().clone()))),
        ];
        let pictures = pictures.into_iter().filter_map(|(label, content)| Some((label, content?)));
        let links =
            model.sokoban.links(lang).into_iter().map(|(label, link)| (label, Content::Link(link)));
        Self {
            choices: texts.chain(pictures).chain(links).collect(),
            marker: Marker::default(),
            shot: None,
            refusal: None,
        }
    }
}

impl Screen for CopyScreen {
    fn act(&mut self, action: Action, context: &mut Context) {
        (self.shot, self.refusal) = (None, None);
        match (action, self.choices.get(self.marker.0)) {
            (Action::Choose, Some((_, Content::Text(text)))) => {
                context.effects.extend([Effect::Back, Effect::Copy(text.clone())])
            }
            (Action::Choose, Some((_, Content::Link(link)))) => {
                match link.at(context.model.settings.page.as_deref(), context.model.lang()) {
                    Ok(url) => context.effects.extend([Effect::Back, Effect::Copy(url)]),
                    Err(why) => self.refusal = Some(why.to_string()),
                }
            }
            (Action::Choose, Some((_, Content::Picture(motif, moves)))) => {
                let (model, motif) = (&*context.model, *motif);
                let Some(play) = model.sokoban.level() else { return };
                match Shot::new(
                    play.level.clone(),
                    moves.clone(),
                    motif,
                    None,
                    Skin::of(model.look().is_light()),
                ) {
                    Ok(shot) => self.shot = Some((motif, Arc::new(shot))),
                    Err(too_large) => self.refusal = Some(model.lang().picture_refused(too_large)),
                }
            }
            (Action::Back | Action::Export, _) => context.back(),
            _ => drop(self.marker.act(action, self.choices.len())),
        }
    }

    fn scope(&self) -> Scope {
        Scope::Sokoban
    }

    fn task(&self, _: &Model) -> Option<Task> {
        self.shot.as_ref().map(|(_, shot)| Task::Sokoban(SokobanTask::Picture(shot.clone())))
    }

    fn report(&mut self, report: Report, context: &mut Context) {
        match (report, self.shot.take()) {
            (Report::Sokoban(SokobanReport::Picture(Ok(bytes))), Some((motif, _))) => {
                context.go(SokobanRoute::KeepPicture(motif, bytes));
            }
            (Report::Sokoban(SokobanReport::Picture(Err(why))), _) => self.refusal = Some(why),
            _ => {}
        }
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        list_hints(lang.do_copy(), lang)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look) = (model.lang(), canvas.look);
        let panel = Panel::new(lang.copy_title());
        let (note, style) = match &self.refusal {
            Some(why) => (why.as_str(), look.warning()),
            None if self.shot.is_some() => (lang.drawing_picture(), look.accent()),
            None => (lang.copy_about(), look.quiet()),
        };
        let notes = wrap(note, panel.body_width(&look, area), style);
        let rows = self.choices.len() as u16;
        let body = panel.notes(notes).draw(canvas, area, rows);
        list::draw(canvas, centered(body, 36, rows), self.marker, self.choices.len(), |index| {
            Row::new(self.choices[index].0, Line::default())
        });
    }
}
