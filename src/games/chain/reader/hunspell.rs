//! Hunspell's `.dic` files: the number of words, and then lines such as `gato/S po:noun`.

use super::SAMPLE_LINES;
use super::entries::Entries;
use crate::input::Document;
use crate::input::fold::tidy;
use crate::output::msg;

pub fn is_dictionary(document: &Document) -> bool {
    let mut lines = document.lines().map(|(_, line)| line);
    let starts_with_count = lines.next().is_some_and(is_count);
    let (mut with_flags, mut words) = (0, 0);
    for line in lines.filter(|line| !is_comment(line)).take(SAMPLE_LINES) {
        with_flags += usize::from(has_flags(line));
        words += 1;
    }
    if document.name.to_ascii_lowercase().ends_with(".dic") {
        starts_with_count || with_flags > 0
    } else {
        starts_with_count && with_flags > 0 && with_flags * 10 >= words
    }
}

pub fn read(document: &Document, entries: &mut Entries) {
    entries.notes.found("format", "hunspell", msg!("chain-file-hunspell"));
    for (line, text) in document.lines().skip_while(|(_, line)| is_count(line)) {
        if !is_comment(text) {
            entries.add_exactly(line, &tidy(&word(text).replace("\\/", "/")));
        }
    }
}

/// A comment may follow the number.
fn is_count(line: &str) -> bool {
    let number = line.split(['#', '\t']).next().unwrap_or_default().trim();
    !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['\t', ' ', '/', '#'])
}

fn has_flags(line: &str) -> bool {
    line[word(line).len()..]
        .strip_prefix('/')
        .is_some_and(|flags| flags.starts_with(|flag: char| !flag.is_whitespace()))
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
