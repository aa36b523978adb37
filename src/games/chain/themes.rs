//! The built-in lists. A seed's games depend on them, so a released theme is never edited.

use super::lexicon::Lexicon;

pub struct Theme {
    pub name: &'static str,
    pub about: &'static str,
    words: &'static str,
}

macro_rules! theme {
    ($name:literal, $about:literal) => {
        Theme { name: $name, about: $about, words: include_str!(concat!("data/", $name, ".txt")) }
    };
}

pub const ALL: &[Theme] = &[
    theme!("1", "the sheet's animals"),
    theme!("2", "the sheet's cities"),
    theme!("3", "the sheet's plants"),
    theme!("en-animals", "animals, in English"),
    theme!("en-countries", "countries, in English"),
    theme!("ru-animals", "animals, in Russian"),
    theme!("ru-cities", "the towns of Russia"),
    theme!("ru-plants", "plants, in Russian"),
    theme!("it-countries", "countries, in Italian"),
    theme!("es-countries", "countries, in Spanish"),
    theme!("de-countries", "countries, in German"),
];

impl Theme {
    /// As on the sheet, any number but 1 and 3 means theme 2.
    pub fn named(name: &str) -> Option<&'static Self> {
        let digits = name.strip_prefix(['-', '+']).unwrap_or(name);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let name = match name.parse() {
            Ok(1) => "1",
            Ok(3) => "3",
            _ if is_number => "2",
            _ => name,
        };
        ALL.iter().find(|theme| theme.name.eq_ignore_ascii_case(name))
    }

    pub fn is_from_the_sheet(&self) -> bool {
        self.name.len() == 1
    }

    pub fn len(&self) -> usize {
        self.words.lines().count()
    }

    pub fn lexicon(&self, skip: &str) -> Lexicon {
        let title = if self.is_from_the_sheet() { self.about } else { self.name };
        Lexicon::new(title, self.words.lines().collect(), skip)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::fold::{mixes_alphabets, tidy};

    #[test]
    fn themes_hold_distinct_tidy_words() {
        for theme in ALL {
            assert_eq!(theme.lexicon("").len(), theme.len(), "{}", theme.name);
            assert!(
                theme.words.lines().all(|word| tidy(word) == word && !mixes_alphabets(word)),
                "{}",
                theme.name
            );
        }
    }

    #[test]
    fn released_themes_are_never_edited() {
        let released: String = ALL[..11].iter().flat_map(|theme| theme.words.lines()).collect();
        assert_eq!(crc32fast::hash(released.as_bytes()), 3_780_796_247);
    }

    #[test]
    fn other_numbers_mean_the_cities() {
        let names =
            ["01", "3", "9", "-1", "99999999999999999999"].map(|number| Theme::named(number).unwrap().name);
        assert_eq!(names, ["1", "3", "2", "2", "2"]);
    }
}
