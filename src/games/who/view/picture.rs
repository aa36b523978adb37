//! The picture of Guess Who: a board of cards, and sheets of the same cards to cut out.

use super::face::{self, Face};
use super::{answer_word, characters_left, command_for, name_list};
use crate::games::picture::A4;
use crate::games::who::meaning::Feature;
use crate::games::who::rules::{Mode, Phase, Play};
use crate::games::who::solver::{Question, Turn};
use crate::games::who::table::{Table, YES};
use crate::games::{Figure, Medium};
use crate::output::drawing::{Drawing, Font, Group, Ink, Path, Pen, Point};
use crate::output::{Locale, Message, msg};

const WIDTH: f64 = face::SIDE;
const NAME_HEIGHT: f64 = 24.0;
const RADIUS: f64 = 9.0;
const GAP: f64 = 8.0;
const PADDING: f64 = 5.0;
const DETAIL: Font = Font::regular(10.0);
/// A larger board shows only cards that remain.
const MAX_CARDS: usize = 48;

pub fn draw(play: &Play, medium: Medium, locale: Locale) -> Figure {
    let (table, remaining) = (&*play.table, &play.board().remaining);
    let is_open = medium.is_panel() && play.phase == Phase::PlayersTurn;
    let cards =
        Cards { can_ask: is_open, can_guess: is_open && play.mode.has_secret(), ..Cards::new(table, locale) };
    let found = match (&play.phase, &**remaining) {
        (Phase::Over { .. }, _) if play.secret.is_some() => play.secret,
        (_, &[last]) => Some(last),
        _ => None,
    };
    let shown = match table.names.len() {
        ..=MAX_CARDS => table.everyone(),
        _ => found.map_or_else(|| remaining.iter().copied().take(MAX_CARDS).collect(), |found| vec![found]),
    };
    let card = |&character: &usize| match remaining.binary_search(&character) {
        Ok(_) => cards.front(character, found == Some(character)),
        Err(_) => cards.back(character),
    };

    let (width, height) = medium.drawing_size();
    let buttons = if medium.is_panel() { buttons(play, locale, width) } else { Drawing::default() };
    let board = board(shown.iter().map(card).collect(), width, height - buttons.height);
    let mut drawing = Drawing::new(buttons.width.max(board.width), 0.0);
    let left = (drawing.width - board.width) / 2.0;
    drawing.place(board, Point::new(left, 0.0));
    drawing.append(buttons);

    let count = characters_left(play);
    let cut =
        (remaining.len() > MAX_CARDS && found.is_none()).then(|| first_cards(MAX_CARDS, remaining.len()));
    let question = match &play.phase {
        Phase::BotAsks(question) => Some(table.sentence(*question)),
        Phase::BotGuesses(guessed) => Some(msg!("picture-who-guess", name = name_list(table, guessed))),
        Phase::PlayersTurn | Phase::Over { .. } => None,
    };
    let caption = Message::Joined([count].into_iter().chain(question).chain(cut).collect(), " · ");
    let sheets = if medium == Medium::Paper { sheets(table, locale) } else { Vec::new() };
    Figure { sheets, ..Figure::new(drawing, caption) }
}

fn first_cards(shown: usize, total: usize) -> Message {
    msg!("picture-who-first-cards", shown = shown, total = total)
}

/// Draws the cards of one table. They all have the same size.
struct Cards<'a> {
    table: &'a Table,
    locale: Locale,
    /// What each attribute means. It is empty if the table has no faces.
    features: Vec<Option<Feature>>,
    /// The attributes that are written on a card.
    written: Vec<usize>,
    max_details: usize,
    can_ask: bool,
    can_guess: bool,
}

impl<'a> Cards<'a> {
    /// Cards that have in writing only what their faces do not show.
    fn new(table: &'a Table, locale: Locale) -> Self {
        let attributes = 0..table.attributes.len();
        let has_faces = !table.names.is_empty() && table.appearance(0).is_some();
        let features: Vec<_> =
            attributes.clone().filter(|_| has_faces).map(|attribute| table.feature(attribute)).collect();
        let written =
            attributes.filter(|&attribute| features.get(attribute).is_none_or(Option::is_none)).collect();
        Self { table, locale, features, written, max_details: 10, can_ask: false, can_guess: false }
    }

