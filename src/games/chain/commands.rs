//! The commands of word chain.

use std::sync::Arc;

use super::Chain;
use super::bot::{self, Bot, EarlierSearches};
use super::explain::explain;
use super::list::{Edit, MAX_WORD_CHARACTERS, Source, WordList, can_be_word};
use super::play::{Play, Players, Side, Solo};
use super::reader::{self, Numbers, ReadOptions};
use super::rules::Position;
use super::solver::{self, DEFAULT_EFFORT, MAX_EXAMINED_ARCS, MOVE_EFFORT, Move, Verdict};
use super::spelling::{Accents, DEFAULT_SKIP, Endings, letters};
use super::teams::Teams;
use super::themes::{self, Theme};
use super::view::analysis::{Hint, LongestChain, Match, Solved};
use super::view::lists::{Edited, Loaded, Menu, Unused};
use super::view::turn::{Event, Turn};
use super::vocabulary::{self, Form};
use crate::command::{Argument, Spanned, parameters, quote};
use crate::games::own_bot::{AnyBot, OwnBot, bot_name};
use crate::games::{Command, Context, Played, State, Step, game_over};
use crate::input::vocabulary::Articles;
use crate::input::{Encoding, HasHeader};
use crate::output::{Extent, Failure, Message, code, msg, quoted};

pub fn all() -> Vec<Command<Chain>> {
    const ANIMALS: &str = "chain new en-animals start=tiger";
    const FRUIT: &str = "chain load examples:/chain/fruit.txt";
    vec![
        Command::new("chain new", msg!("chain-help-new"), new).example(&[
            "chain new en-countries bot=perfect start=me",
            "chain new en-animals players=Red,Blue",
        ]),
        Command::new("chain load", msg!("chain-help-load"), load).example(&[FRUIT, "chain new"]),
        Command::new("say", msg!("chain-help-say"), say).example(&[ANIMALS, "say rabbit"]),
        Command::new("chain show", msg!("chain-help-show"), show).example(&[ANIMALS, "chain show"]),
        Command::new("chain words", msg!("chain-help-words"), words).example(&[ANIMALS, "chain words r"]),
        Command::new("chain add", msg!("chain-help-add"), add).example(&[FRUIT, "chain add ugli fruit"]),
        Command::new("chain remove", msg!("chain-help-remove"), remove)
            .example(&[FRUIT, "chain remove yuzu"]),
        Command::new("chain hint", msg!("chain-help-hint"), hint).example(&[
            FRUIT,
            "chain new start=banana",
            "chain hint why",
        ]),
        Command::new("chain pass", msg!("chain-help-pass"), pass)
            .example(&["chain new en-animals players=Red,Blue start=cat", "chain pass"]),
        Command::new("chain resign", msg!("chain-help-resign"), resign).example(&[ANIMALS, "chain resign"]),
        Command::new("chain solve", msg!("chain-help-solve"), solve)
            .example(&["chain new en-countries start=me", "chain solve"]),
        Command::new("chain longest", msg!("chain-help-longest"), longest)
            .example(&["chain new 1", "chain longest"]),
        Command::new("chain match", msg!("chain-help-match"), play_match)
            .example(&[FRUIT, "chain match perfect random"]),
    ]
}

/// The current game. A list that has just been loaded counts as a game that the player opens.
fn current(chain: &Chain) -> Result<Play, Failure> {
    let unopened =
        |list| Play::new(list, Players::Solo(Solo::new(AnyBot::BuiltIn(Bot::Random), Side::Player)));
    let no_list = || Failure::new(msg!("chain-error-no-list")).fix(msg!("chain-error-no-list-fix"));
    chain.play.clone().or_else(|| chain.loaded.clone().map(unopened)).ok_or_else(no_list)
}

/// The current game, if it is not over.
fn in_progress(chain: &Chain) -> Result<Play, Failure> {
    Some(current(chain)?).filter(|play| play.state() == State::Playing).ok_or_else(game_over::<Chain>)
}

