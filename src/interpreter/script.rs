//! A file of commands.

use std::rc::Rc;

use super::Scope;
use super::blocks::SourceLine;
use super::host::Suspended;
use crate::input::{Document, Location, portable_name};
use crate::output::{Failure, Place, msg};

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

/// Runs `lines` when the lesson or the `play` before them has ended.
pub(super) fn rest_of_script(lines: Vec<SourceLine>, scope: Scope) -> Suspended {
    let lines: Vec<(Option<Place>, String)> =
        lines.into_iter().map(|line| (line.owned_place(), line.text.into_owned())).collect();
    Rc::new(move |interpreter, host, ended| {
        interpreter.go_on_after(ended, &scope)?;
        let lines = lines.iter().map(|(place, text)| SourceLine {
            place: place.as_ref().map(|place| (place.file.as_str(), place.line)),
            ..text.as_str().into()
        });
        interpreter.run_lines(lines, &scope, host)
    })
}
