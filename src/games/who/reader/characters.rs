//! Reading a table of characters: a header row, and then a row for each character.

use std::collections::HashMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::MAX_LISTED;
use super::header::{self, is_header, is_name_heading};
use super::name_column::Sample;
use crate::command::{Argument, quote};
use crate::games::who::table::{ColumnBuilder, Table, yes_or_no};
use crate::input::text::name_key;
use crate::input::{ColumnChoice, Document, Row, Separator, TextTable, mostly};
use crate::output::{Failure, Message, Notes, all_of, code, msg, quoted};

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
    let document = &*document.as_list();
    document.check_json()?;
    let no_table = || document.lacks(msg!("who-error-no-characters")).fix(msg!("who-error-table-form"));
    let text_table = TextTable::guess(document).ok_or_else(no_table)?;
    text_table.note_separator(Some(Separator::Semicolon), notes);
    let mut rows = text_table.rows_below_titles(is_header, notes);
    let header = rows.next().ok_or_else(no_table)??;
    header::check(document, &header)?;
    let sample = Sample::new(&header, &text_table);
    let name_column = match name_column {
        Some(wanted) => chosen_column(&header, wanted)?,
        None => guessed_column(&header, &sample, notes),
    };
    let mut builder = TableBuilder::new(document, &header, &sample, name_column);
    for row in rows {
        builder.add(&row?, notes)?;
    }
    let table = builder.finish(notes)?;
    if table.names.is_empty() || table.attributes.is_empty() { Err(no_table()) } else { Ok(table) }
}

fn chosen_column(header: &Row, wanted: &Argument) -> Result<usize, Failure> {
    header.find_column(&wanted.text).map(ColumnChoice::index).ok_or_else(|| {
        let headings = all_of(header.filled().map(|(_, heading)| heading), MAX_LISTED);
        wanted
            .failure(msg!("who-error-unknown-column", column = quoted(&wanted.text)))
            .fix(msg!("who-error-unknown-column-fix", headings = headings))
    })
}

/// Tells the user about the choice, unless it is obvious.
fn guessed_column(header: &Row, sample: &Sample, notes: &mut Notes) -> usize {
    let column = sample.name_column();
    let heading = header.cell(column);
    if (0..column).any(|earlier| !header.cell(earlier).is_empty() && !sample.is_row_number(earlier)) {
        notes.found("name_column", heading, msg!("who-name-column", heading = quoted(heading)));
    }
    if let Some(other) = sample.column_headed_name().filter(|_| !is_name_heading(heading)) {
        let option = code(format_args!("name={}", quote(header.cell(other))));
        notes.warn(msg!("who-warning-other-name-column", number = column + 1, option = option));
    }
    column
}

struct TableBuilder<'a> {
    document: &'a Document,
    header: &'a Row<'a>,
    name_column: usize,
    names: Vec<String>,
    /// The line of each character.
    lines: Vec<usize>,
    /// Each attribute, with its place in a row.
    attributes: Vec<(usize, ColumnBuilder)>,
    /// The columns that are not read, and have been empty so far.
    skipped: Vec<usize>,
}

impl<'a> TableBuilder<'a> {
    fn new(document: &'a Document, header: &'a Row<'a>, sample: &Sample, name_column: usize) -> Self {
        let is_skipped = |&column: &usize| {
            header.cell(column).is_empty() || (column < name_column && sample.is_row_number(column))
        };
        let (skipped, attributes): (Vec<usize>, Vec<usize>) =
            (0..header.cells.len()).filter(|&column| column != name_column).partition(is_skipped);
        let attributes = attributes.into_iter().map(|column| (column, ColumnBuilder::default())).collect();
        Self { document, header, name_column, names: Vec::new(), lines: Vec::new(), attributes, skipped }
    }

