//! A limit on where files may be written.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::system::{Changes, FileSystem, PathKind};
use crate::output::{Failure, msg};

pub struct WriteLimit {
    pub below: Arc<dyn FileSystem>,
    pub writable: Writable,
}

pub enum Writable {
    /// The folder of a script, which may come from a stranger.
    Below(PathBuf),
    /// For the trials of an experiment.
    Nowhere,
}

impl FileSystem for WriteLimit {
    fn kind(&self, path: &Path) -> Option<PathKind> {
        self.below.kind(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        self.below.open(path)
    }

    fn children(&self, folder: &Path) -> Vec<OsString> {
        self.below.children(folder)
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.below.real_path(path)
    }

    fn check_write(&self, path: &Path) -> Result<Option<PathKind>, Failure> {
        let replaced = self.below.check_write(path)?;
        let Writable::Below(folder) = &self.writable else {
            return Err(Failure::new(msg!("files-in-trial")).fix(msg!("files-in-trial-fix")));
        };
        match (self.real_path(folder), self.real_path(path)) {
            (Ok(folder), Ok(path)) if path.starts_with(&folder) => Ok(replaced),
            _ => Err(Failure::new(msg!("files-outside-script-folder"))
                .fix(msg!("files-outside-script-folder-fix"))),
        }
    }

    fn apply(&self, changes: &Changes) -> io::Result<()> {
        self.below.apply(changes)
    }
}
