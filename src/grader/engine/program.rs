//! A student's program, as an exercise sees it: it can be run on a case, or talked to line by line.
//!
//! The `test` command implements these traits with the host's runner. Unit tests implement them with
//! Rust functions.

use std::time::Duration;

use super::{Fault, InputFile, InputKind};
use crate::games::budget::Interrupted;
use crate::input::{Decoding, Document, limits};
use crate::output::Notes;

/// Every run and every dialogue starts in a fresh copy of the submission.
pub trait Program {
    /// Runs the program to its end on these input files, with these command-line options.
    ///
    /// The files are supplied under whatever names the program looks for. Questions such as
    /// "Which file?" and "Again?" are answered. A program that reads several files in turn gets
    /// the same text in each, so it may print the same game several times.
    fn run(&mut self, input: &[InputFile], options: &[&str]) -> Result<Response, Interrupted>;

    /// The name under which the program opened its file of this kind, if that is known.
    fn opened_name(&self, _kind: InputKind) -> Option<String> {
        None
    }

    /// Starts the program for a dialogue. Dropping the dialogue ends the program.
    fn start(&mut self) -> Result<Box<dyn Dialogue>, Interrupted>;

    /// Starts a dialogue with this Python script in place of the main file, whose path is its argument.
    /// It gives `None` if the program is not written in Python.
    fn start_python_script(
        &mut self,
        _script: &'static str,
    ) -> Result<Option<Box<dyn Dialogue>>, Interrupted> {
        Ok(None)
    }

    /// Lets time pass, so that a program that takes its seed from the clock gets a new seed.
    fn pause(&mut self, time: Duration) -> Result<(), Interrupted>;

    /// All the files of the submission.
    fn files(&self) -> Vec<SubmittedFile> {
        Vec::new()
    }
}

#[derive(Clone)]
pub struct SubmittedFile {
    /// Its path in the submission.
    pub name: String,
    pub content: Vec<u8>,
    /// Whether it is a part of the program's source code.
    pub is_source: bool,
}

impl SubmittedFile {
    /// `None` if the file holds no text.
    pub fn document(&self) -> Option<Document> {
        let (content, notes) = (self.content.as_slice(), &mut Notes::default());
        Document::read(&self.name, content, content.len(), Decoding::default(), limits::FILE, notes).ok()
    }
}

/// A running program. Call `read` first, and again after each `send`.
pub trait Dialogue {
    /// Returns what the program prints from now until it waits for input or ends.
    fn read(&mut self) -> Result<Response, Interrupted>;

    /// Types a line and presses Enter. A program that has ended ignores it.
    fn send(&mut self, line: &str);

    /// The names of the submitted files that the program has read so far, if the system shows that.
    fn files_read(&self) -> Option<Vec<String>> {
        None
    }
}

/// What a program printed, and what it did next.
#[derive(Clone, Debug)]
pub struct Response {
    /// Standard output and standard error. Lines end in `\n`, and terminal escape codes are
    /// removed. What was typed is not included, and neither is the error report of a crash.
    pub output: String,
    pub status: Status,
}

impl Response {
    pub fn fault(&self) -> Option<&Fault> {
        if let Status::Failed(fault) = &self.status { Some(fault) } else { None }
    }
}

#[derive(Clone, Debug)]
pub enum Status {
    /// The program waits for input. After [`Program::run`], this means that it kept asking
    /// questions and was ended, which is not a fault in itself.
    Waiting,
    /// The program ended by itself without an error report, whatever its exit status.
    Finished,
    /// The program crashed or passed a limit. The fault is ready to be shown.
    Failed(Fault),
}
