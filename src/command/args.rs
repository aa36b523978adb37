//! Binding the words of a command to its parameters.

use std::ops::Range;

use super::syntax::Quotes;
use super::{CommandSpec, ParameterSpec, Role, ValueKind, Word};
use crate::input::text::nearest;
use crate::output::{Failure, Message, all_of, code, msg, one_of, quoted};

/// The text that the user gave for a parameter.
#[derive(Clone, Debug)]
pub struct Argument {
    pub text: String,
    /// The whole word in the line, with an option's name.
    pub span: Range<usize>,
    /// The parameter's name.
    pub name: &'static str,
    pub is_option: bool,
}

impl Argument {
    /// A failure that points at this argument.
    pub fn failure(&self, cause: Message) -> Failure {
        self.blame(Failure::new(cause))
    }

    /// Makes `failure` point at this argument.
    pub fn blame(&self, failure: Failure) -> Failure {
        failure.at(self.span.clone())
    }

    /// Makes `failure` point at the part before the first of `ends`, or at all of it if it is in quotes.
    pub fn blame_before(&self, ends: &[char], failure: Failure) -> Failure {
        let start = self.text.split(ends).next().filter(|_| self.text.len() == self.span.len());
        let length = start.map_or(self.span.len(), |start| start.trim_end().len());
        failure.at(self.span.start..self.span.start + length)
    }

    /// The failure for a value that the parameter does not take.
    pub fn wrong_value(&self) -> Failure {
        self.failure(msg!("command-wrong-value", name = self.name, value = quoted(&self.text)))
    }

    /// The failure for an argument that is none of the `known` values.
    pub fn none_of<'a>(&self, known: impl IntoIterator<Item = &'a str> + Clone) -> Failure {
        let fix = match nearest(&self.text, known.clone()) {
            Some(meant) => msg!("common-did-you-mean", meant = code(meant)),
            None => msg!("command-choose", choices = one_of(known)),
        };
        self.wrong_value().fix(fix)
    }
}

/// What binding needs to know about the session.
pub trait Environment {
    /// The word's text, with the values of its `$NAME`s put in.
    fn expand(&self, word: &Word) -> Result<String, Failure>;

    fn is_file(&self, name: &str) -> bool;
}

/// No variables and no files.
impl Environment for () {
    fn expand(&self, word: &Word) -> Result<String, Failure> {
        Ok(word.text.clone())
    }

    fn is_file(&self, _: &str) -> bool {
        false
    }
}

/// The arguments of one command, in the order of the line.
#[derive(Clone, Debug, Default)]
pub struct Args(Vec<Argument>);

impl Args {
    /// Binds the words after a command's name. `source` is the line, in which the name ends at `start`.
    ///
    /// Required arguments bind first, so that `save force` names a file. After them, a word is an
    /// option if it has the name of one. Any other `name=value` is refused, unless it is a file.
    /// All this is decided before variables are put in, so a value never becomes an option.
    pub fn bind(
        spec: &CommandSpec,
        (source, start): (&str, usize),
        mut words: &[Word],
        environment: &dyn Environment,
    ) -> Result<Self, Failure> {
        let end = words.last().map_or(start, |word| word.span.end);
        let mut args = Self::default();
        let mut arguments = spec.arguments().peekable();
        let mut repeated = None;
        while let [word, after @ ..] = words {
            let required = arguments.peek().copied().filter(|parameter| parameter.is_required());
            if let Some(parameter) = required.filter(|parameter| parameter.role == Role::Rest) {
                let options = after.iter().rev().take_while(|word| spec.option(&word.text).is_some()).count();
                let (rest, options) = words.split_at(words.len() - options);
                args.0.push(rest_of_line(parameter, source, rest, environment)?);
                arguments.next();
                words = options;
                continue;
            }
            word.check_quotes()?;
            let mut text = environment.expand(word)?;
            let parameter = match spec.option(&word.text).filter(|_| required.is_none()) {
                Some((parameter, value)) => {
                    text.drain(..word.text.len() - value.len());
                    parameter
                }
                None => {
                    let fits = |parameter: &&ParameterSpec| {
                        required.is_some()
                            || option_name(&word.text).is_none()
                            || parameter.is_path() && environment.is_file(&text)
                    };
                    arguments.next().or(repeated).filter(fits).ok_or_else(|| unexpected(spec, word))?
                }
            };
            if matches!(parameter.role, Role::Repeated | Role::Any) {
                repeated = Some(parameter);
            }
            let argument = Argument {
                text,
                span: word.span.clone(),
                name: parameter.name,
                is_option: parameter.is_option(),
            };
            if parameter.is_option() && !args.of(parameter.name).is_empty() {
                let cause = msg!("command-given-twice", name = parameter.name);
                return Err(argument.failure(cause).fix(msg!("command-given-twice-fix")));
            }
            args.push(argument);
            words = after;
        }
        match arguments.find(|parameter| parameter.is_required()) {
            Some(missing) => {
                let cause = msg!("command-needs", command = spec.name, argument = missing.form());
                Err(Failure::new(cause).at(end..end).fix(usage(spec)))
            }
            None => Ok(args),
        }
    }

    /// The arguments of one parameter stay next to each other.
    pub fn push(&mut self, argument: Argument) {
        let last = self.0.iter().rposition(|other| other.name == argument.name);
        self.0.insert(last.map_or(self.0.len(), |last| last + 1), argument);
    }

    /// The arguments that were given for the parameter `name`.
    pub fn of(&self, name: &str) -> &[Argument] {
        let mut groups = self.0.chunk_by(|one, other| one.name == other.name);
        groups.find(|group| group[0].name == name).unwrap_or_default()
    }
}

