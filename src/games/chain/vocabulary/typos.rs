//! The word that a player probably meant to type.

use super::{Form, FormRef, forms};
use crate::games::chain::list::WordList;
use crate::games::chain::spelling::first_letter;

/// A shorter word that differs by one letter is usually a different word: `cod` and `cow`.
const MIN_LETTERS_FOR_ONE_TYPO: usize = 4;
/// A shorter word that differs by two letters is usually a different word: `Holland` and `Poland`.
const MIN_LETTERS_FOR_TWO_TYPOS: usize = 8;

/// The closest word that starts with the letter `due` and is `allowed`, if it is close enough.
/// A typo is one step of the Damerau-Levenshtein distance: a wrong, missing or extra letter, or a swap.
/// When no letter is due, the word must start as `typed` does.
pub fn likely_meant(
    list: &WordList,
    typed: &str,
    due: Option<&str>,
    allowed: impl Fn(&Form) -> bool,
) -> Option<Form> {
    let typed = list.rules().key(typed);
    let (typed_letter, typed_length) = (first_letter(&typed), typed.chars().count());
    let letter = due.unwrap_or(typed_letter);
    let typos = |form: &FormRef| {
        let length = form.key.chars().count();
        let max_typos = match length.max(typed_length) {
            MIN_LETTERS_FOR_TWO_TYPOS.. if letter == typed_letter => 2,
            MIN_LETTERS_FOR_ONE_TYPO.. => 1,
            _ => 0,
        };
        let typos =
            (length.abs_diff(typed_length) <= max_typos).then(|| strsim::osa_distance(&typed, form.key));
        typos.filter(|&typos| typos <= max_typos)
    };
    let close = forms(list, Some(letter)).filter_map(|form| Some((typos(&form)?, Form::from(form))));
    close.filter(|(_, form)| allowed(form)).min_by_key(|&(typos, _)| typos).map(|(_, form)| form)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_close_word_that_fits_the_letter_is_suggested() {
        let list = WordList::of("Poland, guppy, cow, rhinoceros, rabbit");
        for (typed, due, meant) in [
            ("gxppy", Some("g"), Some("guppy")),
            ("gxppy", Some("t"), None),
            ("tabbit", Some("r"), Some("rabbit")),
            ("tabbit", None, None),
            ("rinocerus", None, Some("rhinoceros")),
            ("Holland", Some("p"), None),
            ("cod", Some("c"), None),
            ("rhino", Some("r"), None),
        ] {
            let found = likely_meant(&list, typed, due, |_| true).map(|form| form.spelling);
            assert_eq!(found.as_deref(), meant, "{typed}");
        }
        assert_eq!(likely_meant(&list, "gxppy", None, |_| false), None);
    }
}
