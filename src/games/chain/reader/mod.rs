//! Reading a word list: one word on each line, words with commas between them, or a column of a table.

mod dictionaries;

use std::borrow::Cow;

pub use dictionaries::Numbers;
use dictionaries::{
    are_numbers_dropped, is_hunspell, read_hunspell, read_without_numbers, words_beside_numbers,
};
use rustc_hash::FxHashSet;

use super::list::{Addition, MAX_WORD_CHARACTERS, Words};
use super::spelling::{Accents, SpellingRules};
use crate::command::Argument;
use crate::games::Fit;
use crate::input::text::{
    is_number, is_word_character, tidy, unquoted, without_list_marker, without_remarks,
};
use crate::input::vocabulary::{ArticleUse, Articles, word_in};
use crate::input::{
    ColumnRole, Document, Form, HasHeader, Known, Records, Row, Separator, mostly, nearly_all, only,
};
use crate::output::{Failure, Message, Notes, all_of, msg, quoted};

/// The value of `column=` which means that every cell is a word.
pub const EVERY_CELL: &str = "all";
/// The commas of Japanese, Chinese and Arabic.
const OTHER_COMMAS: [&str; 3] = ["、", "，", "،"];
/// A longer text is a sentence, or several words that are not separated.
const MAX_WORDS_IN_A_NAME: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct ReadOptions<'a> {
    pub column: Option<&'a Argument>,
    pub accents: Accents,
    pub numbers: Option<Numbers>,
    pub header: Option<HasHeader>,
    pub articles: Option<Articles>,
}

pub fn read_words(document: &Document, options: ReadOptions, notes: &mut Notes) -> Result<Words, Failure> {
    let document = &*document.as_list()?;
    let mut entries = Entries::new(document, notes);
    // In a dictionary and in a list with counts, the words are the first column.
    let wants_first_column = options.column.is_none_or(|column| column.text == "1");
    if wants_first_column && is_hunspell(document) {
        read_hunspell(document, &mut entries);
    } else if wants_first_column && are_numbers_dropped(document, options.numbers, entries.notes)? {
        read_without_numbers(document, &mut entries);
    } else {
        read_records(document, options.column, options.header, &mut entries)?;
    }
    entries.drop_articles(options.articles);
    entries.into_words(options.accents)
}

fn records<'a>(document: &'a Document, column: Option<&'a str>, header: Option<HasHeader>) -> Records<'a> {
    let separator = match only_line(document) {
        Some(line) => {
            let other_comma = OTHER_COMMAS.into_iter().find(|comma| line.contains(comma));
            Some(other_comma.map_or_else(|| Separator::of(document, Form::Table), Separator::Text))
        }
        // A hyphen on every line is more likely a part of the names.
        None => (Separator::of(document, Form::List) == Separator::Signs("-")).then_some(Separator::Nothing),
    };
    let known = Known { separator, columns: column.into_iter().collect(), header };
    Records::new(document, Form::List, &known)
}

/// The file's line, if it has only one besides its comments.
fn only_line(document: &Document) -> Option<&str> {
    only(document.lines().map(|(_, line)| line).filter(|line| !is_comment(line.trim())))
}

fn read_records(
    document: &Document,
    wanted: Option<&Argument>,
    header: Option<HasHeader>,
    entries: &mut Entries,
) -> Result<(), Failure> {
    let is_one_line = only_line(document).is_some();
    let is_every_cell = wanted.map_or(is_one_line, |column| column.text.eq_ignore_ascii_case(EVERY_CELL));
    let records = match is_every_cell {
        true => records(document, None, header.or(Some(HasHeader::No))),
        false => records(document, wanted.map(|column| column.text.as_str()), header),
    };
    records.note_separator(Separator::Nothing, entries.notes);
    if is_every_cell {
        return read_every_cell(&records, entries);
    }
    let column = match wanted {
        Some(wanted) => {
            records.column_named(wanted.name, &wanted.text).map_err(|failure| wanted.blame(failure))?
        }
        None => choose_column(&records, entries.notes)?,
    };
    // The names in a table of cities stay whole, but the words of a vocabulary list have remarks and synonyms.
    let is_vocabulary = records.vocabulary_columns().len() > 1
        && !matches!(records.role(column), Some(ColumnRole::Name | ColumnRole::Thing));
    let is_plain_list = wanted.is_none() && records.header.is_none() && !is_vocabulary;
    let Entries { notes, words, .. } = entries;
    records.read(notes, |row, notes| {
        let cell = tidy(row.cell(column));
        if is_plain_list && has_several_items(&row) {
            notes.warn_at(
                document.place(row.line),
                msg!("chain-file-several-items", line = quoted(&tidy(row.raw))),
            );
            return Ok(());
        }
        if is_vocabulary && row.cells.len() == 1 && !document.has_cells() {
            notes.warn_at(document.place(row.line), msg!("input-heading-skipped", line = quoted(&cell)));
            return Ok(());
        }
        let word = is_vocabulary.then(|| word_in(&cell, None)).flatten();
        words.push((
            row.line,
            word.map_or_else(|| bare(cell.trim_end_matches([',', ';'])).to_owned(), Cow::into_owned),
        ));
        Ok(())
    })
}

