//! The built-in lessons and their translations. `.ci/programs` runs the programs that they build.

use std::fs;
use std::path::PathBuf;

use crate::common::{Folder, Player, project, quoted, strings};

const ENGLISH: &str = "en";
const CODE: &str = "#     ";
const SCREEN_WIDTH: usize = 80;

/// A translation may change everything after these commands, and the values of these options.
const COMMANDS_WITH_DATA: [&str; 4] = ["say", "ask", "guess", "answer"];
const OPTIONS_WITH_DATA: [&str; 5] = ["start", "players", "list", "text", "table"];

fn names_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(project(folder)).unwrap_or_else(|error| panic!("{folder}: {error}"));
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().display().to_string()).collect();
    names.sort();
    names
}

fn languages() -> Vec<String> {
    names_in("src/locales").into_iter().filter(|name| project("src/locales").join(name).is_dir()).collect()
}

fn lessons_in(folder: &str) -> Vec<String> {
    names_in(folder).iter().filter_map(|name| name.strip_suffix(".ludo")).map(str::to_owned).collect()
}

fn lessons() -> Vec<String> {
    lessons_in("examples")
}

fn path(language: &str, lesson: &str) -> PathBuf {
    let folder = if language == ENGLISH { project("examples") } else { project("examples").join(language) };
    folder.join(format!("{lesson}.ludo"))
}

fn script(language: &str, lesson: &str) -> String {
    let path = path(language, lesson);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn code(script: &str) -> Vec<&str> {
    script.lines().filter_map(|line| line.strip_prefix(CODE)).collect()
}

/// The commands without their data, and with a number for the name of each variable.
fn commands(script: &str) -> Vec<String> {
    let lines: Vec<&str> = script.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let words: Vec<&str> = lines.iter().flat_map(|line| line.split(' ')).collect();
    let variables: Vec<&str> =
        words.windows(2).filter(|pair| matches!(pair[0], "let" | "for")).map(|pair| pair[1]).collect();
    let statements = lines.iter().flat_map(|line| {
        let outside_quotes: String = line.split('"').step_by(2).collect();
        outside_quotes.replace(": ", "; ").split("; ").map(without_data).collect::<Vec<_>>()
    });
    statements.map(|statement| with_numbered_variables(&statement, &variables)).collect()
}

fn without_data(statement: &str) -> String {
    let words: Vec<&str> = statement.split_whitespace().collect();
    if COMMANDS_WITH_DATA.contains(&words[0]) {
        return words[0].to_owned();
    }
    let kept = words.iter().enumerate().map(|(index, &word)| match word.split_once('=') {
        Some((option, _)) if OPTIONS_WITH_DATA.contains(&option) => option,
        None if word.starts_with("examples:/") => "FILE",
        None if words[..index] == ["chain", "new"] => "THEME",
        _ => word,
    });
    kept.collect::<Vec<_>>().join(" ")
}

fn with_numbered_variables(statement: &str, variables: &[&str]) -> String {
    let is_expression = ["let ", "print ", "assert "].iter().any(|start| statement.starts_with(start));
    let (mut numbered, mut rest) = (String::new(), statement);
    while !rest.is_empty() {
        let end = rest.find(|character: char| !character.is_alphanumeric() && character != '_');
        let (name, after) = rest.split_at(end.unwrap_or(rest.len()));
        let is_variable = is_expression || numbered.ends_with('$') || numbered.ends_with("for ");
        match variables.iter().position(|variable| is_variable && *variable == name) {
            Some(number) => numbered += &format!("<{number}>"),
            None => numbered += name,
        }
        let mut characters = after.chars();
        numbered.extend(characters.next());
        rest = characters.as_str();
    }
    numbered
}

#[test]
fn only_data_and_the_names_of_variables_are_free() {
    let english =
        "chain new en-countries bot=first start=Peru\nsay Uganda\nfor n in 3: hop excerpt=$n; let tie = n";
    let italian =
        "chain new it-countries bot=first start=Cile\nsay Egitto\nfor k in 3: hop excerpt=$k; let pari = k";
    assert_eq!(commands(english), commands(italian));
    for (old, new) in
        [("bot=first", "bot=random"), ("start=", "skip="), ("say", "ask"), ("3", "4"), ("= k", "= pari")]
    {
        assert_ne!(commands(english), commands(&italian.replace(old, new)), "{new}");
    }
}

#[test]
fn every_example_is_a_built_in_lesson_that_prints_the_same() {
    let listed = Player::new(0).json("demo");
    assert_eq!(strings(&listed["lessons"]).len(), lessons().len());
    for lesson in lessons() {
        // The two seeds differ, so this also shows that the lesson sets its own.
        assert_eq!(
            Player::new(0).text(&format!("demo {}", quoted(&path(ENGLISH, &lesson)))),
            Player::new(7).text(&format!("demo {lesson}")),
            "{lesson}"
        );
    }
}

#[test]
fn a_translation_has_the_same_commands_and_the_same_code() {
    for language in languages().iter().filter(|language| *language != ENGLISH) {
        assert_eq!(lessons_in(&format!("examples/{language}")), lessons(), "{language}");
        for lesson in lessons() {
            let (english, translation) = (script(ENGLISH, &lesson), script(language, &lesson));
            assert_eq!(commands(&translation), commands(&english), "{language}, {lesson}");
            assert_eq!(code(&translation), code(&english), "{language}, {lesson}");
        }
    }
}

#[test]
fn every_lesson_runs_in_every_language_and_writes_no_file() {
    for language in languages() {
        for lesson in lessons() {
            let folder = Folder::new();
            let done = folder.run(&["--lang", &language, "demo", &lesson]);
            assert_eq!(done.status, 0, "{language}, {lesson}: {}", done.err);
            let script = script(&language, &lesson);
            let title = script.lines().find_map(|line| line.strip_prefix("## ")).unwrap();
            assert!(done.out.contains(title), "{language}, {lesson}: {}", done.out);
            assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0, "{language}, {lesson}");
        }
    }
}