/// Quotes that pair up are dropped, because the program's arguments get quotes around their spaces.
fn rest_of_line(
    parameter: &ParameterSpec,
    source: &str,
    words: &[Word],
    environment: &dyn Environment,
) -> Result<Argument, Failure> {
    let span = words.first().map_or(0, |word| word.span.start)..words.last().map_or(0, |word| word.span.end);
    let text = if words.iter().any(|word| word.quotes == Quotes::Open) {
        source[span.clone()].trim_end().to_owned()
    } else {
        words.iter().map(|word| environment.expand(word)).collect::<Result<Vec<_>, _>>()?.join(" ")
    };
    Ok(Argument { text, span, name: parameter.name, is_option: false })
}

/// The `name` of a word that looks like `name=value`.
fn option_name(word: &str) -> Option<&str> {
    let (name, _) = word.split_once('=')?;
    let is_name_part = |character: char| character.is_alphanumeric() || matches!(character, '-' | '_');
    (!name.is_empty() && name.chars().all(is_name_part)).then_some(name)
}

fn unexpected(spec: &CommandSpec, word: &Word) -> Failure {
    let name = option_name(&word.text);
    let typed = name.unwrap_or(&word.text).trim_start_matches('-');
    let misspelt = nearest(typed, spec.options().map(|parameter| parameter.name))
        .and_then(|name| spec.options().find(|parameter| parameter.name == name))
        .map(ParameterSpec::form);
    let has_value = |parameter: &&ParameterSpec| {
        matches!(parameter.kind, ValueKind::Choice(_))
            && parameter.suggestions().iter().any(|value| word.is(value))
    };
    let meant = spec
        .options()
        .find(has_value)
        .map(|parameter| format!("{}={}", parameter.name, word.text))
        .or(misspelt);
    let options = || all_of(spec.options().map(|parameter| code(parameter.form())), usize::MAX);
    let has_options = spec.options().next().is_some();
    let fix = match (meant, name) {
        (Some(meant), Some(_)) => msg!("command-options-and-guess", meant = code(meant), options = options()),
        (Some(meant), None) => msg!("common-did-you-mean", meant = code(meant)),
        (None, Some(_)) if has_options => msg!("command-options", options = options()),
        (None, None) if spec.arguments().any(ParameterSpec::is_path) => {
            msg!("command-quotes-fix", usage = spec.usage())
        }
        (None, _) => usage(spec),
    };
    let cause = match name {
        Some(name) => msg!("command-unknown-option", command = spec.name, name = name),
        None => msg!("command-unexpected", command = spec.name, word = quoted(&word.text)),
    };
    Failure::new(cause).at(word.span.clone()).fix(fix)
}

fn usage(spec: &CommandSpec) -> Message {
    msg!("command-usage-fix", usage = spec.usage())
}

#[cfg(test)]
mod tests {
    use strum::{VariantArray, VariantNames};

    use super::*;
    use crate::command::{Parameters, SyntaxTree, parameters};

    #[derive(Clone, Copy, Debug, PartialEq, VariantArray, VariantNames)]
    #[strum(serialize_all = "lowercase")]
    enum Style {
        Comb,
        Free,
    }

    parameters! {
        struct Export {
            files: Vec<Argument> = repeated(path("FILE")),
            style: Option<Style> = named(choice()),
            size: usize = named(number(1..=9)).default(5),
            force: bool = flag(),
        }
    }

    parameters! {
        struct Isolate {
            name: Argument = rest(text("NAME")),
            force: bool = flag(),
        }
    }

    struct OneFile;

    impl Environment for OneFile {
        fn expand(&self, word: &Word) -> Result<String, Failure> {
            Ok(word.text.replace("$x", "force"))
        }

        fn is_file(&self, name: &str) -> bool {
            name == "n=3"
        }
    }

    fn read<P: Parameters>(words: &str) -> Result<P, String> {
        let spec = CommandSpec::new::<P>("do", Message::default());
        let args = Args::bind(&spec, (words, 0), SyntaxTree::parse(words).words(), &OneFile);
        args.and_then(|args| P::read(&args)).map_err(|failure| failure.to_string())
    }

    #[test]
    fn required_arguments_and_existing_files_are_not_options() {
        let export: Export = read("force style=FREE n=3 a/b=c $x").unwrap();
        let files: Vec<&str> = export.files.iter().map(|file| file.text.as_str()).collect();
        assert_eq!((files, export.force), (vec!["force", "n=3", "a/b=c", "force"], false));
        assert_eq!((export.style, export.size), (Some(Style::Free), 5));
        assert!(read::<Export>("k=1 FORCE").unwrap().force);
    }

    #[test]
    fn the_rest_of_a_line_may_end_in_options() {
        let isolate: Isolate = read("Mary  Ann force # why").unwrap();
        assert_eq!((isolate.name.text.as_str(), isolate.force), ("Mary Ann", true));
        assert_eq!(read::<Isolate>("height = 5\"").unwrap().name.text, "height = 5\"");
    }

    #[test]
    fn a_wrong_word_gets_advice() {
        for (words, advice) in [
            ("f stile=free", "did you mean `style=comb|free`?"),
            ("f weight=2", "no option `weight=`; its options are `style=comb|free`, `size=N` and `force`"),
            ("f style=fre", "`free`"),
            ("f size=10", "from 1 to 9"),
            ("f style=free style=comb", "twice"),
        ] {
            let error = read::<Export>(words).err().unwrap();
            assert!(error.contains(advice), "{error}");
        }
    }
}
