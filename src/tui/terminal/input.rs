//! The threads that feed the loop's one channel. Each sleeps in the kernel until there is news.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::jobs::JobId;
use crate::keymap::Key;
use crate::tui::app::Event;
use crate::tui::screen::Mouse;
use crate::tui::task::Report;

pub enum Message {
    Event(Event),
    Report(JobId, Report),
    Resized,
    /// The process was stopped, and goes on.
    #[cfg(unix)]
    Continued,
    /// This signal asks the process to end.
    #[cfg(unix)]
    Terminated(i32),
    TerminalGone,
}

/// Signals are caught from the moment this is made, and delivered once it is started.
pub struct Sources {
    #[cfg(unix)]
    signals: signal_hook::iterator::Signals,
}

impl Sources {
    pub fn new() -> io::Result<Self> {
        #[cfg(unix)]
        use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
        Ok(Self {
            #[cfg(unix)]
            signals: signal_hook::iterator::Signals::new([
                SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH,
            ])?,
        })
    }

    pub fn start(self, sender: &Sender<Message>) {
        let keys = sender.clone();
        thread::spawn(move || read_terminal(&keys));
        #[cfg(unix)]
        {
            let (signals, hangup) = (sender.clone(), sender.clone());
            thread::spawn(move || forward_signals(self.signals, &signals));
            thread::spawn(move || await_hangup(&hangup));
        }
    }
}

fn read_terminal(sender: &Sender<Message>) {
    while let Ok(event) = event::read() {
        let messages = match event {
            event::Event::Key(key) => {
                keys_of(key).map(|key| Message::Event(Event::Key(key))).collect()
            }
            event::Event::Mouse(mouse) => {
                Vec::from_iter(mouse_of(mouse).map(|mouse| Message::Event(Event::Mouse(mouse))))
            }
            event::Event::Paste(text) => vec![Message::Event(Event::Paste(text))],
            // On Unix the signal says so, and also before this thread first reads.
            event::Event::Resize(..) if !cfg!(unix) => vec![Message::Resized],
            _ => Vec::new(),
        };
        if messages.into_iter().any(|message| sender.send(message).is_err()) {
            return;
        }
    }
    let _ = sender.send(Message::TerminalGone);
}

/// Motion alone is no news.
fn mouse_of(event: MouseEvent) -> Option<Mouse> {
    let point = (event.column, event.row).into();
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Mouse::Press(point)),
        MouseEventKind::Down(MouseButton::Right) => Some(Mouse::RightPress(point)),
        MouseEventKind::Drag(MouseButton::Left | MouseButton::Right) => Some(Mouse::Drag(point)),
        MouseEventKind::Up(MouseButton::Left | MouseButton::Right) => Some(Mouse::Release(point)),
        MouseEventKind::ScrollUp => Some(Mouse::WheelUp),
        MouseEventKind::ScrollDown => Some(Mouse::WheelDown),
        _ => None,
    }
}

fn keys_of(event: KeyEvent) -> impl Iterator<Item = Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    // Windows reports AltGr as Ctrl and Alt together.
    let control = held(KeyModifiers::CONTROL) && !held(KeyModifiers::ALT);
    let alt = held(KeyModifiers::ALT) && !held(KeyModifiers::CONTROL);
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => None,
        KeyCode::Char('h') if control => Some(Key::Backspace),
        KeyCode::Char('j') if control => Some(Key::Enter),
        KeyCode::Char(letter) if control => Some(Key::Ctrl(letter.to_ascii_lowercase())),
        KeyCode::Char(symbol) => Some(Key::Char(symbol)),
        KeyCode::Up => Some(Key::Up),
        KeyCode::Down => Some(Key::Down),
        KeyCode::Left => Some(Key::Left),
        KeyCode::Right => Some(Key::Right),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Esc),
        KeyCode::Backspace => Some(Key::Backspace),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::Home => Some(Key::Home),
        KeyCode::Insert => Some(Key::Insert),
        KeyCode::Delete => Some(Key::Delete),
        KeyCode::End => Some(Key::End),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        KeyCode::F(number) => Some(Key::F(number)),
        _ => None,
    };
    // Esc and a key that arrive together look like Alt and that key, which nothing is bound to.
    let escape = alt && matches!(key, Some(Key::Char(_) | Key::Enter | Key::Tab));
    escape.then_some(Key::Esc).into_iter().chain(key)
}

#[cfg(unix)]
fn forward_signals(mut signals: signal_hook::iterator::Signals, sender: &Sender<Message>) {
    for signal in signals.forever() {
        let _ = sender.send(match signal {
            signal_hook::consts::SIGCONT => Message::Continued,
            signal_hook::consts::SIGWINCH => Message::Resized,
            _ => Message::Terminated(signal),
        });
    }
}

/// crossterm spins on a closed terminal, and no SIGHUP comes unless it was the controlling one.
#[cfg(unix)]
fn await_hangup(sender: &Sender<Message>) {
    use rustix::event::{PollFd, PollFlags, poll};
    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
    if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
        let _ = sender.send(Message::TerminalGone);
    }
}
