//! A child process whose three standard streams are a pseudo-terminal.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Command, ExitStatus};
use std::sync::PoisonError;
use std::time::Duration;

use pty_process::blocking::{Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process_group};
use rustix::termios::{LocalModes, OptionalActions, OutputModes, tcgetattr, tcsetattr};

#[cfg(target_os = "linux")]
use super::activity;
use super::{Activity, ProcessOptions, STARTING, while_nothing_starts};

/// Inside a line, this key hands over the text so far; on an empty line it ends the input.
const CTRL_D: u8 = 4;
/// A terminal drops the rest of a line that is longer than about this many bytes.
const MAX_LINE_BYTES: usize = 1000;

pub struct Child {
    process: std::process::Child,
    exit_status: Option<ExitStatus>,
    /// Our end of the terminal.
    terminal: Pty,
    /// The program's end, which shows whether it has taken all its input.
    program_end: OwnedFd,
    /// Becomes readable when the process ends, on systems that offer that.
    exit_signal: Option<OwnedFd>,
    unsent: Vec<u8>,
}

impl Child {
    pub fn spawn(command: Command, options: &ProcessOptions) -> io::Result<Self> {
        let (terminal, program_side) = open_terminal()?;
        let program_end = program_side.as_fd().try_clone_to_owned()?;
        let process = options.sandbox.spawn(options.writable, Some(program_end.as_fd()), || {
            let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
            pty_process::blocking::Command::from(command).spawn(program_side).map_err(as_io_error)
        })?;
        #[cfg(target_os = "linux")]
        let exit_signal =
            rustix::process::pidfd_open(Pid::from_child(&process), rustix::process::PidfdFlags::empty()).ok();
        #[cfg(not(target_os = "linux"))]
        let exit_signal = None;
        let mut child =
            Self { process, exit_status: None, terminal, program_end, exit_signal, unsent: Vec::new() };
        if cfg!(target_os = "linux") {
            // The launcher waits for this line.
            child.send("");
        }
        Ok(child)
    }

    /// Appends some of the output that is ready, and returns whether there was any.
    pub fn receive(&mut self, bytes: &mut Vec<u8>) -> bool {
        const MAX_READS: usize = 64;
        self.send_what_fits();
        let (before, mut buffer) = (bytes.len(), [0; 4096]);
        for _ in 0..MAX_READS {
            match rustix::io::read(&self.terminal, &mut buffer) {
                Ok(count) if count > 0 => bytes.extend(&buffer[..count]),
                _ => break,
            }
        }
        bytes.len() > before
    }

    /// Sleeps until there is output, the process ends, or `time` has passed.
    pub fn wait_for_change(&mut self, time: Duration) {
        let sources = [self.terminal.as_fd()].into_iter().chain(self.exit_signal.as_ref().map(AsFd::as_fd));
        let mut sources: Vec<_> = sources.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN)).collect();
        // An interrupted wait is only a shorter wait.
        let _ = poll(&mut sources, Some(&Timespec::try_from(time).unwrap_or_default()));
    }

    pub fn send(&mut self, line: &str) {
        let pieces: Vec<&[u8]> = line.as_bytes().chunks(MAX_LINE_BYTES).collect();
        let separator: &[u8] = if self.echoes_by_itself() { &[] } else { &[CTRL_D] };
        self.unsent.extend(pieces.join(separator));
        self.unsent.push(b'\n');
        self.send_what_fits();
    }

    pub fn end_input(&mut self) {
        self.unsent.push(CTRL_D);
        self.send_what_fits();
    }

    /// Whether the program reads key by key, as a line editor does.
    pub fn echoes_by_itself(&self) -> bool {
        tcgetattr(&self.program_end).is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ICANON))
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        if self.exit_status.is_none() {
            self.exit_status = self.process.try_wait().ok().flatten();
            if self.exit_status.is_some() {
                self.kill_group();
            }
        }
        self.exit_status
    }

    pub fn activity(&self) -> Activity {
        // The input is checked first. A program that reads after it has taken all its input waits for more.
        let mut input = [PollFd::new(&self.program_end, PollFlags::IN)];
        let _ = poll(&mut input, Some(&Timespec::default()));
        let has_input = !self.unsent.is_empty() || input[0].revents().contains(PollFlags::IN);
        #[cfg(target_os = "linux")]
        let activity = activity::of_tree(self.process.id(), self.program_end.as_fd());
        #[cfg(not(target_os = "linux"))]
        let activity = Activity::Unknown;
        if has_input && activity != Activity::TooManyProcesses { Activity::Busy } else { activity }
    }

    /// How long the program has been ready to run while other programs had the cores.
    pub fn time_without_a_core(&self) -> Duration {
        #[cfg(target_os = "linux")]
        return activity::time_without_a_core(self.process.id());
        #[cfg(not(target_os = "linux"))]
        Duration::ZERO
    }

    /// The size of the files that the program has deleted but still holds open.
    pub fn deleted_bytes(&self) -> u64 {
        #[cfg(target_os = "linux")]
        return activity::deleted_bytes(self.process.id());
        #[cfg(not(target_os = "linux"))]
        0
    }

    fn send_what_fits(&mut self) {
        if !self.unsent.is_empty() {
            let sent = rustix::io::write(&self.terminal, &self.unsent).unwrap_or(0);
            self.unsent.drain(..sent);
        }
    }

    /// The process leads a group of its own, which its children join.
    fn kill_group(&self) {
        // This fails only if the whole group has already ended.
        let _ = kill_process_group(Pid::from_child(&self.process), Signal::KILL);
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if self.exit_status.is_none() {
            self.kill_group();
            // On macOS a process does not end until its output has been taken.
            self.receive(&mut Vec::new());
            let _ = self.process.wait();
        }
    }
}

/// A wide terminal that does not echo input and leaves line endings as they are.
fn open_terminal() -> io::Result<(Pty, Pts)> {
    const ROWS: u16 = 100;
    const COLUMNS: u16 = 500;
    let (terminal, program_side) = while_nothing_starts(pty_process::blocking::open).map_err(as_io_error)?;
    terminal.resize(pty_process::Size::new(ROWS, COLUMNS)).map_err(as_io_error)?;
    rustix::io::ioctl_fionbio(&terminal, true)?;
    let mut modes = tcgetattr(&program_side)?;
    modes.local_modes.remove(LocalModes::ECHO);
    modes.output_modes.remove(OutputModes::OPOST);
    tcsetattr(&program_side, OptionalActions::Now, &modes)?;
    Ok((terminal, program_side))
}

fn as_io_error(error: pty_process::Error) -> io::Error {
    match error {
        pty_process::Error::Io(error) => error,
        other => io::Error::other(other),
    }
}
