//! Choosing the separator that splits a whole file most evenly.
//!
//! A separator earns points on each line that it splits. It earns more if the line gets the usual
//! number of cells, and more if it is not written the way punctuation is. So a `;` on every line
//! wins against any number of commas inside the cells.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Separator;
use crate::input::text::{without_list_marker, without_remarks};
use crate::input::{Document, mostly, nearly_all};

const POINTS_FOR_SPLITTING: usize = 16;
const POINTS_FOR_USUAL_WIDTH: usize = 6;
const POINTS_FOR_COMING_FIRST: usize = 2;
/// The points of a separator that is written as programs write it, and not as punctuation.
const POINTS_FOR_DELIMITER: usize = 6;
/// A line of a list of pairs has at most this many words on one side.
const LONGEST_TERM: usize = 4;

/// The separator of a table that a program or a spreadsheet could have written.
pub fn table_separator(document: &Document) -> Option<Separator<'static>> {
    best(&Separator::OF_TABLES, &sample(document), |_, _| true).map(|tally| tally.separator)
}

/// The separator of a list of words with explanations, which a person may have typed.
pub fn pair_separator(document: &Document) -> Option<Separator<'static>> {
    let lines = sample(document);
    // The usual form of the longest lists needs no comparison.
    let starts_with_word_and_bar =
        |line: &Cow<str>| line.trim_start_matches(char::is_alphabetic).starts_with('|');
    if nearly_all(&lines, starts_with_word_and_bar) {
        return Some(Separator::Bar);
    }
    let is_pair = |separator: Separator, line: &str| {
        let is_short = |cell: &str| without_remarks(cell).split_whitespace().count() <= LONGEST_TERM;
        is_delimiter(separator, line) || separator.split(line).take(1).any(is_short) || {
            separator.split(line).nth(1).is_some_and(|last| line.ends_with(last) && is_short(last))
        }
    };
    let best = best(&[Separator::OF_TABLES, Separator::OF_PAIRS].concat(), &lines, is_pair);
    let split = best.as_ref().map_or(0, |tally| tally.lines);
    let has_two_words = |line: &&Cow<str>| {
        Separator::Space.split_once(line).is_some_and(|(_, rest)| rest.contains(char::is_alphabetic))
    };
    if let Some(Tally { separator, delimited, .. }) = best {
        let unsplit = lines
            .iter()
            .filter(has_two_words)
            .filter(|line| separator.split_once(line).is_none() || !is_pair(separator, line));
        let is_enough = if delimited * 2 > split {
            unsplit.count() <= split * 4
        } else {
            let marked = lines.iter().filter(|line| changes_case_after_first_word(line));
            unsplit.count() * 2 < split && marked.count() <= split
        };
        if is_enough {
            return Some(separator);
        }
    }
    let unusual = ["#", "~", "@", "$", "*", "_", "/", "-"].map(Separator::Text).into_iter().find(|symbol| {
        nearly_all(&lines, |line| {
            symbol.split(line).filter(|cell| cell.contains(char::is_alphabetic)).count() > 1
        })
    });
    unusual
        .or_else(|| mostly(&lines, |line| has_two_words(&line)).then_some(Separator::Space))
        .or(best.map(|tally| tally.separator))
}

/// Whether the line starts like `harbour A place` or `HARBOUR a place`, as a sentence does not.
pub fn changes_case_after_first_word(line: &str) -> bool {
    Separator::Space.split_once(without_list_marker(line.trim())).is_some_and(|(word, rest)| {
        let is_capitals = word.chars().count() > 1 && word.chars().all(char::is_uppercase);
        (word.chars().all(char::is_lowercase) && rest.starts_with(char::is_uppercase))
            || (is_capitals && rest.starts_with(char::is_alphabetic) && rest.contains(char::is_lowercase))
    })
}

/// Lines from all over the file, without comments and without the text inside quotes.
fn sample(document: &Document) -> Vec<Cow<'_, str>> {
    let mut lines = document.spread_lines();
    if !lines.iter().all(|line| line.starts_with('#')) {
        lines.retain(|line| !line.starts_with('#'));
    }
    lines.into_iter().map(without_quoted_text).collect()
}

fn without_quoted_text(line: &str) -> Cow<'_, str> {
    if !line.contains('"') {
        return line.into();
    }
    line.split('"').step_by(2).collect::<Vec<_>>().join("\"q\"").into()
}

#[derive(Clone, Copy)]
struct Tally {
    separator: Separator<'static>,
    points: usize,
    /// How many lines the separator splits.
    lines: usize,
    /// On how many of them it is written as a delimiter.
    delimited: usize,
}

