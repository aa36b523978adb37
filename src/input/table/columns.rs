//! What a column is for, judged by its heading and by its cells.

use rustc_hash::FxHashSet;
use strum::VariantArray;

use super::Row;
use crate::input::text::{has_word, name_key, without_remarks, word_key};

/// What a heading says about its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ColumnRole {
    /// The word to learn or to guess.
    Word,
    /// What explains the word: a definition, a question or a translation.
    Clue,
    /// The name of a person or a thing.
    Name,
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
        let key = heading_key(heading);
        Self::VARIANTS.iter().copied().find(|role| role.has_key(&key))
    }

    pub fn is_heading(self, heading: &str) -> bool {
        self.has_key(&heading_key(heading))
    }

    /// Whether one of the heading's words has this role, as in `English word` or `clue_text`.
    pub fn is_mentioned_in(self, heading: &str) -> bool {
        heading.split([' ', '_', '-', '/', '.']).any(|word| self.is_heading(word))
    }

    fn has_key(self, key: &str) -> bool {
        has_word(self.heading_keys(), key)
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
                 categoria tema nivel livello lezione leccion categorie niveau категория тема урок уровень"
            }
            Self::Other => {
                "example examples sentence note notes comment pronunciation phonetic ipa transcription reading \
                 pinyin romaji plural image audio url source length date beispiel aussprache ejemplo esempio \
                 exemple пример транскрипция"
            }
        }
    }
}

fn heading_key(heading: &str) -> String {
    const MAX_HEADING_BYTES: usize = 60;
    if heading.len() > MAX_HEADING_BYTES { String::new() } else { word_key(&without_remarks(heading)) }
}

/// A column that the user asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnChoice {
    /// The row that has the heading is therefore a header.
    ByHeading(usize),
    ByNumber(usize),
}

impl ColumnChoice {
    /// Counted from 0.
    pub fn index(self) -> usize {
        match self {
            Self::ByHeading(index) | Self::ByNumber(index) => index,
        }
    }
}

impl Row<'_> {
    /// The first column whose heading in this row has the role.
    pub fn column_headed(&self, role: ColumnRole) -> Option<usize> {
        self.filled()
            .take(Column::MAX_COUNT)
            .find(|(_, cell)| role.is_heading(cell))
            .map(|(column, _)| column)
    }

    /// The column that has the heading `wanted` in this row, or else that number, counted from 1.
    pub fn find_column(&self, wanted: &str) -> Option<ColumnChoice> {
        let (key, number) = (name_key(wanted), wanted.parse::<usize>().ok());
        let by_number = number.filter(|number| (1..=self.cells.len()).contains(number));
        // A small number in the first row is more likely a value than a heading.
        by_number.map(|number| ColumnChoice::ByNumber(number - 1)).or_else(|| {
            let (column, _) = self.filled().find(|(_, heading)| name_key(heading) == key)?;
            Some(ColumnChoice::ByHeading(column))
        })
    }
}

/// Counts of the cells of one column, in a sample of rows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Column {
    pub index: usize,
    pub filled: usize,
    pub distinct: usize,
    pub with_letters: usize,
    pub numbers: usize,
}

impl Column {
    /// Columns further to the right are not looked at.
    const MAX_COUNT: usize = 1000;

    /// Every column of the rows, including the empty ones.
    pub fn all(rows: &[Row]) -> Vec<Self> {
        let width = rows.iter().map(Row::extent).max().unwrap_or(0).min(Self::MAX_COUNT);
        (0..width).map(|index| Self::of(rows, index)).collect()
    }

    fn of(rows: &[Row], index: usize) -> Self {
        let cells = || rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty());
        let is_number = |cell: &&str| {
            cell.contains(|digit: char| digit.is_ascii_digit())
                && cell.bytes().all(|byte| b"0123456789.,+-%) ".contains(&byte))
        };
        Self {
            index,
            filled: cells().count(),
            distinct: cells().collect::<FxHashSet<_>>().len(),
            with_letters: cells().filter(|cell| cell.contains(char::is_alphabetic)).count(),
            numbers: cells().filter(is_number).count(),
        }
    }

    /// Whether most of its filled cells have letters.
    pub fn is_text(&self) -> bool {
        self.with_letters * 2 > self.filled
    }

    /// Whether most of its filled cells are numbers.
    pub fn is_numeric(&self) -> bool {
        self.numbers * 2 > self.filled
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Document, Separator, TextTable};

    #[test]
    fn every_known_heading_can_be_matched_and_has_one_role() {
        for &role in ColumnRole::VARIANTS {
            for key in role.heading_keys().split(' ') {
                assert_eq!((word_key(key).as_str(), ColumnRole::of(key)), (key, Some(role)));
            }
        }
        assert_eq!(ColumnRole::of("Definición (corta):"), Some(ColumnRole::Clue));
    }

    #[test]
    fn a_column_is_found_by_heading_or_number_and_its_cells_are_counted() {
        let document = Document::new("t", "2;Città;2024\n1;San Remo;a\n2,5;Roma;a\n");
        let table = TextTable::new(&document, Separator::Semicolon);
        let [header, body @ ..] = table.sample() else { panic!("no rows") };
        assert_eq!(
            ["citta", "2", "2024", "4"].map(|wanted| header.find_column(wanted)),
            [
                Some(ColumnChoice::ByHeading(1)),
                Some(ColumnChoice::ByNumber(1)),
                Some(ColumnChoice::ByHeading(2)),
                None
            ]
        );
        let [number, town, letter] = Column::all(body)[..] else { panic!("not three columns") };
        assert!(number.is_numeric() && town.is_text());
        assert_eq!((town.distinct, letter.distinct), (2, 1));
    }
}
