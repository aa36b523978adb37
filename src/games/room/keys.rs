//! Walking through a room with the arrow keys.

use super::rules::Play;
use super::view::walk::Walk;
use crate::games::keys::{Cursor, Key, KeyAction, TakesKeys};
use crate::output::{Outcome, Page, msg};

impl TakesKeys for Play {
    fn press(&self, key: Key, _: &mut Cursor) -> KeyAction {
        let line = match key {
            Key::Up => "move n",
            Key::Down => "move s",
            Key::Left => "move w",
            Key::Right => "move e",
            Key::Character('q' | 'Q') | Key::Escape => return KeyAction::Leave,
            Key::Character(_) | Key::Next | Key::Backspace => return KeyAction::Redraw,
        };
        KeyAction::Run(line.to_owned())
    }

    fn draw(&self, _: Cursor, page: &mut Page) {
        Walk::at(self.clone()).text(page);
        page.quiet(msg!("play-room-keys"));
    }
}
