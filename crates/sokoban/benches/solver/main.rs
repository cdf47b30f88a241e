//! How many levels the solver finishes, and how fast, on one thread with 1 GiB.
//!
//! ```text
//! cargo bench -p tuibox-sokoban --bench solver -- [SET[:N,N...]]... [OPTIONS]
//!   --seconds S       for each level; 10 by default
//!   --symmetry N      1 to 7: turn and mirror every level
//!   --optimal METRIC  pushes or moves
//!   --verbose         a line for each level
//! ```
//!
//! Sets are read from `$TUIBOX_CORPUS/solver/SET.xsb`. With no set, it measures all the figures
//! in docs/contributing/figures.md. If `TUIBOX_FESTIVAL` names Festival's binary, that runs on each level too.

mod festival;
mod process;

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use festival::Festival;
use tuibox_sokoban::{Draft, Level, Limits, Metric, Outcome, Pack, ReadOptions, Solver, Square};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone, Copy)]
struct Options {
    time: Duration,
    symmetry: u8,
    optimal: Option<Metric>,
    verbose: bool,
}

/// How a solver did on a level.
struct Run {
    number: usize,
    pushes: Option<usize>,
    time: Duration,
}

fn main() -> Result<()> {
    let time = Duration::from_secs(10);
    let mut options = Options { time, symmetry: 0, optimal: None, verbose: false };
    let mut sets = Vec::new();
    let mut arguments = env::args().skip(1);
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().ok_or(format!("{argument} needs a value"));
        match argument.as_str() {
            "--bench" => {}
            "--verbose" => options.verbose = true,
            "--seconds" => options.time = Duration::try_from_secs_f64(value()?.parse()?)?,
            "--symmetry" => options.symmetry = value()?.parse()?,
            "--optimal" => {
                options.optimal = Some(match value()?.as_str() {
                    "pushes" => Metric::Pushes,
                    "moves" => Metric::Moves,
                    other => return Err(format!("no such metric: {other}").into()),
                });
            }
            "--own-peak-memory" => return own_peak_memory(options),
            _ => sets.push(argument),
        }
    }
    if env::var_os("TUIBOX_CORPUS").is_none() {
        eprintln!("Skipped: TUIBOX_CORPUS does not name a folder of level sets.");
        return Ok(());
    }
    let festival = Festival::from_environment()?;
    if sets.is_empty() {
        return all_figures(options, festival.as_ref());
    }
    sets.iter().try_for_each(|set| compare(set, options, festival.as_ref()).map(drop))
}

fn all_figures(options: Options, festival: Option<&Festival>) -> Result<()> {
    let microban = levels("microban1", options)?;
    let ours = Command::new(env::current_exe()?).arg("--own-peak-memory").output()?;
    print!("{}", String::from_utf8(ours.stdout)?);
    if let Some(festival) = festival {
        let (_, usage) = festival.solve(&microban[..1], options.time)?;
        println!("microban1:1, Festival: peak memory {}", process::megabytes(usage.peak_bytes));
    }

    compare("microban1", options, None)?;
    if let Some(festival) = festival {
        let (pushes, usage) = festival.solve(&microban, options.time * microban.len() as u32)?;
        let solved = pushes.iter().flatten().count();
        println!("microban1, Festival in one process: {solved} solved in {:.1?}", usage.time);
    }
    let optimal = compare("microban1", Options { optimal: Some(Metric::Pushes), ..options }, None)?;
    check_optima("microban1", &optimal)?;

    compare("xsokoban", options, festival)?;
    compare("sasquatch1", options, festival).map(drop)
}

fn own_peak_memory(options: Options) -> Result<()> {
    compare("microban1:1", options, None)?;
    let peak = process::peak_bytes(std::process::id());
    println!("microban1:1, tuibox: peak memory {}", process::megabytes(peak));
    Ok(())
}

fn corpus_file(name: &str) -> Result<Vec<u8>> {
    let path = PathBuf::from(env::var("TUIBOX_CORPUS")?).join("solver").join(name);
    fs::read(&path).map_err(|error| format!("{}: {error}", path.display()).into())
}

/// The levels that `set` names, with their numbers.
fn levels(set: &str, options: Options) -> Result<Vec<(usize, Level)>> {
    let (name, numbers) = set.split_once(':').unwrap_or((set, ""));
    let pack = Pack::read(&corpus_file(&format!("{name}.xsb"))?, &ReadOptions::default())?;
    let wanted =
        |number: usize| numbers.is_empty() || numbers.split(',').any(|n| n.parse() == Ok(number));
    let entries = (1..).zip(pack.entries()).filter(|(number, _)| wanted(*number));
    entries.map(|(number, entry)| Ok((number, turned(entry.draft(), options.symmetry)?))).collect()
}

