//! The picture of a race: the text, with Bella's hops as arcs above it and Amira's below it.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use super::trace::chosen_items;
use super::{letter, result};
use crate::games::hop::rules::{Player, Race};
use crate::games::hop::solver::Track;
use crate::games::{Figure, Medium, legend};
use crate::output::drawing::{Anchor, Drawing, Font, Ink, Path, Pen, Point};
use crate::output::{Locale, Message, msg};

/// Every character gets the same width, so that a class can count the letters of a hop.
const PITCH: f64 = 14.0;
const ROW_HEIGHT: f64 = 64.0;
const TILE_HEIGHT: f64 = 24.0;
const ARC_HEIGHT: f64 = 13.0;
const LETTER: Font = Font::regular(18.0);

/// One character of the picture. A letter has its index in the track.
#[derive(Clone, Copy)]
struct Tile {
    shown: char,
    letter: Option<usize>,
}

/// `track` may be only the beginning of the text that `race` ran over.
pub fn draw(track: &Track, race: &Race, medium: Medium, locale: Locale) -> Figure {
    let (columns, max_rows) = if medium.is_panel() { (42, 6) } else { (84, 8) };
    let (rows, merge) = (rows(&tiles(track), columns), track.merge([0, 1]));
    let is_whole = track.values.len() as u64 == race.letters;
    let has_merge = |row: &Vec<Tile>| merge.is_some() && row.iter().any(|tile| tile.letter == merge);
    let meeting = rows.iter().position(has_merge);
    // The last row of a beginning is not the end of the text, so it need not be shown.
    let total =
        if is_whole { rows.len() } else { rows.len().min(max_rows.max(meeting.map_or(0, |row| row + 2))) };
    let hops: [BTreeMap<usize, usize>; 2] = [0, 1]
        .map(|start| track.path(start).map(|from| (from, from + usize::from(track.values[from]))).collect());

    let (mut drawing, mut next) = (Drawing::default(), 0);
    for index in chosen_items(total, meeting.as_slice(), max_rows) {
        if index > next {
            add_gap(&mut drawing);
        }
        drawing.append(row(&rows[index], &hops, merge));
        next = index + 1;
    }
    if !is_whole {
        add_gap(&mut drawing);
    }
    let names = [Player::Bella, Player::Amira].map(|player| (ink(player), Message::verbatim(player)));
    let meeting = merge.map(|merge| (Ink::HIGHLIGHT, msg!("picture-hop-meeting", letter = merge + 1)));
    drawing.append(legend(names.into_iter().chain(meeting), locale));
    Figure::new(drawing, race.finish().map(|finish| result(finish, race.letters)).unwrap_or_default())
}

/// The letters with what stands between them. An umlaut that counts as two letters is shown as those two.
fn tiles(track: &Track) -> Vec<Tile> {
    const MAX_BETWEEN_LETTERS: usize = 4;
    let Track { text, values, offsets } = track;
    let mut tiles = Vec::new();
    for (index, (&offset, &value)) in offsets.iter().zip(values).enumerate() {
        let end = offsets.get(index + 1).map_or(text.len(), |&next| next as usize);
        let mut characters = text[offset as usize..end].chars();
        let is_second_half = index > 0 && offsets[index - 1] == offset;
        let shown = match characters.next().filter(|_| !is_second_half) {
            Some(written) if written.is_control() => '¶',
            written => written.unwrap_or(letter(value)),
        };
        tiles.push(Tile { shown, letter: Some(index) });
        let visible = |character: char| {
            if character.is_control() || character.is_whitespace() { ' ' } else { character }
        };
        let mut between: Vec<char> = characters.map(visible).take(10 * MAX_BETWEEN_LETTERS).collect();
        between.dedup_by(|one, other| *one == ' ' && *other == ' ');
        if between.len() > MAX_BETWEEN_LETTERS {
            between = vec![' ', '…', ' '];
        }
        tiles.extend(between.into_iter().map(|shown| Tile { shown, letter: None }));
    }
    tiles
}

/// Breaks the text after spaces, and inside a word that is longer than a row.
fn rows(tiles: &[Tile], columns: usize) -> Vec<Vec<Tile>> {
    let mut rows: Vec<Vec<Tile>> = Vec::new();
    for word in tiles.split_inclusive(|tile| tile.shown == ' ').flat_map(|word| word.chunks(columns)) {
        match rows.last_mut().filter(|row| row.len() + word.len() <= columns) {
            Some(row) => row.extend(word),
            None => rows.push(word.to_vec()),
        }
    }
    rows
}