/// The word that an argument names. A failure suggests a similar word, written after `prefix`. If no word is
/// similar, it gives `fix`.
fn find_word(list: &WordList, word: &Argument, prefix: &str, fix: Message) -> Result<Form, Failure> {
    vocabulary::look_up(list, &word.text).ok_or_else(|| {
        let meant = vocabulary::likely_meant(list, &word.text, None, |_| true);
        let corrected = meant.map(|meant| code(format!("{prefix}{}", quote(&meant.spelling))));
        let fix = corrected.map_or(fix, |corrected| msg!("common-did-you-mean", meant = corrected));
        word.failure(msg!("chain-error-not-listed", word = quoted(&word.text))).fix(fix)
    })
}

/// The value of `start=` with which the player opens.
const PLAYER_OPENS: &str = "me";

parameters! {
    struct New {
        theme: Option<&'static Theme> =
            optional(text("THEME").suggesting(theme_names()).parse_with(read_theme)),
        bot: Spanned<Option<Argument>> = named(bot_name::<Bot>()).spanned(),
        start: Option<Argument> = named(text("WORD|me").suggesting([PLAYER_OPENS])),
        players: Option<Teams> = named(text("A,B").parse_with(|names| Teams::parse(&names.text))),
        skip: Option<Argument> = named(text("LETTERS")).help(msg!("chain-help-skip")),
        lenient: bool = flag(),
        strict: Spanned<bool> = flag().spanned(),
    }
}

fn new(chain: &Chain, args: New, context: &mut Context) -> Played<Chain> {
    let Some(list) = args.theme.map(Theme::list).or_else(|| chain.loaded.clone()) else {
        return menu(chain, &args, context);
    };
    let list = with_endings(list, &args)?;
    let player_opens = args.start.as_ref().is_some_and(|start| start.text.eq_ignore_ascii_case(PLAYER_OPENS));
    let players = match args.players {
        Some(teams) => {
            args.bot.refuse(msg!("chain-error-bot-with-teams"), msg!("chain-error-bot-with-teams-fix"))?;
            Players::Teams(teams)
        }
        None => {
            let default_bot =
                if list.theme().is_some_and(Theme::is_original) { Bot::First } else { Bot::Random };
            let opener = if player_opens { Side::Player } else { Side::Bot };
            let named = args.bot.as_ref().map(|name| AnyBot::named(name, context.functions)).transpose()?;
            Players::Solo(Solo::new(named.unwrap_or(AnyBot::BuiltIn(default_bot)), opener))
        }
    };
    let mut play = Play::new(list, players);
    match (&args.start, &play.players) {
        (Some(start), _) if !player_opens => {
            play.append(find_word(&play.list, start, "start=", msg!("chain-error-start-fix"))?)
        }
        (None, Players::Solo(solo)) => {
            let choice = match &solo.bot {
                AnyBot::BuiltIn(bot) => bot.open(&play.position(), &mut context.random, context.watcher)?,
                AnyBot::Own(bot) => own_word(bot, &play, context)?,
            };
            append_bot_word(&mut play, choice);
        }
        _ => {}
    }
    Step::to(chain.with_play(play.clone()), Turn { play, event: Event::Opened })
}

fn menu(chain: &Chain, args: &New, context: &mut Context) -> Played<Chain> {
    let New { theme: _, bot, start, players, skip, lenient, strict } = args;
    if bot.is_some() || start.is_some() || players.is_some() || skip.is_some() || *lenient || **strict {
        context.notes.warn(msg!("chain-error-options-without-theme"));
    }
    Step::to(Chain { at_menu: true, ..chain.clone() }, Menu)
}

/// The same list is returned if the options change nothing, so that games share its cache.
fn with_endings(list: Arc<WordList>, args: &New) -> Result<Arc<WordList>, Failure> {
    if args.lenient {
        args.strict
            .refuse(msg!("chain-error-lenient-and-strict"), msg!("chain-error-lenient-and-strict-fix"))?;
    }
    let skip = args.skip.as_ref().map(|skip| list.rules().key(&skip.text));
    let endings = Endings {
        skip: skip.unwrap_or_else(|| list.endings.skip.clone()),
        lenient: (args.lenient || list.endings.lenient) && !*args.strict,
    };
    Ok(if endings == list.endings { list } else { Arc::new(list.with_endings(endings)) })
}

