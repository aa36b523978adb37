//! The mistakes that students make, each as a model that predicts what the program will answer.

use std::cmp::Ordering;

use strum::VariantArray;

use super::claims::{Claim, Winner};
use crate::games::hop::rules::{Finish, MIN_LETTERS, Player, Rules, composed};
use crate::grader::engine::slips;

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

    pub fn changes_winner(self, right: Finish) -> bool {
        match self {
            Self::Finish(finish) => finish.winner != right.winner,
            Self::Draw => true,
            Self::Unknown => false,
        }
    }
}

impl Mistake {
    /// The mistakes that a program can make under these rules, the most common ones first.
    pub fn under(rules: Rules) -> impl Iterator<Item = Self> {
        // Under the other rules, these two are either right or the same as using another rule set.
        let is_possible = move |mistake: &Self| {
            rules == Rules::Bwinf || !matches!(mistake, Self::CountsLineBreaks | Self::SharpSAsTwoLetters)
        };
        Self::VARIANTS.iter().copied().filter(is_possible)
    }

    pub fn predict(self, text: &str, rules: Rules) -> Prediction {
        let values = self.values(&composed(text), rules);
        let end = match self {
            Self::LastLetterIsOut => values.len().saturating_sub(1),
            Self::EndIsOneTooFar => values.len() + 1,
            _ => values.len(),
        };
        let starts = if self == Self::SwapsStarts { [1, 0] } else { [0, 1] };
        let [(bella_hops, bella_end), (amira_hops, amira_end)] =
            starts.map(|start| hops_and_end(&values, start, end));
        let winner = match (self, bella_hops.cmp(&amira_hops)) {
            _ if values.len() < MIN_LETTERS => return Prediction::Unknown,
            (Self::TieIsDraw, Ordering::Equal) => return Prediction::Draw,
            (Self::TieToFurther, Ordering::Equal) if bella_end == amira_end => return Prediction::Unknown,
            (Self::TieToFurther, Ordering::Equal) if amira_end > bella_end => Player::Amira,
            (Self::TieToAmira, Ordering::Equal) | (_, Ordering::Greater) => Player::Amira,
            _ => Player::Bella,
        };
        let rounds = bella_hops.min(amira_hops);
        Prediction::Finish(match self {
            Self::NamesLoser => Finish { winner: winner.opponent(), rounds },
            Self::OneRoundShort => Finish { winner, rounds: rounds.saturating_sub(1) },
            Self::OneRoundOver => Finish { winner, rounds: rounds + 1 },
            _ => Finish { winner, rounds },
        })
    }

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

    /// The values that the program hops over. 0 is a character that only takes up a place.
    fn values(self, text: &str, rules: Rules) -> Vec<u8> {
        let seen = self.text_as_seen(text);
        let letter_values = |text: &str| rules.values(text).map(|(_, value)| value).collect::<Vec<u8>>();
        if self != Self::CountsOtherCharacters {
            return letter_values(&seen);
        }
        let characters = seen.trim_end().split_inclusive(|_| true);
        characters
            .map(letter_values)
            .flat_map(|values| if values.is_empty() { vec![0] } else { values })
            .collect()
    }
}

/// The hops from `start` to a place at or past `end`, and that place.
fn hops_and_end(values: &[u8], start: usize, end: usize) -> (u64, usize) {
    let (mut hops, mut place) = (0, start);
    while place < end {
        match values.get(place) {
            Some(0) => place += 1,
            value => {
                place += usize::from(value.copied().unwrap_or(1));
                hops += 1;
            }
        }
    }
    (hops, place)
}
