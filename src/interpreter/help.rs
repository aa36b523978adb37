//! `help`, drawn from the command table and the games' own profiles.

use serde_json::{Value, json};

use super::resolve;
use super::table::{self, BARE_VERBS, Call, ENTRIES, Effect, Entry};
use crate::command::Line;
use crate::command::{Kind, Param, Spec};
use crate::output::wording::{all_of, quoted};
use crate::output::{
    Colour, Column, Failure, Locale, Message, Outcome, Page, Screen, Style, Table, Text, msg,
};
use crate::session::GameId;

pub const ALL_COMMANDS: &str = "commands";

enum Help {
    Overview,
    AllCommands,
    Game(GameId),
    Commands(Vec<&'static Spec>),
}

pub fn help(Call { interpreter, .. }: Call, args: &crate::command::legacy::Args) -> Result<Effect, Failure> {
    let Some(topic) = args.get("TOPIC") else { return Effect::reply(Help::Overview) };
    let name = args
        .text("COMMAND")
        .map_or_else(|| topic.text.clone(), |second| format!("{} {second}", topic.text))
        .to_lowercase();
    let exact =
        table::find(&Line::parse(&name).words, interpreter.snapshot()).map(|(entry, _)| vec![&entry.spec]);
    let ending_so =
        || table::specs().filter(|spec| spec.name.split(' ').next_back() == Some(&name)).collect();
    match (GameId::named(&name), exact.unwrap_or_else(ending_so)) {
        _ if name == ALL_COMMANDS => Effect::reply(Help::AllCommands),
        (Some(game), _) => Effect::reply(Help::Game(game)),
        (None, specs) if !specs.is_empty() => Effect::reply(Help::Commands(specs)),
        _ if let (Some(second), Some(game)) = (args.get("COMMAND"), GameId::named(&topic.text)) => {
            Err(second.unknown("command", table::second_words(game.profile().name)))
        }
        _ => {
            let meant = resolve::suggestion(&topic.text).map(|meant| format!("did you mean {meant}?"));
            Err(topic
                .fault(format!("there is no help on {}", quoted(&name)))
                .fix(meant.unwrap_or("`help` lists the games and commands".to_owned())))
        }
    }
}

impl Outcome for Help {
    fn json(&self, locale: Locale) -> Value {
        let mut page = Page::new(Screen::PAPER, locale);
        self.text(&mut page);
        json!({ "text": page.body.paint(Colour::Off) })
    }

    fn text(&self, page: &mut Page) {
        match self {
            Self::Overview => overview(page),
            Self::AllCommands => table::specs().for_each(|spec| usage(page, spec)),
            Self::Game(game) => about_game(page, *game),
            Self::Commands(specs) => {
                for (index, spec) in specs.iter().enumerate() {
                    if index > 0 {
                        page.blank();
                    }
                    usage(page, spec);
                    options(page, spec);
                    example(page, spec.example);
                }
            }
        }
    }
}

fn commands_of(game: Option<GameId>) -> impl Iterator<Item = &'static Spec> {
    ENTRIES.iter().filter(move |entry| entry.game() == game).map(|entry| &entry.spec)
}

/// `ask, guess · who new, load`: the verbs of their own, then those after the game's name.
fn names(game: Option<GameId>) -> Text {
    let (pairs, verbs): (Vec<&str>, Vec<&str>) =
        commands_of(game).map(|spec| spec.name).partition(|name| name.contains(' '));
    let seconds: Vec<&str> = pairs.iter().filter_map(|name| name.split(' ').next_back()).collect();
    let pairs = game
        .map(|game| Text::of(Style::Command, game.profile().name).then(format!(" {}", seconds.join(" | "))));
    Text::join(verbs.into_iter().map(|verb| Text::of(Style::Command, verb)).chain(pairs), ", ")
}

fn overview(page: &mut Page) {
    let mut table = Table::new([Column::left(""), Column::wrapped("")]);
    GameId::all().for_each(|game| {
        table.row([page.text(game.profile().title()).in_style(Style::Heading), names(Some(game))])
    });
    table.row([Text::of(Style::Heading, "Session"), names(None)]);
    page.table(table);
    page.blank();
    let bare = all_of(BARE_VERBS.map(|verb| format!("`{verb}`")), 4);
    page.say(format!("Alone, {bare} go to the game in the prompt."));
    page.say("`help room` gives a game's rules, `help ask` explains a command, and `help commands` lists them all. `demo` has a lesson for each game.");
}

