//! The keys of a screen: a few in the bottom row, or all as a table.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tuibox_play::keymap::{Action, MOVES};
use tuibox_play::text::Lang;

use crate::tui::canvas::{Canvas, wrap_for};
use crate::tui::screen::{KeyHint, Model};
use crate::tui::theme::Charset;

pub const UP_DOWN: &[Action] = &[Action::Up, Action::Down];
pub const LEFT_RIGHT: &[Action] = &[Action::Left, Action::Right];
pub const SPEED: &[Action] = &[Action::Slower, Action::Faster];

/// The footer of a plain list, where choosing does what `verb` says.
pub fn list_hints(verb: &'static str, lang: Lang) -> Vec<KeyHint> {
    vec![(UP_DOWN, lang.do_select()), (&[Action::Choose], verb), (&[Action::Back], lang.do_back())]
}

/// Draws as many hints as fit. The last one always stays, and those before it go first.
pub fn draw(canvas: &mut Canvas, row: Rect, hints: &[KeyHint], model: &Model) {
    let look = canvas.look;
    let labelled = hints.iter().map(|(actions, label)| (key_label(actions, model), label));
    let mut hints: Vec<_> = labelled.filter(|(keys, _)| !keys.is_empty()).collect();
    loop {
        let spans = hints.iter().enumerate().flat_map(|(index, (keys, label))| {
            [
                Span::raw(if index == 0 { "" } else { "   " }),
                Span::styled(keys.clone(), Style::new().bold()),
                Span::styled(format!(" {label}"), look.quiet()),
            ]
        });
        let line = Line::from_iter(spans).centered();
        if canvas.line_width(&line) <= row.width || hints.len() < 2 {
            return canvas.line(row, &line);
        }
        hints.remove(hints.len() - 2);
    }
}

/// The first key of each action.
pub fn key_label(actions: &[Action], model: &Model) -> String {
    let (keymap, lang) = (model.settings.keymap(), model.lang());
    let has_arrows = model.look().charset == Charset::Unicode;
    match actions {
        _ if actions == MOVES => (if has_arrows { "←↑↓→" } else { lang.key_arrows() }).to_owned(),
        _ if actions == UP_DOWN && has_arrows => "↑↓".to_owned(),
        _ if actions == LEFT_RIGHT && has_arrows => "←→".to_owned(),
        _ => {
            let first_keys = actions.iter().filter_map(|&action| keymap.keys(action).next());
            first_keys.map(|key| key.name(lang)).collect::<Vec<_>>().join("/")
        }
    }
}

/// Two columns, keys and meanings, as lines of one width that can be centred as a block.
pub fn key_table(commands: &[KeyHint], model: &Model) -> Vec<Line<'static>> {
    let (look, lang) = (model.look(), model.lang());
    let rows: Vec<(String, &str)> = commands
        .iter()
        .map(|(actions, label)| (model.settings.keymap().describe(actions, lang), *label))
        .collect();
    let keys_width = rows.iter().map(|(keys, _)| look.width(keys)).max().unwrap_or(0);
    let labels_width = rows.iter().map(|(_, label)| look.width(label)).max().unwrap_or(0);
    rows.into_iter()
        .map(|(keys, label)| {
            let (before, after) =
                (keys_width - look.width(&keys), labels_width - look.width(label));
            let keys = Span::styled(format!("{:before$}{keys}", ""), look.accent());
            Line::from_iter([keys, Span::raw(format!("  {label}{:after$}", ""))]).centered()
        })
        .collect()
}

/// As [`key_table`], or where that is wider than `width`, with each meaning under its keys.
pub fn key_table_within(commands: &[KeyHint], model: &Model, width: u16) -> Vec<Line<'static>> {
    let (look, lang, table) = (model.look(), model.lang(), key_table(commands, model));
    if table.iter().all(|line| look.width(&line.to_string()) <= width.into()) {
        return table;
    }
    let entry = |(actions, label): &KeyHint| {
        let keys = model.settings.keymap().describe(actions, lang);
        [wrap_for(&look, &keys, width, look.accent()), wrap_for(&look, label, width, Style::new())]
    };
    commands.iter().flat_map(entry).flatten().collect()
}
