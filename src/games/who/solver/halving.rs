//! The greedy tree: always ask the question that splits the candidates most evenly.

use std::cmp::Reverse;

use super::Question;
use super::effort::{CELL_WORK, spend_anyway};
use super::tree::{Node, branch};
use crate::games::budget::{Budget, Interrupted};

/// A group is counted afresh only once it has lost one part in this many. Counting after every
/// question would take quadratic time on a column of ids.
const PARTS: usize = 8;

/// A question that splits a group. The most even sorts first, and then list order decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cut {
    smaller_side: Reverse<usize>,
    pub question: Question,
    yes_is_smaller: bool,
}

/// How many of a group have each value of one attribute.
#[derive(Default)]
pub struct Tally {
    attribute: usize,
    headcount: usize,
    counts: Vec<usize>,
    /// The values in use, so that a small group never pays for a long list of values.
    values: Vec<u32>,
}

impl Tally {
    pub fn count(&mut self, columns: &[Vec<u32>], attribute: usize, group: &[usize]) {
        for value in self.values.drain(..) {
            self.counts[value as usize] = 0;
        }
        (self.attribute, self.headcount) = (attribute, group.len());
        let column = &columns[attribute];
        for &person in group {
            let value = column[person] as usize;
            if value >= self.counts.len() {
                self.counts.resize(value + 1, 0);
            }
            if self.counts[value] == 0 {
                self.values.push(column[person]);
            }
            self.counts[value] += 1;
        }
    }

    /// The questions about this attribute that split the group.
    pub fn cuts(&self) -> impl Iterator<Item = Cut> {
        self.values.iter().filter_map(|&value| self.cut(value))
    }

    fn cut(&self, value: u32) -> Option<Cut> {
        let yes = self.counts[value as usize];
        let no = self.headcount - yes;
        let question = Question { attribute: self.attribute, value };
        (no > 0).then_some(Cut { smaller_side: Reverse(yes.min(no)), question, yes_is_smaller: yes <= no })
    }
}

/// The nodes of the greedy tree. It finishes whatever the budget, in about `cells × log(people)` steps.
pub fn halving_nodes(
    columns: &[Vec<u32>],
    candidates: &[usize],
    budget: &mut Budget,
) -> Result<Vec<Node>, Interrupted> {
    let mut grower = Grower {
        columns,
        tally: Tally::default(),
        nodes: vec![Node::default()],
        unsettled: vec![(0, candidates.to_vec())],
    };
    while let Some((node, group)) = grower.unsettled.pop() {
        match grower.most_even_cut(&group, budget)? {
            None => grower.nodes[node] = Node::Found(group),
            Some(cut) if cut.smaller_side.0 >= group.len() / PARTS => {
                grower.halve(node, &group, cut.question)
            }
            Some(_) => grower.peel(node, &group, budget)?,
        }
    }
    Ok(grower.nodes)
}

struct Grower<'c> {
    columns: &'c [Vec<u32>],
    tally: Tally,
    nodes: Vec<Node>,
    /// The nodes still to fill in, each with the people who reach it.
    unsettled: Vec<(usize, Vec<usize>)>,
}

impl Grower<'_> {
    fn most_even_cut(&mut self, group: &[usize], budget: &mut Budget) -> Result<Option<Cut>, Interrupted> {
        let mut best: Option<Cut> = None;
        for attribute in 0..self.columns.len() {
            if best.map_or(0, |cut| cut.smaller_side.0) == group.len() / 2 {
                break;
            }
            spend_anyway(budget, group.len() * CELL_WORK)?;
            self.tally.count(self.columns, attribute, group);
            best = self.tally.cuts().chain(best).min();
        }
        Ok(best)
    }

    fn halve(&mut self, node: usize, group: &[usize], question: Question) {
        let (yes, no) = branch(&mut self.nodes, node, question);
        let (yes_group, no_group) = question.divide(self.columns, group);
        self.unsettled.extend([(no, no_group), (yes, yes_group)]);
    }

    /// Where every question is lopsided, asks a run of them on the strength of one count.
    fn peel(&mut self, mut node: usize, group: &[usize], budget: &mut Budget) -> Result<(), Interrupted> {
        let exits = self.exits(group, budget)?;
        let mut leavers: Vec<(Cut, usize)> =
            exits.iter().zip(group).filter_map(|(&exit, &person)| Some((exit?, person))).collect();
        leavers.sort_unstable();
        let (mut gone, mut last_asked) = (0, None);
        for together in leavers.chunk_by(|a, b| a.0 == b.0) {
            if gone >= group.len() / PARTS {
                break;
            }
            let cut = together[0].0;
            let (yes, no) = branch(&mut self.nodes, node, cut.question);
            let (smaller, larger) = if cut.yes_is_smaller { (yes, no) } else { (no, yes) };
            self.unsettled.push((smaller, together.iter().map(|&(_, person)| person).collect()));
            (node, gone, last_asked) = (larger, gone + together.len(), Some(cut));
        }
        let stayers = exits.iter().zip(group).filter(|&(&exit, _)| exit.is_none() || exit > last_asked);
        self.unsettled.push((node, stayers.map(|(_, &person)| person).collect()));
        Ok(())
    }

    /// For each of the group, the most even question that has them on its smaller side.
    fn exits(&mut self, group: &[usize], budget: &mut Budget) -> Result<Vec<Option<Cut>>, Interrupted> {
        let mut exits = vec![None; group.len()];
        for (attribute, column) in self.columns.iter().enumerate() {
            spend_anyway(budget, 2 * group.len() * CELL_WORK)?;
            self.tally.count(self.columns, attribute, group);
            let majority = self.tally.cuts().find(|cut| !cut.yes_is_smaller);
            for (exit, &person) in exits.iter_mut().zip(group) {
                if let Some(own) = self.tally.cut(column[person]).filter(|cut| cut.yes_is_smaller) {
                    let best = majority.map_or(own, |majority| majority.min(own));
                    *exit = Some(exit.map_or(best, |earlier: Cut| earlier.min(best)));
                }
            }
        }
        Ok(exits)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::testing::*;
    use super::super::tree::cost_of;
    use super::*;

    #[test]
    fn a_long_column_of_ids_takes_linear_work() {
        let columns = [(0..20_000).collect()];
        let mut budget = budget(u64::MAX);
        let nodes = halving_nodes(&columns, &everybody(&columns), &mut budget).unwrap();
        assert_eq!(cost_of(&nodes).worst, 19_999);
        assert!(budget.spent() < 100 * 20_000 * CELL_WORK as u64);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn small_groups_get_the_most_even_question((columns, people) in positions(2 * PARTS - 1, 5)) {
            let nodes = halving_nodes(&columns, &people, &mut budget(0)).unwrap();
            for (question, reached) in walk(&columns, &people, &nodes) {
                let splits = splits(&columns, &reached);
                let most_even = splits.iter().min_by_key(|(_, yes, no)| yes.len().abs_diff(no.len()));
                prop_assert_eq!(question, most_even.unwrap().0);
            }
        }

        #[test]
        fn peeling_tells_all_but_twins_apart((columns, people) in positions(120, 4)) {
            walk(&columns, &people, &halving_nodes(&columns, &people, &mut budget(0)).unwrap());
        }
    }
}
