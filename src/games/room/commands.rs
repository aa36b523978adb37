//! The commands of Room Escape.

use serde_json::json;
use strum::{VariantArray, VariantNames};

use super::map::{Cell, Direction, MAX_LEVEL, MAX_SIDE, Map, Tile};
use super::rules::{DEFAULT_LAST_LEVEL, Landing, Play, random_start};
use super::solver::{Algorithm, search};
use super::view::bot_walk::BotWalkReport;
use super::view::search::{Hint, SearchReport};
use super::view::walk::{TakenStep, Walk};
use super::{Room, bot, maze, reader};
use crate::command::parameter::{Type, text};
use crate::command::{Argument, Spanned, parameters};
use crate::games::own_bot::{self, OwnBot};
use crate::games::{Command, Context, Played, State, Step, game_over};
use crate::input::{Document, Encoding};
use crate::output::{Extent, Failure, Notes, Notice, msg, quoted};

pub fn all() -> Vec<Command<Room>> {
    vec![
        Command::new("room new", msg!("room-help-new"), new)
            .example(&["room new level=2 at=0,1", "room new maze size=11"]),
        Command::new("room load", msg!("room-help-load"), load)
            .example(&["room load examples:/room/cellar.txt"]),
        Command::new("move", msg!("room-help-move"), walk).example(&[
            "room new level=2 at=0,0",
            "move sse",
            "move east",
        ]),
        Command::new("room set", msg!("room-help-set"), set)
            .example(&["room new level=1 at=0,0", "room set 1,1 wall"]),
        Command::new("room show", msg!("room-help-show"), show).example(&["room new", "room show"]),
        Command::new("room hint", msg!("room-help-hint"), hint).example(&["room new lake", "room hint"]),
        Command::new("room solve", msg!("room-help-solve"), solve)
            .example(&["room new cup", "room solve astar watch"]),
        Command::new("room walk", msg!("room-help-walk"), bot_walk).example(&[
            "def lost(turn): return choice(turn.open)",
            "room new maze size=7",
            "room walk lost watch",
        ]),
    ]
}

/// A map that is played in place of the levels.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum MapKind {
    Maze,
    Field,
    Cup,
    Lake,
}

parameters! {
    struct New {
        map: Option<MapKind> = optional(choice()),
        level: Spanned<usize> = named(number(0..=MAX_LEVEL)).default(0).spanned(),
        last: Spanned<usize> = named(number(0..=MAX_LEVEL)).default(DEFAULT_LAST_LEVEL).spanned(),
        at: Option<Spanned<Cell>> = named(cell()),
        /// The default fits a terminal of 80 by 24 together with the table of searches.
        size: Spanned<usize> = named(number(maze::MIN_SIDE..=MAX_SIDE)).default(15).spanned(),
    }
}

fn new(_: &Room, args: New, context: &mut Context) -> Played<Room> {
    if args.map != Some(MapKind::Maze) {
        args.size.refuse(msg!("room-error-only-for-maze"), msg!("room-error-only-for-maze-fix"))?;
    }
    let Some(kind) = args.map else { return begin(first_level(&args, context)?) };
    if let Some(span) = args.level.span.or(args.last.span).or(args.at.and_then(|at| at.span)) {
        return Err(Failure::new(msg!("room-error-only-for-levels"))
            .at(span)
            .fix(msg!("room-error-only-for-levels-fix")));
    }
    let built_in = |text: &str| {
        let document = Document::new("", text);
        reader::read_map(&document, &reader::Options::default(), context.watcher, &mut Notes::default())
    };
    let (map, start) = match kind {
        MapKind::Maze => maze::generate(*args.size, &mut context.random, context.watcher)?,
        MapKind::Field => built_in(include_str!("data/field.txt"))?,
        MapKind::Cup => built_in(include_str!("data/cup.txt"))?,
        MapKind::Lake => built_in(include_str!("data/lake.txt"))?,
    };
    begin(Play::single(map, start))
}

