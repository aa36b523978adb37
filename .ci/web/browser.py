"""The base of the tests that use the built page, in the browser that LUDOTECA_BROWSER names."""

import os
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from playwright.sync_api import Browser, BrowserContext, Locator, Page, Playwright, expect, sync_playwright

PROJECT = Path(__file__).resolve().parents[2]
PAGE = Path(os.environ.get("LUDOTECA_PAGE", PROJECT / "target/web/ludoteca.html")).resolve()
BROWSER = os.environ.get("LUDOTECA_BROWSER", "chromium")

NO_NETWORK = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
LAPTOP: dict[str, Any] = {"viewport": {"width": 1366, "height": 700}}
PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
PATIENCE_MILLISECONDS = 120_000
# Playwright cannot read what Firefox has downloaded, so the test reads what the link leads to.
CATCH_DOWNLOAD = """() => {
    window.downloaded = undefined;
    HTMLAnchorElement.prototype.click = function () {
        window.downloaded = fetch(this.href).then(response => response.blob());
        HTMLElement.prototype.click.call(this);
    };
}"""

expect.set_options(timeout=30_000)


def launch(playwright: Playwright, name: str) -> Browser:
    """The system's own browser. Playwright reaches an unpatched Firefox through WebDriver BiDi."""
    if name == "firefox":
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        return playwright.firefox.launch(channel="moz-firefox", executable_path=program)
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=NO_NETWORK)


def in_terminal(*lines: str, folder: Path = PROJECT, status: int = 0, json: bool = False) -> str:
    """What the native program prints for these lines."""
    command = [os.path.abspath(os.environ["LUDOTECA"]), *(["--json"] if json else [])]
    command += [part for line in lines for part in ("-e", line)]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == status, done.stderr
    return done.stdout


class Shell:
    """One tab with the page."""

    def __init__(self, page: Page, address: str) -> None:
        self.page, self.log, self.box = page, page.locator("#log"), page.locator("#command")
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.goto(address)
        self.wait()

    def wait(self) -> None:
        """Until the page has started and nothing runs."""
        self.page.locator("body:not(.starting):not(.busy)").wait_for(state="attached")

    def reload(self) -> None:
        self.page.reload()
        self.wait()

    def enter(self, line: str) -> None:
        self.box.fill(line)
        self.box.press("Enter")

    def run(self, line: str) -> str:
        """The line's output, without the line itself."""
        self.log.evaluate("log => log.lastElementChild?.setAttribute('data-seen', '')")
        self.enter(line)
        self.wait()
        entries = "#log > :not([data-seen], .echo, :has(~ [data-seen]))"
        return "".join(self.page.locator(entries).all_text_contents())

    def text(self) -> str:
        return self.log.text_content() or ""

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def download(self, line: str) -> bytes:
        """The file that the line makes the browser download."""
        return self.downloaded_by(lambda: self.run(line))

    def downloaded_by(self, action: Callable[[], object]) -> bytes:
        self.page.evaluate(CATCH_DOWNLOAD)
        action()
        self.page.wait_for_function("() => window.downloaded !== undefined")
        return bytes(self.page.evaluate("downloaded.then(blob => blob.bytes()).then(bytes => [...bytes])"))

    def add(self, *files: Path) -> None:
        """Chooses files. In Chromium it can also choose one folder."""
        self.page.locator("#chosen-folder" if files[0].is_dir() else "#chosen-files").set_input_files(files)
        self.wait()


class PageTest(unittest.TestCase):
    """Each test has a browser profile of its own, and fails if a script of the page has an error."""

    browser: ClassVar[Browser]
    maxDiff = None

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = launch(cls.enterClassContext(sync_playwright()), BROWSER)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.profile: BrowserContext | None = None
        self.errors: list[str] = []
        self.addCleanup(self.assertEqual, self.errors, [])

    def new_tab(self, device: dict[str, Any] = LAPTOP, locale: str = "en-GB") -> Page:
        """Further tabs share the storage, the device and the language of the first."""
        self.profile = self.profile or self.enterContext(self.browser.new_context(locale=locale, **device))
        page = self.profile.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.message))
        return page

    def open(self, device: dict[str, Any] = LAPTOP, locale: str = "en-GB", address: str = PAGE.as_uri()) -> Shell:
        return Shell(self.new_tab(device, locale), address)

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path
