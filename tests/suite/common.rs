//! A session and a scratch folder for each test.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use ludoteca::{Ludoteca, Options};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_ludoteca");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file beneath `folder` with this extension, sorted.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let below = |path: PathBuf| if path.is_dir() { files_in(&path, extension) } else { vec![path] };
    paths
        .into_iter()
        .flat_map(below)
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect()
}

/// The settings with which a property test tries the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn quoted(path: &Path) -> String {
    format!("\"{}\"", path.display())
}

/// A session in the test's own process.
pub struct Player(pub Ludoteca);

impl Player {
    pub fn new(seed: u64) -> Self {
        Self(Ludoteca::new(Options::default().seed(seed)))
    }

    /// The last object that the line gives, whether it succeeds or not.
    pub fn attempt(&mut self, line: &str) -> Value {
        let json = self.0.run(line).map_or_else(
            |error| error.json(),
            |replies| replies.last().map_or("{}".to_owned(), |reply| reply.json()),
        );
        serde_json::from_str(&json).unwrap()
    }

    /// The last object of a line that must succeed.
    pub fn json(&mut self, line: &str) -> Value {
        let reply = self.attempt(line);
        assert_eq!(reply["ok"], true, "`{line}`: {reply}");
        reply
    }

    pub fn text(&mut self, line: &str) -> String {
        let replies = self.0.run(line).unwrap_or_else(|error| panic!("`{line}`: {error}"));
        replies.iter().map(|reply| reply.text()).collect()
    }

    /// The line may fail, but neither its replies nor its error may panic or print a control character.
    /// Tells whether it has succeeded.
    pub fn check_is_harmless(&mut self, line: &str) -> bool {
        let result = self.0.run(line);
        let shown = match &result {
            Ok(replies) => replies.iter().map(|reply| (reply.text(), reply.json())).collect(),
            Err(error) => vec![(error.to_string(), error.json())],
        };
        for (text, json) in shown {
            assert!(!text.contains(|sign: char| sign.is_control() && sign != '\n'), "{line}: {text:?}");
            let reply = serde_json::from_str::<Value>(&json);
            assert!(reply.is_ok_and(|reply| reply["ok"].is_boolean()), "{line}: {json}");
        }
        result.is_ok()
    }

    /// The error of a line that must fail.
    pub fn refusal(&mut self, line: &str) -> String {
        self.0.run(line).map(drop).expect_err(line).to_string()
    }
}

pub fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

/// A temporary folder, in which the real program can run.
pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The file's path as a word of a command.
    pub fn word(&self, name: &str) -> String {
        quoted(&self.path(name))
    }

    /// Writes a file, and gives its path as a word of a command.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self.word(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program, with this working folder and without the user's settings.
    pub fn program(&self) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .current_dir(self.0.path())
            .env_remove("NO_COLOR")
            .env_remove("LUDOTECA_LANG")
            .env("TERM", "xterm")
            .env("LUDOTECA_HISTORY", self.path("history"));
        command
    }

    /// Starts the program with a pipe for each standard stream.
    pub fn spawn(&self, arguments: &[&str]) -> Child {
        let mut command = self.program();
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().unwrap()
    }

    pub fn pipe(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
        let mut child = self.spawn(arguments);
        // The program may stop before it has read everything.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Finished { status: output.status.code().unwrap(), out, err }
    }

    pub fn run(&self, arguments: &[&str]) -> Finished {
        self.pipe(arguments, "")
    }
}
