//! The winner that a line declares with a verb such as "wins" or "loses".

use super::claims::Winner;
use super::lines::{Line, names, only_subject, subjects};
use super::tokens::Token::{
    self, And, Beats, Both, Colon, If, Is, Loses, Name, Not, QuestionMark, Stop, Wins,
};
use crate::games::hop::rules::Player;

/// The winners that the line at `index` declares.
pub fn declared_winners(lines: &[Line], index: usize) -> Vec<Winner> {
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
fn with_announced_name(line: &Line, next: Option<&Line>) -> Vec<Token> {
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
