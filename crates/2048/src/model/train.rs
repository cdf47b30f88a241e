//! Teaches the forecast network from the model player's games.
//!
//! Many games run side by side, at all odds and with all degrees of carelessness, to supply boards
//! such as people get into. From those the model player plays on, and each board on the way learns
//! from the forecasts that followed it, by TD(λ).
//!
//! Short stretches teach how messy boards compare, but their small errors add up over the thousand
//! moves to a goal. So some games are played to the end, and their outcomes anchor the chances.

use super::Model;
use super::grid::Side;
use super::learner::{Example, Learner};
use super::network::OUTPUTS;
use crate::bitboard::Bitboard;
use crate::board::{Board, Size};
use crate::machine::Instructions;
use crate::snake::Snake;

const GAMES: usize = 1_024;
/// The moves of a short stretch.
const STRETCH: usize = 8;
/// The share of stretches that go on to the end, on 3×3 and on 4×4. They give about half of the
/// examples.
const PLAYED_OUT: [f32; 2] = [0.03, 0.008];
const LAMBDA: f32 = 0.5;
/// The share of a target that comes from the end of its stretch.
const OUTCOME_SHARE: f32 = 0.03;
/// Examples are drawn at random from a pool of this many, so that those of one game do not come
/// together.
const POOL: usize = 1 << 17;
const DRAWN: usize = POOL / 8;
/// The learning rate falls to this share of its first value.
const LAST_RATE: f32 = 0.005;
/// The share of random moves in a game, drawn from these.
const CARELESSNESS: [f32; 10] = [0.0, 0.0, 0.0, 0.0, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0];
/// The share of 4×4 games that start with large tiles, which the player would seldom reach.
const LATE_STARTS: f32 = 0.2;

/// SplitMix64.
pub(super) struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (((bits >> 32) * bound as u64) >> 32) as usize
    }

    /// From 0 up to 1.
    pub fn share(&mut self) -> f32 {
        self.below(1 << 24) as f32 / (1 << 24) as f32
    }

    fn rank(&mut self, four: f32) -> u64 {
        1 + u64::from(self.share() < four)
    }

    fn deal(&mut self, board: Bitboard, model: Model) -> Bitboard {
        let mut cells = model.grid().empty_cells(board);
        let cell = cells.nth(self.below(cells.len())).unwrap_or(0);
        Bitboard(board.0 | (cell * self.rank(model.four)))
    }

    fn slide(&mut self, board: Bitboard, model: Model) -> Option<Bitboard> {
        let mut legal = model.grid().slides(board).into_iter().filter(|slid| slid.legal);
        Some(legal.nth(self.below(legal.clone().count()))?.board)
    }
}

/// A game that supplies boards.
struct Source {
    /// It awaits its new tile.
    board: Bitboard,
    four: f32,
    carelessness: f32,
}

impl Source {
    fn new(side: Side, random: &mut Random) -> Self {
        let four = match random.below(10) {
            0..6 => 0.1,
            6 => 0.5,
            _ => random.below(21) as f32 / 20.0,
        };
        let mut board = Bitboard(random.rank(four));
        if side == Side::Four && random.share() < LATE_STARTS {
            let mut rank = 11 + random.below(4);
            board.0 = 0;
            for cell in [0, 1, 2, 3, 7, 6].into_iter().take(1 + random.below(6)) {
                board.0 |= (rank as u64) << (4 * cell);
                rank = rank.saturating_sub(1 + random.below(5) / 3);
            }
        }
        Self { board, four, carelessness: CARELESSNESS[random.below(CARELESSNESS.len())] }
    }

    /// Plays on for a while. Returns `None` once the game is over.
    #[inline(always)]
    fn advance(&mut self, model: Model, random: &mut Random) -> Option<()> {
        for _ in 0..=random.below(STRETCH) {
            let dealt = random.deal(self.board, model);
            self.board = if random.share() < self.carelessness {
                random.slide(dealt, model)?
            } else {
                model.choose(dealt)?.1.board
            };
        }
        (self.board.top_rank() <= model.grid().side.top_rank()).then_some(())
    }

