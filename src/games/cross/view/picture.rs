//! The picture of a crossword: the grid as far as it is filled, and on a slide the clues beside it.

use std::collections::BTreeMap;

use crate::games::cross::play::{Play, PuzzleStyle};
use crate::games::cross::puzzle::{Cell, Direction, Entry};
use crate::games::{Figure, Medium};
use crate::output::drawing::{Anchor, Drawing, Font, Group, Ink, Path, Pen, Point};
use crate::output::{Locale, msg};

/// The side of a cell. The whole grid is scaled afterwards.
const SIDE: f64 = 40.0;
const CELL: Ink = Ink::themed(0xffffff, 0x2f3644);
const GAP: f64 = 28.0;

pub fn draw(play: &Play, medium: Medium, locale: Locale) -> Figure {
    let (entries, (width, height)) = (play.labelled(), medium.drawing_size());
    let found = entries.iter().filter(|(_, entry)| play.knows(entry)).count();
    let caption = msg!("picture-cross-progress", found = found, total = entries.len());
    let grid = grid(play, &entries).mirrored_if(play.puzzle.is_right_to_left());
    if medium.is_panel() {
        return Figure::new(grid, caption);
    }
    let scale = (0.52 * width / grid.width).min(height / grid.height).min(1.5);
    let clues = clues(play, &entries, locale, width - scale * grid.width - GAP, height);
    let mut drawing = Drawing::default();
    for part in [grid.scaled(scale)].into_iter().chain(clues) {
        let left = if drawing.width > 0.0 { drawing.width + GAP } else { 0.0 };
        let corner = Point::new(left, (height - part.height) / 2.0);
        drawing.place(part, corner);
    }
    drawing.height = height;
    Figure::new(drawing, caption)
}

fn grid(play: &Play, entries: &[(String, &Entry)]) -> Drawing {
    let mut grid = Drawing::new(SIDE * play.puzzle.width() as f64, SIDE * play.puzzle.height() as f64);
    // A cell belongs to one word for a click: to a word that is still open, and if both are open, to the across word.
    let mut owners: BTreeMap<Cell, (bool, Direction)> = BTreeMap::new();
    // A cell is green if either of its words is found.
    let mut is_found: BTreeMap<Cell, bool> = BTreeMap::new();
    let mut labels: BTreeMap<Cell, Vec<&str>> = BTreeMap::new();
    for (label, entry) in entries {
        let claim = (play.knows(entry), entry.direction);
        for (cell, _) in entry.cells() {
            owners.entry(cell).and_modify(|owner| *owner = claim.min(*owner)).or_insert(claim);
            *is_found.entry(cell).or_default() |= claim.0;
        }
        let label = if play.style == PuzzleStyle::Free { label.trim_end_matches(['a', 'd']) } else { label };
        let at_start = labels.entry(entry.start).or_default();
        at_start.extend((!at_start.contains(&label)).then_some(label));
    }
    for (label, entry) in entries {
        let claim = (play.knows(entry), entry.direction);
        let name = format!("{label}: {} {}", entry.clue, entry.enumeration());
        let group = match claim {
            (true, _) => Group::Named(format!("{name}: {}", entry.spelling)),
            (false, _) => Group::Button { name, command: format!("answer {label} ") },
        };
        grid.group(group, |grid| {
            for (cell, letter) in entry.cells().filter(|(cell, _)| owners[cell] == claim) {
                let corner = Point::new(SIDE * cell.col as f64, SIDE * cell.row as f64);
                let fill = if is_found[&cell] { CELL.mixed(Ink::GOOD, 0.2) } else { CELL };
                grid.fill_and_stroke(Path::rectangle(corner, SIDE, SIDE), fill, Pen::new(Ink::QUIET, 1.5));
                if let Some(labels) = labels.get(&cell) {
                    let font = Font::bold(13.0).with_ink(Ink::FIRST);
                    grid.write(&labels.join(" "), font, Anchor::Start, corner.moved(2.5, 12.5));
                }
                if let Some(letter) = play.shown_letter(cell, letter) {
                    grid.write_centred(
                        letter,
                        Font::bold(23.0),
                        corner.moved(0.54 * SIDE, 0.61 * SIDE),
                        0.8 * SIDE,
                    );
                }
            }
        });
    }
    grid
}

