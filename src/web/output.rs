//! What a running line sends to the page: styled text, in which a command can be clicked.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::scene::{Scene, scene_of_game};
use super::{COMMANDS, questions};
use crate::games::Medium;
use crate::games::budget::{Interrupted, Watcher};
use crate::games::keys::Key;
use crate::interpreter::{
    BARE_VERBS, Host, KeyInput, LecturerInput, Pause, Suspended, View, highlight_block,
};
use crate::output::{Colour, Failure, Frame, Locale, Message, Page, Reply, Screen, Style, Text};
use crate::session::Snapshot;

/// The page, as the worker reaches it. Its watcher shows the progress and knows about "Stop".
pub trait WebPage: Watcher {
    fn send(&self, piece: &Piece);
}

/// A piece of the transcript.
#[derive(Debug, Serialize)]
pub struct Piece {
    pub kind: Kind,
    pub spans: Vec<Span>,
    /// How many milliseconds pass before the next piece is shown.
    pub wait: u128,
    /// What the panel shows from now on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<Scene>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A line as the user has entered it.
    Echo,
    Text,
    /// What the page itself says.
    News,
    Failure,
    /// A picture of an animation. The next piece replaces it.
    Frame,
    /// What `play` shows until the next piece.
    Screen,
    /// Empties the transcript.
    Clear,
}

/// Text in one style.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Span {
    /// The name of a class in `page.css`.
    pub style: String,
    pub text: String,
    /// The line that a click runs. If it ends with a space, the user has to complete it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
}

pub fn spans(text: &Text) -> Vec<Span> {
    let span = |(style, run): (Style, &str)| Span {
        // The dots that a terminal has around a crossword are only noise in a page.
        style: if run.chars().all(|sign| sign == '░') {
            "shade".into()
        } else {
            format!("{style:?}").to_lowercase()
        },
        text: Text::from(run).paint(Colour::Off),
        command: None,
    };
    text.runs().map(span).collect()
}

/// As [`spans`], and each command can be clicked.
fn clickable_spans(text: &Text) -> Vec<Span> {
    let (mut spans, mut parts) = (spans(text), Vec::new());
    for (index, _) in text.runs().enumerate().filter(|(_, (style, _))| *style == Style::Command) {
        parts.push(index);
        let shown: Vec<&str> = parts.iter().map(|&part| spans[part].text.trim()).collect();
        let shown = shown.join(" ");
        // Otherwise the command goes on in the next line.
        if shown.matches('`').count().is_multiple_of(2) {
            let command = line_to_run(shown.trim_matches('`'));
            parts.drain(..).for_each(|part| spans[part].command.clone_from(&command));
        }
    }
    spans
}

/// `None` if the text is no command. A form such as `guess NAME` gives only the words before `NAME`.
fn line_to_run(shown: &str) -> Option<String> {
    let words: Vec<&str> = shown.split_whitespace().collect();
    let named = |length: usize| Some((&COMMANDS.named(&words.get(..length)?.join(" "))?.spec, length));
    let Some((spec, length)) = named(2).or_else(|| named(1)) else {
        return BARE_VERBS.contains(&shown).then(|| shown.to_owned());
    };
    let usage = spec.usage();
    let is_placeholder = |part: &str| {
        part.starts_with(char::is_uppercase)
            && usage.split(|sign: char| !sign.is_alphabetic()).any(|own| own == part)
    };
    let is_open = |word: &&str| {
        word.contains(['…', '|'])
            || word.starts_with('[')
            || word.ends_with('=')
            || word.split(['=', '.', ':']).any(is_placeholder)
    };
    let needs_more =
        words.len() == length && (spec.syntax.is_some() || spec.arguments().any(|one| one.is_required()));
    Some(match words.iter().position(is_open).or(needs_more.then_some(length)) {
        Some(given) => words[..given].join(" ") + " ",
        None => shown.to_owned(),
    })
}

/// The room that the page has.
#[derive(Clone, Copy)]
pub struct Layout {
    pub transcript: Screen,
    pub panel: Medium,
}

impl Layout {
    /// The columns and the lines of the transcript, and the picture's height divided by its width.
    pub fn new(columns: usize, lines: usize, panel_ratio: f64) -> Self {
        Self { transcript: Screen::terminal(columns, lines), panel: Medium::panel(panel_ratio) }
    }
}

/// The rest of a lesson, a script or `play`.
#[derive(Clone)]
pub struct Waiting {
    pub rest: Suspended,
    pub awaited: Awaited,
}

#[derive(Clone, Default)]
pub enum Awaited {
    Lecturer {
        upcoming: Option<String>,
        position: (usize, usize),
    },
    Key,
    /// The end of a lesson or of `play` that it has started.
    #[default]
    InnerCommand,
}

