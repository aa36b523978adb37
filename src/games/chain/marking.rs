//! Judging a transcript by replaying it from the student's own opening.

use super::rules::{Position, Refusal};
use super::themes::{self, Theme};
use super::view::original::{BOT_LOST, MENU, REFUSED, STARTING, YOUR_WORD};
use crate::games::classroom::{Judge, LegacyFault, MarkOptions, Printed, Transcript, is_crash};
use crate::input::Document;
use crate::output::Failure;
use crate::output::wording::quoted;

pub fn judge(MarkOptions { case, .. }: MarkOptions) -> Result<Judge, Failure> {
    case.unneeded()?;
    Ok(Box::new(|output| Ok(replay(output)?)))
}

fn replay(output: &Document) -> Result<(), LegacyFault> {
    let mut lines = Transcript::new(output);
    if !lines.rest().iter().any(|line| line.is(STARTING) || line.is(YOUR_WORD)) {
        return Err(LegacyFault::Unreadable(format!(
            "no opening is in it: expected \"{STARTING}\" and the bot's word"
        )));
    }
    let theme = chosen_theme(&mut lines)?;
    lines.expect(STARTING, "the bot announces its opening")?;
    let mut play = opening(theme, &lines)?;
    loop {
        play = bots_word(play, &mut lines)?;
        if play.legal().is_empty() && lines.rest().iter().any(tells_of_loss) {
            lines.accept(YOUR_WORD);
        } else {
            lines.expect(YOUR_WORD, "the bot asks for a word after each of its own")?;
        }
        let Some(word) = players_word(&play, &mut lines)? else { return ending_at_the_prompt(&play, &lines) };
        play = play.after(word);
        if play.legal().is_empty() {
            lines
                .expect(BOT_LOST, &format!("no unused word starts with {}, so the bot loses", due(&play)))?;
            return lines
                .peek()
                .map_or(Ok(()), |_| Err(lines.fault("the game is over, so the program should stop")));
        }
    }
}

/// A transcript may start after the menu; then the opening word shows the theme.
fn chosen_theme(lines: &mut Transcript) -> Result<Option<&'static Theme>, LegacyFault> {
    if lines.peek().is_some_and(|line| line.is(STARTING)) {
        return Ok(None);
    }
    for wording in MENU {
        lines.expect(wording, "the program starts with the sheet's menu")?;
    }
    let number = lines.take_if(|line| Theme::named(&line.key).is_some());
    Ok(number.and_then(|number| Theme::named(&number.key)))
}

fn opening(theme: Option<&'static Theme>, lines: &Transcript) -> Result<Position, LegacyFault> {
    let word = lines.peek().map_or("", |line| line.text);
    let holds_the_word = |theme: &&'static Theme| theme.is_original() && theme.list().find(word).is_some();
    let theme = theme.or_else(|| themes::ALL.iter().find(holds_the_word));
    let theme = theme.ok_or_else(|| {
        lines.fault(format!("the bot must open with a word of a theme, not {}", quoted(word)))
    })?;
    Ok(Position::new(theme.list()))
}

fn bots_word(play: Position, lines: &mut Transcript) -> Result<Position, LegacyFault> {
    let available = play.legal().first().map_or("", |&word| play.list.spelling(word)).to_owned();
    let why = match lines.peek() {
        None => format!("the output ends, but the bot should say a word such as \"{available}\""),
        Some(line) if line.is(BOT_LOST) => format!("the bot gives up, but it could say \"{available}\""),
        Some(line) => match play.judge(line.text) {
            Ok(word) if !line.is(play.list.spelling(word)) => {
                format!("the bot prints {}, not just the word", quoted(line.text))
            }
            Ok(word) => {
                lines.take();
                return Ok(play.after(word));
            }
            Err(refusal) => format!("the bot says {}, which {}", quoted(line.text), explain(&play, refusal)),
        },
    };
    Err(lines.fault(why))
}

