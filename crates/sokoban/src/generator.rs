//! Making levels.
//!
//! A room of walls and goals is judged by the best start that a search backwards from its solved
//! position finds. Rooms evolve towards the score that was asked for, what adds nothing is walled
//! up, and the full [`Rating`] has the last word. Many boxes get a warehouse instead.

mod evolve;
mod figures;
mod finish;
mod fitness;
mod floor_plan;
mod ground;
mod pattern;
mod room;
mod warehouse;

use std::ops::RangeInclusive;

use web_time::Instant;

use self::evolve::Evolution;
use self::fitness::{CROWD, Fitness};
use self::ground::Ground;
use self::room::Site;
use crate::analysis::{Allowance, BackwardSearch, Meter, mix, with_width};
use crate::dice::Dice;
use crate::level::Level;
use crate::moves::Metric;
use crate::pack::{Entry, Solution};
use crate::rating::{Difficulty, POINT, Rating};
use crate::solver::Limits;

/// Sizes count the walls. Within these, a board fits in eight words.
const SIDES: RangeInclusive<usize> = 5..=32;
const MAX_CELLS: usize = 24 * 24;
const MAX_BOXES: usize = 40;
/// How often a room is rated and evolved further before a new one is begun.
const ROUNDS: usize = 3;
/// After the work of this many rooms, the level nearest to the difficulty is returned.
const ROOMS: u64 = 4;
/// The boxes that a warehouse can have, and the squares that it needs for each.
const WAREHOUSE_BOXES: RangeInclusive<usize> = CROWD..=16;
const WAREHOUSE_SQUARES: usize = 15;
/// The positions that rating a level may search for any solution.
const RATING_NODES: u64 = 30_000;
const LEAST_WORK: u64 = 1_000;
const AMPLE_WORK: u64 = 20_000_000;
/// The positions that a slow machine searches in a millisecond.
const WORK_A_MILLISECOND: u128 = 1_500;

/// Why no level can be made.
///
/// ```
/// use tuibox_sokoban::{Difficulty, Generator, Impossible};
///
/// let crowded = Generator::new(Difficulty::Easy, "demo").with_size(5, 5)?.with_boxes(9);
/// assert!(matches!(crowded, Err(Impossible::Boxes { most: 3, .. })));
/// # Ok::<(), Impossible>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// The size is out of range.
    #[error("a board has {least} to {most} cells a side, and at most {cells} in all")]
    #[non_exhaustive]
    Size {
        /// The shortest side.
        least: usize,
        /// The longest side.
        most: usize,
        /// The most cells.
        cells: usize,
    },
    /// There are no boxes, or more than can move in a board of that size.
    #[error("there is room for 1 to {most} boxes")]
    #[non_exhaustive]
    Boxes {
        /// The most boxes.
        most: usize,
    },
}

/// A new level, with its rating and a verified solution.
///
/// ```
/// use tuibox_sokoban::{Difficulty, Generator, Limits};
///
/// let generator = Generator::new(Difficulty::Easy, "demo");
/// let made = generator.level(0, &Limits::new()).unwrap();
/// let entry = made.entry("First");
/// assert_eq!(entry.level().as_ref(), Some(made.level()));
/// assert_eq!(entry.solutions().len(), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    level: Level,
    rating: Rating,
}

impl Generated {
    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Its rating. In too small a board or too short a time, that is the nearest that was found
    /// to the difficulty asked for.
    pub fn rating(&self) -> &Rating {
        &self.rating
    }

    /// The level as part of a pack, with its solution and a note of its difficulty.
    pub fn entry(&self, title: &str) -> Entry {
        let (mut entry, rating) = (Entry::new(self.level.draft().clone()), &self.rating);
        entry.set_title(title);
        entry.set_notes(&format!("Difficulty: {} ({})", rating.difficulty(), rating.score()));
        let proved = rating.is_optimal().then_some(Metric::Pushes);
        entry.add_solution(Solution::found(rating.solution(), proved));
        entry
    }

    /// A hash for leaving out repeats. It is the same for levels that differ only by turning,
    /// mirroring or the player's place, and for some that are merely much alike.
    pub fn shape(&self) -> u64 {
        finish::shape(&self.level)
    }
}

