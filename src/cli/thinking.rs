//! What the commands of the 2048 engine share: effort, networks, games by name, and analyses.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::{Arg, ArgMatches, value_parser};
use serde::Serialize;
use tuibox_2048::{Analysis, Effort, Engine, Network};

use super::{Context, args};
use crate::play::coach::ranked;
use crate::play::history::PastGame;
use crate::play::twenty48::Twenty48;
use crate::text::Lang;

/// A deeper search would not end in any useful time.
const MAX_DEPTH: u8 = 12;

pub fn effort_args(lang: Lang) -> [Arg; 3] {
    let depth = |text: &str| text.parse().ok().filter(|depth| (1..=MAX_DEPTH).contains(depth));
    let time = |text: &str| Duration::try_from_secs_f64(positive(text)? / 1000.0).ok();
    [
        args::option("depth", "N", lang.about_depth(), lang)
            .value_parser(args::parser(depth, lang.expected_depth())),
        args::option("move-time", "MS", lang.about_move_time(), lang)
            .value_parser(args::parser(time, lang.expected_amount()))
            .conflicts_with("depth"),
        args::option("network", "FILE", lang.about_network(), lang)
            .value_parser(value_parser!(PathBuf)),
    ]
}

pub fn effort(matches: &ArgMatches) -> Option<Effort> {
    let depth = matches.get_one("depth").copied().map(Effort::Depth);
    depth.or_else(|| matches.get_one("move-time").copied().map(Effort::Time))
}

/// What `--network` names.
pub fn network(matches: &ArgMatches, lang: Lang) -> Result<Option<Network>> {
    matches.get_one::<PathBuf>("network").map(|path| read_network(path, lang)).transpose()
}

pub fn read_network(path: &Path, lang: Lang) -> Result<Network> {
    let network = File::open(path).map_err(Into::into).and_then(Network::read);
    network.map_err(|error| trouble(path, &lang.network_error(&error, lang.not_a_network()), lang))
}

pub fn engine(network: Option<Network>) -> Engine {
    network.into_iter().fold(Engine::new(), Engine::with_network)
}

pub fn trouble(path: &Path, problem: &str, lang: Lang) -> anyhow::Error {
    anyhow!(lang.in_file(&path.display().to_string(), problem))
}

pub fn positive(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0)
}

pub fn game_arg(lang: Lang) -> Arg {
    args::positional("game", "GAME", lang.about_game(), lang).value_parser(value_parser!(PathBuf))
}

/// The game that [`game_arg`] names, or else the last one played.
pub fn game(matches: &ArgMatches, context: &mut Context) -> Result<PastGame> {
    let (lang, store) = (context.lang(), &mut context.store);
    let game = match matches.get_one::<PathBuf>("game") {
        Some(path) if path == Path::new("-") => PastGame::read(io::stdin().lock(), "-", lang),
        Some(path) if path.exists() => PastGame::from_file(path, lang),
        Some(name) => {
            let id = name.to_string_lossy();
            PastGame::stored(store, &Twenty48::default(), &id)
                .ok_or_else(|| anyhow!(lang.no_such_game(&id)))
        }
        None => {
            let mut twenty48 = Twenty48::default();
            twenty48.load(store);
            PastGame::last(store, &twenty48).ok_or_else(|| anyhow!(lang.history_is_empty()))
        }
    };
    context.print_notices();
    game
}

/// An [`Analysis`] in JSON.
#[derive(Serialize)]
pub struct AnalysisReport {
    best: Option<String>,
    options: Vec<OptionReport>,
}

#[derive(Serialize)]
struct OptionReport {
    direction: String,
    value: f64,
}

impl AnalysisReport {
    pub fn new(analysis: &Analysis) -> Self {
        let option = |(direction, value): (tuibox_2048::Direction, f64)| OptionReport {
            direction: direction.to_string(),
            value: hundredths(value),
        };
        Self {
            best: analysis.best().map(|direction| direction.to_string()),
            options: analysis.options().into_iter().map(option).collect(),
        }
    }
}

pub fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// An [`Analysis`] in one line of text, best move first.
pub fn analysis_line(analysis: &Analysis, lang: Lang) -> String {
    let Some(best) = analysis.best().and_then(|best| analysis.value(best)) else {
        return lang.no_move_left().to_owned();
    };
    let moves = ranked(analysis)
        .map(|way| format!("{} {}", lang.direction(way), lang.verdict(analysis, way)));
    format!("{}   {}", moves.collect::<Vec<_>>().join("   "), lang.best_value(best))
}
