//! Reading a table of characters: a header row, and then a row for each character.

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use crate::command::Argument;
use crate::games::Fit;
use crate::games::who::cells::{label_key, yes_or_no};
use crate::games::who::table::{ColumnBuilder, Table};
use crate::input::text::{is_number, word_key};
use crate::input::{ColumnRole, Document, Form, Known, Records, Row, Separator, mostly};
use crate::output::{Failure, Notes, msg, quoted};

/// A longer text is a description, not a name or a value.
const MAX_WORDS_IN_CELL: usize = 4;
/// A short file with a very wide header would otherwise fill the memory with empty cells.
const MAX_CELLS: usize = 128 << 20;

/// A row with such a name holds the sums of the columns.
const TOTAL_NAMES: [&str; 4] = ["total", "totale", "summe", "итого"];

pub fn read_table(document: &Document, notes: &mut Notes) -> Result<Table, Failure> {
    read_table_named_by(document, None, notes)
}

/// `name_column` is the heading or the number of the column of names, if the user has given it.
pub fn read_table_named_by(
    document: &Document,
    name_column: Option<&Argument>,
    notes: &mut Notes,
) -> Result<Table, Failure> {
    let document = &*document.as_list()?;
    if let Some((line, cell)) = &document.uncomputed_cell {
        return Err(document
            .failure(*line, msg!("who-error-formula", cell = cell))
            .fix(msg!("who-error-formula-fix")));
    }
    let no_table = || document.lacks(msg!("who-error-no-characters")).fix(msg!("who-error-table-form"));
    let records = Records::new(document, Form::Table, &Known::default());
    let header = records.header.as_ref().filter(|header| header.cells.len() > 1).ok_or_else(no_table)?;
    records.note_separator(Separator::Semicolon, notes);
    check_header(&records, header)?;
    let name_column = match name_column {
        Some(wanted) => {
            records.column_named(wanted.name, &wanted.text).map_err(|failure| wanted.blame(failure))?
        }
        None => {
            let column = column_of_names(&records);
            if (0..column)
                .any(|earlier| !header.cell(earlier).is_empty() && !is_row_number(&records, earlier))
            {
                let heading = header.cell(column);
                notes.found("name_column", heading, msg!("who-name-column", heading = quoted(heading)));
            }
            column
        }
    };
    let mut builder = TableBuilder::new(&records, header, name_column);
    records.read(notes, |row, notes| builder.add(&row.tidied(), notes))?;
    let table = builder.finish(notes)?;
    if table.names.is_empty() || table.attributes.is_empty() { Err(no_table()) } else { Ok(table) }
}

/// Refuses a header that has a heading twice, or that is really the first character.
fn check_header(records: &Records, header: &Row) -> Result<(), Failure> {
    let failure = |cause| records.document.failure(header.line, cause);
    let has_name_heading = records.headed(ColumnRole::Name).next().is_some();
    let has_known_heading = records.columns().any(|column| records.role(column).is_some());
    let is_value = |&(column, heading): &(usize, &str)| {
        let is_repeated_below = || !has_name_heading && records.cells(column).any(|cell| cell == heading);
        (heading.len() > 1 && yes_or_no(heading).is_some())
            || is_repeated_below()
            || (is_number(heading) && !has_known_heading)
    };
    let attributes = header.filled().skip(1);
    if attributes.clone().filter(is_value).count() * 2 >= attributes.count().max(1) {
        return Err(failure(msg!("who-error-no-header")).fix(msg!("who-error-table-form")));
    }
    let mut seen = HashSet::new();
    match header.filled().find(|(_, heading)| !seen.insert(label_key(heading))) {
        Some((_, heading)) => Err(failure(msg!("who-error-repeated-heading", heading = quoted(heading)))
            .fix(msg!("who-error-repeated-heading-fix"))),
        None => Ok(()),
    }
}

