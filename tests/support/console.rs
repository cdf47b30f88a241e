//! A program in a Windows console of its own, as after a double click.
//!
//! Under wine a console interprets no escape codes, so its full screen cannot be read. The tests
//! read lines of text, and what the program has saved.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use conpty::io::PipeWriter;
use conpty::{Process, ProcessOptions};
use tempfile::TempDir;
use windows_sys::Win32::System::Console::{
    AttachConsole, CTRL_C_EVENT, FreeConsole, GenerateConsoleCtrlEvent, SetConsoleCtrlHandler,
};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(300);
/// Makes this test program the launcher of a command, given a word to a line.
const LAUNCH: &str = "TUIBOX_TEST_LAUNCH";
/// This file in its folder tells the launcher to interrupt the command.
const INTERRUPT: &str = "interrupt";

pub struct Console {
    process: Process,
    keyboard: PipeWriter,
    folder: PathBuf,
    output: Arc<Mutex<Vec<u8>>>,
}

impl Console {
    pub fn open(program: &str, arguments: &[&str], home: &TempDir) -> Self {
        // The crate neither quotes words nor passes the environment on.
        let mut command =
            Command::new(format!("\"{}\"", std::env::current_exe().unwrap().display()));
        command.arg("the_launcher_passes_the_status_on").current_dir(home.path());
        command.env("SystemRoot", std::env::var_os("SystemRoot").unwrap());
        command.env(LAUNCH, [&[program], arguments].concat().join("\n"));
        command.env("TUIBOX_HOME", home.path().join("home")).env("LANG", "C.UTF-8");
        let mut process =
            ProcessOptions::default().set_console_size(Some((80, 24))).spawn(command).unwrap();
        let (mut reader, output) = (process.output().unwrap(), Arc::new(Mutex::new(Vec::new())));
        let heard = Arc::clone(&output);
        std::thread::spawn(move || {
            let mut chunk = [0; 16384];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                heard.lock().unwrap().extend(&chunk[..length]);
            }
        });
        Self { keyboard: process.input().unwrap(), process, folder: home.path().into(), output }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Raises the event of Ctrl-C. The key itself would close a pseudo-console of wine's.
    pub fn interrupt(&mut self) -> &mut Self {
        File::create(self.folder.join(INTERRUPT)).unwrap();
        self
    }

    /// All that was written, without blanks, line ends and control sequences, which consoles
    /// arrange freely.
    pub fn text(&self) -> String {
        let written = String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned();
        let is_final = |symbol: char| symbol.is_ascii_alphabetic();
        let mut parts = written.split("\x1b[");
        let first = parts.next();
        let rest = parts.filter_map(|part| Some(part.split_once(is_final)?.1));
        String::from_iter(first.into_iter().chain(rest)).replace(char::is_whitespace, "")
    }

    #[track_caller]
    pub fn wait_for(&mut self, word: &str) -> &mut Self {
        self.wait_until(|console| console.text().contains(word))
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "waited in vain: {:?}", self.text());
            std::thread::sleep(Duration::from_millis(20));
        }
        self
    }

    pub fn is_running(&self) -> bool {
        self.process.is_alive()
    }

    /// Waits for the program to end, and returns its exit status.
    #[track_caller]
    pub fn end(&mut self) -> u32 {
        self.wait_until(|console| !console.is_running()).process.wait(None).unwrap()
    }
}

/// Wine gives a program in a pseudo-console no standard handles. So this stands in between: it
/// starts the program with them, and leaves it alone in the console.
#[expect(unsafe_code, reason = "no maintained crate wraps these calls")]
fn launch(command: &str) -> ! {
    let open = |name| File::options().read(true).write(true).open(name).unwrap();
    let mut words = command.lines();
    // SAFETY: without a handler it takes no pointer. It undoes a build server's ignoring of Ctrl-C.
    unsafe { SetConsoleCtrlHandler(None, 0) };
    let mut child = (Command::new(words.next().unwrap()).args(words))
        .stdin(open("CONIN$"))
        .stdout(open("CONOUT$"))
        .stderr(open("CONOUT$"))
        .spawn()
        .unwrap();
    // SAFETY: it takes no arguments, and this process uses the console no more.
    unsafe { FreeConsole() };
    while child.try_wait().unwrap().is_none() {
        if std::fs::remove_file(INTERRUPT).is_ok() {
            // SAFETY: none of them takes a pointer, but for a handler that is not given.
            unsafe {
                AttachConsole(child.id());
                SetConsoleCtrlHandler(None, 1);
                GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
            }
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    std::process::exit(child.wait().unwrap().code().unwrap());
}

#[test]
fn the_launcher_passes_the_status_on() {
    if let Ok(command) = std::env::var(LAUNCH) {
        launch(&command);
    }
    assert_eq!(Console::open("cmd.exe", &["/c", "exit", "7"], &TempDir::new().unwrap()).end(), 7);
}
