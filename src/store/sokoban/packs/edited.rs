//! The file that the editor works on.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::{library, source};
use crate::store::disk::files::{self, Durability};
use crate::store::{SaveError, Store};
use crate::text::Lang;

/// The one name of a file, whether it exists yet or not.
pub fn locate(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let in_folder = |_| match path.parent().zip(path.file_name()) {
        Some((folder, name)) => locate(folder).join(name),
        None => path.clone(),
    };
    fs::canonicalize(&path).unwrap_or_else(in_folder)
}

/// Whether it is neither a folder, a device nor an archive.
pub fn is_single_file(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(4).read_to_end(&mut start)).is_ok()
        && !source::is_archive(&start)
}

/// `None` if there is no such file.
pub fn read(path: &Path, lang: Lang) -> Result<Option<Vec<u8>>> {
    if fs::metadata(path).is_err_and(|error| files::is_missing(&error)) {
        return Ok(None);
    }
    // Reading a pipe could hang the screen.
    ensure!(path.is_file() || !path.exists(), lang.not_a_file(path.display()));
    let bytes = source::read_file(path).map_err(|failure| anyhow!(failure.message(lang)))?;
    ensure!(!library::is_newer(&bytes), lang.file_is_newer(path.display()));
    Ok(Some(bytes))
}

/// Replaces the file in one step. What is `displaced` is kept beside it, at the path returned.
pub fn write(
    store: &Store,
    path: &Path,
    bytes: &[u8],
    displaced: Option<&[u8]>,
) -> Result<Option<PathBuf>, SaveError> {
    // Replacing needs leave of the folder only, so the file's own has to be asked.
    if fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly()) {
        return Err(SaveError::Io(path.to_owned(), ErrorKind::PermissionDenied.into()));
    }
    if library::holds(store, path) {
        files::create_parent(path).map_err(SaveError::at(path))?;
    }
    let mut names = (1..).map(|number| {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".bak".to_owned() } else { format!(".bak-{number}") });
        PathBuf::from(name)
    });
    let backup = displaced.and_then(|_| names.find(|name| name.symlink_metadata().is_err()));
    for (path, bytes) in backup.as_deref().zip(displaced).into_iter().chain([(path, bytes)]) {
        files::replace(path, bytes, Durability::Synced).map_err(SaveError::at(path))?;
    }
    Ok(backup)
}