/// One comma may belong to a name such as `Washington, D.C.`, and the last one to the list of a program.
fn has_several_items(row: &Row) -> bool {
    if row.cells.len() > 1 {
        return texts(row) > 1;
    }
    let line = row.raw.trim().trim_end_matches([',', ';']);
    line.contains(['\t', ';', '|'])
        || OTHER_COMMAS.iter().any(|comma| line.contains(comma))
        || line.matches(',').count() > 1
}

fn read_every_cell(records: &Records, entries: &mut Entries) -> Result<(), Failure> {
    let Entries { document, notes, words } = entries;
    records.read(notes, |row, notes| {
        let mut row = row.tidied();
        if row.cells.len() == 1
            && records.sample.len() <= 1
            && row.raw.split_whitespace().count() > MAX_WORDS_IN_A_NAME
        {
            let failure = document.failure(row.line, msg!("chain-file-not-separated"));
            return Err(failure.fix(msg!("chain-file-not-separated-fix")));
        }
        // The row may start with a heading, as in `Animals: cat, dog`.
        if let Some((heading, word)) =
            row.cell(0).split_once(": ").filter(|_| row.raw.matches(':').count() == 1)
        {
            notes.warn_at(document.place(row.line), msg!("input-heading-skipped", line = quoted(heading)));
            row.cells[0] = word.to_owned().into();
        }
        words.extend(row.filled().map(|(_, cell)| (row.line, bare(cell).to_owned())));
        Ok(())
    })
}

/// The only column with text, the column that is headed as the words, or the words of a vocabulary list.
fn choose_column(records: &Records, notes: &mut Notes) -> Result<usize, Failure> {
    let columns = records.vocabulary_columns();
    let headed = |role| records.headed(role).filter(|column| columns.contains(column));
    let are_few_or_phrases = |row: &Row| {
        columns.len() <= 2 && row.extent() <= records.width
            || row.filled().any(|(_, cell)| cell.split(' ').count() > 2)
    };
    let is_vocabulary = match records.header {
        Some(_) => [ColumnRole::Word, ColumnRole::Language, ColumnRole::Clue]
            .into_iter()
            .any(|role| headed(role).count() > 0),
        None => records.document.is_flash_cards() || nearly_all(&records.sample, are_few_or_phrases),
    };
    let chosen = match columns[..] {
        [] => return Ok(records.columns().find(|&column| records.is_text(column)).unwrap_or(0)),
        [only] if mostly(&records.sample, |row| texts(row) == 1) => {
            return Ok(only);
        }
        _ if is_vocabulary => records.word_column(&columns),
        _ => {
            only(headed(ColumnRole::Name).chain(headed(ColumnRole::Thing))).or(only(columns.iter().copied()))
        }
    };
    let column = chosen.ok_or_else(|| {
        let fix = msg!("chain-file-choose-column", options = records.choices("column", &columns));
        Failure::new(msg!("chain-file-several-columns")).about(&records.document.name).fix(fix)
    })?;
    match records.heading(column) {
        "" => notes.found(
            "column",
            (column + 1).to_string(),
            msg!("chain-file-column-number", number = column + 1),
        ),
        heading => notes.found("column", heading, msg!("chain-file-column", column = quoted(heading))),
    }
    Ok(column)
}

/// The word without its list number, and without the name, brackets and quotes of a program's list.
fn bare(item: &str) -> &str {
    let list = item.split_once('=').and_then(|(_, value)| value.trim_start().strip_prefix(['[', '{', '(']));
    let word = without_list_marker(list.unwrap_or(item).trim_matches(['[', ']', ' ']));
    unquoted(word).unwrap_or(word)
}

/// How many cells of the row are neither empty nor a number.
fn texts(row: &Row) -> usize {
    row.filled().filter(|(_, cell)| !is_number(cell)).count()
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.ends_with(':')
}

