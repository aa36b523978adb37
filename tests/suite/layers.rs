//! The direction of imports, which the compiler does not check within a crate.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::common::{files_in, project};

/// From top to bottom.
const LAYERS: [&str; 13] = [
    "web",
    "terminal",
    "api",
    "native",
    "commands",
    "lessons",
    "grader",
    "interpreter",
    "session",
    "games",
    "command",
    "input",
    "output",
];
/// The modules that may use the operating system. All others are the core.
const OUTSIDE_THE_CORE: [&str; 5] = ["build", "main", "terminal", "native", "grader::runner"];
const OPERATING_SYSTEM: [&str; 21] = [
    "std::env",
    "std::fs",
    "std::net",
    "std::os",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "time::Instant",
    "time::SystemTime",
    "std::io::stdin",
    "std::io::stdout",
    "std::io::stderr",
    "io::stdin",
    "io::stdout",
    "io::stderr",
    "println",
    "eprintln",
    "rand::rngs::SysRng",
    "rustix",
    "tempfile",
];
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

/// Each module of `src`, such as `crate::games::who::`, with the paths that it uses. Tests are left out.
static USES: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    let files = files_in(&project("src"), "rs");
    let uses = files.iter().filter_map(|file| {
        let relative = Path::new("crate").join(file.strip_prefix(project("src")).unwrap()).with_extension("");
        let module: Vec<&str> =
            relative.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod").collect();
        let is_test = module.iter().any(|part| ["tests", "simulated"].contains(part));
        (!is_test)
            .then(|| (module.join("::") + "::", absolute_paths(&fs::read_to_string(file).unwrap(), &module)))
    });
    uses.collect()
});

fn is_in(path: &str, module: &str) -> bool {
    path.strip_prefix("crate::")
        .unwrap_or(path)
        .strip_prefix(module)
        .is_some_and(|rest| rest.starts_with("::"))
}

/// Each module and path for which `is_forbidden` holds.
fn forbidden_uses(is_forbidden: impl Fn(&str, &str) -> bool) -> Vec<String> {
    let uses = USES.iter().flat_map(|(module, paths)| paths.iter().map(move |path| (module, path)));
    uses.filter(|(module, path)| is_forbidden(module, path))
        .map(|(module, path)| format!("{module} uses {path}"))
        .collect()
}

/// The position among `names` of the module below `parent` that `path` is in.
fn position(names: &[&str], parent: &str, path: &str) -> Option<usize> {
    names.iter().position(|name| path.starts_with(&format!("{parent}::{name}::")))
}

/// The two modules with the same parent at which the paths of `module` and `used` part.
fn siblings(module: &str, used: &str) -> Option<(String, String)> {
    let parts = module.split_inclusive("::").zip(used.split_inclusive("::"));
    let parent: String = parts.clone().take_while(|(own, other)| own == other).map(|(own, _)| own).collect();
    let (own, other) = parts.into_iter().find(|(own, other)| own != other)?;
    Some((format!("{parent}{own}"), format!("{parent}{other}"))).filter(|(_, other)| USES.contains_key(other))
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
fn every_folder_is_a_layer() {
    let is_known =
        |module: &&String| LAYERS.iter().chain(&["build", "lib", "main"]).any(|layer| is_in(module, layer));
    assert_eq!(USES.keys().find(|module| !is_known(module)), None);
}

#[test]
fn no_import_runs_up_the_layers() {
    let depth = |path: &str| position(&LAYERS, "crate", path);
    let runs_up =
        |module: &str, used: &str| depth(module).zip(depth(used)).is_some_and(|(own, other)| other < own);
    assert_eq!(forbidden_uses(runs_up), [""; 0]);
}

#[test]
fn no_game_knows_another() {
    let game = |path: &str| position(&GAMES, "crate::games", path);
    let is_other =
        |module: &str, used: &str| game(module).zip(game(used)).is_some_and(|(own, other)| other != own);
    assert_eq!(forbidden_uses(is_other), [""; 0]);
}

#[test]
fn the_core_does_not_use_the_operating_system() {
    let is_core = |module: &str| !OUTSIDE_THE_CORE.iter().any(|outside| is_in(module, outside));
    let is_system = |used: &str| OPERATING_SYSTEM.iter().any(|system| is_in(used, system));
    assert_eq!(
        forbidden_uses(|module, used| is_core(module) && is_system(used) && !is_in(used, "std::env::consts")),
        [""; 0]
    );
}

/// What a module gets through its parent's `mod.rs` is not followed.
#[test]
fn no_siblings_import_each_other_in_a_circle() {
    let uses = USES.iter().flat_map(|(module, paths)| paths.iter().filter_map(|used| siblings(module, used)));
    let mut imports: BTreeSet<(String, String)> = uses.collect();
    // An import is in no circle if nothing imports its start, or if its end imports nothing.
    loop {
        let (starts, ends): (BTreeSet<String>, BTreeSet<String>) = imports.iter().cloned().unzip();
        if imports.extract_if(.., |(start, end)| !ends.contains(start) || !starts.contains(end)).count() == 0
        {
            break;
        }
    }
    let circles: Vec<String> = imports.iter().map(|(start, end)| format!("{start} imports {end}")).collect();
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}
