"""The code in each solution lesson, in every language, is a typed program that passes `test`."""

import subprocess
import sys
from pathlib import Path

from testing import EXAMPLES, ProgramTest

LESSONS = EXAMPLES.parent
SETTINGS = Path(__file__).parent.with_name("pyproject.toml")
GAMES = ("who", "chain", "room", "cross", "hop")
CODE = "#     "


def program(lesson: Path) -> str:
    """Every other line becomes empty, so an error names the line of the lesson."""
    lines = lesson.read_text(encoding="utf-8").splitlines()
    return "".join(line.removeprefix(CODE) + "\n" if line.startswith(CODE) else "\n" for line in lines)


class Lessons(ProgramTest):
    def test_each_program_passes(self) -> None:
        for game in GAMES:
            lessons = LESSONS.rglob(f"{game}-solution.ludo")
            programs = {f"{lesson.parent.name}.py": program(lesson) for lesson in lessons}
            with self.subTest(game):
                results = self.class_results(game, programs)
                self.assertEqual(len(results), len(programs))
                self.assert_all_pass(results)

    def test_each_program_is_typed_and_linted(self) -> None:
        files = [self.write(f"{game}.py", program(LESSONS / f"{game}-solution.ludo")) for game in GAMES]
        # I001 counts the blank lines after the imports, and the narration stands there.
        ruff = ["ruff", "check", "--config", str(SETTINGS), "--ignore", "I001"]
        for tool in (ruff, ["mypy", "--config-file", str(SETTINGS)]):
            with self.subTest(tool[0]):
                command = [sys.executable, "-m", *tool, *map(str, files)]
                done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
                self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
