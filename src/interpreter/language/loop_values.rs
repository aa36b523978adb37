//! The values that a loop goes over.

use std::sync::Arc;

use glob::{MatchOptions, Pattern};

use super::names::WordEnvironment;
use crate::command::syntax::Quotes;
use crate::command::value::List;
use crate::command::{Environment, Value, Word};
use crate::input::Files;
use crate::output::{Failure, msg, quoted};

/// A loop that has been started, with the values that are still to come. The machine reads the two usual
/// kinds directly, which is faster than through an iterator.
pub enum Loop {
    Numbers(Progression),
    Items {
        list: Arc<List>,
        next: usize,
    },
    /// `held` is what the iterator keeps in memory.
    Other {
        values: Box<dyn Iterator<Item = Value>>,
        held: Value,
    },
}

/// Whole numbers with equal steps between them. They are not stored.
pub struct Progression {
    pub next: i64,
    pub step: i64,
    pub count: u64,
}

impl Iterator for Progression {
    type Item = i64;

    #[inline]
    fn next(&mut self) -> Option<i64> {
        self.count = self.count.checked_sub(1)?;
        let following = self.next.wrapping_add(self.step);
        Some(std::mem::replace(&mut self.next, following))
    }
}

impl Iterator for Loop {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        match self {
            Self::Numbers(numbers) => numbers.next().map(Value::Whole),
            Self::Items { list, next } => list.get(*next).cloned().inspect(|_| *next += 1),
            Self::Other { values, .. } => values.next(),
        }
    }
}

impl Loop {
    pub fn over_items(value: &Value) -> Result<Self, Failure> {
        if let Value::List(list) = value {
            return Ok(Self::Items { list: Arc::clone(list), next: 0 });
        }
        let failure = || {
            Failure::new(msg!("value-no-items", value = value.described())).fix(msg!("value-no-items-fix"))
        };
        Ok(Self::Other { values: value.items().ok_or_else(failure)?, held: value.clone() })
    }

    /// What the loop keeps in memory.
    pub fn held(&self) -> Value {
        match self {
            Self::Numbers(_) => Value::Null,
            Self::Items { list, .. } => Value::List(Arc::clone(list)),
            Self::Other { held, .. } => held.clone(),
        }
    }

    /// A list's items, or else the value alone.
    fn over_word(value: Value) -> Result<Self, Failure> {
        Self::over_items(&if let Value::List(_) = value { value } else { Value::from_iter([value]) })
    }

    fn joined(mut loops: Vec<Self>) -> Self {
        if loops.len() == 1 {
            return loops.remove(0);
        }
        let held = loops.iter().map(Self::held).collect();
        Self::Other { values: Box::new(loops.into_iter().flatten()), held }
    }
}

/// The loop over the words after `in`. `on_pattern` is told each word that stands for files.
pub fn loop_values(
    words: &[Word],
    environment: &WordEnvironment,
    mut on_pattern: impl FnMut(&Word),
) -> Result<Loop, Failure> {
    let loops = words.iter().map(|word| values_of_word(word, environment, &mut on_pattern));
    loops.collect::<Result<_, _>>().map(Loop::joined)
}

fn values_of_word(
    word: &Word,
    environment: &WordEnvironment,
    on_pattern: &mut impl FnMut(&Word),
) -> Result<Loop, Failure> {
    let is_bare = word.quotes == Quotes::None;
    if let [reference] = &word.references[..]
        && reference.in_text.len() == word.text.len()
    {
        return Loop::over_word(environment.names.get(&reference.name)?.clone());
    }
    word.check_quotes()?;
    let expanded = environment.expand(word)?;
    // People write `1, 2, 3` as well as `1 2 3`.
    let text = expanded.strip_suffix(',').filter(|text| is_bare && !text.is_empty()).unwrap_or(&expanded);
    if word.text.contains(['*', '?']) {
        let names =
            matching_files(text, environment.files).map_err(|failure| failure.at(word.span.clone()))?;
        if !names.is_empty() {
            on_pattern(word);
            return Loop::over_word(names.iter().map(String::as_str).collect());
        }
        if word.text.contains('*') {
            let failure = Failure::new(msg!("value-no-matching-file", pattern = quoted(text)));
            return Err(failure.at(word.span.clone()).fix(msg!("value-no-matching-file-fix")));
        }
    }
    let range: Option<(i64, i64)> =
        text.split_once("..").and_then(|(first, last)| Some((first.parse().ok()?, last.parse().ok()?)));
    // `007` stays a text, because the number would be put into a command as `7`.
    let number = Value::number(text).filter(|number| number.to_string() == text);
    match (range, number) {
        (Some((first, last)), _) if is_bare => {
            let (step, count) = (if first <= last { 1 } else { -1 }, first.abs_diff(last).saturating_add(1));
            Ok(Loop::Numbers(Progression { next: first, step, count }))
        }
        (_, Some(number)) if is_bare => Loop::over_word(number),
        _ => Loop::over_word(text.into()),
    }
}

/// The names that fit a pattern with `*` and `?`, sorted. A wildcard matches within one folder.
fn matching_files(pattern: &str, files: &Files) -> Result<Vec<String>, Failure> {
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    let mut found = vec![String::new()];
    for part in pattern.split_inclusive(std::path::is_separator) {
        let name = part.trim_end_matches(std::path::is_separator);
        let wildcard = Pattern::new(&name.replace('[', "[[]")).ok().filter(|_| name.contains(['*', '?']));
        let mut longer = Vec::new();
        for start in &found {
            let Some(wildcard) = &wildcard else {
                longer.push(format!("{start}{part}"));
                continue;
            };
            let children = files
                .list(&files.locate(start).path)?
                .into_iter()
                .filter_map(|child| child.into_string().ok());
            let matching = children.filter(|child| wildcard.matches_with(child, options));
            longer.extend(matching.map(|child| format!("{start}{child}{}", &part[name.len()..])));
        }
        found = longer;
    }
    found.retain(|name| files.exists(&files.locate(name)));
    Ok(found)
}
