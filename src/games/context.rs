//! Everything outside its own game that a command may use.

use std::path::PathBuf;

use super::budget::{Budget, Interrupted, Watcher};
use super::jobs::Cores;
use super::own_bot::OwnFunctions;
use super::random::Random;
use crate::command::Argument;
use crate::input::{Decoding, Document, Encoding, Files, Location, Replace, limits};
use crate::output::{Failure, Lang, Notes};

pub struct Context<'a> {
    pub files: &'a Files,
    pub watcher: &'a dyn Watcher,
    pub cores: Cores,
    pub functions: &'a dyn OwnFunctions,
    pub lang: Lang,
    /// The game's own stream. Its draws count only if the command changes the game.
    pub random: Random,
    pub notes: Notes,
    pub touched: FilesTouched,
    /// The file that `load` has already read, since a pipe cannot be read twice.
    pub opened: Option<Document>,
}

/// What a command did with files, which decides how it is recorded.
#[derive(Default)]
pub struct FilesTouched {
    /// Each path that was read, with the value that gave it.
    pub paths: Vec<(Argument, PathBuf)>,
    pub written: Vec<PathBuf>,
    pub read_stdin: bool,
    /// Whether the command is left out of a recording although it wrote nothing.
    pub is_unrecorded: bool,
}

impl<'a> Context<'a> {
    pub fn new(files: &'a Files, watcher: &'a dyn Watcher, lang: Lang) -> Self {
        Self {
            files,
            watcher,
            cores: Cores::default(),
            functions: &(),
            lang,
            random: Random::new(0, ""),
            notes: Notes::default(),
            touched: FilesTouched::default(),
            opened: None,
        }
    }

    pub fn budget(&self, work: u64) -> Budget<'a> {
        Budget::new(work, self.watcher)
    }

    pub fn locate(&mut self, value: &Argument) -> Location {
        let file = self.files.locate(&value.text);
        self.touched.paths.push((value.clone(), file.path.clone()));
        file
    }

    /// `named` is the value of `encoding=`.
    pub fn decoding(&self, named: Option<Encoding>) -> Decoding {
        Decoding { named, locale: self.lang.locale }
    }

    /// Reads a whole file as text.
    pub fn open(&mut self, name: &Argument, encoding: Option<Encoding>) -> Result<Document, Failure> {
        if let Some(document) = self.opened.take() {
            return Ok(document);
        }
        let file = self.locate(name);
        Document::open(self.files, &file, self.decoding(encoding), limits::FILE, &mut self.notes)
            .map_err(|failure| name.blame(failure))
    }

    pub fn write(&mut self, target: &Argument, bytes: &[u8], replace: Replace) -> Result<(), Failure> {
        let file = self.files.locate(&target.text);
        self.touched.written.push(file.path.clone());
        self.files.write(&file, bytes, replace).map_err(|failure| target.blame(failure))
    }
}

impl From<Interrupted> for Failure {
    fn from(_: Interrupted) -> Self {
        Self::interrupted()
    }
}
