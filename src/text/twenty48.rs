//! The words of 2048.

mod coach;
mod commands;
mod narration;
mod play;
