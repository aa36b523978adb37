//! Finds the interpreters and compilers that are installed.

use std::collections::BTreeMap;
use std::env::consts::{EXE_EXTENSION, EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use super::command_line::CommandLine;
use crate::grader::test::running::PYTHON_START;
use crate::grader::test::source::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tool {
    Python,
    CCompiler,
    CppCompiler,
    JavaCompiler,
    Java,
    Node,
    RustCompiler,
}

impl Tool {
    /// The names under which it may be installed, the usual one first.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Python if cfg!(windows) => &["python", "py", "python3"],
            Self::Python => &["python3", "python"],
            Self::CCompiler => &["gcc", "cc", "clang"],
            Self::CppCompiler => &["g++", "c++", "clang++"],
            Self::JavaCompiler => &["javac"],
            Self::Java => &["java"],
            Self::Node => &["node", "nodejs"],
            Self::RustCompiler => &["rustc"],
        }
    }
}

#[derive(Clone)]
pub struct Installation {
    pub command: CommandLine,
    /// The folders that the tool must be able to read.
    pub folders: Vec<PathBuf>,
    /// For Python: the module that starts programs, compiled by this version.
    pub compiled_start: Vec<u8>,
}

/// Each tool is looked for once, when the first submission needs it.
#[derive(Default)]
pub struct Tools(Mutex<BTreeMap<Tool, Option<Installation>>>);

impl Tools {
    pub fn find(&self, tool: Tool) -> Option<Installation> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let search = || tool.names().iter().find_map(|name| inspect(tool, &on_path(name)?));
        known.entry(tool).or_insert_with(search).clone()
    }

    /// The first line of what the tool of a language says about its version.
    pub fn version_of(&self, language: Language) -> Option<String> {
        let tool = match language {
            Language::Python => Tool::Python,
            Language::C => Tool::CCompiler,
            Language::Cpp => Tool::CppCompiler,
            Language::Java => Tool::JavaCompiler,
            Language::Jar => Tool::Java,
            Language::JavaScript => Tool::Node,
            Language::Rust => Tool::RustCompiler,
            Language::Executable => return None,
        };
        let line = ask(&self.find(tool)?.command.program, &["--version"])?.first()?.display().to_string();
        Some(if tool == Tool::Node { format!("Node.js {line}") } else { line })
    }
}

/// A version manager puts a launcher on the `PATH`, which is slow and needs the user's home folder.
/// So the tool is asked where it really is.
fn inspect(tool: Tool, launcher: &Path) -> Option<Installation> {
    // A compiled file starts with a number for the version and a header, which may be zeros.
    const ASK_PYTHON: &str = "import marshal, site, sys; from importlib._bootstrap_external import MAGIC_NUMBER; \
        code = marshal.dumps(compile(sys.argv[1], '<frozen start>', 'exec')); \
        print(list(MAGIC_NUMBER + bytes(12 if sys.version_info >= (3, 7) else 8) + code)); \
        print(sys.executable, site.getuserbase(), site.getusersitepackages(), sys.prefix, sys.base_prefix, sep='\\n')";
    let program = match tool {
        Tool::Python => {
            let answers = ask(launcher, &["-I", "-X", "utf8", "-c", ASK_PYTHON, PYTHON_START])?;
            let [compiled, program, user_base, folders @ ..] = answers.as_slice() else { return None };
            let mut command = CommandLine::new(program);
            command.environment.push(("PYTHONUSERBASE", OsString::from(user_base)));
            let compiled_start = serde_json::from_str(compiled.to_str()?).ok()?;
            return Some(Installation { command, folders: folders.to_vec(), compiled_start });
        }
        Tool::Node => ask(launcher, &["-p", "process.execPath"])?.pop()?,
        Tool::RustCompiler => {
            ask(launcher, &["--print", "sysroot"])?.pop()?.join("bin/rustc").with_extension(EXE_EXTENSION)
        }
        _ => launcher.to_owned(),
    };
    Some(Installation {
        folders: folders_of(&program),
        command: CommandLine::new(program),
        compiled_start: Vec::new(),
    })
}

/// The lines that a tool prints. It runs outside the folders of the students.
fn ask(tool: &Path, arguments: &[&str]) -> Option<Vec<PathBuf>> {
    let output = Command::new(tool).args(arguments).current_dir("/").stdin(Stdio::null()).output().ok()?;
    let lines = String::from_utf8_lossy(&output.stdout).lines().map(PathBuf::from).collect();
    output.status.success().then_some(lines)
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    let file_name = format!("{name}{EXE_SUFFIX}");
    let folders = std::env::var_os("PATH")?;
    let mut files = std::env::split_paths(&folders).map(|folder| folder.join(&file_name));
    files.find(|file| file.is_absolute() && file.is_file())
}

/// The folders into which a program was installed: the one that holds it, and the one above `bin`.
pub fn folders_of(program: &Path) -> Vec<PathBuf> {
    let installation = |file: PathBuf| {
        let folder = file.parent()?;
        let above = folder.parent().filter(|_| folder.ends_with("bin") || folder.ends_with("shims"));
        Some(match above {
            // These folders hold the user's own data too.
            Some(above) if is_personal(above) => vec![folder.to_owned(), above.join("lib")],
            Some(above) => vec![above.to_owned()],
            None if is_personal(folder) => vec![file],
            None => vec![folder.to_owned()],
        })
    };
    let paths = program.canonicalize().into_iter().chain([program.to_owned()]);
    paths.filter_map(installation).flatten().collect()
}

fn is_personal(folder: &Path) -> bool {
    std::env::home_dir().is_some_and(|home| home.starts_with(folder))
        || [".local", ".cargo"].iter().any(|name| folder.ends_with(name))
}