/// The host of one attempt to run a line.
pub struct Output<'a> {
    page: &'a dyn WebPage,
    layout: Layout,
    /// How many pieces the line has made, and how many of them an earlier attempt has sent.
    pub sent: usize,
    pub already_sent: usize,
    /// The answer to the first pause of a lesson.
    pub lecturer: Option<LecturerInput>,
    /// The first key for `play`.
    pub key: Option<Key>,
    /// The question that has just been put off.
    awaited: Awaited,
    /// What has been suspended, the innermost first.
    pub waiting: Vec<Waiting>,
    pub last_reply: Option<Arc<Reply>>,
}

impl<'a> Output<'a> {
    pub fn new(page: &'a dyn WebPage, layout: Layout) -> Self {
        Self {
            page,
            layout,
            sent: 0,
            already_sent: 0,
            lecturer: None,
            key: None,
            awaited: Awaited::default(),
            waiting: Vec::new(),
            last_reply: None,
        }
    }

    pub fn echo(&mut self, lines: &str, view: &View) {
        let text = view.prompt_and_hint(None).0.then(highlight_block(lines.trim_end(), view));
        self.send(Kind::Echo, spans(&text.then("\n")), Duration::ZERO);
    }

    pub fn say(&mut self, message: Message, locale: Locale) {
        let mut page = Page::new(self.layout.transcript, locale);
        page.quiet(message);
        self.send(Kind::News, clickable_spans(&page.body), Duration::ZERO);
    }

    pub fn text(&mut self, text: &Text) {
        self.send(Kind::Text, clickable_spans(text), Duration::ZERO);
    }

    fn send(&mut self, kind: Kind, spans: Vec<Span>, wait: Duration) {
        if !spans.is_empty() || kind == Kind::Clear {
            self.send_piece(&Piece { kind, spans, wait: wait.as_millis(), scene: None });
        }
    }

    fn send_piece(&mut self, piece: &Piece) {
        if !questions::are_open() {
            self.sent += 1;
            if self.sent > self.already_sent {
                self.page.send(piece);
            }
        }
    }
}

impl Watcher for Output<'_> {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        self.page.progress(done, total)
    }
}

impl Host for Output<'_> {
    fn reply(&mut self, reply: Arc<Reply>) {
        for Frame { text, wait } in reply.outcome.animation(self.layout.transcript, reply.lang.locale) {
            self.send(Kind::Frame, spans(&text), wait);
        }
        let page = reply.page(self.layout.transcript);
        self.text(&page.body.then(page.aside));
        self.last_reply = Some(reply);
    }

    fn failure(&mut self, failure: Failure, locale: Locale) {
        // A lesson inside a body fails after it has been suspended.
        self.waiting.clear();
        self.send(
            Kind::Failure,
            clickable_spans(&failure.text(self.layout.transcript, locale)),
            Duration::ZERO,
        );
    }

    fn show(&mut self, text: Text) {
        self.send(Kind::Text, spans(&text), Duration::ZERO);
    }

    /// A lesson that types a command sends single letters, which cannot be clicked.
    fn play(&mut self, Frame { text, wait }: Frame) {
        self.send(
            Kind::Text,
            if text.line_count() > 0 { clickable_spans(&text) } else { spans(&text) },
            wait,
        );
    }

    fn wants_silent_replies(&self) -> bool {
        false
    }

    fn show_game(&mut self, now: &Snapshot) {
        if let Some(scene) = scene_of_game(now, self.layout.panel) {
            self.send_piece(&Piece { kind: Kind::Text, spans: Vec::new(), wait: 0, scene: Some(scene) });
        }
    }

    fn clear(&mut self) {
        self.send(Kind::Clear, Vec::new(), Duration::ZERO);
    }

    fn screen(&self) -> Screen {
        self.layout.transcript
    }

    fn pause(&mut self, pause: Pause, view: &View) -> LecturerInput {
        let Some(input) = self.lecturer.take() else {
            let Pause { upcoming, position } = pause;
            self.awaited = Awaited::Lecturer { upcoming: upcoming.map(str::to_owned), position };
            return LecturerInput::Later;
        };
        if let (LecturerInput::Next, Some(upcoming)) = (&input, pause.upcoming) {
            self.echo(upcoming, view);
        }
        input
    }

    fn key(&mut self, screen: Text) -> KeyInput {
        if let Some(key) = self.key.take() {
            return KeyInput::Key(key);
        }
        self.awaited = Awaited::Key;
        self.send(Kind::Screen, spans(&screen), Duration::ZERO);
        KeyInput::Later
    }

    fn suspend(&mut self, rest: Suspended) {
        self.waiting.push(Waiting { rest, awaited: std::mem::take(&mut self.awaited) });
    }
}
