//! Solving a stretch of passages for the book.
//!
//! They have thousands of millions of boards, of which play meets few. So each sweep first follows
//! the chance of reaching each board, and then works back through the likely ones. The late network
//! values whatever lies beyond those. Moves that seem nearly as good as the best get a share of
//! the chance, which is how better ways are found.

use super::large_tiles;
use crate::bitboard::{Bitboard, Slider};
use crate::board_map::BoardMap;
use crate::machine::Instructions;
use crate::network::late::{BLOCK, DISCOUNT, LARGE, Late, Layouts, laid_out};
use crate::network::random::Random;

const SWEEPS: usize = 10;
/// So many of them also start from made-up boards all through the passage.
const MADE_UP_SWEEPS: usize = 4;
const ARRIVALS: usize = 3000;
const MADE_UP: usize = 300;
/// A board is followed if its chance times its worth comes to this.
const LEAST_WORTH: f32 = 2e-7;
/// The most that the small tiles may add up to.
const MOST_SMALL: u32 = 640;

/// The shares that a move gets beside the best one, whose share is 1.
#[derive(Clone, Copy)]
struct Curiosity {
    /// If it is solved and as good. With a risk that is more by `HALVED_AT` of it, half of that.
    solved: f32,
    /// If it is not solved, and the late network has it within `WORTH_A_LOOK` of the best.
    unsolved: f32,
}

const HALVED_AT: f32 = 0.1;
const WORTH_A_LOOK: f32 = 0.2;
const EXPLORING: Curiosity = Curiosity { solved: 0.4, unsolved: 0.05 };
/// Rounded risks and boards that are missing lead the engine a little off the best line.
const PLAYING: Curiosity = Curiosity { solved: 0.01, unsolved: 0.0 };

/// Boards, each with the chance of beginning there.
pub(super) type Starts = Vec<(Bitboard, f32)>;

pub(super) struct Solved {
    pub board: Bitboard,
    /// Of reaching it.
    pub chance: f32,
    pub risk: f32,
}

/// Boards that await a new tile, by half their sum from the stretch's first.
type Layers = Vec<BoardMap<f32>>;

pub(super) struct Stretch<'a> {
    passages: &'a [u32],
    least_chance: f32,
    late: &'a Late,
    layouts: Layouts,
    slider: Slider,
    risks: Layers,
}

impl<'a> Stretch<'a> {
    pub fn new(passages: &'a [u32], worth: f32, late: &'a Late) -> Self {
        let layers = (((passages.len() as u32 - 1) << LARGE) + MOST_SMALL) / 2 + 3;
        let risks = vec![BoardMap::default(); layers as usize];
        Self {
            passages,
            least_chance: LEAST_WORTH / worth,
            late,
            layouts: Layouts::new(),
            slider: Slider::new(),
            risks,
        }
    }

    fn layer(&self, board: Bitboard) -> usize {
        (board.tile_sum() - (self.passages[0] << LARGE)) as usize / 2
    }

    fn holds(&self, board: Bitboard) -> bool {
        large_tiles(board).is_some_and(|passage| {
            self.passages.contains(&passage) && board.tile_sum() - (passage << LARGE) < MOST_SMALL
        })
    }

    #[inline(always)]
    fn estimate(&mut self, board: Bitboard) -> f32 {
        self.late.risk(board, &mut self.layouts)
    }

    /// The boards that the legal moves leave.
    #[inline(always)]
    fn slides(&self, position: Bitboard) -> impl Iterator<Item = Bitboard> + use<> {
        let [up, down, left, right] = self.slider.exact_slides(position);
        let upright = [up, down].map(|slid| slid.legal.then_some(slid.board.transposed()));
        let across = [left, right].map(|slid| slid.legal.then_some(slid.board));
        upright.into_iter().chain(across).flatten()
    }

    /// Boards on which the late network's own play begins the first passage.
    pub fn arrivals(&mut self, random: &mut Random) -> Starts {
        let passage = self.passages[0];
        let mut arrival = || {
            let mut board = laid_out(passage - 1, &BLOCK, random);
            while large_tiles(board) != Some(passage) {
                let slides = self.slides(board.with_random_tile(random.next()));
                board = slides.min_by_key(|&slid| self.estimate(slid).to_bits())?;
                (board.tile_sum() < (passage << LARGE) + MOST_SMALL).then_some(())?;
            }
            let walls = BLOCK[..passage.count_ones() as usize].iter().map(|&it| board.ranks()[it]);
            let is_in_block = walls.is_sorted_by(|a, b| a > b && *b >= LARGE);
            is_in_block.then_some((board, 1.0 / ARRIVALS as f32))
        };
        std::iter::repeat_with(&mut arrival).flatten().take(ARRIVALS).collect()
    }

    /// The chance of reaching each likely board.
    #[inline(always)]
    fn reach(&mut self, starts: &Starts, curiosity: Curiosity) -> Layers {
        let mut chances = vec![BoardMap::default(); self.risks.len()];
        for &(board, chance) in starts {
            *chances[self.layer(board)].entry(board.0).or_default() += chance;
        }
        let mut shares = Vec::new();
        for layer in 0..chances.len() {
            let [here, later @ ..] = &mut chances[layer..] else { break };
            here.retain(|&board, chance| {
                *chance >= self.least_chance && self.holds(Bitboard(board))
            });
            here.shrink_to_fit();
            for (&board, &chance) in &*here {
                for (position, rank, odds) in new_tiles(Bitboard(board)) {
                    self.share_out(position, layer + rank, curiosity, &mut shares);
                    let total: f32 = shares.iter().map(|it| it.1).sum();
                    for (slid, share) in shares.drain(..) {
                        let chance = chance * odds * share / total;
                        // Such crumbs would never add up to a likely board.
                        if chance >= self.least_chance / 100.0 {
                            *later[rank - 1].entry(slid.0).or_default() += chance;
                        }
                    }
                }
            }
        }
        chances
    }