/// The column with a heading such as `Name`, or else the first one that does not number the rows.
/// A first column whose values repeat often is an attribute, so a column whose texts all differ is chosen.
fn column_of_names(records: &Records) -> usize {
    let rows = records.sample.len();
    let is_unique = |&column: &usize| holds_text(records, column) && records.distinct(column) == rows;
    let mut used = records.columns().filter(|&column| records.cells(column).any(|cell| !cell.is_empty()));
    let first = used.next().unwrap_or(0);
    let is_attribute = records.distinct(first) * 4 <= rows * 3;
    let prefers_another = is_attribute || has_number_heading(records, first) && !holds_text(records, first);
    let is_exact = |&column: &usize| ColumnRole::of(records.heading(column)) == Some(ColumnRole::Name);
    let headed = records.headed(ColumnRole::Name).filter(is_exact).find(|column| {
        *column <= first || is_unique(column) || holds_text(records, *column) && !is_unique(&first)
    });
    headed.or_else(|| used.find(is_unique).filter(|_| prefers_another)).unwrap_or(first)
}

/// Whether the cells are words, and not only yes and no.
fn holds_text(records: &Records, column: usize) -> bool {
    records.is_text(column) && !is_yes_no(records, column)
}

fn is_yes_no(records: &Records, column: usize) -> bool {
    records.cells(column).all(|cell| yes_or_no(cell).is_some())
}

/// A heading without letters, such as `#`, counts too.
fn has_number_heading(records: &Records, column: usize) -> bool {
    let heading = records.heading(column);
    word_key(heading).is_empty() || ColumnRole::of(heading) == Some(ColumnRole::RowNumber)
}

/// Whether the column only identifies the rows, by its heading or by counting 1, 2, 3.
fn is_row_number(records: &Records, column: usize) -> bool {
    let has_digits =
        mostly(records.cells(column), |cell| cell.contains(|digit: char| digit.is_ascii_digit()));
    let counts_up = records.sample.len() > 2
        && (1..).zip(records.cells(column)).all(|(row, cell)| cell.parse() == Ok(row));
    (has_digits && has_number_heading(records, column)) || counts_up
}

/// A file is certainly a table of characters if it has a column of names, and an attribute: a column of
/// yes and no, or one in which values repeat.
pub fn holds_characters(document: &Document) -> Fit {
    let records = Records::new(document, Form::Table, &Known::default());
    let Some(header) = records.header.as_ref().filter(|header| header.filled().count() > 1) else {
        return Fit::No;
    };
    if !mostly(&records.sample, |row| row.cells.len() >= header.extent() || document.has_cells()) {
        return Fit::No;
    }
    let names = column_of_names(&records);
    let others = || {
        header
            .filled()
            .map(|(column, _)| column)
            .filter(|column| *column != names && records.columns().contains(column))
    };
    let has_attribute =
        others().any(|column| is_yes_no(&records, column) || records.distinct(column) < records.sample.len());
    let is_short = |row: &Row| row.filled().all(|(_, cell)| cell.split(' ').count() <= MAX_WORDS_IN_CELL);
    // Without a heading such as `Name`, words with their translations and categories look the same.
    let is_typical = records.role(names) == Some(ColumnRole::Name)
        || others().any(|column| is_yes_no(&records, column))
        || others().count() > 1
            && mostly(&records.sample, is_short)
            && others().all(|column| records.cells(column).all(|cell| cell != header.cell(column)));
    // Names that stand behind nothing but numbers may be a word list from a database.
    let is_more_than_words = names <= 1 || others().any(|column| records.is_text(column));
    if holds_text(&records, names) && has_attribute && is_typical && is_more_than_words {
        Fit::Yes
    } else {
        Fit::Maybe
    }
}

struct AttributeColumn {
    /// Its place in a row.
    column: usize,
    values: ColumnBuilder,
    /// The keys of its values in the first rows.
    usual_values: HashSet<String>,
}

impl AttributeColumn {
    /// `Red.` is read as `Red` if that is a usual value, but `Dr.` keeps its full stop.
    fn add(&mut self, row: &Row) {
        let value = row.cell(self.column);
        let plain = value
            .strip_suffix('.')
            .filter(|plain| !plain.is_empty() && self.usual_values.contains(&label_key(plain)));
        self.values.push(plain.unwrap_or(value));
    }
}

struct TableBuilder<'a> {
    document: &'a Document,
    header: &'a Row<'a>,
    name_column: usize,
    names: Vec<String>,
    /// The line of each character.
    lines: Vec<usize>,
    /// The line of each name, by its key.
    line_of_name: FxHashMap<String, usize>,
    attributes: Vec<AttributeColumn>,
    /// Whether the rows of this table leave out their last cells if these are empty.
    has_short_rows: bool,
    /// The columns that are not read, and have been empty so far.
    skipped: Vec<usize>,
}

