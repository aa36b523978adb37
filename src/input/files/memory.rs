//! Files that are written only to memory, so that a replay leaves the disk as it is.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::system::{Changes, FileSystem, PathKind};
use crate::output::Failure;

type Written = BTreeMap<PathBuf, Arc<[u8]>>;

pub struct Memory {
    below: Arc<dyn FileSystem>,
    /// By their real paths.
    written: Mutex<Written>,
}

impl Memory {
    pub fn over(below: Arc<dyn FileSystem>) -> Self {
        Self { below, written: Mutex::default() }
    }

    fn written(&self) -> MutexGuard<'_, Written> {
        self.written.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn bytes(&self, path: &Path) -> Option<Arc<[u8]>> {
        self.written().get(&self.real_path(path).ok()?).cloned()
    }

    fn own_children(&self, folder: &Path) -> Vec<OsString> {
        let Ok(folder) = self.real_path(folder) else { return Vec::new() };
        self.written().keys().filter_map(|path| super::child_towards(&folder, path)).collect()
    }

    fn own_kind(&self, path: &Path) -> Option<PathKind> {
        let file =
            self.bytes(path).map(|bytes| PathKind::File { size: bytes.len() as u64, is_read_only: false });
        file.or_else(|| (!self.own_children(path).is_empty()).then_some(PathKind::Folder))
    }
}

impl FileSystem for Memory {
    fn kind(&self, path: &Path) -> Option<PathKind> {
        self.own_kind(path).or_else(|| self.below.kind(path))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        match self.bytes(path) {
            Some(bytes) => Ok(Box::new(Cursor::new(bytes))),
            None => self.below.open(path),
        }
    }

    fn children(&self, folder: &Path) -> Vec<OsString> {
        [self.own_children(folder), self.below.children(folder)].concat()
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.below.real_path(path)
    }

    /// A file on the disk does not count as existing. So a handout replays in the same way whether
    /// or not somebody has also run its commands for real.
    fn check_write(&self, path: &Path) -> Result<Option<PathKind>, Failure> {
        let below = self.below.check_write(path)?;
        Ok(self.own_kind(path).or(below.filter(|kind| *kind == PathKind::Folder)))
    }

    fn apply(&self, changes: &Changes) -> io::Result<()> {
        let mut written = self.written().clone();
        for (path, bytes) in &changes.writes {
            written.insert(self.real_path(path)?, (*bytes).into());
        }
        for path in &changes.removals {
            written.remove(&self.real_path(path)?);
        }
        *self.written() = written;
        Ok(())
    }
}
