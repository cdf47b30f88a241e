//! Files that only grow, a JSON record a line. Two copies of tuibox can both add to one, and damage
//! costs only the lines that it touches.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{self, Durability};
use super::versioned::{Kind, NoFields, json_line};
use super::{SaveError, Store};

pub struct Log<T> {
    name: &'static str,
    kind: Kind,
    unsaved: Vec<T>,
    /// The file's length when it was last read.
    seen: Option<u64>,
}

impl<T: Serialize + DeserializeOwned> Log<T> {
    pub fn new(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, unsaved: Vec::new(), seen: None }
    }

    /// Every sound record, or none if the file has not changed since the last call.
    pub fn read_if_changed(&mut self, store: &mut Store) -> Vec<T> {
        let length = store.data_path(self.name).ok().and_then(|path| fs::metadata(path).ok());
        let length = length.map(|metadata| metadata.len());
        if std::mem::replace(&mut self.seen, length) == length {
            return Vec::new();
        }
        let Some(content) = store.read(self.name, self.kind) else { return Vec::new() };
        let lines = || content.body().split_inclusive(|&byte| byte == b'\n');
        let (sound, records): (Vec<&[u8]>, Vec<T>) =
            lines().filter_map(|line| Some((line, serde_json::from_slice(line).ok()?))).unzip();
        if !content.header_is_sound || sound.len() < lines().count() {
            let salvage = [self.kind.header(&NoFields {}), sound.concat()].concat();
            store.repair(self.name, &content, Some(&salvage));
        }
        records
    }

    pub fn push(&mut self, record: T) {
        self.unsaved.push(record);
    }

    pub fn save(&mut self, store: &mut Store) -> Result<(), SaveError> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let path = store.data_path(self.name)?;
        let lines: Vec<u8> = self.unsaved.iter().flat_map(json_line).collect();
        let _lock = store.lock()?;
        if store.may_write(&path, self.kind)? {
            let length = append_lines(&path, &lines).map_err(SaveError::at(&path))?;
            // Our own lines are no news, unless another copy has written too.
            self.seen =
                self.seen.filter(|&seen| seen == length).map(|seen| seen + lines.len() as u64);
        } else {
            let whole = [self.kind.header(&NoFields {}), lines].concat();
            files::replace(&path, &whole, Durability::Synced).map_err(SaveError::at(&path))?;
        }
        self.unsaved.clear();
        Ok(())
    }
}

/// Returns the length that the file had.
fn append_lines(path: &Path, lines: &[u8]) -> io::Result<u64> {
    let mut file = File::options().read(true).write(true).open(path)?;
    let length = file.seek(SeekFrom::End(-1))? + 1;
    let mut last = [0];
    file.read_exact(&mut last)?;
    // A torn last line must not swallow the first new one.
    let separator: &[u8] = if last == *b"\n" { b"" } else { b"\n" };
    files::append(&file, length, &[separator, lines].concat())?;
    file.sync_data()?;
    Ok(length)
}
