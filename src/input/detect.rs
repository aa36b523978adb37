//! Guessing an encoding from the bytes.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::Encoding;

/// Formats that people mistake for text, and that may even decode as such.
pub fn foreign_format(start: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 4] = [
        (b"\xd0\xcf\x11\xe0", "an old or password-protected Office file"),
        (b"%PDF-", "a PDF"),
        (b"{\\rtf", "rich text (RTF)"),
        (b"\x1f\x8b", "a compressed file"),
    ];
    SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)).map(|(_, format)| *format)
}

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
        valid += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        invalid += chunk.invalid().len();
    }
    if valid >= invalid {
        return Encoding::UTF_8;
    }
    // Cyrillic and Greek words are runs of high bytes; Western ones have an accent here and there.
    let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let in_runs = bytes.windows(3).filter(|three| three.iter().all(|byte| !byte.is_ascii())).count();
    if in_runs * 5 > high {
        return guess(bytes, b"ru");
    }
    // The detector knows neither the Mac's nor the console's Western code page.
    let likeliest = guess(bytes, b"de");
    let rivals = [likeliest, Encoding::Standard(encoding_rs::MACINTOSH), Encoding::Cp850];
    rivals
        .into_iter()
        .min_by_key(|&encoding| oddities(bytes, encoding, encoding == likeliest))
        .unwrap_or(likeliest)
}

/// A country's domain tells the detector which family to favour, which short files need.
fn guess(bytes: &[u8], domain: &[u8]) -> Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    Encoding::Standard(detector.guess(Some(domain), Utf8Detection::Deny))
}

/// How many characters would look out of place in a Western text. The favourite may hold any
/// letter, since it may be another region's code page.
fn oddities(bytes: &[u8], encoding: Encoding, favourite: bool) -> usize {
    const LETTERS: &str = "àáâäãçèéêëìíîïñòóôöõùúûüßÀÁÄÇÈÉÌÍÑÒÓÖÙÚÜ";
    const BETWEEN_LETTERS: &str = "’–—´·\u{a0}\u{ad}";
    const BEFORE_WORDS: &str = "„“‘‚«»¿¡€£§";
    const AFTER_WORDS: &str = "”“‘…«»€°ºª²³™®";
    let mut text = String::from(" ");
    if encoding.decoder().decode(bytes, false, &mut text).is_err() {
        return usize::MAX;
    }
    let other_region = favourite && encoding != Encoding::Standard(encoding_rs::WINDOWS_1252);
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
    use encoding_rs::{IBM866, KOI8_R, MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

    use super::*;

    fn read_back(bytes: &[u8]) -> String {
        let mut text = String::new();
        let _ = from_content(bytes).decoder().decode(bytes, true, &mut text);
        text
    }

    #[test]
    fn short_files_read_back_in_every_code_page() {
        let western =
            ["Nome;Età\nNoè;sì\n", "ÑANDÚ|Ave\nÁTICO|Último piso\n", "Größe über Äpfel", "l’été – „schön“"];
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
