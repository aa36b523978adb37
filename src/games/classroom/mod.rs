//! What a game offers a teacher: test cases to set, and a judge of what students' programs printed.

mod crash;
mod fault;
mod input_file;
mod program;
mod tester;
mod transcript;

pub use crash::Crash;
pub use fault::{Fault, Slip, Verdict};
pub use input_file::{InputFile, InputKind};
pub use program::{Dialogue, Program, Response, Status};
pub use tester::{Check, Findings, MakeTester, TestOptions, Tester};
pub use transcript::{Printed, Transcript, is_crash, key};

use super::random::Random;
use crate::input::{Document, Files, Location, limits};
use crate::output::{Failure, Notes};

/// Makes the case of the given number, from 0. The first few numbers cover the game's traps.
pub type MakeCase = fn(usize, &mut Random) -> Result<LabCase, Failure>;

pub struct LabCase {
    /// What the case tests.
    pub purpose: &'static str,
    pub files: Vec<(&'static str, String)>,
}

/// The file of a case that holds the right output.
pub const EXPECTED: &str = "expected.txt";

pub type MakeJudge = fn(&Case) -> Result<Judge, Failure>;
pub type Judge = Box<dyn Fn(&Document) -> Result<(), LegacyFault>>;

/// Why an output does not pass.
#[derive(Debug, PartialEq, Eq)]
pub enum LegacyFault {
    /// It breaks a rule, first on this line.
    Wrong { line: usize, why: String },
    /// It holds nothing to judge.
    Unreadable(String),
}

impl LegacyFault {
    pub fn wrong(line: usize, why: impl Into<String>) -> Self {
        Self::Wrong { line, why: why.into() }
    }
}

/// The folder that `case=` names, if it names one.
pub struct Case<'a> {
    pub files: &'a Files,
    pub folder: Option<Location>,
}

impl Case<'_> {
    pub fn optional(&self, name: &str) -> Result<Option<Document>, Failure> {
        let exists = self.folder.as_ref().is_some_and(|folder| self.files.exists(&folder.join(name)));
        exists.then(|| self.required(name)).transpose()
    }

    pub fn required(&self, name: &str) -> Result<Document, Failure> {
        let missing = || {
            Failure::new("this game is marked against a case")
                .fix(format!("add case=DIR, a folder with {name}"))
        };
        let file = self.folder.as_ref().ok_or_else(missing)?.join(name);
        Document::open(self.files, &file, None, limits::FILE, &mut Notes::default())
    }

    /// For a game whose transcripts say all that is needed.
    pub fn unneeded(&self) -> Result<(), Failure> {
        let needless = || Failure::new("this game is marked by its rules alone").fix("leave out case=");
        self.folder.as_ref().map_or(Ok(()), |_| Err(needless()))
    }
}
