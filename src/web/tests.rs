//! The shell of the page, without a browser.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde_json::json;

use super::output::{Kind, Piece};
use super::*;
use crate::games::budget::{Interrupted, Watcher};
use crate::input::Replace;

#[derive(Default)]
struct FakePage {
    text: RefCell<String>,
    commands: RefCell<Vec<String>>,
    is_stopped: Cell<bool>,
}

impl Watcher for Rc<FakePage> {
    fn progress(&self, _done: u64, total: u64) -> Result<(), Interrupted> {
        if self.is_stopped.get() && total > 0 { Err(Interrupted) } else { Ok(()) }
    }
}

impl WebPage for Rc<FakePage> {
    fn send(&self, piece: &Piece) {
        for span in piece.spans.iter().filter(|_| piece.kind != Kind::Frame) {
            self.text.borrow_mut().push_str(&span.text);
            self.commands.borrow_mut().extend(span.command.clone());
        }
    }
}

struct Tab {
    shell: Shell,
    page: Rc<FakePage>,
}

impl Tab {
    fn open(languages: &[&str]) -> Self {
        let start =
            Start { seed: 7, languages: languages.iter().map(|&tag| tag.into()).collect(), is_link: false };
        let page = Rc::<FakePage>::default();
        Self { shell: Shell::new(&start, Box::new(Rc::clone(&page))), page }
    }

    fn run(&mut self, line: &str) -> Progress {
        self.shell.run(Input::Lines(line.into()))
    }

    /// What the transcript gains.
    fn text(&mut self, line: &str) -> String {
        self.page.text.take();
        assert!(matches!(self.run(line), Progress::Done(_)), "{line}");
        self.page.text.take()
    }
}

#[test]
fn the_page_shows_the_text_of_the_rust_api() {
    let (mut tab, mut api) = (Tab::open(&[]), crate::Ludoteca::new(crate::Options::default().seed(7)));
    for line in ["ask Barba=SI", "room new maze size=9", "chain new en-animals", "hop"] {
        let shown = tab.text(line);
        let (echo, reply) = shown.split_once('\n').unwrap();
        assert!(echo.ends_with(&format!("> {line}")), "{echo}");
        assert_eq!(reply, api.run(line).unwrap()[0].text());
    }
}

#[test]
fn the_first_language_of_the_browser_that_we_have_is_used() {
    let words = Tab::open(&["fr-CH", "de-CH", "en"]).shell.words(&["stop".into()]);
    assert_eq!(words["labels"], json!({ "stop": "Stopp" }));
}

#[test]
fn every_label_of_the_page_is_in_the_catalogue() {
    let page = include_str!("page.html");
    for attribute in ["data-text=\"", "data-label=\""] {
        for name in page.split(attribute).skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(Locale::default().find(&msg!("web-label").attribute(name)).is_some(), "{name}");
        }
    }
}

#[test]
fn a_command_in_a_reply_runs_or_is_offered() {
    let tab = Tab::open(&[]);
    let mut text = crate::output::Text::new();
    for shown in
        ["`ask Barba=SI`", "`force`", "guess NAME", "`move`", "`save FILE`", "hint", "`room new", "maze`"]
    {
        text = text.and(crate::output::Style::Command, shown).then("\n");
    }
    tab.shell.output().text(&text);
    let expected = ["ask Barba=SI", "guess ", "move ", "save ", "hint", "room new maze", "room new maze"];
    assert_eq!(tab.page.commands.take(), expected);
}

#[test]
fn a_lesson_steps_forward_and_back_and_takes_other_commands() {
    let mut tab = Tab::open(&[]);
    folder::write("a.ludo", b"## One\nlet x = 1\n## Two\nlet x = x + 1\n", Replace::Allowed).unwrap();
    assert!(tab.text("demo a.ludo").contains("One"));
    assert_eq!(tab.shell.view()["hint"], "let x = 1");
    assert!(tab.text("").contains("Two"));
    assert!(tab.text("print x + 40").ends_with("41\n"));
    assert!(tab.text("back").contains("One"));
    assert_eq!(tab.shell.view()["lesson"], json!([1, 2]));
    tab.text("");
    tab.text("");
    assert_eq!(tab.shell.view()["lesson"], Value::Null);
    assert!(tab.text("print x").ends_with("2\n"));
}

#[test]
fn the_picture_has_the_shape_of_the_panel() {
    let mut tab = Tab::open(&[]);
    tab.text("who new");
    for (ratio, size) in [(1.0, "0 0 640 640"), (0.0, "0 0 640 400"), (f64::INFINITY, "0 0 640 900")] {
        tab.shell.layout = Layout::new(80, 24, ratio);
        assert!(tab.shell.view()["scene"]["picture"].as_str().unwrap().contains(size), "{size}");
    }
}

#[test]
fn a_narrow_lesson_fills_its_lines() {
    let mut tab = Tab::open(&[]);
    let lesson = format!("# {}end\n# of it.\n# Short.\n#     code\nhop\n", "word ".repeat(13));
    folder::write("a.ludo", lesson.as_bytes(), Replace::Allowed).unwrap();
    tab.shell.layout = Layout::new(40, 24, 1.0);
    let shown = tab.text("demo a.ludo");
    assert!(shown.contains("end of\n") || shown.contains("end of it.\n"), "{shown}");
    assert!(shown.contains(" Short.\n"), "{shown}");
}