    /// Lists the boards that the moves of `position` leave, each with its share of the chance.
    #[inline(always)]
    fn share_out(
        &mut self,
        position: Bitboard,
        layer: usize,
        curiosity: Curiosity,
        shares: &mut Vec<(Bitboard, f32)>,
    ) {
        for slid in self.slides(position) {
            shares.push((slid, self.risk(slid, layer)));
        }
        let Some(&(best, least)) = shares.iter().min_by_key(|it| it.1.to_bits()) else { return };
        for (slid, share) in shares {
            let risk = *share;
            *share = if *slid == best {
                1.0
            } else if self.risks[layer].contains_key(&slid.0) {
                curiosity.solved / (1.0 + ((risk - least) / (HALVED_AT * least)).powi(2))
            } else if risk < least + WORTH_A_LOOK || risk < self.estimate(best) + WORTH_A_LOOK {
                curiosity.unsolved
            } else {
                0.0
            };
        }
    }

    #[inline(always)]
    fn risk(&mut self, board: Bitboard, layer: usize) -> f32 {
        match self.risks[layer].get(&board.0) {
            Some(&risk) => risk,
            None => self.estimate(board),
        }
    }

    #[inline(always)]
    fn work_back(&mut self, boards: &Layers) {
        for (layer, boards) in boards.iter().enumerate().rev() {
            for &board in boards.keys() {
                let mut mean = 0.0;
                for (position, rank, odds) in new_tiles(Bitboard(board)) {
                    let mut least = 1.0_f32;
                    for slid in self.slides(position) {
                        least = least.min(self.risk(slid, layer + rank));
                    }
                    mean += odds * least;
                }
                self.risks[layer].insert(board, (1.0 - DISCOUNT) * mean);
            }
        }
    }

    /// The boards that play meets from the `starts`. `progress` hears their risk after each sweep.
    pub fn solve(
        &mut self,
        starts: &Starts,
        random: &mut Random,
        mut progress: impl FnMut(f32),
    ) -> Vec<Solved> {
        for sweep in 0..SWEEPS {
            let count = if sweep < MADE_UP_SWEEPS { MADE_UP } else { 0 };
            let made_up = (self.passages.iter().cycle().take(count))
                .map(|&passage| (laid_out(passage, &BLOCK, random), 1.0 / MADE_UP as f32));
            let all = starts.iter().copied().chain(made_up).collect();
            Instructions::detect().run(
                #[inline(always)]
                || {
                    let chances = self.reach(&all, EXPLORING);
                    self.work_back(&chances);
                },
            );
            let risks = starts.iter().map(|it| it.1 * self.risk(it.0, self.layer(it.0)));
            progress(risks.sum());
        }
        let chances = self.reach(starts, PLAYING);
        self.work_back(&chances);
        let solved = chances.iter().zip(&self.risks).flat_map(|(chances, risks)| {
            let solved =
                |(&board, &chance)| Solved { board: Bitboard(board), chance, risk: risks[&board] };
            chances.iter().map(solved)
        });
        solved.collect()
    }
}

/// Each position that may follow `board`, with the rank of its new tile and its odds.
#[inline(always)]
fn new_tiles(board: Bitboard) -> impl Iterator<Item = (Bitboard, usize, f32)> {
    let empty = board.empty_cells().count_ones();
    (0..2 * empty).map(move |number| {
        let (cell, four) = (board.empty_cell((number / 2).into()), number as usize % 2);
        (Bitboard(board.0 | cell << four), 1 + four, [0.9, 0.1][four] / empty as f32)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solved_risk_is_the_mean_of_the_best_replies() {
        let late = &Late::trusted(tuibox_2048_weights::LATE).unwrap();
        let board = "16384,8192,1024,256/4096,2048,512,128/0,8,32,64/0,0,2,4".parse().unwrap();
        let board = Bitboard::exactly(&board).unwrap();
        let mut stretch = Stretch::new(&[0b11_1111], 0.002, late);
        let solved = stretch.solve(&vec![(board, 1.0)], &mut Random(1), |_| {});
        let risks = BoardMap::from_iter(solved.iter().map(|it| (it.board.0, it.risk)));
        assert!(risks.len() > 1000);

        let mut mean = 0.0;
        for cell in (0..16).filter(|&cell| board.ranks()[cell] == 0) {
            for (rank, odds) in [(1, 0.9), (2, 0.1)] {
                let replies = stretch.slides(Bitboard(board.0 | rank << (4 * cell)));
                let replies = replies.filter_map(|slid| risks.get(&slid.0).copied());
                mean += odds / 3.0 * replies.fold(1.0, f32::min);
            }
        }
        assert!((risks[&board.0] - (1.0 - DISCOUNT) * mean).abs() < 1e-5);
    }
}
