//! Turns what a program sent to its terminal into plain lines.

use std::path::{Path, PathBuf};

use super::running::{ROOT_PREFIX, SUBMISSION_FOLDER, SUBMISSION_PREFIX};
use crate::input::text::without_escape_codes;

pub fn visible_text(printed: &str) -> String {
    // What follows a cleared screen starts on a new line. On Windows, `cls` prints a form feed.
    let text = printed.replace("\x1b[2J", "\n").replace("\x1bc", "\n");
    let mut text = without_escape_codes(&text);
    if text.contains(['\r', '\x0c']) {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(['\r', '\x0c'], "\n").into();
    }
    text.split_inclusive('\n').map(without_system_remark).collect()
}

/// The output, in which paths no longer show where the copy with this root lies.
pub fn without_copy(output: &str, root: &Path) -> String {
    // Collecting the parts writes the separators as the system does, and so as programs print them.
    let submission: PathBuf = root.join(SUBMISSION_FOLDER).components().collect();
    replace_folder(&replace_folder(output, &submission, SUBMISSION_PREFIX), root, ROOT_PREFIX)
}

fn replace_folder(output: &str, folder: &Path, replacement: &str) -> String {
    let prefix = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    let output = output.replace(&prefix, replacement);
    // Python doubles each backslash when it quotes a path.
    if cfg!(windows) { output.replace(&prefix.replace('\\', r"\\"), replacement) } else { output }
}

/// Removes what the system prints, and the program does not: Java's note about its options, and
/// the shell's complaint about a Windows command such as `cls`.
fn without_system_remark(line: &str) -> &str {
    const WINDOWS_COMMANDS: [&str; 7] = ["cls", "pause", "color", "title", "chcp", "mode", "clear"];
    if line.starts_with("Picked up JAVA_TOOL_OPTIONS") {
        return "";
    }
    let is_complaint = |rest: &str| {
        let names_command = |part: &str| WINDOWS_COMMANDS.iter().any(|name| part.eq_ignore_ascii_case(name));
        rest.trim_end().ends_with("not found") && rest.split(": ").any(names_command)
    };
    match line.split_once("sh: ") {
        Some((before, rest)) if is_complaint(rest) => before.trim_end_matches("/bin/"),
        _ => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_text_of_the_program_is_left() {
        let printed =
            "\x1b]0;Room\x07\x1b[1;32mG\x1b(B\x1b[m .\r\nsh: 1: cls: not found\nMove? \x1b[H\x1b[2J. G";
        assert_eq!(visible_text(printed), "G .\nMove? \n. G");
        assert_eq!(visible_text("Move? \x0c. G\r\n"), "Move? \n. G\n");
        assert_eq!(visible_text("fish: not found\n"), "fish: not found\n");
    }
}
