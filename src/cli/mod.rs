//! The program: its flags, then commands from its arguments, a pipe or the shell.

mod completions;
mod flags;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use flags::{Flags, Request};

use crate::input::PipedLines;
use crate::interpreter::{self, Halt, Interpreter, Scope};
use crate::output::{Failure, Screen};
use crate::shell::{self, ColourChoice, Console, Format};

const WRONG_FLAG: u8 = 2;

/// Runs the `ludoteca` program on the standard streams. `arguments` do not include its own name.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let flags = match Flags::parse(arguments) {
        Ok(flags) => flags,
        Err(failure) => return complain(&failure, WRONG_FLAG.into()),
    };
    let mut console = Console::new(flags.colour, flags.format);
    let succeeded = match flags.request {
        Some(request) => {
            console.print(&answer(request));
            true
        }
        None => run(&flags, &mut console),
    };
    match console.finish() {
        Ok(()) => ExitCode::from(u8::from(!succeeded)),
        Err(error) => {
            complain(&Failure::new(format!("the output cannot be written: {error}")), ExitCode::FAILURE)
        }
    }
}

fn answer(request: Request) -> String {
    match request {
        Request::Help => flags::usage(),
        Request::Version => format!("ludoteca {}\n", env!("CARGO_PKG_VERSION")),
        Request::Completions(shell) => completions::script(shell),
    }
}

/// Gives whether all went well. In the shell it always has.
fn run(flags: &Flags, console: &mut Console) -> bool {
    let mut interpreter = Interpreter::new(flags.settings);
    let has_commands = !flags.commands.is_empty();
    let wants_shell = flags.interactive || (!has_commands && io::stdin().is_terminal());
    let result = if has_commands || wants_shell {
        let scope = if wants_shell { Scope::piped() } else { Scope::arguments() };
        interpreter
            .run_all(&flags.commands, |interpreter, line| interpreter.run_line(line, None, &scope, console))
    } else {
        run_piped(&mut interpreter, console)
    };
    if !wants_shell || result == Err(Halt::Quit) {
        return !console.has_failed();
    }
    if !has_commands && io::stdin().is_terminal() && io::stdout().is_terminal() {
        shell::greet(console);
    }
    shell::run(&mut interpreter, console);
    true
}

fn run_piped(interpreter: &mut Interpreter, console: &mut Console) -> Result<(), Halt> {
    let (mut lines, scope) = (PipedLines::new(io::stdin()), Scope::piped());
    let numbered = (1..).map_while(|number| Some((number, lines.next()?, lines.would_wait())));
    interpreter.run_all(numbered, |interpreter, (number, line, would_wait)| {
        let result = match line {
            Ok(line) => {
                interpreter.run_line(&line, Some((PipedLines::<io::Stdin>::NAME, number)), &scope, console)
            }
            Err(failure) => Err(interpreter::report(failure, console)),
        };
        if would_wait {
            console.flush();
        }
        result
    })
}

fn complain(failure: &Failure, status: ExitCode) -> ExitCode {
    Console::new(ColourChoice::Auto, Format::Text)
        .print_error(&failure.text(Screen::PAPER, Default::default()));
    status
}
