//! How a program is compiled and started in each language.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::command_line::CommandLine;
use super::crash_place;
use super::tools::{Tool, Tools};
use crate::grader::engine::Fault;
use crate::grader::test::file_tree::stem;
use crate::grader::test::project::Project;
use crate::grader::test::running::{Launch, RunnerSlip};
use crate::grader::test::source::{Language, is_name_character};
use crate::input::extension;
use crate::output::msg;

/// How a project is built and started.
pub struct BuildPlan {
    /// Ways to compile it, of which the first that works is taken. Empty if there is nothing to compile.
    pub compilations: Vec<CommandLine>,
    pub start: StartCommand,
    /// The folders that the tools must be able to read.
    pub tool_folders: Vec<PathBuf>,
    /// The files that the command needs in the build folder, each with its name.
    pub helpers: Vec<(&'static str, Vec<u8>)>,
}

pub enum StartCommand {
    /// The same command in every copy.
    Fixed(CommandLine),
    /// An interpreter, to which the path of the main file in the copy is added.
    Interpreter(CommandLine),
    /// Python with the module that starts a program, and the package of the main file.
    Python(CommandLine, String),
    /// The main file in the copy.
    MainFile,
}

impl StartCommand {
    pub fn in_copy(&self, main_file: &Path, launch: &Launch) -> CommandLine {
        let mut command = match self {
            Self::Python(python, package) => {
                python.clone().with([main_file]).with([package, launch.python_script.unwrap_or_default()])
            }
            Self::Fixed(command) => command.clone(),
            Self::Interpreter(command) => command.clone().with([main_file]),
            Self::MainFile => CommandLine::new(main_file),
        };
        command.environment.push(("PYTHONHASHSEED", launch.seed.to_string().into()));
        command.with(&launch.arguments)
    }
}

impl BuildPlan {
    /// The plan for the project's language. It may rename or add files, as the language requires.
    /// Compilers run in the submission's top folder and write into `output`.
    pub fn for_language(project: &mut Project, tools: &Tools, output: &Path) -> Result<Self, Fault> {
        let (mut tool_folders, mut helpers) = (Vec::new(), Vec::new());
        let mut tool = |tool: Tool| {
            let missing = || {
                Fault::broken(RunnerSlip::MissingTool, msg!("runner-missing-tool", tool = tool.names()[0]))
                    .undecided()
            };
            let installation = tools.find(tool).ok_or_else(missing)?;
            tool_folders.extend(installation.folders);
            Ok::<_, Fault>(installation.command)
        };
        let executable = output.join("program").with_extension(std::env::consts::EXE_EXTENSION);
        let compiled = StartCommand::Fixed(CommandLine::new(&executable));
        let (compilations, start) = match project.language {
            Some(Language::Python) => {
                const START: &str = "start.pyc";
                let python = tool(Tool::Python)?.with(["-S".into(), output.join(START)]);
                helpers.extend(tools.find(Tool::Python).map(|python| (START, python.compiled_start)));
                (Vec::new(), StartCommand::Python(python, project.package.clone().unwrap_or_default()))
            }
            Some(Language::JavaScript) => {
                declare_module_type(project);
                (Vec::new(), StartCommand::Interpreter(tool(Tool::Node)?))
            }
            Some(Language::Jar) => (Vec::new(), StartCommand::Interpreter(tool(Tool::Java)?.with(["-jar"]))),
            Some(Language::C) => (compile_c(project, tool(Tool::CCompiler)?, "gnu17", &executable), compiled),
            Some(Language::Cpp) => {
                (compile_c(project, tool(Tool::CppCompiler)?, "gnu++20", &executable), compiled)
            }
            Some(Language::Rust) => (compile_rust(project, tool(Tool::RustCompiler)?, &executable), compiled),
            Some(Language::Java) => {
                rename_to_public_class(project);
                let start = start_java(project, tool(Tool::Java)?, output);
                (compile_java(project, tool(Tool::JavaCompiler)?, output), StartCommand::Fixed(start))
            }
            Some(Language::Executable) | None => (Vec::new(), StartCommand::MainFile),
        };
        Ok(Self { compilations, start, tool_folders, helpers })
    }
}

/// Compiles without optimisation, as students do. Optimisation would make more of their mistakes crash.
fn compile_c(
    project: &mut Project,
    compiler: CommandLine,
    standard: &str,
    executable: &Path,
) -> Vec<CommandLine> {
    let is_header = |path: &Path| extension(path).starts_with('h');
    let is_included = |path: &Path| {
        let name = format!("{}\"", path.file_name().unwrap_or_default().display());
        project.sources().any(|(_, source)| lossy_text(source).contains(&name))
    };
    let header_folders: BTreeSet<&Path> =
        project.sources().filter(|(path, _)| is_header(path)).filter_map(|(path, _)| path.parent()).collect();
    let compiler = compiler
        .with(["-w", "-fcommon", "-pthread", "-o"])
        .with([executable])
        .with(header_folders.into_iter().flat_map(|folder| ["-iquote".into(), local(folder)]));
    let units = source_sets(project, |path| !is_header(path) && !is_included(path));
    let command = |sources: &Vec<PathBuf>| compiler.clone().with(sources).with(["-lm"]);
    let with_standard = units.iter().map(|sources| command(sources).with([format!("-std={standard}")]));
    let mut commands: Vec<CommandLine> = with_standard.chain(units.first().map(command)).collect();
    if cfg!(target_os = "linux") {
        // The last command stays as it is, in case the helper itself does not compile.
        let without_helper = commands.pop();
        commands = commands.into_iter().map(|command| crash_place::link_helper(project, command)).collect();
        commands.extend(without_helper);
    }
    commands
}

fn compile_java(project: &Project, compiler: CommandLine, output: &Path) -> Vec<CommandLine> {
    let is_utf8 = project.sources().all(|(_, source)| str::from_utf8(source).is_ok());
    let encoding = if is_utf8 { "UTF-8" } else { "ISO-8859-1" };
    let compiler = compiler.with(["-nowarn", "-proc:none", "-encoding", encoding, "-d"]).with([output]);
    let with_neighbours = compiler.with(["-sourcepath".into(), local(project.main_folder())]);
    let sets = source_sets(project, |path| stem(path) != "module-info");
    sets.into_iter().map(|sources| with_neighbours.clone().with(sources)).collect()
}

fn start_java(project: &Project, java: CommandLine, output: &Path) -> CommandLine {
    let class = main_class(project);
    // Resources are looked for in the working folder, and at the root of the packages.
    let package_root: PathBuf = class.matches('.').map(|_| "..").collect();
    let class_path = std::env::join_paths([output, Path::new("."), &local(&package_root)]);
    java.with(["-cp".into(), class_path.unwrap_or_default(), class.into()])
}

fn compile_rust(project: &Project, compiler: CommandLine, executable: &Path) -> Vec<CommandLine> {
    let compiler = compiler.with(["-Awarnings", "--crate-name", "program", "-o"]).with([executable]);
    let with_edition =
        |edition| compiler.clone().with(["--edition", edition]).with([local(&project.main_file)]);
    ["2021", "2024"].map(with_edition).into()
}

/// The sets of files to try: the main file with all other parts, with those beside it, and alone.
fn source_sets(project: &Project, is_part: impl Fn(&Path) -> bool) -> Vec<Vec<PathBuf>> {
    let starts_a_program = |source: &[u8]| {
        project.language.is_some_and(|language| language.has_entry_point(&lossy_text(source)))
    };
    let parts = project.sources().skip(1).filter(|(path, source)| is_part(path) && !starts_a_program(source));
    let all: Vec<&PathBuf> = parts.map(|(path, _)| path).collect();
    let beside = all.iter().copied().filter(|path| path.starts_with(project.main_folder())).collect();
    let with_main = |parts: Vec<&PathBuf>| {
        [&project.main_file].into_iter().chain(parts).map(|path| local(path)).collect()
    };
    let mut sets: Vec<Vec<PathBuf>> = [all, beside, Vec::new()].map(with_main).into();
    sets.dedup();
    sets
}

/// Java requires the file to have the name of its public class, but uploads are often renamed.
fn rename_to_public_class(project: &mut Project) {
    let source = lossy_text(&project.files[&project.main_file]);
    let public_class = source.lines().filter(|line| line.starts_with("public ")).find_map(class_name);
    let path = public_class.map(|name| project.main_file.with_file_name(format!("{name}.java")));
    if let Some(path) = path.filter(|path| !project.files.contains_key(path)) {
        let content = project.files.remove(&project.main_file).unwrap_or_default();
        project.files.insert(path.clone(), content);
        project.main_file = path;
    }
}

/// The full name of the class that holds `main`.
fn main_class(project: &Project) -> String {
    let source = lossy_text(&project.files[&project.main_file]);
    let before_main = source.lines().take_while(|line| !line.contains("void main"));
    let outer_class =
        before_main.filter(|line| line.starts_with(char::is_alphabetic)).filter_map(class_name).last();
    let class = outer_class.map_or_else(|| stem(&project.main_file), str::to_owned);
    match source.lines().find_map(|line| line.trim().strip_prefix("package ")?.split(';').next()) {
        Some(package) => format!("{}.{class}", package.trim()),
        None => class,
    }
}

fn class_name(line: &str) -> Option<&str> {
    let words = line.split(|character| !is_name_character(character)).filter(|word| !word.is_empty());
    let mut words = words.skip_while(|word| ["public", "final", "abstract"].contains(word));
    words.next().filter(|word| *word == "class").and(words.next())
}

/// Older versions of Node.js run `import` only if a `package.json` allows it.
fn declare_module_type(project: &mut Project) {
    let has_import =
        lossy_text(&project.files[&project.main_file]).lines().any(|line| line.starts_with("import "));
    if has_import && !project.files.keys().any(|path| path.ends_with("package.json")) {
        project.files.insert("package.json".into(), br#"{"type": "module"}"#.into());
    }
}

/// A path that starts with `./`, so that no file name is taken for an option.
fn local(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

fn lossy_text(source: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(source)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_renamed_java_file_gets_the_name_of_its_class_again() {
        let source = "package de.bwinf;\nclass Player {}\npublic class Race {\n  class Inner {}\n  static void main() {}\n}";
        let mut project = Project::of(&[("upload (1).java", source)]);
        rename_to_public_class(&mut project);
        assert_eq!(
            (main_class(&project).as_str(), project.main_file.as_path()),
            ("de.bwinf.Race", Path::new("Race.java"))
        );
    }

    #[test]
    fn a_second_program_is_not_linked_in() {
        let project = Project::of(&[("main.c", "int main() {}"), ("old.c", "int main() {}"), ("grid.c", "")]);
        let sets = source_sets(&project, |_| true);
        assert_eq!(sets, [vec![Path::new("./main.c"), Path::new("./grid.c")], vec![Path::new("./main.c")]]);
    }
}
