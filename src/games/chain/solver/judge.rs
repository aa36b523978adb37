//! Verdicts on real words and on letters: by the reductions where they suffice, else by search.

use super::Verdict;
use super::board::{Board, Fate};
use super::graph::{BundleId, Graph, Letter};
use super::proof::Prover;
use super::table::Table;
use crate::games::budget::{Budget, Interrupted, Stop};

/// The nodes that a question gets at first. Each round gives it half as many again.
const FIRST_ALLOWANCE: u64 = 64;
/// Laying out a board counts as a node for each so many bundles and letters.
const BUNDLES_PER_NODE: usize = 4;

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
    pub question: Question,
    pub verdict: Verdict,
    /// While unproven, an estimate of the work left to prove a win.
    pub distance: u32,
}

pub struct Judge<'a> {
    graph: &'a Graph,
    /// Each letter's fate before any word is played.
    fates: Vec<Fate>,
    prover: Prover,
}

impl<'a> Judge<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let board = Board::new(graph, None);
        let fates = graph.letters().map(|letter| board.fate(letter)).collect();
        Self { graph, fates, prover: Prover::new(Table::new(Table::CAPACITY)) }
    }

    /// What the reductions alone say, at no cost.
    pub fn open(&self, question: Question) -> Case {
        let verdict = match question {
            Question::Say(bundle) => self.verdict_at_a_glance(bundle),
            Question::PlayFrom(letter) => self.fates[letter].verdict(),
        };
        Case { question, verdict, distance: u32::MAX }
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
        let mut allowance = FIRST_ALLOWANCE;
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

    fn search(&mut self, case: &mut Case, allowance: u64, budget: &mut Budget) -> Result<(), Stop> {
        let size = self.graph.bundles.len() + self.graph.letters().len();
        budget.spend(size.div_ceil(BUNDLES_PER_NODE) as u64)?;
        let (played, due) = match case.question {
            Question::Say(bundle) => (Some(bundle), self.graph.bundles[bundle].last),
            Question::PlayFrom(letter) => (None, letter),
        };
        let mut board = Board::new(self.graph, played);
        board.start_at(due);
        let numbers = self.prover.prove(&mut board, allowance, budget)?;
        (case.verdict, case.distance) = match played {
            Some(_) => (numbers.verdict().for_opponent(), numbers.loss),
            None => (numbers.verdict(), numbers.win),
        };
        Ok(())
    }
}
