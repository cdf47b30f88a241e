//! The one table of keys. It feeds key handling, line mode, the footer, the help and the manual.

use crate::store::KeyPreset;
use crate::text::Lang;

/// A key press, apart from any terminal library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Backspace,
    Tab,
    Home,
    End,
    PageUp,
    PageDown,
    F(u8),
}

/// What a key asks for. Each screen takes the actions that make sense on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Undo,
    Redo,
    Restart,
    Previous,
    Next,
    Browse,
    Search,
    Hint,
    Autoplay,
    Slower,
    Faster,
    Review,
    Export,
    UndoPush,
    RedoPush,
    UndoTrip,
    RedoTrip,
    Mark,
    GoToMark,
    Turn,
    Mirror,
    NextUnsolved,
    Reverse,
    Optimize,
    OpenFile,
    /// Only line mode has it, as a word.
    Describe,
    Help,
    Choose,
    Back,
    Quit,
}

/// Keys that no preset changes. The first of each is the one that footers show. Core actions have
/// a key that is no letter, because a Chinese input method swallows letters. `[` stays unbound: it
/// is what is left of an arrow key split by a slow link.
const BINDINGS: &[(Action, &[Key])] = &[
    (Action::Up, &[Key::Up, Key::Char('k')]),
    (Action::Down, &[Key::Down, Key::Char('j')]),
    (Action::Left, &[Key::Left, Key::Char('h')]),
    (Action::Right, &[Key::Right, Key::Char('l')]),
    (Action::Undo, &[Key::Char('u'), Key::Backspace]),
    (Action::Redo, &[Key::Char('y'), Key::Ctrl('r')]),
    (Action::Restart, &[Key::Char('r'), Key::Home]),
    (Action::Previous, &[Key::Char('p'), Key::PageUp]),
    (Action::Next, &[Key::Char('n'), Key::PageDown]),
    (Action::Browse, &[Key::Tab]),
    (Action::Search, &[Key::Char('/')]),
    (Action::Hint, &[Key::Char(' ')]),
    (Action::Autoplay, &[Key::Char('o'), Key::F(2)]),
    (Action::Slower, &[Key::Char('-')]),
    (Action::Faster, &[Key::Char('+'), Key::Char('=')]),
    (Action::Review, &[Key::Char('v'), Key::F(3)]),
    (Action::Export, &[Key::Char('x'), Key::F(4)]),
    (Action::UndoPush, &[Key::Char(',')]),
    (Action::RedoPush, &[Key::Char('.')]),
    (Action::UndoTrip, &[Key::Char('<')]),
    (Action::RedoTrip, &[Key::Char('>')]),
    (Action::Mark, &[Key::Char('m')]),
    (Action::GoToMark, &[Key::Char('b')]),
    (Action::Turn, &[Key::Char('t')]),
    (Action::Mirror, &[Key::Char('f')]),
    (Action::NextUnsolved, &[Key::Char('g')]),
    (Action::Reverse, &[Key::Char('c')]),
    (Action::Optimize, &[Key::Char('i')]),
    (Action::OpenFile, &[Key::Ctrl('o')]),
    (Action::Help, &[Key::Char('?'), Key::F(1)]),
    (Action::Choose, &[Key::Enter]),
    (Action::Back, &[Key::Esc]),
    (Action::Quit, &[Key::Char('q'), Key::Ctrl('c')]),
];

/// The four movements, in the order of [`movement_letters`].
pub const MOVES: &[Action] = &[Action::Up, Action::Left, Action::Down, Action::Right];

/// The letters for up, left, down and right.
pub fn movement_letters(preset: KeyPreset) -> [char; 4] {
    match preset {
        KeyPreset::Wasd => ['w', 'a', 's', 'd'],
        KeyPreset::Aswz => ['w', 'a', 'z', 's'],
    }
}

/// A line of a key list: some actions, and what they do there.
pub type Command = (&'static [Action], fn(Lang) -> &'static str);

/// The keys that the welcome box lists.
pub const BASIC_COMMANDS: &[Command] = &[
    (MOVES, Lang::do_move),
    (&[Action::Choose], Lang::do_choose),
    (&[Action::Back], Lang::do_back),
    (&[Action::Undo], Lang::do_undo),
    (&[Action::Restart], Lang::do_restart),
    (&[Action::Help], Lang::do_help),
    (&[Action::Quit], Lang::do_quit),
];

pub const SOKOBAN_COMMANDS: &[Command] = &[
    (MOVES, Lang::do_move),
    (&[Action::Undo], Lang::do_undo),
    (&[Action::Redo], Lang::do_redo),
    (&[Action::Restart], Lang::do_restart_undoably),
    (&[Action::Hint], Lang::do_graded_hint),
    (&[Action::Previous], Lang::do_previous_level),
    (&[Action::Next], Lang::do_next_level),
    (&[Action::Browse], Lang::do_levels),
    (&[Action::Help], Lang::do_help),
    (&[Action::Back], Lang::do_menu),
    (&[Action::Quit], Lang::do_quit),
];

