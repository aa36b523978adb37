//! Finding the word lists in a program's source code, and in the files that it opens.
//!
//! A file is only cut into its themes here. The words of each are read as `chain load` reads them.

use indexmap::IndexMap;
use serde_json::Value;

use crate::command::Argument;
use crate::games::chain::reader::{ReadOptions, read_words};
use crate::grader::engine::source_code::{Syntax, Token};
use crate::input::{Document, mostly, nearly_all};
use crate::output::Notes;

/// Shorter lists are usually menus, or the answers to a question.
pub const MIN_LIST_WORDS: usize = 5;
/// A file with more parts than this is one list, and its parts are not themes.
const MAX_THEMES: usize = 10;
/// The most parts that a word may have, as in "Ростов-на-Дону" or "Papua New Guinea".
pub const MAX_WORD_PARTS: usize = 5;

/// A program that uses one of these may keep a whole list in one literal.
const SPLITTING_FUNCTIONS: [&str; 4] = ["split", "Split", "strtok", "stream"];
const PRINTING_CALLS: [&str; 7] = ["print(", "println(", "printf(", "input(", "puts(", "log(", "<<"];

/// The most columns of a table that may hold the words.
const MAX_COLUMNS: usize = 30;

/// The words as they are written, with any repeats.
pub type Entries = Vec<String>;

pub struct Literal<'a> {
    pub text: &'a str,
    /// The code between the previous literal and this one, without spaces and comments.
    code_before: String,
}

impl Literal<'_> {
    fn is_printed(&self) -> bool {
        // Python writes an `f` before a formatted literal.
        PRINTING_CALLS.iter().any(|call| self.code_before.trim_end_matches('f').ends_with(call))
    }
}

pub fn literals(source: &str) -> Vec<Literal<'_>> {
    let (mut literals, mut code_before, mut end) = (Vec::new(), String::new(), 0);
    for Token { range, quote } in Syntax::ANY.tokens(source.as_bytes()) {
        code_before.extend(source[end..range.start].split_whitespace());
        end = range.end;
        if let Some(quote) = quote {
            let text = source[range].trim_matches(|character| quote.contains(character)).trim();
            literals.push(Literal { text, code_before: std::mem::take(&mut code_before) });
        }
    }
    literals
}

/// The word lists in source code that has these literals.
pub fn in_source(source: &str, literals: &[Literal]) -> Vec<Entries> {
    let mut found = listed_literals(literals);
    found.extend(record_fields(literals));
    if SPLITTING_FUNCTIONS.iter().any(|function| source.contains(function)) {
        let unprinted = literals.iter().filter(|literal| !literal.is_printed());
        found.extend(unprinted.map(|literal| items(literal.text)));
    }
    word_lists(found)
}

/// The literals that only a missing comma joins in the middle of a list. The program takes them for one.
pub fn without_comma<'a>(literals: &[Literal<'a>]) -> Vec<&'a str> {
    (1..literals.len())
        .filter(|&index| lacks_comma(literals, index))
        .map(|index| literals[index].text)
        .collect()
}

fn lacks_comma(literals: &[Literal], index: usize) -> bool {
    let code = |index: usize| literals.get(index).map(|literal| literal.code_before.as_str());
    let are_words = literals[index - 1..=index].iter().all(|literal| is_word(literal.text));
    are_words && [code(index - 1), code(index), code(index + 1)] == [Some(","), Some(""), Some(",")]
}

/// Literals that follow each other with the same code between them, as in `["a", "b", "c"]`.
fn listed_literals(literals: &[Literal]) -> Vec<Entries> {
    let separator =
        |index: usize| if lacks_comma(literals, index) { "," } else { &literals[index].code_before };
    let is_separator = |code: &str| [",", "add", "push", "append"].iter().any(|part| code.contains(part));
    let later: Vec<usize> = (1..literals.len()).collect();
    let runs = later.chunk_by(|&index, &next| separator(index) == separator(next));
    runs.filter(|run| is_separator(separator(run[0])))
        .map(|run| {
            literals[run[0] - 1..run[0] + run.len()].iter().map(|literal| literal.text.to_owned()).collect()
        })
        .collect()
}

/// The values of one field in a list of records, as in `[{"name": "a"}, {"name": "b"}]`.
fn record_fields(literals: &[Literal]) -> Vec<Entries> {
    let fields = literals.windows(2).filter(|pair| pair[1].code_before == ":");
    groups(fields.map(|pair| (pair[0].text, pair[1].text)))
}

/// The word lists in a data file: one for each theme, or else one for the whole file.
pub fn in_file(document: &Document) -> Vec<Entries> {
    let text = document.text.as_str();
    let themes = match serde_json::from_str(text) {
        Ok(json) => string_arrays(&json),
        Err(_) if text.contains('=') && text.contains(['"', '\'']) => in_source(text, &literals(text)),
        Err(_) => rows_by_theme(text).unwrap_or_else(|| sections(document)),
    };
    let parts = themes.len();
    let themes = word_lists(themes);
    let is_one_by_letters = themes.len() == 1 && parts > MAX_THEMES;
    if is_one_by_letters || (themes.len() == parts && (1..=MAX_THEMES).contains(&parts)) {
        themes
    } else {
        read(document)
    }
}

