//! What a game offers a teacher: test cases to set, and a judge of what students' programs printed.

use super::random::Random;
use crate::input::fold::name_key;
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
pub type Judge = Box<dyn Fn(&Document) -> Result<(), Fault>>;

/// Why an output does not pass.
#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    /// It breaks a rule, first on this line.
    Wrong { line: usize, why: String },
    /// It holds nothing to judge.
    Unreadable(String),
}

impl Fault {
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

/// A line of a student's output.
#[derive(Clone, Debug)]
pub struct Printed<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The text without what never matters: case and spacing.
    pub key: String,
}

impl Printed<'_> {
    pub fn is(&self, wording: &str) -> bool {
        self.key == name_key(wording)
    }
}

/// A student's output, read from top to bottom.
pub struct Transcript<'a> {
    lines: Vec<Printed<'a>>,
    next: usize,
}

impl<'a> Transcript<'a> {
    pub fn new(output: &'a Document) -> Self {
        let lines =
            output.lines().map(|(number, text)| Printed { number, text: text.trim(), key: name_key(text) });
        Self { lines: lines.collect(), next: 0 }
    }

    pub fn rest(&self) -> &[Printed<'a>] {
        &self.lines[self.next..]
    }

    pub fn peek(&self) -> Option<&Printed<'a>> {
        self.lines.get(self.next)
    }

    pub fn take_if(&mut self, wanted: impl FnOnce(&Printed) -> bool) -> Option<Printed<'a>> {
        let line = self.peek().filter(|line| wanted(line)).cloned();
        self.next += usize::from(line.is_some());
        line
    }

    pub fn take(&mut self) -> Option<Printed<'a>> {
        self.take_if(|_| true)
    }

    /// Takes the next line if it has this wording.
    pub fn accept(&mut self, wording: &str) -> bool {
        self.take_if(|line| line.is(wording)).is_some()
    }

    /// Takes a line that must have this wording, for this reason.
    pub fn expect(&mut self, wording: &str, reason: &str) -> Result<(), Fault> {
        if self.accept(wording) { Ok(()) } else { Err(self.instead_of(wording, reason)) }
    }

    /// The fault of a next line that is not `wording`.
    pub fn instead_of(&self, wording: &str, reason: &str) -> Fault {
        let found = match self.peek() {
            Some(line) if line.key.starts_with("traceback") => "the program crashed".to_owned(),
            Some(line) => format!("found {}", crate::output::wording::quoted(line.text)),
            None => "the output ends".to_owned(),
        };
        self.fault(format!("{reason}: expected \"{}\", but {found}", wording.trim()))
    }

    /// A fault on the next line, or just past the last.
    pub fn fault(&self, why: impl Into<String>) -> Fault {
        let past_the_end = self.lines.last().map_or(1, |line| line.number + 1);
        Fault::wrong(self.peek().map_or(past_the_end, |line| line.number), why)
    }
}
