//! One web page that needs no other file. It can be printed, and its script makes it playable.

use std::collections::{BTreeMap, BTreeSet};

use minijinja::value::Serde;
use minijinja::{Environment, Value, context};

use super::clues::{self, Clue};
use super::{Options, grid, worksheet};
use crate::games::cross::play::Accents;
use crate::games::cross::puzzle::{Cell, Direction, Puzzle};
use crate::input::text::{Casing, word_key};
use crate::output::{Failure, Locale, Message, msg};

pub fn render(puzzle: &Puzzle, options: &Options) -> Result<String, Failure> {
    let locale = options.locale;
    let clue_list = |(direction, clues): (Direction, Vec<Clue>)| {
        let clues: Vec<Value> = clues.iter().map(|clue| clue_values(clue, locale)).collect();
        context! { direction => Serde(direction), heading => locale.plain(&direction.heading()), clues }
    };
    let direction = |is_right_to_left| if is_right_to_left { "rtl" } else { "ltr" };
    let values = context! {
           language => locale.code(),
           title => options.title(),
           text => Serde(translated(locale, page_texts())),
           script_texts => Serde(Vec::from_iter(translated(locale, script_texts()))),
           style => include_str!("page.css"),
           script => include_str!("page.js"),
           paper => options.paper.to_string(),
           print => Serde(worksheet::scale(puzzle, options)),
           print_columns => worksheet::clue_columns(puzzle),
           fingerprint => fingerprint(puzzle, options.solution),
    grid_direction => direction(puzzle.is_right_to_left()),
    clue_direction => direction(puzzle.has_right_to_left_clues()),
           accents => Serde(options.accents),
           // The script needs the code of a language that has these rules for capitals.
           casing => if options.casing == Casing::Turkish { "tr" } else { "en" },
           rows => puzzle.height(),
           columns => puzzle.width(),
           cells => cell_values(puzzle),
           gaps => Serde(grid::enclosed_gaps(puzzle)),
           lists => Vec::from_iter(clues::by_direction(puzzle).map(clue_list)),
           letter_keys => Serde(letter_keys(puzzle, options.accents)),
           word_bank => Serde(options.word_bank.then(|| clues::word_bank(puzzle))),
           solution => options.solution,
       };
    // The name's ending makes the template engine escape every value as HTML.
    Environment::new()
        .render_named_str("page.html", include_str!("page.html"), values)
        .map_err(Failure::technical)
}

/// The script needs the answers to check them. They are written as numbers, so that they are not
/// easy to read in the page's source.
fn cell_values(puzzle: &Puzzle) -> Vec<Value> {
    let numbers = puzzle.numbers();
    let values = |(cell, letter): (Cell, &str)| {
        let codes: Vec<String> = letter.chars().map(|character| u32::from(character).to_string()).collect();
        let number = numbers.get(&cell).copied();
        context! { row => cell.row, col => cell.col, number, letter, codes => codes.join(" ") }
    };
    puzzle.letters().into_iter().map(values).collect()
}

fn clue_values(clue @ Clue { number, entry }: &Clue, locale: Locale) -> Value {
    context! {
        number => *number,
        name => locale.plain(&clue.name()),
        row => entry.start.row,
        col => entry.start.col,
        length => entry.letters.len(),
        text => entry.clue.as_str(),
        enumeration => entry.enumeration(),
    }
}

/// The browser stores the player's letters under this name, so that two puzzles do not share them. A page
/// with the solution has a name of its own, so that letters revealed in it never reach the students' page.
fn fingerprint(puzzle: &Puzzle, has_solution: bool) -> String {
    let clues = clues::all(puzzle);
    let entries =
        clues.iter().map(|Clue { entry, .. }| (entry.start, entry.direction, &entry.letters, &entry.clue));
    let json = serde_json::to_vec(&(Vec::from_iter(entries), has_solution)).unwrap_or_default();
    format!("{:08x}", crc32fast::hash(&json))
}

