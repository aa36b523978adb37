//! A web page for each student, with the checklist, the explanation of each slip, and the tested source.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{CheckState, Results, SourceFile, Tested, lines_with_breaks};
use crate::grader::engine::{Fault, InputFile};
use crate::output::{Failure, Locale, Message, msg};

const TEMPLATE: &str = include_str!("feedback.html");
const MAX_FILE_NAME_CHARACTERS: usize = 50;

/// A different file name for each student, which is safe on every system.
pub fn file_names<'a>(students: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let file_name = |student: &str| {
        let is_safe = |character: char| character.is_alphanumeric() || " -_.()".contains(character);
        let safe = student.replace(|character| !is_safe(character), "_");
        let safe: Vec<char> = safe.trim_start_matches(['.', '_', '-']).chars().collect();
        // The end of a long path says most about whose work it is.
        let stem: String = safe[safe.len().saturating_sub(MAX_FILE_NAME_CHARACTERS)..].iter().collect();
        let stem = if is_windows_device(&stem) { format!("_{stem}") } else { stem };
        let mut names = (1..).map(|number| match number {
            1 if !stem.is_empty() => format!("{stem}.html"),
            _ => format!("{stem}-{number}.html"),
        });
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    students.map(file_name).collect()
}

/// Windows allows no file with such a name, whatever its extension is.
fn is_windows_device(name: &str) -> bool {
    let name = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    let is_port = |kind| name.strip_prefix(kind).is_some_and(|number| number.parse::<u8>().is_ok());
    ["con", "prn", "aux", "nul"].contains(&name.as_str()) || is_port("com") || is_port("lpt")
}

/// The pages, in the order of the students.
pub fn pages(results: &Results, locale: Locale) -> Result<Vec<String>, Failure> {
    let mut environment = Environment::new();
    // The extension in the name makes the template escape every value as HTML.
    environment.add_template("feedback.html", TEMPLATE).map_err(Failure::technical)?;
    let template = environment.get_template("feedback.html").map_err(Failure::technical)?;
    let page = |tested| template.render(Serde(content(results, tested, locale))).map_err(Failure::technical);
    results.tested.iter().map(page).collect()
}

/// The pages as one zip file. A student with a number gets the folder from which Moodle imports feedback.
pub fn zipped_pages(results: &Results, locale: Locale) -> Result<Vec<u8>, Failure> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let names = file_names(results.tested.iter().map(|tested| tested.name.as_str()));
    for ((tested, name), page) in results.tested.iter().zip(names).zip(pages(results, locale)?) {
        let path = tested.id.as_ref().map_or(name, |id| {
            // Moodle takes what follows the first `_` for the number.
            let student = tested.name.trim_end_matches(&format!(" ({id})")).replace(['_', '/', '\\'], " ");
            format!("{student}_{id}_assignfeedback_file_/feedback.html")
        });
        archive.start_file(path, SimpleFileOptions::default()).map_err(Failure::technical)?;
        archive.write_all(page.as_bytes()).map_err(Failure::technical)?;
    }
    Ok(archive.finish().map_err(Failure::technical)?.into_inner())
}

fn content(results: &Results, tested: &Tested, locale: Locale) -> Value {
    let plain = |message: Message| locale.plain(&message);
    let check = |(title, state): (&Message, CheckState)| json!({ "title": locale.plain(title), "result": state.id(), "tick": state.tick(), "note": state.note().map(plain) });
    let source =
        |file: &SourceFile| json!({ "name": file.name, "lines": file.text.lines().collect::<Value>() });
    let checks = results.checks.iter().zip(tested.states()).filter(|_| tested.was_run());
    let faults = tested.findings.different_faults().into_iter().map(|fault| explanation(fault, locale));
    let remarks = tested.findings.remarks.iter().cloned().chain([results.seed_sentence()]);
    json!({
        "language": locale.code(),
        "name": tested.name,
        "game": locale.plain(&results.game),
        "main_file": tested.main_file,
        "verdict": tested.verdict().id(),
        "summary": plain(tested.summary()),
        "score": tested.findings.score().map(|score| plain(msg!("test-result-score", score = score))),
        "remarks": plain(Message::sentences(remarks)),
        "checks": checks.map(check).collect::<Value>(),
        "faults": faults.collect::<Value>(),
        "sources": tested.sources.iter().map(source).collect::<Value>(),
        "headings": {
            "checks": plain(msg!("test-column-checks")),
            "excerpt": plain(msg!("test-excerpt")),
            "output": plain(msg!("test-result-whole-output")),
            "source": plain(msg!("test-result-source")),
        },
    })
}

fn explanation(fault: &Fault, locale: Locale) -> Value {
    let input = |file: &InputFile| {
        let caption = locale.plain(&msg!("test-input-file", file = file.name));
        json!({ "caption": caption, "lines": lines_with_breaks(&file.text).collect::<Vec<_>>() })
    };
    json!({
        "title": locale.plain(&fault.slip.title()),
        "why": locale.plain(&fault.why),
        "input": fault.input.iter().map(input).collect::<Value>(),
        "excerpt": fault.excerpt,
        "output": fault.output.as_deref().filter(|output| !output.trim().is_empty()),
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_student_gets_a_safe_file_name_of_their_own() {
        let names = super::file_names(["../Anna", "anna", "=Bo Å", "", "a/b.py", "Con"].into_iter());
        assert_eq!(names, ["Anna.html", "anna-2.html", "Bo Å.html", "-1.html", "a_b.py.html", "_Con.html"]);
    }
}
