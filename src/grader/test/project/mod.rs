//! A submission made ready to run here: its main file is chosen, and its paths are made portable.

mod main_file;
mod package;
mod portable;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

pub use main_file::StartMode;
use serde_json::Value;

use super::file_tree::{FileTree, decoded, is_data_file, resolve};
use super::source::{Language, Literal, literals};
use crate::input::{Encoding, Files, extension};
use crate::output::Locale;

#[derive(Clone)]
pub struct Project {
    pub files: FileTree,
    pub main_file: PathBuf,
    pub language: Option<Language>,
    /// The folder of the submission in which the program starts.
    pub working_folder: PathBuf,
    /// The Python package that holds the main file, such as `games.chain`.
    pub package: Option<String>,
    /// The data files that were changed to UTF-8.
    pub recoded: Vec<PathBuf>,
}

impl Project {
    /// `typical_words` help to choose the main file, since a submission may solve several exercises.
    pub fn new(
        mut files: FileTree,
        named: Option<PathBuf>,
        typical_words: &[&str],
        start: StartMode,
        computer: &Files,
    ) -> Option<Self> {
        let named = named.map(|path| script_name(&path).unwrap_or(path));
        add_scripts_of_notebooks(&mut files);
        let is_runnable = |path: &PathBuf| match files.get(path) {
            Some(content) => start == StartMode::ByCommand || Language::of(path, content).is_some(),
            None => false,
        };
        let mut main_file =
            named.or_else(|| main_file::choose(&files, typical_words, start)).filter(is_runnable)?;
        let language = Language::of(&main_file, &files[&main_file]);
        let may_be_package = start == StartMode::ByLanguage && language == Some(Language::Python);
        let package = may_be_package.then(|| package::find(&mut files, &mut main_file)).flatten();
        let mut project =
            Self { files, main_file, language, working_folder: PathBuf::new(), package, recoded: Vec::new() };
        project.recode_data();
        project.make_paths_portable(computer);
        project.working_folder = match start {
            StartMode::ByLanguage => project.likely_working_folder(),
            StartMode::ByCommand => project.top_folder(),
        };
        project.copy_data_to_where_it_is_looked_for();
        Some(project)
    }

    pub fn main_folder(&self) -> &Path {
        self.main_file.parent().unwrap_or(Path::new(""))
    }

    /// The files in the language of the main file, with the main file first.
    pub fn sources(&self) -> impl Iterator<Item = (&PathBuf, &Vec<u8>)> {
        let is_source = |path: &Path| match (self.language, Language::of_name(path)) {
            (Some(Language::Cpp), Some(Language::C)) => true,
            (Some(Language::Executable | Language::Jar), _) => false,
            (Some(language), other) => other == Some(language),
            (None, _) => extension(path) == extension(&self.main_file),
        };
        let others = self.files.iter().filter(move |(path, _)| **path != self.main_file && is_source(path));
        self.files.get_key_value(&self.main_file).into_iter().chain(others)
    }

    /// Whether the source cannot be read, because the program was handed in already compiled.
    pub fn is_binary(&self) -> bool {
        self.files[&self.main_file].contains(&0)
    }

    /// Each string literal of the sources, with the source that holds it.
    pub fn literals(&self) -> impl Iterator<Item = (Literal, &[u8])> {
        self.readable_sources().flat_map(|(_, source)| {
            literals(source, self.language).into_iter().map(move |literal| (literal, source.as_slice()))
        })
    }

    fn readable_sources(&self) -> impl Iterator<Item = (&PathBuf, &Vec<u8>)> {
        self.sources().filter(|(_, source)| !source.contains(&0))
    }

    fn make_paths_portable(&mut self, computer: &Files) {
        let rewrite = |(path, source): (&PathBuf, &Vec<u8>)| {
            (path.clone(), portable::rewrite(source, self.language, computer))
        };
        let rewritten: Vec<_> = self.readable_sources().map(rewrite).collect();
        self.files.extend(rewritten);
    }

    /// On Windows, a program that names no encoding reads its files in the computer's old code page. Here
    /// it reads UTF-8, so its data must be changed to that.
    fn recode_data(&mut self) {
        let is_old_encoding = |name: &str| {
            name.contains(|character: char| character.is_ascii_digit())
                && Encoding::named(name).is_some_and(|named| Encoding::named("utf-8") != Some(named))
        };
        let has = |text: &str| {
            self.sources().any(|(_, source)| memchr::memmem::find(source, text.as_bytes()).is_some())
        };
        let decodes = matches!(
            self.language,
            Some(Language::Python | Language::Java | Language::JavaScript | Language::Rust)
        );
        if !decodes || has("ISO_8859") || self.literals().any(|(literal, _)| is_old_encoding(&literal.text)) {
            return;
        }
        // The messages of the program are the best hint at the language of its data.
        let is_cyrillic = |letter| ('\u{400}'..='\u{4ff}').contains(&letter);
        let is_russian = self.literals().any(|(literal, _)| literal.text.contains(is_cyrillic));
        let hint = Locale::named("ru").filter(|_| is_russian).unwrap_or_default();
        for (path, content) in &mut self.files {
            let is_text = (is_data_file(path) || extension(path).is_empty()) && !content.contains(&0);
            if is_text && *path != self.main_file && str::from_utf8(content).is_err() {
                *content = decoded(content, hint).into_bytes();
                self.recoded.push(path.clone());
            }
        }
    }

