//! The build script. It lists the message catalogues and the example files, so that the program
//! contains them and a new language or lesson needs no change to the Rust code. It also gives the
//! linker a few options.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    enlarge_stack_on_windows();
    if is_dynamically_linked_on_linux() {
        link_at_fixed_address();
        include_unwinder();
    }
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

fn is_dynamically_linked_on_linux() -> bool {
    env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu"))
        && !env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"))
}

/// A program that can be loaded at any address must correct thousands of pointers when it starts,
/// which is a large part of the time of a short command. The price is that its address is not random.
fn link_at_fixed_address() {
    println!("cargo::rustc-link-arg-bins=-no-pie");
}

/// Puts GCC's small unwinding library into the program, which then loads one shared library less when
/// it starts. This is skipped if the system's compiler does not have that library, or is not the linker.
fn include_unwinder() {
    let uses_cc = env::var_os("RUSTC_LINKER").is_none() && env::var_os("HOST") == env::var_os("TARGET");
    let Ok(answer) = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output() else { return };
    if uses_cc && Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_file() {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-l:libgcc_eh.a,--no-whole-archive");
    }
}

/// Writes a Rust array with the path and the text of each file below `folder`, Rust files excepted.
fn write_list(folder: &str, list: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let root = env::current_dir()?.join(folder);
    let mut files = files_below(&root)?;
    files.retain(|file| file.extension().is_some_and(|extension| extension != "rs"));
    files.sort();
    // The paths are parts of one string. Separate strings would lie between the texts in the program's
    // file, and the system would then load all those texts when the program searches the paths.
    let (mut paths, mut entries) = (String::new(), String::new());
    for file in &files {
        let start = paths.len();
        paths += &file.strip_prefix(&root).unwrap_or(file).to_string_lossy().replace('\\', "/");
        let path = format!("PATHS.split_at({}).0.split_at({start}).1", paths.len());
        entries += &format!("({path}, include_str!({file:?})),\n");
    }
    let output = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?).join(list);
    fs::write(output, format!("{{ const PATHS: &str = {paths:?}; &[\n{entries}] }}"))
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
