//! `tuibox sokoban play`

use anyhow::Result;
use clap::{ArgMatches, Command};

use super::line_mode::Voice;
use super::{Answer, Context, args, line_sokoban, pack_args};
use crate::play::sokoban::{Sokoban, Start};
use crate::store::{Series, Setting};
use crate::text::Lang;
use crate::tui::Route;

pub fn declare(command: Command, lang: Lang) -> Command {
    command
        .about(lang.about_sokoban_play())
        .args([
            args::pack(lang),
            args::level(lang),
            args::flag("daily", lang.about_daily_level(), lang)
                .conflicts_with_all(["pack", "level"]),
            args::difficulty("endless", lang.about_endless(), lang)
                .conflicts_with_all(["pack", "level", "daily"]),
            args::choice("theme", "NAME", Setting::Theme, lang.about_theme(), lang),
        ])
        .args(args::line_mode(lang))
        .args(pack_args::reading(lang))
}

pub fn run(matches: &ArgMatches, mut context: Context) -> Result<Answer> {
    let lang = context.lang();
    context.override_setting(Setting::Theme, matches, "theme");
    let endless = args::difficulty_of(matches, "endless").map(Series::Endless);
    if let Some(series) = endless.or(matches.get_flag("daily").then_some(Series::Daily)) {
        return match Voice::of(matches) {
            Some(voice) => line_sokoban::run_series(context, series, voice),
            None => context.open_tui(Route::InSeries { series, onward: false }),
        };
    }
    let pack = matches.contains_id("pack").then(|| pack_args::open_pack(matches, &mut context));
    let (pack, store) = (pack.transpose()?, &mut context.store);
    let start = match (pack, args::level_index(matches)) {
        (Some(pack), Some(index)) => Start::Level(pack, index),
        (Some(pack), None) => Start::Pack(pack),
        (None, Some(index)) => Start::Level(Sokoban::load(store).last_pack(store, lang)?, index),
        (None, None) => Start::Resume,
    };
    if let Start::Level(pack, index) = &start
        && pack_args::playable(pack, *index, lang)?.is_none()
    {
        return Ok(Answer::No);
    }
    match Voice::of(matches) {
        Some(voice) => line_sokoban::run(context, start, voice),
        None => context.open_tui(Route::Sokoban(start)),
    }
}
