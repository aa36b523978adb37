//! The paths in a copy at which the files of a case are put, and how the source code shows them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::input_method::{InputMethod, Naming, kind_mentioned_in};
use super::missing;
use crate::grader::engine::InputKind;
use crate::grader::test::file_tree::{is_data_file, resolve, stem};
use crate::grader::test::project::Project;
use crate::grader::test::running::{ROOT_PREFIX, SUBMISSION_FOLDER, SUBMISSION_PREFIX, in_copy};
use crate::grader::test::source::{is_written_to, line_of};
use crate::input::{extension, only};

/// A file is written at each place in every run, so more places would make the test slow.
const MAX_PLACES: usize = 300;

/// The kind of file that goes to each path. Paths start at the root of the copy.
#[derive(Default)]
pub struct Places(BTreeMap<PathBuf, InputKind>);

impl Places {
    /// The names of the original exercise, the names in the source, and the examples that the
    /// student brought.
    pub fn from_source(project: &Project, kinds: &[InputKind], method: &InputMethod) -> Self {
        let mut places = Self::default();
        let mut names = standard_names(kinds);
        names.extend(own_names(project, kinds, &method.order));
        for start in start_folders(project) {
            for (name, kind) in &names {
                places.add(&start, name, kind);
            }
        }
        if method.guesses_places {
            for folder in guessed_folders(project) {
                for (name, kind) in &names {
                    places.add(&folder, name.file_name().map_or(name, Path::new), kind);
                }
            }
        }
        places.replace_examples(project, kinds, method.guesses_places);
        places
    }

    /// The files that the program looked for and did not find.
    pub fn from_errors(
        project: &Project,
        kinds: &[InputKind],
        errors: &[String],
        received: &[InputKind],
    ) -> Self {
        let mut places = Self::default();
        let unread = kinds.iter().copied().find(|kind| !received.contains(kind));
        for path in errors.iter().filter_map(|error| missing::path_in(error)) {
            let (start, path) = match (path.strip_prefix(SUBMISSION_PREFIX), path.strip_prefix(ROOT_PREFIX)) {
                (Some(rest), _) => (PathBuf::from(SUBMISSION_FOLDER), rest),
                (_, Some(rest)) => (PathBuf::new(), rest),
                _ if Path::new(&path).is_absolute() => continue,
                _ => (in_copy(&project.working_folder), path.as_str()),
            };
            let kind = kind_mentioned_in(&stem(Path::new(path)), kinds).or(only(kinds).copied()).or(unread);
            let is_file = is_data_file(Path::new(path))
                || kinds.iter().any(|&kind| path.ends_with(Naming::Stem.name(kind)));
            if let Some(kind) = kind.filter(|_| is_file) {
                with_other_numbers(path).for_each(|path| places.add(&start, &path, kind));
            } else if extension(Path::new(path)).is_empty() {
                // The program misses a folder.
                for (name, kind) in standard_names(kinds) {
                    places.add(&start, &Path::new(path).join(name), kind);
                }
            }
        }
        places
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Path, InputKind)> {
        self.0.iter().map(|(path, kind)| (path.as_path(), *kind))
    }

    pub fn includes(&self, other: &Self) -> bool {
        other.0.keys().all(|path| self.0.contains_key(path))
    }

    pub fn extend(&mut self, other: &Self) {
        for (path, kind) in other.iter() {
            self.0.entry(path.to_owned()).or_insert(kind);
        }
    }

    fn add(&mut self, start: &Path, path: &Path, kind: InputKind) {
        if let Some(path) = resolve(start, path).filter(|_| self.0.len() < MAX_PLACES) {
            self.0.entry(path).or_insert(kind);
        }
    }

    /// A file that the student brought is replaced if it is an example of the input. Any other
    /// file is the program's own data, and stays unless all else has failed.
    fn replace_examples(&mut self, project: &Project, kinds: &[InputKind], is_last_resort: bool) {
        for (path, content) in project.files.iter().filter(|(path, _)| may_be_input(path)) {
            match kind_of_example(path, content, kinds) {
                Some(kind) => self.0.insert(in_copy(path), kind),
                None if is_last_resort => continue,
                None => self.0.remove(&in_copy(path)),
            };
        }
    }
}

/// The kind of input of which a file of the student is an example, by its content or else by its name.
pub fn kind_of_example(path: &Path, content: &[u8], kinds: &[InputKind]) -> Option<InputKind> {
    let text = String::from_utf8_lossy(content);
    let by_content = kinds.iter().copied().find(|kind| (kind.is_example)(&text));
    by_content.or_else(|| kind_mentioned_in(&stem(path), kinds)).filter(|_| may_be_input(path))
}

/// A relative path starts at the working folder, unless the program joins it to its own location.
fn start_folders(project: &Project) -> BTreeSet<PathBuf> {
    [project.working_folder.as_path(), project.main_folder()].map(in_copy).into()
}

/// The folders that the source mentions, from each folder at which its paths may start.
fn guessed_folders(project: &Project) -> BTreeSet<PathBuf> {
    let (folders, starts) = (&folders_in_source(project), start_folders(project));
    let starts = starts.iter().map(PathBuf::as_path).chain(starts.first().and_then(|start| start.parent()));
    starts.flat_map(|start| folders.iter().filter_map(move |folder| resolve(start, folder))).collect()
}

