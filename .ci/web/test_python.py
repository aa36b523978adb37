"""`test` in the page gives the verdicts of the terminal, and a student's Python reaches nothing else."""

import base64
import gzip
import re
import socket
import zipfile
from pathlib import Path

from browser import PAGE, PROJECT, PageTest, Shell, in_terminal

PROGRAMS = PROJECT / "examples/programs"
HOP = (PROGRAMS / "hop.py").read_text(encoding="utf-8")

# One slip in the sample program of each game: the text, and what replaces it.
SLIPS = {
    "who": ("in remaining if", "in everybody if"),
    "hop": (".translate(SPELLED_OUT)", ""),
    "room": ("row not in range(size)", "row >= size"),
    "chain": ("        unused.discard(yours)\n", ""),
    "cross": ("len(across), 2)", "len(across), 1)"),
}


class PythonTest(PageTest):
    def tearDown(self) -> None:
        # This is how Firefox reports that a worker was ended while it ran.
        self.errors[:] = [error for error in self.errors if error != "undefined"]

    def zipped(self, name: str, programs: dict[str, str]) -> Path:
        with zipfile.ZipFile(path := self.folder / name, "w") as archive:
            for student, text in programs.items():
                archive.writestr(student, text)
        return path

    def results(self, programs: dict[str, str], options: str = "cases=1") -> list[tuple[str, str]]:
        """The verdict and the reason of each `hop` program, in the order of their names."""
        self.shell = self.open()
        self.shell.add(self.zipped("class.zip", programs))
        self.shell.run(f"test hop class=class.zip {options}")
        self.shell.run("let tested = results")
        found = []
        for index in range(len(programs)):
            verdict = self.shell.run(f"print tested[{index}].verdict").strip()
            found.append((verdict, "" if verdict == "pass" else self.shell.run(f"print tested[{index}].why")))
        return [(verdict, " ".join(why.split())) for verdict, why in found]


class Verdicts(PythonTest):
    def compare(self, shell: Shell, game: str) -> None:
        right = (PROGRAMS / f"{game}.py").read_text(encoding="utf-8")
        shell.add(self.zipped(f"{game}.zip", {"right.py": right, "slip.py": right.replace(*SLIPS[game])}))
        lines = [f"test {game} class={game}.zip", "print results[0].verdict, results[1].verdict, results[1].slip"]
        shell.run(lines[0])
        found = shell.run(lines[1]).strip()
        self.assertRegex(found, "^pass fail ")
        self.assertEqual(found, in_terminal(*lines, folder=self.folder, status=3).splitlines()[-1])

    def test_the_sample_programs_and_their_slips(self) -> None:
        shell = self.open()
        for game in SLIPS:
            with self.subTest(game):
                self.compare(shell, game)

    def test_a_browser_in_which_webassembly_cannot_wait(self) -> None:
        page = self.write("older.html", older_browser(PAGE.read_text(encoding="utf-8")))
        shell = self.open(address=page.as_uri())
        for game in ("hop", "chain"):
            with self.subTest(game):
                self.compare(shell, game)

    def test_a_report_and_feedback_are_downloaded(self) -> None:
        shell = self.open()
        self.assertIn(b"umlauts.py", shell.download("test hop class=examples:/class cases=2 report=marks.csv"))
        self.assertIn("pages", shell.run("test hop class=examples:/class cases=2 feedback=pages"))

    def test_the_habits_of_real_programs_work(self) -> None:
        programs = {
            "clears.py": "import os, time\nos.system('cls')\ntime.sleep(0.5)\n" + HOP + "\nexit()",
            "package/race/main.py": "from . import helper\n" + HOP,
            "package/race/helper.py": "",
            "rewraps.py": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8')\n" + HOP,
            "stubborn.py": HOP + "\nwhile True:\n    try: input('Again? ')\n    except: pass",
        }
        shell = self.open()
        shell.add(self.zipped("class.zip", programs))
        self.assertIn("4 of 4", shell.run("test hop class=class.zip cases=3"))


class Limits(PythonTest):
    def test_an_endless_program_costs_only_its_own_mark(self) -> None:
        programs = {
            "a.py": "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
            "b.py": "sum(range(10**12))",
            "c.py": "while True: print('x' * 9999)",
            "d.py": HOP,
        }
        loop, call, flood, right = self.results(programs, "cases=1 timeout=2")
        self.assertIn("Timeout", loop[1])
        self.assertIn("Timeout", call[1])
        self.assertIn("printed more", flood[1])
        self.assertEqual(right[0], "pass")

    def test_what_the_page_lacks_earns_no_mark(self) -> None:
        thread = "import threading\nthreading.Thread(target=print).start()"
        programs = {"a.c": "int main() {}", "b.py": "import numpy", "c.py": thread}
        for index, (verdict, why) in enumerate(self.results(programs)):
            self.assertEqual(verdict, "broken")
            self.assertIn("page", why)
            self.assertNotRegex(self.shell.run(f"print tested[{index}].score"), r"\d")

    def test_stop_ends_a_test_and_the_next_one_works(self) -> None:
        shell = self.open()
        shell.add(self.write("stuck.py", "while True: pass"))
        shell.run("test hop examples:/programs/hop.py cases=1")
        shell.enter("test hop stuck.py timeout=999")
        shell.button("Stop").click()
        shell.wait()
        self.assertIn("passes", shell.run("test hop examples:/programs/hop.py cases=1"))


class Guards(PythonTest):
    def test_no_request_reaches_our_listener(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as server:
            address = f"127.0.0.1:{server.getsockname()[1]}"
            calls = [
                f"Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, 'http://{address}')",
                f"const x = new XMLHttpRequest(); x.open('GET', 'http://{address}', false); x.send()",
                f"new WebSocket('ws://{address}')",
                f"new EventSource('http://{address}')",
                f"import('http://{address}/a.js')",
            ]
            attempts = "".join(f"try: js.eval({call!r})\nexcept Exception: pass\n" for call in calls)
            # The program passes, so all its attempts have been made.
            self.assertEqual(self.results({"calls.py": f"import js\n{attempts}{HOP}"}, "cases=3"), [("pass", "")])
            server.settimeout(1)
            self.assertRaises(TimeoutError, server.accept)
        # Firefox reports each refused request as an error of the page.
        self.errors[:] = [error for error in self.errors if address not in error]

    def test_the_storage_of_the_page_is_closed(self) -> None:
        ((_, why),) = self.results({"stores.py": "import js\njs.indexedDB.open('ludoteca')"})
        self.assertIn("SecurityError", why)

    def test_each_student_gets_a_clean_interpreter(self) -> None:
        leaves = "import builtins, js, math\nmath.pi = js.left = 3\nopen('/tmp/' + 'left', 'w').close()\n"
        finds = "import js, math, os\nassert math.pi > 3 and not hasattr(js, 'left') and not os.listdir('/tmp')\n"
        self.assertEqual(self.results({"a.py": leaves + HOP, "b.py": finds + HOP}), [("pass", "")] * 2)


def older_browser(page: str) -> str:
    """The page, with workers that find no JavaScript Promise Integration."""

    def changed(asset: re.Match[str]) -> str:
        script = b"delete WebAssembly.Suspending; delete WebAssembly.promising;\n"
        script += gzip.decompress(base64.b64decode(asset[2]))
        return asset[1] + base64.b64encode(gzip.compress(script)).decode()

    return re.sub(r'(data-asset="\w+\.worker\.js">)([^<]+)', changed, page)
