//! Measures the time and the memory of whole programs, and prints the rows of the table.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The width of the first column.
const WIDTH: usize = 52;

/// A program with its arguments.
pub struct Job {
    program: OsString,
    arguments: Vec<OsString>,
}

impl Job {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), arguments: Vec::new() }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|argument| argument.as_ref().to_owned()));
        self
    }

    pub fn ludoteca(commands: &[&str]) -> io::Result<Self> {
        let commands = commands.iter().flat_map(|command| ["-e", command]);
        Ok(Self::new(release_build()?).with(["--seed", "1"]).with(commands))
    }

    /// Python's own executable. The `python3` on the path may be a slow wrapper, and that would make
    /// the baselines slower than they are.
    pub fn python() -> Self {
        let answer = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
        Self::new(
            answer
                .map_or("python3".into(), |output| String::from_utf8_lossy(&output.stdout).trim().to_owned()),
        )
    }

    /// This job as the arguments of `other`, which will start it.
    pub fn started_by(&self, other: Self) -> Self {
        other.with([&self.program]).with(&self.arguments)
    }

    /// `None` if the job fails.
    pub fn time(&self) -> Option<Duration> {
        let start = Instant::now();
        let status = self.command().stderr(Stdio::null()).status();
        status.ok()?.success().then(|| start.elapsed())
    }

    /// In KiB. `None` if the job fails, or if GNU `time` is missing.
    fn peak_memory(&self) -> Option<f64> {
        let output = self.started_by(Self::new("time").with(["-f", "%M"])).command().output().ok()?;
        let kib = String::from_utf8_lossy(&output.stderr).lines().last()?.parse().ok();
        kib.filter(|_| output.status.success())
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(Stdio::null()).stdout(Stdio::null());
        command
    }
}

/// The release build is one folder above the examples.
pub fn release_build() -> io::Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name("..").join(format!("ludoteca{}", env::consts::EXE_SUFFIX)))
}

pub fn print_headings() {
    println!("{:<WIDTH$}{:>11}{:>10}  Baseline", "Work", "Time", "Ratio");
}

/// Prints the median time, and its ratio to the baseline's. The two jobs take turns, and the first
/// run of each is not counted.
pub fn compare(work: &str, ours: &Job, baseline_name: &str, baseline: &Job, runs: usize) {
    let pairs: Option<Vec<[Duration; 2]>> =
        (0..=runs).map(|_| Some([ours.time()?, baseline.time()?])).collect();
    let Some(pairs) = pairs else {
        return print_remark(work, &format!("This or its baseline failed: {baseline_name}"));
    };
    let [ours, baseline] = [0, 1].map(|side| {
        let mut times: Vec<Duration> = pairs[1..].iter().map(|pair| pair[side]).collect();
        times.sort();
        times[runs / 2].as_secs_f64()
    });
    print_row(work, ours, baseline_name, baseline);
}

/// The times are in seconds.
pub fn print_row(work: &str, ours: f64, baseline_name: &str, baseline: f64) {
    let ratio = ours / baseline;
    let decimals = if ratio < 0.1 { 3 } else { 2 };
    println!("{work:<WIDTH$}{:>8.1} ms{ratio:>9.decimals$}×  {baseline_name}", ours * 1000.0);
}

pub fn print_peak_memory(work: &str, job: &Job) {
    let work = format!("Peak memory of {work}");
    match job.peak_memory() {
        Some(kib) => println!("{work:<WIDTH$}{:>7.1} MiB", kib / 1024.0),
        None => print_remark(&work, "This failed, or GNU time is missing"),
    }
}

pub fn print_remark(work: &str, remark: &str) {
    println!("{work:<WIDTH$}  {remark}");
}
