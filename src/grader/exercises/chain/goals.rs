//! The situations that `test chain` wants to see, and the search for words that lead to them.

use std::collections::HashSet;

use super::slips::ChainCheck;
use super::words::{History, Trap, Word};

/// The most moves of the player that the search looks ahead.
const MAX_DEPTH: usize = 3;
/// The most words that the search tries for each move.
const MAX_BRANCHES: usize = 4;
/// On a longer list the bot's answers cannot be foreseen, so the search looks only one move ahead.
const MAX_WORDS_IN_SHORT_LIST: usize = 50;
/// The most words that are tried in the search for one word to say.
const MAX_WORDS_TRIED: usize = 200;

/// Who said a word. Programs often record the words of one of them and forget another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speaker {
    Opening,
    Bot,
    Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Offer a word that starts with the right letter and does not exist.
    Nonsense,
    /// Offer a used word that starts with the right letter.
    Repeat(Speaker),
    /// Offer a word of another theme that starts with the right letter.
    OtherTheme,
    /// Offer an unused word of the theme that starts with another letter.
    WrongLetter,
    /// Say a word that the bot could answer by repeating a used word.
    InviteRepeat(Speaker),
    /// Say a word to which the bot has no answer.
    Win,
    /// Say a word to which the bot has an answer.
    Continue,
    /// Say a word that is hard for the program to find in its list.
    Say(Trap),
    /// Offer a used word that the list has twice.
    RepeatListedTwice,
}

impl Goal {
    /// Nonsense comes first, because it shows how the program refuses.
    pub const ALL: [Self; 14] = [
        Self::Nonsense,
        Self::WrongLetter,
        Self::Continue,
        Self::Say(Trap::NoComma),
        Self::Say(Trap::InnerLowerCase),
        Self::OtherTheme,
        Self::Repeat(Speaker::Player),
        Self::Repeat(Speaker::Bot),
        Self::Repeat(Speaker::Opening),
        Self::RepeatListedTwice,
        Self::InviteRepeat(Speaker::Opening),
        Self::InviteRepeat(Speaker::Bot),
        Self::InviteRepeat(Speaker::Player),
        Self::Win,
    ];

    pub fn check(self) -> ChainCheck {
        match self {
            Self::Nonsense | Self::OtherTheme => ChainCheck::UnknownWords,
            Self::Repeat(_) | Self::RepeatListedTwice => ChainCheck::UsedWords,
            Self::WrongLetter => ChainCheck::WrongLetters,
            Self::InviteRepeat(_) => ChainCheck::BotWords,
            Self::Win => ChainCheck::Ending,
            Self::Continue | Self::Say(_) => ChainCheck::RightWords,
        }
    }

    pub fn offers_wrong_word(self) -> bool {
        matches!(
            self,
            Self::Nonsense | Self::Repeat(_) | Self::RepeatListedTwice | Self::OtherTheme | Self::WrongLetter
        )
    }

    /// The word that reaches the goal now. If the bot has an answer to a wrong word, a program that
    /// accepts the word shows that clearly, so such a word is taken where there is a choice.
    pub fn word(self, history: &History) -> Option<Word> {
        let due = history.last.certain_due_letter()?;
        let has_answer = |word: &&Word| !history.with(word).is_stuck();
        let mut moves = history.certain_moves().take(MAX_WORDS_TRIED).peekable();
        let word = match self {
            Self::Repeat(_) | Self::RepeatListedTwice | Self::Say(_) => {
                self.targets(history).into_iter().find(|word| word.first_letter() == due)
            }
            // The program may already have ended the game of a player who has no word.
            _ if moves.peek().is_none() => None,
            Self::Nonsense => return nonsense(history, due),
            Self::OtherTheme => {
                let foreign = history.program_words.foreign_words(history.theme);
                foreign.filter(|word| word.first_letter() == due).take(MAX_WORDS_TRIED).find(has_answer)
            }
            Self::WrongLetter => {
                let wrong = history.unused_words().filter(|word| !word.may_follow(&history.last));
                wrong.take(MAX_WORDS_TRIED).find(has_answer)
            }
            Self::InviteRepeat(speaker) => {
                let starts_used_word =
                    |letter| said_by(speaker, history).any(|used| used.first_letter() == letter);
                let inviting = moves.filter(|word| word.certain_due_letter().is_some_and(starts_used_word));
                inviting.min_by_key(|word| history.theme.words_after(word).len())
            }
            Self::Win => moves.find(|word| word.certain_due_letter().is_some() && !has_answer(word)),
            Self::Continue => moves.find(has_answer),
        };
        word.cloned()
    }

