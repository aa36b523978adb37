//! Which words win, which letters are traps, and which word the perfect bot says.
//!
//! The reductions come first, and the prover searches where they do not decide. To judge a word, it is removed
//! from the list *before* the reductions, because a word that they would cancel can be the one that wins.

use super::graph::{Graph, GroupId, Letter};
use super::prover::{Evaluation, Prover, SearchState};
use super::reduction::{LetterValue, Reduction};
use super::{Analysis, Link, Trap, Verdict};
use crate::games::budget::{Budget, Interrupted, Stop, if_finished};

/// The search for traps gets the budget that remains after the legal words, divided by this number.
const TRAP_BUDGET_DIVISOR: u64 = 8;

/// Gives a verdict on each link that starts with `due`, or on every link if no letter is due.
pub fn solve(links: &[Link], due: Option<usize>, budget: &mut Budget) -> Result<Analysis, Interrupted> {
    let graph = Graph::new(links);
    let mut evaluator = Evaluator::new(&graph);
    let mut words = evaluator.legal_cases(due);
    evaluator.search_all(&mut words, u64::MAX, budget, |_, _| false)?;

    let mut verdicts = Vec::new();
    let mut losing_groups = vec![0; graph.letters().len()];
    for (group, case) in graph.legal(due).zip(&words) {
        verdicts.extend(graph.links(group).iter().map(|&link| (link, case.verdict)));
        losing_groups[graph.groups[group].first] += usize::from(case.verdict == Verdict::Loses);
    }
    verdicts.sort_unstable_by_key(|&(link, _)| link);

    // If no letter is due, every word has been judged, so the letters need no search of their own.
    let mut letters: Vec<Case> =
        graph.letters().map(|letter| evaluator.case(Subject::PlayFrom(letter))).collect();
    if due.is_some() {
        evaluator.search_all(&mut letters, budget.left() / TRAP_BUDGET_DIVISOR, budget, |_, _| false)?;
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

/// The verdict on each link as the first word, for a bot that needs only some winning ones. It stops after
/// half of the budget if it has found one by then, and is still far from judging them all.
pub fn judge_openings(links: &[Link], budget: &mut Budget) -> Result<Vec<Verdict>, Interrupted> {
    let graph = Graph::new(links);
    let mut evaluator = Evaluator::new(&graph);
    let mut cases = evaluator.legal_cases(None);
    let mut has_win = cases.iter().any(wins);
    let undecided = cases.iter().filter(|case| case.verdict == Verdict::Unproven).count();
    let mut proven = 0;
    evaluator.search_all(&mut cases, u64::MAX, budget, |case, budget| {
        has_win |= wins(case);
        proven += usize::from(case.verdict != Verdict::Unproven);
        has_win && 2 * proven < undecided && budget.spent() > budget.left()
    })?;
    let mut verdicts = vec![Verdict::Unproven; links.len()];
    for (group, case) in cases.iter().enumerate() {
        graph.links(group).iter().for_each(|&link| verdicts[link] = case.verdict);
    }
    Ok(verdicts)
}

fn why_it_loses(letter: Letter, graph: &Graph, evaluator: &Evaluator) -> Trap {
    if graph.groups_from(letter).is_empty() {
        Trap::NoWords
    } else if evaluator.case(Subject::PlayFrom(letter)).verdict == Verdict::Loses {
        Trap::Answered
    } else {
        Trap::Searched
    }
}

/// The part of the budget for choosing among words that all lose. It is small, because such a choice comes
/// on every turn of a lost game, and only a mistake that is quick to prove can be used on the next turn.
const LOST_BUDGET_DIVISOR: u64 = 64;
/// Building a graph costs one node for each this many links.
const LINKS_PER_NODE: usize = 2;

/// The best link that starts with `due`, or the best opening, with its verdict. It is the first link that
/// is proven to win, or else the unproven one that looks closest to a proof, or else the losing one that is
/// hardest to answer.
pub fn best_move(
    links: &[Link],
    due: Option<usize>,
    budget: &mut Budget,
) -> Result<Option<(usize, Verdict)>, Interrupted> {
    let graph = Graph::new(links);
    let mut groups: Vec<GroupId> = graph.legal(due).collect();
    groups.sort_by_cached_key(|&group| graph.links(group)[0]);
    let cases = search_for_win(&graph, &groups, due, budget)?;

    let unproven = (0..cases.len()).filter(|&index| cases[index].verdict == Verdict::Unproven);
    let most_promising = || unproven.min_by_key(|&index| cases[index].work_to_win);
    let choice = match cases.iter().position(wins).or_else(most_promising) {
        Some(index) => Some((groups[index], cases[index].verdict)),
        None => hardest_to_answer(links, &graph, &groups, budget)?.map(|group| (group, Verdict::Loses)),
    };
    Ok(choice.map(|(group, verdict)| (graph.links(group)[0], verdict)))
}

/// A case for each of the groups. The search ends soon after one of them is proven to win.
fn search_for_win(
    graph: &Graph,
    groups: &[GroupId],
    due: Option<usize>,
    budget: &mut Budget,
) -> Result<Vec<Case>, Interrupted> {
    let mut evaluator = Evaluator::new(graph);
    let mut cases: Vec<Case> = groups.iter().map(|&group| evaluator.case(Subject::Say(group))).collect();

    // One search from the letter due is the fastest way to find a winning word.
    let nodes = budget.left() - tie_break_nodes(budget);
    if !cases.iter().any(wins)
        && let Some(letter) = due.and_then(|index| graph.letter(index))
        && let Some(found) = evaluator.find_win(letter, nodes, budget)?
        && let Some(index) = groups.iter().position(|&group| group == found)
    {
        cases[index].verdict = Verdict::Wins;
    }
    if !cases.iter().any(wins) {
        evaluator.search_all(&mut cases, u64::MAX, budget, |case, _| wins(case))?;
    }
    // A word that comes earlier in the list may win too.
    if let Some(winner) = cases.iter().position(wins) {
        evaluator.search_all(&mut cases[..winner], tie_break_nodes(budget), budget, |_, _| false)?;
    }
    Ok(cases)
}

fn wins(case: &Case) -> bool {
    case.verdict == Verdict::Wins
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

    let nodes = budget.left() / LOST_BUDGET_DIVISOR / candidates.len().max(1) as u64;
    let mut risks = Vec::new();
    for &group in candidates {
        if if_finished(budget.spend((links.len() / LINKS_PER_NODE) as u64))?.is_none() {
            break;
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
    let mut replies = evaluator.legal_cases(due);
    evaluator.search_all(&mut replies, nodes, budget, |_, _| false)?;
    let (mut good, mut all) = (0, 0);
    for (group, reply) in graph.groups[graph.legal(due)].iter().zip(replies) {
        all += group.size();
        good += if reply.verdict == Verdict::Loses { 0 } else { group.size() };
    }
    Ok(1000 * good / all.max(1))
}

/// The number of nodes that a case gets in the first round. The number grows by half in each round.
const FIRST_NODE_LIMIT: u64 = 64;
/// Reducing a position costs one node for each this many groups and letters.
const GROUPS_PER_NODE: usize = 12;

/// What a verdict is about.
#[derive(Clone, Copy)]
enum Subject {
    /// Whether a word of this group wins.
    Say(GroupId),
    /// Whether the player who must start a word with this letter wins.
    PlayFrom(Letter),
}

/// A subject, and what is known about it so far.
#[derive(Clone, Copy)]
struct Case {
    subject: Subject,
    verdict: Verdict,
    /// While the verdict is unproven, an estimate of the work needed to prove a win.
    work_to_win: u64,
}

struct Evaluator<'a> {
    graph: &'a Graph,
    /// Each letter's value before any word is played.
    values: Vec<LetterValue>,
    prover: Prover<'a>,
}

impl<'a> Evaluator<'a> {
    fn new(graph: &'a Graph) -> Self {
        Self { graph, values: Reduction::new(graph, None).values, prover: Prover::new(graph) }
    }

    /// A case for each group that may be played, in the graph's order.
    fn legal_cases(&self, due: Option<usize>) -> Vec<Case> {
        self.graph.legal(due).map(|group| self.case(Subject::Say(group))).collect()
    }

    /// A case with the verdict of the reductions alone. It spends no budget.
    fn case(&self, subject: Subject) -> Case {
        let verdict = match subject {
            Subject::Say(group) => self.verdict_without_search(group),
            Subject::PlayFrom(letter) => self.values[letter].verdict(),
        };
        Case { subject, verdict, work_to_win: u64::MAX }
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

    /// Searches the unproven cases in rounds, so that a hard case cannot use the budget that an easy one
    /// needs. It stops when a case `is_enough`, when all cases are proven, or when `nodes` are spent.
    fn search_all(
        &mut self,
        cases: &mut [Case],
        nodes: u64,
        budget: &mut Budget,
        mut is_enough: impl FnMut(&Case, &Budget) -> bool,
    ) -> Result<(), Interrupted> {
        let deadline = budget.spent().saturating_add(nodes);
        let mut node_limit = FIRST_NODE_LIMIT + self.reduction_cost();
        while cases.iter().any(|case| case.verdict == Verdict::Unproven) {
            for case in cases.iter_mut().filter(|case| case.verdict == Verdict::Unproven) {
                let left = deadline.saturating_sub(budget.spent());
                if left == 0 {
                    return Ok(());
                }
                if if_finished(self.search(case, node_limit.min(left), budget))?.is_none()
                    || is_enough(case, budget)
                {
                    return Ok(());
                }
            }
            node_limit = node_limit.saturating_add(node_limit / 2);
        }
        Ok(())
    }

    /// Searches for any group that wins from `letter`, if the reductions do not decide the letter. Unlike
    /// [`Self::search_all`], it gives most of the `nodes` to the most promising words.
    fn find_win(
        &mut self,
        letter: Letter,
        nodes: u64,
        budget: &mut Budget,
    ) -> Result<Option<GroupId>, Interrupted> {
        if self.values[letter] != LetterValue::Unproven {
            return Ok(None);
        }
        let state = SearchState::new(self.graph, Reduction::new(self.graph, None).counts, letter);
        Ok(match if_finished(self.prover.prove(state, nodes, budget))? {
            Some(Evaluation::Won { winning_move, .. }) => Some(winning_move),
            _ => None,
        })
    }

    fn reduction_cost(&self) -> u64 {
        (self.graph.groups.len() + self.graph.letters().len()).div_ceil(GROUPS_PER_NODE) as u64
    }

    /// Improves one case: by the reductions of its own position, and then by the prover.
    fn search(&mut self, case: &mut Case, node_limit: u64, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend(self.reduction_cost())?;
        let (played, due) = match case.subject {
            Subject::Say(group) => (Some(group), self.graph.groups[group].last),
            Subject::PlayFrom(letter) => (None, letter),
        };
        let Reduction { values, counts } = Reduction::new(self.graph, played);
        let mut verdict = values[due].verdict();
        if verdict == Verdict::Unproven {
            match self.prover.prove(SearchState::new(self.graph, counts, due), node_limit, budget)? {
                Evaluation::Won { .. } => verdict = Verdict::Wins,
                Evaluation::Lost(_) => verdict = Verdict::Loses,
                Evaluation::Unproven(numbers) => {
                    case.work_to_win = if played.is_some() { numbers.loss } else { numbers.win }
                }
            }
        }
        case.verdict = if played.is_some() { verdict.for_opponent() } else { verdict };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::MOVE_EFFORT;
    use super::super::brute_force::*;
    use super::*;
    use crate::games::random::Random;

    fn solved(links: &[Link], due: Option<usize>) -> Analysis {
        solve(links, due, &mut budget(u64::MAX)).unwrap()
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
            let analysis = solve(&links, None, &mut budget(limit)).unwrap();
            for (found, truth) in analysis.verdicts.into_iter().zip(BruteForce::new(&links).verdicts(None)) {
                assert!(found == truth || found.1 == Verdict::Unproven, "{links:?} with effort {limit}");
            }
        }
    }

    #[test]
    fn the_openings_get_the_verdicts_of_brute_force() {
        for links in small_lists(300) {
            let verdicts = judge_openings(&links, &mut budget(MOVE_EFFORT)).unwrap();
            assert_eq!(
                Vec::from_iter(verdicts.into_iter().enumerate()),
                BruteForce::new(&links).verdicts(None)
            );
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
        let analysis = solve(&links, None, &mut budget(10_000)).unwrap();
        assert!(analysis.verdicts.iter().all(|&(_, verdict)| verdict == Verdict::Unproven));
        assert_eq!(solve(&links, None, &mut interrupted(u64::MAX)), Err(Interrupted));
    }

    fn chosen(links: &[Link], due: Option<usize>) -> Option<(usize, Verdict)> {
        best_move(links, due, &mut budget(MOVE_EFFORT)).unwrap()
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
        assert_eq!(best_move(&links, Some(0), &mut budget(0)), Ok(Some((2, Verdict::Unproven))));
        assert_eq!(best_move(&links, Some(0), &mut interrupted(u64::MAX)), Err(Interrupted));
    }
}
