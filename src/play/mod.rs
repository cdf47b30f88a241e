//! Games in progress, as the TUI and line mode both play and save them.
//!
//! Only methods that take a [`Store`](crate::store::Store) touch the disk or the clock.

pub mod coach;
pub mod editor;
pub mod history;
pub mod round;
pub mod sokoban;
pub mod twenty48;
