//! Common phrases of students' programs. No program has to use them, but they tell who a program says
//! has won, and what it asks for.
//!
//! Each language has one list, a text file in this folder. A line is `topic: phrase, phrase`, and a topic
//! may have several lines. A phrase matches whole words, whatever their case, their accents and the
//! punctuation between them. A `*` at its start or end stands for any further letters. All languages are
//! searched together, because programs mix them.

use std::sync::LazyLock;

use strum::{EnumCount, EnumString};

use crate::input::text::{folded, words};

const LISTS: [&str; 5] = [
    include_str!("en.txt"),
    include_str!("it.txt"),
    include_str!("de.txt"),
    include_str!("es.txt"),
    include_str!("ru.txt"),
];

/// What a phrase means. The lists write `PlayerWon` as `player-won`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    // The end of a game.
    /// Somebody wins. The words around it say who.
    Wins,
    Loses,
    /// Says that the player has won, without a word for winning, as in "I give up".
    PlayerWon,
    Praise,
    Regret,
    /// Does not say who has won.
    GameOver,
    /// The person at the keyboard.
    Player,
    Opponent,
    Against,
    Not,
    /// Denies a win. Before a word for losing it is an exclamation, as in "oh no you lose".
    Nobody,
    /// The value of a flag, as in "Victory: False".
    False,
    /// Makes a sentence a rule and not a result.
    If,
    Whether,

    // Lists of candidates.
    RuledOut,
    Left,

    // Races and their lengths. These are single whole words.
    /// Wins against the name that follows.
    Beats,
    Slower,
    /// Says that somebody is first or has arrived, which suggests a win.
    Finishes,
    /// Stands before the length of one step, as in "springt 5 Felder".
    Advances,
    Is,
    And,
    Both,
    Draw,
    Round,
    Rounds,
    Step,
    Steps,
    /// A unit that is neither rounds nor steps, such as seconds.
    OtherUnit,
    After,
    /// Makes a number a difference or a sum, as in "wins by 2 steps".
    Margin,
    /// A word for a player without a name, as in "Spieler 2".
    Participant,
    First,
    Second,
    /// May stand between a number and its unit or label, and means nothing there.
    Filler,

    // Prompts.
    /// The first phrase of a language is the one to type.
    Yes,
    No,
    Or,
    /// Any word for "once more". "Try again" has one too, so it does not always offer a new game.
    Again,
    NewGame,
    GoOn,
    Start,
    Next,
    Press,
    Key,
    TypeIn,
    Goodbye,
    /// A word that ends a typed text.
    EndOfText,
    File,
    /// What the system or a program says when it cannot open a file.
    MissingFile,
    Text,
    Number,
    HowMany,
    Result,
    Details,

    // Games that are played in turns.
    /// A word for what the player types in each turn.
    Move,
    Refusal,
    NoWordsLeft,
    Theme,
    /// An entry of a menu that is not a theme, such as "Quit".
    MenuAction,
    /// Shows that a prompt asks for the player's move.
    Yours,
    /// Shows that a line leads up to the program's own move.
    Mine,
}

struct Phrase {
    /// The index of its list.
    language: usize,
    /// What [`Words::spaced`] must contain. It has a space at each end that has no `*`.
    pattern: String,
}

/// The phrases of each topic.
static PHRASES: LazyLock<[Vec<Phrase>; Topic::COUNT]> = LazyLock::new(|| {
    let mut phrases = [const { Vec::new() }; Topic::COUNT];
    for (language, list) in LISTS.iter().enumerate() {
        for (topic, listed) in list.lines().filter_map(entry) {
            for phrase in listed.split(',') {
                let spaced = format!(" {} ", folded(phrase.trim(), |_| true));
                let pattern = spaced.replace(" *", "").replace("* ", "");
                phrases[topic as usize].push(Phrase { language, pattern });
            }
        }
    }
    phrases
});

fn entry(line: &str) -> Option<(Topic, &str)> {
    let (topic, phrases) = line.split_once(':')?;
    Some((topic.parse().ok()?, phrases))
}

impl Topic {
    pub fn occurs_in(self, text: &str) -> bool {
        Words::of(text).mention(self)
    }

    /// Whether the whole text is one phrase of this topic.
    pub fn is(self, text: &str) -> bool {
        let words = Words::of(text);
        self.phrases().any(|phrase| phrase.pattern == words.spaced)
    }

