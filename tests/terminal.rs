//! The real binary in a pseudo-terminal.
#![cfg(unix)]

#[path = "support/pty.rs"]
mod pty;

use portable_pty::PtySize;
use pty::{Process, Window};
use rustix::process::{Signal, kill_process};
use tempfile::TempDir;

const TUIBOX: &str = env!("CARGO_BIN_EXE_tuibox");

fn start(home: &TempDir, arguments: &[&str]) -> (Window, Process) {
    pty::spawn(pty::command(TUIBOX, arguments, home.path()))
}

fn is_raw(window: &Window) -> bool {
    let flags = window.master.get_termios().unwrap().local_flags.bits();
    flags & rustix::termios::LocalModes::ICANON.bits() == 0
}

#[track_caller]
fn assert_taken(window: &Window, taken: bool) {
    let screen = window.parser.screen();
    assert_eq!(
        [screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste(), is_raw(window)],
        [taken; 4]
    );
}

#[test]
fn a_newcomer_solves_a_level() {
    let home = TempDir::new().unwrap();
    let (mut window, mut process) = start(&home, &[]);
    window.wait_for("Welcome").send("\r").wait_for("-> Start").send("\r").wait_for("Level 1: Push");
    window.send("\x1b[C\x1bOCD").wait_for("Solved!").send("q");
    while window.read() {}
    assert!(process.child.wait().unwrap().success());
    assert!(String::from_utf8_lossy(&window.output).contains("\x1b]0;tuibox"));
    let (mut window, _process) = start(&home, &["sokoban"]);
    window.wait_for("Level 2");
}

#[test]
fn the_terminal_is_restored_however_the_program_ends() {
    let endings = [Ok("q"), Ok("\x03"), Err(Signal::TERM), Err(Signal::INT), Err(Signal::HUP)];
    for ending in endings {
        let home = TempDir::new().unwrap();
        let (mut window, mut process) = start(&home, &["2048"]);
        assert_taken(window.wait_for("Score"), true);
        match ending {
            Ok(keys) => drop(window.send(keys)),
            Err(signal) => kill_process(process.pid(), signal).unwrap(),
        }
        while window.read() {}
        assert_eq!(process.child.wait().unwrap().success(), ending.is_ok());
        assert_taken(&window, false);
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_redraws() {
    let home = TempDir::new().unwrap();
    let script = r#"set -m; "$0" sokoban; echo stopped $?; read line; fg"#;
    let (mut window, _process) =
        pty::spawn(pty::command("sh", &["-c", script, TUIBOX], home.path()));
    window.wait_for("Level 1").send("d").wait_for("Moves 1").send("\x1a").wait_for("stopped 1");
    assert_taken(&window, false);
    window.send("\n").wait_for("Moves 1").send("dd").wait_for("Solved!").send("q");
    while window.read() {}
}

#[test]
fn a_closed_terminal_ends_the_process_even_without_a_hangup_signal() {
    for controlling in [true, false] {
        let home = TempDir::new().unwrap();
        let mut command = pty::command(TUIBOX, &["sokoban"], home.path());
        command.set_controlling_tty(controlling);
        let (mut window, mut process) = pty::spawn(command);
        window.wait_for("Level 1");
        drop(window);
        let status = process.child.wait().unwrap();
        assert!(status.signal() != Some("Killed") && status.exit_code() != 101, "{status}");
    }
}

#[test]
fn a_window_of_one_cell_is_survived() {
    let home = TempDir::new().unwrap();
    let (mut window, _process) = start(&home, &["sokoban"]);
    window
        .wait_for("Level 1")
        .master
        .resize(PtySize { rows: 1, cols: 1, ..PtySize::default() })
        .unwrap();
    while window.parser.screen().contents().contains("Level 1") {
        assert!(window.read());
    }
    window.send("d").master.resize(PtySize::default()).unwrap();
    window.wait_for("Moves 1");
}

#[test]
fn thousands_of_queued_keys_all_arrive_and_survive_a_kill() {
    let home = TempDir::new().unwrap();
    let (mut window, process) = start(&home, &["sokoban", "classic", "--level", "2"]);
    window.wait_for("Level 2").send(&"da".repeat(1500)).wait_for("Moves 3000");
    drop(process);
    let (mut window, _process) = start(&home, &["sokoban"]);
    window.wait_for("Moves 3000");
}
