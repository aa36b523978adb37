//! Runs one process under limits, and tells when it waits for input.
//!
//! Unix gives the process a pseudo-terminal, so that it flushes its prompts. Other systems use
//! pipes. Only Linux shows what a process is doing; elsewhere, a long silence counts as waiting.

#[cfg(target_os = "linux")]
mod activity;
#[cfg(any(not(unix), test))]
mod pipes;
#[cfg(unix)]
mod terminal;

use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};
use std::{fs, io};

#[cfg(not(unix))]
use pipes::Child;
#[cfg(unix)]
use terminal::Child;

use super::command_line::CommandLine;
use super::sandbox::Sandbox;
use super::signals;
use crate::games::budget::Interrupted;
use crate::grader::test::ending::{SEGMENTATION_FAULT, cannot_start};
use crate::grader::test::running::{Event, Exit, MAX_COPY_BYTES, Resource};
use crate::grader::test::screen::visible_text;
use crate::input::{Files, limits};

/// Every thread that starts a process holds this for reading.
static STARTING: RwLock<()> = RwLock::new(());

/// A process that is being started holds all our open files for a moment. It must not get a new
/// terminal, and a file that it holds for writing cannot be executed.
pub fn while_nothing_starts<T>(work: impl FnOnce() -> T) -> T {
    let _nothing_starts = STARTING.write().unwrap_or_else(PoisonError::into_inner);
    work()
}

/// The folders in which a process runs, and its limits.
pub struct ProcessOptions<'a> {
    /// The only folder in which the process may write. It is also its home and its temporary folder.
    pub writable: &'a Path,
    pub working_folder: &'a Path,
    pub sandbox: &'a Sandbox,
    pub time_limit: Duration,
    /// The user's files, which tell whether Ctrl-C was pressed.
    pub files: &'a Files,
}

/// What the processes of a program are doing at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux shows what a process does"))]
enum Activity {
    Busy,
    /// One of them is blocked in reading the terminal.
    Reading,
    /// All are asleep, and one waits without a timer for events that include input.
    Listening,
    /// They may be waiting for input, but the system does not say.
    Unknown,
    TooManyProcesses,
}

impl Activity {
    /// How long a silent program must stay in this state before it counts as waiting for input.
    fn silence_needed(self, has_printed: bool) -> Option<Duration> {
        match self {
            Self::Reading => Some(Duration::ZERO),
            Self::Listening => Some(Duration::from_millis(3)),
            Self::Unknown => Some(Duration::from_millis(if has_printed { 300 } else { 1500 })),
            Self::Busy | Self::TooManyProcesses => None,
        }
    }
}

/// The type of [`Activity::silence_needed`].
type SilenceNeeded = fn(Activity, bool) -> Option<Duration>;

/// A running program. Dropping it ends the program and its children.
pub struct Process {
    child: Child,
    time_limit: Duration,
    files: Files,
    /// The first read starts the clock.
    clock: Option<Clock>,
    bytes_printed: usize,
    writable: PathBuf,
    /// When the size of `writable` was last measured.
    measured: Instant,
    /// The line that the program is about to print back, as line editors do.
    expected_echo: Option<String>,
}

#[derive(Clone, Copy)]
struct Clock {
    start: Instant,
    /// How long the program had already waited for a core when the clock started.
    earlier_delay: Duration,
}

impl Process {
    const MIN_WAIT: Duration = Duration::from_micros(100);
    const MAX_WAIT: Duration = Duration::from_millis(10);
    const MEASURING_INTERVAL: Duration = Duration::from_millis(40);
    /// On a busy machine, a program gets at most this many times its time limit.
    const MAX_TIME_FACTOR: u32 = 8;

    pub fn start(line: &CommandLine, options: &ProcessOptions) -> io::Result<Self> {
        Ok(Self {
            child: Child::spawn(line.to_command(options.writable, options.working_folder), options)?,
            time_limit: options.time_limit,
            files: options.files.clone(),
            clock: None,
            bytes_printed: 0,
            writable: options.writable.to_owned(),
            measured: Instant::now(),
            expected_echo: None,
        })
    }

    /// Returns what the program prints until it waits for input, ends, or passes a limit.
    pub fn read(&mut self) -> Result<(String, Event), Interrupted> {
        self.read_until(Activity::silence_needed)
    }

    /// Returns what a program that reads no input, such as a compiler, prints until it ends.
    pub fn read_to_end(&mut self) -> Result<(String, Event), Interrupted> {
        self.read_until(|_, _| None)
    }

    pub fn send(&mut self, line: &str) {
        self.expected_echo = self.child.echoes_by_itself().then(|| format!("{line}\n"));
        self.child.send(line);
    }

    /// Gives the program its whole time limit again.
    pub fn reset_clock(&mut self) {
        self.clock = None;
    }

    /// Does what Ctrl-D does at a terminal.
    pub fn end_input(&mut self) {
        self.child.end_input();
    }

    fn read_until(&mut self, silence_needed: SilenceNeeded) -> Result<(String, Event), Interrupted> {
        let mut bytes = Vec::new();
        let event = self.watch(&mut bytes, silence_needed)?;
        self.bytes_printed += bytes.len();
        let text = visible_text(&String::from_utf8_lossy(&bytes));
        let without_echo = self.expected_echo.take().and_then(|echo| text.strip_prefix(&echo));
        Ok((without_echo.unwrap_or(&text).to_owned(), event))
    }

