"""Reads the exported files back."""
import html
import unittest
from xml.etree import ElementTree

import ipuz
import puz

from exported import ENGLISH, MARKUP, RUSSIAN, SPANISH, Export, pdf_pages

TITLE = "A & <b>"
OPTIONS = f'title="{TITLE}" solution wordbank'


class Files(unittest.TestCase):
    def test_puzpy_accepts_the_checksums_and_finds_every_entry(self):
        for words, version in ((SPANISH, b"1.3"), (ENGLISH, b"2.0")):
            with self.subTest(version), Export(words, "p.puz", OPTIONS) as export:
                file = puz.read(str(export.path))
                self.assertEqual((file.version, file.title), (version, TITLE))
                letters = {divmod(index, file.width): x for index, x in enumerate(file.solution) if x != "."}
                self.assertEqual(letters, export.letters)

                numbering = file.clue_numbering()
                for clue, entry in zip(numbering.across + numbering.down, export.entries, strict=True):
                    self.assertEqual((clue["num"], clue["len"]), (export.number(entry), len(entry["answer"])))
                    self.assertTrue(clue["clue"].startswith(entry["clue"]), clue)

    def test_ipuz_validates_and_finds_every_entry(self):
        for words in (SPANISH, RUSSIAN):
            with self.subTest(words), Export(words, "p.ipuz", OPTIONS) as export:
                file = ipuz.read(export.path.read_text(encoding="utf-8"))
                self.assertEqual(file["title"], html.escape(TITLE))
                squares = {(row, col): x for row, line in enumerate(file["solution"]) for col, x in enumerate(line)}
                self.assertEqual({cell: x for cell, x in squares.items() if x != "#"}, export.letters)

                for clue, entry in zip(file["clues"]["Across"] + file["clues"]["Down"], export.entries, strict=True):
                    self.assertEqual(clue["number"], export.number(entry))
                    self.assertEqual(clue["number"], file["puzzle"][entry["row"]][entry["col"]])
                    self.assertEqual(clue["clue"], html.escape(entry["clue"]))

    def test_the_text_of_the_pdf_can_be_selected(self):
        for words in (SPANISH, ENGLISH, RUSSIAN):
            with self.subTest(words), Export(words, "p.pdf", OPTIONS) as export:
                worksheet, key = pdf_pages(export.path)
                for text in (TITLE, *words.values(), *map(str.upper, words)):
                    self.assertIn(text, " ".join(worksheet.split()))
                letters = [export.letters[cell] for cell in sorted(export.letters)]
                self.assertEqual([x for x in key.partition("Answer key")[2] if x.isalpha()], letters)

    def test_the_svg_is_well_formed_and_its_clues_are_text(self):
        with Export(SPANISH, "p.svg", OPTIONS) as export:
            picture = ElementTree.parse(export.path)
        self.assertIsNone(picture.find(".//{*}script"))
        self.assertIn(MARKUP, " ".join(text.text for text in picture.iterfind(".//{*}text")))
