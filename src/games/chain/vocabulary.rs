//! All the words that a player may say: the listed words, a theme's known words, other names and plurals.

use super::list::WordList;
use super::spelling::{FormRef, first_letter};
use crate::input::split_article;
use crate::input::text::{tidy, umlauts_written_out};

/// One way to say a word. `Holland` and `Netherlands` are two forms with the same headword.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub spelling: String,
    pub key: String,
    /// The key of the word that this form uses up.
    pub headword: String,
}

impl Form {
    pub fn listed(list: &WordList, word: usize) -> Self {
        FormRef::listed(list, word).into()
    }
}

impl<'a> FormRef<'a> {
    fn listed(list: &'a WordList, word: usize) -> Self {
        Self { spelling: list.spelling(word), key: list.key(word), headword: list.key(word) }
    }
}

impl From<FormRef<'_>> for Form {
    fn from(form: FormRef) -> Self {
        Self { spelling: form.spelling.into(), key: form.key.into(), headword: form.headword.into() }
    }
}

/// The word that a player means by `typed`. An article counts only if it is part of a name, as in
/// `El Salvador`. So `el perro` is `perro`, and starts with P.
pub fn look_up(list: &WordList, typed: &str) -> Option<Form> {
    look_up_whole(list, typed).or_else(|| look_up_whole(list, split_article(typed)?.1))
}

/// The spelling under which `chain add` lists a word. On a theme of common nouns it has no article.
pub fn new_spelling(list: &WordList, typed: &str) -> String {
    let has_common_nouns = list.theme().is_some_and(|theme| theme.plurals.is_some());
    tidy(split_article(typed).filter(|_| has_common_nouns).map_or(typed, |(_, noun)| noun)).into_owned()
}

fn look_up_whole(list: &WordList, typed: &str) -> Option<Form> {
    let key = list.rules().key(typed);
    exact(list, &key)
        .or_else(|| exact(list, &list.rules().key(&umlauts_written_out(typed))))
        .or_else(|| with_umlauts(list, &key))
        .or_else(|| with_other_i(list, &key))
        .or_else(|| regular_plural(list, typed, &key))
}

/// The listed word, known word or other name that has this key.
pub fn exact(list: &WordList, key: &str) -> Option<Form> {
    let known = || list.theme()?.known().find(key).filter(|form| !is_removed(list, form)).map(Form::from);
    list.listed(key).map(|spelling| FormRef { spelling, key, headword: key }.into()).or_else(known)
}

/// `moewe` finds `Möwe`.
fn with_umlauts(list: &WordList, key: &str) -> Option<Form> {
    if !["ae", "oe", "ue"].iter().any(|pair| key.contains(pair)) {
        return None;
    }
    forms(list, None).find(|form| is_written_out(list, form.spelling, key)).map(Form::from)
}

/// Whether `key` is `spelling` with `ae`, `oe` and `ue` for its umlauts.
fn is_written_out(list: &WordList, spelling: &str, key: &str) -> bool {
    spelling.contains(['ä', 'ö', 'ü', 'Ä', 'Ö', 'Ü'])
        && list.rules().key(&umlauts_written_out(spelling)) == key
}

/// In a Turkish list, `Izmir` finds `İzmir`.
fn with_other_i(list: &WordList, key: &str) -> Option<Form> {
    if !list.rules().allows_either_i() {
        return None;
    }
    let dotted = |character| if character == 'ı' { 'i' } else { character };
    forms(list, None).find(|form| form.key.chars().map(dotted).eq(key.chars().map(dotted))).map(Form::from)
}

fn regular_plural(list: &WordList, typed: &str, key: &str) -> Option<Form> {
    let plurals = list.theme()?.plurals?;
    let is_typed = |plural: &String| list.rules().key(plural) == key || is_written_out(list, plural, key);
    let singular =
        forms(list, Some(first_letter(key))).find(|form| plurals.of(form.spelling).iter().any(is_typed))?;
    Some(FormRef { spelling: &tidy(typed), key, headword: singular.headword }.into())
}

/// The listed words and then the theme's other forms. With a letter, only those that start with it.
fn forms<'a>(list: &'a WordList, letter: Option<&'a str>) -> impl Iterator<Item = FormRef<'a>> {
    let words =
        letter.map_or_else(|| (0..list.len()).collect(), |letter| list.words_starting_with(letter).to_vec());
    let listed = words.into_iter().map(|word| FormRef::listed(list, word));
    let known = list.theme().into_iter().flat_map(|theme| theme.known().forms());
    let fits = move |form: &FormRef| letter.is_none_or(|letter| first_letter(form.key) == letter);
    listed.chain(known.filter(move |form| fits(form) && !is_removed(list, form)))
}

fn is_removed(list: &WordList, form: &FormRef) -> bool {
    list.is_removed(form.headword) || list.is_removed(form.key)
}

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
    closest(list, typed, due, &allowed).or_else(|| closest(list, split_article(typed)?.1, due, &allowed))
}

fn closest(list: &WordList, typed: &str, due: Option<&str>, allowed: impl Fn(&Form) -> bool) -> Option<Form> {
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
    use crate::games::chain::list::Edit;
    use crate::games::chain::themes::Theme;

    fn headword(list: &WordList, typed: &str) -> Option<String> {
        look_up(list, typed).map(|form| form.headword)
    }

    #[test]
    fn an_umlaut_may_be_written_with_two_letters() {
        let list = WordList::of("Möwe, Malmö, Oesterreich, Katze");
        let found = ["MOEWE", "Malmoe", "Österreich", "Kaetze"].map(|typed| look_up(&list, typed));
        assert_eq!(found, [Some(0), Some(1), Some(2), None].map(|word| Some(Form::listed(&list, word?))));
    }

    #[test]
    fn an_article_counts_only_as_part_of_a_name() {
        let list = WordList::of("Hund, oca, El Salvador, Salvador");
        let found = ["der Hund", "l'oca", "el salvador", "der Katze"].map(|typed| look_up(&list, typed));
        assert_eq!(found, [Some(0), Some(1), Some(2), None].map(|word| Some(Form::listed(&list, word?))));
        assert_eq!(likely_meant(&list, "der Hunt", Some("h"), |_| true), Some(Form::listed(&list, 0)));
        let added = ["es-animals", "en-world"]
            .map(|theme| new_spelling(&Theme::named(theme).unwrap().list(), "El Oro"));
        assert_eq!(added, ["Oro", "El Oro"]);
    }

    #[test]
    fn only_themes_of_common_nouns_take_plurals() {
        let found =
            [("en-animals", "wolves"), ("en-countries", "Perus"), ("1", "тигры"), ("ru-animals", "тигры")]
                .map(|(theme, typed)| headword(&Theme::named(theme).unwrap().list(), typed));
        assert_eq!(found, [Some("wolf".to_owned()), None, None, Some("тигр".to_owned())]);
    }

    #[test]
    fn a_removed_word_is_refused_under_every_name_until_it_is_added_again() {
        let list =
            Theme::named("en-countries").unwrap().list().edited(&Edit::Remove("netherlands".to_owned()));
        assert_eq!([headword(&list, "Netherlands"), headword(&list, "Holland")], [None, None]);
        let list = list.edited(&Edit::Add("Netherlands".to_owned()));
        assert_eq!(headword(&list, "Holland").unwrap(), "netherlands");
    }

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
