//! The public Rust items. Every later release must keep them, so they are few and their fields are private.

use std::fmt;
use std::sync::Arc;

use crate::commands::COMMANDS;
use crate::games::budget::{Interrupted, Watcher};
use crate::input::Allowed;
use crate::input::limits;
use crate::interpreter::{Host, Interpreter, Origin, Settings};
use crate::native;
use crate::output::{self, Colour, Failure, Lang, LangChoice, Locale, Screen, json_line};

/// How a session starts. By default it chooses a seed and speaks English.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    seed: Option<u64>,
    lang: Lang,
    allowed: Allowed,
}

impl Options {
    /// Sets the seed of the random numbers, as `--seed` does.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Starts in the words of each original exercise, as `--lang original` does.
    pub fn original_wording(self) -> Self {
        Self { lang: self.lang.with(LangChoice::Original), ..self }
    }

    /// Lets scripts, lessons and handouts run `test`, as `--allow-run` does.
    pub fn allow_run(self) -> Self {
        Self { allowed: Allowed { run: true, ..self.allowed }, ..self }
    }

    /// Lets scripts, lessons and handouts read and replace any file, as `--allow-files` does.
    pub fn allow_files(self) -> Self {
        Self { allowed: Allowed { files: true, ..self.allowed }, ..self }
    }
}

/// A session of all five games.
pub struct Ludoteca(Interpreter);

impl Ludoteca {
    /// Starts a session.
    pub fn new(options: Options) -> Self {
        let Options { seed, lang, allowed } = options;
        let (is_seed_chosen, seed) = (seed.is_some(), seed.unwrap_or_else(native::fresh_seed));
        let settings = Settings {
            seed,
            is_seed_chosen,
            lang,
            allowed,
            platform: native::PLATFORM,
            ..Settings::default()
        };
        Self(Interpreter::new(&COMMANDS, settings))
    }

    /// Runs one line, or several with `\n` between them, such as a block. A command gives one reply, a comment
    /// gives none, and a script gives one for each of its commands. Relative paths start at the working directory.
    /// Nothing is printed, and nothing waits.
    ///
    /// # Errors
    ///
    /// Returns an error if the command fails. A failed command changes nothing. In a script, the
    /// lines before it keep their effect.
    pub fn run(&mut self, line: &str) -> Result<Vec<Reply>, Error> {
        let mut collector = Collector { result: Ok(Vec::new()), bytes: 0 };
        // The collector holds any failure, and `quit` has nothing to end here.
        let _ = self.0.run_lines([line.into()], &self.0.scope(Origin::Hidden), &mut collector);
        collector.result
    }
}

/// The result of a command.
pub struct Reply(Arc<output::Reply>);

impl Reply {
    /// What the program prints on standard output through a pipe: plain, 80 columns wide.
    pub fn text(&self) -> String {
        self.0.page(Screen::PAPER).body.paint(Colour::Off)
    }

    /// The object that `--json` prints, on one line.
    pub fn json(&self) -> String {
        json_line(&self.0.json())
    }

    /// The warnings, such as those about lines of a file that were skipped.
    pub fn warnings(&self) -> Vec<String> {
        self.0.notes.warnings(self.0.lang.locale)
    }
}

/// Why a command failed. It displays as the cause and the fix.
#[derive(Clone, Debug)]
pub struct Error(Failure, Locale);

impl Error {
    /// The object that `--json` prints, on one line.
    pub fn json(&self) -> String {
        json_line(&self.0.json(self.1))
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.1.plain(&self.0.message()))
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Reply").field(&self.json()).finish()
    }
}

impl fmt::Debug for Ludoteca {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Ludoteca").field("seed", &self.0.snapshot().seed).finish_non_exhaustive()
    }
}

struct Collector {
    result: Result<Vec<Reply>, Error>,
    /// Roughly the size of all replies. They have a limit, because a loop can give any number of them.
    bytes: usize,
}

impl Watcher for Collector {
    fn progress(&self, _done: u64, _total: u64) -> Result<(), Interrupted> {
        limits::REPLIES.check(self.bytes).map_err(|_| Interrupted)
    }
}

impl Host for Collector {
    fn reply(&mut self, reply: Arc<output::Reply>) {
        const BYTES_OF_A_REPLY: usize = 256;
        self.bytes += BYTES_OF_A_REPLY + reply.outcome.held_bytes();
        if let Ok(replies) = &mut self.result {
            replies.push(Reply(reply));
        }
    }

    fn failure(&mut self, failure: Failure, locale: Locale) {
        self.result = Err(Error(limits::REPLIES.check(self.bytes).err().unwrap_or(failure), locale));
    }
}
