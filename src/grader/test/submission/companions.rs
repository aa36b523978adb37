//! Finds the files that a single source file needs: the modules and the data that it names.
//!
//! The other files beside it are not taken, since they may be the work of other students.

use std::path::{Component, Path, PathBuf};

use super::super::file_tree::{extension, is_data_file, stem};
use super::super::source::{Language, literals};
use super::{Collector, is_junk, is_link};
use crate::input::{Files, Location};

/// Adds what the file `main` names, and what those files name in turn, except for `private`.
pub fn add(collector: &mut Collector, files: &Files, location: &Location, main: &Path, private: &[PathBuf]) {
    let folder = Location { name: String::new(), path: location.folder().to_owned() };
    let neighbours: Vec<PathBuf> = files.children(&folder.path).into_iter().map(PathBuf::from).collect();
    let is_allowed = |file: &Location| {
        let real_path = files.real_path(&file.path);
        !is_link(files, file) && !private.iter().any(|path| path.starts_with(&real_path))
    };
    let mut unread = vec![main.to_owned()];
    while let Some(source) = unread.pop() {
        let Some(bytes) = collector.files.get(&source) else { continue };
        for path in paths_named_in(&source, bytes, &neighbours) {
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

/// The modules that a source file uses, and the paths in its string literals.
fn paths_named_in(source: &Path, bytes: &[u8], neighbours: &[PathBuf]) -> Vec<PathBuf> {
    let (text, language) = (String::from_utf8_lossy(bytes), Language::of(source, bytes));
    let is_module = |neighbour: &&PathBuf| {
        let is_code = extension(neighbour).is_empty() || Language::of_name(neighbour).is_some();
        is_code && language.is_some_and(|language| language.uses_module(&text, &stem(neighbour)))
    };
    let mut named: Vec<PathBuf> = neighbours.iter().filter(is_module).cloned().collect();
    for literal in literals(bytes, language) {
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
