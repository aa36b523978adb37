//! The lines of an output as tokens, and the players that they are about.

use super::tokens::Token::{self, Against, Beats, Draw, Hops, Loses, Name, Number, Rounds, Wins};
use super::tokens::{PlayerLabels, tokens};
use crate::games::hop::rules::Player;
use crate::input::Document;
use crate::input::text::word_key;

pub struct Line {
    pub number: usize,
    pub tokens: Vec<Token>,
}

/// The lines of an output, without what they quote of the raced `text`. Many programs print the text,
/// and it may have words such as "wins" in it.
pub fn lines_without_text(output: &Document, text: &str, labels: PlayerLabels) -> Vec<Line> {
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
        Line { number, tokens: if is_quotation { Vec::new() } else { tokens(&own_words, labels) } }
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
