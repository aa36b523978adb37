//! What a student handed in, held in memory, so that each run can get a fresh copy.

pub mod archive;
mod class;
mod companions;
mod owners;

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

pub use class::read_class;
pub use companions::take_out_data;

use super::file_tree::FileTree;
use super::running::RunnerSlip;
use super::source::Language;
use crate::grader::engine::{EXPECTED, Fault};
use crate::input::{Files, Location, PathKind, extension};
use crate::output::{Failure, Message, msg};

/// The most bytes of one submission, after documents and pictures are left out.
const MAX_SUBMISSION_BYTES: usize = 64 << 20;
const MAX_FILES: usize = 5000;
const MAX_FOLDER_DEPTH: usize = 16;

pub struct Submission {
    pub name: String,
    /// The number that Moodle or Canvas gives the student.
    pub id: Option<String>,
    /// The files, or the reason why they cannot be read.
    pub files: Result<FileTree, Fault>,
    /// The main file, if the user named it.
    pub main_file: Option<PathBuf>,
}

impl Submission {
    /// A folder, a zip file, or a source file together with the files beside it that it uses.
    /// It can never use the files in `private`.
    pub fn read(files: &Files, location: &Location, private: &[PathBuf]) -> Result<Self, Failure> {
        if !files.exists(location) {
            // This fails, and suggests the name that was probably meant.
            files.open(location)?;
        }
        let entries = files.is_folder(location).then(|| files.list(&location.path)).transpose()?;
        let mut main_file = None;
        let tree = Collector::collect(|collector| {
            if let Some(names) = &entries {
                return collector.add_entries(files, location, names, Path::new(""), 0);
            }
            let name = PathBuf::from(location.path.file_name().unwrap_or_default());
            collector.add_file(files, location, &name);
            if collector.files.contains_key(&name) {
                // A hidden file beside it is never the student's.
                collector.takes_by_products = false;
                companions::add(collector, files, location, &name, private);
                main_file = Some(name);
            }
        });
        Ok(Self { name: location.name.clone(), id: None, files: tree, main_file })
    }
}

/// Gathers the files of one submission, within the limits.
#[derive(Default)]
struct Collector {
    files: FileTree,
    /// The bytes that were read, including those of the zip files that were unpacked.
    size: usize,
    problem: Option<Message>,
    /// An archive that cannot be unpacked. It matters only if there is no program outside it.
    closed_archive: Option<Message>,
    takes_by_products: bool,
    has_left_out_by_products: bool,
}

impl Collector {
    /// The files that `add` adds. A folder such as `target` is left out only if there is a program outside it.
    fn collect(mut add: impl FnMut(&mut Self)) -> Result<FileTree, Fault> {
        let mut collector = Self::default();
        add(&mut collector);
        if collector.has_left_out_by_products && !collector.has_program() {
            let mut with_all = Self { takes_by_products: true, ..Self::default() };
            add(&mut with_all);
            if with_all.has_program() {
                return with_all.finish();
            }
        }
        collector.finish()
    }

    fn has_program(&self) -> bool {
        self.files
            .iter()
            .any(|(path, content)| Language::of(path, content).is_some() || extension(path) == "ipynb")
    }

    fn leaves_out(&mut self, path: &Path) -> bool {
        let is_put_off = !self.takes_by_products && is_by_product(path);
        self.has_left_out_by_products |= is_put_off;
        self.problem.is_some() || is_junk(path) || is_put_off
    }

    /// Adds a folder that the user did not name. If a script may not list it, nothing is added.
    fn add_folder(&mut self, files: &Files, folder: &Location, inside: &Path, depth: usize) {
        self.add_entries(files, folder, &files.children(&folder.path), inside, depth);
    }

