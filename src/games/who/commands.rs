//! The commands of Guess Who.

use std::sync::Arc;

use super::Who;
use super::bot;
use super::cells::read_number;
use super::query::{Operand, Operator, Query};
use super::reader::{self, BuiltIn};
use super::rules::{Bot, Mode, Phase, Play};
use super::solver::{self, DUEL_BUDGET, ISOLATE_BUDGET, Odds, Question, TREE_BUDGET};
use super::table::Table;
use super::view::advice::{DuelOdds, Hint, IsolationReport};
use super::view::roster::{FilterReport, NewTable, Roster};
use super::view::tree::TreeReport;
use super::view::tree_picture;
use super::view::versus::{Ending, Exchange, MatchReport};
use super::view::{as_typed, name_list};
use crate::command::{Argument, parameters};
use crate::games::budget::{Interrupted, if_finished};
use crate::games::own_bot::{AnyBot, bot_name};
use crate::games::{Command, Context, Played, Step, game_over};
use crate::input::text::{name_key, nearest, tidy};
use crate::input::{Encoding, Replace};
use crate::output::{Extent, Failure, Message, all_of, code, msg, quoted};

pub fn all() -> Vec<Command<Who>> {
    vec![
        Command::new("who new", msg!("who-help-new"), new).example(&["who new secret table=en"]),
        Command::new("who load", msg!("who-help-load"), load).example(&["who load examples:/who/pets.csv"]),
        Command::new("who show", msg!("who-help-show"), show).example(&["who show"]),
        Command::new("ask", msg!("who-help-ask"), ask).example(&[
            "ask Barba=SI",
            "ask Colore Capelli != Rosso",
            "ask pelato",
        ]),
        Command::new("questions", msg!("who-help-questions"), questions)
            .example(&["questions examples:/who/domande.txt"]),
        Command::new("guess", msg!("who-help-guess"), guess).example(&["who new secret", "guess Joe"]),
        Command::new("yes", msg!("who-help-yes"), yes).example(&["who new think", "yes"]),
        Command::new("si", msg!("who-help-si"), yes).example(&["who new think", "si"]),
        Command::new("no", msg!("who-help-no"), no).example(&["who new think", "no"]),
        Command::new("who end", msg!("who-help-end"), end).example(&["ask Barba=SI", "who end"]),
        Command::new("who hint", msg!("who-help-hint"), hint).example(&["who hint"]),
        Command::new("who tree", msg!("who-help-tree"), tree).example(&["who tree", "who tree tree.svg"]),
        Command::new("who solve", msg!("who-help-solve"), tree).example(&["who solve"]),
        Command::new("who isolate", msg!("who-help-isolate"), isolate)
            .example(&["who isolate Peter out=peter.txt", "questions peter.txt"]),
        Command::new("who odds", msg!("who-help-odds"), odds).example(&["who odds"]),
        Command::new("who match", msg!("who-help-match"), play_match).example(&["who match random perfect"]),
        Command::new("who set", msg!("who-help-set"), set).example(&["who set Max Occhiali=SI"]),
        Command::new("who add", msg!("who-help-add"), add).example(&["who add Ada like=Anita"]),
        Command::new("who remove", msg!("who-help-remove"), remove).example(&["who remove Bill"]),
    ]
}

fn character_named(table: &Table, name: &Argument) -> Result<usize, Failure> {
    table.character(&name.text).ok_or_else(|| name.blame(unknown_character(table, &name.text)))
}

fn unknown_character(table: &Table, name: &str) -> Failure {
    let fix = match nearest(name, table.names.iter().map(String::as_str)) {
        Some(meant) => msg!("common-did-you-mean", meant = code(as_typed(meant))),
        None => msg!("who-error-unknown-character-fix"),
    };
    Failure::new(msg!("who-error-unknown-character", name = quoted(name))).fix(fix)
}

parameters! {
    struct New {
        mode: Mode = optional(choice()).default(Mode::Filter),
        table: Option<BuiltIn> = named(choice()),
        bot: Option<Argument> = named(bot_name::<Bot>()),
    }
}

