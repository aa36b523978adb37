//! Word lists in which each word has more beside it: Hunspell's flags (`gato/S`), or a count (`tiger 900`).

use rustc_hash::FxHashSet;
use strum::{VariantArray, VariantNames};

use super::{Entries, bare, is_comment};
use crate::input::text::{is_digits, is_number, tidy, without_list_marker};
use crate::input::{ColumnRole, Document, mostly};
use crate::output::{Failure, Notes, msg, quoted};

/// The number of lines from which the form of a file is judged.
const SAMPLE_LINES: usize = 200;

/// A Hunspell dictionary has the number of its words, and then lines such as `gato/S po:noun`.
/// It has at least two of these: the ending `.dic`, a count on the first line, and flags.
/// Flags alone are enough if most lines look like `gato/GS`, with a small first letter and capital flags.
pub fn is_hunspell(document: &Document) -> bool {
    let sample: Vec<&str> = document
        .lines()
        .take(SAMPLE_LINES)
        .map(|(_, line)| line)
        .filter(|line| !is_hunspell_comment(line))
        .collect();
    let evidence = [
        document.name.to_ascii_lowercase().ends_with(".dic"),
        sample.first().is_some_and(|line| is_count(line)),
        sample.iter().any(|line| has_flags(line)),
    ];
    let has_capital_flags = |line: &&str| {
        let (word, flags) = line.split_at(word(line).len());
        has_flags(line)
            && word.starts_with(char::is_lowercase)
            && flags.chars().skip(1).all(|flag| flag.is_ascii_uppercase())
    };
    evidence.iter().filter(|&&is_shown| is_shown).count() >= 2 || mostly(&sample, has_capital_flags)
}

pub(super) fn read_hunspell(document: &Document, entries: &mut Entries) {
    entries.notes.found("format", "hunspell", msg!("chain-file-hunspell"));
    for (line, text) in document.lines().skip_while(|(_, line)| is_count(line)) {
        if !is_hunspell_comment(text) {
            entries.words.push((line, tidy(&word(text).replace("\\/", "/")).into_owned()));
        }
    }
}

/// Whether the line holds only a number, and perhaps a comment after it.
fn is_count(line: &str) -> bool {
    is_digits(line.split(['#', '\t']).next().unwrap_or_default().trim())
}

fn is_hunspell_comment(line: &str) -> bool {
    line.starts_with(['\t', ' ', '/', '#'])
}

fn has_flags(line: &str) -> bool {
    let flags = line[word(line).len()..].strip_prefix('/');
    flags.is_some_and(|flags| flags.starts_with(|flag: char| !flag.is_whitespace()))
}

/// The word ends at its flags, at a tab, at a comment, or at a field such as ` po:noun`.
fn word(line: &str) -> &str {
    let bytes = line.as_bytes();
    let is_end = |&index: &usize| match bytes[index..] {
        [b'/', ..] => index == 0 || bytes[index - 1] != b'\\',
        [b'\t', ..] | [b' ', b'#', ..] | [b' ', _, _, b':', ..] => true,
        _ => false,
    };
    &line[..(0..bytes.len()).find(is_end).unwrap_or(bytes.len())]
}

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

/// Whether the words have counts beside them. It fails if the numbers may as well belong to names.
pub fn are_numbers_dropped(
    document: &Document,
    chosen: Option<Numbers>,
    notes: &mut Notes,
) -> Result<bool, Failure> {
    if let Some(chosen) = chosen {
        return Ok(chosen == Numbers::Drop);
    }
    let Some(words) = words_beside_numbers(document) else { return Ok(false) };
    let last_number = |line: &str| line.split_whitespace().next_back()?.parse::<f64>().ok();
    let numbers: Vec<f64> = sample(document).filter_map(last_number).collect();
    let digits = |line: &str| line.bytes().filter(u8::is_ascii_digit).count();
    let are_counts = words.len() >= MIN_LINES_FOR_COUNTS
        || (numbers.len() >= MIN_SORTED_COUNTS && numbers.is_sorted_by(|before, after| before >= after))
        || mostly(sample(document), |line| digits(line) >= MIN_COUNT_DIGITS)
        || mostly(&words, |word| !word.starts_with(char::is_uppercase));
    if !are_counts {
        let failure = Failure::new(msg!("chain-file-numbers-unclear")).about(&document.name);
        return Err(failure.fix(msg!("chain-file-numbers-unclear-fix")));
    }
    notes.found("format", "counts", msg!("chain-file-counts"));
    Ok(true)
}

/// The first words of the file, if nearly every line is a different word with numbers beside it.
pub fn words_beside_numbers(document: &Document) -> Option<Vec<&str>> {
    let lines: Vec<&str> = sample(document).collect();
    let is_table_row = |line: &str| line.contains([';', '|', '\t']);
    let words = lines.iter().filter(|line| !is_table_row(line)).filter_map(|line| without_numbers(line));
    let words: Vec<&str> = words.filter(|word| !word.contains(',')).collect();
    let headers = usize::from(lines.first().is_some_and(|line| is_header(line)));
    let is_every_line = words.len() > 1 && (words.len() + headers) * 10 >= lines.len() * 9;
    let are_different = distinct(words.iter().copied()) * 5 >= words.len() * 4;
    (is_every_line && are_different).then_some(words)
}

pub(super) fn read_without_numbers(document: &Document, entries: &mut Entries) {
    let first_line = document.lines().find(|(_, text)| !is_comment(text.trim())).map(|(line, _)| line);
    let has_tags = words_beside_numbers(document).is_some_and(|words| end_in_tags(&words));
    for (line, text) in document.lines() {
        let text = tidy(text);
        match without_numbers(&text) {
            Some(word) if !text.starts_with('#') => {
                let untagged = word.rsplit_once(' ').filter(|_| has_tags);
                entries.words.push((line, untagged.map_or(word, |(word, _)| word).to_owned()));
            }
            None if Some(line) == first_line && is_header(&text) => {
                entries.warn(line, msg!("input-header-skipped", line = quoted(&text)));
            }
            _ if is_comment(&text) => entries.warn(line, msg!("input-heading-skipped", line = quoted(&text))),
            _ => entries.words.push((line, bare(&text).to_owned())),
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
    line.contains(' ')
        && without_numbers(line).is_none()
        && line.split(' ').any(|word| ColumnRole::of(word).is_some())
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
