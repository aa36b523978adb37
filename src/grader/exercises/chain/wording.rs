//! `strict`: comparing each turn with the lines that the original exercise prints.

use super::referee::{Referee, TurnKind};
use crate::games::chain::themes::Theme;
use crate::games::chain::view::original::{BOT_LOST, MENU, REFUSED, STARTING, YOUR_WORD};
use crate::grader::engine::Fault;
use crate::grader::engine::dialogue::{GameEnd, ScreenLine, Turn, WordingReader};
use crate::grader::engine::phrases::Topic;

/// Checks a turn that `referee` has just judged.
pub fn check_wording(kind: TurnKind, referee: &Referee, turn: &Turn) -> Result<(), Fault> {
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

fn tells_of_loss(line: &ScreenLine) -> bool {
    line.announces(GameEnd::Lost) || line.announces(GameEnd::Over) || Topic::NoWordsLeft.occurs_in(&line.text)
}

fn is_original(line: &ScreenLine) -> bool {
    [STARTING, YOUR_WORD, REFUSED, BOT_LOST].iter().any(|wording| line.is(wording))
}
