//! The race over a text of any length, a piece at a time and in constant memory.

use unicode_normalization::char::is_combining_mark;

use super::sieve::Sieve;
use crate::games::hop::rules::{Race, Rules, composed};

pub struct Scanner {
    sieve: Sieve,
    race: Race,
    /// The end of the last piece, which a combining mark in the next may still change.
    held: String,
}

impl Scanner {
    pub fn new(rules: Rules) -> Self {
        Self { sieve: Sieve::new(rules), race: Race::default(), held: String::new() }
    }

    pub fn feed(&mut self, piece: &str) {
        /// More marks than this on one letter change nothing further.
        const MOST_HELD: usize = 256;
        let is_base = |character| !is_combining_mark(character);
        let (Some(first), Some(last)) = (piece.find(is_base), piece.rfind(is_base)) else {
            return self.held.extend(piece.chars().take(MOST_HELD.saturating_sub(self.held.len())));
        };
        let joint = std::mem::replace(&mut self.held, piece[last..].to_owned()) + &piece[..first];
        self.scan(&joint);
        self.scan(&piece[first..last]);
    }

    pub fn finish(mut self) -> Race {
        let rest = std::mem::take(&mut self.held);
        self.scan(&rest);
        self.race
    }

    /// The sieve knows ASCII and Latin-1. The few other characters that matter are rewritten first.
    fn scan(&mut self, text: &str) {
        const COMBINING_MARKS: [u8; 2] = ["\u{300}".as_bytes()[0], "\u{340}".as_bytes()[0]];
        const CAPITAL_SHARP_S: u8 = "ẞ".as_bytes()[0];
        let unusual =
            memchr::memchr3(COMBINING_MARKS[0], COMBINING_MARKS[1], CAPITAL_SHARP_S, text.as_bytes());
        // The Kelvin sign composes to K. It shares its first byte with everyday dashes and quotes.
        let unusual = unusual.or_else(|| memchr::memmem::find(text.as_bytes(), "\u{212a}".as_bytes()));
        let rewritten = unusual.map(|_| composed(text).replace('ẞ', "ß"));
        self.race.feed(self.sieve.values(rewritten.as_deref().unwrap_or(text)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Choice;
    use crate::games::random::Random;

    #[test]
    fn any_cut_of_any_text_gives_the_plain_rules_race() {
        let signs: Vec<char> = "aaeenzAUäÖüßẞé .1\r\n\r\nж😀\u{308}\u{301}\u{323}\u{212a}".chars().collect();
        let mut random = Random::new(1, "texts");
        for length in (0..300).chain([20_000]) {
            let text: Vec<char> = (0..length).map(|_| *random.pick(&signs).unwrap()).collect();
            for &rules in Rules::ALL {
                let mut scanner = Scanner::new(rules);
                text.chunks(random.between(1, length + 1))
                    .for_each(|piece| scanner.feed(&piece.iter().collect::<String>()));
                assert_eq!(scanner.finish(), Race::over(&text.iter().collect::<String>(), rules));
            }
        }
    }
}
