//! The lines of an output as the few words that matter, and the players that they are about.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::games::hop::rules::Player;
use crate::grader::engine::phrases::Topic;
use crate::input::Document;
use crate::input::text::{folded, word_key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Name(Player),
    Wins,
    Loses,
    /// Wins against the name that follows.
    Beats,
    /// Says that somebody is first or out of the text, which suggests a win.
    Finishes,
    /// Stands before the length of one hop, as in "springt 5 Schritte".
    Moves,
    Against,
    Is,
    Not,
    And,
    Both,
    Draw,
    /// Makes a clause a rule or a question, and not a result.
    If,
    Round,
    Rounds,
    Hop,
    Hops,
    /// A unit that is neither rounds nor hops, such as seconds.
    OtherUnit,
    /// Stands before the number of rounds, as in "after 82".
    After,
    /// Makes a number a difference or a sum, as in "wins by 2 hops".
    Margin,
    /// A word for a player without a name, as in "Spieler 2".
    PlayerWord,
    Ordinal(Player),
    /// The letter A or B.
    Letter(char),
    Number(u64),
    Colon,
    QuestionMark,
    /// The end of a clause.
    Stop,
    Other,
}

use Token::{
    Against, Beats, Colon, Draw, Hops, Is, Letter, Loses, Name, Number, Ordinal, Other, PlayerWord,
    QuestionMark, Rounds, Stop, Wins,
};

const NAMES: [(&str, Token); 6] = [
    ("bella", Name(Player::Bella)),
    ("bela", Name(Player::Bella)),
    ("belas", Name(Player::Bella)),
    ("amira", Name(Player::Amira)),
    ("a", Letter('a')),
    ("b", Letter('b')),
];

/// The token for the words of each topic. If a word has several topics, the last one decides.
const TOPICS: [(Token, &[Topic]); 22] = [
    (Token::If, &[Topic::If, Topic::Whether, Topic::Or]),
    (Wins, &[Topic::Wins]),
    (Loses, &[Topic::Loses, Topic::Slower]),
    (Beats, &[Topic::Beats]),
    (Token::Finishes, &[Topic::Finishes]),
    (Token::Moves, &[Topic::Advances]),
    (Against, &[Topic::Against]),
    (Is, &[Topic::Is]),
    (Token::Not, &[Topic::Not, Topic::Nobody, Topic::False]),
    (Token::And, &[Topic::And]),
    (Token::Both, &[Topic::Both]),
    (Draw, &[Topic::Draw]),
    (Token::Round, &[Topic::Round]),
    (Rounds, &[Topic::Rounds]),
    (Token::Hop, &[Topic::Step]),
    (Hops, &[Topic::Steps]),
    (Token::OtherUnit, &[Topic::OtherUnit]),
    (Token::After, &[Topic::After]),
    (Token::Margin, &[Topic::Margin]),
    (PlayerWord, &[Topic::Participant]),
    (Ordinal(Player::Bella), &[Topic::First]),
    (Ordinal(Player::Amira), &[Topic::Second]),
];

/// The texts after a number that make it an ordinal. Their first two bytes belong to the number.
const AFTER_ORDINAL: [&str; 10] =
    ["st ", "nd ", "rd ", "th ", ". runde ", ". runde.", ". runde!", ". zug", ". sprung", ". spieler"];

/// A word that is `None` here is left out.
static MEANINGS: LazyLock<FxHashMap<&str, Option<Token>>> = LazyLock::new(|| {
    let of_topics = TOPICS.iter().flat_map(|(token, topics)| {
        topics.iter().flat_map(|topic| topic.single_words()).map(|word| (word, Some(*token)))
    });
    let fillers = Topic::Filler.single_words().map(|word| (word, None));
    of_topics.chain(fillers).chain(NAMES.map(|(word, token)| (word, Some(token)))).collect()
});

/// How a program that uses no names labels the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerLabels {
    /// Bella is 1 or A, and Amira is 2 or B.
    FromOne,
    /// Bella is 0 or B, and Amira is 1 or A.
    IndexOrInitial,
}

