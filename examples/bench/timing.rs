//! Running whole programs against the clock.

use std::env;
use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Job {
    program: String,
    arguments: Vec<String>,
}

impl Job {
    pub fn new(program: &str, arguments: &[&str]) -> Self {
        Self {
            program: program.to_owned(),
            arguments: arguments.iter().map(|&argument| argument.to_owned()).collect(),
        }
    }

    /// The release build, which lies one folder above the examples.
    pub fn ludoteca(commands: &[&str]) -> io::Result<Self> {
        let program =
            env::current_exe()?.with_file_name("..").join(format!("ludoteca{}", env::consts::EXE_SUFFIX));
        let arguments: Vec<&str> =
            ["--seed", "1"].into_iter().chain(commands.iter().flat_map(|command| ["-e", command])).collect();
        Ok(Self::new(&program.to_string_lossy(), &arguments))
    }

    /// `None` if it fails.
    pub fn time(&self) -> Option<Duration> {
        let start = Instant::now();
        let status = Command::new(&self.program)
            .args(&self.arguments)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
        status.ok()?.success().then(|| start.elapsed())
    }
}

/// The interpreter itself: the `python3` on the path may be a slow wrapper, which would flatter us.
pub fn python() -> String {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    asked.map_or("python3".to_owned(), |output| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// Prints the median time and its ratio to the baseline's. The two take turns, after a warm-up.
pub fn compare(work: &str, ours: &Job, baseline_name: &str, baseline: &Job, runs: usize) {
    let pairs: Option<Vec<[Duration; 2]>> =
        (0..=runs).map(|_| Some([ours.time()?, baseline.time()?])).collect();
    let Some(pairs) = pairs else { return println!("{work:<46}  failed, or {baseline_name} is missing") };
    let [ours, baseline] = [0, 1].map(|side| {
        let mut times: Vec<Duration> = pairs[1..].iter().map(|pair| pair[side]).collect();
        times.sort();
        times[runs / 2].as_secs_f64()
    });
    println!("{work:<46}{:>7.1} ms{:>9.2}×  {baseline_name}", ours * 1000.0, ours / baseline);
}

/// In KiB.
pub fn peak_memory(job: &Job) -> Option<f64> {
    let output = Command::new("time").args(["-f", "%M", &job.program]).args(&job.arguments).output().ok()?;
    String::from_utf8_lossy(&output.stderr).trim().parse().ok()
}
