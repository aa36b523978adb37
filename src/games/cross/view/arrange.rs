//! The list of clues in the terminal, arranged with the grid so that both stay on the screen.

use super::grid::{Numbering, TerminalGrid};
use super::known_letters;
use crate::games::cross::play::{Play, PuzzleStyle};
use crate::games::cross::puzzle::Entry;
use crate::output::{Locale, Screen, Style, Text, msg};

/// The columns between the grid and the clues beside it.
const COLUMNS_BETWEEN: usize = 2;
const MIN_CLUE_COLUMNS: usize = 17;
const MAX_CLUE_COLUMNS: usize = 100;

/// A free puzzle gets numbers in its squares, unless only narrower squares leave room for the grid or clues.
pub fn numbering(play: &Play, screen: Screen) -> Numbering {
    /// This is room for the prompt, a reply and a few clues.
    const LINES_BELOW_GRID: usize = 9;
    if play.style == PuzzleStyle::Comb {
        return Numbering::Comb;
    }
    let [numbered, narrow] = [Numbering::InSquares, Numbering::Coordinates]
        .map(|numbering| TerminalGrid::new(play, numbering).width());
    let has_room_beside = |width| width + COLUMNS_BETWEEN + MIN_CLUE_COLUMNS <= screen.width;
    let has_room_below = screen == Screen::PAPER || play.puzzle.height() + LINES_BELOW_GRID <= screen.height;
    let numbers_fit = numbered <= screen.width && play.puzzle.numbers().len() <= Numbering::MAX_NUMBER;
    if numbers_fit && (has_room_beside(numbered) || has_room_below || !has_room_beside(narrow)) {
        Numbering::InSquares
    } else {
        Numbering::Coordinates
    }
}

/// The grid with all the clues below it.
pub fn stacked(grid: &TerminalGrid, clues: &Clues, width: usize) -> Vec<Text> {
    one_above_the_other(grid.lines(), clues.all(width.min(MAX_CLUE_COLUMNS)))
}

/// All the clues with the grid below them, so that it is not the grid that scrolls away.
pub fn clues_first(grid: &TerminalGrid, clues: &Clues, width: usize) -> Vec<Text> {
    one_above_the_other(clues.all(width.min(MAX_CLUE_COLUMNS)), grid.lines())
}

/// The grid with as many clues as fit in `screen`, below it or beside it. They start at `first_clue`.
pub fn fitted(grid: &TerminalGrid, clues: &Clues, first_clue: usize, screen: Screen) -> Vec<Text> {
    let grid_lines = grid.lines_within(screen.height);
    let height_below = screen.height.saturating_sub(grid_lines.len() + 1);
    let below = clues.excerpt(first_clue, screen.width.min(MAX_CLUE_COLUMNS), height_below);
    let width_beside = screen.width.saturating_sub(grid.width() + COLUMNS_BETWEEN).min(MAX_CLUE_COLUMNS);
    let beside =
        (width_beside >= MIN_CLUE_COLUMNS).then(|| clues.excerpt(first_clue, width_beside, screen.height));
    match beside {
        Some(beside) if beside.clue_count > below.clue_count => {
            // The top of a very tall grid scrolls away, so the clues start lower down.
            let hidden_lines = vec![Text::new(); grid_lines.len().saturating_sub(screen.height)];
            Text::side_by_side(
                &[grid_lines, [hidden_lines, beside.lines].concat()],
                grid.width() + COLUMNS_BETWEEN,
            )
        }
        _ if below.clue_count > 0 => one_above_the_other(grid_lines, below.lines),
        _ => clues_first(grid, clues, screen.width),
    }
}

fn one_above_the_other(upper: Vec<Text>, lower: Vec<Text>) -> Vec<Text> {
    let blank = (!upper.is_empty() && !lower.is_empty()).then(Text::new);
    upper.into_iter().chain(blank).chain(lower).collect()
}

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
struct Excerpt {
    lines: Vec<Text>,
    clue_count: usize,
}

impl Clues<'_> {
    fn all(&self, width: usize) -> Vec<Text> {
        self.blocks(0, width).flatten().collect()
    }

    /// All the clues if they fit. Otherwise those from `first` on, and a line that says how to see more.
    fn excerpt(&self, first: usize, width: usize, height: usize) -> Excerpt {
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
