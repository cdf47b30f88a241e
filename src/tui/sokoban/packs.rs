//! The pack browser.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::SokobanRoute;
use crate::keymap::Scope;
use crate::keymap::{Action, Key};
use crate::store::sokoban::packs::PackSummary;
use crate::tui::canvas::Canvas;
use crate::tui::screen::{Context, KeyHint, Model, Screen};
use crate::tui::theme::Look;
use crate::tui::widgets::bar;
use crate::tui::widgets::footer::UP_DOWN;
use crate::tui::widgets::list::{self, Row};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::search::Search;

const BAR_WIDTH: usize = 10;
const TALLEST_BODY: usize = 24;

pub struct PacksScreen {
    /// Each with the number of its levels that are solved.
    packs: Vec<(PackSummary, usize)>,
    search: Search,
}

impl PacksScreen {
    pub fn new(packs: Vec<PackSummary>, model: &Model) -> Self {
        let place = model.sokoban.place();
        let marked =
            packs.iter().position(|pack| place.as_ref().is_some_and(|place| place.pack == pack.id));
        let names = packs.iter().map(|pack| {
            format!("{} {} {}", pack.title, pack.credit, pack.id.short_name(model.lang()))
        });
        let search = Search::new(names, marked.unwrap_or(0));
        let with_solved = |pack: PackSummary| {
            let solved =
                pack.keys.iter().filter(|&&key| model.sokoban.progress.is_solved(key)).count();
            (pack, solved)
        };
        Self { packs: packs.into_iter().map(with_solved).collect(), search }
    }
}

impl Screen for PacksScreen {
    fn key(&mut self, key: Key, _: &mut Context) -> bool {
        self.search.key(key)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.search.marked()) {
            (Action::Choose | Action::Browse, Some(index)) => context
                .go(SokobanRoute::Levels { id: self.packs[index].0.id.clone(), over_packs: true }),
            (Action::Back, _) => context.back(),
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
            vec![(UP_DOWN, lang.do_select()), (&[Action::Choose], lang.do_open())];
        hints.extend(
            (!self.search.is_on()).then_some::<KeyHint>((&[Action::Search], lang.do_search())),
        );
        hints.push((&[Action::OpenFile], lang.do_open_file()));
        hints.push((&[Action::Back], lang.do_back()));
        hints
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, model: &Model) {
        let (lang, look) = (model.lang(), canvas.look);
        let panel = Panel::new(lang.packs_title());
        let width = panel.body_width(&look, area);
        let note = self.search.line(lang.search_prompt(), width, &look).unwrap_or_else(|| {
            let credit = self.search.marked().map_or("", |index| &self.packs[index].0.credit);
            Line::styled(credit, look.quiet()).centered()
        });
        let body =
            panel.notes(vec![note]).draw(canvas, area, self.packs.len().min(TALLEST_BODY) as u16);
        let shown = self.search.shown();
        if shown.is_empty() {
            canvas.line(body, &Line::styled(lang.nothing_found(), look.quiet()).centered());
        }
        list::draw(canvas, body, self.search.marker, shown.len(), |row| {
            let (pack, solved) = &self.packs[shown[row]];
            Row::new(pack.title.as_str(), progress(*solved, pack.levels, width >= 40, &look))
        });
    }
}

fn progress(solved: usize, levels: usize, with_bar: bool, look: &Look) -> Line<'static> {
    let mut spans = vec![Span::raw(format!("{solved}/{levels}"))];
    if with_bar {
        // Any progress shows, and only a finished pack fills the bar.
        let filled = (solved * BAR_WIDTH / levels.max(1)).max(solved.min(1));
        spans.push(Span::raw("  "));
        spans.extend(bar::spans(filled, BAR_WIDTH, look.good(), look));
    }
    Line::from(spans)
}
