//! A file of commands.

use super::Scope;
use super::blocks::SourceLine;
use crate::input::{Document, Location, portable_name};
use crate::output::{Failure, msg};

pub struct Script {
    pub document: Document,
    pub scope: Scope,
}

impl Script {
    /// `scope` is that of the command that starts the script.
    pub fn new(mut document: Document, file: &Location, scope: &Scope) -> Result<Self, Failure> {
        if document.has_cells() {
            let failure = Failure::new(msg!("session-error-workbook-as-script")).about(&document.name);
            return Err(failure.fix(msg!("session-error-workbook-as-script-fix")));
        }
        // The path starts at the user's folder, so that `file:line` can be opened as it is printed.
        document.name = portable_name(&file.path);
        Ok(Self { document, scope: scope.inside(file)? })
    }

    pub fn lines(&self) -> impl Iterator<Item = SourceLine<'_>> {
        let name = self.document.name.as_str();
        self.document
            .lines()
            .map(move |(number, text)| SourceLine { place: Some((name, number)), ..text.into() })
    }
}
