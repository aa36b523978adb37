//! The older methods for tables, until every reader uses [`TextTable`].

use super::{Row, Separator, TextTable};
use crate::input::Document;
use crate::output::{Failure, Notes};

impl Document {
    pub fn commonest_separator(&self) -> Option<Separator<'_>> {
        TextTable::guess(self).map(|table| table.separator())
    }

    pub fn leading_separator(&self) -> Option<Separator<'_>> {
        self.commonest_separator()
    }

    pub fn note_separator(&self, separator: Separator, usual: Option<Separator>, notes: &mut Notes) {
        TextTable::new(self, separator).note_separator(usual, notes);
    }

    pub fn rows<'a>(&'a self, separator: Separator<'a>) -> impl Iterator<Item = Result<Row<'a>, Failure>> {
        TextTable::new(self, separator).rows()
    }

    pub fn sample<'a>(&'a self, separator: Separator<'a>) -> Vec<Row<'a>> {
        TextTable::new(self, separator).sample().to_vec()
    }

    pub fn table<'a>(
        &'a self,
        separator: Separator<'a>,
        is_header: fn(&Row) -> bool,
        notes: &mut Notes,
    ) -> impl Iterator<Item = Result<Row<'a>, Failure>> + use<'a> {
        TextTable::new(self, separator).rows_below_titles(is_header, notes)
    }
}
