//! Reading a list of words and clues, in any of the forms that people write or export.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::answer::{BadAnswer, MAX_ANSWER_LETTERS, answer};
use super::clues::ClueList;
use crate::command::{Argument, quote};
use crate::games::Fit;
use crate::input::text::{Casing, is_digits, is_word_character, letters, tidy, without_list_marker};
use crate::input::vocabulary::{Alternatives, ArticleUse, Articles, word_in};
use crate::input::{
    ColumnRole, Document, Form, HasHeader, Known, Records, Row, Separator, mostly, nearly_all,
};
use crate::output::{Failure, Message, Notes, code, msg, quoted};

/// Only so many entries are searched for a clue that contains its answer. A longer list is a
/// dictionary, which nobody edits line by line, and the search would slow its loading.
const MAX_CLUES_CHECKED: usize = 500;

/// What the user has said about the file.
#[derive(Default)]
pub struct ReadOptions {
    pub word: Option<Argument>,
    pub clue: Option<Argument>,
    pub separator: Option<Argument>,
    pub header: Option<HasHeader>,
    pub alternatives: Option<Alternatives>,
    pub articles: Option<Articles>,
}

pub fn read_clues(file: &Document, notes: &mut Notes) -> Result<ClueList, Failure> {
    read_clues_with(file, &ReadOptions::default(), notes)
}

pub fn read_clues_with(
    file: &Document,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<ClueList, Failure> {
    let known = Known {
        separator: options.separator.as_ref().map(|separator| Separator::named(&separator.text)),
        columns: options.word.iter().chain(&options.clue).map(|column| column.text.as_str()).collect(),
        header: options.header,
    };
    let document = if known.separator.is_some() { file.as_list()? } else { file.as_cards()? };
    let records = Records::new(&document, Form::List, &known);
    let columns = Columns::choose(&records, options)?;
    records.note_separator(Separator::Bar, notes);
    columns.announce(notes);

    let (mut entries, mut shortened) = (Vec::new(), Shortened::default());
    records.read(notes, |row, notes| {
        match columns.entry(&row, options, &mut shortened) {
            Ok(entry) => entries.push(entry),
            Err(warning) => notes.warn_at(document.place(row.line), warning),
        }
        Ok(())
    })?;
    shortened.announce(notes);
    if options.articles.is_none() && columns.articles.is_frequent {
        notes.found("articles", "keep", msg!("cross-list-articles-kept"));
    }

    // Only the words decide the casing, because the clues may be in another language.
    let casing = Casing::of(entries.iter().map(|entry| entry.word.as_ref()));
    let mut list = ClueList::with_capacity(document.text.len(), casing);
    for (index, ListEntry { line, word, clue }) in entries.iter().enumerate() {
        if let Err(bad) = list.add(word, clue) {
            notes.warn_at(document.place(*line), skipped_answer(bad, quoted(word)));
        } else if index < MAX_CLUES_CHECKED && gives_away(clue, word) {
            notes.warn_at(document.place(*line), msg!("cross-list-clue-has-answer", word = quoted(word)));
        }
        document.check_alphabets(*line, word, notes);
    }
    if list.len() > 0 {
        return Ok(list);
    }
    let fix =
        if shortened.has_unclear { msg!("cross-list-unclear-fix") } else { msg!("cross-list-no-clues-fix") };
    Err(no_clues(file).fix(fix))
}

fn no_clues(document: &Document) -> Failure {
    document.lacks(msg!("cross-list-no-clues")).fix(msg!("cross-list-no-clues-fix"))
}

struct ListEntry<'a> {
    line: usize,
    word: Cow<'a, str>,
    clue: Cow<'a, str>,
}

/// Where the word and the clue stand in the rows.
struct Columns<'r, 'a> {
    records: &'r Records<'a>,
    word: usize,
    clue: usize,
    /// Whether the words have a bare number before them, as in `1 cat`.
    is_numbered: bool,
    articles: ArticleUse,
}

