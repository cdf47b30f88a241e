//! The words of Sokoban.

mod board;
mod coach;
mod commands;
mod editor;
mod formats;
mod generator;
mod narration;
mod packs;
mod play;
mod solver;
