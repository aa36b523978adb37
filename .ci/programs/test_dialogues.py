"""What needs a real Python: the files that a word chain program opens, and the functions of Room Escape."""

import json

from testing import ProgramTest, Result

ROOM = """import random
def stampa_griglia(n, pos, uscita):
    for row in range(n):
        print(*["G" if [row, col] == pos else "U" if [row, col] == uscita else "." for col in range(n)])
STEPS = {"n": (-1, 0), "s": (1, 0), "e": (0, 1), "o": (0, -1)}
def muovi(pos, mossa):
    pos[:] = [at + step for at, step in zip(pos, STEPS[mossa])]
def gestisci_livello(livello):
    side = livello + 2
    here, goal = [random.randrange(side - 1), random.randrange(side)], [side - 1, side - 1]
    while here != goal:
        stampa_griglia(side, here, goal)
        muovi(here, input("> "))
        if min(here) < 0 or max(here) >= side:
            return False
    return True
input("Nome? ")
level = 0
while level < 3 and gestisci_livello(level):
    level += 1
"""

CHAIN = """import json, random
words = json.load(open(input("Theme (1 - animals, 2 - towns): ") + ".list"))
said = [random.choice(words)]
while True:
    print("My word:", said[-1])
    word = input("Yours: ")
    if word not in words or word in said or word[0] != said[-1][-1]:
        raise SystemExit("That word is wrong, you lose.")
    said.append(word)
    answers = [other for other in words if other[0] == word[-1] and other not in said]
    if not answers:
        raise SystemExit("You win.")
    said.append(random.choice(answers))
"""


def failed(result: Result) -> list[str]:
    return [check["slip"] + " " + check["name"].split()[-1] for check in result["checks"] if check["result"] != "pass"]


class Dialogues(ProgramTest):
    def test_each_function_is_a_check_of_its_own(self) -> None:
        programs = {
            "right.py": ROOM,
            "renamed.py": ROOM.replace("muovi", "sposta"),
            "parameter.py": ROOM.replace("uscita):", "uscita, title):").replace("here, goal)", "here, goal, '')"),
            "none.py": ROOM.replace("return False", "return"),
            "exits.py": ROOM.replace("return False", "exit()"),
        }
        results = self.class_results("room", programs, "functions")
        expected = {
            "right.py": [],
            "renamed.py": ["missing-function muovi"],
            "parameter.py": ["wrong-function stampa_griglia"],
            "none.py": ["wrong-function gestisci_livello"],
            "exits.py": ["wrong-function gestisci_livello"],
        }
        self.assertEqual({name: failed(result) for name, result in results.items()}, expected)

    def test_the_list_is_the_one_that_the_program_opens(self) -> None:
        animals, towns = (
            ["toad", "dog", "goat", "tiger", "rat", "cat & mouse"],
            ["oslo", "orly", "york", "köln", "nara"],
        )
        self.write("work/game.py", CHAIN)
        for name, words in {"1.list": animals, "2.list": towns, "old.json": [*animals, "gnu", "trout"]}.items():
            self.write(f"work/{name}", json.dumps(words))
        results = self.results("chain", "work")
        self.assert_all_pass(results)
        self.assertTrue("1.list" in str(results) and "2.list" in str(results) and "old.json" not in str(results))
