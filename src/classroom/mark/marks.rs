//! The verdicts of `mark`, as a table, as JSON and as the rows of a report.

use serde_json::{Value, json};

use crate::games::marking::{Fault, Verdict};
use crate::output::spreadsheet::Cell;
use crate::output::{Column, Locale, Outcome, Page, Style, Table, Text, msg};

/// The names of a result's fields, in JSON and in a report.
const FIELDS: [&str; 5] = ["file", "verdict", "line", "why", "slip"];

pub struct Mark {
    pub file: String,
    pub fault: Option<Fault>,
}

impl Mark {
    fn verdict(&self) -> Verdict {
        self.fault.as_ref().map_or(Verdict::Pass, |fault| fault.verdict)
    }

    /// The first wrong line. An unreadable output has none.
    fn line(&self) -> Option<usize> {
        self.fault.as_ref().filter(|fault| fault.verdict == Verdict::Fail)?.line
    }

    fn why(&self, locale: Locale) -> Option<String> {
        self.fault.as_ref().map(|fault| locale.plain(&fault.why))
    }

    fn slip(&self) -> Option<&'static str> {
        self.fault.as_ref().map(|fault| fault.slip.id)
    }
}

pub struct Marks {
    pub marks: Vec<Mark>,
    /// The name of the report that was written.
    pub report: Option<String>,
}

impl Marks {
    pub fn rows(&self, locale: Locale) -> impl Iterator<Item = Vec<Cell>> {
        let row = move |mark: &Mark| {
            vec![
                mark.file.as_str().into(),
                locale.plain(&mark.verdict().name()).into(),
                mark.line().into(),
                mark.why(locale).into(),
                mark.slip().into(),
            ]
        };
        let heading = |name| Cell::from(locale.plain(&msg!("report-heading").attribute(name)));
        std::iter::once(FIELDS.map(heading).into()).chain(self.marks.iter().map(row))
    }

    fn count(&self, verdict: Verdict) -> usize {
        self.marks.iter().filter(|mark| mark.verdict() == verdict).count()
    }

    /// The folders that all the names start with. The table leaves them out to save room.
    fn shared_folder(&self) -> &str {
        let first = self.marks.first().map_or("", |mark| &mark.file);
        let mut folders = first.rmatch_indices(std::path::is_separator).map(|(slash, _)| &first[..=slash]);
        folders.find(|folder| self.marks.iter().all(|mark| mark.file.starts_with(folder))).unwrap_or_default()
    }
}

impl Outcome for Marks {
    fn json(&self, locale: Locale) -> Value {
        let result = |mark: &Mark| {
            let values = [
                json!(mark.file),
                json!(mark.verdict().id()),
                json!(mark.line()),
                json!(mark.why(locale)),
                json!(mark.slip()),
            ];
            FIELDS.into_iter().zip(values).filter(|(_, value)| !value.is_null()).collect::<Value>()
        };
        json!({ "results": self.marks.iter().map(result).collect::<Value>() })
    }

    fn text(&self, page: &mut Page) {
        let folder = self.shared_folder();
        let mut table = Table::new([
            Column::left(msg!("mark-column-file")),
            Column::left(msg!("mark-column-verdict")),
            Column::right(msg!("mark-column-line")),
            Column::wrapped(msg!("mark-column-why")),
        ]);
        for mark in &self.marks {
            table.row([
                Text::from(&mark.file[folder.len()..]),
                page.text(mark.verdict().name()),
                mark.line().map(|line| line.to_string()).unwrap_or_default().into(),
                mark.fault.as_ref().map(|fault| page.text(fault.why.clone())).unwrap_or_default(),
            ]);
        }
        page.table(table);
        if let [Mark { fault: Some(fault), .. }] = &self.marks[..]
            && let Some(excerpt) = &fault.excerpt
        {
            page.say(msg!("mark-excerpt"));
            for line in excerpt.lines() {
                page.line(Text::of(Style::Quiet, format_args!("  {line}")).shortened(page.screen.width));
            }
        }
        let [pass, fail, unreadable] =
            [Verdict::Pass, Verdict::Fail, Verdict::Unreadable].map(|verdict| self.count(verdict));
        let count = self.marks.len();
        page.say_in(
            Style::Heading,
            match folder {
                "" => msg!("mark-summary", count = count, pass = pass, fail = fail, unreadable = unreadable),
                _ => msg!(
                    "mark-summary-in-folder",
                    count = count,
                    folder = folder,
                    pass = pass,
                    fail = fail,
                    unreadable = unreadable
                ),
            },
        );
        if let Some(report) = &self.report {
            page.say(msg!("common-wrote-file", file = report));
        }
    }
}
