//! The real terminal, and the loop that connects it to the app.

mod burst;
#[cfg(windows)]
mod console_input;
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
pub mod width;

#[cfg(windows)]
pub use self::console_input::await_enter;
pub use self::event_loop::run;
