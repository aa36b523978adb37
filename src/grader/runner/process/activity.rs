//! What a program is doing, as Linux shows it under `/proc`.
//!
//! For a sleeping thread, `/proc/PID/task/TID/syscall` holds the number and the arguments of the
//! system call that it sleeps in. So we can see that a program waits for input without guessing.

use std::collections::HashMap;
use std::fs;
use std::os::fd::BorrowedFd;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use libc::c_long;

use super::Activity;
use crate::grader::test::running::MAX_PROCESSES;

const READ_CALLS: [c_long; 2] = [libc::SYS_read, libc::SYS_readv];

#[cfg(target_arch = "x86_64")]
const SELECT_OR_POLL: &[c_long] = &[libc::SYS_pselect6, libc::SYS_ppoll, libc::SYS_select, libc::SYS_poll];
#[cfg(not(target_arch = "x86_64"))]
const SELECT_OR_POLL: &[c_long] = &[libc::SYS_pselect6, libc::SYS_ppoll];

#[cfg(target_arch = "x86_64")]
const EPOLL: &[c_long] = &[libc::SYS_epoll_pwait, libc::SYS_epoll_wait];
#[cfg(not(target_arch = "x86_64"))]
const EPOLL: &[c_long] = &[libc::SYS_epoll_pwait];

/// A longer timer belongs to the language's runtime, not to the program.
const MAX_PAUSE_MILLISECONDS: u32 = 4000;

/// What one thread is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Thread {
    Running,
    /// It sleeps, but not for input.
    Asleep,
    MayWait(Activity),
}

/// The activity of a process and all its descendants.
pub fn of_tree(process: u32, terminal: BorrowedFd) -> Activity {
    let Some(threads) = threads_of_tree(process) else { return Activity::TooManyProcesses };
    let Ok(terminal) = rustix::fs::fstat(terminal) else { return Activity::Unknown };
    let states: Vec<Thread> = threads.iter().map(|thread| state(thread, terminal.st_rdev)).collect();
    let any = |activity| states.contains(&Thread::MayWait(activity));
    if any(Activity::Reading) {
        Activity::Reading
    } else if states.contains(&Thread::Running) {
        Activity::Busy
    } else if any(Activity::Listening) {
        Activity::Listening
    } else if any(Activity::Unknown) || threads.is_empty() {
        Activity::Unknown
    } else {
        Activity::Busy
    }
}

/// The longest time that any thread of the tree has spent ready to run but without a core.
pub fn time_without_a_core(process: u32) -> Duration {
    let delay = |thread: &PathBuf| read(thread, "schedstat").split(' ').nth(1)?.parse().ok();
    Duration::from_nanos(threads_of_tree(process).iter().flatten().filter_map(delay).max().unwrap_or(0))
}

/// The size of the deleted files that the tree holds open. They fill the disk, but lie in no folder.
pub fn deleted_bytes(process: u32) -> u64 {
    let threads = threads_of_tree(process).unwrap_or_default();
    let descriptors = threads.iter().flat_map(|thread| fs::read_dir(thread.join("fd"))).flatten().flatten();
    let deleted =
        descriptors.flat_map(|descriptor| fs::metadata(descriptor.path())).filter(|file| file.nlink() == 0);
    deleted.map(|file| (file.ino(), file.len())).collect::<HashMap<_, _>>().into_values().sum()
}

/// The `/proc` folder of each thread, or `None` if there are more processes than the limit allows.
fn threads_of_tree(root: u32) -> Option<Vec<PathBuf>> {
    let (mut processes, mut threads) = (vec![root], Vec::new());
    for index in 0..=MAX_PROCESSES {
        let Some(process) = processes.get(index) else { return Some(threads) };
        for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
            let children = read(&thread.path(), "children");
            processes.extend(children.split_whitespace().filter_map(|child| child.parse::<u32>().ok()));
            threads.push(thread.path());
        }
    }
    None
}

fn state(thread: &Path, terminal: u64) -> Thread {
    let call = read(thread, "syscall");
    // The state follows the name, which is in parentheses.
    match read(thread, "stat").rsplit_once(") ").and_then(|(_, rest)| rest.chars().next()) {
        Some('S') => {}
        Some('Z') => return Thread::Asleep,
        _ => return Thread::Running,
    }
    if call.is_empty() {
        return Thread::MayWait(Activity::Unknown);
    }
    state_in_call(thread, &call, terminal)
}

/// The state of a sleeping thread. `call` holds the number and the arguments of its system call.
fn state_in_call(thread: &Path, call: &str, terminal: u64) -> Thread {
    let mut fields = call.split_whitespace();
    let Some(number) = fields.next().and_then(|number| number.parse::<c_long>().ok()) else {
        return Thread::Running;
    };
    let arguments: Vec<u64> =
        fields.filter_map(|field| u64::from_str_radix(field.trim_start_matches("0x"), 16).ok()).collect();
    let &[first, second, _, fourth, fifth, ..] = arguments.as_slice() else { return Thread::Running };
    if READ_CALLS.contains(&number) && is_terminal(thread, first, terminal) {
        Thread::MayWait(Activity::Reading)
    } else if EPOLL.contains(&number) && watches_terminal(thread, first, terminal) {
        // "No timer" is written as -1, which is the largest unsigned number.
        let has_timer = fourth as u32 <= MAX_PAUSE_MILLISECONDS;
        Thread::MayWait(if has_timer { Activity::Unknown } else { Activity::Listening })
    } else if number == libc::SYS_pselect6 && first == 1 && fifth == 0 {
        // This is how GNU readline waits: for descriptor 0 alone, without a timer.
        Thread::MayWait(Activity::Listening)
    } else if SELECT_OR_POLL.contains(&number) && first != 0 && second != 0 {
        Thread::MayWait(Activity::Unknown)
    } else {
        Thread::Asleep
    }
}

fn is_terminal(thread: &Path, descriptor: u64, terminal: u64) -> bool {
    let own_terminal = rustix::fs::makedev(5, 0); // /dev/tty
    fs::metadata(thread.join(format!("fd/{descriptor}")))
        .is_ok_and(|file| [terminal, own_terminal].contains(&file.rdev()))
}

/// Whether an epoll instance watches the terminal. Its `fdinfo` has a line for each descriptor.
fn watches_terminal(thread: &Path, epoll: u64, terminal: u64) -> bool {
    read(thread, &format!("fdinfo/{epoll}"))
        .lines()
        .filter_map(|line| line.strip_prefix("tfd:")?.split_whitespace().next()?.parse().ok())
        .any(|descriptor| is_terminal(thread, descriptor, terminal))
}

/// A file that cannot be read, because its thread has ended, is empty.
fn read(thread: &Path, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(thread.join(file)).unwrap_or_default()).into_owned()
}
