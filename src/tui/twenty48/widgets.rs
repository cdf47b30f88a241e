//! What the screens of 2048 are drawn from.

pub mod advice;
pub mod board;
