//! Finds the files and the folders that a program's source code may read.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::super::literals::{is_written_to, line_of};
use super::super::project::{Project, is_data_file};
use super::super::submission::{extension, stem};

/// Text files that are about the submission, in lower case.
const NOT_INPUT: [&str; 5] = ["readme", "liesmich", "license", "requirements", "cmakelists"];
/// Text on a line that may name a folder, in lower case.
const FOLDER_HINTS: [&str; 9] =
    ["join", "path", "dir", "glob", "folder", "ordner", "pfad", "cartella", "file("];
const MAX_FOLDER_BYTES: usize = 80;

pub fn may_be_input(path: &Path) -> bool {
    is_data_file(path)
        && extension(path) != "json"
        && !NOT_INPUT.contains(&stem(path).to_lowercase().as_str())
}

/// Each path of an input file in the source, with the line on which it stands.
pub fn names_in_source(project: &Project) -> Vec<(PathBuf, String)> {
    let mut names = Vec::new();
    for (literal, source) in project.literals().filter(|(literal, _)| may_be_input(Path::new(&literal.text)))
    {
        let line = String::from_utf8_lossy(line_of(&literal, source));
        let is_sentence = literal.text.contains([':', '?', '\n', '\\']);
        if !is_sentence && !is_written_to(&literal, source) {
            names.extend(filled_in(&literal.text).into_iter().map(|name| (name, line.to_string())));
        }
    }
    names
}

/// The paths that a pattern such as `{folder}/hopsen{n}.txt`, `text%d.txt` or `*.txt` may stand for.
fn filled_in(pattern: &str) -> Vec<PathBuf> {
    let is_variable = |part: &&str| part.contains(['{', '%', '*']);
    let (folders, name) = pattern.rsplit_once('/').unwrap_or(("", pattern));
    let folder: PathBuf = folders.split('/').filter(|part| !is_variable(part)).collect();
    let start = name.find(['$', '{', '%', '*']);
    let end = name.rfind(['}', '*']).map(|last| last + 1).or(name.rfind('.'));
    match start.zip(end).filter(|(start, end)| start < end) {
        Some((start, end)) => {
            let numbered = |number| folder.join(format!("{}{number}{}", &name[..start], &name[end..]));
            (1..=5).map(numbered).collect()
        }
        None => vec![folder.join(name)],
    }
}

/// The folders that the source may mean, alone or joined with the literals that follow on the line.
pub fn folders_in_source(project: &Project) -> BTreeSet<PathBuf> {
    let mut folders = BTreeSet::new();
    let (mut joined, mut last_line) = (PathBuf::new(), String::new());
    for (literal, source) in project.literals().filter(|(literal, _)| may_be_folder(&literal.text)) {
        let line = String::from_utf8_lossy(line_of(&literal, source)).to_lowercase();
        if literal.text.contains('/') || FOLDER_HINTS.iter().any(|hint| line.contains(hint)) {
            let is_folder = |part: &&str| !part.contains(['{', '*']) && !is_data_file(Path::new(part));
            let path: PathBuf = literal.text.split('/').filter(is_folder).collect();
            joined = if line == last_line { joined.join(&path) } else { path.clone() };
            let with_parents = [&path, &joined].into_iter().flat_map(|path| path.ancestors().take(2));
            folders.extend(with_parents.map(Path::to_owned));
            last_line = line;
        }
    }
    folders
}

fn may_be_folder(text: &str) -> bool {
    let is_allowed = |character: char| character.is_alphanumeric() || " _-./{}*".contains(character);
    (1..=MAX_FOLDER_BYTES).contains(&text.len()) && text.chars().all(is_allowed)
}
