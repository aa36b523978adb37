//! The table: the characters, and the value that each of them has for each attribute.

mod column;
mod edit;
mod labels;
mod number;

use std::sync::OnceLock;

pub use column::{ColumnBuilder, yes_or_no};
pub use labels::Labels;
pub use number::read_number;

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
        let numbers = self.numbers.get_or_init(|| number::read_column(&self.values));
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
