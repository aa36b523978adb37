//! The exercise Texthopsen. A program must name the winner, in any wording. If it states the rounds,
//! they must be right too.

mod case;
mod claims;
mod judge;
mod mistakes;
mod rounds;
#[cfg(test)]
mod tests;
mod tokens;
mod traps;

use case::TextCase;
use judge::HopJudge;
use traps::Texts;

use crate::command::{Choice, Parameters, parameters};
use crate::games::Game;
use crate::games::budget::Interrupted;
use crate::games::hop::Hop;
use crate::games::hop::rules::Rules;
use crate::games::random::Random;
use crate::grader::engine::batch::{BatchTester, CaseMaker, Titled};
use crate::grader::engine::{
    Check, Exercise, Findings, InputDescription, Judge, LabCase, LabOptions, MarkOptions, Program,
    TestOptions, Tester, slips,
};
use crate::input::limits;
use crate::input::text::words;
use crate::output::{Failure, Message, Notes, msg};

pub static EXERCISE: Exercise = Exercise {
    game: Hop::PROFILE,
    typical_words: &["hopsen", "amira", "bela"],
    options: HopOptions::describe,
    test_options: Vec::new,
    judge,
    tester,
    lab: Some(lab),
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
        TwoWinners,
        NoSingleWinner,
        WrongRounds,
        WrongWinner,
        OtherRules,
        WrongLetterValue,
    }
}

fn judge(MarkOptions { case, strict, own }: MarkOptions) -> Result<Judge, Failure> {
    let case = TextCase::read(&case, case.input(&TEXT)?, HopOptions::read(own)?.rules)?;
    Ok(Box::new(move |output| judge::mark(&case, output, strict)))
}

fn lab(options: LabOptions) -> Result<Vec<LabCase>, Failure> {
    let rules = HopOptions::read(options.own)?.rules.unwrap_or(Rules::Latin);
    let Some(session) = options.current else { return Texts::built_in(rules).for_lab(&options) };
    let text = session.state::<Hop>()?.source.text(limits::FILE, options.files, &mut Notes::default())?;
    Texts::made_of(&text, rules).for_lab(&options)
}

fn tester(mut options: TestOptions) -> Result<Box<dyn Tester>, Failure> {
    let chosen = HopOptions::read(options.own)?.rules;
    let mut own = Vec::new();
    for folder in options.case.each(&TEXT)? {
        let texts = folder.inputs(&TEXT)?;
        // One `expected.txt` cannot be the result of several texts.
        let rules = chosen.or((texts.len() > 1).then_some(Rules::Latin));
        for text in texts {
            own.push(Titled::own(&text.name.clone(), TextCase::read(&folder, Some(text), rules)?));
        }
    }
    // A short text may have the same result under several rule sets, and then it says `latin`.
    let rules_of_cases = own.iter().map(|own| own.case.rules).find(|&rules| rules != Rules::Latin);
    let rules = chosen.or(rules_of_cases).unwrap_or(Rules::Latin);
    let required =
        BatchTester { cases: Texts::built_in(rules).for_test(own, &mut options)?, strict: options.strict };
    Ok(Box::new(HopTester { rules, required, random: options.random }))
}

struct HopTester {
    rules: Rules,
    required: BatchTester<HopJudge>,
    random: Random,
}

impl Tester for HopTester {
    fn checks(&self) -> Vec<Message> {
        self.required.checks()
    }

    /// A program that seems to follow other rules is tested by those too, so that it is called right
    /// by them only if it is.
    fn test(&self, program: &mut dyn Program) -> Result<Findings, Interrupted> {
        let (mut findings, deviations) = self.required.examine(program)?;
        if deviations.iter().any(|deviation| deviation.gives_one_answer()) {
            // Such a program passes a check only by chance.
            findings
                .checks
                .iter_mut()
                .filter(|check| check.fault().is_none())
                .for_each(|check| *check = Check::Skipped);
        }
        let Some(followed) = deviations.iter().find_map(|deviation| deviation.rules()) else {
            return Ok(findings);
        };
        let (texts, mut random) = (Texts::built_in(followed), self.random.clone());
        let cases = (0..texts.usual_count()).flat_map(|number| texts.case(number, &mut random)).collect();
        let by_followed = BatchTester::<HopJudge> { cases, strict: false }.test(program)?;
        let (rules, wanted) = (followed.name(), self.rules.name());
        let (fault, sentence) = match by_followed.fault() {
            Some(fault) => {
                (Some(fault), msg!("hop-exercise-wrong-by-other-rules", rules = rules, wanted = wanted))
            }
            None => (
                findings
                    .checks
                    .iter()
                    .filter_map(Check::fault)
                    .find(|fault| fault.slip == HopSlip::OtherRules),
                msg!("hop-exercise-right-by-other-rules", rules = rules, wanted = wanted),
            ),
        };
        findings.main_fault = fault.map(|fault| fault.clone().preceded_by(sentence));
        Ok(findings)
    }
}
