//! Tells a mistake of the student from something that this computer lacks: a library, or a newer
//! version of the language. A program that may be right elsewhere gets no score.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::running::RunnerSlip;
use crate::grader::engine::Fault;
use crate::output::msg;

/// How compilers and interpreters say that a library is missing.
static MISSING_LIBRARY: LazyLock<Patterns> = LazyLock::new(|| {
    Patterns::of(&[
        "^ModuleNotFoundError: ",
        r"^ImportError: .*(?:shared object|DLL load)",
        r"TclError: .*display",
        "fatal error: .*(?:No such file|file not found)",
        r"error: package [\w.]+ does not exist",
        "NoClassDefFoundError",
        "Cannot find (?:module|package) ",
        // Only a web browser has these.
        "ReferenceError: (?:prompt|alert|document|window) is not defined",
        "unresolved import|can't find crate",
        "undeclared crate|unlinked crate",
        "error while loading shared libraries",
    ])
});

/// What a compiler says about code that a newer version may accept.
static NEWER_CODE: LazyLock<Patterns> = LazyLock::new(|| {
    Patterns::of(&[
        // Python shows the line, and then the error.
        r#"(?m)^\s*(?:match .*:|case .*:|type \w+.* = .*|except\*.*|(?:def|class) \w+\[.*|.*:=.*|.*\b[ft]["'].*\{.*)\n.*\^.*\nSyntaxError"#,
        "SyntaxError: (?:f-string|multiple exception types)",
        // Java: a missing member of a class of its library, and new syntax.
        r"location: .*\b(?:\w*(?:List|Set|Map|Deque|Stream|Reader)|String|StringBuilder|Math|Files|Path|Character|Random)\b",
        r"symbol: +(?:variable IO|class Sequenced\w+)",
        r"preview feature|not supported in -source|: or -> expected|'_' is a keyword|(?:or record|or enum) expected\n.*\bvoid \w+\(",
        // C and C++.
        r"is not a member of .std|in namespace .std|std::.* has no member named|only available with .-std",
        r"unrecognized command.line option|undefined reference to .\w+_s'",
        // Rust.
        r"E0658|E0599|unstable|argument for `--edition`",
        // Node.js.
        r"SyntaxError: Unexpected (?:token '[?.]'|identifier 'with')",
    ])
});

/// The errors of a running program that uses a recent addition to the library of its language.
static NEWER_LIBRARY: LazyLock<Patterns> = LazyLock::new(|| {
    Patterns::of(&[
        r"^AttributeError: .* '(?:batched|pairwise|sumprod|lcm|cbrt|removeprefix|removesuffix|bit_count|UTC|StrEnum|cache)'",
        "^ImportError: cannot import name .* from '(?:typing|itertools|enum|functools|math|datetime)'",
        r"^TypeError: (?:'type' object is not subscriptable|unsupported operand type\(s\) for \|: 'type)",
        r"\.(?:toSorted|toReversed|toSpliced|groupBy|findLast|replaceAll|union|intersection) is not a function",
        "ERR_UNKNOWN_BUILTIN_MODULE",
        "UnsupportedClassVersionError",
    ])
});

/// The fault of a program that does not compile. `error` is the first error of the compiler's `report`.
pub fn build_fault(error: &str, report: &str) -> Fault {
    let fault = Fault::broken(RunnerSlip::DoesNotBuild, msg!("runner-does-not-build", error = error));
    if MISSING_LIBRARY.matches(error) {
        missing_library(error)
    } else if NEWER_CODE.matches(report) {
        may_be_too_old(fault)
    } else {
        fault
    }
}

/// The fault of a program that has stopped with this error, if the cause may be this computer.
pub fn fault_at_run_time(error: &str) -> Option<Fault> {
    if MISSING_LIBRARY.matches(error) {
        Some(missing_library(error))
    } else {
        let fault = Fault::broken(RunnerSlip::MissingLibrary, msg!("grader-crash", error = error));
        NEWER_LIBRARY.matches(error).then(|| may_be_too_old(fault))
    }
}

/// A newer version of the language might not give this fault, so the program gets no score.
fn may_be_too_old(fault: Fault) -> Fault {
    fault.followed_by(msg!("runner-may-be-too-old")).undecided()
}

fn missing_library(error: &str) -> Fault {
    Fault::broken(RunnerSlip::MissingLibrary, msg!("runner-missing-library", error = error)).undecided()
}

struct Patterns(Option<Regex>);

impl Patterns {
    fn of(patterns: &[&str]) -> Self {
        Self(Regex::new(&format!("(?:{})", patterns.join(")|(?:"))).ok())
    }

    fn matches(&self, text: &str) -> bool {
        self.0.as_ref().is_some_and(|patterns| patterns.is_match(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_is_valid() {
        assert!([&MISSING_LIBRARY, &NEWER_CODE, &NEWER_LIBRARY].iter().all(|patterns| patterns.0.is_some()));
    }

    #[test]
    fn only_a_plain_mistake_is_scored() {
        for (report, is_undecided) in [
            ("a.c:1:10: fatal error: conio.h: No such file or directory", true),
            (
                "A.java:9: error: cannot find symbol\n  symbol:   method addLast(int)\n  location: variable a of type ArrayList<Integer>",
                true,
            ),
            (
                "    print(f\"{row[\"name\"]}\")\n                  ^^^^\nSyntaxError: f-string: unmatched '['",
                true,
            ),
            ("A.java:9: error: cannot find symbol\n  symbol:   variable cuont\n  location: class A", false),
            ("a.c:1:11: error: expected declaration specifiers", false),
            ("    if\n      ^\nSyntaxError: invalid syntax", false),
        ] {
            assert_eq!(
                build_fault(report.lines().next().unwrap(), report).is_undecided,
                is_undecided,
                "{report}"
            );
        }
        assert!(fault_at_run_time("ModuleNotFoundError: No module named 'numpy'").unwrap().is_undecided);
        assert!(fault_at_run_time("AttributeError: module 'random' has no attribute 'randInt'").is_none());
    }
}
