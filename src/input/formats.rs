//! File formats that cannot be read, recognised so that the refusal can name them.

use memchr::memmem;
use strum::IntoStaticStr;

use crate::output::{Failure, msg};

pub const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ForeignFormat {
    /// A workbook where a text is needed.
    Workbook,
    OldExcel,
    BinaryExcel,
    OldOffice,
    ProtectedOffice,
    Word,
    Presentation,
    OpenDocument,
    Apple,
    AnkiPackage,
    Ebook,
    Archive,
    Pdf,
    RichText,
    Picture,
    Database,
    Puzzle,
}

impl ForeignFormat {
    /// The format that a file's first bytes show. Some of these would even decode as text.
    pub fn of(start: &[u8]) -> Option<Self> {
        const SIGNATURES: [(&[u8], ForeignFormat); 9] = [
            (b"%PDF-", ForeignFormat::Pdf),
            (b"{\\rtf", ForeignFormat::RichText),
            (b"\x1f\x8b", ForeignFormat::Archive),
            (b"7z\xbc\xaf", ForeignFormat::Archive),
            (b"Rar!\x1a", ForeignFormat::Archive),
            (b"\x89PNG", ForeignFormat::Picture),
            (b"\xff\xd8\xff", ForeignFormat::Picture),
            (b"GIF89a", ForeignFormat::Picture),
            (b"SQLite format 3\0", ForeignFormat::Database),
        ];
        match start {
            _ if start.starts_with(ZIP_SIGNATURE) => Some(Self::of_archive(start)),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(Self::of_old_office_file(start)),
            [_, _, rest @ ..] if rest.starts_with(b"ACROSS&DOWN\0") => Some(Self::Puzzle),
            _ => SIGNATURES
                .iter()
                .find(|(signature, _)| start.starts_with(signature))
                .map(|(_, format)| *format),
        }
    }

    /// A ZIP archive stores the names of its files uncompressed, and they show what made it.
    pub fn of_archive(bytes: &[u8]) -> Self {
        const NAMES: [(&str, ForeignFormat); 9] = [
            ("word/document", ForeignFormat::Word),
            ("ppt/presentation", ForeignFormat::Presentation),
            ("xl/workbook.bin", ForeignFormat::BinaryExcel),
            ("xl/workbook", ForeignFormat::Workbook),
            ("opendocument.spreadsheet", ForeignFormat::Workbook),
            ("vnd.oasis.opendocument", ForeignFormat::OpenDocument),
            ("Index/Document.iwa", ForeignFormat::Apple),
            ("collection.anki2", ForeignFormat::AnkiPackage),
            ("application/epub", ForeignFormat::Ebook),
        ];
        let found = NAMES.iter().find(|(name, _)| memmem::find(bytes, name.as_bytes()).is_some());
        found.map_or(Self::Archive, |(_, format)| *format)
    }

    /// Such a file stores the names of its parts in UTF-16.
    fn of_old_office_file(bytes: &[u8]) -> Self {
        let has_part = |name: &str| {
            memmem::find(bytes, &name.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>())
                .is_some()
        };
        let parts = [
            ("EncryptedPackage", Self::ProtectedOffice),
            ("WordDocument", Self::Word),
            ("Workbook", Self::OldExcel),
        ];
        parts.into_iter().find(|(name, _)| has_part(name)).map_or(Self::OldOffice, |(_, format)| format)
    }

    pub fn refusal(self) -> Failure {
        let fix = match self {
            Self::OldExcel | Self::BinaryExcel | Self::OldOffice | Self::ProtectedOffice | Self::Apple => {
                msg!("input-error-save-as-table-fix")
            }
            Self::AnkiPackage => msg!("input-error-anki-fix"),
            Self::Archive => msg!("input-error-archive-fix"),
            _ => msg!("input-error-save-as-text-fix"),
        };
        Failure::new(msg!("input-error-format").attribute(<&str>::from(self))).fix(fix)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_format() {
        for (bytes, name) in [
            (&b"PK\x03\x04..Index/Document.iwa"[..], "Numbers"),
            (b"PK\x03\x04..word/document.xml..xl/workbook.xml", "Word"),
            (b"PK\x03\x04..notes.txt", "archive"),
            (b"\xd0\xcf\x11\xe0..W\0o\0r\0k\0b\0o\0o\0k\0", ".xls"),
            (b"%PDF-1.7", "PDF"),
        ] {
            assert!(ForeignFormat::of(bytes).unwrap().refusal().to_string().contains(name), "{name}");
        }
        assert_eq!(ForeignFormat::of(b"PK is a word"), None);
    }
}
