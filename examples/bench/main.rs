//! Times the release build against other programs in the same run: `cargo run --release --example bench`.
//!
//! It makes its own inputs. The baselines need `cat`, `wc`, `sh` and `python3`, the memory rows need
//! GNU `time`, and the rows of the web page need what `.ci/run` installs. A row says so if one of them is missing.

mod inputs;
mod interfaces;
mod timing;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use inputs::{Inputs, quoted};
use timing::{Job, compare, print_headings, print_peak_memory};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> Result<()> {
    if let [flag, line] = &env::args().skip(1).collect::<Vec<_>>()[..]
        && flag == interfaces::THROUGH_API
    {
        return interfaces::print_through_api(line);
    }
    // With the example named too, Cargo reuses the library that it has just built for it.
    let build = ["build", "--release", "--quiet", "--bins", "--example", "bench"];
    if !Command::new(env!("CARGO")).args(build).current_dir(PROJECT).status()?.success() {
        return Err("the release build failed".into());
    }
    let mut inputs = Inputs::new()?;
    print_headings();
    let long_text = inputs.german_text(100_000_000)?;
    let count_lines = Job::new("wc").with(["-l"]).with([&long_text]);
    let hop = Job::ludoteca(&[&format!("hop {}", quoted(&long_text))])?;

    start_up(&mut inputs)?;
    compare("`hop` on 100 MB of German", &hop, "wc -l", &count_lines, 15);
    load_clues(&mut inputs)?;
    test_programs(&inputs)?;
    trials()?;
    language(&mut inputs)?;
    growth(&mut inputs)?;
    solvers(&mut inputs, &count_lines)?;
    interfaces::json_and_rust(&mut inputs)?;
    interfaces::web_page()?;
    print_peak_memory("`hop` on 100 MB", &hop);
    print_peak_memory("a million trials", &Job::ludoteca(&["trials 1000000: hop random=50"])?);
    Ok(())
}

/// One row for each language that has a folder of catalogues.
fn start_up(inputs: &mut Inputs) -> Result<()> {
    let cat = Job::new("cat").with([inputs.characters(24, 8)?]);
    let mut languages = Vec::new();
    for folder in fs::read_dir(Path::new(PROJECT).join("src/locales"))? {
        languages.push(folder?.file_name().display().to_string());
    }
    languages.sort();
    for language in languages {
        let ask = Job::ludoteca(&["ask Barba=SI"])?.with(["--lang", &language]);
        compare(
            &format!("Start and answer `ask Barba=SI`, in `{language}`"),
            &ask,
            "cat of a table",
            &cat,
            201,
        );
    }
    Ok(())
}

fn load_clues(inputs: &mut Inputs) -> Result<()> {
    const SPLIT: &str = "import sys; [line.split('|') for line in open(sys.argv[1], encoding='utf-8')]";
    let clues = inputs.clues(18_000)?;
    let load = Job::ludoteca(&[&format!("load {}", quoted(&clues)), "cross new"])?;
    let python = Job::python().with(["-S", "-c", SPLIT]).with([clues]);
    compare("Load 18,000 clues and make a puzzle", &load, "Python splitting the lines", &python, 31);
    Ok(())
}

fn test_programs(inputs: &Inputs) -> Result<()> {
    const STUDENTS: usize = 30;
    const CASES: usize = 8;
    /// Runs each program of the class `$1` in each case of the lab `$2` with the Python `$3`. It judges nothing.
    const LOOP: &str =
        r#"for program in "$1"/*; do for case in "$2"/*/; do cd "$case"; "$3" "$program"; done; done"#;
    let (class, lab) = (inputs.class(STUDENTS)?, inputs.lab(CASES)?);
    let test = Job::ludoteca(&[&format!("test who class={} cases={CASES}", quoted(&class))])?;
    let shell = Job::python().started_by(Job::new("sh").with(["-ec", LOOP, "sh"]).with([class, lab]));
    let work = format!("`test who`, {STUDENTS} programs on {CASES} cases");
    compare(&work, &test, "a shell loop that only runs them", &shell, 3);

    let test = Job::ludoteca(&["test room examples:/programs/room.py"])?;
    compare("`test room`, one program", &test, "one start of Python", &Job::python().with(["-c", "pass"]), 9);
    Ok(())
}

