//! The text of `--help`.

use super::flags::{Flags, spelling};
use crate::command::{Parameters, Role};
use crate::output::{Locale, Page, Screen, Style, Table, Text, msg};

pub fn usage(locale: Locale) -> Text {
    let mut page = Page::new(Screen::PAPER, locale);
    page.say(msg!("cli-about"));
    page.blank();
    let mut forms = Table::of_terms();
    for (form, help) in [
        ("ludoteca", msg!("cli-form-shell")),
        ("ludoteca COMMAND…", msg!("cli-form-command")),
        ("ludoteca FILE.ludo", msg!("cli-form-script")),
        ("ludoteca help", msg!("cli-form-help")),
    ] {
        forms.row([Text::of(Style::Command, format_args!("  {form}")), page.text(help)]);
    }
    page.table(forms);
    page.blank();
    page.say(msg!("cli-flag"));
    let mut flags = Table::of_terms();
    for parameter in Flags::describe() {
        let value =
            if parameter.role == Role::Flag { String::new() } else { format!(" {}", parameter.value_form()) };
        let form = Text::of(Style::Key, format_args!("  {}{value}", spelling(&parameter)));
        flags.row([form, page.text(msg!("cli-flag").attribute(parameter.name))]);
    }
    page.table(flags);
    page.blank();
    page.say(msg!("cli-details"));
    page.body
}
