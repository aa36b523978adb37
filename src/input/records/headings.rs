//! The headings that are known, and the rows that they make a header.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use strum::VariantArray;

use super::{JUDGED_COLUMNS, Row};
use crate::input::text::{is_digits, is_number, without_remarks, word_key};

const MAX_HEADING_WORDS: usize = 3;
const MAX_HEADING_BYTES: usize = 60;

/// What a heading says about its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ColumnRole {
    /// The word to learn or to guess.
    Word,
    /// What explains the word: a definition, a question or a translation.
    Clue,
    /// The name of a person or a thing.
    Name,
    /// A usual topic of a word list, such as cities.
    Thing,
    /// The heading is the name of a language, or a side of a flash card.
    Language,
    RowNumber,
    /// How often a word occurs, or its score.
    Count,
    /// A group that many rows share, such as a topic, a lesson or a part of speech.
    Category,
    /// Something extra about a word, such as an example or its pronunciation.
    Other,
}

impl ColumnRole {
    pub fn of(heading: &str) -> Option<Self> {
        let key = (heading.len() <= MAX_HEADING_BYTES && !heading.contains('='))
            .then(|| word_key(&without_remarks(heading)))?;
        static ROLES: LazyLock<FxHashMap<&str, ColumnRole>> = LazyLock::new(|| {
            let keys = |&role: &ColumnRole| role.heading_keys().split(' ').map(move |key| (key, role));
            ColumnRole::VARIANTS.iter().flat_map(keys).collect()
        });
        ROLES.get(key.as_str()).copied()
    }

    /// The role of the heading, or of one of its words, as in `English word` or `clue_text`.
    /// In `word count`, the extra role decides.
    pub(super) fn mentioned_in(heading: &str) -> Option<Self> {
        let words = heading.split([' ', '_', '-', '/', '.']).take(MAX_HEADING_WORDS + 1);
        // The codes of languages are also common words, as in `casa de campo`.
        let role_of = |word: &str| Self::of(word).filter(|&role| role != Self::Language || word.len() > 3);
        let of_words = || words.filter_map(role_of).min_by_key(|role| (!role.is_extra(), *role as u8));
        Self::of(heading).or_else(of_words)
    }

    /// Whether such a column holds neither words nor clues.
    pub fn is_extra(self) -> bool {
        matches!(self, Self::RowNumber | Self::Count | Self::Category | Self::Other)
    }

