use super::*;
use crate::games::cross::puzzle::{Direction, Puzzle};
use crate::games::cross::samples;
use crate::output::Colour;

/// A puzzle of this size with an across word in every row. Clue `n` says "Clue number n".
fn rows(width: usize, height: usize) -> Play {
    let entry = |row| {
        let clue = format!("Clue number {}, which needs a second line", row + 1);
        samples::entry(&"A".repeat(width), &clue, (row, 0), Direction::Across)
    };
    samples::playing(Puzzle { entries: (0..height).map(entry).collect() })
}

fn asked(first: Option<&str>, extent: Extent) -> Event {
    Event::Asked { first: first.map(String::from), extent }
}

fn shown(play: &Play, event: Event, screen: Screen) -> String {
    let mut page = Page::new(screen, Locale::default());
    Shown { play: play.clone(), event, with_solution: false }.text(&mut page);
    page.body.paint(Colour::Off)
}

#[test]
fn the_grid_and_some_clues_fit_in_a_small_terminal() {
    for (width, height) in [(5, 4), (15, 15), (20, 21), (24, 20), (26, 10), (28, 20)] {
        let made = Event::Made { left_out: Vec::new(), short_list: None, warnings: 0 };
        let screen = shown(&rows(width, height), made, Screen::terminal(80, 24));
        assert!(screen.lines().count() < 24, "{screen}");
        assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
        assert_eq!(screen.lines().filter(|line| line.contains('│')).count(), height, "{screen}");
        assert!(screen.contains("Across") && screen.contains("2a "), "{screen}");
    }
}

#[test]
fn a_grid_taller_than_the_terminal_keeps_its_column_numbers_and_clues_in_view() {
    let screen = shown(&rows(26, 30), asked(None, Extent::Fitted), Screen::terminal(80, 24));
    let in_view = screen.lines().rev().take(23).collect::<String>();
    assert!(in_view.contains("20        25") && in_view.contains("Across"), "{screen}");
}

#[test]
fn following_the_last_line_of_the_clues_shows_every_clue() {
    let (play, mut first, mut seen) = (rows(20, 20), "1a".to_owned(), String::new());
    for _ in 0..5 {
        let screen = shown(&play, asked(Some(&first), Extent::Fitted), Screen::terminal(80, 24));
        first = screen.split("`cross show ").nth(1).unwrap().split('`').next().unwrap().to_owned();
        seen += &screen;
    }
    assert!((1..=20).all(|number| seen.contains(&format!(" {number}a "))), "{seen}");
}

#[test]
fn after_an_answer_the_clues_go_on_from_the_next_word() {
    let play = rows(15, 20);
    let play = play.revealing(play.puzzle.entries[11].cells().map(|(cell, _)| cell));
    let answered = Event::Answered { label: "12a".into(), answer: "A".into() };
    let screen = shown(&play, answered, Screen::terminal(80, 24));
    assert!(screen.lines().nth(1).unwrap().contains("13a  Clue number 13"), "{screen}");
}

#[test]
fn a_pipe_and_the_option_all_get_every_clue() {
    for (extent, screen) in [(Extent::Fitted, Screen::PAPER), (Extent::Whole, Screen::terminal(80, 24))] {
        let screen = shown(&rows(20, 70), asked(None, extent), screen);
        assert_eq!(screen.matches("Clue number").count(), 70);
    }
}
