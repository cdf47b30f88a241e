//! The screens. Each holds its state, its keys and its drawing, and none knows another.

mod copy;
mod editor;
mod ending;
mod files;
mod games;
mod help;
mod history;
mod levels;
mod menu;
mod optimize;
mod packs;
mod question;
mod replay;
mod review;
mod settings;
mod sokoban;
mod twenty48;
mod welcome;

pub use copy::CopyScreen;
pub use editor::{EditorScreen, NamesScreen, SaveAsScreen, SheetsScreen, TrialScreen};
pub use ending::EndingScreen;
pub use files::FilesScreen;
pub use games::GamesScreen;
pub use help::HelpScreen;
pub use history::HistoryScreen;
pub use levels::LevelsScreen;
pub use menu::MenuScreen;
pub use optimize::OptimizeScreen;
pub use packs::PacksScreen;
pub use question::QuestionScreen;
pub use replay::ReplayScreen;
pub use review::ReviewScreen;
pub use settings::SettingsScreen;
pub use sokoban::SokobanScreen;
pub use twenty48::Twenty48Screen;
pub use welcome::WelcomeScreen;