fn standard_names(kinds: &[InputKind]) -> Vec<(PathBuf, InputKind)> {
    kinds.iter().flat_map(|&kind| kind.all_names().map(move |name| (name.into(), kind))).collect()
}

/// The paths in the source, each with its kind. Paths that do not show their kind get the kinds
/// that no path shows, in this `order`.
fn own_names(project: &Project, kinds: &[InputKind], order: &[InputKind]) -> Vec<(PathBuf, InputKind)> {
    let names = names_in_source(project);
    let is_named = |kind| names.iter().any(|(name, _)| kind_mentioned_in(&stem(name), &[kind]).is_some());
    let mut unnamed: Vec<InputKind> = order.iter().copied().filter(|&kind| !is_named(kind)).collect();
    let with_kind = |(name, line): (PathBuf, String)| {
        let shown = kind_mentioned_in(&stem(&name), kinds).or_else(|| kind_mentioned_in(&line, kinds));
        let guess = || if unnamed.len() > 1 { Some(unnamed.remove(0)) } else { unnamed.first().copied() };
        Some((name, shown.or(only(kinds).copied()).or_else(guess)?))
    };
    names.into_iter().filter_map(with_kind).collect()
}

/// A program that misses `text1.txt` will probably miss `text2.txt` next.
fn with_other_numbers(path: &str) -> impl Iterator<Item = PathBuf> {
    let name_start = path.rfind('/').unwrap_or(0);
    let digit = path.rfind(|character: char| character.is_ascii_digit()).filter(|&digit| digit >= name_start);
    let others = digit
        .into_iter()
        .flat_map(move |at| (0..=9).map(move |number| format!("{}{number}{}", &path[..at], &path[at + 1..])));
    others.chain([path.to_owned()]).map(PathBuf::from)
}

/// Text files that are about the submission, in lower case.
const NOT_INPUT: [&str; 5] = ["readme", "liesmich", "license", "requirements", "cmakelists"];
/// Text on a line that may name a folder, in lower case.
const FOLDER_HINTS: [&str; 9] =
    ["join", "path", "dir", "glob", "folder", "ordner", "pfad", "cartella", "file("];
const MAX_FOLDER_BYTES: usize = 80;

fn may_be_input(path: &Path) -> bool {
    is_data_file(path)
        && extension(path) != "json"
        && !NOT_INPUT.contains(&stem(path).to_lowercase().as_str())
}

/// Each path of an input file in the source, with the line on which it stands.
fn names_in_source(project: &Project) -> Vec<(PathBuf, String)> {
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
fn folders_in_source(project: &Project) -> BTreeSet<PathBuf> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grader::exercises::{CHARACTERS, QUESTIONS, TEXT};

    fn kind_at(
        path: &str,
        files: &[(&str, &str)],
        kinds: &[InputKind],
        guesses_places: bool,
    ) -> Option<InputKind> {
        let project = Project::of(files);
        let method = InputMethod { guesses_places, ..InputMethod::to_try(&project, kinds, &[]).0 };
        let path = resolve(Path::new(SUBMISSION_FOLDER), Path::new(path))?;
        Places::from_source(&project, kinds, &method).0.get(&path).copied()
    }

    #[test]
    fn names_come_from_the_source() {
        for (source, path) in [
            ("open('../43.1/J2/eingabe.txt')", "../43.1/J2/eingabe.txt"),
            ("open(f'{here}/Beispiele/text{i + 1}.txt')", "Beispiele/text3.txt"),
            ("open('bsp%d.txt' % n)", "bsp5.txt"),
            ("glob('data/*.txt')", "data/1.txt"),
        ] {
            assert_eq!(kind_at(path, &[("a.py", source)], &[&TEXT], false), Some(&TEXT), "{source}");
        }
        assert_eq!(kind_at("out.txt", &[("a.py", "open('out.txt', 'x')")], &[&TEXT], false), None);
    }

    #[test]
    fn folders_are_guessed_only_when_the_plain_names_have_failed() {
        let files = [("a.py", "os.path.join('res', 'in', name)")];
        let found =
            [false, true].map(|everywhere| kind_at("res/in/hopsen1.txt", &files, &[&TEXT], everywhere));
        assert_eq!(found, [None, Some(&TEXT)]);
    }

    #[test]
    fn an_example_is_replaced_and_the_programs_own_table_is_kept() {
        let files = [("a.py", "open('values.txt')"), ("values.txt", "a 1\nb 2"), ("x/mine.txt", "Ein Hase")];
        assert_eq!(
            ["values.txt", "x/mine.txt"].map(|path| kind_at(path, &files, &[&TEXT], false)),
            [None, Some(&TEXT)]
        );
    }

    #[test]
    fn the_two_files_of_who_are_told_apart() {
        let kinds = [&CHARACTERS, &QUESTIONS];
        let found = |source, path| kind_at(path, &[("a.py", source)], &kinds, false);
        assert_eq!(found("open('personaggi.txt')\nopen('q.txt')", "q.txt"), Some(&QUESTIONS));
        assert_eq!(found("mosse = 'a.txt'\npeople = 'b.txt'", "b.txt"), Some(&CHARACTERS));
        assert_eq!(found("open('a.txt')\nopen('b.txt')", "b.txt"), Some(&QUESTIONS));
    }
}
