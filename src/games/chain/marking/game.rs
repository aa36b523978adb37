//! One game against a running program: choosing the theme, and steering towards the goals.

use super::chain::Chain;
use super::goals::Goal;
use super::menu;
use super::referee::{Event, Referee};
use super::reply::Habits;
use super::slips::{ChainCheck, ChainSlip};
use super::vocabulary::Vocabulary;
use super::word::Word;
use super::wording;
use crate::games::classroom::dialogue::{Conversation, Next, Scorecard, Stop, Turn, phrases};
use crate::output::msg;

/// The most questions that are answered before the bot's first word.
const MOST_QUESTIONS: usize = 5;
/// A game on a long list is left after this many words of the player's.
const MOST_MOVES: usize = 30;

/// The start of a game.
pub struct Opening {
    pub word: Word,
    /// Everything up to the first prompt for a word, and the index of the opening's line in it.
    turn: Turn,
    line_index: usize,
    /// The themes of the program's menu, as they are typed.
    pub choices: Vec<String>,
}

impl Opening {
    /// Answers the program's questions until the bot says a word. The theme is chosen by its index.
    pub fn reach(
        conversation: &mut Conversation,
        vocabulary: &Vocabulary,
        habits: &mut Habits,
        theme: usize,
    ) -> Result<Self, Stop> {
        let (mut turn, mut choices) = (conversation.listen()?, Vec::new());
        for _ in 0..=MOST_QUESTIONS {
            let offered = menu::choices(vocabulary, &turn.lines);
            // A menu may name an example for each theme.
            let is_example = |index: usize| {
                choices.is_empty() && !offered.is_empty() && menu::is_choice(&turn.lines[index])
            };
            if let Some((word, index)) =
                vocabulary.opening(&turn.lines).filter(|&(_, index)| !is_example(index))
            {
                let first_turn = conversation.as_first_turn(&turn);
                let line_index = first_turn.lines.len() - turn.lines.len() + index;
                return Ok(Self { word: word.clone(), turn: first_turn, line_index, choices });
            }
            if turn.next != Next::Waits {
                break;
            }
            habits.learn_menu(&turn.lines);
            turn = conversation
                .say(offered.get(theme).map_or_else(|| phrases::answer_to(&turn.lines), String::as_str))?;
            if choices.is_empty() {
                choices = offered;
            }
        }
        Err(ChainSlip::NoOpening.fault(msg!("chain-marking-no-opening")).into())
    }
}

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
    /// Plays to the end. It takes each of `goals` that comes up, and steers towards the first that is near.
    pub fn play<'a>(
        &mut self,
        opening: &Opening,
        chain: Chain<'a>,
        habits: &'a mut Habits,
        goals: &[Goal],
    ) -> Result<(), Stop> {
        let mut referee = Referee::start(chain, habits, &opening.turn, opening.line_index)?;
        self.check_wording(Event::Opened, &referee, &opening.turn);
        self.scorecard.pass(ChainCheck::Opening);
        for _ in 0..MOST_MOVES {
            let Some((word, goal)) = self.next_word(&referee.chain, goals).filter(|_| !referee.is_over)
            else {
                break;
            };
            self.current = goal.map_or(ChainCheck::RightWords, Goal::check);
            self.reached.extend(goal);
            let turn = self.conversation.say(&word.spelling)?;
            let event = referee.judge(&turn)?;
            self.check_wording(event, &referee, &turn);
            self.scorecard.pass(self.current);
            // The program has refused a word on which right programs differ.
            if event == Event::Refused && goal.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// The word to type, and the goal that it reaches.
    fn next_word(&self, chain: &Chain, goals: &[Goal]) -> Option<(Word, Option<Goal>)> {
        // A program may end the game after a few mistakes, so each game has only one.
        let has_made_mistake = self.reached.iter().any(|goal| goal.offers_wrong_word());
        let is_open =
            |goal: &Goal| !(self.reached.contains(goal) || (has_made_mistake && goal.offers_wrong_word()));
        let mut open = goals.iter().copied().filter(is_open);
        if let Some((word, goal)) = open.clone().find_map(|goal| Some((goal.word(chain)?, goal))) {
            return Some((word, Some(goal)));
        }
        let step = open.find_map(|goal| goal.first_step(chain));
        let possible_move =
            || chain.theme.words().find(|word| word.may_follow(&chain.last) && !chain.is_used(word)).cloned();
        Some((step.or_else(|| narrowest_move(chain)).or_else(possible_move)?, None))
    }

    /// Wrong wording does not stop the game, so the logic is still checked.
    fn check_wording(&mut self, event: Event, referee: &Referee, turn: &Turn) {
        if self.strict {
            self.scorecard.record_wording(
                ChainCheck::Wording,
                wording::check(event, referee, turn),
                self.conversation,
            );
        }
    }
}

/// The word after which the bot has the fewest words to choose from, counting the used ones. Saying
/// such words again and again uses up a rare letter, which shows a bot that repeats or gives up.
fn narrowest_move(chain: &Chain) -> Option<Word> {
    let choices = |word: &&Word| Some(chain.theme.words_after(word).len()).filter(|&count| count > 0);
    chain.certain_moves().min_by_key(|word| choices(word).unwrap_or(usize::MAX)).cloned()
}