/// The word that is accepted after any refused ones, or `None` if the player types no more.
fn players_word(play: &Position, lines: &mut Transcript) -> Result<Option<usize>, LegacyFault> {
    let is_stuck = play.legal().is_empty();
    loop {
        if lines.follows_blank_line() && lines.accept(REFUSED) {
            continue;
        }
        let Some(typed) = lines.take_if(|line| !(is_the_programs(line) || is_stuck && tells_of_loss(line)))
        else {
            return Ok(None);
        };
        let is_refused = lines.peek().is_some_and(|next| next.is(REFUSED));
        match play.judge(typed.text) {
            Ok(word) if !is_refused => return Ok(Some(word)),
            Ok(word) if typed.is(play.list.spelling(word)) => {
                return Err(lines.fault(format!("{} is a right word, but it is refused", quoted(typed.text))));
            }
            // The sheet compares spellings strictly, so a program need not take ё for е.
            Ok(_) => {
                lines.take();
            }
            Err(refusal) => {
                lines.expect(REFUSED, &format!("{} {}", quoted(typed.text), explain(play, refusal)))?
            }
        }
        lines.accept(YOUR_WORD);
    }
}

/// The input may run out while the program waits for a word.
fn ending_at_the_prompt(play: &Position, lines: &Transcript) -> Result<(), LegacyFault> {
    match (lines.rest(), play.legal().is_empty()) {
        ([], _) => Ok(()),
        ([line, ..], true) if line.is(BOT_LOST) => {
            Err(lines.fault("it is the player who has no word, not the bot"))
        }
        (closing, true) if !closing.iter().any(is_the_programs) => Ok(()),
        _ => {
            Err(lines
                .fault("the player's word should stand here; the transcript must include what was typed"))
        }
    }
}

/// The sheet has no words for the player's loss, so a program may use its own.
fn tells_of_loss(line: &Printed) -> bool {
    !is_the_programs(line)
        && line.mentions(&[
            "youlose",
            "youlost",
            "iwin",
            "iwon",
            "gameover",
            "noword",
            "nomoreword",
            "проигр",
            "нетслов",
        ])
}

fn is_the_programs(line: &Printed) -> bool {
    is_crash(line.text) || [STARTING, YOUR_WORD, REFUSED, BOT_LOST].iter().any(|wording| line.is(wording))
}

fn explain(play: &Position, refusal: Refusal) -> String {
    match refusal {
        Refusal::Unknown => "is not in the theme".to_owned(),
        Refusal::Used => "has already been used".to_owned(),
        Refusal::Letter => format!("does not start with {}", due(play)),
    }
}

fn due(play: &Position) -> String {
    quoted(&play.due_letter().map(String::from).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mark(lines: &[&str]) -> Result<(), LegacyFault> {
        replay(&Document::new("t", lines.join("\n")))
    }

    #[test]
    fn any_fitting_word_of_the_bots_is_right() {
        assert_eq!(
            mark(&[
                STARTING,
                "кот",
                YOUR_WORD,
                "зебра",
                REFUSED,
                "ТИГР",
                "рыба",
                YOUR_WORD,
                "аист",
                BOT_LOST
            ]),
            Ok(())
        );
        assert_eq!(mark(&[STARTING, "жираф", "You lose!"]), Ok(()));
        assert_eq!(mark(&[STARTING, "кот", YOUR_WORD, "", REFUSED, "тигр.", REFUSED, YOUR_WORD]), Ok(()));
    }

    #[test]
    fn the_broken_rule_is_named() {
        for (lines, at, rule) in [
            (
                &[STARTING, "аист", YOUR_WORD, "тигр", "рыба", YOUR_WORD, "аист", BOT_LOST][..],
                8,
                "already been used",
            ),
            (&[STARTING, "кот", YOUR_WORD, "тигр", BOT_LOST], 5, "could say \"рыба\""),
            (&[STARTING, "кот", YOUR_WORD, "Тигр", REFUSED], 5, "is a right word"),
            (&[STARTING, "кот", YOUR_WORD, REFUSED], 4, "what was typed"),
            (&[STARTING, "['кот']", YOUR_WORD], 2, "not just the word"),
            (&[STARTING, "жираф", YOUR_WORD, "You win!"], 5, "not in the theme"),
            (&[STARTING, "жираф"], 3, "asks for a word"),
        ] {
            assert!(
                matches!(mark(lines), Err(LegacyFault::Wrong { line, why }) if line == at && why.contains(rule)),
                "{rule}"
            );
        }
    }
}
