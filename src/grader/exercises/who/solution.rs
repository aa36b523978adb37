//! What a program must print, without any wording: the roster, the lists and the verdict.

use crate::games::who::view::original::{LOST, MOVE, ROSTER, WON};
use crate::grader::engine::wording_key;
use crate::input::Document;

/// The words of a table, by which the lines of an output are recognised.
#[derive(Debug, Default)]
pub struct Vocabulary {
    pub names: Vec<String>,
    pub attributes: Vec<String>,
    pub values: Vec<String>,
}

/// Characters are indices into the names of a [`Vocabulary`]. Each list is in ascending order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub roster: Vec<usize>,
    pub steps: Vec<Step>,
    pub is_won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The attribute that the question asks about.
    pub attribute: usize,
    pub remaining: Vec<usize>,
}

impl Solution {
    pub fn new(roster: Vec<usize>, steps: Vec<Step>) -> Self {
        let is_won = steps.last().map_or(&roster, |step| &step.remaining).len() == 1;
        Self { roster, steps, is_won }
    }

    /// The characters that are left after so many questions.
    pub fn after(&self, questions: usize) -> &[usize] {
        questions
            .checked_sub(1)
            .and_then(|step| self.steps.get(step))
            .map_or(&self.roster, |step| &step.remaining)
    }

    pub fn last_list(&self) -> &[usize] {
        self.after(self.steps.len())
    }

    /// Reads an output in the original exercise's wording, for a case that has no other files.
    pub fn from_original(expected: &Document) -> Option<(Vocabulary, Self)> {
        let (mut vocabulary, mut steps) = (Vocabulary::default(), Vec::<Step>::new());
        let is = |line: &str, wording: &str| wording_key(line) == wording_key(wording);
        let lines = expected.lines().map(|(_, line)| line.trim()).skip_while(|line| !is(line, ROSTER));
        for line in lines.take_while(|line| !is(line, WON) && !is(line, LOST)) {
            let question = line.strip_prefix(MOVE).and_then(|rest| rest.split_once(':')?.1.split_once('='));
            match (question, line.split_once(" -"), steps.last_mut()) {
                (Some((attribute, _)), ..) => {
                    steps.push(Step { attribute: vocabulary.attributes.len(), remaining: Vec::new() });
                    vocabulary.attributes.push(attribute.trim().to_owned());
                }
                (None, Some((name, _)), None) => vocabulary.names.push(name.to_owned()),
                (None, Some((name, _)), Some(step)) => {
                    step.remaining.push(vocabulary.names.iter().position(|known| known == name)?);
                    step.remaining.sort_unstable();
                }
                (None, None, _) => {}
            }
        }
        let roster: Vec<usize> = (0..vocabulary.names.len()).collect();
        (!roster.is_empty()).then(|| (vocabulary, Self::new(roster, steps)))
    }
}
