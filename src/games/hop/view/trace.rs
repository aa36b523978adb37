//! A race hop by hop: the marked text, the rounds, and where the paths merge.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use serde_json::{Value, json};

use super::{letter, name, original_result, result, result_json, style};
use crate::games::hop::rules::Player;
use crate::games::hop::solver::Track;
use crate::output::{Column, Extent, Locale, Message, Outcome, Page, Style, Table, Text, columns, msg};

pub struct Trace {
    track: Arc<Track>,
    /// The letters on which Bella and Amira stand.
    paths: [Vec<usize>; 2],
    merge: Option<usize>,
    extent: Extent,
}

impl Trace {
    pub fn new(track: Arc<Track>, extent: Extent) -> Self {
        let merge = track.merge([0, 1]);
        let [bella, amira] = track.race().hops().map(|hops| hops as usize);
        // A path ends when the race ends. If the paths merge later, it goes on to that letter.
        let path = |start: usize, min_length: usize| {
            let is_shown = |&(hops, letter): &(usize, usize)| hops < min_length || Some(letter) <= merge;
            track.path(start).enumerate().take_while(is_shown).map(|(_, letter)| letter).collect()
        };
        // Bella hops first, so she may make one more hop than Amira needs.
        Self { paths: [path(0, amira + 1), path(1, bella)], merge, track, extent }
    }

    /// The hops that each has made on reaching the merge.
    fn hops_to_merge(&self) -> Option<[usize; 2]> {
        self.merge
            .map(|merge| self.paths.each_ref().map(|path| path.partition_point(|&letter| letter < merge)))
    }

    fn shown_items(&self, total: usize, meeting: &[usize], max_items: usize) -> BTreeSet<usize> {
        chosen_items(total, meeting, if self.extent == Extent::Whole { total } else { max_items })
    }

    fn marked_text(&self, page: &mut Page, max_items: usize) {
        let Track { text, offsets, .. } = &*self.track;
        let holds_letter = |line: &Range<usize>| {
            offsets
                .get(offsets.partition_point(|&offset| (offset as usize) < line.start))
                .is_some_and(|&offset| line.contains(&(offset as usize)))
        };
        let lines: Vec<Range<usize>> =
            text_lines(text, page.screen.width).into_iter().filter(holds_letter).collect();
        let meeting =
            self.merge.map(|merge| lines.partition_point(|line| line.end <= offsets[merge] as usize));
        let mut next = 0;
        for index in self.shown_items(lines.len(), meeting.as_slice(), max_items) {
            if index > next {
                page.line(Text::of(Style::Quiet, "…"));
            }
            draw_landings(page, &self.track, &self.paths, lines[index].clone());
            next = index + 1;
        }
    }

    fn rounds(&self, page: &mut Page, max_items: usize) {
        let [bella, amira] = self.track.race().hops().map(|hops| hops as usize);
        let meeting: Vec<usize> =
            self.hops_to_merge().into_iter().flatten().map(|hops| hops.saturating_sub(1)).collect();
        let columns_of = |player: Player| {
            [
                Column::right(Message::verbatim(format_args!("  {player}"))),
                Column::optional(msg!("hop-column-letter")),
                Column::optional(msg!("hop-column-value")),
                Column::right(msg!("hop-column-to")),
            ]
        };
        let columns = [Player::Bella, Player::Amira].into_iter().flat_map(columns_of);
        let mut table = Table::new([Column::right(msg!("hop-column-round"))].into_iter().chain(columns));
        let mut next = 0;
        for round in self.shown_items(bella.min(amira), &meeting, max_items) {
            if round > next {
                table.row([Text::of(Style::Quiet, "…")]);
            }
            // Once Bella is out, Amira does not hop again.
            let hoppers =
                if round + 1 == bella { &[Player::Bella][..] } else { &[Player::Bella, Player::Amira] };
            let hops = hoppers
                .iter()
                .zip(&self.paths)
                .flat_map(|(&player, path)| self.hop(page, player, path[round]));
            table.row([page.number(round + 1)].into_iter().chain(hops));
            next = round + 1;
        }
        page.table(table);
    }

    /// The cells of the table for one hop: its start, the letter there, its length and its end.
    fn hop(&self, page: &Page, player: Player, from: usize) -> [Text; 4] {
        let value = self.track.values[from];
        let to = from + usize::from(value);
        let landing = match self.merge {
            _ if to >= self.track.values.len() => page.text(msg!("hop-out")).in_style(Style::Good),
            Some(merge) if merge == to => {
                Text::of(Style::Plain, BOTH.1).then(page.number(to + 1)).in_style(BOTH.0)
            }
            _ => page.number(to + 1).in_style(style(player)),
        };
        [
            page.number(from + 1).in_style(style(player)),
            Text::of(Style::Plain, letter(value)),
            Text::of(Style::Plain, format!("+{value}")),
            landing,
        ]
    }

