//! Writing files so that a crash at any instant leaves the old content or the new.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use crate::store::SaveError;

/// How the name of a file begins and ends while it is being written.
const TEMPORARY: (&str, &str) = (".tuibox-", ".tmp");
/// No write pauses for this long, so a temporary file this old is from a killed process.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// Whether a write waits for the disk. Either way it survives the death of the process; only a
/// synced one is sure to survive a power cut.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    Synced,
    Quick,
}

/// Replaces `path` all at once, keeping its permissions and any link that leads to it.
pub fn replace(path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()> {
    replace_with(path, durability, |file| file.write_all(bytes))
}

/// Fails as [`write_output`] would, but changes nothing. For a result that takes long to make.
pub fn check_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(metadata) if !metadata.is_file() => return Ok(()),
        _ => {}
    }
    match replace_with(path, Durability::Quick, |_| Err(ErrorKind::Interrupted.into())) {
        Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
        other => other,
    }
}

/// Like [`replace`], for content too large to hold in memory.
pub fn replace_with(
    path: &Path,
    durability: Durability,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    sweep(folder);
    // Not the crate's own opening: that would make the file private, and reword errors.
    let mut temporary = tempfile::Builder::new()
        .prefix(TEMPORARY.0)
        .suffix(TEMPORARY.1)
        .make_in(folder, |name| File::create_new(name))?;
    if let Ok(old) = fs::metadata(&path) {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    write(temporary.as_file_mut())?;
    if durability == Durability::Synced {
        temporary.as_file().sync_data()?;
    }
    temporary.persist(&path)?;
    if durability == Durability::Synced {
        // The new name is in the folder's own data. Not every system can sync that.
        drop(File::open(folder).and_then(|folder| folder.sync_all()));
    }
    Ok(())
}

/// Deletes the temporary files that killed processes left in `folder`, once in a run.
fn sweep(folder: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !SWEPT.lock().is_ok_and(|mut swept| swept.insert(folder.to_owned())) {
        return;
    }
    let is_temporary = |name: &str| name.starts_with(TEMPORARY.0) && name.ends_with(TEMPORARY.1);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_str().is_some_and(is_temporary) && age() > Some(ABANDONED_AFTER) {
            drop(fs::remove_file(entry.path()));
        }
    }
}

/// Makes a write past `ulimit -f` fail as one to a full disk does, instead of ending the process.
pub fn survive_size_limit() {
    #[cfg(unix)]
    drop(signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default()));
}

/// Writes the file that `-o` names. A pipe or a device cannot be replaced, only written to.
pub fn write_output(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => fs::write(path, bytes),
        _ => replace(path, bytes, Durability::Synced),
    }
}

/// Adds `bytes` to a file of `length` that is open for writing at its end. A full disk leaves no
/// part of them behind.
pub fn append(mut file: &File, length: u64, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes).inspect_err(|_| drop(file.set_len(length)))
}

pub fn create_parent(path: &Path) -> io::Result<()> {
    match path.parent().map(fs::create_dir_all) {
        Some(Err(error)) if error.kind() == ErrorKind::AlreadyExists => {
            Err(ErrorKind::NotADirectory.into())
        }
        other => other.unwrap_or(Ok(())),
    }
}

/// Whether an error only says that there is no such file.
pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Moves a damaged file to an unused name beside it, and puts `salvage`, if any, in its place.
pub fn set_aside(path: &Path, salvage: Option<&[u8]>) -> io::Result<PathBuf> {
    let copy = (1..)
        .map(|number| {
            let mut name = path.as_os_str().to_owned();
            name.push(format!(".damaged-{number}"));
            PathBuf::from(name)
        })
        .find(|copy| !copy.exists())
        .ok_or(ErrorKind::AlreadyExists)?;
    match salvage {
        None => fs::rename(path, &copy)?,
        // Copied first, so that the readable part is never absent from `path`.
        Some(salvage) => fs::copy(path, &copy)
            .and_then(|_| replace(path, salvage, Durability::Synced))
            .inspect_err(|_| drop(fs::remove_file(&copy)))?,
    }
    Ok(copy)
}

/// An exclusive lock. It has a file of its own, since a lock does not follow a replaced file.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// The holder may be a stopped process, so waiting has an end.
    const PATIENCE_MS: usize = 2000;

    pub fn acquire(path: &Path) -> Result<Self, SaveError> {
        let open = || File::options().append(true).create(true).read(true).open(path);
        let file = open()
            .or_else(|_| create_parent(path).and_then(|()| open()))
            .map_err(SaveError::at(path.parent().unwrap_or(path)))?;
        for _ in 0..Self::PATIENCE_MS {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                // Some network disks cannot lock at all; saving unlocked beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self { _file: file }),
            }
        }
        Err(SaveError::Busy)
    }
}
