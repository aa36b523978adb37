//! The walk of the user's function, beside the shortest way out.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Window, frames, plain_floor};
use crate::games::State;
use crate::games::room::bot::BotWalk;
use crate::games::room::map::Tile;
use crate::games::room::rules::Play;
use crate::output::{Extent, Frame, Locale, Outcome, Page, Screen, decimal, msg};

pub struct BotWalkReport {
    pub bot: String,
    pub start: Play,
    pub walk: BotWalk,
    /// The number of steps of the shortest way out, if there is one.
    pub shortest: Option<usize>,
    pub watch: bool,
}

impl BotWalkReport {
    /// The map after so many steps. An arrow shows how the bot has last left a cell.
    fn draw_map(&self, page: &mut Page, count: usize) {
        /// The lines beside the map: the heading, the sentences below it and two prompts.
        const OTHER_LINES: usize = 6;
        let (taken, rest) = self.walk.steps.split_at(count);
        let play =
            Play { player: rest.first().map_or(self.walk.end, |(cell, _)| *cell), ..self.start.clone() };
        let window = Window::new(&play, page, OTHER_LINES, Extent::Fitted);
        let heading = msg!("bot-walk-heading", name = self.bot, count = count);
        window.draw_with_arrows(page, &play, heading, taken.iter().copied(), plain_floor);
    }
}

impl Outcome for BotWalkReport {
    fn json(&self, _: Locale) -> Value {
        json!({ "steps": self.walk.steps.len(), "state": self.walk.state, "shortest": self.shortest })
    }

    fn text(&self, page: &mut Page) {
        let steps = self.walk.steps.len();
        self.draw_map(page, steps);
        page.say(match self.walk.state {
            State::Won => msg!("bot-walk-won"),
            State::Lost if self.start.map[self.walk.end] == Tile::Hole => msg!("bot-walk-hole"),
            State::Lost => msg!("bot-walk-off-grid"),
            State::Playing => msg!("bot-walk-stopped"),
        });
        page.say(match (self.shortest, self.walk.state) {
            (None, _) => msg!("room-no-way-out"),
            (Some(shortest), State::Won) if shortest == steps => msg!("bot-walk-is-shortest"),
            (Some(shortest), State::Won) => {
                msg!("bot-walk-longer", count = shortest, ratio = decimal(steps as f64 / shortest as f64, 1))
            }
            (Some(shortest), _) => msg!("bot-walk-shortest", count = shortest),
        });
    }

    fn animation(&self, screen: Screen, locale: Locale) -> Vec<Frame> {
        const MAX_FRAMES: usize = 150;
        const FRAME_TIME: Duration = Duration::from_millis(70);
        let total = if self.watch { self.walk.steps.len() } else { 0 };
        frames(total, MAX_FRAMES, FRAME_TIME, |count| {
            let mut page = Page::new(screen, locale);
            self.draw_map(&mut page, count);
            page
        })
    }
}
