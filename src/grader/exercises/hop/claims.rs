//! Finding the results that an output states, in any wording.

use rustc_hash::FxHashSet;

use super::rounds::StatedRounds;
use super::tokens::Token::{
    self, And, Beats, Both, Colon, Draw, Finishes, If, Is, Loses, Name, Not, Ordinal, QuestionMark, Stop,
    Wins,
};
use super::tokens::{PlayerLabels, TokenLine, form, lines_without_text, names, only_subject, subjects};
use crate::games::hop::rules::Player;
use crate::input::{Document, only};

/// A result that the output states.
#[derive(Clone, Debug)]
pub struct Claim {
    pub line: usize,
    pub winner: Winner,
    pub rounds: StatedRounds,
}

impl Claim {
    /// Whether it is a draw or has a number of rounds, and so says more than which player wins.
    pub fn is_detailed(&self) -> bool {
        self.winner == Winner::Both || self.rounds.first().is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    One(Player),
    /// A draw, or a win of both players.
    Both,
}

/// How a program formats its results. `test` learns this from all the outputs of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutputFormat {
    pub labels: PlayerLabels,
    /// Whether a count on a line near the winner's line is the number of rounds.
    pub has_summary: bool,
    /// Whether the program calls a draw by naming each player as the winner.
    pub names_both_in_a_tie: bool,
}

impl Default for OutputFormat {
    fn default() -> Self {
        Self { labels: PlayerLabels::FromOne, has_summary: true, names_both_in_a_tie: false }
    }
}

/// The line with this index names this winner.
struct NamedWinner {
    index: usize,
    winner: Winner,
}

impl NamedWinner {
    fn of(index: usize, player: Player) -> Self {
        Self { index, winner: Winner::One(player) }
    }
}

/// Every result in the output of a program that raced `text`.
pub fn claims(output: &Document, text: &str, format: OutputFormat) -> Vec<Claim> {
    let lines = lines_without_text(output, text, format.labels);
    let series = StatedRounds::series_in(&lines);
    let is_summary = |line: &TokenLine| format.has_summary && !series.contains(&form(&line.tokens));
    let claim = |NamedWinner { index, winner }| {
        let rounds = match winner {
            Winner::One(player) => StatedRounds::near(&lines, index, player, is_summary),
            Winner::Both => StatedRounds::default(),
        };
        Claim { line: lines[index].number, winner, rounds }
    };
    let claims: Vec<Claim> = named_winners(&lines, format.labels).into_iter().map(claim).collect();
    match claims.last() {
        Some(last) if format.names_both_in_a_tie && have_two_winners(&claims) => {
            vec![Claim { line: last.line, winner: Winner::Both, rounds: StatedRounds::default() }]
        }
        _ => claims,
    }
}

/// Whether one claim names Bella and another one Amira.
pub fn have_two_winners(claims: &[Claim]) -> bool {
    [Player::Bella, Player::Amira]
        .iter()
        .all(|&player| claims.iter().any(|claim| claim.winner == Winner::One(player)))
}

fn named_winners(lines: &[TokenLine], labels: PlayerLabels) -> Vec<NamedWinner> {
    let declared_in =
        |index| declared_winners(lines, index).into_iter().map(move |winner| NamedWinner { index, winner });
    // "In a tie, Bella wins" is the result only if there is no other one.
    let (about_ties, results): (Vec<NamedWinner>, Vec<NamedWinner>) = (0..lines.len())
        .flat_map(declared_in)
        .partition(|named| lines[named.index].tokens.contains(&Token::Draw));
    match (results.is_empty(), about_ties.is_empty()) {
        (false, _) => results,
        (true, false) => about_ties,
        (true, true) => suggested_winner(lines, labels).into_iter().collect(),
    }
}

/// The winners that the line at `index` declares with a verb such as "wins" or "loses".
fn declared_winners(lines: &[TokenLine], index: usize) -> Vec<Winner> {
    let tokens = with_announced_name(&lines[index], lines.get(index + 1));
    let is_about_rules = tokens.contains(&If);
    // A verb without a name, as in "so she wins", is about the player who was named last.
    let mut named_last = only_subject(&tokens);
    let mut winners = Vec::new();
    for clause in clauses(&tokens).filter(|clause| !clause.ends_with(&[QuestionMark])) {
        let implied = named_last.filter(|_| !is_about_rules);
        let verbs = (0..clause.len()).filter(|&place| is_verb(clause[place]));
        winners.extend(verbs.filter_map(|verb| winner_by_verb(clause, verb, implied)));
        if subjects(clause).next().is_some() {
            named_last = only_subject(clause);
        }
    }
    winners.dedup();
    winners
}

/// The tokens of a line. A line such as "The winner is:" is joined with the name on the next line.
fn with_announced_name(line: &TokenLine, next: Option<&TokenLine>) -> Vec<Token> {
    let tokens = &line.tokens;
    let last_word = tokens.iter().rfind(|token| !matches!(token, Colon | Is | Stop));
    let announces_winner =
        last_word == Some(&Wins) && names(tokens).next().is_none() && !tokens.contains(&If);
    match next.map(|next| next.tokens.as_slice()) {
        Some(next @ [Name(_), ..]) if announces_winner => [tokens, next].concat(),
        _ => tokens.clone(),
    }
}

