//! A fresh copy of a submission on the disk, for one run.

use std::fs::{self, File, FileTimes};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::process::while_nothing_starts;
use crate::grader::test::file_tree::FileTree;
use crate::grader::test::running::{SUBMISSION_FOLDER, in_copy};
use crate::grader::test::source::Language;

/// Dropping it removes the folder.
pub struct FreshCopy {
    root: PathBuf,
    /// The files that were put there, from the root of the copy.
    files: Vec<PathBuf>,
}

impl FreshCopy {
    pub fn new(root: PathBuf, submission: &FileTree) -> io::Result<Self> {
        let mut copy = Self { root, files: Vec::new() };
        for (path, content) in submission {
            if Language::of(path, content) == Some(Language::Executable) || content.starts_with(b"#!") {
                while_nothing_starts(|| copy.write(&in_copy(path), content))?;
                make_executable(&copy.root.join(in_copy(path)))?;
            } else {
                copy.write(&in_copy(path), content)?;
            }
        }
        Ok(copy)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn submission_folder(&self) -> PathBuf {
        // Programs print the path as they get it, so it needs the separators of this system.
        self.root.join(SUBMISSION_FOLDER).components().collect()
    }

    /// Writes a file at a path from the root of the copy, and makes its folders. The file gets a very
    /// old time of last access, which reading the file updates.
    pub fn write(&mut self, path: &Path, content: &[u8]) -> io::Result<()> {
        let on_disk = self.root.join(path);
        let mut file = File::create(&on_disk).or_else(|_| {
            fs::create_dir_all(on_disk.parent().unwrap_or(&self.root))?;
            File::create(&on_disk)
        })?;
        file.write_all(content)?;
        file.set_times(FileTimes::new().set_accessed(long_ago()))?;
        self.files.push(path.to_owned());
        Ok(())
    }

    pub fn files_read(&self) -> Vec<PathBuf> {
        let last_access = |path| fs::metadata(self.root.join(path)).and_then(|metadata| metadata.accessed());
        self.files
            .iter()
            .filter(|&path| last_access(path).is_ok_and(|time| time > long_ago()))
            .cloned()
            .collect()
    }

    /// Whether the file system of `folder` records reading, which some are set up not to do.
    pub fn can_see_reads_in(folder: &Path) -> bool {
        let (mut copy, file) = (Self { root: folder.join("trial"), files: Vec::new() }, Path::new("file"));
        copy.write(file, b"text").and_then(|()| fs::read(copy.root.join(file))).is_ok()
            && !copy.files_read().is_empty()
    }
}

impl Drop for FreshCopy {
    fn drop(&mut self) {
        // Whatever cannot be removed now goes with the temporary folder of the submission.
        let _ = fs::remove_dir_all(&self.root);
    }
}

/// The folder for all the copies of one submission. It may be dropped only when their processes have ended.
pub struct TemporaryFolder(pub TempDir);

impl Drop for TemporaryFolder {
    /// A program can make a folder that its own user may not list, and so cannot remove.
    fn drop(&mut self) {
        let mut folders = vec![self.0.path().to_owned()];
        while let Some(folder) = folders.pop() {
            let _ = make_executable(&folder);
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let inner = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
            folders.extend(inner.map(|entry| entry.path()));
        }
    }
}

/// A day in the year 2001, which every file system can store.
fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

#[cfg(unix)]
pub fn make_executable(file: &Path) -> io::Result<()> {
    fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

#[cfg(not(unix))]
pub fn make_executable(_file: &Path) -> io::Result<()> {
    Ok(())
}
