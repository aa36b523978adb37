//! The built-in lists of words and clues.

use std::sync::{Arc, OnceLock};

use strum::{VariantArray, VariantNames};

use super::clues::ClueList;
use crate::command::Choice;
use crate::input::text::Casing;
use crate::output::Lang;

/// Each list is named by the code of its language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
pub enum BuiltIn {
    #[strum(serialize = "es")]
    Spanish,
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "it")]
    Italian,
    #[strum(serialize = "de")]
    German,
    #[strum(serialize = "ru")]
    Russian,
}

impl BuiltIn {
    /// The list that `cross new` uses when none is loaded. The original exercise is Spanish.
    pub fn default_for(lang: Lang) -> Self {
        if lang.is_original() {
            Self::Spanish
        } else {
            Self::named(lang.locale.code()).unwrap_or(Self::English)
        }
    }

    pub fn list(self) -> Arc<ClueList> {
        static LISTS: [OnceLock<Arc<ClueList>>; BuiltIn::ALL.len()] = [const { OnceLock::new() }; _];
        let read = || {
            let mut list = ClueList::with_capacity(self.text().len(), Casing::Standard);
            for (word, clue) in self.text().lines().filter_map(|line| line.split_once('|')) {
                // A test checks that every line is added.
                let _ = list.add(word, clue);
            }
            Arc::new(list)
        };
        Arc::clone(LISTS[self as usize].get_or_init(read))
    }

    /// The puzzle that a seed gives depends on the list, so a released list is never edited.
    fn text(self) -> &'static str {
        match self {
            Self::Spanish => include_str!("data/es.txt"),
            Self::English => include_str!("data/en.txt"),
            Self::Italian => include_str!("data/it.txt"),
            Self::German => include_str!("data/de.txt"),
            Self::Russian => include_str!("data/ru.txt"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::budget::Unwatched;
    use crate::games::cross::solver::comb;
    use crate::games::random::Random;
    use crate::input::text::word_key;
    use crate::output::{LangChoice, Locale};

    #[test]
    fn released_lists_are_never_edited() {
        let lists = [BuiltIn::Spanish, BuiltIn::English].map(BuiltIn::list);
        let text: String = lists.iter().flat_map(|list| list.lines()).flat_map(<[&str; 2]>::from).collect();
        assert_eq!(
            (lists[0].len(), lists[1].len(), crc32fast::hash(text.as_bytes())),
            (390, 379, 1_723_187_237)
        );
    }

    #[test]
    fn every_line_is_a_different_answer_and_every_list_allows_a_comb() {
        for built_in in BuiltIn::ALL {
            let list = built_in.list();
            assert_eq!(list.len(), built_in.text().lines().count(), "{built_in:?}");
            assert!(comb::generate(&list.answers(), &mut Random::new(1, ""), &Unwatched).is_ok());
        }
    }

    #[test]
    fn no_clue_contains_its_answer() {
        for built_in in BuiltIn::ALL {
            for (word, clue) in built_in.list().lines() {
                assert!(clue.split(' ').all(|part| word_key(part) != word_key(word)), "{word}|{clue}");
            }
        }
    }

    #[test]
    fn the_default_list_follows_the_language() {
        for locale in Locale::all() {
            let lang = Lang::default().with(LangChoice::Language(locale));
            let expected = if BuiltIn::NAMES.contains(&locale.code()) { locale.code() } else { "en" };
            assert_eq!(BuiltIn::default_for(lang).name(), expected);
            assert_eq!(BuiltIn::default_for(lang.with(LangChoice::Original)), BuiltIn::Spanish);
        }
    }
}
