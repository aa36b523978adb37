//! The words that a theme knows in addition to its list.
//!
//! A line of a file in `data/known` is a word, or a word with its other names and irregular plurals:
//!
//! ```text
//! puppy
//! Netherlands = Holland, The Netherlands
//! ```

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::FormRef;
use crate::games::chain::spelling::SpellingRules;

#[derive(Debug)]
pub struct KnownWords(IndexMap<String, Entry, FxBuildHasher>);

#[derive(Debug)]
struct Entry {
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
                entries.insert(key(spelling), Entry { spelling, headword: headword.clone() });
            }
        }
        Self(entries)
    }

    pub(super) fn find(&self, key: &str) -> Option<FormRef<'_>> {
        self.0.get_key_value(key).map(form)
    }

    pub(super) fn forms(&self) -> impl Iterator<Item = FormRef<'_>> {
        self.0.iter().map(form)
    }
}

fn form<'a>((key, entry): (&'a String, &'a Entry)) -> FormRef<'a> {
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
    use crate::games::chain::themes;
    use crate::input::text::{mixes_alphabets, tidy};

    #[test]
    fn every_name_in_the_known_files_belongs_to_exactly_one_word() {
        let mut faults = Vec::new();
        for theme in &themes::ALL {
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
