//! The greedy tree: always ask the question that splits the candidates most evenly.

use std::cmp::Reverse;

use super::Question;
use super::grouping::CELL_WORK;
use super::tree::{Node, branch};
use crate::games::budget::{Budget, Interrupted};

/// The values are counted again only after 1/`RECOUNT_DIVISOR` of the candidates have been separated.
/// Counting after every question would take quadratic time on a column of unique values.
const RECOUNT_DIVISOR: usize = 8;

/// A question that splits the candidates. The most even one sorts first, and ties are in table order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RankedQuestion {
    smaller_side: Reverse<usize>,
    pub question: Question,
    yes_is_smaller: bool,
}

impl RankedQuestion {
    /// For how many of so many candidates the answer is yes.
    pub fn yes_count(&self, candidates: usize) -> usize {
        if self.yes_is_smaller { self.smaller_side.0 } else { candidates - self.smaller_side.0 }
    }
}

/// How many of the candidates have each value of one attribute.
#[derive(Default)]
struct ValueCounts {
    attribute: usize,
    /// The number of candidates.
    size: usize,
    counts: Vec<usize>,
    /// The values that occur, so that the time depends on the candidates and not on all the column's values.
    values: Vec<u32>,
}

impl ValueCounts {
    fn count(&mut self, columns: &[Vec<u32>], attribute: usize, candidates: &[usize]) {
        for value in self.values.drain(..) {
            self.counts[value as usize] = 0;
        }
        (self.attribute, self.size) = (attribute, candidates.len());
        let column = &columns[attribute];
        for &character in candidates {
            let value = column[character] as usize;
            if value >= self.counts.len() {
                self.counts.resize(value + 1, 0);
            }
            if self.counts[value] == 0 {
                self.values.push(column[character]);
            }
            self.counts[value] += 1;
        }
    }

    /// The questions about this attribute that split the candidates.
    fn questions(&self) -> impl Iterator<Item = RankedQuestion> {
        self.values.iter().filter_map(|&value| self.ranked(value))
    }

    fn ranked(&self, value: u32) -> Option<RankedQuestion> {
        let yes = self.counts[value as usize];
        let no = self.size - yes;
        let question = Question { attribute: self.attribute, value };
        (no > 0).then_some(RankedQuestion {
            smaller_side: Reverse(yes.min(no)),
            question,
            yes_is_smaller: yes <= no,
        })
    }
}

/// Every question that splits the candidates, attribute by attribute.
pub fn splitting_questions(
    columns: &[Vec<u32>],
    candidates: &[usize],
    budget: &mut Budget,
) -> Result<Vec<RankedQuestion>, Interrupted> {
    let mut counts = ValueCounts::default();
    let mut questions = Vec::new();
    for attribute in 0..columns.len() {
        budget.spend_anyway((candidates.len() * CELL_WORK) as u64)?;
        counts.count(columns, attribute, candidates);
        questions.extend(counts.questions());
    }
    Ok(questions)
}

/// The nodes of the greedy tree. It finishes even if the budget runs out, in about `cells ×
/// log(characters)` steps.
pub fn greedy_nodes(
    columns: &[Vec<u32>],
    candidates: &[usize],
    budget: &mut Budget,
) -> Result<Vec<Node>, Interrupted> {
    let mut builder = TreeBuilder {
        columns,
        counts: ValueCounts::default(),
        nodes: vec![Node::default()],
        pending: vec![(0, candidates.to_vec())],
    };
    while let Some((node, candidates)) = builder.pending.pop() {
        match builder.most_even_question(&candidates, budget)? {
            None => builder.nodes[node] = Node::Found(candidates),
            Some(ranked) if ranked.smaller_side.0 >= candidates.len() / RECOUNT_DIVISOR => {
                builder.ask_one(node, &candidates, ranked.question)
            }
            Some(_) => builder.ask_several(node, &candidates, budget)?,
        }
    }
    Ok(builder.nodes)
}

struct TreeBuilder<'c> {
    columns: &'c [Vec<u32>],
    counts: ValueCounts,
    nodes: Vec<Node>,
    /// The nodes still to fill in, each with the characters that reach it.
    pending: Vec<(usize, Vec<usize>)>,
}