/// A file is certainly a word list if nearly all its items are spelled like words or names.
pub fn holds_words(document: &Document) -> Fit {
    let is_word = |item: &str| {
        let word = without_remarks(bare(item.trim().trim_end_matches([',', ';'])));
        let letters: Vec<char> = word.chars().collect();
        word.contains(char::is_alphabetic)
            && word.split(' ').count() <= MAX_WORDS_IN_A_NAME
            && !word.ends_with('.')
            && letters.iter().all(|&letter| is_word_character(letter) || " -.'’ʼ‘".contains(letter))
            && !letters
                .array_windows()
                .any(|[first, second, third]| first == second && second == third && first != &'I')
    };
    // The rows of a maze have one length and few symbols.
    let are_words = |items: &[&str]| {
        let symbols: FxHashSet<char> = items.iter().flat_map(|item| item.chars()).collect();
        let is_grid = items.iter().all(|item| item.len() == items[0].len())
            && items.len() > 2
            && symbols.len() <= 6.min(items.len() * items[0].len() / 3);
        !is_grid && nearly_all(items, |item| is_word(item))
    };
    if is_hunspell(document) || words_beside_numbers(document).is_some_and(|words| are_words(&words)) {
        return Fit::Yes;
    }
    let records = records(document, None, None);
    let cells = records.sample.iter().flat_map(Row::filled).map(|(_, cell)| cell);
    let items: Vec<&str> =
        cells.filter(|cell| !is_number(cell) && !bare(cell).is_empty()).take(1000).collect();
    // A name with numbers may be a character with an age, so only a word in small letters is certain.
    let is_alone =
        |row: &Row| texts(row) == 1 && (row.filled().count() == 1 || !row.raw.contains(char::is_uppercase));
    let is_one_line = records.sample.len() == 1 && records.header.is_none();
    if are_words(&items) && (is_one_line || nearly_all(&records.sample, is_alone)) {
        Fit::Yes
    } else if items
        .iter()
        .any(|item| item.contains(char::is_alphabetic) && item.split(' ').count() <= MAX_WORDS_IN_A_NAME)
    {
        Fit::Maybe
    } else {
        Fit::No
    }
}

/// Collects the words that a file gives, and warns about everything that is left out.
struct Entries<'a> {
    document: &'a Document,
    notes: &'a mut Notes,
    /// Each word with the number of its line.
    words: Vec<(usize, String)>,
}

impl<'a> Entries<'a> {
    fn new(document: &'a Document, notes: &'a mut Notes) -> Self {
        Self { document, notes, words: Vec::new() }
    }

    fn warn(&mut self, line: usize, warning: Message) {
        self.notes.warn_at(self.document.place(line), warning);
    }

    /// If many words have an article, they would all start with its few letters.
    fn drop_articles(&mut self, chosen: Option<Articles>) {
        let articles = ArticleUse::of(self.words.iter().map(|(_, word)| word.as_str()));
        if chosen.is_none() && articles.is_frequent {
            self.notes.found("articles", "drop", msg!("chain-file-articles-dropped"));
        } else if chosen != Some(Articles::Drop) {
            return;
        }
        for (_, word) in &mut self.words {
            if let Some((_, noun)) = articles.split(word) {
                *word = word_in(noun, None).unwrap_or(noun.into()).into_owned();
            }
        }
    }

    fn into_words(mut self, accents: Accents) -> Result<Words, Failure> {
        let entries = std::mem::take(&mut self.words);
        let rules = SpellingRules::of(entries.iter().map(|(_, word)| word.as_str()), accents);
        let mut words = Words::with_capacity(rules, entries.len());
        let (mut by_accents, mut by_punctuation) = (Merges::default(), Merges::default());
        for (line, word) in entries.into_iter().filter(|(_, word)| !word.is_empty()) {
            self.document.check_alphabets(line, &word, self.notes);
            if word.chars().count() > MAX_WORD_CHARACTERS {
                self.warn(
                    line,
                    msg!("chain-file-too-long", word = quoted(&word), most = MAX_WORD_CHARACTERS),
                );
                continue;
            }
            match words.add(word) {
                Addition::Added => {}
                Addition::NoLetters(word) => {
                    self.warn(line, msg!("chain-file-no-letters", word = quoted(&word)))
                }
                Addition::Repeated { kept, dropped } if kept.to_lowercase() == dropped.to_lowercase() => {}
                Addition::Repeated { kept, dropped } => {
                    let is_accent = rules.strict().key(kept) != rules.strict().key(&dropped);
                    if is_accent { &mut by_accents } else { &mut by_punctuation }.record(kept, &dropped);
                }
            }
        }
        if let Some((count, pairs)) = by_accents.summary() {
            self.notes.warn(msg!("chain-file-merged-accents", count = count, pairs = pairs));
        }
        if let Some((count, pairs)) = by_punctuation.summary() {
            self.notes.warn(msg!("chain-file-merged", count = count, pairs = pairs));
        }
        if words.is_empty() {
            return Err(self
                .document
                .lacks(msg!("chain-file-no-words"))
                .fix(msg!("chain-file-no-words-fix")));
        }
        Ok(words)
    }
}

