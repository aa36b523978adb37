//! Guessing an encoding from the bytes.

use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, GBK, MACINTOSH, SHIFT_JIS, WINDOWS_874, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
    WINDOWS_1255, WINDOWS_1256, X_MAC_CYRILLIC,
};

use super::encoding::{DosCodePage, Encoding};

/// The encoding that a file's first bytes show, and the length of its byte-order mark.
pub fn from_start(bytes: &[u8]) -> Option<(Encoding, usize)> {
    let marked = encoding_rs::Encoding::for_bom(bytes);
    let (encoding, mark) = marked.or_else(|| Some((unmarked_utf16(bytes)?, 0)))?;
    Some((Encoding::Standard(encoding), mark))
}

/// In UTF-16, every second byte of a text in a European alphabet is below 6.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let pairs = &bytes.as_chunks::<2>().0[..(bytes.len() / 2).min(1024)];
    let mostly_tiny = |side: usize| pairs.iter().filter(|pair| pair[side] < 6).count() * 10 > pairs.len() * 8;
    match (mostly_tiny(0), mostly_tiny(1)) {
        (false, true) => Some(encoding_rs::UTF_16LE),
        (true, false) => Some(encoding_rs::UTF_16BE),
        _ => None,
    }
}

/// The encoding of bytes that are not all valid UTF-8. If most of them are valid, it is still UTF-8,
/// because reading a damaged file as a code page would change every accent without a warning.
pub fn from_content(bytes: &[u8]) -> Encoding {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        let by_chance = chunk.valid().chars().filter(|&character| is_utf8_by_chance(character)).count();
        valid += chunk.valid().chars().filter(|character| !character.is_ascii()).count() - by_chance;
        invalid += chunk.invalid().len() + by_chance;
    }
    if valid >= invalid {
        return Encoding::UTF_8;
    }
    let high_bytes = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let guessed = guess(bytes, None);
    if high_bytes >= ENOUGH_BYTES && ASIAN_ENCODINGS.iter().any(|&asian| guessed == Encoding::Standard(asian))
    {
        return guessed;
    }
    // A Cyrillic or Greek word has only bytes above 127. A Western word has few of them.
    let words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let not_latin = words.filter(|word| word.len() > 1 && word.iter().all(|byte| !byte.is_ascii()));
    if not_latin.map(<[u8]>::len).sum::<usize>() * 2 > high_bytes {
        return cyrillic_or_greek(bytes, guessed);
    }
    // The detector knows neither the Western code page of the Mac nor that of the console.
    let others = [Encoding::Standard(MACINTOSH), Encoding::Dos(DosCodePage::Cp850), guessed];
    least_odd(bytes, guess(bytes, Some(b"de")), &others)
}

/// With fewer bytes above 127, the detector takes too many Cyrillic files for Asian ones.
const ENOUGH_BYTES: usize = 24;
const ASIAN_ENCODINGS: [&encoding_rs::Encoding; 8] =
    [WINDOWS_1255, WINDOWS_1256, WINDOWS_874, SHIFT_JIS, EUC_JP, GBK, BIG5, EUC_KR];

fn cyrillic_or_greek(bytes: &[u8], guessed: Encoding) -> Encoding {
    // A word or two in small letters of Windows-1251 are also capitals of KOI8, which is far rarer.
    let high: BTreeSet<u8> = bytes.iter().copied().filter(|byte| !byte.is_ascii()).collect();
    if high.len() <= 5 && high.iter().all(|&byte| byte >= 0xe0) {
        return Encoding::Standard(WINDOWS_1251);
    }
    let greek = Some(guessed).filter(|&guessed| guessed == Encoding::Standard(WINDOWS_1253));
    // The detector does not know the Cyrillic code page of the Mac.
    let others: Vec<Encoding> = greek.into_iter().chain([Encoding::Standard(X_MAC_CYRILLIC)]).collect();
    least_odd(bytes, guess(bytes, Some(b"ru")), &others)
}

/// In Windows-1252, `ß` before a quote or an ellipsis is also valid UTF-8, for a letter of the N'Ko script.
pub fn is_utf8_by_chance(character: char) -> bool {
    ('\u{7c0}'..='\u{7ff}').contains(&character)
}

