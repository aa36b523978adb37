//! Judging a student's output against a case, line by line.

use super::table::truth;
use super::view::original::{LOST, MOVE, ROSTER, SELECTED, WON};
use crate::games::classroom::{Case, EXPECTED, Judge, LegacyFault, Printed, Transcript, key};
use crate::input::Document;
use crate::output::Failure;
use crate::output::wording::quoted;

pub const TABLE: &str = "personaggi.txt";
pub const QUESTIONS: &str = "domande.txt";

pub fn judge(case: &Case) -> Result<Judge, Failure> {
    let expected = case.required(EXPECTED)?;
    if expected.lines().next().is_none() {
        return Err(expected.lacks("lines"));
    }
    Ok(Box::new(move |output| compare(&expected, output)))
}

fn compare(expected: &Document, output: &Document) -> Result<(), LegacyFault> {
    let (expected, mut output) = (Transcript::new(expected), Transcript::new(output));
    let wanted = expected.rest();
    let is_recognised = |line: &Printed| {
        is_heading(line)
            || wanted.first().is_some_and(|first| first.key == line.key)
            || name(line).is_some_and(|name| has(wanted, name))
    };
    if !output.rest().iter().take(1000).any(is_recognised) {
        return Err(LegacyFault::Unreadable(
            "no roster, question or verdict of Indovina Chi is in it".into(),
        ));
    }
    for (index, line) in wanted.iter().enumerate() {
        if output.take_if(|found| comparable(found) == comparable(line)).is_none() {
            return Err(output.instead_of(line.text, &reason(&wanted[..index], line, output.peek())));
        }
    }
    output.peek().map_or(Ok(()), |extra| {
        Err(output.fault(format!("nothing should follow the verdict, but found {}", quoted(extra.text))))
    })
}

/// In a question, `SI` and `True` are the same.
fn comparable(line: &Printed) -> String {
    let question = line.key.rsplit_once('=').filter(|_| is_question(line));
    question
        .and_then(|(asked, value)| Some(format!("{asked}={}", truth(value).filter(|_| !value.is_empty())?)))
        .unwrap_or_else(|| line.key.clone())
}

/// The rule that `found` breaks by standing where `wanted` should, after the lines `before`.
fn reason(before: &[Printed], wanted: &Printed, found: Option<&Printed>) -> String {
    let Some(found) = found else { return "something is missing".into() };
    let mut lists = before.rsplit(is_question);
    let (this_list, last_list) = (lists.next().unwrap_or_default(), lists.next());
    match (name(wanted), name(found)) {
        _ if is_verdict(wanted) && is_verdict(found) => {
            "the player wins only if exactly one character is left at the end".into()
        }
        _ if is_verdict(found) && is_question(wanted) => {
            "the verdict comes only after the last question".into()
        }
        _ if is_question(wanted) && is_question(found) => {
            "questions are numbered from 1 and printed as asked".into()
        }
        (Some(one), Some(other)) if key(one) == key(other) => {
            let rule = if found.mentions(&["false", ":no", ":si", ":true"]) {
                "a yes/no trait is named, without a value, only when true"
            } else {
                "the traits follow the table's order, worded as on the sheet"
            };
            format!("{one} is described wrongly ({rule})")
        }
        (_, Some(extra)) if has(this_list, extra) => format!("{extra} is listed twice"),
        (_, Some(extra)) if has(before, extra) && last_list.is_some_and(|list| !has(list, extra)) => {
            format!("{extra} was ruled out earlier, and each question filters only those still left")
        }
        (Some(missing), _) => format!("{missing} should be listed next"),
        (None, Some(extra)) if last_list.is_some() && has(before, extra) => {
            format!("{extra} does not match this question")
        }
        (None, _) => "the wording differs from the sheet's".into(),
    }
}

fn is_question(line: &Printed) -> bool {
    line.key
        .strip_prefix(&key(MOVE))
        .is_some_and(|rest| rest.starts_with(|digit: char| digit.is_ascii_digit()))
}

fn is_verdict(line: &Printed) -> bool {
    line.is(WON) || line.is(LOST)
}

fn is_heading(line: &Printed) -> bool {
    is_question(line) || is_verdict(line) || line.is(ROSTER) || line.is(SELECTED)
}

/// The character that a line describes.
fn name<'a>(line: &Printed<'a>) -> Option<&'a str> {
    line.text.split_once(" -").map(|(name, _)| name.trim()).filter(|_| !is_heading(line))
}

fn has(lines: &[Printed], wanted: &str) -> bool {
    lines.iter().filter_map(name).any(|name| key(name) == key(wanted))
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIGHT: &str = "Personaggi del gioco:\nAda - Barba\nBea - Pelato\n\nMossa 1 - domanda: Barba =  True \nPersonaggi selezionati:\nAda - Barba\n\n\
        Mossa 2 - domanda: Pelato =  True \nPersonaggi selezionati:\n\nPeccato, hai perso :-(\n";

    fn mark(output: &str) -> Result<(), LegacyFault> {
        compare(&Document::new("e", RIGHT), &Document::new("o", output))
    }

    #[test]
    fn case_spacing_and_the_spelling_of_yes_do_not_matter() {
        assert_eq!(mark(&RIGHT.replace(" =  True", "=SI").replace("\n\n", "\n").to_uppercase()), Ok(()));
    }

    #[test]
    fn known_slips_are_named() {
        for (output, at, slip) in [
            (RIGHT.replace(":\n\nPeccato", ":\nBea - Pelato\nPeccato"), 11, "ruled out earlier"),
            (RIGHT.replace("Mossa 2 - domanda: Pelato =  True ", WON), 9, "only after the last question"),
            (RIGHT.replace("Mossa 1", "Mossa 0"), 5, "numbered from 1"),
        ] {
            assert!(
                matches!(mark(&output), Err(LegacyFault::Wrong { line, why }) if line == at && why.contains(slip)),
                "{slip}"
            );
        }
        assert!(matches!(mark("hello\n"), Err(LegacyFault::Unreadable(_))));
    }
}
