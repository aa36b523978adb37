//! A lesson as narration and commands, and its division into steps that fit the screen.

use crate::command::SyntaxTree;
use crate::input::Document;
use crate::interpreter::{SourceLine, joined};
use crate::output::{Screen, Style, Text};

/// The bar before each line of narration, with the space after it.
pub const MARGIN: &str = "┃ ";

#[derive(Clone)]
pub enum Narration {
    Heading(Text),
    /// Wrapped to the screen. An empty one is a blank line.
    Prose(Text),
}

#[derive(Clone)]
pub struct LessonCommand {
    /// One line, or a whole block.
    pub text: String,
    /// The number of its line in the file.
    pub line: usize,
    /// The output that a handout shows for it.
    pub written_output: Vec<String>,
}

#[derive(Clone)]
pub enum Part {
    Narration(Narration),
    Command(LessonCommand),
    /// Waits for Enter, as a command does.
    Pause,
}

#[derive(Default)]
pub struct Outline {
    pub parts: Vec<Part>,
    /// A line that runs first, without waiting.
    pub preparation: Option<&'static str>,
}

/// Narration, and then a wait for Enter. After that the command runs, if there is one.
#[derive(Default)]
pub struct Step {
    pub narration: Vec<Narration>,
    pub command: Option<LessonCommand>,
}

impl Outline {
    pub fn of_script(script: &Document) -> Self {
        let lines = script.lines().filter(|(_, source)| !source.starts_with("#!"));
        let lines = lines.map(|(number, source)| SourceLine { place: Some(("", number)), ..source.into() });
        let part = |line: SourceLine| Part::of_script(line.place.map_or(0, |(_, number)| number), &line.text);
        Self { parts: joined(lines).into_iter().map(part).collect(), preparation: None }
    }

    /// The steps, and the narration after the last of them. Narration that would scroll off the
    /// screen gets a pause.
    pub fn steps(&self, screen: Screen) -> (Vec<Step>, Vec<Narration>) {
        const PROMPT_LINES: usize = 2;
        let (mut steps, mut narration, mut lines) = (Vec::new(), Vec::new(), 0);
        let reflowed = (screen.width < Screen::PAPER.width).then(|| paragraphs(&self.parts));
        for part in reflowed.as_ref().unwrap_or(&self.parts) {
            let (new, command) = match part {
                Part::Narration(new) => (Some(new), None),
                Part::Command(command) => (None, Some(command.clone())),
                Part::Pause => (None, None),
            };
            let new_lines = new.map_or(0, |new| new.lines(screen).len());
            let is_screen_full = lines > 0 && lines + new_lines > screen.height - PROMPT_LINES;
            if new.is_none() || is_screen_full {
                steps.push(Step { narration: std::mem::take(&mut narration), command });
                lines = 0;
            }
            narration.extend(new.cloned());
            lines += new_lines;
        }
        (steps, narration)
    }
}

/// A lesson's lines are written for 80 columns. For a narrower screen, each full line is joined to the next.
fn paragraphs(parts: &[Part]) -> Vec<Part> {
    const FULL_LINE: usize = 60;
    let is_sentence = |text: &Text| {
        text.letters()
            .next()
            .is_some_and(|(_, first)| !first.is_whitespace() && !first.is_numeric() && first != '-')
    };
    let (mut joined, mut is_open) = (Vec::new(), false);
    for part in parts {
        let line = if let Part::Narration(Narration::Prose(line)) = part { Some(line) } else { None };
        match (joined.last_mut(), line.filter(|line| is_open && is_sentence(line))) {
            (Some(Part::Narration(Narration::Prose(paragraph))), Some(line)) => {
                paragraph.append(&Text::from(" ").then(line.clone()))
            }
            _ => joined.push(part.clone()),
        }
        is_open = line.is_some_and(|line| is_sentence(line) && line.width() >= FULL_LINE);
    }
    joined
}

impl Part {
    /// In a script, a comment is `## Heading`, `# prose`, `#     code` or the pause `# ---`.
    fn of_script(number: usize, source: &str) -> Self {
        let line = SyntaxTree::parse(source);
        let Some(comment) = line.comment().filter(|_| line.statement.is_empty()) else {
            let text = if source.contains('\n') { source } else { source.trim() }.to_owned();
            return Self::Command(LessonCommand { text, line: number, written_output: Vec::new() });
        };
        let text = comment.strip_prefix(' ').unwrap_or(comment).trim_end();
        match comment.strip_prefix("# ") {
            Some(heading) => Self::Narration(Narration::Heading(heading.trim().into())),
            None if text == "---" => Self::Pause,
            None if text.starts_with("    ") => Self::Narration(Narration::Prose(Text::of(Style::Key, text))),
            None => Self::Narration(Narration::Prose(with_commands_marked(text))),
        }
    }
}

impl Narration {
    /// The lines in which it is shown, without the margin.
    pub fn lines(&self, screen: Screen) -> Vec<Text> {
        let (Self::Heading(text) | Self::Prose(text)) = self;
        text.clone().wrapped(screen.width - Text::from(MARGIN).width())
    }
}

/// What stands between two backticks is styled as a command.
fn with_commands_marked(sentence: &str) -> Text {
    let mut text = Text::new();
    let mut rest = sentence;
    while let [before, command, after] = rest.splitn(3, '`').collect::<Vec<_>>()[..] {
        text = text.then(before).and(Style::Command, format_args!("`{command}`"));
        rest = after;
    }
    text.then(rest)
}
