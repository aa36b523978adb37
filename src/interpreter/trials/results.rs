//! The rows of an experiment. They are stored by column, which needs little memory.

use indexmap::{IndexMap, IndexSet};

use super::Plan;
use super::statistics::extremes;
use crate::command::Value;
use crate::input::limits;
use crate::output::Failure;
use crate::output::spreadsheet::Cell;

/// The results of one trial, by name.
pub type TrialResults = Vec<(String, Value)>;

#[derive(Default)]
pub struct Results {
    pub columns: IndexMap<String, ResultColumn>,
    trials: usize,
    /// The size of all the different words.
    word_bytes: usize,
}

/// A list ends at the last trial that has an entry in it, so a column of numbers has no list of words.
#[derive(Default)]
pub struct ResultColumn {
    /// By trial. Not a number where a trial has none.
    numbers: Vec<f64>,
    /// By trial: 1 more than the index in `words`, or 0 where a trial has no word.
    word_of_trial: Vec<u32>,
    words: IndexSet<String>,
}

/// What one trial has in one column.
#[derive(Clone, Copy)]
pub enum Observation<'a> {
    Missing,
    Number(f64),
    /// Any value that is not a number, as `print` shows it.
    Word(&'a str),
}

impl ResultColumn {
    pub fn entry(&self, trial: u64) -> Observation<'_> {
        let number = self.numbers.get(trial as usize).filter(|number| !number.is_nan());
        let word = self.word_of_trial.get(trial as usize).and_then(|word| word.checked_sub(1));
        match (number, word) {
            (Some(&number), _) => Observation::Number(number),
            (_, Some(word)) => Observation::Word(&self.words[word as usize]),
            _ => Observation::Missing,
        }
    }

    pub fn is_numeric(&self) -> bool {
        self.words.is_empty()
    }

    /// The least and the greatest number.
    pub fn range(&self) -> (f64, f64) {
        extremes(self.numbers.iter().copied())
    }

    pub fn has_only_whole_numbers(&self) -> bool {
        self.numbers.iter().all(|number| number.is_nan() || number.fract() == 0.0)
    }
}

impl Results {
    pub fn trials(&self) -> u64 {
        self.trials as u64
    }

    pub fn add(&mut self, row: TrialResults) -> Result<(), Failure> {
        for (name, value) in row.into_iter().filter(|(_, value)| !value.is_null()) {
            let column = self.columns.entry(name).or_default();
            if let Some(number) = value.as_real() {
                column.numbers.resize(self.trials, f64::NAN);
                column.numbers.push(number);
            } else {
                let word = value.to_string();
                let bytes = word.len();
                let (index, is_new) = column.words.insert_full(word);
                self.word_bytes += if is_new { bytes } else { 0 };
                column.word_of_trial.resize(self.trials, 0);
                column.word_of_trial.push(index as u32 + 1);
            }
        }
        self.trials += 1;
        limits::FILE.check(self.word_bytes)
    }

    /// The headings, and then for each trial its seed, its group's values and its results.
    pub fn rows(&self, plan: &Plan) -> impl Iterator<Item = Vec<Cell>> {
        let names = plan.variables.iter().chain(self.columns.keys()).map(String::as_str);
        let headings = ["seed"].into_iter().chain(names).map(Cell::from).collect();
        let row = |trial: u64| {
            let cell =
                |value: &Value| value.as_real().map_or_else(|| Cell::Text(value.to_string()), Cell::Number);
            let values = plan.groups[plan.group(trial)].iter().map(cell);
            let results = self.columns.values().map(|column| match column.entry(trial) {
                Observation::Missing => Cell::Empty,
                Observation::Number(number) => Cell::Number(number),
                Observation::Word(word) => word.into(),
            });
            [Cell::Number(plan.seed(trial) as f64)].into_iter().chain(values).chain(results).collect()
        };
        [headings].into_iter().chain((0..self.trials()).map(row))
    }
}
