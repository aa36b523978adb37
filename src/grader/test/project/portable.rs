//! Rewrites the paths in a source file that work only on the student's own computer.
//!
//! An absolute path keeps only its last part, so `C:\Users\anna\hopsen1.txt` becomes
//! `./hopsen1.txt`. In a relative path, backslashes become slashes. No line changes its number.

use std::path::Path;

use crate::grader::test::file_tree::is_data_file;
use crate::grader::test::source::{Language, Literal, is_written_to, line_of, literals, operator_before};
use crate::input::Files;

const SYSTEM_FOLDERS: [&str; 6] = ["dev", "proc", "sys", "usr", "bin", "etc"];

pub fn rewrite(source: &[u8], language: Option<Language>, computer: &Files) -> Vec<u8> {
    let (mut rewritten, mut copied) = (Vec::with_capacity(source.len()), 0);
    for literal in literals(source, language) {
        if let Some(path) = portable_path(&literal, source, computer) {
            rewritten.extend(&source[copied..literal.range.start]);
            rewritten.extend(path.chars().map(|character| character as u8));
            copied = literal.range.end;
        }
    }
    rewritten.extend(&source[copied..]);
    rewritten
}

/// The new content of a literal that is such a path. Each `char` stands for one byte of the source.
fn portable_path(literal: &Literal, source: &[u8], computer: &Files) -> Option<String> {
    let written: String = source[literal.range.clone()].iter().copied().map(char::from).collect();
    let prefix = source[..literal.range.start - literal.quote_length].iter().rev().take(2);
    let is_raw = prefix.take_while(|byte| byte.is_ascii_alphabetic()).any(|byte| b"rR".contains(byte));
    let path = with_slashes(&written, is_raw)?;
    let is_appended = operator_before(literal, source) == Some(b'+');
    // The path of a Java resource starts at the class path.
    let is_resource = || String::from_utf8_lossy(line_of(literal, source)).contains("getResource");
    if is_absolute(&path) && !is_appended && !is_resource() {
        // A write to a real folder of this computer keeps its path, and the sandbox refuses it.
        let is_real = |(folder, _): (&str, &str)| computer.is_folder(&computer.locate(folder));
        let writes_here = is_written_to(literal, source)
            && !path.starts_with('~')
            && path.rsplit_once('/').is_some_and(is_real);
        return path.rsplit('/').next().filter(|_| !writes_here).map(|name| format!("./{name}"));
    }
    (path != written && is_relative(&path)).then_some(path)
}

/// The text with a slash for each backslash, or `None` if it holds an escape such as `\n`.
fn with_slashes(written: &str, is_raw: bool) -> Option<String> {
    let parts: Vec<&str> = written.split("\\\\").collect();
    let is_escape = |after: &str| after.starts_with(['n', 't', 'r', 'x', 'u', '0', '"', '\'']);
    let has_escape = !is_raw && parts.iter().any(|part| part.split('\\').skip(1).any(is_escape));
    (!has_escape && !written.contains('\n')).then(|| parts.join("/").replace('\\', "/"))
}

fn is_absolute(path: &str) -> bool {
    match path.split('/').collect::<Vec<_>>()[..] {
        [drive, _, ..] if matches!(drive.as_bytes(), [letter, b':'] if letter.is_ascii_alphabetic()) => true,
        ["~", _, ..] => true,
        ["", top, _, ..] => {
            top.len() >= 3 && top.chars().all(char::is_alphanumeric) && !SYSTEM_FOLDERS.contains(&top)
        }
        _ => false,
    }
}

/// Tells a path from a drawing or a regular expression, which have backslashes too.
fn is_relative(path: &str) -> bool {
    let is_allowed = |character: char| {
        !character.is_ascii() || character.is_alphanumeric() || " _-./{}%$".contains(character)
    };
    let is_word = |part: &str| {
        !part.starts_with('.') && part.chars().filter(|character| character.is_alphanumeric()).count() >= 3
    };
    path.chars().all(is_allowed)
        && (is_data_file(Path::new(path))
            || (!path.contains([' ', '{', '$']) && path.split('/').any(is_word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(source: &str) -> String {
        let computer = Files::default();
        computer
            .write_all(&[(computer.locate("/ludoteca/marks.txt"), "")], &[], crate::input::Replace::Allowed)
            .unwrap();
        String::from_utf8(rewrite(source.as_bytes(), Some(Language::Python), &computer)).unwrap()
    }

    #[test]
    fn paths_of_another_computer_become_local() {
        for (source, expected) in [
            (r#"open("C:\\poli\\info\\domande1.txt")"#, r#"open("./domande1.txt")"#),
            (r"open(rf'D:\temp\new\hopsen{n}.txt')", "open(rf'./hopsen{n}.txt')"),
            (r#"FOLDER = "C:\\Users\\Jürgen\\""#, r#"FOLDER = "./""#),
            ("open('/home/ana/Programación 1/palabras.csv')", "open('./palabras.csv')"),
            (r#"open("Übung\\hopsen5.txt")"#, r#"open("Übung/hopsen5.txt")"#),
            (r"open('data\hopsen5.txt'), here + '\\data\\'", "open('data/hopsen5.txt'), here + '/data/'"),
        ] {
            assert_eq!(rewritten(source), expected);
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_write_to_this_computer_is_not_redirected() {
        assert_eq!(rewritten("open('/ludoteca/marks.txt', 'w')"), "open('/ludoteca/marks.txt', 'w')");
        assert_eq!(rewritten("open('/ludoteca/hopsen.txt')"), "open('./hopsen.txt')");
        assert_eq!(rewritten("open('D:/out.txt', 'w')"), "open('./out.txt', 'w')");
    }

    #[test]
    fn other_literals_stay() {
        let source =
            r#""H:\n", "\\s+", r"\w+\.txt", "\\.txt", "/ \\", here + "/data/a.txt", "/dev/null", "/n/s/e""#;
        assert_eq!(rewritten(source), source);
    }
}
