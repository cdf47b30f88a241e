//! The level picker: a pack's levels beside a preview. No level is locked.

use std::rc::Rc;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::SokobanRoute;
use super::widgets::board::{PICKER_SIZE, draw_preview, take_list};
use crate::keymap::Scope;
use crate::keymap::{Action, Key};
use crate::play::sokoban::Start;
use crate::store::sokoban::packs::OpenPack;
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::screen::{Context, KeyHint, Model, Screen};
use crate::tui::widgets::footer::UP_DOWN;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::search::Search;

pub struct LevelsScreen {
    pack: Rc<OpenPack>,
    over_packs: bool,
    solved: usize,
    search: Search,
}

impl LevelsScreen {
    pub fn new(pack: Rc<OpenPack>, over_packs: bool, model: &Model) -> Self {
        let lang = model.lang();
        let names = (0..pack.len())
            .map(|index| format!("{} {}", index + 1, pack.level_title(index, lang).unwrap_or("")));
        let marked = match model.sokoban.level() {
            Some(play) if play.pack.id == pack.id => play.index,
            _ => model.sokoban.usual_index(&pack),
        };
        Self {
            solved: model.sokoban.progress.solved_count(&pack),
            search: Search::new(names, marked),
            pack,
            over_packs,
        }
    }

    fn row(&self, index: usize, model: &Model) -> Row<'static> {
        let (lang, look) = (model.lang(), model.look());
        let mark = match self.pack.key(index).map(|key| model.sokoban.progress.best(key)) {
            Some(Some(best)) if best.helped => Span::styled("~", look.good()),
            Some(Some(_)) => Span::styled(look.symbol("✓", "*"), look.good()),
            Some(None) => Span::raw(" "),
            None => Span::styled("!", look.warning()),
        };
        let digits = self.pack.len().to_string().len();
        let title = self.pack.level_title(index, lang).unwrap_or("");
        Row::new(
            Line::from_iter([mark, Span::raw(format!(" {:>digits$}  {title}", index + 1))]),
            "",
        )
    }

    /// One line about the marked level.
    fn note(&self, index: usize, model: &Model, width: u16) -> Vec<Line<'static>> {
        let (lang, look) = (model.lang(), model.look());
        let Some(key) = self.pack.key(index) else {
            return wrap(&self.pack.why_unplayable(index, lang), width, look.warning());
        };
        let entry = &self.pack.pack.entries()[index];
        let board = entry.draft();
        let boxes = board.cells().filter(|(_, cell)| cell.has_box()).count();
        let mut spans = vec![Span::styled(
            lang.level_facts(board.width(), board.height(), boxes),
            look.quiet(),
        )];
        if let Some(best) = model.sokoban.progress.best(key) {
            let counts = lang.best_moves_and_pushes(best.by_moves.moves(), best.by_pushes.pushes);
            spans.push(Span::raw(format!("   {counts}")));
            spans.extend(best.helped.then(|| Span::raw(format!(" ({})", lang.with_help()))));
        }
        let difficulty = self.pack.difficulty(index).map(|difficulty| lang.difficulty(difficulty));
        let author =
            entry.author().or(self.pack.pack.author()).filter(|_| !self.pack.id.is_our_own());
        for remark in difficulty.into_iter().chain(author) {
            spans.push(Span::styled(format!("   {remark}"), look.quiet()));
        }
        vec![Line::from(spans).centered()]
    }
}

impl Screen for LevelsScreen {
    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        // Typing a number goes straight to that level.
        if matches!(key.folded(), Key::Char('1'..='9')) {
            self.search.begin();
        }
        self.search.key(key)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.search.marked()) {
            (Action::Choose, Some(index)) => {
                context.go(SokobanRoute::Play(Start::Level(self.pack.clone(), index)))
            }
            (Action::Back, _) => context.back(),
            (Action::Browse, _) if self.over_packs => context.back(),
            (Action::Browse, _) => context.go(SokobanRoute::Packs),
            _ => self.search.act(action),
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> bool {
        self.search.paste(text)
    }

    fn scope(&self) -> Scope {
        Scope::Sokoban
    }

    fn footer(&self, model: &Model) -> Vec<KeyHint> {
        let lang = model.lang();
        let mut hints: Vec<KeyHint> =
            vec![(UP_DOWN, lang.do_select()), (&[Action::Choose], lang.do_play())];
        hints.extend(
            (!self.search.is_on()).then_some::<KeyHint>((&[Action::Search], lang.do_search())),
        );
        hints.extend::<[KeyHint; 2]>([
            (&[Action::Browse], lang.do_packs()),
            (&[Action::Back], lang.do_back()),
        ]);
        hints
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look) = (model.lang(), canvas.look);
        let count = format!("   {}", lang.solved_count(self.solved, self.pack.len()));
        let title = Line::from_iter([
            Span::raw(self.pack.title(lang)),
            Span::styled(count, look.quiet().not_bold()),
        ]);
        let panel = Panel::new(title).up_to(PICKER_SIZE.0);
        let width = panel.body_width(&look, area);
        let notes =
            match (self.search.line(lang.search_prompt(), width, &look), self.search.marked()) {
                (Some(line), _) => vec![line],
                (None, Some(index)) => self.note(index, model, width),
                (None, None) => Vec::new(),
            };
        let mut body = panel.notes(notes).draw(canvas, area, PICKER_SIZE.1);
        let (list_area, shown) = (take_list(&mut body), self.search.shown());
        list::draw(canvas, list_area, self.search.marker, shown.len(), |row| {
            self.row(shown[row], model)
        });
        match self.search.marked() {
            Some(index) => {
                let entry = &self.pack.pack.entries()[index];
                draw_preview(canvas, body, entry.draft(), entry.level().as_ref());
            }
            None => canvas.line(list_area, &Line::styled(lang.nothing_found(), look.quiet())),
        }
    }
}