/// The list of a file with one theme. If a table has several columns of words, each may be the list.
fn read(document: &Document) -> Vec<Entries> {
    let words_in = |column: Option<usize>| {
        let column = column.map(|number| Argument {
            text: number.to_string(),
            span: 0..0,
            name: "column",
            is_option: true,
        });
        let options = ReadOptions { column: column.as_ref(), ..ReadOptions::default() };
        read_words(document, options, &mut Notes::default()).ok().map(|words| words.into_entries())
    };
    let has_word_columns = document.lines().count() >= MIN_LIST_WORDS
        && !mostly(document.lines(), |(_, line)| {
            line.trim_end().ends_with(',') && !line.contains(['"', ';'])
        });
    let readings: [&dyn Fn() -> Vec<Entries>; 3] = [
        &|| words_in(None).into_iter().collect(),
        &|| {
            (1..=MAX_COLUMNS)
                .filter(|_| has_word_columns)
                .filter_map(|number| words_in(Some(number)))
                .collect()
        },
        &|| vec![items(&document.text)],
    ];
    readings.iter().map(|reading| word_lists(reading())).find(|lists| !lists.is_empty()).unwrap_or_default()
}

/// Every array of strings, however deep it lies.
fn string_arrays(json: &Value) -> Vec<Entries> {
    match json {
        Value::Array(items) if items.iter().all(Value::is_string) => {
            vec![items.iter().filter_map(Value::as_str).map(str::to_owned).collect()]
        }
        Value::Array(items) => items.iter().flat_map(string_arrays).collect(),
        Value::Object(fields) => fields.values().flat_map(string_arrays).collect(),
        _ => Vec::new(),
    }
}

/// The themes of a table with two columns, of which one repeats the names of a few themes.
fn rows_by_theme(text: &str) -> Option<Vec<Entries>> {
    let cells = |line| match str::split(line, [',', ';', '\t']).map(str::trim).collect::<Vec<_>>()[..] {
        [left, right] if !right.is_empty() => Some((left, right)),
        _ => None,
    };
    let rows: Vec<_> =
        text.lines().filter(|line| !line.trim().is_empty()).map(cells).collect::<Option<_>>()?;
    let grouped = [groups(rows.iter().copied()), groups(rows.iter().map(|&(word, theme)| (theme, word)))];
    let mut themes =
        grouped.into_iter().find(|groups| groups.len() * MIN_LIST_WORDS <= rows.len() + MIN_LIST_WORDS)?;
    // A header is a group of its own.
    themes.retain(|words| words.len() > 1);
    Some(themes)
}

/// The parts of a text. A blank line or a heading starts a new one, and so does a line that holds a whole list.
fn sections(document: &Document) -> Vec<Entries> {
    let mut sections = vec![String::new()];
    for line in document.text.lines().map(str::trim) {
        let is_title =
            line.starts_with('#') || (line.starts_with('[') && line.ends_with(']') && !line.contains(','));
        let rest = if is_title { Some("") } else { line.split_once(':').map(|(_, rest)| rest) };
        let content = rest.unwrap_or(line);
        if rest.is_some() || line.is_empty() {
            sections.push(String::new());
        }
        sections.last_mut().into_iter().for_each(|section| section.extend([content, "\n"]));
        if !line.ends_with(',') && !is_word(content) && items(content).len() >= MIN_LIST_WORDS {
            sections.push(String::new());
        }
    }
    sections.retain(|section| !section.trim().is_empty());
    if sections.len() > MAX_THEMES {
        return Vec::new();
    }
    let lists = |section: String| {
        Some(read(&Document::new(&document.name, section))).filter(|lists| !lists.is_empty())
    };
    sections.into_iter().map(lists).collect::<Option<Vec<_>>>().unwrap_or_default().concat()
}

/// The values that share a key.
fn groups<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<Entries> {
    let mut groups: IndexMap<&str, Entries> = IndexMap::new();
    for (key, value) in pairs {
        groups.entry(key).or_default().push(value.to_owned());
    }
    groups.into_values().collect()
}

