//! A table of characters: a row for each, under a header.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::header::{self, is_header, name_column};
use crate::games::who::table::{ColumnBuilder, Table, truth};
use crate::games::{Fit, mostly};
use crate::input::fold::name_key;
use crate::input::{Document, Row, Separator};
use crate::output::wording::{count, quoted};
use crate::output::{Failure, Notes};

/// Past this many cells a table is a few long rows and a very wide header, not a class's work.
const MOST_CELLS: usize = 128 << 20;

pub fn read_table(document: &Document, notes: &mut Notes) -> Result<Table, Failure> {
    let no_table = || {
        document
            .lacks("characters")
            .fix("a table has a header row such as Name;Hat;Hair, then a row for each character")
    };
    let separator = document.commonest_separator().ok_or_else(no_table)?;
    document.note_separator(separator, Some(Separator::Semicolon), notes);
    let mut rows = document.table(separator, is_header, notes);
    let header = rows.next().ok_or_else(no_table)??;
    let first = rows.next().ok_or_else(no_table)??;
    let mut builder = TableBuilder::new(document, header, &first)?;
    for row in std::iter::once(Ok(first)).chain(rows) {
        builder.add(&row?, notes)?;
    }
    let table = builder.finish(notes);
    if table.names.is_empty() || table.attributes.is_empty() { Err(no_table()) } else { Ok(table) }
}

struct TableBuilder<'a> {
    document: &'a Document,
    header: Row<'a>,
    name_column: usize,
    names: Vec<String>,
    lines: Vec<usize>,
    line_of_name: FxHashMap<String, usize>,
    /// The columns of the traits, each with its place in a row.
    columns: Vec<(usize, ColumnBuilder)>,
    /// For each unnamed column, whether it has been warned of.
    unnamed: Vec<(usize, bool)>,
}

impl<'a> TableBuilder<'a> {
    fn new(document: &'a Document, header: Row<'a>, first: &Row) -> Result<Self, Failure> {
        header::check(document, &header)?;
        let name_column = name_column(&header, first);
        let is_trait = |column: &usize| *column > name_column && !header.cell(*column).is_empty();
        let (named, unnamed): (Vec<usize>, Vec<usize>) =
            (0..header.cells.len()).filter(|&column| column != name_column).partition(is_trait);
        Ok(Self {
            document,
            name_column,
            names: Vec::new(),
            lines: Vec::new(),
            line_of_name: FxHashMap::with_capacity_and_hasher(document.lines().count(), FxBuildHasher),
            columns: named.into_iter().map(|column| (column, ColumnBuilder::default())).collect(),
            unnamed: unnamed.into_iter().map(|column| (column, false)).collect(),
            header,
        })
    }

    fn add(&mut self, row: &Row, notes: &mut Notes) -> Result<(), Failure> {
        let (document, name) = (self.document, row.cell(self.name_column));
        let place = || document.place(row.line);
        let is_footer = ["total", "totale", "summe", "итого"]
            .contains(&name.trim_end_matches(':').to_lowercase().as_str());
        if is_footer || row.cells == self.header.cells || (row.cells.len() == 1 && !document.is_workbook) {
            notes.slip("rows skipped", || {
                format!("{}: skipped {}, which is no character's row", place(), quoted(row.raw.trim()))
            });
            return Ok(());
        }
        self.check(row, name)?;
        if row.filled().count() == 1 && name.contains([' ', ':']) {
            notes.slip("rows without values", || {
                format!("{}: {} has no values, and is taken as a character", place(), quoted(name))
            });
        }
        if row.cells.len() < self.header.extent() && !document.is_workbook {
            notes.slip("short rows", || {
                format!("{}: {} has too few fields; the missing ones count as empty", place(), quoted(name))
            });
        }
        document.check_alphabets(row.line, name, notes);
        for (column, warned) in
            self.unnamed.iter_mut().filter(|(column, warned)| !warned && !row.cell(*column).is_empty())
        {
            *warned = true;
            let why = if self.header.cell(*column).is_empty() {
                "has no heading"
            } else {
                "stands before the names"
            };
            notes.slip("columns passed over", || {
                format!(
                    "{}: column {} {why} and is passed over",
                    document.place(self.header.line),
                    *column + 1
                )
            });
        }
        self.names.push(name.to_owned());
        self.lines.push(row.line);
        self.columns.iter_mut().for_each(|(column, builder)| builder.push(row.cell(*column)));
        Ok(())
    }

