"""Nothing is lost and nothing leaks: files, "Stop", reloads, tabs, links, and other sites' frames."""

import functools
import http.server
import io
import subprocess
import sys
import threading
import zipfile
from urllib.parse import quote

from playwright.sync_api import expect

from browser import PAGE, PHONE, PROJECT, PageTest, Shell

ENDLESS = "trials 1000000: room new maze size=301"


def link(*lines: str) -> str:
    return f"{PAGE.as_uri()}#run={quote(chr(10).join(lines))}"


class Stop(PageTest):
    def test_it_keeps_undo_and_the_recording_and_drops_what_was_typed_ahead(self) -> None:
        shell = self.open(PHONE)
        shell.run("let kept = 41")
        shell.enter(ENDLESS)
        shell.enter("let kept = 0")
        expect(shell.page.locator("#progress[value]")).to_be_visible()
        shell.button("Stop").click()
        shell.wait()
        self.assertIn("interrupted", shell.text())
        self.assertEqual(shell.run("print kept + 1"), "42\n")
        self.assertIn(b"let kept = 41\n", shell.download("record a.ludo"))
        self.assertIn("let kept = 41", shell.run("undo"))

    def test_a_worker_that_does_not_notice_it_is_replaced(self) -> None:
        page = self.new_tab()
        page.add_init_script("URL.revokeObjectURL = () => {}")
        shell = Shell(page, PAGE.as_uri())
        shell.add(self.write("words.txt", "cat\ntiger\nrat\n"))
        shell.run("let kept = 41")
        shell.enter(ENDLESS)
        expect(shell.button("Stop")).to_be_visible()
        shell.box.press("Escape")
        expect(shell.log).to_contain_text("by force")
        self.assertEqual(shell.run("print kept + 1"), "42\n")
        self.assertIn("3 words", shell.run("chain load words.txt"))
        self.assertIn(b"let kept = 41\n", shell.download("record a.ludo"))


class Files(PageTest):
    def test_a_windows_file_is_edited_in_place(self) -> None:
        shell = self.open()
        shell.add(self.write("a.ludo", 'print "Größe über Äpfel"\r\n'.encode("cp1252")))
        shell.button("Files").click()
        shell.button("Edit").click()
        editor = shell.page.get_by_role("textbox", name="Text of the file")
        expect(editor).to_have_value('print "Größe über Äpfel"\n')
        editor.fill('print "Öl"')
        shell.page.keyboard.press("Escape")
        shell.button("No").click()
        shell.button("Save").click()
        shell.wait()
        shell.reload()
        self.assertEqual(shell.run("run a.ludo"), "Öl\n")

    def test_a_new_file_replaces_no_other(self) -> None:
        shell = self.open()
        shell.add(self.write("a.ludo", "print 1"))
        shell.button("Files").click()
        shell.button("New text file").click()
        shell.page.get_by_role("textbox", name="Name of the file").fill("a.ludo")
        shell.button("Save").click()
        expect(shell.page.locator("#editor .problem")).to_contain_text("already")

    def test_a_dropped_zip_is_listed_unpacked_and_removed(self) -> None:
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("inner/a.ludo", "print 6 * 7")
        shell = self.open()
        shell.page.evaluate(
            """bytes => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([new Uint8Array(bytes)], "week.zip"));
                document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
            }""",
            list(content.getvalue()),
        )
        shell.button("Files").click()
        shell.button("Unpack").click()
        expect(shell.button("week/")).to_be_visible()
        shell.page.locator(".row", has_text="week.zip").get_by_role("button", name="Remove").click()
        shell.button("Yes").click()
        expect(shell.page.locator("#file-list .name")).to_have_text(["week/"])
        shell.button("Close").click()
        self.assertEqual(shell.run("run week/inner/a.ludo"), "42\n")

    def test_a_script_replaces_a_file_only_with_permission(self) -> None:
        shell = self.open()
        shell.add(self.write("a.ludo", "save mine.ludo force"), self.write("mine.ludo", "print 42"))
        shell.enter("run a.ludo")
        expect(shell.page.locator("#question")).to_contain_text("mine.ludo")
        shell.button("No").click()
        shell.wait()
        self.assertEqual(shell.run("run mine.ludo"), "42\n")
        shell.enter("run a.ludo")
        self.assertIn(b"ludoteca-save", shell.downloaded_by(shell.button("Yes").click))

    def test_a_course_is_built_in_without_its_hidden_files(self) -> None:
        self.write("course/week1/first.ludo", "print 6 * 7")
        self.write("course/.git/config", "secret")
        page = self.folder / "course.html"
        options = ["--keep-core", "--quick", "--with", str(self.folder / "course"), "--out", str(page)]
        subprocess.run([sys.executable, PROJECT / "src/web/build.py", *options], check=True, capture_output=True)
        shell = self.open(address=f"{page.as_uri()}#run=run%20week1/first.ludo")
        expect(shell.log).to_contain_text("42\n")
        self.assertIn("`demo week1/first.ludo`", shell.text())
        self.assertNotIn(".git", shell.text())


