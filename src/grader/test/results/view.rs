//! The results on the screen: a checklist for a student, a table for a class.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{CheckState, Layout, Results, Tested, lines_with_breaks};
use crate::grader::engine::{Fault, Verdict};
use crate::output::{Column, Message, Page, Style, Table, Text, all_of, msg};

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
    page.quiet(results.seed_sentence());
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
    tested.findings.remarks.iter().for_each(|remark| page.quiet(remark.clone()));
    if tested.was_run() {
        titles.iter().zip(tested.states()).for_each(|(title, state)| check_line(title, state, page));
    }
    for fault in tested.findings.different_faults() {
        page.blank();
        explain(fault, page);
    }
    if tested.fault().is_some() {
        page.blank();
    }
    page.say(tested.summary());
}

fn check_line(title: &Message, state: CheckState, page: &mut Page) {
    let (tick_style, title_style) = match state {
        CheckState::Passed => (Style::Good, Style::Plain),
        CheckState::Failed | CheckState::FailedAgain => (Style::Bad, Style::Plain),
        CheckState::Undecided => (Style::Warning, Style::Plain),
        CheckState::Skipped => (Style::Quiet, Style::Quiet),
    };
    let mut line = page.text(title.clone()).in_style(title_style);
    if let Some(note) = state.note() {
        line = line.and(Style::Plain, ' ').then(page.text(note).in_style(Style::Quiet));
    }
    page.hanging(Text::of(tick_style, format_args!("{} ", state.tick())), line);
}

fn explain(fault: &Fault, page: &mut Page) {
    page.say_in(Style::Heading, fault.slip.title());
    page.say(fault.why.clone());
    for file in &fault.input {
        page.say(msg!("test-input-file", file = file.name));
        indented(lines_with_breaks(&file.text), page);
    }
    if let Some(excerpt) = &fault.excerpt {
        page.say(msg!("test-excerpt"));
        indented(excerpt.lines().map(|line| (line, "")), page);
    }
}

/// Shows the first of these lines, each with the sign for its end.
fn indented<'a>(mut lines: impl Iterator<Item = (&'a str, &'a str)>, page: &mut Page) {
    for (line, end) in lines.by_ref().take(MAX_LINES) {
        let line = Text::spaces(INDENT).and(Style::Key, line.replace('\t', "    ")).and(Style::Quiet, end);
        page.line(line.without_trailing_spaces().shortened(MAX_LINE_WIDTH));
    }
    if let count @ 1.. = lines.count() {
        page.hanging(Text::spaces(INDENT), msg!("test-more-lines", count = count));
    }
}

fn class_table(results: &Results, page: &mut Page) {
    let mut table = Table::new([
        Column::left(msg!("test-column-name")),
        Column::left(msg!("test-column-verdict")),
        Column::right(msg!("test-column-checks")),
        Column::right(msg!("test-result-column-score")),
        Column::wrapped(msg!("test-column-slip")),
    ]);
    for tested in &results.tested {
        let (findings, score) = (&tested.findings, tested.findings.score());
        let slips = findings.different_faults().into_iter().map(|fault| fault.slip.title());
        table.row([
            Text::of(Style::Plain, &tested.name),
            page.text(tested.verdict().name()),
            score
                .map(|_| format!("{}/{}", findings.passed(), findings.checks.len()))
                .unwrap_or_default()
                .into(),
            score.map(|score| page.number(score)).unwrap_or_default(),
            page.text(Message::Joined(slips.collect(), "; ")),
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
    unscored(results, page);
    let passed = results.tested.iter().filter(|tested| tested.verdict() == Verdict::Pass).count();
    page.say_in(Style::Heading, msg!("test-class-summary", passed = passed, count = results.tested.len()));
}

/// The teacher must decide about the programs without a score, so their reasons are shown.
fn unscored(results: &Results, page: &mut Page) {
    let mut by_reason: IndexMap<String, (&Fault, Vec<&str>), FxBuildHasher> = IndexMap::default();
    for tested in &results.tested {
        if let Some(fault) = tested.fault().filter(|fault| fault.is_undecided) {
            by_reason
                .entry(page.locale.plain(&fault.why))
                .or_insert((fault, Vec::new()))
                .1
                .push(&tested.name);
        }
    }
    for (fault, names) in by_reason.into_values() {
        page.say(msg!("test-result-unscored", names = all_of(names, usize::MAX), why = fault.why));
        page.blank();
    }
}
