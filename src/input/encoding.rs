//! The character encodings that can be read, and their decoders.

use std::fmt;

use encoding_rs::DecoderResult;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Standard(&'static encoding_rs::Encoding),
    Dos(DosCodePage),
}

/// Code pages of the Windows console and of Excel's "CSV (MS-DOS)", which `encoding_rs` lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DosCodePage {
    /// For the United States.
    Cp437,
    /// For Western Europe.
    Cp850,
}

impl DosCodePage {
    /// The characters of the bytes from 128 to 255.
    fn upper_half(self) -> &'static str {
        match self {
            Self::Cp437 => {
                "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
                 └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}"
            }
            Self::Cp850 => {
                "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
                 └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}"
            }
        }
    }
}

impl Encoding {
    pub const UTF_8: Self = Self::Standard(encoding_rs::UTF_8);

    /// The names that completion offers. Every other name of the web's Encoding Standard works too.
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

    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase().replace('_', "-");
        let label = match name.as_str() {
            "cp437" | "ibm437" => return Some(Self::Dos(DosCodePage::Cp437)),
            "cp850" | "ibm850" => return Some(Self::Dos(DosCodePage::Cp850)),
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

    pub fn decoder(self) -> Decoder {
        match self {
            Self::Standard(encoding) => Decoder::Standard(encoding.new_decoder_without_bom_handling()),
            Self::Dos(page) => Decoder::Table(('\0'..='\x7f').chain(page.upper_half().chars()).collect()),
        }
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Standard(encoding) if *encoding == encoding_rs::IBM866 => "CP866",
            // The detector names KOI8-U for all of KOI8; the Russian letters are the same.
            Self::Standard(encoding) if *encoding == encoding_rs::KOI8_U => "KOI8-R/U",
            Self::Standard(encoding) => encoding.name(),
            Self::Dos(DosCodePage::Cp437) => "CP437",
            Self::Dos(DosCodePage::Cp850) => "CP850",
        })
    }
}

pub enum Decoder {
    Standard(encoding_rs::Decoder),
    /// The character of each of the 256 bytes.
    Table(Vec<char>),
}

/// The bytes are not valid in the encoding.
pub struct Malformed;

impl Decoder {
    /// Appends the text of `bytes`, up to the first fault.
    pub fn decode(&mut self, bytes: &[u8], last: bool, text: &mut String) -> Result<(), Malformed> {
        match self {
            Self::Table(letters) => text.extend(bytes.iter().map(|&byte| letters[usize::from(byte)])),
            Self::Standard(decoder) => {
                text.reserve(
                    decoder.max_utf8_buffer_length_without_replacement(bytes.len()).ok_or(Malformed)?,
                );
                if decoder.decode_to_string_without_replacement(bytes, text, last).0
                    != DecoderResult::InputEmpty
                {
                    return Err(Malformed);
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_offered_name_is_known_and_every_byte_has_a_letter() {
        assert!(Encoding::COMMON_NAMES.iter().all(|name| Encoding::named(name).is_some()));
        for (page, character) in [(DosCodePage::Cp437, 'π'), (DosCodePage::Cp850, 'Ò')] {
            let characters: Vec<char> = page.upper_half().chars().collect();
            assert_eq!((characters.len(), characters[0xe3 - 128]), (128, character));
        }
    }
}
