//! Reading a list of words and clues, in any of the forms that people write or export.

mod columns;
mod entry;
mod header;
mod layout;
mod pairs;
mod recognise;
#[cfg(test)]
mod tests;

use layout::{Layout, ListLine};
pub use recognise::holds_clues;

use super::answer::{BadAnswer, MAX_ANSWER_LETTERS};
use super::clues::ClueList;
use crate::command::Argument;
use crate::input::text::{Casing, tidy};
use crate::input::{Document, Separator, TextTable};
use crate::output::{Failure, Message, Notes, msg, quoted};

/// Only so many entries are searched for a clue that contains its answer. A longer list is a
/// dictionary, which nobody edits line by line, and the search would slow its loading.
const MAX_CLUES_CHECKED: usize = 1000;

/// What the user has said about the file. The rest is guessed.
#[derive(Default)]
pub struct Overrides {
    pub word: Option<Argument>,
    pub clue: Option<Argument>,
    pub separator: Option<Argument>,
}

pub fn read_clues(file: &Document, notes: &mut Notes) -> Result<ClueList, Failure> {
    read_clues_with(file, &Overrides::default(), notes)
}

pub fn read_clues_with(
    file: &Document,
    overrides: &Overrides,
    notes: &mut Notes,
) -> Result<ClueList, Failure> {
    let separator = overrides.separator.as_ref().map(|separator| Separator::named(&separator.text));
    let document = &*if separator.is_some() { file.as_list() } else { file.as_cards() };
    document.check_json()?;
    let no_clues = || file.lacks(msg!("cross-list-no-clues")).fix(msg!("cross-list-no-clues-fix"));
    let table = match separator {
        Some(separator) if !document.has_cells() => TextTable::new(document, separator),
        _ => TextTable::guess_pairs(document).ok_or_else(no_clues)?,
    };
    table.note_separator(Some(Separator::Bar), notes);
    let layout = Layout::of(&table, overrides)?;
    layout.announce(notes);
    let list = ClueList::with_capacity(document.text.len(), casing(&layout)?);
    let mut reader = Reader { layout: &layout, notes, list, entries: 0, shortened: 0, first_shortened: None };
    layout.for_each_entry(|entry| reader.add(&entry))?;
    let list = reader.finish();
    if list.len() == 0 { Err(no_clues()) } else { Ok(list) }
}

/// Only the words decide the casing, because the clues may be in another language.
fn casing(layout: &Layout) -> Result<Casing, Failure> {
    let mut words = Vec::new();
    if Casing::may_be_turkish(&layout.table.document().text) {
        layout.for_each_entry(|entry| words.push(entry::answer_in(entry.word).into_owned()))?;
    }
    Ok(Casing::of(words.iter().map(String::as_str)))
}

struct Reader<'a> {
    layout: &'a Layout<'a>,
    notes: &'a mut Notes,
    list: ClueList,
    entries: usize,
    /// How many words lost a remark or a synonym.
    shortened: usize,
    /// The first such word, before and after.
    first_shortened: Option<(String, String)>,
}

impl Reader<'_> {
    fn add(&mut self, entry: &ListLine) {
        let whole_line = || quoted(&tidy(entry.raw));
        let warning = match &self.layout.header {
            Some(header) if entry.line == header.line && header.is_certain => return,
            Some(header) if entry.line == header.line => {
                msg!("cross-list-skipped-header", line = whole_line())
            }
            Some(header) if entry.line < header.line => msg!("input-title-skipped", title = whole_line()),
            _ if entry.word.is_empty() && entry.clue.is_empty() => return,
            _ if self.layout.is_heading(entry) => msg!("cross-list-skipped-heading", line = whole_line()),
            _ if entry.clue.is_empty() => {
                msg!("cross-list-skipped-no-clue", word = quoted(&tidy(entry.word)))
            }
            _ => match self.add_word(entry) {
                Ok(()) => return,
                Err(bad) => skipped_answer(bad, quoted(&tidy(entry.word))),
            },
        };
        self.notes.warn_at(self.layout.table.document().place(entry.line), warning);
    }

    fn add_word(&mut self, &ListLine { line, word, clue, .. }: &ListLine) -> Result<(), BadAnswer> {
        let (document, word) = (self.layout.table.document(), self.layout.without_number(word));
        let answer = entry::answer_in(word);
        self.list.add(&answer, clue)?;
        document.check_alphabets(line, &answer, self.notes);
        if answer.len() < word.len() && entry::has_lost_letters(word, &answer) {
            self.shortened += 1;
            self.first_shortened.get_or_insert_with(|| (tidy(word).into_owned(), answer.to_string()));
        }
        self.entries += 1;
        if self.entries <= MAX_CLUES_CHECKED && entry::gives_away(clue, &answer) {
            self.notes.warn_at(
                document.place(line),
                msg!("cross-list-clue-has-answer", word = quoted(&tidy(&answer))),
            );
        }
        Ok(())
    }

    fn finish(self) -> ClueList {
        if let Some((word, answer)) = &self.first_shortened {
            let sentence = msg!(
                "cross-list-shortened",
                count = self.shortened,
                word = quoted(word),
                answer = quoted(answer)
            );
            self.notes.found("shortened", self.shortened, sentence);
        }
        self.list
    }
}

fn skipped_answer(bad: BadAnswer, word: Message) -> Message {
    match bad {
        BadAnswer::TooLong => msg!("cross-list-skipped-too-long", word = word, limit = MAX_ANSWER_LETTERS),
        BadAnswer::NoLetters => msg!("cross-list-skipped-no-letters", word = word),
        BadAnswer::Character(character) => {
            msg!("cross-list-skipped-character", word = word, character = quoted(&character.to_string()))
        }
    }
}
