//! Parts that screens are drawn from.

pub mod advice;
pub mod bar;
pub mod chart;
mod drawings;
pub mod footer;
pub mod list;
pub mod panel;
pub mod pointer;
pub mod prompt;
pub mod search;
pub mod sokoban_board;
pub mod sprites;
pub mod stage;
pub mod tile_board;