    fn check(&mut self, row: &Row, name: &str) -> Result<(), Failure> {
        let fault = |cause: String| self.document.fault(row.line, cause);
        if let Some((_, extra)) = row.filled().find(|(column, _)| *column >= self.header.cells.len()) {
            let cause = format!(
                "{} lies beyond the header's {}",
                quoted(extra),
                count(self.header.cells.len(), "column")
            );
            return Err(fault(cause)
                .fix("remove it, give its column a heading, or quote a value that holds the separator"));
        }
        if name.is_empty() {
            return Err(fault("this character has no name".into()).fix("add one, or remove the row"));
        }
        if self.names.len() * (self.columns.len() + self.unnamed.len()) > MOST_CELLS {
            return Err(fault(format!("too large: a table may have at most {}", count(MOST_CELLS, "cell"))));
        }
        match self.line_of_name.insert(name_key(name), row.line) {
            Some(earlier) => Err(fault(format!("{} is also on line {earlier}", quoted(name)))
                .fix("give each character a name of its own")),
            None => Ok(()),
        }
    }

    fn finish(self, notes: &mut Notes) -> Table {
        let heading = |column| self.header.cell(column).to_owned();
        let columns = self.columns.into_iter().map(|(column, builder)| (heading(column), builder));
        let table = Table::new(heading(self.name_column), self.names, columns);
        let is_own_value = |(attribute, heading): (usize, &str)| {
            heading.len() > 1 && table.value(attribute, heading).is_some()
        };
        if !is_header(&self.header)
            && table.attributes.iter().map(|attribute| attribute.name.as_str()).enumerate().any(is_own_value)
        {
            notes.warn(format!(
                "{}: this row is taken as the header, but it looks like a character's",
                self.document.place(self.header.line)
            ));
        }
        for attribute in 0..table.attributes.len() {
            if let Some(person) = stray_value(&table, attribute) {
                let (place, value) =
                    (self.document.place(self.lines[person]), quoted(table.cell(person, attribute)));
                let name = &table.attributes[attribute].name;
                notes.slip("stray values", || {
                    format!("{place}: {value} is neither yes nor no, so {name} is not a yes/no trait")
                });
            }
        }
        table
    }
}

/// The first person with an odd value in a column that is otherwise yes and no.
fn stray_value(table: &Table, attribute: usize) -> Option<usize> {
    let column = &table.columns[attribute];
    let is_word = |value: &String| !value.is_empty() && value.parse::<u64>().is_err();
    let truths: Vec<bool> =
        table.attributes[attribute].values.iter().map(|value| truth(value).is_some()).collect();
    let has_words = table.attributes[attribute]
        .values
        .iter()
        .zip(&truths)
        .any(|(value, &is_truth)| is_truth && is_word(value));
    let stray = column.iter().position(|&value| !truths[value as usize])?;
    (has_words && mostly(column, |&value| truths[value as usize])).then_some(stray)
}