#[test]
fn narration_fits_the_screen_and_only_a_solution_has_code() {
    for language in languages() {
        for lesson in lessons() {
            let script = script(&language, &lesson);
            for line in script.lines().filter(|line| line.starts_with('#')) {
                assert!(line.chars().count() <= SCREEN_WIDTH, "{language}, {lesson}: too long: {line}");
            }
            assert_eq!(code(&script).is_empty(), !lesson.ends_with("-solution"), "{language}, {lesson}");
        }
    }
}

/// If one of these changes, the narration must change too, in every language.
#[test]
fn the_replies_show_what_the_narration_says() {
    let claims: [(&str, &[&str]); 9] = [
        ("who", &["4 of 24 left", "it is Richard", "nobody is left", "5 of 24 left"]),
        ("who-solution", &["Collar=yes 4 4 1.00 ██████████ 3.25", "25 questions for 8", "(56.2%)"]),
        ("chain", &["is not in the list", "already been said", "the wrong letter", "starts with Ф"]),
        ("chain-solution", &["losing: apricot", "proven to win"]),
        ("room-solution", &["bfs 25 173", "astar 25 151", "dfs 81 87"]),
        ("bots", &["second 50 50.0%", "second 35 35.0%", "every trial: side = second"]),
        ("hop", &["111 letters", "115 letters"]),
        ("hop-solution", &["true 38 19.0%", "true 111 55.5%", "true 190 95.0%"]),
        (
            "experiments",
            &[
                "31.3 to 83.2%",
                "Bella 565 56.5% 53.4 to",
                "true 196 19.6%",
                "saving 25.6",
                "first 200 40.0%",
                "second 145 29.0%",
                "every trial: bot = first",
            ],
        ),
    ];
    for (lesson, phrases) in claims {
        let replies = Player::new(0).text(&format!("demo {}", quoted(&path(ENGLISH, lesson))));
        let replies = replies.split_whitespace().collect::<Vec<_>>().join(" ");
        for phrase in phrases {
            assert!(replies.contains(phrase), "{lesson} does not show `{phrase}`: {replies}");
        }
    }
    let done = Folder::new().run(&["demo", "cross-solution"]);
    assert!(done.err.contains("TÉ is left out"), "{done:?}");
}
