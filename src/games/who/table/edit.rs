//! Edited copies of a table.

use indexmap::IndexSet;

use super::{Attribute, Table};

impl Table {
    /// With a new last character, which has the same values as `model`.
    pub fn with_character(&self, name: String, model: usize) -> Self {
        let names = self.names.iter().cloned().chain([name]).collect();
        self.with_columns(names, |_, cells| cells.push(cells[model]))
    }

    pub fn without_character(&self, character: usize) -> Self {
        let mut names = self.names.to_vec();
        names.remove(character);
        self.with_columns(names, |_, cells| {
            cells.remove(character);
        })
    }

    /// With one cell changed. If `word` is a new value, the attribute is not a yes/no attribute afterwards.
    pub fn with_value(&self, character: usize, attribute: usize, word: &str) -> Self {
        self.with_columns(self.names.to_vec(), |(index, edited), cells| {
            if index == attribute {
                cells[character] = edited.value(word).unwrap_or_else(|| {
                    let values = edited.values.iter().cloned().chain([word.to_owned()]).collect();
                    *edited = Attribute::new(edited.name.clone(), values, false);
                    edited.values.len() as u32 - 1
                });
            }
        })
    }

    fn with_columns(
        &self,
        names: Vec<String>,
        edit: impl Fn((usize, &mut Attribute), &mut Vec<u32>),
    ) -> Self {
        let columns = self.attributes.iter().cloned().zip(self.columns.iter().cloned()).enumerate();
        let edited = columns.map(|(index, (mut attribute, mut cells))| {
            edit((index, &mut attribute), &mut cells);
            renumbered(attribute, cells)
        });
        Self::new(self.name_heading.clone(), names, edited)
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
