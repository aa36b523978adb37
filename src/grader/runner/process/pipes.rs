//! A child process that is connected through pipes, for systems without a Unix pseudo-terminal.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::{Activity, ProcessOptions};

/// How long the last output of a process that has ended may take to arrive.
const MAX_OUTPUT_DELAY: Duration = Duration::from_millis(200);

pub struct Child {
    process: std::process::Child,
    /// A pipe can block, so the input and the output each have a thread.
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    received: Vec<u8>,
}

#[cfg_attr(unix, expect(dead_code, reason = "on Unix this is only compiled for its test"))]
impl Child {
    pub fn spawn(mut command: Command, options: &ProcessOptions) -> io::Result<Self> {
        let ((mut from_program, printed), (typed, mut to_program)) = (io::pipe()?, io::pipe()?);
        command.stdin(typed).stdout(printed.try_clone()?).stderr(printed);
        let process = options.sandbox.spawn(options.writable, None, move || command.spawn())?;
        let (input, lines) = mpsc::channel::<String>();
        thread::spawn(move || lines.iter().try_for_each(|line| writeln!(to_program, "{line}")));
        let (pieces, output) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = from_program.read(&mut buffer)
                && pieces.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        Ok(Self { process, input: Some(input), output, received: Vec::new() })
    }

    /// Appends some of the output that is ready, and returns whether there was any.
    pub fn receive(&mut self, bytes: &mut Vec<u8>) -> bool {
        let wait = if self.exit_status().is_some() { MAX_OUTPUT_DELAY } else { Duration::ZERO };
        self.received.extend(self.output.recv_timeout(wait).unwrap_or_default());
        let has_output = !self.received.is_empty();
        bytes.append(&mut self.received);
        has_output
    }

    pub fn wait_for_change(&mut self, time: Duration) {
        match self.output.recv_timeout(time) {
            Ok(piece) => self.received.extend(piece),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(time),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }

    pub fn send(&mut self, line: &str) {
        if let Some(input) = &self.input {
            // This fails only if the program has ended.
            let _ = input.send(line.to_owned());
        }
    }

    pub fn end_input(&mut self) {
        self.input = None;
    }

    pub fn echoes_by_itself(&self) -> bool {
        false
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.process.try_wait().ok().flatten()
    }

    pub fn activity(&self) -> Activity {
        Activity::Unknown
    }

    pub fn deleted_bytes(&self) -> u64 {
        0
    }

    pub fn time_without_a_core(&self) -> Duration {
        Duration::ZERO
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if cfg!(windows) && self.exit_status().is_none() {
            let mut end_tree = Command::new("taskkill");
            end_tree.args(["/F", "/T", "/PID", &self.process.id().to_string()]);
            let _ = end_tree.stdout(Stdio::null()).stderr(Stdio::null()).status();
        }
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::super::{Files, Sandbox};
    use super::*;

    #[test]
    fn a_line_goes_in_and_both_output_streams_come_out() {
        let folder = tempfile::tempdir().unwrap();
        let options = ProcessOptions {
            writable: folder.path(),
            working_folder: folder.path(),
            sandbox: &Sandbox::new(&[], &[]),
            time_limit: Duration::MAX,
            files: &Files::default(),
        };
        let mut command = Command::new("/bin/sh");
        command.args(["-c", "read word; echo $word; echo error >&2"]);
        let mut child = Child::spawn(command, &options).unwrap();
        child.send("hello");
        let mut output = Vec::new();
        while child.exit_status().is_none() | child.receive(&mut output) {
            child.wait_for_change(Duration::from_millis(1));
        }
        assert_eq!(output, b"hello\nerror\n");
    }
}
