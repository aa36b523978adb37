//! The fewest questions that leave only one character.
//!
//! Only one question about each attribute is true of that character. It rules out the rivals: the
//! characters with another value. So this is the set cover problem: choose attributes until every rival
//! is ruled out. A greedy cover comes first, and a depth-first search then looks for shorter ones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Question;
use crate::games::budget::{Budget, Interrupted, Stop, if_finished};

/// The search recurses once for each question, so it does not try to shorten a longer list than this.
const MAX_QUESTIONS: usize = 256;

/// The work that is counted for one step of the search, apart from its loops over rivals and attributes.
const STEP_WORK: usize = 20;

const WORD_BITS: usize = u64::BITS as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Isolation {
    /// In table order.
    pub questions: Vec<Question>,
    /// Whether it is proven that fewer questions are not enough.
    pub exact: bool,
}

/// The fewest questions, all true of `character`, that leave only this character and its twins.
pub fn isolate(
    columns: &[Vec<u32>],
    character: usize,
    budget: &mut Budget,
) -> Result<Isolation, Interrupted> {
    let cover = Cover::new(columns, character, budget)?;
    let mut attributes = cover.greedy(budget)?;
    let exact = if_finished(cover.shorten(&mut attributes, budget))?.is_some();
    if exact && let Some(first) = if_finished(cover.first_in_table_order(attributes.len(), budget))? {
        attributes = first;
    }
    attributes.sort_unstable();
    let true_of_character = |attribute: usize| Question { attribute, value: columns[attribute][character] };
    Ok(Isolation { questions: attributes.into_iter().map(true_of_character).collect(), exact })
}

/// A bitset of rivals. Those with the fewest differences have the lowest numbers.
#[derive(Clone)]
struct Rivals(Vec<u64>);

impl Rivals {
    fn filtered(rivals: &[usize], belongs: impl Fn(usize) -> bool) -> Self {
        let pack =
            |chunk: &[usize]| chunk.iter().rfold(0, |word, &rival| word << 1 | u64::from(belongs(rival)));
        Self(rivals.chunks(WORD_BITS).map(pack).collect())
    }

    fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        Some(word * WORD_BITS + self.0[word].trailing_zeros() as usize)
    }

    fn contains(&self, rival: usize) -> bool {
        self.0[rival / WORD_BITS] >> (rival % WORD_BITS) & 1 == 1
    }

    fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(mine, theirs)| mine & !theirs == 0)
    }

    fn count_shared(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).map(|(mine, theirs)| (mine & theirs).count_ones()).sum()
    }

    fn without(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(mine, theirs)| mine & !theirs).collect())
    }
}

struct Cover {
    everyone: Rivals,
    /// For each attribute, the rivals that it rules out.
    ruled_out: Vec<Rivals>,
}

impl Cover {
    fn new(columns: &[Vec<u32>], character: usize, budget: &mut Budget) -> Result<Self, Interrupted> {
        let mut differences = vec![0_usize; columns.first().map_or(0, Vec::len)];
        for column in columns {
            budget.spend_anyway(column.len() as u64)?;
            for (count, &value) in differences.iter_mut().zip(column) {
                *count += usize::from(value != column[character]);
            }
        }
        let mut rivals: Vec<usize> = (0..differences.len()).filter(|&other| differences[other] > 0).collect();
        rivals.sort_by_key(|&rival| differences[rival]);
        let ruled_out = columns
            .iter()
            .map(|column| Rivals::filtered(&rivals, |rival| column[rival] != column[character]))
            .collect();
        Ok(Self { everyone: Rivals::filtered(&rivals, |_| true), ruled_out })
    }

    /// The lazy greedy algorithm: it always takes the attribute that rules out the most rivals. This gain
    /// never grows, so an old gain is an upper bound, and only the highest one must be counted again.
    fn greedy(&self, budget: &mut Budget) -> Result<Vec<usize>, Interrupted> {
        let mut remaining = self.everyone.clone();
        let mut gains: BinaryHeap<_> =
            self.attributes().map(|attribute| (u32::MAX, Reverse(attribute))).collect();
        let mut chosen = Vec::new();
        while let Some((old_gain, Reverse(attribute))) = gains.pop() {
            budget.spend_anyway((STEP_WORK + remaining.0.len()) as u64)?;
            let gain = remaining.count_shared(&self.ruled_out[attribute]);
            if gain == old_gain {
                remaining = remaining.without(&self.ruled_out[attribute]);
                chosen.push(attribute);
            } else if gain > 0 {
                gains.push((gain, Reverse(attribute)));
            }
        }
        Ok(chosen)
    }

    /// Replaces `best` by shorter and shorter covers, until it has proven that there is no shorter one.
    fn shorten(&self, best: &mut Vec<usize>, budget: &mut Budget) -> Result<(), Stop> {
        if best.len() > MAX_QUESTIONS {
            return Err(Stop::Exhausted);
        }
        let all: Vec<usize> = self.attributes().collect();
        while let Some(fewer) = best.len().checked_sub(1)
            && let Some(shorter) = self.find(&self.everyone, &all, fewer, budget)?
        {
            *best = shorter;
        }
        Ok(())
    }

