//! The race from each of the first letters, which shows whether the game is fair.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{letter, name, result_json};
use crate::games::hop::rules::Player;
use crate::games::hop::solver::{Start, Track};
use crate::output::{Column, Locale, Message, Outcome, Page, Style, Table, Text, all_of, msg};

const MAX_STARTS: usize = 10;

pub struct Starts {
    track: Arc<Track>,
    starts: Vec<Start>,
    /// The first letter that is on the paths of all the starts.
    all_merge: Option<usize>,
}

impl Starts {
    pub fn new(track: Arc<Track>) -> Self {
        let starts = track.starts(MAX_STARTS);
        Self { all_merge: track.merge(0..starts.len()), starts, track }
    }
}

impl Outcome for Starts {
    fn json(&self, _: Locale) -> Value {
        let start = |(index, Start { hops, joins }): (usize, &Start)| {
            json!({
                "start": index + 1, "letter": letter(self.track.values[index]), "hops": hops,
                "merge": joins.map(|join| join.letter + 1), "joins": joins.map(|join| join.start + 1),
            })
        };
        let race = self.track.race();
        let mut json = result_json(race.finish(), race.letters);
        json["starts"] = self.starts.iter().enumerate().map(start).collect();
        json["all_merge"] = json!(self.all_merge.map(|letter| letter + 1));
        json
    }

    fn text(&self, page: &mut Page) {
        let hops = || self.starts.iter().map(|start| start.hops);
        let (fewest, most) = (hops().min().unwrap_or(0), hops().max().unwrap_or(0));
        let mut table = Table::new([
            Column::right(msg!("hop-column-start")),
            Column::right(msg!("hop-column-letter")),
            Column::right(msg!("hop-column-hops")),
            Column::left(msg!("hop-column-joins")),
            Column::left(Message::default()),
        ]);
        for (index, Start { hops, joins }) in self.starts.iter().enumerate() {
            let joins = match joins {
                Some(join) => msg!("hop-joins", start = join.start + 1, letter = join.letter + 1),
                None => msg!("hop-joins-none"),
            };
            table.row([
                page.number(index + 1),
                Text::of(Style::Plain, letter(self.track.values[index])),
                page.number(hops).in_style(if *hops == fewest { Style::Good } else { Style::Plain }),
                page.text(joins),
                [Player::Bella, Player::Amira].get(index).map(|&player| name(player)).unwrap_or_default(),
            ]);
        }
        page.table(table);
        page.say(match self.all_merge {
            Some(merge) => msg!("hop-starts-merge", letter = merge + 1, total = self.track.values.len()),
            None => msg!("hop-starts-do-not-merge"),
        });
        let best: Vec<usize> =
            (1..).zip(hops()).filter(|&(_, hops)| hops == fewest).map(|(start, _)| start).collect();
        page.say(match most - fewest {
            0 => msg!("hop-starts-equal"),
            difference => Message::sentences([
                msg!("hop-starts-differ", count = difference),
                msg!("hop-starts-best", count = best.len(), starts = all_of(&best, MAX_STARTS)),
            ]),
        });
    }
}
