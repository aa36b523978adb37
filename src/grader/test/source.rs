//! What source code shows without being run: its language, the modules that it uses, and its string literals.
//!
//! Literals are found in bytes, so that a file can be changed in one place and keep its encoding.

use std::ops::Range;
use std::path::Path;

use crate::grader::engine::source_code::{Syntax, Token};
use crate::input::extension;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
    /// A Java archive.
    Jar,
    /// Machine code for this system, or a script that starts with `#!`.
    Executable,
}

impl Language {
    pub fn of(path: &Path, content: &[u8]) -> Option<Self> {
        let first_line = content.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let is_script = cfg!(unix) && content.starts_with(b"#!");
        let is_python = if is_script {
            String::from_utf8_lossy(first_line).contains("python")
        } else {
            ["", "txt"].contains(&extension(path).as_str()) && looks_like_python(content)
        };
        let is_library = ["o", "so", "dll", "dylib"].contains(&extension(path).as_str());
        let is_executable = is_script || (is_machine_code(content) && !is_library);
        Self::of_name(path)
            .or(is_python.then_some(Self::Python))
            .or(is_executable.then_some(Self::Executable))
    }

    pub fn of_name(path: &Path) -> Option<Self> {
        Some(match extension(path).as_str() {
            "py" | "pyw" => Self::Python,
            "c" | "h" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" | "hpp" => Self::Cpp,
            "java" => Self::Java,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "rs" => Self::Rust,
            "jar" => Self::Jar,
            _ => return None,
        })
    }

    fn is_compiled(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Java | Self::Rust)
    }

    /// Whether a program can start in this source file.
    pub fn has_entry_point(self, source: &str) -> bool {
        let defines_main = |(at, name): (usize, &str)| {
            let before = source[..at].chars().next_back();
            !before.is_some_and(|character| is_name_character(character) || character == '.')
                && source[at + name.len()..].trim_start().starts_with('(')
        };
        !self.is_compiled() || source.match_indices("main").any(defines_main)
    }

    /// Whether the source uses the module, class or header called `name`.
    pub fn uses_module(self, source: &str, name: &str) -> bool {
        let imports = |line: &&str| {
            let starts_with =
                |keywords: &[&str]| keywords.iter().any(|word| line.trim_start().starts_with(word));
            match self {
                Self::Python => starts_with(&["import ", "from "]),
                Self::C | Self::Cpp => starts_with(&["#include"]) && line.contains('"'),
                Self::JavaScript => line.contains("./"),
                Self::Rust => starts_with(&["mod ", "pub mod "]),
                Self::Java => name.starts_with(char::is_uppercase) || starts_with(&["import "]),
                Self::Jar | Self::Executable => false,
            }
        };
        let names_it = |line: &str| {
            // In `from helpers import main`, only `helpers` is a module. In `from . import words`, `words` is one.
            let is_from_module = |(from, _): &(&str, &str)| self == Self::Python && !from.ends_with('.');
            let modules = line.split_once(" import ").filter(is_from_module).map_or(line, |(from, _)| from);
            modules
                .split(|character| !is_name_character(character) && character != '-')
                .any(|word| word == name)
        };
        !name.is_empty() && source.contains(name) && source.lines().filter(imports).any(names_it)
    }
}

/// `from module import name`. In `import module`, the name is empty.
pub struct PythonImport {
    pub module: String,
    pub name: String,
}

pub fn python_imports(source: &[u8]) -> Vec<PythonImport> {
    let first_words = |list: &str| -> Vec<String> {
        let items = list.split([',', '(', ')']).filter_map(|item| item.split_whitespace().next());
        items.map(str::to_owned).collect()
    };
    let mut imports = Vec::new();
    for line in String::from_utf8_lossy(source).lines() {
        let line =
            line.trim_start_matches(['\u{feff}', ' ', '\t']).split(['#', ';']).next().unwrap_or_default();
        if let Some(modules) = line.strip_prefix("import ") {
            imports.extend(
                first_words(modules).into_iter().map(|module| PythonImport { module, name: String::new() }),
            );
        } else if let Some((module, names)) =
            line.strip_prefix("from ").and_then(|rest| rest.split_once(" import"))
        {
            // The names may follow on the next lines.
            let names = Some(first_words(names))
                .filter(|names| !names.is_empty())
                .unwrap_or_else(|| vec![String::new()]);
            imports.extend(
                names.into_iter().map(|name| PythonImport { module: module.trim().to_owned(), name }),
            );
        }
    }
    imports
}

pub fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Whether a text starts as Python code does. A report that only quotes code starts with a sentence.
fn looks_like_python(content: &[u8]) -> bool {
    let text = String::from_utf8_lossy(content);
    let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_end);
    let starts_code = |line: &str| {
        ["import ", "from ", "def ", "print("].iter().any(|start| line.starts_with(start))
            && !line.ends_with(';')
    };
    lines.find(|line| !line.is_empty() && !line.starts_with('#')).is_some_and(starts_code)
        && text.contains("print(")
}

