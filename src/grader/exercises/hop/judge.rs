//! Judging the winner and the rounds that a program states, and naming the cause of a wrong result.

use super::HopSlip;
use super::case::{Requirement, TextCase, Trap};
use super::claims::{Claim, OutputFormat, claims, have_two_winners};
use super::mistakes::Deviation;
use super::tokens::PlayerLabels;
use crate::command::Choice;
use crate::games::budget::Interrupted;
use crate::games::hop::rules::{Finish, Rules};
use crate::games::hop::view::original_result;
use crate::grader::engine::batch::{Answer, BatchExercise, Difference, Inquiry, diagnose};
use crate::grader::engine::{Fault, Slip, wording_fault, wording_key};
use crate::input::Document;
use crate::output::{Message, msg};

pub struct HopJudge;

impl BatchExercise for HopJudge {
    type Case = TextCase;
    /// The claims in the default format.
    type Reading = Vec<Claim>;
    type Style = OutputFormat;
    type Mistake = Deviation;

    const MAY_FIT_BY_CHANCE: bool = true;

    fn read(case: &TextCase, output: &Document) -> Vec<Claim> {
        claims(output, &case.text, OutputFormat::default())
    }

    /// The format in which the most outputs are right.
    fn style(answers: &[Answer<Self>]) -> OutputFormat {
        let right_count =
            |format| answers.iter().filter(|answer| Self::faults(answer, &format).is_empty()).count();
        if right_count(OutputFormat::default()) == answers.len() {
            return OutputFormat::default();
        }
        // A summary is printed for every text. What is found only after short races is a trace.
        let has_summary = answers.iter().flat_map(|answer| &answer.reading).all(Claim::is_detailed);
        let with_two_winners = || answers.iter().filter(|answer| have_two_winners(&answer.reading));
        let names_both_in_a_tie = with_two_winners().all(|answer| answer.case.is_tie())
            && with_two_winners().count() < answers.len();
        let [from_one, by_index] = [PlayerLabels::FromOne, PlayerLabels::IndexOrInitial]
            .map(|labels| OutputFormat { labels, has_summary, names_both_in_a_tie });
        // A program that ever names "player 2" counts the players from 1.
        let is_readable = answers.iter().all(|answer| !claims_in(answer, by_index).is_empty());
        if is_readable && right_count(by_index) > right_count(from_one).max(1) { by_index } else { from_one }
    }

    /// Checks the winner, and the rounds if the output states them.
    fn faults(answer: &Answer<Self>, format: &OutputFormat) -> Vec<Fault> {
        let (Answer { case, output, .. }, claims) = (answer, claims_in(answer, *format));
        if claims.is_empty() {
            return vec![
                Fault::unreadable(HopSlip::NoWinner, msg!("hop-exercise-no-winner")).quoting_end(output),
            ];
        }
        if let Some(last) = claims.last().filter(|_| have_two_winners(&claims)) {
            return vec![
                Fault::unreadable(HopSlip::TwoWinners, msg!("hop-exercise-two-winners"))
                    .quoting(output, last.line),
            ];
        }
        let wrong = claims.iter().find(|claim| !case.is_right(claim));
        wrong.map(|claim| case.fault(claim).quoting(output, claim.line)).into_iter().collect()
    }

    fn check_wording(Answer { case, output, reading, .. }: &Answer<Self>) -> Result<(), Fault> {
        let sentence = original_result(case.right);
        let of_loser = original_result(Finish { winner: case.right.winner.opponent(), ..case.right });
        let prints = |text: &str| wording_key(&output.text).contains(&wording_key(text));
        if prints(&sentence) && !of_loser.split(char::is_numeric).next().is_some_and(prints) {
            return Ok(());
        }
        let line = reading.first().map_or(1, |claim| claim.line);
        let found = output.lines().find(|(number, _)| *number == line).map_or("", |(_, text)| text);
        Err(wording_fault(&sentence, found).quoting(output, line))
    }

    fn general_checks() -> Vec<Message> {
        vec![Requirement::Rounds.title()]
    }

    fn check_for(case: &TextCase, slip: Slip, deviation: Option<Deviation>) -> Option<Message> {
        let is_about_line_breaks =
            case.trap.is_some_and(|trap| trap.requirement(case.rules) == Requirement::LineBreaks);
        match deviation {
            // The rule sets bwinf and legacy differ in both umlauts and line breaks.
            Some(Deviation::Rules(_)) if is_about_line_breaks => None,
            Some(deviation) => Some(Requirement::broken_by(deviation, case.rules).title()),
            None => (slip == HopSlip::WrongRounds).then(|| Requirement::Rounds.title()),
        }
    }

