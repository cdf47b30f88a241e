//! Trains the solver's model on its own searches, round by round.

mod fit;
mod lessons;

use std::sync::{Arc, Mutex};

use self::fit::{Example, Schedule};
use self::lessons::Lessons;
use super::model::{Model, SHAPES, WIDTH};
use super::puzzle::Puzzle;
use super::{Limits, fewest_pushes, portfolio};
use crate::analysis::{Allowance, Frame, Meter, with_width};
use crate::{Level, Orientation};

/// For the networks of boxes, trips, attempts and cells: how each is fitted, and to how many of the last
/// rounds. What a box's trips cost changes with each round.
const SCHEDULES: [(Schedule, usize); 4] = [
    (Schedule { passes: 3, rate: 0.03, decay: 0.0 }, 1),
    (Schedule { passes: 4, rate: 0.02, decay: 0.0 }, 7),
    (Schedule { passes: 3, rate: 0.02, decay: 0.02 }, 7),
    (Schedule { passes: 3, rate: 0.02, decay: 0.0 }, 4),
];
/// In each round, one level in this many is also searched for its fewest pushes, in at most so many nodes.
const SHORTEST_EVERY: usize = 11;
const SHORTEST_NODES: u64 = 40_000;
/// After the first rounds, one in this many of the levels that were never solved is searched. They take
/// most of the time, and teach least.
const UNSOLVED_EVERY: usize = 3;
const MEMORY: usize = 4 << 30;

/// Trains the model that orders the search. The result depends only on the levels and the rounds.
///
/// ```
/// use tuibox_sokoban::SolverTrainer;
///
/// let mut trainer = SolverTrainer::new(vec!["######\n#@ $.#\n######".parse()?]);
/// assert_eq!(trainer.round(100), 1);
/// assert!(trainer.model().iter().any(|&weight| weight != 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct SolverTrainer {
    levels: Vec<Level>,
    is_solved: Vec<bool>,
    model: Vec<u8>,
    /// The examples of each round so far, for each network.
    examples: [Vec<Vec<Example>>; 4],
    rounds: usize,
}

impl SolverTrainer {
    /// Begins with a model that knows nothing.
    pub fn new(levels: Vec<Level>) -> Self {
        let model = vec![0; SHAPES.iter().map(|(rows, heads)| (rows + heads) * WIDTH).sum()];
        let is_solved = vec![false; levels.len()];
        Self { levels, is_solved, model, examples: Default::default(), rounds: 0 }
    }

    /// Searches the levels, each turned another way, for up to so many `nodes`, and fits a new model.
    /// Returns how many have been solved in any round.
    pub fn round(&mut self, nodes: u64) -> usize {
        let model = Arc::new(Model::read(&self.model));
        let mut examples: [Vec<Example>; 4] = Default::default();
        let views: Vec<Orientation> = Orientation::all().collect();
        for (number, level) in (self.rounds..).zip(&self.levels) {
            let is_solved = &mut self.is_solved[number - self.rounds];
            if !*is_solved && self.rounds > 2 && number % UNSOLVED_EVERY > 0 {
                continue;
            }
            let Ok(level) = Level::new(&views[number % views.len()].draft(level.draft())) else {
                continue;
            };
            let search = Search { level: &level, model: &model, nodes, seed: self.rounds };
            *is_solved |= search.run(false, &mut examples);
            if *is_solved && number % SHORTEST_EVERY == 0 {
                Search { nodes: nodes.min(SHORTEST_NODES), ..search }.run(true, &mut examples);
            }
        }
        self.rounds += 1;
        self.model.clear();
        for (network, new) in examples.into_iter().enumerate() {
            let ((schedule, rounds), all) = (SCHEDULES[network], &mut self.examples[network]);
            all.push(new);
            all.drain(..all.len().saturating_sub(rounds));
            self.model.extend(fit::weights(all.concat(), SHAPES[network], schedule));
        }
        self.is_solved.iter().filter(|&&it| it).count()
    }

    /// The model so far, as it is built in.
    pub fn model(&self) -> &[u8] {
        &self.model
    }
}

struct Search<'a> {
    level: &'a Level,
    model: &'a Arc<Model>,
    nodes: u64,
    seed: usize,
}

impl Search<'_> {
    /// Adds what the search teaches to `examples`, and returns whether it found a solution.
    fn run(&self, is_shortest: bool, examples: &mut [Vec<Example>; 4]) -> bool {
        let allowance = Allowance { node_limit: Some(self.nodes), ..Allowance::default() };
        let (meter, frame) = (&mut Meter::new(&allowance), Frame::new(self.level));
        let lessons = Arc::new(Mutex::new(Lessons::default()));
        let answer = with_width!(frame.words(), [2, 4, 8], |N| {
            let mut puzzle = Puzzle::<N>::new(self.level, self.level.start(), &frame);
            let lessons = Arc::clone(&lessons);
            puzzle.model = Arc::clone(self.model);
            puzzle.observer = Some(Box::new(move |event| lock(&lessons).observe(event)));
            let limits = Limits::new().memory(MEMORY);
            match is_shortest {
                true => fewest_pushes::solve(&puzzle, &limits, None, meter).is_ok(),
                false => {
                    matches!(portfolio::solve(&puzzle, &limits, self.seed, meter), Ok(Some(_)))
                }
            }
        });
        std::mem::take(&mut *lock(&lessons)).add_to(examples);
        answer == Some(true)
    }
}

fn lock(lessons: &Mutex<Lessons>) -> std::sync::MutexGuard<'_, Lessons> {
    lessons.lock().expect("one thread searches")
}
