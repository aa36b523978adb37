//! What every host with a prompt shows: the greeting and the prompt.

use super::blocks::CONTINUATION;
use super::{Pause, View};
use crate::output::{Locale, Page, Screen, Style, Table, Text, msg};
use crate::session::{GameId, Snapshot};

/// The current game's name, followed by the team whose turn it is, if teams play.
pub fn prompt(now: &Snapshot) -> Text {
    let name = Text::of(Style::Good, now.current.map_or("ludoteca", |game| game.profile().name));
    let team = now.current.and_then(|game| now.game(game).team_to_play());
    let team = team.map(|team| Text::of(Style::First, format_args!(" {team}"))).unwrap_or_default();
    name.then(team).and(Style::Good, '>').and(Style::Plain, ' ')
}

/// The first text of a shell.
pub fn greeting(screen: Screen, locale: Locale) -> Page {
    let mut page = Page::new(screen, locale);
    page.say(msg!("shell-banner", version = env!("CARGO_PKG_VERSION")));
    let mut table = Table::of_terms();
    for profile in GameId::all().map(GameId::profile) {
        let invitation = Text::from("  ").then(page.text(profile.invitation()).in_style(Style::Command));
        table.row([invitation, page.text(profile.title())]);
    }
    page.table(table);
    page
}

impl View {
    /// The prompt, and the grey text after it. In a lesson they show the step and the next command.
    pub fn prompt_and_hint(&self, pause: Option<Pause>) -> (Text, String) {
        let Some(Pause { upcoming, position: (step, steps) }) = pause else {
            return (self.now.original_prompt().map_or_else(|| prompt(&self.now), Text::from), String::new());
        };
        (
            Text::of(Style::Quiet, format_args!("{step}/{steps} ")).then(prompt(&self.now)),
            upcoming.map_or_else(
                || self.now.lang.locale.plain(&msg!("shell-press-enter")),
                |text| text.replace('\n', &format!("\n{CONTINUATION}")),
            ),
        )
    }
}