    fn mistakes() -> Vec<Deviation> {
        Deviation::all()
    }

    fn predicts(deviations: &[Deviation], answers: &[Answer<Self>], format: &OutputFormat) -> bool {
        answers.iter().all(|answer| {
            let prediction = answer.case.predict(deviations);
            claims_in(answer, *format).iter().all(|claim| prediction.matches(claim))
        })
    }

    fn difference(case: &TextCase, one: &[Deviation], other: &[Deviation]) -> Difference {
        case.predict(one).difference(case.predict(other))
    }

    fn explain(fault: &Fault, deviation: Deviation) -> Option<Fault> {
        let fault = is_wrong_result(fault).then(|| fault.clone())?;
        Some(match deviation {
            Deviation::Mistake(mistake) => fault.caused_by(mistake),
            Deviation::Rules(rules) => fault
                .with_slip(HopSlip::OtherRules)
                .preceded_by(description(rules))
                .followed_by(msg!("hop-exercise-choose-rules", rules = rules.name())),
        })
    }

    fn investigate(
        case: &TextCase,
        fault: &Fault,
        inquiry: &mut Inquiry<Self>,
    ) -> Result<Option<Fault>, Interrupted> {
        match case.trap.filter(|_| is_wrong_result(fault)) {
            Some(trap @ Trap::Letters(..)) => wrong_letter(trap, case.rules, inquiry),
            _ => Ok(None),
        }
    }
}

fn claims_in(answer: &Answer<HopJudge>, format: OutputFormat) -> Vec<Claim> {
    if format == OutputFormat::default() {
        answer.reading.clone()
    } else {
        claims(&answer.output, &answer.case.text, format)
    }
}

fn is_wrong_result(fault: &Fault) -> bool {
    matches!(
        fault.slip.variant(),
        Some(HopSlip::WrongWinner | HopSlip::WrongRounds | HopSlip::NoSingleWinner)
    )
}

/// Finds the one letter whose value is wrong, by binary search among the letters of a trap.
fn wrong_letter(
    trap: Trap,
    rules: Rules,
    inquiry: &mut Inquiry<HopJudge>,
) -> Result<Option<Fault>, Interrupted> {
    let mut fault_on = |letters: &[char]| match trap.with_letters(letters, rules) {
        Some(case) => Ok(inquiry.faults_on(&case)?.pop()),
        None => Ok(None),
    };
    let mut suspects = trap.letters(rules);
    loop {
        let (left, right) = suspects.split_at(suspects.len() / 2);
        let (half, fault) = match (fault_on(left)?, fault_on(right)?) {
            (Some(fault), None) if is_wrong_result(&fault) => (left, fault),
            (None, Some(fault)) if is_wrong_result(&fault) => (right, fault),
            _ => return Ok(None),
        };
        if let [letter] = *half {
            let why = msg!("hop-exercise-wrong-letter-value", letter = letter);
            return Ok(Some(fault.with_slip(HopSlip::WrongLetterValue).followed_by(why)));
        }
        suspects = half.to_vec();
    }
}

/// Judges one saved output.
pub fn mark(case: &TextCase, output: &Document, strict: bool) -> Result<(), Fault> {
    let (answer, format) = (Answer::<HopJudge>::new(case, output.clone()), OutputFormat::default());
    let Some(fault) = answer.judged(&format, strict).pop() else { return Ok(()) };
    // Almost any mistake can give the other winner, so one output shows a mistake only by its
    // rounds or by a draw.
    let is_detailed = answer.reading.iter().any(Claim::is_detailed);
    let explained = match diagnose(&[answer], &[case], &format)[..] {
        [deviation @ Deviation::Rules(rules)] => HopJudge::explain(&fault, deviation)
            .map(|fault| fault.preceded_by(msg!("hop-exercise-result-of-other-rules", rules = rules.name()))),
        [deviation] if is_detailed => HopJudge::explain(&fault, deviation),
        _ => None,
    };
    Err(explained.unwrap_or(fault))
}

fn description(rules: Rules) -> Message {
    match rules {
        Rules::Latin => msg!("hop-exercise-rules-latin"),
        Rules::Legacy => msg!("hop-exercise-rules-legacy"),
        Rules::Bwinf => msg!("hop-exercise-rules-bwinf"),
    }
}
