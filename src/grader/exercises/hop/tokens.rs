//! Turning a line of output, in German, English, Italian or Spanish, into the few words that matter.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::games::hop::rules::Player;
use crate::input::text::folded;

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

use Token::{Colon, Is, Letter, Name, Number, Ordinal, Other, PlayerWord, QuestionMark, Stop, Wins};

const WORDS: [(Token, &str); 26] = [
    (Name(Player::Bella), "bella bela belas"),
    (Name(Player::Amira), "amira"),
    (
        Wins,
        "gewonnen gewinnt gewinnen gewann gewinner gewinnerin sieg siegt sieger siegerin gesiegt win wins won \
         winner victory vinto vince vincitore vincitrice gana gano ganado ganador ganadora",
    ),
    (
        Token::Loses,
        "verloren verliert verlierer verliererin langsamer lose loses lost loser slower perso perde pierde",
    ),
    (Token::Beats, "besiegt schlagt beats beat defeats"),
    (
        Token::Finishes,
        "zuerst schneller schnellste raus heraus draussen rausgesprungen herausgesprungen rausgehopst ziel \
         verlassen fertig faster fastest out finished finishes reached",
    ),
    (Token::Moves, "springt hopst hupft geht zieht ruckt bewegt sprungweite"),
    (Token::Against, "gegen vor als against over than before contro contra"),
    (Is, "hat ist lautet heisst is"),
    (Token::Not, "nicht kein keinen not no false non"),
    (Token::And, "und and aber but"),
    (Token::Both, "beide both"),
    (Token::Draw, "unentschieden gleichstand gleichzeitig remis patt draw tie tied pareggio empate"),
    (Token::If, "oder ob wer wenn falls or whether who whoever if"),
    (Token::Round, "runde durchgang durchlauf round turno ronda"),
    (
        Token::Rounds,
        "runden rundenzahl rundenanzahl durchgange durchgangen durchlaufe durchlaufen rounds rondas",
    ),
    (Token::Hop, "zug sprung schritt hop jump move step turn"),
    (
        Token::Hops,
        "zuge zugen zuege zuegen spielzuge spielzugen sprunge sprungen spruenge spruengen schritte schritten \
         hopsern hopse hops jumps moves steps turns turni mosse salti saltos",
    ),
    (
        Token::OtherUnit,
        "s ms ns sekunden millisekunden seconds milliseconds buchstaben zeichen letters characters feld felder \
         feldern positionen stellen punkten points",
    ),
    (Token::After, "nach mit in after with dopo tras"),
    (
        Token::Margin,
        "um vorsprung weniger mehr differenz unterschied summe fruher by fewer less more ahead lead sum",
    ),
    (PlayerWord, "spieler spielerin springer springerin hopser person player hopper p giocatore jugador"),
    (Ordinal(Player::Bella), "erste erster ersten erstes eins first one"),
    (Ordinal(Player::Amira), "zweite zweiter zweiten zwei second two"),
    (Letter('a'), "a"),
    (Letter('b'), "b"),
];

/// Words that are left out, because they may stand between a number and its unit or label.
const SKIPPED: [&str; 8] = ["viele", "nur", "genau", "only", "just", "nummer", "number", "nr"];

/// The texts after a number that make it an ordinal. Their first two bytes belong to the number.
const AFTER_ORDINAL: [&str; 10] =
    ["st ", "nd ", "rd ", "th ", ". runde ", ". runde.", ". runde!", ". zug", ". sprung", ". spieler"];

static MEANINGS: LazyLock<FxHashMap<&str, Token>> = LazyLock::new(|| {
    WORDS.iter().flat_map(|(token, words)| words.split_whitespace().map(|word| (word, *token))).collect()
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

pub fn tokens(line: &str, labels: PlayerLabels) -> Vec<Token> {
    let text = normalised(line);
    let (mut tokens, mut rest) = (Vec::new(), text.as_str());
    while let Some(first) = rest.chars().next() {
        let (token, length) = match first {
            _ if let Some((number, length)) = number(rest) => (Some(Number(number)), length),
            _ if first.is_alphabetic() => {
                let word =
                    rest.split(|character: char| !character.is_alphabetic()).next().unwrap_or_default();
                let meaning = MEANINGS.get(word).copied().unwrap_or(Other);
                (Some(meaning).filter(|_| !SKIPPED.contains(&word)), word.len())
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