    fn face_height(&self) -> f64 {
        if self.features.is_empty() { 0.0 } else { face::SIDE }
    }

    fn height(&self) -> f64 {
        let lines = self.written.len().min(self.max_details) as f64;
        self.face_height()
            + NAME_HEIGHT
            + if lines > 0.0 { lines * DETAIL.line_height() + 2.0 * PADDING } else { 0.0 }
    }

    fn outline(&self) -> Path {
        Path::rounded(Point::default(), WIDTH, self.height(), RADIUS)
    }

    /// A value in words. A yes/no attribute is named only if it is true.
    fn describe(&self, character: usize, attribute: usize) -> Option<String> {
        let column = &self.table.attributes[attribute];
        match column.is_yes_no {
            true => self.table.has(character, attribute).then(|| column.name.clone()),
            false => Some(format!("{}: {}", column.name, self.table.cell(character, attribute))),
        }
    }

    /// A click asks whether the secret character has the same value as this one.
    fn ask_about(&self, character: usize, attribute: Option<usize>) -> Group {
        attribute.filter(|_| self.can_ask).map_or(Group::Plain, |attribute| {
            ask_button(
                self.table,
                Question { attribute, value: self.table.columns[attribute][character] },
                self.locale,
            )
        })
    }

    fn front(&self, character: usize, is_found: bool) -> Drawing {
        const MAX_SPOKEN_VALUES: usize = 30;
        let values =
            (0..self.table.attributes.len()).filter_map(|attribute| self.describe(character, attribute));
        let name = &self.table.names[character];
        let description = format!("{name}. {}", Vec::from_iter(values.take(MAX_SPOKEN_VALUES)).join(", "));
        let mut card = Drawing::new(WIDTH, self.height());
        card.group(Group::Named(description), |card| {
            card.fill(self.outline(), Ink::SURFACE);
            if let Some(appearance) = self.table.appearance(character) {
                let face = Face::new(name, appearance);
                card.fill(
                    Path::rounded(Point::default(), WIDTH, face::SIDE + NAME_HEIGHT / 2.0, RADIUS),
                    face.backdrop,
                );
                let attribute = |feature| self.features.iter().position(|shown| *shown == Some(feature));
                card.place(
                    face.drawing(&|feature| self.ask_about(character, attribute(feature))),
                    Point::default(),
                );
            }
            self.add_name(card, character, is_found);
            self.add_details(card, character);
            let pen = if is_found { Pen::new(Ink::HIGHLIGHT, 5.0) } else { Pen::new(Ink::BORDER, 1.0) };
            card.stroke(self.outline(), pen);
        });
        card
    }

    fn add_name(&self, card: &mut Drawing, character: usize, is_found: bool) {
        let (name, corner) = (&self.table.names[character], Point::new(0.0, self.face_height()));
        let (plate, ink) = if is_found {
            (Ink::HIGHLIGHT, Ink::BLACK)
        } else {
            (Ink::themed(0x2b3445, 0x46536b), Ink::rgb(0xffffff))
        };
        let guess = || Group::Button {
            name: self.locale.plain(&msg!("picture-who-guess", name = name)),
            command: command_for(self.table, Turn::Guess(character)),
        };
        card.group(if self.can_guess { guess() } else { Group::Plain }, |card| {
            // The plate is round only where it lies at the card's edge.
            card.fill(Path::rounded(corner, WIDTH, NAME_HEIGHT, RADIUS), plate);
            for (has_neighbour, down) in
                [(corner.y > 0.0, 0.0), (!self.written.is_empty(), NAME_HEIGHT / 2.0)]
            {
                if has_neighbour {
                    card.fill(Path::rectangle(corner.moved(0.0, down), WIDTH, NAME_HEIGHT / 2.0), plate);
                }
            }
            let centre = corner.moved(WIDTH / 2.0, NAME_HEIGHT / 2.0);
            card.write_centred(name, Font::bold(16.0).with_ink(ink), centre, WIDTH - PADDING);
        });
    }

