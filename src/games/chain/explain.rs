//! Why a word wins or loses: the opponent's replies, and the answer to each.

use indexmap::IndexMap;

use super::bot::best_move;
use super::rules::Position;
use super::solver::{DEFAULT_EFFORT, MOVE_EFFORT, Move, Verdict};
use crate::games::budget::{Interrupted, Watcher};

/// Replies that end in the same letter. The same word answers all of them.
pub struct Replies {
    pub words: Vec<usize>,
    /// `None` if the budget ended before a winning answer was proven.
    pub answer: Option<usize>,
}

pub enum Explanation {
    /// The word wins. These are all the opponent's replies.
    Answered(Vec<Replies>),
    /// The word loses to this reply, if the budget was enough to prove one.
    Refuted(Option<usize>),
    Unproven,
}

pub fn explain(position: &Position, best: Move, watcher: &dyn Watcher) -> Result<Explanation, Interrupted> {
    let position = position.after(best.word);
    Ok(match best.verdict {
        Verdict::Wins => Explanation::Answered(answer_all(&position, watcher)?),
        Verdict::Loses => Explanation::Refuted(winning_word(&position, MOVE_EFFORT, watcher)?),
        Verdict::Unproven => Explanation::Unproven,
    })
}

fn answer_all(position: &Position, watcher: &dyn Watcher) -> Result<Vec<Replies>, Interrupted> {
    let mut by_last_letter = IndexMap::<usize, Vec<usize>>::new();
    for &reply in position.legal().iter() {
        by_last_letter.entry(position.list.links[reply].last).or_default().push(reply);
    }
    let effort = MOVE_EFFORT.min(DEFAULT_EFFORT / by_last_letter.len().max(1) as u64);
    let mut all = Vec::new();
    for mut words in by_last_letter.into_values() {
        let answer = winning_word(&position.after(words[0]), effort, watcher)?;
        // When the replies start and end with the same letter, the answer can be another of them.
        // That reply is then answered by the first one.
        if let Some(place) = words.iter().position(|&reply| Some(reply) == answer) {
            all.push(Replies { words: vec![words.remove(place)], answer: Some(words[0]) });
        }
        all.push(Replies { words, answer });
    }
    all.sort_by_key(|replies| replies.words[0]);
    Ok(all)
}

fn winning_word(
    position: &Position,
    effort: u64,
    watcher: &dyn Watcher,
) -> Result<Option<usize>, Interrupted> {
    let best = best_move(position, effort, watcher)?;
    Ok(best.filter(|best| best.verdict == Verdict::Wins).map(|best| best.word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::budget::Unwatched;
    use crate::games::chain::list::WordList;
    use crate::games::random::Random;

    /// Tries every order of play.
    fn player_to_move_wins(position: &Position) -> bool {
        position.legal().iter().any(|&word| !player_to_move_wins(&position.after(word)))
    }

    #[test]
    fn every_reply_to_a_winning_word_gets_an_answer_that_wins() {
        let (mut random, mut checked) = (Random::new(0, "explain"), 0);
        for _ in 0..200 {
            let mut letter = || ["a", "b", "c", "d"][random.below(4)];
            let words: Vec<String> =
                (0..9).map(|number| format!("{}{number}{}", letter(), letter())).collect();
            let start = Position::new(WordList::of(&words.join(", ")));
            let best = best_move(&start, MOVE_EFFORT, &Unwatched).unwrap().unwrap();
            let position = start.after(best.word);
            match explain(&start, best, &Unwatched).unwrap() {
                Explanation::Answered(all) => {
                    let mut replies = Vec::new();
                    for Replies { words, answer } in all {
                        replies.extend(words.into_iter().map(|reply| (reply, answer)));
                    }
                    replies.sort_unstable();
                    assert!(replies.iter().map(|(reply, _)| reply).eq(position.legal().iter()), "{words:?}");
                    for (reply, answer) in replies {
                        let (position, answer) = (position.after(reply), answer.unwrap());
                        assert!(position.legal().contains(&answer), "{words:?}");
                        assert!(!player_to_move_wins(&position.after(answer)), "{words:?}");
                        checked += 1;
                    }
                }
                Explanation::Refuted(reply) => assert!(!player_to_move_wins(&position.after(reply.unwrap()))),
                Explanation::Unproven => panic!("a small list is always solved: {words:?}"),
            }
        }
        assert!(checked > 100);
    }
}
