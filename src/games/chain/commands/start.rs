//! `chain new`.

use std::sync::Arc;

use super::find_word;
use super::turns::append_bot_word;
use crate::command::{Argument, Spanned, parameters};
use crate::games::chain::Chain;
use crate::games::chain::bot::Bot;
use crate::games::chain::list::WordList;
use crate::games::chain::play::{Play, Players, Side, Solo};
use crate::games::chain::spelling::Endings;
use crate::games::chain::teams::Teams;
use crate::games::chain::themes::{self, Theme};
use crate::games::chain::view::lists::Menu;
use crate::games::chain::view::turn::{Event, Turn};
use crate::games::{Context, Played, Step};
use crate::output::{Failure, msg};

/// The value of `start=` with which the player opens.
const PLAYER_OPENS: &str = "me";

parameters! {
    pub struct New {
        theme: Option<&'static Theme> =
            optional(text("THEME").suggesting(theme_names()).parse_with(read_theme)),
        bot: Spanned<Option<Bot>> = named(choice()).spanned(),
        start: Option<Argument> = named(text("WORD|me").suggesting([PLAYER_OPENS])),
        players: Option<Teams> = named(text("A,B").parse_with(|names| Teams::parse(&names.text))),
        skip: Option<Argument> = named(text("LETTERS")).help(msg!("chain-help-skip")),
        lenient: bool = flag(),
        strict: Spanned<bool> = flag().spanned(),
    }
}

pub fn new(chain: &Chain, args: New, context: &mut Context) -> Played<Chain> {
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
            Players::Solo(Solo::new(args.bot.unwrap_or(default_bot), opener))
        }
    };
    let mut play = Play::new(list, players);
    match (&args.start, &play.players) {
        (Some(start), _) if !player_opens => {
            play.append(find_word(&play.list, start, "start=", msg!("chain-error-start-fix"))?)
        }
        (None, Players::Solo(solo)) => {
            let choice = solo.bot.open(&play.position(), &mut context.random, context.watcher)?;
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