/// `hops` are Bella's and Amira's, each from one letter to another.
fn row(tiles: &[Tile], hops: &[BTreeMap<usize, usize>; 2], merge: Option<usize>) -> Drawing {
    let mut row = Drawing::new(PITCH * (tiles.len() + 2) as f64, ROW_HEIGHT);
    let centre = |column: usize| Point::new(PITCH * (column as f64 + 1.5), ROW_HEIGHT / 2.0);
    let places: BTreeMap<usize, Point> =
        tiles.iter().enumerate().filter_map(|(column, tile)| Some((tile.letter?, centre(column)))).collect();
    if let (Some((&first, _)), Some((&last, _))) = (places.first_key_value(), places.last_key_value()) {
        for (player, hops) in [Player::Bella, Player::Amira].into_iter().zip(hops) {
            for (from, to) in hops.range(..first).next_back().into_iter().chain(hops.range(first..=last)) {
                // From the meeting on, both make the same hops. Paler arcs let the meeting stand out.
                let is_shared = merge.is_some_and(|merge| *from >= merge);
                let pen = Pen::new(ink(player).mixed(Ink::PAPER, if is_shared { 0.5 } else { 0.0 }), 2.0);
                add_arc(&mut row, player, pen, places.get(from).copied(), places.get(to).copied());
            }
        }
    }
    for (column, Tile { shown, letter }) in tiles.iter().enumerate().filter(|(_, tile)| tile.shown != ' ') {
        let (fill, ink) =
            match hops.each_ref().map(|hops| letter.is_some_and(|letter| hops.contains_key(&letter))) {
                [true, true] if *letter == merge => (Some(Ink::HIGHLIGHT), Ink::BLACK),
                [true, true] => (Some(Ink::HIGHLIGHT.mixed(Ink::PAPER, 0.6)), Ink::TEXT),
                [true, false] => (Some(ink(Player::Bella)), Ink::PAPER),
                [false, true] => (Some(ink(Player::Amira)), Ink::PAPER),
                [false, false] => (None, if letter.is_some() { Ink::TEXT } else { Ink::QUIET }),
            };
        if let Some(fill) = fill {
            let corner = centre(column).moved(-PITCH / 2.0, -TILE_HEIGHT / 2.0);
            row.fill(Path::rounded(corner, PITCH, TILE_HEIGHT, 4.0), fill);
        }
        row.write(&shown.to_string(), LETTER.with_ink(ink), Anchor::Middle, centre(column).moved(0.0, 5.5));
    }
    if let Some(&meeting) = merge.and_then(|merge| places.get(&merge)) {
        add_star(&mut row, meeting.moved(0.0, -TILE_HEIGHT));
    }
    row
}

fn add_star(row: &mut Drawing, centre: Point) {
    let corner = |index: u8| {
        let (radius, angle) =
            (if index.is_multiple_of(2) { 14.0 } else { 6.5 }, f64::from(index) * TAU / 10.0);
        centre.moved(radius * angle.sin(), -radius * angle.cos())
    };
    row.fill_and_stroke(Path::through((0..=10).map(corner)), Ink::HIGHLIGHT, Pen::new(Ink::TEXT, 1.2));
}

/// A hop that starts or ends in another row reaches to the edge of this row.
fn add_arc(row: &mut Drawing, player: Player, pen: Pen, from: Option<Point>, to: Option<Point>) {
    let down = if player == Player::Bella { -1.0 } else { 1.0 };
    let base = ROW_HEIGHT / 2.0 + down * TILE_HEIGHT / 2.0;
    let (left, right) = (from.map_or(0.0, |from| from.x), to.map_or(row.width, |to| to.x));
    // A curve reaches three quarters of the way to its control points.
    let lift = if from.is_some() && to.is_some() { 1.33 } else { 1.0 };
    let top = base + down * (lift * ARC_HEIGHT).min(8.0 + (right - left) / 4.0);
    let end = |x, place: Option<Point>| Point::new(x, if place.is_some() { base } else { top });
    let inset = (right - left) / 8.0;
    let arc =
        [end(left, from), Point::new(left + inset, top), Point::new(right - inset, top), end(right, to)];
    row.stroke(Path::curve(arc), pen);
}

/// Dots that stand for rows that are left out.
fn add_gap(drawing: &mut Drawing) {
    let centre = Point::new(drawing.width / 2.0, drawing.height + 8.0);
    drawing.fill(
        [-14.0, 0.0, 14.0].into_iter().map(|x| Path::circle(centre.moved(x, 0.0), 2.5)).collect(),
        Ink::QUIET,
    );
    drawing.height += 16.0;
}

fn ink(player: Player) -> Ink {
    if player == Player::Bella { Ink::FIRST } else { Ink::SECOND }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hop::rules::Rules;

    fn texts(text: &str) -> String {
        let track = Track::new(text, Rules::Latin);
        draw(&track, &track.race(), Medium::DEFAULT_PANEL, Locale::default()).drawing.texts().concat()
    }

    #[test]
    fn the_picture_shows_the_letters_that_count_and_where_the_paths_meet() {
        assert_eq!(texts("Bär, 1234567 da!"), "Baer…da!BellaAmiraThe paths meet on letter 3");
    }

    #[test]
    fn a_long_text_shows_its_beginning_the_meeting_and_its_end() {
        let shown = texts(&format!("{}ax{}z", "b".repeat(2000), "b".repeat(2000)));
        assert!(shown.len() < 300 && shown.contains("ax") && shown.contains("zBella"), "{shown}");
    }
}
