//! The files that a student's program reads.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputFile {
    pub kind: InputKind,
    pub text: String,
}

impl InputFile {
    pub fn new(kind: InputKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    /// The table of characters of `who`.
    Characters,
    /// The questions of `who`.
    Questions,
    /// The text of `hop`.
    Text,
    /// The words and clues of `cross`.
    Words,
}

impl InputKind {
    /// The file's name in a case's folder and in JSON.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Characters => "personaggi.txt",
            Self::Questions => "domande.txt",
            Self::Text => "hopsen.txt",
            Self::Words => "palabras.csv",
        }
    }

    /// The file's own name, and then the names that the original exercise uses.
    pub fn all_names(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.file_name()).chain(self.original_names().iter().copied())
    }

    /// The other names that the original exercise uses for a file of this kind.
    pub fn original_names(self) -> &'static [&'static str] {
        match self {
            Self::Characters | Self::Words => &[],
            Self::Questions => &["domande1.txt", "domande2.txt"],
            Self::Text => &["hopsen1.txt", "hopsen2.txt", "hopsen3.txt", "hopsen4.txt", "hopsen5.txt"],
        }
    }
}
