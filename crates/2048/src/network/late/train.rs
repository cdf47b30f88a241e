//! Training the late network on its own greedy games.

use super::file;
use super::inputs::{Layouts, passage};
use super::learner::{Learner, Sight};
use super::starts::{MadeUp, Start, Starts};
use crate::bitboard::{Bitboard, Slider};
use crate::machine::Instructions;
use crate::network::NetworkError;
use crate::network::random::Random;

/// The games that move in step, so that one's weights arrive from memory during work on another.
const GAMES: usize = 2;
/// A board learns from this many later moves, each counting [`LAMBDA`] times the one before.
const HORIZON: usize = 4;
const LAMBDA: f32 = 0.55;
/// The schedule is looked at after this many moves of each game.
const TURNS: u64 = 1 << 12;

/// A loss counts this much less for each move that it is away. A network that knows nothing loses
/// soon whatever it does, so the discount begins steeper.
pub(crate) const DISCOUNT: f32 = 0.003;
const FIRST_DISCOUNT: f32 = 0.05;
const DISCOUNT_HALVED_AFTER: f32 = 3e5;

/// The risk that is charged at first for each stray wall and move, and the share of a run by which
/// that has faded. Left to itself, play spreads over so many layouts that it learns none well.
const STRAY_RISK: f32 = 0.003;
const STRAYS_FREE_FROM: f32 = 0.3;
/// The moves over which made-up blocks give way to boards that play has led to.
const BLOCKS_FOR: f32 = 1e8;

struct Schedule {
    rate: f32,
    kept: f32,
    stray_risk: f32,
    made_up: MadeUp,
}

impl Schedule {
    fn new(moves: u64, done: f32) -> Self {
        let discount = FIRST_DISCOUNT / (1.0 + moves as f32 / DISCOUNT_HALVED_AFTER);
        let snakes = if done > STRAYS_FREE_FROM { 0.1 } else { 0.0 };
        let blocks = (1.0 - moves as f32 / BLOCKS_FOR).max(0.05);
        Self {
            // Under this power, most of a run is spent on small steps.
            rate: (1.0 - done).max(0.0).powi(2).max(0.005),
            kept: 1.0 - discount.max(DISCOUNT),
            stray_risk: STRAY_RISK * (1.0 - done / STRAYS_FREE_FROM).max(0.0).powi(2),
            made_up: MadeUp { blocks, snakes, untidy: 0.05 },
        }
    }
}

#[derive(Default)]
struct Game {
    start: Start,
    /// Awaiting its new tile.
    board: Bitboard,
    played: usize,
    recent: [Sight; HORIZON],
}

impl Game {
    /// Teaches move `index` its λ-return, given that `risk` follows the last move.
    #[inline(always)]
    fn learn(&self, index: usize, mut risk: f32, schedule: &Schedule, learner: &mut Learner) {
        let one_earlier = |sight: &Sight, risk: f32| {
            let risk = schedule.kept * risk;
            risk + (1.0 - risk) * f32::from(sight.inputs.strays) * schedule.stray_risk
        };
        for later in (index + 1..self.played).rev() {
            let sight = &self.recent[later % HORIZON];
            risk = sight.risk + LAMBDA * (one_earlier(sight, risk) - sight.risk);
        }
        let sight = &self.recent[index % HORIZON];
        learner.teach(sight, one_earlier(sight, risk), schedule.rate);
    }
}

/// Trains the engine's late network, on one thread. The same calls give the same bytes.
#[doc(hidden)]
pub struct LateTrainer {
    learner: Learner,
    layouts: Layouts,
    starts: Starts,
    random: Random,
    games: [Game; GAMES],
    moves: u64,
    planned: u64,
    /// The passages played from real boards and those lost, by their number of large tiles.
    tally: [(u32, u32); 8],
}

impl LateTrainer {
    /// For a run of so many moves.
    pub fn new(planned: u64) -> Result<Self, NetworkError> {
        let (mut random, starts) = (Random(1), Starts::new());
        let learner = Learner::new(&mut random).ok_or(NetworkError::Memory)?;
        let games = std::array::from_fn(|_| {
            let start = starts.pick(Schedule::new(0, 0.0).made_up, &mut random);
            Game { start, board: start.board, ..Game::default() }
        });
        let (layouts, tally) = (Layouts::new(), Default::default());
        Ok(Self { learner, layouts, starts, random, games, moves: 0, planned, tally })
    }

