//! The list of the files that `lab` wrote, so that `force` removes only its own old files.

use std::collections::{BTreeMap, BTreeSet};

use crate::input::text::is_digits;
use crate::input::{Files, Location, limits};

const NAME: &str = ".lab";

/// The checksum of each file, by the folder of its case and its name.
#[derive(Default)]
pub struct Manifest(BTreeMap<(String, String), u32>);

impl Manifest {
    /// The manifest of these files, whose paths have the form `01/expected.txt`.
    pub fn of(files: &[(String, String)]) -> Self {
        let entry = |(path, text): &(String, String)| Some((split(path)?, crc32fast::hash(text.as_bytes())));
        Self(files.iter().filter_map(entry).collect())
    }

    /// The manifest of the lab that is in `folder` now. It is empty if there is none.
    pub fn read(folder: &Location, files: &Files) -> Self {
        let entry = |line: &str| {
            let (checksum, path) = line.split_once(' ')?;
            Some((split(path)?, u32::from_str_radix(checksum, 16).ok()?))
        };
        let bytes = files.head(&folder.join(NAME), limits::FILE.bytes);
        Self(String::from_utf8_lossy(&bytes).lines().filter_map(entry).collect())
    }

    /// The name and the text of the file that holds this manifest.
    pub fn file(&self) -> (String, String) {
        let lines = self.0.iter().map(|((case, name), checksum)| format!("{checksum:08x} {case}/{name}\n"));
        (NAME.to_owned(), lines.collect())
    }

    /// The files that `new` does not have, and that are still exactly as `lab` wrote them.
    pub fn stale_files(&self, new: &Self, folder: &Location, files: &Files) -> Vec<Location> {
        let dropped = self.0.iter().filter(|(path, _)| !new.0.contains_key(path));
        let located = dropped.map(|((case, name), checksum)| (folder.join(case).join(name), *checksum));
        let is_unchanged = |(file, checksum): &(Location, u32)| {
            let bytes = files.head(file, limits::FILE.bytes);
            !bytes.is_empty() && crc32fast::hash(&bytes) == *checksum
        };
        located.filter(is_unchanged).map(|(file, _)| file).collect()
    }

    /// The folders of the cases that `new` does not have.
    pub fn cases_without<'a>(&'a self, new: &'a Self) -> impl Iterator<Item = &'a str> {
        let cases =
            |manifest: &'a Self| manifest.0.keys().map(|(case, _)| case.as_str()).collect::<BTreeSet<_>>();
        (&cases(self) - &cases(new)).into_iter()
    }
}

/// The case and the name of a path such as `01/expected.txt`. Any other path could lead out of the lab.
fn split(path: &str) -> Option<(String, String)> {
    let (case, name) = path.split_once('/')?;
    let is_name =
        !name.starts_with('.') && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
    (is_digits(case) && is_name).then(|| (case.to_owned(), name.to_owned()))
}
