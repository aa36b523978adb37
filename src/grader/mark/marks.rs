//! The verdicts of `mark`, as a table, as JSON and as the rows of a report.

use serde_json::{Value, json};

use crate::grader::engine::{Fault, Verdict};
use crate::grader::report::{Row, without_nulls};
use crate::output::{Column, Locale, Message, Outcome, Page, Style, Table, Text, msg};

pub struct Mark {
    pub file: String,
    pub fault: Option<Fault>,
}

impl Mark {
    fn verdict(&self) -> Verdict {
        Verdict::of(self.fault.as_ref())
    }

    /// The first wrong line. An unreadable output has none.
    fn line(&self) -> Option<usize> {
        self.fault.as_ref().filter(|fault| fault.verdict == Verdict::Fail)?.line
    }

    fn json(&self, locale: Locale) -> Value {
        let fault = self.fault.as_ref();
        without_nulls([
            ("file", json!(self.file)),
            ("verdict", json!(self.verdict().id())),
            ("line", json!(self.line())),
            ("why", json!(fault.map(|fault| locale.plain(&fault.why)))),
            ("slip", json!(fault.map(|fault| fault.slip.id()))),
        ])
    }

    pub fn report_row(&self, locale: Locale) -> Row<'_> {
        let row = Row::new(self.fault.as_ref(), locale);
        row.field("file", self.file.as_str()).verdict().field("line", self.line()).why().slip()
    }
}

pub struct Marks {
    pub marks: Vec<Mark>,
    /// The name of the report that was written.
    pub report: Option<String>,
}

impl Marks {
    fn summary(&self) -> Message {
        let [pass, fail, unreadable] = [Verdict::Pass, Verdict::Fail, Verdict::Unreadable]
            .map(|verdict| self.marks.iter().filter(|mark| mark.verdict() == verdict).count());
        let count = self.marks.len();
        match self.shared_folder() {
            "" => msg!("mark-summary", count = count, pass = pass, fail = fail, unreadable = unreadable),
            folder => msg!(
                "mark-summary-in-folder",
                count = count,
                folder = folder,
                pass = pass,
                fail = fail,
                unreadable = unreadable
            ),
        }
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
        json!({ "results": self.marks.iter().map(|mark| mark.json(locale)).collect::<Value>() })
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
        page.say_in(Style::Heading, self.summary());
        if let Some(report) = &self.report {
            page.say(msg!("common-wrote-file", file = report));
        }
    }
}
