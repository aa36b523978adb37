//! The values that one word after `for NAME in` stands for.

use glob::{MatchOptions, Pattern};
use serde_json::Value;

use super::WordEnvironment;
use crate::command::syntax::Quotes;
use crate::command::{Environment, Word};
use crate::input::Files;
use crate::output::{Failure, msg, quoted};

pub enum LoopValues {
    List(Vec<Value>),
    Files(Vec<String>),
    /// From the first number to the second, up or down.
    Range(i64, i64),
}

impl LoopValues {
    pub fn are_files(&self) -> bool {
        matches!(self, Self::Files(_))
    }

    /// A range is not stored, since it may be very long.
    pub fn into_values(self) -> Box<dyn Iterator<Item = Value>> {
        match self {
            Self::List(values) => Box::new(values.into_iter()),
            Self::Files(names) => Box::new(names.into_iter().map(Value::from)),
            Self::Range(first, last) if first <= last => Box::new((first..=last).map(Value::from)),
            Self::Range(first, last) => Box::new((last..=first).rev().map(Value::from)),
        }
    }
}

pub fn loop_values(word: &Word, environment: &WordEnvironment) -> Result<LoopValues, Failure> {
    let is_bare = word.quotes == Quotes::None;
    if let [reference] = &word.references[..]
        && reference.in_text.len() == word.text.len()
    {
        let value = environment.names.get(&reference.name)?;
        return Ok(LoopValues::List(value.as_array().cloned().unwrap_or_else(|| vec![value.clone()])));
    }
    word.check_quotes()?;
    let expanded = environment.expand(word)?;
    // People write `1, 2, 3` as well as `1 2 3`.
    let text = expanded.strip_suffix(',').filter(|text| is_bare && !text.is_empty()).unwrap_or(&expanded);
    if word.text.contains(['*', '?']) {
        let names = matching_files(text, environment.files);
        if !names.is_empty() {
            return Ok(LoopValues::Files(names));
        }
        if word.text.contains('*') {
            let failure = Failure::new(msg!("value-no-matching-file", pattern = quoted(text)));
            return Err(failure.at(word.span.clone()).fix(msg!("value-no-matching-file-fix")));
        }
    }
    let range =
        text.split_once("..").and_then(|(first, last)| Some((first.parse().ok()?, last.parse().ok()?)));
    // `007` stays a text, because the number would be put into a command as `7`.
    let number = text.parse().ok().filter(|number: &serde_json::Number| number.to_string() == text);
    Ok(match (range, number) {
        (Some((first, last)), _) if is_bare => LoopValues::Range(first, last),
        (_, Some(number)) if is_bare => LoopValues::List(vec![number.into()]),
        _ => LoopValues::List(vec![text.into()]),
    })
}

/// The names that fit a pattern with `*` and `?`, sorted. A wildcard matches within one folder.
fn matching_files(pattern: &str, files: &Files) -> Vec<String> {
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    let mut found = vec![String::new()];
    for part in pattern.split_inclusive(std::path::is_separator) {
        let name = part.trim_end_matches(std::path::is_separator);
        let wildcard = Pattern::new(&name.replace('[', "[[]")).ok().filter(|_| name.contains(['*', '?']));
        let longer = |start: &String| match &wildcard {
            None => vec![format!("{start}{part}")],
            Some(wildcard) => {
                let children = files
                    .children(&files.locate(start).path)
                    .into_iter()
                    .filter_map(|child| child.into_string().ok());
                let matching = children.filter(|child| wildcard.matches_with(child, options));
                matching.map(|child| format!("{start}{child}{}", &part[name.len()..])).collect()
            }
        };
        found = found.iter().flat_map(longer).collect();
    }
    found.retain(|name| files.exists(&files.locate(name)));
    found
}
