//! The time and memory that a process takes.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

pub struct Usage {
    pub time: Duration,
    pub peak_bytes: Option<u64>,
}

/// The most memory that a running process has had resident. Only Linux tells.
pub fn peak_bytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

pub fn megabytes(bytes: Option<u64>) -> String {
    bytes.map_or("unknown".into(), |bytes| format!("{:.1} MB", bytes as f64 / 1e6))
}

/// Runs `command` without its output, and ends it at `limit`.
pub fn run(command: &mut Command, limit: Duration) -> io::Result<Usage> {
    let began = Instant::now();
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        peak = peak.max(peak_bytes(child.id()));
        if began.elapsed() >= limit {
            child.kill()?;
        }
        thread::sleep(Duration::from_millis(5));
    }
    Ok(Usage { time: began.elapsed(), peak_bytes: peak })
}
