//! Handouts: Markdown whose `ludoteca` blocks hold commands and what they print.

use super::{Halt, Host, Interpreter, Scope, Settings};
use crate::games::budget::{Interrupted, Watcher};
use crate::input::limits;
use crate::output::{Colour, Failure, Reply, Screen};

pub const OPENING: &str = "```ludoteca";
const PROMPT: &str = "> ";

/// A block of one command.
pub fn block(command: &str, output: &str) -> String {
    format!("{OPENING}\n{PROMPT}{command}\n{output}```\n")
}

/// A new session with seed 0, which writes nothing and gives each command's output as text.
pub struct Rehearsal<'a> {
    interpreter: Interpreter,
    scope: Scope,
    watcher: &'a dyn Watcher,
    pub failures: usize,
}

impl<'a> Rehearsal<'a> {
    pub fn new(scope: Scope, watcher: &'a dyn Watcher) -> Self {
        Self {
            interpreter: Interpreter::new(Settings { seed: Some(0), ..Settings::default() }),
            scope: scope.rehearsing(),
            watcher,
            failures: 0,
        }
    }

    /// Its standard output or its error, as lines that can stand in a block.
    pub fn output(&mut self, command: &str) -> Result<String, Failure> {
        let mut capture = Capture { watcher: self.watcher, text: String::new(), fatal: None };
        self.failures += usize::from(
            self.interpreter.run_line(command, None, &self.scope, &mut capture) == Err(Halt::Failed),
        );
        limits::RECORDING.check(capture.text.len())?;
        capture.fatal.map_or(Ok(()), Err)?;
        // A prefix keeps a line of output from passing for a command or a fence.
        let inert = |line: &str| {
            format!(
                "{}{}\n",
                if line.trim_start().starts_with("```") {
                    "'"
                } else if line.starts_with('>') {
                    " "
                } else {
                    ""
                },
                line.trim_end()
            )
        };
        Ok(capture.text.trim_end().lines().map(inert).collect())
    }
}

struct Capture<'a> {
    watcher: &'a dyn Watcher,
    text: String,
    fatal: Option<Failure>,
}

impl Watcher for Capture<'_> {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        if self.text.len() > limits::RECORDING.bytes {
            Err(Interrupted)
        } else {
            self.watcher.progress(done, total)
        }
    }
}

impl Host for Capture<'_> {
    fn reply(&mut self, reply: Reply) {
        self.text += &reply.page(Screen::PAPER).body.paint(Colour::Off);
    }

    fn failure(&mut self, failure: Failure) {
        if failure.is_fatal() {
            self.fatal = Some(failure);
        } else {
            // A script's path depends on where the check was started.
            self.text += &failure.without_place().text(Screen::PAPER).paint(Colour::Off);
        }
    }
}

/// A handout, cut into what is kept as it is and what is replayed.
pub enum Piece<'a> {
    Prose(&'a str),
    Command(Exchange<'a>),
}

pub struct Exchange<'a> {
    /// The line with the command.
    pub line: &'a str,
    pub command: &'a str,
    /// That of the block's fence.
    pub indent: &'a str,
    pub output: Vec<&'a str>,
}

#[derive(Clone, Copy)]
struct Fence<'a> {
    line: usize,
    indent: &'a str,
    marks: &'a str,
    info: &'a str,
}

impl<'a> Fence<'a> {
    fn on(line: usize, text: &'a str) -> Option<Self> {
        let (indent, rest) = text.split_at(text.len() - text.trim_start().len());
        let mark = rest.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
        let (marks, info) = rest.split_at(rest.len() - rest.trim_start_matches(mark).len());
        (marks.len() >= 3 && !info.contains('`')).then(|| Self { line, indent, marks, info: info.trim() })
    }

    fn is_ours(self) -> bool {
        self.info.split_whitespace().next().is_some_and(|language| language.eq_ignore_ascii_case("ludoteca"))
    }
}

/// Fails with the line of a block that never closes, or of output that follows no command.
pub fn parse(text: &str) -> Result<Vec<Piece<'_>>, (usize, &'static str)> {
    let mut pieces = Vec::new();
    let mut open: Option<Fence> = None;
    for (number, line) in (1..).zip(text.lines()) {
        match (open, Fence::on(number, line)) {
            (None, fence) => open = fence,
            (Some(opened), Some(fence)) if fence.marks.starts_with(opened.marks) && fence.info.is_empty() => {
                open = None
            }
            (Some(opened), _) if opened.is_ours() => {
                let inner = line.strip_prefix(opened.indent).unwrap_or(line);
                match (inner.strip_prefix('>'), pieces.last_mut()) {
                    (Some(command), _) => pieces.push(Piece::Command(Exchange {
                        line,
                        command: command.trim_start(),
                        indent: opened.indent,
                        output: Vec::new(),
                    })),
                    (None, Some(Piece::Command(exchange))) => exchange.output.push(line),
                    (None, _) if line.trim().is_empty() => pieces.push(Piece::Prose(line)),
                    (None, _) => {
                        return Err((number, "this line is neither a command nor a command's output"));
                    }
                }
                continue;
            }
            (Some(_), _) => {}
        }
        pieces.push(Piece::Prose(line));
    }
    open.filter(|fence| fence.is_ours())
        .map_or(Ok(pieces), |fence| Err((fence.line, "this block never closes")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn commands(text: &str) -> Vec<(&str, Vec<&str>)> {
        let exchanges = parse(text)
            .unwrap()
            .into_iter()
            .filter_map(|piece| if let Piece::Command(exchange) = piece { Some(exchange) } else { None });
        exchanges.map(|exchange| (exchange.command, exchange.output)).collect()
    }

    #[test]
    fn only_our_own_blocks_are_replayed() {
        let text = "> quote\n````md\n```ludoteca\n> shown\n```\n````\n  ```ludoteca\n  > hop\n  Amira\n  > seed\n  ```\n";
        assert_eq!(commands(text), [("hop", vec!["  Amira"]), ("seed", vec![])]);
    }

    #[test]
    fn a_broken_block_is_refused_with_its_line() {
        assert_eq!(parse("\n```ludoteca\n> hop\n").err().map(|(line, _)| line), Some(2));
        assert_eq!(parse("```ludoteca\nhop\n```\n").err().map(|(line, _)| line), Some(2));
    }
}