fn theme_names() -> impl Iterator<Item = &'static str> + Clone {
    themes::ALL.iter().map(|theme| theme.name)
}

fn read_theme(name: Argument) -> Result<&'static Theme, Failure> {
    Theme::named(&name.text).ok_or_else(|| name.none_of(theme_names()))
}

parameters! {
    struct OneWord {
        word: Argument = rest(text("WORD")),
    }
}

fn say(chain: &Chain, OneWord { word }: OneWord, context: &mut Context) -> Played<Chain> {
    let mut play = Some(current(chain)?).filter(Play::accepts_a_word).ok_or_else(game_over::<Chain>)?;
    let form = match play.judge(&word.text) {
        Ok(form) => form,
        Err(_) if !play.has_word() => return Err(game_over::<Chain>()),
        Err(reason) => return Step::stay(Turn { play, event: Event::Refused { typed: word.text, reason } }),
    };
    // The bot's proof covers only the listed words.
    let is_listed = play.list.listed(&form.key).is_some();
    play.say(form);
    if let Some(solo) = play.solo() {
        // Against a person, every search is a full one.
        let earlier = EarlierSearches { has_proof: solo.bot_has_proof && is_listed, unproven_turns: 0 };
        let choice = match &solo.bot {
            AnyBot::BuiltIn(bot) => {
                bot.choose(&play.position(), earlier, &mut context.random, context.watcher)?
            }
            AnyBot::Own(bot) => own_word(bot, &play, context)?,
        };
        append_bot_word(&mut play, choice);
    }
    Step::to(chain.with_play(play.clone()), Turn { play, event: Event::Accepted })
}

fn own_word(bot: &OwnBot, play: &Play, context: &mut Context) -> Result<Option<Move>, Failure> {
    let chain = play.chain.clone();
    let said = move || chain.iter().map(|said| said.form.spelling.as_str()).collect();
    bot::own_word(bot, &Arc::new(play.position()), said, context.functions, &mut context.random)
}

fn append_bot_word(play: &mut Play, choice: Option<Move>) {
    if let (Some(Move { word, verdict }), Players::Solo(solo)) = (choice, &mut play.players) {
        solo.bot_has_proof = verdict == Verdict::Wins;
        play.append(Form::listed(&play.list, word));
    }
}

fn pass(chain: &Chain, (): (), _: &mut Context) -> Played<Chain> {
    let mut play = in_progress(chain)?;
    let Players::Teams(teams) = &mut play.players else {
        return Err(Failure::new(msg!("chain-error-pass-alone")).fix(msg!("chain-error-pass-alone-fix")));
    };
    let team = teams.to_play().name.clone();
    teams.pass();
    Step::to(chain.with_play(play.clone()), Turn { play, event: Event::Passed { team } })
}

fn resign(chain: &Chain, (): (), _: &mut Context) -> Played<Chain> {
    let mut play = in_progress(chain)?;
    let team = play.teams().map(|teams| teams.to_play().name.clone());
    play.resign();
    Step::to(chain.with_play(play.clone()), Turn { play, event: Event::Resigned { team } })
}

fn show(chain: &Chain, (): (), _: &mut Context) -> Played<Chain> {
    match current(chain) {
        Ok(play) => Step::stay(Turn { play, event: Event::Shown }),
        Err(_) => Step::stay(Menu),
    }
}

parameters! {
    struct Load {
        file: Argument = file(),
        column: Option<Argument> = named(text("NAME").suggesting([reader::EVERY_CELL])),
        accents: Accents = named(choice()).default(Accents::Ignore),
        numbers: Option<Numbers> = named(choice()),
        header: Option<HasHeader> = named(choice()),
        articles: Option<Articles> = named(choice()),
        skip: Option<Argument> = named(text("LETTERS")).help(msg!("chain-help-skip")),
        encoding: Option<Encoding> = encoding(),
    }
}

