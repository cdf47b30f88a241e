//! The engine playing a game by itself.

use super::evaluator::LATE_RANK;
use super::{Effort, Engine};
use crate::bitboard::{Bitboard, Slid, Slider};
use crate::game::Game;
use crate::network::Weights;
use crate::rules::Direction;

impl Engine {
    /// Plays up to `moves` moves, fewer only if the game ends, and returns how many. They are the
    /// ones that [`choose`](Self::choose) gives, but at depth 1 they come much faster.
    ///
    /// ```
    /// use tuibox_2048::{Effort, Engine, Game, Setup};
    ///
    /// let mut game = Game::new(Setup::new("example"));
    /// assert_eq!(Engine::new().play(&mut game, Effort::Depth(1), 200), 200);
    /// assert!(game.board().max_tile() >= 128);
    /// ```
    pub fn play(&mut self, game: &mut Game, effort: Effort, moves: usize) -> usize {
        let (start, four_chance) = (game.played().len(), game.setup().four_chance());
        let left = |game: &Game| moves - (game.played().len() - start);
        loop {
            if effort == Effort::Depth(1) {
                self.play_packed(game, left(game));
            }
            if left(game) == 0 {
                break;
            }
            let Some(direction) = self.choose(game.board(), four_chance, effort) else { break };
            game.play(direction);
        }
        game.played().len() - start
    }

    /// Plays greedily for as long as the game fits a bitboard, and is not for the late network.
    fn play_packed(&self, game: &mut Game, moves: usize) -> Option<()> {
        let mut board = Bitboard::exactly(game.board())?;
        let network = self.network()?;
        let (slider, weights) = (Slider::new(), network.weights());
        self.searcher.instructions.run(
            #[inline(always)]
            || {
                for _ in 0..moves {
                    if board.tile_sum() >> LATE_RANK > 0 && network.late().is_some() {
                        break;
                    }
                    let known = board.known()?;
                    let direction = greedy(slider.slides(known), weights)?;
                    board = game.play_packed(direction, slider.slide(board, direction)?);
                }
                Some(())
            },
        )
    }
}

/// The first of the best moves. Every move's weights are asked for before any is waited for.
#[inline(always)]
fn greedy(slides: [Slid; 4], weights: Weights) -> Option<Direction> {
    let mut selections = [Default::default(); 4];
    for (slots, slid) in selections.iter_mut().zip(&slides) {
        *slots = weights.select(slid.board);
    }
    let (mut best, mut best_total) = (None, 0.0);
    for ((slots, slid), direction) in selections.iter().zip(&slides).zip(Direction::ALL) {
        if slid.legal {
            let total = slid.points as f32 + weights.sum(slots);
            if total > best_total {
                (best, best_total) = (Some(direction), total);
            }
        }
    }
    best
}
