//! Where training games begin. Each lasts one passage, so the few passages that end most real games
//! can get most of the training.

use super::inputs::{LARGE, passage};
use crate::bitboard::{Bitboard, Slider};
use crate::network::random::Random;

/// From 8192 to 65536.
const FIRST: usize = 16;
const PASSAGES: usize = 128;
/// How often a passage is played, by its number of large tiles. More games reach those before 32768.
const SHARES: [f32; 8] = [0.0, 0.5, 0.15, 0.15, 0.3, 1.5, 4.0, 8.0];
const BEFORE_32768: f32 = 3.0;
/// The boards kept for each passage, and how many it needs before they are used.
const KEPT: usize = 256;
const FEWEST_KEPT: usize = 64;

/// The cells of the large tiles, the largest first. Play from nothing settles for worse.
pub(crate) const BLOCK: [usize; 7] = [0, 1, 4, 5, 2, 6, 3];
const BLOCKS: [[usize; 7]; 2] = [[0, 1, 4, 5, 2, 6, 8], BLOCK];
/// As people lay them.
const SNAKE: [usize; 7] = [0, 1, 2, 3, 7, 6, 5];
const MOST_RANDOM_MOVES: usize = 12;

#[derive(Clone, Copy, Default)]
pub(super) struct Start {
    pub board: Bitboard,
    /// Whether play led there.
    pub is_real: bool,
}

/// The shares of games that begin on a board made up for them.
#[derive(Clone, Copy)]
pub(super) struct MadeUp {
    pub blocks: f32,
    pub snakes: f32,
    /// A few random moves off the path, as hints and reviews must judge such boards too.
    pub untidy: f32,
}

pub(super) struct Starts {
    /// For each passage, boards on which play has lately entered it.
    entries: Vec<Vec<Bitboard>>,
    /// The running total of the passages' shares.
    totals: Vec<f32>,
}

impl Starts {
    pub fn new() -> Self {
        let share = |passage: usize| {
            let early = if passage < PASSAGES / 2 { BEFORE_32768 } else { 1.0 };
            SHARES[passage.count_ones() as usize] * early
        };
        let totals = (FIRST..PASSAGES).scan(0.0, |total, passage| {
            *total += share(passage);
            Some(*total)
        });
        Self { entries: vec![Vec::new(); PASSAGES], totals: totals.collect() }
    }

    /// Notes that a game from `start` has entered the next passage on `board`.
    pub fn enter(&mut self, start: Start, board: Bitboard, random: &mut Random) {
        let Some(board) = board.with_room_to_merge() else { return };
        let Some(entries) = self.entries.get_mut(passage(board) as usize) else { return };
        if entries.len() < KEPT {
            entries.push(board);
        } else if start.is_real {
            entries[random.below(KEPT)] = board;
        }
    }

    pub fn pick(&self, made_up: MadeUp, random: &mut Random) -> Start {
        let drawn = random.share() * self.totals[self.totals.len() - 1];
        let passage = FIRST + self.totals.partition_point(|&total| total < drawn);
        let (entries, kind) = (&self.entries[passage], random.share());
        let board = if passage == FIRST {
            // The other network leaves its 8192 anywhere.
            let board = laid_out(passage as u32, &[random.below(16)], random);
            return Start { board, is_real: true };
        } else if kind < made_up.blocks || entries.len() < FEWEST_KEPT {
            laid_out(passage as u32, &BLOCKS[random.below(BLOCKS.len())], random)
        } else if kind < made_up.blocks + made_up.snakes {
            let board = laid_out(passage as u32, &SNAKE, random);
            if random.share() < 0.25 { strayed(board, random) } else { board }
        } else if kind < made_up.blocks + made_up.snakes + made_up.untidy {
            strayed(entries[random.below(entries.len())], random)
        } else {
            return Start { board: entries[random.below(entries.len())], is_real: true };
        };
        Start { board, is_real: false }
    }
}

/// The large tiles of `passage` on `cells`, and some smaller ones, each near the one before.
pub(crate) fn laid_out(passage: u32, cells: &[usize], random: &mut Random) -> Bitboard {
    let small = 128 + random.below(2) * random.below(384);
    let sum = (passage as usize) << LARGE | small;
    let (mut ranks, mut cells, mut last) = ([0; 16], cells.iter().copied(), 0_usize);
    for rank in (5..16).rev().filter(|rank| sum >> rank & 1 == 1) {
        let mut distance = |cell: usize| {
            let steps = (cell / 4).abs_diff(last / 4) + (cell % 4).abs_diff(last % 4);
            8 * steps + 3 * (cell / 4) + random.below(6)
        };
        let nearest = (0..16).filter(|&cell| ranks[cell] == 0).min_by_key(|&cell| distance(cell));
        last = cells.next().filter(|_| rank >= LARGE).or(nearest).unwrap_or(0);
        ranks[last] = rank;
    }
    Bitboard::from_ranks(ranks).with_random_tile(random.next())
}

fn strayed(mut board: Bitboard, random: &mut Random) -> Bitboard {
    for _ in 0..=random.below(MOST_RANDOM_MOVES) {
        let mut slides = Slider::new().exact_slides(board.with_random_tile(random.next()));
        slides.rotate_left(random.below(4));
        board = slides.into_iter().find(|slid| slid.legal).map_or(board, |slid| slid.board);
    }
    board
}
