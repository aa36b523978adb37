//! The course of a race: the whole text, an excerpt of it, or random letters with its frequencies.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::reader::ReadContext;
use super::rules::{Race, Rules, letter};
use super::solver::Track;
use super::source::Source;
use crate::games::invalid_saved;
use crate::games::random::Random;
use crate::input::limits;
use crate::output::Failure;

/// With the text, this is enough to run the same race again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub rules: Rules,
    pub letters: Letters,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Letters {
    #[default]
    All,
    /// These letters of the text, counted from 0.
    Excerpt(Range<usize>),
    /// Each letter is a copy of a random letter of the text, whatever the others are.
    Random { count: usize, seed: u64 },
}

impl Course {
    pub fn whole_text(rules: Rules) -> Self {
        Self { rules, letters: Letters::All }
    }

    /// Only the result, which takes little memory on a course of any length.
    pub fn race(&self, source: &Source, reading: &mut ReadContext) -> Result<Race, Failure> {
        const LETTERS_AT_ONCE: usize = 1 << 16;
        match self.letters {
            Letters::All => source.race(self.rules, reading),
            Letters::Excerpt(ref range) => {
                Ok(Race::over_values(excerpt(&source.values(self.rules, reading)?, range)?))
            }
            Letters::Random { count, seed } => {
                let text = source.values(self.rules, reading)?;
                let (mut race, mut drawn) = (Race::default(), random_values(&text, seed).take(count));
                for done in (0..count).step_by(LETTERS_AT_ONCE) {
                    reading.watcher.progress(done as u64, count as u64)?;
                    race.feed(&drawn.by_ref().take(LETTERS_AT_ONCE).collect::<Vec<_>>());
                }
                Ok(race)
            }
        }
    }

    /// Every letter with its place, so that each hop can be shown.
    pub fn track(&self, source: &Source, reading: &mut ReadContext) -> Result<Arc<Track>, Failure> {
        match self.letters {
            Letters::All => source.track(self.rules, reading),
            Letters::Excerpt(ref range) => {
                let whole = source.track(self.rules, reading)?;
                excerpt(&whole.values, range)?;
                Ok(Arc::new(whole.excerpt(range.clone())))
            }
            Letters::Random { count, seed } => {
                limits::TRACED_TEXT.check(count)?;
                Ok(self.track_of(random_values(&source.values(self.rules, reading)?, seed).take(count)))
            }
        }
    }

    /// The track of a short course, or the first part of a long one. A course of any length has it.
    pub fn beginning(&self, source: &Source, reading: &mut ReadContext) -> Result<Arc<Track>, Failure> {
        const MAX_LENGTH: usize = 1 << 16;
        let is_short = source.kept().is_some_and(|text| text.len() <= MAX_LENGTH);
        Ok(match self.letters {
            Letters::All | Letters::Excerpt(_) if is_short => self.track(source, reading)?,
            Letters::All => Arc::new(Track::new(&source.beginning(MAX_LENGTH, reading)?, self.rules)),
            Letters::Excerpt(ref range) => self.track_of(
                excerpt(&source.values(self.rules, reading)?, range)?.iter().copied().take(MAX_LENGTH),
            ),
            Letters::Random { count, seed } => self.track_of(
                random_values(&source.values(self.rules, reading)?, seed).take(count.min(MAX_LENGTH)),
            ),
        })
    }

    /// The letters that have these values, written in groups.
    fn track_of(&self, values: impl Iterator<Item = u8>) -> Arc<Track> {
        const LETTERS_IN_GROUP: usize = 10;
        let mut text = String::new();
        for (index, value) in values.enumerate() {
            text.extend((index > 0 && index.is_multiple_of(LETTERS_IN_GROUP)).then_some(' '));
            text.push(letter(value));
        }
        Arc::new(Track::new(&text, self.rules))
    }
}

/// Only an edited save can name an excerpt that is empty or outside the text.
fn excerpt<'a>(values: &'a [u8], range: &Range<usize>) -> Result<&'a [u8], Failure> {
    values.get(range.clone()).filter(|part| !part.is_empty()).ok_or_else(|| invalid_saved("course"))
}

fn random_values(text: &[u8], seed: u64) -> impl Iterator<Item = u8> {
    let mut random = Random::new(seed, "letters");
    std::iter::from_fn(move || random.pick(text).copied())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_letters_have_the_frequencies_of_the_text_and_ignore_their_neighbours() {
        let drawn: Vec<u8> = random_values(&[1, 1, 1, 26], 1).take(16_000).collect();
        let pairs = |pair: [u8; 2]| drawn.chunks(2).filter(|found| **found == pair).count();
        // Of 8,000 pairs, 9/16 and 1/16 are expected. The standard deviations are 44 and 22.
        assert!(pairs([1, 1]).abs_diff(4500) < 150 && pairs([26, 26]).abs_diff(500) < 75);
    }
}
