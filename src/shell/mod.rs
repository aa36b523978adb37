//! The terminal: the prompt loop, line editing, and the host that prints.

mod console;
mod ctrl_c;
mod editor;
mod progress;

pub use console::{ColourChoice, Console, Format};

use crate::interpreter::{Halt, Host, Interpreter, Scope};
use crate::output::{Column, Page, Style, Table, Text};
use crate::session::GameId;
use editor::Input;

/// Reads and runs lines until Ctrl-D or `quit`. No error ends it.
pub fn run(interpreter: &mut Interpreter, console: &mut Console) {
    ctrl_c::catch();
    loop {
        let lines = match console.read(interpreter.snapshot(), "") {
            Input::Lines(lines) => lines,
            Input::Cancelled => continue,
            Input::Ended => return,
        };
        for line in lines.lines() {
            match interpreter.run_line(line, None, &Scope::typed(), console) {
                Ok(()) | Err(Halt::Failed) => {}
                Err(Halt::Aborted) => break,
                Err(Halt::Quit) => return,
            }
        }
    }
}

pub fn greet(console: &mut Console) {
    let mut page = Page::new(console.screen(), Default::default());
    page.say(
        Text::of(Style::Heading, concat!("ludoteca ", env!("CARGO_PKG_VERSION")))
            .then(": five classroom games. Try one:"),
    );
    let mut table = Table::new([Column::left(""), Column::left("")]);
    for profile in GameId::all().map(GameId::profile) {
        table.row([
            Text::of(Style::Command, format!("  {}", page.locale.plain(&profile.invitation()))),
            page.text(profile.title()),
        ]);
    }
    page.table(table);
    page.quiet("`help` explains, `demo` gives lessons, Tab completes and Ctrl-D leaves.");
    console.show(page.body);
}
