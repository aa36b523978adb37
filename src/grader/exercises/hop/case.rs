//! A text with its right result, and the check of an output against it.

use super::claims::{Claim, OutputFormat, Winner, claims};
use super::mistakes::{Mistake, Prediction};
use super::{HopSlip, TEXT};
use crate::command::Choice;
use crate::games::hop::rules::{Finish, Race, Rules};
use crate::games::hop::view::original_result;
use crate::grader::engine::{CaseFolder, EXPECTED, Fault, InputFile, Shrinkable, wording_fault, wording_key};
use crate::input::Document;
use crate::output::{Failure, msg};

#[derive(Clone, Debug)]
pub struct TextCase {
    /// It is empty if the teacher's case has only the expected output.
    pub text: String,
    pub rules: Rules,
    pub right: Finish,
}

impl TextCase {
    /// `None` if the text has fewer than two letters.
    pub fn new(text: String, rules: Rules) -> Option<Self> {
        let right = Race::over(&text, rules).finish()?;
        Some(Self { text, rules, right })
    }

    /// The teacher's case with this text. Unless `rules` are given, its `expected.txt` decides the
    /// result, and the rules are the ones that give that result.
    pub fn read(case: &CaseFolder, text: Option<Document>, rules: Option<Rules>) -> Result<Self, Failure> {
        let expected = if rules.is_some() && text.is_some() { None } else { case.optional(EXPECTED)? };
        let rules = rules.unwrap_or(Rules::Latin);
        let Some(expected) = expected else {
            let text = text.ok_or_else(|| case.lacks(TEXT.file_name))?;
            let too_short = Failure::new(msg!("hop-exercise-error-too-short")).about(&text.name);
            return Self::new(text.text, rules).ok_or(too_short);
        };
        let stated = |claim: Claim| match claim.winner {
            Winner::One(winner) => Some(Finish { winner, rounds: claim.rounds.first()? }),
            Winner::Both => None,
        };
        let right =
            claims(&expected, "", OutputFormat::default()).pop().and_then(stated).ok_or_else(|| {
                Failure::new(msg!("hop-exercise-error-no-result"))
                    .about(&expected.name)
                    .fix(msg!("hop-exercise-error-no-result-fix"))
            })?;
        let text = text.map(|document| document.text).unwrap_or_default();
        let gives_result = |rules: &Rules| Race::over(&text, *rules).finish() == Some(right);
        let rules = std::iter::once(rules).chain(other_rules(rules)).find(gives_result).unwrap_or(rules);
        Ok(Self { text, rules, right })
    }

    /// What a program answers that follows these rules, with or without a mistake.
    pub fn predict(&self, rules: Rules, mistake: Option<Mistake>) -> Prediction {
        match mistake {
            Some(mistake) => mistake.predict(&self.text, rules),
            None => Race::over(&self.text, rules).finish().map_or(Prediction::Unknown, Prediction::Finish),
        }
    }

    /// Whether both players need the same number of hops.
    pub fn is_tie(&self) -> bool {
        let [bella, amira] = Race::over(&self.text, self.rules).hops();
        bella == amira
    }

    pub fn is_right(&self, claim: &Claim) -> bool {
        Prediction::Finish(self.right).matches(claim)
    }

    /// Checks the winner, and the rounds if the output states them.
    pub fn check(&self, output: &Document, format: OutputFormat) -> Result<(), Fault> {
        let claims = claims(output, &self.text, format);
        if claims.is_empty() {
            return Err(
                Fault::unreadable(HopSlip::NoWinner, msg!("hop-exercise-no-winner")).quoting_end(output)
            );
        }
        match claims.iter().find(|claim| !self.is_right(claim)) {
            Some(claim) => Err(self.fault(claim).quoting(output, claim.line)),
            None => Ok(()),
        }
    }

    fn fault(&self, claim: &Claim) -> Fault {
        let (winner, rounds) = (self.right.winner.name(), self.right.rounds);
        match (claim.winner, claim.rounds.first()) {
            (Winner::Both, _) => Fault::fail(
                HopSlip::NoSingleWinner,
                msg!("hop-exercise-no-single-winner", winner = winner, rounds = rounds),
            ),
            (Winner::One(named), Some(stated)) if named == self.right.winner => Fault::fail(
                HopSlip::WrongRounds,
                msg!("hop-exercise-wrong-rounds", winner = winner, rounds = rounds, stated = stated),
            ),
            (Winner::One(named), _) => Fault::fail(
                HopSlip::WrongWinner,
                msg!("hop-exercise-wrong-winner", winner = winner, rounds = rounds, named = named.name()),
            ),
        }
    }

    /// Checks that an output with the right result says it in the original exercise's sentence.
    pub fn check_wording(&self, output: &Document) -> Result<(), Fault> {
        let sentence = original_result(self.right);
        if wording_key(&output.text).contains(&wording_key(&sentence)) {
            return Ok(());
        }
        let line = claims(output, &self.text, OutputFormat::default()).first().map_or(1, |claim| claim.line);
        let found = output.lines().find(|(number, _)| *number == line).map_or("", |(_, text)| text);
        Err(wording_fault(&sentence, found).quoting(output, line))
    }
}

/// The other rule sets, the more common one first.
pub fn other_rules(rules: Rules) -> impl Iterator<Item = Rules> {
    [Rules::Latin, Rules::Bwinf, Rules::Legacy].into_iter().filter(move |other| *other != rules)
}

impl Shrinkable for TextCase {
    type Part = char;

    fn parts(&self) -> Vec<char> {
        self.text.trim_end().chars().collect()
    }

    fn with_parts(&self, characters: &[char]) -> Option<Self> {
        // With fewer letters, Amira would start on the last one, which is a special case.
        const MIN_SHRUNK_LETTERS: usize = 3;
        let has_enough =
            characters.iter().filter(|character| character.is_alphabetic()).count() >= MIN_SHRUNK_LETTERS;
        let text = characters.iter().collect::<String>().trim().to_owned() + "\n";
        Self::new(text, self.rules).filter(|_| has_enough)
    }

    fn files(&self) -> Vec<InputFile> {
        vec![InputFile::new(&TEXT, &*self.text)]
    }
}