/// A country's domain tells the detector which encodings to prefer, which short files need.
fn guess(bytes: &[u8], domain: Option<&[u8]>) -> Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    Encoding::Standard(detector.guess(domain, Utf8Detection::Deny))
}

/// The encoding that gives the fewest odd characters. Of equal ones, the earliest is chosen.
fn least_odd(bytes: &[u8], first: Encoding, others: &[Encoding]) -> Encoding {
    let all = std::iter::once(first).chain(others.iter().copied());
    all.min_by_key(|&encoding| odd_characters(bytes, encoding)).unwrap_or(first)
}

/// How many characters would be unusual at their place in a text, if it had this encoding.
fn odd_characters(bytes: &[u8], encoding: Encoding) -> usize {
    const WESTERN_LETTERS: &str = "àáâäãçèéêëìíîïñòóôöõùúûüßÀÁÄÇÈÉÌÍÑÒÓÖÙÚÜ";
    const SERBIAN_LETTERS: &str = "ЂЃЉЊЌЋЏЅђѓљњќћџѕ";
    const BETWEEN_LETTERS: &str = "’–—´·\u{a0}\u{ad}";
    const BEFORE_WORDS: &str = "„“‘‚«»¿¡€£§№";
    const AFTER_WORDS: &str = "”“‘…«»€°ºª²³™®";
    let mut text = String::from(" ");
    if encoding.decoder().decode(bytes, false, &mut text).is_err() {
        return usize::MAX;
    }
    let is_western = !matches!(encoding, Encoding::Standard(encoding) if encoding != WINDOWS_1252 && encoding != MACINTOSH);
    let is_windows = encoding == Encoding::Standard(WINDOWS_1252);
    let is_nordic =
        text.chars().all(|letter| letter.is_ascii() || !letter.is_alphabetic() || "æøåéÆØÅ".contains(letter));
    // These Russian letters do not occur in Serbian or Macedonian.
    let is_russian = text.contains(['ы', 'ь', 'й', 'э', 'ю', 'я', 'щ']);
    let is_usual_letter = |letter: char, after: char| match letter {
        // The same byte is the Polish `ś`, which never stands before these.
        'œ' | 'Œ' if is_western => matches!(after, 'u' | 'i' | 'U' | 'I'),
        'Â' | 'Ê' | 'Î' | 'Ô' | 'å' | 'Å' if is_windows => true,
        // The same bytes are the Polish `ć` and the Czech `ř`, which come with other accents.
        'æ' | 'Æ' | 'ø' | 'Ø' if is_windows => is_nordic,
        _ if is_western => WESTERN_LETTERS.contains(letter),
        _ => !(is_russian && SERBIAN_LETTERS.contains(letter)),
    };
    let is_odd = |&&[before, character, after]: &&[char; 3]| {
        let turns_capital =
            |left: char, right: char| left.is_lowercase() && left != 'ß' && right.is_uppercase();
        let is_usual = if character.is_alphabetic() && !AFTER_WORDS.contains(character) {
            is_usual_letter(character, after)
                && !turns_capital(before, character)
                && !turns_capital(character, after)
        } else {
            BETWEEN_LETTERS.contains(character)
                || (BEFORE_WORDS.contains(character) && !before.is_alphabetic())
                || (AFTER_WORDS.contains(character) && !after.is_alphabetic())
        };
        !character.is_ascii() && !is_usual
    };
    text.chars().chain([' ']).collect::<Vec<_>>().array_windows().filter(is_odd).count()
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
            (WINDOWS_1252, &["cœur\nsœur\nœuf\n", "l'œil\n"]),
            (X_MAC_CYRILLIC, &["Москва\nКазань\n", "кот\nзмея\nсвинья\nутка\n", "Имя;Очки\nАня;да\n"]),
            (KOI8_R, &russian),
            (WINDOWS_1252, &["Rømø\nÆrø\nÅrhus\n", "Île Maurice\nGrèce\n"]),
            (WINDOWS_1255, &["שלום\nמים\nלחם\nשמש\nירושלים\nתפוח\nחלון\n"]),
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
