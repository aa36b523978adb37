//! Finds the files that a single source file needs: the modules and the data that it names.
//!
//! The other files beside it are not taken, since they may be the work of other students.

use std::path::{Component, Path, PathBuf};

use super::{Collector, is_junk, is_link};
use crate::grader::test::file_tree::{FileTree, is_data_file, stem};
use crate::grader::test::source::{Language, PythonImport, is_written_to, literals, python_imports};
use crate::input::{Files, Location, extension};

/// Adds what the file `main` names, and what those files name in turn, except for `private`.
pub fn add(collector: &mut Collector, files: &Files, location: &Location, main: &Path, private: &[PathBuf]) {
    let folder = Location { name: String::new(), path: location.folder().to_owned() };
    let neighbours: Vec<PathBuf> = files.children(&folder.path).into_iter().map(PathBuf::from).collect();
    let is_allowed = |file: &Location| {
        let real_path = files.real_path(&file.path);
        !is_link(files, file) && !private.iter().any(|path| path.starts_with(&real_path))
    };
    let folder_name = stem(&files.real_path(&folder.path));
    let mut unread = vec![main.to_owned()];
    while let Some(source) = unread.pop() {
        let Some(bytes) = collector.files.get(&source) else { continue };
        for path in paths_named_in(&source, bytes, &neighbours, &folder_name) {
            let file = folder.join(&path);
            let is_known = collector.files.keys().any(|known| known.starts_with(&path));
            if is_known || is_junk(&path) || !is_allowed(&file) {
                continue;
            }
            if files.is_folder(&file) {
                collector.add_folder(files, &file, &path, 1);
            } else {
                collector.add_file(files, &file, &path);
            }
            let added = collector.files.keys().filter(|added| added.starts_with(&path));
            unread.extend(added.filter(|added| !is_data_file(added)).cloned());
        }
    }
}

/// Takes out everything but the main file and the modules that it imports, and returns that.
pub fn take_out_data(files: &mut FileTree, main: &Path) -> FileTree {
    let mut data = std::mem::take(files);
    let mut unread: Vec<_> = data.remove_entry(main).into_iter().collect();
    while let Some((path, source)) = unread.pop() {
        let (text, language) = (String::from_utf8_lossy(&source), Language::of(&path, &source));
        let imports = python_imports(&source);
        let is_used = |name: String| {
            language.is_some_and(|language| language.uses_module(&text, &name))
                || imports.iter().any(|import| import.name == name)
        };
        let is_module = |other: &PathBuf, _: &mut Vec<u8>| {
            // These files stand for their folder. Java finds the classes of a package without an import.
            let is_of_folder =
                ["__init__", "mod", "index"].contains(&stem(other).as_str()) || extension(other) == "java";
            Language::of_name(other).is_some()
                && (is_used(stem(other))
                    || (is_of_folder && other.parent().is_some_and(|folder| is_used(stem(folder)))))
        };
        unread.extend(data.extract_if(.., is_module));
        files.insert(path, source);
    }
    data
}

/// The modules that a source file uses, and the paths in its string literals.
fn paths_named_in(source: &Path, bytes: &[u8], neighbours: &[PathBuf], folder_name: &str) -> Vec<PathBuf> {
    let imports = python_imports(bytes);
    let (text, language) = (String::from_utf8_lossy(bytes), Language::of(source, bytes));
    let is_module = |neighbour: &&PathBuf| {
        let is_code = extension(neighbour).is_empty() || Language::of_name(neighbour).is_some();
        is_code && language.is_some_and(|language| language.uses_module(&text, &stem(neighbour)))
    };
    let mut named: Vec<PathBuf> = neighbours.iter().filter(is_module).cloned().collect();
    // In `from zoo import words`, `zoo` may be the folder in which the file lies.
    let is_imported_name = |neighbour: &&PathBuf| {
        let names_it = |import: &PythonImport| import.module == folder_name && import.name == stem(neighbour);
        extension(neighbour) == "py" && imports.iter().any(names_it)
    };
    named.extend(neighbours.iter().filter(is_imported_name).cloned());
    for literal in literals(bytes, language).into_iter().filter(|literal| !is_written_to(literal, bytes)) {
        let path = PathBuf::from(literal.text.replace('\\', "/").trim_start_matches("./"));
        // A path from the student's own computer may end in the name of a neighbour.
        let name = path.file_name().map(PathBuf::from);
        named.extend(name.filter(|name| is_data_file(name) && neighbours.contains(name)));
        named.extend(Some(path).filter(|path| is_inside(path) && Language::of_name(path).is_none()));
    }
    named
}

fn is_inside(path: &Path) -> bool {
    !path.as_os_str().is_empty() && path.components().all(|part| matches!(part, Component::Normal(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_imported_source_files_are_no_data() {
        let texts = [
            ("main.py", "from lib import rules\nopen('grades.json'); os.listdir('other')"),
            ("lib/__init__.py", ""),
            ("lib/rules.py", "from . import board"),
            ("lib/board.py", ""),
            ("lib/marks.csv", ""),
            ("grades.json", ""),
            ("other/solution.py", ""),
        ];
        let mut files: FileTree = texts.map(|(path, text)| (path.into(), text.into())).into();
        let data: Vec<PathBuf> = take_out_data(&mut files, Path::new("main.py")).into_keys().collect();
        assert_eq!(data, ["grades.json", "lib/marks.csv", "other/solution.py"].map(PathBuf::from));
        assert_eq!(files.len(), 4);
    }
}
