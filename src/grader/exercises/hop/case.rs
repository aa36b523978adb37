//! A text with its right result, and what the text is meant to test.

use super::claims::{Claim, OutputFormat, Winner, claims};
use super::mistakes::{Deviation, Mistake, Prediction, RULE_SETS, predict};
use super::{HopSlip, TEXT};
use crate::command::Choice;
use crate::games::hop::rules::{Finish, Player, Race, Rules};
use crate::games::hop::view::original_result;
use crate::grader::engine::batch::Case;
use crate::grader::engine::{CaseFolder, EXPECTED, Fault, InputFile};
use crate::input::Document;
use crate::output::{Failure, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    Wins(Player),
    /// This deviation changes the winner.
    For(Deviation),
    /// The players land on each of these letters, and this player wins.
    Letters(Letters, Player),
    Punctuation,
    /// The text is as long as the competition's longest, and only its end decides the race.
    Long,
    /// Prose that is not made for any mistake.
    Ordinary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letters {
    Small,
    Capitals,
    Umlauts,
}

/// What the exercise requires. Each requirement is one check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    Rounds,
    Winner,
    Umlauts,
    LineBreaks,
    Ties,
    Capitals,
    End,
    OtherCharacters,
    EveryLine,
    SameLetter,
    Alphabet,
    LongText,
    OrdinaryText,
}

impl Requirement {
    pub fn title(self) -> Message {
        match self {
            Self::Rounds => msg!("hop-exercise-check-rounds"),
            Self::Winner => msg!("hop-exercise-check-winner"),
            Self::Umlauts => msg!("hop-exercise-check-umlaut-values"),
            Self::LineBreaks => msg!("hop-exercise-check-line-breaks"),
            Self::Ties => msg!("hop-exercise-check-ties"),
            Self::Capitals => msg!("hop-exercise-check-capitals"),
            Self::End => msg!("hop-exercise-check-end"),
            Self::OtherCharacters => msg!("hop-exercise-check-punctuation"),
            Self::EveryLine => msg!("hop-exercise-check-every-line"),
            Self::SameLetter => msg!("hop-exercise-check-same-letter"),
            Self::Alphabet => msg!("hop-exercise-check-alphabet"),
            Self::LongText => msg!("hop-exercise-check-long"),
            Self::OrdinaryText => msg!("hop-exercise-check-ordinary"),
        }
    }

    /// The requirement that a program with this deviation breaks, when it should follow `rules`.
    pub fn broken_by(deviation: Deviation, rules: Rules) -> Self {
        use Mistake::*;
        match deviation {
            Deviation::Rules(other) if other == Rules::Bwinf || rules == Rules::Bwinf => Self::Umlauts,
            Deviation::Rules(_) => Self::LineBreaks,
            Deviation::Mistake(mistake) => match mistake {
                OneRoundShort | OneRoundOver => Self::Rounds,
                SwapsStarts | NamesLoser | AlwaysBella | AlwaysAmira => Self::Winner,
                DropsUmlauts | DropsSharpS | SharpSAsTwoLetters | UmlautsAsVowels => Self::Umlauts,
                CountsLineBreaks => Self::LineBreaks,
                TieToAmira | TieToFurther | TieIsDraw => Self::Ties,
                DropsCapitals | DropsCapitalUmlauts => Self::Capitals,
                LastLetterIsOut | EndIsOneTooFar => Self::End,
                CountsOtherCharacters => Self::OtherCharacters,
                ReadsFirstLine => Self::EveryLine,
                PushesAmira => Self::SameLetter,
            },
        }
    }
}

impl Trap {
    pub fn requirement(self, rules: Rules) -> Requirement {
        match self {
            Self::Wins(_) => Requirement::Winner,
            Self::For(deviation) => Requirement::broken_by(deviation, rules),
            Self::Letters(Letters::Small, _) => Requirement::Alphabet,
            Self::Letters(Letters::Capitals, _) => Requirement::Capitals,
            Self::Letters(Letters::Umlauts, _) => Requirement::Umlauts,
            Self::Punctuation => Requirement::OtherCharacters,
            Self::Long => Requirement::LongText,
            Self::Ordinary => Requirement::OrdinaryText,
        }
    }
}

#[derive(Clone, Debug)]
pub struct TextCase {
    /// It is empty if the teacher's case has only the expected output.
    pub text: String,
    pub rules: Rules,
    pub right: Finish,
    /// The trap that the text was made for.
    pub trap: Option<Trap>,
}

impl TextCase {
    /// `None` if the text has fewer than two letters.
    pub fn new(text: String, rules: Rules) -> Option<Self> {
        let right = Race::over(&text, rules).finish()?;
        Some(Self { text, rules, right, trap: None })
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
        let rules = std::iter::once(rules).chain(RULE_SETS).find(gives_result).unwrap_or(rules);
        Ok(Self { text, rules, right, trap: None })
    }

    pub fn predict(&self, deviations: &[Deviation]) -> Prediction {
        if deviations.is_empty() {
            Prediction::Finish(self.right)
        } else {
            predict(&self.text, self.rules, deviations)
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

    /// The fault of a claim that is not right.
    pub fn fault(&self, claim: &Claim) -> Fault {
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
}

impl Case for TextCase {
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

    fn expected(&self) -> Option<String> {
        Some(original_result(self.right) + "\n")
    }
}