fn trials() -> Result<()> {
    let searches = "room solve bfs; let bfs = expanded; room solve astar; let astar = expanded";
    let trials = Job::ludoteca(&[&format!("trials 10000: room new maze size=21; {searches}")])?;
    let python =
        Job::python().with([Path::new(PROJECT).join("examples/bench/mazes.py")]).with(["10000", "21"]);
    compare("`trials`, 10,000 mazes with both searches", &trials, "the same in plain Python", &python, 3);
    Ok(())
}

/// The language against the same code in Python. The times include the start of each program.
fn language(inputs: &mut Inputs) -> Result<()> {
    const FIB: &str =
        "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\nfib(28)";
    const LOOP: &str =
        "let total = 0\nfor i in range(1000000):\n    if i % 3 == 0:\n        let total = total + i";
    // Python is much faster with local variables, so its loop stands in a function.
    let in_function = format!("def main():\n {}\nmain()", LOOP.replace("let ", "").replace('\n', "\n "));
    for (work, ours, theirs) in [("`fib(28)`", FIB, FIB), ("A loop of a million steps", LOOP, &in_function)] {
        compare(
            work,
            &Job::ludoteca(&[ours])?,
            "the same in Python",
            &Job::python().with(["-S", "-c", theirs]),
            9,
        );
    }
    let (words, bot) = (inputs.words(400)?, Path::new(PROJECT).join("examples/bench/fewest"));
    let games =
        [format!("chain load {}", quoted(&words)), format!("run {}", quoted(&bot.with_extension("ludo")))];
    let python = Job::python().with([bot.with_extension("py"), words]);
    compare(
        "100 games of a user's bot, 400 words",
        &Job::ludoteca(&[&games[0], &games[1]])?,
        "the same in Python",
        &python,
        5,
    );
    Ok(())
}

/// Ten times the input should take about ten times as long.
fn growth(inputs: &mut Inputs) -> Result<()> {
    let mut row = |kind: &str, job: fn(&mut Inputs, usize) -> Result<Job>| -> Result<()> {
        compare(&format!("300,000 {kind}"), &job(inputs, 300_000)?, "30,000", &job(inputs, 30_000)?, 5);
        Ok(())
    };
    row("commands", |inputs, size| {
        let script = quoted(&inputs.file("move s\nmove n\n".repeat(size / 2))?);
        Ok(Job::ludoteca(&["room new level=3 at=0,0", &format!("run {script}")])?)
    })?;
    row("characters", |inputs, size| {
        let table = quoted(&inputs.characters(size, 4)?);
        Ok(Job::ludoteca(&[&format!("who load {table}"), "ask T0=red", "ask T1"])?)
    })?;
    row("words", |inputs, size| {
        Ok(Job::ludoteca(&[&format!("chain load {}", quoted(&inputs.words(size)?)), "chain new"])?)
    })?;
    row("clues", |inputs, size| {
        Ok(Job::ludoteca(&[&format!("cross load {}", quoted(&inputs.clues(size)?)), "cross new"])?)
    })
}

/// No other program does these jobs, so their baseline only measures the speed of the machine.
fn solvers(inputs: &mut Inputs, count_lines: &Job) -> Result<()> {
    let [small, large, words] =
        [inputs.characters(200, 14)?, inputs.characters(5000, 40)?, inputs.words(31_000)?]
            .map(|file| quoted(&file));
    let case = inputs.lab(1)?.join("01");
    let (outputs, case) = (quoted(&inputs.right_outputs(&case, 60)?), quoted(&case));
    for (work, commands) in [
        ("`who tree`, 200 characters by 14 traits", [&format!("who load {small}"), "who tree"]),
        ("`who tree`, 5,000 by 40 (inexact)", [&format!("who load {large}"), "who tree"]),
        ("`who odds` on the original exercise's table", ["seed 1", "who odds"]),
        ("`chain solve` on ru-cities", ["chain new ru-cities start=me skip=ьъый", "chain solve"]),
        ("`chain longest`, 31,000 words", [&format!("chain load {words}"), "chain longest"]),
        (
            "The perfect bot's opening, 31,000 words",
            [&format!("chain load {words}"), "chain new bot=perfect"],
        ),
        ("Two perfect bots on ru-world", ["chain new ru-world start=me", "chain match perfect perfect"]),
        ("A free crossword of 100 words", ["seed 1", "cross new style=free words=100"]),
        ("Make and solve a 2,000 × 2,000 maze", ["room new maze size=2000", "room solve"]),
        ("Mark 60 outputs of `who`", ["seed 1", &format!("mark who {outputs} case={case}")]),
    ] {
        compare(work, &Job::ludoteca(&commands)?, "wc -l", count_lines, 3);
    }
    Ok(())
}
