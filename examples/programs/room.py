"""Room Escape. Try it with `test room examples:/programs/room.py`."""

import random

LEVELS = 4


def draw(size: int, player: int) -> None:
    cells = ["."] * (size * size - 1) + ["U"]
    cells[player] = "G"
    for start in range(0, len(cells), size):
        print(*cells[start : start + size])


def escapes(size: int) -> bool:
    """Plays one room, and returns whether the player reaches the exit."""
    row, column = divmod(random.randrange(size * size - 1), size)
    while min(row, column) < size - 1:
        draw(size, row * size + column)
        match input("Mossa (n/s/e/o): "):
            case "n":
                row -= 1
            case "s":
                row += 1
            case "e":
                column += 1
            case "o":
                column -= 1
        if row not in range(size) or column not in range(size):
            return False
    print("Hai raggiunto l'uscita!")
    return True


print("Hai vinto!" if all(escapes(level + 2) for level in range(LEVELS)) else "GAME OVER")
