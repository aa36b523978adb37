//! The files of `examples/`. They are built into the program, and appear in the folder `examples:`.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::system::{Changes, FileSystem, PathKind};
use crate::output::{Failure, msg};

pub const FOLDER: &str = "examples:";

/// Each file's path in the folder, and its text.
pub const EXAMPLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/examples.rs"));

/// Adds the built-in files to the file system below it.
pub struct BuiltIn {
    pub below: Arc<dyn FileSystem>,
}

/// The path inside the folder, without `.` and `..`. `None` for a path that is not built in.
fn inner_path(path: &Path) -> Option<PathBuf> {
    let mut inner = PathBuf::new();
    for part in path.strip_prefix(FOLDER).ok()?.components() {
        match part {
            Component::Normal(name) => inner.push(name),
            Component::ParentDir => _ = inner.pop(),
            _ => {}
        }
    }
    Some(inner)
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
        EXAMPLES.iter().filter_map(|(name, _)| super::child_towards(&inner, Path::new(name))).collect()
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