impl<'a> TableBuilder<'a> {
    fn new(records: &Records<'a>, header: &'a Row<'a>, name_column: usize) -> Self {
        let document = records.document;
        let is_skipped = |&column: &usize| {
            header.cell(column).is_empty() || (column < name_column && is_row_number(records, column))
        };
        let (skipped, attributes): (Vec<usize>, Vec<usize>) =
            (0..header.cells.len()).filter(|&column| column != name_column).partition(is_skipped);
        let attribute = |column| {
            let usual_values =
                records.cells(column).collect::<HashSet<_>>().into_iter().map(label_key).collect();
            AttributeColumn { column, values: ColumnBuilder::default(), usual_values }
        };
        let attributes = attributes.into_iter().map(attribute).collect();
        let with_empty_end = records.sample.iter().filter(|row| row.extent() < header.extent()).count();
        let has_short_rows = document.has_cells() || with_empty_end > 1 || records.sample.len() <= 3;
        Self {
            document,
            header,
            name_column,
            names: Vec::new(),
            lines: Vec::new(),
            line_of_name: FxHashMap::default(),
            attributes,
            has_short_rows,
            skipped,
        }
    }

    fn add(&mut self, row: &Row, notes: &mut Notes) -> Result<(), Failure> {
        let (document, name) = (self.document, row.cell(self.name_column));
        let mut warn = |warning| notes.warn_at(document.place(row.line), warning);
        let has_other_separator = |other: Separator| other.split(row.raw).count() >= self.header.extent();
        if row.cells.len() == 1 && Separator::OF_TABLES.into_iter().any(has_other_separator) {
            let failure = document.failure(row.line, msg!("who-error-other-separator"));
            return Err(failure.fix(msg!("who-error-other-separator-fix")));
        }
        if !self.is_character(row, name) {
            warn(msg!("who-warning-row-skipped", row = quoted(row.raw.trim())));
            return Ok(());
        }
        self.check(row, name)?;
        if name.contains([' ', ':']) && row.filled().count() == 1 {
            warn(msg!("who-warning-no-values", name = quoted(name)));
        }
        if row.cells.len() < self.header.extent() && !document.has_cells() {
            warn(msg!("who-warning-short-row", name = quoted(name)));
        }
        document.check_alphabets(row.line, name, notes);
        for column in self.skipped.extract_if(.., |column| !row.cell(*column).is_empty()) {
            let warning = match self.header.cell(column) {
                "" => msg!("who-warning-no-heading", number = column + 1),
                _ => msg!("who-warning-row-numbers", number = column + 1),
            };
            notes.warn_at(document.place(self.header.line), warning);
        }
        self.names.push(name.to_owned());
        self.lines.push(row.line);
        self.attributes.iter_mut().for_each(|attribute| attribute.add(row));
        Ok(())
    }

    /// False for a row of sums, a repeated header and a note.
    fn is_character(&self, row: &Row, name: &str) -> bool {
        let is_note = row.cells.len() == 1 && !self.document.has_cells();
        let holds_sums = is_total(if name.is_empty() { row.cell(0) } else { name });
        !is_note && !holds_sums && row.cells != self.header.cells
    }

    fn check(&mut self, row: &Row, name: &str) -> Result<(), Failure> {
        let (failure, width) = (|cause| self.document.failure(row.line, cause), self.header.cells.len());
        if let Some(extra) = row.cells.iter().skip(width).find(|cell| !cell.is_empty()) {
            return Err(failure(msg!("who-error-extra-cell", cell = quoted(extra), count = width))
                .fix(msg!("who-error-extra-cell-fix")));
        }
        if row.cells.len() < self.header.extent() && !self.has_short_rows {
            return Err(failure(msg!("who-error-short-row")).fix(msg!("who-error-short-row-fix")));
        }
        if name.is_empty() {
            return Err(failure(msg!("who-error-no-name")).fix(msg!("who-error-no-name-fix")));
        }
        if let Some(earlier) = self.line_of_name.insert(label_key(name), row.line) {
            let cause = msg!("who-error-repeated-name", name = quoted(name), line = earlier.to_string());
            return Err(failure(cause).fix(msg!("who-error-repeated-name-fix")));
        }
        if self.names.len() * width > MAX_CELLS {
            return Err(failure(msg!("who-error-too-many-cells", count = MAX_CELLS)));
        }
        Ok(())
    }

