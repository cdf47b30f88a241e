//! `tuibox 2048 review`

use std::ops::ControlFlow;

use anyhow::Result;
use clap::{ArgMatches, Command};
use serde::Serialize;
use tuibox_2048::{Game, Grade, Review, ReviewedMove};

use super::analysis_report::hundredths;
use super::engine_args::{self};
use super::game_arg;
use super::line_mode;
use crate::cli::long_run::progress_bar;
use crate::cli::output::{print, print_json};
use crate::cli::{Answer, Context, args};
use crate::text::Lang;

/// The text lists this many of the worst moves, and draws the board for the first few.
const LISTED: usize = 10;
const DRAWN: usize = 3;

#[derive(Serialize)]
struct Report {
    accuracy: f64,
    score: u64,
    moves: usize,
    mistakes: Vec<MistakeReport>,
}

#[derive(Serialize)]
struct MistakeReport {
    r#move: usize,
    played: String,
    best: String,
    loss: f64,
    grade: &'static str,
    board: Vec<Vec<u64>>,
}

pub fn declare(command: Command, lang: Lang) -> Command {
    command
        .about(lang.about_review())
        .arg(game_arg::declare(lang))
        .args(engine_args::effort_args(lang))
        .arg(args::json(lang))
}

pub fn run(matches: &ArgMatches, mut context: Context) -> Result<Answer> {
    let lang = context.lang();
    let past = game_arg::read(matches, &mut context)?;
    let (game, mut engine) =
        (past.record.game(), engine_args::engine(engine_args::network(matches, lang)?));
    let moves = game.played().len();
    let bar = progress_bar(moves as u64);
    let review = engine.review(game, engine_args::effort(matches), |done| {
        bar.set_position(done as u64);
        bar.set_message(lang.reviewing(done, moves));
        ControlFlow::Continue(())
    });
    drop(bar);
    let Some(review) = review else { return Ok(Answer::No) };
    if matches.get_flag("json") {
        let mistakes = review.mistakes().into_iter().map(mistake_report).collect();
        print_json(&Report {
            accuracy: hundredths(review.accuracy()),
            score: game.score(),
            moves,
            mistakes,
        })?;
    } else {
        print(text(game, &review, lang).join("\n"))?;
    }
    Ok(Answer::Yes)
}

fn mistake_report(turn: &ReviewedMove) -> MistakeReport {
    MistakeReport {
        r#move: turn.number,
        played: turn.played.to_string(),
        best: turn.best().to_string(),
        loss: hundredths(turn.loss()),
        grade: match turn.grade() {
            Grade::Blunder => "blunder",
            Grade::Mistake => "mistake",
            _ => "inaccuracy",
        },
        board: turn.board.rows(),
    }
}

fn text(game: &Game, review: &Review, lang: Lang) -> Vec<String> {
    let mistakes = review.mistakes();
    let count = |grade| mistakes.iter().filter(|turn| turn.grade() == grade).count();
    let mut lines = vec![
        format!(
            "{}   {}   {} {}",
            lang.final_score(game.score()),
            lang.largest_tile(game.board().max_tile()),
            lang.moves(),
            game.played().len()
        ),
        format!(
            "{} {:.1}%   {}",
            lang.accuracy(),
            review.accuracy(),
            lang.grade_counts(
                count(Grade::Blunder),
                count(Grade::Mistake),
                count(Grade::Inaccuracy)
            )
        ),
    ];
    for (place, turn) in mistakes.iter().take(LISTED).enumerate() {
        lines.extend((place <= DRAWN).then(String::new));
        let (played, best) = (lang.direction(turn.played), lang.direction(turn.best()));
        let share = lang.verdict(&turn.analysis, turn.played);
        lines.push(lang.mistake_line(
            turn.number,
            lang.grade(turn.grade()),
            played,
            best,
            turn.loss().ceil(),
            &share,
        ));
        lines.extend((place < DRAWN).then(|| line_mode::grid(&turn.board)));
    }
    lines
}
