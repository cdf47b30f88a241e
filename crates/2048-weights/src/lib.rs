//! Weights that would take `tuibox-2048` past the size that a published crate may have. They are of
//! use only to the same version of it.

/// The network for boards with a locked row.
#[doc(hidden)]
pub static LOCKED_ROW: &[u8] = include_bytes!("../locked_row.net");
