"""A crossword with one word across. Try it with `test cross examples:/programs/cross.py`."""

import argparse
import random


def choose_words(words: list[str]) -> tuple[str, dict[int, str]]:
    """The word across, and the word down for every second column."""
    for across in (word for word in words if len(word) >= 8):
        down: dict[int, str] = {}
        columns = range(0, len(across), 2)
        for column in columns:
            unused = (word for word in words if word != across and word not in down.values())
            if found := next((word for word in unused if across[column] in word), None):
                down[column] = found
        if len(down) == len(columns):
            return across, down
    raise SystemExit("No hay ningún crucigrama con estas palabras.")


def draw(across: str, down: dict[int, str], *, solved: bool) -> None:
    letters = {(0, column): letter for column, letter in enumerate(across)}
    for column, word in down.items():
        for row, letter in enumerate(word, start=-word.index(across[column])):
            letters[row, column] = letter
    shown = letters if solved else dict.fromkeys(letters, ".")
    for row in sorted({row for row, _ in letters}):
        print(*(shown.get((row, column), " ") for column in range(len(across))))


parser = argparse.ArgumentParser()
parser.add_argument("-s", "--solucion", action="store_true")
with open("palabras.csv", encoding="utf-8") as file:
    clues = {word.upper(): clue for word, _, clue in (line.strip().partition("|") for line in file) if word}
across, down = choose_words(random.sample(list(clues), len(clues)))

print("CRUCIGRAMA\n")
draw(across, down, solved=False)
print(f"\nDEFINICIONES\n\nH. {clues[across]}")
for number, word in enumerate(down.values(), start=1):
    print(f"{number}. {clues[word]}")
if parser.parse_args().solucion:
    print("\nSOLUCION\n")
    draw(across, down, solved=True)
