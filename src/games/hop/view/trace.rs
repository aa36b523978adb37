//! A race hop by hop: the marked text, the rounds, and where the paths merge.

use std::collections::BTreeSet;
use std::ops::Range;

use serde_json::{Value, json};

use super::{landings, letter, name, result, result_json, sheet_result};
use crate::games::hop::rules::Player;
use crate::games::hop::solver::Course;
use crate::output::wording::{count, grouped};
use crate::output::{Column, Extent, Locale, Outcome, Page, Style, Table, Text};

pub struct Trace {
    course: Course,
    /// Bella's and Amira's.
    paths: [Vec<usize>; 2],
    merge: Option<usize>,
    extent: Extent,
}

impl Trace {
    pub fn new(course: Course, extent: Extent) -> Self {
        let merge = course.merge([0, 1]);
        let [bella, amira] = course.race().hops().map(|hops| hops as usize);
        // The loser's hops after the race are not made, but those to the merge explain it.
        let made = |(start, stands): (usize, usize)| {
            let path = course
                .path(start)
                .enumerate()
                .take_while(|&(hops, letter)| hops < stands || Some(letter) <= merge);
            path.map(|(_, letter)| letter).collect()
        };
        Self { paths: [(0, amira + 1), (1, bella)].map(made), merge, course, extent }
    }

    /// The hops that each has made on reaching the merge.
    fn hops_to_merge(&self) -> Option<[usize; 2]> {
        self.merge
            .map(|merge| self.paths.each_ref().map(|path| path.partition_point(|&letter| letter < merge)))
    }

    /// Of `total` items, as many around the first, the meeting and the last as `room` allows.
    fn excerpt(&self, total: usize, meeting: &[usize], room: usize) -> BTreeSet<usize> {
        if self.extent == Extent::Whole || total <= room {
            return (0..total).collect();
        }
        let anchors = [&[0, total - 1], meeting].concat();
        let nearby = (0..total).flat_map(|distance| {
            anchors.iter().flat_map(move |anchor| [anchor + distance, anchor.wrapping_sub(distance)])
        });
        let mut chosen = BTreeSet::new();
        for item in nearby.filter(|&item| item < total) {
            chosen.insert(item);
            if chosen.len() >= room {
                break;
            }
        }
        chosen
    }

    fn text(&self, page: &mut Page, room: usize) {
        let Course { text, offsets, .. } = &self.course;
        let holds_letter = |line: &Range<usize>| {
            offsets
                .get(offsets.partition_point(|&offset| (offset as usize) < line.start))
                .is_some_and(|&offset| line.contains(&(offset as usize)))
        };
        let lines: Vec<Range<usize>> =
            landings::lines(text, page.screen.width).into_iter().filter(holds_letter).collect();
        let meeting =
            self.merge.map(|merge| lines.partition_point(|line| line.end <= offsets[merge] as usize));
        let mut next = 0;
        for index in self.excerpt(lines.len(), meeting.as_slice(), room) {
            if index > next {
                page.line(Text::of(Style::Quiet, "…"));
            }
            landings::draw(page, &self.course, &self.paths, lines[index].clone());
            next = index + 1;
        }
    }

    fn rounds(&self, page: &mut Page, room: usize) {
        let [bella, amira] = self.course.race().hops().map(|hops| hops as usize);
        let meeting: Vec<usize> =
            self.hops_to_merge().into_iter().flatten().map(|hops| hops.saturating_sub(1)).collect();
        let side = |name| {
            [Column::right(name), Column::optional("Letter"), Column::optional("Value"), Column::right("To")]
        };
        let mut table =
            Table::new([Column::right("Round")].into_iter().chain(side("  Bella")).chain(side("  Amira")));
        let mut next = 0;
        for round in self.excerpt(bella.min(amira), &meeting, room) {
            if round > next {
                table.row([Text::of(Style::Quiet, "…")]);
            }
            // Once Bella is out, Amira does not hop again.
            let hoppers =
                if round + 1 == bella { &[Player::Bella][..] } else { &[Player::Bella, Player::Amira] };
            let hops =
                hoppers.iter().zip(&self.paths).flat_map(|(&player, path)| self.hop(player, path[round]));
            table.row([Text::from(grouped(round + 1))].into_iter().chain(hops));
            next = round + 1;
        }
        page.table(table);
    }

    fn hop(&self, player: Player, from: usize) -> [Text; 4] {
        let value = self.course.values[from];
        let to = from + usize::from(value);
        let landing = match self.merge {
            _ if to >= self.course.values.len() => Text::of(Style::Good, "out"),
            Some(merge) if merge == to => {
                Text::of(landings::BOTH.0, format!("{}{}", landings::BOTH.1, grouped(to + 1)))
            }
            _ => Text::of(super::style(player), grouped(to + 1)),
        };
        [
            Text::of(super::style(player), grouped(from + 1)),
            Text::of(Style::Plain, letter(value)),
            Text::of(Style::Plain, format!("+{value}")),
            landing,
        ]
    }

    fn explanation(&self) -> Text {
        let (Some(merge), Some([bella, amira])) = (self.merge, self.hops_to_merge()) else {
            return "The paths never merge, so the race is open to the last hop.".into();
        };
        let leader = name(if bella <= amira { Player::Bella } else { Player::Amira });
        let meeting = format!(
            " letter {} (Bella after {}, Amira after {}). From there they hop alike, so ",
            grouped(merge + 1),
            count(bella, "hop"),
            grouped(amira)
        );
        let lead = if bella == amira { ", who hops first, stays ahead" } else { " keeps her lead" };
        Text::from("The paths merge (")
            .and(landings::BOTH.0, landings::BOTH.1)
            .then(") on")
            .then(meeting)
            .then(leader)
            .then(lead)
            .then(": the Kruskal count.")
    }

    fn workings(&self, page: &mut Page) {
        /// The table's heading, the gaps, the sentences and two prompts.
        const OTHER_LINES: usize = 10;
        let room = page.screen.height - OTHER_LINES;
        self.text(page, (room / 4).max(3));
        self.rounds(page, (room / 3).max(4));
        page.say(self.explanation());
    }
}

impl Outcome for Trace {
    fn json(&self, _: Locale) -> Value {
        let race = self.course.race();
        let mut json = result_json(race.finish(), race.letters);
        (json["hops"], json["merge"]) = (json!(race.hops()), json!(self.merge.map(|merge| merge + 1)));
        json
    }

    fn text(&self, page: &mut Page) {
        let race = self.course.race();
        self.workings(page);
        if let Some(finish) = race.finish() {
            page.say(result(finish, race.letters));
        }
    }

    fn original(&self, page: &mut Page) {
        self.workings(page);
        if let Some(finish) = self.course.race().finish() {
            page.line(sheet_result(finish));
        }
    }
}
