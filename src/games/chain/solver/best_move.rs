//! The perfect bot's choice of a word.

use super::evaluator::{Evaluator, Query, Question};
use super::graph::{Graph, GroupId};
use super::{Link, Verdict};
use crate::games::budget::{Budget, Interrupted, Stop};

/// Building a graph costs one node for each this many links.
const LINKS_PER_NODE: usize = 2;

/// The best link that starts with `due`, or the best opening, with its verdict.
pub fn best_move(
    links: &[Link],
    due: Option<usize>,
    budget: &mut Budget,
) -> Result<Option<(usize, Verdict)>, Interrupted> {
    let graph = Graph::new(links);
    let mut groups: Vec<GroupId> = graph.legal(due).collect();
    groups.sort_by_cached_key(|&group| graph.links(group)[0]);
    let queries = search_for_win(&graph, &groups, due, budget)?;

    let unproven = (0..queries.len()).filter(|&index| queries[index].verdict == Verdict::Unproven);
    let most_promising = || unproven.min_by_key(|&index| queries[index].work_to_win);
    let choice = match queries.iter().position(wins).or_else(most_promising) {
        Some(index) => Some((groups[index], queries[index].verdict)),
        None => hardest_to_answer(links, &graph, &groups, budget)?.map(|group| (group, Verdict::Loses)),
    };
    Ok(choice.map(|(group, verdict)| (graph.links(group)[0], verdict)))
}

/// A query for each of the groups. The search ends soon after one of them is proven to win.
fn search_for_win(
    graph: &Graph,
    groups: &[GroupId],
    due: Option<usize>,
    budget: &mut Budget,
) -> Result<Vec<Query>, Interrupted> {
    let mut evaluator = Evaluator::new(graph);
    let mut queries: Vec<Query> = groups.iter().map(|&group| evaluator.query(Question::Say(group))).collect();

    // One search from the letter due is the fastest way to find a winning word.
    let nodes = budget.left() - tie_break_nodes(budget);
    if !queries.iter().any(wins)
        && let Some(letter) = due.and_then(|index| graph.letter(index))
        && let Some(found) = evaluator.find_win(letter, nodes, budget)?
        && let Some(index) = groups.iter().position(|&group| group == found)
    {
        queries[index].verdict = Verdict::Wins;
    }
    if !queries.iter().any(wins) {
        evaluator.search_all(&mut queries, u64::MAX, budget, wins)?;
    }
    // A word that comes earlier in the list may win too.
    if let Some(winner) = queries.iter().position(wins) {
        evaluator.search_all(&mut queries[..winner], tie_break_nodes(budget), budget, |_| false)?;
    }
    Ok(queries)
}

fn wins(query: &Query) -> bool {
    query.verdict == Verdict::Wins
}

/// The nodes for choosing among equally good words. A win that is proven with so little work can also be
/// proven on the next turn.
fn tie_break_nodes(budget: &Budget) -> u64 {
    const BUDGET_DIVISOR: u64 = 8;
    budget.left() / BUDGET_DIVISOR
}

/// Among groups that all lose, the one after which the opponent is most likely to make a mistake.
fn hardest_to_answer(
    links: &[Link],
    graph: &Graph,
    groups: &[GroupId],
    budget: &mut Budget,
) -> Result<Option<GroupId>, Interrupted> {
    let is_dead_end = |group: GroupId| graph.groups_from(graph.groups[group].last).is_empty();
    let ends_game: Vec<bool> =
        graph.letters().map(|letter| graph.groups_from(letter).any(is_dead_end)).collect();
    let loses_at_once = |group: GroupId| {
        let played = &graph.groups[group];
        // After the only word that starts with a letter, a reply that ends in that letter wins at once.
        let empties_own_letter = graph.groups_from(played.first).len() == 1 && played.size() == 1;
        ends_game[played.last] || (empties_own_letter && played.opposite_words > 0)
    };
    let not_lost_at_once: Vec<GroupId> =
        groups.iter().copied().filter(|&group| !loses_at_once(group)).collect();
    let candidates = if not_lost_at_once.is_empty() { groups } else { &not_lost_at_once };

    let nodes = tie_break_nodes(budget) / candidates.len().max(1) as u64;
    let mut risks = Vec::new();
    for &group in candidates {
        match budget.spend((links.len() / LINKS_PER_NODE) as u64) {
            Ok(()) => {}
            Err(Stop::Exhausted) => break,
            Err(Stop::Interrupted) => return Err(Interrupted),
        }
        risks.push((share_of_good_replies(links, graph.links(group)[0], nodes, budget)?, group));
    }
    let safest = risks.into_iter().min_by_key(|&(risk, _)| risk).map(|(_, group)| group);
    Ok(safest.or(candidates.first().copied()))
}

/// The share of the replies to the link `played` that are not proven to lose, in thousandths.
fn share_of_good_replies(
    links: &[Link],
    played: usize,
    nodes: u64,
    budget: &mut Budget,
) -> Result<usize, Interrupted> {
    let graph = Graph::new(&[&links[..played], &links[played + 1..]].concat());
    let due = Some(links[played].last);
    let mut evaluator = Evaluator::new(&graph);
    let mut replies = evaluator.legal_queries(due);
    evaluator.search_all(&mut replies, nodes, budget, |_| false)?;
    let (mut good, mut all) = (0, 0);
    for (group, reply) in graph.groups[graph.legal(due)].iter().zip(replies) {
        all += group.size();
        good += if reply.verdict == Verdict::Loses { 0 } else { group.size() };
    }
    Ok(1000 * good / all.max(1))
}

#[cfg(test)]
mod tests {
    use super::super::MOVE_EFFORT;
    use super::super::brute_force::*;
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
    fn when_lost_it_delays_the_end() {
        assert_eq!(chosen(&links_of("ab bz ac cd de ez"), Some(0)), Some((2, Verdict::Loses)));
    }

    #[test]
    fn when_lost_it_leaves_room_for_a_mistake() {
        assert_eq!(chosen(&links_of("ab ac bd cd ce de ez"), Some(0)), Some((1, Verdict::Loses)));
    }

    #[test]
    fn without_a_budget_it_prefers_an_unproven_word_to_a_lost_one() {
        let links = links_of("ab bz ac cd da");
        assert_eq!(best_move(&links, Some(0), &mut effort(0)), Ok(Some((2, Verdict::Unproven))));
        assert_eq!(best_move(&links, Some(0), &mut interrupted()), Err(Interrupted));
    }
}
