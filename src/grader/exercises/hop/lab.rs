//! The texts of a lab, each with the line that the original exercise prints for it.

use super::traps::{SENTENCES, Trap, sentences, traps};
use super::{Mistake, TextCase};
use crate::command::Parameters;
use crate::games::hop::Hop;
use crate::games::hop::rules::{Race, Rules};
use crate::games::hop::view::original_result;
use crate::games::random::Random;
use crate::grader::engine::{LabCase, LabOptions, Shrinkable};
use crate::input::limits;
use crate::output::{Failure, Message, Notes, msg};

pub fn cases(mut options: LabOptions) -> Result<Vec<LabCase>, Failure> {
    let rules = super::HopOptions::read(options.own)?.rules.unwrap_or(Rules::Latin);
    let read = |now: &crate::session::Snapshot| {
        Ok::<_, Failure>(
            now.state::<Hop>()?.source.text(limits::FILE, options.files, &mut Notes::default())?.to_string(),
        )
    };
    let text = options.current.map(read).transpose()?;
    let case = |number| match &text {
        None if rules == Rules::Latin => Ok(latin_case(number, &mut options.random)),
        None => trap_case(number, rules, &sentences(), &mut options.random),
        Some(text) if number == 0 => whole_text(text.clone(), rules),
        Some(text) => trap_case(number - 1, rules, &split_into_sentences(text), &mut options.random),
    };
    (0..options.cases).map(case).collect()
}

fn lab_case(purpose: Message, case: &TextCase) -> LabCase {
    LabCase { purpose, input: case.files(), expected: Some(original_result(case.right) + "\n") }
}

fn whole_text(text: String, rules: Rules) -> Result<LabCase, Failure> {
    let case =
        TextCase::new(text, rules).ok_or_else(|| Failure::new(msg!("hop-exercise-error-too-short")))?;
    Ok(lab_case(msg!("lab-hop-whole-text"), &case))
}

/// The first sentences of a text. Very long ones are left out, because they make the search slow.
fn split_into_sentences(text: &str) -> Vec<&str> {
    const MAX_SENTENCES: usize = 1000;
    const MAX_SENTENCE_BYTES: usize = 1000;
    let sentences = text.split_inclusive(['.', '!', '?', '\n']).map(str::trim);
    let is_usable =
        |sentence: &&str| sentence.len() <= MAX_SENTENCE_BYTES && sentence.contains(char::is_alphabetic);
    sentences.filter(is_usable).take(MAX_SENTENCES).collect()
}

/// A case with one of the traps that `test` uses. If the sentences do not allow the trap that has
/// this number, the next trap is taken.
fn trap_case(
    number: usize,
    rules: Rules,
    sentences: &[&str],
    random: &mut Random,
) -> Result<LabCase, Failure> {
    let traps: Vec<Trap> = traps(rules);
    let mut in_turn = traps.iter().cycle().skip(number % traps.len()).take(traps.len());
    in_turn
        .find_map(|trap| Some(lab_case(trap.title(rules), &trap.lab_case(rules, sentences, random)?)))
        .ok_or_else(|| Failure::new(msg!("hop-exercise-error-too-short")))
}

/// A case under the default rules. What a seed gives here never changes.
fn latin_case(number: usize, random: &mut Random) -> LabCase {
    const MIN_SENTENCES: usize = 4;
    const MAX_SENTENCES: usize = 9;
    let mut sentences: Vec<&str> = SENTENCES.lines().collect();
    loop {
        random.shuffle(&mut sentences);
        let text = sentences[..random.between(MIN_SENTENCES, MAX_SENTENCES)].join("\n") + "\n";
        if let Some(case) = TextCase::new(text, Rules::Latin)
            && let Some(purpose) = latin_purpose(number, &case)
        {
            return lab_case(purpose, &case);
        }
    }
}

/// What the case with this number tests, if `case` is able to test it.
fn latin_purpose(number: usize, case: &TextCase) -> Option<Message> {
    let [bella, amira] = Race::over(&case.text, Rules::Latin).hops();
    let differs = |text: &str, rules| Race::over(text, rules).finish() != Some(case.right);
    let differs_by = |mistake: Mistake| differs(&mistake.text_as_seen(&case.text), Rules::Latin);
    match number % 6 {
        0 => (bella > amira && differs(&case.text, Rules::Legacy)).then(|| msg!("lab-hop-line-breaks")),
        1 => (bella < amira && differs(&case.text, Rules::Bwinf)).then(|| msg!("lab-hop-umlaut-values")),
        2 => (bella == amira).then(|| msg!("lab-hop-tie")),
        3 => differs_by(Mistake::DropsUmlauts).then(|| msg!("lab-hop-umlauts")),
        4 => differs_by(Mistake::DropsCapitalUmlauts).then(|| msg!("lab-hop-capital-umlauts")),
        _ => differs(&case.text.replace('é', "e"), Rules::Latin).then(|| msg!("lab-hop-accent")),
    }
}