fn new(who: &Who, New { mode, table, bot }: New, context: &mut Context) -> Played<Who> {
    let table = table.map_or_else(|| Arc::clone(&who.play.table), BuiltIn::table);
    let secret = mode.has_secret().then(|| context.random.below(table.names.len()));
    let mut play = Play { mode, secret, ..Play::filter(table) };
    if let Some(name) = bot {
        if mode != Mode::Duel {
            return Err(name
                .failure(msg!("bot-only-in-duel"))
                .fix(msg!("bot-only-in-duel-fix", name = name.text)));
        }
        play.opponent = AnyBot::named(&name, context.functions)?;
    }
    if mode == Mode::Think {
        play = with_bots_turn(&play, context)?;
    }
    Step::to(Who::showing(&play), Roster { play, extent: Extent::Fitted })
}

parameters! {
    struct Load {
        file: Argument = file(),
        name: Option<Argument> = named(text("COLUMN")),
        encoding: Option<Encoding> = encoding(),
    }
}

fn load(_: &Who, args: Load, context: &mut Context) -> Played<Who> {
    let document = context.open(&args.file, args.encoding)?;
    let table = reader::read_table_named_by(&document, args.name.as_ref(), &mut context.notes)?;
    start_with(table, None, context)
}

/// Starts the filter game on a table that has just been read or edited. `edit` says what has changed.
fn start_with(table: Table, edit: Option<Message>, context: &mut Context) -> Played<Who> {
    let twins = table.twins();
    for group in &twins {
        context.notes.warn(msg!("who-warning-twins", names = name_list(&table, group)));
    }
    let play = Play::filter(Arc::new(table));
    Step::to(Who::showing(&play), NewTable { roster: Roster { play, extent: Extent::Fitted }, twins, edit })
}

parameters! {
    struct Show {
        all: Extent = all(),
    }
}

fn show(who: &Who, args: Show, _: &mut Context) -> Played<Who> {
    Step::stay(Roster { play: who.play.clone(), extent: args.all })
}

parameters! {
    struct Ask {
        question: Argument = rest(text("QUESTION")),
    }
}

fn ask(who: &Who, Ask { question }: Ask, context: &mut Context) -> Played<Who> {
    check_players_turn(&who.play)?;
    let query = reader::read_question(&who.play.table, &question.text, |warning| context.notes.warn(warning))
        .map_err(|failure| question.blame_before(&['=', '!'], failure))?;
    let mut play = who.play.asking(&query);
    if play.mode == Mode::Filter {
        return Step::to(Who::showing(&play), FilterReport::one_question(who, query, play.player));
    }
    if play.mode == Mode::Duel {
        play = with_bots_turn(&play, context)?;
    }
    let answer = who.play.answer_to(&query);
    Step::to(Who::showing(&play), Exchange { play, asked: Some((query, answer)) })
}

parameters! {
    struct Questions {
        file: Argument = file(),
        encoding: Option<Encoding> = encoding(),
    }
}

fn questions(who: &Who, args: Questions, context: &mut Context) -> Played<Who> {
    /// The reply lists the remaining names after every question, so its size needs a limit.
    const MAX_NAMES: usize = 10_000_000;
    /// A question without any names still takes as much memory as this many names.
    const NAMES_PER_QUESTION: usize = 10;
    let document = context.open(&args.file, args.encoding)?;
    let mut play = Play::filter(Arc::clone(&who.play.table));
    let queries = reader::read_questions(&document, &play.table, context.watcher, &mut context.notes)?;
    let (mut steps, mut names, count) = (Vec::new(), 0, queries.len());
    for query in queries {
        context.watcher.progress(steps.len() as u64, count as u64)?;
        play = play.asking(&query);
        names += play.player.remaining.len() + NAMES_PER_QUESTION;
        if names > MAX_NAMES {
            let failure = Failure::new(msg!("who-error-too-many-names", count = MAX_NAMES));
            return Err(failure.about(&document.name).fix(msg!("who-error-too-many-names-fix")));
        }
        steps.push((query, play.player.clone()));
    }
    Step::to(Who::showing(&play), FilterReport::whole_game(who, steps, play.player))
}

