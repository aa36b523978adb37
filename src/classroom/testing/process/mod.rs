//! Runs one process under limits, and tells when it waits for input.
//!
//! Unix gives the process a pseudo-terminal, so that it flushes its prompts. Other systems use
//! pipes. Only Linux shows what a process is doing; elsewhere, a long silence counts as waiting.

#[cfg(target_os = "linux")]
mod activity;
#[cfg(any(not(unix), all(test, unix)))]
mod pipes;
#[cfg_attr(not(target_os = "linux"), path = "no_sandbox.rs")]
mod sandbox;
mod screen;
#[cfg(unix)]
mod terminal;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

#[cfg(not(unix))]
use pipes::Child;
pub use sandbox::Sandbox;
#[cfg(unix)]
use terminal::Child;

use crate::games::budget::Interrupted;
use crate::input::limits;

/// The memory that one process may use, in bytes.
pub const MEMORY_LIMIT: u64 = 1 << 30;
/// How many processes a program may have at one time.
pub const PROCESS_LIMIT: usize = 64;

/// The variables that a program inherits. All others are removed, since they may hold secrets.
const INHERITED: &[&str] = if cfg!(windows) {
    // Rust finds Microsoft's linker through the last three.
    &[
        "PATH",
        "JAVA_HOME",
        "SYSTEMROOT",
        "SYSTEMDRIVE",
        "COMSPEC",
        "PATHEXT",
        "LIB",
        "PROGRAMDATA",
        "PROGRAMFILES(X86)",
    ]
} else {
    &["PATH", "JAVA_HOME", "LD_LIBRARY_PATH", "DEVELOPER_DIR", "SDKROOT"]
};

const ENVIRONMENT: [(&str, &str); 9] = [
    ("LANG", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("TERM", "xterm"),
    ("NO_COLOR", "1"),
    ("PYTHONUTF8", "1"),
    ("PYTHONUNBUFFERED", if cfg!(unix) { "" } else { "1" }),
    ("PYTHONWARNINGS", "ignore"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    // Each thread of numpy's library reserves memory, which counts towards the limit.
    ("OPENBLAS_NUM_THREADS", "1"),
    (
        "JAVA_TOOL_OPTIONS",
        "-Xms16m -Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
         -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8",
    ),
];

/// What the sandbox protects on this system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux has a sandbox"))]
pub enum Protection {
    None,
    Files,
    FilesAndNetwork,
}

/// Set on Ctrl-C, and seen by every thread that runs a program.
#[derive(Clone, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<(), Interrupted> {
        if self.0.load(Ordering::Relaxed) { Err(Interrupted) } else { Ok(()) }
    }
}

#[derive(Clone, Debug)]
pub struct CommandLine {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
}

impl CommandLine {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), arguments: Vec::new(), environment: Vec::new() }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }
}

/// The folders in which a process runs, and its limits.
pub struct Surroundings<'a> {
    /// The only folder in which the process may write. It is also its home and its temporary folder.
    pub writable: &'a Path,
    pub working_folder: &'a Path,
    pub sandbox: &'a Sandbox,
    pub time_limit: Duration,
    pub cancellation: &'a Cancellation,
}

/// Why [`Process::read`] returned.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    Waiting,
    Exited(ExitStatus),
    OverLimit(Resource),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Time,
    Output,
    Processes,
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
    fn patience(self, has_printed: bool) -> Option<Duration> {
        match self {
            Self::Reading => Some(Duration::ZERO),
            Self::Listening => Some(Duration::from_millis(3)),
            Self::Unknown => Some(Duration::from_millis(if has_printed { 300 } else { 1500 })),
            Self::Busy | Self::TooManyProcesses => None,
        }
    }
}

/// A running program. Dropping it ends the program and its children.
pub struct Process {
    child: Child,
    time_limit: Duration,
    cancellation: Cancellation,
    /// When the first read since the clock was reset began, and the wait for a core until then.
    clock_start: Option<(Instant, Duration)>,
    bytes_printed: usize,
    /// The line that the program is about to print back, as line editors do.
    expected_echo: Option<String>,
}

