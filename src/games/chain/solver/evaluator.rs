//! Gives verdicts on words and letters. It uses the reductions first, and searches when they do not decide.

use super::Verdict;
use super::graph::{Graph, GroupId, Letter};
use super::prover::{Evaluation, Prover};
use super::reduction::{LetterValue, Reduction};
use super::state::SearchState;
use crate::games::budget::{Budget, Interrupted, Stop};

/// The number of nodes that a query gets in the first round. The number grows by half in each round.
const FIRST_NODE_LIMIT: u64 = 64;
/// Reducing a position costs one node for each this many groups and letters.
const GROUPS_PER_NODE: usize = 12;

#[derive(Clone, Copy)]
pub enum Question {
    /// Whether a word of this group wins.
    Say(GroupId),
    /// Whether the player who must start a word with this letter wins.
    PlayFrom(Letter),
}

/// A question and what is known of its answer.
#[derive(Clone, Copy)]
pub struct Query {
    question: Question,
    pub verdict: Verdict,
    /// While the verdict is unproven, an estimate of the work needed to prove a win.
    pub work_to_win: u64,
}

pub struct Evaluator<'a> {
    graph: &'a Graph,
    /// Each letter's value before any word is played.
    values: Vec<LetterValue>,
    prover: Prover<'a>,
}

impl<'a> Evaluator<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, values: Reduction::new(graph, None).values, prover: Prover::new(graph) }
    }

    /// A query for each group that may be played, in the graph's order.
    pub fn legal_queries(&self, due: Option<usize>) -> Vec<Query> {
        self.graph.legal(due).map(|group| self.query(Question::Say(group))).collect()
    }

    /// A query with the verdict of the reductions alone. It spends no budget.
    pub fn query(&self, question: Question) -> Query {
        let verdict = match question {
            Question::Say(group) => self.verdict_without_search(group),
            Question::PlayFrom(letter) => self.values[letter].verdict(),
        };
        Query { question, verdict, work_to_win: u64::MAX }
    }

    fn verdict_without_search(&self, id: GroupId) -> Verdict {
        let group = &self.graph.groups[id];
        match self.values[group.last] {
            LetterValue::WinsByExit => Verdict::Loses,
            // After a loop the opponent is at the same letter. If the loop was the only good word there, the
            // opponent loses.
            value if group.is_loop() => value.verdict(),
            value if group.size() > group.opposite_words => value.verdict().for_opponent(),
            // After a cancelled word is played, its opposite word counts again, which may change the value of
            // any letter.
            _ => Verdict::Unproven,
        }
    }

    /// Searches the unproven queries in rounds, so that a hard query cannot use the budget that an easy one
    /// needs. It stops when a query `is_enough`, when all queries are proven, or when `nodes` are spent.
    pub fn search_all(
        &mut self,
        queries: &mut [Query],
        nodes: u64,
        budget: &mut Budget,
        is_enough: impl Fn(&Query) -> bool,
    ) -> Result<(), Interrupted> {
        let deadline = budget.spent().saturating_add(nodes);
        let mut node_limit = FIRST_NODE_LIMIT + self.reduction_cost();
        while queries.iter().any(|query| query.verdict == Verdict::Unproven) {
            for query in queries.iter_mut().filter(|query| query.verdict == Verdict::Unproven) {
                let left = deadline.saturating_sub(budget.spent());
                if left == 0 {
                    return Ok(());
                }
                match self.search(query, node_limit.min(left), budget) {
                    Err(Stop::Interrupted) => return Err(Interrupted),
                    Err(Stop::Exhausted) => return Ok(()),
                    Ok(()) if is_enough(query) => return Ok(()),
                    Ok(()) => {}
                }
            }
            node_limit = node_limit.saturating_add(node_limit / 2);
        }
        Ok(())
    }

    /// Searches for any group that wins from `letter`, if the reductions do not decide the letter. Unlike
    /// [`Self::search_all`], it gives most of the `nodes` to the most promising words.
    pub fn find_win(
        &mut self,
        letter: Letter,
        nodes: u64,
        budget: &mut Budget,
    ) -> Result<Option<GroupId>, Interrupted> {
        if self.values[letter] != LetterValue::Unproven {
            return Ok(None);
        }
        let state = SearchState::new(self.graph, Reduction::new(self.graph, None).counts, letter);
        match self.prover.prove(state, nodes, budget) {
            Ok(Evaluation::Won { winning_move, .. }) => Ok(Some(winning_move)),
            Ok(_) | Err(Stop::Exhausted) => Ok(None),
            Err(Stop::Interrupted) => Err(Interrupted),
        }
    }

    fn reduction_cost(&self) -> u64 {
        (self.graph.groups.len() + self.graph.letters().len()).div_ceil(GROUPS_PER_NODE) as u64
    }

    /// Improves one query: by the reductions of its own position, and then by the prover.
    fn search(&mut self, query: &mut Query, node_limit: u64, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend(self.reduction_cost())?;
        let (played, due) = match query.question {
            Question::Say(group) => (Some(group), self.graph.groups[group].last),
            Question::PlayFrom(letter) => (None, letter),
        };
        let Reduction { values, counts } = Reduction::new(self.graph, played);
        let mut verdict = values[due].verdict();
        if verdict == Verdict::Unproven {
            match self.prover.prove(SearchState::new(self.graph, counts, due), node_limit, budget)? {
                Evaluation::Won { .. } => verdict = Verdict::Wins,
                Evaluation::Lost(_) => verdict = Verdict::Loses,
                Evaluation::Unproven(numbers) => {
                    query.work_to_win = if played.is_some() { numbers.loss } else { numbers.win }
                }
            }
        }
        query.verdict = if played.is_some() { verdict.for_opponent() } else { verdict };
        Ok(())
    }
}
