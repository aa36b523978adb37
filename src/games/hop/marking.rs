//! Judging the winner and the rounds, in any sentence, and naming the slip behind a wrong result.

use super::rules::{Finish, Player, Race, Rules};
use crate::command::Choice;
use crate::games::classroom::{Case, EXPECTED, Fault, Judge};
use crate::input::Document;
use crate::input::fold::word_key;
use crate::output::Failure;

pub const TEXT: &str = "hopsen.txt";

const WINNING: &[&str] = &["gewonnen", "gewinn", "sieg", "win", "won", "vinto", "vinc", "gan"];
const LOSING: &[&str] = &["verlor", "verlier", "lose", "lost", "nicht", "not"];
const ROUNDS: &[&str] = &["runde", "round", "zug", "turn", "ronda", "spr", "hop"];

pub fn judge(case: &Case) -> Result<Judge, Failure> {
    let text = case.optional(TEXT)?.map(|document| document.text);
    let right = match case.optional(EXPECTED)? {
        Some(expected) => claims(&expected)
            .pop()
            .map(|(_, finish)| finish)
            .ok_or_else(|| expected.lacks("winner and rounds"))?,
        None => {
            let text = case.required(TEXT)?;
            Race::over(&text.text, Rules::Latin).finish().ok_or_else(|| text.lacks("two letters"))?
        }
    };
    let slips = text.as_deref().map(slips).unwrap_or_default();
    Ok(Box::new(move |output| mark(output, right, &slips)))
}

/// The result that each known slip gives on this text.
fn slips(text: &str) -> Vec<(Finish, &'static str)> {
    let race = Race::over(text, Rules::Latin);
    let [bella, amira] = race.hops();
    let results = [
        (
            Race::over(text, Rules::Legacy).finish(),
            "line breaks are counted as the letter n (the legacy rules): does str() of a list of lines leave its \\n in?",
        ),
        (
            Race::over(text, Rules::Bwinf).finish(),
            "ä, ö, ü and ß are worth 27 to 30 (the bwinf rules), but the sheet spells them ae, oe, ue and ss",
        ),
        (
            Race::over(&text.replace(|letter: char| !letter.is_ascii(), ""), Rules::Latin).finish(),
            "umlauts are dropped, but the sheet spells them ae, oe, ue and ss",
        ),
        (
            (bella == amira).then_some(Finish { winner: Player::Amira, rounds: amira }),
            "Amira moves first, but Bella should, and so wins a tie",
        ),
        (
            race.finish(),
            "umlauts are spelt out and line breaks ignored (the latin rules), which this case does not ask for",
        ),
    ];
    results.into_iter().filter_map(|(finish, slip)| Some((finish?, slip))).collect()
}

fn mark(output: &Document, right: Finish, slips: &[(Finish, &str)]) -> Result<(), Fault> {
    let claims = claims(output);
    if claims.is_empty() {
        return Err(Fault::Unreadable(
            "no result is in it: expected the winner's name and the number of rounds".into(),
        ));
    }
    let Some(&(line, wrong)) = claims.iter().find(|(_, claim)| *claim != right) else { return Ok(()) };
    let named: Vec<&str> =
        slips.iter().filter(|(finish, _)| *finish == wrong).map(|(_, slip)| *slip).collect();
    let advice = match named.as_slice() {
        [] if wrong.winner == right.winner && wrong.rounds.abs_diff(right.rounds) == 1 => {
            "; rounds count from 1, the winning one included".to_owned()
        }
        [] => String::new(),
        named => format!("; that is the result when {}", named.join("; or when ")),
    };
    let spell = |finish: Finish| format!("{} after {}", finish.winner.name(), finish.rounds);
    Err(Fault::wrong(line, format!("expected {} rounds, but found {}{advice}", spell(right), spell(wrong))))
}