impl PlayerLabels {
    pub fn player(self, label: Token) -> Option<Player> {
        match (self, label) {
            (_, Number(0)) | (Self::FromOne, Number(1) | Letter('a')) => Some(Player::Bella),
            (Self::IndexOrInitial, Letter('b')) => Some(Player::Bella),
            (Self::FromOne, Number(2) | Letter(_)) => Some(Player::Amira),
            (Self::IndexOrInitial, Number(1) | Letter(_)) => Some(Player::Amira),
            (_, Ordinal(player)) => Some(player),
            _ => None,
        }
    }
}

fn tokens(line: &str, labels: PlayerLabels) -> Vec<Token> {
    let text = normalised(line);
    let (mut tokens, mut rest) = (Vec::new(), text.as_str());
    while let Some(first) = rest.chars().next() {
        let (token, length) = match first {
            _ if let Some((number, length)) = number(rest) => (Some(Number(number)), length),
            _ if first.is_alphabetic() => {
                let word =
                    rest.split(|character: char| !character.is_alphabetic()).next().unwrap_or_default();
                (MEANINGS.get(word).copied().unwrap_or(Some(Other)), word.len())
            }
            ':' | '=' => (Some(Colon), 1),
            '?' => (Some(QuestionMark), 1),
            ',' | ';' | '.' | '!' | '|' => (Some(Stop), 1),
            '[' => (Some(Other), 1),
            _ => (None, first.len_utf8()),
        };
        tokens.extend(token);
        rest = &rest[length..];
    }
    with_labels_as_names(&tokens, labels)
}

/// The line in lower case, without file names, and with spaces between words that were written together.
fn normalised(line: &str) -> String {
    let mut spaced = String::with_capacity(line.len());
    for word in line.split_whitespace() {
        let mut previous = ' ';
        for character in word.rsplit(".txt").next().unwrap_or(word).chars() {
            if previous.is_lowercase() && character.is_uppercase() {
                spaced.push(' ');
            }
            spaced.push(character);
            previous = character;
        }
        spaced.push(' ');
    }
    let replacements = [("amira", "amira "), ("bella", "bella "), ("gewonnen", " gewonnen"), ("nr.", "nr ")];
    replacements.iter().fold(folded(&spaced, |_| true), |text, (old, new)| text.replace(old, new))
}

/// Replaces "Spieler 2", "the first player" and the 1 of "Winner: 1" by names. In a line that has
/// a real name, the labels are only removed.
fn with_labels_as_names(mut tokens: &[Token], labels: PlayerLabels) -> Vec<Token> {
    let has_name = tokens.iter().any(|token| matches!(token, Name(_)));
    let mut replaced = Vec::with_capacity(tokens.len());
    while let Some(&first) = tokens.first() {
        match label_at_start(tokens, &replaced, labels, has_name) {
            Some((player, length)) => {
                replaced.extend((!has_name).then_some(Name(player)));
                tokens = &tokens[length..];
            }
            None => {
                replaced.push(first);
                tokens = &tokens[1..];
            }
        }
    }
    replaced
}

/// The player whose label starts `tokens`, and the number of tokens in that label.
fn label_at_start(
    tokens: &[Token],
    before: &[Token],
    labels: PlayerLabels,
    has_name: bool,
) -> Option<(Player, usize)> {
    let follows_winner = matches!(before, [.., Wins, Colon | Is] | [.., Wins, Is, Colon]);
    let starts_clause = matches!(before, [] | [.., Stop | Colon | QuestionMark]);
    let (label, length) = match *tokens {
        [label @ Ordinal(_), PlayerWord, ..] => (label, 2),
        [PlayerWord, Colon, label, ..] => (label, 3),
        [PlayerWord, label, ..] | [label @ Number(_), PlayerWord, Wins | Is, ..] => (label, 2),
        // Without a word such as "Spieler", a number or a letter is a label only in a line without names.
        _ if has_name => return None,
        [label] | [label, Stop] if follows_winner => (label, 1),
        [label @ (Letter(_) | Number(_)), Wins, ..] | [label @ (Letter(_) | Number(_)), Is, Wins, ..]
            if starts_clause =>
        {
            (label, 1)
        }
        _ => return None,
    };
    Some((labels.player(label)?, length))
}

