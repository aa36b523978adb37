//! The direction of imports, which the compiler does not check within a crate.

use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::common::{files_in, project};

const LAYERS: [&str; 10] =
    ["api", "terminal", "lessons", "grader", "interpreter", "session", "games", "command", "input", "output"];
const GAMES: [&str; 5] = ["who", "chain", "room", "cross", "hop"];

/// Every path among the tokens that continues `start`. `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths(tokens: TokenStream, start: &[String]) -> Vec<Vec<String>> {
    let (mut found, mut path, mut colons) = (Vec::new(), start.to_vec(), 2);
    for token in tokens {
        match token {
            TokenTree::Punct(punct) if punct.as_char() == ':' => colons += 1,
            TokenTree::Ident(name) if colons == 2 => {
                path.push(name.to_string());
                colons = 0;
            }
            TokenTree::Group(group) if colons == 2 && group.delimiter() == Delimiter::Brace => {
                found.extend(paths(group.stream(), &path));
            }
            other => {
                found.push(std::mem::replace(&mut path, start.to_vec()));
                colons = 2;
                match other {
                    TokenTree::Group(group) => found.extend(paths(group.stream(), &[])),
                    TokenTree::Ident(name) => (path, colons) = (vec![name.to_string()], 0),
                    _ => {}
                }
            }
        }
    }
    found.into_iter().chain([path]).filter(|path| !path.is_empty()).collect()
}

/// The paths that `source` uses, its tests aside. One that starts with `super` is made absolute.
fn absolute_paths(source: &str, module: &[&str]) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let absolute = |path: Vec<String>| {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let start = if ups == 0 { &[] } else { &module[..module.len().saturating_sub(ups)] };
        start
            .iter()
            .copied()
            .chain(path[ups..].iter().map(String::as_str))
            .map(|part| format!("{part}::"))
            .collect()
    };
    paths(code.parse().unwrap(), &[]).into_iter().map(absolute).collect()
}

/// Each file below `folder` with a path that starts with one of `forbidden`.
fn forbidden_uses(folder: &str, forbidden: &[String]) -> Vec<String> {
    let mut forbidden_uses = Vec::new();
    for file in files_in(&project(folder), "rs").iter().filter(|file| !file.ends_with("tests.rs")) {
        let relative = Path::new("crate").join(file.strip_prefix(project("src")).unwrap()).with_extension("");
        let module: Vec<&str> =
            relative.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod").collect();
        let used = absolute_paths(&fs::read_to_string(file).unwrap(), &module);
        let is_forbidden =
            |path: &String| forbidden.iter().any(|start| path.starts_with(&format!("{start}::")));
        forbidden_uses.extend(
            used.into_iter().filter(is_forbidden).map(|path| format!("{}: {path}", relative.display())),
        );
    }
    forbidden_uses
}

#[test]
fn grouped_and_relative_imports_are_seen() {
    let used = absolute_paths(
        "use crate::{a, b::{c, d}}; use super::super::e; fn f(x: std::g) {}",
        &["crate", "m", "n"],
    );
    for path in ["crate::a::", "crate::b::c::", "crate::b::d::", "crate::e::", "std::g::"] {
        assert!(used.iter().any(|found| found == path), "{path} is not in {used:?}");
    }
}

#[test]
fn no_import_runs_up_the_layers() {
    for (depth, layer) in LAYERS.iter().enumerate().skip(1) {
        let above: Vec<String> = LAYERS[..depth].iter().map(|upper| format!("crate::{upper}")).collect();
        assert_eq!(forbidden_uses(&format!("src/{layer}"), &above), [""; 0]);
    }
}

#[test]
fn no_game_knows_another_or_the_world_outside() {
    for game in GAMES {
        let others =
            GAMES.iter().filter(|other| **other != game).map(|other| format!("crate::games::{other}"));
        let world = ["std::env", "std::time::Instant", "std::time::SystemTime", "println"].map(String::from);
        assert_eq!(
            forbidden_uses(&format!("src/games/{game}"), &others.chain(world).collect::<Vec<_>>()),
            [""; 0]
        );
    }
}

/// `test` also needs the real disk, for the temporary copies in which it runs programs.
#[test]
fn only_the_file_system_touches_the_disk() {
    let allowed = ["crate/build", "crate/input/files", "crate/grader/runner"].map(Path::new);
    let mut found = forbidden_uses("src", &["std::fs".to_owned(), "rustix::fs".to_owned()]);
    found.retain(|found| {
        !allowed.iter().any(|path| Path::new(found.split(": ").next().unwrap()).starts_with(path))
    });
    assert_eq!(found, [""; 0]);
}
