//! Splits a folder or a zip file into the submissions of a class.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::archive::Archive;
use super::owners::{ClassEntry, Owner, Student, System, moodle, owners};
use super::{Collector, MAX_FOLDER_DEPTH, Submission, is_junk, is_link};
use crate::grader::test::file_tree::{FileTree, stem};
use crate::grader::test::source::Language;
use crate::input::text::is_digits;
use crate::input::{Files, Location};
use crate::output::{Failure, msg, quoted};

/// The most bytes of a zip file, and of all the submissions together.
const MAX_CLASS_BYTES: usize = 1 << 30;
/// The most files and folders of a class that lies on the disk.
const MAX_CLASS_ENTRIES: usize = 500_000;

/// The entries of a class, each with what it takes to read it. A folder needs nothing.
type Listing<Content> = BTreeMap<PathBuf, Option<Content>>;

/// One submission for each student, sorted by name. The entries in `skipped` are not submissions.
pub fn read_class(files: &Files, class: &Location, skipped: &[PathBuf]) -> Result<Vec<Submission>, Failure> {
    let read = || {
        if files.is_folder(class) {
            let mut listing = Listing::new();
            list_folder(files, class, Path::new(""), skipped, &mut listing)?;
            return submissions(listing, |collector, file, path| collector.add_file(files, file, path));
        }
        let not_a_class = || Failure::new(msg!("test-error-not-a-class")).fix(msg!("test-error-class-fix"));
        let ((source, _), mut bytes) = (files.open(class)?, Vec::new());
        source.take(MAX_CLASS_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|_| not_a_class())?;
        check_size(bytes.len() <= MAX_CLASS_BYTES)?;
        let mut archive = Archive::open(&bytes).map_err(|_| not_a_class())?;
        let listing = archive.entries().into_iter().collect();
        submissions(listing, |collector, &index, path| archive.unpack(index, path, collector, 0))
    };
    read().map_err(|failure| failure.about(&class.name))
}

fn list_folder(
    files: &Files,
    folder: &Location,
    inside: &Path,
    skipped: &[PathBuf],
    listing: &mut Listing<Location>,
) -> Result<(), Failure> {
    for name in files.list(&folder.path)? {
        let (child, path) = (folder.join(&name), inside.join(&name));
        check_size(listing.len() < MAX_CLASS_ENTRIES)?;
        if is_junk(&path) || skipped.contains(&files.real_path(&child.path)) {
            continue;
        }
        let depth = inside.iter().count();
        // A link that a student made could lead to another student's work.
        if depth > 0 && is_link(files, &child) {
            listing.insert(path, None);
        } else if !files.is_folder(&child) {
            listing.insert(path, Some(child));
        } else if depth <= MAX_FOLDER_DEPTH {
            list_folder(files, &child, &path, skipped, listing)?;
            listing.insert(path, None);
        }
    }
    Ok(())
}

fn submissions<Content>(
    listing: Listing<Content>,
    mut add: impl FnMut(&mut Collector, &Content, &Path),
) -> Result<Vec<Submission>, Failure> {
    let students = by_student(listing);
    if students.is_empty() {
        return Err(Failure::new(msg!("test-error-empty-class")).fix(msg!("test-error-class-fix")));
    }
    let (mut submissions, mut bytes) = (Vec::new(), 0);
    for (student, entries) in &students {
        // Of several attempts on Blackboard, the last one counts.
        let system = entries.iter().map(|(owner, _)| &owner.system).max();
        let counts = |owner: &Owner| Some(&owner.system) == system && owner.path != Path::new("");
        let mut files = Collector::collect(|collector| {
            for (owner, content) in entries.iter().filter(|(owner, _)| counts(owner)) {
                content.iter().for_each(|content| add(collector, content, &owner.path));
            }
        });
        if let Ok(files) = &mut files {
            refuse_whole_class(student, files)?;
            if system == Some(&System::Canvas) {
                restore_names(files);
            }
            bytes += files.values().map(Vec::len).sum::<usize>();
            check_size(bytes <= MAX_CLASS_BYTES)?;
        }
        let shares_name = students.keys().any(|other| other.name == student.name && other != student);
        let name = match &student.id {
            Some(id) if shares_name => format!("{} ({id})", student.name),
            _ => student.name.clone(),
        };
        submissions.push(Submission { name, id: student.id.clone(), files, main_file: None });
    }
    Ok(submissions)
}

/// A folder is an entry only if it is empty, so that its student still gets a row.
fn by_student<Content>(listing: Listing<Content>) -> BTreeMap<Student, Vec<(Owner, Option<Content>)>> {
    let (mut entries, mut contents) = (Vec::new(), Vec::new());
    let mut listing = listing.into_iter().peekable();
    while let Some((path, content)) = listing.next() {
        if content.is_some() || listing.peek().is_none_or(|(next, _)| !next.starts_with(&path)) {
            entries.push(ClassEntry { path, is_folder: content.is_none() });
            contents.push(content);
        }
    }
    let mut students: BTreeMap<Student, Vec<_>> = BTreeMap::new();
    for (owner, content) in owners(&entries).into_iter().zip(contents) {
        if let Some(owner) = owner {
            students.entry(owner.student.clone()).or_default().push((owner, content));
        }
    }
    students
}

/// Moodle's download inside the class's folder would otherwise be one student, who passes if anybody does.
fn refuse_whole_class(student: &Student, files: &FileTree) -> Result<(), Failure> {
    let parts = files.keys().flat_map(|path| path.iter());
    let inside: BTreeSet<Student> = parts.filter_map(|part| Some(moodle(part.to_str()?)?.student)).collect();
    if inside.len() < 2 || student.id.is_some() {
        return Ok(());
    }
    Err(Failure::new(msg!("test-error-class-in-class", name = quoted(&student.name)))
        .fix(msg!("test-error-class-in-class-fix")))
}

/// Canvas renames `rules.py` to `rules-1.py` when it is handed in again, and the program cannot find it.
/// A data file keeps both names, because its number may be the student's own.
fn restore_names(files: &mut FileTree) {
    let original = |path: &PathBuf| {
        let stem = stem(path);
        let (name, _) = stem.rsplit_once('-').filter(|(_, number)| is_digits(number))?;
        Some((path.clone(), path.with_file_name(format!("{name}.{}", path.extension()?.to_str()?))))
    };
    for (renamed, original) in files.keys().rev().filter_map(original).collect::<Vec<_>>() {
        if !files.contains_key(&original) {
            let is_source = Language::of_name(&renamed).is_some();
            let content = if is_source { files.remove(&renamed) } else { files.get(&renamed).cloned() };
            files.extend(content.map(|content| (original, content)));
        }
    }
}

fn check_size(is_within_limit: bool) -> Result<(), Failure> {
    if is_within_limit {
        return Ok(());
    }
    Err(Failure::new(msg!("test-error-class-too-large", size = MAX_CLASS_BYTES >> 20))
        .fix(msg!("test-error-class-too-large-fix")))
}
