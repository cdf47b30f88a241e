//! Games that are exported from the full-screen interface.

use std::path::PathBuf;

use crate::store::{SaveError, Store};

impl Store {
    /// Writes `text` to a file named after `name`, never over a different one, and returns its path.
    pub fn export_game(&self, name: &str, text: &str) -> Result<PathBuf, SaveError> {
        self.export("2048/exports", name, "txt", text.as_bytes())
    }
}
