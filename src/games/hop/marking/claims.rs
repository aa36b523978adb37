//! Finding out whom an output names as the winner, in any wording.

use rustc_hash::FxHashSet;

use super::rounds::StatedRounds;
use super::tokens::Token::{
    self, Against, And, Beats, Both, Colon, Draw, Finishes, If, Is, Loses, Name, Not, Number, Ordinal,
    QuestionMark, Stop, Wins,
};
use super::tokens::{Labels, tokens};
use crate::games::hop::rules::Player;
use crate::input::text::word_key;
use crate::input::{Document, only};

/// A result that the output states.
#[derive(Debug)]
pub struct Claim {
    pub line: usize,
    /// `None` for a draw, or for a win of both players.
    pub winner: Option<Player>,
    pub rounds: StatedRounds,
}

/// How a program writes its results. `test` learns this from all the outputs of the program.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    pub labels: Labels,
    /// Whether a count on a line near the winner's line is the number of rounds.
    pub has_summary: bool,
}

impl Default for Habits {
    fn default() -> Self {
        Self { labels: Labels::FromOne, has_summary: true }
    }
}

pub struct Line {
    pub number: usize,
    pub tokens: Vec<Token>,
}

/// The index of a line, and the winner that it names.
type Naming = (usize, Option<Player>);

/// Every result in the output of a program that raced `text`.
pub fn claims(output: &Document, text: &str, Habits { labels, has_summary }: Habits) -> Vec<Claim> {
    let lines = lines_without_text(output, text, labels);
    let (rules, results): (Vec<Naming>, Vec<Naming>) = (0..lines.len())
        .flat_map(|index| declared_winners(&lines, index).into_iter().map(move |winner| (index, winner)))
        // "In a tie, Bella wins" is the result only if there is no other one.
        .partition(|&(index, _)| lines[index].tokens.contains(&Draw));
    let namings = match (results.is_empty(), rules.is_empty()) {
        (false, _) => results,
        (true, false) => rules,
        (true, true) => suggested_winner(&lines, labels).into_iter().collect(),
    };
    let series = StatedRounds::series_in(&lines);
    let is_summary = |line: &Line| has_summary && !series.contains(&form(&line.tokens));
    let claim = |(index, winner): Naming| Claim {
        line: lines[index].number,
        winner,
        rounds: winner
            .map(|winner| StatedRounds::near(&lines, index, winner, is_summary))
            .unwrap_or_default(),
    };
    namings.into_iter().map(claim).collect()
}

/// Many programs print the text, and the text may have any words in it.
fn lines_without_text(output: &Document, text: &str, labels: Labels) -> Vec<Line> {
    const SHORTEST_QUOTATION: usize = 24;
    const MAX_COMPARED_BYTES: usize = 64 << 10;
    let text = &text[..text.floor_char_boundary(MAX_COMPARED_BYTES)];
    let is_relevant = |line: &&str| {
        let has_meaning =
            |token: &Token| matches!(token, Name(_) | Wins | Loses | Draw | Token::Rounds | Token::Hops);
        tokens(line, labels).iter().any(has_meaning)
    };
    let quotable: Vec<&str> = text
        .lines()
        .map(str::trim)
        .filter(|line| line.len() >= SHORTEST_QUOTATION)
        .filter(is_relevant)
        .collect();
    let text_key = word_key(text);
    let read = |(number, line): (usize, &str)| {
        let key = word_key(line);
        let is_quotation = !quotable.is_empty() && key.len() >= SHORTEST_QUOTATION && text_key.contains(&key);
        let own_words = quotable.iter().fold(line.to_owned(), |line, quotation| line.replace(quotation, ""));
        Line { number, tokens: if is_quotation { Vec::new() } else { tokens(&own_words, labels) } }
    };
    output.lines().map(read).filter(|line| !line.tokens.is_empty()).collect()
}

/// The winners that a line declares with a word such as "wins" or "loses".
fn declared_winners(lines: &[Line], index: usize) -> Vec<Option<Player>> {
    let mut tokens = lines[index].tokens.clone();
    // "The winner is:" may have its name on the next line.
    let last_word = tokens.iter().rev().find(|token| !matches!(token, Colon | Is | Stop));
    let announces_winner = last_word == Some(&Wins) && names(&tokens).next().is_none();
    if let Some(next) = lines.get(index + 1).filter(|_| announces_winner)
        && matches!(next.tokens[..], [Name(_), ..])
        && !tokens.contains(&If)
    {
        tokens.extend(&next.tokens);
    }
    // A verb without a name, as in "so she wins", is about the player who was named last.
    let mut implied = only_subject(&tokens);
    let is_about_rules = tokens.contains(&If);
    let mut has_verb = false;
    let clauses = tokens.split_inclusive(|token| {
        let ends = matches!(token, Stop | QuestionMark) || (*token == And && has_verb);
        has_verb = !ends && (has_verb || is_verb(*token));
        ends
    });
    let mut winners = Vec::new();
    for clause in clauses.filter(|clause| !clause.ends_with(&[QuestionMark])) {
        let verbs = (0..clause.len()).filter(|&place| is_verb(clause[place]));
        winners.extend(
            verbs.filter_map(|verb| winner_by_verb(clause, verb, implied.filter(|_| !is_about_rules))),
        );
        if subjects(clause).next().is_some() {
            implied = only_subject(clause);
        }
    }
    winners.dedup();
    winners
}

