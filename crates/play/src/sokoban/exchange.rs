//! The player's solutions in level files. Their titles say how each was come by, so that this
//! survives an export and an import.

use anyhow::Result;
use tuibox_sokoban::{Entry, Format, Metric, Pack, Solution};

use super::packs::{OpenPack, PackId, library};
use super::solutions::is_same_solution;
use super::{Progress, Titled, Verdict, Way};
use crate::text::Lang;

fn title_ending(way: Way) -> &'static str {
    match way {
        Way::Unaided => "",
        Way::Helped => " (with help)",
        Way::Optimized => " (optimized)",
    }
}

/// How a stored solution was come by, if it is the player's.
pub(super) fn way_of(solution: &Solution) -> Way {
    let title = solution.title().unwrap_or_default();
    Way::ALL.into_iter().rfind(|&way| title.ends_with(title_ending(way))).unwrap_or(Way::Unaided)
}

impl Progress {
    /// All that is kept for the level: what has a title of its own, and then the player's best
    /// solutions, the unaided first, titled as .sok programs do.
    pub fn exported(&mut self, entry: &Entry) -> Vec<Solution> {
        let Some(level) = entry.level() else { return Vec::new() };
        self.carry_over(&level);
        let titled = self.titled.of(&level).into_iter().filter(|it| !it.is_reversed);
        let mut solutions: Vec<Solution> = titled.map(|it| it.moves).collect();
        for (way, metric, kept) in self.all(level.key()) {
            let is_new = solutions.iter().all(|old| old.directions() != kept.directions());
            let Some(moves) = kept.winning(&level).filter(|_| is_new) else { continue };
            let name = match metric {
                None => "Solution",
                Some(Metric::Moves) => "Solution/Moves",
                Some(_) => "Solution/Pushes",
            };
            let title = format!("{name} {}/{}{}", moves.len(), moves.pushes(), title_ending(way));
            solutions.push(Solution::new(&moves).with_title(&title));
        }
        solutions
    }

    /// The whole pack with the player's solutions. They take the place of its own, unless those
    /// were imported with it.
    pub fn export(&mut self, opened: &OpenPack, format: Format, lang: Lang) -> Result<String> {
        // Unsolved levels stay, so that every level keeps its number.
        let mut pack = opened.pack.clone();
        for entry in pack.entries_mut() {
            if !matches!(opened.id, PackId::Imported(_)) {
                entry.clear_solutions();
            }
            for solution in self.exported(entry) {
                if !entry.solutions().iter().any(|old| is_same_solution(old, &solution)) {
                    entry.add_solution(solution);
                }
            }
        }
        library::as_text(&pack, format, lang)
    }

    /// Keeps every solution and saved position of the pack under its title.
    pub fn keep_moves(&mut self, pack: &Pack, is_own: bool) {
        for entry in pack.entries().iter().filter(|entry| !entry.solutions().is_empty()) {
            let titled =
                |moves: &Solution| Titled { moves: moves.clone(), is_own, is_reversed: false };
            entry.level().inspect(|it| self.titled.keep(it, entry.solutions().iter().map(titled)));
        }
    }

    /// Takes the pack's solutions as the player's. Returns how many levels got a new best.
    pub fn adopt(&mut self, pack: &Pack) -> usize {
        self.keep_moves(pack, true);
        let mut improved = 0;
        for entry in pack.entries().iter().filter(|entry| !entry.solutions().is_empty()) {
            let Some(level) = entry.level() else { continue };
            let verdicts = entry.solutions().iter().filter_map(|solution| {
                let replay =
                    level.replay(solution.directions()).ok().filter(|it| it.is_solved())?;
                Some(self.record(level.key(), replay.moves(), way_of(solution)))
            });
            improved += verdicts.filter(|&verdict| verdict != Verdict::NoBetter).count().min(1);
        }
        improved
    }
}
