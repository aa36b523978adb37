//! `help`. Its pages are made from the command table and the games' profiles.

use serde_json::{Value, json};

use super::advice;
use super::table::{BARE_VERBS, Call, Command, CommandTable, Effect};
use crate::command::{Argument, CommandSpec, ParameterSpec, ValueKind, Word, parameters};
use crate::output::{
    Colour, Failure, Locale, Message, Outcome, Page, Screen, Style, Table, Text, all_of, code, msg, quoted,
};
use crate::session::GameId;

/// The topic that lists every command.
const ALL_COMMANDS: &str = "commands";

struct Help {
    commands: &'static CommandTable,
    topic: Topic,
}

enum Topic {
    Overview,
    AllCommands,
    Game(GameId),
    Commands(Vec<&'static CommandSpec>),
}

parameters! {
    pub struct AskForHelp {
        topic: Option<Argument> = optional(text("TOPIC").suggesting([ALL_COMMANDS])),
        command: Option<Argument> = optional(text("COMMAND")),
    }
}

pub fn help(Call { commands, session, .. }: Call, args: AskForHelp) -> Result<Effect, Failure> {
    let Some(topic) = args.topic else { return Effect::reply(Help { commands, topic: Topic::Overview }) };
    let name =
        args.command.iter().fold(topic.text.clone(), |name, second| name + " " + &second.text).to_lowercase();
    let words: Vec<Word> = name.split(' ').map(|text| Word::unparsed(text, 0..0)).collect();
    let specs: Vec<&CommandSpec> = match commands.find(&words, session.now().current) {
        Some((command, _)) => vec![&command.spec],
        None => commands.specs().filter(|spec| spec.name.split(' ').next_back() == Some(&name)).collect(),
    };
    let topic = match (GameId::named(&name), &args.command) {
        _ if name == ALL_COMMANDS => Topic::AllCommands,
        (Some(game), _) => Topic::Game(game),
        _ if !specs.is_empty() => Topic::Commands(specs),
        (_, Some(second)) if GameId::named(&topic.text).is_some() => {
            return Err(second.none_of(commands.second_words(&topic.text)));
        }
        _ => {
            let meant = advice::suggestion(commands, &topic.text)
                .map(|meant| msg!("common-did-you-mean", meant = meant));
            let fix = meant.unwrap_or_else(|| msg!("session-error-see-help-fix"));
            return Err(topic.failure(msg!("help-unknown-topic", topic = quoted(&name))).fix(fix));
        }
    };
    Effect::reply(Help { commands, topic })
}

impl Outcome for Help {
    fn json(&self, locale: Locale) -> Value {
        let mut page = Page::new(Screen::PAPER, locale);
        self.text(&mut page);
        json!({ "text": page.body.paint(Colour::Off) })
    }

    fn text(&self, page: &mut Page) {
        match &self.topic {
            Topic::Overview => overview(page),
            Topic::AllCommands => self.commands.specs().for_each(|spec| usage(page, spec)),
            Topic::Game(game) => self.about_game(page, *game),
            Topic::Commands(specs) => {
                for (index, spec) in specs.iter().enumerate() {
                    if index > 0 {
                        page.blank();
                    }
                    usage(page, spec);
                    parameters(page, spec);
                    example(page, spec.example);
                }
            }
        }
    }
}

impl Help {
    fn specs_where(&self, is_wanted: impl Fn(&Command) -> bool) -> Vec<&'static CommandSpec> {
        self.commands.all().filter(|command| is_wanted(command)).map(|command| &command.spec).collect()
    }

