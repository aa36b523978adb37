//! Finds the line at which a C or C++ program crashed, which these languages do not print.
//!
//! The helper `crash_place.c` is linked into the program. After a crash, it lists the active calls.

use std::path::Path;

use super::command_line::CommandLine;
use crate::grader::engine::CrashPlace;
use crate::grader::test::project::Project;

const FILE_NAME: &str = "ludoteca_crash_place.c";
/// The line after which the helper prints its list.
const HEADING: &str = "\n[active calls]\n";

/// Adds the helper to the project, and returns the compiler's command with the helper linked in.
pub fn link_helper(project: &mut Project, compile: CommandLine) -> CommandLine {
    project.files.insert(FILE_NAME.into(), include_bytes!("crash_place.c").into());
    // With `-no-pie`, the program runs at the addresses that its debugging information names.
    compile.with(["-g1", "-no-pie", FILE_NAME])
}

/// Cuts the helper's list off the output, and returns the innermost place in the student's code.
pub fn take(output: &mut String) -> Option<CrashPlace> {
    let list = output.split_off(output.rfind(HEADING)?);
    // The student's files were given to the compiler with paths that start with `./`.
    list.lines().filter(|line| line.contains("/./") && !line.contains(FILE_NAME)).find_map(|line| {
        let (file, rest) = line.rsplit_once(':')?;
        let file = Path::new(file).file_name()?.to_string_lossy().into_owned();
        Some(CrashPlace { file, line: rest.split(' ').next()?.parse().ok()? })
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_library_is_passed_over() {
        let mut output = "Bela\n[active calls]\n??:0\n/usr/include/vector:9\n/w/./a.cpp:7 (discriminator 1)\n/w/./a.cpp:20\n".to_owned();
        let place = super::take(&mut output).unwrap();
        assert_eq!((place.file.as_str(), place.line, output.as_str()), ("a.cpp", 7, "Bela"));
    }
}
