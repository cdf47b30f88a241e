//! Parts that screens are drawn from.

pub mod bar;
pub mod chart;
pub mod footer;
pub mod list;
pub mod panel;
pub mod prompt;
pub mod search;
pub mod stage;
pub mod table;
