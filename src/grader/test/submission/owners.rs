//! Finding from the paths in a class's folder or zip file whose work each entry is.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::is_document;
use crate::grader::test::file_tree::{is_data_file, stem};
use crate::input::text::is_digits;
use crate::input::{extension, mostly};

/// A file of the class, or a folder that holds none.
pub struct ClassEntry {
    pub path: PathBuf,
    pub is_folder: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    pub name: String,
    /// The number that Moodle or Canvas gives the student.
    pub id: Option<String>,
}

#[derive(Debug)]
pub struct Owner {
    pub student: Student,
    /// The entry's path in the submission. It is empty if the entry is no file of the student's.
    pub path: PathBuf,
    pub system: System,
}

/// What has named the entries.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum System {
    /// Each file or folder has the name of its student.
    Person,
    /// `NAME_ID_assignsubmission_file`, as a folder or before the name of a file.
    Moodle,
    /// `NAME_ID_FILEID_original`, with `_LATE` after the name if it was late.
    Canvas,
    /// `TITLE_NAME_attempt_TIME_original`, and a receipt `TITLE_NAME_attempt_TIME.txt`.
    Blackboard { time: String },
}

impl Owner {
    fn new(name: &str, id: Option<&str>, file: &str, system: System) -> Self {
        Self {
            student: Student { name: name.to_owned(), id: id.map(str::to_owned) },
            path: file.into(),
            system,
        }
    }
}

/// The owner of each entry. A list of the class, such as `index.html`, has none.
pub fn owners(entries: &[ClassEntry]) -> Vec<Option<Owner>> {
    let root = class_folder(entries);
    let children = children_of(&root, entries);
    let is_canvas = mostly(&children, |(name, child)| !child.is_folder && canvas(name).is_some());
    let title = blackboard_title(children.keys());
    let owner = |entry: &ClassEntry| {
        let parts: Vec<_> = entry.path.iter().map(|part| part.to_string_lossy()).collect();
        let in_root = root.iter().zip(&entry.path).take_while(|(folder, part)| folder == part).count();
        let named_by_moodle = parts.iter().enumerate().find_map(|(depth, part)| Some((depth, moodle(part)?)));
        let (depth, mut owner) = named_by_moodle.or_else(|| {
            let name = parts.get(in_root).filter(|name| !is_about_class(name))?;
            let named = blackboard(name, &title).or_else(|| canvas(name).filter(|_| is_canvas));
            Some((in_root, named.unwrap_or_else(|| Owner::new(name, None, name, System::Person))))
        })?;
        if depth + 1 < parts.len() {
            owner.path = entry.path.iter().skip(depth + 1).collect();
        }
        Some(owner)
    };
    entries.iter().map(owner).collect()
}

pub fn moodle(entry: &str) -> Option<Owner> {
    let (student, rest) = entry.split_once("_assignsubmission_")?;
    let numbered = student.rsplit_once('_').filter(|(_, id)| is_digits(id));
    let file = rest.split_once('_').map_or(rest, |(_plugin, file)| file);
    Some(Owner::new(
        numbered.map_or(student, |(name, _)| name),
        numbered.map(|(_, id)| id),
        file,
        System::Moodle,
    ))
}

fn canvas(entry: &str) -> Option<Owner> {
    /// Shorter numbers, as in `lab_1_2_anna.py`, are not Canvas's.
    const MIN_FILE_ID_DIGITS: usize = 3;
    let parts: Vec<&str> = entry.split('_').collect();
    (1..parts.len()).find_map(|place| {
        let file = match parts[place..] {
            [id, typed @ ("text.html" | "link.html")] if is_digits(id) => typed.to_owned(),
            [id, file_id, _, ..]
                if is_digits(id) && is_digits(file_id) && file_id.len() >= MIN_FILE_ID_DIGITS =>
            {
                parts[place + 2..].join("_")
            }
            _ => return None,
        };
        let name =
            parts[..place].strip_suffix(&["LATE"]).filter(|name| !name.is_empty()).unwrap_or(&parts[..place]);
        Some(Owner::new(&name.join("_"), Some(parts[place]), &file, System::Canvas))
    })
}

fn blackboard(entry: &str, title: &str) -> Option<Owner> {
    let (student, rest) = entry.rsplit_once("_attempt_")?;
    let (time, file) = rest.split_at_checked("2000-12-31-23-59-59".len())?;
    let (name, file) =
        (student.strip_prefix(title).unwrap_or(student), file.strip_prefix('_').unwrap_or_default());
    time.split('-')
        .all(is_digits)
        .then(|| Owner::new(name, None, file, System::Blackboard { time: time.to_owned() }))
}

/// The longest start that ends in `_` and that all of Blackboard's names share.
fn blackboard_title<'a>(names: impl Iterator<Item = &'a String>) -> String {
    let students: Vec<String> = names.filter_map(|name| Some(blackboard(name, "")?.student.name)).collect();
    let Some(first) = students.first() else { return String::new() };
    let mut starts = first.rmatch_indices('_').map(|(end, _)| &first[..=end]);
    starts
        .find(|start| students.iter().all(|student| student.starts_with(start)))
        .unwrap_or_default()
        .to_owned()
}

