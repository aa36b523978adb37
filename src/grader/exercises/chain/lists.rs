//! Finding the word lists in a submission's source code and data files.

use indexmap::IndexMap;
use unicode_normalization::char::is_combining_mark;

use crate::grader::engine::source_code::{Syntax, Token};

/// Shorter lists are usually menus, or the answers to a question.
pub const MIN_LIST_WORDS: usize = 5;
/// A column of a table with more different values than this does not name themes.
const MAX_THEMES: usize = 10;
/// The most parts that a word may have, as in "Ростов-на-Дону" or "Papua New Guinea".
pub const MAX_WORD_PARTS: usize = 5;

/// A program that uses one of these may keep a whole list in one literal.
const SPLITTING_FUNCTIONS: [&str; 4] = ["split", "Split", "strtok", "stream"];
const PRINTING_CALLS: [&str; 7] = ["print(", "println(", "printf(", "input(", "puts(", "log(", "<<"];

pub type List<'a> = Vec<&'a str>;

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

/// The word lists in one file, which has these literals.
pub fn lists<'a>(text: &'a str, literals: &[Literal<'a>]) -> Vec<List<'a>> {
    let mut found = listed_literals(literals);
    found.extend(record_fields(literals));
    if SPLITTING_FUNCTIONS.iter().any(|function| text.contains(function)) {
        let unprinted = literals.iter().filter(|literal| !literal.is_printed());
        found.extend(unprinted.map(|literal| items(literal.text)));
    }
    let is_code = !literals.is_empty() && text.contains(['=', '"']);
    word_lists(if is_code { found } else { table(text).unwrap_or_else(|| paragraphs(text)) })
}

/// Literals that follow each other with the same code between them, as in `["a", "b", "c"]`.
fn listed_literals<'a>(literals: &[Literal<'a>]) -> Vec<List<'a>> {
    let neighbours: Vec<&[Literal]> = literals.windows(2).collect();
    let runs = neighbours.chunk_by(|pair, next| pair[1].code_before == next[1].code_before);
    let is_separator = |code: &str| [",", "add", "push", "append"].iter().any(|part| code.contains(part));
    runs.filter(|run| is_separator(&run[0][1].code_before))
        .map(|run| std::iter::once(run[0][0].text).chain(run.iter().map(|pair| pair[1].text)).collect())
        .collect()
}

/// The values of one field in a list of records, as in `[{"name": "a"}, {"name": "b"}]`.
fn record_fields<'a>(literals: &[Literal<'a>]) -> Vec<List<'a>> {
    let fields = literals.windows(2).filter(|pair| pair[1].code_before == ":");
    groups(fields.map(|pair| (pair[0].text, pair[1].text)))
}

/// The lists of a data file that is a table: its columns or, if one of two columns repeats the
/// names of a few themes, the words of each theme.
fn table(text: &str) -> Option<Vec<List<'_>>> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let rows: Vec<List> = lines.map(|line| line.split([',', ';', '\t']).map(str::trim).collect()).collect();
    let width = rows.first()?.len();
    let is_even = rows.iter().all(|row| row.len() == width) && rows.iter().any(|row| row.last() != Some(&""));
    if width < 2 || rows.len() < MIN_LIST_WORDS.max(width) || !is_even {
        return None;
    }
    let theme_and_word_columns = if width == 2 { &[(0, 1), (1, 0)][..] } else { &[] };
    let grouped = theme_and_word_columns
        .iter()
        .map(|&(theme, word)| groups(rows.iter().map(|row| (row[theme], row[word]))));
    let columns = || (0..width).map(|column| rows.iter().map(|row| row[column]).collect()).collect();
    let mut themes = grouped.filter(|groups| groups.len() <= MAX_THEMES && groups.len() * 2 < rows.len());
    Some(themes.next().unwrap_or_else(columns))
}

/// The values that share a key.
fn groups<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<List<'a>> {
    let mut groups: IndexMap<&str, List> = IndexMap::new();
    for (key, value) in pairs {
        groups.entry(key).or_default().push(value);
    }
    groups.into_values().collect()
}

