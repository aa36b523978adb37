//! The built-in lists. What a seed gives depends on them, so a released list is never edited.

use std::sync::{Arc, OnceLock};

use super::list::{Source, WordList, Words};
use super::spelling::{DEFAULT_SKIP, Endings, SpellingRules};
use super::vocabulary::{KnownWords, Plurals};
use crate::input::text::is_digits;

pub struct Theme {
    pub name: &'static str,
    /// `None` for proper names, and for the lists of the original exercise.
    pub plurals: Option<Plurals>,
    /// Whether `lenient` is the default.
    pub lenient: bool,
    /// The file of the words that the theme knows in addition to its list.
    pub known_text: &'static str,
    text: &'static str,
    list: OnceLock<Arc<WordList>>,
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

pub static ALL: [Theme; 17] = [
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
    theme!("it-animals").with_plurals(Plurals::Italian).lenient(),
    theme!("es-animals").with_plurals(Plurals::Spanish).lenient(),
    theme!("de-animals").with_plurals(Plurals::German).lenient(),
    theme!("ru-countries").lenient(),
    theme!("en-world").lenient(),
    theme!("ru-world").lenient(),
];

/// The lists of the original exercise.
pub fn original() -> impl Iterator<Item = &'static Theme> {
    ALL.iter().filter(|theme| theme.is_original())
}

impl Theme {
    const fn new(name: &'static str, text: &'static str, known_text: &'static str) -> Self {
        Self {
            name,
            plurals: None,
            lenient: false,
            known_text,
            text,
            list: OnceLock::new(),
            known: OnceLock::new(),
        }
    }

    const fn with_plurals(mut self, plurals: Plurals) -> Self {
        self.plurals = Some(plurals);
        self
    }

    const fn lenient(mut self) -> Self {
        self.lenient = true;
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

    /// The list with its default endings. It is built once, and all games share it.
    pub fn list(&'static self) -> Arc<WordList> {
        Arc::clone(self.list.get_or_init(|| {
            let words = Words::new(SpellingRules::default(), self.words());
            let endings = Endings { skip: DEFAULT_SKIP.to_owned(), lenient: self.lenient };
            Arc::new(WordList::new(Source::Theme(self), words, endings, Vec::new()))
        }))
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

/// Only the name is shown, because a theme and its list refer to each other.
impl std::fmt::Debug for Theme {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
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
}
