//! The perfect bot's choice of a word.

use super::graph::Graph;
use super::judge::{Case, Judge, Question};
use super::{Link, Verdict};
use crate::games::budget::{Budget, Interrupted};

/// The best link that starts with `due`, or the best opening, with what is proven of it.
pub fn best_move(
    links: &[Link],
    due: Option<usize>,
    budget: &mut Budget,
) -> Result<Option<(usize, Verdict)>, Interrupted> {
    let graph = Graph::new(links);
    let mut judge = Judge::new(&graph);
    let mut bundles: Vec<_> = graph.legal(due).collect();
    bundles.sort_by_cached_key(|&bundle| graph.links(bundle)[0]);
    let mut cases: Vec<Case> = bundles.iter().map(|&bundle| judge.open(Question::Say(bundle))).collect();
    let wins = |case: &Case| case.verdict == Verdict::Wins;
    if !cases.iter().any(wins) {
        judge.settle(&mut cases, u64::MAX, budget, wins)?;
    }
    if let Some(winner) = cases.iter().position(wins) {
        judge.settle(&mut cases[..winner], budget.left() / 4, budget, |_| false)?;
    }
    let best = bundles.iter().zip(&cases).min_by_key(|(_, case)| match case.verdict {
        Verdict::Wins => (0, 0),
        Verdict::Unproven => (1, case.distance),
        Verdict::Loses => (2, 0),
    });
    Ok(best.map(|(&bundle, case)| (graph.links(bundle)[0], case.verdict)))
}
