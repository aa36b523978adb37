//! The build script. It lists the message catalogues and the example files, so that the program
//! contains them and a new language or lesson needs no change to the Rust code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    enlarge_stack_on_windows();
    write_list("src/locales", "catalogues.rs")?;
    write_list("examples", "examples.rs")
}

/// Windows gives the main thread a stack of 1 MiB. The recursive solvers get the 8 MiB that they have
/// on Linux and macOS.
fn enlarge_stack_on_windows() {
    const BYTES: usize = 8 << 20;
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc");
        println!("cargo::rustc-link-arg-bins={}{BYTES}", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
    }
}

/// Writes a Rust array with the path and the text of each file below `folder`, Rust files excepted.
fn write_list(folder: &str, list: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let root = env::current_dir()?.join(folder);
    let mut files = files_below(&root)?;
    files.retain(|file| file.extension().is_some_and(|extension| extension != "rs"));
    files.sort();
    let entry = |file: &PathBuf| {
        let path = file.strip_prefix(&root).unwrap_or(file).to_string_lossy().replace('\\', "/");
        format!("({path:?}, include_str!({file:?})),\n")
    };
    let entries: String = files.iter().map(entry).collect();
    let output = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?).join(list);
    fs::write(output, format!("&[\n{entries}]"))
}

/// Hidden files, Python's cache folders and the folders of Rust programs are left out.
fn files_below(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(['.', '_'])
            || entry.path().join("main.rs").exists()
        {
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