/// A table of short cells, names first, in which some trait recurs.
pub fn holds_characters(document: &Document) -> Fit {
    let Some(separator) = document.commonest_separator() else { return Fit::No };
    let rows: Vec<Row> =
        document.table(separator, is_header, &mut Notes::default()).take(100).map_while(Result::ok).collect();
    let [header, body @ ..] = rows.as_slice() else { return Fit::No };
    let is_short = |row: &Row| row.filled().all(|(_, cell)| cell.split(' ').count() <= 4);
    let is_whole = |row: &Row| row.cells.len() >= header.extent() || document.is_workbook;
    let Some(first) = body
        .first()
        .filter(|_| header.filled().count() > 1 && mostly(body, |row| is_whole(row) && is_short(row)))
    else {
        return Fit::No;
    };
    let names = name_column(header, first);
    let recurs = |column: usize| {
        let values: FxHashSet<&str> = body.iter().map(|row| row.cell(column)).collect();
        values.iter().all(|value| truth(value).is_some()) || values.len() < body.len()
    };
    let has_names = mostly(body, |row| row.cell(names).contains(char::is_alphabetic));
    // Two columns may as well be words with their category.
    let is_likely = is_header(header)
        || header.filled().count() > 2
        || body.iter().all(|row| truth(row.cell(names + 1)).is_some());
    if has_names && is_likely && (names + 1..header.extent()).take(100).any(recurs) {
        Fit::Yes
    } else {
        Fit::Maybe
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::who::reader::BuiltIn;

    fn read(text: &str) -> Result<(Table, Vec<String>), String> {
        let mut notes = Notes::default();
        let table =
            read_table(&Document::new("t", text), &mut notes).map_err(|failure| failure.to_string())?;
        Ok((table, notes.warnings(Default::default())))
    }

    #[test]
    fn the_built_in_tables_differ_only_in_wording() {
        let (italian, english) = (BuiltIn::Italian.table(), BuiltIn::English.table());
        assert_eq!(
            (italian.names.len(), &italian.names, &italian.columns),
            (24, &english.names, &english.columns)
        );
    }

    #[test]
    fn what_is_passed_over_is_warned_of() {
        let (table, warnings) = read("Class 3B\n,Name,,Hat\n0,Ann,a,Y\n1,Bob,b,\n2 pupils\n").unwrap();
        assert_eq!((table.names, table.columns), (vec!["Ann".into(), "Bob".into()], vec![vec![0, 1]]));
        assert_eq!(
            warnings.iter().map(|warning| &warning[..3]).collect::<Vec<_>>(),
            ["t:1", "t:2", "t:2", "t:5"]
        );
    }

    #[test]
    fn nobody_is_gained_or_lost_in_silence() {
        for (text, warning) in [
            ("Classe 3B;Prof. Rossi;\nNome;Sesso;Barba\nAnna;F;NO\nUgo;M;SI\n", "t:1: passed over"),
            ("ID;Chi;Barba\n1;Anna;NO\n2;Ugo;SI\n;Totale;1\n", "t:1: column 1"),
            (
                "Eva;Donna;Biondo;Lunghi;SI\nAnna;Donna;Nero;Corti;NO\nUgo;Uomo;Nero;Corti;NO\n",
                "t:1: this row is taken as the header",
            ),
        ] {
            let (table, warnings) = read(text).unwrap();
            assert!(table.names == ["Anna", "Ugo"] && warnings[0].starts_with(warning), "{text}");
        }
    }

    #[test]
    fn a_slip_in_a_yes_no_column_is_named() {
        let (_, warnings) = read("Name;Hat\nAnn;yes\nBob;no\nCy;yse\n").unwrap();
        assert!(warnings[0].starts_with("t:4: \"yse\" is neither"));
    }

    #[test]
    fn an_ambiguous_table_is_refused_with_its_line() {
        for (text, start) in [
            ("Name;Hat\nAnn;yes;big\n", "t:2: \"big\" lies beyond"),
            ("Name;Hat\nAnn;yes\nANN;no\n", "t:3: \"ANN\" is also on line 2"),
            ("Name;Hat;hat\nAnn;yes;no\n", "t:1: two columns"),
            ("Ann;red;yes\nBob;grey;no\n", "t:1: this row holds values"),
            ("Name;Hat\nAnn;yes\n;no\n", "t:3: this character has no name"),
        ] {
            assert!(read(text).unwrap_err().starts_with(start), "{text}");
        }
    }
}
