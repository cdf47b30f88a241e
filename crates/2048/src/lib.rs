//! 2048: the original game's rules, on boards from 3 to 8 cells a side, an [`Engine`] that plays
//! for points, and a [`Coach`] that advises people and reviews their games.
//!
//! ```
//! use tuibox_2048::{Direction, Game, Setup};
//!
//! let start = "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0".parse()?;
//! let mut game = Game::new(Setup::new("any text").with_board(start));
//! game.play(Direction::Left);
//! assert_eq!(game.board().tile(0, 0), 4);
//! assert_eq!(game.score(), 4);
//! # Ok::<(), tuibox_2048::BoardError>(())
//! ```

mod accuracy;
mod bitboard;
mod bits;
mod board;
mod coach;
mod effort;
mod endgame;
mod engine;
mod game;
mod machine;
mod model;
mod network;
mod record;
mod rules;
mod snake;
mod spawn;
mod view;

pub use board::{Board, BoardError, Size};
pub use coach::{
    Advice, Cause, Coach, CoachReview, CoachedMove, Goal, ModelPlayer, Reason, ReasonKind, Step,
    TurningPoint,
};
pub use effort::Effort;
pub use endgame::{Chances, Endgame, EndgameTable, Ending, Formation};
pub use engine::{Analysis, Engine, Grade, Review, ReviewedMove};
pub use game::{Game, Setup};
pub use model::train_coach;
pub use network::{Lesson, Network, NetworkError, Trainer, train_locked_row};
pub use record::{Record, RecordError};
pub use rules::{Direction, Slide, TileMotion};
pub use spawn::{FourChance, Spawn};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