parameters! {
    struct Guess {
        character: Argument = rest(text("NAME")),
    }
}

fn guess(who: &Who, args: Guess, context: &mut Context) -> Played<Who> {
    check_players_turn(&who.play)?;
    if who.play.secret.is_none() {
        return Err(Failure::new(msg!("who-error-no-secret")).fix(msg!("who-error-no-secret-fix")));
    }
    let character = character_named(&who.play.table, &args.character)?;
    finish(who.play.guessing(character), Some(character), context)
}

fn yes(who: &Who, (): (), context: &mut Context) -> Played<Who> {
    answer(who, true, context)
}

fn no(who: &Who, (): (), context: &mut Context) -> Played<Who> {
    answer(who, false, context)
}

fn answer(who: &Who, yes: bool, context: &mut Context) -> Played<Who> {
    let not_asked = || Failure::new(msg!("who-error-not-asked")).fix(msg!("who-error-not-asked-fix"));
    let mut play = who.play.answering(yes).ok_or_else(not_asked)?;
    if matches!(play.phase, Phase::Over { .. }) {
        return finish(play, None, context);
    }
    if play.mode == Mode::Think {
        play = with_bots_turn(&play, context)?;
    }
    Step::to(Who::showing(&play), Exchange { play, asked: None })
}

fn end(who: &Who, (): (), context: &mut Context) -> Played<Who> {
    match (who.play.mode, &who.play.phase) {
        (Mode::Filter, _) => Step::stay(FilterReport::verdict(who)),
        (_, Phase::Over { .. }) => {
            Step::stay(Ending { play: who.play.clone(), guessed: None, best_tree: None })
        }
        _ => finish(who.play.in_phase(Phase::Over { won: false }), None, context),
    }
}

/// Ends a game against the bot, and compares it with the best strategy.
fn finish(play: Play, guessed: Option<usize>, context: &mut Context) -> Played<Who> {
    let tree =
        solver::best_tree(&play.table.columns, &play.table.everyone(), &mut context.budget(TREE_BUDGET))?;
    Step::to(Who::showing(&play), Ending { play, guessed, best_tree: Some(tree) })
}

fn check_players_turn(play: &Play) -> Result<(), Failure> {
    match play.phase {
        Phase::PlayersTurn => Ok(()),
        Phase::Over { .. } => Err(game_over::<Who>()),
        Phase::BotAsks(_) | Phase::BotGuesses(_) => {
            Err(Failure::new(msg!("who-error-bot-waits")).fix(msg!("who-error-bot-waits-fix")))
        }
    }
}

fn with_bots_turn(play: &Play, context: &mut Context) -> Result<Play, Failure> {
    if play.opponent != AnyBot::BuiltIn(Bot::Perfect) {
        return Ok(play.in_phase(bot::named_turn(play, context)?));
    }
    let turn = bot::turn(play, context.watcher)?;
    if !turn.exact {
        context.notes.warn(msg!("who-warning-inexact-bot"));
    }
    Ok(play.in_phase(turn.phase))
}

fn hint(who: &Who, (): (), context: &mut Context) -> Played<Who> {
    const MAX_QUESTIONS_SHOWN: usize = 12;
    let play = &who.play;
    let table = Arc::clone(&play.table);
    if play.mode == Mode::Duel
        && play.phase == Phase::PlayersTurn
        && let Some(odds) = duel_odds(&table, &play.player.remaining, &play.bot.remaining, context)?
    {
        return Step::stay(DuelOdds { table, odds, from_start: false });
    }
    let remaining = Arc::clone(&play.board().remaining);
    let rated = solver::rate_questions(
        &table.columns,
        &remaining,
        MAX_QUESTIONS_SHOWN,
        &mut context.budget(TREE_BUDGET),
    )?;
    Step::stay(Hint { table, remaining, rated })
}

parameters! {
    struct DrawTree {
        file: Option<Argument> = optional(path("FILE.svg")).help(msg!("who-help-tree-file")),
        force: Replace = force(),
    }
}