    /// The folder from which most of the program's paths lead to its files, else the main file's.
    fn likely_working_folder(&self) -> PathBuf {
        let names = self.data_paths();
        let files_found = |folder: &&Path| {
            let paths = names.iter().filter_map(|name| resolve(folder, name));
            paths.filter(|path| self.files.contains_key(path)).count()
        };
        // Of equally good folders, the innermost is taken.
        let best = self.main_folder().ancestors().min_by_key(|folder| Reverse(files_found(folder)));
        best.unwrap_or(Path::new("")).to_owned()
    }

    /// The innermost folder that holds all the files.
    fn top_folder(&self) -> PathBuf {
        let holds_all = |folder: &&Path| self.files.keys().all(|path| path.starts_with(folder));
        self.main_folder().ancestors().find(holds_all).unwrap_or(Path::new("")).to_owned()
    }

    /// A data file may be in another folder than the program expects, or have other capitals.
    fn copy_data_to_where_it_is_looked_for(&mut self) {
        let file_name = |path: &Path| path.file_name().map(|name| name.to_string_lossy().to_lowercase());
        for wanted in self.data_paths().iter().filter_map(|name| resolve(&self.working_folder, name)) {
            let same_name = self.files.iter().find(|(path, _)| file_name(path) == file_name(&wanted));
            if let Some(content) = same_name.map(|(_, content)| content.clone()) {
                self.files.entry(wanted).or_insert(content);
            }
        }
    }

    fn data_paths(&self) -> Vec<PathBuf> {
        let paths = self.literals().map(|(literal, _)| PathBuf::from(literal.text));
        paths.filter(|path| is_data_file(path)).collect()
    }
}

/// The name of the script that is made from `path`, if that is a Jupyter notebook.
fn script_name(path: &Path) -> Option<PathBuf> {
    (extension(path) == "ipynb").then(|| path.with_extension("py"))
}

fn add_scripts_of_notebooks(files: &mut FileTree) {
    let scripts: Vec<_> =
        files.iter().filter_map(|(path, json)| Some((script_name(path)?, script(json)?))).collect();
    for (path, script) in scripts {
        files.entry(path).or_insert(script.into_bytes());
    }
}

/// The code cells of a notebook, joined.
fn script(json: &[u8]) -> Option<String> {
    let notebook: Value = serde_json::from_slice(json).ok()?;
    let source = |cell: &Value| match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        whole => whole.as_str().unwrap_or_default().to_owned(),
    };
    let cells = notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code");
    let code = cells.map(source).collect::<Vec<String>>().join("\n");
    // A line that starts with % or ! is a command to Jupyter.
    Some(code.lines().filter(|line| !line.starts_with(['%', '!'])).flat_map(|line| [line, "\n"]).collect())
}

#[cfg(test)]
impl Project {
    pub fn of(files: &[(&str, &str)]) -> Self {
        let files = files.iter().map(|(path, text)| (path.into(), text.as_bytes().to_vec())).collect();
        Self::new(files, None, &["hopsen", "amira", "bela"], StartMode::ByLanguage, &Files::default())
            .unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_code_of_a_notebook_is_kept() {
        let json = r#"{"cells": [{"cell_type": "markdown", "source": ["Hi"]},
            {"cell_type": "code", "source": ["%time\n", "a = 1"]}, {"cell_type": "code", "source": "print(a)"}]}"#;
        assert_eq!(script(json.as_bytes()).unwrap(), "a = 1\nprint(a)\n");
    }

    #[test]
    fn data_from_windows_becomes_utf8_unless_the_program_names_its_encoding() {
        let (windows, ..) = encoding_rs::WINDOWS_1251.encode("тигр\nрысь\nкабан\n");
        let data_for = |source: &str| {
            let files = [("a.py".into(), source.into()), ("words.txt".into(), windows.to_vec())].into();
            let project = Project::new(files, None, &[], StartMode::ByLanguage, &Files::default()).unwrap();
            project.files[Path::new("words.txt")].clone()
        };
        assert_eq!(data_for("open('words.txt'); input('Слово:')"), "тигр\nрысь\nкабан\n".as_bytes());
        assert_eq!(data_for("open('words.txt', encoding='cp1251')"), *windows);
    }

    #[test]
    fn the_program_starts_where_its_paths_lead_to_its_files() {
        let project =
            Project::of(&[("lab/src/game.py", "open('data/towns.txt')"), ("lab/data/towns.txt", "")]);
        assert_eq!(project.working_folder, Path::new("lab"));
        assert_eq!(Project::of(&[("lab/src/game.py", "")]).working_folder, Path::new("lab/src"));
    }

    #[test]
    fn a_file_on_the_students_desktop_is_found_in_the_submission() {
        let project =
            Project::of(&[("game.py", r"open(r'C:\Users\a\Towns.TXT')"), ("data/towns.txt", "Rome")]);
        assert_eq!(project.files[Path::new("Towns.TXT")], b"Rome");
    }
}
