"""What Tab completes in each shell."""

import shlex
import tempfile
import unittest
from pathlib import Path

from shells import Shell

FILES = ["my first text.txt", "old work/Anna B.py", "lesson one.ludo", "tram.txt", "demos.txt", "zebra.txt"]

# The keys that are typed, and the command that results. A key after Tab shows whether Tab added a space.
CASES = {
    # Commands and statements
    "cro\tex\t": "cross export",
    "tria\t": "trials",
    "repe\t3: room ne\t": "repeat 3: room new",
    "dem\thop": "demo hop",
    # Games, lessons and themes
    "lab ro\t": "lab room",
    "mark ch\t": "mark chain",
    "test cr\t": "test cross",
    "help roo\t": "help room",
    "help cha\tlon\t": "help chain longest",
    "demo exp\t": "demo experiments",
    "chain new en-an\t": "chain new en-animals",
    "chain new start=me ru-ci\t": "chain new start=me ru-cities",
    "chain match random per\t": "chain match random perfect",
    # Options
    "cross new sty\tf\t": "cross new style=free",
    "test hop a.py rul\tbw\tstri\t": "test hop a.py rules=bwinf strict",
    # Flags
    "--keep\t": "--keep-going",
    "room new --jso\t": "room new --json",
    "--color ne\tlab ro\t": "--color never lab room",
    "--color=ne\t": "--color=never",
    "--seed 7 -e 'room new maze' chain ne\t": "--seed 7 -e 'room new maze' chain new",
    # Files
    "less\t": "'lesson one.ludo'",
    "demo less\t": "demo 'lesson one.ludo'",
    "hop my\t": "hop 'my first text.txt'",
    "save my\\ f\t": "save 'my first text.txt'",
    'save "my f\t': "save 'my first text.txt'",
    "save 'my f\t": "save 'my first text.txt'",
    "save my\tfor\t": "save 'my first text.txt' force",
    "test hop old\tA\t": "test hop 'old work/Anna B.py'",
    "test hop a.py report=my\t": "test hop a.py 'report=my first text.txt'",
    "test hop a.py report=my\\ f\t": "test hop a.py 'report=my first text.txt'",
    'test hop a.py report="my f\t': "test hop a.py 'report=my first text.txt'",
    "test hop class=old\tA\t": "test hop 'class=old work/Anna B.py'",
    # Both the option `trace` and the file `tram.txt` fit.
    "hop tr\tm\t": "hop tram.txt",
    # No file can stand here.
    "lab zeb\t": "lab zeb",
    "room new size=zeb\t": "room new size=zeb",
}


class Completions(unittest.TestCase):
    def check(self, name: str) -> None:
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for file in FILES:
            (home / "work" / file).parent.mkdir(parents=True, exist_ok=True)
            (home / "work" / file).touch()
        shell = Shell(name, home, home / "work")
        self.addCleanup(shell.close)
        for keys, command in CASES.items():
            with self.subTest(keys):
                self.assertEqual(shell.arguments_after(keys), shlex.split(command))

    def test_bash(self) -> None:
        self.check("bash")

    def test_zsh(self) -> None:
        self.check("zsh")

    def test_fish(self) -> None:
        self.check("fish")
