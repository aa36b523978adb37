//! The temporary folder and the sandbox of one submission.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::process::{Cancellation, ProcessOptions, Sandbox};

/// Dropping it ends all the processes of the submission.
pub struct Workspace {
    folder: PathBuf,
    sandbox: Sandbox,
    pub cancellation: Cancellation,
    runs: Cell<usize>,
}

impl Workspace {
    pub fn new(folder: PathBuf, mut sandbox: Sandbox, cancellation: Cancellation) -> io::Result<Self> {
        let build_folder = Self::build_folder_in(&folder);
        fs::create_dir_all(&build_folder)?;
        sandbox.allow_reading(build_folder);
        Ok(Self { folder, sandbox, cancellation, runs: Cell::new(0) })
    }

    /// Where the compiled program is kept. A run can read it, but cannot change it.
    pub fn build_folder_in(folder: &Path) -> PathBuf {
        folder.join("build")
    }

    pub fn build_folder(&self) -> PathBuf {
        Self::build_folder_in(&self.folder)
    }

    /// A folder name that no run has had.
    pub fn new_run_folder(&self) -> PathBuf {
        self.folder.join(format!("run{}", self.runs.replace(self.runs.get() + 1)))
    }

    pub fn process_options<'a>(
        &'a self,
        writable: &'a Path,
        working_folder: &'a Path,
        time_limit: Duration,
    ) -> ProcessOptions<'a> {
        let Self { sandbox, cancellation, .. } = self;
        ProcessOptions { writable, working_folder, sandbox, time_limit, cancellation }
    }
}
