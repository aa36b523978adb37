//! The built-in lessons. They are the scripts in `examples/`, and their translations are in a folder
//! for each language, such as `examples/it/`.

use serde_json::{Value, json};

use crate::input::{EXAMPLES, Files};
use crate::output::{Locale, Outcome, Page, Style, Table, Text, msg};
use crate::session::GameId;

/// The names of the lessons, in the order of the games.
pub fn names() -> Vec<&'static str> {
    let scripts = EXAMPLES.iter().filter_map(|(path, _)| path.strip_suffix(".ludo"));
    let mut names: Vec<&str> = scripts.filter(|name| !name.contains('/')).collect();
    let game_of = |name: &str| GameId::all().position(|game| name.starts_with(game.profile().name));
    names.sort_by_key(|name| (game_of(name).unwrap_or(usize::MAX), name.len()));
    names
}

/// The lesson's path and text in this language, or else in English.
fn find(name: &str, locale: Locale) -> Option<(&'static str, &'static str)> {
    let with_path =
        |wanted: String| EXAMPLES.iter().copied().find(|(path, _)| path.eq_ignore_ascii_case(&wanted));
    let english = with_path(format!("{name}.ludo")).filter(|_| !name.contains('/'))?;
    Some(with_path(format!("{}/{name}.ludo", locale.code())).unwrap_or(english))
}

pub fn file_name(name: &str, locale: Locale) -> Option<String> {
    find(name, locale).map(|(path, _)| format!("{}/{path}", Files::BUILT_IN_FOLDER))
}

/// The outcome of `demo` alone.
pub struct List;

impl Outcome for List {
    fn json(&self, _: Locale) -> Value {
        json!({ "lessons": names() })
    }

    fn text(&self, page: &mut Page) {
        let mut table = Table::of_terms();
        for name in names() {
            let title = find(name, page.locale)
                .and_then(|(_, text)| text.lines().find_map(|line| line.strip_prefix("## ")));
            table.row([
                Text::of(Style::Command, format_args!("demo {name}")),
                title.unwrap_or_default().into(),
            ]);
        }
        page.table(table);
        page.quiet(msg!("demo-keys"));
    }
}