    /// Collects the output in `bytes` until there is an event.
    fn watch(&mut self, bytes: &mut Vec<u8>, silence_needed: SilenceNeeded) -> Result<Event, Interrupted> {
        let new_clock = || Clock { start: Instant::now(), earlier_delay: self.child.time_without_a_core() };
        let clock = *self.clock.get_or_insert_with(new_clock);
        let (mut wait, mut has_output) = (Self::MIN_WAIT, false);
        let (mut last_activity, mut last_change) = (Activity::Busy, Instant::now());
        loop {
            self.child.wait_for_change(wait);
            signals::check_interruption(&self.files)?;
            // The output is taken after the program's state, so it holds all that was printed before that state.
            let exit = self.child.exit_status();
            let is_active = has_output || exit.is_some();
            let activity = if is_active { Activity::Busy } else { self.child.activity() };
            has_output = self.child.receive(bytes);
            if has_output || activity != last_activity {
                (last_activity, last_change) = (activity, Instant::now());
            }
            if self.bytes_printed + bytes.len() > limits::STUDENT_OUTPUT.bytes {
                return Ok(Event::OverLimit(Resource::Output));
            }
            if activity == Activity::TooManyProcesses {
                return Ok(Event::OverLimit(Resource::Processes));
            }
            if self.has_filled_its_folder(exit.is_some()) {
                return Ok(Event::OverLimit(Resource::Disk));
            }
            if !has_output {
                if let Some(status) = exit {
                    return Ok(ending_of(status, bytes));
                }
                if silence_needed(activity, !bytes.is_empty())
                    .is_some_and(|time| last_change.elapsed() >= time)
                {
                    return Ok(Event::Waiting);
                }
            }
            if self.is_out_of_time(clock) {
                return Ok(Event::OverLimit(Resource::Time));
            }
            wait = if has_output { Self::MIN_WAIT } else { (wait * 2).min(Self::MAX_WAIT) };
        }
    }

    /// Measuring takes time, so it is done only when the program may have written much since the last time.
    fn has_filled_its_folder(&mut self, has_ended: bool) -> bool {
        if self.measured.elapsed() < Self::MEASURING_INTERVAL {
            return false;
        }
        let deleted = if has_ended { 0 } else { self.child.deleted_bytes() };
        let is_full = holds_more_than(&self.writable, MAX_COPY_BYTES.saturating_sub(deleted));
        self.measured = Instant::now();
        is_full
    }

    /// Time in which other programs had all the cores does not count.
    fn is_out_of_time(&self, clock: Clock) -> bool {
        let elapsed = clock.start.elapsed();
        let delay = || self.child.time_without_a_core().saturating_sub(clock.earlier_delay);
        elapsed > self.time_limit
            && (elapsed > self.time_limit * Self::MAX_TIME_FACTOR || elapsed > self.time_limit + delay())
    }
}

/// A folder that cannot be listed could hide any amount.
fn holds_more_than(folder: &Path, limit: u64) -> bool {
    /// Even an empty file takes about this much of the disk.
    const MIN_FILE_BYTES: u64 = 4096;
    let (mut folders, mut bytes) = (vec![folder.to_owned()], 0);
    while let Some(folder) = folders.pop().filter(|_| bytes <= limit) {
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries.flatten(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            Err(_) => return true,
        };
        for entry in entries {
            let Ok(about) = entry.metadata() else { continue };
            bytes += about.len().max(MIN_FILE_BYTES);
            folders.extend(about.is_dir().then(|| entry.path()));
        }
    }
    bytes > limit
}

fn ending_of(status: ExitStatus, output: &[u8]) -> Event {
    // This is how a shell or the loader says that something is missing.
    if matches!(status.code(), Some(126 | 127))
        && let Some(complaint) = String::from_utf8_lossy(output).lines().last()
    {
        return Event::Untestable(cannot_start(complaint.to_owned()));
    }
    // The system sends this signal when one file passes its limit.
    const FILE_TOO_LARGE: i32 = 25;
    if signal(status) == Some(FILE_TOO_LARGE) {
        return Event::OverLimit(Resource::Disk);
    }
    Event::Exited(Exit { is_error: !status.success(), signal: signal(status), place: None })
}

/// The signal that ended the program, if one did.
fn signal(status: ExitStatus) -> Option<i32> {
    // A shell reports the signal that ended its command as an exit status, and adds this to it.
    const SHELL_OFFSET: i32 = 128;
    const ILLEGAL_INSTRUCTION: i32 = 4;
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    #[cfg(not(unix))]
    let signal = status.code().and_then(windows_signal);
    let through_shell = status.code().and_then(|code| code.checked_sub(SHELL_OFFSET));
    signal.or(through_shell.filter(|signal| (ILLEGAL_INSTRUCTION..=SEGMENTATION_FAULT).contains(signal)))
}

/// Windows has no signals. It gives a program that crashes a special exit status.
#[cfg(not(unix))]
fn windows_signal(status: i32) -> Option<i32> {
    use crate::grader::test::ending::{ABORT, ARITHMETIC_ERROR};
    match status.cast_unsigned() {
        // An access violation, a damaged heap, and a stack overflow.
        0xC000_0005 | 0xC000_0374 | 0xC000_00FD => Some(SEGMENTATION_FAULT),
        // A division by zero.
        0xC000_0094 => Some(ARITHMETIC_ERROR),
        // A call of `abort`.
        0xC000_0409 => Some(ABORT),
        _ => None,
    }
}
