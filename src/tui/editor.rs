//! The level editor's screens, with their routes and tasks.

mod captions;
mod draw;
mod driver;
mod level_list;
mod names;
mod route;
mod task;
mod trial;

pub use self::route::EditorRoute;
pub use self::task::{EditorReport, EditorTask};
