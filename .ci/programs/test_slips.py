"""A slip made in a right program fails, and the reason says where."""

from testing import EXAMPLES, RIGHT, ProgramTest, changed

SLIPS = {
    "hop": {
        "Amira moves first": ('{"Bela": 0, "Amira": 1}', '{"Amira": 1, "Bela": 0}'),
        "umlauts are dropped": (".translate(SPELLED_OUT)", ""),
        "capitals are dropped": (".lower()", ""),
        "the last letter is outside": (">= len(letters)", ">= len(letters) - 1"),
        "one round too many": ("rounds = 0", "rounds = 1"),
    },
    "who": {
        "earlier questions are forgotten": ("in remaining if", "in everybody if"),
        "the filter is reversed": ("[trait] == value", "[trait] != value"),
        "an empty list wins": ("== 1 else", "< 2 else"),
        "the first question is lost": ("enumerate(questions,", "enumerate(questions[1:],"),
    },
    "room": {
        "there is no north wall": ("row not in range(size)", "row >= size"),
        "the player may start on the exit": ("randrange(size * size - 1)", "randrange(size * size)"),
        "west goes east": ("column -= 1", "column += 1"),
        "the start is fixed": ("random.randrange(size * size - 1)", "0"),
    },
    "chain": {
        "the player may repeat a word": ("        unused.discard(yours)\n", ""),
        "any first letter is taken": ("not in followers(mine, unused)", "not in unused"),
        "the bot ignores the last letter": ("choices = followers(yours, unused)", "choices = sorted(unused)"),
    },
    "cross": {
        "neighbouring letters are crossed": ("len(across), 2)", "len(across), 1)"),
        "three letters are not crossed": ("len(across), 2)", "len(across), 4)"),
        "a word is used twice": (" and word not in down.values()", ""),
    },
}

# The file, its text, and a part of the reason.
CRASHES = [
    ("a.py", "def f():\n    return [][0]\nf()", "line 2 of a.py: IndexError"),
    ("b.js", "\nnull.length;", "line 2 of b.js: TypeError"),
    ("C.java", "class C {\n  public static void main(String[] a) {\n    int b = 1 / 0;\n  }\n}", "line 3 of C.java"),
    ("d.rs", "fn main() {\n    None::<u8>.unwrap();\n}", "line 2 of d.rs"),
    ("e.cpp", '#include <string>\nint main() { std::string("").at(1); }', "line 2 of e.cpp: 'std::out_of_range'"),
    ("f.c", "int main(void) {\n    return *(volatile int *)0;\n}", "line 2 of f.c: segmentation fault"),
]

# The file, its text, the verdict and the slip.
OTHER_FAULTS = [
    ("endless.py", "while True: pass", "fail", "timeout"),
    ("floods.py", "while True: print('x' * 9999)", "fail", "output-limit"),
    ("grows.py", "bytearray(1 << 31)", "fail", "memory-limit"),
    (
        "forks.py",
        "import subprocess\nfor _ in range(70): subprocess.Popen(['sleep', '9'])\ninput()",
        "fail",
        "process-limit",
    ),
    ("guesses.py", "print('Amira gewinnt')", "fail", "ignores-input"),
    ("syntax.py", "if", "broken", "does-not-build"),
    ("syntax.c", "int main(", "broken", "does-not-build"),
    ("essay.txt", "My solution", "broken", "no-program"),
]


class Slips(ProgramTest):
    def test_each_slip_fails(self) -> None:
        for game, slips in SLIPS.items():
            programs = {f"{name}.py": changed(EXAMPLES / f"{game}.py", *edit) for name, edit in slips.items()}
            with self.subTest(game):
                verdicts = {name: result["verdict"] for name, result in self.class_results(game, programs).items()}
                self.assertEqual(verdicts, dict.fromkeys(programs, "fail"))

    def test_a_slip_fails_in_other_languages_too(self) -> None:
        programs = {
            "tie.rs": changed(RIGHT / "hop/argument.rs", "<=", "<"),
            "capitals.js": changed(RIGHT / "hop/readline.js", ".toLowerCase()", ""),
        }
        results = self.class_results("hop", programs)
        self.assertEqual([(result["verdict"], "input" in result) for result in results.values()], [("fail", True)] * 2)

    def test_the_sample_class_fails_only_the_checks_of_its_slips(self) -> None:
        results = self.results("hop", "class=examples:/class")
        slips = {name: result.get("slip") for name, result in results.items()}
        expected = {"index.py": "crash", "right.py": None, "tie.py": "tie-to-amira", "umlauts.py": "drops-umlauts"}
        self.assertEqual(slips, expected)
        self.assertIn({"name": "Gives a tie to Bella", "result": "pass"}, results["umlauts.py"]["checks"])

    def test_a_crash_shows_its_error_and_line(self) -> None:
        results = self.class_results("hop", {name: text for name, text, _ in CRASHES}, "cases=1")
        for name, _, reason in CRASHES:
            with self.subTest(name):
                self.assertEqual(results[name]["slip"], "crash")
                self.assertIn(reason, results[name]["why"])

    def test_limits_and_broken_programs(self) -> None:
        results = self.class_results("hop", {name: text for name, text, *_ in OTHER_FAULTS}, "timeout=2", "cases=4")
        found = {name: [result["verdict"], result["slip"]] for name, result in results.items()}
        self.assertEqual(found, {name: expected for name, _, *expected in OTHER_FAULTS})
