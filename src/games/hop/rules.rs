//! What letters are worth, and the race itself.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use crate::input::text::composed;

/// Which characters count as letters.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Rules {
    /// The rule that the original exercise states: ä, ö, ü and ß become ae, oe, ue and ss.
    #[default]
    Latin,
    /// What the program of the original exercise does: as `Latin`, and a line break is an n.
    Legacy,
    /// The rule of the competition Bundeswettbewerb Informatik: ä, ö, ü and ß are worth 27 to 30.
    Bwinf,
}

/// The letters, in the order of their values from 1.
const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyzäöüß";

/// A race needs a letter for each player to start on.
pub const MIN_LETTERS: usize = 2;

impl Rules {
    /// The letters that a composed character counts as, given the character before it.
    pub fn spell(self, before: char, written: char) -> &'static str {
        match (self, written) {
            (_, 'a'..='z' | 'A'..='Z') => {
                let index = written.to_ascii_lowercase() as usize - 'a' as usize;
                &ALPHABET[index..=index]
            }
            (Self::Bwinf, 'ä' | 'Ä') => "ä",
            (Self::Bwinf, 'ö' | 'Ö') => "ö",
            (Self::Bwinf, 'ü' | 'Ü') => "ü",
            (Self::Bwinf, 'ß' | 'ẞ') => "ß",
            (_, 'ä' | 'Ä') => "ae",
            (_, 'ö' | 'Ö') => "oe",
            (_, 'ü' | 'Ü') => "ue",
            (_, 'ß' | 'ẞ') => "ss",
            (Self::Legacy, '\r') => "n",
            (Self::Legacy, '\n') if before != '\r' => "n",
            _ => "",
        }
    }

    /// The value of each letter of a composed text, with the offset of the character that gives it.
    pub fn values(self, text: &str) -> impl Iterator<Item = (usize, u8)> {
        let pairs = std::iter::once(' ').chain(text.chars()).zip(text.char_indices());
        pairs.flat_map(move |(before, (offset, written))| {
            self.spell(before, written).chars().map(move |letter| (offset, value(letter)))
        })
    }
}

/// The value of a small letter, or 0 if it is not in the alphabet.
pub fn value(letter: char) -> u8 {
    (1..).zip(ALPHABET.chars()).find(|&(_, known)| known == letter).map_or(0, |(value, _)| value)
}

/// The small letter that has this value.
pub fn letter(value: u8) -> char {
    (1..).zip(ALPHABET.chars()).find(|&(known, _)| known == value).map_or('?', |(_, letter)| letter)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, VariantArray, VariantNames)]
pub enum Player {
    Bella,
    Amira,
}

impl Player {
    pub fn opponent(self) -> Self {
        match self {
            Self::Bella => Self::Amira,
            Self::Amira => Self::Bella,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Hopper {
    /// The hopper's position, counted from the first letter that has not been fed yet.
    ahead: usize,
    hops: u64,
}

impl Hopper {
    /// Hops until she is past these letters.
    fn through(mut self, values: &[u8]) -> Self {
        while let Some(&value) = values.get(self.ahead) {
            self.ahead += usize::from(value);
            self.hops += 1;
        }
        self.ahead -= values.len();
        self
    }
}

/// A race over letters that arrive a few at a time. The hoppers never affect each other, so each
/// can run ahead alone, and the one who needs fewer hops wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    bella: Hopper,
    amira: Hopper,
    pub letters: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub winner: Player,
    pub rounds: u64,
}

impl Default for Race {
    fn default() -> Self {
        Self { bella: Hopper { ahead: 0, hops: 0 }, amira: Hopper { ahead: 1, hops: 0 }, letters: 0 }
    }
}

impl Race {
    pub fn over(text: &str, rules: Rules) -> Self {
        Self::over_values(&rules.values(&composed(text)).map(|(_, value)| value).collect::<Vec<_>>())
    }

    pub fn over_values(values: &[u8]) -> Self {
        let mut race = Self::default();
        race.feed(values);
        race
    }

    /// Goes on over the next letters of the text.
    pub fn feed(&mut self, values: &[u8]) {
        let bella = self.bella.through(values);
        self.amira = if self.amira.ahead == self.bella.ahead {
            // On the same letter, they make the same hops from then on.
            Hopper { hops: self.amira.hops + (bella.hops - self.bella.hops), ..bella }
        } else {
            self.amira.through(values)
        };
        self.bella = bella;
        self.letters += values.len() as u64;
    }

    /// The hops that Bella and Amira need to get past the last letter.
    pub fn hops(&self) -> [u64; 2] {
        [self.bella.hops, self.amira.hops]
    }

    /// `None` if there are not two letters to start on. Bella hops first, so she wins a tie.
    pub fn finish(&self) -> Option<Finish> {
        let [bella, amira] = self.hops();
        let winner = if bella <= amira { Player::Bella } else { Player::Amira };
        (self.letters >= MIN_LETTERS as u64).then_some(Finish { winner, rounds: bella.min(amira) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::random::Random;

    fn values(rules: Rules, text: &str) -> Vec<u8> {
        rules.values(&composed(text)).map(|(_, value)| value).collect()
    }

    #[test]
    fn the_rule_sets_differ_in_umlauts_and_line_breaks() {
        let text = "A\u{308}ß\r\ne\u{301}é z\r\n\n";
        assert_eq!(values(Rules::Latin, text), [1, 5, 19, 19, 26]);
        assert_eq!(values(Rules::Legacy, text), [1, 5, 19, 19, 14, 26, 14, 14]);
        assert_eq!(values(Rules::Bwinf, text), [27, 30, 26]);
    }

    #[test]
    fn a_text_needs_two_letters() {
        assert_eq!(Race::over("a 123", Rules::Latin).finish(), None);
    }

    /// Plays turn by turn, as the original exercise describes the game.
    fn round_by_round(values: &[u8]) -> Finish {
        let mut places = [(Player::Bella, 0), (Player::Amira, 1)];
        for rounds in 1.. {
            for (winner, place) in &mut places {
                *place += usize::from(values[*place]);
                if *place >= values.len() {
                    return Finish { winner: *winner, rounds };
                }
            }
        }
        unreachable!()
    }

    #[test]
    fn feeding_in_pieces_equals_playing_round_by_round() {
        let mut random = Random::new(1, "races");
        for _ in 0..500 {
            let values: Vec<u8> = (0..random.between(2, 300)).map(|_| random.between(1, 30) as u8).collect();
            let mut race = Race::default();
            values.chunks(random.between(1, 40)).for_each(|piece| race.feed(piece));
            assert_eq!(race.finish(), Some(round_by_round(&values)));
        }
    }
}
