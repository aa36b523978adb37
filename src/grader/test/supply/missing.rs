//! Reads the names of missing files from a program's error messages.

use std::path::Path;

use crate::grader::engine::phrases::Topic;
use crate::grader::test::file_tree::is_data_file;

/// The lines of the output that say that a file is missing.
pub fn errors(output: &str) -> impl Iterator<Item = &str> {
    const MAX_LINES: usize = 200;
    output.lines().rev().take(MAX_LINES).filter(|line| Topic::MissingFile.occurs_in(line))
}

/// The path that such a line names.
pub fn path_in(error: &str) -> Option<String> {
    // Java adds the system's reason in brackets. Its wording depends on the system and its language.
    let java = || {
        let path = error.split_once("Exception: ")?.1;
        Some(path.strip_suffix(')').and_then(|path| path.rsplit_once(" (")).map_or(path, |(path, _)| path))
    };
    // Python and Node.js quote the path at the end of the line.
    let quoted = || Some(error.trim_end().strip_suffix('\'')?.rsplit_once('\'')?.1);
    let bare = || {
        let words = error.split([' ', '"', '\'', '(', ')']);
        words
            .map(|word| word.trim_end_matches([':', ',', '.', '!']))
            .find(|word| is_data_file(Path::new(word)))
    };
    java()
        .or_else(quoted)
        .or_else(bare)
        .map(|path| path.replace("\\\\", "\\"))
        .filter(|path| !path.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_names_its_missing_file() {
        let output = "FileNotFoundError: [Errno 2] No such file or directory: 'my data\\\\a.txt'\n\
            java.io.FileNotFoundException: b c.txt (No such file or directory)\n\
            java.io.FileNotFoundException: e (1).txt (The system cannot find the file specified)\n\
            Error: ENOENT: no such file or directory, scandir 'texts'\n\
            hopsen1.txt: Amira gewinnt\n\
            Datei in/d.txt nicht gefunden.\n";
        let paths: Vec<String> = errors(output).filter_map(path_in).collect();
        assert_eq!(paths, ["in/d.txt", "texts", "e (1).txt", "b c.txt", "my data\\a.txt"]);
    }
}
