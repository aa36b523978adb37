//! The list of clues in the terminal: all of it, or as much as fits in a box.

use super::grid::Numbering;
use super::known_letters;
use crate::games::cross::play::Play;
use crate::games::cross::puzzle::Entry;
use crate::output::{Locale, Style, Text, msg};

/// In a narrower box, a clue's further lines are not indented past its label, to save room.
const MIN_COLUMNS_FOR_INDENT: usize = 28;

pub struct Clues<'a> {
    pub play: &'a Play,
    /// The entries to list, each with its label.
    pub entries: Vec<(String, &'a Entry)>,
    pub numbering: Numbering,
    pub locale: Locale,
}

/// The part of the list that fits in a box.
pub struct Excerpt {
    pub lines: Vec<Text>,
    pub clue_count: usize,
}

impl Clues<'_> {
    pub fn all(&self, width: usize) -> Vec<Text> {
        self.blocks(0, width).flatten().collect()
    }

    /// All the clues if they fit. Otherwise those from `first` on, and a line that says how to see more.
    pub fn excerpt(&self, first: usize, width: usize, height: usize) -> Excerpt {
        let (all, count) = (self.all(width), self.entries.len());
        if all.len() <= height {
            return Excerpt { lines: all, clue_count: count };
        }
        let (mut lines, mut excerpt) = (Vec::new(), Excerpt { lines: Vec::new(), clue_count: 0 });
        for (block, clue_count) in self.blocks(first, width).zip(1..count) {
            lines.extend(block);
            let (next, _) = &self.entries[(first + clue_count) % count];
            let footer =
                self.locale.text(&msg!("cross-more-clues", count = count - clue_count, label = next));
            let footer = footer.in_style(Style::Quiet).wrapped(width);
            if lines.len() + footer.len() > height {
                break;
            }
            excerpt = Excerpt { lines: [lines.clone(), footer].concat(), clue_count };
        }
        excerpt
    }

    /// The lines of each clue, with a heading where the direction changes. After the last clue
    /// come those before `first`.
    fn blocks(&self, first: usize, width: usize) -> impl Iterator<Item = Vec<Text>> {
        let label_width = self.entries.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        let (before, after) = self.entries.split_at(first);
        let mut direction = None;
        after.iter().chain(before).map(move |(label, entry)| {
            let needs_heading = self.numbering != Numbering::Comb
                && direction.replace(entry.direction) != Some(entry.direction);
            let heading =
                needs_heading.then(|| self.locale.text(&entry.direction.heading()).in_style(Style::Heading));
            let lines = if width < MIN_COLUMNS_FOR_INDENT {
                let clue = Text::of(Style::Command, label).and(Style::Plain, ' ').then(self.clue(entry));
                hanging(Text::new(), 1, clue, width)
            } else {
                let label = Text::of(Style::Command, format!("{label:>label_width$}  "));
                hanging(label, label_width + 2, self.clue(entry).then(self.pattern(entry)), width)
            };
            heading.into_iter().chain(lines).collect()
        })
    }

    fn clue(&self, entry: &Entry) -> Text {
        let clue = Text::of(Style::Plain, &entry.clue).and(Style::Quiet, format!(" {}", entry.enumeration()));
        if self.numbering != Numbering::Coordinates {
            return clue;
        }
        let place = msg!("cross-clue-place", row = entry.start.row + 1, column = entry.start.col + 1);
        clue.and(Style::Plain, ' ').then(self.locale.text(&place).in_style(Style::Quiet))
    }

    /// The letters that are known so far, if there are any.
    fn pattern(&self, entry: &Entry) -> Text {
        if entry.cells().any(|(cell, _)| self.play.known.contains(&cell)) {
            Text::of(Style::Key, format!("  {}", known_letters(self.play, entry, "·")))
        } else {
            Text::new()
        }
    }
}

/// Wraps `text`. Its first line follows `label`, and the others are indented.
fn hanging(mut label: Text, indent: usize, text: Text, width: usize) -> Vec<Text> {
    let start_line = |line| std::mem::replace(&mut label, Text::spaces(indent)).then(line);
    text.wrapped(width.saturating_sub(indent)).into_iter().map(start_line).collect()
}
