//! `gradebook=`: filling the grades into the worksheet that Moodle or Canvas gave the lecturer.
//!
//! The headings are in the lecturer's language, so the columns are found by what they hold. The file is
//! kept as text, and only the cells of the grades and the comments are replaced.

use std::io::Read;
use std::ops::Range;

use super::results::{Results, Tested};
use super::submission::Submission;
use crate::command::{Argument, quote};
use crate::input::text::{is_digits, name_key};
use crate::input::{Decoding, Document, Files, Location, limits, mostly, only};
use crate::output::{Failure, Locale, Message, Notes, all_of, code, msg, one_of, quoted};

pub struct Gradebook {
    text: String,
    separator: char,
    /// The rows that belong to a submission, each with the index of that submission.
    rows: Vec<(StudentRow, usize)>,
}

/// A cell of the file.
#[derive(Clone)]
struct Field {
    /// Its place in the text, with any quotation marks.
    range: Range<usize>,
    value: String,
}

type Record = Vec<Field>;

struct StudentRow {
    id: String,
    /// How a message names the student.
    label: String,
    record: Record,
    grade: Range<usize>,
    /// The greatest grade, as the file writes it. Without one, the grade is a percentage.
    maximum: Option<String>,
    comment: Option<Range<usize>>,
}

impl Gradebook {
    /// Reads the file and finds the row of each submission. It warns of the students who are only on one side.
    pub fn read(
        files: &Files,
        file: &Location,
        column: Option<&Argument>,
        submissions: &[Submission],
        locale: Locale,
        notes: &mut Notes,
    ) -> Result<Self, Failure> {
        let document = Document::open(files, file, Decoding::detect(locale), limits::FILE, notes)?;
        if document.has_cells() {
            return Err(not_a_gradebook().about(&file.name));
        }
        // A document has lost its byte-order mark and its own line ends, and both must stay.
        let mut exact = String::new();
        let is_utf_8 = files.open(file)?.0.take(limits::FILE.bytes as u64).read_to_string(&mut exact).is_ok();
        let text = if is_utf_8 && !exact.is_empty() { exact } else { format!("\u{feff}{}", document.text) };
        Self::new(text, column, submissions, notes).map_err(|failure| failure.about(&file.name))
    }

    fn new(
        text: String,
        column: Option<&Argument>,
        submissions: &[Submission],
        notes: &mut Notes,
    ) -> Result<Self, Failure> {
        let readings = [',', ';', '\t'].map(|separator| (separator, records(&text, separator)));
        // The right separator gives the most cells, both in the first two rows and in a typical row.
        let cells = |records: &[Record]| {
            records.iter().take(2).map(Vec::len).min().unwrap_or(0) + median_width(records)
        };
        let (separator, records) = readings
            .into_iter()
            .rev()
            .max_by_key(|(_, records)| cells(records))
            .ok_or_else(not_a_gradebook)?;
        let students = match canvas_rows(&records, column)? {
            Some(students) => students,
            None => moodle_rows(&records, column)?,
        };
        Ok(Self { rows: match_up(students, submissions, notes)?, text, separator })
    }

    /// The file with the grades and the comments. A student who has no score keeps the row as it is.
    pub fn filled(&self, results: &Results, locale: Locale, notes: &mut Notes) -> Vec<u8> {
        let (mut text, mut unscored) = (self.text.clone(), Vec::new());
        // Going backwards keeps the places of the earlier cells right.
        for (row, index) in self.rows.iter().rev() {
            let tested = &results.tested[*index];
            let Some(score) = tested.findings.score() else {
                unscored.insert(0, tested.name.as_str());
                continue;
            };
            if let Some(place) = row.comment.clone() {
                text.replace_range(place, &self.field(&comment(tested, results, locale)));
            }
            text.replace_range(row.grade.clone(), &self.field(&self.grade(score, row.maximum.as_deref())));
        }
        if !unscored.is_empty() {
            notes.warn(msg!("gradebook-no-score", students = all_of(unscored, usize::MAX)));
        }
        text.into_bytes()
    }

    /// The grade has the decimal mark of the greatest grade.
    fn grade(&self, score: usize, maximum: Option<&str>) -> String {
        let Some((written, points)) = maximum.and_then(|written| Some((written, number(written)?))) else {
            return format!("{score}%");
        };
        let has_comma = written.contains(',') || (self.separator == ';' && !written.contains('.'));
        format!("{:.2}", points * score as f64 / 100.0).replace('.', if has_comma { "," } else { "." })
    }

    fn field(&self, value: &str) -> String {
        if value.contains([self.separator, '"', ' ']) {
            format!("\"{}\"", value.replace('"', "\"\""))
        } else {
            value.to_owned()
        }
    }
}

