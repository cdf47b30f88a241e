//! 2048: the original game's rules, on boards from 2 to 8 cells a side, an [`Engine`] that plays
//! for points, and a [`Coach`] that advises people and reviews their games.
//!
//! A [`Game`] follows from its [`Setup`] and its moves, the same everywhere. A [`Record`] is one as
//! text.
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
//!
//! The coach gives [`Advice`] on a board: the chance of a [`Goal`] after each move, and a
//! [`Reason`]. It judges a whole game in a [`Review`]. The engine gives both too, in points.
//!
//! ```
//! use tuibox_2048::{Coach, Direction, Effort, FourChance, Goal};
//!
//! let board = "16384,8192,4096,2048/2,4,1024,1024/0,0,0,2/0,0,0,0".parse()?;
//! let goal = Goal::for_board(&board);
//! let advice = Coach::new().advise(&board, FourChance::USUAL, goal, Effort::Depth(3));
//! assert_eq!((advice.goal().tile(), advice.options()[0]), (32768, (Direction::Right, 1.0)));
//! assert_eq!(advice.reason().unwrap().name(), "forces_win");
//! # Ok::<(), tuibox_2048::BoardError>(())
//! ```
//!
//! An [`EndgameTable`] has the exact chances of an [`Endgame`].
//!
//! | feature | what it adds |
//! | --- | --- |
//! | `networks`, on by default | the engine's [`Network`], of 19 MB. Without it one can be [handed in](Network::read_all). The coach needs none |
//! | `serde` | games, advice and reviews can be sent to another thread of a web page. The form is not a stored one |
//! | `train` | `Trainer`, which makes a network |
//!
//! Nothing but training needs a thread or a file, and it all runs on `wasm32-unknown-unknown`.

// The trainers' half of the networks' files lies beside the half that reads them.
#![cfg_attr(not(all(feature = "train", feature = "networks")), allow(dead_code))]

mod advice;
mod bitboard;
mod bits;
mod board;
mod board_map;
mod coach;
mod danger;
mod deal;
mod effort;
mod endgame;
mod engine;
mod explain;
mod game;
mod goal;
mod grade;
mod machine;
mod model;
mod network;
mod reason;
mod record;
mod review;
mod rules;
mod snake;
mod spawn;
#[cfg(feature = "train")]
mod train;
mod view;
#[cfg(feature = "serde")]
mod wire;

pub use advice::Advice;
pub use board::{Board, BoardError, Size};
pub use coach::{Coach, ModelPlayer};
pub use deal::Step;
pub use effort::Effort;
pub use endgame::{Chances, Endgame, EndgameTable, Ending, Formation};
pub use engine::{Analysis, Engine};
pub use game::{Game, Setup};
pub use goal::Goal;
pub use grade::Grade;
#[cfg(all(feature = "train", feature = "networks"))]
pub use network::write_book;
#[cfg(feature = "train")]
pub use network::{LateTrainer, Lesson, Trainer};
pub use network::{Network, NetworkError};
pub use reason::{Reason, ReasonKind};
pub use record::{Record, RecordError};
pub use review::{Cause, Review, Stage, Turn, TurningPoint};
pub use rules::{Direction, Slide, TileMotion};
pub use spawn::{FourChance, Spawn};
#[cfg(feature = "train")]
pub use train::train_coach;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
