//! Times the release build against other programs in the same run: `cargo run --release --example bench`.
//!
//! It makes its own inputs. The baselines are `cat`, `wc` and `python3`; a row whose baseline is
//! missing says so.

mod inputs;
mod timing;

use std::error::Error;
use std::process::Command;

use inputs::Inputs;
use timing::{Job, compare, peak_memory};

fn main() -> Result<(), Box<dyn Error>> {
    if !Command::new(env!("CARGO"))
        .args(["build", "--release", "--quiet"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .status()?
        .success()
    {
        return Err("the release build failed".into());
    }
    let mut inputs = Inputs::new()?;
    let text = inputs.german_text(100_000_000)?;
    let (hop, count_lines) =
        (Job::ludoteca(&[&format!("hop {text}")])?, Job::new("wc", &["-l", text.trim_matches('"')]));

    println!("{:<46}{:>10}{:>10}  Baseline", "Work", "Time", "Ratio");
    let table = inputs.characters(24, 8)?;
    compare(
        "Start and answer `ask Barba=SI`",
        &Job::ludoteca(&["ask Barba=SI"])?,
        "cat of a table",
        &Job::new("cat", &[table.trim_matches('"')]),
        201,
    );
    compare("`hop` on 100 MB of German", &hop, "wc -l", &count_lines, 15);
    let clues = inputs.clues(18_000)?;
    let split = "import sys; [line.split('|') for line in open(sys.argv[1], encoding='utf-8')]";
    let python = Job::new(&timing::python(), &["-S", "-c", split, clues.trim_matches('"')]);
    compare(
        "Load 18,000 clues and make a puzzle",
        &Job::ludoteca(&[&format!("load {clues}"), "cross new"])?,
        "Python splitting the lines",
        &python,
        31,
    );
    growth(&mut inputs)?;
    solvers(&mut inputs, &count_lines)?;
    println!(
        "Peak memory of `hop` on 100 MB: {}",
        peak_memory(&hop)
            .map_or("unknown without GNU time".to_owned(), |kib| format!("{:.1} MiB", kib / 1024.0))
    );
    Ok(())
}

fn growth(inputs: &mut Inputs) -> Result<(), Box<dyn Error>> {
    for kind in ["commands", "characters", "words", "clues"] {
        let mut job = |size: usize| match kind {
            "commands" => Job::ludoteca(&[
                "room new level=3 at=0,0",
                &format!("run {}", inputs.file("move s\nmove n\n".repeat(size / 2))?),
            ]),
            "characters" => {
                Job::ludoteca(&[&format!("who load {}", inputs.characters(size, 4)?), "ask T0=red", "ask T1"])
            }
            "words" => Job::ludoteca(&[&format!("chain load {}", inputs.words(size)?), "chain new"]),
            _ => Job::ludoteca(&[&format!("cross load {}", inputs.clues(size)?), "cross new"]),
        };
        compare(&format!("300,000 {kind}"), &job(300_000)?, "30,000", &job(30_000)?, 5);
    }
    Ok(())
}

/// No other program does these jobs, so `wc -l` on the 100 MB stands for the machine's speed.
fn solvers(inputs: &mut Inputs, yardstick: &Job) -> Result<(), Box<dyn Error>> {
    let (small, large, words) =
        (inputs.characters(200, 14)?, inputs.characters(5000, 40)?, inputs.words(31_000)?);
    let (lab, outputs) = inputs.class_of_sixty()?;
    for (work, commands) in [
        ("`who tree`, 200 characters by 14 traits", [&format!("who load {small}"), "who tree"]),
        ("`who tree`, 5,000 by 40 (inexact)", [&format!("who load {large}"), "who tree"]),
        ("`who odds` on the sheet's table", ["seed 1", "who odds"]),
        ("`chain solve` on ru-cities", ["chain new ru-cities start=me skip=ьъый", "chain solve"]),
        ("`chain longest`, 31,000 words", [&format!("chain load {words}"), "chain longest"]),
        (
            "The perfect bot's opening, 31,000 words",
            [&format!("chain load {words}"), "chain new bot=perfect"],
        ),
        ("A free crossword of 100 words", ["seed 1", "cross new style=free words=100"]),
        ("Make and solve a 2,000 × 2,000 maze", ["room new maze size=2000", "room solve"]),
        ("Mark 60 outputs of `who`", ["seed 1", &format!("mark who {outputs} case={lab}")]),
    ] {
        compare(work, &Job::ludoteca(&commands)?, "wc -l", yardstick, 3);
    }
    Ok(())
}