    /// Where a stretch starts: often after a move that the player would not make, since the coach
    /// must judge those too.
    fn branch(&self, model: Model, random: &mut Random) -> Option<Bitboard> {
        let mut board = self.board;
        for _ in 0..[0, 1, 1, 2][random.below(4)] {
            let dealt = random.deal(board, model);
            board = random.slide(dealt, model)?;
        }
        // People take their corner and snake from the board, and change them when it changes.
        if model.grid().side == Side::Four && random.below(2) == 0 {
            let mut plain = Board::empty(Size::CLASSIC);
            plain.ranks_mut().copy_from_slice(&board.ranks());
            board = Bitboard::exactly(&Snake::of(&plain).upright(&plain))?;
        }
        Some(board)
    }
}

/// Plays up to `moves` moves from `board`, and adds an example for each board on the way.
#[inline(always)]
fn play_out(
    mut board: Bitboard,
    moves: usize,
    model: Model,
    random: &mut Random,
    out: &mut Vec<Example>,
) {
    let (start, mut scored) = (out.len(), Vec::new());
    let mut forecast = [0.0; OUTPUTS];
    while scored.len() < moves {
        let next = model.play(random.deal(board, model));
        // For now the target is the forecast for the next board.
        forecast = next.map_or([0.0; OUTPUTS], |(_, _, forecast)| forecast);
        out.push(Example { board, four: model.four, target: forecast });
        scored.push(next.map(|(_, slid, _)| slid.points));
        let Some((_, slid, _)) = next else { break };
        board = slid.board;
    }
    let (mut blend, mut outcome) = (forecast, forecast);
    for (example, points) in out[start..].iter_mut().zip(scored).rev() {
        let made = model.made(example.board);
        for output in 0..OUTPUTS {
            if let Some(points) = points {
                let next = LAMBDA * blend[output] + (1.0 - LAMBDA) * example.target[output];
                blend[output] = model.before(output, next, points).max(made[output]);
                outcome[output] = model.before(output, outcome[output], points).max(made[output]);
            } else {
                (blend[output], outcome[output]) = (made[output], made[output]);
            }
            example.target[output] =
                (1.0 - OUTCOME_SHARE) * blend[output] + OUTCOME_SHARE * outcome[output];
        }
    }
}

/// Trains the coach's weights for `size` on about this many `examples`, and returns their file.
/// The same arguments give the same bytes. `progress` hears the share done and the recent error.
#[doc(hidden)]
pub fn train_coach(
    size: Size,
    examples: u64,
    mut progress: impl FnMut(f32, f32),
) -> Option<Vec<u8>> {
    let (side, mut random) = (Side::of(size)?, Random(0));
    let mut learner = Learner::new(side, &mut random);
    let mut sources: Vec<_> = (0..GAMES).map(|_| Source::new(side, &mut random)).collect();
    let played_out = PLAYED_OUT[usize::from(side == Side::Four)];
    let (mut pool, mut made, mut turn) = (Vec::new(), 0, 0);
    while made < examples {
        let done = made as f32 / examples as f32;
        let error = Instructions::detect().run(
            #[inline(always)]
            || {
                while pool.len() < POOL {
                    turn += 1;
                    let source = &mut sources[turn % GAMES];
                    let model = Model::new(&learner.network, source.four);
                    let moves = if random.share() < played_out { usize::MAX } else { STRETCH };
                    if let Some(board) = source.branch(model, &mut random) {
                        play_out(board, moves, model, &mut random, &mut pool);
                    }
                    if source.advance(model, &mut random).is_none() {
                        *source = Source::new(side, &mut random);
                    }
                }
                let drawn: Vec<_> =
                    (0..DRAWN).map(|_| pool.swap_remove(random.below(pool.len()))).collect();
                made += drawn.len() as u64;
                learner.learn(&drawn, ((1.0 - done) * (1.0 - done)).max(LAST_RATE))
            },
        );
        progress(done, error.sqrt());
    }
    Some(learner.network.pack())
}
