//! The page's way to run programs: it asks `python/students.js`, which runs Python in a worker of its own.
//!
//! `python/types.d.ts` describes the questions and the answers.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::questions;
use crate::grader::engine::{Fault, Findings};
use crate::grader::test::file_tree::FileTree;
use crate::grader::test::project::Project;
use crate::grader::test::running::{
    BuiltProgram, Event, Examination, Exit, Launch, MAX_COPY_BYTES, MAX_MEMORY_BYTES, NotBuilt, Resource,
    Run, Runner, RunnerSlip, Setup, in_copy,
};
use crate::grader::test::screen::{visible_text, without_copy};
use crate::grader::test::source::Language;
use crate::input::limits;
use crate::output::{Failure, Message, msg};

/// The root of the copy in Python's file system.
const ROOT: &str = "/copy";

thread_local! {
    /// How many submissions the line has begun to test since it last started.
    static BEGUN: Cell<usize> = const { Cell::new(0) };
    /// The findings that the line has already got, by the number of their submission.
    static FINISHED: RefCell<HashMap<usize, Findings>> = RefCell::default();
}

/// For each start of a line, which may run several times.
pub fn start_again() {
    BEGUN.set(0);
}

/// For the end of a line.
pub fn forget() {
    FINISHED.take();
}

#[derive(Default)]
pub struct PythonRunner;

impl Runner for PythonRunner {
    fn can_confine(&self) -> bool {
        true
    }

    fn version_of(&self, _: Language) -> Option<String> {
        None
    }

    fn examine_once(&self, examine: Examination) -> Result<Findings, NotBuilt> {
        let number = BEGUN.replace(BEGUN.get() + 1);
        if let Some(findings) = FINISHED.with_borrow(|finished| finished.get(&number).cloned()) {
            return Ok(findings);
        }
        examine().inspect(|findings| {
            _ = FINISHED.with_borrow_mut(|finished| finished.insert(number, findings.clone()))
        })
    }

    fn build(
        &self,
        project: &mut Project,
        _: &str,
        setup: &Setup,
    ) -> Result<Box<dyn BuiltProgram>, NotBuilt> {
        if setup.command.is_some() {
            return Err(Failure::new(msg!("python-no-commands")).fix(msg!("python-no-commands-fix")).into());
        }
        if project.language != Some(Language::Python) {
            return Err(limit_of_the_page(msg!("python-other-language")).into());
        }
        let on_disk = |path: &Path| Path::new(ROOT).join(in_copy(path));
        let files = project.files.iter().map(|(path, content)| (in_copy(path), content.clone())).collect();
        let description = json!({
            "files": as_json(&files),
            "root": ROOT,
            "mainFile": on_disk(&project.main_file).to_string_lossy(),
            "workingFolder": on_disk(&project.working_folder).to_string_lossy(),
            "package": project.package.as_deref().unwrap_or_default(),
            "limits": {
                "seconds": setup.time_limit.as_secs_f64(),
                "output": limits::STUDENT_OUTPUT.bytes,
                "memory": MAX_MEMORY_BYTES,
                "disk": MAX_COPY_BYTES,
            },
        });
        Ok(Box::new(PythonProgram { unsent: Rc::new(Cell::new(description)), runs: Cell::new(0) }))
    }
}

fn limit_of_the_page(why: Message) -> Fault {
    Fault::broken(RunnerSlip::PageLimit, why).undecided()
}

fn as_json(files: &FileTree) -> Value {
    let entry = |(path, content): (&PathBuf, &Vec<u8>)| {
        (
            path.to_string_lossy().into_owned(),
            str::from_utf8(content).map_or_else(|_| json!(content), Value::from),
        )
    };
    files.iter().map(entry).collect()
}

struct PythonProgram {
    /// The project, until the first question takes it along.
    unsent: Rc<Cell<Value>>,
    runs: Cell<usize>,
}

