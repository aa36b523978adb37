//! From bytes to text: the encoding that the user names, or else the one that chardetng detects.

use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::DecoderResult;
use yore::code_pages::{CP437, CP850};

use crate::output::{Failure, Locale, Notes, msg};

/// The detector reads this many bytes, from the first one that is not ASCII.
pub(super) const DETECTED_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// An encoding of the web's Encoding Standard.
    Standard(&'static encoding_rs::Encoding),
    /// DOS in the United States.
    Cp437,
    /// DOS in Western Europe.
    Cp850,
}

impl Encoding {
    const UTF_8: Self = Self::Standard(encoding_rs::UTF_8);

    /// The names that completion offers. Every other name of the Encoding Standard works too.
    pub const COMMON_NAMES: &[&str] = &[
        "utf-8",
        "utf-16",
        "windows-1250",
        "windows-1251",
        "windows-1252",
        "koi8-r",
        "cp866",
        "cp437",
        "cp850",
        "macintosh",
        "mac-cyrillic",
    ];

    /// Python's names are known too.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase().replace('_', "-");
        let label = match name.as_str() {
            "cp437" | "ibm437" => return Some(Self::Cp437),
            "cp850" | "ibm850" => return Some(Self::Cp850),
            "mac-cyrillic" | "maccyrillic" => "x-mac-cyrillic",
            "cp874" => "windows-874",
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            "latin-1" => "latin1",
            "utf-8-sig" => "utf-8",
            "utf16" => "utf-16",
            "mac-roman" | "macroman" => "macintosh",
            other => other,
        };
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self::Standard)
    }

    fn detected(bytes: &[u8], locale: Locale) -> Self {
        let start = encoding_rs::Encoding::ascii_valid_up_to(bytes);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(start + DETECTED_BYTES)], false);
        // The hint is the top-level domain of a country that speaks the language.
        let domain = if locale.code() == "en" { "uk" } else { locale.code() };
        Self::Standard(detector.guess(Some(domain.as_bytes()), Utf8Detection::Allow))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Standard(encoding) if *encoding == encoding_rs::IBM866 => "CP866",
            // The detector names KOI8-U for all of KOI8; the Russian letters are the same.
            Self::Standard(encoding) if *encoding == encoding_rs::KOI8_U => "KOI8-R/U",
            Self::Standard(encoding) => encoding.name(),
            Self::Cp437 => "CP437",
            Self::Cp850 => "CP850",
        })
    }
}

/// How the encoding of a file is chosen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Decoding {
    /// The value of `encoding=`.
    pub named: Option<Encoding>,
    /// The language in use, which is the detector's hint.
    pub locale: Locale,
}

impl Decoding {
    pub fn detect(locale: Locale) -> Self {
        Self { named: None, locale }
    }
}

/// Decodes one file, block by block.
pub(super) struct Decoder {
    decoding: Decoding,
    /// `None` while the text has had only ASCII, which is the same in every encoding that is detected.
    standard: Option<encoding_rs::Decoder>,
    /// The lines that are decoded so far.
    lines: usize,
}

impl Decoder {
    pub fn new(decoding: Decoding) -> Self {
        Self { decoding, standard: None, lines: 0 }
    }

    /// Whether the encoding is still to be detected.
    pub fn is_undecided(&self) -> bool {
        self.decoding.named.is_none()
    }

    /// Appends the text of `bytes`. `name` is the file's name, for a failure.
    pub fn decode(
        &mut self,
        name: &str,
        bytes: &[u8],
        is_last: bool,
        text: &mut String,
    ) -> Result<(), Failure> {
        if self.is_undecided() && !bytes.is_ascii() {
            self.decoding.named = Some(Encoding::detected(bytes, self.decoding.locale));
        }
        let (start, mut is_valid) = (text.len(), true);
        match self.decoding.named {
            None => *text += &encoding_rs::mem::decode_latin1(bytes),
            Some(Encoding::Cp437) => *text += &CP437.decode(bytes),
            Some(Encoding::Cp850) => *text += &CP850.decode(bytes),
            Some(Encoding::Standard(encoding)) => {
                // This decoder obeys a byte-order mark.
                let decoder = self.standard.get_or_insert_with(|| encoding.new_decoder());
                text.reserve(decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or(0));
                let (result, _) = decoder.decode_to_string_without_replacement(bytes, text, is_last);
                is_valid = result == DecoderResult::InputEmpty;
                self.decoding.named = Some(Encoding::Standard(decoder.encoding()));
            }
        }
        let added = &text.as_bytes()[start..];
        if memchr::memchr(0, added).is_some() {
            return Err(Failure::new(msg!("input-error-binary"))
                .about(name)
                .fix(msg!("input-error-binary-fix")));
        }
        self.lines += memchr::memchr_iter(b'\n', added).count();
        if is_valid {
            return Ok(());
        }
        let cause = Failure::new(msg!("input-error-encoding", encoding = self.encoding().to_string()));
        Err(cause.about(format_args!("{name}:{}", self.lines + 1)).fix(msg!("input-error-encoding-fix")))
    }

