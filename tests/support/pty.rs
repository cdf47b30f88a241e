//! A program running in an 80×24 pseudo-terminal, for the tests and the benchmark.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// A command that sees nothing of the real home or environment.
pub fn command(program: impl AsRef<OsStr>, arguments: &[&str], home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.cwd(home);
    command.env_clear();
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("HOME", home);
    command.env("TUIBOX_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    command.env("LANG", "C.UTF-8");
    command
}

/// Our end of the terminal. Dropping it closes the window.
pub struct Window {
    #[allow(dead_code, reason = "the benchmark only holds it open")]
    pub master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    pub parser: vt100::Parser,
    pub output: Vec<u8>,
}

pub struct Process {
    pub child: Box<dyn Child + Send + Sync>,
    /// The watchdog stands down when this is dropped.
    _alive: Sender<()>,
}

pub fn spawn(command: CommandBuilder) -> (Window, Process) {
    spawn_within(command, PATIENCE)
}

/// The program is killed if it still runs after `patience`.
pub fn spawn_within(command: CommandBuilder, patience: Duration) -> (Window, Process) {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let (reader, writer) =
        (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
    let child = pair.slave.spawn_command(command).unwrap();
    let (alive, dropped) = mpsc::channel();
    let process = Process { child, _alive: alive };
    let pid = process.pid();
    std::thread::spawn(move || {
        if dropped.recv_timeout(patience) == Err(RecvTimeoutError::Timeout) {
            let _ = kill_process(pid, Signal::KILL);
        }
    });
    (
        Window {
            master: pair.master,
            reader,
            writer,
            parser: vt100::Parser::default(),
            output: Vec::new(),
        },
        process,
    )
}

impl Window {
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Reads what comes next. Returns `false` when the program is gone.
    pub fn read(&mut self) -> bool {
        let mut chunk = [0; 16384];
        let length = self.reader.read(&mut chunk).unwrap_or(0);
        self.output.extend(&chunk[..length]);
        self.parser.process(&chunk[..length]);
        length > 0
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.parser.screen().contents().contains(text) {
            assert!(self.read(), "{text:?} never came:\n{}", self.parser.screen().contents());
        }
        self
    }
}

impl Process {
    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = kill_process(self.pid(), Signal::KILL);
            // On macOS it does not finish dying until its last output has been read.
            let end = Instant::now() + Duration::from_secs(2);
            while self.child.try_wait().is_ok_and(|it| it.is_none()) && Instant::now() < end {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }
}
