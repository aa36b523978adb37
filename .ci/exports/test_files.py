"""Reads the exported files back."""

import html
import unittest
from xml.etree import ElementTree

import ipuz
import puz

from exported import ENGLISH, FRENCH, HINDI, MARKUP, RUSSIAN, SPANISH, TWENTY, Entry, Export, cells, letters, pdf_pages

TITLE = "A & <b>"
OPTIONS = f'title="{TITLE}" solution wordbank'


class Files(unittest.TestCase):
    def test_puzpy_accepts_the_checksums_and_finds_every_entry(self) -> None:
        for words, version in ((SPANISH, b"1.3"), (ENGLISH, b"2.0")):
            with self.subTest(version), Export(words, "p.puz", OPTIONS) as export:
                file = puz.read(str(export.path))
                self.assertEqual((file.version, file.title), (version, TITLE))
                grid = {divmod(index, file.width): x for index, x in enumerate(file.solution) if x != "."}
                self.assertEqual(grid, letters(export.entries))

                numbering = file.clue_numbering()
                for clue, entry in zip(numbering.across + numbering.down, export.entries, strict=True):
                    self.assertEqual((clue["num"], clue["len"]), (export.number(entry), len(entry["answer"])))
                    self.assertTrue(clue["clue"].startswith(entry["clue"]), clue)

    def test_a_puz_file_in_windows_1252_has_the_old_version(self) -> None:
        with Export(FRENCH, "p.puz", "wordbank") as export:
            file = puz.read(str(export.path))
        # puzpy reads the old version as Latin-1.
        text = " ".join([*file.clues, file.notes]).encode("latin-1").decode("cp1252")
        self.assertEqual(file.version, b"1.3")
        for expected in (*FRENCH.values(), "CŒUR, SŒUR, T-SHIRT"):
            self.assertIn(expected, text)

    def test_ipuz_keeps_the_marks_of_each_letter_and_has_the_word_bank_in_its_introduction(self) -> None:
        with Export(HINDI, "p.ipuz", "wordbank") as export:
            file = ipuz.read(export.path.read_text(encoding="utf-8"))
        for entry in export.entries:
            self.assertEqual("".join(file["solution"][row][col] for row, col in cells(entry)), entry["answer"])
            self.assertIn(entry["answer"], file["intro"])

    def test_ipuz_validates_and_finds_every_entry(self) -> None:
        for words in (SPANISH, RUSSIAN):
            with self.subTest(words), Export(words, "p.ipuz", OPTIONS) as export:
                file = ipuz.read(export.path.read_text(encoding="utf-8"))
                self.assertEqual(file["title"], html.escape(TITLE))
                squares = {(row, col): x for row, line in enumerate(file["solution"]) for col, x in enumerate(line)}
                self.assertEqual({cell: x for cell, x in squares.items() if x != "#"}, letters(export.entries))

                for clue, entry in zip(file["clues"]["Across"] + file["clues"]["Down"], export.entries, strict=True):
                    self.assertEqual(clue["number"], export.number(entry))
                    self.assertEqual(clue["number"], file["puzzle"][entry["row"]][entry["col"]])
                    self.assertEqual(clue["clue"], html.escape(entry["clue"]))

    def test_the_text_of_the_pdf_can_be_selected(self) -> None:
        for words in (SPANISH, ENGLISH, RUSSIAN):
            with self.subTest(words), Export(words, "p.pdf", OPTIONS) as export:
                worksheet, key = pdf_pages(export.path)
                for text in (TITLE, *words.values(), *map(str.upper, words)):
                    self.assertIn(text, " ".join(worksheet.split()))
                self.expect_key(key, export.entries)

    def test_versions_are_labelled_and_each_has_its_own_key_at_the_end(self) -> None:
        with Export(SPANISH, "p.pdf", "versions=3") as export:
            pages = pdf_pages(export.path)
        for letter, worksheet, key, entries in zip("ABC", pages[:3], pages[3:], export.versions, strict=True):
            self.assertTrue(f"Version {letter}" in worksheet and f"Version {letter}" in key)
            self.assertNotIn("Answer key", worksheet)
            self.expect_key(key, entries)

    def test_twenty_words_with_a_word_bank_take_one_page(self) -> None:
        with Export(TWENTY, "p.pdf", "wordbank paper=letter") as export:
            self.assertEqual(len(pdf_pages(export.path)), 1)

    def expect_key(self, page: str, entries: list[Entry]) -> None:
        expected = [letter for _, letter in sorted(letters(entries).items())]
        self.assertEqual([x for x in page.partition("Answer key")[2] if x.isalpha()], expected)

    def test_the_svg_is_well_formed_and_its_clues_are_text(self) -> None:
        with Export(SPANISH, "p.svg", OPTIONS) as export:
            picture = ElementTree.parse(export.path)
        self.assertIsNone(picture.find(".//{*}script"))
        self.assertIn(MARKUP, " ".join(text.text or "" for text in picture.iterfind(".//{*}text")))
