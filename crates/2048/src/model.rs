//! Model players for 3×3 and 4×4, and forecasts of how their games go on.
//!
//! On 4×4 the player is a script that keeps a corner, as a good person does. On 3×3, where no
//! formation lasts, it plays for the most points by the forecasts themselves.

mod features;
mod grid;
mod learner;
mod network;
mod player;
mod search;
mod train;

pub(crate) use grid::{Grid, Side, new_tiles};
use network::{Forecast, HEALTH, LEAST_GOAL, Network};
use player::Player;
pub(crate) use search::{Outlook, Search, SearchCache};
pub use train::train_coach;

use crate::bitboard::{Bitboard, Slid};
use crate::rules::Direction;
use crate::spawn::FourChance;

/// The points that a health of 1 stands for on 3×3.
pub(crate) const FULL_POINTS: f32 = 12_000.0;

/// The spans of moves over which the first outputs measure how long the game lasts. Only the first
/// is used; learning the others sharpens it.
const SPANS: [f32; LEAST_GOAL] = [512.0, 32.0, 128.0];

/// A model player at given odds, with the forecasts of its play.
#[derive(Clone, Copy)]
pub(crate) struct Model<'a> {
    network: &'a Network,
    /// On 3×3 there is no script.
    player: Option<Player>,
    /// The chance of a 4.
    four: f32,
}

impl<'a> Model<'a> {
    pub fn built_in(side: Side, four_chance: FourChance) -> Self {
        Self::new(Network::built_in(side), four_chance.share())
    }

    fn new(network: &'a Network, four: f32) -> Self {
        Self { network, player: (network.grid.side == Side::Four).then(Player::new), four }
    }

    pub fn grid(self) -> Grid {
        self.network.grid
    }

    /// The forecast for a board that awaits its new tile.
    #[inline(always)]
    fn forecast(self, board: Bitboard) -> Forecast {
        let mut forecast = self.network.run(board, self.four).forecast;
        for (value, made) in forecast.iter_mut().zip(self.made(board)) {
            *value = if made > *value { made } else { *value };
        }
        forecast
    }

    /// 1 for each goal that `board` has made, and 0 for every other output.
    #[inline(always)]
    fn made(self, board: Bitboard) -> Forecast {
        let goals = LEAST_GOAL as u32..=u32::from(board.top_rank());
        std::array::from_fn(|output| f32::from(u8::from(goals.contains(&(output as u32)))))
    }

    /// The value of `output` before a move that scores `points`, from its value after it.
    ///
    /// On 3×3 health is the points to come. On 4×4 it is the share of the moves ahead that the game
    /// lasts, with far ones counting less.
    #[inline(always)]
    fn before(self, output: usize, after: f32, points: u32) -> f32 {
        match SPANS.get(output) {
            Some(_) if output == HEALTH && self.player.is_none() => {
                after + points as f32 / FULL_POINTS
            }
            Some(span) => after + (1.0 - after) / span,
            None => after,
        }
    }

    /// The player's move and its outcome, unless the game is over.
    #[inline(always)]
    pub fn choose(self, board: Bitboard) -> Option<(Direction, Slid)> {
        match self.player {
            Some(player) => player.choose(board, self.four),
            None => self.play(board).map(|(direction, slid, _)| (direction, slid)),
        }
    }

    /// The player's move, its outcome and the forecast after it, unless the game is over.
    #[inline(always)]
    fn play(self, board: Bitboard) -> Option<(Direction, Slid, Forecast)> {
        if let Some(player) = self.player {
            let (direction, slid) = player.choose(board, self.four)?;
            return Some((direction, slid, self.forecast(slid.board)));
        }
        let (mut choice, mut best) = (None, f32::MIN);
        for (direction, slid) in Direction::ALL.into_iter().zip(self.grid().slides(board)) {
            if slid.legal {
                let forecast = self.forecast(slid.board);
                let health = self.before(HEALTH, forecast[HEALTH], slid.points);
                if health > best {
                    (choice, best) = (Some((direction, slid, forecast)), health);
                }
            }
        }
        choice
    }
}
