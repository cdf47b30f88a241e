//! How well the rating agrees with people, and the fit that its weights come from.
//!
//! It reads tables from `TUIBOX_CORPUS/players`, with a level a row and tabs between the columns
//! `collection`, `attempts`, `solves` and `rows` (a board, with `|` between its rows and `-` for
//! floor). Weights are fitted to `sokobanonline.tsv`. Any other table there, or named as an
//! argument, is only a check, and may have a column `rating` of difficulty as people judged it.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::time::Instant;

use tuibox_sokoban::{Difficulty, Level, LevelKey, Limits, Rating};

const FITTED: &str = "sokobanonline.tsv";
const MEASURES: [&str; 3] = ["luck", "traps", "trips"];

struct Row {
    collection: String,
    key: LevelKey,
    rating: Rating,
    /// The share of attempts that failed.
    failed: f64,
    judged: Option<f64>,
}

fn read(path: &Path) -> Vec<Row> {
    let text =
        std::fs::read_to_string(path).unwrap_or_else(|it| panic!("{}: {it}", path.display()));
    let mut lines = text.lines().map(|line| line.split('\t'));
    let names: Vec<&str> = lines.next().expect("a table has a heading").collect();
    let rows = lines.map(|cells| {
        let cells: HashMap<&str, &str> = names.iter().copied().zip(cells).collect();
        let number = |name| cells.get(name).map(|cell| cell.parse::<f64>().unwrap());
        let level: Level = cells["rows"].replace('|', "\n").replace('-', " ").parse().unwrap();
        Row {
            collection: cells["collection"].to_owned(),
            key: level.key(),
            rating: Rating::of(&level, &Limits::new()).unwrap(),
            failed: 1.0 - number("solves").unwrap() / number("attempts").unwrap(),
            judged: number("rating"),
        }
    });
    rows.collect()
}

/// Each value's distance from the mean, in standard deviations.
fn standardized(values: &[f64]) -> Vec<f64> {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let deviation = (values.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / count).sqrt();
    values.iter().map(|it| (it - mean) / deviation).collect()
}

/// Standardized, and shared among ties.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| values.iter().map(|it| f64::from(value.total_cmp(it) as i8)).sum();
    standardized(&values.iter().map(rank).collect::<Vec<f64>>())
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn spearman(one: &[f64], other: &[f64]) -> f64 {
    dot(&ranks(one), &ranks(other)) / one.len() as f64
}

fn column(rows: &[&Row], value: impl Fn(&Row) -> f64) -> Vec<f64> {
    rows.iter().map(|row| value(row)).collect()
}

fn agreement(rows: &[&Row], people: impl Fn(&Row) -> f64) -> f64 {
    spearman(&column(rows, |row| row.rating.score().into()), &column(rows, people))
}

/// The weights that predict the rank of the failed share with least squares, one at a time.
fn fit(rows: &[&Row]) -> [f64; 3] {
    let centred = [0, 1, 2].map(|index| {
        let values = column(rows, |row| row.rating.measures()[index]);
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        values.iter().map(|it| it - mean).collect::<Vec<f64>>()
    });
    let (mut weights, mut errors) = ([0.0; 3], ranks(&column(rows, |row| row.failed)));
    for _ in 0..500 {
        for (weight, values) in weights.iter_mut().zip(&centred) {
            let step = dot(values, &errors) / dot(values, values);
            *weight += step;
            errors.iter_mut().zip(values).for_each(|(error, value)| *error -= step * value);
        }
    }
    weights
}

/// Each level's score by weights fitted without its collection, and without those `withheld`.
/// Each fit is put on one scale by the mean and spread of its scores, which takes no player's data.
fn left_out(rows: &[&Row], withheld: impl Fn(&Row) -> bool, is_scaled: bool) -> Vec<f64> {
    let mut scores = vec![0.0; rows.len()];
    for collection in rows.iter().map(|row| &row.collection).collect::<BTreeSet<_>>() {
        let is_other = |row: &&Row| row.collection != *collection && !withheld(row);
        let weights = fit(&rows.iter().copied().filter(is_other).collect::<Vec<_>>());
        let all = column(rows, |row| dot(&weights, &row.rating.measures()));
        let all = if is_scaled { standardized(&all) } else { all };
        for index in (0..rows.len()).filter(|&index| rows[index].collection == *collection) {
            scores[index] = all[index];
        }
    }
    scores
}

fn describe(path: &Path, rows: &[&Row]) {
    println!("{}: {} levels", path.display(), rows.len());
    println!("  score against failed attempts: {:.3}", agreement(rows, |row| row.failed));
    if rows.iter().all(|row| row.judged.is_some()) {
        let judged = agreement(rows, |row| row.judged.unwrap_or_default());
        println!("  score against judged difficulty: {judged:.3}");
    }
    for difficulty in Difficulty::ALL {
        let named = rows.iter().filter(|row| row.rating.difficulty() == difficulty);
        let mut solved: Vec<f64> = named.map(|row| 100.0 * (1.0 - row.failed)).collect();
        solved.sort_by(f64::total_cmp);
        if let Some(median) = solved.get(solved.len() / 2) {
            println!("  {} {difficulty}: a median of {median:.0}% solved", solved.len());
        }
    }
}

fn main() {
    let corpus = std::env::var("TUIBOX_CORPUS").expect("TUIBOX_CORPUS names the corpus");
    let folder = Path::new(&corpus).join("players");
    let beside = std::fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let named = std::env::args().skip(1).filter(|word| word != "--bench").map(PathBuf::from);
    let is_check =
        |path: &PathBuf| path.extension().is_some_and(|it| it == "tsv") && !path.ends_with(FITTED);
    let mut checked = Vec::new();
    for path in beside.filter(is_check).chain(named) {
        let rows = read(&path);
        describe(&path, &rows.iter().collect::<Vec<_>>());
        checked.extend(rows.iter().map(|row| row.key));
    }

    let began = Instant::now();
    let rows = read(&folder.join(FITTED));
    let (rows, time): (Vec<&Row>, _) = (rows.iter().collect(), began.elapsed());
    describe(Path::new(FITTED), &rows);
    println!("  {:.1?} a level", time / rows.len() as u32);
    let failed = column(&rows, |row| row.failed);
    let is_checked = |row: &Row| checked.contains(&row.key);
    let unchecked: Vec<&Row> = rows.iter().copied().filter(|row| !is_checked(row)).collect();
    println!("  fitted to the {} that no check has:", unchecked.len());
    let weights = fit(&unchecked);
    for (index, name) in MEASURES.iter().enumerate() {
        let alone = spearman(&column(&rows, |row| row.rating.measures()[index]), &failed);
        let share = 100.0 * weights[index] / weights.iter().sum::<f64>();
        println!("    {name}: {share:.0}% of the weight; alone {alone:.3}");
    }
    for (how, is_scaled) in [("on one scale", true), ("as fitted", false)] {
        let scores = left_out(&rows, is_checked, is_scaled);
        println!("  each collection left out, {how}: {:.3}", spearman(&scores, &failed));
    }
    let microban: Vec<&Row> = rows.into_iter().filter(|row| row.collection == "Microban").collect();
    println!("  score within Microban: {:.3}", agreement(&microban, |row| row.failed));
}
