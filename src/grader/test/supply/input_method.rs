//! The ways in which programs expect their input, from the most likely to the least.

use std::ops::Range;

use crate::grader::engine::{InputFile, InputKind};
use crate::grader::test::project::Project;
use crate::grader::test::source::{Language, Literal, literals, operator_before};
use crate::input::only;

/// Text that shows that a program looks at its command line.
const USES_ARGUMENTS: [&str; 11] = [
    "argv",
    "ARGV",
    "args[",
    "args.length",
    ": args",
    "argparse",
    "::args",
    ".Args",
    "$1",
    "import click",
    "fileinput",
];

/// One way to give a case to a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputMethod {
    pub delivery: Delivery,
    /// How a file is named, as an argument or in an answer.
    pub naming: Naming,
    /// The files that the program is told about, in the order in which it wants them.
    pub order: Vec<InputKind>,
    /// Whether the case also goes into every folder and data file that the source mentions.
    pub guesses_places: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The program knows the names of its files, or asks for them.
    Files,
    /// The files are named on the command line, perhaps after an option such as `--file`.
    Arguments(Option<String>),
    /// The text itself is typed in.
    Typed,
    /// The text stands in the source code.
    Embedded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// The whole name, such as `hopsen1.txt`.
    Path,
    /// Only the number, such as `1`.
    Number,
    /// The name without its extension, such as `hopsen1`.
    Stem,
}

impl Naming {
    pub fn name(self, kind: InputKind) -> &'static str {
        let path = kind.original_names.first().copied().unwrap_or(kind.file_name);
        match self {
            Self::Path => path,
            Self::Number => "1",
            Self::Stem => path.split('.').next().unwrap_or(path),
        }
    }
}

impl InputMethod {
    /// The method to try first, and the others in order. `options` go on the command line in any case.
    pub fn to_try(project: &Project, kinds: &[InputKind], options: &[&str]) -> (Self, Vec<Self>) {
        let deliveries = file_deliveries(project, options);
        let mut orders = vec![kinds.to_vec()];
        if let [first, second] = *kinds {
            orders.extend([vec![second], vec![second, first]]);
        }
        let mut all = Vec::new();
        for (naming, guesses_places) in
            [(Naming::Path, false), (Naming::Path, true), (Naming::Number, true), (Naming::Stem, true)]
        {
            for order in &orders {
                let method = |delivery| Self { delivery, naming, order: order.clone(), guesses_places };
                all.extend(deliveries.iter().cloned().map(method));
            }
        }
        if let [kind] = *kinds
            && kind.is_pasted_text.is_some()
        {
            all.push(Self::plain(Delivery::Typed, kinds));
            all.extend(
                (!pasted_texts(project, kind).is_empty()).then(|| Self::plain(Delivery::Embedded, kinds)),
            );
        }
        (all.remove(0), all)
    }

    pub fn plain(delivery: Delivery, kinds: &[InputKind]) -> Self {
        Self { delivery, naming: Naming::Path, order: kinds.to_vec(), guesses_places: false }
    }

    /// Whether this differs from an earlier method only in how questions are answered.
    pub fn needs_a_prompt(&self) -> bool {
        self.delivery == Delivery::Typed || (self.delivery == Delivery::Files && self.naming != Naming::Path)
    }

    pub fn arguments(&self, options: &[&str]) -> Vec<String> {
        let mut arguments = Vec::new();
        if let Delivery::Arguments(option) = &self.delivery {
            arguments.extend(option.clone());
            arguments.extend(self.order.iter().map(|&kind| self.naming.name(kind).to_owned()));
        }
        arguments.extend(options.iter().map(|&option| option.to_owned()));
        arguments
    }
}

/// The ways in which the program may learn the names of its files, the most likely one first.
fn file_deliveries(project: &Project, options: &[&str]) -> Vec<Delivery> {
    let has_marker = |source: &[u8]| {
        USES_ARGUMENTS.iter().any(|marker| memchr::memmem::find(source, marker.as_bytes()).is_some())
    };
    if !project.is_binary() && !project.sources().any(|(_, source)| has_marker(source)) {
        return vec![Delivery::Files];
    }
    // A program that gets options may look at its command line only for those.
    let mut deliveries = if project.is_binary() || !options.is_empty() {
        vec![Delivery::Files, Delivery::Arguments(None)]
    } else {
        vec![Delivery::Arguments(None), Delivery::Files]
    };
    deliveries.extend(file_option(project).map(|option| Delivery::Arguments(Some(option))));
    deliveries
}

/// An option of the program that is followed by a file's name.
fn file_option(project: &Project) -> Option<String> {
    const NAMES: [&str; 10] =
        ["f", "i", "p", "file", "filename", "input", "path", "datei", "pfad", "archivo"];
    let is_option = |text: &String| text.starts_with('-') && NAMES.contains(&text.trim_start_matches('-'));
    project.literals().map(|(literal, _)| literal.text).find(is_option)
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

/// The one of `kinds` that `text` speaks of, if it speaks of exactly one.
pub fn kind_mentioned_in(text: &str, kinds: &[InputKind]) -> Option<InputKind> {
    let text = text.to_lowercase();
    only(kinds.iter().copied().filter(|&kind| kind.keywords.iter().any(|word| text.contains(word))))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_arguments(source: &str, options: &[&str]) -> Vec<String> {
        InputMethod::to_try(&Project::of(&[("a.py", source)]), &[&crate::grader::exercises::TEXT], options)
            .0
            .arguments(options)
    }

    #[test]
    fn a_path_is_passed_first_only_to_a_program_that_seems_to_want_it() {
        assert_eq!(first_arguments("open(sys.argv[1])", &[]), ["hopsen1.txt"]);
        assert_eq!(first_arguments("open('hopsen1.txt')", &[]), [""; 0]);
        assert_eq!(first_arguments("'-s' in sys.argv", &["-s"]), ["-s"]);
    }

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
