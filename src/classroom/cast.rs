//! A lesson as an asciicast v2 file, for asciinema to play.

use std::time::Duration;

use serde_json::json;

use super::demo::{Demo, Pace};
use crate::command::legacy::Value;
use crate::games::Context;
use crate::games::budget::{Interrupted, Watcher};
use crate::input::{Replace, limits};
use crate::interpreter::Effect;
use crate::interpreter::{Host, Interpreter, Script, Settings};
use crate::output::{Colour, Failure, Frame, Notice, Reply, Screen, Text, rewind};
use crate::session::Snapshot;

const SCREEN: Screen = Screen { width: 80, height: 24 };

/// Plays the lesson in a session of its own, which starts with the seed and wording of `now`.
pub fn write(
    script: Script,
    now: &Snapshot,
    target: &Value,
    replace: Replace,
    context: &mut Context,
) -> Result<Effect, Failure> {
    context
        .files
        .check_write(&context.files.locate(&target.text), replace)
        .map_err(|failure| target.blame(failure))?;
    let header = json!({ "version": 2, "width": SCREEN.width, "height": SCREEN.height, "title": script.document.file_name() });
    let mut camera = Camera {
        watcher: context.watcher,
        cast: format!("{header}\n"),
        clock: Duration::ZERO,
        failure: None,
    };
    let demo = Demo { script: Script { scope: script.scope.rehearsing(), ..script }, pace: Pace::Automatic };
    // The camera keeps any failure, and `quit` only ends the lesson.
    let _ = Interpreter::new(
        &super::COMMANDS,
        Settings { seed: Some(now.seed), lang: now.lang, ..Settings::default() },
    )
    .run_demo(&demo, &mut camera);
    limits::RECORDING.check(camera.cast.len())?;
    camera.failure.map_or(Ok(()), Err)?;
    context.write(target, camera.cast.as_bytes(), replace)?;
    let seconds = camera.clock.as_secs();
    let sentence =
        format!("Wrote {}: {}:{:02} minutes for `asciinema play`.", target.text, seconds / 60, seconds % 60);
    Effect::reply(Notice::done(sentence, json!({ "file": target.text, "seconds": seconds })))
}

struct Camera<'a> {
    watcher: &'a dyn Watcher,
    cast: String,
    clock: Duration,
    failure: Option<Failure>,
}

impl Camera<'_> {
    fn film(&mut self, output: &str) {
        if !output.is_empty() {
            self.cast += &format!(
                "{}\n",
                json!([self.clock.as_millis() as f64 / 1000.0, "o", output.replace('\n', "\r\n")])
            );
        }
    }
}

impl Watcher for Camera<'_> {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        if self.cast.len() > limits::RECORDING.bytes {
            Err(Interrupted)
        } else {
            self.watcher.progress(done, total)
        }
    }
}

impl Host for Camera<'_> {
    fn reply(&mut self, reply: std::sync::Arc<Reply>) {
        for frame in reply.outcome.animation(SCREEN, reply.lang.locale) {
            let erase = rewind(&frame.text);
            self.play(frame);
            self.film(&erase);
        }
        let page = reply.page(SCREEN);
        self.show(page.body.then(page.aside));
    }

    fn failure(&mut self, failure: Failure, _: crate::output::Locale) {
        self.failure = Some(failure);
    }

    fn show(&mut self, text: Text) {
        self.film(&text.paint(Colour::On));
    }

    fn play(&mut self, frame: Frame) {
        self.show(frame.text);
        self.clock += frame.wait;
    }

    fn screen(&self) -> Screen {
        SCREEN
    }
}
