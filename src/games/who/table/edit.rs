//! Edited copies of a table.

use indexmap::IndexSet;

use super::{Attribute, Table};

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
