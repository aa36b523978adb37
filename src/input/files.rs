//! The files that a command may read and write, which depend on where the command came from.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use super::fold::nearest;
use crate::output::{Failure, write};

/// Files built into the program, by their path under [`Files::BUNDLE`].
pub type Bundle = &'static [(&'static str, &'static str)];

type Written = BTreeMap<PathBuf, Vec<u8>>;

/// A file as the user named it, and where that is.
#[derive(Clone, Debug)]
pub struct Location {
    pub name: String,
    pub path: PathBuf,
}

impl Location {
    pub fn join(&self, child: impl AsRef<Path>) -> Self {
        Self {
            name: format!("{}/{}", self.name.trim_end_matches('/'), child.as_ref().display()),
            path: self.path.join(child),
        }
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        self.path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).unwrap_or_default()
    }

    pub fn is_bundled(&self) -> bool {
        self.path.starts_with(Files::BUNDLE)
    }
}

/// Whether a write may replace a file that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Allowed,
    Refused,
}

#[derive(Clone, Default)]
pub struct Files {
    /// Where relative paths start.
    base: PathBuf,
    /// The folders of the running scripts. A write must lie beneath them all.
    fences: Vec<PathBuf>,
    /// In a rehearsal, writes land here and the disk stays untouched.
    rehearsal: Option<Rc<RefCell<Written>>>,
    bundle: Bundle,
    stdin_is_free: bool,
}

impl Files {
    /// The folder under which the built-in files appear.
    pub const BUNDLE: &str = "examples:";

    pub fn new(bundle: Bundle) -> Self {
        Self { bundle, ..Self::default() }
    }

    /// For commands that do not themselves arrive on standard input.
    pub fn with_stdin(self) -> Self {
        Self { stdin_is_free: true, ..self }
    }

    /// For the commands of `script`, which may come from a stranger.
    pub fn inside(&self, script: &Location) -> Self {
        let base = script.path.parent().map(Path::to_owned).unwrap_or_default();
        let fences = self.fences.iter().cloned().chain([base.clone()]).collect();
        Self { base, fences, ..self.clone() }
    }

    pub fn rehearsing(self) -> Self {
        let written = self.rehearsal.as_deref().cloned().unwrap_or_default();
        Self { rehearsal: Some(Rc::new(written)), stdin_is_free: false, ..self }
    }

    pub fn in_script(&self) -> bool {
        !self.fences.is_empty()
    }

    pub fn locate(&self, name: &str) -> Location {
        let home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let bundled = Path::new(name).starts_with(Self::BUNDLE).then(|| name.into());
        Location { name: name.to_owned(), path: home.or(bundled).unwrap_or_else(|| self.base.join(name)) }
    }

    pub fn stdin(&self) -> Result<impl Read + use<>, Failure> {
        let taken = || {
            Failure::new("standard input is not free to carry a text here")
                .fix("name a file, or run `ludoteca hop -` by itself")
        };
        self.stdin_is_free.then(io::stdin).ok_or_else(taken)
    }

    /// The file's bytes, and its size if it has one.
    pub fn open(&self, file: &Location) -> Result<(Box<dyn Read>, usize), Failure> {
        if let Some(bytes) = self.in_memory(&file.path) {
            let size = bytes.len();
            return Ok((Box::new(Cursor::new(bytes)), size));
        }
        if self.is_folder(file) {
            return Err(Failure::new("this is a folder").about(&file.name).fix("name a file in it"));
        }
        let opened = File::open(&file.path).map_err(|error| self.explain(file, &error))?;
        let size = opened.metadata().map_or(0, |about| about.len());
        Ok((Box::new(opened), usize::try_from(size).unwrap_or(usize::MAX)))
    }

    /// The first bytes of a file, or none if it cannot be read.
    pub fn head(&self, file: &Location, bytes: usize) -> Vec<u8> {
        let mut head = Vec::new();
        let read =
            self.open(file).is_ok_and(|(source, _)| source.take(bytes as u64).read_to_end(&mut head).is_ok());
        if read { head } else { Vec::new() }
    }

    pub fn exists(&self, file: &Location) -> bool {
        file.path.exists() || self.in_memory(&file.path).is_some() || self.is_folder(file)
    }

    pub fn is_folder(&self, file: &Location) -> bool {
        file.path.is_dir() || self.children_in_memory(&file.path).next().is_some()
    }

    /// The names in a folder, sorted.
    pub fn children(&self, folder: &Path) -> Vec<OsString> {
        let on_disk = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
        let names = on_disk.map(|entry| entry.file_name());
        let mut names: Vec<OsString> = names.chain(self.children_in_memory(folder)).collect();
        names.sort();
        names.dedup();
        names
    }

