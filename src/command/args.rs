//! Binding a line's words to a command's parameters, and reading them back as types.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use super::{Choice, ENCODING, FORCE, Kind, Line, Param, Role, Spec, WHOLE, Word};
use crate::input::fold::nearest;
use crate::input::{Encoding, Replace};
use crate::output::wording::{grouped, one_of, quoted};
use crate::output::{Extent, Failure};

#[derive(Clone, Debug)]
pub struct Value {
    pub text: String,
    /// The whole word in the line, with an option's name.
    pub span: Range<usize>,
    pub param: &'static Param,
}

impl Value {
    /// A failure that points at this value.
    pub fn fault(&self, cause: impl Display) -> Failure {
        self.blame(Failure::new(cause))
    }

    pub fn blame(&self, failure: Failure) -> Failure {
        failure.at(self.span.clone())
    }

    /// Blames the value up to the first of `signs`, if it stands in the line just as it reads.
    pub fn blame_before(&self, signs: &[char], failure: Failure) -> Failure {
        let length = self
            .text
            .split(signs)
            .next()
            .filter(|_| self.text.len() == self.span.len())
            .map_or(self.span.len(), |start| start.trim_end().len());
        failure.at(self.span.start..self.span.start + length)
    }

    /// The failure of a value that is none of `known`.
    pub fn unknown<'a>(&self, what: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> Failure {
        let fix = match nearest(&self.text, known.clone()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("choose {}", one_of(known)),
        };
        self.fault(format!("unknown {what} {}", quoted(&self.text))).fix(fix)
    }
}

#[derive(Clone, Debug)]
pub struct Args {
    values: Vec<Value>,
}

impl Args {
    /// Required arguments bind first, so that `save force` names a file. After them, a word is
    /// an option if it has the name of one.
    pub fn bind(spec: &Spec, line: &Line, words: &[Word]) -> Result<Self, Failure> {
        let mut args = Self { values: Vec::new() };
        let mut arguments = spec.arguments().peekable();
        let mut repeated = None;
        let mut words = words;
        while let [word, after @ ..] = words {
            let awaited = arguments.peek().copied().filter(|param| param.is_required());
            if let Some(param) = awaited.filter(|param| param.role == Role::Rest) {
                let options = after.iter().rev().take_while(|word| spec.option(&word.text).is_some()).count();
                let (rest, options) = words.split_at(words.len() - options);
                args.values.push(rest_of_line(param, line, rest));
                arguments.next();
                words = options;
                continue;
            }
            if word.unclosed {
                return Err(Failure::new("this quote never closes")
                    .at(word.span.clone())
                    .fix("end it with another \""));
            }
            let (param, text) = match spec.option(&word.text).filter(|_| awaited.is_none()) {
                Some(option) => option,
                None => {
                    (arguments.next().or(repeated).ok_or_else(|| unexpected(spec, word))?, word.text.as_str())
                }
            };
            repeated = Some(param).filter(|param| param.role == Role::Repeated).or(repeated);
            args.add(spec, Value { text: text.to_owned(), span: word.span.clone(), param })?;
            words = after;
        }
        match arguments.find(|param| param.is_required()) {
            Some(missing) => {
                let end = line.command().len();
                Err(Failure::new(format!("`{}` needs {}", spec.name, missing.form()))
                    .at(end..end)
                    .fix(usage(spec)))
            }
            None => Ok(args),
        }
    }

    fn add(&mut self, spec: &Spec, value: Value) -> Result<(), Failure> {
        let Param { name, role, kind, .. } = *value.param;
        if role != Role::Repeated && self.has(name) {
            return Err(value.fault(format!("`{name}` is given twice")).fix("keep one"));
        }
        match kind {
            Kind::Choice(names) if !names.iter().any(|name| name.eq_ignore_ascii_case(&value.text)) => {
                let misspelt_option = role == Role::Optional && value.text.contains('=');
                let word = Word { text: value.text.clone(), span: value.span.clone(), unclosed: false };
                Err(if misspelt_option {
                    unexpected(spec, &word)
                } else {
                    value.unknown(&name.to_lowercase(), names.iter().copied())
                })
            }
            Kind::Path(_) if value.text.is_empty() => {
                Err(value.fault("the file name is empty").fix(usage(spec)))
            }
            _ => {
                self.values.push(value);
                Ok(())
            }
        }
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &Value> {
        self.values.iter().filter(move |value| value.param.name == name)
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.values.iter().find(|value| value.param.name == name)
    }

    /// For an argument that the spec requires, and binding has therefore found.
    pub fn required(&self, name: &str) -> Result<&Value, Failure> {
        self.get(name).ok_or_else(|| Failure::new(format!("{name} is missing")))
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name).map(|value| value.text.as_str())
    }

