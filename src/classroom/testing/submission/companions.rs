//! Finds the files that a single source file needs: the modules and the data that it names.
//!
//! The other files beside it are not taken, since they may be the work of other students.

use std::path::{Component, Path, PathBuf};

use super::super::language::Language;
use super::super::literals::literals;
use super::{Collector, extension, is_junk, stem};
use crate::input::{Files, Location};

/// Adds what the file `main` names, and what those files name in turn, except for `others`.
pub fn add(collector: &mut Collector, files: &Files, location: &Location, main: &Path, others: &[PathBuf]) {
    let folder = Location { name: String::new(), path: location.folder().to_owned() };
    let neighbours: Vec<PathBuf> = files.children(&folder.path).into_iter().map(PathBuf::from).collect();
    let mut unread = vec![main.to_owned()];
    while let Some(source) = unread.pop() {
        let Some(bytes) = collector.files.get(&source) else { continue };
        let (text, language) = (String::from_utf8_lossy(bytes), Language::of(&source, bytes));
        let is_module = |neighbour: &&PathBuf| {
            let is_code = extension(neighbour).is_empty() || Language::of_name(neighbour).is_some();
            is_code && language.is_some_and(|language| language.uses_module(&text, &stem(neighbour)))
        };
        let mut named: Vec<PathBuf> = neighbours.iter().filter(is_module).cloned().collect();
        for literal in literals(bytes, language) {
            let path = PathBuf::from(literal.text.replace('\\', "/").trim_start_matches("./"));
            // A path from the student's own computer may end in the name of a neighbour.
            named.extend(
                path.file_name().map(PathBuf::from).filter(|name| is_data(name) && neighbours.contains(name)),
            );
            named.extend(Some(path).filter(|path| is_inside(path) && Language::of_name(path).is_none()));
        }
        for path in named {
            let file = folder.join(&path);
            let is_known = collector.files.keys().any(|known| known.starts_with(&path));
            if is_known || is_junk(&path) || file.path.is_symlink() || !files.exists(&file) {
                continue;
            }
            let real_path = files.real_path(&file.path);
            if others.iter().any(|other| other.starts_with(&real_path)) {
                continue;
            }
            if files.is_folder(&file) {
                collector.add_folder(files, &file, &path, 1);
            } else {
                collector.add_file(files, &file, &path);
            }
            unread.extend(
                collector.files.keys().filter(|added| added.starts_with(&path) && !is_data(added)).cloned(),
            );
        }
    }
}

fn is_data(path: &Path) -> bool {
    ["txt", "csv", "json"].contains(&extension(path).as_str())
}

fn is_inside(path: &Path) -> bool {
    !path.as_os_str().is_empty() && path.components().all(|part| matches!(part, Component::Normal(_)))
}