/// An endless, numbered series of levels.
///
/// In one version, the same options and number give the same level on every machine, unless a
/// time limit cuts in.
///
/// ```
/// use tuibox_sokoban::{Difficulty, Generator, Limits};
///
/// let generator = Generator::new(Difficulty::Easy, "demo").with_size(7, 7)?.with_boxes(2)?;
/// let made = generator.level(0, &Limits::new()).unwrap();
/// assert_eq!(made.rating().difficulty(), Difficulty::Easy);
/// assert!(made.level().replay(made.rating().solution().directions())?.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    difficulty: Difficulty,
    seed: u64,
    size: Option<(usize, usize)>,
    boxes: Option<usize>,
}

/// The size, boxes and score that one level is to have.
struct Spec {
    width: usize,
    height: usize,
    boxes: usize,
    /// Boxes that add nothing are taken out, down to this many.
    least_boxes: usize,
    /// The score to reach, in [`POINT`]s.
    aim: i32,
    /// The positions to search for one room, before its rating says whether more is needed.
    work: u64,
    /// How much looks count against the score, in percent.
    looks: i32,
}

type Search = fn(&Generator, &Spec, &Limits, Option<Instant>, &mut Dice) -> Option<Generated>;

impl Generator {
    /// Unless they are set, each level gets a size and boxes of its own to suit the difficulty.
    pub fn new(difficulty: Difficulty, seed: &str) -> Self {
        let seed = seed.bytes().fold(difficulty as u64, |hash, byte| mix(hash, byte.into()));
        Self { difficulty, seed, size: None, boxes: None }
    }

    /// Sets the greatest width and height, walls included.
    pub fn with_size(self, width: usize, height: usize) -> Result<Self, Impossible> {
        Self { size: Some((width, height)), ..self }.checked()
    }

    /// Sets the number of boxes.
    pub fn with_boxes(self, boxes: usize) -> Result<Self, Impossible> {
        Self { boxes: Some(boxes), ..self }.checked()
    }

    fn checked(self) -> Result<Self, Impossible> {
        let (width, height) = self.size.unwrap_or((24, 24));
        if !SIDES.contains(&width) || !SIDES.contains(&height) || width * height > MAX_CELLS {
            let (least, most) = SIDES.into_inner();
            return Err(Impossible::Size { least, most, cells: MAX_CELLS });
        }
        let most = capacity(width, height);
        if self.boxes.is_some_and(|boxes| boxes == 0 || boxes > most) {
            return Err(Impossible::Boxes { most });
        }
        Ok(self)
    }

    /// The level with this number, on one thread. It takes from some milliseconds for an easy one
    /// to a few seconds for an expert one; [`Limits::nodes`] sets another amount of work.
    ///
    /// At a time limit it returns the best so far. `None` only if it was stopped.
    pub fn level(&self, number: u64, limits: &Limits) -> Option<Generated> {
        let (began, mut dice) = (Instant::now(), Dice::new(mix(mix(0, self.seed), number)));
        let spec = self.spec(limits, &mut dice);
        let words = ground::frame(spec.width - 2, spec.height - 2).words();
        let search = with_width!(words, [1, 2, 4, 8], |N| Self::search::<N> as Search)?;
        // The rest of the time is for rating the last design.
        let deadline = limits.rest(began, 0.8).time.and_then(|time| began.checked_add(time));
        let made = search(self, &spec, limits, deadline, &mut dice).or_else(|| {
            // Time ran out before all the boxes were in. A rough level takes a moment more.
            let rough = Spec { work: LEAST_WORK, ..spec };
            search(self, &rough, &limits.rest(began, 1.0), None, &mut dice)
        });
        // A rating that was stopped is not the level's own.
        made.filter(|_| !limits.is_stopped())
    }

