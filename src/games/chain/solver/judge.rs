//! Verdicts on real words and on letters: by the reductions where they suffice, else by search.

use super::Verdict;
use super::board::Board;
use super::graph::{BundleId, Graph, Letter};
use super::prover::{Outlook, Prover};
use super::reduction::{Fate, Reduction};
use crate::games::budget::{Budget, Interrupted, Stop};

/// The nodes that a question gets at first. Each round gives it half as many again.
const FIRST_ALLOWANCE: u64 = 64;
/// Reducing a position counts as a node for each so many bundles and letters.
const BUNDLES_PER_NODE: usize = 12;

#[derive(Clone, Copy)]
pub enum Question {
    /// Does a word of this bundle win?
    Say(BundleId),
    /// Does whoever must play from this letter win?
    PlayFrom(Letter),
}

/// A question and what is known of its answer.
#[derive(Clone, Copy)]
pub struct Case {
    question: Question,
    pub verdict: Verdict,
    /// While unproven, an estimate of the work left to prove a win.
    pub distance: u64,
}

pub struct Judge<'a> {
    graph: &'a Graph,
    /// Each letter's fate before any word is played.
    fates: Vec<Fate>,
    prover: Prover<'a>,
}

impl<'a> Judge<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, fates: Reduction::new(graph, None).fates, prover: Prover::new(graph) }
    }

    /// A case for each bundle that may be played, in the graph's order.
    pub fn open_legal(&self, due: Option<usize>) -> Vec<Case> {
        self.graph.legal(due).map(|bundle| self.open(Question::Say(bundle))).collect()
    }

    /// What the reductions alone say, at no cost.
    pub fn open(&self, question: Question) -> Case {
        let verdict = match question {
            Question::Say(bundle) => self.verdict_at_a_glance(bundle),
            Question::PlayFrom(letter) => self.fates[letter].verdict(),
        };
        Case { question, verdict, distance: u64::MAX }
    }

    fn verdict_at_a_glance(&self, id: BundleId) -> Verdict {
        let bundle = &self.graph.bundles[id];
        match self.fates[bundle.last] {
            Fate::WinsByExit => Verdict::Loses,
            // A loop turns the tables on a letter that has nothing else.
            fate if bundle.is_loop() => fate.verdict(),
            fate if bundle.size() > bundle.answers => fate.verdict().for_opponent(),
            // A cancelled word sets its answer free, which may change any fate.
            _ => Verdict::Unproven,
        }
    }

    /// Searches the unproven cases in rounds, so that a hard one never starves an easy one, until `enough`
    /// says so, all are proven, or `nodes` are spent.
    pub fn settle(
        &mut self,
        cases: &mut [Case],
        nodes: u64,
        budget: &mut Budget,
        enough: impl Fn(&Case) -> bool,
    ) -> Result<(), Interrupted> {
        let deadline = budget.spent().saturating_add(nodes);
        let mut allowance = FIRST_ALLOWANCE + self.reduction_cost();
        while cases.iter().any(|case| case.verdict == Verdict::Unproven) {
            for case in cases.iter_mut().filter(|case| case.verdict == Verdict::Unproven) {
                let left = deadline.saturating_sub(budget.spent());
                if left == 0 {
                    return Ok(());
                }
                match self.search(case, allowance.min(left), budget) {
                    Err(Stop::Interrupted) => return Err(Interrupted),
                    Err(Stop::Exhausted) => return Ok(()),
                    Ok(()) if enough(case) => return Ok(()),
                    Ok(()) => {}
                }
            }
            allowance = allowance.saturating_add(allowance / 2);
        }
        Ok(())
    }

    /// Looks for any one bundle that wins from `letter`, where the reductions leave that open. Unlike
    /// [`Self::settle`], it gives most of the `nodes` to the words that promise most.
    pub fn find_win(
        &mut self,
        letter: Letter,
        nodes: u64,
        budget: &mut Budget,
    ) -> Result<Option<BundleId>, Interrupted> {
        if self.fates[letter] != Fate::Open {
            return Ok(None);
        }
        let board = Board::new(self.graph, Reduction::new(self.graph, None).counts, letter);
        match self.prover.prove(board, nodes, budget) {
            Ok(Outlook::Won { by, .. }) => Ok(Some(by)),
            Ok(_) | Err(Stop::Exhausted) => Ok(None),
            Err(Stop::Interrupted) => Err(Interrupted),
        }
    }

    fn reduction_cost(&self) -> u64 {
        (self.graph.bundles.len() + self.graph.letters().len()).div_ceil(BUNDLES_PER_NODE) as u64
    }

    fn search(&mut self, case: &mut Case, allowance: u64, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend(self.reduction_cost())?;
        let (played, due) = match case.question {
            Question::Say(bundle) => (Some(bundle), self.graph.bundles[bundle].last),
            Question::PlayFrom(letter) => (None, letter),
        };
        let Reduction { fates, counts } = Reduction::new(self.graph, played);
        let mut verdict = fates[due].verdict();
        if verdict == Verdict::Unproven {
            match self.prover.prove(Board::new(self.graph, counts, due), allowance, budget)? {
                Outlook::Won { .. } => verdict = Verdict::Wins,
                Outlook::Lost(_) => verdict = Verdict::Loses,
                Outlook::Open(numbers) => {
                    case.distance = if played.is_some() { numbers.loss } else { numbers.win }
                }
            }
        }
        case.verdict = if played.is_some() { verdict.for_opponent() } else { verdict };
        Ok(())
    }
}