fn is_machine_code(content: &[u8]) -> bool {
    let signature: &[u8] = match std::env::consts::OS {
        "windows" => b"MZ",
        "macos" => b"\xcf\xfa\xed\xfe",
        _ => b"\x7fELF",
    };
    content.starts_with(signature)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Literal {
    /// The bytes of the source between the quotation marks.
    pub range: Range<usize>,
    /// The length of the opening quotation mark, which is 3 in `"""text"""`.
    pub quote_length: usize,
    /// The content, in which each `\\` has become `\`. Other escapes are left as they are.
    pub text: String,
}

pub fn literals(source: &[u8], language: Option<Language>) -> Vec<Literal> {
    let syntax = match language {
        Some(Language::C | Language::Cpp | Language::Java | Language::Rust) => Syntax::C,
        Some(Language::JavaScript) => Syntax::JAVASCRIPT,
        _ => Syntax::PYTHON,
    };
    let literal = |Token { range, quote }| {
        let quote_length = quote?.len();
        let range = range.start + quote_length..range.end - quote_length;
        let text = String::from_utf8_lossy(&source[range.clone()]).replace("\\\\", "\\");
        Some(Literal { range, quote_length, text })
    };
    syntax.tokens(source).into_iter().filter_map(literal).collect()
}

/// The line of the source on which a literal starts.
pub fn line_of<'a>(literal: &Literal, source: &'a [u8]) -> &'a [u8] {
    let start = memchr::memrchr(b'\n', &source[..literal.range.start]).map_or(0, |newline| newline + 1);
    source[start..].split(|&byte| byte == b'\n').next().unwrap_or_default()
}

/// Whether the line of a literal opens a file for writing.
pub fn is_written_to(literal: &Literal, source: &[u8]) -> bool {
    const MODES: [&str; 6] = ["w", "wb", "wt", "w+", "a", "x"];
    const CALLS: [&str; 4] = ["ofstream", "Writer", "writeFile", "write_text"];
    let line = String::from_utf8_lossy(line_of(literal, source)).replace('\'', "\"").replace(' ', "");
    let has_mode =
        |mode| line.contains(&format!(",\"{mode}\"")) || line.contains(&format!("mode=\"{mode}\""));
    (line.contains("open(") && MODES.iter().any(has_mode))
        || CALLS.iter().any(|call| line.contains(call))
        || operator_before(literal, source) == Some(b'>')
}

/// The last character before a literal, not counting spaces and a prefix such as `r` or `f`.
pub fn operator_before(literal: &Literal, source: &[u8]) -> Option<u8> {
    let before = source[..literal.range.start - literal.quote_length].iter().rev();
    before.skip_while(|byte| b"rfRF".contains(byte)).find(|byte| !byte.is_ascii_whitespace()).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_is_recognised_without_its_extension() {
        let code = "# My game\nimport random\nprint(random.random())\n";
        for (name, text, expected) in [
            ("Game", code, Some(Language::Python)),
            ("game.py.txt", code, Some(Language::Python)),
            ("Report", &format!("This is my code:\n{code}"), None),
            ("notes.md", code, None),
        ] {
            assert_eq!(Language::of(Path::new(name), text.as_bytes()), expected, "{name}");
        }
    }

    #[test]
    fn only_an_import_makes_a_file_a_module() {
        let source = "from table import main\nimport os, rules\nprint('board')\n";
        let used = ["table", "rules", "main", "board"].map(|name| Language::Python.uses_module(source, name));
        assert_eq!(used, [true, true, false, false]);
    }

    #[test]
    fn a_compiled_file_needs_a_main_function() {
        assert!(Language::C.has_entry_point("int main (void) {}"));
        assert!(!Language::Java.has_entry_point("void domain() { Other.main(null); }"));
    }

    fn texts(source: &str, language: Language) -> Vec<String> {
        literals(source.as_bytes(), Some(language)).into_iter().map(|literal| literal.text).collect()
    }

    #[test]
    fn comments_and_escaped_quotes_do_not_confuse_it() {
        let python =
            "# l'uscita \"no\"\nopen('a#b.txt'), \"say \\\"hi\\\"\", '''x\n'y''', \"C:\\\\dati\\\\\"";
        assert_eq!(texts(python, Language::Python), ["a#b.txt", "say \\\"hi\\\"", "x\n'y", "C:\\dati\\"]);
        assert_eq!(texts("/*/ \"no\" */ c == '\"' ? \"a//b\" : \"\"; // \"no\"", Language::C), ["a//b", ""]);
    }

    proptest::proptest! {
        #[test]
        fn no_source_causes_a_panic(source in "[\"'`\\\\/*#a\n]{0,20}") {
            for language in [Language::Python, Language::C, Language::JavaScript] {
                for literal in literals(source.as_bytes(), Some(language)) {
                    assert!(line_of(&literal, source.as_bytes()).len() <= source.len());
                    operator_before(&literal, source.as_bytes());
                }
            }
        }
    }
}