/// The result, each different explanation and the seed, on one line. Moodle shows a comment as HTML.
fn comment(tested: &Tested, results: &Results, locale: Locale) -> String {
    let reasons = tested.fault().map(|_| tested.reasons());
    let sentences = [tested.summary()].into_iter().chain(reasons).chain([results.seed_sentence()]);
    // Moodle's reader of CSV takes a backslash before a quotation mark for an escape.
    html_escape::encode_text(&locale.plain(&Message::sentences(sentences)))
        .replace(char::is_control, " ")
        .replace('\\', "&#92;")
}

/// The records of a CSV file that are not empty.
fn records(text: &str, separator: char) -> Vec<Record> {
    let (mut records, mut record, mut is_quoted) = (Vec::new(), Record::new(), false);
    let mut start = text.len() - text.trim_start_matches('\u{feff}').len();
    for (index, character) in text.char_indices().chain([(text.len(), '\n')]) {
        is_quoted ^= character == '"';
        if is_quoted || ![separator, '\n', '\r'].contains(&character) {
            continue;
        }
        let raw = text[start..index].trim();
        let inner = raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(raw);
        record.push(Field { range: start..index, value: inner.replace("\"\"", "\"").trim().to_owned() });
        start = index + 1;
        if character != separator {
            records.push(std::mem::take(&mut record));
        }
    }
    records.retain(|record| record.iter().any(|field| !field.value.is_empty()));
    records
}

fn median_width(records: &[Record]) -> usize {
    let mut widths: Vec<usize> = records.iter().map(Vec::len).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

fn cell(record: &Record, column: usize) -> &str {
    record.get(column).map_or("", |field| &field.value)
}

fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Canvas has a column `Title (123)` for each assignment, and may have a row with the possible points.
fn canvas_rows(records: &[Record], wanted: Option<&Argument>) -> Result<Option<Vec<StudentRow>>, Failure> {
    let is_assignment = |field: &Field| {
        field
            .value
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once(" ("))
            .is_some_and(|(_, id)| is_digits(id))
    };
    let id_column = |record: &Record| {
        record.iter().position(|field| field.value.eq_ignore_ascii_case("ID")).filter(|&column| column > 0)
    };
    let Some((index, ids)) =
        records.iter().enumerate().find_map(|(index, record)| Some((index, id_column(record)?)))
    else {
        return Ok(None);
    };
    let (header, below) = (&records[index], &records[index + 1..]);
    let assignments: Vec<usize> =
        (ids + 1..header.len()).filter(|&column| is_assignment(&header[column])).collect();
    let column = choose_column(header, &assignments, wanted)?;
    let mut above_students = below.iter().take_while(|record| cell(record, ids).is_empty());
    let maximum =
        above_students.find_map(|record| Some(cell(record, column)).filter(|text| number(text).is_some()));
    let row = |record: &Record| {
        Some(StudentRow {
            id: cell(record, ids).to_owned(),
            label: record[..ids].iter().map(|field| field.value.as_str()).collect::<Vec<_>>().join(" "),
            grade: record.get(column)?.range.clone(),
            maximum: maximum.map(str::to_owned),
            comment: None,
            record: record.clone(),
        })
    };
    let students = below.iter().filter(|record| is_digits(cell(record, ids)));
    students.map(row).collect::<Option<_>>().ok_or_else(not_a_gradebook).map(Some)
}

/// Moodle starts each row with `Participant 123`. The greatest grade follows the grade, and the comment
/// is last if the assignment has comments.
fn moodle_rows(records: &[Record], wanted: Option<&Argument>) -> Result<Vec<StudentRow>, Failure> {
    let id = |record: &Record| {
        let identifier = cell(record, 0);
        let word = identifier.trim_end_matches(|character: char| character.is_ascii_digit());
        let is_participant = record.len() > 2 && word.contains(char::is_alphabetic) && word != identifier;
        is_participant.then(|| identifier[word.len()..].to_owned())
    };
    let first =
        (1..records.len()).find(|&index| id(&records[index]).is_some()).ok_or_else(not_a_gradebook)?;
    let header = &records[first - 1];
    let students: Vec<&Record> = records[first..].iter().filter(|record| id(record).is_some()).collect();
    let all_have =
        |column: usize, test: &dyn Fn(&str) -> bool| students.iter().all(|record| test(cell(record, column)));
    let is_grade = |&column: &usize| {
        let maximum = number(cell(students[0], column + 1)).filter(|&points| points > 0.0);
        maximum.is_some()
            && all_have(column + 1, &|text| number(text) == maximum)
            && all_have(column, &|text| text.is_empty() || number(text).is_some())
    };
    let column = choose_column(header, &(1..header.len()).filter(is_grade).collect::<Vec<_>>(), wanted)?;
    if !all_have(column + 1, &|text| number(text).is_some()) {
        return Err(Failure::new(msg!("gradebook-no-maximum", column = quoted(cell(header, column))))
            .fix(msg!("gradebook-no-maximum-fix")));
    }
    // Without comments, the last column holds the time of the grade, or says whether it can be changed.
    let last = header.len() - 1;
    let is_time = |text: &str| {
        text == "-" || text.split([' ', ',']).any(|word| word.contains(':') && word.split(':').all(is_digits))
    };
    let has_comments = last > column + 1
        && !all_have(last, &is_time)
        && (last > column + 2 || !all_have(last, &|text| !text.is_empty()));
    let row = |record: &&Record| {
        Some(StudentRow {
            id: id(record)?,
            label: format!("{} ({})", cell(record, 1), cell(record, 0)),
            grade: record.get(column)?.range.clone(),
            maximum: Some(cell(record, column + 1).to_owned()),
            comment: record.get(last).filter(|_| has_comments).map(|field| field.range.clone()),
            record: (*record).clone(),
        })
    };
    let is_even = mostly(&students, |record| record.len() == header.len());
    students.iter().map(row).collect::<Option<_>>().filter(|_| is_even).ok_or_else(not_a_gradebook)
}