impl BuiltProgram for PythonProgram {
    fn start(&self, launch: &Launch) -> Result<Box<dyn Run>, Failure> {
        Ok(Box::new(PythonRun {
            unsent_project: Rc::clone(&self.unsent),
            unsent_launch: json!({
                "files": as_json(&launch.files),
                "arguments": launch.arguments,
                "seed": launch.seed,
                "script": launch.python_script.unwrap_or_default(),
            }),
            number: self.runs.replace(self.runs.get() + 1),
            ..PythonRun::default()
        }))
    }

    fn pause(&self, _: Duration) -> Result<(), Failure> {
        Ok(())
    }
}

#[derive(Default)]
struct PythonRun {
    unsent_project: Rc<Cell<Value>>,
    unsent_launch: Value,
    number: usize,
    reads: usize,
    inputs: Vec<String>,
    resets_clock: bool,
    files_read: Vec<PathBuf>,
    /// How the program has ended, if it has.
    end: Option<Event>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    output: String,
    ending: Ending,
    files_read: Vec<PathBuf>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Ending {
    Waiting,
    Finished,
    Error,
    Time,
    Output,
    Memory,
    Disk,
    /// The error of a program that needs what Pyodide lacks.
    Unsupported(String),
}

impl Run for PythonRun {
    fn read(&mut self) -> Result<(String, Event), Failure> {
        if let Some(end) = &self.end {
            return Ok((String::new(), end.clone()));
        }
        self.reads += 1;
        let question = json!({
            "submission": BEGUN.get(),
            // This only makes each question of a line different from the others.
            "read": self.reads,
            "project": self.unsent_project.take(),
            "run": self.number,
            "launch": self.unsent_launch.take(),
            "inputs": std::mem::take(&mut self.inputs),
            "resetsClock": std::mem::take(&mut self.resets_clock),
        });
        // The student's code can change the answer, but no answer can do more than its output could.
        let answer = Answer::deserialize(questions::ask(question).ok_or_else(Failure::interrupted)?)
            .unwrap_or(Answer { output: String::new(), ending: Ending::Error, files_read: Vec::new() });
        let is_too_long = answer.output.chars().count() > limits::STUDENT_OUTPUT.bytes;
        let event = if is_too_long { Ending::Output } else { answer.ending }.event();
        self.files_read = answer.files_read;
        self.end = Some(event.clone()).filter(|event| !matches!(event, Event::Waiting));
        Ok((without_copy(&visible_text(&answer.output), Path::new(ROOT)), event))
    }

    fn send(&mut self, line: &str) {
        self.inputs.push(format!("{line}\n"));
    }

    fn end_input(&mut self) {
        self.inputs.push(String::new());
    }

    fn reset_clock(&mut self) {
        self.resets_clock = true;
    }

    fn files_read(&self) -> Option<Vec<PathBuf>> {
        // A worker that had to be ended cannot say what it has read.
        let is_unknown =
            matches!(self.end, Some(Event::OverLimit(Resource::Time))) && self.files_read.is_empty();
        (!is_unknown).then(|| self.files_read.clone())
    }
}

impl Ending {
    fn event(self) -> Event {
        const MAX_ERROR_CHARACTERS: usize = 200;
        match self {
            Self::Waiting => Event::Waiting,
            Self::Finished => Event::Exited(Exit::default()),
            Self::Error => Event::Exited(Exit { is_error: true, ..Exit::default() }),
            Self::Time => Event::OverLimit(Resource::Time),
            Self::Output => Event::OverLimit(Resource::Output),
            Self::Memory => Event::OverLimit(Resource::Memory),
            Self::Disk => Event::OverLimit(Resource::Disk),
            Self::Unsupported(error) => {
                let error: String = error.chars().take(MAX_ERROR_CHARACTERS).collect();
                Event::Untestable(limit_of_the_page(msg!("python-unsupported", error = error)))
            }
        }
    }
}
