"""An interactive shell on a pseudo-terminal, with ludoteca's completion script loaded."""

import os
import pty
import re
import select
import signal
import subprocess
from pathlib import Path

PROMPT = "ready> "
SECONDS_TO_WAIT = 60

# For each shell: how it starts, the file that it reads first, and what that file holds.
SHELLS = {
    "bash": (["bash", "--noprofile"], ".bashrc", f"PS1='{PROMPT}'; eval \"$(cat ~/script)\""),
    "zsh": (
        ["zsh", "--no-globalrcs"],
        ".zshrc",
        f"PS1='{PROMPT}'; autoload compinit; compinit -u -D; eval \"$(cat ~/script)\"",
    ),
    "fish": (
        ["fish"],
        ".config/fish/config.fish",
        f"function fish_prompt; printf '{PROMPT}'; end; cat ~/script | source",
    ),
}

# This takes the place of ludoteca, and shows which arguments the shell gives to it.
SHOW_ARGUMENTS = """#!/bin/sh
printf '<arguments>'
printf '%s|' "$@"
printf '</arguments>\\n'
"""


class Shell:
    def __init__(self, name: str, home: Path, working_folder: Path) -> None:
        command, settings_file, settings = SHELLS[name]
        script = subprocess.check_output([os.environ["LUDOTECA"], "--completions", name], text=True)
        for path, text in {"script": script, settings_file: settings, "bin/ludoteca": SHOW_ARGUMENTS}.items():
            (home / path).parent.mkdir(parents=True, exist_ok=True)
            (home / path).write_text(text)
        (home / "bin/ludoteca").chmod(0o755)
        # Without this folder, fish starts to read all the manual pages of the system.
        (home / ".local/share/fish/generated_completions").mkdir(parents=True)
        environment = {"HOME": str(home), "PATH": f"{home}/bin:{os.environ['PATH']}", "TERM": "dumb", "LANG": "C.UTF-8"}
        self.process, self.terminal = pty.fork()
        if self.process == 0:
            os.chdir(working_folder)
            os.execvpe(command[0], command, environment)
        self.read_until(PROMPT)

    def arguments_after(self, keys: str) -> list[str]:
        """Types `ludoteca`, the keys and Enter, and returns the arguments of the command that runs."""
        os.write(self.terminal, f"ludoteca {keys}\r".encode())
        return self.read_until(f"<arguments>(.*)\\|</arguments>.*{PROMPT}")[1].split("|")

    def read_until(self, pattern: str) -> re.Match[str]:
        printed = b""
        while not (found := re.search(pattern, printed.decode(errors="replace"), re.DOTALL)):
            if not select.select([self.terminal], [], [], SECONDS_TO_WAIT)[0]:
                raise TimeoutError(f"the shell printed only {printed!r}")
            printed += os.read(self.terminal, 4096)
        return found

    def close(self) -> None:
        os.kill(self.process, signal.SIGKILL)
        os.waitpid(self.process, 0)
        os.close(self.terminal)
