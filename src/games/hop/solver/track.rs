//! Every hop of a race, and where paths merge.

use std::ops::Range;
use std::sync::Arc;

use crate::games::hop::rules::{Race, Rules};
use crate::input::text::composed;

/// A text with the value and the place of each letter. Letters are counted from 0.
pub struct Track {
    pub text: Arc<str>,
    pub values: Vec<u8>,
    /// For each letter, the offset in `text` of the character that gives it.
    pub offsets: Vec<u32>,
}

/// The race of one hopper from one of the first letters.
pub struct Start {
    pub hops: usize,
    /// Where it first meets the path from another start.
    pub joins: Option<Join>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Join {
    pub letter: usize,
    /// The first of the other starts whose path has this letter.
    pub start: usize,
}

impl Track {
    pub fn new(text: &str, rules: Rules) -> Self {
        let text: Arc<str> = composed(text).into();
        let (offsets, values) = rules.values(&text).map(|(offset, value)| (offset as u32, value)).unzip();
        Self { text, values, offsets }
    }

    /// The part of the track that has these letters. The range must not be empty.
    pub fn excerpt(&self, letters: Range<usize>) -> Self {
        let offsets = &self.offsets[letters.clone()];
        let (first, last) = (offsets[0], offsets[offsets.len() - 1]);
        Self {
            text: self.text[first as usize..self.text.ceil_char_boundary(last as usize + 1)].into(),
            values: self.values[letters].to_vec(),
            offsets: offsets.iter().map(|offset| offset - first).collect(),
        }
    }

    pub fn race(&self) -> Race {
        Race::over_values(&self.values)
    }

    /// The letters that a hopper stands on, from `start` to the last before she is out.
    pub fn path(&self, start: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(start), |&at| Some(at + usize::from(*self.values.get(at)?)))
            .take_while(|&at| at < self.values.len())
    }

    /// The first letter on which all of these starts stand at some time.
    pub fn merge(&self, starts: impl IntoIterator<Item = usize>) -> Option<usize> {
        let mut places: Vec<usize> = starts.into_iter().collect();
        loop {
            let front = places.iter().copied().max().filter(|&front| front < self.values.len())?;
            let Some(behind) = places.iter_mut().find(|place| **place < front) else { return Some(front) };
            *behind += usize::from(self.values[*behind]);
        }
    }

    /// The first `count` letters, each as a start.
    pub fn starts(&self, count: usize) -> Vec<Start> {
        let count = count.min(self.values.len());
        let joins = |start| {
            (0..count)
                .filter(|&other| other != start)
                .filter_map(|other| Some(Join { letter: self.merge([start, other])?, start: other }))
                .min()
        };
        (0..count).map(|start| Start { hops: self.path(start).count(), joins: joins(start) }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::random::Random;

    #[test]
    fn the_merge_is_the_first_letter_on_both_paths() {
        let mut random = Random::new(1, "texts");
        for _ in 0..300 {
            let text: String = (0..random.between(2, 120))
                .map(|_| *random.pick(&['a', 'b', 'b', 'd', 'z', 'ä']).unwrap())
                .collect();
            let track = Track::new(&text, Rules::Latin);
            assert_eq!(
                track.merge([0, 1]),
                track.path(0).find(|&letter| track.path(1).any(|other| other == letter))
            );
        }
    }

    #[test]
    fn an_excerpt_may_begin_and_end_inside_an_umlaut() {
        let excerpt = Track::new("Bär, Öl!", Rules::Latin).excerpt(2..5);
        assert_eq!(
            (&*excerpt.text, excerpt.values, excerpt.offsets),
            ("är, Ö", vec![5, 18, 15], vec![0, 2, 5])
        );
    }

    #[test]
    fn paths_of_even_hops_never_merge() {
        let track = Track::new(&"b".repeat(99), Rules::Latin);
        assert_eq!(
            (track.merge([0, 1]), track.starts(3)[2].joins),
            (None, Some(Join { letter: 2, start: 0 }))
        );
    }
}
