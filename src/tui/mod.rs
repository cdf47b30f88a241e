//! The full-screen interface.
//!
//! [`app`] turns events into effects and draws, with no I/O and no clock. [`driver`] carries the
//! effects out against the store, and [`run`](mod@run) connects both to a real terminal.

mod app;
mod canvas;
mod driver;
mod input;
mod jobs;
mod orientation;
mod pace;
mod painter;
mod run;
mod screen;
mod screens;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use driver::Driver;
pub use run::run;
pub use screen::{EditorRoute, Route, Subject};
pub use theme::Surroundings;
