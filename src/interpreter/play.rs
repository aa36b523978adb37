//! `play`: a game that takes single keys and is redrawn in place.

use std::rc::Rc;

use super::table::{Call, Command, Effect};
use super::{Halt, Host, Interpreter, KeyInput, Origin, Relay};
use crate::games::keys::{Cursor, KeyAction, TakesKeys};
use crate::output::{Failure, Page, msg};
use crate::session::Snapshot;

pub fn command() -> Command {
    Command::new("play", msg!("play-help"), play).ordinary_word()
}

fn play(call: Call, (): ()) -> Result<Effect, Failure> {
    if game_in_play(call.session.now()).is_none() {
        return Err(Failure::new(msg!("play-no-game")).fix(msg!("play-no-game-fix")));
    }
    Ok(Effect::Continue(Box::new(|interpreter, host| take_keys(Cursor::default(), interpreter, host))))
}

fn game_in_play(now: &Snapshot) -> Option<&dyn TakesKeys> {
    now.game(now.current?).takes_keys()
}

/// Ends by showing the game as it then stands.
fn take_keys(mut cursor: Cursor, interpreter: &mut Interpreter, host: &mut dyn Host) -> Result<(), Halt> {
    // The keys are the user's own, even if a script has started `play`.
    let scope = interpreter.scope(Origin::Hidden);
    while let Some(game) = game_in_play(interpreter.snapshot()) {
        let mut page = Page::new(host.screen(), interpreter.locale());
        game.draw(cursor, &mut page);
        let key = match host.key(page.body) {
            KeyInput::Key(key) => key,
            KeyInput::Later => {
                host.suspend(Rc::new(move |interpreter, host, _| take_keys(cursor, interpreter, host)));
                return Err(Halt::Suspended);
            }
            KeyInput::NoKeyboard => {
                let failure = Failure::new(msg!("play-no-keyboard")).fix(msg!("play-no-keyboard-fix"));
                return Err(interpreter.report(failure, host));
            }
        };
        match game.press(key, &mut cursor) {
            KeyAction::Redraw => {}
            KeyAction::Leave => break,
            KeyAction::Run(line) => {
                interpreter.run_line(line.as_str().into(), &scope, &mut Relay::only_failures(host))?;
            }
        }
    }
    host.end_keys();
    interpreter.run_line("show".into(), &scope, host)
}
