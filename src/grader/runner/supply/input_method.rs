//! The ways in which programs expect their input, from the most likely to the least.

use super::super::project::Project;
use super::embedded;
use crate::grader::engine::InputKind;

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
    /// `hopsen1.txt`
    Path,
    /// `1`
    Number,
    /// `hopsen1`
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
            all.extend(embedded::has_text(project, kind).then(|| Self::plain(Delivery::Embedded, kinds)));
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
}