    /// Adds the entries of `folder` that have these names.
    fn add_entries(
        &mut self,
        files: &Files,
        folder: &Location,
        names: &[OsString],
        inside: &Path,
        depth: usize,
    ) {
        for name in names {
            let (child, path) = (folder.join(name), inside.join(name));
            // A link could lead to another student's work.
            if self.leaves_out(&path) || is_link(files, &child) {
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
        if self.leaves_out(path) || matches!(files.kind(file), Some(PathKind::Special)) {
            return;
        }
        match files.open(file) {
            Ok((source, _)) => self.add(path, source, 0),
            Err(_) => self.cannot_read(path, 0),
        }
    }

    /// Adds a file, or the content of a zip file that lies inside `nesting` other zip files.
    fn add(&mut self, path: &Path, source: impl Read, nesting: usize) {
        // The expected output would give the answer away.
        if self.leaves_out(path) || is_document(path) || path.ends_with(EXPECTED) {
            return;
        }
        if is_archive(path) && extension(path) != "zip" {
            return self.cannot_read(path, nesting);
        }
        let mut bytes = Vec::new();
        let read = source.take((MAX_SUBMISSION_BYTES - self.size) as u64 + 1).read_to_end(&mut bytes);
        self.size += bytes.len();
        if read.is_err() {
            self.cannot_read(path, nesting);
        } else if self.size > MAX_SUBMISSION_BYTES || self.files.len() >= MAX_FILES {
            self.problem = Some(msg!("test-too-large", size = MAX_SUBMISSION_BYTES >> 20, files = MAX_FILES));
        } else if extension(path) == "zip" {
            archive::add_content(self, path, &bytes, nesting);
        } else {
            self.files.insert(path.to_owned(), bytes);
        }
    }

    fn cannot_read(&mut self, path: &Path, nesting: usize) {
        let place =
            if nesting > 0 || is_archive(path) { &mut self.closed_archive } else { &mut self.problem };
        *place = Some(msg!("test-cannot-read", file = path.display().to_string()));
    }

    /// The work in a file that cannot be read may be right, so it gets no score.
    fn finish(self) -> Result<FileTree, Fault> {
        let has_program = self.has_program();
        match self.problem.or(self.closed_archive.filter(|_| !has_program)) {
            Some(why) => Err(Fault::broken(RunnerSlip::CannotRead, why).undecided()),
            None => Ok(self.files),
        }
    }
}

/// Whether the file is a symbolic link, which may also lead nowhere.
fn is_link(files: &Files, file: &Location) -> bool {
    let name = file.path.file_name().unwrap_or_default();
    !files.exists(file) || files.real_path(&file.path) != files.real_path(file.folder()).join(name)
}

/// Whether the file, or a folder above it, is one in which no student writes a program.
fn is_junk(path: &Path) -> bool {
    const NAMES: [&str; 8] = [
        "__MACOSX",
        ".DS_Store",
        "Thumbs.db",
        "desktop.ini",
        ".git",
        "__pycache__",
        "site-packages",
        "CMakeFiles",
    ];
    path.iter()
        .map(|part| part.to_string_lossy())
        .any(|part| part.starts_with("._") || NAMES.contains(&&*part))
}

/// Whether the file is hidden, or lies in a folder that a tool made. Some students still keep their work there.
fn is_by_product(path: &Path) -> bool {
    const FOLDERS: [&str; 3] = ["venv", "target", "cmake-build-debug"];
    path.iter()
        .map(|part| part.to_string_lossy())
        .any(|part| part.starts_with('.') || FOLDERS.contains(&&*part))
}

fn is_archive(path: &Path) -> bool {
    ["zip", "rar", "7z", "tar", "tgz"].contains(&extension(path).as_str())
        || path.to_string_lossy().ends_with(".tar.gz")
}

/// Whether the file is for people, and of no use to a program.
fn is_document(path: &Path) -> bool {
    const DOCUMENTS: [&str; 14] = [
        "pdf", "doc", "docx", "odt", "ppt", "pptx", "png", "jpg", "jpeg", "gif", "heic", "mp4", "mov", "pdb",
    ];
    DOCUMENTS.contains(&extension(path).as_str())
}
