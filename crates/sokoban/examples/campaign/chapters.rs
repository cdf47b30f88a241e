//! The chapters, and the choice of levels for each.

use crate::candidate::Candidate;

const LEVELS: usize = 20;
/// The scores of the first level and the last. Those between rise evenly.
const SCORES: (f64, f64) = (18.0, 82.0);

type Measure = fn(&Candidate) -> f64;

/// Names and tips are in English and Chinese.
pub struct Chapter {
    pub name: [&'static str; 2],
    pub tip: [&'static str; 2],
    /// How well a level shows the chapter's idea.
    idea: Measure,
}

pub const CHAPTERS: [Chapter; 10] = [
    Chapter {
        name: ["First shift", "初次上工"],
        tip: [
            "Before you push, decide which box goes to which goal.",
            "动手之前，先想好哪个箱子去哪个目标点。",
        ],
        idea: Candidate::roominess,
    },
    Chapter {
        name: ["Roundabout", "以退为进"],
        tip: ["A box may have to go the wrong way first.", "有时得先把箱子往反方向推。"],
        idea: |level| level.rating.detours() as f64,
    },
    Chapter {
        name: ["The storeroom", "货仓"],
        tip: [
            "Work out the order in which the goals must be filled.",
            "先想清楚目标点该按什么顺序填。",
        ],
        idea: |level| level.gathering() + level.boxes() as f64 / 8.0,
    },
    Chapter {
        name: ["Looking glass", "镜里乾坤"],
        tip: [
            "The two halves look alike, but seldom play alike.",
            "两半看着一样，走法却多半不同。",
        ],
        idea: Candidate::symmetry,
    },
    Chapter {
        name: ["Not home yet", "去而复返"],
        tip: ["A box on a goal may have to leave it again.", "到了目标点的箱子，可能还得再推走。"],
        idea: |level| level.rating.evictions() as f64,
    },
    Chapter {
        name: ["Thin ice", "如履薄冰"],
        tip: [
            "Many pushes here lose the level. Look before each one.",
            "这里一推错就会卡死，每一步都要看清楚。",
        ],
        idea: |level| level.rating.peril().into(),
    },
    Chapter {
        name: ["Long haul", "长途跋涉"],
        tip: [
            "Find the places where a box can turn round, or wait.",
            "找出箱子能掉头、能暂放的地方。",
        ],
        idea: Candidate::pushes,
    },
    Chapter {
        name: ["Close quarters", "方寸之间"],
        tip: ["Free squares are scarce. Keep a way back open.", "空地不多，记得给自己留条退路。"],
        idea: Candidate::density,
    },
    Chapter {
        name: ["Clockwork", "环环相扣"],
        tip: [
            "Each box makes way for another. Try it in reverse too.",
            "箱子要互相让路。也可以试试倒着拉。",
        ],
        idea: |level| level.rating.box_changes() as f64,
    },
    Chapter {
        name: ["The summit", "登峰造极"],
        tip: [
            "These take time. Bookmarks keep the positions worth keeping.",
            "这几关急不得。好局面可以用书签存下来。",
        ],
        idea: |level| level.rating.score().into(),
    },
];

/// The levels of each chapter, from the easiest.
pub fn choose(pool: &[Candidate]) -> Option<Vec<Vec<&Candidate>>> {
    let mut chosen: Vec<Vec<&Candidate>> = vec![Vec::new(); CHAPTERS.len()];
    // The hardest are the scarcest, so they choose first.
    for (number, chapter) in CHAPTERS.iter().enumerate().rev() {
        let range = aim(number * LEVELS) - 3.0..aim((number + 1) * LEVELS) + 3.0;
        let is_last = number + 1 == CHAPTERS.len();
        let fits = |level: &&Candidate| {
            range.contains(&score(level)) || (is_last && score(level) > range.start)
        };
        let rivals: Vec<&Candidate> = pool.iter().filter(fits).collect();
        let merit = |level: &Candidate| {
            let rank = |measure: Measure| {
                let below = rivals.iter().filter(|rival| measure(rival) < measure(level)).count();
                below as f64 / rivals.len() as f64
            };
            10.0 * rank(chapter.idea)
                + 3.0 * rank(Candidate::roominess)
                + 2.0 * rank(Candidate::briskness)
        };
        let mut open: Vec<(&Candidate, f64)> = rivals.iter().map(|&it| (it, merit(it))).collect();
        for slot in (0..LEVELS).rev() {
            let worth = |&(level, merit): &(&Candidate, f64)| {
                let off = score(level) - aim(number * LEVELS + slot);
                let miss = if is_last && off > 0.0 { 0.0 } else { off * off };
                let likeness = chosen.iter().flatten().map(|other| level.likeness(other));
                let sameness = |other: &&Candidate| {
                    f64::from(other.size() == level.size())
                        + 0.25 * f64::from(other.boxes() == level.boxes())
                };
                merit
                    - miss
                    - 20.0 * likeness.fold(0.0, f64::max)
                    - chosen[number].iter().map(sameness).sum::<f64>()
            };
            let worths = open.iter().map(worth).enumerate();
            let (best, _) = worths.max_by(|one, other| one.1.total_cmp(&other.1))?;
            chosen[number].push(open.swap_remove(best).0);
        }
        chosen[number].sort_by_key(|level| level.rating.score());
    }
    Some(chosen)
}

fn score(level: &Candidate) -> f64 {
    level.rating.score().into()
}

/// The score that the level at this index should have.
fn aim(index: usize) -> f64 {
    SCORES.0 + (SCORES.1 - SCORES.0) * index as f64 / (LEVELS * CHAPTERS.len()) as f64
}
