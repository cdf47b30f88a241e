//! Runs the real binary in a temporary home.

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn last(&self) -> Value {
        self.json().pop().unwrap()
    }
}

pub fn tuibox(home: &TempDir) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tuibox"));
    command.env_clear().env("TUIBOX_HOME", home.path().join("home")).current_dir(home.path());
    // Otherwise Windows and macOS would give the language of whoever runs the tests.
    command.env("LANG", "C.UTF-8");
    command
}

pub fn run(home: &TempDir, arguments: &str, input: impl Into<Vec<u8>>) -> Outcome {
    let output = Command::from_std(tuibox(home))
        .args(arguments.split_whitespace())
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn home() -> TempDir {
    TempDir::new().unwrap()
}
