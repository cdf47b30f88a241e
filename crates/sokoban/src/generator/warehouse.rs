//! Large levels: knots of boxes, before a store with a narrow door.
//!
//! So many boxes cannot be searched together. But a few in a room with one door can, and rooms
//! that open onto one hall leave each other alone.

use super::evolve::Evolution;
use super::fitness::Fitness;
use super::floor_plan::FloorPlan;
use super::ground::{Ground, Spot};
use super::pattern::Pattern;
use super::room::{Room, Site};
use super::{Spec, figures, finish};
use crate::analysis::{Bits, Meter};
use crate::dice::Dice;
use crate::level::Level;
use crate::solver::{Limits, Outcome, Solver};

/// The most boxes in one knot.
const KNOT: usize = 6;
/// How many floor plans are tried for one set of knots.
const FLOOR_PLANS: usize = 1_500;
/// What one costs, in the units of [`Meter`].
const PLAN_WORK: usize = 5_000;
/// How many of the tightest are given to the solver.
const RIVALS: usize = 32;
/// The positions that the solver may take to show that a plan works.
const NODES: u64 = 5_000;

/// Squares are counted from the one just outside its door, which is to the right of that.
pub(super) struct Knot {
    pub floor: Vec<Spot>,
    pub boxes: Vec<Spot>,
}

impl Knot {
    fn evolve(
        spec: &Spec,
        boxes: usize,
        positions: usize,
        meter: &mut Meter,
        dice: &mut Dice,
    ) -> Option<Self> {
        let site = Site::<2>::of_knot(5 + dice.below(3), 5 + dice.below(3), boxes, dice)?;
        let judge = Fitness::new(&site, spec.aim, spec.looks, positions);
        let mut evolution = Evolution { site, judge, dice, meter, best: None };
        // At a time limit, the best so far will do.
        _ = evolution.round(&Spec { boxes, least_boxes: boxes, ..*spec }, true);
        let (design, site) = (evolution.best.filter(|it| it.boxes.len() == boxes)?, evolution.site);
        let outside = site.ground.spot(site.exit().first()? + boxes - 1);
        let spots = |squares: Bits<2>| {
            let spots = squares.iter().map(|it| site.ground.spot(it));
            spots.map(|(row, column)| (row - outside.0, column - outside.1)).collect()
        };
        Some(Self {
            floor: spots(design.room.floor - design.room.goals),
            boxes: spots(design.boxes),
        })
    }
}

/// A level that the solver has solved, whose knots each have the score that `spec` aims at. `None`
/// if those that came out do not fit on the `ground`.
pub(super) fn design<const N: usize>(
    ground: &Ground<N>,
    spec: &Spec,
    positions: usize,
    limits: &Limits,
    meter: &mut Meter,
    dice: &mut Dice,
) -> Option<Level> {
    let (pattern, figures) = (Pattern::pick(spec.boxes, dice), figures::of_size(spec.boxes));
    let share = spec.boxes / pattern.copies();
    let count = share.div_ceil(KNOT);
    let spec = Spec { work: spec.work / count.max(2) as u64, ..*spec };
    let knots =
        (0..count).map(|it| Knot::evolve(&spec, (share + it) / count, positions, meter, dice));
    let knots: Vec<Knot> = knots.collect::<Option<_>>()?;
    let mut plans = Vec::new();
    for _ in 0..FLOOR_PLANS {
        if meter.spend(PLAN_WORK).is_err() && (limits.is_stopped() || !plans.is_empty()) {
            break;
        }
        let plan = FloorPlan::new(ground, dice.among(figures.iter())?, pattern, dice);
        plans.extend(plan.and_then(|mut plan| {
            knots.iter().try_for_each(|knot| plan.add_knot(ground, knot, dice)).map(|()| plan)
        }));
    }
    plans.sort_by_cached_key(|it| ground.extent(&it.floor) + ground.clutter(&it.floor, &it.goals));
    plans.iter().take(RIVALS).find_map(|plan| {
        let room = Room { floor: plan.floor, goals: plan.goals };
        let level = finish::level(ground, &room, &plan.boxes, dice.among(plan.hall().iter())?)?;
        let report = Solver::new(&level)
            .limits(Limits { stop: limits.stop.clone(), ..Limits::new().nodes(NODES) })
            .solve();
        matches!(report.outcome(), Outcome::Solved(_)).then_some(level)
    })
}
