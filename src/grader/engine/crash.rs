//! Finds the error report that a crashed program leaves at the end of its output.

use regex_lite::{Captures, Regex};

use super::{CommonSlip, Fault};
use crate::output::{Message, msg};

const MAX_ERROR_CHARACTERS: usize = 200;
/// Only the end of the output is searched, because searching a long output would be slow.
const MAX_REPORT_BYTES: usize = 32 << 10;

/// How one language reports a crash.
struct ReportFormat {
    /// Every such report contains one of these. An output without any is not searched further.
    hints: &'static [&'static str],
    /// Matches from the start of the report, and captures `error`.
    report: &'static str,
    /// Matches each place in the report, and captures `file` and `line`.
    place: &'static str,
    innermost_place_is_last: bool,
}

const PYTHON_PLACE: &str = r#"File "(?<file>[^"]+)", line (?<line>\d+)"#;
const FILE_AND_LINE: &str = r"(?<file>[^\s()':]+\.[a-z]+):(?<line>\d+)";

const FORMATS: [ReportFormat; 8] = [
    // Python. When one exception leads to another, the last one ended the program.
    ReportFormat {
        hints: &["Traceback (most recent call last)"],
        report: r"(?s:(?:Traceback \(most recent call last\):.*)?)Traceback \(most recent call last\):\n(?:(?:[ \t].*)?\n)*(?<error>.*)",
        place: PYTHON_PLACE,
        innermost_place_is_last: true,
    },
    // Python, when the file cannot be parsed.
    ReportFormat {
        hints: &["Error: "],
        report: r#"(?: *File ".*\n(?:(?:[ \t].*)?\n)*)?(?m:^)(?<error>(?:Syntax|Indentation|Tab)Error: .*)\s*$"#,
        place: PYTHON_PLACE,
        innermost_place_is_last: true,
    },
    // Java.
    ReportFormat {
        hints: &["Exception in thread"],
        report: r#"Exception in thread "[^"]*" (?<error>.*)"#,
        place: r"at [\w.$<>]+\((?<file>[^:)]+):(?<line>\d+)\)",
        innermost_place_is_last: false,
    },
    // Node.js.
    ReportFormat {
        hints: &["\nNode.js v"],
        report: r"\S+:\d+\n.*\n[ \t]*\^*\n\s*\[?(?<error>.*)",
        place: FILE_AND_LINE,
        innermost_place_is_last: false,
    },
    // Rust.
    ReportFormat {
        hints: &["panicked at"],
        report: r"thread '[^']*'.* panicked at .*\n(?<error>.*)",
        place: FILE_AND_LINE,
        innermost_place_is_last: false,
    },
    // C++.
    ReportFormat {
        hints: &["terminate called"],
        report: r"terminate called after throwing an instance of (?<error>.*(?:\n +what\(\).*)?)",
        place: FILE_AND_LINE,
        innermost_place_is_last: false,
    },
    // Go.
    ReportFormat {
        hints: &["\ngoroutine "],
        report: r"panic: (?<error>.*)",
        place: FILE_AND_LINE,
        innermost_place_is_last: false,
    },
    // Ruby, PHP, Perl, Lua and `assert` in C put the place and the error on one line.
    ReportFormat {
        hints: &["Error", "Exception", "Assertion"],
        report: r"(?m)^(?<error>.*\w\.[a-z]+:\d+:.*(?:Error|Exception|Assertion).*)",
        place: FILE_AND_LINE,
        innermost_place_is_last: false,
    },
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The byte of the output at which the report starts.
    pub start: usize,
    /// Such as `ZeroDivisionError: division by zero`.
    pub error: String,
    /// The innermost place in the student's own code.
    pub place: Option<CrashPlace>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CrashPlace {
    /// The file's name without its folder.
    pub file: String,
    pub line: usize,
}

impl Crash {
    pub fn find(output: &str) -> Option<Self> {
        FORMATS
            .iter()
            .filter(|format| format.hints.iter().any(|hint| output.contains(hint)))
            .find_map(|format| format.read(output))
    }

    /// Whether Python could not even start the program.
    pub fn is_syntax_error(&self) -> bool {
        ["SyntaxError", "IndentationError", "TabError"].iter().any(|name| self.error.starts_with(name))
    }

    pub fn fault(&self) -> Fault {
        Self::fault_for(Message::verbatim(&self.error), self.place.as_ref())
    }

    /// The fault of a crash that `error` describes.
    pub fn fault_for(error: Message, place: Option<&CrashPlace>) -> Fault {
        let why = match place {
            Some(CrashPlace { file, line }) => {
                msg!("grader-crash-at", file = file, line = line.to_string(), error = error)
            }
            None => msg!("grader-crash", error = error),
        };
        Fault::fail(CommonSlip::Crash, why).crashed_at(place.cloned())
    }
}

impl ReportFormat {
    fn read(&self, output: &str) -> Option<Crash> {
        let tail = output.ceil_char_boundary(output.len().saturating_sub(MAX_REPORT_BYTES));
        let report = Regex::new(self.report).ok()?.captures(&output[tail..])?;
        let start = tail + report.get(0)?.start();
        let place = Regex::new(self.place).ok()?;
        let mut places = place.captures_iter(&output[start..]).filter_map(|place| own_place(&place));
        let place = if self.innermost_place_is_last { places.last() } else { places.next() };
        let error = report["error"].split_whitespace().collect::<Vec<_>>().join(" ");
        Some(Crash { start, error: error.chars().take(MAX_ERROR_CHARACTERS).collect(), place })
    }
}

/// The file name and the line, unless the place is in the language's own library.
fn own_place(place: &Captures) -> Option<CrashPlace> {
    const LIBRARIES: [&str; 6] =
        ["/lib/python", "\\Lib\\", "<frozen", "node_modules", "/rustc/", "/src/runtime/"];
    let file = &place["file"];
    let name = file.rsplit(['/', '\\']).next()?;
    let is_own = !LIBRARIES.iter().any(|library| file.contains(library));
    is_own.then_some(CrashPlace { file: name.to_owned(), line: place["line"].parse().ok()? })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The error and the place of a report that follows a prompt.
    fn read(report: &str) -> String {
        let crash = Crash::find(&format!("Amira\n{report}")).unwrap();
        assert_eq!(crash.start, "Amira\n".len(), "{report}");
        let CrashPlace { file, line } = crash.place.unwrap_or_default();
        format!("{file}:{line} {}", crash.error)
    }

    #[test]
    fn python_names_the_last_error_and_the_innermost_own_line() {
        let first = "Traceback (most recent call last):\n  File \"/x/a.py\", line 2, in <module>\nKeyError: 1\n\nDuring handling\n\n";
        let second = "Traceback (most recent call last):\n  File \"/x/a.py\", line 9, in <module>\n    f()\n  File \"/usr/lib/python3.11/random.py\", line 373, in choice\nIndexError: empty\n";
        assert_eq!(read(second), "a.py:9 IndexError: empty");
        assert_eq!(read(&format!("{first}{second}")), "a.py:9 IndexError: empty");
        assert_eq!(
            read("  File \"/x/a.py\", line 1\n    if\n      ^\nSyntaxError: invalid syntax\n"),
            "a.py:1 SyntaxError: invalid syntax"
        );
    }

    #[test]
    fn other_languages_are_read_too() {
        let java = "Exception in thread \"main\" java.lang.NumberFormatException: x\n\tat java.base/java.lang.Integer.parseInt(Integer.java:668)\n\tat Hop.main(Hop.java:7)\n";
        assert_eq!(read(java), "Hop.java:7 java.lang.NumberFormatException: x");
        let node = "node:fs:448\n    return open(\n    ^\n\nError: ENOENT: no such file\n    at Object.openSync (node:fs:448:20)\n    at Object.<anonymous> (/x/hop.js:3:15)\n\nNode.js v20.1.0\n";
        assert_eq!(read(node), "hop.js:3 Error: ENOENT: no such file");
        assert_eq!(read("thread 'main' (7) panicked at src/main.rs:4:5:\noverflow\n"), "main.rs:4 overflow");
        assert_eq!(
            read("terminate called after throwing an instance of 'std::out_of_range'\n  what():  at\n"),
            ":0 'std::out_of_range' what(): at"
        );
    }

    #[test]
    fn a_message_of_the_program_is_no_crash() {
        assert_eq!(Crash::find("Error: file not found\nhopsen1.txt: 82\n"), None);
    }
}
