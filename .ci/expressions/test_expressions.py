"""Random expressions must have the same value in ludoteca as in Python, or fail in both.

The same text goes to both. Python's side differs from plain Python only where the manual says so: a whole number
has at most 64 bits, a result without a fraction is a whole number, and `range` gives a list.
"""

import ast
import functools
import json
import os
import random
import subprocess
import unittest
from typing import Any

COUNT = 6000
MAX_DEPTH = 4
FUNCTIONS = ["def gap(n): return abs(n - 5)", "def twice(x): return x + x"]

# The forms of each type. A letter in braces stands for a part of that type: a number, a small whole number,
# a text, a list of numbers, a list of texts (words), or a condition.
FORMS = {
    "n": [
        "{n} + {n}",
        "{n} - {n}",
        "{n} * {n}",
        "{n} / {n}",
        "{n} % {n}",
        "-{n}",
        "({n})",
        "{i}",
        "abs({n})",
        "round({n})",
        "round({n}, {i})",
        "min({n}, {n})",
        "max({n}, {n}, {n})",
        "min({l})",
        "max({l}, key=gap)",
        "sum({l})",
        "sum([x > {n} for x in {l}])",
        "({l})[{i}]",
        "twice({n})",
    ],
    "i": ["{i} + {i}", "{i} - {i}", "({i}) % ({i})", "len({l})", "len({t})"],
    "t": ["{t} + {t}", "({t})[{i}]", "lower({t})", "upper({t})", "min({w})", "max({w}, key=len)", "({w})[{i}]"],
    "l": [
        "[{n}, {n}, {n}]",
        "{l} + {l}",
        "twice({l})",
        "range({i})",
        "range({i}, {i}, {i})",
        "sorted({l})",
        "sorted({l}, key=gap)",
        "[x * ({n}) for x in {l} if x != {n}]",
        "[len([x for x in range(len(x))]) for x in {w}]",
        "min([{l}, {l}])",
    ],
    "w": ["[{t}, {t}]", "{w} + {w}", "sorted({t})", "sorted({w}, key=lower)", "[c + c for c in {t} if {c}]"],
    "c": [
        "{c} and {c}",
        "{c} or {c}",
        "not {c}",
        "({c})",
        "{n} < {n}",
        "{n} == {n}",
        "{n} <= {n} < {n}",
        "{i} != {i} >= {i}",
        "{t} > {t}",
        "{l} <= {l}",
        "{l} == {l}",
        "{n} in {l}",
        "{t} not in {t}",
        "{t} in {w}",
    ],
}
LARGE = ["9007199254740993", "9007199254740992.0", "9223372036854775807", "18446744073709551615", "999999999999999999"]
LITERALS = {
    "n": ["0", "1", "2", "3", "7", "250", "1234567", "0.1", "0.5", "2.0", "2.5", "2.675", "0.0000001", *LARGE],
    "i": ["0", "1", "2", "3", "5", "-1", "-2"],
    "t": ['""', '"a"', '"ab"', '"Zebra"', '"Straße"', '"ёЖ"', '"ΟΔΟΣ"'],
    "l": ["[]", "[3, 1, 2]", "[4, 6, 0.5]"],
    "w": ["[]", '["b", "Aa", "a", "B"]'],
    "c": ["True", "False"],
}


def expression(kind: str, depth: int, draw: random.Random) -> str:
    if depth == 0 or draw.random() < 0.2:
        return draw.choice(LITERALS[kind])
    first, *others = draw.choice(FORMS[kind]).split("{")
    return first + "".join(expression(part[0], depth - 1, draw) + part[2:] for part in others)


def limited(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer() and abs(value) <= 2**53:
        return int(value)
    if isinstance(value, int) and not -(2**63) <= value < 2**64 or value in (float("inf"), float("-inf")):
        raise OverflowError
    return value


def divided(left: float, right: float) -> Any:
    is_exact = isinstance(left, int) and isinstance(right, int) and left % right == 0
    return limited(left // right if is_exact else left / right)


def rounded(number: float, digits: int = 0) -> Any:
    return limited(round(number, digits))


def total(items: list[float]) -> Any:
    return functools.reduce(lambda so_far, item: limited(so_far + item), items, 0)


class Limits(ast.NodeTransformer):
    """Passes the result of each arithmetic operator through `limited`."""

    def visit(self, node: ast.AST) -> Any:
        node = self.generic_visit(node)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            return ast.Call(ast.Name("divided", ast.Load()), [node.left, node.right], [])
        if isinstance(node, ast.BinOp | ast.UnaryOp):
            return ast.Call(ast.Name("limited", ast.Load()), [node], [])
        return node


def compiled(source: str, mode: str) -> Any:
    return compile(ast.fix_missing_locations(Limits().visit(ast.parse(source, mode=mode))), "<test>", mode)


def in_python(sources: list[str]) -> list[Any]:
    """The value of each expression, or None if it fails."""
    names: dict[str, Any] = {
        "limited": limited,
        "divided": divided,
        "abs": lambda number: limited(abs(number)),
        "round": rounded,
        "sum": total,
        "range": lambda *bounds: list(range(*bounds)),
        "lower": str.lower,
        "upper": str.upper,
    }
    exec(compiled("\n".join(FUNCTIONS), "exec"), names)

    def value(source: str) -> Any:
        try:
            return eval(compiled(source, "eval"), names)
        except (ArithmeticError, IndexError, ValueError):
            return None

    return [value(source) for source in sources]


def in_ludoteca(sources: list[str]) -> list[Any]:
    script = "\n".join(FUNCTIONS + [f"print {source}" for source in sources])
    command = [os.environ["LUDOTECA"], "--json", "--keep-going"]
    done = subprocess.run(command, input=script, capture_output=True, encoding="utf-8", check=False)
    replies = [json.loads(line) for line in done.stdout.splitlines()[len(FUNCTIONS) :]]
    return [reply["values"][0] if reply["ok"] else None for reply in replies]


class Expressions(unittest.TestCase):
    def test_random_expressions_have_pythons_values(self) -> None:
        draw = random.Random(1)
        sources = [expression(draw.choice("nnntlwc"), draw.randint(1, MAX_DEPTH), draw) for _ in range(COUNT)]
        expected = in_python(sources)
        self.assertGreater(sum(value is not None for value in expected), COUNT // 2)
        results = zip(sources, expected, in_ludoteca(sources), strict=True)
        different = sorted((result for result in results if result[1] != result[2]), key=lambda one: len(one[0]))
        self.assertEqual(different[:10], [])
