//! The characters and their traits.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::solver::Question;
use crate::input::fold::name_key;

/// The values of a yes/no attribute.
pub const YES: u32 = 0;
pub const NO: u32 = 1;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub name_heading: String,
    pub names: Vec<String>,
    pub attributes: Vec<Attribute>,
    /// For each attribute, each person's value, as an index into the attribute's `values`.
    pub columns: Vec<Vec<u32>>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Attribute {
    pub name: String,
    /// As the table first spells them.
    pub values: Vec<String>,
    pub is_yes_no: bool,
}

/// Gathers one attribute, a person at a time.
#[derive(Default)]
pub struct ColumnBuilder {
    spellings: IndexMap<String, String, FxBuildHasher>,
    cells: Vec<u32>,
}

/// The truth that a word stands for. An empty cell is a no.
pub fn truth(word: &str) -> Option<bool> {
    match name_key(word).as_str() {
        "si" | "yes" | "y" | "true" | "1" | "x" | "ja" | "да" => Some(true),
        "no" | "n" | "false" | "0" | "nein" | "нет" | "" => Some(false),
        // How spreadsheets in the sheets' languages write TRUE and FALSE.
        "vero" | "verdadero" | "wahr" | "истина" => Some(true),
        "falso" | "falsch" | "ложь" => Some(false),
        _ => None,
    }
}

impl ColumnBuilder {
    pub fn push(&mut self, cell: &str) {
        let entry = self.spellings.entry(name_key(cell));
        self.cells.push(entry.index() as u32);
        entry.or_insert_with(|| cell.to_owned());
    }

    fn finish(self, name: String) -> (Attribute, Vec<u32>) {
        let spellings: Vec<String> = self.spellings.into_values().collect();
        let Some(truths) = spellings.iter().map(|spelling| truth(spelling)).collect::<Option<Vec<bool>>>()
        else {
            return (Attribute { name, values: spellings, is_yes_no: false }, self.cells);
        };
        let spelling = |wanted: bool, otherwise: &str| {
            let written = spellings
                .iter()
                .zip(&truths)
                .find(|(spelling, truth)| **truth == wanted && !spelling.is_empty());
            written.map_or(otherwise, |(spelling, _)| spelling).to_owned()
        };
        let cells = self.cells.iter().map(|&cell| if truths[cell as usize] { YES } else { NO }).collect();
        (
            Attribute { name, values: vec![spelling(true, "yes"), spelling(false, "no")], is_yes_no: true },
            cells,
        )
    }
}

impl Table {
    pub fn new(
        name_heading: String,
        names: Vec<String>,
        columns: impl IntoIterator<Item = (String, ColumnBuilder)>,
    ) -> Self {
        let (attributes, columns) = columns.into_iter().map(|(name, column)| column.finish(name)).unzip();
        Self { name_heading, names, attributes, columns }
    }

    pub fn everyone(&self) -> Vec<usize> {
        (0..self.names.len()).collect()
    }

    pub fn person(&self, name: &str) -> Option<usize> {
        position(self.names.iter(), name)
    }

    pub fn attribute(&self, name: &str) -> Option<usize> {
        position(self.attributes.iter().map(|attribute| &attribute.name), name)
    }

    pub fn value(&self, attribute: usize, word: &str) -> Option<u32> {
        let Attribute { values, is_yes_no, .. } = &self.attributes[attribute];
        if *is_yes_no {
            truth(word).map(|yes| if yes { YES } else { NO })
        } else {
            position(values.iter(), word).map(|value| value as u32)
        }
    }

    pub fn cell(&self, person: usize, attribute: usize) -> &str {
        &self.attributes[attribute].values[self.columns[attribute][person] as usize]
    }

    /// Whether `attribute` is a yes/no trait that `person` has.
    pub fn has(&self, person: usize, attribute: usize) -> bool {
        self.attributes[attribute].is_yes_no && self.columns[attribute][person] == YES
    }

    /// `Barba=NO`, as the table spells it.
    pub fn spell(&self, question: Question) -> String {
        let attribute = &self.attributes[question.attribute];
        format!("{}={}", attribute.name, attribute.values[question.value as usize])
    }

    pub fn names_of(&self, people: &[usize]) -> Vec<&str> {
        people.iter().map(|&person| self.names[person].as_str()).collect()
    }

    pub fn are_twins(&self, one: usize, other: usize) -> bool {
        self.columns.iter().all(|column| column[one] == column[other])
    }

    /// The groups that no question tells apart, in table order.
    pub fn twins(&self) -> Vec<Vec<usize>> {
        let mut groups: IndexMap<Vec<u32>, Vec<usize>, FxBuildHasher> = IndexMap::default();
        let mut traits = Vec::new();
        for person in 0..self.names.len() {
            traits.clear();
            traits.extend(self.columns.iter().map(|column| column[person]));
            match groups.get_mut(&traits) {
                Some(group) => group.push(person),
                None => groups.extend([(traits.clone(), vec![person])]),
            }
        }
        groups.into_values().filter(|group| group.len() > 1).collect()
    }

    pub fn weight(&self) -> usize {
        let texts = self.names.iter().chain(self.attributes.iter().flat_map(|attribute| &attribute.values));
        texts.map(|text| text.len() + 48).sum::<usize>()
            + self.columns.len() * self.names.len() * size_of::<u32>()
    }
}

fn position<'a>(mut known: impl Iterator<Item = &'a String>, wanted: &str) -> Option<usize> {
    let key = name_key(wanted);
    known.position(|name| name_key(name) == key)
}
