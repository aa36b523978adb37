//! Judging the winner and the rounds in any wording, and naming the mistake behind a wrong result.

mod case;
mod claims;
mod declared;
mod diagnosis;
pub mod lab;
mod lines;
mod mistakes;
mod rounds;
mod suggested;
mod suite;
mod tester;
#[cfg(test)]
mod tests;
mod tokens;
pub mod traps;

pub use case::TextCase;
pub use mistakes::Mistake;
pub use tester::tester;

use claims::{Claim, OutputFormat, claims};
use diagnosis::{Answer, Diagnosis, with_other_rules};

use crate::command::{Choice, Parameters, parameters};
use crate::games::Game;
use crate::games::hop::{Hop, Rules};
use crate::grader::engine::{Exercise, Fault, InputDescription, Judge, MarkOptions, slips};
use crate::input::Document;
use crate::input::text::words;
use crate::output::{Failure, msg};

pub static EXERCISE: Exercise = Exercise {
    game: Hop::PROFILE,
    typical_words: &["hopsen", "amira", "bela"],
    options: HopOptions::describe,
    test_options: Vec::new,
    judge,
    tester,
    lab: Some(lab::cases),
};

/// The text that the players race over.
pub static TEXT: InputDescription = InputDescription {
    file_name: "hopsen.txt",
    original_names: &["hopsen1.txt", "hopsen2.txt", "hopsen3.txt", "hopsen4.txt", "hopsen5.txt"],
    keywords: &["hopsen"],
    is_example: is_text_to_race_over,
    is_pasted_text: Some(is_pasted_text),
};

/// A table of the letters and their values is not such a text.
fn is_text_to_race_over(text: &str) -> bool {
    words(text).any(|word| word.chars().count() >= 3) && !text.to_lowercase().contains("abcdefg")
}

/// A short string, or one that names a player, is probably a message of the program.
fn is_pasted_text(string: &str) -> bool {
    const MIN_WORDS: usize = 12;
    string.split_whitespace().filter(|word| word.len() > 2).count() >= MIN_WORDS && !string.contains("Amira")
}

parameters! {
    struct HopOptions {
        rules: Option<Rules> = named(choice()).help(msg!("hop-help-rules")),
    }
}

slips! {
    pub enum HopSlip in "hop-exercise-slip-" {
        NoWinner,
        NoSingleWinner,
        WrongRounds,
        WrongWinner,
        OtherRules,
        WrongLetterValue,
    }
}

fn judge(options: MarkOptions) -> Result<Judge, Failure> {
    let case =
        TextCase::read(&options.case, options.case.input(&TEXT)?, HopOptions::read(options.own)?.rules)?;
    let strict = options.strict;
    Ok(Box::new(move |output| {
        mark(&case, output)?;
        if strict { case.check_wording(output) } else { Ok(()) }
    }))
}

fn mark(case: &TextCase, output: &Document) -> Result<(), Fault> {
    case.check(output, OutputFormat::default()).map_err(|fault| {
        let claims = claims(output, &case.text, OutputFormat::default());
        // Almost any mistake can give the other winner, so one output shows a mistake only by its
        // rounds or by a draw.
        let is_detailed = claims.iter().any(Claim::is_detailed);
        match Diagnosis::find(&[Answer { case, claims }], case.rules) {
            Some(Diagnosis { rules, mistake: None }) => {
                let sentence = msg!("hop-exercise-result-of-other-rules", rules = rules.name());
                with_other_rules(fault, rules, sentence)
            }
            Some(Diagnosis { rules, mistake: Some(mistake) }) if is_detailed && rules == case.rules => {
                fault.caused_by(mistake)
            }
            _ => fault,
        }
    })
}
