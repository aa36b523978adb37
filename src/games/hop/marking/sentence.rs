//! Finding the winner and the rounds in any sentence, in German, English, Italian or Spanish.

use crate::games::classroom::is_crash;
use crate::games::hop::rules::{Finish, Player};
use crate::input::Document;
use crate::input::fold::folded;

/// What a line declares.
#[derive(Debug, PartialEq, Eq)]
pub enum Claim {
    Result(Finish),
    /// A winner, with no rounds anywhere near.
    Winner(Player),
    /// Both hoppers, or a draw.
    NoSingleWinner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    Name(Player),
    Wins,
    Loses,
    /// Wins against the name that follows.
    Beats,
    Against,
    Not,
    And,
    Draw,
    Rounds,
    Number(i64),
    Colon,
    /// The end of a clause.
    Stop,
    Other,
}

use Token::{Against, And, Beats, Colon, Draw, Loses, Name, Not, Number, Other, Rounds, Stop, Wins};

const WORDS: [(Token, &str); 10] = [
    (Name(Player::Bella), "bella bela"),
    (Name(Player::Amira), "amira"),
    (
        Wins,
        "gewonnen gewinnt gewann gewinner gewinnerin sieg siegt sieger siegerin gesiegt win wins won winner vinto vince vincitrice gana gano ganado ganadora",
    ),
    (Loses, "verloren verliert verlierer verliererin lose loses lost loser perso pierde"),
    (Beats, "besiegt schlagt beats beat defeats"),
    (Against, "gegen vor against over contro contra"),
    (Not, "nicht not"),
    (And, "und and aber but"),
    (Draw, "unentschieden gleichstand draw tie"),
    (
        Rounds,
        "runde runden rundenzahl round rounds zug zuge zugen sprung sprunge sprungen schritte schritten hops turn turns turni mosse ronda rondas",
    ),
];

/// A line's number and its tokens.
type Line = (usize, Vec<Token>);

/// Every declaration in the output, with its line. Where there is none, a lone name and a lone
/// number make one.
pub fn claims(output: &Document) -> Vec<(usize, Claim)> {
    let lines: Vec<Line> = output.lines().map(|(number, text)| (number, tokens(text))).collect();
    let claim = |index: usize, winner: Option<Player>| {
        let result = |winner| {
            rounds(&lines, index, winner)
                .map_or(Claim::Winner(winner), |rounds| Claim::Result(Finish { winner, rounds }))
        };
        (lines[index].0, winner.map_or(Claim::NoSingleWinner, result))
    };
    let declared: Vec<_> = (0..lines.len())
        .flat_map(|index| winners(&lines, index).into_iter().map(move |winner| claim(index, winner)))
        .collect();
    let mut named = lines
        .iter()
        .enumerate()
        .flat_map(|(index, (_, tokens))| names(tokens).map(move |name| (index, name)));
    match (named.next(), named.next()) {
        (Some((index, name)), None)
            if declared.is_empty() && !output.lines().any(|(_, text)| is_crash(text)) =>
        {
            vec![claim(index, Some(name))]
        }
        _ => declared,
    }
}

/// Whom the clauses of a line make the winner: `None` for both or neither.
fn winners(lines: &[Line], index: usize) -> Vec<Option<Player>> {
    let mut tokens = lines[index].1.clone();
    // "Winner:" may have its name on the next line.
    if let ([.., Wins] | [.., Wins, Colon], Some((_, next))) = (tokens.as_slice(), lines.get(index + 1))
        && names(&tokens).next().is_none()
    {
        tokens.extend(next);
    }
    let mut has_verdict = false;
    let clauses = tokens.split(|token| {
        let ends = *token == Stop || (*token == And && has_verdict);
        has_verdict = !ends && (has_verdict || matches!(token, Wins | Loses | Beats));
        ends
    });
    let declared: Vec<Option<Player>> = clauses.filter_map(winner).collect();
    [Some(Player::Bella), Some(Player::Amira), None]
        .into_iter()
        .filter(|winner| declared.contains(winner))
        .collect()
}

fn winner(clause: &[Token]) -> Option<Option<Player>> {
    let follows_against = |place: usize| place > 0 && matches!(clause[place - 1], Against | Beats);
    let subjects: Vec<Player> = (0..clause.len())
        .filter(|&place| !follows_against(place))
        .flat_map(|place| names(&clause[place..=place]))
        .collect();
    let (wins, loses) = (clause.contains(&Wins) || clause.contains(&Beats), clause.contains(&Loses));
    let subject = *subjects.first()?;
    let other = if subject == Player::Bella { Player::Amira } else { Player::Bella };
    match (wins, loses) {
        (false, false) => clause.contains(&Draw).then_some(None),
        _ if wins == loses || subjects.contains(&other) => Some(None),
        _ => Some(Some(if loses == clause.contains(&Not) { subject } else { other })),
    }
}

/// The rounds that go with the winner on line `index`: on that line, or else nearby.
fn rounds(lines: &[Line], index: usize, winner: Player) -> Option<u64> {
    const NEARBY: usize = 3;
    let own = &lines[index].1;
    let nearby = || {
        (1..=NEARBY)
            .flat_map(|distance| [index + distance, index.wrapping_sub(distance)])
            .filter_map(|other| lines.get(other))
            .map(|(_, tokens)| tokens)
    };
    let is_about_winner =
        |tokens: &&Vec<Token>| names(tokens).next().is_none() || names(tokens).any(|name| name == winner);
    let is_bare_number = |tokens: &&Vec<Token>| tokens.iter().all(|token| matches!(token, Number(_) | Stop));
    let number = tagged_number(own, winner)
        .or_else(|| nearby().filter(is_about_winner).find_map(|tokens| tagged_number(tokens, winner)))
        .or_else(|| {
            [own].into_iter().chain(nearby().filter(is_bare_number)).find_map(|tokens| only_number(tokens))
        })?;
    Some(u64::try_from(number).unwrap_or(0))
}

