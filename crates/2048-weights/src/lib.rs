//! Weights that would take `tuibox-2048` past the size that a published crate may have. They are of
//! use only to the same version of it.

/// The network that plays from 8192 on.
#[doc(hidden)]
pub static LATE: &[u8] = include_bytes!("../late.net");

/// Solved boards with five to seven large tiles.
#[doc(hidden)]
pub static BOOK: &[u8] = include_bytes!("../late.book");
