//! Turning the cells of a column into numbered values.

use std::collections::HashMap;

use super::number::without_zero_fraction;
use super::{Attribute, NO, YES};
use crate::input::text::name_key;

/// The keys of the words for yes and no in tables and questions. They are the same in every interface
/// language.
const YES_KEYS: [&str; 12] = ["si", "yes", "y", "true", "1", "x", "ja", "да", "oui", "sim", "✓", "✔"];
const NO_KEYS: [&str; 12] = ["no", "n", "false", "0", "", "nein", "nee", "нет", "non", "nao", "✗", "✘"];
/// The keys of the words that spreadsheets write for TRUE and FALSE in other languages.
const TRUE_KEYS: [&str; 6] = ["vero", "verdadero", "verdadeiro", "vrai", "wahr", "истина"];
const FALSE_KEYS: [&str; 4] = ["falso", "faux", "falsch", "ложь"];

/// Whether a word means yes or no. An empty cell means no.
pub fn yes_or_no(word: &str) -> Option<bool> {
    let key = value_key(word);
    let is_in = |keys: &[&str]| keys.contains(&key.as_str());
    let is_yes = is_in(&YES_KEYS) || is_in(&TRUE_KEYS);
    (is_yes || is_in(&NO_KEYS) || is_in(&FALSE_KEYS)).then_some(is_yes)
}

/// Two cells hold the same value if their keys are equal.
fn value_key(cell: &str) -> String {
    let mut key = name_key(cell);
    key.truncate(without_zero_fraction(&key).len());
    key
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
            None => *self.value_of_key.entry(value_key(cell)).or_insert_with(|| {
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
