//! The six counts that solutions compete on, and the orders that they are ranked in.

use crate::moves::{Metric, Moves};

/// How long a solution is, counted as Sokoban YASC does.
///
/// ```
/// use tuibox_sokoban::{Level, parse_moves};
///
/// let level: Level = "######\n#    #\n#@$  #\n#   .#\n######".parse()?;
/// let counts = level.replay(parse_moves("RRurD")?)?.moves().counts();
/// assert_eq!(counts.to_string(), "5/3/2/1/2/4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// All steps.
    pub moves: usize,
    /// The steps that push a box.
    pub pushes: usize,
    /// Runs of pushes of one box in one direction. A walk between them does not end a run.
    pub box_lines: usize,
    /// Runs of pushes of one box, the first included.
    pub box_changes: usize,
    /// Runs of pushes with no plain step between them.
    pub pushing_sessions: usize,
    /// Runs of moves in one direction.
    pub player_lines: usize,
}

impl Counts {
    /// What solutions are compared by, the least being the best: `first`, and then all in order.
    pub fn rank(self, first: Objective) -> [usize; 7] {
        let Self { moves, pushes, box_lines, box_changes, pushing_sessions, player_lines } = self;
        let first = [pushes, moves, box_lines, box_changes][first as usize];
        [first, moves, pushes, box_lines, box_changes, pushing_sessions, player_lines]
    }
}

/// All six in the order of the fields, with `/` between them.
impl std::fmt::Display for Counts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [_, counts @ ..] = self.rank(Objective::Moves).map(|count| count.to_string());
        f.write_str(&counts.join("/"))
    }
}

/// The count that an [`Optimizer`](crate::Optimizer) makes least.
///
/// ```
/// use tuibox_sokoban::{Metric, Objective};
///
/// assert_eq!(Objective::from(Metric::Moves).metric(), Some(Metric::Moves));
/// assert_eq!(Objective::BoxLines.metric(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Objective {
    /// [`Counts::pushes`]
    Pushes,
    /// [`Counts::moves`]
    Moves,
    /// [`Counts::box_lines`]
    BoxLines,
    /// [`Counts::box_changes`]
    BoxChanges,
}

impl Objective {
    /// The same count, if the solver can prove an optimum in it.
    pub fn metric(self) -> Option<Metric> {
        [Metric::Pushes, Metric::Moves].get(self as usize).copied()
    }
}

impl From<Metric> for Objective {
    fn from(metric: Metric) -> Self {
        match metric {
            Metric::Pushes => Self::Pushes,
            Metric::Moves => Self::Moves,
        }
    }
}

impl Moves {
    /// All six counts.
    pub fn counts(&self) -> Counts {
        let (mut counts, mut player) = (Counts::default(), (0_isize, 0_isize));
        // The last move, and the last push with the square that it left its box on.
        let (mut last, mut last_push) = (None::<crate::Move>, None);
        for step in self.iter() {
            let way = step.direction();
            let (rows, columns) = way.offset();
            player = (player.0 + rows, player.1 + columns);
            counts.moves += 1;
            counts.player_lines += usize::from(last.is_none_or(|it| it.direction() != way));
            if step.is_push() {
                counts.pushes += 1;
                counts.box_lines += usize::from(last_push != Some((player, way)));
                counts.box_changes += usize::from(last_push.is_none_or(|(at, _)| at != player));
                counts.pushing_sessions += usize::from(last.is_none_or(|it| !it.is_push()));
                last_push = Some(((player.0 + rows, player.1 + columns), way));
            }
            last = Some(step);
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    use crate::{Level, parse_moves};

    #[test]
    fn a_walk_ends_a_session_and_another_box_a_line() {
        let level: Level = "      \n@$ .  \n  $ . \n      ".parse().unwrap();
        let counts = |lurd| level.replay(parse_moves(lurd).unwrap()).unwrap().moves().counts();
        assert_eq!(counts("RlrR").to_string(), "4/2/1/1/2/3");
        assert_eq!(counts("RRD").to_string(), "3/3/2/2/1/2");
        assert_eq!(counts("RdRUl").to_string(), "5/3/3/3/2/5");
        assert_eq!(counts("").to_string(), "0/0/0/0/0/0");
    }
}