    pub fn choice<C: Choice>(&self, name: &str) -> Option<C> {
        C::named(self.text(name)?)
    }

    pub fn number<N: FromStr + PartialOrd + Display>(
        &self,
        name: &str,
        allowed: RangeInclusive<N>,
    ) -> Result<Option<N>, Failure> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let number = value.text.parse().ok().filter(|number| allowed.contains(number));
        number.map(Some).ok_or_else(|| {
            let fix = format!("give a whole number from {} to {}", allowed.start(), grouped(allowed.end()));
            value.fault(format!("{} cannot be {}", name.to_lowercase(), quoted(&value.text))).fix(fix)
        })
    }

    pub fn encoding(&self) -> Result<Option<Encoding>, Failure> {
        let known = Encoding::COMMON_NAMES.iter().copied();
        let named =
            |value: &Value| Encoding::named(&value.text).ok_or_else(|| value.unknown("encoding", known));
        self.get(ENCODING.name).map(named).transpose()
    }

    pub fn extent(&self) -> Extent {
        if self.has(WHOLE.name) { Extent::Whole } else { Extent::Fitted }
    }

    pub fn replace(&self) -> Replace {
        if self.has(FORCE.name) { Replace::Allowed } else { Replace::Refused }
    }
}

/// Quotes are dropped where they pair up, since the command line adds them around spaces.
fn rest_of_line(param: &'static Param, line: &Line, words: &[Word]) -> Value {
    let span = words.first().map_or(0, |word| word.span.start)..words.last().map_or(0, |word| word.span.end);
    let text = if words.iter().any(|word| word.unclosed) {
        line.source[span.clone()].trim_end().to_owned()
    } else {
        words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")
    };
    Value { text, span, param }
}

fn unexpected(spec: &Spec, word: &Word) -> Failure {
    let name = word.text.split('=').next().unwrap_or_default().trim_start_matches('-');
    let options = || spec.params.iter().filter(|param| param.is_option());
    let misspelt = nearest(name, options().map(|param| param.name))
        .and_then(|name| options().find(|param| param.name == name));
    let is_value =
        |param: &&Param| matches!(param.kind, Kind::Choice(names) if names.iter().any(|name| word.is(name)));
    let fix = match (options().find(is_value), misspelt) {
        (Some(param), _) => format!("did you mean `{}={}`?", param.name, word.text),
        (_, Some(param)) => format!("did you mean `{}`?", param.form()),
        _ if spec.arguments().any(|param| matches!(param.kind, Kind::Path(_))) => {
            format!("put \"quotes\" around a name with spaces; {}", usage(spec))
        }
        _ => usage(spec),
    };
    Failure::new(format!("`{}` does not take {}", spec.name, quoted(&word.text)))
        .at(word.span.clone())
        .fix(fix)
}

fn usage(spec: &Spec) -> String {
    format!("write `{}`", spec.usage())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::FILE;

    const STYLE: Param = Param::named("style", Kind::Choice(&["comb", "free"]), "");

    fn bind(params: &'static [Param], words: &str) -> Result<Vec<String>, String> {
        let line = Line::parse(words);
        let args = Args::bind(&Spec { name: "do", params, summary: "", example: &[] }, &line, &line.words);
        let values = args.map_err(|failure| failure.to_string())?.values;
        Ok(values.iter().map(|value| format!("{}:{}", value.param.name, value.text)).collect())
    }

    #[test]
    fn required_arguments_bind_before_options() {
        assert_eq!(bind(&[FILE, FORCE], "force").unwrap(), ["FILE:force"]);
        assert_eq!(bind(&[FILE, FORCE], "a=b FORCE").unwrap(), ["FILE:a=b", "force:"]);
    }

    #[test]
    fn the_rest_of_a_line_may_end_in_options() {
        const NAME: Param = Param::text("NAME", Role::Rest, "");
        assert_eq!(bind(&[NAME, FORCE], "Mary  Ann force # why").unwrap(), ["NAME:Mary Ann", "force:"]);
        assert_eq!(bind(&[NAME], "height = 5\"").unwrap(), ["NAME:height = 5\""]);
    }

    #[test]
    fn a_wrong_word_gets_the_nearest_right_one() {
        for (words, advice) in [
            ("stile=free", "`style=comb|free`"),
            ("free", "`style=free`"),
            ("style=fre", "`free`"),
            ("style=free style=comb", "twice"),
        ] {
            assert!(bind(&[STYLE], words).unwrap_err().contains(advice), "{words}");
        }
    }
}