/// The letters that get a button, because a keyboard may not have them: those such as `ß` and `Œ`,
/// and the accented ones if accents count.
fn letter_keys(puzzle: &Puzzle, accents: Accents) -> BTreeSet<&str> {
    let needs_key = |letter: &&str| {
        let plain = word_key(letter);
        let is_latin = letter.starts_with(|base| matches!(base, 'A'..='\u{2af}' | '\u{1e00}'..='\u{1eff}'));
        let is_accented = plain != letter.to_lowercase();
        (is_latin && plain.len() > 1) || (accents == Accents::Strict && is_accented)
    };
    puzzle.letters().into_values().filter(needs_key).collect()
}

type Texts = Vec<(&'static str, Message)>;

fn translated(locale: Locale, texts: Texts) -> BTreeMap<&'static str, String> {
    texts.into_iter().map(|(name, message)| (name, locale.plain(&message))).collect()
}

fn page_texts() -> Texts {
    vec![
        ("name", msg!("cross-export-name")),
        ("date", msg!("cross-export-date")),
        ("word_bank", msg!("cross-export-word-bank")),
        ("key", msg!("cross-export-key")),
        ("grid", msg!("cross-export-grid")),
        ("previous", msg!("cross-export-previous")),
        ("next", msg!("cross-export-next")),
        ("accents_count", msg!("cross-export-accents-count")),
        ("letter_keys", msg!("cross-export-letter-keys")),
        ("check", msg!("cross-export-check")),
        ("reveal_word", msg!("cross-export-reveal-word")),
        ("reveal_all", msg!("cross-export-reveal-all")),
        ("clear", msg!("cross-export-clear")),
        ("print", msg!("cross-export-print")),
        ("help", msg!("cross-export-help")),
    ]
}

/// The script replaces each `{name}` by its value.
fn script_texts() -> Texts {
    let position =
        msg!("cross-export-position", entry = "{entry}", position = "{position}", length = "{length}");
    vec![
        ("cell-empty", msg!("cross-export-cell-empty", position = position)),
        ("cell-filled", msg!("cross-export-cell-filled", position = position, letter = "{letter}")),
        ("cell-wrong", msg!("cross-export-cell-wrong", position = position, letter = "{letter}")),
        ("mistakes", msg!("cross-export-mistakes", number = "{count}")),
        ("no-mistakes", msg!("cross-export-no-mistakes")),
        ("full", msg!("cross-export-full")),
        ("solved", msg!("cross-export-solved")),
        ("revealed", msg!("cross-export-revealed")),
        ("confirm-reveal", msg!("cross-export-confirm-reveal")),
        ("confirm-clear", msg!("cross-export-confirm-clear")),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;

    #[test]
    fn clues_and_title_stay_text() {
        let options = Options { title: Some("<title>{{ 1 }}".into()), solution: true, ..Options::default() };
        let page = render(&samples::single("CAT", "<script>alert(1)</script>"), &options).unwrap();
        assert!(page.contains("&lt;script&gt;alert(1)") && page.contains(">&lt;title&gt;{{ 1 }}</h1>"));
        assert_eq!((page.matches("<script").count(), page.matches("<title>").count()), (1, 1));
    }

    #[test]
    fn answers_show_only_where_they_are_asked_for() {
        let page = |solution, word_bank| {
            let options = Options { solution, word_bank, ..Options::default() };
            render(&samples::single("ЖУК", "Beetle"), &options).unwrap()
        };
        assert!(!page(false, false).contains('Ж') && !page(false, true).contains("Reveal all"));
        assert!(page(false, true).contains("<li>ЖУК</li>"));
        assert!(page(true, false).contains("<span>Ж</span>") && page(true, false).contains("Reveal all"));
    }

    #[test]
    fn the_page_fetches_nothing_and_names_its_language() {
        for locale in Locale::all() {
            let page = render(&samples::ring(), &Options { locale, ..Options::default() }).unwrap();
            assert!(["src=", "href=", "url(", "@import"].iter().all(|link| !page.contains(link)));
            assert!(page.contains(&format!("<html lang=\"{}\">", locale.code())));
        }
    }

    #[test]
    fn accented_letters_get_a_button_only_if_accents_count() {
        let puzzle = samples::single("AÑßŒЁЙЖ", "");
        let keys = |accents| String::from_iter(letter_keys(&puzzle, accents));
        assert_eq!([keys(Accents::Loose), keys(Accents::Strict)], ["ßŒ", "ÑßŒЁ"]);
    }
}
