"""Runs a student's program again and again in one Pyodide, each time as if Python had just started."""

import builtins
import importlib
import io
import os
import signal
import sys
from types import CodeType, FrameType, TracebackType
from typing import Any, NoReturn, Protocol

import start

# These are the errors of a program that needs what Pyodide lacks.
UNSUPPORTED = ("can't start new thread", "emscripten does not support")
# The type checker may run on a Python that is older than Pyodide, and that lacks this.
MONITORING = vars(sys)["monitoring"]
TOOL = 4
OWN_FILES = "<frozen "


class Terminal(Protocol):
    """The class `Run` of run.js."""

    canWait: bool
    # A promise of the next input.
    woken: object

    def write(self, text: str) -> bool: ...
    def nextInput(self) -> str | None: ...
    def sleep(self, seconds: float) -> None: ...
    def secondsComputed(self) -> float: ...
    def markUnsupported(self, error: str) -> None: ...


class Stopped(BaseException):
    """Ends a program from outside."""


def stop(_signal: int = 0, _frame: FrameType | None = None) -> NoReturn:
    """A program may catch every exception, so each of its further lines raises this one again."""
    MONITORING.set_events(TOOL, MONITORING.events.LINE | MONITORING.events.JUMP)
    raise Stopped


def stop_again(code: CodeType, *_: int) -> None:
    if not code.co_filename.startswith(("/lib/python", OWN_FILES)):
        raise Stopped


class Stream(io.RawIOBase):
    """The input and the output of one run."""

    def __init__(self, terminal: Terminal) -> None:
        # Looking up a method of JavaScript costs more than calling it.
        self.terminal, self.show, self.take_input = terminal, terminal.write, terminal.nextInput
        self.can_wait = terminal.canWait
        self.typed = b""

    def readable(self) -> bool:
        return True

    writable = isatty = readable

    def close(self) -> None:
        """The other streams of the program use this too."""

    def write(self, data: Any) -> int:
        # A piece may end inside a letter, so the bytes are decoded only when they are all there.
        if not self.show(str(data, "latin-1")):
            stop()
        return len(data)

    def readinto(self, buffer: Any) -> int:
        self.typed = self.typed or self.next_input().encode()
        count = min(len(buffer), len(self.typed))
        buffer[:count], self.typed = self.typed[:count], self.typed[count:]
        return count

    def next_input(self) -> str:
        flush()
        line = self.take_input()
        if line is None and self.can_wait:
            sys.modules["pyodide.ffi"].run_sync(self.terminal.woken)
            line = self.take_input()
        return stop() if line is None else line


def flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        try:  # noqa: SIM105
            stream.flush()
        except (AttributeError, ValueError):
            # The program has closed or replaced it.
            pass


def connect(terminal: Terminal) -> None:
    def report(kind: type[BaseException], error: BaseException, calls: TracebackType | None) -> None:
        if isinstance(error, ModuleNotFoundError) or any(text in str(error) for text in UNSUPPORTED):
            terminal.markUnsupported(f"{kind.__name__}: {error}")
        sys.__excepthook__(kind, error, calls)

    stream = Stream(terminal)
    output = io.TextIOWrapper(io.BufferedWriter(stream), encoding="utf-8", errors="backslashreplace")
    vars(sys).update(dict.fromkeys(["stdout", "stderr", "__stdout__", "__stderr__"], output), excepthook=report)
    vars(sys).update(dict.fromkeys(["stdin", "__stdin__"], io.TextIOWrapper(io.BufferedReader(stream), "utf-8")))


def run(terminal: Terminal, root: str, working_folder: str, seed: int, *command: str) -> bool:
    """Tells whether the program has ended with an error status."""
    modules, path, names, depth = dict(sys.modules), list(sys.path), dict(vars(builtins)), sys.getrecursionlimit()
    signal.signal(signal.SIGINT, stop)
    os.environ.update(HOME=root, TMPDIR=root)
    os.chdir(working_folder)
    connect(terminal)
    CHANCE.restart(seed, terminal.sleep, terminal.secondsComputed)
    sys.modules["random"].seed()
    try:
        try:
            start.run(*command)
        finally:
            flush()
    except SystemExit as ending:
        if not isinstance(ending.code, int | None):
            terminal.write(f"{ending.code}\n".encode(errors="replace").decode("latin-1"))
        return bool(ending.code)
    except BaseException:
        return True
    finally:
        MONITORING.set_events(TOOL, 0)
        vars(builtins).update(names)
        sys.setrecursionlimit(depth)
        forget_modules_below(root)
        sys.modules.update(modules)
        sys.path[:] = path
        os.chdir("/")
    return False


def forget_modules_below(root: str) -> None:
    """The modules of the standard library stay, because importing them again is slow."""
    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if spec is not None and (spec.origin is None or spec.origin.startswith(root)):
            del sys.modules[name]
    for folder in [folder for folder in sys.path_importer_cache if not folder.startswith("/lib/")]:
        del sys.path_importer_cache[folder]


def prepare() -> start.Chance:
    """This is done once, before the memory of the interpreter is copied for each student."""
    sys.dont_write_bytecode = True
    MONITORING.use_tool_id(TOOL, "ludoteca")
    for event in (MONITORING.events.LINE, MONITORING.events.JUMP):
        MONITORING.register_callback(TOOL, event, stop_again)
    for name in ("random", "datetime"):
        sys.modules.pop(name, None)
    chance = start.Chance(0)
    for name in ("random", "datetime", "csv", "string", "traceback", "unicodedata", "pyodide.ffi"):
        importlib.import_module(name)
    return chance


CHANCE = prepare()
