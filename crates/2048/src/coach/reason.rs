//! Why one move is better than another, in facts that the plain rules bear out.
//!
//! The chances say *that* a move is worse. A reason is a difference between its outcome and the
//! best move's: of those that hold, the one with the most at stake.

mod contrast;
mod outcome;
mod prospect;

use contrast::{Contrast, contrasts};
use outcome::Outcome;

use super::danger::Deal;
use super::goal::Goal;
use crate::board::Board;
use crate::rules::Direction;
use crate::snake::{Cell, Snake};
use crate::spawn::{FourChance, Spawn};

/// Declares [`ReasonKind`] with its list and its names, so that neither can miss a kind.
macro_rules! reason_kinds {
    ($($(#[$doc:meta])* $kind:ident $name:literal,)*) => {
        /// What a [`Reason`] says. "The tile" is its [`tile`](Reason::tile).
        ///
        /// ```
        /// assert_eq!(tuibox_2048::ReasonKind::ForcedOut.name(), "forced_out");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum ReasonKind {
            $($(#[$doc])* $kind,)*
        }

        impl ReasonKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// The name in snake case, which stays the same in every version.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)*
                }
            }
        }
    };
}

reason_kinds! {
    /// After this move, any new tile ends the game.
    EndsGame "ends_game",
    /// After this move, the tile ends the game if it comes where the line shows.
    RisksGame "risks_game",
    /// After this move the game can end within a few more, however well they are played.
    DeadEnd "dead_end",
    /// The best move makes the goal tile, and this one does not.
    MissesGoal "misses_goal",
    /// This move pulls the top tile out of its corner.
    LeavesCorner "leaves_corner",
    /// After this move, a new tile can leave no way to go on but to pull the top tile out.
    ForcedOut "forced_out",
    /// The best move puts the top tile in the corner, and this one does not.
    MissesCorner "misses_corner",
    /// This move shuts the tile in among larger ones.
    TrapsTile "traps_tile",
    /// This move leaves the tile shut in among larger ones, and the best move frees it.
    LeavesTrapped "leaves_trapped",
    /// This move leaves a gap behind the tile, where a new one would be in the way.
    OpensGap "opens_gap",
    /// This move takes the tile out of the falling run that starts in the corner.
    BreaksChain "breaks_chain",
    /// The best move merges two of the tile, and this one does not.
    MissesMerge "misses_merge",
    /// The best move leaves two of the tile side by side, and this one does not.
    SplitsPair "splits_pair",
    /// The best move leads to merging two of the tile, as the line shows. After this one that is
    /// much less likely.
    BlocksMerge "blocks_merge",
    /// The best move leaves the tile's row full and unable to shift, and this one does not.
    LoosensRow "loosens_row",
    /// This move leaves fewer empty cells than the best.
    Crowds "crowds",
    /// This move is worse, for none of the plainer reasons.
    Untidy "untidy",
    /// No other move is legal.
    OnlyMove "only_move",
    /// Every move is as good.
    AnyMove "any_move",
    /// The move makes the goal tile.
    MakesGoal "makes_goal",
    /// Another move is likelier to end the game, as the line shows.
    Safest "safest",
    /// The move puts the top tile in the corner.
    TakesCorner "takes_corner",
    /// The move keeps the top tile in its corner, and the line shows another losing it.
    KeepsCorner "keeps_corner",
    /// The move merges two of the tile.
    Merges "merges",
    /// The move leaves two of the tile side by side.
    LinesUp "lines_up",
    /// The move leads to merging two of the tile, as the line shows.
    PreparesMerge "prepares_merge",
    /// The move leaves no gap behind the tile, and the line shows another that does.
    ClosesGap "closes_gap",
    /// The move leaves the tile's row full and unable to shift.
    LocksRow "locks_row",
    /// The move leaves the tile free, and the line shows another leaving it among larger ones.
    FreesTile "frees_tile",
    /// The move keeps the tile in the falling run that starts in the corner.
    KeepsChain "keeps_chain",
    /// No move leaves more empty cells, and some leave fewer.
    MakesRoom "makes_room",
    /// The move is best, for none of the plainer reasons.
    Tidy "tidy",
    /// The new tile came in a bad place.
    UnluckyTile "unlucky_tile",
}

/// One move of a line that shows a [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The slide.
    pub direction: Direction,
    /// The new tile after it, if that matters.
    pub spawn: Option<Spawn>,
    /// The board after both.
    pub board: Board,
}

