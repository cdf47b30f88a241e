//! Teaches the forecast network from the model player's games.
//!
//! Many games run side by side, at all odds and with all degrees of carelessness, to supply boards
//! such as people get into. From each the model player plays a short stretch. At every step it also
//! answers the tiles that did not come, which tells how lucky the real one was. With the luck taken
//! out, one stretch says as much as many plain play-outs.

use super::Model;
use super::grid::{Side, new_tiles};
use super::learner::{Example, Learner};
use super::network::{Forecast, OUTPUTS};
use crate::bitboard::Bitboard;
use crate::board::{Board, Size};
use crate::machine::Instructions;
use crate::snake::Snake;

const GAMES: usize = 1_024;
/// The moves of a stretch, and how much of a later step's surprise an earlier one learns from.
const STRETCH: usize = 32;
const LAMBDA: f32 = 0.97;
/// New tiles are tried in at most this many cells. On a roomier board luck is small.
const CELLS_TRIED: usize = 4;
/// The examples that are kept, and how often each is learned from on average.
const REPLAY: usize = 1 << 20;
const REPEATS: usize = 3;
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
            _ => random.below(11) as f32 / 10.0,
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

/// Plays a stretch from `board`, and adds an example for each of its boards.
#[inline(always)]
fn play_stretch(mut board: Bitboard, model: Model, random: &mut Random, out: &mut Vec<Example>) {
    let start = out.len();
    // For each board that the stretch went on to: its own forecast.
    let mut forecasts: Vec<Forecast> = Vec::with_capacity(STRETCH);
    while out.len() - start < STRETCH {
        let mut cells: Vec<u64> = model.grid().empty_cells(board).collect();
        let tried = cells.len().min(CELLS_TRIED);
        for index in 0..tried {
            let other = index + random.below(cells.len() - index);
            cells.swap(index, other);
        }
        let real = cells[0] * random.rank(model.four);
        let (mut target, mut next) = ([0.0; OUTPUTS], None);
        for &cell in &cells[..tried] {
            for (rank, chance) in new_tiles(model.four) {
                let Some((_, slid, forecast)) = model.play(Bitboard(board.0 | (cell * rank)))
                else {
                    continue;
                };
                for output in 0..OUTPUTS {
                    let value = model.before(output, forecast[output], slid.points);
                    target[output] += chance / tried as f32 * value;
                }
                if cell * rank == real {
                    next = Some((slid.board, forecast));
                }
            }
        }
        out.push(Example { board, four: model.four, target });
        let Some((after, forecast)) = next else { break };
        forecasts.push(forecast);
        board = after;
    }
    let examples = &mut out[start..];
    for index in (1..examples.len()).rev() {
        let (later, forecast) = (examples[index].target, forecasts[index - 1]);
        for output in 0..OUTPUTS {
            let before = |value| model.before(output, value, 0);
            examples[index - 1].target[output] +=
                LAMBDA * (before(later[output]) - before(forecast[output]));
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
    let (mut replay, mut fresh, mut made) = (Vec::new(), Vec::new(), 0);
    while made < examples {
        let done = made as f32 / examples as f32;
        let error = Instructions::detect().run(
            #[inline(always)]
            || {
                for source in &mut sources {
                    let model = Model::new(&learner.network, source.four);
                    if let Some(board) = source.branch(model, &mut random) {
                        play_stretch(board, model, &mut random, &mut fresh);
                    }
                    if source.advance(model, &mut random).is_none() {
                        *source = Source::new(side, &mut random);
                    }
                }
                made += fresh.len() as u64;
                let count = REPEATS * fresh.len();
                // Early targets go stale quickly, so fewer are kept.
                let room = REPLAY.min(made as usize / 16 + fresh.len());
                for example in fresh.drain(..) {
                    if replay.len() < room {
                        replay.push(example);
                    } else {
                        let place = random.below(replay.len());
                        replay[place] = example;
                    }
                }
                let drawn: Vec<_> =
                    (0..count).map(|_| replay[random.below(replay.len())]).collect();
                learner.learn(&drawn, (1.0 - done).powi(2).max(0.01))
            },
        );
        progress(done, error.sqrt());
    }
    Some(learner.network.pack())
}
