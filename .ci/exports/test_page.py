"""Plays the exported web page in headless Chromium."""
import shutil
import unittest

from playwright.sync_api import expect, sync_playwright

from exported import ENGLISH, MARKUP, RUSSIAN, SPANISH, Export, cells, pdf_pages

NO_NETWORK = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SOLVED = "Solved. Well done!"


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        playwright = cls.enterClassContext(sync_playwright())
        cls.browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=NO_NETWORK)
        cls.addClassCleanup(cls.browser.close)

    def open(self, words, options="", accents="loose", **device):
        self.export = self.enterContext(Export(words, "p.html", options, accents))
        self.page = self.enterContext(self.browser.new_page(**device))
        self.keyboard, self.status = self.page.keyboard, self.page.get_by_role("status")
        problems = []
        self.page.on("pageerror", lambda error: problems.append(error))
        self.page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        self.addCleanup(self.assertEqual, problems, [])
        self.page.goto(self.export.path.as_uri())

    def cell(self, position):
        return self.page.locator('#grid [data-row="{}"][data-col="{}"]'.format(*position))

    def written(self, entry):
        return "".join(self.cell(cell).locator("span").text_content() or "_" for cell in cells(entry))

    def choose(self, answer):
        entry = self.export.entry(answer)
        self.page.get_by_role("listitem").filter(has_text=entry["clue"]).click()
        return entry

    def expect_cursor(self, entry, letter):
        name = f"{self.export.number(entry)} {entry['dir'].title()}, letter {letter} of"
        expect(self.page.get_by_role("textbox", name=name)).to_be_focused()

    def play_through(self, spell):
        for entry in self.export.entries:
            self.expect_cursor(entry, 1)
            self.keyboard.type(spell(entry["answer"].lower()))
            self.keyboard.press("Tab")

    def compose(self, drafts, result):
        """Types as a dead key, an input method or a phone's keyboard does."""
        devtools = self.page.context.new_cdp_session(self.page)
        for draft in drafts:
            end = len(draft)
            devtools.send("Input.imeSetComposition", {"text": draft, "selectionStart": end, "selectionEnd": end})
        if result:
            devtools.send("Input.insertText", {"text": result})

    def test_the_keyboard_alone_plays_to_the_end_and_out_of_the_grid(self):
        self.open(SPANISH)
        expect(self.status).to_be_empty()
        self.play_through(lambda answer: answer.replace("ñ", "n"))
        expect(self.status).to_have_text(SOLVED)
        self.assertEqual(self.written(self.export.entry("AÑO")), "AÑO")
        expect(self.page.get_by_role("button", name="Check")).to_be_focused()

    def test_touch_alone_plays_to_the_end_on_a_phone(self):
        self.open(ENGLISH, **PHONE)
        self.assertEqual(self.page.evaluate("document.documentElement.scrollWidth"), PHONE["viewport"]["width"])
        for entry in self.export.entries:
            start = self.cell(cells(entry)[0])
            start.tap()
            if entry["dir"].title() not in self.page.get_by_role("textbox").get_attribute("aria-label"):
                start.tap()
            self.expect_cursor(entry, 1)
            word = entry["answer"].lower()
            self.compose([word[:1], word[:2] + "x", word], word + " ")
        expect(self.status).to_have_text(SOLVED)

    def test_strict_accents_are_checked_and_mended_with_a_dead_key(self):
        self.open(SPANISH, accents="strict")
        self.play_through(lambda answer: answer.replace("ñ", "n"))
        self.page.get_by_role("button", name="Check").click()
        expect(self.status).to_have_text("1 letter is wrong.")
        self.choose("AÑO")
        self.keyboard.type("a")
        self.compose(["˜"], "ñ")
        expect(self.status).to_have_text(SOLVED)

    def test_loose_accents_take_ye_for_yo_but_not_i_for_short_i(self):
        self.open(RUSSIAN)
        self.play_through(lambda answer: answer.replace("ё", "е").replace("й", "и"))
        expect(self.status).to_contain_text("something is wrong")
        self.choose("ЧАЙКА")
        self.keyboard.type("чайка")
        expect(self.status).to_have_text(SOLVED)

    def test_backspace_arrows_and_enter(self):
        self.open(ENGLISH)
        entry = self.choose("PLANET")
        self.keyboard.type("pla")
        self.keyboard.press("Backspace")
        self.assertEqual(self.written(entry), "PL____")
        # An on-screen keyboard deletes without a key event.
        self.page.evaluate("document.execCommand('delete')")
        self.assertEqual(self.written(entry), "P_____")

        other = next(other for other in self.export.entries if len(set(cells(other)) & set(cells(entry))) == 1)
        (crossing,) = set(cells(other)) & set(cells(entry))
        self.keyboard.press("Home")
        for _ in range(cells(entry).index(crossing)):
            self.keyboard.press("ArrowRight" if entry["dir"] == "across" else "ArrowDown")
        self.expect_cursor(entry, cells(entry).index(crossing) + 1)
        self.keyboard.press("Enter")
        self.expect_cursor(other, cells(other).index(crossing) + 1)

    def test_a_word_left_in_mid_composition_stays_where_it_was_typed(self):
        self.open(ENGLISH)
        entry = self.choose("PLANET")
        self.compose(["p", "pl"], result=None)
        self.expect_cursor(self.choose("COMET"), 1)
        self.assertEqual(self.written(entry), "PL____")

    def test_without_the_solution_nothing_reveals_it_and_markup_is_text(self):
        self.open(SPANISH)
        expect(self.page.get_by_role("button", name="Reveal")).to_have_count(0)
        expect(self.page.get_by_role("listitem").filter(has_text=MARKUP)).to_be_visible()

    def test_with_the_solution_the_key_is_printed_apart_and_can_be_revealed(self):
        self.open(SPANISH, "solution wordbank")
        expect(self.page.get_by_text("Answer key")).to_be_hidden()
        printout = self.export.path.with_suffix(".pdf")
        self.page.pdf(path=printout, prefer_css_page_size=True)
        worksheet, key = pdf_pages(printout)
        self.assertTrue("OSA MAYOR" in worksheet and "Check" not in worksheet and "Answer key" in key, worksheet)

        self.page.get_by_role("button", name="Reveal all").click()
        expect(self.status).to_have_text(SOLVED)
