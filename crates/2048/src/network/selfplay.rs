//! Games against itself, which the network learns from as it plays.

use super::learner::Learner;
use super::random::Random;
use super::schedule::Schedule;
use super::tuples::{self, Slots};
use crate::bitboard::{Bitboard, Slid, Slider};

/// A board learns from this many later moves, each counting [`LAMBDA`] times the one before.
const HORIZON: usize = 4;
const LAMBDA: f32 = 0.5;

/// Most of a game is easy, so a lost one is taken up again from halfway, this many times over.
const RESTARTS: u32 = 4;
/// Anything shorter began in a lost position.
const SHORTEST_RESTARTED: usize = 16;

/// One move in this many has its error entered in the weights' records.
const SAMPLED_EVERY: usize = 8;

/// Good play never meets the untidy boards that people make, yet hints and reviews must judge them.
/// So each game also yields short drills that start a few random moves off its path, half of them
/// from its early moves, where people's games are.
const DRILL_MOVES: usize = 48;
const MOST_RANDOM_MOVES: u64 = 12;
const EARLY_MOVES: usize = 1_500;
/// Their errors are large, and at the full rate would unsettle the weights that good play needs.
const DRILL_RATE: f32 = 0.125;

/// What the games from an opening position came to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub games: u64,
    pub points: u64,
}

/// Where a stretch of play begins.
#[derive(Clone, Copy, Default)]
struct Start {
    board: Bitboard,
    kind: Kind,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Opening,
    /// Played to the end from the middle, after this many restarts.
    Restart(u32),
    Drill,
}

/// A move made and not yet learned from.
#[derive(Clone, Copy, Default)]
struct Step {
    slots: Slots,
    points: f32,
    value: f32,
}

/// One game. A thread takes turns among several, so that one's weights arrive from memory while
/// it works on another.
pub(super) struct Episode {
    slider: Slider,
    pub schedule: Schedule,
    random: Random,
    start: Start,
    waiting: Vec<Start>,
    /// The board after each move since the start.
    path: Vec<Bitboard>,
    points: u64,
    recent: [Step; HORIZON],
    /// The legal moves come first.
    options: [(Slid, Slots); 4],
    legal: usize,
}

impl Episode {
    pub fn new(seed: u64, learner: &Learner) -> Self {
        let mut episode = Self {
            slider: Slider::new(),
            schedule: Schedule::default(),
            random: Random(seed),
            start: Start::default(),
            waiting: Vec::new(),
            path: Vec::new(),
            points: 0,
            recent: Default::default(),
            options: Default::default(),
            legal: 0,
        };
        let board = episode.begin();
        episode.deal(board, learner);
        episode
    }

    /// Makes one move, or ends the game and begins another.
    #[inline(always)]
    pub fn advance(&mut self, learner: &Learner, tally: &mut Tally) {
        let board = if self.legal == 0 {
            self.lose(learner, tally);
            self.begin()
        } else if self.start.kind == Kind::Drill && self.path.len() == DRILL_MOVES {
            self.begin()
        } else {
            self.play_best(learner)
        };
        self.deal(board, learner);
    }

    #[inline(always)]
    fn deal(&mut self, board: Bitboard, learner: &Learner) {
        self.legal = 0;
        for slid in self.slider.slides(board.with_random_tile(self.random.next())) {
            if slid.legal {
                let option = &mut self.options[self.legal];
                *option = (slid, tuples::slots(slid.board));
                // Without this the compiler unpicks the vectors lane by lane, which is slower.
                learner.prefetch_weights(std::hint::black_box(&option.1));
                self.legal += 1;
            }
        }
    }

    #[inline(always)]
    fn play_best(&mut self, learner: &Learner) -> Bitboard {
        let (mut best, mut best_total) = (0, f32::MIN);
        for (index, (slid, slots)) in self.options[..self.legal].iter().enumerate() {
            let total = slid.points as f32 + learner.value(slots);
            if total > best_total {
                (best, best_total) = (index, total);
            }
        }
        let (slid, slots) = &self.options[best];
        let played = self.path.len();
        if played.is_multiple_of(SAMPLED_EVERY) {
            learner.prefetch_records(slots);
        }
        if let Some(oldest) = played.checked_sub(HORIZON) {
            self.learn(oldest, best_total, learner);
        }
        let points = slid.points as f32;
        self.recent[played % HORIZON] = Step { slots: *slots, points, value: best_total - points };
        self.path.push(slid.board);
        self.points += u64::from(slid.points);
        slid.board
    }

    /// Teaches move `index` its λ-return, given that `outlook` follows the last move.
    #[inline(always)]
    fn learn(&self, index: usize, outlook: f32, learner: &Learner) {
        let mut target = outlook;
        for later in (index + 1..self.path.len()).rev() {
            let step = &self.recent[later % HORIZON];
            target = step.points + step.value + LAMBDA * (target - step.value);
        }
        let slots = &self.recent[index % HORIZON].slots;
        let error = target - learner.value(slots);
        if index.is_multiple_of(SAMPLED_EVERY) {
            learner.note(slots, error);
        }
        let damping = if self.start.kind == Kind::Drill { DRILL_RATE } else { 1.0 };
        learner.adjust(slots, error * self.schedule.rate * damping);
    }

    #[cold]
    fn lose(&mut self, learner: &Learner, tally: &mut Tally) {
        let played = self.path.len();
        for index in (played.saturating_sub(HORIZON)..played).rev() {
            self.learn(index, 0.0, learner);
        }
        let restarts = match self.start.kind {
            Kind::Opening => 0,
            Kind::Restart(restarts) => restarts,
            Kind::Drill => return,
        };
        if restarts < RESTARTS && played >= SHORTEST_RESTARTED {
            self.waiting
                .push(Start { board: self.path[played / 2], kind: Kind::Restart(restarts + 1) });
        }
        if self.start.kind == Kind::Opening && played > 0 {
            tally.games += 1;
            tally.points += self.points;
            for drill in 0..self.schedule.drills {
                self.queue_drill(if drill % 2 == 0 { played } else { played.min(EARLY_MOVES) });
            }
        }
    }

    /// Strays from somewhere in the first `moves` of the path.
    fn queue_drill(&mut self, moves: usize) {
        let index = self.random.below(moves);
        let mut board = self.path[index];
        for _ in 0..=self.random.next() % MOST_RANDOM_MOVES {
            let mut slides = self.slider.slides(board.with_random_tile(self.random.next()));
            slides.rotate_left(self.random.below(4));
            let Some(slid) = slides.into_iter().find(|slid| slid.legal) else { return };
            board = slid.board;
        }
        self.waiting.push(Start { board, kind: Kind::Drill });
    }

    #[cold]
    fn begin(&mut self) -> Bitboard {
        self.start = self.waiting.pop().unwrap_or_else(|| {
            let board = Bitboard(0).with_random_tile(self.random.next());
            Start { board, kind: Kind::Opening }
        });
        self.path.clear();
        self.points = 0;
        self.start.board
    }
}
