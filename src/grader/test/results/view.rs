//! The results on the screen: a checklist for a student, a table for a class.

use super::{Layout, Results, Tested, tick};
use crate::grader::engine::{Check, Fault, Verdict};
use crate::output::{Column, Message, Page, Style, Table, Text, msg};

const MAX_SLIPS: usize = 5;
/// The most lines of an excerpt or of an input file.
const MAX_LINES: usize = 12;
/// The mistake may be at the end of a line, so the terminal is left to wrap lines up to this width.
const MAX_LINE_WIDTH: usize = 240;
const INDENT: usize = 4;

pub fn show(results: &Results, page: &mut Page) {
    match results.layout {
        Layout::Checklists => {
            for (index, tested) in results.tested.iter().enumerate() {
                if index > 0 {
                    page.blank();
                }
                checklist(tested, &results.checks, page);
            }
        }
        Layout::Table => class_table(results, page),
    }
    if let Some(report) = &results.report {
        page.say(msg!("common-wrote-file", file = report));
    }
    match &results.feedback {
        Some(folder) => page.say(msg!("test-wrote-feedback", count = results.tested.len(), folder = folder)),
        None if results.layout == Layout::Table && !results.slips().is_empty() => {
            page.quiet(msg!("test-feedback-hint"))
        }
        None => {}
    }
}

fn checklist(tested: &Tested, titles: &[Message], page: &mut Page) {
    let mut heading = Text::of(Style::Heading, &tested.name);
    if let Some(main_file) = tested.main_file.as_ref().filter(|file| !tested.name.ends_with(*file)) {
        heading.push(Style::Quiet, format_args!(" ({main_file})"));
    }
    page.line(heading);
    let was_tested = tested.findings.checks.iter().any(|check| !matches!(check, Check::Skipped));
    if was_tested {
        for (title, (check, new_fault)) in titles.iter().zip(tested.checks_with_new_faults()) {
            check_line(title, check, page);
            // The main fault is explained below the list. Every other slip is explained once, here.
            if let Some(fault) = new_fault {
                page.hanging(Text::spaces(INDENT), page.text(fault.why.clone()).in_style(Style::Quiet));
            }
        }
    }
    if let Some(fault) = tested.fault() {
        if was_tested {
            page.blank();
        }
        explain(fault, page);
    }
    page.say(tested.summary());
}

fn check_line(title: &Message, check: &Check, page: &mut Page) {
    let (tick_style, title_style) = match check {
        Check::Passed => (Style::Good, Style::Plain),
        Check::Failed(_) => (Style::Bad, Style::Plain),
        Check::Skipped => (Style::Quiet, Style::Quiet),
    };
    let title = page.text(title.clone()).in_style(title_style);
    page.hanging(Text::of(tick_style, format_args!("{} ", tick(check))), title);
}

fn explain(fault: &Fault, page: &mut Page) {
    page.say(fault.why.clone());
    for file in &fault.input {
        page.say(msg!("test-input-file", file = file.kind.file_name));
        indented(&file.text, page);
    }
    if let Some(excerpt) = &fault.excerpt {
        page.say(msg!("test-excerpt"));
        indented(excerpt, page);
    }
}

fn indented(text: &str, page: &mut Page) {
    for line in text.lines().take(MAX_LINES) {
        let line = Text::spaces(INDENT).and(Style::Key, line.replace('\t', "    "));
        page.line(line.without_trailing_spaces().shortened(MAX_LINE_WIDTH));
    }
    if let Some(count @ 1..) = text.lines().count().checked_sub(MAX_LINES) {
        page.hanging(Text::spaces(INDENT), msg!("test-more-lines", count = count));
    }
}

fn class_table(results: &Results, page: &mut Page) {
    let mut table = Table::new([
        Column::left(msg!("test-column-name")),
        Column::left(msg!("test-column-verdict")),
        Column::right(msg!("test-column-checks")),
        Column::wrapped(msg!("test-column-slip")),
    ]);
    for tested in &results.tested {
        table.row([
            Text::of(Style::Plain, &tested.name),
            page.text(tested.verdict().name()),
            Text::of(Style::Plain, format_args!("{}/{}", tested.findings.passed(), results.checks.len())),
            tested.fault().map(|fault| page.text(fault.slip.title())).unwrap_or_default(),
        ]);
    }
    page.table(table);
    page.blank();
    let mut slips = Table::new([
        Column::right(msg!("test-column-programs")),
        Column::wrapped(msg!("test-column-commonest")),
    ]);
    for (slip, count) in results.slips().into_iter().take(MAX_SLIPS) {
        slips.row([page.number(count), page.text(slip.title())]);
    }
    if !results.slips().is_empty() {
        page.table(slips);
        page.blank();
    }
    let passed = results.tested.iter().filter(|tested| tested.verdict() == Verdict::Pass).count();
    page.say_in(Style::Heading, msg!("test-class-summary", passed = passed, count = results.tested.len()));
}