/// Of candidates with equal points, the first wins. Only lines that pass `counts` earn any.
fn best(
    candidates: &[Separator<'static>],
    lines: &[Cow<str>],
    counts: impl Fn(Separator, &str) -> bool,
) -> Option<Tally> {
    let position = |separator: &Separator, line: &str| separator.split_once(line).map(|(cell, _)| cell.len());
    let mut tallies: Vec<(Tally, FxHashMap<usize, usize>)> = candidates
        .iter()
        .map(|&separator| (Tally { separator, points: 0, lines: 0, delimited: 0 }, FxHashMap::default()))
        .collect();
    for line in lines {
        let positions: Vec<_> =
            candidates.iter().map(|separator| position(separator, line.trim_start_matches(' '))).collect();
        let first = positions.iter().flatten().min();
        for ((tally, lines_by_width), position) in tallies.iter_mut().zip(&positions) {
            let separator = tally.separator;
            if position.is_none() || !counts(separator, line) {
                continue;
            }
            *lines_by_width.entry(separator.split(line).count()).or_default() += 1;
            // A spreadsheet pads every line with separators, even if it has only one column.
            if separator.split(line).filter(|cell| !cell.trim().is_empty()).nth(1).is_some() {
                tally.lines += 1;
                tally.delimited += usize::from(is_delimiter(separator, line));
                tally.points += POINTS_FOR_SPLITTING + points_for_form(separator, line);
                tally.points += if position.as_ref() == first { POINTS_FOR_COMING_FIRST } else { 0 };
            }
        }
    }
    let totals = tallies.into_iter().map(|(tally, lines_by_width)| {
        let usual = lines_by_width.into_values().max().unwrap_or(0);
        Tally { points: tally.points + usual * POINTS_FOR_USUAL_WIDTH, ..tally }
    });
    totals.filter(|tally| tally.points > 0).rev().max_by_key(|tally| tally.points)
}

/// The less a separator looks like the punctuation of a sentence, the more points it earns.
fn points_for_form(separator: Separator, line: &str) -> usize {
    match separator {
        Separator::Bar | Separator::Tab => POINTS_FOR_DELIMITER + 2,
        Separator::Semicolon if is_delimiter(separator, line) => POINTS_FOR_DELIMITER + 1,
        Separator::Comma if is_delimiter(separator, line) => POINTS_FOR_DELIMITER,
        Separator::Comma => 0,
        Separator::Semicolon | Separator::Colon => 3,
        _ => 4,
    }
}

/// As punctuation, a comma or a semicolon has a space after it and none before it.
fn is_delimiter(separator: Separator, line: &str) -> bool {
    match separator {
        Separator::Bar | Separator::Tab => true,
        Separator::Semicolon | Separator::Comma => {
            separator.split_once(line).is_some_and(|(before, after)| {
                let is_in_number = separator == Separator::Comma
                    && before.contains(' ')
                    && before.ends_with(|digit: char| digit.is_ascii_digit())
                    && after.starts_with(|digit: char| digit.is_ascii_digit());
                !is_in_number
                    && (!after.starts_with(' ')
                        || before.ends_with(' ')
                        || before.starts_with('"')
                        || after.starts_with(" \""))
            })
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_separator_that_splits_evenly_wins_against_punctuation() {
        for (text, separator) in [
            ("Name;Hat\nLee, A;yes\nWu, B;no\n", Separator::Semicolon),
            ("Weg, Pfad;way, path\nklein, winzig;small, tiny\n", Separator::Semicolon),
            ("cat,purrs; sleeps\ndog,barks; runs\n", Separator::Comma),
            ("Ann;1,5\nBob;2,5\n", Separator::Semicolon),
            ("a,\"b;c;d\"\ne,\"f;g;h\"\n", Separator::Comma),
            ("cat|purrs;;;\ndog|barks;;;\n", Separator::Bar),
        ] {
            let document = Document::new("t", text);
            assert_eq!(
                [table_separator(&document), pair_separator(&document)],
                [Some(separator); 2],
                "{text}"
            );
        }
    }

    #[test]
    fn the_end_of_a_long_file_counts_as_much_as_its_start() {
        let text = "one, two\n".repeat(300) + &"cat;a pet\n".repeat(3000);
        assert_eq!(table_separator(&Document::new("t", text)), Some(Separator::Semicolon));
    }

    #[test]
    fn typed_lists_have_more_separators() {
        for (text, separator) in [
            ("go, went, gone - gehen\nsee, saw, seen - sehen\n", Some(Separator::Dash)),
            ("cat: noun - a pet\ndog: noun - it barks\n", Some(Separator::Colon)),
            (
                "pebble Small, smooth stone\nlamp Gives light, at night\nsea Salt water\n",
                Some(Separator::Space),
            ),
            ("New York   a city\nOslo       a capital, in Norway\n", Some(Separator::Spaces)),
            ("Hund#dog\ndie Katze#the cat\n", Some(Separator::Text("#"))),
            ("Oslo\nNew York\nRome\n", None),
        ] {
            assert_eq!(pair_separator(&Document::new("t", text)), separator, "{text}");
        }
    }
}