impl Process {
    const SHORTEST_WAIT: Duration = Duration::from_micros(100);
    const LONGEST_WAIT: Duration = Duration::from_millis(10);
    /// On a busy machine, a program gets at most this many times its time limit.
    const MAX_EXTENSION: u32 = 8;

    pub fn start(line: &CommandLine, surroundings: &Surroundings) -> io::Result<Self> {
        let mut command = Command::new(&line.program);
        command.args(&line.arguments).current_dir(surroundings.working_folder).env_clear();
        command.envs(INHERITED.iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
        command.envs(ENVIRONMENT).envs(line.environment.iter().cloned());
        command
            .envs(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"].map(|name| (name, surroundings.writable)));
        Ok(Self {
            child: Child::spawn(command, surroundings)?,
            time_limit: surroundings.time_limit,
            cancellation: surroundings.cancellation.clone(),
            clock_start: None,
            bytes_printed: 0,
            expected_echo: None,
        })
    }

    /// Returns what the program prints until it waits for input, ends, or passes a limit.
    pub fn read(&mut self) -> Result<(String, Event), Interrupted> {
        self.read_until(|activity, has_printed| activity.patience(has_printed))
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
        self.clock_start = None;
    }

    /// Does what Ctrl-D does at a terminal.
    pub fn end_input(&mut self) {
        self.child.end_input();
    }

    fn read_until(
        &mut self,
        patience: impl Fn(Activity, bool) -> Option<Duration>,
    ) -> Result<(String, Event), Interrupted> {
        let mut bytes = Vec::new();
        let event = self.watch(&mut bytes, patience)?;
        self.bytes_printed += bytes.len();
        let text = screen::visible_text(&String::from_utf8_lossy(&bytes));
        let without_echo = self.expected_echo.take().and_then(|echo| text.strip_prefix(&echo));
        Ok((without_echo.unwrap_or(&text).to_owned(), event))
    }

    fn watch(
        &mut self,
        bytes: &mut Vec<u8>,
        patience: impl Fn(Activity, bool) -> Option<Duration>,
    ) -> Result<Event, Interrupted> {
        let (start, delay_at_start) =
            *self.clock_start.get_or_insert_with(|| (Instant::now(), self.child.time_without_a_core()));
        let (mut wait, mut has_output) = (Self::SHORTEST_WAIT, false);
        let mut state = (Activity::Busy, Instant::now());
        loop {
            self.child.wait_for_change(wait);
            self.cancellation.check()?;
            // The state is noted before the output is taken, so nothing printed before it is missed.
            let exit = self.child.exit_status();
            let is_active = has_output || exit.is_some();
            let activity = if is_active { Activity::Busy } else { self.child.activity() };
            has_output = self.child.receive(bytes);
            if has_output || activity != state.0 {
                state = (activity, Instant::now());
            }
            if self.bytes_printed + bytes.len() > limits::STUDENT_OUTPUT.bytes {
                return Ok(Event::OverLimit(Resource::Output));
            }
            if activity == Activity::TooManyProcesses {
                return Ok(Event::OverLimit(Resource::Processes));
            }
            if !has_output {
                if let Some(status) = exit {
                    return Ok(Event::Exited(status));
                }
                if patience(activity, !bytes.is_empty()).is_some_and(|time| state.1.elapsed() >= time) {
                    return Ok(Event::Waiting);
                }
            }
            if self.is_out_of_time(start.elapsed(), delay_at_start) {
                return Ok(Event::OverLimit(Resource::Time));
            }
            wait = if has_output { Self::SHORTEST_WAIT } else { (wait * 2).min(Self::LONGEST_WAIT) };
        }
    }

    /// Time in which other programs had all the cores does not count.
    fn is_out_of_time(&self, elapsed: Duration, delay_at_start: Duration) -> bool {
        let delay = || self.child.time_without_a_core().saturating_sub(delay_at_start);
        elapsed > self.time_limit
            && (elapsed > self.time_limit * Self::MAX_EXTENSION || elapsed > self.time_limit + delay())
    }
}