    fn about_game(&self, page: &mut Page, game: GameId) {
        let (profile, specs) = (game.profile(), self.specs_where(|command| command.game() == Some(game)));
        page.say_in(Style::Heading, profile.title());
        page.say(profile.rules());
        page.blank();
        let mut table = Table::of_terms();
        for spec in &specs {
            table.row([Text::of(Style::Command, spec.short_usage()), page.text(spec.help.clone())]);
        }
        page.table(table);
        // `help hop` is about the game and about the command.
        if let Some(command) = self.commands.named(profile.name) {
            page.blank();
            parameters(page, &command.spec);
        }
        example(page, specs.iter().find(|spec| !spec.name.contains(' ')).map_or(&[], |spec| spec.example));
        let verbs = all_of(BARE_VERBS.map(code), BARE_VERBS.len());
        page.quiet(msg!("help-game-next", game = profile.name, verbs = verbs));
    }
}

/// The main commands and what they are for. It fits on one screen.
fn overview(page: &mut Page) {
    let game = |game: GameId| {
        (
            page.locale.plain(&game.profile().invitation()),
            msg!("help-purpose-game", game = game.profile().name),
        )
    };
    let row = |(command, purpose): (&str, Message)| (command.to_owned(), purpose);
    let playing = [
        ("hint", msg!("help-purpose-hint")),
        ("play", msg!("help-purpose-play")),
        ("undo", msg!("help-purpose-undo")),
    ];
    let teaching = [
        ("demo", msg!("help-purpose-demo")),
        ("test GAME PROGRAM", msg!("help-purpose-test")),
        ("picture FILE", msg!("help-purpose-picture")),
        ("record FILE", msg!("help-purpose-record")),
    ];
    let exploring = [
        ("load FILE", msg!("help-purpose-load")),
        ("save FILE", msg!("help-purpose-save")),
        ("let, if, for, def", msg!("help-purpose-statements")),
        ("trials 100: BODY", msg!("help-purpose-trials")),
        ("lang", msg!("help-purpose-lang")),
    ];
    let groups: [(Message, Vec<_>); 3] = [
        (msg!("help-group-play"), GameId::all().map(game).chain(playing.map(row)).collect()),
        (msg!("help-group-teach"), teaching.map(row).into()),
        (msg!("help-group-explore"), exploring.map(row).into()),
    ];
    let mut table = Table::of_terms();
    for (heading, rows) in groups {
        table.row([page.text(heading).in_style(Style::Heading), Text::new()]);
        for (command, purpose) in rows {
            table.row([Text::from("  ").and(Style::Command, command), page.text(purpose)]);
        }
    }
    page.table(table);
    page.quiet(msg!("help-overview"));
}

fn usage(page: &mut Page, spec: &CommandSpec) {
    let usage = spec.usage();
    page.hanging(
        Text::of(Style::Command, spec.name).then(if usage[spec.name.len()..].starts_with(':') {
            ""
        } else {
            " "
        }),
        Text::from(usage[spec.name.len()..].trim_start()),
    );
    page.hanging("    ".into(), spec.help.clone());
}

fn parameters(page: &mut Page, spec: &CommandSpec) {
    let mut table = Table::of_terms();
    for parameter in spec.parameters() {
        let Some(help) = page.locale.find(&parameter_help(spec, parameter)) else { continue };
        let range = match parameter.kind {
            ValueKind::Number { least, most } if most < u32::MAX.into() => {
                Some(msg!("help-range", least = least, most = most))
            }
            _ => None,
        };
        let default = parameter.default.as_ref().map(|default| msg!("help-default", default = default));
        let values = value_help(spec, parameter);
        let form = match (values.is_empty(), parameter.is_option()) {
            (true, _) => parameter.form(),
            (false, true) => format!("{}=…", parameter.name),
            (false, false) => parameter.name.to_uppercase(),
        };
        let sentences = Message::sentences([help.into()].into_iter().chain(range).chain(default));
        table.row([Text::of(Style::Key, format!("  {form}")), page.text(sentences)]);
        for (value, help) in values {
            table.row([Text::of(Style::Key, format!("    {value}")), page.text(help)]);
        }
    }
    for (name, help) in placeholders(spec) {
        table.row([Text::of(Style::Key, format!("  {name}")), page.text(help)]);
    }
    page.table(table);
}