fn tree(who: &Who, DrawTree { file, force }: DrawTree, context: &mut Context) -> Played<Who> {
    let (table, remaining) = (Arc::clone(&who.play.table), &who.play.board().remaining);
    if remaining.is_empty() {
        return Err(Failure::new(msg!("who-error-nobody-left")).fix(msg!("who-error-nobody-left-fix")));
    }
    if let Some(file) = file.as_ref().filter(|file| context.files.locate(&file.text).extension() != "svg") {
        return Err(file.failure(msg!("who-error-not-svg")).fix(msg!("who-error-not-svg-fix")));
    }
    let tree = solver::best_tree(&table.columns, remaining, &mut context.budget(TREE_BUDGET))?;
    if let Some(file) = &file {
        context.write(file, tree_picture::svg(&table, &tree, context.lang.locale).as_bytes(), force)?;
    }
    Step::stay(TreeReport { table, tree, character_count: remaining.len(), file: file.map(|file| file.text) })
}

parameters! {
    struct Isolate {
        character: Argument = rest(text("NAME")),
        out: Option<Argument> = named(path("FILE")),
        force: Replace = force(),
    }
}

fn isolate(who: &Who, args: Isolate, context: &mut Context) -> Played<Who> {
    let table = Arc::clone(&who.play.table);
    let character = character_named(&table, &args.character)?;
    let isolation = solver::isolate(&table.columns, character, &mut context.budget(ISOLATE_BUDGET))?;
    if let Some(file) = &args.out {
        // `questions` refuses an empty file. If no question is needed, any true question gives the same
        // result.
        let any_true =
            table.columns.first().map(|column| Question { attribute: 0, value: column[character] });
        let questions =
            if isolation.questions.is_empty() { any_true.as_slice() } else { &isolation.questions };
        context.write(file, table.file_of_questions(questions).as_bytes(), args.force)?;
    }
    Step::stay(IsolationReport { table, character, isolation, file: args.out.map(|file| file.text) })
}

fn odds(who: &Who, (): (), context: &mut Context) -> Played<Who> {
    let table = Arc::clone(&who.play.table);
    let everyone = table.everyone();
    let too_large =
        || Failure::new(msg!("who-error-duel-too-large")).fix(msg!("who-error-duel-too-large-fix"));
    let odds = duel_odds(&table, &everyone, &everyone, context)?.ok_or_else(too_large)?;
    Step::stay(DuelOdds { table, odds, from_start: true })
}

/// `None` if the duel is too large to solve.
fn duel_odds(
    table: &Table,
    mine: &[usize],
    theirs: &[usize],
    context: &Context,
) -> Result<Option<Odds>, Interrupted> {
    if_finished(solver::duel_odds(&table.columns, mine, theirs, &mut context.budget(DUEL_BUDGET)))
}

parameters! {
    struct Bots {
        first: Argument = required(bot_name::<Bot>()),
        second: Argument = required(bot_name::<Bot>()),
    }
}

fn play_match(who: &Who, Bots { first, second }: Bots, context: &mut Context) -> Played<Who> {
    let bots = [AnyBot::named(&first, context.functions)?, AnyBot::named(&second, context.functions)?];
    let table = Arc::clone(&who.play.table);
    let played = bot::play_match(&table, &bots, context.functions, &mut context.random, context.watcher)?;
    if !played.exact {
        context.notes.warn(msg!("who-warning-inexact-bot"));
    }
    // The game stays the same, but the random draws must count, so that the next match is a different one.
    Step::to(who.clone(), MatchReport { table, bots, played })
}

parameters! {
    struct Set {
        change: Argument = rest(text("NAME ATTRIBUTE=VALUE")),
    }
}

