//! How the prompt and a line look while it is typed, echoed or shown in a lesson.

use super::{resolve, table};
use crate::command::{Line, Word};
use crate::games::Certainty;
use crate::output::{Style, Text};
use crate::session::{GameId, Snapshot};

/// The current game's name, followed by the team whose turn it is, if teams play.
pub fn prompt(now: &Snapshot) -> Text {
    let name = Text::of(Style::Good, now.current.map_or("ludoteca", |game| game.profile().name));
    let team = now.current.and_then(|game| now.game(game).team_to_play());
    let team = team.map(|team| Text::of(Style::First, format_args!(" {team}"))).unwrap_or_default();
    name.then(team).and(Style::Good, '>').and(Style::Plain, ' ')
}

/// The line itself, with its command, options and comment styled.
pub fn highlight(source: &str, now: &Snapshot) -> Text {
    let line = Line::parse(source);
    let found = table::find(&line.words, now);
    let is_move =
        || resolve::bare_move(&line, now).is_some_and(|bare| bare.certainty != Certainty::Suggested);
    let could_become_a_command =
        |word: &Word| table::first_words().iter().any(|name| name.starts_with(&word.text.to_lowercase()));
    let (mut text, mut end) = (Text::new(), 0);
    for (index, word) in line.words.iter().enumerate() {
        let style = match found {
            Some((_, length)) if index < length => Style::Command,
            Some((entry, _)) if entry.spec.option(&word.text).is_some() => Style::Key,
            None if index == 0 && GameId::named(&word.text).is_some() => Style::Command,
            None if index == 0 && !could_become_a_command(word) && !is_move() => Style::Bad,
            _ => Style::Plain,
        };
        text = text.and(Style::Plain, &source[end..word.span.start]).and(style, &source[word.span.clone()]);
        end = word.span.end;
    }
    text.and(Style::Plain, &source[end..line.comment_start]).and(Style::Quiet, &source[line.comment_start..])
}
