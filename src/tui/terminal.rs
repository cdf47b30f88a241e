//! The real terminal, and the loop that connects it to the app.

mod event_loop;
mod guard;
mod input;
mod jobs;
pub mod painter;

pub use self::event_loop::run;
