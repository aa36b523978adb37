//! What the results of `test` and `mark` share: the spreadsheet of `report=`, and the form of their JSON.

use serde_json::Value;

use crate::command::Argument;
use crate::grader::engine::{Fault, Verdict};
use crate::output::spreadsheet::{Cell, Format};
use crate::output::{Failure, Locale, Message, msg};

pub struct Report {
    pub name: Argument,
    format: Format,
}

impl Report {
    /// Refuses a name that does not end in `.csv` or `.xlsx`.
    pub fn named(name: Argument) -> Result<Self, Failure> {
        match Format::of(&name.text) {
            Some(format) => Ok(Self { name, format }),
            None => Err(name
                .failure(msg!("grader-error-report-format"))
                .fix(msg!("grader-error-report-format-fix"))),
        }
    }

    /// The bytes of the file. All the rows must have the same headings.
    pub fn content(&self, rows: Vec<Row>, locale: Locale) -> Result<Vec<u8>, Failure> {
        let headings = rows.iter().take(1).flat_map(|row| &row.headings);
        let headings = headings.map(|heading| locale.plain(heading).into()).collect();
        self.format.write([headings].into_iter().chain(rows.into_iter().map(|row| row.cells)), locale)
    }
}

/// The row of one program or output. Each method adds a cell on the right.
pub struct Row<'a> {
    fault: Option<&'a Fault>,
    locale: Locale,
    headings: Vec<Message>,
    cells: Vec<Cell>,
}

impl<'a> Row<'a> {
    pub fn new(fault: Option<&'a Fault>, locale: Locale) -> Self {
        Self { fault, locale, headings: Vec::new(), cells: Vec::new() }
    }

    pub fn cell(mut self, heading: Message, cell: impl Into<Cell>) -> Self {
        self.headings.push(heading);
        self.cells.push(cell.into());
        self
    }

    /// A cell whose heading is the attribute `name` of the message `grader-report-heading`.
    pub fn field(self, name: &str, cell: impl Into<Cell>) -> Self {
        self.cell(msg!("grader-report-heading").attribute(name), cell)
    }

    pub fn verdict(self) -> Self {
        let verdict = self.locale.plain(&Verdict::of(self.fault).name());
        self.field("verdict", verdict)
    }

    pub fn slip(self) -> Self {
        let slip = self.fault.map(|fault| fault.slip.id());
        self.field("slip", slip)
    }

    pub fn why(self) -> Self {
        let why = self.fault.map(|fault| self.locale.plain(&fault.why));
        self.field("why", why)
    }
}

/// A JSON object with those fields that have a value.
pub fn without_nulls(fields: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    fields.into_iter().filter(|(_, value)| !value.is_null()).collect()
}
