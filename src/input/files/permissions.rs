//! What a command may do only with the user's permission.
//!
//! A script, a lesson or a handout may come from a stranger. Without permission it reads only the
//! built-in files, its own folder and the working folder, and no hidden file there. It creates files
//! only in its own folder, and starts no programs. It may also read and replace a file that this session
//! wrote, unless somebody has changed that file since.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Files, Location, PathKind, portable_name};
use crate::output::{Failure, Locale, Message, Text, all_of, msg};

/// What the user has allowed to all scripts in advance.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowed {
    /// `--allow-files`
    pub files: bool,
    /// `--allow-run`
    pub run: bool,
}

/// Shows a question, and tells whether the answer is yes. A host that cannot ask answers no.
pub type AskUser = fn(&Text) -> bool;

/// Every path in a request is a real path, so that a link cannot hide where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    ReadFile(PathBuf),
    /// It also covers the files in the folder that are not hidden.
    ReadFolder(PathBuf),
    /// New files outside the script's folder, or hidden ones.
    Create(Vec<PathBuf>),
    Replace(Vec<PathBuf>),
    /// The script in this folder wants to start programs.
    Run(PathBuf),
    /// This computer cannot confine the programs that `test` starts.
    RunUnconfined,
}

impl Request {
    fn question(&self) -> Message {
        const FILES_SHOWN: usize = 5;
        let names = |paths: &[PathBuf]| all_of(paths.iter().map(|path| portable_name(path)), FILES_SHOWN);
        match self {
            Self::ReadFile(path) => msg!("permission-read-file", file = portable_name(path)),
            Self::ReadFolder(path) => msg!("permission-read-folder", folder = portable_name(path)),
            Self::Create(paths) => msg!("permission-create", files = names(paths)),
            Self::Replace(paths) => msg!("permission-replace", files = names(paths)),
            Self::Run(_) => msg!("permission-run"),
            Self::RunUnconfined => msg!("permission-run-unconfined"),
        }
    }

    /// Whether a permission for this request is also one for `other`.
    fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::ReadFolder(folder), Self::ReadFile(path) | Self::ReadFolder(path)) => {
                is_visible_below(folder, path)
            }
            (Self::Create(allowed) | Self::Replace(allowed), Self::Create(paths))
            | (Self::Replace(allowed), Self::Replace(paths)) => {
                paths.iter().all(|path| allowed.contains(path))
            }
            _ => self == other,
        }
    }
}

/// The permissions of one session.
pub struct Permissions {
    allowed: Allowed,
    ask: AskUser,
    answers: Mutex<Answers>,
}

#[derive(Default)]
struct Answers {
    /// The language of the questions.
    locale: Locale,
    granted: Vec<Request>,
    /// Only those of the current line, so that a loop does not ask again and again.
    refused: Vec<Request>,
}

impl Default for Permissions {
    fn default() -> Self {
        Self::new(Allowed::default(), |_| false)
    }
}

impl Permissions {
    pub fn new(allowed: Allowed, ask: AskUser) -> Self {
        Self { allowed, ask, answers: Mutex::default() }
    }

    /// The interpreter calls this before each of the user's own lines. So a script cannot change the language of a question.
    pub fn start_line(&self, locale: Locale) {
        let mut answers = self.answers();
        answers.locale = locale;
        answers.refused.clear();
    }

    /// Asks the user, unless the answer is known already.
    pub fn grant(&self, request: Request) -> bool {
        let is_allowed = match request {
            Request::Run(_) => self.allowed.run,
            Request::RunUnconfined => false,
            _ => self.allowed.files,
        };
        // The lock is held while the user thinks, so that the trials on other cores do not ask too.
        let mut answers = self.answers();
        if is_allowed || answers.granted.iter().any(|granted| granted.covers(&request)) {
            return true;
        }
        if answers.refused.contains(&request) {
            return false;
        }
        let is_granted = (self.ask)(&answers.locale.text(&request.question()));
        if is_granted { &mut answers.granted } else { &mut answers.refused }.push(request);
        is_granted
    }