/// Whether an entry beside the students' work is hidden, or only describes the class.
fn is_about_class(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with('.')
        || ["index.html", "index.htm"].contains(&name.as_str())
        || stem(Path::new(&name)) == "readme"
}

/// An entry of a folder.
#[derive(Default)]
struct Child {
    is_folder: bool,
    may_hold_program: bool,
}

fn children_of(folder: &Path, entries: &[ClassEntry]) -> BTreeMap<String, Child> {
    let mut children: BTreeMap<String, Child> = BTreeMap::new();
    for ClassEntry { path, is_folder } in entries {
        let mut parts = path.strip_prefix(folder).into_iter().flatten();
        if let Some(name) =
            parts.next().map(|name| name.to_string_lossy()).filter(|name| !is_about_class(name))
        {
            let child = children.entry(name.into_owned()).or_default();
            child.is_folder |= *is_folder || parts.next().is_some();
            let is_text = is_data_file(path) || ["md", "html", "xlsx"].contains(&extension(path).as_str());
            child.may_hold_program |= !(*is_folder || is_text || is_document(path));
        }
    }
    children
}

/// The folder whose entries are the students. Any number of folders may lie around it.
fn class_folder(entries: &[ClassEntry]) -> PathBuf {
    let mut folder = PathBuf::new();
    loop {
        let children = children_of(&folder, entries);
        if children
            .keys()
            .any(|name| moodle(name).or_else(|| canvas(name)).or_else(|| blackboard(name, "")).is_some())
        {
            return folder;
        }
        let work: Vec<_> =
            children.iter().filter(|(_, child)| child.is_folder || child.may_hold_program).collect();
        if let [(name, Child { is_folder: true, .. })] = work[..] {
            folder.push(name);
            continue;
        }
        let has_main_file = work
            .iter()
            .any(|(name, child)| !child.is_folder && stem(Path::new(name)).eq_ignore_ascii_case("main"));
        let others_than_data = children.keys().filter(|name| !is_data_file(Path::new(name))).count();
        let is_one_program = work.len() == 1 && others_than_data == 1;
        if has_main_file || is_one_program || children.len() < 2 {
            // This is the folder of the only student.
            folder.pop();
        }
        return folder;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each entry as `NAME#ID:PATH`. A path that ends in a slash is an empty folder.
    fn read(paths: &[&str]) -> Vec<String> {
        let entry = |path: &&str| ClassEntry { path: path.into(), is_folder: path.ends_with('/') };
        let show = |Owner { student, path, .. }| {
            format!(
                "{}#{}:{}",
                student.name,
                student.id.unwrap_or_default(),
                crate::input::portable_name(&path)
            )
        };
        let entries: Vec<ClassEntry> = paths.iter().map(entry).collect();
        owners(&entries).into_iter().map(|owner| owner.map(show).unwrap_or_default()).collect()
    }

    #[test]
    fn moodle_names_count_at_any_depth() {
        let paths = [
            "a/De_Luca Anna_12_assignsubmission_file_my_game.py",
            "b/c/Bo_7_assignsubmission_file_/src/main.py",
            "b/Default group_assignsubmission_file/x.py",
        ];
        assert_eq!(read(&paths), ["De_Luca Anna#12:my_game.py", "Bo#7:src/main.py", "Default group#:x.py"]);
    }

    #[test]
    fn canvas_and_blackboard_name_each_file() {
        let paths =
            ["ab_11_501_my_game.py", "ab_11_502_data.txt", "cd_LATE_12_503_hop-1.py", "ef_13_text.html"];
        assert_eq!(read(&paths), ["ab#11:my_game.py", "ab#11:data.txt", "cd#12:hop-1.py", "ef#13:text.html"]);
        let paths = [
            "Lab_1_ann_b_attempt_2026-10-01-09-30-00_my_game.py",
            "Lab_1_ann_b_attempt_2026-10-01-09-30-00.txt",
            "Lab_1_bo_attempt_2026-10-02-23-59-00.txt",
        ];
        assert_eq!(read(&paths), ["ann_b#:my_game.py", "ann_b#:", "bo#:"]);
        assert_eq!(
            read(&["lab_1_2_a.py", "lab_1_2_b.py"]),
            ["lab_1_2_a.py#:lab_1_2_a.py", "lab_1_2_b.py#:lab_1_2_b.py"]
        );
    }

    #[test]
    fn folders_around_the_class_are_not_students() {
        assert_eq!(read(&["down/class/a.py", "down/class/b/x.py"]), ["a.py#:a.py", "b#:x.py"]);
        assert_eq!(read(&["class/a/x.py", "class/b/", "index.html"]), ["a#:x.py", "b#:b", ""]);
        assert_eq!(
            read(&["class/a.py", "class/b.pdf", "late.pdf"]),
            ["a.py#:a.py", "b.pdf#:b.pdf", "late.pdf#:late.pdf"]
        );
    }

    #[test]
    fn the_folder_of_the_only_student_is_not_a_class() {
        assert_eq!(read(&["anna/main.py", "anna/rules.py"]), ["anna#:main.py", "anna#:rules.py"]);
        assert_eq!(read(&["class/anna/x.py", "class/anna/words.txt"]), ["anna#:x.py", "anna#:words.txt"]);
        assert_eq!(read(&["anna/x.py", "bo.pdf"]), ["anna#:x.py", "bo.pdf#:bo.pdf"]);
    }
}