    /// The phrases that are one whole word, in lower case and without accents.
    pub fn single_words(self) -> impl Iterator<Item = &'static str> {
        let whole = self.phrases().filter_map(|phrase| phrase.pattern.strip_prefix(' ')?.strip_suffix(' '));
        whole.filter(|phrase| !phrase.contains(' '))
    }

    /// The word for yes, in the language in which the text mentions this topic.
    pub fn yes_in_language_of(self, text: &str) -> Option<&'static str> {
        let words = Words::of(text);
        let language = self.phrases().find(|phrase| words.spaced.contains(&phrase.pattern))?.language;
        Self::Yes.phrases().find(|yes| yes.language == language).map(|yes| yes.pattern.trim())
    }

    fn phrases(self) -> impl Iterator<Item = &'static Phrase> {
        PHRASES[self as usize].iter()
    }
}

/// The runs of letters and digits in a text.
pub fn words_and_numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// A text that is ready to be searched for several topics.
pub struct Words {
    /// Its words in lower case and without accents, with one space before and after each.
    spaced: String,
}

impl Words {
    pub fn of(text: &str) -> Self {
        let mut spaced = String::from(' ');
        for word in words(&folded(text, |_| true)) {
            let letters: Vec<char> = word.chars().collect();
            // `vintooooo` is `vinto`.
            for run in letters.chunk_by(char::eq) {
                spaced.extend(if run.len() > 2 { &run[..1] } else { run });
            }
            spaced.push(' ');
        }
        Self { spaced }
    }

    pub fn mention(&self, topic: Topic) -> bool {
        topic.phrases().any(|phrase| self.spaced.contains(&phrase.pattern))
    }

    pub fn mention_any(&self, topics: &[Topic]) -> bool {
        topics.iter().any(|&topic| self.mention(topic))
    }

    /// The index of each word at which a phrase of the topic starts.
    fn places(&self, topic: Topic) -> Vec<usize> {
        let starts = self.spaced.match_indices(' ').map(|(start, _)| &self.spaced[start..]);
        let has_phrase = |rest: &str| topic.phrases().any(|phrase| rest.starts_with(&phrase.pattern));
        starts.enumerate().filter(|(_, rest)| has_phrase(rest)).map(|(place, _)| place).collect()
    }
}

/// What a line says about the end of a game, for the person at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub is_won: bool,
    pub certainty: Certainty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// Praise or regret, as in "Congratulations".
    Hint,
    /// A word for winning or losing among other words, as in "The end is a victory".
    Likely,
    /// It also says who, as in "You win", or it stands alone, as in "Victory!".
    Certain,
}

/// How many words may lie between a word for winning and a word that denies it or says who wins.
const REACH: usize = 3;

/// What a line says about who has won, from left to right. Questions and conditions say nothing, and
/// neither do the words for which `is_data` holds, such as a character's name.
pub fn statements(line: &str, is_data: impl Fn(&str) -> bool) -> Vec<Statement> {
    let mut found = Vec::new();
    for sentence in line.split_inclusive(['.', '!', '?']) {
        for clause in sentence.split_inclusive([',', ';']).filter(|clause| !clause.ends_with('?')) {
            let words = Words::of(clause);
            let condition =
                words.mention(Topic::If).then(|| words.places(Topic::If).first().copied()).flatten();
            let stated = statements_in_clause(clause, &words, &is_data).into_iter();
            let before_condition = stated.filter(|&(place, _)| condition.is_none_or(|start| place < start));
            found.extend(before_condition.map(|(_, statement)| statement));
            if condition.is_some() {
                break;
            }
        }
    }
    found
}

/// The statements of a clause, each with the index of its word.
fn statements_in_clause(
    clause: &str,
    words: &Words,
    is_data: impl Fn(&str) -> bool,
) -> Vec<(usize, Statement)> {
    use Topic::{False, Loses, Nobody, Not, PlayerWon, Praise, Regret, Wins};
    let list: Vec<&str> = words.spaced.split_whitespace().collect();
    let mut found = Vec::new();
    for topic in [Wins, Loses, PlayerWon, Praise, Regret].into_iter().filter(|&topic| words.mention(topic)) {
        let says_won = !matches!(topic, Loses | Regret);
        let (not, nobody, sides) = (words.places(Not), words.places(Nobody), sides(words));
        // The `t` is the end of "won't".
        let counts = |&place: &usize| !is_data(list[place]) && list.get(place + 1) != Some(&"t");
        for place in words.places(topic).into_iter().filter(counts) {
            let is_near = |&other: &usize| other < place && place - other <= REACH;
            let is_denied = not.iter().any(is_near)
                || (says_won && nobody.iter().any(is_near))
                || matches!(list[place + 1..], [last] if False.is(last));
            let side = sides.iter().rfind(|(other, _)| *other <= place).or(sides.first());
            let (is_won, certainty) = match (topic, side) {
                (Praise | Regret, _) => (says_won, Certainty::Hint),
                (PlayerWon, _) if is_denied => continue,
                (PlayerWon, _) => (true, Certainty::Certain),
                (_, Some(&(other, side))) => {
                    let is_won = (says_won != is_denied) == (side != Topic::Opponent);
                    (
                        is_won,
                        if other.abs_diff(place) <= REACH { Certainty::Certain } else { Certainty::Likely },
                    )
                }
                (_, None) => {
                    let is_alone = list.len() == 1 && !clause.contains(char::is_numeric);
                    (says_won != is_denied, if is_alone { Certainty::Certain } else { Certainty::Likely })
                }
            };
            found.push((place, Statement { is_won, certainty }));
        }
    }
    found.sort_by_key(|&(place, _)| place);
    found
}

