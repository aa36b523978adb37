//! The folder of a test case, which the teacher names with `case=`.

use super::InputKind;
use crate::command::Argument;
use crate::games::Context;
use crate::input::{Decoding, Document, Files, Location, limits};
use crate::output::{Failure, Notes, all_of, msg};

/// The file of a case that holds the right output.
pub const EXPECTED: &str = "expected.txt";

pub struct CaseFolder<'a> {
    pub files: &'a Files,
    /// `None` if the user gave no `case=`.
    pub folder: Option<Location>,
}

impl<'a> CaseFolder<'a> {
    /// The folder that the argument `case=` names.
    pub fn named(case: Option<&Argument>, context: &mut Context<'a>) -> Self {
        Self { files: context.files, folder: case.map(|folder| context.locate(folder)) }
    }

    /// The file with this name, if the case has it.
    pub fn optional(&self, name: &str) -> Result<Option<Document>, Failure> {
        let file = self.folder.as_ref().map(|folder| folder.join(name));
        let open = |file| {
            Document::open(self.files, &file, Decoding::default(), limits::FILE, &mut Notes::default())
        };
        file.filter(|file| self.files.exists(file)).map(open).transpose()
    }

    pub fn required(&self, name: &str) -> Result<Document, Failure> {
        self.optional(name)?.ok_or_else(|| self.lacks(name))
    }

    /// The input file of this kind. If it is missing, the files with the names of the original
    /// exercise are read, such as `hopsen1.txt` and `hopsen2.txt`. Equal ones count as one file.
    pub fn inputs(&self, kind: InputKind) -> Result<Vec<Document>, Failure> {
        if let Some(document) = self.optional(kind.file_name)? {
            return Ok(vec![document]);
        }
        let mut documents: Vec<Document> = Vec::new();
        for name in kind.original_names {
            let is_new = |new: &Document| documents.iter().all(|known| known.text != new.text);
            documents.extend(self.optional(name)?.filter(is_new));
        }
        Ok(documents)
    }

    /// The input file of this kind, if the case has one. It is an error if it has several.
    pub fn input(&self, kind: InputKind) -> Result<Option<Document>, Failure> {
        let mut documents = self.inputs(kind)?;
        if documents.len() > 1 {
            let names = all_of(documents.iter().map(Document::file_name), documents.len());
            return Err(Failure::new(msg!("grader-error-several-inputs", files = names))
                .fix(msg!("grader-error-several-inputs-fix", file = kind.file_name)));
        }
        Ok(documents.pop())
    }

    pub fn required_input(&self, kind: InputKind) -> Result<Document, Failure> {
        self.input(kind)?.ok_or_else(|| self.lacks(kind.file_name))
    }

    /// The error for a case without the file that has this name.
    pub fn lacks(&self, file: &str) -> Failure {
        let failure = match &self.folder {
            Some(folder) => Failure::new(msg!("grader-error-no-input", file = file)).about(&folder.name),
            None => Failure::new(msg!("grader-error-no-case")),
        };
        failure.fix(msg!("grader-error-no-case-fix", file = file))
    }

    /// The cases that `test` runs: the folder itself if it has an input file of this kind, or else
    /// each folder in it that has one, as in a lab. There are none if the user gave no `case=`.
    pub fn each(&self, kind: InputKind) -> Result<Vec<Self>, Failure> {
        let Some(folder) = &self.folder else { return Ok(Vec::new()) };
        let has_input =
            |folder: &Location| kind.all_names().any(|name| self.files.exists(&folder.join(name)));
        let folders: Vec<Location> = if has_input(folder) {
            vec![folder.clone()]
        } else {
            let children = self.files.list(&folder.path)?;
            children.iter().map(|child| folder.join(child)).filter(has_input).collect()
        };
        if folders.is_empty() {
            return Err(self.lacks(kind.file_name));
        }
        Ok(folders.into_iter().map(|folder| Self { files: self.files, folder: Some(folder) }).collect())
    }

    /// Refuses `case=`, for an exercise whose programs read no files.
    pub fn unneeded(&self) -> Result<(), Failure> {
        let failure =
            || Failure::new(msg!("grader-error-case-unneeded")).fix(msg!("grader-error-case-unneeded-fix"));
        if self.folder.is_some() { Err(failure()) } else { Ok(()) }
    }
}