    fn encoding(&self) -> Encoding {
        self.decoding.named.unwrap_or(Encoding::UTF_8)
    }

    /// Tells the user the encoding, unless it is UTF-8.
    pub fn note_encoding(&self, notes: &mut Notes) {
        if self.encoding() != Encoding::UTF_8 {
            let name = self.encoding().to_string();
            notes.found("encoding", name.as_str(), msg!("input-encoding", encoding = name));
        }
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{IBM866, KOI8_R, UTF_8, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

    use super::*;

    fn decoded(bytes: &[u8], decoding: Decoding) -> Result<String, String> {
        let mut text = String::new();
        Decoder::new(decoding).decode("t", bytes, true, &mut text).map_err(|failure| failure.to_string())?;
        Ok(text)
    }

    #[test]
    fn short_lists_are_read_with_the_language_as_the_hint() {
        let russian = ["Москва\nОрёл\nТверь\n", "кот\nтигр\nрыба\nаист\n", "Имя;Очки\nАня;да\nИван;нет\n"];
        for (language, encoding, texts) in [
            (
                "en",
                WINDOWS_1252,
                &["Nome;Età\nNoè;sì\n", "ÑANDÚ|Ave\nÁTICO|Último piso\n", "cœur\nœuf\n"][..],
            ),
            ("de", WINDOWS_1252, &["Größe über Äpfel", "„Ich weiß“, sagte er."]),
            ("ru", WINDOWS_1251, &russian),
            ("ru", KOI8_R, &russian),
            ("ru", IBM866, &russian),
            ("ru", UTF_8, &["é", "я"]),
            ("en", WINDOWS_1251, &["Казань\nНижний Новгород\nДно\nОрёл\nЛюберцы\nГрозный\n"]),
            ("en", WINDOWS_1253, &["Αθήνα\nΘεσσαλονίκη\nΠάτρα\nΗράκλειο\nΛάρισα\n"]),
        ] {
            let locale = Locale::all().find(|locale| locale.code() == language).unwrap();
            for text in texts {
                assert_eq!(decoded(&encoding.encode(text).0, Decoding::detect(locale)).as_deref(), Ok(*text));
            }
        }
    }

    #[test]
    fn a_named_encoding_is_used_and_a_byte_order_mark_is_obeyed() {
        let named = |name| Decoding { named: Encoding::named(name), ..Decoding::default() };
        assert!(Encoding::COMMON_NAMES.iter().all(|name| named(name).named.is_some()));
        assert_eq!(decoded(b"Gr\x94\xe1e \xe3", named("cp850")).unwrap(), "Größe Ò");
        assert_eq!(decoded(b"\xe3", named("CP437")).unwrap(), "π");
        assert_eq!(decoded(b"a\0b\0", named("utf-16")).unwrap(), "ab");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = "\u{feff}кот".encode_utf16().flat_map(order).collect();
            for decoding in [Decoding::default(), named("windows-1252")] {
                assert_eq!(decoded(&bytes, decoding).unwrap(), "кот");
            }
        }
    }

    #[test]
    fn damage_is_refused_with_its_line() {
        let error = decoded(b"\xef\xbb\xbfa\nb\n\xe8\n", Decoding::default()).unwrap_err();
        assert!(error.starts_with("t:3: this line is not valid UTF-8"), "{error}");
        assert!(decoded(b"a\0b\0", Decoding::default()).unwrap_err().contains("encoding=utf-16"));
    }
}
