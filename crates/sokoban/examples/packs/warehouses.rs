//! The warehouses: many boxes, to be brought through rooms and corridors to one figure of goals.

use tuibox_sokoban::{Level, Limits, Outcome, Solver};

use crate::candidate::Candidate;
use crate::floor_plan::FloorPlan;
use crate::recipe::{Chapter, Recipe};
use crate::{pool, unpack};

pub const RECIPE: Recipe = Recipe {
    title: "Warehouses",
    pool: 900,
    make,
    needs_proof: false,
    chapters: &CHAPTERS,
    levels: 10,
    scores: (45.0, 85.0),
};

/// How many starts are compared for each level of the pool.
const STARTS: usize = 4;

const CHAPTERS: [Chapter; 5] = [
    Chapter {
        name: ["The shed", "小库房"],
        tip: [
            "Look at the goals first: which must be filled before which?",
            "先看目标点：哪些必须先填，哪些只能后填？",
        ],
        admits: |level| level.boxes() <= 7 && has_an_order(level),
        idea: Candidate::thrift,
    },
    Chapter {
        name: ["The depot", "货栈"],
        tip: ["Open a way to the goals, and keep it open.", "先打通去目标点的路，再别让它堵上。"],
        admits: |level| (7..=9).contains(&level.boxes()) && has_an_order(level),
        idea: Candidate::thrift,
    },
    Chapter {
        name: ["The granary", "粮仓"],
        tip: [
            "Each box that you bring home makes room to turn the next.",
            "每送走一个箱子，就给下一个腾出了掉头的地方。",
        ],
        admits: |level| (9..=11).contains(&level.boxes()) && has_an_order(level),
        idea: Candidate::thrift,
    },
    Chapter {
        name: ["The wharf", "码头"],
        tip: ["Playing in reverse shows the order of packing.", "倒着拉一遍，就能看出装箱的顺序。"],
        admits: |level| (11..=13).contains(&level.boxes()) && has_an_order(level),
        idea: Candidate::thrift,
    },
    Chapter {
        name: ["The great hall", "总库"],
        tip: [
            "Set a bookmark once the way is open, and another before the store fills up.",
            "路打通后存个书签，目标点快填满前再存一个。",
        ],
        admits: |level| level.boxes() >= 13 && has_an_order(level),
        idea: Candidate::thrift,
    },
];

/// Whether at least half of the goals must be filled before some other.
fn has_an_order(level: &Candidate) -> bool {
    level.depth() >= 0.5
}

/// Of a few starts, the one that the solver finds hardest. Most floor plans give none.
fn make(seed: &str, number: u64) -> Option<Level> {
    let mut dice = pool::dice(seed, number);
    let starts = std::iter::repeat_with(|| {
        let solved = Level::new(&FloorPlan::new(number, &mut dice).draft()?).ok()?;
        let level = unpack::start(solved, &mut dice)?;
        let report = Solver::new(&level).limits(Limits::new().nodes(3_000).threads(1)).solve();
        matches!(report.outcome(), Outcome::Solved(_)).then(|| (report.nodes(), level))
    });
    starts.flatten().take(STARTS).max_by_key(|(nodes, _)| *nodes).map(|(_, level)| level)
}
