//! The same work through `--json`, the Rust API and the web page.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use ludoteca::{Ludoteca, Options};

use crate::inputs::{Inputs, quoted};
use crate::timing::{Job, compare, print_remark, print_row, release_build};
use crate::{PROJECT, Result};

/// One round of a lesson. It uses every game, and no long search.
const ROUND: &str = "who new secret table=en\nask Hat\nwho show\nchain new en-animals bot=first\nchain words\n\
    room new maze size=21\nroom hint\nroom solve\ncross new\ncross hint\nhop random=500\nprint winner, letters\n";
const ROUNDS: usize = 100;

pub fn json_and_rust(inputs: &mut Inputs) -> Result<()> {
    let line = format!("run {}", quoted(&inputs.file(ROUND.repeat(ROUNDS))?));
    let script = Job::ludoteca(&[&line])?;
    for (interface, job) in [
        ("`--json`", Job::ludoteca(&[&line])?.with(["--json"])),
        ("the Rust API", Job::new(env::current_exe()?).with([THROUGH_API, &line])),
    ] {
        let work = format!("{ROUNDS} rounds of all games, through {interface}");
        compare(&work, &job, "the same script as text", &script, 9);
    }
    Ok(())
}

/// With this argument and a line, the benchmark only runs [`print_through_api`].
pub const THROUGH_API: &str = "--through-api";

pub fn print_through_api(line: &str) -> Result<()> {
    let replies = Ludoteca::new(Options::default().seed(1)).run(line)?;
    print!("{}", replies.iter().map(|reply| reply.text()).collect::<String>());
    Ok(())
}

/// `.ci/web/bench.py` measures these rows, because it needs the browsers and the tools that `.ci/run` installs.
pub fn web_page() -> Result<()> {
    let python = Path::new(PROJECT).join("target/web-venv/bin/python");
    let output_of = |script: &str| {
        let mut command = Command::new(&python);
        command.args(["-B", script]).current_dir(PROJECT).env("LUDOTECA", release_build().ok()?);
        command.stderr(Stdio::inherit()).output().ok().filter(|output| output.status.success())
    };
    let Some(output) = output_of("src/web/build.py").and_then(|_| output_of(".ci/web/bench.py")) else {
        print_remark("The web page", "This failed. Run `.ci/run` first, which installs the browsers");
        return Ok(());
    };
    for row in String::from_utf8(output.stdout)?.lines() {
        let (work, ours, baseline_name, baseline): (String, f64, String, f64) = serde_json::from_str(row)?;
        print_row(&work, ours, &baseline_name, baseline);
    }
    Ok(())
}
