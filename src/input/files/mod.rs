//! The files that a command may read and write, which depend on where the command came from.

mod known;
mod layers;
mod permissions;
mod system;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf, is_separator};
use std::sync::{Arc, Mutex};

use known::KnownFile;
pub use layers::EXAMPLES;
use layers::{BuiltIn, Overlay};
use permissions::is_visible_below;
pub use permissions::{Allowed, AskUser, Permissions, Request};
pub use system::{Changes, CtrlCPressed, FileSystem, IsInterrupted, Memory, PathKind};

use super::text::nearest;
use crate::output::{Failure, msg};

/// A file as the user named it, and where that is.
#[derive(Clone, Debug)]
pub struct Location {
    pub name: String,
    pub path: PathBuf,
}

impl Location {
    pub fn join(&self, child: impl AsRef<Path>) -> Self {
        let folder = portable_name(Path::new(&self.name));
        Self {
            name: format!("{}/{}", folder.trim_end_matches('/'), portable_name(child.as_ref())),
            path: self.path.join(child),
        }
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        extension(&self.path)
    }

    pub fn is_markdown(&self) -> bool {
        matches!(self.extension().as_str(), "md" | "markdown")
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }
}

/// Whether a write may replace a file that exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Allowed,
    Refused,
}

pub type OpenStdin = fn() -> Box<dyn Read>;

/// A file system as a command sees it. Its failures name the file, the cause and the fix.
#[derive(Clone)]
pub struct Files {
    system: Arc<dyn FileSystem>,
    /// The folder of the running script. Relative paths start there.
    script_folder: Option<PathBuf>,
    /// The real folders of the running scripts that may come from a stranger.
    untrusted_folders: Vec<PathBuf>,
    is_in_trial: bool,
    permissions: Arc<Permissions>,
    /// The files that this session has loaded or written, by their real paths.
    known: Arc<Mutex<BTreeMap<PathBuf, KnownFile>>>,
    home_folder: Option<PathBuf>,
    is_interrupted: IsInterrupted,
    /// There is none while the commands themselves arrive on standard input.
    stdin: Option<OpenStdin>,
}

/// Only the built-in files, and an empty folder in memory.
impl Default for Files {
    fn default() -> Self {
        Self::new(Arc::new(Memory::default()), None, || false)
    }
}

impl Files {
    /// The folder in which the built-in files appear.
    pub const BUILT_IN_FOLDER: &str = layers::FOLDER;

    /// A host's own files, and the built-in ones.
    pub fn new(
        own: Arc<dyn FileSystem>,
        home_folder: Option<PathBuf>,
        is_interrupted: IsInterrupted,
    ) -> Self {
        Self {
            system: Arc::new(BuiltIn { below: own }),
            script_folder: None,
            untrusted_folders: Vec::new(),
            is_in_trial: false,
            permissions: Arc::default(),
            known: Arc::default(),
            home_folder,
            is_interrupted,
            stdin: None,
        }
    }

    /// For commands that do not themselves arrive on standard input.
    pub fn with_stdin(self, open: OpenStdin) -> Self {
        Self { stdin: Some(open), ..self }
    }

    pub fn with_permissions(self, permissions: Permissions) -> Self {
        Self { permissions: Arc::new(permissions), ..self }
    }

    /// For commands whose relative paths start at the folder of `script`.
    pub fn beside(&self, script: &Location) -> Self {
        Self { script_folder: Some(script.folder().to_owned()), ..self.clone() }
    }

    /// For commands that may come from a stranger. Their own folder is the one at which their paths start.
    pub fn untrusted(mut self) -> Self {
        let folder = self.real_path(self.script_folder.as_deref().unwrap_or(Path::new("")));
        if !self.untrusted_folders.contains(&folder) {
            self.untrusted_folders.push(folder);
        }
        self
    }

    /// For the commands of a trial.
    pub fn read_only(&self) -> Self {
        Self { stdin: None, is_in_trial: true, ..self.clone() }
    }

    /// From now on, files are written only to memory.
    pub fn writing_to_memory(self) -> Self {
        Self {
            system: Arc::new(Overlay { below: self.system, written: Memory::default() }),
            known: Arc::default(),
            stdin: None,
            ..self
        }
    }

    pub fn in_script(&self) -> bool {
        self.script_folder.is_some()
    }

    pub fn is_interrupted(&self) -> bool {
        (self.is_interrupted)()
    }

