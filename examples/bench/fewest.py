"""The baseline for `fewest.ludo`. Its argument is a file with one word on each line."""

import random
import sys
from pathlib import Path
from typing import NamedTuple


class Turn(NamedTuple):
    words: list[str]
    unused: list[str]


def fewest(turn: Turn) -> str:
    replies = [len([o for o in turn.unused if o[0] == w[-1]]) for w in turn.words]
    for i in range(len(replies)):
        if replies[i] == min(replies):
            return turn.words[i]
    raise ValueError("there is no word")


def play(all_words: list[str]) -> None:
    unused, words, is_first = all_words.copy(), all_words, True
    while words:
        word = fewest(Turn(words, unused)) if is_first else random.choice(words)
        unused.remove(word)
        words, is_first = [other for other in unused if other[0] == word[-1]], not is_first


def main() -> None:
    random.seed(1)
    all_words = Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()
    for _ in range(100):
        play(all_words)


if __name__ == "__main__":
    main()
