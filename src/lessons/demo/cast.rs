//! A lesson as an asciicast v2 file, for asciinema to play.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::player::{Demo, Pace};
use crate::command::Argument;
use crate::games::budget::{Interrupted, Watcher};
use crate::input::{Replace, limits};
use crate::interpreter::{Call, Effect, Host, Interpreter, Settings};
use crate::output::{Colour, Failure, Frame, Locale, Notice, Reply, Screen, Text, msg, rewind};

const SCREEN: Screen = Screen { width: 80, height: 24, colour: Colour::On };

/// Plays the lesson in a session of its own, which starts with the seed and the language of the user's.
pub fn write(demo: Demo, target: &Argument, replace: Replace, call: Call) -> Result<Effect, Failure> {
    let Call { session, commands, context, .. } = call;
    let file = context.files.locate(&target.text);
    if file.extension() != "cast" {
        return Err(target.failure(msg!("demo-cast-ending")).fix(msg!("demo-cast-ending-fix")));
    }
    context.files.check_write(&file, replace).map_err(|failure| target.blame(failure))?;
    let title = demo.name.rsplit(std::path::is_separator).next();
    let header = json!({ "version": 2, "width": SCREEN.width, "height": SCREEN.height, "title": title });
    let mut writer = CastWriter {
        watcher: context.watcher,
        cast: format!("{header}\n"),
        clock: Duration::ZERO,
        failure: None,
    };
    let demo = Demo { scope: demo.scope.writing_to_memory(), pace: Pace::Automatic, ..demo };
    let settings = Settings { seed: session.now().seed, lang: session.now().lang, ..Settings::default() };
    // The writer keeps any failure, and `quit` only ends the lesson.
    let _ = demo.play(&mut Interpreter::new(commands, settings), &mut writer);
    limits::RECORDING.check(writer.cast.len())?;
    writer.progress(0, 0)?;
    writer.failure.map_or(Ok(()), Err)?;
    context.write(target, writer.cast.as_bytes(), replace)?;
    let seconds = writer.clock.as_secs();
    let message =
        msg!("demo-wrote-cast", file = target.text, length = format!("{}:{:02}", seconds / 60, seconds % 60));
    Effect::reply(Notice::done(message, json!({ "file": target.text, "seconds": seconds })))
}

/// A host that writes down what a terminal would show, and when.
struct CastWriter<'a> {
    watcher: &'a dyn Watcher,
    cast: String,
    clock: Duration,
    failure: Option<Failure>,
}

impl CastWriter<'_> {
    fn write_output(&mut self, output: &str) {
        if !output.is_empty() {
            let seconds = self.clock.as_millis() as f64 / 1000.0;
            self.cast += &format!("{}\n", json!([seconds, "o", output.replace('\n', "\r\n")]));
        }
    }
}

impl Watcher for CastWriter<'_> {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        limits::RECORDING.check(self.cast.len()).map_err(|_| Interrupted)?;
        self.watcher.progress(done, total)
    }
}

impl Host for CastWriter<'_> {
    fn reply(&mut self, reply: Arc<Reply>) {
        for frame in reply.outcome.animation(SCREEN, reply.lang.locale) {
            let erase = rewind(&frame.text);
            self.play(frame);
            self.write_output(&erase);
        }
        let page = reply.page(SCREEN);
        self.show(page.body.then(page.aside));
    }

    fn wants_silent_replies(&self) -> bool {
        false
    }

    fn failure(&mut self, failure: Failure, _: Locale) {
        self.failure = Some(failure);
    }

    fn show(&mut self, text: Text) {
        self.write_output(&text.paint(Colour::On));
    }

    fn play(&mut self, frame: Frame) {
        self.show(frame.text);
        self.clock += frame.wait;
    }

    fn screen(&self) -> Screen {
        SCREEN
    }
}
