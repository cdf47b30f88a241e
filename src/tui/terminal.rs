//! The real terminal, and the loop that connects it to the app.

mod burst;
mod decoder;
mod event_loop;
mod guard;
mod input;
mod jobs;
mod keys;
pub mod painter;
mod paste;
mod pictures;
mod probe;

pub use self::event_loop::run;