impl<'r, 'a> Columns<'r, 'a> {
    fn choose(records: &'r Records<'a>, options: &ReadOptions) -> Result<Self, Failure> {
        let document = records.document;
        if records.width < 2 {
            return Err(no_clues(document));
        }
        let named = |wanted: &Argument| {
            records.column_named(wanted.name, &wanted.text).map_err(|failure| wanted.blame(failure))
        };
        let word = options.word.as_ref().map(named).transpose()?;
        let clue = options.clue.as_ref().map(named).transpose()?;
        if let Some(wanted) = options.clue.as_ref().filter(|_| word == clue) {
            return Err(wanted
                .failure(msg!("cross-list-same-column"))
                .fix(msg!("cross-list-same-column-fix")));
        }
        let mut others = records.vocabulary_columns();
        others.retain(|&column| Some(column) != clue);
        let word = word.or_else(|| records.word_column(&others)).ok_or_else(|| no_clues(document))?;
        others.retain(|&column| column != word);
        if others.is_empty() {
            // A column of numbers or categories is the clue only if there is no other.
            let is_used = |column| records.cells(column).any(|cell| !cell.is_empty());
            others.extend(records.columns().filter(|&column| column > word && is_used(column)));
        }
        let languages: Vec<usize> =
            records.headed(ColumnRole::Language).filter(|&column| column != word).collect();
        let headed = records.headed(ColumnRole::Clue).find(|column| others.contains(column));
        let clue = match (clue.or(headed), &languages[..], &others[..]) {
            (Some(clue), _, _) | (_, &[clue], _) | (_, _, &[clue]) => clue,
            (_, _, []) => return Err(no_clues(document)),
            _ => return Err(ask_for_clue(records, word, &others)),
        };
        let is_numbered =
            records.sample.len() > 1 && nearly_all(records.cells(word), |cell| after_number(cell).is_some());
        Ok(Self { records, word, clue, is_numbered, articles: ArticleUse::of(records.cells(word)) })
    }

    /// Tells the user which columns are read, unless they are simply the first and the second.
    fn announce(&self, notes: &mut Notes) {
        if self.records.header.is_none() && (self.word, self.records.width) == (0, 2) {
            return;
        }
        let name = |column: usize| match self.records.heading(column) {
            "" => msg!("cross-list-column", number = column + 1),
            heading => msg!("cross-list-headed-column", number = column + 1, heading = quoted(heading)),
        };
        notes.found("word_column", self.word + 1, msg!("cross-list-word-column", column = name(self.word)));
        notes.found("clue_column", self.clue + 1, msg!("cross-list-clue-column", column = name(self.clue)));
    }

    /// The cells of the word and of the clue. In a row with too many cells, the clue has a separator of
    /// its own. `None` if another column may have it.
    fn cells(&self, row: &Row<'a>) -> Option<[Cow<'a, str>; 2]> {
        let (Records { width, separator, .. }, extent) = (self.records, row.extent());
        let cell = |column: usize| row.cells.get(column).cloned().unwrap_or_default();
        if extent <= *width || *separator == Separator::Tab || self.word.max(self.clue) >= *width {
            Some([cell(self.word), cell(self.clue)])
        } else if self.word + 1 == self.clue && self.clue + 1 == *width {
            Some([cell(self.word), self.records.text_of(row, self.clue..extent)])
        } else if self.clue + 1 == self.word && self.word + 1 == *width {
            Some([cell(extent - 1), self.records.text_of(row, self.clue..extent - 1)])
        } else {
            None
        }
    }

