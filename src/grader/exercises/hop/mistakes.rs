//! The mistakes that students make, each as a model that predicts what the program will answer.

use std::cmp::Ordering;

use strum::VariantArray;

use super::claims::{Claim, Winner};
use crate::games::hop::rules::{Finish, MIN_LETTERS, Player, Rules};
use crate::grader::engine::batch::Difference;
use crate::grader::engine::slips;
use crate::input::text::composed;

slips! {
    /// The title of each has the attribute `.advice`, which says what is right.
    pub enum Mistake in "hop-exercise-slip-" {
        TieToAmira,
        TieToFurther,
        TieIsDraw,
        OneRoundShort,
        OneRoundOver,
        DropsUmlauts,
        DropsCapitals,
        CountsLineBreaks,
        LastLetterIsOut,
        EndIsOneTooFar,
        CountsOtherCharacters,
        DropsCapitalUmlauts,
        DropsSharpS,
        SharpSAsTwoLetters,
        UmlautsAsVowels,
        ReadsFirstLine,
        SwapsStarts,
        NamesLoser,
        PushesAmira,
        AlwaysBella,
        AlwaysAmira,
    }
}

/// What a program with a mistake answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    Finish(Finish),
    Draw,
    /// Programs with this mistake differ on this text.
    Unknown,
}

impl Prediction {
    pub fn matches(self, claim: &Claim) -> bool {
        match self {
            Self::Finish(finish) => {
                claim.winner == Winner::One(finish.winner) && claim.rounds.agree_with(finish)
            }
            Self::Draw => claim.winner == Winner::Both,
            Self::Unknown => true,
        }
    }

    /// How much it differs from another prediction. Nothing is known to differ from an unknown one.
    pub fn difference(self, other: Self) -> Difference {
        match (self, other) {
            (Self::Unknown, _) | (_, Self::Unknown) => Difference::None,
            _ if self == other => Difference::None,
            (Self::Finish(one), Self::Finish(other)) if one.winner == other.winner => Difference::InDetail,
            _ => Difference::InResult,
        }
    }
}

/// A way in which a program differs from a right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deviation {
    /// It follows this rule set, whichever one is required.
    Rules(Rules),
    Mistake(Mistake),
}

impl Deviation {
    /// The most common ones first.
    pub fn all() -> Vec<Self> {
        let mistakes = Mistake::VARIANTS.iter().copied().map(Self::Mistake);
        RULE_SETS.into_iter().map(Self::Rules).chain(mistakes).collect()
    }

    pub fn rules(self) -> Option<Rules> {
        if let Self::Rules(rules) = self { Some(rules) } else { None }
    }

    /// Whether a program with it names the same winner for every text.
    pub fn gives_one_answer(self) -> bool {
        matches!(self, Self::Mistake(Mistake::AlwaysBella | Mistake::AlwaysAmira))
    }

    fn mistake(self) -> Option<Mistake> {
        if let Self::Mistake(mistake) = self { Some(mistake) } else { None }
    }
}

/// The rule sets, the most common one first.
pub const RULE_SETS: [Rules; 3] = [Rules::Latin, Rules::Bwinf, Rules::Legacy];