    /// A right word after which the goal can be reached soon, if the bot's answers allow it.
    pub fn first_step(self, history: &History) -> Option<Word> {
        let max_depth = if is_long_list(history) { 1 } else { MAX_DEPTH };
        (1..=max_depth).find_map(|depth| self.step_within(history, depth)).cloned()
    }

    /// The words that reach the goal as soon as their first letter is due, if the goal has such words.
    fn targets<'a>(self, history: &'a History) -> Vec<&'a Word> {
        match self {
            Self::Repeat(speaker) => said_by(speaker, history).collect(),
            Self::RepeatListedTwice => {
                history.theme.with_trap(Trap::ListedTwice).filter(|word| history.is_used(word)).collect()
            }
            Self::Say(trap) => history.theme.with_trap(trap).filter(|word| !history.is_used(word)).collect(),
            _ => Vec::new(),
        }
    }

    /// For a goal that the search cannot reach: the word after which the greatest share of the bot's
    /// answers makes the first letter of a target due.
    pub fn likeliest_step(self, history: &History) -> Option<Word> {
        let targets = self.targets(history);
        if self == Self::RepeatListedTwice && targets.is_empty() {
            let first_use = Self::Say(Trap::ListedTwice);
            return first_use.word(history).or_else(|| first_use.likeliest_step(history));
        }
        let letters: HashSet<char> = targets.iter().map(|word| word.first_letter()).collect();
        let is_wanted =
            |answer: &&Word| answer.certain_due_letter().is_some_and(|due| letters.contains(&due));
        let mut endings = HashSet::new();
        let moves = history.certain_moves().filter(|word| endings.insert(word.last_letter()));
        let shares = moves.filter_map(|word| {
            let answers = history.theme.words_after(word);
            let wanted = answers.iter().filter(is_wanted).filter(|answer| !history.is_used(answer)).count();
            (wanted > 0).then(|| (wanted as f64 / answers.len() as f64, word))
        });
        shares.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, word)| word.clone())
    }

    /// Whether the goal may come up in this game. On a long list, any goal within the theme may come up.
    pub fn is_within_reach(self, history: &History) -> bool {
        let can_be_due = |word: &Word| {
            history.theme.words().any(|before| before.certain_due_letter() == Some(word.first_letter()))
        };
        let is_in_theme = || match self {
            Self::OtherTheme => false,
            Self::Say(trap) => history.theme.with_trap(trap).any(can_be_due),
            Self::RepeatListedTwice => history.theme.with_trap(Trap::ListedTwice).any(can_be_due),
            _ => true,
        };
        (is_long_list(history) && is_in_theme())
            || self.word(history).is_some()
            || self.first_step(history).is_some()
    }

    /// A word after which the goal can be reached in `depth` moves (a depth-limited search).
    fn step_within<'a>(self, history: &History<'a>, depth: usize) -> Option<&'a Word> {
        history.certain_moves().take(MAX_BRANCHES).find(|word| {
            let asked = history.with(word);
            let mut answered = asked.certain_moves().take(MAX_BRANCHES).map(|answer| asked.with(answer));
            answered.any(|history| match depth {
                1 => self.word(&history).is_some(),
                _ => self.step_within(&history, depth - 1).is_some(),
            })
        })
    }
}

fn is_long_list(history: &History) -> bool {
    history.theme.words().nth(MAX_WORDS_IN_SHORT_LIST).is_some()
}

fn said_by<'a>(speaker: Speaker, history: &'a History) -> impl Iterator<Item = &'a Word> {
    // The last word is the bot's, whoever has started.
    let speaker_at = |place: usize| match place {
        0 => Speaker::Opening,
        _ if (history.earlier.len() - place).is_multiple_of(2) => Speaker::Bot,
        _ => Speaker::Player,
    };
    history.said().enumerate().filter(move |&(place, _)| speaker_at(place) == speaker).map(|(_, word)| word)
}

/// A word in no list. It starts with the letter that is due, and the bot has an answer to it.
fn nonsense(history: &History, due: char) -> Option<Word> {
    let can_be_due = |letter: char| Word::new(&letter.to_string()).certain_due_letter().is_some();
    let last =
        history.unused_words().map(Word::first_letter).find(|&letter| letter != due && can_be_due(letter))?;
    Some(Word::new(&String::from_iter([due, last, due, due, last, last])))
}
