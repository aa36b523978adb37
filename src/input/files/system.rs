//! The one trait through which the program reads and writes files.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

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

/// The disk is the lowest file system. Each other one changes some answers of the one below it.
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