    fn add(&mut self, row: &Row, notes: &mut Notes) -> Result<(), Failure> {
        let (document, name) = (self.document, row.cell(self.name_column));
        let mut warn = |warning| notes.warn_at(document.place(row.line), warning);
        if !self.is_character(row, name) {
            warn(msg!("who-warning-row-skipped", row = quoted(row.raw.trim())));
            return Ok(());
        }
        self.check(row, name)?;
        if name.contains([' ', ':']) && row.filled().count() == 1 {
            warn(msg!("who-warning-no-values", name = quoted(name)));
        }
        // The first comparison is quick, and it is false for nearly every row.
        let is_short = row.cells.len() < self.header.cells.len() && row.cells.len() < self.header.extent();
        if is_short && !document.has_cells() {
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
        self.attributes.iter_mut().for_each(|(column, builder)| builder.push(row.cell(*column)));
        Ok(())
    }

    /// False for a row of sums, a repeated header and a note.
    fn is_character(&self, row: &Row, name: &str) -> bool {
        let is_note = row.cells.len() == 1 && !self.document.has_cells();
        let holds_sums = is_total(if name.is_empty() { row.cell(0) } else { name });
        !is_note && !holds_sums && row.cells != self.header.cells
    }

    fn check(&self, row: &Row, name: &str) -> Result<(), Failure> {
        let (failure, width) = (|cause| self.document.failure(row.line, cause), self.header.cells.len());
        if let Some(extra) = row.cells.iter().skip(width).find(|cell| !cell.is_empty()) {
            return Err(failure(msg!("who-error-extra-cell", cell = quoted(extra), count = width))
                .fix(msg!("who-error-extra-cell-fix")));
        }
        if name.is_empty() {
            return Err(failure(msg!("who-error-no-name")).fix(msg!("who-error-no-name-fix")));
        }
        if self.names.len() * width > MAX_CELLS {
            return Err(failure(msg!("who-error-too-many-cells", count = MAX_CELLS)));
        }
        Ok(())
    }

    fn finish(self, notes: &mut Notes) -> Result<Table, Failure> {
        let Self { document, header, names, lines, .. } = self;
        if let Some((later, earlier)) = first_repeated_name(&names) {
            let cause = msg!(
                "who-error-repeated-name",
                name = quoted(&names[later]),
                line = lines[earlier].to_string()
            );
            return Err(document.failure(lines[later], cause).fix(msg!("who-error-repeated-name-fix")));
        }
        let columns = self
            .attributes
            .into_iter()
            .map(|(column, builder)| builder.finish(header.cell(column).to_owned()));
        let table = Table::new(header.cell(self.name_column).to_owned(), names, columns);
        if !is_header(header) && !is_name_heading(&table.name_heading) && has_heading_as_value(&table) {
            notes.warn_at(document.place(header.line), msg!("who-warning-header-like-character"));
        }
        for attribute in 0..table.attributes.len() {
            if let Some((character, warning)) = likely_typo(&table, attribute) {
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

/// The first name that repeats an earlier one, and that earlier one. The names are sorted by their hashes,
/// because on a large table that is much faster than a hash map, whose reads miss the processor's cache.
fn first_repeated_name(names: &[String]) -> Option<(usize, usize)> {
    let mut hashed: Vec<(u64, usize)> =
        names.iter().map(|name| FxBuildHasher.hash_one(name_key(name))).zip(0..).collect();
    hashed.sort_unstable();
    let first_repeat = |same_hash: &[(u64, usize)]| {
        let mut seen = HashMap::new();
        same_hash.iter().find_map(|&(_, later)| Some((later, seen.insert(name_key(&names[later]), later)?)))
    };
    hashed.chunk_by(|a, b| a.0 == b.0).filter(|same_hash| same_hash.len() > 1).filter_map(first_repeat).min()
}

/// A character whose value in this column looks like a typing mistake, and the warning about it.
fn likely_typo(table: &Table, attribute: usize) -> Option<(usize, Message)> {
    let name = &table.attributes[attribute].name;
    let value = |character| quoted(table.cell(character, attribute));
    if let Some(character) = first_odd_value(table, attribute) {
        return Some((
            character,
            msg!("who-warning-not-yes-or-no", value = value(character), attribute = name),
        ));
    }
    let character = first_with_extra_full_stop(table, attribute)?;
    Some((character, msg!("who-warning-full-stop", value = value(character), attribute = name)))
}

/// The first character whose value is another value with a full stop after it, such as `Red.` beside `Red`.
fn first_with_extra_full_stop(table: &Table, attribute: usize) -> Option<usize> {
    /// A column with more values holds free text, which would be slow to search.
    const MAX_VALUES: usize = 1000;
    let values = Some(&table.attributes[attribute].values).filter(|values| values.len() <= MAX_VALUES)?;
    let is_known = |word: &str| !word.is_empty() && values.find(word).is_some();
    let odd_value = values.iter().position(|value| value.strip_suffix('.').is_some_and(is_known))?;
    table.columns[attribute].iter().position(|&value| value as usize == odd_value)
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
            (
                "Eva;Donna;Biondo;Lunghi;SI\nAnna;Donna;Nero;Corti;NO\nUgo;Uomo;Nero;Corti;NO\n",
                "is read as the header",
            ),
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
    fn a_value_that_differs_only_by_a_full_stop_is_named() {
        let (_, warnings) = read("Name;Hair;Title\nAnn;red;Dr.\nBob;Red.;Mr.\n").unwrap();
        assert!(matches!(&warnings[..], [warning] if warning.starts_with("t:3: \"Red.\"")), "{warnings:?}");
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
            ("Ann;red;yes\nBob;grey;no\n", "t:1: this row holds values"),
            ("Name;Hat\nAnn;yes\n;no\n", "t:3: this character has no name"),
        ] {
            assert!(read(text).unwrap_err().starts_with(start), "{text}");
        }
    }
}
