//! Other English words for a table's headings and values: `Female` for `Woman`, `Color` for `Colour`.
//!
//! They are used only when the table does not have the word itself, and only one meaning is possible.

use super::table::{Attribute, Table};
use crate::input::only;
use crate::input::text::{has_word, word_key};

/// Each line is a group of words that mean the same.
const GROUPS: &str = include_str!("data/synonyms.txt");

/// The attribute whose heading has the same words as `heading`, or their synonyms.
pub fn attribute(table: &Table, heading: &str) -> Option<usize> {
    let wanted = standard_words(heading).concat();
    let same = table.headings().enumerate().filter(|(_, known)| standard_words(known).concat() == wanted);
    only(same.map(|(attribute, _)| attribute)).filter(|_| !wanted.is_empty())
}

/// The value that is a synonym of `word`. A column that has two values of one group, such as `Man` and
/// `Boy`, uses its words more exactly than the groups do, so it gets no synonyms.
pub fn value(attribute: &Attribute, word: &str) -> Option<u32> {
    let values_in = |group: &'static str| group.split(' ').filter_map(|synonym| attribute.value(synonym));
    let found = only(values_in(group_of(&word_key(word))?))?;
    GROUPS.lines().all(|group| values_in(group).count() <= 1).then_some(found)
}

/// The only attribute that has the value `word` and has all the words of `part` in its heading.
/// `Hair=Red` means `Hair Colour=Red`. With an empty `part`, `Woman` means `Sex=Woman`.
pub fn attribute_with_value(table: &Table, part: &str, word: &str) -> Option<(usize, u32)> {
    let part = standard_words(part);
    let with_value = table.attributes.iter().enumerate().filter_map(|(index, attribute)| {
        let value =
            attribute.value(word).or_else(|| value(attribute, word)).filter(|_| !attribute.is_yes_no)?;
        // A number or a single letter does not say which attribute is meant.
        let is_word = attribute.values[value as usize].chars().filter(|c| c.is_alphabetic()).count() > 1;
        let heading = standard_words(&attribute.name);
        let fits = if part.is_empty() { is_word } else { part.iter().all(|word| heading.contains(word)) };
        fits.then_some((index, value))
    });
    only(with_value)
}

/// The keys of the words, each replaced by the first word of its group.
fn standard_words(text: &str) -> Vec<String> {
    let standard =
        |key: String| group_of(&key).and_then(|group| group.split(' ').next()).map_or(key, String::from);
    text.split([' ', '_', '-']).map(word_key).filter(|key| !key.is_empty()).map(standard).collect()
}

fn group_of(key: &str) -> Option<&'static str> {
    GROUPS.lines().find(|group| has_word(group, key))
}
