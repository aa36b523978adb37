//! The best questions to ask next, each rated by the tree that follows it.

use rustc_hash::FxHashSet;

use super::Question;
use super::board::{Board, Split};
use super::bounds::Cost;
use super::effort::{CELL_WORK, Share, if_finished, spend_anyway};
use super::halving::{Cut, Tally, halving_nodes};
use super::optimal::{NO_LIMIT, Prospect, Search};
use super::tree::cost_of;
use crate::games::budget::{Budget, Interrupted, Stop};

/// A question, and what it costs to ask it first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    pub question: Question,
    /// How many candidates answer yes.
    pub yes: usize,
    /// How many answer no.
    pub no: usize,
    /// Questions summed over the candidates, this one included.
    pub total: u64,
    pub worst: usize,
    /// Whether the play that follows is proven best, or else is greedy.
    pub exact: bool,
}

/// The best `most` questions that split the candidates, best first. Past the budget there may be
/// fewer, but always one if anything splits.
pub fn rate_questions(
    columns: &[Vec<u32>],
    candidates: &[usize],
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<Rated>, Interrupted> {
    let mut ranking = Ranking { most, best: Vec::new() };
    if most > 0 && if_finished(rate_exactly(columns, candidates, &mut ranking, budget))?.is_none() {
        rate_by_halving(columns, candidates, &mut ranking, budget)?;
    }
    Ok(ranking.best)
}

/// The `most` best questions so far, best first.
struct Ranking {
    most: usize,
    best: Vec<Rated>,
}

impl Ranking {
    fn holds(&self, question: Question) -> bool {
        self.best.iter().any(|rated| rated.question == question)
    }

    /// The highest total with which `prospect` might still earn a place.
    fn limit(&self, prospect: &Prospect) -> u64 {
        self.best.get(self.most - 1).map_or(NO_LIMIT, |last| {
            let loses_a_tie = (prospect.floor.worst, prospect.split.question) > (last.worst, last.question);
            last.total - u64::from(loses_a_tie)
        })
    }

    fn offer(&mut self, rated: Rated) {
        let rank = |rated: &Rated| (rated.total, rated.worst, rated.question);
        let place = self.best.partition_point(|other| rank(other) < rank(&rated));
        self.best.insert(place, rated);
        self.best.truncate(self.most);
    }
}

/// Settles the best question before the others, so that it leads even if the budget ends midway.
fn rate_exactly(
    columns: &[Vec<u32>],
    candidates: &[usize],
    ranking: &mut Ranking,
    budget: &mut Budget,
) -> Result<(), Stop> {
    let mut share = Share::most_of(budget);
    let board = Board::new(columns, candidates, &mut share)?;
    let rated = |split: &Split, Cost { total, worst }| {
        let yes = board.people_in(split.yes).count();
        Rated { question: split.question, yes, no: candidates.len() - yes, total, worst, exact: true }
    };
    let mut search = Search::new(&board, share);
    let Some((best, cost)) = search.best_split(board.everyone())? else { return Ok(()) };
    ranking.offer(rated(&best, cost));
    for prospect in search.prospects(board.everyone(), &board.splits)? {
        if prospect.split.question != best.question
            && let Some(cost) = search.cost_after(&prospect, &board.splits, ranking.limit(&prospect))?
        {
            ranking.offer(rated(prospect.split, cost));
        }
    }
    Ok(())
}

/// Rates the most even questions by the greedy tree that follows each.
fn rate_by_halving(
    columns: &[Vec<u32>],
    candidates: &[usize],
    ranking: &mut Ranking,
    budget: &mut Budget,
) -> Result<(), Interrupted> {
    // A split is known by the lower of its sides, whichever of them answers yes.
    let mut seen = FxHashSet::default();
    // The last tree foretells the work of the next, so none is begun that the budget cannot cover.
    let mut work_per_question = 0;
    for Cut { question, .. } in most_even_cuts(columns, candidates, ranking.most, budget)? {
        if seen.len() == ranking.most || budget.left() < work_per_question {
            break;
        }
        let (yes, no) = question.divide(columns, candidates);
        if !seen.insert((&yes).min(&no).clone()) || ranking.holds(question) {
            continue;
        }
        let left_before = budget.left();
        let after_yes = cost_of(&halving_nodes(columns, &yes, budget)?);
        let after_no = cost_of(&halving_nodes(columns, &no, budget)?);
        work_per_question = (left_before - budget.left()).max(1);
        let Cost { total, worst } = Cost::of_asking(candidates.len() as u64, after_yes, after_no);
        ranking.offer(Rated { question, yes: yes.len(), no: no.len(), total, worst, exact: false });
    }
    Ok(())
}

/// The `most` most even cuts of each attribute, all in one order.
fn most_even_cuts(
    columns: &[Vec<u32>],
    candidates: &[usize],
    most: usize,
    budget: &mut Budget,
) -> Result<Vec<Cut>, Interrupted> {
    let mut tally = Tally::default();
    let mut shortlist = Vec::new();
    for attribute in 0..columns.len() {
        spend_anyway(budget, candidates.len() * CELL_WORK)?;
        tally.count(columns, attribute, candidates);
        let mut cuts: Vec<Cut> = tally.cuts().collect();
        cuts.sort_unstable();
        shortlist.extend(cuts.into_iter().take(most));
    }
    shortlist.sort_unstable();
    Ok(shortlist)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::TREE_EFFORT;
    use super::super::testing::*;
    use super::*;

    #[test]
    fn a_table_of_too_many_kinds_is_rated_by_halving() {
        // The bits of each person's number, with the first column repeated the other way round.
        let mut columns: Columns =
            (0..11).map(|bit| (0..2048).map(|person| person >> bit & 1).collect()).collect();
        columns.insert(1, columns[0].iter().map(|bit| 1 - bit).collect());
        let rated = rate_questions(&columns, &everybody(&columns), 3, &mut budget(TREE_EFFORT)).unwrap();
        let halves = |attribute| {
            let question = Question { attribute, value: 0 };
            Rated { question, yes: 1024, no: 1024, total: 11 * 2048, worst: 11, exact: false }
        };
        assert_eq!(rated, [0, 2, 3].map(halves));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_ranking_matches_brute_force((columns, people) in positions(11, 6), most in 0..8_usize) {
            let rated = rate_questions(&columns, &people, most, &mut budget(TREE_EFFORT)).unwrap();
            let expected = openings(&columns, &people).into_iter().take(most).map(|(total, worst, question)| {
                let (yes, no) = question.divide(&columns, &people);
                Rated { question, yes: yes.len(), no: no.len(), total, worst, exact: true }
            });
            prop_assert_eq!(rated, expected.collect::<Vec<_>>());
        }

        #[test]
        fn any_budget_gives_honest_ratings((columns, people) in positions(11, 6), limit in 0..30_000_u64) {
            let rated = rate_questions(&columns, &people, 4, &mut budget(limit)).unwrap();
            let mut unrated = openings(&columns, &people);
            prop_assert_eq!(rated.is_empty(), unrated.is_empty());
            if rated.iter().any(|rated| rated.exact) {
                prop_assert_eq!(rated[0].question, unrated[0].2);
            }
            for Rated { question, total, exact, .. } in rated {
                let (least, ..) = unrated.remove(unrated.iter().position(|opening| opening.2 == question).unwrap());
                prop_assert!(total == least || total > least && !exact);
            }
        }
    }
}