    /// The entry of a row, or the warning why the row is left out.
    fn entry(
        &self,
        row: &Row<'a>,
        options: &ReadOptions,
        shortened: &mut Shortened,
    ) -> Result<ListEntry<'a>, Message> {
        let whole_line = || quoted(&tidy(row.raw));
        let [written, clue] =
            self.cells(row).ok_or_else(|| msg!("cross-list-skipped-too-wide", line = whole_line()))?;
        if written.is_empty() {
            return Err(msg!("cross-list-skipped-no-word", line = whole_line()));
        }
        if clue.is_empty() {
            return Err(msg!("cross-list-skipped-no-clue", word = quoted(&tidy(&written))));
        }
        let cell = self.is_numbered.then(|| after_number(&written)).flatten().unwrap_or(&written);
        let split = (options.articles == Some(Articles::Drop)).then(|| self.articles.split(cell)).flatten();
        let (article, cell) = split.map_or((None, cell), |(article, noun)| (Some(article.to_owned()), noun));
        let Some(word) = word_in(cell, options.alternatives) else {
            shortened.has_unclear = true;
            return Err(msg!("cross-list-skipped-unclear", word = quoted(&tidy(cell))));
        };
        let changed = (word != written).then(|| word.into_owned());
        changed.iter().for_each(|word| shortened.count(cell, word));
        let word = changed.map_or(written, Cow::Owned);
        let (word, clue) = match without_own_lengths(&word, &clue) {
            Some((word, clue)) => (word.into(), clue.to_owned().into()),
            None => (word, clue),
        };
        let clue = article.map(|article| format!("{clue} [{article}]").into()).unwrap_or(clue);
        Ok(ListEntry { line: row.line, word, clue })
    }
}

fn ask_for_clue(records: &Records, word: usize, clues: &[usize]) -> Failure {
    let fix = msg!(
        "cross-list-several-clues-fix",
        command = code(format!("cross load {}", quote(&records.document.name))),
        choices = records.choices("clue", clues),
        word = records.choices("word", &[word])
    );
    Failure::new(msg!("cross-list-several-clues")).about(&records.document.name).fix(fix)
}

/// The words that lost a remark or a synonym.
#[derive(Default)]
struct Shortened {
    count: usize,
    /// The first such word, before and after.
    first: Option<(String, String)>,
    has_unclear: bool,
}

impl Shortened {
    fn count(&mut self, cell: &str, word: &str) {
        let letters = |text: &str| tidy(text).chars().filter(|character| character.is_alphabetic()).count();
        if letters(word) < letters(without_list_marker(cell)) {
            self.count += 1;
            self.first.get_or_insert_with(|| (tidy(cell).into_owned(), word.to_owned()));
        }
    }

    fn announce(&self, notes: &mut Notes) {
        if let Some((cell, word)) = &self.first {
            let sentence =
                msg!("cross-list-shortened", count = self.count, word = quoted(cell), answer = quoted(word));
            notes.found("shortened", self.count, sentence);
        }
    }
}

fn after_number(word: &str) -> Option<&str> {
    word.split_once(' ').filter(|(number, _)| is_digits(number)).map(|(_, word)| word)
}

/// A puzzle prints the lengths after each clue, so a clue loses its own. The word gets their gaps:
/// `FRUITBAT` with `A mammal (5,3)` becomes `FRUIT BAT` with `A mammal`.
fn without_own_lengths<'c>(word: &str, clue: &'c str) -> Option<(String, &'c str)> {
    let (clue, lengths) = clue.strip_suffix(')')?.rsplit_once('(')?;
    let mut cells = letters(word).filter(|letter| letter.starts_with(char::is_alphanumeric));
    let mut parts = String::new();
    for length in lengths.split_inclusive([',', '-']) {
        for _ in 0..length.trim_matches([' ', ',', '-']).parse::<u8>().ok()? {
            parts += cells.next()?;
        }
        parts.push(if length.ends_with('-') { '-' } else { ' ' });
    }
    let has_gaps = !word.chars().all(is_word_character);
    let word = if has_gaps { word } else { parts.trim_end() };
    (cells.next().is_none() && !clue.trim().is_empty()).then(|| (word.to_owned(), clue.trim_end()))
}

