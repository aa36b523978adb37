"""Runs the real program to make a crossword and export it."""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Self, TypedDict

MARKUP = '<script>alert(1)</script> & "co"'
SPANISH = {"año": MARKUP, "ocaso": "Puesta de sol", "sala": "Estancia", "casa": "Hogar", "osa mayor": "Constelación"}
ENGLISH = {"planet": "Mars — or Venus", "comet": "Halley’s", "meteor": MARKUP, "solar system": "Ηλιακό σύστημα"}
FRENCH = {"cœur": "Il bat…", "sœur": "Ce n’est pas le frère", "t-shirt": "Il coûte 5 €"}
RUSSIAN = {"чайка": "Морская птица", "ёжик": "Колючий зверёк", "кошка": "Мурлычет"}
HINDI = {"नमस्ते": "hello", "कलम": "pen", "कविता": "poem"}
TURKISH = {"kedi": "cat", "ırmak": "river", "iğne": "needle"}
GERMAN = {"Löwe": "Er brüllt", "Böe": "Windstoß", "Tür": "Eingang", "Straße": "Weg", "Poet": "Dichter"}
HEBREW = {"שלום": "ברכה", "שולחן": "אוכלים עליו", "חלון": "רואים דרכו"}
KITCHEN = """refrigerator dishwasher saucepan colander microwave tablecloth teaspoon corkscrew spatula toaster
    blender freezer cupboard casserole thermometer napkin skillet nutcracker strainer pitcher"""
TWENTY = {word: f"Something from a kitchen that is number {n} in this list" for n, word in enumerate(KITCHEN.split())}

Position = tuple[int, int]


class Entry(TypedDict):
    """An item of the JSON field `entries`."""

    answer: str
    clue: str
    dir: str
    row: int
    col: int
    lengths: list[int]


class Export:
    """The exported file at `path`, and the puzzle in it as the program reported it."""

    def __init__(
        self, words: dict[str, str], name: str, options: str = "", accents: str = "loose", lang: str = "en"
    ) -> None:
        self._folder = tempfile.TemporaryDirectory()
        self.path = Path(self._folder.name, name)
        lines = "".join(f"{word}|{clue}\n" for word, clue in words.items())
        self.path.with_name("words.txt").write_text(lines, encoding="utf-8")

        commands = ["cross load words.txt", f"cross new style=free accents={accents}", f"cross export {name} {options}"]
        arguments = [os.environ["LUDOTECA"], "--json", "--seed", "1", "--lang", lang]
        arguments += [word for command in commands for word in ("-e", command)]
        done = subprocess.run(arguments, cwd=self._folder.name, capture_output=True, encoding="utf-8", timeout=300)
        assert done.returncode == 0, done.stdout + done.stderr

        _, made, exported = map(json.loads, done.stdout.splitlines())
        assert len(made["entries"]) == len(words), made
        self.entries: list[Entry] = sorted(made["entries"], key=lambda e: (e["dir"], e["row"], e["col"]))
        self.versions: list[list[Entry]] = exported.get("versions", [])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._folder.cleanup()

    def entry(self, answer: str) -> Entry:
        return next(entry for entry in self.entries if entry["answer"] == answer)

    def number(self, entry: Entry) -> int:
        starts = sorted({cells(other)[0] for other in self.entries})
        return starts.index(cells(entry)[0]) + 1


def cells(entry: Entry) -> list[Position]:
    down, right = (0, 1) if entry["dir"] == "across" else (1, 0)
    return [(entry["row"] + step * down, entry["col"] + step * right) for step in range(sum(entry["lengths"]))]


def letters(entries: list[Entry]) -> dict[Position, str]:
    """The grid of a puzzle in which each letter is one character."""
    return {cell: letter for entry in entries for cell, letter in zip(cells(entry), entry["answer"], strict=True)}


def pdf_pages(path: Path) -> list[str]:
    """The text of each page."""
    return subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8").split("\f")[:-1]


def languages() -> list[str]:
    return sorted(folder.name for folder in (Path(__file__).resolve().parents[2] / "src/locales").iterdir())
