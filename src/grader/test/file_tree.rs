//! Files that are held in memory, and what their paths say about them.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use crate::input::{Decoding, Document, extension, limits};
use crate::output::{Locale, Notes};

/// The content of each file, by its relative path.
pub type FileTree = BTreeMap<PathBuf, Vec<u8>>;

/// The text of a file in whatever encoding it has. The language `hint` helps to detect that.
pub fn decoded(content: &[u8], hint: Locale) -> String {
    Document::read("", content, content.len(), Decoding::detect(hint), limits::FILE, &mut Notes::default())
        .map_or_else(|_| String::from_utf8_lossy(content).into_owned(), |document| document.text)
}

/// The name of a file without its extension.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn is_data_file(path: &Path) -> bool {
    ["txt", "csv", "tsv", "dat", "in", "json"].contains(&extension(path).as_str())
}

/// Where `path` leads from `folder`, or `None` if it leads above the root of `folder`.
pub fn resolve(folder: &Path, path: &Path) -> Option<PathBuf> {
    let mut resolved = folder.to_owned();
    for part in path.components() {
        match part {
            Component::Normal(name) => resolved.push(name),
            Component::ParentDir if resolved.pop() => {}
            // A path that starts with a slash is one that the program appends to a folder.
            Component::CurDir | Component::RootDir => {}
            Component::ParentDir | Component::Prefix(_) => return None,
        }
    }
    Some(resolved)
}