/// The clues in the largest type that fits `width` and `height`. `None` if they would be too small to read.
fn clues(
    play: &Play,
    entries: &[(String, &Entry)],
    locale: Locale,
    width: f64,
    height: f64,
) -> Option<Drawing> {
    const SIZES_AND_COLUMNS: [(f64, usize); 8] =
        [(20.0, 1), (17.0, 1), (14.0, 1), (13.0, 2), (12.0, 2), (11.0, 2), (10.0, 2), (9.0, 2)];
    SIZES_AND_COLUMNS.into_iter().find_map(|(size, columns)| {
        let step = (width + GAP / 2.0) / columns as f64;
        let (mut all, mut corner, mut column) = (Drawing::default(), Point::default(), 1);
        for (index, (label, entry)) in entries.iter().enumerate() {
            let mut block = Drawing::default();
            if index == 0 || entries[index - 1].1.direction != entry.direction {
                block.height = if index == 0 { 0.0 } else { 0.6 * size };
                block.write_line(&locale.plain(&entry.direction.heading()), Font::bold(size), 0.0);
                block.height += 0.2 * size;
            }
            block.append(clue(label, entry, play.knows(entry), size, step - GAP / 2.0));
            if corner.y + block.height > height {
                (corner, column) = (Point::new(corner.x + step, 0.0), column + 1);
            }
            if column > columns || block.height > height {
                return None;
            }
            let below = corner.moved(0.0, block.height);
            all.place(block, std::mem::replace(&mut corner, below));
        }
        Some(all.mirrored_if(play.puzzle.has_right_to_left_clues()))
    })
}

fn clue(label: &str, entry: &Entry, is_found: bool, size: f64, width: f64) -> Drawing {
    let (label_ink, ink) = if is_found { (Ink::GOOD, Ink::GOOD) } else { (Ink::FIRST, Ink::TEXT) };
    let (font, indent) = (Font::regular(size).with_ink(ink), 2.7 * size);
    let mut block = Drawing::default();
    block.write(
        label,
        Font::bold(size).with_ink(label_ink),
        Anchor::End,
        Point::new(indent - 0.5 * size, size),
    );
    for line in font.wrap(&entry.clue_with_lengths(), width - indent) {
        block.write_line(&line, font, indent);
        block.width = block.width.max(indent + font.width(&line));
    }
    block.height += 0.25 * size;
    block
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cross::samples;

    fn drawn(play: &Play, medium: Medium) -> Drawing {
        draw(play, medium, Locale::default()).drawing
    }

    #[test]
    fn only_known_letters_are_shown_and_only_open_words_can_be_clicked() {
        let play = samples::playing(samples::ring()).revealing((0..3).map(|col| Cell { row: 0, col }));
        let panel = drawn(&play, Medium::DEFAULT_PANEL);
        let mut texts = panel.texts();
        texts.sort_unstable();
        assert_eq!(texts, ["1", "2", "3", "A", "C", "T"]);
        assert_eq!(panel.commands(), ["answer 3a ", "answer 1d ", "answer 2d "]);
        assert!(["COW", "TOT", "TOP"].iter().all(|answer| !format!("{panel:?}").contains(answer)));
    }

    #[test]
    fn a_slide_has_the_clues_if_they_can_be_read() {
        let has_clue =
            |puzzle| drawn(&samples::playing(puzzle), Medium::Slide).texts().contains(&"Zebra (6)");
        assert!(has_clue(samples::stripes(30, "Zebra")) && !has_clue(samples::stripes(200, "Zebra")));
    }

    #[test]
    fn a_hebrew_word_starts_on_the_right() {
        let panel = drawn(&samples::playing(samples::single("אב", "")).solved(), Medium::DEFAULT_PANEL);
        let x = |letter| panel.labels().find(|label| label.text == letter).unwrap().start().x;
        assert!(x("א") > x("ב"));
    }
}