    pub fn locate(&self, name: &str) -> Location {
        let below_home = name.strip_prefix('~').and_then(|rest| rest.strip_prefix(is_separator));
        let home = self.home_folder.as_ref().zip(below_home).map(|(home, below)| home.join(below));
        let folder =
            self.script_folder.as_ref().filter(|_| !Path::new(name).starts_with(Self::BUILT_IN_FOLDER));
        let path = home.or_else(|| Some(folder?.join(name))).unwrap_or_else(|| name.into());
        Location { name: name.to_owned(), path }
    }

    /// The one spelling of a path, by which two names of the same file can be compared.
    pub fn real_path(&self, path: &Path) -> PathBuf {
        self.system.real_path(path).unwrap_or_else(|_| path.to_owned())
    }

    /// `None` if nothing has this name.
    pub fn kind(&self, file: &Location) -> Option<PathKind> {
        self.system.kind(&file.path)
    }

    pub fn exists(&self, file: &Location) -> bool {
        self.kind(file).is_some()
    }

    pub fn is_folder(&self, file: &Location) -> bool {
        self.kind(file) == Some(PathKind::Folder)
    }

    /// As [`Self::list`], for a caller that can do without the names.
    pub fn children(&self, folder: &Path) -> Vec<OsString> {
        self.list(folder).unwrap_or_default()
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &Path) -> Result<Vec<OsString>, Failure> {
        self.check_read(folder, &portable_name(folder), Request::ReadFolder)?;
        let mut names = self.system.children(folder);
        names.retain(|name| self.is_trusted() || is_visible_below(Path::new(""), Path::new(name)));
        names.sort();
        names.dedup();
        Ok(names)
    }

    pub fn stdin(&self) -> Result<Box<dyn Read>, Failure> {
        let taken = || Failure::new(msg!("files-stdin-in-use")).fix(msg!("files-stdin-in-use-fix"));
        self.stdin.map(|open| open()).ok_or_else(taken)
    }

    /// The file's bytes, and its size. The size of a pipe is 0.
    pub fn open(&self, file: &Location) -> Result<(Box<dyn Read>, usize), Failure> {
        self.check_read(&file.path, &file.name, Request::ReadFile)?;
        let size = match self.kind(file) {
            Some(PathKind::Folder) => return Err(is_a_folder().about(&file.name)),
            Some(PathKind::File { size, .. }) => usize::try_from(size).unwrap_or(usize::MAX),
            Some(PathKind::Special) | None => 0,
        };
        Ok((self.system.open(&file.path).map_err(|error| self.failure_to_open(file, &error))?, size))
    }

    /// The first bytes of an ordinary file, or none if it cannot be read.
    pub fn head(&self, file: &Location, bytes: usize) -> Vec<u8> {
        let mut head = Vec::new();
        let is_read = matches!(self.kind(file), Some(PathKind::File { .. }))
            && self
                .open(file)
                .is_ok_and(|(source, _)| source.take(bytes as u64).read_to_end(&mut head).is_ok());
        if is_read { head } else { Vec::new() }
    }

    /// Fails as a write would, but writes nothing. The file's folders need not exist yet.
    pub fn check_write(&self, file: &Location, replace: Replace) -> Result<(), Failure> {
        self.check_target(file, replace)?;
        self.check_may_change(&[file], |file| &file.path)
    }

    fn check_target(&self, file: &Location, replace: Replace) -> Result<(), Failure> {
        self.system.real_path(&file.path).map_err(|error| unwritable(&file.name, &error))?;
        let other_name = || msg!("files-other-name-fix");
        let failure = match self.system.check_write(&file.path) {
            Err(failure) => failure,
            Ok(_) if self.is_in_trial => Failure::new(msg!("files-in-trial")).fix(msg!("files-in-trial-fix")),
            Ok(Some(PathKind::Folder)) => is_a_folder(),
            Ok(Some(PathKind::Special)) => Failure::new(msg!("files-not-ordinary")).fix(other_name()),
            Ok(Some(PathKind::File { is_read_only: true, .. })) => {
                Failure::new(msg!("files-read-only")).fix(other_name())
            }
            Ok(Some(PathKind::File { .. })) if replace == Replace::Refused => {
                Failure::new(msg!("files-exists")).fix(msg!("files-exists-fix"))
            }
            Ok(_) => return Ok(()),
        };
        Err(failure.about(&file.name))
    }

