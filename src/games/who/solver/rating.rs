//! The best questions to ask next, each rated by the tree that follows it.

use rustc_hash::FxHashSet;

use super::Question;
use super::greedy::{RankedQuestion, greedy_nodes, splitting_questions};
use super::grouping::{BudgetShare, Grouping, Split};
use super::optimal::{BoundedSplit, NO_LIMIT, TreeSearch};
use super::tree::{Cost, cost_of};
use crate::games::budget::{Budget, Interrupted, Stop, if_finished};

/// A question, and what it costs to ask it first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedQuestion {
    pub question: Question,
    /// How many candidates answer yes.
    pub yes: usize,
    /// How many answer no.
    pub no: usize,
    /// The number of questions, including this one, summed over the candidates.
    pub total: u64,
    pub worst: usize,
    /// Whether the tree after this question is proven best. If not, it is the greedy tree.
    pub exact: bool,
}

/// The best `max_count` questions that split the candidates, best first. If the budget runs out there may
/// be fewer, but there is at least one if any question splits the candidates.
pub fn rate_questions(
    columns: &[Vec<u32>],
    candidates: &[usize],
    max_count: usize,
    budget: &mut Budget,
) -> Result<Vec<RatedQuestion>, Interrupted> {
    let mut ranking = Ranking { max_count, best: Vec::new() };
    if max_count > 0 && if_finished(rate_exactly(columns, candidates, &mut ranking, budget))?.is_none() {
        rate_greedily(columns, candidates, &mut ranking, budget)?;
    }
    Ok(ranking.best)
}

/// The `max_count` best questions so far, best first.
struct Ranking {
    max_count: usize,
    best: Vec<RatedQuestion>,
}

impl Ranking {
    fn holds(&self, question: Question) -> bool {
        self.best.iter().any(|rated| rated.question == question)
    }

    /// The highest total with which this split could still enter the ranking.
    fn limit(&self, bounded: &BoundedSplit) -> u64 {
        self.best.get(self.max_count - 1).map_or(NO_LIMIT, |last| {
            let loses_a_tie =
                (bounded.lower_bound.worst, bounded.split.question) > (last.worst, last.question);
            last.total - u64::from(loses_a_tie)
        })
    }

    fn offer(&mut self, rated: RatedQuestion) {
        let rank = |rated: &RatedQuestion| (rated.total, rated.worst, rated.question);
        let place = self.best.partition_point(|other| rank(other) < rank(&rated));
        self.best.insert(place, rated);
        self.best.truncate(self.max_count);
    }
}

/// Finds the best question first, so that it is in the ranking even if the budget runs out later.
fn rate_exactly(
    columns: &[Vec<u32>],
    candidates: &[usize],
    ranking: &mut Ranking,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let mut share = BudgetShare::most_of(budget);
    let grouping = Grouping::new(columns, candidates, &mut share)?;
    let rated = |split: &Split, Cost { total, worst }| {
        let yes = grouping.characters_in(split.yes).count();
        RatedQuestion { question: split.question, yes, no: candidates.len() - yes, total, worst, exact: true }
    };
    let mut search = TreeSearch::new(&grouping, share);
    let Some((best, cost)) = search.best_split(grouping.everyone())? else { return Ok(()) };
    ranking.offer(rated(&best, cost));
    for bounded in search.bounded_splits(grouping.everyone(), &grouping.splits)? {
        if bounded.split.question != best.question
            && let Some(cost) = search.cost_after(&bounded, &grouping.splits, ranking.limit(&bounded))?
        {
            ranking.offer(rated(bounded.split, cost));
        }
    }
    Ok(())
}

