//! Training a network by self-play.

use std::fmt;
use std::io::{self, Read, Write};
use std::thread;

use super::file::NetworkError;
use super::learner::Learner;
use super::schedule::{Beginning, Schedule};
use super::selfplay::{Episode, Tally};
use super::{Network, checkpoint, prune};
use crate::machine::Instructions;

/// The games that one thread has going. With few, the weights would follow whatever stage those
/// are at, and play the other stages badly once training stops.
const EPISODES_PER_THREAD: usize = 64;
/// It plays this many of them at a time, for this many moves each, so that their weights stay in
/// the cache.
const EPISODES_AT_ONCE: usize = 2;
const MOVES_AT_ONCE: u64 = 128;

const MAX_THREADS: usize = 1024;

/// The curve is thinned to half of this whenever it gets so long.
const MAX_CURVE: usize = 1024;

/// One stretch of training.
///
/// ```
/// let mut trainer = tuibox_2048::Trainer::new()?;
/// trainer.train(32_000, 0.0);
/// let lesson = trainer.curve()[0];
/// assert_eq!(lesson.moves, 32_000);
/// assert!(lesson.points > lesson.games);
/// # Ok::<(), tuibox_2048::NetworkError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// The moves learned from.
    pub moves: u64,
    /// The whole games that ended. They are played greedily, and downgraded for real at 16384, so
    /// their scores are a measure of progress, not of the engine.
    pub games: u64,
    /// The sum of their scores.
    pub points: u64,
}

/// What a checkpoint holds besides the weights.
pub(super) struct History {
    pub origin: Beginning,
    pub moves: u64,
    pub curve: Vec<Lesson>,
}

/// Trains a [`Network`], from nothing or from another. It takes about 800 MB of memory.
///
/// ```
/// use tuibox_2048::{Effort, Engine, Game, Network, Setup, Trainer};
///
/// let mut trainer = Trainer::new()?;
/// for tenth in 0..10 {
///     trainer.train(1_000, f64::from(tenth) / 10.0);
/// }
/// let file = trainer.pack(8 << 20);
/// let mut engine = Engine::new().with_network(Network::read(&file[..])?);
/// assert_eq!(engine.play(&mut Game::new(Setup::new("example")), Effort::Depth(1), 10), 10);
/// # Ok::<(), tuibox_2048::NetworkError>(())
/// ```
pub struct Trainer {
    learner: Learner,
    history: History,
    /// The games in progress. A checkpoint leaves them out.
    episodes: Vec<Episode>,
    threads: usize,
}

impl Trainer {
    /// Starts with every weight at 0.
    pub fn new() -> Result<Self, NetworkError> {
        Self::starting(Learner::new(), Beginning::Nothing)
    }

    /// Starts from the weights of `network`, to improve on it.
    pub fn from_network(network: &Network) -> Result<Self, NetworkError> {
        Self::starting(Learner::starting_from(network.whole_game.packed()), Beginning::Network)
    }

    fn starting(learner: Option<Learner>, origin: Beginning) -> Result<Self, NetworkError> {
        let history = History { origin, moves: 0, curve: Vec::new() };
        Ok(Self {
            learner: learner.ok_or(NetworkError::Memory)?,
            history,
            episodes: Vec::new(),
            threads: 1,
        })
    }

    /// Goes on from what [`save`](Self::save) wrote.
    pub fn resume(checkpoint: impl Read) -> Result<Self, NetworkError> {
        let (learner, history) = checkpoint::read(checkpoint)?;
        Ok(Self { learner, history, episodes: Vec::new(), threads: 1 })
    }

    /// Trains on this many threads, but at least 1 and at most 1024. With the default of one, the
    /// result repeats exactly.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, MAX_THREADS), ..self }
    }

    /// Writes a checkpoint, of up to a few hundred megabytes.
    pub fn save(&self, checkpoint: impl Write) -> io::Result<()> {
        checkpoint::write(&self.learner, &self.history, checkpoint)
    }

    /// The network as a file for [`Network::read`]. To fit in `max_bytes`,
    /// the weights that matter least are dropped and the rest rounded; no file is under 74 kB.
    pub fn pack(&self, max_bytes: usize) -> Vec<u8> {
        prune::pack(&self.learner, max_bytes)
    }

    /// The moves learned from in all.
    pub fn moves(&self) -> u64 {
        self.history.moves
    }

    /// The learning curve, oldest first. In a long run, neighbouring lessons are merged.
    pub fn curve(&self) -> &[Lesson] {
        &self.history.curve
    }

    /// Plays and learns from about `moves` more moves. A thread makes a few million a second.
    ///
    /// `done` is the share of the planned run that is behind, from 0 to 1. Towards its end the
    /// steps get smaller, which makes the network markedly stronger.
    pub fn train(&mut self, moves: u64, done: f64) {
        let count = self.threads * EPISODES_PER_THREAD;
        self.episodes.truncate(count);
        for index in self.episodes.len()..count {
            let seed = seed(self.history.moves, index);
            self.episodes.push(Episode::new(seed, &self.learner));
        }
        let schedule = Schedule::new(self.history.origin, self.history.moves, done);
        self.episodes.iter_mut().for_each(|episode| episode.schedule = schedule);
        let turns = moves.div_ceil(count as u64);
        let mut tallies = vec![Tally::default(); self.threads];
        let (learner, mut working) = (&self.learner, 1);
        thread::scope(|scope| {
            let mut shares = self.episodes.chunks_mut(EPISODES_PER_THREAD).zip(&mut tallies);
            let own = shares.next();
            for (episodes, tally) in shares {
                // If the system refuses a thread, its games wait and its moves are not counted.
                let job = move || *tally = play(episodes, turns, learner);
                working += u64::from(thread::Builder::new().spawn_scoped(scope, job).is_ok());
            }
            if let Some((episodes, tally)) = own {
                *tally = play(episodes, turns, learner);
            }
        });
        let lesson = Lesson {
            moves: turns * working * EPISODES_PER_THREAD as u64,
            games: tallies.iter().map(|tally| tally.games).sum(),
            points: tallies.iter().map(|tally| tally.points).sum(),
        };
        self.history.moves += lesson.moves;
        self.extend_curve(lesson);
    }

    fn extend_curve(&mut self, lesson: Lesson) {
        if self.history.curve.len() >= MAX_CURVE {
            let span = self.history.moves / (MAX_CURVE as u64 / 4);
            self.history.curve.dedup_by(|next, kept| {
                let merges = kept.moves + next.moves <= span;
                if merges {
                    kept.moves += next.moves;
                    kept.games += next.games;
                    kept.points += next.points;
                }
                merges
            });
        }
        self.history.curve.push(lesson);
    }
}

fn seed(moves: u64, episode: usize) -> u64 {
    moves.wrapping_add(episode as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn play(episodes: &mut [Episode], turns: u64, learner: &Learner) -> Tally {
    Instructions::detect().run(
        #[inline(always)]
        || {
            let mut tally = Tally::default();
            for done in (0..turns).step_by(MOVES_AT_ONCE as usize) {
                for group in episodes.chunks_mut(EPISODES_AT_ONCE) {
                    for _ in 0..MOVES_AT_ONCE.min(turns - done) {
                        for episode in &mut *group {
                            episode.advance(learner, &mut tally);
                        }
                    }
                }
            }
            tally
        },
    )
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trainer").field("moves", &self.history.moves).finish_non_exhaustive()
    }
}
