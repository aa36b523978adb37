//! The command of `run=`, for languages that `test` does not know.

use std::path::{Path, PathBuf};

use super::command_line::CommandLine;
use super::plan::{BuildPlan, StartCommand};
use super::tools::{folders_of, on_path};
use crate::grader::test::file_tree::{is_data_file, resolve};
use crate::grader::test::project::Project;
use crate::grader::test::running::{PYTHON_START, RunCommand};

/// In the command, this stands for the main file.
const MAIN_FILE: &str = "{}";

impl RunCommand {
    /// `typed_name` is the submission as the user named it, which the command may repeat.
    pub(super) fn plan(&self, project: &Project, typed_name: &str, build_folder: &Path) -> BuildPlan {
        let main_file = project.main_file.strip_prefix(&project.working_folder).unwrap_or(&project.main_file);
        let is_typed_file = Path::new(typed_name).ends_with(&project.main_file);
        let names_main = |word: &&str| is_typed_file && word.trim_matches(['"', '\'']) == typed_name;
        let mut words: Vec<&str> =
            self.0.split(' ').map(|word| if names_main(&word) { MAIN_FILE } else { word }).collect();
        if !words.iter().any(|word| word.contains(MAIN_FILE)) && self.lacks_a_file(project) {
            words.push(MAIN_FILE);
        }
        let line = words.join(" ").replace(MAIN_FILE, &shell_word(&Path::new(".").join(main_file)));
        let mut shell = if cfg!(windows) {
            // In an argument, quotes would be escaped in a way that `cmd` does not understand.
            let mut cmd = CommandLine::new("cmd").with(["/D", "/V:OFF", "/C", "%LUDOTECA_RUN%"]);
            cmd.environment.push(("LUDOTECA_RUN", line.into()));
            cmd
        } else {
            CommandLine::new("/bin/sh").with(["-c", &format!("{line} \"$@\""), "sh"])
        };
        // If the command starts Python or a compiler, that finds its helper through these variables.
        let mut helpers = vec![("sitecustomize.py", PYTHON_START.into())];
        shell.environment.push(("PYTHONPATH", build_folder.into()));
        if cfg!(target_os = "linux") {
            helpers.push(("ld", include_bytes!("ld.sh").into()));
            shell.environment.push(("COMPILER_PATH", build_folder.into()));
        }
        BuildPlan {
            helpers,
            compilations: Vec::new(),
            start: StartCommand::Fixed(shell),
            tool_folders: self.tool_folders(),
        }
    }

    /// Whether this is a bare interpreter, such as `ruby`, for a submission of one source file.
    fn lacks_a_file(&self, project: &Project) -> bool {
        let is_in_submission = |word: &str| {
            let path = resolve(&project.working_folder, Path::new(word));
            path.is_some_and(|path| project.files.keys().any(|file| file.starts_with(&path)))
        };
        project.sources().count() == project.files.keys().filter(|path| !is_data_file(path)).count()
            && !self.words().any(is_in_submission)
    }

    /// The installations of the programs that the command names, and the absolute paths in it.
    fn tool_folders(&self) -> Vec<PathBuf> {
        let of_word = |word: &str| match Path::new(word) {
            path if !path.is_absolute() => on_path(word).map(|tool| folders_of(&tool)).unwrap_or_default(),
            path if path.parent().is_some_and(|folder| folder.ends_with("bin")) => folders_of(path),
            path => vec![path.to_owned()],
        };
        self.words().flat_map(of_word).collect()
    }
}

/// A student chooses the file's name, so the shell must never interpret it.
fn shell_word(path: &Path) -> String {
    let name = path.to_string_lossy();
    if cfg!(windows) {
        // Windows allows no `"` in the name of a file.
        format!("\"{}\"", name.replace('"', ""))
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn line(command: &str, typed_name: &str) -> String {
        let plan =
            RunCommand(command.to_owned()).plan(&Project::of(&[("it's.py", "")]), typed_name, Path::new(""));
        plan.start.in_copy(Path::new(""), &Default::default()).arguments[1]
            .to_string_lossy()
            .replace(" \"$@\"", "")
    }

    #[test]
    fn the_command_gets_the_main_file_once() {
        for command in ["pypy", "pypy {}", "pypy work/it's.py"] {
            assert_eq!(line(command, "work/it's.py"), r"pypy './it'\''s.py'");
        }
        assert_eq!(line("go run .", "work"), "go run .");
    }
}