fn first_level(New { level, last, at, .. }: &New, context: &mut Context) -> Result<Play, Failure> {
    let level = level.value;
    if last.is_given() && last.value < level {
        return Err(last.failure(msg!("room-error-last-before-first", level = level)));
    }
    let start = match at {
        None => random_start(level, &mut context.random),
        Some(cell) if reader::tile_at(&Map::level(level), cell)? == Tile::Exit => {
            return Err(cell
                .failure(msg!("room-error-start-on-exit"))
                .fix(msg!("room-error-start-on-exit-fix")));
        }
        Some(cell) => cell.value,
    };
    Ok(Play::level(level, level.max(last.value), start))
}

/// The parameter type `ROW,COL`.
fn cell() -> Type<Spanned<Cell>> {
    text("ROW,COL").parse_with(|Argument { text, span, .. }| {
        let read = |(row, col): (&str, &str)| {
            Some(Cell { row: row.trim().parse().ok()?, col: col.trim().parse().ok()? })
        };
        match text.split_once(',').and_then(read) {
            Some(value) => Ok(Spanned { value, span: Some(span) }),
            None => Err(Failure::new(msg!("room-error-not-a-cell", text = quoted(&text)))
                .fix(msg!("room-error-not-a-cell-fix"))),
        }
    })
}

parameters! {
    struct Load {
        file: Argument = file(),
        at: Option<Spanned<Cell>> = named(cell()),
        to: Option<Spanned<Cell>> = named(cell()),
        wall: Option<Argument> = named(text("SYMBOLS")),
        encoding: Option<Encoding> = encoding(),
    }
}

fn load(_: &Room, args: Load, context: &mut Context) -> Played<Room> {
    let document = context.open(&args.file, args.encoding)?;
    let walls = args.wall.as_ref().map(|wall| wall.text.as_str());
    let options = reader::Options { start: args.at.as_ref(), exit: args.to.as_ref(), walls };
    let (map, start) = reader::read_map(&document, &options, context.watcher, &mut context.notes)?;
    begin(Play::single(map, start))
}

fn begin(play: Play) -> Played<Room> {
    Step::to(Room::playing(play.clone()), Walk { is_new: true, ..Walk::at(play) })
}

parameters! {
    struct Set {
        cell: Spanned<Cell> = required(cell()),
        tile: Tile = required(choice()),
    }
}

fn set(room: &Room, Set { cell, tile }: Set, context: &mut Context) -> Played<Room> {
    let play = in_play(room)?;
    let replaced = reader::tile_at(&play.map, &cell)?;
    if *cell == play.player && tile != Tile::Floor {
        return Err(cell.failure(msg!("room-error-player-there")).fix(msg!("room-error-player-there-fix")));
    }
    let edited = play.with_tile(*cell, tile);
    if replaced == Tile::Exit && !edited.map.values().contains(&Tile::Exit) {
        context.notes.warn(msg!("room-no-exit-left"));
    }
    Step::to(Room::playing(edited.clone()), Walk::at(edited))
}

parameters! {
    struct Show {
        all: Extent = all(),
    }
}

fn show(room: &Room, args: Show, _: &mut Context) -> Played<Room> {
    match &room.play {
        Some(play) => Step::stay(Walk { extent: args.all, ..Walk::at(play.clone()) }),
        None => Step::stay(Notice::information(msg!("room-none-yet"), json!({ "state": null }))),
    }
}

parameters! {
    struct Move {
        steps: Spanned<Vec<Direction>> =
            rest(text("STEPS").suggesting(["north", "south", "east", "west"]).parse_with(read_steps)).spanned(),
    }
}