/// The items of a list that is written as one text.
fn items(text: &str) -> Entries {
    let is_one_a_line = text.lines().count() >= MIN_LIST_WORDS
        && text.lines().all(|line| line.split_whitespace().count() < MIN_LIST_WORDS);
    let has_separators = text.contains([',', ';', '|']) || is_one_a_line;
    let is_separator = |character: char| {
        if has_separators { ",;|\n".contains(character) } else { character.is_whitespace() }
    };
    text.split(is_separator).map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

/// Keeps the lists that hold words. Lists that each hold the words of one letter are joined.
fn word_lists(found: Vec<Entries>) -> Vec<Entries> {
    let initial = |word: &String| word.chars().flat_map(char::to_lowercase).next();
    let (mut lists, mut by_letter) = (Vec::new(), Vec::new());
    for mut list in found {
        // A single letter is the heading of the words that start with it.
        list.retain(|item| item.chars().nth(1).is_some());
        if !nearly_all(&list, |item| is_word(item)) {
            continue;
        }
        list.retain(|item| is_word(item));
        if nearly_all(&list, |word| initial(word) == initial(&list[0])) {
            by_letter.push(list);
        } else if list.len() >= MIN_LIST_WORDS {
            lists.push(list);
        }
    }
    let joined = by_letter.concat();
    if joined.len() >= MIN_LIST_WORDS && lists.iter().all(|list| list.len() * 2 < joined.len()) {
        lists = vec![joined];
    }
    lists
}

/// Whether the text can be a word, or a name such as "St. Louis", "Кашира-8" or "Trinidad & Tobago".
pub fn is_word(text: &str) -> bool {
    let belongs_to_code_or_sentence =
        |character: char| character.is_control() || "{}[]<>=%_\\|:;,!?".contains(character);
    text.starts_with(char::is_alphabetic)
        && !text.ends_with([' ', '-', '.', '('])
        && text.chars().nth(1).is_some()
        && !text.contains(belongs_to_code_or_sentence)
        && text.split([' ', '-']).count() <= MAX_WORD_PARTS
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANIMALS: [&str; 5] = ["cat", "tiger", "rat", "toad", "dog"];

    fn of_file(text: &str) -> Vec<Entries> {
        in_file(&Document::new("t", text))
    }

    #[test]
    fn a_list_in_source_code_may_be_written_in_many_ways() {
        for text in [
            "# don't edit\nwords = ['cat', 'tiger', # big\n 'rat', 'toad', 'dog']\nyes = ['y', 'yes']",
            r#"play("Animals", {"cat", "tiger", "rat", "toad", "dog"}); puts("Say a word of the theme");"#,
            r#"T = {"1": "cat tiger rat toad dog"}[x].split(); print("say any word that you know")"#,
            r#"w = new List(); w.add("cat"); w.add("tiger"); w.add("rat"); w.add("toad"); w.add("dog");"#,
            r#"[{"n": "cat"}, {"n": "tiger"}, {"n": "rat"}, {"n": "toad"}, {"n": "dog"}]"#,
            "words = ['cat', 'tiger'\n 'rat', 'toad', 'dog']",
        ] {
            assert_eq!(in_source(text, &literals(text)), [ANIMALS], "{text}");
        }
        assert_eq!(without_comma(&literals("['cat', 'tiger'\n 'rat', 'toad']; print('a b' 'c d')")), ["rat"]);
    }

    #[test]
    fn a_list_in_a_file_may_be_written_in_many_ways() {
        for text in [
            r#"[{"name": "cat"}, {"name": "tiger"}, {"name": "rat"}, {"name": "toad"}, {"name": "dog"}]"#,
            r#"["\u0063at", "tiger", "rat", "toad", "dog"]"#,
            "[animals]\ncat\ntiger\nrat\ntoad\ndog\n",
            "cat\n\ntiger\n\nrat\n\ntoad\n\ndog\n",
            "animals: cat, tiger, rat,\ntoad, dog",
            "cat tiger rat toad dog",
            "cat;4\ntiger;200\nrat;1\ntoad;2\ndog;30",
            "words = ['cat', 'tiger', 'rat', 'toad', 'dog']",
        ] {
            assert_eq!(of_file(text), [ANIMALS], "{text}");
        }
        assert_eq!(of_file("Say a word. It must start with my last letter!\nThen it is my turn.").len(), 0);
    }

    #[test]
    fn an_unusual_name_is_a_word_and_a_repeated_one_is_kept() {
        let names =
            ["St. Louis", "Кашира-8", "Trinidad & Tobago", "Советск (Тула)", "Ростов-на-Дону", "St. Louis"];
        assert_eq!(of_file(&names.join("\n")), [names]);
    }

    #[test]
    fn themes_stay_apart() {
        for text in [
            r#"{"a": ["ant", "bee", "cat", "dog", "eel"], "b": ["Rome", "New York", "Oslo", "Bern", "Riga"]}"#,
            "ant,bee,cat,dog,eel\nRome,New York,Oslo,Bern,Riga",
            "1,ant\n1,bee\n1,cat\n1,dog\n1,eel\n2,Rome\n2,New York\n2,Oslo\n2,Bern\n2,Riga",
            "Animals:\nant\nbee\ncat\ndog\neel\nCities:\nRome\nNew York\nOslo\nBern\nRiga",
        ] {
            let expected =
                [["ant", "bee", "cat", "dog", "eel"], ["Rome", "New York", "Oslo", "Bern", "Riga"]];
            assert_eq!(of_file(text), expected, "{text}");
        }
    }
}