    /// Writes one file into a folder that exists.
    pub fn write(&self, file: &Location, bytes: &[u8], replace: Replace) -> Result<(), Failure> {
        self.check_write(file, replace)?;
        if self.system.kind(file.folder()) != Some(PathKind::Folder) {
            return Err(unwritable(&file.name, &ErrorKind::NotFound.into()));
        }
        self.write_all(&[(file.clone(), bytes)], &[], replace)
    }

    /// Writes and removes all these files, or changes nothing. Missing folders are created, and a
    /// folder that the removals leave empty is removed.
    pub fn write_all(
        &self,
        writes: &[(Location, impl AsRef<[u8]>)],
        removals: &[Location],
        replace: Replace,
    ) -> Result<(), Failure> {
        let files = || writes.iter().map(|(file, _)| file).chain(removals);
        files().try_for_each(|file| self.check_target(file, replace))?;
        // The user names only the folder of such files, and the command may give one a hidden name.
        self.check_may_change(&files().collect::<Vec<_>>(), Location::folder)?;
        let changes = Changes {
            writes: writes.iter().map(|(file, bytes)| (file.path.as_path(), bytes.as_ref())).collect(),
            removals: removals.iter().map(|file| file.path.as_path()).collect(),
        };
        let name = files().next().map_or("", |file| &file.name);
        self.system.apply(&changes).map_err(|error| unwritable(name, &error))?;
        changes.writes.iter().for_each(|(path, bytes)| self.note_written(path, bytes));
        Ok(())
    }

    /// As [`unreadable`], but for a missing file it also suggests a similar name.
    fn failure_to_open(&self, file: &Location, error: &io::Error) -> Failure {
        let failure = unreadable(&file.name, error);
        if error.kind() != ErrorKind::NotFound {
            return failure;
        }
        let siblings = self.may_read_freely(file.folder()).then(|| self.children(file.folder()));
        let siblings = siblings.unwrap_or_default();
        let wanted = file.path.file_name().unwrap_or_default().to_string_lossy();
        failure.fix(match nearest(&wanted, siblings.iter().filter_map(|name| name.to_str())) {
            Some(sibling) => msg!("common-did-you-mean", meant = sibling),
            None if self.in_script() => msg!("files-missing-in-script-fix"),
            None => msg!("files-missing-fix"),
        })
    }
}

fn is_a_folder() -> Failure {
    Failure::new(msg!("files-is-folder")).fix(msg!("files-is-folder-fix"))
}

/// The failure for an error while reading the file `name`.
pub fn unreadable(name: &str, error: &io::Error) -> Failure {
    match error.kind() {
        _ if was_interrupted(error) => return Failure::interrupted(),
        ErrorKind::NotFound => Failure::new(msg!("files-missing")),
        ErrorKind::PermissionDenied => Failure::new(msg!("files-no-permission-to-read")),
        _ => Failure::new(msg!("files-unreadable", error = error.to_string())),
    }
    .about(name)
}

/// The failure for an error while writing the file `name`.
fn unwritable(name: &str, error: &io::Error) -> Failure {
    let elsewhere = |cause| Failure::new(cause).fix(msg!("files-other-place-fix"));
    match error.kind() {
        _ if was_interrupted(error) => return Failure::interrupted(),
        ErrorKind::NotFound => Failure::new(msg!("files-no-folder")).fix(msg!("files-no-folder-fix")),
        ErrorKind::PermissionDenied => elsewhere(msg!("files-no-permission-to-write")),
        ErrorKind::StorageFull => elsewhere(msg!("files-disk-full")),
        kind => elsewhere(msg!("files-unwritable", error = kind.to_string())),
    }
    .about(name)
}

fn was_interrupted(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<CtrlCPressed>())
}

/// The extension of a file in lower case, or an empty string.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The path with `/` between its parts, for a message or a script. Windows accepts `/` too.
pub fn portable_name(path: &Path) -> String {
    let name = path.display().to_string();
    if cfg!(windows) { from_windows(&name) } else { name }
}

/// Windows starts the real path of a file with `\\?\`. People do not know that form, and it allows no `/`.
fn from_windows(name: &str) -> String {
    let name = name.replace('\\', "/");
    match name.strip_prefix("//?/UNC/") {
        Some(on_network) => format!("//{on_network}"),
        None => name.strip_prefix("//?/").unwrap_or(&name).to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_is_written_as_people_know_it() {
        let names = [r"\\?\C:\class\a.txt", r"\\?\UNC\school\class\a.txt", r"examples:\who\pets.csv"];
        assert_eq!(
            names.map(from_windows),
            ["C:/class/a.txt", "//school/class/a.txt", "examples:/who/pets.csv"]
        );
    }
}
