//! The table: the characters, and the value that each of them has for each attribute.

use std::collections::HashMap;
use std::sync::OnceLock;

use indexmap::IndexSet;

use super::cells::{Labels, label_key, read_column, yes_or_no};
use super::solver;

/// The two values of a yes/no attribute.
pub const YES: u32 = 0;
pub const NO: u32 = 1;

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub name_heading: String,
    pub names: Labels,
    pub attributes: Vec<Attribute>,
    /// For each attribute, each character's value, as an index into the attribute's `values`.
    pub columns: Vec<Vec<u32>>,
    /// The names of `attributes`, for looking them up.
    headings: Labels,
}

#[derive(Clone, Debug)]
pub struct Attribute {
    pub name: String,
    /// Each value as it is first written in the table.
    pub values: Labels,
    pub is_yes_no: bool,
    /// Computed when a question first compares this attribute with a number.
    numbers: OnceLock<Result<Vec<Option<f64>>, usize>>,
}

impl Attribute {
    pub fn new(name: String, values: Vec<String>, is_yes_no: bool) -> Self {
        Self { name, values: values.into(), is_yes_no, numbers: OnceLock::new() }
    }

    /// The value that `word` names.
    pub fn value(&self, word: &str) -> Option<u32> {
        if self.is_yes_no {
            yes_or_no(word).map(|yes| if yes { YES } else { NO })
        } else {
            self.values.find(word).map(|value| value as u32)
        }
    }

    /// Each value as a number, or `None` where it is missing. The error is a value that is not a number.
    pub fn numbers(&self) -> Result<&[Option<f64>], &str> {
        let numbers = self.numbers.get_or_init(|| read_column(&self.values));
        numbers.as_deref().map_err(|&value| self.values[value].as_str())
    }
}

impl Table {
    pub fn new(
        name_heading: String,
        names: Vec<String>,
        columns: impl IntoIterator<Item = (Attribute, Vec<u32>)>,
    ) -> Self {
        let (attributes, columns): (Vec<Attribute>, _) = columns.into_iter().unzip();
        let headings = attributes.iter().map(|attribute| attribute.name.clone()).collect::<Vec<_>>().into();
        Self { name_heading, names: names.into(), attributes, columns, headings }
    }

    pub fn everyone(&self) -> Vec<usize> {
        (0..self.names.len()).collect()
    }

    pub fn character(&self, name: &str) -> Option<usize> {
        self.names.find(name)
    }

    pub fn attribute(&self, name: &str) -> Option<usize> {
        self.headings.find(name)
    }

    pub fn headings(&self) -> impl Iterator<Item = &str> + Clone {
        self.headings.iter().map(String::as_str)
    }

    pub fn cell(&self, character: usize, attribute: usize) -> &str {
        &self.attributes[attribute].values[self.columns[attribute][character] as usize]
    }

    /// Whether `attribute` is a yes/no attribute, and is yes for `character`.
    pub fn has(&self, character: usize, attribute: usize) -> bool {
        self.attributes[attribute].is_yes_no && self.columns[attribute][character] == YES
    }

    pub fn names_of<'a>(&'a self, characters: &'a [usize]) -> impl Iterator<Item = &'a str> {
        characters.iter().map(|&character| self.names[character].as_str())
    }

    pub fn are_twins(&self, one: usize, other: usize) -> bool {
        self.columns.iter().all(|column| column[one] == column[other])
    }

    /// Whether there are several `characters`, and no question separates any of them.
    pub fn are_all_twins(&self, characters: &[usize]) -> bool {
        characters.len() > 1 && characters.windows(2).all(|pair| self.are_twins(pair[0], pair[1]))
    }

    /// The groups of characters that no question separates, in table order.
    pub fn twins(&self) -> Vec<Vec<usize>> {
        solver::twins(&self.columns, &self.everyone())
    }

    /// About how many bytes of memory the table uses.
    pub fn memory_bytes(&self) -> usize {
        const STRING_OVERHEAD: usize = 48;
        let values = self.attributes.iter().flat_map(|attribute| attribute.values.iter());
        self.names.iter().chain(values).map(|text| text.len() + STRING_OVERHEAD).sum::<usize>()
            + self.columns.len() * self.names.len() * size_of::<u32>()
    }
}

impl Table {
    /// The table with a new last character, which has the same values as `model`.
    pub fn with_character(&self, name: String, model: usize) -> Self {
        let mut columns = self.columns.clone();
        columns.iter_mut().for_each(|cells| cells.push(cells[model]));
        self.rebuilt(self.names.iter().cloned().chain([name]).collect(), self.attributes.clone(), columns)
    }

