//! The perfect bot's choice of a word.

use super::graph::{BundleId, Graph};
use super::judge::{Case, Judge, Question};
use super::{Link, Verdict};
use crate::games::budget::{Budget, Interrupted, Stop};

/// Choosing among words that are equally good gets one part in this many of the budget left. A win found
/// so cheaply is also well within reach of the next turn's search.
const PREFERENCE_SHARE: u64 = 8;
/// Building a graph counts as a node for each so many links.
const LINKS_PER_NODE: usize = 2;

/// The best link that starts with `due`, or the best opening, with what is proven of it.
pub fn best_move(
    links: &[Link],
    due: Option<usize>,
    budget: &mut Budget,
) -> Result<Option<(usize, Verdict)>, Interrupted> {
    let graph = Graph::new(links);
    let mut judge = Judge::new(&graph);
    let mut bundles: Vec<BundleId> = graph.legal(due).collect();
    bundles.sort_by_cached_key(|&bundle| graph.links(bundle)[0]);
    let mut cases: Vec<Case> = bundles.iter().map(|&bundle| judge.open(Question::Say(bundle))).collect();

    let wins = |case: &Case| case.verdict == Verdict::Wins;
    if !cases.iter().any(wins)
        && let Some(letter) = due.and_then(|index| graph.letter(index))
        && let Some(found) =
            judge.find_win(letter, budget.left() - budget.left() / PREFERENCE_SHARE, budget)?
        && let Some(index) = bundles.iter().position(|&bundle| bundle == found)
    {
        cases[index].verdict = Verdict::Wins;
    }
    if !cases.iter().any(wins) {
        judge.settle(&mut cases, u64::MAX, budget, wins)?;
    }
    let mut winner = cases.iter().position(wins);
    if let Some(latest) = winner {
        judge.settle(&mut cases[..latest], budget.left() / PREFERENCE_SHARE, budget, |_| false)?;
        winner = cases.iter().position(wins);
    }
    let unproven = (0..cases.len()).filter(|&index| cases[index].verdict == Verdict::Unproven);
    let choice = match winner.or_else(|| unproven.min_by_key(|&index| cases[index].distance)) {
        Some(index) => Some((bundles[index], cases[index].verdict)),
        None => toughest(links, &graph, &bundles, budget)?.map(|bundle| (bundle, Verdict::Loses)),
    };
    Ok(choice.map(|(bundle, verdict)| (graph.links(bundle)[0], verdict)))
}

/// Of bundles that all lose, the one after which the opponent is likeliest to go wrong.
fn toughest(
    links: &[Link],
    graph: &Graph,
    bundles: &[BundleId],
    budget: &mut Budget,
) -> Result<Option<BundleId>, Interrupted> {
    let is_dead_end = |bundle: BundleId| graph.bundles_from(graph.bundles[bundle].last).is_empty();
    let ends_game: Vec<bool> =
        graph.letters().map(|letter| graph.bundles_from(letter).any(is_dead_end)).collect();
    let loses_at_once = |bundle: BundleId| {
        let played = &graph.bundles[bundle];
        let empties_own_letter = graph.bundles_from(played.first).len() == 1 && played.size() == 1;
        ends_game[played.last] || (empties_own_letter && played.answers > 0)
    };
    let lasting: Vec<BundleId> = bundles.iter().copied().filter(|&bundle| !loses_at_once(bundle)).collect();
    let candidates = if lasting.is_empty() { bundles } else { &lasting };

    let nodes = budget.left() / PREFERENCE_SHARE / candidates.len().max(1) as u64;
    let mut risks = Vec::new();
    for &bundle in candidates {
        match budget.spend((links.len() / LINKS_PER_NODE) as u64) {
            Ok(()) => risks.push((risk(links, graph.links(bundle)[0], nodes, budget)?, bundle)),
            Err(Stop::Exhausted) => break,
            Err(Stop::Interrupted) => return Err(Interrupted),
        }
    }
    let safest = risks.into_iter().min_by_key(|&(risk, _)| risk).map(|(_, bundle)| bundle);
    Ok(safest.or(candidates.first().copied()))
}

/// How many in a thousand of the replies to link `played` are not proven to lose.
fn risk(links: &[Link], played: usize, nodes: u64, budget: &mut Budget) -> Result<usize, Interrupted> {
    let graph = Graph::new(&[&links[..played], &links[played + 1..]].concat());
    let due = Some(links[played].last);
    let mut judge = Judge::new(&graph);
    let mut replies = judge.open_legal(due);
    judge.settle(&mut replies, nodes, budget, |_| false)?;
    let (mut dangerous, mut all) = (0, 0);
    for (bundle, reply) in graph.bundles[graph.legal(due)].iter().zip(replies) {
        all += bundle.size();
        dangerous += if reply.verdict == Verdict::Loses { 0 } else { bundle.size() };
    }
    Ok(1000 * dangerous / all.max(1))
}

#[cfg(test)]
mod tests {
    use super::super::MOVE_EFFORT;
    use super::super::brute_force::{BruteForce, called_off, effort, random_list, small_lists, spelt};
    use super::*;
    use crate::games::random::Random;

    fn chosen(links: &[Link], due: Option<usize>) -> Option<(usize, Verdict)> {
        best_move(links, due, &mut effort(MOVE_EFFORT)).unwrap()
    }

    #[test]
    fn it_plays_the_first_word_that_wins() {
        for links in small_lists(1000) {
            for due in [None, Some(0)] {
                let truth = BruteForce::new(&links).verdicts(due);
                let choice = chosen(&links, due);
                match truth.iter().find(|&&(_, verdict)| verdict == Verdict::Wins) {
                    Some(&first_win) => assert_eq!(choice, Some(first_win), "{links:?}"),
                    None => {
                        assert!(choice.map_or(truth.is_empty(), |lost| truth.contains(&lost)), "{links:?}")
                    }
                }
            }
        }
    }

    #[test]
    fn a_proven_win_is_kept_to_the_end() {
        for seed in 0..40 {
            let mut random = Random::new(seed, "games");
            let mut links = random_list(&mut random, 8, 70);
            let (mut due, mut winning) = (None, false);
            loop {
                let choice = chosen(&links, due);
                let wins = matches!(choice, Some((_, Verdict::Wins)));
                assert!(wins || !winning, "game {seed}");
                winning = wins;
                let Some((index, _)) = choice else { break };
                let letter = links.remove(index).last;
                let replies: Vec<usize> =
                    (0..links.len()).filter(|&link| links[link].first == letter).collect();
                let Some(&reply) = random.pick(&replies) else { break };
                due = Some(links.remove(reply).last);
            }
        }
    }

    #[test]
    fn when_lost_it_puts_off_the_end() {
        assert_eq!(chosen(&spelt("ab bz ac cd de ez"), Some(0)), Some((2, Verdict::Loses)));
    }

    #[test]
    fn when_lost_it_leaves_room_for_a_mistake() {
        assert_eq!(chosen(&spelt("ab ac bd cd ce de ez"), Some(0)), Some((1, Verdict::Loses)));
    }

    #[test]
    fn without_a_budget_it_prefers_an_unproven_word_to_a_lost_one() {
        let links = spelt("ab bz ac cd da");
        assert_eq!(best_move(&links, Some(0), &mut effort(0)), Ok(Some((2, Verdict::Unproven))));
        assert_eq!(best_move(&links, Some(0), &mut called_off()), Err(Interrupted));
    }
}
