//! The winner of an output that has no verb such as "wins".

use rustc_hash::FxHashSet;

use super::claims::{Naming, Winner};
use super::lines::{Line, form, names, only_subject};
use super::tokens::PlayerLabels;
use super::tokens::Token::{self, Colon, Draw, Finishes, If, Name, Not, Ordinal, QuestionMark, Stop};
use crate::games::hop::rules::Player;
use crate::input::only;

/// The clearest signs are tried first.
pub fn suggested_winner(lines: &[Line], labels: PlayerLabels) -> Option<Naming> {
    let single = lines_about_one_player(lines);
    let last_line_that = |is_wanted: fn(&[Token]) -> bool| {
        let &(index, player) = single.iter().rfind(|&&(index, _)| is_wanted(&lines[index].tokens))?;
        Some(Naming::of(index, player))
    };
    let only_name = || {
        let &(index, player) = single.last()?;
        let is_about_opponent = |line: &Line| only_subject(&line.tokens) == Some(player.opponent());
        (!lines.iter().any(is_about_opponent)).then(|| Naming::of(index, player))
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
fn lines_about_one_player(lines: &[Line]) -> Vec<(usize, Player)> {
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
fn last_comparison(lines: &[Line]) -> Option<Naming> {
    lines.iter().enumerate().rev().find_map(|(index, line)| {
        let clauses = line.tokens.split(|token| *token == Stop).filter(|clause| says_finished(clause));
        let winner = only_subject(only(clauses)?)?;
        only_subject(&line.tokens).is_none().then(|| Naming::of(index, winner))
    })
}

fn last_draw(lines: &[Line]) -> Option<Naming> {
    let index = lines.iter().rposition(|line| line.tokens.contains(&Draw) && !line.tokens.contains(&If))?;
    Some(Naming { index, winner: Winner::Both })
}

/// An output without names that ends with a label, such as "2" or "Result: B".
fn final_label(lines: &[Line], labels: PlayerLabels) -> Option<Naming> {
    let has_names = lines.iter().any(|line| names(&line.tokens).next().is_some());
    match lines.last()?.tokens[..] {
        [label] | [.., Colon | QuestionMark, label] if !has_names => {
            Some(Naming::of(lines.len() - 1, labels.player(label)?))
        }
        _ => None,
    }
}
