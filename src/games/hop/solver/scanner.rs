//! The values of the letters of a text of any length, a piece at a time and in constant memory.
//!
//! The bytes are read 64 at a time. In UTF-8 an umlaut is two bytes, and it counts as at most two letters. So
//! every byte can be given one value, or 0 for none, by looking at it and its neighbours. Removing the zeros
//! leaves the values of the letters. The lookup tables are filled from `Rules`, so the rules are written once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};
use unicode_normalization::char::is_combining_mark;

use crate::games::hop::rules::{Rules, value};
use crate::input::text::composed;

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

const LANES: usize = 64;
/// The first byte of every character from `À` to `ÿ`.
const LATIN_1: u8 = 0xc3;

/// The bits of a byte that are its index in a [`Lookup`].
const LOW_BITS: u8 = 0x3f;

/// Values by the low six bits of a byte.
type Lookup = [u8; LANES];

struct Tables {
    /// For the characters from `@` to DEL.
    ascii: Lookup,
    /// The first and the second letter of the characters from `À` to `ÿ`, by their second byte.
    latin_1: [Lookup; 2],
    line_break: u8,
}

struct LetterValues {
    tables: Tables,
    level: Level,
    /// The byte before the text, the text, and zeros to fill the last vector.
    padded: Vec<u8>,
    values: Vec<u8>,
    last_byte: u8,
}

impl LetterValues {
    fn new(rules: Rules) -> Self {
        let letter =
            |written: u8, place: usize| rules.spell(' ', written.into()).chars().nth(place).map_or(0, value);
        let lookup = |first: u8, place| std::array::from_fn(|index| letter(first + index as u8, place));
        let tables = Tables {
            ascii: lookup(b'@', 0),
            latin_1: [lookup(0xc0, 0), lookup(0xc0, 1)],
            line_break: letter(b'\n', 0),
        };
        Self { tables, level: Level::new(), padded: Vec::new(), values: Vec::new(), last_byte: 0 }
    }

    /// `text` continues the text of the previous call.
    fn values(&mut self, text: &str) -> &[u8] {
        let Self { tables, level, padded, values, last_byte } = self;
        padded.clear();
        padded.push(*last_byte);
        padded.extend_from_slice(text.as_bytes());
        *last_byte = padded[text.len()];
        padded.resize(text.len().next_multiple_of(LANES) + 2, 0);
        values.resize(values.len().max(padded.len()), 0);
        let count = dispatch!(*level, simd => find_values(simd, tables, padded, values));
        &values[..count]
    }
}

/// Inlined so that it is compiled once for each kind of processor.
#[inline(always)]
fn find_values<S: Simd>(simd: S, tables: &Tables, padded: &[u8], values: &mut [u8]) -> usize {
    let [ascii, first, second] = [tables.ascii, tables.latin_1[0], tables.latin_1[1]];
    let (ascii, first, second) =
        (u8x64::load_array(simd, ascii), u8x64::load_array(simd, first), u8x64::load_array(simd, second));
    let (none, line_break) = (u8x64::splat(simd, 0), u8x64::splat(simd, tables.line_break));
    let mut count = 0;
    for window in padded.windows(LANES + 2).step_by(LANES) {
        let before = u8x64::from_slice(simd, &window[..LANES]);
        let byte = u8x64::from_slice(simd, &window[1..=LANES]);
        let after = u8x64::from_slice(simd, &window[2..]);
        let breaks_line = byte.simd_eq(b'\r') | (byte.simd_eq(b'\n') & before.simd_ne(b'\r'));

        let mut found = breaks_line.select(line_break, none);
        found = (byte & !LOW_BITS).simd_eq(b'@').select(ascii.swizzle_dyn(byte & LOW_BITS), found);
        found = byte.simd_eq(LATIN_1).select(first.swizzle_dyn(after & LOW_BITS), found);
        found = before.simd_eq(LATIN_1).select(second.swizzle_dyn(byte & LOW_BITS), found);

        let is_letter = found.simd_ne(none);
        found.compress(is_letter).store_slice(&mut values[count..count + LANES]);
        count += is_letter.to_bitmask().count_ones() as usize;
    }
    count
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

    #[test]
    fn the_baseline_processor_and_this_one_both_follow_the_rules() {
        let text: String = ('\0'..='\u{2ff}').flat_map(|character| [character, '\n']).collect();
        for &rules in Rules::ALL {
            let expected: Vec<u8> = rules.values(&text).map(|(_, value)| value).collect();
            for level in [Level::baseline(), Level::new()] {
                assert_eq!(LetterValues { level, ..LetterValues::new(rules) }.values(&text), expected);
            }
        }
    }
}
