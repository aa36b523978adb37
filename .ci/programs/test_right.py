"""A right program passes, whatever its language and however it gets its input."""

import json
import subprocess

from testing import EXAMPLES, RIGHT, ProgramTest, changed

HOP = EXAMPLES / "hop.py"
READ_TEXT = 'Path("hopsen1.txt").read_text(encoding="utf-8")'
HOP_HELPERS = """import argparse, glob, os, sys
def read(path): return open(path, encoding="utf-8").read()
def quietly(path): return read(path) if os.path.exists(path) else sys.exit()
def option():
    parser = argparse.ArgumentParser()
    parser.add_argument("--input", required=True)
    return parser.parse_args().input
"""
WAYS_TO_READ = {
    "own_name": 'read("meine Daten/eingabe.txt")',
    "above": 'read("../../43.1/J2/hopsen3.txt")',
    "windows": r'read(r"D:\texte\neu\hopsen5.txt")',
    "windows_folder": r'read(os.path.join("C:\\Users\\Jo\\bwinf", "text.txt"))',
    "home": 'read(os.path.expanduser("~") + "/Desktop/a.txt")',
    "changes_folder": 'os.chdir("/home/jo/bwinf") or read("hopsen2.txt")',
    "beside_script": 'read(os.path.dirname(__file__) + "/in/hopsen4.txt")',
    "built_name": '[read("bsp" + str(n) + "." + "txt") for n in range(7)][0]',
    "silent_if_missing": 'quietly(os.path.join("res", "hopsen" + str(2) + ".txt"))',
    "whole_folder": 'read(glob.glob("texte/*.txt")[0])',
    "listed_folder": 'read("texte/" + os.listdir("texte")[0])',
    "argument_number": 'read(f"hopsen{int(sys.argv[1])}.txt")',
    "option": "read(option())",
    "asks_for_stem": 'quietly(input("Name: ") + ".txt")',
    "asks_for_number": 'read("hopsen%d.txt" % int(input("? ")))',
    "menu": 'read(input("Pfad: ")) if input("1) Text tippen\\n2) Datei lesen\\n") == "2" else sys.exit()',
    "reads_all_then_asks": '[read(f"hopsen{n}.txt") for n in range(1, 6)][int(input("Nummer: ")) - 1]',
    "typed_text": 'input("Gib den Text ein: ")',
    "typed_lines": '"".join(iter(input, ""))',
    "typed_until_word": 'print("Text, dann ENDE:") or "".join(iter(input, "ENDE"))',
    "standard_input": "sys.stdin.read()",
    "line_editor": '__import__("readline") and read(input("Datei: "))',
    "pasted_text": "TEXT",
}
PASTED = 'TEXT = """Der alte Hase lief noch einmal quer über das weite Feld bis zum dunklen Wald."""\n'

WHO = EXAMPLES / "who.py"
WAYS_TO_NAME = {
    "arguments": ("sys.argv[1]", "sys.argv[2]"),
    "arguments_reversed": ("sys.argv[2]", "sys.argv[1]"),
    "one_argument": ('"personaggi.txt"', "sys.argv[1]"),
    "asks_for_both": ('input("Primo file: ")', 'input("Secondo file: ")'),
    "asks_for_number": ('"personaggi.txt"', "f\"domande{input('1 o 2? ')}.txt\""),
    "own_names": ('"dati/a.csv"', '"dati/b.txt"'),
}


class RightPrograms(ProgramTest):
    def test_the_examples(self) -> None:
        for game in ("who", "hop", "room", "chain", "cross"):
            with self.subTest(game):
                self.assert_all_pass(self.results(game, f"examples:/programs/{game}.py"))

    def test_every_language(self) -> None:
        for folder in sorted(RIGHT.iterdir()):
            with self.subTest(folder.name):
                self.assert_all_pass(self.results(folder.name, f"class={folder}"))

    def test_every_way_to_read_a_text(self) -> None:
        programs = {
            f"{name}.py": HOP_HELPERS + PASTED * (code == "TEXT") + changed(HOP, READ_TEXT, code)
            for name, code in WAYS_TO_READ.items()
        }
        self.assert_all_pass(self.class_results("hop", programs, "cases=4"))

    def test_every_way_to_name_two_files(self) -> None:
        programs = {
            f"{name}.py": "import sys\n"
            + changed(WHO, '"domande1.txt"', questions).replace('open("personaggi.txt"', f"open({table}")
            for name, (table, questions) in WAYS_TO_NAME.items()
        }
        self.assert_all_pass(self.class_results("who", programs, "cases=4"))

    def test_a_file_brings_its_modules_but_not_its_old_case(self) -> None:
        self.write("work/texts.py", "def load():\n    return open('data/mine.txt', encoding='utf-8').read()\n")
        self.write("work/data/mine.txt", "Ein eigenes Beispiel")
        main = self.write("work/main.py", "import texts\n" + changed(HOP, READ_TEXT, "texts.load()"))
        self.assert_all_pass(self.results("hop", main))

    def test_a_notebook_an_executable_and_a_command(self) -> None:
        cell = {"cell_type": "code", "source": HOP.read_text(encoding="utf-8")}
        self.write("race.ipynb", json.dumps({"cells": [cell]}))
        subprocess.run(["rustc", "--edition=2021", "-o", self.folder / "race", RIGHT / "hop/argument.rs"], check=True)
        self.assert_all_pass(self.results("hop", "race.ipynb", "race", "cases=2"))
        self.write("work/race.unknown", cell["source"])
        for arguments in (["work", "run=python3 {}"], ["run=python3 work/race.unknown"]):
            self.assert_all_pass(self.results("hop", *arguments, "cases=2"))

    def test_a_command_may_compile_the_program_first(self) -> None:
        command = "run=gcc -Iinclude src/*.c -o race && ./race"
        self.assert_all_pass(self.results("hop", RIGHT / "hop/c_modules", command, "cases=1"))
