//! Reads word lists: one word on each line, a Hunspell dictionary, words with counts, or a table.

mod columns;
mod counts;
mod entries;
mod hunspell;
#[cfg(test)]
mod tests;

pub use columns::EVERY_CELL;
pub use counts::Numbers;
use entries::{Entries, is_comment};

use super::list::Words;
use super::spelling::Accents;
use crate::command::Argument;
use crate::games::Fit;
use crate::input::text::tidy;
use crate::input::{Document, Row, Separator, TextTable, mostly};
use crate::output::{Failure, Notes, msg, quoted};

/// The number of lines from which the form of a file is judged.
const SAMPLE_LINES: usize = 200;
/// The commas of Japanese, Chinese and Arabic.
const OTHER_COMMAS: [char; 3] = ['、', '，', '،'];

#[derive(Clone, Copy, Default)]
pub struct ReadOptions<'a> {
    pub column: Option<&'a Argument>,
    pub accents: Accents,
    pub numbers: Option<Numbers>,
}

pub fn read_words(document: &Document, options: ReadOptions, notes: &mut Notes) -> Result<Words, Failure> {
    let document = &*document.as_list();
    document.check_json()?;
    let mut entries = Entries::new(document, notes);
    // In a dictionary and in a list with counts, the words are the first column.
    let wants_first_column = options.column.is_none_or(|column| column.text == "1");
    if wants_first_column && hunspell::is_dictionary(document) {
        hunspell::read(document, &mut entries);
    } else if wants_first_column && counts::are_dropped(document, options.numbers, entries.notes) {
        counts::read(document, &mut entries);
    } else if let Some(table) = table(document) {
        table.note_separator(None, entries.notes);
        columns::read(&table, options.column, &mut entries)?;
    } else if options.column.is_some() {
        columns::read(&TextTable::new(document, Separator::Tab), options.column, &mut entries)?;
    } else {
        read_lines(document, &mut entries)?;
    }
    entries.into_words(options.accents)
}

/// A separator on only a few lines does not make a table. It is part of a name such as `Washington, D.C.`.
fn table(document: &Document) -> Option<TextTable<'_>> {
    TextTable::guess(document).filter(|table| mostly(sample_rows(table), |row| row.cells.len() > 1))
}

/// The first rows, without comments.
fn sample_rows<'a>(table: &'a TextTable) -> Vec<&'a Row<'a>> {
    table.sample().iter().filter(|row| !is_comment(row.raw.trim())).collect()
}

fn read_lines(document: &Document, entries: &mut Entries) -> Result<(), Failure> {
    const MAX_WORDS_IN_A_NAME: usize = 4;
    match document.lines().take(3).collect::<Vec<_>>()[..] {
        [(line, only)] if only.contains(OTHER_COMMAS) => {
            only.split(OTHER_COMMAS).for_each(|word| entries.add(line, &tidy(word)));
            return Ok(());
        }
        [(line, only)] if only.split_whitespace().count() > MAX_WORDS_IN_A_NAME => {
            let cause = msg!("chain-file-not-separated");
            return Err(document.failure(line, cause).fix(msg!("chain-file-not-separated-fix")));
        }
        // The first line may be a title, because an empty line follows it and none follows the second.
        [(first, title), (second, _), (third, _)] if second > first + 1 && third == second + 1 => {
            entries.warn_of_title(first, title.trim());
        }
        _ => {}
    }
    for (line, text) in document.lines() {
        let has_tab = text.trim().contains('\t');
        let text = tidy(text);
        let word = text.trim_end_matches([',', ';']);
        let allowed_commas = usize::from(word.starts_with('"') || document.has_cells());
        let has_separator = has_tab || word.contains([';', '|']) || word.contains(OTHER_COMMAS);
        if has_separator || word.matches(',').count() > allowed_commas {
            entries.warn(line, msg!("chain-file-taken-as-one-word", word = quoted(word)));
        }
        entries.add(line, word);
    }
    Ok(())
}

/// Whether `load` should take the file for a word list: short items without full stops.
pub fn holds_words(document: &Document) -> Fit {
    const MAX_WORDS_IN_AN_ITEM: usize = 3;
    let document = &*document.as_list();
    let is_word = |cell: &str| {
        cell.contains(char::is_alphabetic)
            && cell.split_whitespace().count() <= MAX_WORDS_IN_AN_ITEM
            && !cell.ends_with(['.', '!', '?'])
            && !cell.contains([':', '=', '{', '<'])
    };
    if hunspell::is_dictionary(document)
        || counts::words_beside_numbers(document).is_some_and(|words| mostly(words, is_word))
    {
        return Fit::Yes;
    }
    let Some(table) = table(document) else {
        let is_list = mostly(document.lines().take(SAMPLE_LINES), |(_, line)| is_word(line.trim()));
        return if is_list { Fit::Yes } else { Fit::No };
    };
    let words_in = |row: &Row| row.filled().filter(|(_, cell)| is_word(cell)).count();
    let is_one_word = |row: &&Row| row.filled().count() == 1 && words_in(row) == 1;
    // A name with numbers may be a character with an age, so only a word in small letters is certain.
    let is_word_with_counts = |row: &&Row| {
        let mut texts = row.filled().map(|(_, cell)| cell).filter(|cell| cell.contains(char::is_alphabetic));
        texts.next().is_some_and(|word| is_word(word) && !word.starts_with(char::is_uppercase))
            && texts.next().is_none()
    };
    match sample_rows(&table).as_slice() {
        [only] if reaches_percent(words_in(only), only.filled().count(), 90) => Fit::Yes,
        rows if mostly(rows, is_one_word) || mostly(rows, is_word_with_counts) => Fit::Yes,
        rows if rows.len() > 1 && mostly(rows, |row| words_in(row) > 0 && row.cells.len() > 1) => Fit::Maybe,
        _ => Fit::No,
    }
}

fn reaches_percent(part: usize, whole: usize, percent: usize) -> bool {
    100 * part >= percent * whole
}
