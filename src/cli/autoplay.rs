//! `tuibox 2048 autoplay`

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{ArgMatches, Command};
use serde::Serialize;
use tuibox_2048::{Effort, Engine, FourChance, Game, Network, Record, Setup, Size};

use super::long_run::progress_bar;
use super::output::{note, print, print_json};
use super::{Answer, Context, args, play_2048, thinking};
use crate::play::history::percent_reaching;
use crate::play::round::random_word;
use crate::store::{check_writable, write_output};
use crate::text::{Lang, printable};

const USUAL_EFFORT: Effort = Effort::Time(Duration::from_millis(1));
const REFRESH: Duration = Duration::from_millis(100);
const GREEDY_BATCH: u64 = 1024;

#[derive(Serialize)]
struct Report<'a> {
    seed: &'a str,
    score: u64,
    max_tile: u64,
    moves: usize,
    seconds: f64,
}

/// What the playing threads share.
struct Match {
    seed: String,
    size: Size,
    four_chance: FourChance,
    effort: Effort,
    games: u64,
    max_moves: u64,
    begun: AtomicU64,
    moves: AtomicU64,
    abandoned: AtomicBool,
}

/// A game's number from 0, the game, and the time that it took.
type Played = (u64, Game, Duration);

#[derive(Default)]
struct Tally {
    scores: Vec<f64>,
    largest_tiles: Vec<u64>,
    moves: usize,
    time: Duration,
    best: Option<Game>,
}

pub fn declare(command: Command, lang: Lang) -> Command {
    command
        .about(lang.about_autoplay())
        .args([
            thinking::count_arg("games", lang.about_games(), lang),
            args::option("seed", "TEXT", lang.about_autoplay_seed(), lang),
            thinking::threads_arg(lang),
        ])
        .args(thinking::effort_args(lang))
        .args([
            play_2048::size_arg(lang),
            play_2048::four_chance_arg(lang),
            thinking::count_arg("moves", lang.about_autoplay_moves(), lang),
            thinking::output_arg(lang.about_autoplay_output(), lang),
            args::json(lang),
        ])
}

pub fn run(matches: &ArgMatches, context: Context) -> Result<Answer> {
    let (lang, json) = (context.lang(), matches.get_flag("json"));
    let network = thinking::network(matches, lang)?.or_else(|| Network::built_in().ok());
    let output = matches.get_one::<PathBuf>("output");
    if let Some(path) = output {
        check_writable(path)
            .map_err(|error| thinking::trouble(path, &lang.io_reason(&error), lang))?;
    }
    let contest = Match {
        seed: matches.get_one("seed").cloned().unwrap_or_else(random_word),
        size: matches.get_one("size").copied().unwrap_or(Size::CLASSIC),
        four_chance: matches.get_one("four-chance").copied().unwrap_or(FourChance::USUAL),
        effort: thinking::effort(matches).unwrap_or(USUAL_EFFORT),
        games: matches.get_one("games").copied().unwrap_or(1),
        max_moves: matches.get_one("moves").copied().unwrap_or(u64::MAX),
        begun: AtomicU64::new(0),
        moves: AtomicU64::new(0),
        abandoned: AtomicBool::new(false),
    };
    let tally = thread::scope(|scope| {
        let (sender, played) = mpsc::channel();
        for _ in 0..contest.games.min(thinking::threads(matches).get() as u64) {
            let (contest, sender, mut engine) =
                (&contest, sender.clone(), thinking::engine(network.clone()));
            scope.spawn(move || {
                std::iter::from_fn(|| contest.play_next(&mut engine))
                    .try_for_each(|game| sender.send(game).ok())
            });
        }
        drop(sender);
        let tally = contest.follow(&played, json, lang);
        contest.abandoned.store(true, Relaxed);
        tally
    })?;
    for line in tally.summary(lang) {
        // Standard output must stay one object a game.
        if json { note(&line) } else { print(line)? }
    }
    if let Some((path, best)) = output.zip(tally.best) {
        let text = Record::new(best).with_assisted(true).to_string();
        write_output(path, text.as_bytes())
            .map_err(|error| thinking::trouble(path, &lang.io_reason(&error), lang))?;
    }
    Ok(Answer::Yes)
}