/// Rates the most even questions by the greedy tree that follows each.
fn rate_greedily(
    columns: &[Vec<u32>],
    candidates: &[usize],
    ranking: &mut Ranking,
    budget: &mut Budget,
) -> Result<(), Interrupted> {
    // Two questions with the same two sides are one split, so the side that sorts first identifies it.
    let mut seen = FxHashSet::default();
    // The work for the last question is the estimate for the next, which is rated only if the budget
    // covers it.
    let mut work_per_question = 0;
    for RankedQuestion { question, .. } in
        most_even_questions(columns, candidates, ranking.max_count, budget)?
    {
        if seen.len() == ranking.max_count || budget.left() < work_per_question {
            break;
        }
        let (yes, no) = question.divide(columns, candidates);
        if !seen.insert((&yes).min(&no).clone()) || ranking.holds(question) {
            continue;
        }
        let left_before = budget.left();
        let after_yes = cost_of(&greedy_nodes(columns, &yes, budget)?);
        let after_no = cost_of(&greedy_nodes(columns, &no, budget)?);
        work_per_question = (left_before - budget.left()).max(1);
        let Cost { total, worst } = Cost::of_asking(candidates.len() as u64, after_yes, after_no);
        ranking.offer(RatedQuestion { question, yes: yes.len(), no: no.len(), total, worst, exact: false });
    }
    Ok(())
}

/// Up to `max_count` questions about each attribute, the most even first.
fn most_even_questions(
    columns: &[Vec<u32>],
    candidates: &[usize],
    max_count: usize,
    budget: &mut Budget,
) -> Result<Vec<RankedQuestion>, Interrupted> {
    let mut questions = splitting_questions(columns, candidates, budget)?;
    let mut shortlist = Vec::new();
    for of_one_attribute in questions.chunk_by_mut(|a, b| a.question.attribute == b.question.attribute) {
        of_one_attribute.sort_unstable();
        shortlist.extend(of_one_attribute.iter().take(max_count));
    }
    shortlist.sort_unstable();
    Ok(shortlist)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::TREE_BUDGET;
    use super::super::tests::*;
    use super::*;

    #[test]
    fn a_table_of_too_many_groups_is_rated_by_greedy_trees() {
        // The bits of each character's number, with the first column repeated the other way round.
        let mut columns: Columns =
            (0..11).map(|bit| (0..2048).map(|character| character >> bit & 1).collect()).collect();
        columns.insert(1, columns[0].iter().map(|bit| 1 - bit).collect());
        let rated = rate_questions(&columns, &everyone(&columns), 3, &mut budget(TREE_BUDGET)).unwrap();
        let halves = |attribute| {
            let question = Question { attribute, value: 0 };
            RatedQuestion { question, yes: 1024, no: 1024, total: 11 * 2048, worst: 11, exact: false }
        };
        assert_eq!(rated, [0, 2, 3].map(halves));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_ranking_matches_brute_force((columns, characters) in positions(11, 6), max_count in 0..8_usize) {
            let rated = rate_questions(&columns, &characters, max_count, &mut budget(TREE_BUDGET)).unwrap();
            let expected = openings(&columns, &characters).into_iter().take(max_count).map(|(total, worst, question)| {
                let (yes, no) = question.divide(&columns, &characters);
                RatedQuestion { question, yes: yes.len(), no: no.len(), total, worst, exact: true }
            });
            prop_assert_eq!(rated, expected.collect::<Vec<_>>());
        }

        #[test]
        fn any_budget_gives_honest_ratings((columns, characters) in positions(11, 6), limit in 0..30_000_u64) {
            let rated = rate_questions(&columns, &characters, 4, &mut budget(limit)).unwrap();
            let mut unrated = openings(&columns, &characters);
            prop_assert_eq!(rated.is_empty(), unrated.is_empty());
            if rated.iter().any(|rated| rated.exact) {
                prop_assert_eq!(rated[0].question, unrated[0].2);
            }
            for RatedQuestion { question, total, exact, .. } in rated {
                let (least, ..) = unrated.remove(unrated.iter().position(|opening| opening.2 == question).unwrap());
                prop_assert!(total == least || total > least && !exact);
            }
        }
    }
}
