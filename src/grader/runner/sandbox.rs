//! Confines the processes of one submission on Linux, with Landlock and resource limits.
//!
//! Landlock binds the thread that asks for it, and every process that this thread starts. So each
//! process is started by a short-lived thread of its own, and ludoteca itself stays free.

use std::os::fd::BorrowedFd;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::{fs, io, thread};

use landlock::{
    ABI, Access, AccessFs, AccessNet, LandlockStatus, PathBeneath, RestrictionStatus, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rand::TryRng;
use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};

use crate::grader::test::running::{MAX_MEMORY_BYTES, Protection};

/// The newest version that we ask for. An older kernel enforces the part that it knows.
const LANDLOCK: ABI = ABI::V9;

const SYSTEM_FOLDERS: [&str; 12] =
    ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix", "/snap", "/proc", "/sys"];
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty"];

const MAX_FILE_BYTES: u64 = 64 << 20;

/// Dropping the sandbox ends every process that was started in it, directly or not.
pub struct Sandbox {
    readable: Vec<PathBuf>,
    /// A random number that marks our processes. It is stored as their limit on file locks, which
    /// Linux no longer enforces, and which a process keeps even if it leaves its group and parent.
    label: u64,
}

impl Sandbox {
    /// A sandbox that can read the system's folders and `tools`, except for anything in `private`.
    pub fn new(tools: &[PathBuf], private: &[PathBuf]) -> Self {
        let mut readable = Vec::new();
        let folders = SYSTEM_FOLDERS.iter().map(Path::new).chain(tools.iter().map(PathBuf::as_path));
        for folder in folders.filter_map(|folder| folder.canonicalize().ok()) {
            add_without(folder, private, &mut readable);
        }
        let random = rand::rngs::SysRng.try_next_u64().unwrap_or(std::process::id().into());
        Self { readable, label: 1 << 62 | random >> 2 }
    }

    pub fn allow_reading(&mut self, path: PathBuf) {
        self.readable.push(path);
    }

    /// What this kernel can enforce.
    pub fn protection() -> Protection {
        let trial = thread::spawn(|| restrict_thread(&[], None, None).map(|status| status.landlock));
        match trial.join() {
            Ok(Ok(LandlockStatus::Available { effective_abi, .. })) if effective_abi >= ABI::V4 => {
                Protection::FilesAndNetwork
            }
            Ok(Ok(LandlockStatus::Available { .. })) => Protection::Files,
            _ => Protection::None,
        }
    }

    /// Calls `spawn` so that its process can write only in `writable` and to `terminal`.
    pub fn spawn(
        &self,
        writable: &Path,
        terminal: Option<BorrowedFd>,
        spawn: impl FnOnce() -> io::Result<Child> + Send,
    ) -> io::Result<Child> {
        let confined = || {
            restrict_thread(&self.readable, Some(writable), terminal).map_err(io::Error::other)?;
            spawn().inspect(|child| self.limit(child))
        };
        thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, confined).map(|thread| thread.join())
        })?
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn limit(&self, child: &Child) {
        let limits = [
            (Resource::Locks, self.label),
            (Resource::Data, MAX_MEMORY_BYTES),
            (Resource::Fsize, MAX_FILE_BYTES),
            (Resource::Core, 0),
        ];
        for (resource, limit) in limits {
            // This fails only if the process has ended, or if it has a lower limit already.
            let limit = Rlimit { current: Some(limit), maximum: Some(limit) };
            let _ = prlimit(Some(Pid::from_child(child)), resource, limit);
        }
    }

    /// The living processes that carry this sandbox's label.
    fn members(&self) -> Vec<Pid> {
        let label = self.label.to_string();
        let member = |entry: fs::DirEntry| {
            let process = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let has_label = fs::read_to_string(entry.path().join("limits")).ok()?.contains(&label);
            // A process that has ended has no executable, even before its parent has collected it.
            (has_label && fs::read_link(entry.path().join("exe")).is_ok()).then_some(process)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(member).collect()
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        // A process may start another one while the list is made, so the search is repeated.
        const MAX_SEARCHES: usize = 100;
        for members in (0..MAX_SEARCHES).map(|_| self.members()).take_while(|members| !members.is_empty()) {
            for member in members {
                let _ = kill_process(member, Signal::KILL);
            }
        }
    }
}

fn restrict_thread(
    readable: &[PathBuf],
    writable: Option<&Path>,
    terminal: Option<BorrowedFd>,
) -> Result<RestrictionStatus, RulesetError> {
    let (everything, use_file) = (AccessFs::from_all(LANDLOCK), AccessFs::from_file(LANDLOCK));
    Ruleset::default()
        .handle_access(everything)?
        .handle_access(AccessNet::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(DEVICES, use_file))?
        .add_rules(path_beneath_rules(writable, everything & !(AccessFs::MakeChar | AccessFs::MakeBlock)))?
        .add_rules(terminal.map(|terminal| Ok::<_, RulesetError>(PathBeneath::new(terminal, use_file))))?
        .restrict_self()
}

/// Landlock can only allow, so a folder that holds something private is replaced by its other entries.
fn add_without(path: PathBuf, private: &[PathBuf], readable: &mut Vec<PathBuf>) {
    if !private.iter().any(|private| private.starts_with(&path)) {
        readable.push(path);
    } else if !private.contains(&path) {
        let entries = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
        entries.filter(|entry| !entry.is_symlink()).for_each(|entry| add_without(entry, private, readable));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_inside_a_readable_folder_is_left_out() {
        let root = tempfile::tempdir().unwrap();
        for folder in ["lib", "course/class/anna", "course/tools"] {
            fs::create_dir_all(root.path().join(folder)).unwrap();
        }
        let mut readable = Vec::new();
        add_without(root.path().to_owned(), &[root.path().join("course/class")], &mut readable);
        readable.sort();
        assert_eq!(readable, [root.path().join("course/tools"), root.path().join("lib")]);
    }
}