/// The words that say whom a clause is about, from left to right. "Against the computer" is not one.
fn sides(words: &Words) -> Vec<(usize, Topic)> {
    let placed = |topic| words.places(topic).into_iter().map(move |place| (place, topic));
    let mut sides: Vec<_> = [Topic::Player, Topic::Opponent].into_iter().flat_map(placed).collect();
    sides.sort_by_key(|&(place, _)| place);
    let against = words.places(Topic::Against);
    sides.retain(|&(place, side)| {
        side == Topic::Player || !against.iter().any(|&other| other < place && place - other <= 2)
    });
    sides
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn stated(line: &str) -> Option<(bool, Certainty)> {
        let likeliest = statements(line, |_| false).into_iter().rev().max_by_key(|said| said.certainty);
        likeliest.map(|said| (said.is_won, said.certainty))
    }

    #[test]
    fn every_line_of_the_lists_is_read_and_every_topic_has_phrases() {
        for line in LISTS.iter().flat_map(|list| list.lines()) {
            assert!(line.is_empty() || line.starts_with('#') || entry(line).is_some(), "{line}");
        }
        for &topic in Topic::VARIANTS {
            assert!(topic.phrases().count() > 0, "{topic:?}");
            for Phrase { pattern, .. } in topic.phrases() {
                assert_eq!(Words::of(pattern).spaced.trim(), pattern.trim(), "it can never match");
            }
        }
    }

    #[test]
    fn phrases_match_whole_words_unless_they_have_a_star() {
        assert!(Topic::File.occurs_in("Name der TEXTDATEI:") && Topic::Press.occurs_in("Enter drücken"));
        assert!(!Topic::Wins.occurs_in("Close this window") && Topic::GameOver.occurs_in("GAME-OVER!"));
        assert_eq!(["Sì", "ДА", "yes please"].map(|text| Topic::Yes.is(text)), [true, true, false]);
        assert_eq!(Topic::GoOn.yes_in_language_of("Weiter?"), Some("j"));
    }

    #[test]
    fn wins_and_losses_are_certain_in_every_language() {
        let wins = "HAI VINTOOOO|Non hai perso!|Peccato per me, hai vinto|You won against the computer|I'm lose!|\
                    Du hast gewonnen!|Du hast das Spiel gewonnen|¡Ganaste!|Я не знаю слов, вы выиграли|Ho perso|\
                    Бот проиграл|I give up|VITTORIA!|Hai completato tutti i livelli|No words left you win";
        let losses = "Non hai vinto.|Complimenti, hai perso|oh no you loose|Ha vinto l'avversario|I win|\
                      You didn't win|Hai perso, un vincitore deve restare da solo|Победил компьютер|\
                      Ich habe gewonnen|Has perdido|Hai quasi vinto|Победа за мной|No has ganado";
        for (lines, is_won) in [(wins, true), (losses, false)] {
            for line in lines.split('|') {
                assert_eq!(stated(line), Some((is_won, Certainty::Certain)), "{line}");
            }
        }
    }

    #[test]
    fn a_word_without_a_subject_is_less_certain() {
        for line in ["Nessun vincitore", "Vittoria: False"] {
            assert_eq!(stated(line), Some((false, Certainty::Likely)), "{line}");
        }
        assert_eq!(stated("Wins: 0"), Some((true, Certainty::Likely)));
        assert_eq!(stated("Bravo"), Some((true, Certainty::Hint)));
    }

    #[test]
    fn rules_and_questions_say_nothing() {
        for line in
            ["Se resta un solo personaggio, hai vinto", "Hai vinto?", "You won't escape", "Reach U to win"]
        {
            assert_eq!(stated(line), None, "{line}");
        }
        assert_eq!(statements("Victoria", |word| word == "victoria"), []);
    }
}
