//! A student's built program, behind the interface that the exercises test.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::ending;
use super::project::Project;
use super::running::{BuiltProgram, Launch, Run, SUBMISSION_FOLDER, Setup};
use super::source::Language;
use super::supply::{ProgramAndCase, Supplier};
use crate::games::budget::Interrupted;
use crate::games::random::Random;
use crate::grader::engine::{Dialogue, InputFile, InputKind, Program, Response, SubmittedFile};
use crate::input::portable_name;
use crate::output::Failure;

pub struct StudentProgram {
    /// Runs that were started ahead on idle cores, because starting the program takes most of a dialogue's time.
    started_ahead: VecDeque<Box<dyn Run>>,
    idle_cores: usize,
    built: Box<dyn BuiltProgram>,
    project: Project,
    time_limit: Duration,
    pub supplier: Supplier,
    /// Runs on files and dialogues have separate seeds, so that starting a dialogue ahead changes no other run.
    case_seeds: Random,
    dialogue_seeds: Random,
    before: Vec<String>,
    /// Whether `run=` starts the program.
    has_own_command: bool,
    failure: FailureSlot,
}

impl StudentProgram {
    pub fn new(project: Project, built: Box<dyn BuiltProgram>, setup: &Setup, idle_cores: usize) -> Self {
        let (started_ahead, supplier, failure) = Default::default();
        let (time_limit, mut case_seeds) = (setup.time_limit, setup.seeds.clone());
        let dialogue_seeds = case_seeds.fork();
        Self {
            started_ahead,
            idle_cores,
            built,
            project,
            time_limit,
            supplier,
            case_seeds,
            dialogue_seeds,
            before: setup.before.clone(),
            has_own_command: setup.command.is_some(),
            failure,
        }
    }

    /// The reason why the test of this program was interrupted.
    pub fn failure(&self) -> Failure {
        self.failure.0.take().unwrap_or_else(|| Interrupted.into())
    }

    fn dialogue(&self, run: Result<Box<dyn Run>, Failure>) -> Result<Box<dyn Dialogue>, Interrupted> {
        let (run, failure) = (self.failure.keep(run)?, self.failure.clone());
        Ok(Box::new(RunningDialogue { run, time_limit: self.time_limit, failure }))
    }

    fn next_run(&mut self) -> Result<Box<dyn Run>, Failure> {
        let mut start =
            || self.built.start(&Launch { seed: next_seed(&mut self.dialogue_seeds), ..Launch::default() });
        let run = self.started_ahead.pop_front().map_or_else(&mut start, Ok)?;
        while self.started_ahead.len() < self.idle_cores {
            self.started_ahead.push_back(start()?);
        }
        Ok(run)
    }
}

impl Program for StudentProgram {
    fn run(&mut self, input: &[InputFile], options: &[&str]) -> Result<Response, Interrupted> {
        let (built, project, time_limit) = (&*self.built, &self.project, self.time_limit);
        let seed = next_seed(&mut self.case_seeds);
        self.failure.keep(self.supplier.run(&ProgramAndCase {
            built,
            project,
            time_limit,
            input,
            options,
            before: &self.before,
            seed,
        }))
    }

    fn opened_name(&self, kind: InputKind) -> Option<String> {
        self.supplier.opened_name(kind)
    }

    fn start(&mut self) -> Result<Box<dyn Dialogue>, Interrupted> {
        let run = self.next_run();
        self.dialogue(run)
    }

    fn start_python_script(
        &mut self,
        script: &'static str,
    ) -> Result<Option<Box<dyn Dialogue>>, Interrupted> {
        if self.project.language != Some(Language::Python) || self.has_own_command {
            return Ok(None);
        }
        let launch = Launch {
            seed: next_seed(&mut self.case_seeds),
            python_script: Some(script),
            ..Launch::default()
        };
        self.dialogue(self.built.start(&launch)).map(Some)
    }

    fn pause(&mut self, time: Duration) -> Result<(), Interrupted> {
        // Each run of a Python program has its own clock.
        if self.project.language == Some(Language::Python) {
            return Ok(());
        }
        // These runs have already read the clock.
        self.started_ahead.clear();
        self.failure.keep(self.built.pause(time))
    }

    fn files(&self) -> Vec<SubmittedFile> {
        let sources: Vec<&PathBuf> = self.project.sources().map(|(path, _)| path).collect();
        let file = |(path, content): (&PathBuf, &Vec<u8>)| SubmittedFile {
            name: portable_name(path),
            content: content.clone(),
            is_source: sources.contains(&path),
        };
        self.project.files.iter().map(file).collect()
    }
}

fn next_seed(seeds: &mut Random) -> u32 {
    seeds.below(i32::MAX as usize) as u32
}

/// An exercise only needs to know that it must stop. The reason is kept here for the command.
#[derive(Clone, Default)]
struct FailureSlot(Rc<RefCell<Option<Failure>>>);

impl FailureSlot {
    fn keep<T>(&self, result: Result<T, Failure>) -> Result<T, Interrupted> {
        result.map_err(|failure| {
            self.0.replace(Some(failure));
            Interrupted
        })
    }
}

struct RunningDialogue {
    run: Box<dyn Run>,
    time_limit: Duration,
    failure: FailureSlot,
}

impl Dialogue for RunningDialogue {
    fn read(&mut self) -> Result<Response, Interrupted> {
        // A game has many moves, and programs often pause between them, so each move is timed alone.
        self.run.reset_clock();
        let (output, event) = self.failure.keep(self.run.read())?;
        Ok(ending::response(output, event, self.time_limit))
    }

    fn send(&mut self, line: &str) {
        self.run.send(line);
    }

    fn files_read(&self) -> Option<Vec<String>> {
        let name = |path: &PathBuf| path.strip_prefix(SUBMISSION_FOLDER).ok().map(portable_name);
        Some(self.run.files_read()?.iter().filter_map(name).collect())
    }
}
