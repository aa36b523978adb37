//! What the commands of word chain show.

pub(super) mod analysis;
pub(super) mod lists;
pub(super) mod picture;
pub(super) mod turn;

/// The wording of the original exercise.
pub mod original {
    pub const MENU: [&str; 5] =
        ["Hello, let's go play!", "Choose theme:", "1. Animal.", "2. Country.", "3. Plant."];
    pub const STARTING: &str = "I'm starting!";
    pub const YOUR_WORD: &str = "Your word!";
    pub const REFUSED: &str = "No! This word isn't true.";
    pub const BOT_LOST: &str = "Ohh... I'm lose... By!";
}

use super::list::WordList;
use super::themes::Theme;
use crate::command::quote;
use crate::output::{Extent, Message, Page, Style, Text, code, msg};

/// A command whose argument is `word`, written so that it can be typed as it is shown.
fn word_command(command: &str, word: &str) -> Message {
    code(format!("{command} {}", quote(word)))
}

/// A letter as a capital, in the style that makes it stand out.
fn capital(list: &WordList, letter: &str) -> Text {
    Text::of(Style::Key, list.rules().capital(letter))
}

/// The letter that is due after a listed word.
fn letter_after(list: &WordList, word: usize) -> Text {
    capital(list, list.letter(list.links[word].last).unwrap_or_default())
}

/// Shows words linked by arrows. The middle of a long chain is left out, unless the extent is whole.
fn show_chain(page: &mut Page, words: impl ExactSizeIterator<Item = Text>, extent: Extent) {
    const SHOWN_AT_EACH_END: usize = 30;
    const MIN_LEFT_OUT: usize = 6;
    let left_out = words.len().saturating_sub(2 * SHOWN_AT_EACH_END);
    let mut words: Vec<Text> = words.collect();
    if extent == Extent::Fitted && left_out >= MIN_LEFT_OUT {
        let gap = page.text(msg!("chain-words-left-out", count = left_out)).in_style(Style::Quiet);
        words.splice(SHOWN_AT_EACH_END..SHOWN_AT_EACH_END + left_out, [gap]);
    }
    page.say(Text::join(words, " → "));
}

/// The name of a list. The lists of the original exercise have only numbers, so they are described.
fn title(list: &WordList) -> Message {
    let original = list.theme().filter(|theme| theme.is_original());
    original.map_or_else(|| Message::verbatim(list.name()), description)
}

fn description(theme: &Theme) -> Message {
    msg!("chain-theme").attribute(format!("about-{}", theme.name))
}
