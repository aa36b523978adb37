//! Judging the winner and the rounds in any wording, and naming the mistake behind a wrong result.

mod case;
mod claims;
mod diagnosis;
mod mistakes;
mod rounds;
mod suite;
mod tester;
#[cfg(test)]
mod tests;
mod tokens;
pub mod traps;

pub use case::TextCase;
pub use mistakes::Mistake;
pub use tester::tester;

use claims::{Habits, claims};
use diagnosis::{Diagnosis, with_other_rules};

use crate::command::Choice;
use crate::games::marking::{Fault, InputKind, Judge, MarkOptions};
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
    case.check(output, Habits::default()).map_err(|fault| {
        let answers = [(case, claims(output, &case.text, Habits::default()))];
        // Almost any mistake can give the other winner, so one output shows a mistake only by its
        // rounds or by a draw.
        let is_telling =
            answers[0].1.iter().any(|claim| claim.winner.is_none() || claim.rounds.first().is_some());
        match Diagnosis::find(&answers, case.rules) {
            Some(Diagnosis { rules, mistake: None }) => with_other_rules(
                fault,
                rules,
                msg!("hop-marking-result-of-other-rules", rules = rules.name()),
            ),
            Some(Diagnosis { rules, mistake: Some(mistake) }) if is_telling && rules == case.rules => {
                fault.caused_by(mistake.slip())
            }
            _ => fault,
        }
    })
}