    /// A value as it is written on a card. The value says more than its heading, so the heading is cut first.
    fn detail(&self, character: usize, attribute: usize) -> Option<String> {
        let (column, value) = (&self.table.attributes[attribute], self.table.cell(character, attribute));
        if column.is_yes_no {
            return self.describe(character, attribute);
        }
        // Text that is a little too wide is made smaller.
        let room = 1.3 * (WIDTH - PADDING) - DETAIL.width(": ") - DETAIL.width(value);
        let is_heading_shown =
            room > 3.0 * DETAIL.size && self.features.get(attribute).is_none_or(Option::is_none);
        let heading = is_heading_shown.then(|| DETAIL.first_lines(&column.name, room, 1).concat() + ": ");
        Some(heading.unwrap_or_default() + value)
    }

    fn add_details(&self, card: &mut Drawing, character: usize) {
        let detail = |&attribute: &usize| Some((Some(attribute), self.detail(character, attribute)?));
        let mut details: Vec<_> = self.written.iter().filter_map(detail).take(self.max_details + 1).collect();
        if details.len() > self.max_details {
            details.splice(self.max_details - 1.., [(None, "…".to_owned())]);
        }
        let mut centre =
            Point::new(WIDTH / 2.0, self.face_height() + NAME_HEIGHT + PADDING + DETAIL.line_height() / 2.0);
        for (attribute, text) in details {
            card.group(self.ask_about(character, attribute), |card| {
                card.write_centred(&text, DETAIL, centre, WIDTH - PADDING)
            });
            centre.y += DETAIL.line_height();
        }
    }

    /// A card that is turned down. It keeps its name, so that the class can see who is ruled out.
    fn back(&self, character: usize) -> Drawing {
        let (name, height) = (&self.table.names[character], self.height());
        let mut card = Drawing::new(WIDTH, height);
        card.group(Group::Named(self.locale.plain(&msg!("picture-who-ruled-out", name = name))), |card| {
            card.fill(self.outline(), Ink::SURFACE);
            let (centre, arm) =
                (Point::new(WIDTH / 2.0, (height - NAME_HEIGHT) / 2.0 + PADDING), height / 10.0);
            let stroke = |down: f64| Path::through([centre.moved(-arm, -down), centre.moved(arm, down)]);
            card.stroke([arm, -arm].map(stroke).into_iter().collect(), Pen::new(Ink::BORDER, arm / 2.5));
            let centre = Point::new(WIDTH / 2.0, height - NAME_HEIGHT / 2.0 - 2.0);
            card.write_centred(name, Font::regular(14.0).with_ink(Ink::QUIET), centre, WIDTH - PADDING);
        });
        card
    }
}

fn ask_button(table: &Table, question: Question, locale: Locale) -> Group {
    Group::Button {
        name: locale.plain(&table.sentence(question)),
        command: command_for(table, Turn::Ask(question)),
    }
}

/// The cards in rows, as large as `width` and `height` allow.
fn board(cards: Vec<Drawing>, width: f64, height: f64) -> Drawing {
    const MAX_SCALE: f64 = 1.6;
    let card_height = cards.first().map_or(0.0, |card| card.height);
    let scale = |columns: usize| {
        let length = |count: usize, side: f64| count as f64 * (side + GAP) - GAP;
        MAX_SCALE
            .min(width / length(columns, WIDTH))
            .min(height / length(cards.len().div_ceil(columns), card_height))
    };
    let columns = (1..=cards.len()).max_by(|&one, &other| scale(one).total_cmp(&scale(other))).unwrap_or(1);
    let (scale, columns) = (scale(columns), cards.len().div_ceil(cards.len().div_ceil(columns).max(1)));
    in_rows(cards, columns, GAP).scaled(if columns > 0 { scale } else { 1.0 })
}

fn in_rows(cards: Vec<Drawing>, columns: usize, gap: f64) -> Drawing {
    let mut rows = Drawing::default();
    for (index, card) in cards.into_iter().enumerate() {
        let (column, row) = ((index % columns) as f64, (index / columns) as f64);
        let corner = Point::new(column * (card.width + gap), row * (card.height + gap));
        rows.place(card, corner);
    }
    rows
}

