//! The shell: a greeting, and then the loop that reads and runs typed lines.

use super::console::Console;
use super::ctrl_c;
use super::editor::Input;

use crate::interpreter::{Halt, Host, Interpreter, Origin};
use crate::output::{Locale, Page, Style, Table, Text, msg};
use crate::session::GameId;

/// Reads and runs lines until Ctrl-D or `quit`. No error ends it.
pub fn run(interpreter: &mut Interpreter, console: &mut Console) {
    ctrl_c::catch();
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

pub fn greet(locale: Locale, console: &mut Console) {
    let mut page = Page::new(console.screen(), locale);
    page.say(msg!("shell-banner", version = env!("CARGO_PKG_VERSION")));
    let mut table = Table::of_terms();
    for profile in GameId::all().map(GameId::profile) {
        let invitation = Text::from("  ").then(page.text(profile.invitation()).in_style(Style::Command));
        table.row([invitation, page.text(profile.title())]);
    }
    page.table(table);
    page.quiet(msg!("shell-banner-keys"));
    // The system's language is only offered, so that a script gives the same output everywhere.
    let system = sys_locale::get_locale().and_then(|tag| Locale::of_tag(&tag));
    if let Some(system) = system.filter(|system| locale == Locale::default() && *system != locale) {
        page.say(system.text(&msg!("shell-language-offer", code = system.code())));
    }
    console.show(page.body);
}