#[test]
fn play_inside_a_lesson_takes_keys_and_returns_to_the_lesson() {
    let mut tab = Tab::open(&[]);
    for line in ["demo hop", "room new level=3 at=0,0", "play"] {
        tab.text(line);
    }
    tab.shell.run(Input::Key("ArrowDown".into()));
    assert!(tab.shell.view()["isPlaying"] == true && tab.shell.recording().unwrap().ends_with("move s\n"));
    tab.shell.run(Input::Leave);
    assert!(tab.shell.pause().is_some());
}

#[test]
fn a_script_and_a_lesson_go_on_after_what_they_have_started() {
    let mut tab = Tab::open(&[]);
    folder::write("lesson.ludo", b"room new level=3\nplay\nprint 10 + 1\n", Replace::Allowed).unwrap();
    let script = b"demo lesson.ludo\nif true:\n    print 20 + 2\nprint unknown\nprint 30 + 3\n";
    folder::write("a.ludo", script, Replace::Allowed).unwrap();
    for line in ["run a.ludo", "", ""] {
        assert!(!tab.text(line).contains("22"));
    }
    assert_eq!(tab.shell.view()["isPlaying"], true);
    tab.shell.run(Input::Leave);
    assert_eq!(tab.shell.view()["hint"], "print 10 + 1");
    let end = tab.text("");
    assert!(end.contains("11\n") && end.contains("22\nerror: a.ludo:4") && !end.contains("33"), "{end}");
    assert!(tab.shell.waiting.is_empty());
}

#[test]
fn a_lesson_inside_a_loop_is_refused() {
    let mut tab = Tab::open(&[]);
    assert!(tab.text("repeat 2: demo hop").contains("line of its own"));
    assert!(tab.shell.waiting.is_empty());
}

#[test]
fn a_zip_is_unpacked_once_into_its_own_folder() {
    folder::write("a/b.txt", b"text", Replace::Allowed).unwrap();
    folder::write("week.zip", &folder::zip(&["a/b.txt".into()]).unwrap(), Replace::Allowed).unwrap();
    assert_eq!(folder::unpack("week.zip").unwrap().written, ["week/a/b.txt"]);
    assert_eq!(*folder::bytes("week/a/b.txt").unwrap(), *b"text");
    assert!(folder::unpack("week.zip").unwrap_err().to_string().contains("already"));
    assert!(folder::write("week.zip/b.txt", b"", Replace::Allowed).is_err());
    assert!(folder::unpack("a/b.txt").unwrap_err().to_string().contains("not a zip"));
}

#[test]
fn stop_keeps_undo_and_the_recording() {
    let mut tab = Tab::open(&[]);
    tab.text("let x = 1");
    tab.page.is_stopped.set(true);
    tab.text("trials 100000: hop");
    assert_eq!(tab.shell.recording().unwrap(), "seed 7\nlet x = 1\n");
    assert!(tab.text("undo").contains("let x = 1"));
}

#[test]
fn a_kept_session_goes_on_with_its_recording() {
    let (mut first, mut second) = (Tab::open(&[]), Tab::open(&["it"]));
    first.text("room new maze size=9");
    second.shell.restore(first.shell.keep().unwrap()).unwrap();
    assert_eq!(first.text("room new maze"), second.text("room new maze"));
    assert_eq!(first.shell.recording().unwrap(), second.shell.recording().unwrap());
}

#[test]
fn a_link_warns_only_of_the_files_that_its_lines_need() {
    let mut tab = Tab::open(&[]);
    for (name, text) in [("a.ludo", "hop own.txt\nhop course.txt"), ("own.txt", "zz"), ("course.txt", "zz")] {
        folder::write(name, text.as_bytes(), Replace::Allowed).unwrap();
    }
    tab.text("run a.ludo");
    let warning = tab.shell.share(&["a.ludo".into(), "own.txt".into()]).unwrap()["warning"].to_string();
    assert_eq!(["own.txt", "a.ludo", "course.txt"].map(|name| warning.contains(name)), [true, false, false]);
}

#[test]
fn a_written_file_is_reported_once() {
    let mut tab = Tab::open(&[]);
    let written = |names: &[&str]| {
        Progress::Done(folder::Changed {
            written: names.iter().map(|&name| name.into()).collect(),
            removed: vec![],
        })
    };
    assert_eq!(tab.run("save ./a.json"), written(&["a.json"]));
    assert_eq!(tab.run("load a.json"), written(&[]));
}

#[test]
fn a_line_that_asks_is_taken_back_and_then_runs_once() {
    for (answers, text) in [(Some(true), "{"), (Some(false), "thesis"), (None, "thesis")] {
        let mut tab = Tab::open(&[]);
        let script = b"let n = n + 1\nprint n + 40\nsave own.json\nsave thesis.txt force\n";
        folder::write("a.ludo", script, Replace::Allowed).unwrap();
        folder::write("thesis.txt", b"thesis", Replace::Allowed).unwrap();
        folder::remove("own.json");
        tab.text("let n = 0");
        tab.text("save own.json");
        let Progress::Questions(questions) = tab.run("run a.ludo") else { panic!("nothing was asked") };
        assert!(questions[0]["permission"].as_str().unwrap().contains("thesis.txt"), "{questions:?}");
        assert!(matches!(tab.shell.answer(answers.map(|answer| vec![answer.into()])), Progress::Done(_)));
        assert_eq!(tab.page.text.take().matches("41\n").count(), 1);
        assert!(tab.text("print n").ends_with("\n1\n"));
        assert!(folder::bytes("thesis.txt").unwrap().starts_with(text.as_bytes()));
    }
}
