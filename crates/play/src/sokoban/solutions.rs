//! Every solution of a level that is known, and where each came from.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tuibox_sokoban::{Direction, Entry, Level, Metric, Moves, Objective, Plan};

use super::exchange;
use crate::sokoban::{Progress, Ratings, Way};
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolutionSource {
    /// With the metric in which it is the best of its way, unless it is so in both.
    Player(Way, Option<Metric>),
    /// With its title there.
    Pack(Option<String>),
    /// A solution that is kept under a title, which may be empty.
    Titled {
        title: String,
        is_own: bool,
    },
    /// Moves with a title that do not win.
    Position {
        title: String,
        is_own: bool,
    },
    Solver,
    Hints,
    /// The moves of a link, which need not win.
    Link,
    /// The moves of the game in play, which need not win.
    InPlay,
}

impl SolutionSource {
    pub fn name(&self, lang: Lang) -> String {
        let (name, detail) = match self {
            Self::Player(way, metric) => {
                let name = match way {
                    Way::Unaided => lang.origin_mine(),
                    Way::Helped => lang.origin_helped(),
                    Way::Optimized => lang.origin_optimized(),
                };
                let fewest = |metric| match metric {
                    Metric::Moves => lang.origin_by_moves(),
                    _ => lang.origin_by_pushes(),
                };
                (name, metric.map(fewest))
            }
            Self::Pack(title) => {
                let inner = title
                    .as_deref()
                    .and_then(|it| it.strip_prefix("Solution (")?.strip_suffix(')'));
                (lang.origin_pack(), inner.or(title.as_deref()))
            }
            Self::Titled { title, .. } if title.is_empty() => (lang.origin_imported(), None),
            Self::Titled { title, .. } => (title.as_str(), None),
            Self::Position { title, .. } => {
                (lang.origin_position(), Some(title.as_str()).filter(|it| !it.is_empty()))
            }
            Self::Solver => (lang.origin_solver(), None),
            Self::Hints => (lang.origin_hints(), None),
            Self::Link => (lang.shared_moves(), None),
            Self::InPlay => (lang.replay_current(), None),
        };
        detail.map_or(name.to_owned(), |detail| lang.origin_detailed(name, detail))
    }

    /// Whether watching it is help.
    pub fn spoils(&self) -> bool {
        match self {
            Self::Titled { is_own, .. } | Self::Position { is_own, .. } => !is_own,
            _ => !matches!(self, Self::Player(Way::Unaided, _) | Self::InPlay),
        }
    }

    /// Whether its moves are sure to solve the level.
    pub fn wins(&self) -> bool {
        !matches!(self, Self::Position { .. } | Self::InPlay | Self::Link)
    }
}

/// What stays of a title when a .sok file spells `Ada` as `Solution (Ada)`.
fn gist(title: &str) -> String {
    let letters: String = title.to_lowercase().chars().filter(|it| it.is_alphanumeric()).collect();
    letters.strip_prefix("solution").unwrap_or(&letters).to_owned()
}

/// Whether the moves and the gist of the title are the same, however a file spells them.
pub fn is_same_solution(one: &tuibox_sokoban::Solution, other: &tuibox_sokoban::Solution) -> bool {
    let [title, other_title] = [one, other].map(|it| gist(it.title().unwrap_or_default()));
    title == other_title && one.directions() == other.directions()
}

/// The best by `objective` of the `candidates` that solve `level`.
pub fn shortest(
    level: &Level,
    candidates: impl Iterator<Item = Vec<Direction>>,
    objective: Objective,
) -> Option<Moves> {
    let replays = candidates.filter_map(|directions| level.replay(directions).ok());
    let solutions =
        replays.filter(|replay| replay.is_solved()).map(|replay| replay.moves().clone());
    solutions.min_by_key(|moves| moves.counts().rank(objective))
}

/// The player's own come first. They have not been replayed yet, which is slow work.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known(pub(super) Vec<(SolutionSource, Vec<Direction>)>);

impl Known {
    pub fn new(entry: &Entry, level: &Level, progress: &Progress, ratings: &Ratings) -> Self {
        let key = level.key();
        let own = progress
            .all(key)
            .map(|(way, by, it)| (SolutionSource::Player(way, by), it.directions()));
        let titled = progress.titled.of(level).into_iter().filter(|it| !it.is_reversed).map(|it| {
            let title = it.moves.title().unwrap_or_default().to_owned();
            let is_own = it.is_own && exchange::way_of(&it.moves) == Way::Unaided;
            (SolutionSource::Titled { title, is_own }, it.moves.directions())
        });
        let stored = entry.solutions().iter().map(|solution| {
            // These say no more than that it is a solution.
            let is_counts = |it: &str| it.contains('/') && gist(it).chars().all(char::is_numeric);
            let is_plain = |it: &&str| {
                *it == "Solution" || is_counts(it) || solution.claims_fewest(Metric::Pushes)
            };
            let title = solution.title().filter(|it| !is_plain(it));
            (SolutionSource::Pack(title.map(str::to_owned)), solution.directions())
        });
        let found = ratings.solution(key).map(|it| (SolutionSource::Solver, it.directions()));
        Self(own.chain(titled).chain(stored).chain(found).collect())
    }

    pub fn and(mut self, plan: Option<&Plan>) -> Self {
        self.0.extend(
            plan.map(|plan| (SolutionSource::Hints, plan.solution().directions().collect())),
        );
        self
    }

    /// Those that can be played. The same moves come again only under a title that is new.
    pub fn playable(self, level: &Level) -> Vec<(SolutionSource, Moves)> {
        let (mut all, mut seen) = (Vec::new(), HashSet::new());
        for (source, directions) in self.0 {
            let Ok(replay) = level.replay(directions) else { continue };
            let (title, is_own) = match &source {
                SolutionSource::Titled { title, is_own } => (Some(title.clone()), *is_own),
                SolutionSource::Pack(title) => (title.clone(), false),
                _ => (None, false),
            };
            let (moves, title) = (replay.moves().clone(), title.filter(|it| !it.is_empty()));
            let is_new = seen.insert((title.as_deref().map(gist), moves.clone()))
                | seen.insert((None, moves.clone()));
            let source = match source {
                _ if !is_new || moves.is_empty() => continue,
                _ if replay.is_solved() => source,
                SolutionSource::Titled { .. } | SolutionSource::Pack(_) => {
                    SolutionSource::Position { title: title.unwrap_or_default(), is_own }
                }
                _ => continue,
            };
            all.push((source, moves));
        }
        all
    }
}
