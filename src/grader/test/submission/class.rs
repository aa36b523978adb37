//! Splits a folder or a zip file into the submissions of a class.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::archive::Archive;
use super::{Collector, Submission, is_junk};
use crate::input::{Files, Location};
use crate::output::{Failure, msg};

/// The most bytes of a zip file, and of all the submissions together.
const MAX_CLASS_BYTES: usize = 1 << 30;

/// Whose work an entry of the class is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Student {
    name: String,
    /// Moodle's number, which tells two students of the same name apart.
    number: Option<String>,
}

/// One submission for each student, sorted by name. The entries in `skipped` are not submissions.
pub fn read_class(files: &Files, class: &Location, skipped: &[PathBuf]) -> Result<Vec<Submission>, Failure> {
    let mut collectors = Collectors::default();
    let read = if files.is_folder(class) {
        collectors.add_folder(files, class, skipped)
    } else {
        collectors.add_zip(files, class)
    };
    read.map_err(|failure| failure.about(&class.name))?;
    if collectors.0.is_empty() {
        let failure = Failure::new(msg!("test-error-empty-class")).fix(msg!("test-error-class-fix"));
        return Err(failure.about(&class.name));
    }
    let students: Vec<Student> = collectors.0.keys().cloned().collect();
    let submission = |(student, collector): (Student, Collector)| {
        let shares_name = students.iter().any(|other| other.name == student.name && *other != student);
        let name = match student.number {
            Some(number) if shares_name => format!("{} ({number})", student.name),
            _ => student.name,
        };
        Submission { name, files: collector.finish(), main_file: None }
    };
    Ok(collectors.0.into_iter().map(submission).collect())
}

#[derive(Default)]
struct Collectors(BTreeMap<Student, Collector>);

impl Collectors {
    fn add_folder(&mut self, files: &Files, class: &Location, skipped: &[PathBuf]) -> Result<(), Failure> {
        for name in files.children(&class.path) {
            let entry = class.join(&name);
            if is_junk(Path::new(&name)) || skipped.contains(&files.real_path(&entry.path)) {
                continue;
            }
            let (student, file_name) = owner(&name.to_string_lossy());
            let collector = self.of(student)?;
            if files.is_folder(&entry) {
                collector.add_folder(files, &entry, Path::new(""), 0);
            } else {
                collector.add_file(files, &entry, &file_name);
            }
        }
        Ok(())
    }

    fn add_zip(&mut self, files: &Files, class: &Location) -> Result<(), Failure> {
        let not_a_class = || Failure::new(msg!("test-error-not-a-class")).fix(msg!("test-error-class-fix"));
        let ((source, _), mut bytes) = (files.open(class)?, Vec::new());
        source.take(MAX_CLASS_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|_| not_a_class())?;
        check_size(bytes.len())?;
        let mut archive = Archive::open(&bytes).map_err(|_| not_a_class())?;
        let entries = archive.entries();
        let wrappers = wrapping_folders(entries.iter().map(|(_, path)| path.as_path()));
        for (index, path) in &entries {
            let mut parts = path.iter().skip(wrappers);
            let (student, file_name) = owner(&parts.next().unwrap_or_default().to_string_lossy());
            let inner: PathBuf = parts.collect();
            let path = if inner.as_os_str().is_empty() { file_name } else { inner };
            archive.unpack(*index, &path, self.of(student)?, 0);
        }
        Ok(())
    }

    fn of(&mut self, student: Student) -> Result<&mut Collector, Failure> {
        check_size(self.0.values().map(|collector| collector.size).sum())?;
        Ok(self.0.entry(student).or_default())
    }
}

fn check_size(bytes: usize) -> Result<(), Failure> {
    if bytes <= MAX_CLASS_BYTES {
        return Ok(());
    }
    Err(Failure::new(msg!("test-error-class-too-large", size = MAX_CLASS_BYTES >> 20))
        .fix(msg!("test-error-class-too-large-fix")))
}

/// How many folders lie around the whole class. It is 1 if the folder of the class was zipped, and else 0.
fn wrapping_folders<'a>(mut paths: impl Iterator<Item = &'a Path> + Clone) -> usize {
    let Some(top) = paths.clone().next().and_then(|path| path.iter().next()) else { return 0 };
    let is_students = owner(&top.to_string_lossy()).0.number.is_some();
    usize::from(!is_students && paths.all(|path| path.starts_with(top) && path != top))
}

/// The student of an entry, and the name that the entry had before Moodle renamed it.
///
/// Moodle names a folder `Name_123_assignsubmission_file`, and puts the same before a file's name.
fn owner(entry: &str) -> (Student, PathBuf) {
    let moodle = || {
        let (student, rest) = entry.split_once("_assignsubmission_")?;
        let (name, number) = student.rsplit_once('_')?;
        let file_name = rest.split_once('_').map_or(rest, |(_plugin, file_name)| file_name);
        Some((Student { name: name.to_owned(), number: Some(number.to_owned()) }, file_name.into()))
    };
    moodle().unwrap_or_else(|| (Student { name: entry.to_owned(), number: None }, entry.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moodle_names_give_the_student_and_the_original_file_name() {
        let read = |entry| (owner(entry).0.name, owner(entry).1.display().to_string());
        assert_eq!(
            read("De_Luca Anna_12_assignsubmission_file_my_game.py"),
            ("De_Luca Anna".into(), "my_game.py".into())
        );
        assert_eq!(read("Bo_7_assignsubmission_file").0, "Bo");
        assert_eq!(read("anna_1.py"), ("anna_1.py".into(), "anna_1.py".into()));
    }

    #[test]
    fn a_folder_around_the_class_is_not_a_student() {
        let wrappers = |paths: &[&str]| wrapping_folders(paths.iter().map(Path::new));
        assert_eq!(wrappers(&["class/anna.py", "class/bo/main.py"]), 1);
        assert_eq!(wrappers(&["anna/main.py", "bo/main.py"]), 0);
        assert_eq!(wrappers(&["Bo_7_assignsubmission_file/main.py"]), 0);
        assert_eq!(wrappers(&["anna.py"]), 0);
    }
}
