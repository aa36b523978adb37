//! Confines the processes of one submission on Linux.
//!
//! Landlock limits the files that they can open, and a seccomp filter refuses what Landlock cannot
//! see. Both bind the thread that asks for them, and every process that this thread starts. So each
//! process is started by a short-lived thread of its own, and ludoteca itself stays free.

use std::collections::HashSet;
use std::os::fd::BorrowedFd;
use std::os::unix::fs::{DirEntryExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::LazyLock;
use std::{fs, io, thread};

use landlock::{
    ABI, Access, AccessFs, AccessNet, LandlockStatus, PathBeneath, RestrictionStatus, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use rand::TryRng;
use rustix::process::{Pid, Resource, Rlimit, Signal, geteuid, getrlimit, kill_process, prlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};
use seccompiler::BpfProgram;

use super::system_calls::filters;
use crate::grader::test::running::MAX_MEMORY_BYTES;

/// The newest version that we ask for. An older kernel enforces the part that it knows.
const LANDLOCK: ABI = ABI::V9;

const SYSTEM_FOLDERS: [&str; 12] =
    ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix", "/snap", "/proc", "/sys"];
const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty"];

const MAX_FILE_BYTES: u64 = 64 << 20;

/// The seccomp filters, or `None` if this system cannot confine a program.
static FILTERS: LazyLock<Option<[BpfProgram; 2]>> = LazyLock::new(|| {
    let trial = || {
        let LandlockStatus::Available { effective_abi, .. } = restrict_files(&[], None, None).ok()?.landlock
        else {
            return None;
        };
        let filters = filters(effective_abi).ok()?;
        filters.iter().all(|filter| seccompiler::apply_filter(filter).is_ok()).then_some(filters)
    };
    thread::Builder::new().spawn(trial).ok()?.join().ok()?
});

/// The files below `/etc` that only root can read, such as passwords and keys. Autograders run as root.
static ROOTS_SECRETS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    const READABLE_BY_ALL: u32 = 0o004;
    let (mut secrets, mut folders) =
        (Vec::new(), Vec::from_iter(geteuid().is_root().then(|| PathBuf::from("/etc"))));
    while let Some(folder) = folders.pop() {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        for entry in entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink())) {
            match entry.metadata() {
                Ok(about) if about.mode() & READABLE_BY_ALL == 0 => secrets.push(entry.path()),
                Ok(about) if about.is_dir() => folders.push(entry.path()),
                _ => {}
            }
        }
    }
    secrets
});

/// Dropping the sandbox ends every process that was started in it, directly or not.
pub struct Sandbox {
    readable: Vec<PathBuf>,
    /// A random number that marks our processes. It is stored as their limit on file locks, which
    /// Linux no longer enforces, and which a process keeps even if it leaves its group and parent.
    label: u64,
    /// The processes that are older than the sandbox, by the inode numbers of their folders in `/proc`.
    older: HashSet<u64>,
}

impl Sandbox {
    /// A sandbox that can read the system's folders and `tools`, except for anything in `private`.
    pub fn new(tools: &[PathBuf], private: &[PathBuf]) -> Self {
        let (mut readable, private) = (Vec::new(), [private, &ROOTS_SECRETS].concat());
        let folders = SYSTEM_FOLDERS.iter().map(Path::new).chain(tools.iter().map(PathBuf::as_path));
        for folder in folders.filter_map(|folder| folder.canonicalize().ok()) {
            add_without(folder, &private, &mut readable);
        }
        let random = rand::rngs::SysRng.try_next_u64().unwrap_or(std::process::id().into());
        Self { readable, label: 1 << 62 | random >> 2, older: processes().map(|entry| entry.ino()).collect() }
    }

    pub fn allow_reading(&mut self, path: PathBuf) {
        self.readable.push(path);
    }

    pub fn can_confine() -> bool {
        FILTERS.is_some()
    }

    /// Calls `spawn` so that its process can write only in `writable` and to `terminal`. The process
    /// gets its limits before this returns, and must wait until then.
    pub fn spawn(
        &self,
        writable: &Path,
        terminal: Option<BorrowedFd>,
        spawn: impl FnOnce() -> io::Result<Child> + Send,
    ) -> io::Result<Child> {
        let confined = || {
            if let Some(filters) = &*FILTERS {
                let status =
                    restrict_files(&self.readable, Some(writable), terminal).map_err(io::Error::other)?;
                if status.ruleset == RulesetStatus::NotEnforced {
                    return Err(io::ErrorKind::Unsupported.into());
                }
                give_up_privileges()?;
                filters
                    .iter()
                    .try_for_each(|filter| seccompiler::apply_filter(filter))
                    .map_err(io::Error::other)?;
            }
            spawn()
        };
        let started = thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, confined).map(|thread| thread.join())
        });
        let mut child = started?.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        self.limit(&child).inspect_err(|_| _ = child.kill().and_then(|()| child.wait()))?;
        Ok(child)
    }

    fn limit(&self, child: &Child) -> io::Result<()> {
        let limits = [
            (Resource::Locks, self.label),
            (Resource::Data, MAX_MEMORY_BYTES),
            (Resource::Fsize, MAX_FILE_BYTES),
            (Resource::Core, 0),
        ];
        for (resource, limit) in limits {
            // The user's own limit may be lower.
            let limit = Some(getrlimit(resource).maximum.map_or(limit, |own| own.min(limit)));
            prlimit(Some(Pid::from_child(child)), resource, Rlimit { current: limit, maximum: limit })?;
        }
        Ok(())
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
        processes().filter(|entry| !self.older.contains(&entry.ino())).filter_map(member).collect()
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

fn processes() -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir("/proc").into_iter().flatten().flatten()
}

/// With its privileges, a process of root could raise its limits and read the environment of ludoteca.
/// It keeps only the right to read, because `sudo` may use a Python in another user's home folder.
fn give_up_privileges() -> io::Result<()> {
    let kept = capabilities(None)?.permitted & CapabilitySet::DAC_READ_SEARCH;
    Ok(set_capabilities(
        None,
        CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() },
    )?)
}

fn restrict_files(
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
