//! A student's real program, behind the interface that the games test.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use super::ending;
use super::launcher::{Launcher, RunningProgram};
use super::project::is_data_file;
use super::supply::Supplier;
use crate::games::budget::Interrupted;
use crate::grader::engine::{Dialogue, Fault, InputFile, Program, Response};
use crate::input::{Decoding, Document, limits};
use crate::output::Notes;

pub struct RealProgram {
    /// Runs that were started ahead on idle cores, because starting the program takes most of a dialogue's time.
    started_ahead: VecDeque<io::Result<RunningProgram>>,
    idle_cores: usize,
    launcher: Launcher,
    pub supplier: Supplier,
    texts: OnceCell<Vec<String>>,
}

impl RealProgram {
    pub fn new(launcher: Launcher, supplier: Supplier, idle_cores: usize) -> Self {
        Self { started_ahead: VecDeque::new(), idle_cores, launcher, supplier, texts: OnceCell::new() }
    }

    fn launch(&self) -> io::Result<RunningProgram> {
        self.launcher.launch(self.launcher.fresh_copy()?, &[])
    }
}

impl Program for RealProgram {
    fn run(&mut self, input: &[InputFile], options: &[&str]) -> Result<Response, Interrupted> {
        self.supplier.run(&self.launcher, input, options)
    }

    fn start(&mut self) -> Result<Box<dyn Dialogue>, Interrupted> {
        self.launcher.workspace.cancellation.check()?;
        let run = self.started_ahead.pop_front().unwrap_or_else(|| self.launch());
        while self.started_ahead.len() < self.idle_cores {
            self.started_ahead.push_back(self.launch());
        }
        Ok(match run {
            Ok(run) => Box::new(run),
            Err(error) => Box::new(NotStarted(ending::cannot_start(error))),
        })
    }

    fn pause(&mut self, time: Duration) -> Result<(), Interrupted> {
        const STEP: Duration = Duration::from_millis(20);
        // These runs have already read the clock.
        self.started_ahead.clear();
        let start = Instant::now();
        while let Some(left) = time.checked_sub(start.elapsed()) {
            self.launcher.workspace.cancellation.check()?;
            std::thread::sleep(left.min(STEP));
        }
        Ok(())
    }

    fn texts(&self) -> Vec<&str> {
        let read = || {
            let project = &self.launcher.project;
            let data = project.files.iter().filter(|(path, _)| is_data_file(path));
            project.sources().chain(data).map(|(_, content)| decoded(content)).collect()
        };
        self.texts.get_or_init(read).iter().map(String::as_str).collect()
    }
}

/// The text of a file in whatever encoding it has.
fn decoded(content: &[u8]) -> String {
    Document::read("", content, content.len(), Decoding::default(), limits::FILE, &mut Notes::default())
        .map_or_else(|_| String::from_utf8_lossy(content).into_owned(), |document| document.text)
}

/// The dialogue with a program that could not be started.
struct NotStarted(Fault);

impl Dialogue for NotStarted {
    fn read(&mut self) -> Result<Response, Interrupted> {
        Ok(Response::failed(self.0.clone()))
    }

    fn send(&mut self, _line: &str) {}
}