/// What a program answers that should follow `rules`, and has these deviations.
pub fn predict(text: &str, rules: Rules, deviations: &[Deviation]) -> Prediction {
    use Mistake::*;
    let rules = deviations.iter().find_map(|deviation| deviation.rules()).unwrap_or(rules);
    let mistakes = || deviations.iter().filter_map(|deviation| deviation.mistake());
    let has = |mistake| mistakes().any(|made| made == mistake);
    let seen = mistakes().fold(composed(text).into_owned(), |text, mistake| mistake.text_as_seen(&text));
    let values = if has(CountsOtherCharacters) { places(&seen, rules) } else { values(&seen, rules) };
    if values.len() < MIN_LETTERS {
        return Prediction::Unknown;
    }
    let end = values.len() + usize::from(has(EndIsOneTooFar)) - usize::from(has(LastLetterIsOut));
    let starts = if has(SwapsStarts) { [1, 0] } else { [0, 1] };
    let [Hopper { hops: bella_hops, place: bella_end }, Hopper { hops: amira_hops, place: amira_end }] =
        race(starts.map(Hopper::at), &values, end, has(PushesAmira));
    let winner = match bella_hops.cmp(&amira_hops) {
        // Programs differ in what they do with the full stop and the line break at the end.
        _ if has(CountsOtherCharacters) && [bella_end, amira_end].contains(&end) => {
            return Prediction::Unknown;
        }
        _ if has(AlwaysBella) => Player::Bella,
        _ if has(AlwaysAmira) => Player::Amira,
        Ordering::Equal if has(TieIsDraw) => return Prediction::Draw,
        Ordering::Equal if has(TieToFurther) && bella_end == amira_end => return Prediction::Unknown,
        Ordering::Equal if has(TieToAmira) || (has(TieToFurther) && amira_end > bella_end) => Player::Amira,
        Ordering::Greater => Player::Amira,
        Ordering::Equal | Ordering::Less => Player::Bella,
    };
    let rounds = bella_hops.min(amira_hops) + u64::from(has(OneRoundOver));
    Prediction::Finish(Finish {
        winner: if has(NamesLoser) { winner.opponent() } else { winner },
        rounds: rounds.saturating_sub(u64::from(has(OneRoundShort))),
    })
}

impl Mistake {
    /// The text that a right program would need to get in order to read what this program reads.
    pub fn text_as_seen(self, text: &str) -> String {
        let replacing = |pairs: &[(&[char], &str)]| {
            pairs.iter().fold(text.to_owned(), |text, (old, new)| text.replace(*old, new))
        };
        match self {
            Self::DropsUmlauts => text.replace(|character: char| !character.is_ascii(), ""),
            Self::DropsCapitals => text.replace(char::is_uppercase, ""),
            Self::DropsCapitalUmlauts => text.replace(['Ä', 'Ö', 'Ü'], ""),
            Self::DropsSharpS => text.replace('ß', ""),
            Self::SharpSAsTwoLetters => text.replace('ß', "ss"),
            Self::CountsLineBreaks => text.replace('\n', "n"),
            Self::UmlautsAsVowels => {
                replacing(&[(&['ä', 'Ä'], "a"), (&['ö', 'Ö'], "o"), (&['ü', 'Ü'], "u"), (&['ß'], "ss")])
            }
            Self::ReadsFirstLine => text.split_inclusive('\n').next().unwrap_or_default().to_owned(),
            _ => text.to_owned(),
        }
    }
}

pub fn values(text: &str, rules: Rules) -> Vec<u8> {
    rules.values(text).map(|(_, value)| value).collect()
}

/// The values, with a 0 for each character that only takes up a place.
fn places(text: &str, rules: Rules) -> Vec<u8> {
    let characters = text.trim_end().split_inclusive(|_| true).map(|character| values(character, rules));
    characters.flat_map(|values| if values.is_empty() { vec![0] } else { values }).collect()
}

#[derive(Clone, Copy)]
pub struct Hopper {
    pub place: usize,
    pub hops: u64,
}

impl Hopper {
    pub fn at(place: usize) -> Self {
        Self { place, hops: 0 }
    }

    /// Makes one hop, unless she is at or past `end`. She walks over places without a value.
    fn hop(&mut self, values: &[u8], end: usize) {
        self.place += values.iter().take(end).skip(self.place).take_while(|&&value| value == 0).count();
        if self.place < end {
            self.place += usize::from(values.get(self.place).copied().unwrap_or(1));
            self.hops += 1;
        }
    }
}

/// Bella and Amira hop in turn until both are at or past `end`.
pub fn race(
    [mut bella, mut amira]: [Hopper; 2],
    values: &[u8],
    end: usize,
    pushes_amira: bool,
) -> [Hopper; 2] {
    while bella.place.min(amira.place) < end {
        amira.place += usize::from(pushes_amira && amira.place == bella.place && amira.place + 1 < end);
        bella.hop(values, end);
        amira.hop(values, end);
    }
    [bella, amira]
}
