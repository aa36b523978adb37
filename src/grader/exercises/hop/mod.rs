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

use crate::command::Choice;
use crate::grader::engine::{Fault, InputKind, Judge, MarkOptions};
use crate::input::Document;
use crate::output::{Failure, msg};

pub fn judge(options: MarkOptions) -> Result<Judge, Failure> {
    let case = TextCase::read(&options.case, options.case.input(InputKind::Text)?, options.rules)?;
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
                let sentence = msg!("hop-marking-result-of-other-rules", rules = rules.name());
                with_other_rules(fault, rules, sentence)
            }
            Some(Diagnosis { rules, mistake: Some(mistake) }) if is_detailed && rules == case.rules => {
                fault.caused_by(mistake.slip())
            }
            _ => fault,
        }
    })
}
