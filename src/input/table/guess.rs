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
const MAX_TERM_WORDS: usize = 4;

/// The separator of a table that a program or a spreadsheet could have written.
pub fn table_separator(document: &Document) -> Option<Separator<'static>> {
    best(&Separator::OF_TABLES, &sample(document), |_, _| true).map(|score| score.separator)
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
    let best = best(&[Separator::OF_TABLES, Separator::OF_PAIRS].concat(), &lines, splits_into_pair);
    let clear = best.filter(|score| splits_enough(score, &lines)).map(|score| score.separator);
    clear
        .or_else(|| unusual_separator(&lines))
        .or_else(|| mostly(&lines, |line| has_two_words(line)).then_some(Separator::Space))
        .or(best.map(|score| score.separator))
}

/// Whether the separator is written as a delimiter, or has a short term before or after it.
fn splits_into_pair(separator: Separator, line: &str) -> bool {
    let is_short = |cell: &str| without_remarks(cell).split_whitespace().count() <= MAX_TERM_WORDS;
    is_delimiter(separator, line)
        || separator.split(line).next().is_some_and(is_short)
        || separator.split(line).nth(1).is_some_and(|last| line.ends_with(last) && is_short(last))
}

/// A delimiter must split a fifth of the lines. A separator that may be punctuation must split two
/// thirds, and the first space must not be a better choice.
fn splits_enough(&Score { separator, lines: split, delimited, .. }: &Score, lines: &[Cow<str>]) -> bool {
    let is_split = |line: &str| separator.split_once(line).is_some() && splits_into_pair(separator, line);
    let unsplit = lines.iter().filter(|line| !is_split(line) && has_two_words(line)).count();
    if delimited * 2 > split {
        return unsplit <= split * 4;
    }
    unsplit * 2 < split && lines.iter().filter(|line| changes_case_after_first_word(line)).count() <= split
}

/// A rarely used symbol that stands between words on nearly every line.
fn unusual_separator(lines: &[Cow<str>]) -> Option<Separator<'static>> {
    ["#", "~", "@", "$", "*", "_", "/", "-"].map(Separator::Text).into_iter().find(|symbol| {
        nearly_all(lines, |line| {
            symbol.split(line).filter(|cell| cell.contains(char::is_alphabetic)).count() > 1
        })
    })
}

fn has_two_words(line: &str) -> bool {
    Separator::Space.split_once(line).is_some_and(|(_, rest)| rest.contains(char::is_alphabetic))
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

/// How well one separator splits the lines.
#[derive(Clone, Copy)]
struct Score {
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
) -> Option<Score> {
    let position = |separator: &Separator, line: &str| separator.split_once(line).map(|(cell, _)| cell.len());
    let mut scores: Vec<(Score, FxHashMap<usize, usize>)> = candidates
        .iter()
        .map(|&separator| (Score { separator, points: 0, lines: 0, delimited: 0 }, FxHashMap::default()))
        .collect();
    let mut positions = Vec::new();
    for line in lines {
        positions.clear();
        positions
            .extend(candidates.iter().map(|separator| position(separator, line.trim_start_matches(' '))));
        let first = positions.iter().flatten().min();
        for ((score, lines_by_width), position) in scores.iter_mut().zip(&positions) {
            let separator = score.separator;
            if position.is_none() || !counts(separator, line) {
                continue;
            }
            *lines_by_width.entry(separator.split(line).count()).or_default() += 1;
            // A spreadsheet pads every line with separators, even if it has only one column.
            if separator.split(line).filter(|cell| !cell.trim().is_empty()).nth(1).is_some() {
                score.lines += 1;
                score.delimited += usize::from(is_delimiter(separator, line));
                score.points += POINTS_FOR_SPLITTING + points_for_form(separator, line);
                score.points += if position.as_ref() == first { POINTS_FOR_COMING_FIRST } else { 0 };
            }
        }
    }
    let totals = scores.into_iter().map(|(score, lines_by_width)| {
        let usual = lines_by_width.into_values().max().unwrap_or(0);
        Score { points: score.points + usual * POINTS_FOR_USUAL_WIDTH, ..score }
    });
    totals.filter(|score| score.points > 0).rev().max_by_key(|score| score.points)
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