impl Match {
    fn play_next(&self, engine: &mut Engine) -> Option<Played> {
        let number =
            Some(self.begun.fetch_add(1, Relaxed)).filter(|&number| number < self.games)?;
        let seed =
            if number == 0 { self.seed.clone() } else { format!("{}-{}", self.seed, number + 1) };
        let mut game =
            Game::new(Setup::new(seed).with_size(self.size).with_four_chance(self.four_chance));
        let started = Instant::now();
        // Only greedy moves are so quick that a batch of them keeps nobody waiting.
        let batch = if self.effort == Effort::Depth(1) { GREEDY_BATCH } else { 1 };
        loop {
            let left = self.max_moves - game.played().len() as u64;
            let played = engine.play(&mut game, self.effort, left.min(batch) as usize);
            if played == 0 {
                break;
            }
            self.moves.fetch_add(played as u64, Relaxed);
            if self.abandoned.load(Relaxed) {
                return None;
            }
        }
        Some((number, game, started.elapsed()))
    }

    /// Prints the games in their order, whichever thread ends first.
    fn follow(&self, played: &Receiver<Played>, json: bool, lang: Lang) -> Result<Tally> {
        let bar = progress_bar(self.games);
        let (mut tally, mut early) = (Tally::default(), BTreeMap::new());
        loop {
            match played.recv_timeout(REFRESH) {
                Ok((number, game, time)) => drop(early.insert(number, (game, time))),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(tally),
            }
            while let Some((game, time)) = early.remove(&(tally.scores.len() as u64)) {
                bar.suspend(|| print_game(&game, time, json, lang))?;
                tally.add(game, time);
            }
            let done = (tally.scores.len() + early.len()) as u64;
            bar.set_position(done);
            bar.set_message(lang.autoplay_progress(done, self.games, self.moves.load(Relaxed)));
        }
    }
}

fn print_game(game: &Game, time: Duration, json: bool, lang: Lang) -> std::io::Result<()> {
    let (seed, score, max_tile, moves) =
        (game.setup().seed(), game.score(), game.board().max_tile(), game.played().len());
    if json {
        return print_json(&Report {
            seed,
            score,
            max_tile,
            moves,
            seconds: time.as_micros() as f64 / 1e6,
        });
    }
    print(lang.autoplay_game(score, max_tile, moves, time.as_secs_f64(), &printable(seed)))
}

impl Tally {
    fn add(&mut self, game: Game, time: Duration) {
        self.scores.push(game.score() as f64);
        self.largest_tiles.push(game.board().max_tile());
        self.moves += game.played().len();
        self.time += time;
        if self.best.as_ref().is_none_or(|best| game.score() > best.score()) {
            self.best = Some(game);
        }
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        let games = self.scores.len();
        let mean = self.scores.iter().sum::<f64>() / games as f64;
        let mut lines = Vec::new();
        if games > 1 {
            let variance = self.scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>()
                / (games - 1) as f64;
            lines.push(lang.autoplay_mean(mean, (variance / games as f64).sqrt(), games));
            let ranks = || self.largest_tiles.iter().map(|tile| tile.ilog2());
            let tiles =
                (ranks().min().unwrap_or(0)..=ranks().max().unwrap_or(0)).map(|rank| 1 << rank);
            lines.extend(
                tiles.map(|tile| {
                    lang.autoplay_rate(tile, percent_reaching(&self.largest_tiles, tile))
                }),
            );
        }
        lines.push(lang.autoplay_speed(self.moves as f64 / self.time.as_secs_f64().max(1e-9)));
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_has_the_standard_error_and_each_tile() {
        let tally = Tally {
            scores: vec![1000.0, 3000.0, 3000.0, 9000.0],
            largest_tiles: vec![128, 256, 256, 1024],
            moves: 500,
            time: Duration::from_secs(2),
            best: None,
        };
        let expected = [
            "Mean score 4000 +/- 1732 (standard error) over 4 games",
            "   128 in 100.0%",
            "   256 in  75.0%",
            "   512 in  25.0%",
            "  1024 in  25.0%",
            "250 moves a second on each thread",
        ];
        assert_eq!(tally.summary(Lang::En), expected);
    }
}