pub const SOKOBAN_TOOLS: &[Command] = &[
    (&[Action::Choose], Lang::do_cursor),
    (&[Action::UndoPush, Action::RedoPush], Lang::do_by_push),
    (&[Action::UndoTrip, Action::RedoTrip], Lang::do_by_trip),
    (&[Action::Mark, Action::GoToMark], Lang::do_bookmarks),
    (&[Action::Turn, Action::Mirror], Lang::do_orient),
    (&[Action::NextUnsolved], Lang::do_next_unsolved),
    (&[Action::Reverse], Lang::do_reverse),
    (&[Action::Review], Lang::do_watch),
    (&[Action::Optimize], Lang::do_optimize),
    (&[Action::Export], Lang::do_copy_out),
    (&[Action::OpenFile], Lang::do_open_file),
];

pub const TWENTY48_COMMANDS: &[Command] = &[
    (MOVES, Lang::do_slide),
    (&[Action::Undo], Lang::do_undo),
    (&[Action::Redo], Lang::do_redo),
    (&[Action::Restart], Lang::do_new_game_undoably),
    (&[Action::Hint], Lang::do_hint_in_full),
    (&[Action::Autoplay], Lang::do_autoplay_in_full),
    (&[Action::Slower, Action::Faster], Lang::do_speed_in_full),
    (&[Action::Review], Lang::do_review_in_full),
    (&[Action::Browse], Lang::do_games_in_full),
    (&[Action::Help], Lang::do_help),
    (&[Action::Back], Lang::do_menu),
    (&[Action::Quit], Lang::do_quit),
];

impl Key {
    /// Folds case, and the full-width forms that a Chinese input method types.
    pub fn folded(self) -> Self {
        let Self::Char(symbol) = self else { return self };
        let narrow = match symbol {
            '\u{3000}' => ' ',
            '。' => '.',
            '《' => '<',
            '》' => '>',
            '！'..='～' => char::from_u32(u32::from(symbol) - 0xfee0).unwrap_or(symbol),
            _ => symbol,
        };
        Self::Char(narrow.to_ascii_lowercase())
    }

    pub fn action(self, preset: KeyPreset) -> Option<Action> {
        let key = self.folded();
        match movement_letters(preset).into_iter().position(|letter| key == Self::Char(letter)) {
            Some(index) => Some(MOVES[index]),
            None => {
                BINDINGS.iter().find(|(_, keys)| keys.contains(&key)).map(|(action, _)| *action)
            }
        }
    }

    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Char(' ') => lang.key_space().to_owned(),
            Self::Char(symbol) => symbol.to_string(),
            Self::Ctrl(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Self::F(number) => format!("F{number}"),
            named => format!("{named:?}"),
        }
    }
}

impl Action {
    pub fn keys(self) -> &'static [Key] {
        BINDINGS.iter().find(|(action, _)| *action == self).map_or(&[], |(_, keys)| keys)
    }
}

/// Names every key of `actions`, as the help and the manual list them.
pub fn describe(actions: &[Action], preset: KeyPreset, lang: Lang) -> String {
    if actions == MOVES {
        return format!("{}, {}, hjkl", lang.key_arrows(), preset.name());
    }
    let names = |action: &Action| {
        action.keys().iter().map(|key| key.name(lang)).collect::<Vec<_>>().join(", ")
    };
    actions.iter().map(names).collect::<Vec<_>>().join(" / ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice() {
        for &preset in KeyPreset::ALL {
            for (action, keys) in BINDINGS {
                for key in *keys {
                    assert_eq!(key.action(preset), Some(*action), "{key:?}");
                }
            }
        }
    }

    #[test]
    fn letters_work_in_either_case_and_width() {
        for symbol in ['u', 'U', 'ｕ', 'Ｕ'] {
            assert_eq!(Key::Char(symbol).action(KeyPreset::Wasd), Some(Action::Undo));
        }
        assert_eq!(Key::Char('？').action(KeyPreset::Wasd), Some(Action::Help));
    }

    #[test]
    fn aswz_is_left_right_up_down() {
        let actions = ['a', 's', 'w', 'z'].map(|letter| Key::Char(letter).action(KeyPreset::Aswz));
        assert_eq!(actions, [Action::Left, Action::Right, Action::Up, Action::Down].map(Some));
    }

    #[test]
    fn the_manual_lists_the_keys() {
        let manual = include_str!("../docs/playing.md").replace("\r\n", "\n");
        for commands in [SOKOBAN_COMMANDS, SOKOBAN_TOOLS, TWENTY48_COMMANDS] {
            let row = |(actions, label): &Command| {
                format!(
                    "| {} | {} |\n",
                    describe(actions, KeyPreset::Wasd, Lang::En),
                    label(Lang::En)
                )
            };
            let table: String = commands.iter().map(row).collect();
            assert!(manual.contains(&table), "docs/playing.md should hold:\n{table}");
        }
    }
}
