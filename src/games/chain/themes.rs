//! The built-in lists. What a seed gives depends on them, so a released list is never edited.
//!
//! A theme also knows words that are not in its list. A line of its file in `data/known` is a word, or a word
//! with its other names and irregular plurals:
//!
//! ```text
//! puppy
//! Netherlands = Holland, The Netherlands
//! ```

use std::sync::OnceLock;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::plurals::Plurals;
use super::spelling::{FormRef, SpellingRules};
use crate::input::text::is_digits;

pub struct Theme {
    pub name: &'static str,
    /// `None` for proper names, and for the lists of the original exercise.
    pub plurals: Option<Plurals>,
    /// The file of the words that the theme knows in addition to its list.
    known_text: &'static str,
    text: &'static str,
    known: OnceLock<KnownWords>,
}

/// A list of the original exercise. It knows no other words.
macro_rules! original {
    ($name:literal) => {
        Theme::new($name, include_str!(concat!("data/", $name, ".txt")), "")
    };
}

macro_rules! theme {
    ($name:literal) => {
        Theme::new(
            $name,
            include_str!(concat!("data/", $name, ".txt")),
            include_str!(concat!("data/known/", $name, ".txt")),
        )
    };
}

pub const COUNT: usize = 17;

pub static ALL: [Theme; COUNT] = [
    original!("1"),
    original!("2"),
    original!("3"),
    theme!("en-animals").with_plurals(Plurals::English),
    theme!("en-countries"),
    theme!("ru-animals").with_plurals(Plurals::Russian),
    theme!("ru-cities"),
    theme!("ru-plants").with_plurals(Plurals::Russian),
    theme!("it-countries"),
    theme!("es-countries"),
    theme!("de-countries"),
    theme!("it-animals").with_plurals(Plurals::Italian),
    theme!("es-animals").with_plurals(Plurals::Spanish),
    theme!("de-animals").with_plurals(Plurals::German),
    theme!("ru-countries"),
    theme!("en-world"),
    theme!("ru-world"),
];

/// The lists of the original exercise.
pub fn original() -> impl Iterator<Item = &'static Theme> {
    ALL.iter().filter(|theme| theme.is_original())
}

impl Theme {
    const fn new(name: &'static str, text: &'static str, known_text: &'static str) -> Self {
        Self { name, plurals: None, known_text, text, known: OnceLock::new() }
    }

    const fn with_plurals(mut self, plurals: Plurals) -> Self {
        self.plurals = Some(plurals);
        self
    }

    /// As in the original exercise, every number except 1 and 3 means theme 2.
    pub fn named(name: &str) -> Option<&'static Self> {
        let is_number = is_digits(name.strip_prefix(['-', '+']).unwrap_or(name));
        let name = match name.parse() {
            Ok(1) => "1",
            Ok(3) => "3",
            _ if is_number => "2",
            _ => name,
        };
        ALL.iter().find(|theme| theme.name.eq_ignore_ascii_case(name))
    }

    /// Whether it is a list of the original exercise.
    pub fn is_original(&self) -> bool {
        self.known_text.is_empty()
    }

    pub fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.text.lines()
    }

    pub fn known(&self) -> &KnownWords {
        self.known.get_or_init(|| KnownWords::parse(self.known_text))
    }
}

impl PartialEq for Theme {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Theme {}

/// Only the name is shown, because the lists are long.
impl std::fmt::Debug for Theme {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

/// The words that a theme knows in addition to its list, by their keys.
#[derive(Debug)]
pub struct KnownWords(IndexMap<String, KnownName, FxBuildHasher>);

#[derive(Debug)]
struct KnownName {
    spelling: &'static str,
    headword: String,
}

impl KnownWords {
    pub fn parse(text: &'static str) -> Self {
        let key = |spelling| SpellingRules::default().key(spelling);
        let mut entries = IndexMap::default();
        for (word, other_names) in lines(text) {
            let headword = key(word);
            for spelling in [word].into_iter().chain(other_names) {
                entries.insert(key(spelling), KnownName { spelling, headword: headword.clone() });
            }
        }
        Self(entries)
    }

    pub fn find(&self, key: &str) -> Option<FormRef<'_>> {
        self.0.get_key_value(key).map(form)
    }

    pub fn forms(&self) -> impl Iterator<Item = FormRef<'_>> {
        self.0.iter().map(form)
    }
}

fn form<'a>((key, entry): (&'a String, &'a KnownName)) -> FormRef<'a> {
    FormRef { spelling: entry.spelling, key, headword: &entry.headword }
}

/// Each word with its other names.
fn lines(text: &str) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
    text.lines().map(|line| {
        let (word, names) = line.split_once('=').unwrap_or((line, ""));
        (word.trim(), names.split(',').map(str::trim).filter(|name| !name.is_empty()))
    })
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use super::*;
    use crate::games::chain::spelling::first_letter;
    use crate::input::text::{mixes_alphabets, tidy};

    #[test]
    fn themes_hold_distinct_tidy_words() {
        for theme in &ALL {
            assert_eq!(theme.list().len(), theme.words().count(), "{}", theme.name);
            assert!(theme.words().all(|word| tidy(word) == word && !mixes_alphabets(word)), "{}", theme.name);
        }
    }

    #[test]
    fn released_themes_are_never_edited() {
        let released: String = ALL[..11].iter().flat_map(Theme::words).collect();
        assert_eq!(crc32fast::hash(released.as_bytes()), 3_780_796_247);
    }

    #[test]
    fn other_numbers_mean_the_cities() {
        let names =
            ["01", "3", "9", "-1", "99999999999999999999"].map(|number| Theme::named(number).unwrap().name);
        assert_eq!(names, ["1", "3", "2", "2", "2"]);
    }

    #[test]
    fn every_name_in_the_known_files_belongs_to_exactly_one_word() {
        let mut faults = Vec::new();
        for theme in &ALL {
            assert_eq!(theme.known_text.is_empty(), theme.is_original(), "{}", theme.name);
            let (list, mut seen) = (theme.list(), FxHashSet::default());
            for (word, other_names) in lines(theme.known_text) {
                let other_names: Vec<&str> = other_names.collect();
                let mut check = |holds: bool, name: &str, fault: &str| {
                    faults.extend((!holds).then(|| format!("{}: {name:?} {fault}", theme.name)));
                };
                match list.find(word).map(|listed| list.spelling(listed)) {
                    Some(listed) if listed != word => check(false, word, "is spelt differently in the list"),
                    Some(_) => check(!other_names.is_empty(), word, "is listed and has no other name"),
                    None => {}
                }
                for &name in &other_names {
                    check(list.find(name).is_none(), name, "is both a listed word and another name");
                }
                for name in [word].into_iter().chain(other_names) {
                    let key = list.rules().key(name);
                    let is_clean = tidy(name) == name && !mixes_alphabets(name) && !name.contains(['=', ',']);
                    check(is_clean && !first_letter(&key).is_empty(), name, "is not a plain word");
                    check(seen.insert(key), name, "is repeated");
                }
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}
