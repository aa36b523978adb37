//! The real files of the computer. Ctrl-C stops reading and writing them, even a wait for a pipe.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;
pub use waiting::becomes_readable;

use crate::input::{Changes, CtrlCPressed, FileSystem, IsInterrupted, PathKind};
use crate::output::Failure;

pub struct Disk {
    pub is_interrupted: IsInterrupted,
}

impl FileSystem for Disk {
    fn kind(&self, path: &Path) -> Option<PathKind> {
        let about = fs::metadata(or_current_folder(path)).ok()?;
        Some(if about.is_file() {
            PathKind::File { size: about.len(), is_read_only: about.permissions().readonly() }
        } else if about.is_dir() {
            PathKind::Folder
        } else {
            PathKind::Special
        })
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        let may_wait = self.kind(path) == Some(PathKind::Special);
        let file = if may_wait { waiting::open(path) } else { File::open(path) }?;
        Ok(Box::new(Reader { file, may_wait, is_interrupted: self.is_interrupted }))
    }

    fn children(&self, folder: &Path) -> Vec<OsString> {
        let entries = fs::read_dir(or_current_folder(folder)).into_iter().flatten().flatten();
        entries.map(|entry| entry.file_name()).collect()
    }

    /// The end of the path need not exist.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        or_current_folder(path).canonicalize().or_else(|error| match (path.parent(), path.file_name()) {
            (Some(parent), Some(name)) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => {
                Ok(self.real_path(parent)?.join(name))
            }
            _ => Err(error),
        })
    }

    fn check_write(&self, path: &Path) -> Result<Option<PathKind>, Failure> {
        Ok(self.kind(path))
    }

    /// Every new file is first written under a temporary name and then renamed. So a full disk or
    /// Ctrl-C leaves all the old files as they were.
    fn apply(&self, changes: &Changes) -> io::Result<()> {
        let mut new_folders = Vec::new();
        let draft = |(path, bytes): &(&Path, &[u8])| {
            check(self.is_interrupted)?;
            let target = self.real_path(path)?;
            Ok((write_draft(&target, bytes, &mut new_folders)?, target))
        };
        let drafts: Vec<(TempPath, PathBuf)> =
            changes.writes.iter().map(draft).collect::<io::Result<_>>().inspect_err(|_| {
                new_folders.iter().rev().for_each(|folder| remove_if_empty(folder));
            })?;
        for (draft, target) in drafts {
            draft.persist(target)?;
        }
        for path in &changes.removals {
            fs::remove_file(path)?;
            path.parent().into_iter().for_each(remove_if_empty);
        }
        Ok(())
    }
}

fn or_current_folder(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

/// Writes a temporary file beside `target`. The file is deleted when the result is dropped.
fn write_draft(target: &Path, bytes: &[u8], new_folders: &mut Vec<PathBuf>) -> io::Result<TempPath> {
    let folder = target.parent().unwrap_or(Path::new("."));
    let missing: Vec<&Path> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    if !missing.is_empty() {
        new_folders.extend(missing.into_iter().rev().map(Path::to_owned));
        fs::create_dir_all(folder)?;
    }
    // `File::create_new` gives the usual permissions. A temporary file would be private.
    let mut draft =
        tempfile::Builder::new().prefix(".ludoteca-").make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(bytes)?;
    if let Ok(old) = fs::metadata(target) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path())
}

fn remove_if_empty(folder: &Path) {
    // This fails for a folder that still holds something, which must stay.
    let _ = fs::remove_dir(folder);
}

fn check(is_interrupted: IsInterrupted) -> io::Result<()> {
    if is_interrupted() { Err(io::Error::other(CtrlCPressed)) } else { Ok(()) }
}

struct Reader {
    file: File,
    may_wait: bool,
    is_interrupted: IsInterrupted,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            check(self.is_interrupted)?;
            if !self.may_wait || becomes_readable(&self.file) {
                match self.file.read(buffer) {
                    Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                    result => return result,
                }
            }
        }
    }
}

#[cfg(unix)]
mod waiting {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::fs::{Mode, OFlags};

    use super::{File, Path, io};

    /// Opens a pipe without waiting for its writer.
    pub fn open(path: &Path) -> io::Result<File> {
        Ok(rustix::fs::open(path, OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty())?.into())
    }

    /// Waits for at most 50 milliseconds.
    pub fn becomes_readable(file: &impl std::os::fd::AsFd) -> bool {
        let timeout = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
        poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&timeout)).is_ok_and(|ready| ready > 0)
    }
}

/// Here Ctrl-C is noticed only between two reads.
#[cfg(not(unix))]
mod waiting {
    use super::{File, Path, io};

    pub fn open(path: &Path) -> io::Result<File> {
        File::open(path)
    }

    pub fn becomes_readable<T>(_: &T) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new, impossible] =
            ["old", "sub/folder/new", "old/file"].map(|name| folder.path().join(name));
        fs::write(&old, "old").unwrap();
        let writes = [&old, &new, &impossible].map(|path| (path.as_path(), b"new".as_slice())).into();
        let disk = Disk { is_interrupted: || false };
        assert!(disk.apply(&Changes { writes, removals: vec![&old] }).is_err());
        assert_eq!(
            (disk.children(folder.path()), fs::read(&old).unwrap()),
            (vec!["old".into()], b"old".into())
        );
    }
}
