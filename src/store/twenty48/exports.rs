//! Games that are exported from the full-screen interface.

use std::fs;
use std::path::PathBuf;

use crate::store::disk::files::{self, Durability};
use crate::store::{SaveError, Store};

impl Store {
    /// Writes `text` to a file named after `name`, never over a different one, and returns its path.
    pub fn export_game(&self, name: &str, text: &str) -> Result<PathBuf, SaveError> {
        let name: String = name
            .chars()
            .filter(|&letter| letter.is_alphanumeric() || letter == '-')
            .take(60)
            .collect();
        let mut path = self.data_path(&format!("2048/exports/{name}.txt"))?;
        let _lock = self.lock()?;
        for number in 2.. {
            if fs::read(&path).ok().is_none_or(|old| old == text.as_bytes()) {
                break;
            }
            path.set_file_name(format!("{name}-{number}.txt"));
        }
        files::create_parent(&path)
            .and_then(|()| files::replace(&path, text.as_bytes(), Durability::Synced))
            .map_err(SaveError::at(&path))?;
        Ok(path)
    }
}
