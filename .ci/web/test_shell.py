"""The page is the same shell as the terminal."""

import json
import re

from playwright.sync_api import expect

from browser import LAPTOP, PHONE, PROJECT, PageTest, in_terminal


class SameShell(PageTest):
    def test_the_first_commands_work_on_a_laptop_and_fit_a_phone(self) -> None:
        text = self.write("race.txt", "Eine Schildkröte wurde wegen ihrer Langsamkeit verspottet. " * 9)
        winner = in_terminal(f"hop {text}", "print winner").split()[-1]
        for device in (LAPTOP, PHONE):
            with self.subTest(device):
                self.profile = None
                shell = self.open(device)
                self.assertRegex(shell.text(), r"^ludoteca \d")
                shell.add(text)
                for line, expected in [
                    ("ask Barba=SI", "Richard"),
                    ("move n", "Level 0"),
                    ("hop race.txt", winner),
                    ("cross new", "answer"),
                    ("chain new en-animals", "en-animals"),
                ]:
                    self.assertIn(expected, shell.run(line))
                    expect(shell.page.locator("#picture > svg")).to_be_in_viewport(ratio=0.99)
                    expect(shell.box).to_be_in_viewport(ratio=0.99)
                self.assertTrue(shell.page.evaluate("document.documentElement.scrollWidth <= innerWidth"))

    def test_the_recorded_seeds_and_saves_give_the_text_of_the_terminal(self) -> None:
        """A handout is 80 columns wide in every host, so the two must be equal to the letter."""
        shell = self.open()
        for folder in (PROJECT / "tests/seeds", PROJECT / "tests/saves"):
            shell.add(*sorted(folder.iterdir()))
            for script in sorted(folder.glob("*.ludo")):
                with self.subTest(script.name):
                    for file in folder.iterdir():
                        self.write(file.name, file.read_bytes())
                    handout = f"{script.stem}.md"
                    self.write(handout, f"```ludoteca\n> run {script.name}\n```\n")
                    in_terminal(f"check {handout} update", folder=self.folder)
                    self.assertGreater(len((self.folder / handout).read_bytes()), 200)
                    shell.add(self.folder / handout)
                    self.assertEqual(
                        shell.run(f"check {handout}").split(),
                        in_terminal(f"check {handout}", folder=self.folder).split(),
                    )

    def test_every_format_is_written_and_downloaded(self) -> None:
        shell = self.open()
        shell.run("cross new")
        for line, start in [
            ("cross export a.pdf", b"%PDF"),
            ("cross export a.html", b"<!"),
            ("picture a.svg", b"<svg"),
            ("trials 3 out=a.xlsx: hop", b"PK"),
            ("save a.json", b'{"format"'),
            ("lab hop cases", b"PK"),
        ]:
            with self.subTest(line):
                self.assertTrue(shell.download(line).startswith(start))

    def test_it_starts_in_the_language_of_the_browser_and_follows_lang(self) -> None:
        shell = self.open(locale="it-CH")
        self.assertIn("cinque giochi", shell.text())
        shell.button("Impostazioni").click()
        shell.page.locator("#language").select_option("ru")
        expect(shell.page.locator("html")).to_have_attribute("lang", "ru")
        expect(shell.box).to_have_attribute("aria-label", "Команда")
        self.assertIn("> lang ru", shell.text())

    def test_markup_in_a_name_stays_text(self) -> None:
        shell = self.open()
        name = '<img src=x onerror="document.title=1">'
        shell.add(self.write("t.csv", f"Name;Hat\n{name};yes\nBo;no\nCy;no\n"))
        shell.run("load t.csv")
        self.assertIn("<img", shell.run("who show all"))
        expect(shell.page.locator("img")).to_have_count(0)


