//! What was copied last, for a terminal that has no clipboard.

use std::path::PathBuf;

use crate::store::disk::files::{self, Durability};
use crate::store::{SaveError, Store};

impl Store {
    /// Returns the path of the file.
    pub fn keep_copy(&self, text: &str) -> Result<PathBuf, SaveError> {
        let path = self.data_path("sokoban/copied.txt")?;
        files::create_parent(&path)
            .and_then(|()| files::replace(&path, text.as_bytes(), Durability::Quick))
            .map_err(SaveError::at(&path))?;
        Ok(path)
    }
}