/// What the player can say now: an answer to the bot, or a question that splits the remaining characters.
fn buttons(play: &Play, locale: Locale, width: f64) -> Drawing {
    const FONT: Font = Font::regular(16.0).with_ink(Ink::FIRST);
    const HEIGHT: f64 = 30.0;
    const MAX_ROWS: usize = 2;
    const MAX_VALUES: usize = 8;
    let (table, remaining) = (&*play.table, &play.board().remaining);
    let answer = |(answer, command): (bool, &str)| {
        let name = locale.plain(&answer_word(answer));
        (name.clone(), Group::Button { name, command: command.into() })
    };
    let questions = table.attributes.iter().enumerate().flat_map(|(attribute, column)| {
        let values =
            if column.is_yes_no { YES..YES + 1 } else { 0..column.values.len().min(MAX_VALUES) as u32 };
        values.map(move |value| Question { attribute, value })
    });
    let splits = |question: &Question| {
        let is_true = |&character: &usize| question.is_true_of(&table.columns, character);
        remaining.iter().any(is_true) && !remaining.iter().all(is_true)
    };
    let question = |question: Question| {
        let column = &table.attributes[question.attribute];
        let text = match table.feature(question.attribute) {
            _ if column.is_yes_no => column.name.clone(),
            Some(_) => column.values[question.value as usize].clone(),
            None => table.spell(question),
        };
        (text, ask_button(table, question, locale))
    };
    let choices: Box<dyn Iterator<Item = (String, Group)>> = match play.phase {
        Phase::BotAsks(_) | Phase::BotGuesses(_) => {
            Box::new([(true, "yes"), (false, "no")].into_iter().map(answer))
        }
        Phase::PlayersTurn if play.mode != Mode::Think => Box::new(questions.filter(splits).map(question)),
        Phase::PlayersTurn | Phase::Over { .. } => Box::new(std::iter::empty()),
    };

    let mut rows = vec![Drawing::default()];
    for (text, group) in choices {
        let mut button = Drawing::new((FONT.width(&text) + 18.0).clamp(2.0 * HEIGHT, width / 3.0), HEIGHT);
        button.group(group, |button| {
            let outline = Path::rounded(Point::default(), button.width, HEIGHT, HEIGHT / 2.0);
            button.fill_and_stroke(outline, Ink::FIRST.tint(), Pen::new(Ink::FIRST, 1.0));
            button.write_centred(
                &text,
                FONT,
                Point::new(button.width / 2.0, HEIGHT / 2.0),
                button.width - 12.0,
            );
        });
        let has_room = rows.len() < MAX_ROWS;
        match rows.last_mut().filter(|row| row.width + PADDING + button.width <= width) {
            Some(row) => row.place(button, Point::new(row.width + PADDING, 0.0)),
            None if has_room => rows.push(button),
            None => break,
        }
    }
    // The space for the buttons never changes, so that the cards stay in their places.
    let mut all = Drawing::new(width, MAX_ROWS as f64 * (HEIGHT + PADDING) + PADDING);
    for (index, row) in rows.into_iter().enumerate() {
        let corner = Point::new((width - row.width) / 2.0, 2.0 * PADDING + index as f64 * (HEIGHT + PADDING));
        all.place(row, corner);
    }
    all
}

