"""Texthopsen. Try it with `test hop examples:/programs/hop.py`."""

from pathlib import Path
from string import ascii_lowercase

SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def race(text: str) -> tuple[str, int]:
    """The winner, and the round in which they leave the text."""
    letters = [letter for letter in text.lower().translate(SPELLED_OUT) if letter in ascii_lowercase]
    positions = {"Bela": 0, "Amira": 1}
    rounds = 0
    while True:
        rounds += 1
        for player in positions:
            positions[player] += ascii_lowercase.index(letters[positions[player]]) + 1
            if positions[player] >= len(letters):
                return player, rounds


winner, rounds = race(Path("hopsen1.txt").read_text(encoding="utf-8"))
print(f"{winner} hat nach {rounds} Runden gewonnen!")