/// Different spellings that count as one word.
#[derive(Default)]
struct Merges {
    count: usize,
    /// Only the first few are kept.
    pairs: Vec<String>,
}

impl Merges {
    const PAIRS_SHOWN: usize = 8;

    fn record(&mut self, kept: &str, dropped: &str) {
        self.count += 1;
        if self.pairs.len() < Self::PAIRS_SHOWN {
            self.pairs.push(format!("{dropped} = {kept}"));
        }
    }

    /// The number of merges and a list of the first few, unless there are none.
    fn summary(&self) -> Option<(usize, Message)> {
        // `all_of` only counts the items that it does not show, so empty texts can stand for them.
        let pairs = self.pairs.iter().map(String::as_str).chain(std::iter::repeat(""));
        (self.count > 0).then(|| (self.count, all_of(pairs.take(self.count), Self::PAIRS_SHOWN)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chain::list::{Source, WordList};
    use crate::games::chain::spelling::Endings;
    use crate::output::Locale;

    /// The words and the warnings.
    fn read_with(name: &str, text: &str, options: ReadOptions) -> Result<(Vec<String>, Vec<String>), String> {
        let mut notes = Notes::default();
        let words = read_words(&Document::new(name, text), options, &mut notes)
            .map_err(|failure| failure.to_string())?;
        let list = WordList::new(Source::File(name.to_owned()), words, Endings::default(), Vec::new());
        Ok((list.spellings().map(String::from).collect(), notes.warnings(Locale::default())))
    }

    fn read(text: &str) -> Result<(Vec<String>, Vec<String>), String> {
        read_with("t", text, ReadOptions::default())
    }

    #[test]
    fn every_form_of_a_list_gives_the_same_words() {
        for text in [
            "oslo\nnew york\n",
            "oslo, new york",
            "\"oslo\"\n\"new york\"",
            "1.oslo\n2) new york",
            "a) oslo\nб) new york",
            "['oslo', 'new york']",
            "cities = [\"oslo\", \"new york\"]",
            "cities = [\n    'oslo',\n    'new york',\n]",
            "sep=,\noslo\nnew york",
            "[\"oslo\", \"new york\"]",
            "{\"cities\": [\n\"oslo\",\n\"new york\"\n]}",
            "{\"oslo\": 1, \"new york\": 1}",
            "[{\"word\": \"oslo\", \"land\": \"no\"}, {\"word\": \"new york\", \"land\": \"us\"}]",
            "oslo;;\nnew york;;\n",
            "id;city\n1;oslo\n2;new york\n",
            "1,oslo\n2,new york\n",
            "oslo 700\nnew york 8,000\n",
            "oslo:700\nnew york\u{a0}8\n",
            "oslo 700 noun\nnew york 8 noun\n",
            "oslo、new york",
            "oslo/S\nnew york/GS\n",
            "oslo: 0.5%\nnew york - 2.1e-05\n",
            "   700 oslo\n  8000 new york\n",
            "1 oslo 700\n2 new york 80\n",
            "oslo\t700\nnew york\t8000\n",
            "2\n\tA comment\noslo/1,2,3\nnew york po:noun\n",
        ] {
            assert_eq!(read(text), Ok((vec!["oslo".into(), "new york".into()], Vec::new())), "{text}");
        }
    }

    #[test]
    fn a_number_that_is_part_of_a_name_is_kept() {
        for text in
            ["Apollo 11\nSaturn\nGemini\n", "Apollo 13\nApollo 12\nApollo 11\n", "Jean-Paul\nMarie-Anne\n"]
        {
            assert_eq!(read(text).unwrap().0, text.lines().collect::<Vec<_>>());
        }
        assert!(read("Apollo 11\nGemini 4\n").unwrap_err().contains("`numbers=drop`"));
        let first = |text, numbers| {
            read_with("t", text, ReadOptions { numbers, ..ReadOptions::default() }).unwrap().0.remove(0)
        };
        assert_eq!(first("Oslo 11\nRome 40\n", Some(Numbers::Drop)), "Oslo");
        assert_eq!(first("route 66\ncatch 22\n", Some(Numbers::Keep)), "route 66");
        assert_eq!(first("Ann 90\nBob 70\nCy 70\nDi 8\nEd 1\n", None), "Ann");
        assert_eq!(first("word count\ncat 1\ndog 2\n", None), "cat");
    }

    #[test]
    fn a_part_of_speech_after_the_word_is_left_out() {
        let text = "9 cat n\n8 run v\n7 dog n\n6 eat v\n5 emu n\n4 owl n\n";
        assert_eq!(read(text).unwrap().0, ["cat", "run", "dog", "eat", "emu", "owl"]);
    }

    #[test]
    fn a_dictionary_without_flags_is_known_by_its_name() {
        let read = read_with("TH.DIC", "3 # words\nword\nkm\\/h\nuva\n", ReadOptions::default());
        assert_eq!(read, Ok((vec!["word".into(), "km/h".into(), "uva".into()], Vec::new())));
    }

    #[test]
    fn merged_spellings_are_named_and_strict_accents_keep_them_apart() {
        let text = "cana\ncaña\nCANA\nice cream\nice-cream\n";
        let (words, warnings) = read(text).unwrap();
        assert_eq!(words, ["cana", "ice cream"]);
        assert!(
            warnings[0].contains("caña = cana") && warnings[0].contains("`accents=strict`"),
            "{warnings:?}"
        );
        assert!(warnings[1].contains("ice-cream = ice cream"), "{warnings:?}");
        let strict = read_with("t", text, ReadOptions { accents: Accents::Strict, ..ReadOptions::default() });
        assert_eq!(strict.unwrap().0, ["cana", "caña", "ice cream"]);
    }

    #[test]
    fn skipped_and_suspicious_entries_are_named_with_their_lines() {
        let (words, warnings) = read("Города:\nМоcква\n12\nТверь\n").unwrap();
        assert_eq!(words.len(), 2);
        assert_eq!(warnings[1], "t:2: \"Моcква\" mixes Cyrillic and Latin letters");
        assert_eq!(warnings.len(), 3);
    }

    #[test]
    fn a_heading_is_no_word_and_an_unseparated_line_is_an_error() {
        assert!(read("cat tiger rabbit eagle emu").unwrap_err().contains("not separated"));
        for text in [
            "Animals:\ncat, tiger\n",
            "Animals: cat, tiger",
            "woord\ncat\ntiger\n",
            "Our pets\ncat - Katze\ntiger - Tiger\n",
        ] {
            let (words, warnings) = read(text).unwrap();
            assert_eq!((words, warnings.len()), (vec!["cat".into(), "tiger".into()], 1), "{text}");
        }
    }

    #[test]
    fn a_line_of_several_items_is_no_word_and_a_name_keeps_its_article() {
        let (words, warnings) = read("La Paz\nOslo; Rome\nWashington, D.C.\nEl Paso\nBern\nLima\n").unwrap();
        assert_eq!(words, ["La Paz", "Washington, D.C.", "El Paso", "Bern", "Lima"]);
        assert!(matches!(&warnings[..], [warning] if warning.starts_with("t:2: ")), "{warnings:?}");
        let (words, warnings) = read("Bern\nOslo,Rome\nLima\n").unwrap();
        assert_eq!((words, warnings.len()), (vec!["Bern".into(), "Lima".into()], 1));
    }

    #[test]
    fn a_vocabulary_list_gives_its_words() {
        for text in [
            "Hund - dog\nWeg, Pfad - way\n",
            "Hund (m.);dog\nWeg, -e;way, path\n",
            "unit,Deutsch,English\n1,Hund,dog\n1,Weg,way\n",
            "Who barks?|Hund\nWhere do you walk?|Weg\n",
            "#separator:tab\nHund\tdog\thʊnt\nWeg\tway\tveːk\n",
            "der Hund, -e\tdog\nder Weg\tway\n",
            "der Hund\nder Weg, -e\n",
            "Hund/easy\nWeg/hard\n",
        ] {
            assert_eq!(read(text), Ok((vec!["Hund".into(), "Weg".into()], Vec::new())), "{text}");
        }
    }

    #[test]
    fn several_columns_of_words_need_a_choice() {
        assert!(read("city,country\nOslo,Norway\n").unwrap_err().contains("`column=2` for \"country\""));
        for text in ["cat, dog, hen\nfox, emu, owl\n", "cat, dog, hen\nfox, emu\n"] {
            assert!(read(text).unwrap_err().contains("`column=all`"), "{text}");
        }
    }
}
