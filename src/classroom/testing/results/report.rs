//! The table of marks: a row for each student, and a column for each check.

use super::{Results, Tested};
use crate::games::marking::Check;
use crate::output::spreadsheet::Cell;
use crate::output::{Locale, msg};

pub fn rows(results: &Results, locale: Locale) -> impl Iterator<Item = Vec<Cell>> {
    let heading = |name| Cell::from(locale.plain(&msg!("report-heading").attribute(name)));
    let checks = results.checks.iter().map(|title| Cell::from(locale.plain(title)));
    let before = ["name", "verdict", "score", "passed", "of"].map(heading);
    let headings = before.into_iter().chain(checks).chain(["slip", "why"].map(heading)).collect();
    [headings].into_iter().chain(results.tested.iter().map(move |tested| row(tested, locale)))
}

fn row(tested: &Tested, locale: Locale) -> Vec<Cell> {
    let (passed, count) = (tested.findings.passed(), tested.findings.checks.len());
    let percent = (passed * 100).checked_div(count);
    let mut cells = vec![
        tested.name.as_str().into(),
        locale.plain(&tested.verdict().name()).into(),
        percent.into(),
        passed.into(),
        count.into(),
    ];
    cells.extend(tested.findings.checks.iter().map(|check| match check {
        Check::Passed => Cell::from(1),
        Check::Failed(_) => Cell::from(0),
        Check::Skipped => Cell::Empty,
    }));
    cells.push(tested.fault().map(|fault| fault.slip.id).into());
    cells.push(tested.fault().map(|fault| locale.plain(&fault.why)).into());
    cells
}
