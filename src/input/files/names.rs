//! File names as people write them, which is the same on every system.

use std::path::{Path, PathBuf, is_separator};

/// The path with `/` between its parts, for a message or a script. Windows accepts `/` too.
pub fn portable_name(path: &Path) -> String {
    let name = path.display().to_string();
    if cfg!(windows) { from_windows(&name) } else { name }
}

/// Windows starts the real path of a file with `\\?\`. People do not know that form, and it allows no `/`.
fn from_windows(name: &str) -> String {
    let name = name.replace('\\', "/");
    match name.strip_prefix("//?/UNC/") {
        Some(on_network) => format!("//{on_network}"),
        None => name.strip_prefix("//?/").unwrap_or(&name).to_owned(),
    }
}

/// The path of a name that starts with `~/`, or on Windows also with `~\`.
pub fn in_home_folder(name: &str) -> Option<PathBuf> {
    let below = name.strip_prefix('~')?.strip_prefix(is_separator)?;
    Some(std::env::home_dir()?.join(below))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_is_written_as_people_know_it() {
        let names = [r"\\?\C:\class\a.txt", r"\\?\UNC\school\class\a.txt", r"examples:\who\pets.csv"];
        assert_eq!(
            names.map(from_windows),
            ["C:/class/a.txt", "//school/class/a.txt", "examples:/who/pets.csv"]
        );
    }
}
