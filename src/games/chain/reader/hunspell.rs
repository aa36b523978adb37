//! Hunspell's `.dic` files: the number of words, and then lines such as `gato/S po:noun`.

use super::SAMPLE_LINES;
use super::entries::Entries;
use crate::input::text::{is_digits, tidy};
use crate::input::{Document, mostly};
use crate::output::msg;

/// A dictionary has at least two of these: the ending `.dic`, a count on the first line, and flags.
/// Flags alone are enough if most lines look like `gato/GS`, with a small first letter and capital flags.
pub fn is_dictionary(document: &Document) -> bool {
    let sample: Vec<&str> =
        document.lines().take(SAMPLE_LINES).map(|(_, line)| line).filter(|line| !is_comment(line)).collect();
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

pub fn read(document: &Document, entries: &mut Entries) {
    entries.notes.found("format", "hunspell", msg!("chain-file-hunspell"));
    for (line, text) in document.lines().skip_while(|(_, line)| is_count(line)) {
        if !is_comment(text) {
            entries.add_exactly(line, &tidy(&word(text).replace("\\/", "/")));
        }
    }
}

/// Whether the line holds only a number, and perhaps a comment after it.
fn is_count(line: &str) -> bool {
    is_digits(line.split(['#', '\t']).next().unwrap_or_default().trim())
}

fn is_comment(line: &str) -> bool {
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