/// Reads `82`, `82.0`, `82nd`, `82. Runde` or `1.082`, and returns the number and its length in
/// bytes. A negative number or a fraction is read as 0, which is never the right number of rounds.
fn number(text: &str) -> Option<(u64, usize)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let minus = usize::from(text.starts_with('-'));
    let mut end = minus + Some(digits(&text[minus..])).filter(|&length| length > 0)?;
    let mut whole = text[..end].to_owned();
    while let Some(group) = text[end..]
        .strip_prefix(['.', ','])
        .map(|after| &after[..digits(after)])
        .filter(|group| !group.is_empty())
    {
        match group {
            _ if group.len() == 3 => whole += group,
            _ if group.trim_matches('0').is_empty() => {}
            _ => whole.clear(),
        }
        end += 1 + group.len();
    }
    let is_ordinal = AFTER_ORDINAL.iter().any(|start| text[end..].starts_with(start));
    Some((whole.parse().unwrap_or(0), if is_ordinal { end + 2 } else { end }))
}

pub struct TokenLine {
    pub number: usize,
    pub tokens: Vec<Token>,
}

/// The lines of an output, without what they quote of the raced `text`. Many programs print the text,
/// and it may have words such as "wins" in it.
pub fn lines_without_text(output: &Document, text: &str, labels: PlayerLabels) -> Vec<TokenLine> {
    const MIN_QUOTATION_BYTES: usize = 24;
    const MAX_COMPARED_BYTES: usize = 64 << 10;
    let text = &text[..text.floor_char_boundary(MAX_COMPARED_BYTES)];
    let is_relevant = |line: &&str| {
        let has_meaning = |token: &Token| matches!(token, Name(_) | Wins | Loses | Draw | Rounds | Hops);
        tokens(line, labels).iter().any(has_meaning)
    };
    let quotable: Vec<&str> = text
        .lines()
        .map(str::trim)
        .filter(|line| line.len() >= MIN_QUOTATION_BYTES)
        .filter(is_relevant)
        .collect();
    let text_key = word_key(text);
    let read = |(number, line): (usize, &str)| {
        let key = word_key(line);
        let is_quotation =
            !quotable.is_empty() && key.len() >= MIN_QUOTATION_BYTES && text_key.contains(&key);
        let own_words = quotable.iter().fold(line.to_owned(), |line, quotation| line.replace(quotation, ""));
        TokenLine { number, tokens: if is_quotation { Vec::new() } else { tokens(&own_words, labels) } }
    };
    output.lines().map(read).filter(|line| !line.tokens.is_empty()).collect()
}

/// The tokens without what changes from one line of a series to the next: names and numbers.
pub fn form(tokens: &[Token]) -> Vec<Token> {
    let blank = |token: &Token| match token {
        Name(_) => Name(Player::Bella),
        Number(_) => Number(0),
        _ => *token,
    };
    tokens.iter().map(blank).collect()
}

pub fn names(tokens: &[Token]) -> impl Iterator<Item = Player> {
    tokens.iter().filter_map(|token| if let Name(player) = token { Some(*player) } else { None })
}

/// The names that are not the opponent in "wins against Bella".
pub fn subjects(tokens: &[Token]) -> impl Iterator<Item = Player> {
    let is_opponent = |place: usize| place > 0 && matches!(tokens[place - 1], Against | Beats);
    (0..tokens.len())
        .filter(move |&place| !is_opponent(place))
        .flat_map(|place| names(&tokens[place..=place]))
}

/// The player that the tokens are about, if they are about only one.
pub fn only_subject(tokens: &[Token]) -> Option<Player> {
    let mut subjects = subjects(tokens);
    subjects.next().filter(|first| subjects.all(|other| other == *first))
}
