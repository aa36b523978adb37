//! The one trait through which files are read and written, and the simplest file system: memory.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::output::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    File {
        size: u64,
        is_read_only: bool,
    },
    Folder,
    /// A pipe or a device. It has no size, and reading it may wait for ever.
    Special,
}

/// Files to write and files to remove, as one step.
#[derive(Default)]
pub struct Changes<'a> {
    pub writes: Vec<(&'a Path, &'a [u8])>,
    pub removals: Vec<&'a Path>,
}

/// A host hands in the lowest file system. Each layer changes some answers of the one below it.
pub trait FileSystem: Send + Sync {
    /// `None` if nothing has this path.
    fn kind(&self, path: &Path) -> Option<PathKind>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>>;

    /// The names in a folder, in any order.
    fn children(&self, folder: &Path) -> Vec<OsString>;

    /// The one spelling of a path: absolute, and with every link followed.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf>;

    /// Fails if this path may not be written. Otherwise it gives what a write would replace.
    fn check_write(&self, path: &Path) -> Result<Option<PathKind>, Failure>;

    /// Makes all the changes or none of them. It creates missing folders, and removes a folder that
    /// the removals leave empty.
    fn apply(&self, changes: &Changes) -> io::Result<()>;
}

/// Tells whether the user has pressed Ctrl-C.
pub type IsInterrupted = fn() -> bool;

/// The cause of an I/O error after Ctrl-C. `ErrorKind::Interrupted` would make readers try again.
#[derive(Debug, thiserror::Error)]
#[error("Ctrl-C")]
pub struct CtrlCPressed;

type Contents = BTreeMap<PathBuf, Arc<[u8]>>;

/// Files in memory. A folder exists while it holds a file, and the top folder always does.
#[derive(Default)]
pub struct Memory(Mutex<Contents>);

impl Memory {
    /// Every file, by its real path.
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl FileSystem for Memory {
    fn kind(&self, path: &Path) -> Option<PathKind> {
        let (path, contents) = (without_dots(path), self.contents());
        match contents.range(path.clone()..).next() {
            Some((file, bytes)) if *file == path => {
                Some(PathKind::File { size: bytes.len() as u64, is_read_only: false })
            }
            Some((file, _)) if file.starts_with(&path) => Some(PathKind::Folder),
            _ => path.as_os_str().is_empty().then_some(PathKind::Folder),
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        let bytes = self.contents().get(&without_dots(path)).cloned().ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn children(&self, folder: &Path) -> Vec<OsString> {
        let folder = without_dots(folder);
        self.contents().keys().filter_map(|path| child_towards(&folder, path)).collect()
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(without_dots(path))
    }

    fn check_write(&self, path: &Path) -> Result<Option<PathKind>, Failure> {
        Ok(self.kind(path))
    }

    fn apply(&self, changes: &Changes) -> io::Result<()> {
        let mut contents = self.contents();
        let is_in_a_file =
            |path: &Path| without_dots(path).ancestors().skip(1).any(|folder| contents.contains_key(folder));
        if changes.writes.iter().any(|(path, _)| is_in_a_file(path)) {
            return Err(io::ErrorKind::NotADirectory.into());
        }
        contents.extend(changes.writes.iter().map(|(path, bytes)| (without_dots(path), (*bytes).into())));
        changes.removals.iter().for_each(|path| _ = contents.remove(&without_dots(path)));
        Ok(())
    }
}

/// The path without `.` and `..`. It cannot lead above its start.
pub(super) fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain
}

/// The name in `folder` that leads to `path`, if `path` is below `folder`.
pub(super) fn child_towards(folder: &Path, path: &Path) -> Option<OsString> {
    Some(path.strip_prefix(folder).ok()?.iter().next()?.to_owned())
}
