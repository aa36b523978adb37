//! The program: it reads its flags, and then runs commands from its arguments, a pipe or the shell.

mod completions;
mod console;
mod device;
mod editor;
mod flags;
mod keyboard;
mod progress;

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use console::{Console, Format};
use device::ColourChoice;
use editor::Input;
use flags::{CommandLine, Flags};
use keyboard::{catch_ctrl_c, is_ctrl_c_pressed};

use crate::commands::COMMANDS;
use crate::input::{Allowed, PipedLines};
use crate::interpreter::{Halt, Host, Interpreter, Origin, Platform, Settings, SourceLine, greeting};
use crate::native;
use crate::output::{Colour, Failure, Lang, LangChoice, Locale, Screen, msg};

#[derive(Clone, Copy)]
enum Status {
    Success = 0,
    CommandFailed = 1,
    WrongFlag = 2,
    ProgramDidNotPass = 3,
}

/// Runs the `ludoteca` program on the standard streams. `arguments` do not include its own name.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let mut command_line = CommandLine::default();
    let parsed = command_line.read(arguments).and_then(|()| command_line.finish());
    let status = match parsed {
        Ok((flags, lines)) => run(&flags, &lines, lang_of(flags.lang.iter().copied())),
        Err(failure) => report_failure(&failure, lang_of(command_line.langs()).locale, Status::WrongFlag),
    };
    ExitCode::from(status as u8)
}

/// The values of `--lang` follow `LUDOTECA_LANG`, which may have a form such as `it_IT.UTF-8`.
/// An unknown language in that variable is ignored.
fn lang_of(flags: impl Iterator<Item = LangChoice>) -> Lang {
    let name = env::var("LUDOTECA_LANG").unwrap_or_default();
    let default = LangChoice::named(&name).or_else(|| Locale::of_tag(&name).map(LangChoice::Language));
    default.into_iter().chain(flags).fold(Lang::default(), Lang::with)
}

fn run(flags: &Flags, lines: &[String], lang: Lang) -> Status {
    let mut console = Console::new(flags.color, if flags.json { Format::Json } else { Format::Text });
    let mut status = Status::Success;
    if flags.help {
        console.print(&flags::usage(lang.locale).paint(Colour::Off));
    } else if flags.version {
        console.print(concat!("ludoteca ", env!("CARGO_PKG_VERSION"), "\n"));
    } else if let Some(shell) = flags.completions {
        console.print(&completions::script(shell));
    } else {
        let Flags { seed, keep_going, echo, .. } = *flags;
        let allowed = Allowed { files: flags.allow_files, run: flags.allow_run };
        let (is_seed_chosen, seed) = (seed.is_some(), seed.unwrap_or_else(native::fresh_seed));
        let platform = Platform {
            files: || native::files(is_ctrl_c_pressed),
            catch_ctrl_c,
            ask: editor::ask,
            ..native::PLATFORM
        };
        let settings = Settings { seed, is_seed_chosen, lang, keep_going, echo, allowed, platform };
        crate::grader::clean_up_on_signals();
        let mut interpreter = Interpreter::new(&COMMANDS, settings);
        status = run_session(&mut interpreter, lines, flags.i, &mut console);
    }
    match console.finish() {
        Ok(()) => status,
        Err(error) => {
            let failure = Failure::new(msg!("cli-output-unwritable", error = error.to_string()));
            report_failure(&failure, lang.locale, Status::CommandFailed)
        }
    }
}

/// The shell always ends with success.
fn run_session(
    interpreter: &mut Interpreter,
    lines: &[String],
    stays_in_shell: bool,
    console: &mut Console,
) -> Status {
    let wants_shell = stays_in_shell || (lines.is_empty() && io::stdin().is_terminal());
    let result = if lines.is_empty() && !wants_shell {
        run_piped(interpreter, console)
    } else {
        let scope = interpreter.scope(Origin::Hidden);
        let scope = if wants_shell { scope } else { scope.with_stdin(|| Box::new(io::stdin())) };
        interpreter.run_lines(lines.iter().map(|line| line.as_str().into()), &scope, console)
    };
    if wants_shell && result != Err(Halt::Quit) {
        if lines.is_empty() && io::stdin().is_terminal() && io::stdout().is_terminal() {
            greet(interpreter.locale(), console);
        }
        run_shell(interpreter, console);
        Status::Success
    } else if console.has_failed() {
        Status::CommandFailed
    } else if console.has_failed_program() {
        Status::ProgramDidNotPass
    } else {
        Status::Success
    }
}

/// Reads and runs lines until Ctrl-D or `quit`. No error ends it.
fn run_shell(interpreter: &mut Interpreter, console: &mut Console) {
    catch_ctrl_c();
    let scope = interpreter.scope(Origin::Typed);
    loop {
        let result = match console.read(&interpreter.view(), None) {
            Input::Lines(lines) => interpreter.run_lines(lines.lines().map(Into::into), &scope, console),
            Input::Cancelled => Ok(()),
            Input::Ended => return,
        };
        if result == Err(Halt::Quit) {
            return;
        }
    }
}

fn greet(locale: Locale, console: &mut Console) {
    let mut page = greeting(console.screen(), locale);
    page.quiet(msg!("shell-banner-keys"));
    // The system's language is only offered, so that a script gives the same output everywhere.
    let system = sys_locale::get_locale().and_then(|tag| Locale::of_tag(&tag));
    if let Some(system) = system.filter(|system| locale == Locale::default() && *system != locale) {
        page.say(system.text(&msg!("shell-language-offer", code = system.code())));
    }
    console.show(page.body);
}

fn run_piped(interpreter: &mut Interpreter, console: &mut Console) -> Result<(), Halt> {
    let (mut piped, mut failure) = (PipedLines::new(io::stdin(), interpreter.locale()), None);
    let lines = (1..).map_while(|number| {
        let text = piped.next()?.map_err(|error| failure = Some(error)).ok()?;
        let place = Some((PipedLines::<io::Stdin>::NAME, number));
        Some(SourceLine { text: text.into(), place, is_awaited: piped.would_wait() })
    });
    let result = interpreter.run_lines(lines, &interpreter.scope(Origin::Hidden), console);
    failure.map_or(result, |failure| Err(interpreter.report(failure, console)))
}

fn report_failure(failure: &Failure, locale: Locale, status: Status) -> Status {
    Console::new(ColourChoice::Auto, Format::Text).print_error(&failure.text(Screen::PAPER, locale));
    status
}
