//! The command that starts a program, and the environment variables that the program gets.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The variables that a program inherits. All others are removed, since they may hold secrets.
const INHERITED: &[&str] = if cfg!(windows) {
    // Rust finds Microsoft's linker through the last three.
    &[
        "PATH",
        "JAVA_HOME",
        "SYSTEMROOT",
        "SYSTEMDRIVE",
        "COMSPEC",
        "PATHEXT",
        "LIB",
        "PROGRAMDATA",
        "PROGRAMFILES(X86)",
    ]
} else {
    &["PATH", "JAVA_HOME", "LD_LIBRARY_PATH", "DEVELOPER_DIR", "SDKROOT"]
};

/// The variables that every program gets.
const ENVIRONMENT: [(&str, &str); 8] = [
    ("LANG", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("TERM", "xterm"),
    ("NO_COLOR", "1"),
    ("PYTHONUTF8", "1"),
    ("PYTHONUNBUFFERED", if cfg!(unix) { "" } else { "1" }),
    ("PYTHONWARNINGS", "ignore"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    // Each thread of numpy's library reserves memory, which counts towards the limit.
    ("OPENBLAS_NUM_THREADS", "1"),
];

const JAVA_OPTIONS: &str = "-Xms16m -Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
     -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

/// On Linux, a shell waits for one line of input and then becomes the program. That line is sent when the
/// process has got its limits, so they hold from the program's first instruction.
const LAUNCHER: &str = r#"read -r _ && exec "$@""#;

#[derive(Clone, Debug)]
pub struct CommandLine {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
}

impl CommandLine {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), arguments: Vec::new(), environment: Vec::new() }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// `home` is also the temporary folder of the program.
    pub fn to_command(&self, home: &Path, working_folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        if cfg!(target_os = "linux") {
            command = Command::new("/bin/sh");
            command.args(["-c", LAUNCHER, "sh"]).arg(&self.program);
        }
        command.args(&self.arguments).current_dir(working_folder).env_clear();
        command.envs(INHERITED.iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
        command.envs(ENVIRONMENT).envs(self.environment.iter().cloned());
        // Java ignores the variables below.
        let folders = format!(" \"-Djava.io.tmpdir={0}\" \"-Duser.home={0}\"", home.display());
        command.env("JAVA_TOOL_OPTIONS", JAVA_OPTIONS.to_owned() + &folders);
        command.envs(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"].map(|name| (name, home)));
        command
    }
}