/// One plain reason for a hint or against a move, with what shows it.
///
/// ```
/// use tuibox_2048::{Coach, Direction, Effort, FourChance, Goal, ReasonKind};
///
/// let board = "512,256,128,64/32,16,8,4/2,4,0,2/0,0,0,0".parse()?;
/// let goal = Goal::for_board(&board);
/// let advice = Coach::new().advise(&board, FourChance::USUAL, goal, Effort::Depth(2));
/// let reason = advice.why_not(Direction::Down).unwrap();
/// assert_eq!((reason.kind(), reason.tile()), (ReasonKind::LeavesCorner, Some(512)));
/// assert_eq!(reason.cells(), [(0, 0)]);
/// assert_eq!(reason.line()[0].board.tile(0, 0), 0);
/// # Ok::<(), tuibox_2048::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    kind: ReasonKind,
    tile: Option<u64>,
    cells: Vec<Cell>,
    line: Vec<Step>,
    risk: Option<f64>,
}

impl Reason {
    fn new(kind: ReasonKind, line: Vec<Step>) -> Self {
        Self { kind, tile: None, cells: Vec::new(), line, risk: None }
    }

    fn about(self, tile: u64, cells: Vec<Cell>) -> Self {
        Self { tile: Some(tile), cells, ..self }
    }

    fn with_risk(self, risk: f64) -> Self {
        Self { risk: Some(risk.min(1.0)), ..self }
    }

    /// A tile as bad as that of `deal` comes with the chance `risk`.
    pub(super) fn unlucky(direction: Direction, deal: Deal, risk: f64) -> Self {
        let reason = Self::new(ReasonKind::UnluckyTile, vec![deal.after(direction)]);
        reason.about(deal.spawn.value, Vec::new()).with_risk(risk)
    }

    /// What it says.
    pub fn kind(&self) -> ReasonKind {
        self.kind
    }

    /// The [name](ReasonKind::name) of its kind.
    pub fn name(&self) -> &'static str {
        self.kind.name()
    }

    /// The value of the tile that it is about, if it is about one.
    pub fn tile(&self) -> Option<u64> {
        self.tile
    }

    /// Where the tiles that it is about stand before the move, as (row, column) from 0. A new tile
    /// is in the [`line`](Self::line) instead.
    pub fn cells(&self) -> &[(usize, usize)] {
        &self.cells
    }

    /// The moves that show it, never none. The first is the move in question, unless the
    /// [kind](ReasonKind) says that the line shows another.
    pub fn line(&self) -> &[Step] {
        &self.line
    }

    /// If it is about something that may happen, the chance of that, from 0 to 1.
    pub fn risk(&self) -> Option<f64> {
        self.risk
    }
}

/// All that reasons depend on, besides the order of the moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Position {
    pub board: Board,
    pub four_chance: FourChance,
    pub goal: Goal,
    pub snake: Snake,
}

/// Why `worse`, which gives up `share_lost` of what `best` has, is worse. `None` if it is illegal.
pub(super) fn against(
    position: &Position,
    best: Direction,
    worse: Direction,
    share_lost: f64,
) -> Option<Reason> {
    let (best, worse) = (Outcome::of(position, best)?, Outcome::of(position, worse)?);
    let weightiest = contrasts(&best, &worse, share_lost).into_iter().next();
    Some(weightiest.map_or_else(|| worse.reason(ReasonKind::Untidy), |contrast| contrast.fault))
}

/// Why `best` is best. `others` are the other legal moves, best first, with the shares they lose.
pub(super) fn for_hint(
    position: &Position,
    best: Direction,
    others: &[(Direction, f64)],
    any_move: bool,
) -> Option<Reason> {
    let best = Outcome::of(position, best)?;
    if let Some(reason) = best.makes_goal() {
        return Some(reason);
    }
    if others.is_empty() || any_move {
        return Some(best.reason(if any_move {
            ReasonKind::AnyMove
        } else {
            ReasonKind::OnlyMove
        }));
    }
    let others: Vec<_> = others
        .iter()
        .filter_map(|&(way, lost)| Some((Outcome::of(position, way)?, lost)))
        .collect();
    let roomiest = others.iter().all(|(other, _)| other.room() <= best.room());
    let safest = others.iter().all(|(other, _)| other.risk >= best.risk);
    let merit_over = |(other, share_lost): &(Outcome, f64)| {
        let mut merits =
            contrasts(&best, other, *share_lost).into_iter().map(|Contrast { merit, .. }| merit);
        merits.find(|merit| match merit.kind {
            ReasonKind::MakesRoom => roomiest,
            ReasonKind::Safest => safest,
            _ => true,
        })
    };
    // The runner-up is the move that the player is likeliest to be weighing against the hint.
    let reason = (others.first().and_then(merit_over))
        .or_else(|| best.own_merit())
        .or_else(|| others.iter().skip(1).find_map(merit_over));
    Some(reason.unwrap_or_else(|| best.reason(ReasonKind::Tidy)))
}