    pub fn without_character(&self, character: usize) -> Self {
        let (mut names, mut columns) = (self.names.to_vec(), self.columns.clone());
        names.remove(character);
        for cells in &mut columns {
            cells.remove(character);
        }
        self.rebuilt(names, self.attributes.clone(), columns)
    }

    /// The table with one cell changed. A new value turns a yes/no attribute into an ordinary one.
    pub fn with_value(&self, character: usize, attribute: usize, word: &str) -> Self {
        let (mut attributes, mut columns) = (self.attributes.clone(), self.columns.clone());
        let edited = &mut attributes[attribute];
        columns[attribute][character] = edited.value(word).unwrap_or_else(|| {
            let values = edited.values.iter().cloned().chain([word.to_owned()]).collect();
            *edited = Attribute::new(edited.name.clone(), values, false);
            edited.values.len() as u32 - 1
        });
        self.rebuilt(self.names.to_vec(), attributes, columns)
    }

    fn rebuilt(&self, names: Vec<String>, attributes: Vec<Attribute>, columns: Vec<Vec<u32>>) -> Self {
        let columns =
            attributes.into_iter().zip(columns).map(|(attribute, cells)| renumbered(attribute, cells));
        Self::new(self.name_heading.clone(), names, columns)
    }
}

/// Removes the values that nobody has, and numbers the others in the order in which they first occur.
/// Ties between questions are then decided as if the edited table had been read from a file.
fn renumbered(attribute: Attribute, mut cells: Vec<u32>) -> (Attribute, Vec<u32>) {
    if attribute.is_yes_no {
        return (attribute, cells);
    }
    let mut in_use = IndexSet::new();
    cells.iter_mut().for_each(|cell| *cell = in_use.insert_full(*cell).0 as u32);
    let values = in_use.iter().map(|&old| attribute.values[old as usize].clone()).collect();
    (Attribute::new(attribute.name, values, false), cells)
}

/// Collects one attribute, one character at a time.
#[derive(Default)]
pub struct ColumnBuilder {
    values: Vec<String>,
    value_of_key: HashMap<String, u32>,
    cells: Vec<u32>,
}

impl ColumnBuilder {
    pub fn push(&mut self, cell: &str) {
        // Most columns repeat a few values with the same spelling, so most cells need no key.
        const MAX_VALUES_COMPARED: usize = 8;
        let value = match self.values.iter().take(MAX_VALUES_COMPARED).position(|value| value == cell) {
            Some(value) => value as u32,
            None => *self.value_of_key.entry(label_key(cell)).or_insert_with(|| {
                self.values.push(cell.to_owned());
                self.values.len() as u32 - 1
            }),
        };
        self.cells.push(value);
    }

    /// A column in which every value means yes or no becomes a yes/no attribute.
    pub fn finish(self, name: String) -> (Attribute, Vec<u32>) {
        let Self { values, mut cells, .. } = self;
        let Some(truths) = values.iter().map(|value| yes_or_no(value)).collect::<Option<Vec<bool>>>() else {
            return (Attribute::new(name, values, false), cells);
        };
        let first_word_for = |wanted: bool, otherwise: &str| {
            let found =
                values.iter().zip(&truths).find(|&(word, &truth)| truth == wanted && !word.is_empty());
            found.map_or(otherwise, |(word, _)| word).to_owned()
        };
        cells.iter_mut().for_each(|cell| *cell = if truths[*cell as usize] { YES } else { NO });
        (Attribute::new(name, vec![first_word_for(true, "yes"), first_word_for(false, "no")], true), cells)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::who::reader::table_of;

    fn content(table: &Table) -> (Vec<String>, Vec<Vec<String>>, Vec<Vec<u32>>) {
        let values = table.attributes.iter().map(|attribute| attribute.values.to_vec());
        (table.names.to_vec(), values.collect(), table.columns.clone())
    }

    #[test]
    fn an_edited_table_equals_the_edited_file() {
        let table = table_of("Name;Hair;Hat\nAnn;red;yes\nBob;grey;no\nCy;black;no\nDi;grey;yes\n");
        let edited = table.without_character(0).with_value(0, 0, "blue").with_character("Ed".into(), 1);
        let expected = table_of("Name;Hair;Hat\nBob;blue;no\nCy;black;no\nDi;grey;yes\nEd;black;no\n");
        assert_eq!(content(&edited), content(&expected));
    }

    #[test]
    fn a_yes_no_attribute_keeps_its_words_when_nobody_has_it() {
        let edited = table_of("Nome;Barba\nUgo;SI\nAda;NO\n").with_value(0, 0, "false");
        assert_eq!(
            (&edited.attributes[0].values[..], &edited.columns[0][..]),
            (&["SI", "NO"].map(String::from)[..], &[1, 1][..])
        );
    }
}
