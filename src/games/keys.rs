//! Playing a game with single keys. A key that changes the game stands for an ordinary command.

use crate::output::Page;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Character(char),
    /// Tab or Enter.
    Next,
    Backspace,
    Escape,
}

/// Where the next letter is written: the index of a word, and of a letter in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub word: usize,
    pub letter: usize,
}

/// What a key does.
#[derive(Debug, PartialEq, Eq)]
pub enum KeyAction {
    Run(String),
    Redraw,
    Leave,
}

/// A game in progress that takes single keys.
pub trait TakesKeys {
    fn press(&self, key: Key, cursor: &mut Cursor) -> KeyAction;

    /// The game and its keys. It must fit on the screen, because it is redrawn in place.
    fn draw(&self, cursor: Cursor, page: &mut Page);
}