/// Bit 0 of `symmetry` swaps left and right, bit 1 top and bottom, and bit 2 rows and columns.
fn turned(draft: &Draft, symmetry: u8) -> Result<Level> {
    let (width, height) = (draft.width(), draft.height());
    let transposed = symmetry & 4 != 0;
    let mut turned =
        if transposed { Draft::new(height, width) } else { Draft::new(width, height) }?;
    for (Square { row, column }, cell) in draft.cells() {
        let column = if symmetry & 1 != 0 { width - 1 - column } else { column };
        let row = if symmetry & 2 != 0 { height - 1 - row } else { row };
        turned.set(
            if transposed { Square::new(column, row) } else { Square::new(row, column) },
            cell,
        );
    }
    Ok(Level::new(&turned)?)
}

/// Runs both solvers on each level in turn, prints the totals, and returns our runs.
fn compare(set: &str, options: Options, festival: Option<&Festival>) -> Result<Vec<Run>> {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for numbered in levels(set, options)? {
        let (number, level) = (numbered.0, &numbered.1);
        let mut solver = Solver::new(level).limits(Limits::new().time(options.time));
        if let Some(metric) = options.optimal {
            solver = solver.optimal(metric);
        }
        let began = Instant::now();
        let report = solver.solve();
        let (nodes, time) = (report.nodes(), began.elapsed());
        let pushes = match report.outcome() {
            Outcome::Solved(moves) => Some(moves.pushes()),
            Outcome::Unsolvable => {
                return Err(format!("{set} {number} is called unsolvable").into());
            }
            Outcome::Limit(_) => None,
        };
        let mut line = format!("{set} {number}: {pushes:?} pushes, {time:.1?}, {nodes} nodes");
        ours.push(Run { number, pushes, time });
        if let Some(festival) = festival.filter(|_| options.optimal.is_none()) {
            let (pushes, usage) = festival.solve(&[numbered], options.time)?;
            line += &format!("; Festival: {:?} pushes, {:.1?}", pushes[0], usage.time);
            theirs.push(Run { number, pushes: pushes[0], time: usage.time });
        }
        if options.verbose {
            println!("{line}");
        }
    }
    let mode = options.optimal.map(|metric| format!(" (fewest {metric:?})").to_lowercase());
    summarize(&format!("{set}, tuibox{}", mode.unwrap_or_default()), &ours);
    summarize(&format!("{set}, Festival"), &theirs);
    let both = ours.iter().zip(&theirs).filter_map(|(a, b)| a.pushes.zip(b.pushes));
    if let Some((ours, theirs)) = both.reduce(|sum, pair| (sum.0 + pair.0, sum.1 + pair.1)) {
        println!("{set}, pushes where both solved: tuibox {ours}, Festival {theirs}");
    }
    Ok(ours)
}

fn summarize(name: &str, runs: &[Run]) {
    let mut times: Vec<Duration> = runs.iter().map(|run| run.time).collect();
    times.sort();
    let Some(median) = times.get(times.len() / 2) else { return };
    let unsolved = runs.iter().filter(|run| run.pushes.is_none());
    let unsolved: Vec<usize> = unsolved.map(|run| run.number).collect();
    let (solved, total) = (runs.len() - unsolved.len(), times.iter().sum::<Duration>());
    let count = runs.len();
    println!(
        "{name}: {solved} of {count} in {total:.2?}, median {median:.2?}; unsolved {unsolved:?}"
    );
}

/// Fails unless every count of pushes equals the reference's, where that has one.
fn check_optima(set: &str, runs: &[Run]) -> Result<()> {
    let reference = String::from_utf8(corpus_file("reference.tsv")?)?;
    let (mut equal, mut known) = (0, 0);
    for run in runs {
        let key = format!("{set}\t{}\t", run.number);
        let fields = reference.lines().find_map(|line| line.strip_prefix(&key));
        let expected: Option<usize> = fields.and_then(|rest| rest.split('\t').next()?.parse().ok());
        if run.pushes.zip(expected).is_some_and(|(ours, expected)| ours != expected) {
            return Err(format!("{key}{:?} pushes, not {expected:?}", run.pushes).into());
        }
        known += usize::from(expected.is_some());
        equal += usize::from(expected.is_some() && run.pushes == expected);
    }
    println!("{set}: {equal} of the reference's {known} optima found, none different");
    Ok(())
}