    fn spec(&self, limits: &Limits, dice: &mut Dice) -> Spec {
        let mut within = |range: RangeInclusive<usize>| *range.start() + dice.below(range.count());
        let (boxes, sides, aims, work) = match self.difficulty {
            Difficulty::Easy => (2..=3, 6..=9, 22..=29, 250_000),
            Difficulty::Medium => (3..=4, 7..=10, 33..=43, 600_000),
            Difficulty::Hard => (4..=5, 8..=11, 50..=63, 1_700_000),
            Difficulty::Expert => (5..=7, 9..=12, 70..=85, 7_000_000),
        };
        let (usual, aim) = (within(boxes), within(aims) as i32 * POINT);
        let (mut width, mut height) = self.size.unwrap_or_else(|| {
            let (one, other) = (within(sides.clone()), within(sides));
            // Windows are wider than they are high.
            (one.max(other), one.min(other))
        });
        if self.size.is_none()
            && self.difficulty > Difficulty::Easy
            && self.boxes.is_some_and(|it| WAREHOUSE_BOXES.contains(&it))
        {
            (width, height) = (23, 19);
        }
        let room = |width: usize, height: usize| (width - 2) * (height - 2) / 7;
        while self.size.is_none() && self.boxes.is_some_and(|boxes| room(width, height) < boxes) {
            (width, height) = (width + 1, height + usize::from(height < 21));
        }
        let suited = usual.max(room(width, height) / 5).min(room(width, height) + 1);
        let boxes = self.boxes.unwrap_or(suited);
        let least_boxes = self.boxes.unwrap_or(boxes.min(2));
        // Evolution that is planned to be short does better than one that is cut short.
        let affordable =
            limits.time.map_or(u128::MAX, |time| time.as_millis() * WORK_A_MILLISECOND);
        let work = u128::from(limits.nodes.unwrap_or(work)).min(affordable).min(1 << 40) as u64;
        // An expert level takes all the freedom that it can get, unless there is work to spare.
        let looks =
            if self.difficulty == Difficulty::Expert && work < AMPLE_WORK { 40 } else { 100 };
        Spec { width, height, boxes, least_boxes, aim, work: work.max(LEAST_WORK), looks }
    }

    #[inline(never)]
    fn search<const N: usize>(
        &self,
        spec: &Spec,
        limits: &Limits,
        deadline: Option<Instant>,
        dice: &mut Dice,
    ) -> Option<Generated> {
        let began = Instant::now();
        let allowance =
            Allowance { deadline, stop: limits.stop.as_deref(), ..Allowance::default() };
        let meter = &mut Meter::new(&allowance);
        let positions = (spec.work as usize / 100).max(2_000);
        let positions = positions.min(limits.memory / 2 / BackwardSearch::<N>::NODE_BYTES).max(100);
        let ground = || Ground::<N>::new(spec.width - 2, spec.height - 2);
        if self.difficulty > Difficulty::Easy
            && WAREHOUSE_BOXES.contains(&spec.least_boxes)
            && ground().board.floor.len() >= WAREHOUSE_SQUARES * spec.boxes
        {
            let (aim, share) = [(20, 16), (38, 2), (90, 1)][self.difficulty as usize - 1];
            let knots =
                Spec { aim: aim * POINT, work: (spec.work / share).max(LEAST_WORK), ..*spec };
            let level = (0..ROOMS)
                .find_map(|_| warehouse::design(&ground(), &knots, positions, limits, meter, dice));
            let limits = limits.rest(began, 1.0).nodes(RATING_NODES);
            if let Some(made) = level.and_then(|level| {
                Some(Generated { rating: Rating::of(&level, &limits).ok()?, level })
            }) {
                return Some(made);
            }
        }
        // Where a room that looks designed falls short, it gets more freedom, and so does the next.
        let (mut best, mut spent, mut looks): (Option<Generated>, _, _) = (None, 0, spec.looks);
        while spent < ROOMS * spec.work || best.is_none() {
            let site = Site::new(ground(), spec.boxes, dice);
            let judge = Fitness::new(&site, spec.aim, looks, positions);
            let mut evolution = Evolution { site, judge, dice, meter, best: None };
            for round in 0..ROUNDS {
                let evolved = evolution.round(spec, round == 0);
                let made = evolution.rate(spec, &limits.rest(began, 1.0));
                let is_hopeless =
                    made.as_ref().is_none_or(|made| self.miss(made) > 3) && evolution.falls_short();
                if let Some(made) = made {
                    evolution.correct_aim(spec.aim, &made.rating);
                    best = best.into_iter().chain([made]).min_by_key(|made| self.miss(made));
                }
                if evolved.is_err() || best.as_ref().is_some_and(|best| self.miss(best) == 0) {
                    return best;
                } else if is_hopeless && round > 0 {
                    break;
                } else if evolution.falls_short() {
                    evolution.judge.looks = evolution.judge.looks * 2 / 5;
                }
            }
            spent += evolution.judge.work;
            looks /= 2;
        }
        best
    }

    /// How far a level is from what was asked for.
    fn miss(&self, made: &Generated) -> u32 {
        let (scores, score) = (self.difficulty.scores(), made.rating.score());
        let idle = made.level.start().boxes().count() - made.rating.boxes_moved();
        scores.start.saturating_sub(score) + score.saturating_sub(scores.end - 1) + 8 * idle as u32
    }
}

/// The most boxes that have room to move in a board of this size.
fn capacity(width: usize, height: usize) -> usize {
    ((width - 2) * (height - 2) / 3).min(MAX_BOXES)
}
