//! The direction of imports, which the compiler does not check within a crate.

use std::fs;

use crate::common::{files_in, project};

const LAYERS: [&str; 9] =
    ["api", "cli", "shell", "interpreter", "session", "games", "command", "input", "output"];
const GAMES: [&str; 5] = ["who", "chain", "room", "cross", "hop"];

/// The files beneath `folder` that hold any of `forbidden`, their tests aside.
fn offenders(folder: &str, forbidden: &[String]) -> Vec<String> {
    let offends = |source: &str| {
        forbidden.iter().any(|path| source.split("#[cfg(test)]\nmod tests").next().unwrap().contains(path))
    };
    let files = files_in(&project(folder), "rs").into_iter();
    files
        .filter(|file| offends(&fs::read_to_string(file).unwrap()))
        .map(|file| file.display().to_string())
        .collect()
}

#[test]
fn no_import_runs_up_the_layers() {
    for (depth, layer) in LAYERS.iter().enumerate().skip(1) {
        let above: Vec<String> = LAYERS[..depth].iter().map(|upper| format!("crate::{upper}")).collect();
        assert_eq!(offenders(&format!("src/{layer}"), &above), [""; 0]);
    }
}

#[test]
fn no_game_knows_another_or_the_world_outside() {
    for game in GAMES {
        let others = GAMES.iter().filter(|other| **other != game).map(|other| format!("games::{other}"));
        let forbidden: Vec<String> = others
            .chain(["std::env", "std::fs", "Instant", "SystemTime", "println!"].map(String::from))
            .collect();
        assert_eq!(offenders(&format!("src/games/{game}"), &forbidden), [""; 0]);
    }
}
