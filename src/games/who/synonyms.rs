//! Other words for a table's headings and values, in the five languages: `Female` or `mujer` for `Woman`.
//!
//! They are used only when the table does not have the word itself, and only one meaning is possible.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::table::{Attribute, Table};
use crate::input::only;
use crate::input::text::{has_word, umlauts_written_out, word_key};

/// Each line is a group of words that mean the same. Its first word is the *standard word*.
const GROUPS: &str = include_str!("data/synonyms.txt");

/// The keys of German headings that are two words in the other languages, with their standard words.
const COMPOUNDS: [(&str, [&str; 2]); 4] = [
    ("haarfarbe", ["hair", "color"]),
    ("haarlange", ["hair", "length"]),
    ("haarlaenge", ["hair", "length"]),
    ("augenfarbe", ["eye", "color"]),
];

/// The keys of the words that only link two nouns, as in `Color de pelo`.
const LINKING_WORDS: &str = "of de del di dei der";

/// The keys of the words with which a whole question starts: `Does your character have a`. No word that
/// negates or joins is among them, so leaving them out never changes the meaning.
const OPENING_WORDS: &str = "does do is are has have got wear wears he she it they your the character person a an \
    ha e porta indossa il la lo i gli un una lui lei tuo personaggio \
    tiene lleva usa es el ella los las tu su personaje \
    hat tragt ist er sie deine die ein eine einen \
    у есть носит это он она него нее ваш вашего персонаж персонажа в с";

/// The attribute whose heading has the same words as `heading`, or their synonyms, in any order.
pub fn attribute(table: &Table, heading: &str) -> Option<usize> {
    let wanted = standard_words(heading);
    let same = table.headings().enumerate().filter(|(_, known)| standard_words(known) == wanted);
    only(same.map(|(attribute, _)| attribute)).filter(|_| !wanted.is_empty())
}

/// The value that is a synonym of `word`. A column that has two values of one group, such as `Man` and
/// `Boy`, uses its words more exactly than the groups do, so it gets no synonyms.
pub fn value(attribute: &Attribute, word: &str) -> Option<u32> {
    let values_in = |group: &'static str| {
        let mut values: Vec<u32> = group.split(' ').filter_map(|synonym| attribute.value(synonym)).collect();
        values.dedup();
        values
    };
    let found = only(values_in(group_of(word)?))?;
    GROUPS.lines().all(|group| values_in(group).len() <= 1).then_some(found)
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

/// The question without its first word, if that word only opens a sentence.
pub fn without_opening_word(question: &str) -> Option<&str> {
    let (first, rest) = question.split_once(' ')?;
    let key = word_key(first);
    (first == "—" || has_word(OPENING_WORDS, &key)).then(|| rest.trim_start())
}

/// The keys of the words in alphabetical order, each replaced by its standard word if it has one.
pub fn standard_words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for key in text.split([' ', '_', '-']).map(word_key) {
        match COMPOUNDS.iter().find(|(compound, _)| *compound == key) {
            Some((_, parts)) => words.extend(parts.map(String::from)),
            None if key.is_empty() || (!words.is_empty() && has_word(LINKING_WORDS, &key)) => {}
            None => words.push(standard_word(&key).map_or(key, String::from)),
        }
    }
    words.sort_unstable();
    words
}

pub fn standard_word(word: &str) -> Option<&'static str> {
    group_of(word)?.split(' ').next()
}

fn group_of(word: &str) -> Option<&'static str> {
    static BY_KEY: LazyLock<FxHashMap<String, &str>> = LazyLock::new(|| {
        let keys = |word| [word_key(word), word_key(&umlauts_written_out(word))];
        let entries = |group: &'static str| group.split(' ').flat_map(keys).map(move |key| (key, group));
        GROUPS.lines().flat_map(entries).collect()
    });
    BY_KEY.get(&word_key(word)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_is_in_two_groups() {
        for group in GROUPS.lines() {
            assert!(group.split(' ').all(|word| group_of(word) == Some(group)), "{group}");
        }
    }
}
