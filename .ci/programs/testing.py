"""Writes submissions into a scratch folder, and runs `test` on them."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

RIGHT = Path(__file__).resolve().parent / "right"
EXAMPLES = RIGHT.parents[2] / "examples/programs"

Result = dict[str, Any]


def changed(source: Path, old: str, new: str) -> str:
    """The text of a program with one change."""
    text = source.read_text(encoding="utf-8")
    if text.count(old) != 1:
        raise ValueError(f"{source.name} must hold {old!r} exactly once")
    return text.replace(old, new)


class ProgramTest(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def results(self, game: str, *arguments: str | Path, seed: int = 1) -> dict[str, Result]:
        """The result of each program, by its name."""
        command = [os.environ["LUDOTECA"], "--json", "--seed", str(seed), "test", game, *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False, timeout=600)
        self.assertIn(done.returncode, (0, 3), done.stdout + done.stderr)
        return {result["name"]: result for result in json.loads(done.stdout)["results"]}

    def class_results(self, game: str, programs: dict[str, str], *options: str) -> dict[str, Result]:
        for name, text in programs.items():
            self.write(f"{game}/{name}", text)
        return self.results(game, f"class={game}", *options)

    def assert_all_pass(self, results: dict[str, Result]) -> None:
        self.assertTrue(results)
        self.assertEqual({name: result["why"] for name, result in results.items() if result["verdict"] != "pass"}, {})