fn about_game(page: &mut Page, game: GameId) {
    let profile = game.profile();
    page.say_in(Style::Heading, profile.title());
    page.say(profile.rules());
    page.blank();
    let mut table = Table::new([Column::left(""), Column::wrapped("")]);
    commands_of(Some(game)).for_each(|spec| {
        table.row([Text::of(Style::Command, spec.short_usage()), page.text(spec.help.clone())])
    });
    page.table(table);
    if let Some(Entry { spec, .. }) = Entry::named(profile.name) {
        page.blank();
        options(page, spec);
    }
    example(
        page,
        commands_of(Some(game)).find(|spec| !spec.name.contains(' ')).map_or(&[], |spec| spec.example),
    );
    page.quiet(format!("`help {0} new` explains a command, and `demo {0}` gives a lesson.", profile.name));
}

fn usage(page: &mut Page, spec: &Spec) {
    let usage = spec.usage();
    page.hanging(
        Text::of(Style::Command, spec.name).then(" "),
        Text::of(Style::Plain, usage[spec.name.len()..].trim_start()),
    );
    page.hanging("    ".into(), spec.help.clone());
}

fn options(page: &mut Page, spec: &Spec) {
    let mut table = Table::of_terms();
    for param in spec.params() {
        let Some(help) = page.locale.find(&param_help(spec, param)) else { continue };
        let limits = match param.kind {
            Kind::Number { least, most } if most < u64::MAX => {
                Some(msg!("help-range", least = least, most = most))
            }
            _ => None,
        };
        let default = param.default.as_ref().map(|default| msg!("help-default", default = default));
        let values = value_help(spec, param);
        let form = if values.is_empty() || !param.is_option() {
            param.form()
        } else {
            format!("{}=…", param.name)
        };
        let sentences = Message::sentences([help.into()].into_iter().chain(limits).chain(default));
        table.row([Text::of(Style::Key, format!("  {form}")), page.text(sentences)]);
        for (value, help) in values {
            table.row([Text::of(Style::Key, format!("    {value}")), page.text(help)]);
        }
    }
    page.table(table);
}

fn param_help(spec: &Spec, param: &Param) -> Message {
    param.shared_help.clone().unwrap_or_else(|| spec.help.attribute(param.name))
}

/// Each value of a choice, with its help.
fn value_help(spec: &Spec, param: &Param) -> Vec<(&'static str, Message)> {
    let Kind::Choice(values) = &param.kind else { return Vec::new() };
    let attribute = |value: &str| match &param.shared_help {
        Some(help) => help.attribute(value),
        None => spec.help.attribute(format!("{}-{value}", param.name)),
    };
    values.iter().map(|(value, help)| (*value, help.clone().unwrap_or_else(|| attribute(value)))).collect()
}

fn example(page: &mut Page, lines: &[&str]) {
    for (index, line) in lines.iter().enumerate() {
        page.hanging(
            Text::of(Style::Quiet, if index == 0 { "Try: " } else { "     " }),
            Text::of(Style::Command, line),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::budget::Unwatched;
    use crate::interpreter::Scope;
    use crate::interpreter::rehearsal::Rehearsal;

    #[test]
    fn every_example_runs_and_shows_its_own_command() {
        for spec in table::specs().filter(|spec| !spec.example.is_empty()) {
            let mut rehearsal = Rehearsal::new(Scope::piped(), &Unwatched);
            let output: String = spec.example.iter().map(|line| rehearsal.output(line).unwrap()).collect();
            assert_eq!(rehearsal.failures, 0, "{}: {output}", spec.name);
            assert!(spec.example.iter().any(|line| line.starts_with(spec.name)), "{}", spec.name);
        }
    }

    #[test]
    fn every_game_has_the_bare_verbs_and_a_working_invitation() {
        for profile in GameId::all().map(GameId::profile) {
            assert!(
                BARE_VERBS.iter().all(|verb| Entry::named(&format!("{} {verb}", profile.name)).is_some()),
                "{}",
                profile.name
            );
            assert!(
                !Rehearsal::new(Scope::piped(), &Unwatched)
                    .output(&Locale::default().plain(&profile.invitation()))
                    .unwrap()
                    .starts_with("error")
            );
        }
    }
}
