"""Times the web page against the native program that LUDOTECA names, for `cargo run --release --example bench`.

It prints each row as JSON: the work, its seconds, the baseline's name, and the baseline's seconds.
"""

import json
import os
import re
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from browser import LAPTOP, PAGE, PROJECT, Shell, in_terminal, launch

BROWSERS = ["Chromium", "Firefox"]
RUNS = 3
STUDENTS = 10
REST_SECONDS = 1.5
# Each of these runs on one native core.
LONG_COMMANDS = {
    "2,000 mazes with two searches": "trials 2000: room new maze size=41; room solve bfs; room solve astar",
    "a free crossword of 100 words": "cross new style=free words=100",
    "`chain solve` on ru-cities": "quiet: chain new ru-cities start=me skip=ьъый; chain solve",
    "a loop of 20 million steps": "quiet: let s = 0; for i in range(20000000): let s = s + i % 7",
}
# Each of these runs on all native cores.
TESTS = {
    "`test hop`, one program": "test hop examples:/programs/hop.py",
    "`test room`, one program": "test room examples:/programs/room.py",
    f"`test hop`, a class of {STUDENTS}": "test hop class=class.zip",
}
# The time from Enter until the page is idle, without the delays of Playwright.
TIMED_LINE = """line => new Promise(resolve => {
    const box = document.querySelector("#command"), start = performance.now();
    new MutationObserver(() => document.body.matches(".busy") || resolve((performance.now() - start) / 1000))
        .observe(document.body, { attributes: true });
    box.value = line;
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
})"""


def native_seconds(line: str, folder: Path, cores: set[int]) -> float:
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cores)
    start = time.perf_counter()
    in_terminal("seed 1", line, folder=folder)
    seconds = time.perf_counter() - start
    os.sched_setaffinity(0, before)
    return seconds


def page_seconds(shell: Shell, line: str) -> float:
    shell.run("seed 1")
    seconds = float(shell.page.evaluate(TIMED_LINE, line))
    if failures := shell.page.locator("#log .failure").all_text_contents():
        raise RuntimeError(failures)
    # After a test, the page starts the next Python. That must not slow down the next measurement.
    time.sleep(REST_SECONDS if line.startswith("test") else 0)
    return seconds


def first_answer_seconds(browser: Browser, built: Path) -> float:
    with browser.new_page(**LAPTOP) as page:
        page.goto(f"{built.as_uri()}#run=ask%20Barba%3DSI", wait_until="commit")
        answered = "document.querySelector('#log')?.textContent.includes('Richard') && performance.now()"
        return float(page.wait_for_function(f"() => {answered}").json_value()) / 1000


def print_start(name: str, browser: Browser, folder: Path) -> None:
    """The baseline shows whether Python's size delays the first answer."""
    text, smaller = PAGE.read_text(encoding="utf-8"), folder / "without-python.html"
    smaller.write_text(re.sub(r'(data-asset="(pyodide|python_stdlib)[^"]*">)[^<]+', r"\1", text), encoding="utf-8")
    rounds = [[first_answer_seconds(browser, page) for page in (PAGE, smaller)] for _ in range(RUNS)]
    whole, baseline = map(statistics.median, zip(*rounds, strict=True))
    print(json.dumps([f"{name}: open the page and answer", whole, "a page without Python", baseline]))


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        folder, cores = Path(scratch), os.sched_getaffinity(0)
        (folder / "class").mkdir()
        for student in range(STUDENTS):
            shutil.copy(PROJECT / "examples/programs/hop.py", folder / f"class/student{student}.py")
        archive = Path(shutil.make_archive(str(folder / "class"), "zip", folder / "class"))
        browsers = [launch(playwright, name.lower()) for name in BROWSERS]
        for name, browser in zip(BROWSERS, browsers, strict=True):
            print_start(name, browser, folder)
        shells = [Shell(browser.new_page(locale="en-GB", **LAPTOP), PAGE.as_uri()) for browser in browsers]
        for shell in shells:
            shell.add(archive)
        for work, line in (LONG_COMMANDS | TESTS).items():
            # The first run starts Python, and lets the browser optimise the code.
            for shell in shells:
                page_seconds(shell, line)
            own_cores = cores if work in TESTS else {min(cores)}
            rounds = [
                [native_seconds(line, folder, own_cores), *(page_seconds(shell, line) for shell in shells)]
                for _ in range(RUNS)
            ]
            native, *pages = map(statistics.median, zip(*rounds, strict=True))
            baseline = "the program" if work in TESTS else "the program on one core"
            for name, seconds in zip(BROWSERS, pages, strict=True):
                print(json.dumps([f"{name}: {work}", seconds, baseline, native]))


if __name__ == "__main__":
    main()