fn load(_: &Chain, args: Load, context: &mut Context) -> Played<Chain> {
    let document = context.open(&args.file, args.encoding)?;
    let options = ReadOptions {
        column: args.column.as_ref(),
        accents: args.accents,
        numbers: args.numbers,
        header: args.header,
        articles: args.articles,
    };
    let words = reader::read_words(&document, options, &mut context.notes)?;
    let skip = args.skip.map_or_else(|| DEFAULT_SKIP.to_owned(), |skip| skip.text);
    let source = Source::File(document.file_name().to_owned());
    let list = Arc::new(WordList::new(source, words, Endings { skip, lenient: false }, Vec::new()));
    Step::to(Chain { loaded: Some(Arc::clone(&list)), ..Chain::default() }, Loaded { list })
}

parameters! {
    struct ShowWords {
        letter: Option<Argument> = optional(text("LETTER")),
    }
}

fn words(chain: &Chain, args: ShowWords, _: &mut Context) -> Played<Chain> {
    let position = current(chain)?.position();
    let letter = args.letter.map(|letter| read_letter(&position.list, &letter)).transpose()?;
    let starting_with =
        |letter| Some(position.unused_starting_with(position.list.find_letter(letter)?).to_vec());
    let words = match &letter {
        Some(letter) => starting_with(letter).unwrap_or_default(),
        None => position.unused(),
    };
    Step::stay(Unused { list: position.list, words, letter })
}

fn read_letter(list: &WordList, typed: &Argument) -> Result<String, Failure> {
    let key = list.rules().key(&typed.text);
    match letters(&key).collect::<Vec<_>>()[..] {
        [letter] => Ok(letter.to_owned()),
        // A digit is one character, and no word starts with it.
        [] if key.chars().count() == 1 => Ok(key.clone()),
        _ => {
            Err(typed.failure(msg!("chain-error-not-one-letter")).fix(msg!("chain-error-not-one-letter-fix")))
        }
    }
}

fn add(chain: &Chain, OneWord { word }: OneWord, _: &mut Context) -> Played<Chain> {
    let list = current(chain)?.list;
    let spelling = vocabulary::new_spelling(&list, &word.text);
    if !can_be_word(&spelling) {
        let cause = msg!("chain-error-not-a-word", word = quoted(&spelling));
        return Err(word.failure(cause).fix(msg!("chain-error-not-a-word-fix", most = MAX_WORD_CHARACTERS)));
    }
    if let Some(listed) = list.listed(&list.rules().key(&spelling)) {
        return Err(word.failure(msg!("chain-error-already-listed", word = quoted(listed))));
    }
    let done = msg!("chain-added", word = quoted(&spelling));
    edit(chain, &list, &Edit::Add(spelling), done)
}

/// Another name or a plural removes the word that it stands for.
fn remove(chain: &Chain, OneWord { word }: OneWord, _: &mut Context) -> Played<Chain> {
    let list = current(chain)?.list;
    let form = find_word(&list, &word, "chain remove ", msg!("chain-error-not-listed-fix"))?;
    let form = vocabulary::exact(&list, &form.headword).unwrap_or(form);
    let becomes_empty = |other: &Arc<WordList>| {
        other.source == list.source && other.len() == 1 && other.listed(&form.key).is_some()
    };
    if becomes_empty(&list) || chain.loaded.as_ref().is_some_and(becomes_empty) {
        return Err(word.failure(msg!("chain-error-last-word")).fix(msg!("chain-error-last-word-fix")));
    }
    edit(chain, &list, &Edit::Remove(form.key), msg!("chain-removed", word = quoted(&form.spelling)))
}

