//! Judging the winner and the rounds, in any sentence, and naming the slip behind a wrong result.

mod sentence;

use sentence::{Claim, claims};

use super::rules::{Finish, Player, Race, Rules, without_umlauts};
use crate::command::Choice;
use crate::games::classroom::{Case, EXPECTED, Judge, LegacyFault, is_crash};
use crate::input::Document;
use crate::output::Failure;

pub const TEXT: &str = "hopsen.txt";

pub fn judge(case: &Case) -> Result<Judge, Failure> {
    let text = case.optional(TEXT)?.map(|document| document.text);
    let right = match case.optional(EXPECTED)? {
        Some(expected) => match claims(&expected).pop() {
            Some((_, Claim::Result(finish))) => finish,
            _ => return Err(expected.lacks("winner and rounds")),
        },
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
            "line breaks are counted as the letter n (the legacy rules), as happens with str() of a list of lines",
        ),
        (
            Race::over(text, Rules::Bwinf).finish(),
            "ä, ö, ü and ß are worth 27 to 30 (the bwinf rules), but the sheet spells them ae, oe, ue and ss",
        ),
        (
            Race::over(&without_umlauts(text), Rules::Latin).finish(),
            "umlauts are dropped, but the sheet spells them ae, oe, ue and ss",
        ),
        (
            (bella == amira).then_some(Finish { winner: Player::Amira, rounds: amira }),
            "Amira moves first; Bella should, so a tie is hers",
        ),
        (
            race.finish(),
            "umlauts are spelt out and line breaks ignored (the latin rules), which this case does not ask for",
        ),
    ];
    results.into_iter().filter_map(|(finish, slip)| Some((finish?, slip))).collect()
}

fn mark(output: &Document, right: Finish, slips: &[(Finish, &str)]) -> Result<(), LegacyFault> {
    let claims = claims(output);
    for (line, claim) in &claims {
        let found = match claim {
            Claim::Result(finish) if *finish != right => {
                format!("{}{}", spell(*finish), advice(*finish, right, slips))
            }
            Claim::Winner(winner) if *winner != right.winner => format!("{} as the winner", winner.name()),
            Claim::NoSingleWinner => "no single winner; Bella hops first, so she wins a tie".to_owned(),
            Claim::Result(_) | Claim::Winner(_) => continue,
        };
        return Err(LegacyFault::wrong(
            *line,
            format!("expected {} rounds, but found {found}", spell(right)),
        ));
    }
    let has_result = claims.iter().any(|(_, claim)| matches!(claim, Claim::Result(_)));
    match (has_result, output.lines().find(|(_, text)| is_crash(text))) {
        (true, None) => Ok(()),
        (true, Some((line, _))) => {
            Err(LegacyFault::wrong(line, "the result is right, but the program crashed"))
        }
        (false, Some(_)) => {
            Err(LegacyFault::Unreadable("the program crashed before it gave a result".into()))
        }
        (false, None) => Err(LegacyFault::Unreadable(
            "no result is in it: expected who wins, and after how many rounds".into(),
        )),
    }
}

fn spell(finish: Finish) -> String {
    format!("{} after {}", finish.winner.name(), finish.rounds)
}

fn advice(wrong: Finish, right: Finish, slips: &[(Finish, &str)]) -> String {
    let named: Vec<&str> =
        slips.iter().filter(|(finish, _)| *finish == wrong).map(|(_, slip)| *slip).collect();
    match named.as_slice() {
        [] if wrong.winner == right.winner && wrong.rounds.abs_diff(right.rounds) == 1 => {
            "; rounds count from 1, the winning one included".to_owned()
        }
        [] => String::new(),
        named => format!("; that is the result when {}", named.join("; or when ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_known_slip_is_named() {
        let text = include_str!("../data/text.txt");
        let right = Race::over(text, Rules::Latin).finish().unwrap();
        let tie = Finish { winner: Player::Bella, rounds: 1 };
        for (text, right, output, slip) in [
            (text, right, "Bella 45", "legacy"),
            (text, right, "Bela 39", "bwinf"),
            ("zz", tie, "Amira 1", "Amira moves first"),
        ] {
            let fault = mark(&Document::new("t", output), right, &slips(text));
            assert!(
                matches!(fault, Err(LegacyFault::Wrong { line: 1, why }) if why.contains(slip)),
                "{slip}"
            );
        }
    }
}
