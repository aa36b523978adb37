"""Plays the exported web page."""

from playwright.sync_api import expect

from browser import PHONE, SOLVED, PageTest
from exported import ENGLISH, FRENCH, GERMAN, HEBREW, HINDI, MARKUP, RUSSIAN, SPANISH, TURKISH, Export, cells, languages

SQUARE = {"cat": "It purrs", "cow": "It moos"}


class Playing(PageTest):
    def test_the_keyboard_alone_plays_to_the_end_and_out_of_the_grid(self) -> None:
        self.open(SPANISH)
        expect(self.status).to_be_empty()
        self.play_through(lambda answer: answer.lower().replace("ñ", "n"))
        expect(self.status).to_have_text(SOLVED)
        self.assertEqual(self.written(self.export.entry("AÑO")), "AÑO")
        expect(self.button("Check")).to_be_focused()

    def test_touch_alone_plays_to_the_end_on_a_phone(self) -> None:
        self.open(ENGLISH, device=PHONE)
        for entry in self.export.entries:
            start = self.cell(cells(entry)[0])
            start.tap()
            if entry["dir"].title() not in (self.page.get_by_role("textbox").get_attribute("aria-label") or ""):
                start.tap()
            self.expect_cursor(entry, 1)
            word = entry["answer"].lower()
            self.compose([word[:1], word[:2] + "x", word], word + " ")
        expect(self.status).to_have_text(SOLVED)

    def test_strict_accents_are_checked_and_corrected_with_a_dead_key(self) -> None:
        self.open(SPANISH, accents="strict")
        self.play_through(lambda answer: answer.lower().replace("ñ", "n"))
        self.button("Check").click()
        expect(self.status).to_have_text("Wrong letters: 1.")
        self.choose("AÑO")
        self.keyboard.type("a")
        self.compose(["˜"], "ñ")
        expect(self.status).to_have_text(SOLVED)

    def test_a_strict_puzzle_says_that_accents_count_and_offers_them(self) -> None:
        self.open(SPANISH, accents="strict")
        self.expect_on_screen(self.page.get_by_text("Accents count"))
        entry = self.choose("AÑO")
        self.keyboard.type("a")
        self.button("Ñ").click()
        self.keyboard.type("o")
        self.assertEqual(self.written(entry), "AÑO")

    def test_a_loose_puzzle_offers_only_letters_that_have_no_plain_form(self) -> None:
        self.open({**FRENCH, "été": "Saison"})
        expect(self.page.get_by_text("Accents count")).to_have_count(0)
        expect(self.page.get_by_role("group", name="Special letters").get_by_role("button")).to_have_text(["Œ"])

    def test_loose_accents_take_ye_for_yo_but_not_i_for_short_i(self) -> None:
        self.open(RUSSIAN)
        self.play_through(lambda answer: answer.lower().replace("ё", "е").replace("й", "и"))
        expect(self.status).to_contain_text("something is wrong")
        self.choose("ЧАЙКА")
        self.keyboard.type("чайка")
        expect(self.status).to_have_text(SOLVED)

    def test_a_vowel_sign_joins_its_letter_and_counts(self) -> None:
        self.open(HINDI)
        self.play_through(lambda answer: answer.replace("ा", ""))
        expect(self.status).to_contain_text("something is wrong")
        self.choose("कविता")
        self.keyboard.type("कविता")
        expect(self.status).to_have_text(SOLVED)

    def test_a_turkish_puzzle_has_two_capitals_for_i(self) -> None:
        self.open(TURKISH, accents="strict")
        self.play_through(lambda answer: answer.replace("İ", "i").replace("I", "ı").lower())
        expect(self.status).to_have_text(SOLVED)
        self.assertEqual(self.written(self.export.entry("KEDİ")), "KEDİ")

    def test_backspace_arrows_and_enter(self) -> None:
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

    def test_a_word_left_in_mid_composition_stays_where_it_was_typed(self) -> None:
        self.open(ENGLISH)
        entry = self.choose("PLANET")
        self.compose(["p", "pl"], result=None)
        self.expect_cursor(self.choose("COMET"), 1)
        self.assertEqual(self.written(entry), "PL____")

    def test_only_the_second_click_on_the_highlighted_cell_switches_the_direction(self) -> None:
        self.open(SQUARE)
        across, down = self.export.entries
        self.expect_cursor(across, 1)
        for expected in (across, down, across):
            self.cell((0, 0)).click()
            self.expect_cursor(expected, 1)

    def test_typing_goes_on_after_a_button_and_after_a_click_beside_the_grid(self) -> None:
        self.open(RUSSIAN)
        entry = self.choose("КОШКА")
        self.button("Check").click()
        self.keyboard.type("к")
        self.page.get_by_role("heading", name="Crossword").click()
        self.keyboard.type("о")
        self.click_and_answer("Clear", False)
        self.keyboard.type("ш")
        self.keyboard.press("Escape")
        self.keyboard.press("Enter")
        self.keyboard.type("x")
        self.assertEqual(self.written(entry), "КОШX_")

    def test_a_reload_keeps_the_letters_and_another_puzzle_does_not_get_them(self) -> None:
        self.open(ENGLISH)
        entry = self.choose("PLANET")
        self.keyboard.type("plx")
        self.page.reload()
        self.assertEqual(self.written(entry), "PLX___")

        first_page = self.export.path.read_bytes()
        with Export({**ENGLISH, "planet": "Another clue"}, "p.html") as other:
            self.export.path.write_bytes(other.path.read_bytes())
        self.page.reload()
        self.assertEqual(self.written(entry), "______")
        self.export.path.write_bytes(first_page)
        self.page.reload()
        self.assertEqual(self.written(entry), "PLX___")

        self.click_and_answer("Clear", True)
        self.page.reload()
        self.assertEqual(self.written(entry), "______")

    def test_an_older_tab_keeps_the_letters_of_a_newer_one(self) -> None:
        for hears_other_tabs in (True, False):
            with self.subTest(hears_other_tabs):
                self.open(ENGLISH)
                if not hears_other_tabs:
                    # A tab that the browser has put to sleep gets no events.
                    self.page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
                    self.page.reload()
                newer = self.page.context.new_page()
                newer.goto(self.export.path.as_uri())
                newer.get_by_role("listitem").filter(has_text=ENGLISH["planet"]).click()
                newer.keyboard.type("planet")
                self.page.wait_for_function("Object.values(localStorage).some(letters => letters.includes('T'))")
                self.choose("COMET")
                self.page.reload()
                self.assertEqual(self.written(self.export.entry("PLANET")), "PLANET")

    def test_letters_past_the_end_of_a_word_are_dropped(self) -> None:
        self.open(ENGLISH)
        entry = self.choose("COMET")
        self.keyboard.type("comets")
        self.assertEqual(self.written(entry), "COMET")
        for key in ("Backspace", "Delete"):
            self.keyboard.press(key)
            self.keyboard.type("xy")
            self.assertEqual(self.written(entry), "COMEX")

    def test_an_umlaut_may_be_typed_as_two_letters(self) -> None:
        for accents, typed in (
            ("strict", "loewe boee tuer straße poet"),
            ("loose", "loewe boee tuer strasse poet"),
            ("loose", "lowe boe tur straße poet"),
        ):
            with self.subTest(typed):
                self.open(GERMAN, accents=accents)
                for word, letters in zip(GERMAN, typed.split(), strict=True):
                    self.page.get_by_role("listitem").filter(has_text=GERMAN[word]).click()
                    self.keyboard.type(letters)
                expect(self.status).to_have_text(SOLVED)

    def test_a_hebrew_word_runs_from_right_to_left_and_the_arrows_follow_it(self) -> None:
        self.open(HEBREW)
        across = self.choose(self.export.entries[0]["answer"])
        left_edges = [self.cell(cell).evaluate("cell => cell.getBoundingClientRect().left") for cell in cells(across)]
        self.assertEqual(left_edges, sorted(set(left_edges), reverse=True))
        self.keyboard.press("ArrowLeft")
        self.expect_cursor(across, 2)
        self.keyboard.press("ArrowRight")
        self.play_through()
        expect(self.status).to_have_text(SOLVED)

    def test_the_page_works_where_nothing_can_be_stored(self) -> None:
        self.open(ENGLISH)
        self.page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw Error(); } })")
        self.page.reload()
        self.play_through()
        expect(self.status).to_have_text(SOLVED)

    def test_without_the_solution_nothing_reveals_it_and_markup_is_text(self) -> None:
        self.open(SPANISH)
        expect(self.page.get_by_role("button", name="Reveal")).to_have_count(0)
        expect(self.page.get_by_role("listitem").filter(has_text=MARKUP)).to_be_visible()

    def test_reveal_all_asks_first_and_does_not_congratulate(self) -> None:
        self.open(SPANISH, "solution")
        entry = self.export.entry("OCASO")
        self.click_and_answer("Reveal all", False)
        self.assertEqual(self.written(entry), "_____")
        self.click_and_answer("Reveal all", True)
        self.assertEqual(self.written(entry), "OCASO")
        expect(self.status).to_contain_text("This is the solution")
        self.page.reload()
        expect(self.status).to_contain_text("This is the solution")

    def test_in_every_language_the_script_fills_in_its_texts(self) -> None:
        for lang in languages():
            with self.subTest(lang):
                self.open(SQUARE, lang=lang)
                expect(self.page.locator("html")).to_have_attribute("lang", lang)
                self.keyboard.type("xx")
                self.page.locator("#check").click()
                expect(self.status).to_contain_text("2")
                self.assertRegex(self.page.get_by_role("textbox").get_attribute("aria-label") or "", "^[^{]*3[^{]*X")