/// Edits the list of the game, and the user's own list if the game is played on that.
/// A theme is never changed. Its edited copy becomes the user's own list if there is none yet.
fn edit(chain: &Chain, list: &Arc<WordList>, edit: &Edit, done: Message) -> Played<Chain> {
    let edited = Arc::new(list.edited(edit));
    let loaded = match &chain.loaded {
        Some(loaded) if loaded.source != list.source => Arc::clone(loaded),
        // The game has other options than the loaded list, such as `skip=`.
        Some(loaded) if !Arc::ptr_eq(loaded, list) => Arc::new(loaded.edited(edit)),
        _ => Arc::clone(&edited),
    };
    let is_kept = loaded.source == list.source;
    let play = chain.play.clone().map(|play| Play { list: Arc::clone(&edited), ..play });
    let next = Chain { loaded: Some(loaded), play: play.clone(), at_menu: false };
    Step::to(next, Edited { done, list: edited, is_kept, play })
}

const MAX_EFFORT: u64 = 1_000_000_000_000_000;

parameters! {
    struct AskHint {
        why: bool = flag(),
    }
}

fn hint(chain: &Chain, args: AskHint, context: &mut Context) -> Played<Chain> {
    let play = in_progress(chain)?;
    let position = play.position();
    let mut best = bot::best_move(&position, MOVE_EFFORT, context.watcher)?.ok_or_else(game_over::<Chain>)?;
    if has_many_teams(&play) {
        // With more than two teams, only a word that ends the game is sure to win.
        best = match position.legal().iter().find(|&&word| !position.leaves_reply(word)) {
            Some(&word) => Move { word, verdict: Verdict::Wins },
            None => Move { verdict: Verdict::Unproven, ..best },
        };
    }
    let opponent_has_more_words = play.teams().is_some()
        && play.list.theme().is_some_and(|theme| !theme.is_original())
        && position.leaves_reply(best.word);
    let explanation = args.why.then(|| explain(&position, best, context.watcher)).transpose()?;
    Step::stay(Hint { list: play.list, best, explanation, opponent_has_more_words })
}

parameters! {
    struct Solve {
        effort: u64 = named(number(1..=MAX_EFFORT)).default(DEFAULT_EFFORT),
        all: Extent = all(),
    }
}

fn solve(chain: &Chain, args: Solve, context: &mut Context) -> Played<Chain> {
    let play = current(chain)?;
    if has_many_teams(&play) {
        context.notes.warn(msg!("chain-error-solve-many-teams"));
    }
    let position = if play.state() == State::Playing { play.position() } else { Position::new(play.list) };
    let (words, links) = position.unused_links();
    let mut analysis = solver::solve(&links, position.due(), &mut context.budget(args.effort))?;
    analysis.verdicts.iter_mut().for_each(|(link, _)| *link = words[*link]);
    let next_effort = args.effort.saturating_mul(10).min(MAX_EFFORT);
    Step::stay(Solved { position, analysis, next_effort, extent: args.all })
}

/// The solvers know only games of two players.
fn has_many_teams(play: &Play) -> bool {
    play.teams().is_some_and(|teams| teams.remaining().count() > 2)
}

parameters! {
    struct FindLongest {
        all: Extent = all(),
    }
}

fn longest(chain: &Chain, args: FindLongest, context: &mut Context) -> Played<Chain> {
    let list = current(chain)?.list;
    let longest = solver::longest(&list.links, &mut context.budget(MAX_EXAMINED_ARCS))?;
    Step::stay(LongestChain { list, longest, extent: args.all })
}

parameters! {
    struct PlayMatch {
        first: Argument = required(bot_name::<Bot>()),
        second: Argument = required(bot_name::<Bot>()),
    }
}

fn play_match(chain: &Chain, args: PlayMatch, context: &mut Context) -> Played<Chain> {
    let bots =
        [AnyBot::named(&args.first, context.functions)?, AnyBot::named(&args.second, context.functions)?];
    let list = current(chain)?.list;
    let words =
        bot::play_match(Arc::clone(&list), &bots, context.functions, &mut context.random, context.watcher)?;
    // Returning the unchanged state keeps the random draws, so that the next match is a different one.
    Step::to(chain.clone(), Match { list, bots, words })
}
