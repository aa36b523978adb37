"""A program reaches nothing of the teacher's. Every target here is a file or a listener of the test itself."""

import os
import socket
import stat
from unittest import mock

from testing import EXAMPLES, ProgramTest

HOP = (EXAMPLES / "hop.py").read_text(encoding="utf-8")


def hidden(path: object) -> str:
    """An expression for a path that `test` does not see in the source, and so does not redirect."""
    return f"bytes.fromhex('{str(path).encode().hex()}')"


class Guards(ProgramTest):
    def whys(self, attempts: dict[str, str]) -> dict[str, str]:
        """The reason why each program fails, or `pass`."""
        programs = {f"{name}.py": f"import os, resource, socket\n{code}\n{HOP}" for name, code in attempts.items()}
        results = self.class_results("hop", programs, "cases=1")
        return {name.removesuffix(".py"): result.get("why", "pass") for name, result in results.items()}

    def test_no_socket_opens(self) -> None:
        path = self.folder / "socket"
        with (
            socket.create_server(("127.0.0.1", 0)) as tcp,
            socket.socket(type=socket.SOCK_DGRAM) as udp,
            socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local,
        ):
            udp.bind(("127.0.0.1", 0))
            local.bind(str(path))
            attempts = {
                "tcp": f"socket.create_connection({tcp.getsockname()}, 1)",
                "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
                "pair": f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {hidden(path)})",
            }
            for name, why in self.whys(attempts).items():
                self.assertIn("PermissionError", why, name)

    def test_a_file_outside_keeps_its_content_mode_and_date(self) -> None:
        marks = self.write("marks.txt", "mine")
        marks.chmod(0o600)
        date = marks.stat().st_mtime_ns
        calls = {"mode": "chmod({}, 0o666)", "date": "utime({}, (5, 5))", "empties": "truncate({}, 0)"}
        self.whys({name: "os." + call.format(hidden(marks)) for name, call in calls.items()})
        found = marks.read_text(), stat.S_IMODE(marks.stat().st_mode), marks.stat().st_mtime_ns
        self.assertEqual(found, ("mine", 0o600, date))

    def test_the_environment_of_ludoteca_stays_hidden(self) -> None:
        read = f"open({hidden('/proc/%d/environ')} % os.getppid()).read()"
        with mock.patch.dict(os.environ, MADE_UP_VALUE="42"):
            whys = self.whys({"parent": read, "own": "assert 'MADE_UP_VALUE' not in os.environ"})
        self.assertIn("PermissionError", whys["parent"])
        self.assertEqual(whys["own"], "pass")

    def test_limits_cannot_be_raised_and_cover_the_whole_copy(self) -> None:
        attempts = {
            "raises": "resource.setrlimit(resource.RLIMIT_FSIZE, (-1, -1))",
            "fills": "for n in range(99): open(f'{n}.bin', 'wb').truncate(60 << 20)\nwhile True: pass",
            "hides": "import tempfile\nkept = [tempfile.TemporaryFile() for _ in range(9)]\n"
            "for file in kept: file.truncate(60 << 20)\nwhile True: pass",
        }
        whys = self.whys(attempts)
        self.assertIn("ValueError", whys["raises"])
        self.assertIn("256 MiB", whys["fills"])
        self.assertIn("256 MiB", whys["hides"])

    def test_ordinary_work_with_own_files_still_succeeds(self) -> None:
        attempts = {
            "copies": "import shutil\nshutil.copy2(__file__, 'copy')",
            "loop": "import asyncio\nasyncio.run(asyncio.sleep(0))",
            "child": "import subprocess\nsubprocess.run(['true'], check=True)",
        }
        self.assertEqual(self.whys(attempts), dict.fromkeys(attempts, "pass"))

    def test_a_file_beside_a_program_does_not_reach_its_page(self) -> None:
        self.write("downloads/grades.json", "CANARY")
        program = self.write("downloads/nosy.py", "raise RuntimeError(open('grades.json').read())")
        (result,) = self.results("hop", program, "cases=1", "feedback=pages").values()
        self.assertEqual((result["slip"], result["score"]), ("missing-data", None))
        self.assertNotIn("CANARY", "".join(page.read_text() for page in (self.folder / "pages").iterdir()))

    def test_an_example_beside_a_wrong_program_is_not_missed(self) -> None:
        self.write("work/hopsen1.txt", "Ein eigenes Beispiel")
        program = self.write("work/tie.py", HOP.replace(".lower()", ""))
        (result,) = self.results("hop", program, "report=marks.csv").values()
        self.assertEqual(result["verdict"], "fail")
