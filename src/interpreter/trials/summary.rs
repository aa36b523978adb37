//! What an experiment found: the statistics of each column in each group.

use indexmap::IndexMap;
use serde_json::{Map, Value as Json, json};

use super::Plan;
use super::results::{Observation, ResultColumn, Results};
use super::statistics::{Bins, Numbers};
use crate::command::Value;

pub struct Summary {
    /// The number of trials in each group.
    pub times: usize,
    /// The name after each `for`.
    pub variables: Vec<String>,
    /// For each group, the value of each variable.
    pub groups: Vec<Vec<Value>>,
    pub columns: IndexMap<String, Statistics>,
    pub body: Body,
    /// The file of `out=`.
    pub file: Option<String>,
}

/// What each trial has run.
pub struct Body {
    /// On one line.
    pub text: String,
    pub names_set: Vec<String>,
}

/// Each list has one item for each group.
pub enum Statistics {
    Numbers {
        bins: Bins,
        groups: Vec<Option<Numbers>>,
    },
    /// How often each word came up, the commonest first.
    Counts(Vec<IndexMap<String, usize>>),
}

impl Summary {
    pub fn of(plan: &Plan, results: &Results, body: Body, file: Option<String>) -> Self {
        Self {
            times: plan.times as usize,
            variables: plan.variables.clone(),
            groups: plan.groups.clone(),
            columns: results
                .columns
                .iter()
                .map(|(name, column)| (name.clone(), Statistics::of(column, plan)))
                .collect(),
            body,
            file,
        }
    }

    pub fn to_json(&self) -> Json {
        let group = |(group, values): (usize, &Vec<Value>)| {
            let value = if values.len() > 1 { json!(values) } else { json!(values.first()) };
            let column =
                |(name, column): (&String, &Statistics)| Some((name.clone(), column.to_json(group)?));
            let columns: Map<String, Json> = self.columns.iter().filter_map(column).collect();
            json!({ "value": value, "trials": self.times, "columns": columns })
        };
        let mut json = json!({ "groups": self.groups.iter().enumerate().map(group).collect::<Json>() });
        if let Some(file) = &self.file {
            json["file"] = json!(file);
        }
        json
    }
}

impl Statistics {
    fn of(column: &ResultColumn, plan: &Plan) -> Self {
        let groups = (0..plan.total()).step_by(plan.times as usize);
        let groups = groups.map(|first| (first..first + plan.times).map(|trial| column.entry(trial)));
        if !column.is_numeric() {
            return Self::Counts(groups.map(counts).collect());
        }
        let bins = Bins::covering(column.range(), column.has_only_whole_numbers());
        let number = |entry| if let Observation::Number(number) = entry { Some(number) } else { None };
        Self::Numbers {
            bins,
            groups: groups.map(|entries| Numbers::of(entries.filter_map(number).collect(), bins)).collect(),
        }
    }

    /// `None` if no trial of the group has a value.
    fn to_json(&self, group: usize) -> Option<Json> {
        match self {
            Self::Numbers { groups, .. } => groups[group].as_ref().map(|numbers| {
                json!({
                    "mean": Value::real(numbers.mean),
                    "interval": numbers.interval.map(|interval| [Value::real(interval.low), Value::real(interval.high)]),
                    "min": Value::real(numbers.min),
                    "median": Value::real(numbers.median),
                    "max": Value::real(numbers.max),
                    "count": numbers.count,
                })
            }),
            Self::Counts(groups) => {
                let counts: Json =
                    groups[group].iter().map(|(word, count)| (word.as_str(), *count)).collect();
                (!groups[group].is_empty()).then(|| json!({ "counts": counts }))
            }
        }
    }
}

fn counts<'a>(entries: impl Iterator<Item = Observation<'a>>) -> IndexMap<String, usize> {
    let mut counts: IndexMap<String, usize> = IndexMap::new();
    for entry in entries {
        let word = match entry {
            Observation::Missing => continue,
            Observation::Number(number) => number.to_string(),
            Observation::Word(word) => word.to_owned(),
        };
        *counts.entry(word).or_default() += 1;
    }
    counts.sort_by(|word, count, other_word, other_count| other_count.cmp(count).then(word.cmp(other_word)));
    counts
}

/// The `most` commonest words of all groups together.
pub fn commonest_words(groups: &[IndexMap<String, usize>], most: usize) -> Vec<&str> {
    let mut totals: IndexMap<&str, usize> = IndexMap::new();
    groups.iter().flatten().for_each(|(word, count)| *totals.entry(word).or_default() += count);
    totals.sorted_by(|_, count, _, other| other.cmp(count)).map(|(word, _)| word).take(most).collect()
}
