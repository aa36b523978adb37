//! A fresh copy of a submission on the disk, for one run.

use std::fs::{self, File, FileTimes};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::language::Language;
use super::project::Project;

/// The submission lies this deep in its copy, so that a path such as `../../data` stays inside.
pub const SUBMISSION_FOLDER: &str = "home/student/work";

/// Dropping it removes the folder.
pub struct FreshCopy {
    root: PathBuf,
}

impl FreshCopy {
    pub fn new(root: PathBuf, project: &Project) -> io::Result<Self> {
        let copy = Self { root };
        for (path, content) in &project.files {
            let file = copy.write(&Path::new(SUBMISSION_FOLDER).join(path), content)?;
            if Language::of(path, content) == Some(Language::Executable) || content.starts_with(b"#!") {
                make_executable(&file)?;
            }
        }
        Ok(copy)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn submission_folder(&self) -> PathBuf {
        // Collecting the parts writes the separators as the system does, and so as programs print them.
        self.root.join(SUBMISSION_FOLDER).components().collect()
    }

    /// Writes a file at a path from the root of the copy, and makes its folders.
    pub fn write(&self, path: &Path, content: &[u8]) -> io::Result<File> {
        let path = self.root.join(path);
        let mut file = File::create(&path).or_else(|_| {
            fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
            File::create(&path)
        })?;
        file.write_all(content)?;
        Ok(file)
    }

    /// Writes a file with a very old time of last access. Reading the file updates that time.
    pub fn write_watched(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        self.write(path, content)?.set_times(FileTimes::new().set_accessed(long_ago()))
    }

    /// Whether a file of [`write_watched`](Self::write_watched) has been read.
    pub fn was_read(&self, path: &Path) -> bool {
        let last_access = fs::metadata(self.root.join(path)).and_then(|metadata| metadata.accessed());
        last_access.is_ok_and(|time| time > long_ago())
    }

    /// Whether the file system of `folder` records reading, which some are set up not to do.
    pub fn can_see_reads_in(folder: &Path) -> bool {
        let (copy, file) = (Self { root: folder.join("trial") }, Path::new("file"));
        copy.write_watched(file, b"text").and_then(|()| fs::read(copy.root.join(file))).is_ok()
            && copy.was_read(file)
    }
}

impl Drop for FreshCopy {
    fn drop(&mut self) {
        // Whatever cannot be removed now goes with the temporary folder of the whole test.
        let _ = fs::remove_dir_all(&self.root);
    }
}

/// A day in the year 2001, which every file system can store.
fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

#[cfg(unix)]
fn make_executable(file: &File) -> io::Result<()> {
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

#[cfg(not(unix))]
fn make_executable(_file: &File) -> io::Result<()> {
    Ok(())
}
