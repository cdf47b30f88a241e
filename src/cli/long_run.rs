//! What a command that runs for long needs: a progress bar, and Ctrl-C.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Shows only on a terminal, and leaves nothing behind.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed_precise} [{bar:16}] {wide_msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// The first Ctrl-C raises the flag; a second one ends the program at once.
pub fn catch_interruption() -> io::Result<Arc<AtomicBool>> {
    let interrupted = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&interrupted))?;
        signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
    }
    #[cfg(windows)]
    {
        let flag = Arc::clone(&interrupted);
        let on_ctrl_c = move || {
            if flag.swap(true, std::sync::atomic::Ordering::Relaxed) {
                // What a shell reports for a program that Ctrl-C ended.
                std::process::exit(130);
            }
        };
        ctrlc::set_handler(on_ctrl_c).map_err(io::Error::other)?;
    }
    Ok(interrupted)
}
