//! Who is standing, as a table that fits the screen.

use serde_json::{Value, json};

use super::{sheet, versus};
use crate::games::who::rules::{Mode, Play};
use crate::games::who::table::Table;
use crate::output::wording::{all_of, count, grouped};
use crate::output::{self, Column, Extent, Locale, Outcome, Page, Style, Text};

pub struct Roster {
    pub play: Play,
    /// Known when the table has just been read.
    pub twins: Option<Vec<Vec<usize>>>,
    pub extent: Extent,
}

impl Outcome for Roster {
    fn json(&self, _: Locale) -> Value {
        let table = &self.play.table;
        let mut json = versus::state_json(&self.play);
        json["count"] = json!(table.names.len());
        if let Some(twins) = &self.twins {
            json["twins"] = twins.iter().map(|group| json!(table.names_of(group))).collect();
        }
        json
    }

    fn text(&self, page: &mut Page) {
        let (table, board) = (&self.play.table, self.play.board());
        let heading = match board.asked {
            0 => count(table.names.len(), "character"),
            asked => format!("{} after {}", standing(table, &board.standing), count(asked, "question")),
        };
        page.say_in(Style::Heading, heading);
        let rows = if self.extent == Extent::Whole { usize::MAX } else { page.screen.height - 8 };
        people(page, table, &board.standing, rows);
        versus::whose_turn(page, &self.play);
    }

    fn original(&self, page: &mut Page) {
        let (table, board) = (&self.play.table, self.play.board());
        match board.asked {
            0 => sheet::roster(page, table),
            _ => sheet::list(page, sheet::SELECTED.into(), table, &board.standing),
        }
        if self.play.mode != Mode::Filter {
            versus::whose_turn(page, &self.play);
        }
    }
}

/// `4 of 24 left`.
pub fn standing(table: &Table, people: &[usize]) -> String {
    format!("{} of {} left", grouped(people.len()), grouped(table.names.len()))
}

/// A row for each of the first people. Yes/no traits share one column, which names the true ones.
pub fn people(page: &mut Page, table: &Table, people: &[usize], most_rows: usize) {
    if people.is_empty() {
        return;
    }
    let (traits, mut valued): (Vec<usize>, Vec<usize>) =
        (0..table.attributes.len()).partition(|&attribute| table.attributes[attribute].is_yes_no);
    let hidden = valued.split_off(valued.len().min(page.screen.width / 10 - 2));
    let name = |attribute: &usize| table.attributes[*attribute].name.as_str();
    let name_heading = if table.name_heading.is_empty() { "Name" } else { &table.name_heading };
    let columns = [name_heading].into_iter().chain(valued.iter().map(name)).map(Column::left);
    let mut drawn = output::Table::new(columns.chain((!traits.is_empty()).then_some(Column::wrapped("Has"))));
    let (shown, rest) = people.split_at(if people.len() - 1 > most_rows { most_rows } else { people.len() });
    for &person in shown {
        let has: Vec<&str> =
            traits.iter().filter(|&&attribute| table.has(person, attribute)).map(name).collect();
        let values = valued.iter().map(|&attribute| Text::of(Style::Plain, table.cell(person, attribute)));
        drawn.row(
            [Text::of(Style::Key, &table.names[person])]
                .into_iter()
                .chain(values)
                .chain([Text::of(Style::Plain, has.join(", "))]),
        );
    }
    page.table(drawn);
    if !rest.is_empty() {
        page.quiet(format!(
            "… and {}: `who show all`",
            all_of(rest.iter().map(|&person| &table.names[person]), 8)
        ));
    }
    if !hidden.is_empty() {
        page.quiet(format!("No room for {}.", all_of(hidden.iter().map(name), 8)));
    }
}

/// Every name in its place, as on the game's tray, with a dot for those who are down. Gives the lines used.
pub fn tray(page: &mut Page, table: &Table, standing: &[usize]) -> usize {
    const MOST_LINES: usize = 5;
    let Some(width) = table.names.iter().take(200).map(|name| Text::of(Style::Plain, name).width() + 2).max()
    else {
        return 0;
    };
    let fitting = (page.screen.width / width).max(1);
    let lines = table.names.len().div_ceil(fitting);
    if lines > MOST_LINES {
        return 0;
    }
    for row in table.everyone().chunks(table.names.len().div_ceil(lines)) {
        let card = |person: &usize| match standing.binary_search(person) {
            Ok(_) => Text::of(Style::Key, &table.names[*person]).padded(width),
            Err(_) => Text::of(Style::Quiet, "·").padded(width),
        };
        page.line(Text::join(row.iter().map(card), "").without_trailing_spaces());
    }
    page.blank();
    lines + 1
}