    /// Fails as `write` would, but writes nothing. The file's folders need not exist yet.
    pub fn check_write(&self, file: &Location, replace: Replace) -> Result<PathBuf, Failure> {
        let refusal = |cause: &str| Failure::new(cause).about(&file.name);
        let target = resolved(&file.path).map_err(|error| unwritable(file, &error))?;
        let beneath = |fence: &PathBuf| {
            !fence.starts_with(Self::BUNDLE) && resolved(fence).is_ok_and(|fence| target.starts_with(fence))
        };
        if file.is_bundled() {
            return Err(refusal("the built-in files cannot be written").fix("name a file of your own"));
        }
        if !self.fences.iter().all(beneath) {
            return Err(refusal("a script writes only beneath its own folder")
                .fix("name a file there, or type this command yourself"));
        }
        if self.is_folder(file) {
            return Err(refusal("this is a folder").fix("name a file in it"));
        }
        // A handout must replay alike whether or not its commands have also been run for real.
        let old = fs::metadata(&target).ok().filter(|_| self.rehearsal.is_none());
        match old {
            Some(old) if !old.is_file() => {
                Err(refusal("this is not an ordinary file").fix("choose another name"))
            }
            Some(old) if old.permissions().readonly() => {
                Err(refusal("the file is read-only").fix("choose another name"))
            }
            _ if replace == Replace::Refused && (old.is_some() || self.in_memory(&file.path).is_some()) => {
                Err(refusal("the file exists").fix("add `force` to replace it, or choose another name"))
            }
            _ => Ok(target),
        }
    }

    pub fn write(&self, file: &Location, bytes: &[u8], replace: Replace) -> Result<(), Failure> {
        let target = self.check_write(file, replace)?;
        let is_rehearsed = |folder: &Path| self.children_in_memory(folder).next().is_some();
        if !target.parent().is_some_and(Path::is_dir) && !file.path.parent().is_some_and(is_rehearsed) {
            return Err(unwritable(file, &ErrorKind::NotFound.into()));
        }
        self.store(file, &target, bytes)
    }

    /// As `write`, making the file's folders first.
    pub fn write_with_folders(&self, file: &Location, bytes: &[u8], replace: Replace) -> Result<(), Failure> {
        let target = self.check_write(file, replace)?;
        if let Some(folder) = target.parent().filter(|_| self.rehearsal.is_none()) {
            fs::create_dir_all(folder).map_err(|error| unwritable(file, &error))?;
        }
        self.store(file, &target, bytes)
    }

    fn store(&self, file: &Location, target: &Path, bytes: &[u8]) -> Result<(), Failure> {
        let Some(written) = &self.rehearsal else {
            return write::atomically(target, bytes).map_err(|error| unwritable(file, &error));
        };
        written.borrow_mut().insert(lexical(&file.path), bytes.to_vec());
        Ok(())
    }

    fn in_memory(&self, path: &Path) -> Option<Vec<u8>> {
        let path = lexical(path);
        let bundled = path
            .strip_prefix(Self::BUNDLE)
            .ok()
            .and_then(|inner| self.bundle.iter().find(|(name, _)| inner == Path::new(name)));
        bundled
            .map(|(_, text)| text.as_bytes().to_vec())
            .or_else(|| self.rehearsal.as_ref()?.borrow().get(&path).cloned())
    }

    fn children_in_memory(&self, folder: &Path) -> impl Iterator<Item = OsString> {
        let folder = lexical(folder);
        let bundle = if folder.starts_with(Self::BUNDLE) { self.bundle } else { &[] };
        let mut paths: Vec<PathBuf> =
            bundle.iter().map(|(name, _)| Path::new(Self::BUNDLE).join(name)).collect();
        paths.extend(
            self.rehearsal.iter().flat_map(|written| written.borrow().keys().cloned().collect::<Vec<_>>()),
        );
        paths
            .into_iter()
            .filter_map(move |path| Some(path.strip_prefix(&folder).ok()?.iter().next()?.to_owned()))
    }

    fn explain(&self, file: &Location, error: &io::Error) -> Failure {
        let failure = unreadable(&file.name, error);
        if error.kind() != ErrorKind::NotFound {
            return failure;
        }
        let siblings = file.path.parent().map(|folder| self.children(folder)).unwrap_or_default();
        let wanted = file.path.file_name().unwrap_or_default().to_string_lossy();
        match nearest(&wanted, siblings.iter().filter_map(|name| name.to_str())) {
            Some(sibling) => failure.fix(format!("did you mean {sibling}?")),
            None if self.in_script() => failure.fix("a path in a script starts at the script's folder"),
            None => failure.fix("check the name; Tab completes it in the shell"),
        }
    }
}

pub(super) fn unreadable(name: &str, error: &io::Error) -> Failure {
    match error.kind() {
        ErrorKind::NotFound => Failure::new("no such file").about(name),
        _ => Failure::new(format!("cannot be read: {error}")).about(name),
    }
}

fn unwritable(file: &Location, error: &io::Error) -> Failure {
    let failure = match error.kind() {
        ErrorKind::NotFound => Failure::new("its folder does not exist").fix("make the folder first"),
        kind => Failure::new(format!("cannot be written: {kind}")).fix("choose another place"),
    };
    failure.about(&file.name)
}

/// The absolute path with every link followed, as far as the path exists.
pub fn resolved(path: &Path) -> io::Result<PathBuf> {
    let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
    path.canonicalize().or_else(|error| match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => {
            Ok(resolved(parent)?.join(name))
        }
        _ => Err(error),
    })
}

/// The path without its `.` and `..`, for files that are not on the disk.
fn lexical(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => {
                plain.pop();
            }
            _ => plain.push(part),
        }
    }
    plain
}
