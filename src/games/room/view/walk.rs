//! The room after some steps, or after none.

use serde_json::{Value, json};

use super::{Window, heading, original, plain_floor};
use crate::games::State;
use crate::games::room::map::Direction;
use crate::games::room::rules::{Landing, Mode, Play};
use crate::output::{Extent, Locale, Outcome, Page, Style, Text, msg};

pub struct Walk {
    pub start: Play,
    /// Whether the game began with this command.
    pub is_new: bool,
    pub steps: Vec<TakenStep>,
    /// The steps of a command that remain when the level ends are not taken.
    pub steps_not_taken: usize,
    pub next_level: Option<Play>,
    pub extent: Extent,
}

pub struct TakenStep {
    pub direction: Direction,
    pub landing: Landing,
    /// The game after the step.
    pub play: Play,
}

impl Walk {
    pub fn at(start: Play) -> Self {
        Self {
            start,
            is_new: false,
            steps: Vec::new(),
            steps_not_taken: 0,
            next_level: None,
            extent: Extent::Fitted,
        }
    }

    /// The game after the last step, in the level of the steps.
    pub fn end(&self) -> &Play {
        self.steps.last().map_or(&self.start, |step| &step.play)
    }

    /// The game after the command, which may be in the next level.
    pub fn now(&self) -> &Play {
        self.next_level.as_ref().unwrap_or(self.end())
    }

    fn last_landing(&self) -> Option<Landing> {
        self.steps.last().map(|step| step.landing)
    }

    fn say_what_happened(&self, page: &mut Page) {
        let walls_hit = self.steps.iter().filter(|step| step.landing == Landing::Wall).count();
        if walls_hit > 0 {
            page.say(msg!("room-walls-hit", count = walls_hit));
        }
        match (self.now().state, self.last_landing()) {
            (State::Lost, Some(Landing::OffGrid)) => page.say(msg!("room-lost-off-grid")),
            (State::Lost, Some(Landing::Hole)) => page.say(msg!("room-lost-in-hole")),
            (State::Lost, _) => page.say(msg!("room-lost")),
            (State::Won, _) => page.say(msg!("room-won")),
            (State::Playing, _) => {}
        }
        if self.steps_not_taken > 0 {
            page.quiet(msg!("room-steps-not-taken", count = self.steps_not_taken));
        }
    }
}

fn level(play: &Play) -> usize {
    match play.mode {
        Mode::Levels { level, .. } => level,
        Mode::Single => 0,
    }
}

/// `lines_above` is the number of lines that the reply had before the room.
fn draw_room(page: &mut Page, play: &Play, extent: Extent, lines_above: usize) {
    /// The lines beside the map: the heading, the sentences below the map and two prompts.
    const OTHER_LINES: usize = 6;
    let heading = page.text(heading(play));
    let window = Window::new(play, page, OTHER_LINES + lines_above, extent);
    page.say(window.with_caption(heading, play, page));
    window.draw(page, play, plain_floor);
}

fn draw_original_room(page: &mut Page, play: &Play) {
    page.line(Text::of(
        Style::Heading,
        original::level_heading(level(play), play.map.height, play.map.width),
    ));
    Window::whole(play).draw(page, play, plain_floor);
}

impl Outcome for Walk {
    fn json(&self, _: Locale) -> Value {
        let play = self.now();
        let (map, player) = (play.map.rows(Some(play.player)), [play.player.row, play.player.col]);
        json!({ "level": level(play), "map": map, "player": player, "state": play.state })
    }

    fn text(&self, page: &mut Page) {
        let lines_above = page.body.line_count();
        if self.is_new && !self.steps.is_empty() {
            draw_room(page, &self.start, self.extent, lines_above);
            let steps: String = self.steps.iter().map(|step| step.direction.letter()).collect();
            page.quiet(msg!("room-after-move", steps = steps));
        }
        if self.next_level.is_some() {
            page.say_in(Style::Good, msg!("room-level-done", level = level(self.end())));
        }
        draw_room(page, self.now(), self.extent, lines_above);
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
            draw_original_room(page, &self.start);
        }
        for TakenStep { direction, landing, play } in &self.steps {
            if !page.prompted {
                page.line(format!("{}{}", original::PROMPT, direction.letter()));
            }
            match landing {
                Landing::OffGrid => page.line(Text::of(Style::Bad, original::OFF_GRID)),
                _ => Window::whole(play).draw(page, play, plain_floor),
            }
            if *landing == Landing::Exit {
                page.line(Text::of(Style::Good, original::ESCAPED));
            }
        }
        if let Some(next) = &self.next_level {
            page.blank();
            draw_original_room(page, next);
        } else if matches!(self.last_landing(), Some(Landing::Exit | Landing::Hole)) {
            page.aside(|aside| self.say_what_happened(aside));
        }
    }
}
