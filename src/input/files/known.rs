//! The files that this session has loaded or written. `save` and scripts may replace only such files.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{MutexGuard, PoisonError};

use super::{Files, Location, PathKind};
use crate::input::limits;

/// A file as this session last saw it. The session no longer knows a file that somebody else has changed.
#[derive(Clone, Copy)]
pub(super) struct KnownFile {
    size: u64,
    checksum: u32,
    was_written: bool,
}

impl Files {
    /// Remembers that the session has loaded this file.
    pub fn note_loaded(&self, file: &Location) {
        if !self.is_known(file)
            && let Some((size, checksum)) = self.size_and_checksum(&file.path)
        {
            self.known().insert(self.real_path(&file.path), KnownFile { size, checksum, was_written: false });
        }
    }

    /// Gives a function that forgets what the session learns about files from now on.
    #[cfg(any(target_family = "wasm", test))]
    pub fn known_files_now(&self) -> impl Fn() + use<> {
        let (files, known) = (self.clone(), self.known().clone());
        move || files.known().clone_from(&known)
    }

    pub(super) fn note_written(&self, path: &Path, bytes: &[u8]) {
        let known =
            KnownFile { size: bytes.len() as u64, checksum: crc32fast::hash(bytes), was_written: true };
        self.known().insert(self.real_path(path), known);
    }

    /// Whether the session has loaded or written this file, and nobody has changed it since.
    pub fn is_known(&self, file: &Location) -> bool {
        self.unchanged(&file.path).is_some()
    }

    /// Whether the session has written this file, and nobody has changed it since.
    pub(super) fn is_written_by_session(&self, path: &Path) -> bool {
        self.unchanged(path).is_some_and(|known| known.was_written)
    }

    fn unchanged(&self, path: &Path) -> Option<KnownFile> {
        let known = *self.known().get(&self.real_path(path))?;
        (self.size_and_checksum(path)? == (known.size, known.checksum)).then_some(known)
    }

    fn size_and_checksum(&self, path: &Path) -> Option<(u64, u32)> {
        let Some(PathKind::File { size, .. }) = self.system.kind(path) else { return None };
        let mut bytes = Vec::new();
        self.system.open(path).ok()?.take(limits::FILE.bytes as u64).read_to_end(&mut bytes).ok()?;
        Some((size, crc32fast::hash(&bytes)))
    }

    fn known(&self) -> MutexGuard<'_, BTreeMap<PathBuf, KnownFile>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