/// The column that `column=` names by its heading, the start of its heading or its number, or else the
/// only one of the `candidates`.
fn choose_column(header: &Record, candidates: &[usize], wanted: Option<&Argument>) -> Result<usize, Failure> {
    let option = |&column: &usize| code(format!("column={}", quote(cell(header, column))));
    let failure = |cause: Message| match candidates {
        [] => Failure::new(cause).fix(msg!("gradebook-no-maximum-fix")),
        _ => Failure::new(cause)
            .fix(msg!("gradebook-choose-column-fix", options = one_of(candidates.iter().map(option)))),
    };
    let Some(wanted) = wanted else {
        return match candidates {
            [only] => Ok(*only),
            [] => Err(failure(msg!("gradebook-no-column"))),
            _ => Err(failure(msg!("gradebook-several-columns"))),
        };
    };
    let (key, heading) = (name_key(&wanted.text), |column: usize| name_key(cell(header, column)));
    let by_title =
        || only(candidates.iter().copied().filter(|&column| heading(column).starts_with(&format!("{key}("))));
    let by_number =
        || wanted.text.parse::<usize>().ok()?.checked_sub(1).filter(|&column| column < header.len());
    let found =
        only((0..header.len()).filter(|&column| heading(column) == key)).or_else(by_title).or_else(by_number);
    found
        .ok_or_else(|| wanted.blame(failure(msg!("gradebook-no-such-column", column = quoted(&wanted.text)))))
}

/// Gives each row the one submission with its number.
fn match_up(
    rows: Vec<StudentRow>,
    submissions: &[Submission],
    notes: &mut Notes,
) -> Result<Vec<(StudentRow, usize)>, Failure> {
    let names = |row: &StudentRow, submission: &Submission| {
        row.record.iter().any(|field| field.value == submission.name)
    };
    let submission_of = |row: &StudentRow| {
        let numbered =
            (0..submissions.len()).filter(|&index| submissions[index].id.as_ref() == Some(&row.id));
        // Moodle numbers a group's work by the group, and only by chance is that also a participant's number.
        let is_of_others = |&index: &usize| {
            !names(row, &submissions[index]) && rows.iter().any(|other| names(other, &submissions[index]))
        };
        only(numbered.filter(|index| !is_of_others(index)))
    };
    let matches: Vec<Option<usize>> = rows.iter().map(submission_of).collect();
    if matches.iter().all(Option::is_none) {
        return Err(Failure::new(msg!("gradebook-nobody-matches")).fix(msg!("gradebook-nobody-matches-fix")));
    }
    let without_row: Vec<&str> = (0..submissions.len())
        .filter(|&index| !matches.contains(&Some(index)))
        .map(|index| submissions[index].name.as_str())
        .collect();
    if !without_row.is_empty() {
        notes.warn(msg!("gradebook-not-in-gradebook", students = all_of(without_row, usize::MAX)));
    }
    let without_work: Vec<&str> = rows
        .iter()
        .zip(&matches)
        .filter(|(_, index)| index.is_none())
        .map(|(row, _)| row.label.as_str())
        .collect();
    if !without_work.is_empty() {
        notes.warn(msg!("gradebook-not-in-class", students = all_of(without_work, usize::MAX)));
    }
    Ok(rows.into_iter().zip(matches).filter_map(|(row, index)| Some((row, index?))).collect())
}

fn not_a_gradebook() -> Failure {
    Failure::new(msg!("gradebook-unknown")).fix(msg!("gradebook-unknown-fix"))
}
