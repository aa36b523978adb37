//! Frequency lists, in which each word stands beside its count or rank: `tiger 900`.

use rustc_hash::FxHashSet;
use strum::{VariantArray, VariantNames};

use super::entries::{Entries, is_comment, is_heading};
use super::{SAMPLE_LINES, reaches_percent};
use crate::input::text::{tidy, without_list_marker};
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
const MIN_LINES_FOR_COUNTS: usize = 30;
/// At least this many numbers in descending order are not in that order by chance.
const MIN_SORTED_COUNTS: usize = 5;
/// A number with at least this many digits is not part of a name.
const MIN_COUNT_DIGITS: usize = 5;

/// Decides whether the numbers are counts, unless the user has chosen, and tells the user the decision.
pub fn are_dropped(document: &Document, chosen: Option<Numbers>, notes: &mut Notes) -> bool {
    if let Some(chosen) = chosen {
        return chosen == Numbers::Drop;
    }
    let Some(words) = words_beside_numbers(document) else { return false };
    let last_number = |line: &str| line.split_whitespace().next_back()?.parse::<f64>().ok();
    let numbers: Vec<f64> = sample(document).filter_map(last_number).collect();
    let digits = |line: &str| line.bytes().filter(u8::is_ascii_digit).count();
    let are_counts = words.len() >= MIN_LINES_FOR_COUNTS
        || (numbers.len() >= MIN_SORTED_COUNTS && numbers.is_sorted_by(|before, after| before >= after))
        || mostly(sample(document), |line| digits(line) >= MIN_COUNT_DIGITS)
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
    let is_table_row = |line: &str| line.contains([';', '|', '\t']);
    let words = lines.iter().filter(|line| !is_table_row(line)).filter_map(|line| without_numbers(line));
    let words: Vec<&str> = words.filter(|word| !word.contains(',')).collect();
    let headers = usize::from(lines.first().is_some_and(|line| is_header(line)));
    let is_every_line = words.len() > 1 && reaches_percent(words.len() + headers, lines.len(), 90);
    let are_different = reaches_percent(distinct(words.iter().copied()), words.len(), 80);
    (is_every_line && are_different).then_some(words)
}

pub fn read(document: &Document, entries: &mut Entries) {
    let first_line = document.lines().find(|(_, text)| !is_comment(text.trim())).map(|(line, _)| line);
    let has_tags = words_beside_numbers(document).is_some_and(|words| end_in_tags(&words));
    for (line, text) in document.lines() {
        let text = tidy(text);
        match without_numbers(&text) {
            Some(word) if !text.starts_with('#') => {
                let untagged = word.rsplit_once(' ').filter(|_| has_tags);
                entries.add_exactly(line, untagged.map_or(word, |(word, _)| word));
            }
            None if Some(line) == first_line && is_header(&text) => {
                entries.warn(line, msg!("chain-file-header-skipped", header = quoted(&text)));
            }
            _ => entries.add(line, &text),
        }
    }
}

/// The first lines that have letters and are not comments.
fn sample(document: &Document) -> impl Iterator<Item = &str> {
    let lines = document.lines().take(SAMPLE_LINES).map(|(_, line)| line.trim());
    lines.filter(|line| !is_comment(line) && line.contains(char::is_alphabetic))
}

/// Whether the line is a header such as `word count`.
fn is_header(line: &str) -> bool {
    line.contains(' ') && without_numbers(line).is_none() && line.split(' ').any(is_heading)
}

/// Whether each word is followed by one of a few parts of speech, as in `1 6187267 the det`.
fn end_in_tags(words: &[&str]) -> bool {
    let tags: Option<Vec<&str>> = words.iter().map(|word| Some(word.rsplit_once(' ')?.1)).collect();
    tags.is_some_and(|tags| (2..=tags.len() / 3).contains(&distinct(tags.into_iter())))
}

fn distinct<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.collect::<FxHashSet<_>>().len()
}

/// The text from the first part of the line that is not a number up to the next number.
/// Returns `None` if the line has no number or no other text.
fn without_numbers(line: &str) -> Option<&str> {
    let is_gap = |character: char| character.is_whitespace() || matches!(character, ':' | '=');
    let item = without_list_marker(line);
    let (mut offset, mut word, mut has_number) = (0, None, false);
    for part in item.split_inclusive(is_gap) {
        let text = part.trim_end_matches(is_gap);
        has_number |= is_number(text);
        match word {
            Some(_) if is_number(text) => break,
            _ if is_number(text) || matches!(text, "" | "-" | "–" | "—") => {}
            Some((start, _)) => word = Some((start, offset + text.len())),
            None => word = Some((offset, offset + text.len())),
        }
        offset += part.len();
    }
    word.filter(|_| has_number).map(|(start, end)| &item[start..end])
}

/// Whether the text is a number such as `900`, `1,200`, `3.5%` or `2.1e-05`.
fn is_number(text: &str) -> bool {
    text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
        && text.ends_with(|last: char| last.is_ascii_digit() || last == '%')
        && text.bytes().all(|byte| byte.is_ascii_digit() || b".,%e+-".contains(&byte))
}
