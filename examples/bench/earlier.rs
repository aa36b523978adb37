//! Compares this build with an earlier release. No work may become more than a tenth slower.

use std::path::Path;

use crate::Result;
use crate::inputs::{Inputs, quoted};
use crate::timing::{Job, compare, release_build};

/// A short job must run very often before its median is steady.
const SHORT: usize = 501;
const LONG: usize = 21;

pub fn compare_with(earlier: &Path, inputs: &mut Inputs) -> Result<()> {
    // A program starts faster if it has just been copied, so both are copied.
    let programs = [inputs.copy(&release_build()?)?, inputs.copy(earlier)?];
    let row = |work: &str, runs: usize, commands: &[&str]| {
        let [ours, earlier] = programs.each_ref().map(|program| Job::of_commands(program, commands));
        compare(work, &ours, "the earlier release", &earlier, runs);
    };
    let command = |name: &str, file: &Path| format!("{name} {}", quoted(file));
    let export = |extension: &str| command("cross export", &programs[0].with_extension(extension)) + " force";

    row("Start and answer `ask Barba=SI`", SHORT, &["ask Barba=SI"]);
    row("Load 200 characters", SHORT, &[&command("load", &inputs.characters(200, 14)?)]);
    row("Load 1,000 words and start", SHORT, &[&command("load", &inputs.words(1000)?), "chain new"]);
    row("Load 100 clues and make a puzzle", SHORT, &[&command("load", &inputs.clues(100)?), "cross new"]);
    row(
        "Load 18,000 clues and make a puzzle",
        SHORT,
        &[&command("load", &inputs.clues(18_000)?), "cross new"],
    );
    row("Export a web page", SHORT, &["cross new", &export("html")]);
    row("Export a PDF", SHORT, &["cross new", &export("pdf")]);
    row("`hop` on 100 MB", 5 * LONG, &[&command("hop", &inputs.german_text(100_000_000)?)]);
    let moves = inputs.file("move s\nmove n\n".repeat(50_000))?;
    row("100,000 commands", LONG, &["room new level=3 at=0,0", &command("run", &moves)]);
    row("Load 300,000 characters", LONG, &[&command("who load", &inputs.characters(300_000, 4)?)]);
    row("`who odds`", 5 * LONG, &["who odds"]);
    row("`chain solve` on ru-cities", 5 * LONG, &["chain new ru-cities start=me skip=ьъый", "chain solve"]);
    row("A free crossword of 100 words", LONG, &["cross new style=free words=100"]);
    row("Make and solve a 2,000 × 2,000 maze", LONG, &["room new maze size=2000", "room solve"]);
    Ok(())
}
