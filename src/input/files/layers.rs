//! The file systems that lie over a host's own: the built-in files, and the memory of a replay.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::system::{Changes, FileSystem, Memory, PathKind, child_towards, without_dots};
use crate::output::{Failure, msg};

/// The folder in which the files of `examples/` appear.
pub const FOLDER: &str = "examples:";

/// Each file's path in the folder, and its text.
pub static EXAMPLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/examples.rs"));

/// Adds the built-in files to the file system below it.
pub struct BuiltIn {
    pub below: Arc<dyn FileSystem>,
}

/// The path inside the folder, without `.` and `..`. `None` for a path that is not built in.
fn inner_path(path: &Path) -> Option<PathBuf> {
    path.strip_prefix(FOLDER).ok().map(without_dots)
}

fn text_of(inner: &Path) -> Option<&'static str> {
    EXAMPLES.iter().find(|(name, _)| inner == Path::new(name)).map(|(_, text)| *text)
}

impl FileSystem for BuiltIn {
    fn kind(&self, path: &Path) -> Option<PathKind> {
        match inner_path(path).map(|inner| text_of(&inner)) {
            None => self.below.kind(path),
            Some(Some(text)) => Some(PathKind::File { size: text.len() as u64, is_read_only: true }),
            Some(None) => (!self.children(path).is_empty()).then_some(PathKind::Folder),
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        let Some(inner) = inner_path(path) else { return self.below.open(path) };
        Ok(Box::new(text_of(&inner).ok_or(io::ErrorKind::NotFound)?.as_bytes()))
    }

    fn children(&self, folder: &Path) -> Vec<OsString> {
        let Some(inner) = inner_path(folder) else { return self.below.children(folder) };
        EXAMPLES.iter().filter_map(|(name, _)| child_towards(&inner, Path::new(name))).collect()
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        inner_path(path).map_or_else(|| self.below.real_path(path), |inner| Ok(Path::new(FOLDER).join(inner)))
    }

    fn check_write(&self, path: &Path) -> Result<Option<PathKind>, Failure> {
        if path.starts_with(FOLDER) {
            return Err(Failure::new(msg!("files-built-in")).fix(msg!("files-built-in-fix")));
        }
        self.below.check_write(path)
    }

    fn apply(&self, changes: &Changes) -> io::Result<()> {
        self.below.apply(changes)
    }
}

/// Keeps what is written in memory, so that a replay leaves the files below as they are.
pub struct Overlay {
    pub below: Arc<dyn FileSystem>,
    /// By the real paths of the file system below.
    pub written: Memory,
}

impl Overlay {
    fn written_kind(&self, path: &Path) -> Option<PathKind> {
        self.written.kind(&self.real_path(path).ok()?)
    }
}

impl FileSystem for Overlay {
    fn kind(&self, path: &Path) -> Option<PathKind> {
        self.written_kind(path).or_else(|| self.below.kind(path))
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        self.real_path(path).and_then(|real| self.written.open(&real)).or_else(|_| self.below.open(path))
    }

    fn children(&self, folder: &Path) -> Vec<OsString> {
        let written = self.real_path(folder).map(|real| self.written.children(&real));
        [written.unwrap_or_default(), self.below.children(folder)].concat()
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.below.real_path(path)
    }

    /// A file below does not count as existing. So a handout replays in the same way whether or not
    /// somebody has also run its commands for real.
    fn check_write(&self, path: &Path) -> Result<Option<PathKind>, Failure> {
        let below = self.below.check_write(path)?;
        Ok(self.written_kind(path).or(below.filter(|kind| *kind == PathKind::Folder)))
    }

    fn apply(&self, changes: &Changes) -> io::Result<()> {
        let paths = changes.writes.iter().map(|(path, _)| path).chain(&changes.removals);
        let real: Vec<PathBuf> = paths.map(|path| self.real_path(path)).collect::<io::Result<_>>()?;
        let mut real = real.iter().map(PathBuf::as_path);
        let writes = changes.writes.iter().zip(&mut real).map(|((_, bytes), path)| (path, *bytes)).collect();
        self.written.apply(&Changes { writes, removals: real.collect() })
    }
}
