//! Frequency lists, in which spaces separate each word from its count or rank: `tiger 900`.

use rustc_hash::FxHashSet;
use strum::{VariantArray, VariantNames};

use super::SAMPLE_LINES;
use super::entries::{Entries, is_comment, is_heading};
use crate::input::fold::{tidy, without_list_marker};
use crate::input::{Document, mostly};
use crate::output::{Notes, msg, quoted};

/// What to do with the numbers beside the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Numbers {
    Keep,
    Drop,
}

/// A list with at least this many lines, each with a number, is not a list of names such as `Apollo 11`.
const LONG_LIST: usize = 30;
/// At least this many numbers in descending order are not in that order by chance.
const SORTED_LIST: usize = 5;

/// Decides whether the numbers are counts, unless the user has chosen, and tells the user the decision.
pub fn are_dropped(document: &Document, chosen: Option<Numbers>, notes: &mut Notes) -> bool {
    if let Some(chosen) = chosen {
        return chosen == Numbers::Drop;
    }
    let Some(words) = words_beside_numbers(document) else { return false };
    let last_number = |line: &str| line.rsplit(' ').next()?.parse::<f64>().ok();
    let numbers: Vec<f64> = sample(document).filter_map(last_number).collect();
    let are_counts = words.len() >= LONG_LIST
        || (numbers.len() >= SORTED_LIST && numbers.is_sorted_by(|before, after| before >= after))
        || mostly(&words, |word| !word.starts_with(char::is_uppercase));
    if are_counts {
        notes.found("format", "counts", msg!("chain-file-counts"));
    } else {
        notes.warn(msg!("chain-file-numbers-kept"));
    }
    are_counts
}

/// The first words of the file, if nearly every line is a different word with numbers beside it.
pub fn words_beside_numbers(document: &Document) -> Option<Vec<&str>> {
    let lines: Vec<&str> = sample(document).collect();
    let is_single_cell = |word: &&str| !word.contains([',', ';', '|', '\t']);
    let words: Vec<&str> =
        lines.iter().filter_map(|line| without_numbers(line)).filter(is_single_cell).collect();
    let headers = usize::from(lines.first().is_some_and(|line| is_header(line)));
    let is_every_line = words.len() > 1 && (words.len() + headers) * 10 >= lines.len() * 9;
    let are_different = words.iter().collect::<FxHashSet<_>>().len() * 10 >= words.len() * 8;
    (is_every_line && are_different).then_some(words)
}

pub fn read(document: &Document, entries: &mut Entries) {
    let first_line = document.lines().find(|(_, text)| !is_comment(text.trim())).map(|(line, _)| line);
    for (line, text) in document.lines() {
        let text = tidy(text);
        match without_numbers(&text) {
            Some(word) if !text.starts_with('#') => entries.add_exactly(line, word),
            None if Some(line) == first_line && is_header(&text) => {
                entries.warn(line, msg!("chain-file-header-skipped", header = quoted(&text)));
            }
            _ => entries.add(line, &text),
        }
    }
}

/// The first lines, without comments.
fn sample(document: &Document) -> impl Iterator<Item = &str> {
    let lines = document.lines().map(|(_, line)| line.trim());
    lines.filter(|line| !is_comment(line)).take(SAMPLE_LINES)
}

/// A first line such as `word count`.
fn is_header(line: &str) -> bool {
    line.contains(' ') && without_numbers(line).is_none() && line.split(' ').any(is_heading)
}

/// The line without the numbers before and after its word. Returns `None` if it has no such numbers.
fn without_numbers(line: &str) -> Option<&str> {
    let item = without_list_marker(line);
    let mut word = item;
    while let Some((before, _)) = word.rsplit_once(' ').filter(|(_, last)| is_number(last)) {
        word = before.trim_end();
    }
    while let Some((_, after)) = word.split_once(' ').filter(|(first, _)| is_number(first)) {
        word = after.trim_start();
    }
    let without_dash = word.strip_suffix(" -").or(word.strip_suffix(" –")).unwrap_or(word);
    (word.len() < item.len()).then(|| without_dash.trim_end_matches([':', '=', ' ']))
}

/// Such as `900`, `1,200`, `3.5%` or `2.1e-05`.
fn is_number(text: &str) -> bool {
    text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
        && text.ends_with(|last: char| last.is_ascii_digit() || last == '%')
        && text.bytes().all(|byte| byte.is_ascii_digit() || b".,%e+-".contains(&byte))
}
