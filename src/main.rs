//! Sokoban and 2048 for the terminal. See docs/contributing/architecture.md for the plan of the code.

mod classic;
mod cli;
mod editor;
mod files;
mod locale;
mod packs;
mod screenshot;
mod system;
mod tui;

use std::process::ExitCode;

use cli::Answer;

fn main() -> ExitCode {
    // cmd and PowerShell leave wildcards to the program.
    let arguments: Vec<_> = wild::args_os().collect();
    let status = match cli::run(arguments.clone()) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Ok(Answer::Failed) => ExitCode::from(2),
        Err(error) if cli::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            if let Some(reading) = screenshot::doubtful(&error) {
                cli::show_reading(reading);
            }
            cli::note(&error.to_string());
            ExitCode::from(2)
        }
    };
    #[cfg(windows)]
    cli::keep_window_open(&arguments);
    status
}