/// Every card, face up, between lines to cut along. The sheets are A4, and
/// their content also fits on Letter paper.
fn sheets(table: &Table, locale: Locale) -> Vec<Drawing> {
    const MAX_PRINTED_CARDS: usize = 600;
    const COLUMNS: usize = 4;
    const SCALE: f64 = 1.12;
    let ((width, height), top, room) = (A4, 60.0, 710.0);
    let mut cards = Cards { max_details: 24, ..Cards::new(table, locale) };
    // A face says clearly enough whether it has a hat, but a copy in black and white loses the hair's colour.
    let is_written = |attribute: &usize| {
        cards.written.contains(attribute) || cards.features[*attribute] == Some(Feature::HairColour)
    };
    cards.written = (0..table.attributes.len()).filter(is_written).collect();
    let (cell_width, cell_height) = (WIDTH + GAP, cards.height() + GAP);
    let cell = |&character: &usize| {
        let mut cell = Drawing::new(cell_width, cell_height);
        cell.stroke(Path::rectangle(Point::default(), cell_width, cell_height), Pen::new(Ink::QUIET, 0.3));
        cell.place(cards.front(character, false), Point::new(GAP / 2.0, GAP / 2.0));
        cell
    };
    let printed: Vec<usize> = (0..table.names.len().min(MAX_PRINTED_CARDS)).collect();
    let cut = (printed.len() < table.names.len()).then(|| first_cards(printed.len(), table.names.len()));
    let advice = locale.plain(&Message::sentences([msg!("picture-who-cut-out")].into_iter().chain(cut)));
    let sheet = |characters: &[usize]| {
        let mut sheet = Drawing::new(width, height);
        sheet.write_centred(
            &advice,
            Font::regular(10.0).with_ink(Ink::QUIET),
            Point::new(width / 2.0, top - 16.0),
            width - top,
        );
        let left = (width - SCALE * COLUMNS as f64 * cell_width) / 2.0;
        sheet.place(
            in_rows(characters.iter().map(cell).collect(), COLUMNS, 0.0).scaled(SCALE),
            Point::new(left, top),
        );
        sheet
    };
    printed.chunks(COLUMNS * (room / (SCALE * cell_height)) as usize).map(sheet).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::games::who::query::Query;
    use crate::games::who::reader::{BuiltIn, table_of};

    fn drawn(play: &Play, medium: Medium) -> Figure {
        draw(play, medium, Locale::default())
    }

    fn with_secret(secret: usize) -> Play {
        Play { mode: Mode::Secret, secret: Some(secret), ..Play::filter(BuiltIn::English.table()) }
    }

    #[test]
    fn the_secret_changes_the_picture_only_when_the_game_is_over() {
        let picture = |play: Play| format!("{:?}", drawn(&play, Medium::DEFAULT_PANEL).drawing);
        assert_eq!(picture(with_secret(1)), picture(with_secret(2)));
        assert_ne!(picture(with_secret(1).guessing(0)), picture(with_secret(2).guessing(0)));
    }

    #[test]
    fn only_remaining_cards_and_useful_questions_can_be_clicked() {
        let play = with_secret(5);
        let play = play.asking(&Query::parse(&play.table, "Beard").unwrap());
        let panel = drawn(&play, Medium::DEFAULT_PANEL).drawing;
        let guesses: Vec<&str> =
            panel.commands().into_iter().filter(|line| line.starts_with("guess")).collect();
        assert_eq!(guesses, ["guess Bill", "guess David", "guess Philip", "guess Richard"]);
        assert!(panel.commands().contains(&"ask Hair Colour=Red") && !panel.texts().contains(&"Hat"));
        assert_eq!(drawn(&play, Medium::Slide).drawing.commands(), [""; 0]);
    }

    #[test]
    fn a_table_without_faces_gets_cards_with_text() {
        let play = Play::filter(Arc::new(table_of("Name;Legs;Barks\nRex;4;yes\nTweety;2;no\n")));
        assert_eq!(
            drawn(&play, Medium::Slide).drawing.texts(),
            ["Rex", "Legs: 4", "Barks", "Tweety", "Legs: 2"]
        );
    }

    #[test]
    fn a_large_table_shows_its_first_cards_and_says_so() {
        let rows: String = (0..700).map(|number| format!("P{number};{}\n", number % 7)).collect();
        let figure = drawn(&Play::filter(Arc::new(table_of(&format!("Name;Day\n{rows}")))), Medium::Paper);
        assert_eq!(figure.drawing.texts().len(), 2 * MAX_CARDS);
        assert!(Locale::default().plain(&figure.caption).ends_with("first 48 of 700 cards are shown."));
        assert!(figure.sheets[0].texts()[0].ends_with("first 600 of 700 cards are shown."));
    }
}