fn walk(room: &Room, Move { steps }: Move, context: &mut Context) -> Played<Room> {
    const MAX_CELLS_PRINTED: usize = 64 << 20;
    let start = match &room.play {
        Some(_) => in_play(room)?.clone(),
        None => Play::level(0, DEFAULT_LAST_LEVEL, random_start(0, &mut context.random)),
    };
    // The original exercise prints the whole room after every step.
    if context.lang.is_original() && steps.len() * start.map.area() > MAX_CELLS_PRINTED {
        return Err(steps
            .failure(msg!("room-error-output-too-large"))
            .fix(msg!("room-error-output-too-large-fix")));
    }
    let mut walk = Walk { is_new: room.play.is_none(), ..Walk::at(start) };
    for &direction in steps.iter() {
        let (play, landing) = walk.end().step(direction);
        walk.steps.push(TakenStep { direction, landing, play });
        if !matches!(landing, Landing::Floor | Landing::Wall) {
            walk.steps_not_taken = steps.len() - walk.steps.len();
            walk.next_level = walk.end().next_level(&mut context.random);
            break;
        }
    }
    let last_search = room.last_search.filter(|_| walk.next_level.is_none());
    Step::to(Room { play: Some(walk.now().clone()), last_search }, walk)
}

/// Words such as `north`, or runs of letters such as `sse`.
fn read_steps(Argument { text, .. }: Argument) -> Result<Vec<Direction>, Failure> {
    let no_direction = |word: &str| {
        Failure::new(msg!("room-error-no-direction", word = quoted(word)))
            .fix(msg!("room-error-no-direction-fix"))
    };
    let mut steps = Vec::new();
    for word in text.split([' ', ',']) {
        let read =
            Direction::in_any_language(word).map(|step| vec![step]).or_else(|| Direction::parse_steps(word));
        steps.extend(read.ok_or_else(|| no_direction(word))?);
    }
    if steps.is_empty() { Err(no_direction(&text)) } else { Ok(steps) }
}

fn hint(room: &Room, (): (), context: &mut Context) -> Played<Room> {
    let play = in_play(room)?;
    Step::stay(Hint { path: search(&play.map, play.player, Algorithm::BreadthFirst, context.watcher)?.path })
}

parameters! {
    struct Solve {
        search: Algorithm = optional(choice()).default(Algorithm::BreadthFirst),
        watch: bool = flag(),
        all: Extent = all(),
    }
}

fn solve(room: &Room, args: Solve, context: &mut Context) -> Played<Room> {
    let play = in_play(room)?.clone();
    let next = Room { last_search: Some((args.search, play.player)), ..room.clone() };
    Step::noting(next, SearchReport::new(play, args.search, args.watch, args.all, context.watcher)?)
}

parameters! {
    struct WalkBot {
        bot: Argument = required(text(own_bot::PLACEHOLDER)),
        limit: usize = named(number(1..=1_000_000)).default(10_000),
        watch: bool = flag(),
    }
}

fn bot_walk(room: &Room, args: WalkBot, context: &mut Context) -> Played<Room> {
    let (own, start) = (OwnBot::named(&args.bot, context.functions, &[])?, in_play(room)?.clone());
    let shortest = search(&start.map, start.player, Algorithm::BreadthFirst, context.watcher)?.path;
    let nearest_exit =
        shortest.as_ref().map(|path| path.iter().fold(start.player, |cell, step| cell.next(*step)));
    let exit = nearest_exit.or_else(|| start.map.cells().find(|cell| start.map[*cell] == Tile::Exit));
    let walk = bot::walk(&own, &start, exit, args.limit, context)?;
    let shortest = shortest.map(|path| path.len());
    // The room stays as it is, but the random draws must count, so that the next walk is a different one.
    Step::to(room.clone(), BotWalkReport { bot: args.bot.text, start, walk, shortest, watch: args.watch })
}

fn in_play(room: &Room) -> Result<&Play, Failure> {
    match &room.play {
        None => Err(Failure::new(msg!("room-error-no-game")).fix(msg!("room-error-no-game-fix"))),
        Some(play) if play.state != State::Playing => Err(game_over::<Room>()),
        Some(play) => Ok(play),
    }
}
