//! After a double click, Windows gives the program a window that closes when the program ends.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use windows_sys::Win32::System::Console::GetConsoleProcessList;

use super::{Context, GENERAL, output, sokoban, twenty48};

/// The commands that a shortcut might start. A script might start any other in a new window.
const FOR_PLAY: [&str; 4] = ["play", "edit", "learn", "classic"];

/// Waits for Enter if the window would close on something that the player has yet to read.
pub fn keep_window_open(arguments: &[OsString]) {
    let is_watched = io::stdin().is_terminal() && io::stdout().is_terminal();
    if output::has_unread() && is_watched && is_for_play(arguments) && is_alone() {
        let lang = Context::of_user(arguments).lang();
        let _ = output::print(format_args!("\n{}", lang.enter_closes_window()));
        crate::tui::await_enter();
    }
}

fn is_for_play(arguments: &[OsString]) -> bool {
    let commands = [GENERAL, sokoban::COMMANDS, twenty48::COMMANDS].into_iter().flatten();
    let tools = commands.map(|(name, ..)| *name).filter(|name| !FOR_PLAY.contains(name));
    !tools.chain(["--json"]).any(|word| arguments.iter().any(|argument| argument == word))
}

/// Whether no shell shares the console, to keep it open.
#[expect(unsafe_code, reason = "no maintained crate wraps this call")]
fn is_alone() -> bool {
    let mut process = 0;
    // SAFETY: the call writes at most the one id that it is told there is room for.
    unsafe { GetConsoleProcessList(&raw mut process, 1) == 1 }
}
