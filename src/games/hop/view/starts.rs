//! Is the game fair? The race from each of the first letters.

use serde_json::{Value, json};

use super::{letter, name, result_json};
use crate::games::hop::rules::Player;
use crate::games::hop::solver::{Course, Start};
use crate::output::wording::{all_of, count, grouped};
use crate::output::{Column, Locale, Outcome, Page, Style, Table, Text};

const STARTS: usize = 10;

pub struct Starts {
    course: Course,
    starts: Vec<Start>,
    /// The letter from which all their paths are one.
    all_merge: Option<usize>,
}

impl Starts {
    pub fn new(course: Course) -> Self {
        let starts = course.starts(STARTS);
        Self { all_merge: course.merge(0..starts.len()), starts, course }
    }
}

impl Outcome for Starts {
    fn json(&self, _: Locale) -> Value {
        let start = |(index, Start { hops, joins }): (usize, &Start)| {
            json!({
                "start": index + 1, "letter": letter(self.course.values[index]), "hops": hops,
                "merge": joins.map(|(at, _)| at + 1), "joins": joins.map(|(_, other)| other + 1),
            })
        };
        let race = self.course.race();
        let mut json = result_json(race.finish(), race.letters);
        json["starts"] = self.starts.iter().enumerate().map(start).collect();
        json["all_merge"] = json!(self.all_merge.map(|letter| letter + 1));
        json
    }

    fn text(&self, page: &mut Page) {
        let hops = || self.starts.iter().map(|start| start.hops);
        let (fewest, most) = (hops().min().unwrap_or(0), hops().max().unwrap_or(0));
        let mut table = Table::new([
            Column::right("Start"),
            Column::right("Letter"),
            Column::right("Hops"),
            Column::left("Joins"),
            Column::left(""),
        ]);
        for (index, Start { hops, joins }) in self.starts.iter().enumerate() {
            let joins = joins.map_or("nobody".to_owned(), |(at, other)| {
                format!("start {} on letter {}", other + 1, grouped(at + 1))
            });
            let hops = Text::of(if *hops == fewest { Style::Good } else { Style::Plain }, grouped(hops));
            let owner =
                [Player::Bella, Player::Amira].get(index).map(|&player| name(player)).unwrap_or_default();
            table.row([
                grouped(index + 1).into(),
                Text::of(Style::Plain, letter(self.course.values[index])),
                hops,
                joins.into(),
                owner,
            ]);
        }
        page.table(table);
        page.say(match self.all_merge {
            Some(merge) => format!(
                "All these paths are one from letter {} of {}; the rest of the text decides nothing.",
                grouped(merge + 1),
                grouped(self.course.values.len())
            ),
            None => "These paths do not all merge before the text ends.".to_owned(),
        });
        let best =
            all_of((1..).zip(hops()).filter(|&(_, hops)| hops == fewest).map(|(start, _)| start), STARTS);
        page.say(match most - fewest {
            0 => "Every start needs the same hops, so whoever hops first wins.".to_owned(),
            spread => format!("The start alone is worth up to {}. Best: {best}.", count(spread, "hop")),
        });
    }
}
