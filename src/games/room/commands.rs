//! The commands of Room Escape.

use serde_json::json;

use super::map::{Cell, Direction, LARGEST};
use super::rules::{Landing, Play, USUAL_LAST, random_start};
use super::solver::{Algorithm, search};
use super::view::search::{Hint, Searched};
use super::view::walk::Walk;
use super::{Room, maze, reader};
use crate::command::{Args, Choice, ENCODING, FILE, Kind, Param, Role, Spec, Value, WHOLE, choices};
use crate::games::{Command, Context, Played, State, Step, game_over};
use crate::input::Document;
use crate::output::wording::quoted;
use crate::output::{Failure, Lang, Message};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scenery {
    Maze,
    Field,
    Cup,
    Lake,
}

choices!(Scenery { Maze = "maze", Field = "field", Cup = "cup", Lake = "lake" });
choices!(Algorithm { BreadthFirst = "bfs", AStar = "astar", DepthFirst = "dfs" });

/// Fits a terminal of 80 by 24 together with the table of searches.
const USUAL_MAZE: usize = 15;

pub const ALL: &[Command<Room>] = &[
    Command {
        spec: Spec {
            name: "room new",
            params: &[
                Param::new(
                    "MAP",
                    Role::Optional,
                    Kind::Choice(Scenery::NAMES),
                    "a random maze or a built-in map, in place of the sheet's levels",
                ),
                Param::named("level", Kind::Number, "the first level (0)"),
                Param::named("last", Kind::Number, "the last level (5)"),
                Param::named("at", Kind::Text("ROW,COL"), "the start, counted from 0"),
                Param::named("size", Kind::Number, "the side of a maze (15)"),
            ],
            summary: "Start the levels, a maze or a built-in map",
            example: &["room new level=2 at=0,1", "room new maze size=11"],
        },
        run: new,
    },
    Command {
        spec: Spec {
            name: "room load",
            params: &[FILE, ENCODING],
            summary: "Read a map",
            example: &["room load examples:/room/cellar.txt"],
        },
        run: load,
    },
    Command {
        spec: Spec {
            name: "move",
            params: &[Param::new(
                "STEPS",
                Role::Rest,
                Kind::Suggested("STEPS", &["north", "south", "east", "west"]),
                "n, s, e, o (or w), or several: sse",
            )],
            summary: "Take steps",
            example: &["room new level=2 at=0,0", "move sse", "move east"],
        },
        run: walk,
    },
    Command {
        spec: Spec {
            name: "room show",
            params: &[WHOLE],
            summary: "Show the room",
            example: &["room new", "room show"],
        },
        run: show,
    },
    Command {
        spec: Spec {
            name: "room hint",
            params: &[],
            summary: "Give the next step of a shortest way",
            example: &["room new lake", "room hint"],
        },
        run: hint,
    },
    Command {
        spec: Spec {
            name: "room solve",
            params: &[
                Param::new(
                    "SEARCH",
                    Role::Optional,
                    Kind::Choice(Algorithm::NAMES),
                    "breadth-first (the default), A* or depth-first",
                ),
                Param::flag("watch", "animate it on a terminal"),
                WHOLE,
            ],
            summary: "Show a search for the exit, and compare the three",
            example: &["room new cup", "room solve astar watch"],
        },
        run: solve,
    },
];

fn new(_: &Room, args: &Args, context: &mut Context) -> Played<Room> {
    let scenery = args.choice("MAP");
    let (stray, fix): (&[&str], _) = match scenery {
        None => (&["size"], "it sizes a maze: `room new maze size=11`"),
        Some(Scenery::Maze) => {
            (&["level", "last", "at"], "it belongs to the sheet's levels: `room new level=2 at=0,1`")
        }
        Some(_) => (&["level", "last", "at", "size"], "a built-in map takes no options"),
    };
    if let Some(option) = stray.iter().find_map(|name| args.get(name)) {
        return Err(option.fault(format!("{}= does not apply here", option.param.name)).fix(fix));
    }
    let built_in = |text: &str| reader::read_map(&Document::new("", text));
    let (map, start) = match scenery {
        None => return begin(first_level(args, context)?),
        Some(Scenery::Maze) => maze::generate(
            args.number("size", maze::SMALLEST..=LARGEST)?.unwrap_or(USUAL_MAZE),
            &mut context.random,
        ),
        Some(Scenery::Field) => built_in(include_str!("data/field.txt"))?,
        Some(Scenery::Cup) => built_in(include_str!("data/cup.txt"))?,
        Some(Scenery::Lake) => built_in(include_str!("data/lake.txt"))?,
    };
    begin(Play::single(map, start))
}

