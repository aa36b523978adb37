//! The room after some steps, or after none.

use serde_json::{Value, json};

use super::{Window, bare_floor, sheet};
use crate::games::State;
use crate::games::room::map::Direction;
use crate::games::room::rules::{Course, Landing, Play};
use crate::output::wording::count;
use crate::output::{Extent, Locale, Outcome, Page, Style, Text};

pub struct Walk {
    pub start: Play,
    /// Whether the game began with this command.
    pub is_new: bool,
    /// Each step, with the game after it.
    pub steps: Vec<(Direction, Landing, Play)>,
    /// Steps that were left when the level ended.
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

    fn news(&self, page: &mut Page) {
        let bumps = self.steps.iter().filter(|(_, landing, _)| *landing == Landing::Wall).count();
        if bumps > 0 {
            page.say(if bumps == 1 {
                "You bump into a wall.".to_owned()
            } else {
                format!("You bump into walls {bumps} times.")
            });
        }
        let lost = |how: &str| {
            Text::of(Style::Bad, "You lose").then(format!("{how}. Go on with `undo` or `room new`."))
        };
        match (self.now().state, self.steps.last().map(|(_, landing, _)| landing)) {
            (State::Lost, Some(Landing::OffGrid)) => page.say(lost(": you stepped off the grid")),
            (State::Lost, Some(Landing::Hole)) => page.say(lost(": you fell into a hole")),
            (State::Lost, _) => page.say(lost("")),
            (State::Won, _) => {
                page.say(Text::of(Style::Good, "You win:").then(" you are out! Try `room new maze` next."))
            }
            (State::Playing, _) => {}
        }
        if self.dropped > 0 {
            page.quiet(format!("{} left over.", count(self.dropped, "step")));
        }
    }
}

fn level(play: &Play) -> usize {
    match play.course {
        Course::Levels { level, .. } => level,
        Course::Single => 0,
    }
}

fn title(play: &Play) -> Text {
    let size = format!("{}×{}", play.map.height, play.map.width);
    match play.course {
        Course::Levels { level, last } => {
            Text::of(Style::Heading, format!("Level {level} of {last}")).then(format!(", {size}"))
        }
        Course::Single => Text::of(Style::Heading, "Map").then(format!(", {size}")),
    }
}

fn english_room(page: &mut Page, play: &Play, extent: Extent) {
    let window = Window::new(play, page, 6, extent);
    page.say(title(play).then(window.caption(play)));
    window.draw(page, play, bare_floor);
}

fn sheet_room(page: &mut Page, play: &Play) {
    page.line(Text::of(Style::Heading, sheet::level(level(play), play.map.height, play.map.width)));
    Window::whole(play).draw(page, play, bare_floor);
}

impl Outcome for Walk {
    fn json(&self, _: Locale) -> Value {
        let play = self.now();
        json!({ "level": level(play), "map": play.map.rows(Some(play.player)), "player": [play.player.row, play.player.col], "state": play.state })
    }

    fn text(&self, page: &mut Page) {
        if self.is_new && !self.steps.is_empty() {
            english_room(page, &self.start, self.extent);
            page.quiet(format!(
                "After `move {}`:",
                self.steps.iter().map(|(step, ..)| step.letter()).collect::<String>()
            ));
        }
        if self.next_level.is_some() {
            page.say_in(Style::Good, format!("You found the exit of level {}.", level(self.end())));
        }
        english_room(page, self.now(), self.extent);
        self.news(page);
        if self.is_new && self.now().state == State::Playing {
            page.quiet("Take G to U with `move n`, `move s`, `move e` and `move w`.");
        }
    }

    fn original(&self, page: &mut Page) {
        if self.is_new {
            page.line(sheet::WELCOME);
            page.blank();
        }
        if self.is_new || self.steps.is_empty() {
            sheet_room(page, &self.start);
        }
        for (step, landing, play) in &self.steps {
            if !page.prompted {
                page.line(format!("{}{}", sheet::PROMPT, step.letter()));
            }
            match landing {
                Landing::OffGrid => page.line(Text::of(Style::Bad, sheet::OFF_GRID)),
                _ => Window::whole(play).draw(page, play, bare_floor),
            }
            if *landing == Landing::Exit {
                page.line(Text::of(Style::Good, sheet::ESCAPED));
            }
        }
        if let Some(next) = &self.next_level {
            page.blank();
            sheet_room(page, next);
        } else if matches!(self.steps.last(), Some((_, Landing::Exit | Landing::Hole, _))) {
            page.aside(|margin| self.news(margin));
        }
    }
}