fn set(who: &Who, Set { change }: Set, context: &mut Context) -> Played<Who> {
    let table = &who.play.table;
    let (character, query) =
        read_change(table, &tidy(&change.text)).map_err(|failure| change.blame(failure))?;
    let (attribute, value) = (&table.attributes[query.attribute], query.operand_text(table));
    // A new number is an ordinary edit, also in a column of 0 and 1 that was read as no and yes.
    let is_number = read_number(value).is_some() && attribute.numbers().is_ok();
    if matches!(query.operand, Operand::UnusedValue(_)) && !is_number {
        let (name, value) = (&attribute.name, quoted(value));
        if attribute.is_yes_no {
            let cause = msg!("who-error-set-yes-no", attribute = name, value = value);
            return Err(change.failure(cause).fix(msg!("who-error-set-yes-no-fix")));
        }
        let values = all_of(attribute.values.iter(), reader::MAX_LISTED);
        context.notes.warn(msg!("who-warning-new-value", attribute = name, value = value, values = values));
    }
    let edit = msg!("who-edit-set", name = table.names[character], value = query.spell(table));
    start_with(table.with_value(character, query.attribute, value), Some(edit), context)
}

/// Reads `NAME A=V`. A name and a heading may both have spaces, so each space is tried as the name's end.
fn read_change(table: &Table, text: &str) -> Result<(usize, Query), Failure> {
    const MAX_WORDS_IN_NAME: usize = 16;
    let wrong_form = || Failure::new(msg!("who-error-set-form")).fix(msg!("who-error-set-form-fix"));
    let splits = || text.match_indices(' ').take(MAX_WORDS_IN_NAME).map(|(at, _)| text.split_at(at));
    let readings: Vec<_> = splits()
        .filter_map(|(name, rest)| Some((table.character(name)?, Query::parse(table, rest))))
        .collect();
    // The longest name comes first: in `Mary Ann Hat=yes`, the character is Mary Ann and not Mary.
    match readings.iter().rfind(|(_, query)| query.is_ok()).or(readings.last()) {
        Some((character, Ok(query))) if query.operator == Operator::Equal => Ok((*character, query.clone())),
        Some((_, Ok(_))) => Err(wrong_form()),
        Some((_, Err(bad))) => Err(reader::explain(table, bad)),
        None => {
            let unknown_name = splits().find(|(_, rest)| Query::parse(table, rest).is_ok());
            Err(unknown_name.map_or_else(wrong_form, |(name, _)| unknown_character(table, name)))
        }
    }
}

parameters! {
    struct Add {
        addition: Argument = rest(text("NAME like=OTHER")),
    }
}

fn add(who: &Who, Add { addition }: Add, context: &mut Context) -> Played<Who> {
    let (table, text) = (&who.play.table, tidy(&addition.text));
    let Some((name, other)) = split_at_like(&text).filter(|(name, _)| !name_key(name).is_empty()) else {
        return Err(addition.failure(msg!("who-error-add-form")).fix(msg!("who-error-add-form-fix")));
    };
    let model = table.character(other).ok_or_else(|| addition.blame(unknown_character(table, other)))?;
    if let Some(existing) = table.character(name) {
        let cause = msg!("who-error-name-taken", name = table.names[existing]);
        return Err(addition.failure(cause).fix(msg!("who-error-name-taken-fix")));
    }
    let edit = msg!("who-edit-add", name = name, other = table.names[model]);
    start_with(table.with_character(name.to_owned(), model), Some(edit), context)
}

/// The two names in `NAME like=OTHER`. Both may have spaces.
fn split_at_like(text: &str) -> Option<(&str, &str)> {
    const LIKE: &str = " like=";
    let start = text.to_ascii_lowercase().rfind(LIKE)?;
    Some((&text[..start], &text[start + LIKE.len()..]))
}

parameters! {
    struct Remove {
        character: Argument = rest(text("NAME")),
    }
}

fn remove(who: &Who, args: Remove, context: &mut Context) -> Played<Who> {
    let table = &who.play.table;
    let character = character_named(table, &args.character)?;
    if table.names.len() == 1 {
        let cause = msg!("who-error-last-character");
        return Err(args.character.failure(cause).fix(msg!("who-error-last-character-fix")));
    }
    let edit = msg!("who-edit-remove", name = table.names[character]);
    start_with(table.without_character(character), Some(edit), context)
}
