//! Reads zip files. Their content goes into memory, never straight to the disk.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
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

    /// The index and the path of each ordinary file, without the junk.
    pub fn entries(&mut self) -> Vec<(usize, PathBuf)> {
        let count = self.0.len();
        let entry = |index| {
            let entry = self.0.by_index_raw(index).ok()?;
            // Many tools write UTF-8 without saying so.
            let name = str::from_utf8(entry.name_raw())
                .map_or_else(|_| entry.name().ok(), |name| Some(name.into()))?;
            let path = safe_path(&name).filter(|path| !is_junk(path))?;
            (!entry.is_dir() && !entry.is_symlink()).then_some((index, path))
        };
        (0..count).filter_map(entry).collect()
    }

    /// Adds one entry to a submission, under `path`.
    pub fn unpack(&mut self, index: usize, path: &Path, collector: &mut Collector, nesting: usize) {
        match self.0.by_index(index) {
            Ok(entry) => collector.add(path, entry, nesting),
            Err(_) => collector.cannot_read(path),
        }
    }
}

/// Unpacks the zip file at `path` into the folder that holds it.
pub fn add_content(collector: &mut Collector, path: &Path, bytes: &[u8], nesting: usize) {
    let folder = path.parent().unwrap_or(Path::new(""));
    match Archive::open(bytes) {
        Ok(mut archive) if nesting < MAX_NESTED_ZIPS => {
            for (index, inner) in archive.entries() {
                archive.unpack(index, &folder.join(inner), collector, nesting + 1);
            }
        }
        _ => collector.cannot_read(path),
    }
}

/// The entry's name as a relative path, or `None` if it would lead out of the folder.
fn safe_path(name: &str) -> Option<PathBuf> {
    let name: String = name.nfc().collect();
    let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let is_plain = |part: &&str| *part != ".." && !part.contains([':', '\0']);
    (!parts.is_empty() && parts.iter().all(is_plain)).then(|| parts.iter().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_out_of_the_folder() {
        assert_eq!(safe_path("/etc\\./passwd"), Some(PathBuf::from("etc/passwd")));
        assert_eq!(["a/../../b.py", "..\\b.py", "C:\\b.py", "/"].map(safe_path), [None, None, None, None]);
    }
}
