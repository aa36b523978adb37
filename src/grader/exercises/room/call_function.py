"""Calls one function of the student's program, whose file is the first argument, without starting its game.

The call is typed as in Python's own shell. The answer is one line: `<<<` and a JSON object.
"""

import ast
import contextlib
import inspect
import io
import json
import sys
import types
from collections.abc import Callable
from pathlib import Path

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def may_start_game(statement: ast.stmt, own_names: set[str]) -> bool:
    """Whether a statement at the top of the file loops, or calls one of the program's own functions."""
    return not isinstance(statement, DEFINITIONS) and any(
        isinstance(node, ast.While) or (isinstance(node, ast.Name) and node.id in own_names)
        for node in ast.walk(statement)
    )


def load(path: Path) -> types.ModuleType:
    """Runs the other statements, with no input and no output. One that fails belongs to the game."""
    statements = ast.parse(path.read_bytes(), str(path)).body
    own_names = {statement.name for statement in statements if isinstance(statement, ast.FunctionDef)}
    module = sys.modules["student"] = types.ModuleType("student")
    module.__file__, module.__package__ = str(path), __package__
    keyboard, sys.stdin = sys.stdin, io.StringIO()
    for statement in statements:
        if not may_start_game(statement, own_names):
            with contextlib.suppress(Exception, SystemExit), contextlib.redirect_stdout(io.StringIO()):
                exec(compile(ast.Module([statement], []), str(path), "exec"), vars(module))
    sys.stdin = keyboard
    return module


def find(name: str, main: types.ModuleType) -> Callable[..., object] | None:
    """The function may also be in a module that the main file imports."""
    imported = [value for value in vars(main).values() if isinstance(value, types.ModuleType)]
    found = (vars(module).get(name) for module in [main, *imported])
    return next(filter(callable, found), None)


def answer(call: str, main: types.ModuleType) -> object:
    name, _, rest = call.partition("(")
    arguments = ast.literal_eval(f"[{rest.removesuffix(')')}]")
    function = find(name, main)
    if function is None:
        return "missing"
    signature = inspect.signature(function)
    try:
        signature.bind(*arguments)
    except TypeError:
        return {"other-parameters": ", ".join(signature.parameters)}
    try:
        value = function(*arguments)
    except SystemExit:
        return "ends-program"
    return {"returned": {"value": value, "written": repr(value)[:60], "first_argument": arguments[0]}}


if __name__ == "__main__":
    student = load(Path(sys.argv[1]))
    result = answer(input(">>> "), student)
    print("\n<<<", json.dumps(result, default=repr, skipkeys=True))
