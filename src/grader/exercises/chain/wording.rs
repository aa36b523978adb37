//! The lines that the original exercise prints for each event, which `strict` requires.

use super::referee::{Referee, TurnKind};
use super::word::Word;
use crate::games::chain::themes::{self, Theme};
use crate::games::chain::view::original::{BOT_LOST, MENU, REFUSED, STARTING, YOUR_WORD};
use crate::grader::engine::Fault;
use crate::grader::engine::dialogue::Outcome;
use crate::grader::engine::dialogue::{Line, Turn, WordingReader};
use crate::grader::engine::phrases::Topic;

/// Checks a turn that `referee` has just judged.
pub fn check(kind: TurnKind, referee: &Referee, turn: &Turn) -> Result<(), Fault> {
    let mut lines = WordingReader::new(turn);
    match kind {
        // A transcript may start after the menu.
        TurnKind::Opened if lines.accept(STARTING) => {}
        TurnKind::Opened => {
            MENU.iter().try_for_each(|wording| lines.expect(wording))?;
            lines.accept_if(|line| Theme::named(&line.text).is_some());
            lines.expect(STARTING)?;
        }
        TurnKind::Answered => {}
        TurnKind::Refused => {
            lines.expect(REFUSED)?;
            lines.accept(YOUR_WORD);
            return expect_no_more_words(referee, lines);
        }
        TurnKind::BotLost => return lines.expect(BOT_LOST).and_then(|()| lines.expect_end()),
    }
    lines.expect(&referee.history.last.spelling)?;
    if referee.history.is_stuck() && lines.rest().iter().any(tells_of_loss) {
        lines.accept(YOUR_WORD);
    } else {
        lines.expect(YOUR_WORD)?;
    }
    expect_no_more_words(referee, lines)
}

/// Allows refusals of inputs that do not look like words, and then the player's loss in any words.
fn expect_no_more_words(referee: &Referee, mut lines: WordingReader) -> Result<(), Fault> {
    loop {
        if lines.rest().get(1).is_some_and(|line| line.is(REFUSED)) {
            lines.accept_if(|line| !is_original(line));
        }
        if !lines.accept(REFUSED) {
            break;
        }
        lines.accept(YOUR_WORD);
    }
    if referee.history.is_stuck() && lines.accept_if(tells_of_loss) {
        while lines.accept_if(|line| !is_original(line)) {}
    }
    lines.expect_end()
}

fn tells_of_loss(line: &Line) -> bool {
    line.announces(Outcome::Lost) || line.announces(Outcome::Over) || Topic::NoWordsLeft.occurs_in(&line.text)
}

fn is_original(line: &Line) -> bool {
    [STARTING, YOUR_WORD, REFUSED, BOT_LOST].iter().any(|wording| line.is(wording))
}

/// Whether these lines show a choice from the original exercise's menu, and the opening is a word
/// of another of its themes.
pub fn is_of_another_theme(opening: &Word, lines: &[Line]) -> bool {
    let mut after_menu = lines.iter().skip_while(|line| !MENU.last().is_some_and(|wording| line.is(wording)));
    let holds_opening = |theme: &'static Theme| theme.list().find(&opening.spelling).is_some();
    let chosen = after_menu.nth(1).and_then(|line| themes::original().find(|theme| theme.name == line.text));
    chosen.is_some_and(|theme| !holds_opening(theme)) && themes::original().any(holds_opening)
}