    /// The first cover of size `least` in table order. An attribute is taken if later ones can complete
    /// the cover.
    fn first_in_table_order(&self, least: usize, budget: &mut Budget) -> Result<Vec<usize>, Stop> {
        let all: Vec<usize> = self.attributes().collect();
        let mut remaining = self.everyone.clone();
        let mut chosen = Vec::new();
        for attribute in self.attributes() {
            let Some(more) = least.checked_sub(chosen.len() + 1) else { break };
            let left = remaining.without(&self.ruled_out[attribute]);
            if self.find(&left, &all[attribute + 1..], more, budget)?.is_some() {
                remaining = left;
                chosen.push(attribute);
            }
        }
        Ok(chosen)
    }

    /// Up to `most` of the `allowed` attributes that rule out everyone `remaining`.
    fn find(
        &self,
        remaining: &Rivals,
        allowed: &[usize],
        most: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<usize>>, Stop> {
        budget.spend((STEP_WORK + remaining.0.len() + 2 * allowed.len()) as u64)?;
        let Some(closest) = remaining.first() else { return Ok(Some(Vec::new())) };
        if most <= 1 {
            let last_needed =
                allowed.iter().find(|&&last| most == 1 && remaining.is_within(&self.ruled_out[last]));
            return Ok(last_needed.map(|&last| vec![last]));
        }
        // Some attribute must rule out the most similar rival, and this rival leaves the fewest choices.
        let (choices, mut others): (Vec<usize>, Vec<usize>) =
            allowed.iter().partition(|&&attribute| self.ruled_out[attribute].contains(closest));
        // Each choice is combined only with the choices before it, so that no set is tried twice.
        for attribute in choices {
            let left = remaining.without(&self.ruled_out[attribute]);
            if let Some(mut found) = self.find(&left, &others, most - 1, budget)? {
                found.push(attribute);
                return Ok(Some(found));
            }
            others.push(attribute);
        }
        Ok(None)
    }

    fn attributes(&self) -> impl Iterator<Item = usize> + use<> {
        0..self.ruled_out.len()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::ISOLATE_BUDGET;
    use super::super::tests::*;
    use super::*;

    fn attributes(isolation: &Isolation) -> Vec<usize> {
        isolation.questions.iter().map(|question| question.attribute).collect()
    }

    fn singles_out_the_first_character(columns: &[Vec<u32>], attributes: &[usize]) -> bool {
        everyone(columns).into_iter().all(|other| {
            let agrees = |column: &Vec<u32>| column[other] == column[0];
            columns.iter().all(agrees) || !attributes.iter().all(|&attribute| agrees(&columns[attribute]))
        })
    }

    #[test]
    fn the_original_table_needs_two_to_four_questions() {
        let needed = |character| {
            isolate(&original_table(), character, &mut budget(ISOLATE_BUDGET)).unwrap().questions.len()
        };
        let expected = [2, 2, 2, 2, 3, 2, 2, 2, 2, 2, 4, 2, 3, 2, 2, 2, 3, 4, 2, 2, 3, 2, 2, 2];
        assert_eq!((0..24).map(needed).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn no_columns_need_no_questions() {
        assert_eq!(
            isolate(&[], 0, &mut budget(ISOLATE_BUDGET)),
            Ok(Isolation { questions: vec![], exact: true })
        );
    }

    #[test]
    fn a_list_too_long_to_search_is_unproven() {
        let rivals = MAX_QUESTIONS + 1;
        let own_trait = |owner| (0..=rivals).map(|character| u32::from(character == owner)).collect();
        let columns: Columns = (1..=rivals).map(own_trait).collect();
        let isolation = isolate(&columns, 0, &mut budget(ISOLATE_BUDGET)).unwrap();
        assert_eq!((isolation.questions.len(), isolation.exact), (rivals, false));
    }

    #[test]
    fn ctrl_c_stops_the_search() {
        assert_eq!(isolate(&original_table(), 0, &mut interrupted(u64::MAX)), Err(Interrupted));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn it_finds_the_first_of_the_shortest_lists(columns in tables(80, 8)) {
            let subset = |mask: u32| (0..columns.len()).filter(|bit| mask >> bit & 1 == 1).collect::<Vec<_>>();
            let expected = (0..1 << columns.len())
                .map(subset)
                .filter(|attributes| singles_out_the_first_character(&columns, attributes))
                .min_by_key(|attributes| (attributes.len(), attributes.clone()));
            let isolation = isolate(&columns, 0, &mut budget(ISOLATE_BUDGET)).unwrap();
            prop_assert_eq!((Some(attributes(&isolation)), isolation.exact), (expected, true));
        }

        #[test]
        fn any_budget_singles_the_character_out(columns in tables(80, 8), limit in 0..2000_u64) {
            let isolation = isolate(&columns, 0, &mut budget(limit)).unwrap();
            prop_assert!(singles_out_the_first_character(&columns, &attributes(&isolation)));
            prop_assert!(isolation.questions.iter().all(|asked| columns[asked.attribute][0] == asked.value));
        }
    }
}
