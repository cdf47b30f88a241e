//! What was copied last, for a terminal that has no clipboard.

use std::path::PathBuf;

use crate::store::disk::files::{self, Durability};
use crate::store::{SaveError, Store};

impl Store {
    /// Keeps `text` in the `folder` of its game, and returns the path of the file.
    pub fn keep_copy(&self, folder: &str, text: &str) -> Result<PathBuf, SaveError> {
        let path = self.data_path(&format!("{folder}/copied.txt"))?;
        files::create_parent(&path)
            .and_then(|()| files::replace(&path, text.as_bytes(), Durability::Quick))
            .map_err(SaveError::at(&path))?;
        Ok(path)
    }
}
