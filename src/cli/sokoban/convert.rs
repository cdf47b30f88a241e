//! `tuibox sokoban convert`

use anyhow::Result;
use clap::{ArgMatches, Command};
use tuibox_sokoban::Format;

use super::level_args;
use super::pack_args;
use crate::cli::output::note;
use crate::cli::{Answer, Context, out_file};
use crate::text::Lang;

pub fn declare(command: Command, lang: Lang) -> Command {
    command
        .about(lang.about_sokoban_convert())
        .args([
            level_args::pack(lang).required(true),
            pack_args::format("to", lang.about_to(), lang).required(true),
            pack_args::levels(lang),
            out_file::declare(lang.about_output(), lang),
        ])
        .args(pack_args::reading(lang))
}

pub fn run(matches: &ArgMatches, mut context: Context) -> Result<Answer> {
    let lang = context.lang();
    let format: Format = matches.get_one::<String>("to").map_or("", String::as_str).parse()?;
    let pack = pack_args::open_pack(matches, &mut context)?;
    let indices = pack_args::level_indices(matches, &pack, lang)?;
    let selection = pack.pack.select(indices.iter().copied());
    let text = pack_args::render(&selection, &indices, format, lang)?;
    out_file::deliver(&text, matches, lang)?;
    let has_solutions = selection.entries().iter().any(|entry| !entry.solutions().is_empty());
    if has_solutions && !matches!(format, Format::Xsb | Format::Sok | Format::Rle) {
        note(&lang.solutions_left_out(format.name()));
    }
    Ok(pack_args::best_answer(&pack))
}