class Keeping(PageTest):
    def test_a_second_tab_starts_from_a_copy_and_overwrites_nothing(self) -> None:
        first = self.open()
        first.add(self.write("a.ludo", "print tab"))
        first.run("let tab = 1")
        second = self.open()
        self.assertEqual(second.run("run a.ludo"), "1\n")
        second.run("let tab = 2")
        second.add(self.write("a.ludo", "print tab * 10"))
        for shell, expected in [(first, "1\n"), (second, "20\n")]:
            shell.reload()
            self.assertEqual(shell.run("run a.ludo"), expected)
        first.page.close()
        second.button("Settings").click()
        with second.page.expect_navigation():
            second.page.locator("#other-sessions button").click()
        second.wait()
        self.assertEqual(second.run("run a.ludo"), "1\n")

    def test_one_button_forgets_all_in_every_tab(self) -> None:
        first = self.open()
        first.add(self.write("grades.txt", "Ada 9"))
        first.run("let secret = 1")
        second = self.open()
        first.button("Settings").click()
        first.button("Forget everything").click()
        with second.page.expect_navigation(), first.page.expect_navigation():
            first.button("Yes").click()
        for shell in (first, second):
            shell.wait()
            shell.box.press("ArrowUp")
            expect(shell.box).to_have_value("")
            self.assertIn("error", shell.run("print secret"))
            self.assertIn("error", shell.run("hop grades.txt"))


class Links(PageTest):
    def test_a_shared_link_replays_the_session(self) -> None:
        shell = self.open()
        shell.run("cross new")
        answer = shell.run('print entries[0].answer + " 100% (ä+ß) #&"')
        shell.reload()
        shell.button("Share").click()
        address = shell.page.get_by_role("textbox", name="Link")
        expect(address).to_be_visible()
        expect(self.open(address=address.input_value()).log).to_contain_text(answer)

    def test_a_link_sees_and_changes_nothing_and_downloads_nothing(self) -> None:
        own = self.open()
        own.add(self.write("diary.txt", "Dear diary, today was a long day at school."))
        own.run("let mine = 1")
        page, downloads = self.new_tab(), []
        page.on("download", lambda download: downloads.append(download))
        stranger = Shell(page, link("let mine = 2", "save a.json", "hop diary.txt"))
        expect(stranger.log).to_contain_text("The link has written a.json")
        expect(stranger.page.locator("#log .failure")).to_contain_text("diary.txt")
        self.assertEqual(downloads, [])
        self.assertEqual(self.open().run("print mine"), "1\n")

    def test_a_damaged_link_says_so(self) -> None:
        expect(self.open(address=f"{PAGE.as_uri()}#run=print%201%C3").log).to_contain_text("damaged")


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class OtherSites(PageTest):
    def test_it_works_from_a_plain_server_inside_a_frame_of_another_site(self) -> None:
        self.write("page.html", PAGE.read_bytes())
        handler = functools.partial(QuietHandler, directory=str(self.folder))
        server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        for sandbox in ("", 'sandbox="allow-scripts"'):
            with self.subTest(sandbox):
                source = f"http://127.0.0.1:{server.server_port}/page.html"
                self.write("course.html", f'<iframe src="{source}" width=900 height=600 {sandbox}></iframe>')
                page = self.new_tab()
                page.goto(f"http://localhost:{server.server_port}/course.html?{len(sandbox)}")
                frame = page.frame_locator("iframe")
                box = frame.get_by_role("textbox", name="Command")
                # In Firefox, keys and clicks from Playwright do not reach a frame of another site.
                for line in ("ask Barba=SI", ENDLESS):
                    box.fill(line)
                    frame.get_by_role("button", name="Run").dispatch_event("click")
                expect(frame.locator("#progress[value]")).to_be_visible()
                frame.get_by_role("button", name="Stop").dispatch_event("click")
                expect(frame.locator("#log")).to_contain_text("Richard")
                expect(frame.locator("#log")).to_contain_text("interrupted")