/// The lists of any other data file. A blank line or a heading starts a new list, and so does a line that
/// holds a whole list.
fn paragraphs(text: &str) -> Vec<List<'_>> {
    let (mut lists, mut list) = (Vec::new(), Vec::new());
    for line in text.lines().map(str::trim) {
        let after_heading = line.split_once(':').map(|(_, rest)| rest);
        if after_heading.is_some() {
            lists.push(std::mem::take(&mut list));
        }
        let rest = after_heading.unwrap_or(line);
        let mut items = items(rest);
        if items.len() < MIN_LIST_WORDS && !rest.contains([',', ';']) {
            items = vec![rest.trim()];
        }
        let is_whole_list = items.len() >= MIN_LIST_WORDS && !line.ends_with(',');
        items.retain(|item| is_word(item));
        list.extend(&items);
        if items.is_empty() || is_whole_list {
            lists.push(std::mem::take(&mut list));
        }
    }
    lists.push(list);
    lists
}

/// The items of a list that is written as one text.
fn items(text: &str) -> List<'_> {
    let is_one_a_line = text.lines().count() >= MIN_LIST_WORDS
        && text.lines().all(|line| line.split_whitespace().count() < MIN_LIST_WORDS);
    let has_separators = text.contains([',', ';', '|']) || is_one_a_line;
    let is_separator = |character: char| {
        if has_separators { ",;|\n".contains(character) } else { character.is_whitespace() }
    };
    text.split(is_separator).map(str::trim).filter(|item| !item.is_empty()).collect()
}

/// Keeps the lists that hold words. Lists that each hold the words of one letter are joined.
fn word_lists(found: Vec<List<'_>>) -> Vec<List<'_>> {
    let initial = |word: &&str| word.chars().flat_map(char::to_lowercase).next();
    let (mut lists, mut by_letter) = (Vec::new(), Vec::new());
    for list in found {
        let words: List = list.iter().copied().filter(|item| is_word(item)).collect();
        let is_mostly_words = 10 * words.len() >= 9 * list.len();
        if is_mostly_words && words.iter().all(|word| initial(word) == words.first().and_then(initial)) {
            by_letter.push(words);
        } else if is_mostly_words && words.len() >= MIN_LIST_WORDS {
            lists.push(words);
        }
    }
    if lists.is_empty() {
        lists.push(by_letter.concat());
    }
    lists.retain(|list| list.len() >= MIN_LIST_WORDS);
    lists
}

/// Whether the text can be a word, or a name such as "St. Louis", "Кашира-8" or "Советск (Тула)".
fn is_word(text: &str) -> bool {
    let is_allowed = |character: char| {
        character.is_alphanumeric() || is_combining_mark(character) || " -'’.()".contains(character)
    };
    text.starts_with(char::is_alphabetic)
        && !text.ends_with([' ', '-', '.', '('])
        && text.chars().nth(1).is_some()
        && text.chars().all(is_allowed)
        && text.split([' ', '-']).count() <= MAX_WORD_PARTS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_may_be_written_in_many_ways() {
        for text in [
            "# don't edit\nwords = ['cat', 'tiger', # big\n 'rat', 'toad', 'dog']\nyes = ['y', 'yes']",
            r#"play("Animals", {"cat", "tiger", "rat", "toad", "dog"}); puts("Say a word of the theme");"#,
            r#"T = {"1": "cat tiger rat toad dog"}[x].split(); print("say any word that you know")"#,
            r#"w = new List(); w.add("cat"); w.add("tiger"); w.add("rat"); w.add("toad"); w.add("dog");"#,
            r#"[{"n": "cat"}, {"n": "tiger"}, {"n": "rat"}, {"n": "toad"}, {"n": "dog"}]"#,
            "[animals]\ncat\ntiger\nrat\ntoad\ndog\n",
            "cat\n\ntiger\n\nrat\n\ntoad\n\ndog\n",
            "animals: cat, tiger, rat,\ntoad, dog",
            "cat tiger rat toad dog",
            "[\n \"cat\",\n \"tiger\",\n \"rat\",\n \"toad\",\n \"dog\"\n]",
            "cat;4\ntiger;200\nrat;1\ntoad;2\ndog;30",
        ] {
            assert_eq!(lists(text, &literals(text)), [["cat", "tiger", "rat", "toad", "dog"]], "{text}");
        }
    }

    #[test]
    fn names_with_numbers_remarks_and_separate_accents_are_words() {
        let names = ["St. Louis", "Кашира-8", "Советск (Тула)", "Аксаи\u{306}", "Ростов-на-Дону"];
        assert_eq!(lists(&names.join("\n"), &[]), [names]);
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
            assert_eq!(lists(text, &literals(text)), expected, "{text}");
        }
    }
}
