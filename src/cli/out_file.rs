//! `-o FILE`, where `-` is standard output.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::{Arg, ArgMatches, value_parser};

use super::args;
use crate::store::{check_writable, write_output};
use crate::text::Lang;

pub fn declare(help: &'static str, lang: Lang) -> Arg {
    args::option("output", "FILE", help, lang).short('o').value_parser(value_parser!(PathBuf))
}

pub fn is_given(matches: &ArgMatches) -> bool {
    matches.contains_id("output")
}

/// The file that was named, unless that is standard output.
pub fn path(matches: &ArgMatches) -> Option<&Path> {
    matches.get_one("output").map(PathBuf::as_path).filter(|path| *path != Path::new("-"))
}

/// Whether a file was named. For a result that takes long to make: what would go wrong in writing
/// it goes wrong here instead.
pub fn check(matches: &ArgMatches, lang: Lang) -> Result<bool> {
    let Some(path) = path(matches) else {
        let clashes = is_given(matches) && matches.get_flag("json");
        ensure!(!clashes, lang.conflicting_arguments("-o -", "--json"));
        return Ok(false);
    };
    check_writable(path).map_err(|error| unwritable(path, &error, lang))?;
    Ok(true)
}

/// Writes all of `text` to the file, or else to standard output.
pub fn deliver(text: &str, matches: &ArgMatches, lang: Lang) -> Result<()> {
    deliver_bytes(text.as_bytes(), matches, lang)
}

pub fn deliver_bytes(content: &[u8], matches: &ArgMatches, lang: Lang) -> Result<()> {
    let Some(path) = path(matches) else {
        return Ok(io::stdout().lock().write_all(content)?);
    };
    write_output(path, content).map_err(|error| unwritable(path, &error, lang))
}

pub fn unwritable(path: &Path, error: &io::Error, lang: Lang) -> anyhow::Error {
    anyhow!(lang.cannot_write(path.display(), &lang.io_reason(error)))
}
