//! The page's working folder, which is in memory.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::grader::test::submission::archive::Archive;
use crate::input::{Decoding, Files, Memory, Replace, TextStream, portable_name};
use crate::output::{Failure, Locale, msg};

/// All files together. A browser gives a page little memory, and the page holds each file twice.
pub const MAX_BYTES: usize = 256 << 20;
/// A text box becomes slow with a longer text.
const MAX_EDITED_BYTES: usize = 2 << 20;

pub type Contents = BTreeMap<PathBuf, Arc<[u8]>>;

thread_local! {
    static FOLDER: Arc<Memory> = Arc::default();
}

/// The names of the files that something has written or removed.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Changed {
    pub written: Vec<String>,
    pub removed: Vec<String>,
}

pub fn files() -> Files {
    Files::new(FOLDER.with(Arc::clone), None, || false)
}

pub fn contents() -> Contents {
    FOLDER.with(|folder| folder.contents().clone())
}

pub fn go_back_to(contents: Contents) {
    FOLDER.with(|folder| *folder.contents() = contents);
}

pub fn changed_since(before: &Contents) -> Changed {
    let now = contents();
    let is_written = |(path, bytes): &(_, _)| before.get(*path).is_none_or(|old| !Arc::ptr_eq(old, *bytes));
    Changed {
        written: now.iter().filter(is_written).map(|(path, _)| portable_name(path)).collect(),
        removed: before
            .keys()
            .filter(|path| !now.contains_key(*path))
            .map(|path| portable_name(path))
            .collect(),
    }
}

pub fn bytes(name: &str) -> Option<Arc<[u8]>> {
    FOLDER.with(|folder| folder.contents().get(Path::new(name)).cloned())
}

fn room() -> usize {
    MAX_BYTES.saturating_sub(FOLDER.with(|folder| folder.contents().values().map(|bytes| bytes.len()).sum()))
}

/// Fails if the folder has no room for so many more bytes.
pub fn check_room(bytes: usize) -> Result<(), Failure> {
    if bytes <= room() {
        return Ok(());
    }
    Err(Failure::new(msg!("web-no-room", mebibytes = MAX_BYTES >> 20)).fix(msg!("web-no-room-fix")))
}

/// Gives the name under which the file is listed.
pub fn write(name: &str, bytes: &[u8], replace: Replace) -> Result<String, Failure> {
    let files = files();
    let file = files.locate(name);
    if replace == Replace::Refused && files.exists(&file) {
        return Err(Failure::new(msg!("web-name-in-use")).about(name));
    }
    files.write_all(&[(file.clone(), bytes)], &[], Replace::Allowed)?;
    Ok(portable_name(&files.real_path(&file.path)))
}

pub fn remove(name: &str) {
    FOLDER.with(|folder| folder.contents().remove(Path::new(name)));
}

/// The text of a file in any encoding, for the editor.
pub fn text(name: &str, locale: Locale) -> Result<String, Failure> {
    let files = files();
    let (source, size) = files.open(&files.locate(name))?;
    if size > MAX_EDITED_BYTES {
        return Err(
            Failure::new(msg!("web-too-long-to-edit", mebibytes = MAX_EDITED_BYTES >> 20)).about(name)
        );
    }
    let (mut stream, mut text) = (TextStream::new(name, source, Decoding::detect(locale))?, String::new());
    while let Some(piece) = stream.next_piece()? {
        text += piece;
    }
    Ok(text)
}

/// Puts the files of a zip into a new folder with its name, or changes nothing.
pub fn unpack(name: &str) -> Result<Changed, Failure> {
    let (files, before, zip) = (files(), contents(), bytes(name).unwrap_or_default());
    let folder = files.locate(&portable_name(&Path::new(name).with_extension("")));
    if files.exists(&folder) {
        return Err(Failure::new(msg!("web-name-in-use")).about(&folder.name));
    }
    let damaged = || Failure::new(msg!("web-damaged-zip")).about(name);
    let mut archive = Archive::open(&zip).map_err(|_| damaged())?;
    let (mut writes, mut size, room) = (Vec::new(), 0, room());
    for (path, index) in archive.entries().into_iter().filter_map(|(path, index)| Some((path, index?))) {
        let (entry, mut content) = (archive.content(index).map_err(|_| damaged())?, Vec::new());
        size += entry.take((room - size) as u64 + 1).read_to_end(&mut content).map_err(|_| damaged())?;
        if size > room {
            check_room(size)?;
        }
        writes.push((folder.join(path), content));
    }
    files.write_all(&writes, &[], Replace::Refused)?;
    Ok(changed_since(&before))
}

/// Several files as one download.
pub fn zip(names: &[String]) -> Result<Vec<u8>, Failure> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for name in names {
        zip.start_file(name.trim_start_matches('/'), options).map_err(Failure::technical)?;
        zip.write_all(&bytes(name).unwrap_or_default()).map_err(Failure::technical)?;
    }
    Ok(zip.finish().map_err(Failure::technical)?.into_inner())
}
