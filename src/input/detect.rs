//! Guessing an encoding from the bytes.

use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{MACINTOSH, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

use super::Encoding;

/// The encoding that a file's first bytes give away, and the length of its byte-order mark.
pub fn from_start(bytes: &[u8]) -> Option<(Encoding, usize)> {
    let marked = encoding_rs::Encoding::for_bom(bytes);
    let (encoding, mark) = marked.or_else(|| Some((unmarked_utf16(bytes)?, 0)))?;
    Some((Encoding::Standard(encoding), mark))
}

/// In UTF-16 every other byte is the alphabet's block number, which is tiny for Europe's alphabets.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let pairs = &bytes.as_chunks::<2>().0[..(bytes.len() / 2).min(1024)];
    let mostly_tiny = |side: usize| pairs.iter().filter(|pair| pair[side] < 6).count() * 10 > pairs.len() * 8;
    match (mostly_tiny(0), mostly_tiny(1)) {
        (false, true) => Some(encoding_rs::UTF_16LE),
        (true, false) => Some(encoding_rs::UTF_16BE),
        _ => None,
    }
}

/// The encoding of bytes that are not all valid UTF-8. It is UTF-8 all the same if most are:
/// reading a damaged file as a code page would garble every accent in silence.
pub fn from_content(bytes: &[u8]) -> Encoding {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        let accidents = chunk.valid().chars().filter(|&letter| is_accident(letter)).count();
        valid += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count() - accidents;
        invalid += chunk.invalid().len() + accidents;
    }
    if valid >= invalid {
        return Encoding::UTF_8;
    }
    // Cyrillic and Greek words are all high bytes; Western ones have an accent here and there.
    let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let in_foreign_words: usize = words
        .filter(|word| word.len() > 1 && word.iter().all(|byte| !byte.is_ascii()))
        .map(<[u8]>::len)
        .sum();
    if in_foreign_words * 2 > high {
        return cyrillic_or_greek(bytes);
    }
    // The detector knows neither the Mac's nor the console's Western code page. The first of equals wins.
    let rivals =
        [guess(bytes, Some(b"de")), Encoding::Standard(MACINTOSH), Encoding::Cp850, guess(bytes, None)];
    rivals.into_iter().min_by_key(|&encoding| oddities(bytes, encoding)).unwrap_or(rivals[0])
}

fn cyrillic_or_greek(bytes: &[u8]) -> Encoding {
    // A word or two in small letters of Windows-1251 are also capitals of the far rarer KOI8.
    let high: BTreeSet<u8> = bytes.iter().copied().filter(|byte| !byte.is_ascii()).collect();
    if high.len() <= 5 && high.iter().all(|&byte| byte >= 0xe0) {
        return Encoding::Standard(WINDOWS_1251);
    }
    let (cyrillic, greek) = (guess(bytes, Some(b"ru")), Encoding::Standard(WINDOWS_1253));
    if guess(bytes, None) == greek && oddities(bytes, greek) < oddities(bytes, cyrillic) {
        greek
    } else {
        cyrillic
    }
}

/// In Windows-1252, `ß` before a quote or an ellipsis happens to be valid UTF-8, for a letter of N'Ko.
pub fn is_accident(letter: char) -> bool {
    ('\u{7c0}'..='\u{7ff}').contains(&letter)
}

/// A country's domain tells the detector which family to favour, which short files need.
fn guess(bytes: &[u8], domain: Option<&[u8]>) -> Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    Encoding::Standard(detector.guess(domain, Utf8Detection::Deny))
}

/// How many characters would look out of place in a text. Another region's code page
/// may hold any letter.
fn oddities(bytes: &[u8], encoding: Encoding) -> usize {
    const LETTERS: &str = "àáâäãçèéêëìíîïñòóôöõùúûüßÀÁÄÇÈÉÌÍÑÒÓÖÙÚÜ";
    const BETWEEN_LETTERS: &str = "’–—´·\u{a0}\u{ad}";
    const BEFORE_WORDS: &str = "„“‘‚«»¿¡€£§";
    const AFTER_WORDS: &str = "”“‘…«»€°ºª²³™®";
    let mut text = String::from(" ");
    if encoding.decoder().decode(bytes, false, &mut text).is_err() {
        return usize::MAX;
    }
    let other_region =
        matches!(encoding, Encoding::Standard(encoding) if encoding != WINDOWS_1252 && encoding != MACINTOSH);
    let letters: Vec<char> = text.chars().chain([' ']).collect();
    let odd = |&[before, letter, after]: &[char; 3]| {
        let usual = if letter.is_alphabetic() && !AFTER_WORDS.contains(letter) {
            let case_flips =
                |left: char, right: char| left.is_lowercase() && left != 'ß' && right.is_uppercase();
            (other_region || LETTERS.contains(letter))
                && !case_flips(before, letter)
                && !case_flips(letter, after)
        } else {
            BETWEEN_LETTERS.contains(letter)
                || (BEFORE_WORDS.contains(letter) && !before.is_alphabetic())
                || (AFTER_WORDS.contains(letter) && !after.is_alphabetic())
        };
        !letter.is_ascii() && !usual
    };
    letters.array_windows().filter(|three| odd(three)).count()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{IBM866, KOI8_R, WINDOWS_1250};

    use super::*;

    fn read_back(bytes: &[u8]) -> String {
        let mut text = String::new();
        let _ = from_content(bytes).decoder().decode(bytes, true, &mut text);
        text
    }

    #[test]
    fn short_files_read_back_in_every_code_page() {
        let western = [
            "Nome;Età\nNoè;sì\n",
            "ÑANDÚ|Ave\nÁTICO|Último piso\n",
            "Größe über Äpfel",
            "l’été – „schön“",
            "„Ich weiß“, sagte er.",
        ];
        let russian = [
            "Москва\nОрёл\nТверь\n",
            "кот\nтигр\nрыба\nаист\n",
            "Имя;Очки\nАня;да\nИван;нет\n",
            "КОШКА|Ловит мышей\n",
        ];
        let cases = [
            (WINDOWS_1252, &western[..]),
            (MACINTOSH, &western[..3]),
            (WINDOWS_1251, &russian),
            (WINDOWS_1251, &["Name;Hat\nAnna;да\nBob;нет\n", "Name;Hat\nAnna;да\nBob;\n"]),
            (KOI8_R, &russian),
            (IBM866, &russian),
            (WINDOWS_1250, &["Łódź\nGdańsk\nWrocław\nBiałystok\nCzęstochowa\nPoznań\n"]),
            (WINDOWS_1253, &["Αθήνα\nΘεσσαλονίκη\nΠάτρα\nΗράκλειο\nΛάρισα\n"]),
        ];
        for (encoding, texts) in cases {
            for text in texts {
                assert_eq!(read_back(&encoding.encode(text).0), *text, "{}", encoding.name());
            }
        }
        assert_eq!(read_back(b"Gr\x94\xe1e \x81ber \x8epfel"), "Größe über Äpfel");
    }

    #[test]
    fn damaged_utf8_is_not_taken_for_a_code_page() {
        assert_eq!(from_content(&["Età, città".as_bytes(), b"\xe8"].concat()), Encoding::UTF_8);
    }
}
