//! Runs Yaron Shoham's Festival, and checks its solutions.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use tuibox_sokoban::{Level, parse_moves};

use super::Result;
use super::process::{self, Usage};

pub struct Festival {
    binary: PathBuf,
    folder: PathBuf,
}

impl Festival {
    pub fn from_environment() -> Result<Option<Self>> {
        let Some(binary) = env::var_os("TUIBOX_FESTIVAL") else { return Ok(None) };
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("festival");
        fs::create_dir_all(&folder)?;
        Ok(Some(Self { binary: fs::canonicalize(binary)?, folder }))
    }

    /// Solves `levels` in one process, and returns the pushes of each solution.
    pub fn solve(
        &self,
        levels: &[(usize, Level)],
        limit: Duration,
    ) -> Result<(Vec<Option<usize>>, Usage)> {
        let boards = levels.iter().map(|(_, level)| level.draft().rows().join("\n") + "\n\n");
        fs::write(self.folder.join("levels.sok"), boards.collect::<String>())?;
        fs::write(self.folder.join("solutions.txt"), "")?;
        // Given a short time of its own, Festival skips its backward search and gives up at once.
        let arguments = ["levels.sok", "-cores", "1", "-time", "600", "-out_file", "solutions.txt"];
        let mut command = Command::new(&self.binary);
        let usage = process::run(command.args(arguments).current_dir(&self.folder), limit)?;

        let output = fs::read_to_string(self.folder.join("solutions.txt"))?;
        let mut reports = output.split("\nLevel ").skip(1);
        let pushes = levels.iter().map(|(_, level)| {
            let solution = reports.next()?.split_once("\nSolution\n")?.1.split("\n\n").next()?;
            let replay = level.replay(parse_moves(solution).ok()?).ok()?;
            replay.is_solved().then(|| replay.moves().pushes())
        });
        Ok((pushes.collect(), usage))
    }
}
