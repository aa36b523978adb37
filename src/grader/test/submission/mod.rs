//! What a student handed in, held in memory, so that each run can get a fresh copy.

mod archive;
mod class;
mod companions;

use std::io::Read;
use std::path::{Path, PathBuf};

pub use class::read_class;
pub use companions::take_out_data;

use super::file_tree::{FileTree, extension};
use crate::grader::engine::{EXPECTED, Fault};
use crate::grader::test::running::RunnerSlip;
use crate::input::{Files, Location, PathKind};
use crate::output::{Failure, Message, msg};

/// The most bytes of one submission, after documents and pictures are left out.
const MAX_SUBMISSION_BYTES: usize = 64 << 20;
const MAX_FILES: usize = 5000;
const MAX_FOLDER_DEPTH: usize = 16;

pub struct Submission {
    pub name: String,
    /// The files, or the reason why they cannot be read.
    pub files: Result<FileTree, Fault>,
    /// The main file, if the user named it.
    pub main_file: Option<PathBuf>,
}

impl Submission {
    /// A folder, a zip file, or a source file together with the files beside it that it uses.
    /// It can never use the files in `private`.
    pub fn read(files: &Files, location: &Location, private: &[PathBuf]) -> Result<Self, Failure> {
        let mut collector = Collector::default();
        let mut main_file = None;
        if files.is_folder(location) {
            collector.add_folder(files, location, Path::new(""), 0);
        } else {
            if !files.exists(location) {
                // This fails, and suggests the name that was probably meant.
                files.open(location)?;
            }
            let name = PathBuf::from(location.path.file_name().unwrap_or_default());
            collector.add_file(files, location, &name);
            if collector.files.contains_key(&name) {
                companions::add(&mut collector, files, location, &name, private);
                main_file = Some(name);
            }
        }
        Ok(Self { name: location.name.clone(), files: collector.finish(), main_file })
    }
}

/// Gathers the files of one submission, within the limits.
#[derive(Default)]
struct Collector {
    files: FileTree,
    /// The bytes that were read, including those of the zip files that were unpacked.
    size: usize,
    problem: Option<Message>,
}

impl Collector {
    fn add_folder(&mut self, files: &Files, folder: &Location, inside: &Path, depth: usize) {
        for name in files.children(&folder.path) {
            let (child, path) = (folder.join(&name), inside.join(&name));
            // A link could lead to another student's work.
            if self.problem.is_some() || is_junk(&path) || is_link(files, &child) {
                continue;
            }
            if !files.is_folder(&child) {
                self.add_file(files, &child, &path);
            } else if depth < MAX_FOLDER_DEPTH {
                self.add_folder(files, &child, &path, depth + 1);
            }
        }
    }

    fn add_file(&mut self, files: &Files, file: &Location, path: &Path) {
        // Opening a pipe or a device would block.
        if matches!(files.kind(file), Some(PathKind::Special)) {
            return;
        }
        match files.open(file) {
            Ok((source, _)) => self.add(path, source, 0),
            Err(_) => self.cannot_read(path),
        }
    }

    /// Adds a file, or the content of a zip file that lies inside `nesting` other zip files.
    fn add(&mut self, path: &Path, source: impl Read, nesting: usize) {
        if self.problem.is_some() || is_unneeded(path) {
            return;
        }
        let mut bytes = Vec::new();
        let read = source.take((MAX_SUBMISSION_BYTES - self.size) as u64 + 1).read_to_end(&mut bytes);
        self.size += bytes.len();
        if read.is_err() {
            self.cannot_read(path);
        } else if self.size > MAX_SUBMISSION_BYTES || self.files.len() >= MAX_FILES {
            self.problem = Some(msg!("test-too-large", size = MAX_SUBMISSION_BYTES >> 20, files = MAX_FILES));
        } else if extension(path) == "zip" {
            archive::add_content(self, path, &bytes, nesting);
        } else {
            self.files.insert(path.to_owned(), bytes);
        }
    }

    fn cannot_read(&mut self, path: &Path) {
        self.problem = Some(msg!("test-cannot-read", file = path.display().to_string()));
    }

    fn finish(self) -> Result<FileTree, Fault> {
        self.problem.map_or(Ok(self.files), |why| Err(Fault::broken(RunnerSlip::CannotRead, why)))
    }
}

/// Whether the file is a symbolic link, which may also lead nowhere.
fn is_link(files: &Files, file: &Location) -> bool {
    let name = file.path.file_name().unwrap_or_default();
    !files.exists(file) || files.real_path(&file.path) != files.real_path(file.folder()).join(name)
}

/// Whether an operating system, an editor or a build tool made the file, or a folder above it.
fn is_junk(path: &Path) -> bool {
    const NAMES: [&str; 9] = [
        "__MACOSX",
        "__pycache__",
        "Thumbs.db",
        "desktop.ini",
        "venv",
        "site-packages",
        "target",
        "CMakeFiles",
        "cmake-build-debug",
    ];
    let mut parts = path.iter().map(|part| part.to_string_lossy());
    parts.any(|part| part.starts_with('.') || NAMES.contains(&&*part))
}

/// Whether the file is of no use to a program, or would give the answer away.
fn is_unneeded(path: &Path) -> bool {
    const DOCUMENTS: [&str; 14] = [
        "pdf", "doc", "docx", "odt", "ppt", "pptx", "png", "jpg", "jpeg", "gif", "heic", "mp4", "mov", "pdb",
    ];
    is_junk(path) || path.ends_with(EXPECTED) || DOCUMENTS.contains(&extension(path).as_str())
}
