"""The base of the tests that open the exported web page in headless Chromium."""

import shutil
import unittest
from collections.abc import Callable
from typing import Any, ClassVar

from playwright.sync_api import Browser, Dialog, Locator, expect, sync_playwright

from exported import Entry, Export, Position, cells

NO_NETWORK = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 720}}
PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SOLVED = "Solved. Well done!"

IS_ON_SCREEN = """element => {
    const box = element.getBoundingClientRect();
    const corners = [[box.left + 2, box.top + 2], [box.right - 2, box.bottom - 2]];
    return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
}"""


class PageTest(unittest.TestCase):
    browser: ClassVar[Browser]

    @classmethod
    def setUpClass(cls) -> None:
        playwright = cls.enterClassContext(sync_playwright())
        cls.browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=NO_NETWORK)
        cls.addClassCleanup(cls.browser.close)

    def open(self, words: dict[str, str], options: str = "", device: dict[str, Any] = DESKTOP, **puzzle: str) -> None:
        """The test fails if the page has a script error, or asks a question that the test does not expect."""
        self.export = self.enterContext(Export(words, "p.html", options, **puzzle))
        self.page = self.enterContext(self.browser.new_context(**device)).new_page()
        self.keyboard, self.status = self.page.keyboard, self.page.get_by_role("status")
        self._answers: list[bool] = []
        self._problems: list[str] = []
        self.page.on("pageerror", lambda error: self._problems.append(error.message))
        self.page.on("dialog", lambda dialog: self._answer(dialog))
        self.addCleanup(self.assertEqual, self._problems, [])
        self.page.goto(self.export.path.as_uri())

    def _answer(self, dialog: Dialog) -> None:
        if not self._answers:
            self._problems.append(dialog.message)
        if self._answers and self._answers.pop():
            dialog.accept()
        else:
            dialog.dismiss()

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def click_and_answer(self, name: str, answer: bool) -> None:
        self._answers.append(answer)
        self.button(name).click()
        self.assertEqual(self._answers, [], "the page asked nothing")

    def cell(self, position: Position) -> Locator:
        return self.page.locator('#grid [data-row="{}"][data-col="{}"]'.format(*position))

    def written(self, entry: Entry) -> str:
        return "".join(self.cell(cell).locator("span").text_content() or "_" for cell in cells(entry))

    def choose(self, answer: str) -> Entry:
        entry = self.export.entry(answer)
        self.page.get_by_role("listitem").filter(has_text=entry["clue"]).click()
        return entry

    def expect_cursor(self, entry: Entry, letter: int) -> None:
        name = f"{self.export.number(entry)} {entry['dir'].title()}, letter {letter} of"
        expect(self.page.get_by_role("textbox", name=name)).to_be_focused()

    def expect_on_screen(self, locator: Locator) -> None:
        """It is inside the window, and nothing covers it."""
        self.assertTrue(locator.evaluate(IS_ON_SCREEN), locator)

    def play_through(self, spell: Callable[[str], str] = str.lower) -> None:
        for entry in self.export.entries:
            self.expect_cursor(entry, 1)
            self.keyboard.type(spell(entry["answer"]))
            self.keyboard.press("Tab")

    def compose(self, drafts: list[str], result: str | None) -> None:
        """Types as a dead key, an input method or a phone's keyboard does."""
        devtools = self.page.context.new_cdp_session(self.page)
        for draft in drafts:
            end = len(draft)
            devtools.send("Input.imeSetComposition", {"text": draft, "selectionStart": end, "selectionEnd": end})
        if result:
            devtools.send("Input.insertText", {"text": result})
