//! What a folder holds, in the order in which people look for it.

use std::cmp::Ordering;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use crate::text::Lang;

pub struct Folder {
    pub path: PathBuf,
    /// Folders first, and nothing hidden.
    pub entries: Vec<FolderEntry>,
}

pub struct FolderEntry {
    pub name: OsString,
    is_folder: bool,
}

impl FolderEntry {
    pub fn label(&self) -> String {
        format!("{}{}", self.name.display(), if self.is_folder { "/" } else { "" })
    }
}

impl Folder {
    pub fn read(path: &Path, lang: Lang) -> Result<Self> {
        let unreadable = |error| anyhow!(lang.cannot_read(path.display(), &lang.io_reason(&error)));
        let listed = fs::read_dir(path).map_err(unreadable)?.flatten();
        let mut entries: Vec<FolderEntry> = listed
            .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
            .map(|entry| FolderEntry { name: entry.file_name(), is_folder: entry.path().is_dir() })
            .collect();
        entries.sort_by(|one, other| {
            other.is_folder.cmp(&one.is_folder).then_with(|| {
                natural_order(&one.name.to_string_lossy(), &other.name.to_string_lossy())
            })
        });
        Ok(Self { path: dunce::canonicalize(path).map_err(unreadable)?, entries })
    }
}

/// The order in which `level2` comes before `Level10`.
pub fn natural_order(first: &str, second: &str) -> Ordering {
    fn pieces(text: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
        let chunks = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        chunks.map(|chunk| match chunk[0] {
            b'0'..=b'9' => {
                let digits = &chunk[chunk.iter().take_while(|&&digit| digit == b'0').count()..];
                (b'0', digits.len(), digits)
            }
            byte => (byte.to_ascii_lowercase(), 0, &[][..]),
        })
    }
    pieces(first).cmp(pieces(second)).then_with(|| first.cmp(second))
}