fn first_level(args: &Args, context: &mut Context) -> Result<Play, Failure> {
    let side_limit =
        |failure: Failure| failure.about(format_args!("a room has at most {LARGEST} cells a side"));
    let level = args.number("level", 0..=LARGEST - 2).map_err(side_limit)?.unwrap_or(0);
    let last = args.number("last", level..=LARGEST - 2)?.unwrap_or(level.max(USUAL_LAST));
    let start = args
        .get("at")
        .map_or_else(|| Ok(random_start(level, &mut context.random)), |at| chosen_start(at, level + 1))?;
    Ok(Play::level(level, last, start))
}

fn chosen_start(at: &Value, highest: usize) -> Result<Cell, Failure> {
    let cell = at
        .text
        .split_once(',')
        .and_then(|(row, col)| Some(Cell { row: row.trim().parse().ok()?, col: col.trim().parse().ok()? }));
    match cell.filter(|cell| cell.row.max(cell.col) <= highest) {
        None => Err(at
            .fault(format!("{} is no cell of this grid", quoted(&at.text)))
            .fix(format!("write at=ROW,COL, each from 0 to {highest}"))),
        Some(cell) if cell.row.min(cell.col) == highest => {
            Err(at.fault("that is the exit").fix("start on any other cell"))
        }
        Some(cell) => Ok(cell),
    }
}

fn load(_: &Room, args: &Args, context: &mut Context) -> Played<Room> {
    let (map, start) = reader::read_map(&context.open(args)?)?;
    begin(Play::single(map, start))
}

fn begin(play: Play) -> Played<Room> {
    Step::to(Room { play: Some(play.clone()) }, Walk { is_new: true, ..Walk::at(play) })
}

fn show(room: &Room, args: &Args, _: &mut Context) -> Played<Room> {
    match &room.play {
        Some(play) => Step::stay(Walk { extent: args.extent(), ..Walk::at(play.clone()) }),
        None => {
            Step::stay(Message::news("No room yet: `room new` starts level 0.", json!({ "state": null })))
        }
    }
}

fn walk(room: &Room, args: &Args, context: &mut Context) -> Played<Room> {
    const MOST_CELLS_PRINTED: usize = 64 << 20;
    let value = args.required("STEPS")?;
    let steps = read_steps(value)?;
    let start = match &room.play {
        Some(_) => under_way(room)?.clone(),
        None => Play::level(0, USUAL_LAST, random_start(0, &mut context.random)),
    };
    if context.lang == Lang::Original && steps.len() * start.map.area() > MOST_CELLS_PRINTED {
        return Err(value
            .fault("too large: the sheet prints the whole grid after each step")
            .fix("take fewer steps at a time, or use `lang en`"));
    }
    let mut walk = Walk { is_new: room.play.is_none(), ..Walk::at(start) };
    for (taken, &step) in steps.iter().enumerate() {
        let (next, landing) = walk.end().step(step);
        walk.steps.push((step, landing, next));
        if !matches!(landing, Landing::Floor | Landing::Wall) {
            walk.dropped = steps.len() - taken - 1;
            walk.next_level = walk.end().next_level(&mut context.random);
            break;
        }
    }
    Step::to(Room { play: Some(walk.now().clone()) }, walk)
}

/// Words such as `north`, or runs of letters such as `sse`.
fn read_steps(value: &Value) -> Result<Vec<Direction>, Failure> {
    let mut steps = Vec::new();
    for word in value.text.split([' ', ',']) {
        let read = Direction::named(word).map(|step| vec![step]).or_else(|| Direction::run(word));
        steps.extend(read.ok_or_else(|| no_direction(value, word))?);
    }
    if steps.is_empty() { Err(no_direction(value, &value.text)) } else { Ok(steps) }
}

fn no_direction(value: &Value, word: &str) -> Failure {
    value
        .fault(format!("{} is no direction", quoted(word)))
        .fix("use n (up), s (down), e (right) and o or w (left)")
}

fn hint(room: &Room, _: &Args, context: &mut Context) -> Played<Room> {
    let play = under_way(room)?;
    Step::stay(Hint { path: search(&play.map, play.player, Algorithm::BreadthFirst, context.watcher)?.path })
}

fn solve(room: &Room, args: &Args, context: &mut Context) -> Played<Room> {
    let play = under_way(room)?.clone();
    let searches =
        Algorithm::ALL.iter().map(|&algorithm| search(&play.map, play.player, algorithm, context.watcher));
    let searches = searches.collect::<Result<Vec<_>, _>>()?;
    let chosen =
        searches.iter().position(|search| Some(search.algorithm) == args.choice("SEARCH")).unwrap_or(0);
    Step::stay(Searched { play, searches, chosen, watch: args.has("watch"), extent: args.extent() })
}

fn under_way(room: &Room) -> Result<&Play, Failure> {
    match &room.play {
        None => Err(Failure::new("no room is in play").fix("start one with `room new` or `room new maze`")),
        Some(play) if play.state != State::Playing => Err(game_over::<Room>()),
        Some(play) => Ok(play),
    }
}
