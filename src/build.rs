//! The build script. It lists the message catalogues and the example files, so that the program
//! contains them and a new language or lesson needs no change to the Rust code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    write_list("src/locales", "catalogues.rs")?;
    write_list("examples", "examples.rs")
}

/// Writes a Rust array with the path and the text of each file below `folder`, Rust files excepted.
fn write_list(folder: &str, list: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let root = env::current_dir()?.join(folder);
    let mut files = files_below(&root)?;
    files.retain(|file| file.extension().is_some_and(|extension| extension != "rs"));
    files.sort();
    let entry = |file: &PathBuf| {
        let name = file.strip_prefix(&root).unwrap_or(file).to_string_lossy().replace('\\', "/");
        format!("({name:?}, include_str!({file:?})),\n")
    };
    let output = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?).join(list);
    fs::write(output, format!("&[\n{}]", files.iter().map(entry).collect::<String>()))
}

/// Hidden files and Python's cache folders are left out.
fn files_below(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(['.', '_']) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            files.extend(files_below(&entry.path())?);
        } else {
            files.push(entry.path());
        }
    }
    Ok(files)
}