    /// In the form that [`word_key`] gives: lower case and without accents.
    fn heading_keys(self) -> &'static str {
        match self {
            Self::Word => {
                "word words answer answers term terms solution headword lemma vocab vocabulary keyword \
                 palabra palabras respuesta termino solucion parola parole risposta soluzione termine \
                 wort worter begriff antwort losung losungswort vokabel mot mots reponse terme palavra resposta \
                 woord antwoord slowo haslo kelime cevap слово слова ответ термин відповідь \
                 単語 单词 單字 단어"
            }
            Self::Clue => {
                "clue clues definition definitions def hint hints meaning meanings description question \
                 questions translation translations explanation gloss definicion definiciones pista pistas \
                 significado descripcion pregunta traduccion definizione definizioni indizio domanda \
                 significato traduzione descrizione hinweis frage bedeutung erklarung beschreibung ubersetzung \
                 indice traduction signification dica definicao pergunta traducao vraag betekenis vertaling \
                 definicja pytanie tlumaczenie anlam soru ipucu определение подсказка вопрос значение описание \
                 перевод питання переклад 意味 释义 意思 뜻"
            }
            Self::Name => {
                "name names character person nome nomi personaggio nombre nombres personaje nom prenom \
                 personnage vorname naam imie имя название персонаж"
            }
            Self::Thing => {
                "city cities country countries animal animals stadt stadte tier tiere citta paese animali ciudad \
                 ciudades pais paises animales ville pays город города страна страны животные растения"
            }
            Self::Language => {
                "english german french spanish italian russian latin greek portuguese dutch polish turkish \
                 swedish norwegian danish finnish czech hungarian romanian ukrainian arabic hebrew hindi thai \
                 chinese japanese korean vietnamese indonesian persian esperanto \
                 englisch deutsch franzosisch spanisch italienisch russisch latein lateinisch griechisch \
                 turkisch polnisch niederlandisch schwedisch japanisch chinesisch \
                 ingles aleman frances espanol castellano italiano ruso portugues catalan \
                 inglese tedesco francese spagnolo russo latino greco anglais allemand francais espagnol italien \
                 russe engels nederlands duits frans polski angielski niemiecki svenska engelska norsk dansk \
                 suomi cestina magyar turkce ingilizce английский русский немецкий французский испанский \
                 итальянский українська англійська ελληνικα 日本語 英語 中文 英文 한국어 영어 \
                 en de fr es it ru pt nl pl ja zh eng ger deu fra spa ita rus front back vorderseite ruckseite"
            }
            Self::RowNumber => "id n no nr num number numero nummer index rank номер",
            Self::Count => {
                "count frequency freq score weight occurrences anzahl haufigkeit frecuencia frequenza частота"
            }
            Self::Category => {
                "category topic theme group lesson unit chapter level difficulty type class pos partofspeech tag \
                 tags deck gender article direction orientation kategorie thema lektion wortart artikel genus \
                 categoria tema nivel livello lezione leccion categorie niveau категория тема урок уровень \
                 week day part page list section module kapitel woche seite teil unidad capitulo semana unita \
                 capitolo liste lecon unite chapitre lectio caput глава раздел"
            }
            Self::Other => {
                "example examples sentence note notes comment pronunciation phonetic ipa transcription reading \
                 pinyin romaji plural image audio url source length date beispiel aussprache ejemplo esempio \
                 exemple пример транскрипция"
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Certainty {
    Certain,
    /// The row may also be an entry, as `answer;antworten` is, so the user is told that it is skipped.
    Likely,
}

/// How certain it is that a row of a list is its header. `None` if it is an entry.
pub(super) fn as_header(row: &Row, below: &[Row]) -> Option<Certainty> {
    let cells: Vec<(usize, &str)> = row.filled().take(JUDGED_COLUMNS).collect();
    let roles: Vec<ColumnRole> =
        cells.iter().filter_map(|(_, cell)| ColumnRole::mentioned_in(cell)).collect();
    let is_short = |&&(_, cell): &&(usize, &str)| cell.split(' ').count() <= MAX_HEADING_WORDS;
    if cells.iter().filter(is_short).count() * 3 < cells.len() * 2
        || cells.iter().any(|(_, cell)| is_number(cell))
    {
        return None;
    }
    let is_above_numbers = cells.iter().any(|&(column, _)| {
        let mut records = below.iter().filter(|row| row.cells.len() > 1).peekable();
        records.peek().is_some() && records.all(|row| is_number(row.cell(column)))
    }) && cells.len() > 1;
    // One heading is enough in its usual place. Very short words such as `de` are too common for that.
    let is_typical = |(index, &(_, cell)): (usize, &(usize, &str))| match ColumnRole::of(cell) {
        Some(ColumnRole::Word | ColumnRole::Name | ColumnRole::Thing) => index == 0 || cells.len() > 2,
        Some(ColumnRole::Clue | ColumnRole::Language) => cells.len() > 1 && cell.len() > 3,
        _ => false,
    };
    let languages = cells.iter().filter(|(_, cell)| ColumnRole::of(cell) == Some(ColumnRole::Language));
    match roles[..] {
        _ if languages.count() > 1 => Some(Certainty::Certain),
        // One word in two languages, such as `Frage;question`.
        [first, second] if first == second && first != ColumnRole::Thing && cells.len() == 2 => None,
        [first, _, ..]
            if roles.iter().any(|&role| role != first) && cells.iter().enumerate().any(is_typical) =>
        {
            Some(Certainty::Certain)
        }
        [_, ..] if is_above_numbers => Some(Certainty::Certain),
        _ => {
            let are_known = roles.len() > 1 && roles.len() == cells.len();
            (is_above_numbers || are_known || cells.iter().enumerate().any(is_typical))
                .then_some(Certainty::Likely)
        }
    }
}

/// Whether the row has the heading of a column of names.
pub(super) fn has_names(row: &Row) -> bool {
    row.filled().take(JUDGED_COLUMNS).any(|(_, cell)| ColumnRole::of(cell) == Some(ColumnRole::Name))
}

/// Whether the line starts like `Lesson 2` or `Unit IV:`.
pub(super) fn is_section_heading(line: &str) -> bool {
    line.split_once(' ').is_some_and(|(name, rest)| {
        let number = rest.split(|character: char| !character.is_alphanumeric()).next().unwrap_or_default();
        let is_roman = number.len() > 1 && number.bytes().all(|byte| b"IVX".contains(&byte));
        (is_digits(number) || is_roman) && ColumnRole::of(name) == Some(ColumnRole::Category)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_known_heading_can_be_matched_and_has_one_role() {
        for &role in ColumnRole::VARIANTS {
            for key in role.heading_keys().split(' ') {
                assert_eq!((word_key(key).as_str(), ColumnRole::of(key)), (key, Some(role)));
            }
        }
        assert_eq!(
            ["Definición (corta):", "English word", "word_count"].map(ColumnRole::mentioned_in),
            [ColumnRole::Clue, ColumnRole::Word, ColumnRole::Count].map(Some)
        );
    }
}
