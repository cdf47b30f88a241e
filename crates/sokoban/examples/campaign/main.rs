//! Makes a pack like the built-in campaign: generates a large pool of levels, and picks from it.
//!
//! ```text
//! cargo run --release -p tuibox-sokoban --example campaign -- SEED pool.xsb campaign.sok
//! ```
//!
//! The pool is written as it grows, so a run that was interrupted goes on where it stopped.

mod candidate;
mod chapters;
mod pool;

use std::error::Error;
use std::path::Path;

use tuibox_sokoban::{Entry, Format, Metric, Pack, Solution};

use self::candidate::Candidate;
use self::chapters::{CHAPTERS, Chapter};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [seed, pool, output] = &arguments[..] else {
        return Err("usage: campaign SEED POOL-FILE OUTPUT-FILE".into());
    };
    let levels = pool::fill(seed, Path::new(pool))?;
    let size = levels.len();
    let candidates: Vec<Candidate> = levels.into_iter().filter_map(Candidate::new).collect();
    let chosen = chapters::choose(&candidates).ok_or("the pool has too few levels")?;

    let entries = CHAPTERS.iter().zip(&chosen).flat_map(|(chapter, levels)| {
        levels.iter().enumerate().map(|(index, level)| entry(chapter, index + 1, level))
    });
    let mut pack = Pack::new(entries);
    pack.set_title("Campaign");
    pack.set_author("The tuibox generator");
    pack.set_notes(&format!(
        "These levels are generated. They were picked from a pool of {size}, made from the seed {seed}."
    ));
    Ok(std::fs::write(output, pack.write(Format::Sok)?)?)
}

fn entry(chapter: &Chapter, number: usize, candidate: &Candidate) -> Entry {
    let (rating, [name, name_zh], [tip, tip_zh]) = (&candidate.rating, chapter.name, chapter.tip);
    let mut notes = format!("Title-zh: {name_zh} {number}\n");
    if number == 1 {
        notes += &format!("Tip: {tip}\nTip-zh: {tip_zh}\n");
    }
    notes += &format!("Difficulty: {} ({})", rating.difficulty(), rating.score());
    let mut entry = Entry::new(candidate.level.draft().clone());
    entry.set_title(&format!("{name} {number}"));
    entry.set_notes(&notes);
    entry.add_solution(Solution::found(rating.solution(), Some(Metric::Pushes)));
    entry
}
