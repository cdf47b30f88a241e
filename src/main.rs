//! Sokoban and 2048 for the terminal.

fn main() {}
