//! Files that the player names, as opposed to those that tuibox keeps.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    Missing,
    File,
    Folder,
    /// A pipe or a device.
    Special,
}

impl PathKind {
    /// Links are followed.
    pub fn of(path: &Path) -> Self {
        match fs::metadata(path) {
            Err(_) => Self::Missing,
            Ok(metadata) if metadata.is_file() => Self::File,
            Ok(metadata) if metadata.is_dir() => Self::Folder,
            Ok(_) => Self::Special,
        }
    }
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}
