//! Students' programs for unit tests. Each is a Rust function that runs on a thread of its own.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::games::budget::Interrupted;
use crate::games::random::Random;
use crate::grader::engine::{
    CommonSlip, Dialogue, Fault, Findings, InputFile, Program, Response, Status, SubmittedFile,
};
use crate::output::Message;

/// Where a simulated program gets its random seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    /// Each run has another seed.
    System,
    /// The seed changes once a second.
    Clock,
    Fixed,
}

/// The terminal of a simulated program.
pub struct Console {
    pub random: Random,
    printed: String,
    opened: Arc<Mutex<Vec<String>>>,
    output: Sender<Response>,
    input: Receiver<String>,
}

impl Console {
    pub fn print(&mut self, line: &str) {
        self.printed += &format!("{line}\n");
    }

    pub fn open(&mut self, file: &str) {
        self.opened.lock().unwrap().push(file.to_owned());
    }

    /// Gives `None` when the tester has ended the program.
    pub fn input(&mut self, prompt: &str) -> Option<String> {
        self.printed += prompt;
        self.flush(Status::Waiting);
        self.input.recv().ok()
    }

    /// Crashes, or passes a limit. Use it as `console.fail(slip)?`.
    pub fn fail(&mut self, slip: CommonSlip) -> Option<()> {
        let fault = Fault::fail(slip, Message::default());
        self.flush(Status::Failed(fault));
        None
    }

    fn flush(&mut self, status: Status) {
        // Sending fails only if the tester no longer listens.
        let _ = self.output.send(Response { output: std::mem::take(&mut self.printed), status });
    }
}

/// The `main` function of a simulated program.
type Main = dyn Fn(&mut Console) -> Option<()> + Send + Sync;

pub struct Simulated {
    main: Arc<Main>,
    seed: Seed,
    first_seed: u64,
    pub files: Vec<SubmittedFile>,
    pub runs: u64,
    pub seconds: u64,
    /// The transcript of each run, as a terminal would show it.
    transcripts: Vec<Receiver<String>>,
}

impl Simulated {
    /// Programs with different numbers get different seeds.
    pub fn new(
        seed: Seed,
        number: u64,
        main: impl Fn(&mut Console) -> Option<()> + Send + Sync + 'static,
    ) -> Self {
        let (main, first_seed) = (Arc::new(main), number * 1000);
        Self { main, seed, first_seed, files: Vec::new(), runs: 0, seconds: 0, transcripts: Vec::new() }
    }

    pub fn transcripts(&self) -> Vec<String> {
        self.transcripts.iter().map(|pieces| pieces.try_iter().collect()).collect()
    }
}

impl Program for Simulated {
    fn run(&mut self, _: &[InputFile], _: &[&str]) -> Result<Response, Interrupted> {
        self.start()?.read()
    }

    fn start(&mut self) -> Result<Box<dyn Dialogue>, Interrupted> {
        self.runs += 1;
        let seed = match self.seed {
            Seed::System => self.runs,
            Seed::Clock => self.seconds,
            Seed::Fixed => 0,
        };
        let ((output, responses), (keyboard, input), (screen, transcript)) =
            (channel(), channel(), channel());
        let random = Random::new(self.first_seed + seed, "student");
        let opened = Arc::<Mutex<_>>::default();
        let (main, mut console) = (
            self.main.clone(),
            Console { random, printed: String::new(), opened: opened.clone(), output, input },
        );
        std::thread::spawn(move || {
            main(&mut console);
            console.flush(Status::Finished);
        });
        self.transcripts.push(transcript);
        Ok(Box::new(Terminal { responses, keyboard, screen, opened }))
    }

    fn pause(&mut self, time: Duration) -> Result<(), Interrupted> {
        self.seconds += time.as_secs();
        Ok(())
    }

    fn files(&self) -> Vec<SubmittedFile> {
        self.files.clone()
    }
}

struct Terminal {
    responses: Receiver<Response>,
    keyboard: Sender<String>,
    screen: Sender<String>,
    opened: Arc<Mutex<Vec<String>>>,
}

impl Dialogue for Terminal {
    fn read(&mut self) -> Result<Response, Interrupted> {
        let response = self.responses.recv().expect("the tester should not read after the program's end");
        self.screen.send(response.output.clone()).unwrap();
        Ok(response)
    }

    fn send(&mut self, line: &str) {
        self.screen.send(format!("{line}\n")).unwrap();
        self.keyboard.send(line.to_owned()).unwrap();
    }

    fn files_read(&self) -> Option<Vec<String>> {
        Some(self.opened.lock().unwrap().clone())
    }
}

/// A file whose name ends in `.py` is source code.
pub fn file(name: &str, text: &str) -> SubmittedFile {
    SubmittedFile { name: name.to_owned(), content: text.into(), is_source: name.ends_with(".py") }
}

/// The id of the slip that decides the verdict. A program that passes must pass every check.
pub fn slip_of(findings: &Findings) -> Option<&'static str> {
    assert_eq!(findings.fault().is_none(), findings.passed() == findings.checks.len(), "{findings:#?}");
    findings.fault().map(|fault| fault.slip.id())
}