fn parameter_help(spec: &CommandSpec, parameter: &ParameterSpec) -> Message {
    parameter.shared_help.clone().unwrap_or_else(|| spec.help.attribute(parameter.name))
}

/// Each value of a choice, with its help.
fn value_help(spec: &CommandSpec, parameter: &ParameterSpec) -> Vec<(&'static str, Message)> {
    let ValueKind::Choice(values) = &parameter.kind else { return Vec::new() };
    let attribute = |value: &str| match &parameter.shared_help {
        Some(help) => help.attribute(value),
        None => spec.help.attribute(format!("{}-{value}", parameter.name)),
    };
    values.iter().map(|(value, help)| (*value, help.clone().unwrap_or_else(|| attribute(value)))).collect()
}

/// The placeholders in the syntax of a statement, with their help.
fn placeholders(spec: &CommandSpec) -> impl Iterator<Item = (&'static str, Message)> {
    let all =
        [("EXPR", msg!("help-expression")), ("VALUES", msg!("help-values")), ("BODY", msg!("help-body"))];
    all.into_iter().filter(|(name, _)| spec.syntax.is_some_and(|syntax| syntax.contains(name)))
}

fn example(page: &mut Page, lines: &[&str]) {
    let mut label = page.text(msg!("help-example-label")).in_style(Style::Quiet).then(" ");
    for line in lines.iter().flat_map(|block| block.lines()) {
        let indentation = Text::spaces(line.len() - line.trim_start().len());
        page.hanging(label.clone().then(indentation), Text::of(Style::Command, line.trim_start()));
        label = Text::spaces(label.width());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::COMMANDS;
    use crate::games::budget::Unwatched;
    use crate::interpreter::{Origin, Scope};
    use crate::lessons::Replay;

    fn replay() -> Replay<'static> {
        Replay::new(
            &COMMANDS,
            Scope::new(Origin::Hidden, crate::native::files(|| false), crate::native::PLATFORM),
            &Unwatched,
        )
    }

    #[test]
    fn every_option_and_every_value_has_help() {
        let is_missing = |help: &Message| Locale::default().find(help).is_none();
        let mut missing = Vec::new();
        for (spec, parameter) in
            COMMANDS.specs().flat_map(|spec| spec.parameters().iter().map(move |parameter| (spec, parameter)))
        {
            let values = value_help(spec, parameter).into_iter().map(|(_, help)| help);
            let own = (!parameter.is_required()).then(|| parameter_help(spec, parameter));
            missing.extend(values.chain(own).filter(is_missing));
        }
        assert_eq!(missing, []);
    }

    #[test]
    fn the_overview_fits_one_screen_in_every_language() {
        for locale in Locale::all() {
            let mut page = Page::new(Screen::terminal(80, 24), locale);
            overview(&mut page);
            assert!(page.body.line_count() <= 22, "{}", page.body.paint(Colour::Off));
        }
    }

    #[test]
    fn every_example_runs_and_shows_its_own_command() {
        // The example of `test` needs Python, so `.ci/run` runs it.
        for spec in COMMANDS.specs().filter(|spec| !spec.example.is_empty() && spec.name != "test") {
            let mut replay = replay();
            let output: String = spec.example.iter().map(|line| replay.output(line).unwrap()).collect();
            assert_eq!(replay.failures, 0, "{}: {output}", spec.name);
            assert!(spec.example.iter().any(|line| line.contains(spec.name)), "{}", spec.name);
        }
    }

    #[test]
    fn every_game_has_the_bare_verbs_and_a_working_invitation_in_every_language() {
        for profile in GameId::all().map(GameId::profile) {
            assert!(
                BARE_VERBS.iter().all(|verb| COMMANDS.named(&format!("{} {verb}", profile.name)).is_some())
            );
            for locale in Locale::all() {
                let mut replay = replay();
                let output = replay.output(&locale.plain(&profile.invitation())).unwrap();
                assert_eq!(replay.failures, 0, "{output}");
            }
        }
    }
}
