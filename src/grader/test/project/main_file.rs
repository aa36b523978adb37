//! Chooses the file in which a submission's program starts.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use crate::grader::test::file_tree::{FileTree, is_data_file, stem};
use crate::grader::test::source::Language;
use crate::input::extension;

/// How the program is started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartMode {
    /// As the language of its main file requires.
    ByLanguage,
    /// By the user's `run=` command, so any language will do.
    ByCommand,
}

/// Parts of the names of files that are not the solution itself.
const SIDE_FILES: [&str; 10] =
    ["test", "setup", "__init__", "copy", "copia", "kopie", "_old", "backup", "template", "gradlew"];

/// The reasons to choose a file, from the most important to the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// A program that was compiled elsewhere may be older than its source.
    is_source: bool,
    is_about_the_game: bool,
    is_no_side_file: bool,
    has_extension_of_language: bool,
    is_not_imported: bool,
    /// No other file has more typical words, or lies nearer to the files of the game.
    is_beside_the_games_files: bool,
    is_called_main: bool,
    typical_words: usize,
    depth: Reverse<usize>,
    size: usize,
}

pub fn choose(files: &FileTree, words: &[&str], start: StartMode) -> Option<PathBuf> {
    let code: Vec<Code> =
        files.iter().filter_map(|(path, content)| Code::new(path, content, start)).collect();
    let count_words = |file: &Code| {
        let modules = code.iter().filter(|module| file.uses(module));
        let text = modules.chain([file]).map(|part| format!("{} {}", part.path.display(), part.text));
        let text = text.collect::<String>().to_lowercase();
        words.iter().filter(|word| text.contains(*word)).count()
    };
    let is_of_game = |path: &&PathBuf| {
        is_data_file(path) && words.iter().any(|word| stem(path).to_lowercase().contains(word))
    };
    let game_files: Vec<&PathBuf> = files.keys().filter(is_of_game).collect();
    let shared_folders = |file: &Code| {
        let with =
            |data: &&PathBuf| data.iter().zip(file.path).take_while(|(one, other)| one == other).count();
        game_files.iter().map(with).max()
    };
    let programs = code.iter().filter(|file| file.can_start());
    let programs: Vec<_> = programs.map(|file| (file, (count_words(file), shared_folders(file)))).collect();
    let strongest = programs.iter().map(|(_, evidence)| *evidence).max();
    let rank = |&&(file, evidence @ (typical_words, folders)): &&(&Code, (usize, Option<usize>))| {
        let name = stem(file.path).to_lowercase();
        let imports_it = |other: &Code| other.can_start() && other.uses(file) && !other.is_test();
        Rank {
            is_source: !matches!(file.language, Some(Language::Executable | Language::Jar)),
            is_about_the_game: typical_words > 0,
            is_no_side_file: !SIDE_FILES.iter().any(|part| name.contains(part)),
            has_extension_of_language: start == StartMode::ByCommand
                || Language::of_name(file.path).is_some(),
            is_not_imported: !code.iter().any(imports_it),
            is_beside_the_games_files: folders.is_some() && Some(evidence) == strongest,
            is_called_main: name.trim_matches('_') == "main",
            typical_words,
            depth: Reverse(file.path.iter().count()),
            size: file.text.len(),
        }
    };
    programs.iter().max_by_key(rank).map(|(file, _)| file.path.to_owned())
}

struct Code<'a> {
    path: &'a Path,
    language: Option<Language>,
    text: String,
}

impl<'a> Code<'a> {
    fn new(path: &'a Path, content: &[u8], start: StartMode) -> Option<Self> {
        let language = Language::of(path, content);
        let may_be_code = start == StartMode::ByCommand && !is_data_file(path) && extension(path) != "md";
        let is_library = path.iter().any(|part| part == "node_modules");
        let text = || String::from_utf8_lossy(content).into_owned();
        ((language.is_some() || may_be_code) && !is_library).then(|| Self { path, language, text: text() })
    }

    fn can_start(&self) -> bool {
        self.language.is_none_or(|language| language.has_entry_point(&self.text))
    }

    fn is_test(&self) -> bool {
        stem(self.path).to_lowercase().contains("test")
    }

    fn uses(&self, other: &Self) -> bool {
        let uses_it = |language: Language| language.uses_module(&self.text, &stem(other.path));
        stem(self.path) != stem(other.path) && self.language.is_some_and(uses_it)
    }
}

#[cfg(test)]
mod tests {
    use super::super::Project;

    fn main_of(files: &[(&str, &str)]) -> String {
        Project::of(files).main_file.to_string_lossy().replace('\\', "/")
    }

    #[test]
    fn the_main_file_is_the_one_that_imports_the_others() {
        let files = [
            ("run.py", "import race"),
            ("race.py", "Amira Bela hopsen"),
            ("test_run.py", "import run, race"),
        ];
        assert_eq!(main_of(&files), "run.py");
        assert_eq!(main_of(&[("Race.java", "Amira"), ("App.java", "void main() { Race }")]), "App.java");
    }

    #[test]
    fn another_exercise_in_the_same_submission_is_passed_over() {
        assert_eq!(main_of(&[("a1/main.py", "garten"), ("a2/x/solve.py", "Amira")]), "a2/x/solve.py");
        let files = [("a1/main.py", "print(1, 2)"), ("a2/src/solve.py", ""), ("a2/data/hopsen1.txt", "")];
        assert_eq!(main_of(&files), "a2/src/solve.py");
    }
}