    fn finish(self, notes: &mut Notes) -> Result<Table, Failure> {
        let Self { document, header, names, lines, .. } = self;
        let columns = self
            .attributes
            .into_iter()
            .map(|attribute| attribute.values.finish(header.cell(attribute.column).to_owned()));
        let table = Table::new(header.cell(self.name_column).to_owned(), names, columns);
        if ColumnRole::of(&table.name_heading) != Some(ColumnRole::Name) && has_heading_as_value(&table) {
            notes.warn_at(document.place(header.line), msg!("who-warning-header-like-character"));
        }
        for attribute in 0..table.attributes.len() {
            if let Some(character) = first_odd_value(&table, attribute) {
                let (value, attribute) =
                    (quoted(table.cell(character, attribute)), &table.attributes[attribute].name);
                let warning = msg!("who-warning-not-yes-or-no", value = value, attribute = attribute);
                notes.warn_at(document.place(lines[character]), warning);
            }
        }
        Ok(table)
    }
}

/// Whether a column has its own heading as a value. The header is then probably the first character.
fn has_heading_as_value(table: &Table) -> bool {
    table
        .attributes
        .iter()
        .any(|attribute| attribute.name.len() > 1 && attribute.value(&attribute.name).is_some())
}

fn is_total(name: &str) -> bool {
    let small_letters = || name.trim_end_matches(':').chars().flat_map(char::to_lowercase);
    TOTAL_NAMES.iter().any(|total| total.chars().eq(small_letters()))
}

