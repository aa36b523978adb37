//! How an exercise describes itself. This is all that the engine, the runner and the three commands
//! know about it.

use super::{CaseFolder, Fault, Tester};
use crate::command::{Args, ParameterSpec};
use crate::games::Profile;
use crate::games::budget::Watcher;
use crate::games::random::Random;
use crate::input::{Document, Files};
use crate::output::{Failure, Message};
use crate::session::Snapshot;

pub struct Exercise {
    /// The game that the students program. Its name is the name of the exercise.
    pub game: &'static Profile,
    /// Parts of words, in lower case, that the source code of a solution usually has.
    pub typical_words: &'static [&'static str],
    /// The options that `test`, `mark` and `lab` have only for this exercise.
    pub options: fn() -> Vec<ParameterSpec>,
    /// The options that only `test` has, and only for this exercise.
    pub test_options: fn() -> Vec<ParameterSpec>,
    /// Makes the judge of `mark`, once for all the outputs.
    pub judge: fn(MarkOptions) -> Result<Judge, Failure>,
    /// Makes the tester of `test`, once for a whole class.
    pub tester: MakeTester,
    /// Makes the cases of `lab`. An exercise without files has no lab.
    pub lab: Option<MakeLab>,
}

impl Exercise {
    /// The source of the cases. `test` and `lab` get the same cases from the same seed.
    pub fn random(&self, seed: u64) -> Random {
        Random::new(seed, &format!("test {}", self.game.name))
    }
}

pub type MakeTester = fn(TestOptions) -> Result<Box<dyn Tester>, Failure>;
type MakeLab = fn(LabOptions) -> Result<Vec<LabCase>, Failure>;

/// Judges a saved output. That output has neither the terminal's own lines nor the report of a crash.
pub type Judge = Box<dyn Fn(&Document) -> Result<(), Fault>>;

pub struct MarkOptions<'a> {
    pub case: CaseFolder<'a>,
    /// `strict`: the wording of the original exercise is required too.
    pub strict: bool,
    /// The arguments of the command, from which the exercise reads its own options.
    pub own: &'a Args,
}

pub struct TestOptions<'a> {
    /// `cases=`: how many cases to make.
    pub cases: Option<usize>,
    /// `case=`: the teacher's own case.
    pub case: CaseFolder<'a>,
    /// `strict`: the wording of the original exercise is required too.
    pub strict: bool,
    /// `before=`: the lines that are typed before the game starts.
    pub before: &'a [String],
    /// The source of the cases.
    pub random: Random,
    /// What the user should know about these options.
    pub warnings: &'a mut Vec<Message>,
    /// The arguments of the command, from which the exercise reads its own options.
    pub own: &'a Args,
}

pub struct LabOptions<'a> {
    /// `cases=`: how many cases to make.
    pub cases: usize,
    /// With `current`, the cases are made of the table, text or list that the game uses in this session.
    pub current: Option<&'a Snapshot>,
    pub random: Random,
    pub files: &'a Files,
    pub watcher: &'a dyn Watcher,
    /// The arguments of the command, from which the exercise reads its own options.
    pub own: &'a Args,
}

pub struct LabCase {
    /// What the case tests.
    pub purpose: Message,
    pub input: Vec<InputFile>,
    /// The right output, if there is only one.
    pub expected: Option<String>,
}

pub type InputKind = &'static InputDescription;

/// One of the files of an exercise, as programs name and read it.
#[derive(Debug)]
pub struct InputDescription {
    /// The name in the folder of a case, and in JSON.
    pub file_name: &'static str,
    /// The other names that the original exercise uses for such a file.
    pub original_names: &'static [&'static str],
    /// Parts of words, in lower case, that mean this file in a path or in a program's question.
    pub keywords: &'static [&'static str],
    /// Whether a file that a student handed in, and that has this text, is such a file.
    pub is_example: fn(&str) -> bool,
    /// `Some` if the file is ordinary text, which a program may also get typed in or have pasted into
    /// its source code. The function says whether a string in the source code is such a pasted text.
    pub is_pasted_text: Option<fn(&str) -> bool>,
}

impl InputDescription {
    /// The file's own name, and then the names that the original exercise uses.
    pub fn all_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        std::iter::once(self.file_name).chain(self.original_names.iter().copied())
    }
}

impl PartialEq for InputDescription {
    fn eq(&self, other: &Self) -> bool {
        self.file_name == other.file_name
    }
}

impl Eq for InputDescription {}

/// Whether most of the first lines of a text have this separator.
pub fn most_lines_have(separator: char, text: &str) -> bool {
    const MAX_LINES: usize = 50;
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(MAX_LINES);
    crate::input::mostly(lines, |line| line.contains(separator))
}

/// A file of a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputFile {
    pub kind: InputKind,
    /// The name under which the program opened it, or else the name in the folder of a case.
    pub name: String,
    pub text: String,
}

impl InputFile {
    pub fn new(kind: InputKind, text: impl Into<String>) -> Self {
        Self { kind, name: kind.file_name.to_owned(), text: text.into() }
    }
}
