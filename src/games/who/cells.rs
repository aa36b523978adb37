//! What the text of a cell means: a yes or a no, a number, or a label that may be typed in several ways.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::OnceLock;

use crate::input::text::{is_digits, name_key};

/// The keys of the words for yes and no in tables and questions. They are the same in every interface
/// language.
const YES_KEYS: [&str; 12] = ["si", "yes", "y", "true", "1", "x", "ja", "да", "oui", "sim", "✓", "✔"];
const NO_KEYS: [&str; 12] = ["no", "n", "false", "0", "", "nein", "nee", "нет", "non", "nao", "✗", "✘"];
/// The keys of the words that spreadsheets write for TRUE and FALSE in other languages.
const TRUE_KEYS: [&str; 6] = ["vero", "verdadero", "verdadeiro", "vrai", "wahr", "истина"];
const FALSE_KEYS: [&str; 4] = ["falso", "faux", "falsch", "ложь"];

/// Whether a word means yes or no. An empty cell means no.
pub fn yes_or_no(word: &str) -> Option<bool> {
    let key = label_key(word);
    let is_in = |keys: &[&str]| keys.contains(&key.as_str());
    let is_yes = is_in(&YES_KEYS) || is_in(&TRUE_KEYS);
    (is_yes || is_in(&NO_KEYS) || is_in(&FALSE_KEYS)).then_some(is_yes)
}

/// Two names, headings or values are the same if their keys are equal.
pub fn label_key(label: &str) -> String {
    let mut key = name_key(label);
    key.truncate(without_zero_fraction(&key).len());
    key
}

/// Names, headings or values, among which a typed word is found quickly.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    written: Vec<String>,
    /// The place of each key. It is built at the first search, because most long lists are never searched.
    places: OnceLock<HashMap<String, usize>>,
}

impl Labels {
    /// Case, accents and spacing do not matter. `30` also finds `30.0`, and `30.0` finds `30`.
    pub fn find(&self, word: &str) -> Option<usize> {
        let index = || {
            self.written.iter().enumerate().rev().map(|(place, label)| (label_key(label), place)).collect()
        };
        self.places.get_or_init(index).get(&label_key(word)).copied()
    }
}

impl From<Vec<String>> for Labels {
    fn from(written: Vec<String>) -> Self {
        Self { written, places: OnceLock::new() }
    }
}

impl Deref for Labels {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.written
    }
}

/// What tables write for a number that is not known.
const MISSING: [&str; 8] = ["", "-", "?", "na", "n/a", "nan", "null", "unknown"];

/// `30.0` and `30,00` become `30`, because programs often export whole numbers in that form. Nothing else
/// changes: `007` may be a code, `1.10` a version, and `1.000` a thousand.
fn without_zero_fraction(text: &str) -> &str {
    let whole = [".0", ",0", ".00", ",00"].into_iter().find_map(|fraction| text.strip_suffix(fraction));
    whole.filter(|whole| is_digits(whole.strip_prefix('-').unwrap_or(whole))).unwrap_or(text)
}

/// Reads a number with a decimal point or a decimal comma, and perhaps a `%` after it. `1,250` is refused,
/// because it means 1250 in some countries and 1.25 in others.
pub fn read_number(text: &str) -> Option<f64> {
    let text = name_key(text).replace('−', "-");
    let text = text.strip_suffix('%').unwrap_or(&text);
    let is_ambiguous = text
        .trim_start_matches(['-', '+'])
        .split_once(',')
        .is_some_and(|(whole, fraction)| fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0'));
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite() && !is_ambiguous)
}

/// The number of each value. The error is the place of the first value that is neither a number nor missing.
pub(super) fn read_column(values: &[String]) -> Result<Vec<Option<f64>>, usize> {
    let read = |(place, value): (usize, &String)| match read_number(value) {
        None if !MISSING.contains(&name_key(value).as_str()) => Err(place),
        number => Ok(number),
    };
    values.iter().enumerate().map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_found_with_or_without_a_fraction_of_zeros() {
        let labels = Labels::from(["30", "4", "9.0", "007", "1.10"].map(String::from).to_vec());
        let found = ["30", "30.0", "9", "9,00", "7", "1.1"].map(|word| labels.find(word));
        assert_eq!(found, [Some(0), Some(0), Some(2), Some(2), None, None]);
    }

    #[test]
    fn only_a_fraction_of_zeros_is_removed() {
        let texts = ["30.0", "-4,00", "007", "1.10", "1.000", "v1.0", "1.2.0", ".0"];
        let expected = ["30", "-4", "007", "1.10", "1.000", "v1.0", "1.2.0", ".0"];
        assert_eq!(texts.map(without_zero_fraction), expected);
    }

    #[test]
    fn numbers_are_read_unless_they_are_ambiguous() {
        let numbers = ["1,5", "-2.25", "50 %", "0,125", "1 200"].map(read_number);
        assert_eq!(numbers, [1.5, -2.25, 50.0, 0.125, 1200.0].map(Some));
        assert_eq!(["1,250", "1,234,567", "inf", "NaN", "", "<18"].map(read_number), [None; 6]);
    }
}