/// Every line that declares a winner, or else the last that names a hopper beside a number.
fn claims(output: &Document) -> Vec<(usize, Finish)> {
    let lines: Vec<(usize, Vec<String>)> = output
        .lines()
        .map(|(line, text)| {
            (
                line,
                text.split(|sign: char| !sign.is_alphanumeric())
                    .map(word_key)
                    .filter(|word| !word.is_empty())
                    .collect(),
            )
        })
        .collect();
    let claim = |index: usize| {
        let (line, words) = &lines[index];
        let neighbours = [index + 1, index.wrapping_sub(1)].into_iter().filter_map(|other| lines.get(other));
        let nearby = || {
            neighbours.filter(|(_, words)| find(words, ROUNDS).is_some()).find_map(|(_, words)| rounds(words))
        };
        Some((*line, Finish { winner: winner(words)?, rounds: rounds(words).or_else(nearby)? }))
    };
    let declared: Vec<_> = (0..lines.len())
        .filter(|&index| find(&lines[index].1, WINNING).is_some())
        .filter_map(claim)
        .collect();
    if declared.is_empty() { (0..lines.len()).rev().find_map(claim).into_iter().collect() } else { declared }
}

/// The hopper named last before the word for winning, or else first.
fn winner(words: &[String]) -> Option<Player> {
    let player = |word: &String| if word == "bela" { Some(Player::Bella) } else { Player::named(word) };
    let (verb, negation) = (find(words, WINNING), find(words, LOSING));
    let named = words[..verb.or(negation).unwrap_or(0)]
        .iter()
        .rev()
        .find_map(player)
        .or_else(|| words.iter().find_map(player))?;
    let other = if named == Player::Bella { Player::Amira } else { Player::Bella };
    let names_both = words.iter().filter_map(player).any(|player| player == other);
    Some(if negation.is_some() && (verb.is_none() || !names_both) { other } else { named })
}

/// The number beside the word for rounds, or else the only number.
fn rounds(words: &[String]) -> Option<u64> {
    let number = |index: usize| words.get(index)?.parse().ok();
    let beside =
        find(words, ROUNDS).and_then(|noun| number(noun.wrapping_sub(1)).or_else(|| number(noun + 1)));
    let numbers: Vec<u64> = (0..words.len()).filter_map(number).collect();
    beside.or(numbers.first().copied().filter(|_| numbers.len() == 1))
}

/// The first word with one of these stems, the likeliest stem first.
fn find(words: &[String], stems: &[&str]) -> Option<usize> {
    stems.iter().find_map(|stem| {
        words.iter().position(|word| {
            word.starts_with(stem) && word.len() <= stem.len() + 4 && word.chars().all(char::is_alphabetic)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIGHT: Finish = Finish { winner: Player::Bella, rounds: 31 };

    fn marked(text: &str) -> Result<(), Fault> {
        mark(&Document::new("t", text), RIGHT, &[])
    }

    #[test]
    fn any_sentence_will_do() {
        for text in [
            "Bella hat nach 31 runden gewonnen!",
            "Datei: hopsen4.txt\nRunde 1: Bella 5, Amira 9\nNach 31 Runden gewinnt BELA gegen Amira.",
            "Winner: Bella\nRounds: 31",
            "Text 4: Amira lost, Bella won in round 31",
            "Bella 31",
        ] {
            assert_eq!(marked(text), Ok(()), "{text}");
        }
    }

    #[test]
    fn a_right_result_does_not_excuse_a_wrong_one() {
        for text in [
            "Bella wins after 31 rounds\nAmira wins after 31 rounds",
            "Bella loses after 31 rounds",
            "Bella hat nach 310 Runden gewonnen",
        ] {
            assert!(matches!(marked(text), Err(Fault::Wrong { .. })), "{text}");
        }
    }

    #[test]
    fn a_tie_given_to_amira_is_named() {
        let fault = mark(&Document::new("t", "Amira 1"), Finish { rounds: 1, ..RIGHT }, &slips("zz"));
        assert!(matches!(fault, Err(Fault::Wrong { why, .. }) if why.contains("Amira moves first")));
    }
}
