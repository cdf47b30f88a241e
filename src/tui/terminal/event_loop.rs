//! The loop: wait for a message, handle all that wait, save, draw once.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::guard::Terminal;
use super::input::{Message, Sources};
use super::jobs::Jobs;
use super::painter::Painter;
use crate::tui::app::Event;
use crate::tui::driver::{Driver, Request};

/// However fast keys come, this long a stretch of them is saved and shown.
const LONGEST_BATCH: Duration = Duration::from_millis(50);
/// Past this many, input waits in the terminal instead of in our memory.
const QUEUED_MESSAGES: usize = 256;

enum Ending {
    Quit,
    #[cfg(unix)]
    Signal(i32),
}

/// Plays until the player quits. What they were yet to read goes to `tell` afterwards.
pub fn run(mut driver: Driver, tell: impl FnMut(&String)) -> io::Result<()> {
    let sources = Sources::new()?;
    let terminal = Terminal::take(driver.app.model.lang().window_title())?;
    let ending = Loop { driver: &mut driver, terminal, painter: Painter::default() }.play(sources);
    driver.close().iter().for_each(tell);
    match ending? {
        Ending::Quit => Ok(()),
        #[cfg(unix)]
        Ending::Signal(signal) => signal_hook::low_level::emulate_default_handler(signal),
    }
}

struct Loop<'a> {
    driver: &'a mut Driver,
    terminal: Terminal,
    painter: Painter,
}

impl Loop<'_> {
    fn play(mut self, sources: Sources) -> io::Result<Ending> {
        // The first frame waits for neither threads nor the disk.
        self.resize();
        self.draw()?;
        let (sender, receiver) = mpsc::sync_channel(QUEUED_MESSAGES);
        sources.start(&sender);
        let mut jobs = Jobs::new(sender);
        jobs.want(self.driver.app.task());
        loop {
            self.driver.save(Instant::now());
            self.draw()?;
            let first = self.wait(&receiver);
            let started = Instant::now();
            for message in std::iter::once(first).chain(receiver.try_iter()) {
                if let Some(ending) = self.handle(message, &jobs)? {
                    return Ok(ending);
                }
                jobs.want(self.driver.app.task());
                if started.elapsed() > LONGEST_BATCH {
                    break;
                }
            }
        }
    }

    fn wait(&self, receiver: &Receiver<Message>) -> Message {
        let Some(wake) = self.driver.app.wake_at() else {
            return receiver.recv().unwrap_or(Message::TerminalGone);
        };
        match receiver.recv_timeout(wake.saturating_duration_since(Instant::now())) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => Message::Event(Event::Tick),
            Err(RecvTimeoutError::Disconnected) => Message::TerminalGone,
        }
    }

    fn handle(&mut self, message: Message, jobs: &Jobs) -> io::Result<Option<Ending>> {
        match message {
            Message::Event(event) => {
                for request in self.driver.handle(event, Instant::now()) {
                    match request {
                        Request::Quit => return Ok(Some(Ending::Quit)),
                        Request::Copy(text) => self.terminal.copy(&text)?,
                        Request::Repaint => self.painter.forget(),
                        Request::Suspend => {
                            self.driver.save(Instant::now());
                            self.terminal.suspend()?;
                            self.resize();
                        }
                    }
                }
            }
            Message::Report(id, report) if jobs.is_wanted(id) => {
                return self.handle(Message::Event(Event::Report(report)), jobs);
            }
            Message::Report(..) => {}
            Message::Resized => self.resize(),
            #[cfg(unix)]
            Message::Continued => {
                self.terminal.retake()?;
                self.resize();
            }
            #[cfg(unix)]
            Message::Terminated(signal) => return Ok(Some(Ending::Signal(signal))),
            Message::TerminalGone => return Ok(Some(Ending::Quit)),
        }
        Ok(None)
    }

    /// Takes the window as new: whatever it showed may have been moved or wiped.
    fn resize(&mut self) {
        let (columns, rows) = self.terminal.size();
        self.driver.handle(Event::Resize(columns, rows), Instant::now());
        self.painter.forget();
    }

    fn draw(&mut self) -> io::Result<()> {
        let app = &self.driver.app;
        self.terminal.want_mouse(app.wants_mouse(), app.wants_drags())?;
        self.terminal.send(&self.painter.paint(app.frame(), app.model.look()))
    }
}