    /// As [`Self::grant`], for a request about files. `cause` says what a script may not do.
    fn require(&self, request: Request, cause: Message, name: &str) -> Result<(), Failure> {
        if self.grant(request) {
            return Ok(());
        }
        Err(Failure::new(cause).about(name).fix(msg!("permission-files-fix")))
    }

    fn answers(&self) -> MutexGuard<'_, Answers> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files {
    pub fn permissions(&self) -> &Permissions {
        &self.permissions
    }

    /// Fails unless commands from here may start other programs.
    pub fn check_may_run(&self) -> Result<(), Failure> {
        match self.untrusted_folders.last() {
            Some(folder) if !self.permissions.grant(Request::Run(folder.clone())) => {
                Err(Failure::new(msg!("permission-no-run")).fix(msg!("permission-run-fix")))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn is_trusted(&self) -> bool {
        self.untrusted_folders.is_empty()
    }

    pub(super) fn may_read_freely(&self, path: &Path) -> bool {
        let is_in_open_folder = |real: PathBuf| {
            let others = ["", Self::BUILT_IN_FOLDER].map(|folder| self.system.real_path(Path::new(folder)));
            let mut folders = self.untrusted_folders.iter().chain(others.iter().flatten());
            folders.any(|folder| is_visible_below(folder, &real)) || self.is_written_by_session(&real)
        };
        self.is_trusted()
            || self.system.kind(path) != Some(PathKind::Special)
                && self.system.real_path(path).is_ok_and(is_in_open_folder)
    }

    pub(super) fn check_read(
        &self,
        path: &Path,
        name: &str,
        request: fn(PathBuf) -> Request,
    ) -> Result<(), Failure> {
        if self.may_read_freely(path) {
            return Ok(());
        }
        self.permissions.require(request(self.real_path(path)), msg!("permission-no-read"), name)
    }

    /// Asks at most one question about the files to replace, and one about those to create.
    /// `named` gives the part of a file's path that the script has chosen.
    pub(super) fn check_may_change(
        &self,
        files: &[&Location],
        named: fn(&Location) -> &Path,
    ) -> Result<(), Failure> {
        if self.is_trusted() {
            return Ok(());
        }
        let (replaced, mut created): (Vec<&Location>, Vec<&Location>) = files.iter().partition(|file| {
            let exists = matches!(self.system.check_write(&file.path), Ok(Some(_)));
            exists && !self.is_written_by_session(&file.path)
        });
        created.retain(|file| {
            let [real, named] = [&file.path, named(file)].map(|path| self.real_path(path));
            !self
                .untrusted_folders
                .iter()
                .all(|folder| real.starts_with(folder) && is_visible_below(folder, &named))
        });
        let paths = |files: &[&Location]| files.iter().map(|file| self.real_path(&file.path)).collect();
        if let Some(first) = replaced.first() {
            let request = Request::Replace(paths(&replaced));
            self.permissions.require(request, msg!("permission-no-replace"), &first.name)?;
        }
        if let Some(first) = created.first() {
            self.permissions.require(
                Request::Create(paths(&created)),
                msg!("permission-no-create"),
                &first.name,
            )?;
        }
        Ok(())
    }
}

/// Whether `path` is in `folder`, and the way there passes no name that starts with a full stop.
pub(super) fn is_visible_below(folder: &Path, path: &Path) -> bool {
    path.strip_prefix(folder)
        .is_ok_and(|way| way.iter().all(|name| !name.as_encoded_bytes().starts_with(b".")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_permission_covers_only_what_the_user_was_asked() {
        let paths = |names: &[&str]| names.iter().map(PathBuf::from).collect();
        let folder = Request::ReadFolder("/class".into());
        let reads = ["/class/ada/a.py", "/class/.git/config", "/classes/a.py"];
        assert_eq!(reads.map(|path| folder.covers(&Request::ReadFile(path.into()))), [true, false, false]);
        assert!(!folder.covers(&Request::Replace(paths(&["/class/a.py"]))));
        assert!(Request::Replace(paths(&["a", "b"])).covers(&Request::Create(paths(&["b"]))));
        assert!(!Request::Create(paths(&["a"])).covers(&Request::Replace(paths(&["a"]))));
    }
}