/// Whether the answer stands in the clue as a whole word, in any case.
fn gives_away(clue: &str, answer: &str) -> bool {
    const MIN_ANSWER_LETTERS: usize = 3;
    let (clue, answer) = (clue.to_lowercase(), answer.to_lowercase());
    let is_whole_word = |(start, _): (usize, &str)| {
        !clue[..start].ends_with(is_word_character)
            && !clue[start + answer.len()..].starts_with(is_word_character)
    };
    answer.chars().count() >= MIN_ANSWER_LETTERS && clue.match_indices(&answer).any(is_whole_word)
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

/// A file is certainly a clue list if its header or Anki's settings say so, or if different answers
/// stand beside different clues in a way that no other kind of file is written.
pub fn holds_clues(file: &Document) -> Fit {
    let Ok(document) = file.as_cards() else { return Fit::No };
    let records = Records::new(&document, Form::List, &Known::default());
    if records.width < 2 {
        // `separator=space` could still read it.
        let has_spaces = records.sample.len() > 1 && mostly(records.cells(0), |line| line.contains(' '));
        return if has_spaces { Fit::Maybe } else { Fit::No };
    }
    let count = |role| records.headed(role).filter(|&column| records.is_text(column)).count();
    let sides = count(ColumnRole::Word) + count(ColumnRole::Clue).min(1) + count(ColumnRole::Language);
    let is_pair = records.vocabulary_columns().len() == 2;
    let has_header_of_clues =
        count(ColumnRole::Name) == 0 && (sides > 1 || sides == 1 && is_pair && records.width == 2);
    if has_header_of_clues || file.is_flash_cards() {
        return Fit::Yes;
    }
    let columns = Columns::choose(&records, &ReadOptions::default());
    if is_pair && records.header.is_none() && columns.is_ok_and(|columns| has_typical_pairs(&columns)) {
        Fit::Yes
    } else {
        Fit::Maybe
    }
}

fn has_typical_pairs(columns: &Columns) -> bool {
    let Records { sample, separator, .. } = columns.records;
    let words = |text: &str| text.split_whitespace().count();
    let options = ReadOptions { alternatives: Some(Alternatives::First), ..ReadOptions::default() };
    let read = |row| columns.entry(row, &options, &mut Shortened::default()).ok();
    let is_answer =
        |entry: &ListEntry| words(&entry.word) <= 4 && answer(&entry.word, Casing::Standard).is_ok();
    let entries: Vec<ListEntry> = sample.iter().filter_map(read).filter(is_answer).collect();
    let differ = |texts: FxHashSet<&str>| texts.len() > 1 && texts.len() * 5 >= entries.len() * 4;
    let is_regular = entries.len() * 5 > sample.len() * 4
        && differ(entries.iter().map(|entry| entry.word.as_ref()).collect())
        && differ(entries.iter().map(|entry| entry.clue.as_ref()).collect());
    let has_phrases = mostly(&entries, |entry| words(&entry.clue) > words(&entry.word));
    let is_spaced =
        mostly(sample, |row| separator.split_once(row.raw).is_some_and(|(_, rest)| rest.starts_with(' ')));
    match separator {
        Separator::Bar => entries.len() * 2 > sample.len(),
        _ if !is_regular => false,
        // The lines of a poem have commas too, but seldom directly after their first word.
        Separator::Comma | Separator::Semicolon if is_spaced => {
            has_phrases
                && mostly(&entries, |entry| {
                    words(&entry.word) == 1 && !entry.clue.contains(separator.symbol())
                })
        }
        Separator::Tab | Separator::Semicolon | Separator::Comma | Separator::Signs("/" | "-") => has_phrases,
        // A few lines of `A=V` may be questions for a table that is not loaded yet.
        Separator::Equals => is_spaced || entries.len() >= 8,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Locale;

    /// Each entry as `word=clue`, and the warnings.
    fn read(text: &str) -> (Vec<String>, Vec<String>) {
        let mut notes = Notes::default();
        let list = read_clues(&Document::new("t", text), &mut notes)
            .unwrap_or_else(|failure| panic!("{text}{failure}"));
        let entries = list.lines().map(|(word, clue)| format!("{word}={}", tidy(clue)));
        (entries.collect(), notes.warnings(Locale::default()))
    }

    fn refusal(text: &str) -> String {
        read_clues(&Document::new("t", text), &mut Notes::default()).unwrap_err().to_string()
    }

    #[test]
    fn every_form_keeps_the_text_of_the_clue() {
        for text in [
            "cat|\"Puss\", a pet\ndog|Barks\n",
            "Palabra | Definición\ncat | \"Puss\", a pet\ndog | Barks|\n",
            "word,clue\ncat,\"\"\"Puss\"\", a pet\"\ndog,Barks\n",
            "cat,\"Puss\", a pet\ndog,Barks,,\n",
            "1;cat;\"\"\"Puss\"\", a pet\"\n2;dog;Barks\n",
            "1;cat;\"Puss\", a pet\n2;dog;Barks\n",
            "1. cat|\"Puss\", a pet\n2. dog|Barks\n",
            "| Word | Clue |\n|---|---|\n| cat | \"Puss\", a pet |\n| dog | Barks |\n",
            "no;clue;answer\n1;\"\"\"Puss\"\", a pet\";cat\n2;Barks;dog\n",
            "clue,answer\n\"Puss\", a pet,cat\nBarks,dog\n",
            "\tcat\t\"Puss\", a pet\n\tdog\tBarks\n",
            "cat - \"Puss\", a pet\ndog – Barks\n",
            "1) cat: \"Puss\", a pet\n2) dog: Barks\n",
            "- **cat** = \"Puss\", a pet\n- **dog** = Barks\n",
            "1 cat - \"Puss\", a pet\n2 dog - Barks\n",
            "cat    \"Puss\", a pet\ndog    Barks\n",
            "cat/////\"Puss\", a pet\ndog////Barks\n",
            "English;Deutsch\ncat (n.);\"Puss\", a pet\ndog, hound;Barks\n",
            "cat|\"Puss\", a pet;;\ndog|Barks;;\n",
            "cat|\"Puss\", a pet (3)\ndog|Barks (3)\n",
            "gender;English word;example;translation\nf;cat;It sleeps;\"Puss\", a pet\nm;dog;It runs;Barks\n",
            r#"[{"id": 1, "clue": "\"Puss\", a pet", "answer": "cat"}, {"id": 2, "clue": "Barks", "answer": "dog"}]"#,
        ] {
            assert_eq!(
                read(text),
                (vec!["cat=\"Puss\", a pet".into(), "dog=Barks".into()], Vec::new()),
                "{text}"
            );
        }
    }

    #[test]
    fn of_several_columns_that_could_be_the_clue_the_user_chooses() {
        let refusal = refusal("1\tcat\tkæt\ta pet\n2\tdog\tdɒɡ\tbarks\n");
        assert!(refusal.contains("`clue=3` for \"kæt\" or `clue=4` for \"a pet\""), "{refusal}");
        assert_eq!(read("pets,cat,a pet\npets,dog,barks\npets,hen,lays\n").0[0], "cat=a pet");
        assert_eq!(read("cat|a pet | purrs\ndog|a pet | barks\n").0[0], "cat=a pet | purrs");
    }

    #[test]
    fn a_blemish_costs_only_its_own_line_and_is_named() {
        let long = "a".repeat(31);
        let (entries, warnings) =
            read(&format!("cat|a | b\ndog\nAC/DC|a band\n|lost\n{long}|long\nc++|code\nSt. Louis|a city\n"));
        assert_eq!(entries, ["cat=a | b", "St. Louis=a city"]);
        let places: Vec<&str> = warnings.iter().map(|warning| &warning[..3]).collect();
        assert_eq!(places, ["t:2", "t:3", "t:4", "t:5", "t:6"]);
        assert!(
            warnings[1].contains("`alternatives=join`")
                && refusal("km/h|a unit\n").contains("`alternatives=join`")
        );
        let (entries, warnings) = read("word,clue,level\nsun,Big, round,1\nsea,\"Salty,2\nsky,Blue,1\n");
        assert_eq!((entries, warnings.len()), (vec!["sea=\"Salty".into(), "sky=Blue".into()], 1));
        assert_eq!(read("unit;English;French\n1;river;fleuve ; rivière\n").0, ["river=fleuve ; rivière"]);
    }

    #[test]
    fn a_term_is_not_cut_at_a_space() {
        for text in [
            "cat A pet\nice cream A sweet\nT-shirt A top\nhen A bird\nowl A bird\n",
            "CAT a pet\nICE CREAM a sweet\nHEN a bird\nOWL a bird\nBEE it hums\n",
        ] {
            let (entries, warnings) = read(text);
            assert!(entries.len() == 4 && warnings[0].starts_with("t:2: "), "{entries:?}");
        }
    }

    #[test]
    fn headings_between_the_entries_are_no_entries() {
        for text in [
            "Lesson 1: Pets\ncat: a pet\nUnit IV: The farm\nhen: lays eggs\n",
            "# Pets - easy\ncat - a pet\n\nThe farm\nhen - lays eggs\n",
            "Concepto;Definición\ncat;a pet\nThe farm:\nhen;lays eggs\n",
        ] {
            let (entries, warnings) = read(text);
            assert_eq!(
                (entries, warnings.len()),
                (vec!["cat=a pet".into(), "hen=lays eggs".into()], 2),
                "{text}"
            );
        }
        assert_eq!(read("Unit 7|A band\nApollo 11|A flight\n").0, ["Unit 7=A band", "Apollo 11=A flight"]);
    }

    #[test]
    fn clues_come_first_only_if_the_file_shows_it() {
        for (text, first) in [
            ("What purrs, mostly?,cat\nWhat barks?,dog\nWhat lays eggs?,hen\n", "cat=What purrs, mostly?"),
            ("It purrs|CAT\nIt barks|DOG\n", "CAT=It purrs"),
            ("Front,Back\nWhat purrs?,cat\n", "cat=What purrs?"),
            ("clue|word\nPurrs|cat\n", "cat=Purrs"),
            ("New York City|Big, busy and loud\n", "New York City=Big, busy and loud"),
            ("die Katze;cat\nder Hund;dog\n", "die Katze=cat"),
        ] {
            assert_eq!(read(text).0[0], first);
        }
    }

    #[test]
    fn the_lengths_after_a_clue_become_the_gaps_of_its_word() {
        let (entries, _) = read("SEALION|It barks (3,4)\nXRAY|A picture (1-3)\nfire|London had one (1666)\n");
        assert_eq!(entries, ["SEA LION=It barks", "X-RAY=A picture", "fire=London had one (1666)"]);
    }

    #[test]
    fn a_dropped_article_is_shown_with_the_clue() {
        let document = Document::new(
            "t",
            "das Haus, die Häuser;house (4)\nder/die Angestellte;clerk\nl'oca;goose\nLa Paz;a city\n",
        );
        let options = ReadOptions { articles: Some(Articles::Drop), ..ReadOptions::default() };
        let list = read_clues_with(&document, &options, &mut Notes::default()).unwrap();
        assert_eq!(
            list.lines().collect::<Vec<_>>(),
            [
                ("Haus", "house [das]"),
                ("Angestellte", "clerk [der/die]"),
                ("oca", "goose [l']"),
                ("La Paz", "a city")
            ]
        );
    }

    #[test]
    fn a_clue_gives_its_answer_away_only_as_a_whole_word() {
        assert!(gives_away("Un ÁTICO, arriba", "ático") && gives_away("An ice cream van", "Ice Cream"));
        assert!(!gives_away("Part of a category", "cat") && !gives_away("A letter", "a"));
    }

    #[test]
    fn only_the_words_decide_whether_a_list_is_turkish() {
        let answers =
            |text| read_clues(&Document::new("t", text), &mut Notes::default()).unwrap().answers().join(" ");
        assert_eq!(answers("kedi|cat\nırmak|river\n"), "KEDİ IRMAK");
        assert_eq!(answers("river|ırmak\nfish|balık\n"), "RIVER FISH");
    }
}
