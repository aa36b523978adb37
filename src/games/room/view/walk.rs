//! The room after some steps, or after none.

use serde_json::{Value, json};

use super::{Window, bare_floor, original};
use crate::games::State;
use crate::games::room::map::Direction;
use crate::games::room::rules::{Course, Landing, Play};
use crate::output::{Extent, Locale, Outcome, Page, Style, Text, msg};

pub struct Walk {
    pub start: Play,
    /// Whether the game began with this command.
    pub is_new: bool,
    /// Each step, with the game after it.
    pub steps: Vec<(Direction, Landing, Play)>,
    /// The number of steps that were not taken, because the level ended.
    pub dropped: usize,
    pub next_level: Option<Play>,
    pub extent: Extent,
}

impl Walk {
    pub fn at(start: Play) -> Self {
        Self { start, is_new: false, steps: Vec::new(), dropped: 0, next_level: None, extent: Extent::Fitted }
    }

    /// The game after the last step, in the level of the steps.
    pub fn end(&self) -> &Play {
        self.steps.last().map_or(&self.start, |(.., play)| play)
    }

    pub fn now(&self) -> &Play {
        self.next_level.as_ref().unwrap_or(self.end())
    }

    fn say_what_happened(&self, page: &mut Page) {
        let bumps = self.steps.iter().filter(|(_, landing, _)| *landing == Landing::Wall).count();
        if bumps > 0 {
            page.say(msg!("room-walls-hit", count = bumps));
        }
        match (self.now().state, self.steps.last().map(|(_, landing, _)| landing)) {
            (State::Lost, Some(Landing::OffGrid)) => page.say(msg!("room-lost-off-grid")),
            (State::Lost, Some(Landing::Hole)) => page.say(msg!("room-lost-in-hole")),
            (State::Lost, _) => page.say(msg!("room-lost")),
            (State::Won, _) => page.say(msg!("room-won")),
            (State::Playing, _) => {}
        }
        if self.dropped > 0 {
            page.quiet(msg!("room-steps-not-taken", count = self.dropped));
        }
    }
}

fn level(play: &Play) -> usize {
    match play.course {
        Course::Levels { level, .. } => level,
        Course::Single => 0,
    }
}

/// `lines_above` is the number of lines that the reply had before the room.
fn room(page: &mut Page, play: &Play, extent: Extent, lines_above: usize) {
    /// The heading, the sentences below the map and two prompts.
    const OTHER_LINES: usize = 6;
    let (height, width) = (play.map.height, play.map.width);
    let heading = page.text(match play.course {
        Course::Levels { level, last } => {
            msg!("room-level-heading", level = level, last = last, height = height, width = width)
        }
        Course::Single => msg!("room-heading", height = height, width = width),
    });
    let window = Window::new(play, page, OTHER_LINES + lines_above, extent);
    page.say(window.with_caption(heading, play, page));
    window.draw(page, play, bare_floor);
}

fn original_room(page: &mut Page, play: &Play) {
    page.line(Text::of(Style::Heading, original::level(level(play), play.map.height, play.map.width)));
    Window::whole(play).draw(page, play, bare_floor);
}

impl Outcome for Walk {
    fn json(&self, _: Locale) -> Value {
        let play = self.now();
        json!({ "level": level(play), "map": play.map.rows(Some(play.player)), "player": [play.player.row, play.player.col], "state": play.state })
    }

    fn text(&self, page: &mut Page) {
        let lines_above = page.body.line_count();
        if self.is_new && !self.steps.is_empty() {
            room(page, &self.start, self.extent, lines_above);
            let steps: String = self.steps.iter().map(|(step, ..)| step.letter()).collect();
            page.quiet(msg!("room-after-move", steps = steps));
        }
        if self.next_level.is_some() {
            page.say_in(Style::Good, msg!("room-level-done", level = level(self.end())));
        }
        room(page, self.now(), self.extent, lines_above);
        self.say_what_happened(page);
        if self.is_new && self.now().state == State::Playing {
            page.quiet(msg!("room-how-to-move"));
        }
    }

    fn original(&self, page: &mut Page) {
        if self.is_new {
            page.line(original::WELCOME);
            page.blank();
        }
        if self.is_new || self.steps.is_empty() {
            original_room(page, &self.start);
        }
        for (step, landing, play) in &self.steps {
            if !page.prompted {
                page.line(format!("{}{}", original::PROMPT, step.letter()));
            }
            match landing {
                Landing::OffGrid => page.line(Text::of(Style::Bad, original::OFF_GRID)),
                _ => Window::whole(play).draw(page, play, bare_floor),
            }
            if *landing == Landing::Exit {
                page.line(Text::of(Style::Good, original::ESCAPED));
            }
        }
        if let Some(next) = &self.next_level {
            page.blank();
            original_room(page, next);
        } else if matches!(self.steps.last(), Some((_, Landing::Exit | Landing::Hole, _))) {
            page.aside(|aside| self.say_what_happened(aside));
        }
    }
}
