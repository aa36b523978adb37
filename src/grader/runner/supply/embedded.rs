//! Supplies a text to a program that has its example pasted into its source code.

use std::ops::Range;

use super::super::language::Language;
use super::super::literals::{Literal, literals, operator_before};
use super::super::project::Project;
use crate::grader::engine::{InputFile, InputKind};

pub fn has_text(project: &Project, kind: InputKind) -> bool {
    !pasted_texts(project, kind).is_empty()
}

/// The main file with the text of `file` in place of each pasted text.
pub fn main_file_with(project: &Project, file: &InputFile) -> Vec<u8> {
    let mut source = project.files[&project.main_file].clone();
    // A JSON string is also a string of Python and of JavaScript.
    let literal = serde_json::Value::from(file.text.as_str()).to_string();
    for range in pasted_texts(project, file.kind).into_iter().rev() {
        source.splice(range, literal.bytes());
    }
    source
}

/// Each long text that is assigned to a variable, with its prefix and its quotation marks.
fn pasted_texts(project: &Project, kind: InputKind) -> Vec<Range<usize>> {
    if !matches!(project.language, Some(Language::Python | Language::JavaScript)) {
        return Vec::new();
    }
    let source = &project.files[&project.main_file];
    let texts = literals(source, project.language).into_iter().filter(|literal| {
        operator_before(literal, source) == Some(b'=')
            && kind.is_pasted_text.is_some_and(|is_pasted| is_pasted(&literal.text))
    });
    let with_prefix_and_quotes = |literal: Literal| {
        let quote = literal.range.start - literal.quote_length;
        let prefix = source[..quote].iter().rev().take_while(|byte| byte.is_ascii_alphabetic()).count();
        quote - prefix..literal.range.end + literal.quote_length
    };
    texts.map(with_prefix_and_quotes).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_assigned_text_is_replaced() {
        let prose = "Hase ".repeat(12);
        let project =
            Project::of(&[("a.py", &format!("'''{prose}'''\ntext = r'''{prose}'''\nname = 'Bela'"))]);
        let expected = format!("'''{prose}'''\ntext = \"a\\n\\\"ä\"\nname = 'Bela'");
        assert_eq!(
            main_file_with(&project, &InputFile::new(&crate::grader::exercises::TEXT, "a\n\"ä")),
            expected.as_bytes()
        );
    }
}