impl TreeBuilder<'_> {
    fn most_even_question(
        &mut self,
        candidates: &[usize],
        budget: &mut Budget,
    ) -> Result<Option<RankedQuestion>, Interrupted> {
        let mut best: Option<RankedQuestion> = None;
        for attribute in 0..self.columns.len() {
            // No question can be more even than one that halves the candidates.
            if best.map_or(0, |ranked| ranked.smaller_side.0) == candidates.len() / 2 {
                break;
            }
            budget.spend_anyway((candidates.len() * CELL_WORK) as u64)?;
            self.counts.count(self.columns, attribute, candidates);
            best = self.counts.questions().chain(best).min();
        }
        Ok(best)
    }

    fn ask_one(&mut self, node: usize, candidates: &[usize], question: Question) {
        let (yes, no) = branch(&mut self.nodes, node, question);
        let (yes_side, no_side) = question.divide(self.columns, candidates);
        self.pending.extend([(no, no_side), (yes, yes_side)]);
    }

    /// For candidates that no question splits evenly: asks several questions in a row, chosen by one count.
    fn ask_several(
        &mut self,
        mut node: usize,
        candidates: &[usize],
        budget: &mut Budget,
    ) -> Result<(), Interrupted> {
        let separators = self.separators(candidates, budget)?;
        let mut separated: Vec<(RankedQuestion, usize)> = separators
            .iter()
            .zip(candidates)
            .filter_map(|(&separator, &character)| Some((separator?, character)))
            .collect();
        separated.sort_unstable();
        let (mut separated_count, mut last_asked) = (0, None);
        for together in separated.chunk_by(|a, b| a.0 == b.0) {
            if separated_count >= candidates.len() / RECOUNT_DIVISOR {
                break;
            }
            let ranked = together[0].0;
            let (yes, no) = branch(&mut self.nodes, node, ranked.question);
            let (smaller, larger) = if ranked.yes_is_smaller { (yes, no) } else { (no, yes) };
            self.pending.push((smaller, together.iter().map(|&(_, character)| character).collect()));
            (node, separated_count, last_asked) = (larger, separated_count + together.len(), Some(ranked));
        }
        let rest = separators
            .iter()
            .zip(candidates)
            .filter(|&(&separator, _)| separator.is_none() || separator > last_asked);
        self.pending.push((node, rest.map(|(_, &character)| character).collect()));
        Ok(())
    }

    /// For each candidate, the most even question that has this candidate on its smaller side.
    fn separators(
        &mut self,
        candidates: &[usize],
        budget: &mut Budget,
    ) -> Result<Vec<Option<RankedQuestion>>, Interrupted> {
        let mut separators = vec![None; candidates.len()];
        for (attribute, column) in self.columns.iter().enumerate() {
            budget.spend_anyway((2 * candidates.len() * CELL_WORK) as u64)?;
            self.counts.count(self.columns, attribute, candidates);
            // If most candidates share a value, all the others are on the smaller side of its question too.
            let majority = self.counts.questions().find(|ranked| !ranked.yes_is_smaller);
            for (separator, &character) in separators.iter_mut().zip(candidates) {
                if let Some(own) =
                    self.counts.ranked(column[character]).filter(|ranked| ranked.yes_is_smaller)
                {
                    let best = majority.map_or(own, |majority| majority.min(own));
                    *separator = Some(separator.map_or(best, |earlier: RankedQuestion| earlier.min(best)));
                }
            }
        }
        Ok(separators)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::tests::*;
    use super::super::tree::cost_of;
    use super::*;

    #[test]
    fn a_long_column_of_ids_takes_linear_work() {
        let columns = [(0..20_000).collect()];
        let mut budget = budget(u64::MAX);
        let nodes = greedy_nodes(&columns, &everyone(&columns), &mut budget).unwrap();
        assert_eq!(cost_of(&nodes).worst, 19_999);
        assert!(budget.spent() < 100 * 20_000 * CELL_WORK as u64);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn few_candidates_get_the_most_even_question((columns, characters) in positions(2 * RECOUNT_DIVISOR - 1, 5)) {
            let nodes = greedy_nodes(&columns, &characters, &mut budget(0)).unwrap();
            for (question, reached) in walk(&columns, &characters, &nodes) {
                let splits = splits(&columns, &reached);
                let most_even = splits.iter().min_by_key(|(_, yes, no)| yes.len().abs_diff(no.len()));
                prop_assert_eq!(question, most_even.unwrap().0);
            }
        }

        #[test]
        fn uneven_questions_separate_all_but_twins((columns, characters) in positions(120, 4)) {
            walk(&columns, &characters, &greedy_nodes(&columns, &characters, &mut budget(0)).unwrap());
        }
    }
}