    /// Goes on until the share `done` of the run is behind. Returns the share of passages lost
    /// meanwhile, by their number of large tiles.
    pub fn train_until(&mut self, done: f64) -> [f64; 8] {
        while (self.moves as f64) < done * self.planned as f64 {
            let schedule = Schedule::new(self.moves, self.moves as f32 / self.planned as f32);
            Instructions::detect().run(
                #[inline(always)]
                || self.play(&schedule),
            );
            self.moves += TURNS * GAMES as u64;
        }
        std::mem::take(&mut self.tally).map(|(all, lost)| f64::from(lost) / f64::from(all.max(1)))
    }

    /// The network as a file of at most `max_bytes`, less the vectors that were used least.
    pub fn pack(&self, max_bytes: usize) -> Vec<u8> {
        file::write(&self.learner, max_bytes)
    }

    #[inline(always)]
    fn play(&mut self, schedule: &Schedule) {
        let slider = Slider::new();
        // The legal moves of all the games, and where each game's end.
        let mut boards = [Bitboard::default(); 4 * GAMES + 1];
        let (mut sights, mut ends) = ([Sight::default(); 4 * GAMES], [0; GAMES]);
        for _ in 0..TURNS {
            let mut count = 0;
            for (game, end) in self.games.iter().zip(&mut ends) {
                for slid in slider.exact_slides(game.board.with_random_tile(self.random.next())) {
                    boards[count] = slid.board;
                    count += usize::from(slid.legal);
                }
                *end = count;
            }
            for (sight, &board) in sights.iter_mut().zip(&boards[..count]) {
                sight.inputs = self.layouts.inputs(board);
                self.learner.prefetch(std::hint::black_box(&sight.inputs));
            }
            for sight in &mut sights[..count] {
                self.learner.look(sight);
            }
            let mut first = 0;
            for (number, end) in ends.into_iter().enumerate() {
                // Risks are positive, so their bits are in the same order.
                let best = (first..end).min_by_key(|&option| sights[option].risk.to_bits());
                self.advance(number, best.map(|best| (boards[best], &sights[best])), schedule);
                first = end;
            }
        }
    }

    /// Makes the `best` move of a game, if there is one.
    #[inline(always)]
    fn advance(&mut self, number: usize, best: Option<(Bitboard, &Sight)>, schedule: &Schedule) {
        let game = &mut self.games[number];
        let risk = best.map_or(1.0, |(_, sight)| sight.risk);
        let oldest = game.played.checked_sub(HORIZON);
        match best.filter(|&(board, _)| passage(board) <= passage(game.start.board)) {
            Some((board, sight)) => {
                if let Some(oldest) = oldest {
                    game.learn(oldest, risk, schedule, &mut self.learner);
                }
                self.learner.prefetch_uses(&sight.inputs);
                game.recent[game.played % HORIZON] = *sight;
                (game.board, game.played) = (board, game.played + 1);
            }
            None => self.finish(number, best.map(|(board, _)| board), risk, schedule),
        }
    }

    /// Ends a game that is lost or has got to the `next` passage, and begins another.
    #[cold]
    fn finish(&mut self, number: usize, next: Option<Bitboard>, risk: f32, schedule: &Schedule) {
        let game = &mut self.games[number];
        for index in game.played.saturating_sub(HORIZON)..game.played {
            game.learn(index, risk, schedule, &mut self.learner);
        }
        if game.start.is_real {
            let (all, lost) = &mut self.tally[passage(game.start.board).count_ones() as usize];
            (*all, *lost) = (*all + 1, *lost + u32::from(next.is_none()));
        }
        if let Some(next) = next {
            self.starts.enter(game.start, next, &mut self.random);
        }
        game.start = self.starts.pick(schedule.made_up, &mut self.random);
        (game.board, game.played) = (game.start.board, 0);
    }
}

#[cfg(test)]
mod tests {
    use super::super::Late;
    use super::*;

    #[test]
    fn a_short_run_repeats_and_its_file_says_what_was_learned() {
        let trained = || {
            let mut trainer = LateTrainer::new(100_000).unwrap();
            trainer.train_until(1.0);
            (trainer.pack(usize::MAX), trainer)
        };
        let (file, mut trainer) = trained();
        assert!(file == trained().0 && trainer.pack(100_000).len() <= 100_000);
        let late = Late::read(&file[..]).unwrap();
        let [roomy, crowded] = [0x0001_0000_00bc_0ade, 0x0121_3452_69bc_7ade].map(|board| {
            let mut sight = Sight::default();
            sight.inputs = trainer.layouts.inputs(Bitboard(board));
            trainer.learner.look(&mut sight);
            assert!((late.risk(Bitboard(board), &mut trainer.layouts) - sight.risk).abs() < 0.01);
            sight.risk
        });
        assert!(roomy < crowded);
    }
}
