//! Finding the rule set and the mistake that explain all the answers of a program.

use super::HopSlip;
use super::case::{TextCase, other_rules};
use super::claims::Claim;
use super::mistakes::{Mistake, Prediction};
use crate::command::Choice;
use crate::games::hop::rules::Rules;
use crate::grader::engine::Fault;
use crate::output::{Message, msg};

/// A case, and the results that the program stated for it.
pub struct Answer<'a> {
    pub case: &'a TextCase,
    pub claims: Vec<Claim>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The rule set that the program follows.
    pub rules: Rules,
    pub mistake: Option<Mistake>,
}

impl Diagnosis {
    /// The simplest explanation of the answers of a program that should follow `rules`.
    pub fn find(answers: &[Answer], rules: Rules) -> Option<Self> {
        let with_mistakes =
            |rules| Mistake::under(rules).map(move |mistake| Self { rules, mistake: Some(mistake) });
        other_rules(rules)
            .map(|rules| Self { rules, mistake: None })
            .chain(with_mistakes(rules))
            .chain(other_rules(rules).flat_map(with_mistakes))
            .find(|diagnosis| diagnosis.explains(answers))
    }

    /// Whether it predicts every answer, and at least one of them is a wrong one.
    fn explains(self, answers: &[Answer]) -> bool {
        let mut predicts_a_fault = false;
        for Answer { case, claims } in answers.iter().filter(|answer| !answer.claims.is_empty()) {
            let prediction = case.predict(self.rules, self.mistake);
            if !claims.iter().all(|claim| prediction.matches(claim)) {
                return false;
            }
            predicts_a_fault |=
                prediction != Prediction::Unknown && !claims.iter().all(|claim| case.is_right(claim));
        }
        predicts_a_fault
    }
}

/// Puts a `sentence` about another rule set, and what that rule set is, before the fault's explanation.
pub fn with_other_rules(fault: Fault, rules: Rules, sentence: Message) -> Fault {
    fault
        .with_slip(HopSlip::OtherRules)
        .preceded_by(Message::sentences([sentence, description(rules)]))
        .followed_by(msg!("hop-exercise-choose-rules", rules = rules.name()))
}

fn description(rules: Rules) -> Message {
    match rules {
        Rules::Latin => msg!("hop-exercise-rules-latin"),
        Rules::Legacy => msg!("hop-exercise-rules-legacy"),
        Rules::Bwinf => msg!("hop-exercise-rules-bwinf"),
    }
}
