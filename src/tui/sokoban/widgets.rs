//! What Sokoban's screens and the editor are drawn from.

pub mod board;
mod drawings;
pub mod pointer;
pub mod sprites;
