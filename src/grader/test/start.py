"""Starts a student's Python program so that the same seed always gives the same run.

The seed decides the random numbers and the time on the clock. The terminal and the web page both use this file.
It must work from Python 3.6, and it imports little, because it is loaded for every run.
"""

import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

FIRST_DAY = 1_750_000_000
# Each reading of the clock takes this long, in seconds.
READING = 1e-5
# Computing moves the clock only in steps of this length, so a short run never sees how fast the computer is.
COMPUTING_STEP = 0.25


class Chance:
    """Takes the place of the system's random bytes and of the clock, from which programs take their seeds.

    It is also an import hook that finds no module itself, and only prepares two of them.
    """

    def __init__(self, seed: int) -> None:
        self.restart(seed, time.sleep, time.process_time)
        self.before_import = {"random": self.fix_random, "datetime": self.fix_datetime}
        sys.meta_path.insert(0, self)
        vars(os).update(urandom=self.urandom)
        vars(time).update(time=self.seconds, time_ns=self.nanoseconds, sleep=self.sleep)
        vars(time).update(perf_counter=self.seconds, perf_counter_ns=self.nanoseconds)

    def restart(self, seed: int, sleep: "Callable[[float], None]", computed: "Callable[[], float]") -> None:
        self.seed, self.real_sleep, self.computed = seed, sleep, computed
        self.now = FIRST_DAY + seed / 131
        self.generator: Any = None

    def seconds(self) -> float:
        self.now += READING
        return self.now + self.computed() // COMPUTING_STEP * COMPUTING_STEP

    def nanoseconds(self) -> int:
        return int(self.seconds() * 1e9)

    def sleep(self, seconds: float) -> None:
        self.real_sleep(seconds)
        self.now += seconds

    def urandom(self, size: int) -> bytes:
        if self.generator is None:
            self.generator = __import__("_random").Random(self.seed)
        return bytes(self.generator.getrandbits(8) for _ in range(size))

    def find_spec(self, name: str, *_: object) -> None:
        if name in self.before_import:
            self.before_import.pop(name)()

    def fix_random(self) -> None:
        core = __import__("_random")

        class Random(core.Random):  # type: ignore[name-defined,misc]
            def seed(self, seed: object = None) -> None:
                super().seed(int.from_bytes(os.urandom(8), "little") if seed is None else seed)

        vars(core)["Random"] = Random

    def fix_datetime(self) -> None:
        core = __import__("_datetime")

        class datetime(core.datetime):  # type: ignore[name-defined,misc]
            @classmethod
            def now(cls, tz: object = None) -> object:
                return cls.fromtimestamp(time.time(), tz)

        vars(core)["datetime"] = datetime


class InstalledPackages:
    """An import hook that adds the installed packages only when a module is missing. Most runs need none."""

    def find_spec(self, name: str, path: object, *_: object) -> object:
        if path is not None:
            return None
        sys.meta_path.remove(self)  # type: ignore[arg-type]
        __import__("site").main()
        return next(filter(None, (finder.find_spec(name, None) for finder in sys.meta_path)), None)


def run(main_file: str, package: str, script: str, *arguments: str) -> None:
    """Runs the main file, or else the script, which gets the main file as its argument."""
    folder = os.path.dirname(main_file)
    above_package = [os.path.normpath(os.path.join(folder, *[".."] * len(package.split("."))))] if package else []
    sys.path[:1] = [*above_package, folder]
    sys.argv = [main_file, *([os.path.relpath(main_file)] if script else []), *arguments]
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=main_file, __package__=package or None, __builtins__=sys.modules["builtins"])
    try:
        with open(main_file, "rb") as source:
            code = compile(script or source.read(), "<frozen script>" if script else main_file, "exec")
        exec(code, vars(main))
    except Exception as error:
        # The report leaves out this function.
        calls = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(calls), calls)
        sys.exit(1)


# With `run=`, the user's own command starts Python, which then imports this file under the name `sitecustomize`.
if __name__ in ("__main__", "sitecustomize") and "PYTHONHASHSEED" in os.environ:
    Chance(int(os.environ["PYTHONHASHSEED"]))
    if __name__ == "__main__":
        # Python was started with `-S`, which saves a third of its starting time, but leaves out `exit` and `quit`.
        __import__("site").setquit()
        sys.meta_path.append(InstalledPackages())  # type: ignore[arg-type]
        run(*sys.argv[1:])
