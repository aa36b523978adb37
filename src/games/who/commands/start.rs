//! The commands that start a game.

use std::sync::Arc;

use super::play::with_bots_turn;
use crate::command::{Argument, parameters};
use crate::games::who::Who;
use crate::games::who::reader::{self, BuiltIn};
use crate::games::who::rules::{Mode, Play};
use crate::games::who::table::Table;
use crate::games::who::view::name_list;
use crate::games::who::view::roster::{NewTable, Roster};
use crate::games::{Context, Played, Step};
use crate::input::Encoding;
use crate::output::{Extent, Message, msg};

parameters! {
    pub struct New {
        mode: Mode = optional(choice()).default(Mode::Filter),
        table: Option<BuiltIn> = named(choice()),
    }
}

pub fn new(who: &Who, New { mode, table }: New, context: &mut Context) -> Played<Who> {
    let table = table.map_or_else(|| Arc::clone(&who.play.table), BuiltIn::table);
    let secret = mode.has_secret().then(|| context.random.below(table.names.len()));
    let mut play = Play { mode, secret, ..Play::filter(table) };
    if mode == Mode::Think {
        play = with_bots_turn(&play, context)?;
    }
    Step::to(Who::showing(&play), Roster { play, extent: Extent::Fitted })
}

parameters! {
    pub struct Load {
        file: Argument = file(),
        name: Option<Argument> = named(text("COLUMN")),
        encoding: Option<Encoding> = encoding(),
    }
}

pub fn load(_: &Who, args: Load, context: &mut Context) -> Played<Who> {
    let document = context.open(&args.file, args.encoding)?;
    let table = reader::read_table_named_by(&document, args.name.as_ref(), &mut context.notes)?;
    start_with(table, None, context)
}

/// Starts the filter game on a table that has just been read or edited. `edit` says what has changed.
pub fn start_with(table: Table, edit: Option<Message>, context: &mut Context) -> Played<Who> {
    let twins = table.twins();
    for group in &twins {
        context.notes.warn(msg!("who-warning-twins", names = name_list(&table, group)));
    }
    let play = Play::filter(Arc::new(table));
    Step::to(Who::showing(&play), NewTable { roster: Roster { play, extent: Extent::Fitted }, twins, edit })
}
