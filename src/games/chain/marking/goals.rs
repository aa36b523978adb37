//! The situations that `test chain` wants to see, and the search for words that lead to them.

use super::chain::Chain;
use super::slips::ChainCheck;
use super::word::Word;

/// How many of its own moves the search looks ahead, and how many words it tries for each move.
const DEPTH: usize = 3;
const WIDTH: usize = 4;
/// With more words than this, the bot's answers cannot be foreseen, so the search looks only one move ahead.
const LONG_LIST: usize = 50;
/// The most words that are tried in the search for one word to say.
const WORDS_TRIED: usize = 200;

/// Who said a word. Programs often record the words of one of them and forget another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Opening,
    Bot,
    Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Offer a word that starts with the right letter and does not exist.
    Nonsense,
    /// Offer a used word that starts with the right letter.
    Repeat(Source),
    /// Offer a word of another theme that starts with the right letter.
    OtherTheme,
    /// Offer an unused word of the theme that starts with another letter.
    WrongLetter,
    /// Say a word to which a used word would be a fitting answer.
    Tempt(Source),
    /// Say a word to which the bot has no answer.
    Win,
    /// Say a word to which the bot has an answer.
    Continue,
    /// Say a word such as "Stoke-on-Trent", which a program that changes the capitals may not find.
    InnerLowerCase,
}

impl Goal {
    /// Nonsense comes first, because it shows how the program refuses.
    pub const ALL: [Self; 12] = [
        Self::Nonsense,
        Self::WrongLetter,
        Self::Continue,
        Self::InnerLowerCase,
        Self::OtherTheme,
        Self::Repeat(Source::Player),
        Self::Repeat(Source::Bot),
        Self::Repeat(Source::Opening),
        Self::Tempt(Source::Opening),
        Self::Tempt(Source::Bot),
        Self::Tempt(Source::Player),
        Self::Win,
    ];

    pub fn check(self) -> ChainCheck {
        match self {
            Self::Nonsense | Self::OtherTheme => ChainCheck::UnknownWords,
            Self::Repeat(_) => ChainCheck::UsedWords,
            Self::WrongLetter => ChainCheck::WrongLetters,
            Self::Tempt(_) => ChainCheck::BotWords,
            Self::Win => ChainCheck::Ending,
            Self::Continue | Self::InnerLowerCase => ChainCheck::RightWords,
        }
    }

    pub fn offers_wrong_word(self) -> bool {
        matches!(self, Self::Nonsense | Self::Repeat(_) | Self::OtherTheme | Self::WrongLetter)
    }

    /// The word that reaches the goal now. If the bot has an answer to a wrong word, a program that
    /// accepts the word shows that clearly, so such a word is taken where there is a choice.
    pub fn word(self, chain: &Chain) -> Option<Word> {
        let due = chain.last.certain_due_letter()?;
        let has_answer = |word: &&Word| !chain.with(word).is_stuck();
        let mut moves = chain.certain_moves().take(WORDS_TRIED).peekable();
        let word = match self {
            Self::Repeat(source) => said_by(source, chain).find(|word| word.first_letter() == due),
            // The program may already have ended the game of a player who has no word.
            _ if moves.peek().is_none() => None,
            Self::Nonsense => return nonsense(chain, due),
            Self::OtherTheme => {
                let foreign = chain.vocabulary.foreign_words(chain.theme);
                foreign.filter(|word| word.first_letter() == due).take(WORDS_TRIED).find(has_answer)
            }
            Self::WrongLetter => {
                let unused = chain.theme.words().filter(|word| !chain.is_used(word));
                unused.filter(|word| !word.may_follow(&chain.last)).take(WORDS_TRIED).find(has_answer)
            }
            Self::Tempt(source) => {
                let fits_used_word = |word: &&Word| {
                    said_by(source, chain).any(|used| word.certain_due_letter() == Some(used.first_letter()))
                };
                moves.filter(fits_used_word).min_by_key(|word| chain.theme.words_after(word).len())
            }
            Self::Win => moves.find(|word| word.certain_due_letter().is_some() && !has_answer(word)),
            Self::Continue => moves.find(has_answer),
            Self::InnerLowerCase => moves.find(|word| has_inner_lower_case(word)),
        };
        word.cloned()
    }

    /// A right word after which the goal can be reached soon, if the bot's answers allow it.
    pub fn first_step(self, chain: &Chain) -> Option<Word> {
        let deepest = if is_long_list(chain) { 1 } else { DEPTH };
        (1..=deepest).find_map(|depth| self.step_within(chain, depth)).cloned()
    }

    /// Games on a long list are long, so any goal within the theme may come up in them.
    pub fn is_within_reach(self, chain: &Chain) -> bool {
        let is_in_theme = || match self {
            Self::OtherTheme => false,
            Self::InnerLowerCase => chain.theme.words().any(has_inner_lower_case),
            _ => true,
        };
        (is_long_list(chain) && is_in_theme())
            || self.word(chain).is_some()
            || self.first_step(chain).is_some()
    }

    fn step_within<'a>(self, chain: &Chain<'a>, depth: usize) -> Option<&'a Word> {
        chain.certain_moves().take(WIDTH).find(|word| {
            let asked = chain.with(word);
            let mut answered = asked.certain_moves().take(WIDTH).map(|answer| asked.with(answer));
            answered.any(|chain| {
                if depth == 1 {
                    self.word(&chain).is_some()
                } else {
                    self.step_within(&chain, depth - 1).is_some()
                }
            })
        })
    }
}

fn has_inner_lower_case(word: &Word) -> bool {
    word.spelling.starts_with(char::is_uppercase)
        && word.spelling.split('-').any(|part| part.starts_with(char::is_lowercase))
}

fn is_long_list(chain: &Chain) -> bool {
    chain.theme.words().nth(LONG_LIST).is_some()
}

fn said_by<'a>(source: Source, chain: &'a Chain) -> impl Iterator<Item = &'a Word> {
    // The last word is the bot's, whoever has started.
    let source_at = |place: usize| match place {
        0 => Source::Opening,
        _ if (chain.earlier.len() - place).is_multiple_of(2) => Source::Bot,
        _ => Source::Player,
    };
    chain.said().enumerate().filter(move |&(place, _)| source_at(place) == source).map(|(_, word)| word)
}

/// A word in no list. It starts with the letter that is due, and the bot has an answer to it.
fn nonsense(chain: &Chain, due: char) -> Option<Word> {
    let answer = chain.theme.words().find(|word| {
        word.first_letter() != due
            && !chain.is_used(word)
            && Word::new(&word.first_letter().to_string()).certain_due_letter().is_some()
    })?;
    let last = answer.first_letter();
    Some(Word::new(&String::from_iter([due, last, due, due, last, last])))
}
