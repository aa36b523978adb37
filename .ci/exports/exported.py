"""Has the real binary make a crossword and export it."""
import json
import os
import subprocess
import tempfile
from pathlib import Path

MARKUP = '<script>alert(1)</script> & "co"'
SPANISH = {"año": MARKUP, "ocaso": "Puesta de sol", "sala": "Estancia", "casa": "Hogar", "osa mayor": "Constelación"}
ENGLISH = {"planet": "Mars — or Venus", "comet": "Halley’s", "meteor": MARKUP, "solar system": "Ηλιακό σύστημα"}
RUSSIAN = {"чайка": "Морская птица", "ёжик": "Колючий зверёк", "кошка": "Мурлычет"}


class Export:
    """The file at `path`, and what `cross new` said of the puzzle in it."""

    def __init__(self, words, name, options="", accents="loose"):
        self._folder = tempfile.TemporaryDirectory()
        self.path = Path(self._folder.name, name)
        lines = "".join(f"{word}|{clue}\n" for word, clue in words.items())
        self.path.with_name("words.txt").write_text(lines, encoding="utf-8")

        commands = ["cross load words.txt", f"cross new style=free accents={accents}", f"cross export {name} {options}"]
        arguments = [os.environ["LUDOTECA"], "--json", "--seed", "1"]
        arguments += [word for command in commands for word in ("-e", command)]
        done = subprocess.run(arguments, cwd=self._folder.name, capture_output=True, encoding="utf-8", timeout=60)
        assert done.returncode == 0, done.stdout + done.stderr

        entries = json.loads(done.stdout.splitlines()[1])["entries"]
        assert len(entries) == len(words), entries
        self.entries = sorted(entries, key=lambda entry: (entry["dir"], entry["row"], entry["col"]))
        self.letters = {cell: letter for entry in entries for cell, letter in zip(cells(entry), entry["answer"])}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._folder.cleanup()

    def entry(self, answer):
        return next(entry for entry in self.entries if entry["answer"] == answer)

    def number(self, entry):
        starts = sorted({cells(other)[0] for other in self.entries})
        return starts.index(cells(entry)[0]) + 1


def cells(entry):
    down, right = (0, 1) if entry["dir"] == "across" else (1, 0)
    return [(entry["row"] + step * down, entry["col"] + step * right) for step in range(len(entry["answer"]))]


def pdf_pages(path):
    """The text of each page."""
    return subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8").split("\f")[:-1]
