"""Checks what the exported web page shows on a small screen and on paper."""

from playwright.sync_api import expect

from browser import DESKTOP, PHONE, PageTest
from exported import SPANISH, TWENTY, Export, cells, letters, pdf_pages

PHONE_WITH_KEYBOARD = {**PHONE, "viewport": {"width": 360, "height": 340}}


class Layout(PageTest):
    def printed_pages(self) -> list[str]:
        printout = self.export.path.with_suffix(".pdf")
        self.page.pdf(path=printout, prefer_css_page_size=True)
        return pdf_pages(printout)

    def test_a_phone_keeps_the_letters_of_a_wide_grid_readable_and_scrolls_only_the_grid(self) -> None:
        self.open(TWENTY, device=PHONE)
        last_cell = max(letters(self.export.entries), key=lambda cell: cell[1])
        self.assertGreaterEqual(last_cell[1], 16, "the test needs a wide grid")
        size = self.cell(last_cell).locator("span").evaluate("letter => parseFloat(getComputedStyle(letter).fontSize)")
        self.assertGreaterEqual(size, 14)
        entry = next(entry for entry in self.export.entries if last_cell in cells(entry))
        self.choose(entry["answer"])
        self.expect_on_screen(self.cell(last_cell))
        self.assertEqual(self.page.evaluate("document.documentElement.scrollWidth"), PHONE["viewport"]["width"])

    def test_a_phone_shows_the_whole_of_a_long_clue(self) -> None:
        self.open({**SPANISH, "ocaso": "Puesta de sol, " * 18 + "fin"}, device=PHONE)
        self.choose("OCASO")
        clue = self.page.locator("#current-clue")
        expect(clue).to_contain_text("fin")
        self.expect_on_screen(clue)
        self.assertTrue(clue.evaluate("element => element.scrollHeight <= element.clientHeight"))

    def test_a_phone_scrolls_to_the_whole_word_of_a_tapped_clue(self) -> None:
        self.open(TWENTY, device=PHONE)
        for entry in self.export.entries:
            self.choose(entry["answer"])
            self.expect_on_screen(self.cell(cells(entry)[0]))
            self.expect_on_screen(self.cell(cells(entry)[-1]))

    def test_a_phone_scrolls_to_the_cursor_when_its_keyboard_opens(self) -> None:
        self.open(TWENTY, device=PHONE)
        lowest = self.cell(max(letters(self.export.entries)))
        lowest.tap()
        self.page.set_viewport_size({"width": 360, "height": 340})
        expect(lowest).to_be_in_viewport()
        self.expect_on_screen(lowest)

    def test_check_scrolls_to_a_wrong_letter(self) -> None:
        self.open(TWENTY, device=PHONE_WITH_KEYBOARD)
        top = self.cell(min(letters(self.export.entries)))
        top.tap()
        self.keyboard.type("q")
        self.cell(max(letters(self.export.entries))).tap()
        self.button("Check").tap()
        self.expect_on_screen(top)
        self.expect_on_screen(self.status)

    def test_the_word_bank_stays_on_the_screen_while_typing(self) -> None:
        for device in (DESKTOP, PHONE):
            with self.subTest(device):
                self.open(TWENTY, "wordbank", device)
                for entry in self.export.entries:
                    self.choose(entry["answer"])
                    self.keyboard.type(entry["answer"][0])
                    self.expect_on_screen(self.page.locator("#word-bank").get_by_text(entry["answer"], exact=True))
                    self.expect_on_screen(self.cell(cells(entry)[1]))

    def test_twenty_words_and_their_word_bank_print_on_one_sheet(self) -> None:
        for paper in ("a4", "letter"):
            with self.subTest(paper):
                self.open(TWENTY, f"wordbank paper={paper}", accents="strict")
                (sheet,) = self.printed_pages()
                self.assertEqual(sheet.count("Something from"), 20)

    def test_the_key_is_hidden_on_the_screen_and_printed_on_its_own_page(self) -> None:
        self.open(SPANISH, "solution wordbank")
        expect(self.page.get_by_text("Answer key")).to_be_hidden()
        worksheet, key = self.printed_pages()
        self.assertTrue("OSA MAYOR" in worksheet and "Check" not in worksheet and "Answer key" in key, worksheet)

    def test_a_worksheet_is_printed_with_the_pupils_letters_but_never_with_revealed_ones(self) -> None:
        self.open(SPANISH, "solution")
        empty = self.printed_pages()[0]
        self.choose("SALA")
        self.keyboard.type("z")
        self.assertIn("Z", self.printed_pages()[0])
        self.click_and_answer("Reveal all", True)
        self.assertEqual(self.printed_pages()[0], empty)

    def test_letters_revealed_in_the_teachers_page_are_not_in_the_pupils_page(self) -> None:
        self.open(SPANISH, "solution")
        self.click_and_answer("Reveal all", True)
        with Export(SPANISH, "p.html") as for_pupils:
            self.export.path.write_bytes(for_pupils.path.read_bytes())
        self.page.reload()
        self.assertEqual(self.written(self.export.entry("OCASO")), "_____")