/// In a column that mostly has words for yes and no, the first character with another value.
fn first_odd_value(table: &Table, attribute: usize) -> Option<usize> {
    let (values, column) = (&table.attributes[attribute].values, &table.columns[attribute]);
    let is_yes_or_no: Vec<bool> = values.iter().map(|value| yes_or_no(value).is_some()).collect();
    let has_words = values
        .iter()
        .zip(&is_yes_or_no)
        .any(|(value, &is_one)| is_one && value.contains(char::is_alphabetic));
    if !has_words || !mostly(column, |&value| is_yes_or_no[value as usize]) {
        return None;
    }
    column.iter().position(|&value| !is_yes_or_no[value as usize])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::who::reader::{BuiltIn, table_of};
    use crate::output::Locale;

    fn read(text: &str) -> Result<(Table, Vec<String>), String> {
        let mut notes = Notes::default();
        let table =
            read_table(&Document::new("t", text), &mut notes).map_err(|failure| failure.to_string())?;
        Ok((table, notes.warnings(Locale::default())))
    }

    #[test]
    fn the_built_in_tables_differ_only_in_wording() {
        let (italian, english) = (BuiltIn::Italian.table(), BuiltIn::English.table());
        assert_eq!(
            (italian.names.len(), &*italian.names, &italian.columns),
            (24, &*english.names, &english.columns)
        );
    }

    #[test]
    fn everything_that_is_skipped_gets_a_warning() {
        let (table, warnings) = read("Class 3B\n,Name,,Hat\n0,Ann,a,Y\n1,Bob,b,\n2 pupils\n").unwrap();
        assert_eq!((table.names.join(" "), table.columns), ("Ann Bob".into(), vec![vec![0, 1]]));
        assert_eq!(
            warnings.iter().map(|warning| &warning[..3]).collect::<Vec<_>>(),
            ["t:1", "t:2", "t:2", "t:5"]
        );
    }

    #[test]
    fn no_character_is_added_or_lost_without_a_warning() {
        for (text, warning) in [
            ("Classe 3B;Prof. Rossi;\nNome;Sesso;Barba\nAnna;F;NO\nUgo;M;SI\n", "Classe 3B"),
            ("ID;Chi;Barba\n1;Anna;NO\n2;Ugo;SI\n;Totale;1\n", "column 1"),
        ] {
            let (table, warnings) = read(text).unwrap();
            assert!(
                *table.names == ["Anna", "Ugo"]
                    && warnings[0].starts_with("t:1")
                    && warnings[0].contains(warning),
                "{text}"
            );
        }
    }

    #[test]
    fn a_typo_in_a_yes_no_column_is_named() {
        let (_, warnings) = read("Name;Hat\nAnn;yes\nBob;no\nCy;yse\n").unwrap();
        assert!(warnings[0].starts_with("t:4: \"yse\" is neither"));
    }

    #[test]
    fn a_value_that_differs_only_by_a_full_stop_is_the_same() {
        let table = table_of("Name;Hair;Title\nAnn;Red.;Dr.\nBob;red;Mr.\n");
        assert_eq!((&table.columns[0], table.cell(0, 1)), (&vec![0, 0], "Dr."));
    }

    #[test]
    fn equal_values_are_merged_and_different_ones_are_not() {
        let table = table_of("Nom;A;B;C;D\nAl;30.0;007;1.10;oui\nBo;30;7;1.1;Non\nCy;30,0;7.0;1.1;1.0\n");
        assert_eq!(table.columns, [[0, 0, 0], [0, 1, 1], [0, 1, 1], [0, 1, 0]]);
        assert!(table.attributes[3].is_yes_no);
    }

    #[test]
    fn an_ambiguous_table_is_refused_with_its_line() {
        for (text, start) in [
            ("Name;Hat\nAnn;yes;big\n", "t:2: \"big\" is outside"),
            ("Name;Hat;Code\nAnn;yes;a\nANN;no;b\n", "t:3: the name \"ANN\" is also on line 2"),
            ("Name;Hat;hat\nAnn;yes;no\n", "t:1: two columns"),
            ("earth,Ann,2,70\nwater,Bob,1,50\n", "t:1: this row holds values"),
            ("Ann;red;yes\nBob;grey;no\n", "t:1: this row holds values"),
            ("Eva;Donna;Biondo;Lunghi;SI\nAnna;Donna;Nero;Corti;NO\n", "t:1: this row holds values"),
            ("Name;Hat;Hair\nAnn;yes;red\nBob,no,grey\nCy;no;red\n", "t:3: this row has another separator"),
            (
                "Name;Hat;Hair\nAnn;yes;red\nBob;grey\nCy;no;red\nDi;no;grey\n",
                "t:3: this row has fewer cells",
            ),
            ("Name;Hat;Hair\n;yes;red\n;no;grey\n", "t:2: this character has no name"),
            ("Name;Hat\nAnn;yes\n;no\n", "t:3: this character has no name"),
        ] {
            assert!(read(text).unwrap_err().starts_with(start), "{text}");
        }
    }

    #[test]
    fn the_names_are_found_in_any_column() {
        for (text, headings) in [
            ("Hat;Age;Name\nyes;30;Ann\nno;9;Bob\n", "Name: Hat Age"),
            ("Age;Name;Hat\n30;Ann;y\n9;Bob;n\n", "Name: Age Hat"),
            ("Age;Hat;Name\n30;y;Ann\n9;n;Bob\n", "Name: Age Hat"),
            ("id;sex;name\n4;f;Ann\n9;m;Bob\n12;m;Cy\n", "name: sex"),
            ("ID;Name;Hat\nP1;Ann;y\nP2;Bob;n\n", "Name: Hat"),
            ("Hair;Who;Hat\nred;Ann;y\nred;Bob;n\ngrey;Cy;n\ngrey;Di;y\n", "Who: Hair Hat"),
            ("id;img;name\n1;a.png;Ann\n2;b.png;Bob\n", "name: img"),
            ("Rank;Name\nmajor;Ann\nmajor;Bob\n", "Name: Rank"),
            ("Number;Even\n1;no\n2;yes\n3;no\n4;yes\n", "Number: Even"),
            ("Hero;Name;Cape\nOwl;Ann;y\nFox;Bob;n\n", "Name: Hero Cape"),
            ("Year;Leap\n2000;y\n2001;n\n", "Year: Leap"),
        ] {
            let table = table_of(text);
            assert_eq!(
                format!("{}: {}", table.name_heading, table.headings().collect::<Vec<_>>().join(" ")),
                headings
            );
        }
    }
}