    fn explanation(&self) -> Message {
        let (Some(merge), Some([bella, amira])) = (self.merge, self.hops_to_merge()) else {
            return msg!("hop-never-merge");
        };
        let leader = name(if bella <= amira { Player::Bella } else { Player::Amira });
        Message::sentences([
            msg!("hop-merge", letter = merge + 1, bella = bella, amira = amira),
            if bella == amira { msg!("hop-merge-tie") } else { msg!("hop-merge-lead", leader = leader) },
        ])
    }

    fn details(&self, page: &mut Page) {
        /// The lines beside the text and the rounds: a heading, the gaps, the sentences and two prompts.
        const OTHER_LINES: usize = 10;
        const MIN_TEXT_LINES: usize = 3;
        const MIN_ROUNDS: usize = 4;
        let free_lines = page.screen.height.saturating_sub(OTHER_LINES + page.body.line_count());
        // Each line of the text has a line of marks below it, so the text takes half of the free lines.
        self.marked_text(page, (free_lines / 4).max(MIN_TEXT_LINES));
        self.rounds(page, (free_lines / 3).max(MIN_ROUNDS));
        page.say(self.explanation());
    }
}

/// Chooses at most `max_items` of `total` items: those nearest to the first, the last and the `meeting`.
pub(super) fn chosen_items(total: usize, meeting: &[usize], max_items: usize) -> BTreeSet<usize> {
    if total <= max_items {
        return (0..total).collect();
    }
    let anchors = [&[0, total - 1], meeting].concat();
    let nearby = (0..total).flat_map(|distance| {
        anchors.iter().flat_map(move |anchor| [anchor + distance, anchor.wrapping_sub(distance)])
    });
    let mut chosen = BTreeSet::new();
    for item in nearby.filter(|&item| item < total) {
        chosen.insert(item);
        if chosen.len() >= max_items {
            break;
        }
    }
    chosen
}

impl Outcome for Trace {
    fn json(&self, _: Locale) -> Value {
        let race = self.track.race();
        let mut json = result_json(race.finish(), race.letters);
        (json["hops"], json["merge"]) = (json!(race.hops()), json!(self.merge.map(|merge| merge + 1)));
        json
    }

    fn text(&self, page: &mut Page) {
        let race = self.track.race();
        self.details(page);
        if let Some(finish) = race.finish() {
            page.say(result(finish, race.letters));
        }
    }

    fn original(&self, page: &mut Page) {
        self.details(page);
        if let Some(finish) = self.track.race().finish() {
            page.line(original_result(finish));
        }
    }
}

const BOTH: (Style, char) = (Style::Key, '*');

/// The byte ranges of the text's lines on a screen. Each keeps its line break.
pub(super) fn text_lines(text: &str, width: usize) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let (mut start, mut used, mut after_space) = (0, 0, None);
    for (offset, character) in text.char_indices() {
        let end = offset + character.len_utf8();
        used += columns(character);
        if character == ' ' {
            after_space = Some((end, used));
        }
        let cut = match character {
            '\r' if text[end..].starts_with('\n') => None,
            '\r' | '\n' => Some((end, used)),
            _ if used + 2 > width => after_space.or(Some((end, used))),
            _ => None,
        };
        if let Some((cut, columns)) = cut {
            lines.push(start..cut);
            (start, used, after_space) = (cut, used - columns, None);
        }
    }
    lines.extend((start < text.len()).then_some(start..text.len()));
    lines
}

/// Draws one line of the text, and below it a line of marks. `paths` are Bella's and Amira's.
fn draw_landings(page: &mut Page, track: &Track, paths: &[Vec<usize>; 2], line: Range<usize>) {
    let (mut text, mut marks, mut column) = (Text::new(), Text::new(), 0);
    for (offset, character) in track.text[line.clone()].char_indices() {
        let offset = (line.start + offset) as u32;
        let letters = track.offsets.partition_point(|&other| other < offset)
            ..track.offsets.partition_point(|&other| other <= offset);
        // An umlaut is two letters, so it may get two marks.
        let landings: Vec<(Style, char)> = letters.filter_map(|letter| mark(paths, letter)).collect();
        let shown = match landings.first() {
            Some(_) if character.is_control() => '¶',
            _ if character.is_control() => ' ',
            _ => character,
        };
        text.push(landings.first().map_or(Style::Plain, |&(style, _)| style), shown);
        if !landings.is_empty() {
            marks = marks.padded(column).then(Text::from_iter(landings));
        }
        column += columns(character);
    }
    page.line(text.without_trailing_spaces());
    page.line(marks);
}

fn mark(paths: &[Vec<usize>; 2], letter: usize) -> Option<(Style, char)> {
    match paths.each_ref().map(|path| path.binary_search(&letter).is_ok()) {
        [true, true] => Some(BOTH),
        [true, false] => Some((style(Player::Bella), 'B')),
        [false, true] => Some((style(Player::Amira), 'A')),
        [false, false] => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_keep_every_byte() {
        let text = "ab cd äöü\r\nabcdefghij\n\nx";
        let lines: Vec<&str> = text_lines(text, 8).into_iter().map(|line| &text[line]).collect();
        assert_eq!(lines, ["ab cd ", "äöü\r\n", "abcdefg", "hij\n", "\n", "x"]);
    }
}
