//! The values of the letters of a text of any length, a piece at a time and in constant memory.

use unicode_normalization::char::is_combining_mark;

use super::letter_values::LetterValues;
use crate::games::hop::rules::{Rules, composed};

/// It is fed a text, and calls `receive` with the values of the letters, in their order.
pub struct Scanner<F> {
    letters: LetterValues,
    receive: F,
    /// The last character of the previous piece. A combining mark in the next piece may change it.
    held: String,
}

impl<F: FnMut(&[u8])> Scanner<F> {
    pub fn new(rules: Rules, receive: F) -> Self {
        Self { letters: LetterValues::new(rules), receive, held: String::new() }
    }

    pub fn feed(&mut self, piece: &str) {
        /// Further marks on the same letter cannot change what it counts as.
        const MAX_HELD: usize = 256;
        let is_base = |character| !is_combining_mark(character);
        let (Some(first), Some(last)) = (piece.find(is_base), piece.rfind(is_base)) else {
            return self.held.extend(piece.chars().take(MAX_HELD.saturating_sub(self.held.len())));
        };
        let completed = std::mem::replace(&mut self.held, piece[last..].to_owned()) + &piece[..first];
        self.scan(&completed);
        self.scan(&piece[first..last]);
    }

    pub fn finish(mut self) {
        let rest = std::mem::take(&mut self.held);
        self.scan(&rest);
    }

    /// `LetterValues` knows only ASCII and Latin-1, so the few other characters that count are
    /// rewritten first.
    fn scan(&mut self, text: &str) {
        const COMBINING_MARKS: [u8; 2] = ["\u{300}".as_bytes()[0], "\u{340}".as_bytes()[0]];
        const CAPITAL_SHARP_S: u8 = "ẞ".as_bytes()[0];
        let unusual =
            memchr::memchr3(COMBINING_MARKS[0], COMBINING_MARKS[1], CAPITAL_SHARP_S, text.as_bytes());
        // The Kelvin sign composes to K. Its first byte is also that of common dashes and quotes.
        let unusual = unusual.or_else(|| memchr::memmem::find(text.as_bytes(), "\u{212a}".as_bytes()));
        let rewritten = unusual.map(|_| composed(text).replace('ẞ', "ß"));
        (self.receive)(self.letters.values(rewritten.as_deref().unwrap_or(text)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Choice;
    use crate::games::hop::rules::Race;
    use crate::games::random::Random;

    #[test]
    fn any_cut_of_any_text_gives_the_plain_rules_race() {
        let characters: Vec<char> =
            "aaeenzAUäÖüßẞé .1\r\n\r\nж😀\u{308}\u{301}\u{323}\u{212a}".chars().collect();
        let mut random = Random::new(1, "texts");
        for length in (0..300).chain([20_000]) {
            let text: Vec<char> = (0..length).map(|_| *random.pick(&characters).unwrap()).collect();
            for &rules in Rules::ALL {
                let mut race = Race::default();
                let mut scanner = Scanner::new(rules, |values| race.feed(values));
                text.chunks(random.between(1, length + 1))
                    .for_each(|piece| scanner.feed(&piece.iter().collect::<String>()));
                scanner.finish();
                assert_eq!(race, Race::over(&text.iter().collect::<String>(), rules));
            }
        }
    }
}
