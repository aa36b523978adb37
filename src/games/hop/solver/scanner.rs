//! The race over a text of any length, in constant memory and a few cycles a byte.

use crate::games::hop::rules::{Race, Rules, composed, value};

/// The first byte in UTF-8 of every character from `À` to `ÿ`.
const LATIN_1: u8 = 0xc3;
/// The bytes before which a byte has a meaning of its own. Any other is like the first.
const CONTEXTS: [u8; 3] = [b' ', b'\r', LATIN_1];
const BATCH: usize = 1 << 12;

/// What a byte adds to the race: up to two values, and how many of them count.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Addition {
    values: [u8; 2],
    count: u8,
}

pub struct Scanner {
    race: Race,
    /// The rules as a table, by the context that the byte before sets, then by the byte.
    additions: [[Addition; 256]; 4],
    contexts: [u8; 256],
    context: u8,
    /// The end of the last piece, which a combining mark in the next may still change.
    held: String,
}

impl Scanner {
    pub fn new(rules: Rules) -> Self {
        let mut scanner = Self {
            race: Race::default(),
            additions: [[Addition::default(); 256]; 4],
            contexts: [0; 256],
            context: 0,
            held: String::new(),
        };
        for (context, before) in (0..).zip(CONTEXTS) {
            scanner.contexts[usize::from(before)] = context;
            scanner.additions[usize::from(context)] =
                std::array::from_fn(|byte| addition(rules, before, byte as u8));
        }
        scanner
    }

    pub fn feed(&mut self, piece: &str) {
        /// More marks than this on one letter change nothing further.
        const MOST_HELD: usize = 256;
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

    /// The table knows ASCII and Latin-1. The few other characters that matter are rewritten first.
    fn scan(&mut self, text: &str) {
        const COMBINING_MARKS: (u8, u8) = (0xcc, 0xcd);
        const CAPITAL_SHARP_S: u8 = "ẞ".as_bytes()[0];
        if memchr::memchr3(COMBINING_MARKS.0, COMBINING_MARKS.1, CAPITAL_SHARP_S, text.as_bytes()).is_some() {
            self.scan_bytes(composed(text).replace('ẞ', "ß").as_bytes());
        } else {
            self.scan_bytes(text.as_bytes());
        }
    }

    /// Every byte writes its values, and only the count says whether they stay: there is no branch
    /// for the processor to guess wrong. The masks spare the bounds checks.
    fn scan_bytes(&mut self, bytes: &[u8]) {
        let mut values = [0; 2 * BATCH + 1];
        for batch in bytes.chunks(BATCH - 1) {
            let (mut length, mut context) = (0, self.context);
            for &byte in batch {
                let addition = self.additions[usize::from(context & 3)][usize::from(byte)];
                values[length % (2 * BATCH)..][..2].copy_from_slice(&addition.values);
                length += usize::from(addition.count);
                context = self.contexts[usize::from(byte)];
            }
            self.context = context;
            self.race.feed(&values[..length]);
        }
    }
}

fn is_base(character: char) -> bool {
    !unicode_normalization::char::is_combining_mark(character)
}

fn addition(rules: Rules, before: u8, byte: u8) -> Addition {
    let spelt = match (before, byte) {
        (LATIN_1, 0x80..=0xbf) => rules.spell(' ', char::from(byte + 0x40)),
        (_, 0..=0x7f) => rules.spell(char::from(before), char::from(byte)),
        _ => "",
    };
    let mut values = spelt.chars().map(value);
    Addition {
        values: [values.next(), values.next()].map(Option::unwrap_or_default),
        count: spelt.chars().count() as u8,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Choice;
    use crate::games::random::Random;

    #[test]
    fn any_cut_of_any_text_gives_the_plain_rules_race() {
        let signs: Vec<char> = "aaeenzAUäÖüßẞé .1\r\n\r\nж😀\u{308}\u{301}\u{323}".chars().collect();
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
