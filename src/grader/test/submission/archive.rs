//! Reads zip files. Their content goes into memory, never straight to the disk.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use yore::code_pages::{CP850, CP866};
use zip::ZipArchive;
use zip::result::ZipResult;

use super::{Collector, is_junk};

/// How many zip files may lie inside each other.
const MAX_NESTED_ZIPS: usize = 3;

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> ZipResult<Self> {
        ZipArchive::new(Cursor::new(bytes)).map(Self)
    }

    /// The path of each entry, with its index if it is an ordinary file. In place of junk stands the folder
    /// that holds it.
    pub fn entries(&mut self) -> Vec<(PathBuf, Option<usize>)> {
        let count = self.0.len();
        let entry = |index| {
            let entry = self.0.by_index_raw(index).ok()?;
            Some((entry.name_raw().to_vec(), (!entry.is_dir() && !entry.is_symlink()).then_some(index)))
        };
        let (names, indices): (Vec<_>, Vec<_>) = (0..count).filter_map(entry).unzip();
        let listed = |(name, index): (String, Option<usize>)| {
            let path = safe_path(&name)?;
            let kept = path.ancestors().find(|path| !is_junk(path)).filter(|kept| *kept != Path::new(""))?;
            Some((kept.to_owned(), index.filter(|_| kept == path && !name.ends_with('\\'))))
        };
        decoded(&names).into_iter().zip(indices).filter_map(listed).collect()
    }

    #[cfg(any(target_family = "wasm", test))]
    pub fn content(&mut self, index: usize) -> ZipResult<impl std::io::Read> {
        self.0.by_index(index)
    }

    /// Adds one entry to a submission, under `path`.
    pub(super) fn unpack(&mut self, index: usize, path: &Path, collector: &mut Collector, nesting: usize) {
        match self.0.by_index(index) {
            Ok(entry) => collector.add(path, entry, nesting),
            Err(_) => collector.cannot_read(path, nesting),
        }
    }
}

/// Unpacks the zip file at `path` into the folder that holds it.
pub(super) fn add_content(collector: &mut Collector, path: &Path, bytes: &[u8], nesting: usize) {
    let folder = path.parent().unwrap_or(Path::new(""));
    match Archive::open(bytes) {
        Ok(mut archive) if nesting < MAX_NESTED_ZIPS => {
            for (inner, index) in archive.entries() {
                index
                    .into_iter()
                    .for_each(|index| archive.unpack(index, &folder.join(&inner), collector, nesting + 1));
            }
        }
        _ => collector.cannot_read(path, nesting),
    }
}

/// Names that are not UTF-8 come from Windows, which writes them in the code page of its console and does
/// not say which that is. Only a Russian name has many letters in a row that are not ASCII.
fn decoded(names: &[Vec<u8>]) -> Vec<String> {
    const MIN_RUSSIAN_LETTERS: usize = 4;
    let is_russian = |name: &Vec<u8>| {
        str::from_utf8(name).is_err()
            && name.split(u8::is_ascii).any(|letters| letters.len() >= MIN_RUSSIAN_LETTERS)
    };
    let are_russian = names.iter().any(is_russian);
    let decode = |name: &Vec<u8>| match str::from_utf8(name) {
        Ok(name) => name.to_owned(),
        Err(_) if are_russian => CP866.decode(name).into_owned(),
        Err(_) => CP850.decode(name).into_owned(),
    };
    names.iter().map(decode).collect()
}

/// The entry's name as a relative path, or `None` if it would lead out of the folder.
fn safe_path(name: &str) -> Option<PathBuf> {
    let name = name.nfc().collect::<String>().replace([':', '\0'], "_");
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    (!parts.is_empty() && !parts.contains(&"..")).then(|| parts.iter().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_out_of_the_folder() {
        assert_eq!(safe_path("/etc\\./passwd"), Some(PathBuf::from("etc/passwd")));
        assert_eq!(safe_path("C:\\12:30.py"), Some(PathBuf::from("C_/12_30.py")));
        assert_eq!(["a/../../b.py", "..\\b.py", "/"].map(safe_path), [None, None, None]);
    }

    #[test]
    fn names_from_windows_are_in_the_code_page_of_its_console() {
        assert_eq!(decoded(&[b"Gr\x94\xe1e \x9ber".to_vec(), "Ján".into()]), ["Größe øer", "Ján"]);
        assert_eq!(decoded(&[b"\x88\xa2\xa0\xad".to_vec(), b"\x9f\xad".to_vec()]), ["Иван", "Ян"]);
    }
}
