"""A sample program for Texthopsen. It is right."""

from pathlib import Path

text = Path("hopsen1.txt").read_text(encoding="utf-8").lower()
for umlaut, letters in {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}.items():
    text = text.replace(umlaut, letters)
values = [ord(letter) - ord("a") + 1 for letter in text if "a" <= letter <= "z"]


def hops(position: int) -> int:
    """How many hops a player needs from this position to leave the text."""
    count = 0
    while position < len(values):
        position += values[position]
        count += 1
    return count


bella, amira = hops(0), hops(1)
print("Bella" if bella <= amira else "Amira", "wins after", min(bella, amira), "rounds")