/// `Runden: 82`, or else `82 Runden`, or else `Runde 82`; first in a clause that names the winner.
fn tagged_number(tokens: &[Token], winner: Player) -> Option<i64> {
    type Pattern = fn(&[Token]) -> Option<i64>;
    let patterns: [Pattern; 3] = [
        |at| if let [Rounds, Colon, Number(number), ..] = at { Some(*number) } else { None },
        |at| if let [Number(number), Rounds, ..] = at { Some(*number) } else { None },
        |at| if let [Rounds, Number(number), ..] = at { Some(*number) } else { None },
    ];
    let within = |tokens: &[Token]| {
        patterns.iter().find_map(|pattern| (0..tokens.len()).find_map(|start| pattern(&tokens[start..])))
    };
    tokens
        .rsplit(|token| *token == Stop)
        .filter(|clause| clause.contains(&Name(winner)))
        .find_map(within)
        .or_else(|| within(tokens))
}

fn only_number(tokens: &[Token]) -> Option<i64> {
    let mut numbers =
        tokens.iter().filter_map(|token| if let Number(number) = token { Some(*number) } else { None });
    numbers.next().filter(|_| numbers.next().is_none())
}

fn names(tokens: &[Token]) -> impl Iterator<Item = Player> {
    tokens.iter().filter_map(|token| if let Name(player) = token { Some(*player) } else { None })
}

fn tokens(line: &str) -> Vec<Token> {
    // Spacing never matters, so the words that cannot be part of others are set apart.
    let mut text = folded(line, |_| true)
        .split_whitespace()
        .filter(|word| !word.contains(".txt"))
        .collect::<Vec<_>>()
        .join(" ");
    for word in ["amira", "bella", "gewonnen"] {
        text = text.replace(word, &format!(" {word} "));
    }
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let (token, length) = match first {
            _ if let Some((number, length)) = number(rest) => (Some(Number(number)), length),
            _ if first.is_alphabetic() => {
                let word = rest.split(|sign: char| !sign.is_alphabetic()).next().unwrap_or_default();
                (
                    Some(
                        WORDS
                            .iter()
                            .find(|(_, words)| words.split(' ').any(|known| known == word))
                            .map_or(Other, |(token, _)| *token),
                    ),
                    word.len(),
                )
            }
            ':' | '=' => (Some(Colon), 1),
            ',' | ';' | '.' | '!' | '(' | ')' | '|' => (Some(Stop), 1),
            _ => (None, first.len_utf8()),
        };
        tokens.extend(token);
        rest = rest[length..].trim_start();
    }
    tokens
}

/// `82`, `82.0`, `82nd`, `82. `, `1.082` or `-82`, and its length. A true fraction counts as 0.
fn number(text: &str) -> Option<(i64, usize)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let sign = usize::from(text.starts_with('-'));
    let mut end = sign + Some(digits(&text[sign..])).filter(|&length| length > 0)?;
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
    let ordinal = ["st ", "nd ", "rd ", "th ", ". r"]
        .iter()
        .find(|suffix| text[end..].starts_with(**suffix))
        .map_or(0, |_| 2);
    Some((whole.parse().unwrap_or(0), end + ordinal))
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIGHT: Claim = Claim::Result(Finish { winner: Player::Amira, rounds: 82 });

    fn read(text: &str) -> Vec<Claim> {
        claims(&Document::new("t", text)).into_iter().map(|(_, claim)| claim).collect()
    }

    #[test]
    fn any_sentence_will_do() {
        for text in [
            "AMIRAHATNACH82RUNDENGEWONNEN!",
            "Datei: hopsen4.txt\nRunde 1: Bella 5, Amira 9\nGegen Bela gewinnt Amira nach 82.0 Runden.",
            "Buchstaben: 850, Runden: 82, Verlierer: Bella, Gewinner: Amira",
            "Text 1 - Runden: 82\nWinner:\nAmira",
            "Amira: 82 Sprünge\nBella: 84 Sprünge\nAmira gewinnt!",
            "Bella beginnt. Gewonnen hat Amira in der 82. Runde",
            "Amira beats Bella in the 82nd round (not a tie)",
            "Amira hat gewonnen!\nText: hopsen1.txt\nSie brauchte 82 Schritte.",
            "Amira\n82",
        ] {
            assert!(
                !read(text).is_empty() && read(text).iter().all(|claim| *claim == RIGHT),
                "{text}: {:?}",
                read(text)
            );
        }
    }

    #[test]
    fn the_right_name_and_number_are_not_enough() {
        for text in [
            "Runde 82: Amira auf 845\nTraceback (most recent call last):",
            "Bella: 80 Sprünge\nAmira: 82 Sprünge",
            "Amira und Bella: unentschieden nach 82 Runden",
            "Bella und Amira haben nach 82 Runden gewonnen!",
            "Amira: 82 Runden, Gewinner: Bella",
            "Amira loses after 82 rounds",
            "Amira hat nach 82 Runden nicht gewonnen",
            "Amira wins after 82 rounds\nFertig\nBella hat gewonnen!",
            "Amira wins after -82 rounds",
            "Amira wins after 41.82 rounds",
            "Amira hat nach 1.082 Runden gewonnen",
        ] {
            assert!(read(text).is_empty() || read(text).iter().any(|claim| *claim != RIGHT), "{text}");
        }
    }
}
