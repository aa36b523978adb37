"""A mark repeats, and what this computer lacks costs no student a mark."""

import json
import time

from testing import EXAMPLES, ProgramTest, changed

HOP = EXAMPLES / "hop.py"
READ_TEXT = 'Path("hopsen1.txt").read_text(encoding="utf-8")'

# Each prints a different number in each run, unless its source of chance is fixed.
CHANCE = {
    "plain": "random.random()",
    "own_generator": "random.Random().random()",
    "seeded_again": "random.seed() or random.random()",
    "clock": "random.seed(int(time.time())) or random.random()",
    "fine_clock": "time.time_ns()",
    "date": "datetime.datetime.now().isoformat()",
    "system": "random.SystemRandom().random()",
    "hash": "hash('Bela')",
}

# The file, its text, and the slip.
LACKING = [
    ("library.py", "import a_library_that_is_not_installed", "missing-library"),
    ("library.js", "require('a-library-that-is-not-installed')", "missing-library"),
    ("windows.c", "#include <conio.h>\nint main() {}", "missing-library"),
    (
        "Newer.java",
        "class Newer { public static void main(String[] a) { java.util.List.of(1).methodOfTomorrow(); } }",
        "does-not-build",
    ),
]


class Habits(ProgramTest):
    def test_the_seed_decides_every_source_of_chance(self) -> None:
        start = "import datetime, random, time\nopen('hopsen1.txt').read()\n"
        for name, code in CHANCE.items():
            self.write(f"class/{name}.py", f"{start}raise RuntimeError({code})")
        runs = [self.results("hop", "class=class", "cases=1", seed=seed) for seed in (1, 1, 2)]
        for name in runs[0]:
            first, again, other = (run[name]["why"] for run in runs)
            self.assertIn("RuntimeError", first)
            self.assertEqual(first, again)
            self.assertNotEqual(first, other)
        commands = [self.results("hop", "class/clock.py", "run=python3 {}", "cases=1") for _ in range(2)]
        self.assertEqual(*commands)

    def test_a_seed_from_the_clock_gives_different_rooms_and_a_fixed_seed_does_not(self) -> None:
        room = (EXAMPLES / "room.py").read_text(encoding="utf-8")
        seeds = {"clock.py": "int(time.time())", "fixed.py": "42"}
        programs = {name: f"import random, time\nrandom.seed({seed})\n{room}" for name, seed in seeds.items()}
        verdicts = {name: result["verdict"] for name, result in self.class_results("room", programs).items()}
        self.assertEqual(verdicts, {"clock.py": "pass", "fixed.py": "fail"})

    def test_a_package_runs_however_it_is_named(self) -> None:
        self.write("work/race/texts.py", "def load():\n    return open('hopsen1.txt', encoding='utf-8').read()\n")
        for line in ("from race import texts", "from . import texts", "import race.texts as texts"):
            self.write("work/race/main.py", f"{line}\n" + changed(HOP, READ_TEXT, "texts.load()"))
            with self.subTest(line):
                names = ["work", "work/race", "work/race/main.py"]
                self.assert_all_pass(self.results("hop", *names, "cases=1"))

    def test_a_word_list_from_windows_can_be_read(self) -> None:
        program = "raise RuntimeError('Слово: ' + open('words.txt').read().split()[1])"
        self.write("work/game.py", program).with_name("words.txt").write_text("тигр рысь кабан", encoding="cp1251")
        self.assertIn("Слово: рысь", json.dumps(self.results("chain", "work"), ensure_ascii=False))

    def test_what_this_computer_lacks_gives_no_score(self) -> None:
        results = self.class_results("hop", {name: text for name, text, _ in LACKING}, "cases=1")
        for name, _, slip in LACKING:
            with self.subTest(name):
                result = results[name]
                self.assertEqual((result["verdict"], result["slip"], result["score"]), ("broken", slip, None))
                self.assertIn("run=", result["why"])

    def test_an_endless_program_does_not_get_every_case(self) -> None:
        program = self.write("asks.py", "input('Datei? ')\nimport time\ntime.sleep(99)")
        start = time.monotonic()
        (result,) = self.results("hop", program, "timeout=1", "cases=200").values()
        self.assertEqual(result["slip"], "timeout")
        # This is far from the 200 seconds that all the cases would take.
        self.assertLess(time.monotonic() - start, 60)