fn is_verb(token: Token) -> bool {
    matches!(token, Wins | Loses | Beats)
}

/// Whom the verb at this place makes the winner. `Some(None)` means both players.
fn winner_by_verb(clause: &[Token], verb: usize, implied: Option<Player>) -> Option<Option<Player>> {
    let (before, after) = (&clause[..verb], &clause[verb + 1..]);
    // What stands before a colon may be a prompt.
    let own_part = before.rsplit(|token| *token == Colon).next().unwrap_or_default();
    if own_part.contains(&If) || (own_part.is_empty() && after.first() == Some(&If)) {
        return None;
    }
    let names_both =
        |tokens: &[Token]| tokens.windows(3).any(|three| matches!(three, [Name(_), And, Name(_)]));
    let announced = after.iter().take_while(|token| matches!(token, Colon | Is)).count();
    let subject = match after.get(announced) {
        _ if names_both(&after[announced..after.len().min(announced + 3)]) => return Some(None),
        Some(Name(player)) if announced > 0 => *player,
        _ if names_both(own_part) => return Some(None),
        _ => match subjects(before).last().or_else(|| subjects(after).next()) {
            None if own_part.contains(&Both) => return Some(None),
            subject => subject.or(implied)?,
        },
    };
    let is_negated = before.last() == Some(&Not) || after.get(announced) == Some(&Not);
    Some(Some(if (clause[verb] == Loses) == is_negated { subject } else { subject.opponent() }))
}

/// The winner of an output that has no word such as "wins".
fn suggested_winner(lines: &[Line], labels: Labels) -> Option<Naming> {
    // A line that is printed in the same form for both players, such as a count, is no result.
    let forms: FxHashSet<(Player, Vec<Token>)> =
        lines.iter().filter_map(|line| Some((only_subject(&line.tokens)?, form(&line.tokens)))).collect();
    let about_one_player = || {
        lines.iter().enumerate().rev().filter_map(|(index, line)| {
            let player = only_subject(&line.tokens)?;
            (!forms.contains(&(player.opponent(), form(&line.tokens)))).then_some((index, player))
        })
    };
    let last_line_with = |is_wanted: fn(&[Token]) -> bool| {
        about_one_player()
            .find(|&(index, _)| is_wanted(&lines[index].tokens))
            .map(|(index, player)| (index, Some(player)))
    };
    let finishes = |tokens: &[Token]| {
        !tokens.contains(&Not)
            && tokens.iter().any(|token| matches!(token, Finishes | Ordinal(Player::Bella)))
    };
    let is_draw = |line: &Line| line.tokens.contains(&Draw) && !line.tokens.contains(&If);
    let only_name = || {
        let (index, player) = about_one_player().next()?;
        lines
            .iter()
            .all(|line| only_subject(&line.tokens) != Some(player.opponent()))
            .then_some((index, Some(player)))
    };
    let bare_label = || match lines.last()?.tokens[..] {
        [label] | [.., Colon | QuestionMark, label]
            if lines.iter().all(|line| names(&line.tokens).next().is_none()) =>
        {
            Some((lines.len() - 1, Some(labels.player(label)?)))
        }
        _ => None,
    };
    // "Bella needs 84 hops and Amira 82, so Amira is faster."
    let comparison = |(index, line): (usize, &Line)| {
        let clauses = line.tokens.split(|token| *token == Stop).filter(|clause| finishes(clause));
        let winner = only_subject(only(clauses)?)?;
        only_subject(&line.tokens).is_none().then_some((index, Some(winner)))
    };
    last_line_with(finishes)
        .or_else(|| lines.iter().enumerate().rev().find_map(comparison))
        .or_else(|| Some((lines.iter().rposition(is_draw)?, None)))
        .or_else(|| last_line_with(|tokens| matches!(tokens, [.., Name(_)] | [.., Name(_), Stop])))
        .or_else(only_name)
        .or_else(bare_label)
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

fn names(tokens: &[Token]) -> impl Iterator<Item = Player> {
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