class Typing(PageTest):
    def test_history_completion_and_highlighting(self) -> None:
        shell = self.open()
        keyboard = shell.page.keyboard
        shell.run("print 1")
        keyboard.type("guess Ri")
        expect(shell.page.locator("#coloured .command")).to_have_text("guess")
        expect(shell.page.locator("#suggestions")).to_have_text("Richard")
        keyboard.press("Tab")
        expect(shell.box).to_have_value("guess Richard ")
        keyboard.press("ArrowUp")
        expect(shell.box).to_have_value("print 1")
        keyboard.press("ArrowDown")
        expect(shell.box).to_have_value("guess Richard ")

    def test_a_block_is_indented_and_runs_at_an_empty_line(self) -> None:
        shell = self.open()
        shell.enter("def double(n):")
        expect(shell.box).to_have_value("def double(n):\n    ")
        shell.page.keyboard.type("return n * 2\n")
        shell.wait()
        shell.box.press("Enter")
        shell.wait()
        expect(shell.box).to_have_value("")
        self.assertEqual(shell.run("print double(21)"), "42\n")

    def test_lines_can_be_typed_ahead(self) -> None:
        shell = self.open()
        shell.enter("trials 200: room new maze size=51")
        shell.page.keyboard.type("let n = 1\nfor i in 1 2:\nlet n = n * 10\n\nprint n + 11\n")
        expect(shell.log).to_contain_text("111\n")

    def test_a_flood_of_output_keeps_its_end(self) -> None:
        shell = self.open()
        self.assertTrue(shell.run("for i in range(60000): print i").endswith("\n59998\n59999\n"))
        self.assertLess(shell.page.locator("#log > *").count(), 10_000)

    def test_everything_can_be_used_by_keyboard_alone(self) -> None:
        shell = self.open()
        keyboard = shell.page.keyboard
        keyboard.type("who new\n")
        shell.wait()
        reached = []
        for _ in range(3):
            keyboard.press("Tab")
            reached.append(shell.page.evaluate("document.activeElement.dataset.command"))
        self.assertEqual(reached[2], "who hint")
        keyboard.press("Shift+Tab")
        keyboard.press("ArrowDown")
        command = shell.page.evaluate("document.activeElement.dataset.command")
        self.assertNotEqual(command, reached[1])
        keyboard.press("Enter")
        expect(shell.log).to_contain_text(f"> {command}\n")
        shell.wait()
        while not shell.page.evaluate("document.activeElement.id === 'files'"):
            keyboard.press("Shift+Tab")
        keyboard.press("Enter")
        expect(shell.page.locator("#files-dialog")).to_be_visible()
        keyboard.press("Escape")
        expect(shell.button("Files")).to_be_focused()


class Clicking(PageTest):
    def test_every_click_is_a_line_that_is_recorded(self) -> None:
        shell = self.open(PHONE)
        shell.page.get_by_role("link", name="ask Barba=SI").click()
        shell.page.locator("#picture [data-command^='ask Baffi']").last.click()
        shell.wait()
        shell.run("room new level=3 at=0,0")
        shell.button("south").click()
        shell.wait()
        lines = shell.download("record game.ludo").decode()
        self.assertRegex(lines, r"ask Barba=SI\nask Baffi.*\nroom new level=3 at=0,0\nmove s\n")

    def test_a_cell_of_a_crossword_starts_its_answer(self) -> None:
        shell = self.open()
        shell.run("cross new")
        word = shell.run("print entries[0].answer").strip()
        shell.page.locator("#picture [data-command='answer H ']").first.click()
        shell.page.keyboard.type(f"{word}\n")
        expect(shell.page.locator("#picture")).to_contain_text("1 of")

    def test_play_takes_single_keys(self) -> None:
        shell = self.open()
        shell.run("room new level=3 at=0,0")
        shell.run("play")
        for key in ("ArrowDown", "ArrowRight"):
            shell.page.keyboard.press(key)
        shell.wait()
        shell.page.keyboard.press("Escape")
        shell.wait()
        self.assertIn("move e", shell.run("undo"))


class Lessons(PageTest):
    def test_every_lesson_runs_to_its_end_without_an_error(self) -> None:
        shell = self.open()
        for name in json.loads(in_terminal("demo", json=True))["lessons"]:
            with self.subTest(name):
                shell.run("clear")
                shell.run(f"demo {name}")
                while shell.page.locator("body.in-lesson").count():
                    shell.box.press("Enter")
                    shell.wait()
                expect(shell.page.locator("#log .failure")).to_have_count(0)
                self.assertIn("end of the", shell.text()[-200:].lower())

    def test_enter_steps_forward_and_back_takes_a_step_back(self) -> None:
        shell = self.open(PHONE)
        shell.add(self.write("count.ludo", "let n = 1\n# Then:\nlet n = n + 1\n# At last:\nprint n\n"))
        shell.run("demo count.ludo")
        expect(shell.box).to_have_attribute("placeholder", "let n = 1")
        shell.run("")
        shell.button("Next").click()
        shell.wait()
        shell.run("back")
        self.assertEqual(shell.run("print n"), "1\n")
        shell.button("Leave").click()
        expect(shell.button("Next")).to_be_hidden()

    def test_a_search_is_animated_and_an_experiment_has_a_chart(self) -> None:
        shell = self.open()
        shell.run("room new maze size=21")
        shell.enter("room solve watch")
        expect(shell.page.locator("#log .frame")).to_be_visible()
        expect(shell.page.locator("#picture.searching")).to_be_visible()
        shell.run("trials 50: hop random=100")
        expect(shell.page.locator("#log .frame")).to_have_count(0)
        expect(shell.page.locator("#picture")).to_contain_text(re.compile("winner.*Bella", re.DOTALL))
