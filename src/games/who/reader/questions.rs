//! Questions, typed or in a file.

use super::BuiltIn;
use crate::command::Choice;
use crate::games::Fit;
use crate::games::who::rules::{BadQuery, Query, Wanted};
use crate::games::who::table::Table;
use crate::input::Document;
use crate::input::fold::{nearest, tidy};
use crate::output::wording::{all_of, one_of, quoted};
use crate::output::{Failure, Notes};

/// A question with the advice that a person needs when it is wrong or odd.
pub fn read_question(table: &Table, text: &str, mut warn: impl FnMut(String)) -> Result<Query, Failure> {
    let query = Query::parse(table, text).map_err(|bad| match bad {
        BadQuery::UnknownAttribute(name) => {
            Failure::new(format!("unknown attribute {}", quoted(name))).fix(attribute_advice(table, name))
        }
        BadQuery::NeedsValue(attribute) => {
            let attribute = &table.attributes[attribute];
            let examples =
                attribute.values.iter().take(6).map(|value| format!("`{}={value}`", attribute.name));
            Failure::new(format!("this question needs a value of {}", attribute.name))
                .fix(format!("try {}", one_of(examples)))
        }
    })?;
    if let Wanted::Unheard(value) = &query.value {
        let attribute = &table.attributes[query.attribute];
        warn(format!(
            "nobody has {} {}; the values in use are {}",
            attribute.name,
            quoted(value),
            all_of(&attribute.values, 20)
        ));
    }
    Ok(query)
}

fn attribute_advice(table: &Table, name: &str) -> String {
    let names = || table.attributes.iter().map(|attribute| attribute.name.as_str());
    let holder = table
        .attributes
        .iter()
        .enumerate()
        .find(|(index, attribute)| !attribute.is_yes_no && table.value(*index, name).is_some());
    if let Some((_, attribute)) = holder {
        return format!("did you mean `{}={name}`?", attribute.name);
    }
    let elsewhere = BuiltIn::ALL.iter().find(|built_in| built_in.table().attribute(name).is_some());
    match (elsewhere, nearest(name, names())) {
        (Some(built_in), _) => {
            format!("this table has {}; `who new table={}` has {name}", all_of(names(), 20), built_in.name())
        }
        (None, Some(meant)) => format!("did you mean `{meant}`?"),
        (None, None) => format!("this table has {}", all_of(names(), 20)),
    }
}

pub fn read_questions(document: &Document, table: &Table, notes: &mut Notes) -> Result<Vec<Query>, Failure> {
    let read = |(line, text): (usize, &str)| {
        let warn =
            |warning: String| notes.slip("unheard values", || format!("{}: {warning}", document.place(line)));
        read_question(table, &tidy(text), warn).map_err(|failure| failure.about(document.place(line)))
    };
    let queries: Vec<Query> = question_lines(document).map(read).collect::<Result<_, _>>()?;
    if queries.is_empty() {
        Err(document.lacks("questions").fix("write one a line, such as Barba=SI"))
    } else {
        Ok(queries)
    }
}

/// Without comments, and without the padding that a spreadsheet adds.
fn question_lines(document: &Document) -> impl Iterator<Item = (usize, &str)> {
    let lines = document.lines().map(|(line, text)| (line, text.trim_matches([';', ',', '\t', ' '])));
    lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#') && *text != "sep=")
}

pub fn holds_questions(document: &Document) -> Fit {
    let is_question = |(_, text): (usize, &str)| {
        text.split_once('=').is_some_and(|(name, _)| {
            !name.contains([';', ',', '\t', '|']) && name.split_whitespace().count() <= 5
        })
    };
    // The others may be bare traits, such as `Barba`.
    let lines = || question_lines(document).take(50);
    if lines().filter(|&line| is_question(line)).count() * 3 >= lines().count().max(1) {
        Fit::Yes
    } else {
        Fit::No
    }
}