/// A clause ends at a punctuation mark, or at an "and" after a verb.
fn clauses(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    let mut has_verb = false;
    tokens.split_inclusive(move |token| {
        let ends = matches!(token, Stop | QuestionMark) || (*token == And && has_verb);
        has_verb = !ends && (has_verb || is_verb(*token));
        ends
    })
}

fn is_verb(token: Token) -> bool {
    matches!(token, Wins | Loses | Beats)
}

/// Whom the verb at this place makes the winner. `implied` is its subject if the clause names none.
fn winner_by_verb(clause: &[Token], verb: usize, implied: Option<Player>) -> Option<Winner> {
    let (before, after) = (&clause[..verb], &clause[verb + 1..]);
    // What stands before a colon may be a prompt.
    let own_part = before.rsplit(|token| *token == Colon).next().unwrap_or_default();
    if own_part.contains(&If) || (own_part.is_empty() && after.first() == Some(&If)) {
        return None;
    }
    let names_both =
        |tokens: &[Token]| tokens.windows(3).any(|three| matches!(three, [Name(_), And, Name(_)]));
    // In "the winner is: Amira", two tokens stand between the verb and the name.
    let gap = after.iter().take_while(|token| matches!(token, Colon | Is)).count();
    let subject = match after.get(gap) {
        _ if names_both(&after[gap..after.len().min(gap + 3)]) => return Some(Winner::Both),
        Some(Name(player)) if gap > 0 => *player,
        _ if names_both(own_part) => return Some(Winner::Both),
        _ => match subjects(before).last().or_else(|| subjects(after).next()) {
            None if own_part.contains(&Both) => return Some(Winner::Both),
            subject => subject.or(implied)?,
        },
    };
    let is_negated = before.last() == Some(&Not) || after.get(gap) == Some(&Not);
    Some(Winner::One(if (clause[verb] == Loses) == is_negated { subject } else { subject.opponent() }))
}

/// The winner of an output that has no verb such as "wins". The clearest signs are tried first.
fn suggested_winner(lines: &[TokenLine], labels: PlayerLabels) -> Option<NamedWinner> {
    let single = lines_about_one_player(lines);
    let last_line_that = |is_wanted: fn(&[Token]) -> bool| {
        let &(index, player) = single.iter().rfind(|&&(index, _)| is_wanted(&lines[index].tokens))?;
        Some(NamedWinner::of(index, player))
    };
    let only_name = || {
        let &(index, player) = single.last()?;
        let is_about_opponent = |line: &TokenLine| only_subject(&line.tokens) == Some(player.opponent());
        (!lines.iter().any(is_about_opponent)).then(|| NamedWinner::of(index, player))
    };
    last_line_that(says_finished)
        .or_else(|| last_comparison(lines))
        .or_else(|| last_draw(lines))
        .or_else(|| last_line_that(ends_with_name))
        .or_else(only_name)
        .or_else(|| final_label(lines, labels))
}

/// The index of each line that is about one player, with that player. A line that is printed in the
/// same form for both players, such as a count, is left out.
fn lines_about_one_player(lines: &[TokenLine]) -> Vec<(usize, Player)> {
    let all = || (0..).zip(lines).filter_map(|(index, line)| Some((index, only_subject(&line.tokens)?)));
    let form_of = |index: usize| form(&lines[index].tokens);
    let forms: FxHashSet<(Player, Vec<Token>)> =
        all().map(|(index, player)| (player, form_of(index))).collect();
    all().filter(|&(index, player)| !forms.contains(&(player.opponent(), form_of(index)))).collect()
}

/// Whether the tokens say that somebody is faster, first or out of the text.
fn says_finished(tokens: &[Token]) -> bool {
    const FIRST: Token = Ordinal(Player::Bella);
    !tokens.contains(&Not) && (tokens.contains(&Finishes) || tokens.contains(&FIRST))
}

fn ends_with_name(tokens: &[Token]) -> bool {
    matches!(tokens, [.., Name(_)] | [.., Name(_), Stop])
}

/// A line about both players, such as "Bella needs 84 hops and Amira 82, so Amira is faster."
fn last_comparison(lines: &[TokenLine]) -> Option<NamedWinner> {
    lines.iter().enumerate().rev().find_map(|(index, line)| {
        let clauses = line.tokens.split(|token| *token == Stop).filter(|clause| says_finished(clause));
        let winner = only_subject(only(clauses)?)?;
        only_subject(&line.tokens).is_none().then(|| NamedWinner::of(index, winner))
    })
}

fn last_draw(lines: &[TokenLine]) -> Option<NamedWinner> {
    let index = lines.iter().rposition(|line| line.tokens.contains(&Draw) && !line.tokens.contains(&If))?;
    Some(NamedWinner { index, winner: Winner::Both })
}

/// An output without names that ends with a label, such as "2" or "Result: B".
fn final_label(lines: &[TokenLine], labels: PlayerLabels) -> Option<NamedWinner> {
    let has_names = lines.iter().any(|line| names(&line.tokens).next().is_some());
    match lines.last()?.tokens[..] {
        [label] | [.., Colon | QuestionMark, label] if !has_names => {
            Some(NamedWinner::of(lines.len() - 1, labels.player(label)?))
        }
        _ => None,
    }
}
