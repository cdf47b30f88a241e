//! Joins the solver to the optimizer, which is itself built on the solver.

use crate::optimizer::Challenger;
use crate::solver::{Report, Solver};

impl Solver<'_> {
    /// Runs the search.
    pub fn solve(&self) -> Report {
        self.search(Some(&mut Challenger::new(self.level, self.start)))
    }
}
