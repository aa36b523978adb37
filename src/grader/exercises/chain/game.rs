//! One game against a running program: choosing the words that lead to the goals.

use super::goals::Goal;
use super::history::History;
use super::opening::Opening;
use super::referee::{Referee, TurnKind};
use super::reply::ReplyReader;
use super::slips::ChainCheck;
use super::word::Word;
use super::wording;
use crate::grader::engine::dialogue::{Conversation, Scorecard, Stop, Turn};

/// The test leaves a game after the player has said this many words.
const MAX_MOVES: usize = 30;

pub struct TestGame<'a> {
    pub conversation: &'a mut Conversation,
    pub scorecard: &'a mut Scorecard<ChainCheck>,
    pub strict: bool,
    /// The check that the last input was for.
    pub current: ChainCheck,
    /// The goals that this game has reached, whether the program passed them or not.
    pub reached: Vec<Goal>,
}

impl TestGame<'_> {
    /// Plays to the end. It reaches each of the `goals` when it can, and otherwise moves towards one of them.
    pub fn play<'a>(
        &mut self,
        opening: &Opening,
        history: History<'a>,
        reader: &'a mut ReplyReader,
        goals: &[Goal],
    ) -> Result<(), Stop> {
        let mut referee = Referee::start(history, reader, &opening.turn, opening.line_index)?;
        self.check_wording(TurnKind::Opened, &referee, &opening.turn);
        self.scorecard.pass(ChainCheck::Opening);
        for _ in 0..MAX_MOVES {
            let Some((word, goal)) = self.next_word(&referee.history, goals).filter(|_| !referee.is_over)
            else {
                break;
            };
            self.current = goal.map_or(ChainCheck::RightWords, Goal::check);
            self.reached.extend(goal);
            let mut turn = self.conversation.say(&word.spelling)?;
            if referee.is_interrupted(&turn) {
                turn = self.conversation.go_on(turn)?;
            }
            let kind = referee.judge(&turn)?;
            self.check_wording(kind, &referee, &turn);
            self.scorecard.pass(self.current);
            // The program has refused a word on which right programs differ.
            if kind == TurnKind::Refused && goal.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// The word to type, and the goal that it reaches.
    fn next_word(&self, history: &History, goals: &[Goal]) -> Option<(Word, Option<Goal>)> {
        // A program may end the game after a few mistakes, so each game has only one.
        let has_made_mistake = self.reached.iter().any(|goal| goal.offers_wrong_word());
        let is_open =
            |goal: &Goal| !(self.reached.contains(goal) || (has_made_mistake && goal.offers_wrong_word()));
        let mut open = goals.iter().copied().filter(is_open);
        if let Some((word, goal)) = open.clone().find_map(|goal| Some((goal.word(history)?, goal))) {
            return Some((word, Some(goal)));
        }
        let seeks_win = open.clone().next() == Some(Goal::Win);
        let step = open.find_map(|goal| goal.first_step(history));
        let step = step.or_else(|| move_ending_in_short_i(history).filter(|_| seeks_win));
        let possible_move = || history.unused_words().find(|word| word.may_follow(&history.last)).cloned();
        Some((step.or_else(|| move_with_fewest_answers(history)).or_else(possible_move)?, None))
    }

    /// Wrong wording does not stop the game, so the logic is still checked.
    fn check_wording(&mut self, kind: TurnKind, referee: &Referee, turn: &Turn) {
        if self.strict {
            let result = wording::check(kind, referee, turn);
            self.scorecard.record_wording(ChainCheck::Wording, result, self.conversation);
        }
    }
}

/// The word after which the bot has the fewest words to choose from, counting the used ones. Saying
/// such words again and again uses up a rare letter, which shows a bot that repeats or gives up.
fn move_with_fewest_answers(history: &History) -> Option<Word> {
    let choices = |word: &&Word| Some(history.theme.words_after(word).len()).filter(|&count| count > 0);
    history.certain_moves().min_by_key(|word| choices(word).unwrap_or(usize::MAX)).cloned()
}

/// A word that ends in `й`. Even a long list has few words that start with that letter, so a bot
/// that does not pass over it soon has no answer.
fn move_ending_in_short_i(history: &History) -> Option<Word> {
    history.certain_moves().find(|word| word.last_letter() == 'й').cloned()
}
