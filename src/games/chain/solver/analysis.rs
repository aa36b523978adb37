//! Finds which words win and which letters are traps.

use super::evaluator::{Evaluator, Query, Question};
use super::graph::{Graph, Letter};
use super::{Analysis, Link, Trap, Verdict};
use crate::games::budget::{Budget, Interrupted};

/// The search for traps gets the budget that remains after the legal words, divided by this number.
const TRAP_BUDGET_DIVISOR: u64 = 8;

/// Gives a verdict on each link that starts with `due`, or on every link if no letter is due.
pub fn solve(links: &[Link], due: Option<usize>, budget: &mut Budget) -> Result<Analysis, Interrupted> {
    let graph = Graph::new(links);
    let mut evaluator = Evaluator::new(&graph);
    let mut words = evaluator.legal_queries(due);
    evaluator.search_all(&mut words, u64::MAX, budget, |_| false)?;

    let mut verdicts = Vec::new();
    let mut losing_groups = vec![0; graph.letters().len()];
    for (group, query) in graph.legal(due).zip(&words) {
        verdicts.extend(graph.links(group).iter().map(|&link| (link, query.verdict)));
        losing_groups[graph.groups[group].first] += usize::from(query.verdict == Verdict::Loses);
    }
    verdicts.sort_unstable_by_key(|&(link, _)| link);

    // If no letter is due, every word has been judged, so the letters need no search of their own.
    let mut letters: Vec<Query> =
        graph.letters().map(|letter| evaluator.query(Question::PlayFrom(letter))).collect();
    if due.is_some() {
        evaluator.search_all(&mut letters, budget.left() / TRAP_BUDGET_DIVISOR, budget, |_| false)?;
    }
    let loses = |&letter: &Letter| {
        letters[letter].verdict == Verdict::Loses || losing_groups[letter] == graph.groups_from(letter).len()
    };
    let explain = |letter| (graph.alphabet[letter], why_it_loses(letter, &graph, &evaluator));
    let mut traps: Vec<_> = graph.letters().filter(loses).map(explain).collect();
    traps.extend(due.filter(|&index| graph.letter(index).is_none()).map(|index| (index, Trap::NoWords)));
    traps.sort_unstable_by_key(|&(index, _)| index);
    Ok(Analysis { verdicts, traps })
}

fn why_it_loses(letter: Letter, graph: &Graph, evaluator: &Evaluator) -> Trap {
    if graph.groups_from(letter).is_empty() {
        Trap::NoWords
    } else if evaluator.query(Question::PlayFrom(letter)).verdict == Verdict::Loses {
        Trap::Answered
    } else {
        Trap::Searched
    }
}

#[cfg(test)]
mod tests {
    use super::super::brute_force::*;
    use super::*;
    use crate::games::random::Random;

    fn solved(links: &[Link], due: Option<usize>) -> Analysis {
        solve(links, due, &mut effort(u64::MAX)).unwrap()
    }

    #[test]
    fn verdicts_and_traps_match_brute_force() {
        for links in small_lists(1500) {
            let mut truth = BruteForce::new(&links);
            for due in [None, Some(0)] {
                let analysis = solved(&links, due);
                assert_eq!(analysis.verdicts, truth.verdicts(due), "{links:?} from {due:?}");
                let in_play = |&letter: &usize| {
                    due == Some(letter) || links.iter().any(|link| [link.first, link.last].contains(&letter))
                };
                let loses = |&letter: &usize| {
                    truth.verdicts(Some(letter)).iter().all(|&(_, verdict)| verdict == Verdict::Loses)
                };
                let traps: Vec<usize> = analysis.traps.iter().map(|&(letter, _)| letter).collect();
                assert_eq!(traps, (0..9).filter(in_play).filter(loses).collect::<Vec<_>>(), "{links:?}");
            }
        }
    }

    #[test]
    fn a_short_budget_never_guesses() {
        for (links, limit) in small_lists(600).zip((0..60).cycle()) {
            let analysis = solve(&links, None, &mut effort(limit)).unwrap();
            for (found, truth) in analysis.verdicts.into_iter().zip(BruteForce::new(&links).verdicts(None)) {
                assert!(found == truth || found.1 == Verdict::Unproven, "{links:?} with effort {limit}");
            }
        }
    }

    #[test]
    fn each_trap_has_its_reason() {
        let links = links_of("ab ca de ef fg gd");
        let searched = (3..7).map(|letter| (letter, Trap::Searched));
        let expected: Vec<_> =
            [(1, Trap::NoWords), (2, Trap::Answered)].into_iter().chain(searched).collect();
        assert_eq!(solved(&links, None).traps, expected);
    }

    #[test]
    fn a_cancelled_word_can_win() {
        assert_eq!(
            solved(&links_of("ab ba ac bc"), Some(0)).verdicts,
            [(0, Verdict::Loses), (2, Verdict::Wins)]
        );
        assert_eq!(solved(&links_of("ab ba ac"), Some(0)).verdicts, [(0, Verdict::Wins), (2, Verdict::Wins)]);
    }

    #[test]
    fn a_game_may_last_thousands_of_moves() {
        assert_eq!(solved(&ring(3, 3001), Some(0)).verdicts[0], (0, Verdict::Wins));
    }

    #[test]
    fn an_alphabet_may_have_any_size() {
        assert!(solved(&ring(301, 301), None).verdicts.iter().all(|&(_, verdict)| verdict == Verdict::Wins));
        assert_eq!(solved(&[Link { first: usize::MAX, last: 7 }], None).traps, [(7, Trap::NoWords)]);
    }

    #[test]
    fn a_hard_list_stays_unproven_and_can_be_interrupted() {
        let links = random_list(&mut Random::new(0, "hard"), 26, 5000);
        let analysis = solve(&links, None, &mut effort(10_000)).unwrap();
        assert!(analysis.verdicts.iter().all(|&(_, verdict)| verdict == Verdict::Unproven));
        assert_eq!(solve(&links, None, &mut interrupted()), Err(Interrupted));
    }
}
