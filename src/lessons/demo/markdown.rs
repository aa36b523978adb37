//! Turns a handout into the outline of a lesson. Its prose becomes narration, and `---` is a pause.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::outline::{LessonCommand, Narration, Outline, Part};
use crate::input::Document;
use crate::lessons::handout::{Exchange, Handout, is_ludoteca_block};
use crate::output::{Failure, Style, Text};

pub fn outline(handout: &Document) -> Result<Outline, Failure> {
    let exchanges = Handout::parse(handout)?.exchanges;
    // `check` replays a handout with seed 0, so with that seed the lecture shows what the notes say.
    let sets_seed = exchanges.first().is_some_and(|first| first.command.to_lowercase().starts_with("seed "));
    let mut exchanges = exchanges.into_iter().peekable();
    let mut narrator = Narrator::default();
    let mut events = Parser::new_ext(&handout.text, Options::ENABLE_TABLES).into_offset_iter();
    let (mut last_line, mut counted_bytes) = (1, 0);
    while let Some((event, range)) = events.next() {
        if !matches!(&event, Event::Start(Tag::CodeBlock(kind)) if is_ludoteca_block(kind)) {
            narrator.add(event);
            continue;
        }
        events.find(|(event, _)| *event == Event::End(TagEnd::CodeBlock));
        last_line += handout.text[counted_bytes..range.end].matches('\n').count();
        counted_bytes = range.end;
        narrator.end_line();
        narrator.needs_blank_line = false;
        while let Some(exchange) = exchanges.next_if(|exchange| exchange.line < last_line) {
            let Exchange { command: text, line, output: written_output, .. } = exchange;
            narrator.parts.push(Part::Command(LessonCommand { text, line, written_output }));
        }
    }
    Ok(Outline { parts: narrator.parts, preparation: (!sets_seed).then_some("seed 0") })
}

/// Turns the events of the Markdown parser into lines of narration.
#[derive(Default)]
struct Narrator {
    parts: Vec<Part>,
    line: Text,
    /// The styles of the open elements, the innermost last.
    styles: Vec<Style>,
    /// For each open list: the number of its next item, if it is numbered.
    lists: Vec<Option<u64>>,
    in_code_block: bool,
    needs_blank_line: bool,
}

impl Narrator {
    fn add(&mut self, event: Event) {
        match event {
            Event::Text(code) if self.in_code_block => code.lines().for_each(|line| {
                self.push(Narration::Prose(Text::of(Style::Key, format_args!("    {line}"))));
            }),
            Event::Text(text) => self.line.push(self.styles.last().copied().unwrap_or(Style::Plain), text),
            Event::Code(code) => self.line.push(Style::Command, format_args!("`{code}`")),
            Event::SoftBreak => self.line.push(Style::Plain, ' '),
            Event::HardBreak => self.end_line(),
            Event::Rule => {
                self.parts.push(Part::Pause);
                self.needs_blank_line = false;
            }
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            _ => {}
        }
    }

    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::Strong | Tag::Emphasis | Tag::TableHead => self.styles.push(Style::Heading),
            Tag::CodeBlock(_) => {
                self.end_line();
                self.in_code_block = true;
            }
            Tag::List(first_number) => {
                self.end_line();
                self.lists.push(first_number);
            }
            Tag::Item => {
                let indent = "  ".repeat(self.lists.len().saturating_sub(1));
                let number = self.lists.last_mut().and_then(|next| next.replace(next.as_ref()? + 1));
                self.line = (indent + &number.map_or("• ".to_owned(), |number| format!("{number}. "))).into();
            }
            Tag::TableCell if !self.line.is_empty() => self.line.push(Style::Quiet, " | "),
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        if matches!(tag, TagEnd::Strong | TagEnd::Emphasis | TagEnd::TableHead) {
            self.styles.pop();
        }
        match tag {
            TagEnd::Heading(_) => {
                let heading = std::mem::take(&mut self.line);
                self.push(Narration::Heading(heading));
            }
            TagEnd::Item | TagEnd::TableHead | TagEnd::TableRow => self.end_line(),
            TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::List(_) | TagEnd::Table => {
                if matches!(tag, TagEnd::List(_)) {
                    self.lists.pop();
                }
                self.end_line();
                self.in_code_block = false;
                self.needs_blank_line =
                    self.lists.is_empty() && matches!(self.parts.last(), Some(Part::Narration(_)));
            }
            _ => {}
        }
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        if !line.is_empty() {
            self.push(Narration::Prose(line));
        }
    }

    fn push(&mut self, narration: Narration) {
        if std::mem::take(&mut self.needs_blank_line) {
            self.parts.push(Part::Narration(Narration::Prose(Text::new())));
        }
        self.parts.push(Part::Narration(narration));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::Colour;

    #[test]
    fn prose_narrates_and_blocks_become_commands() {
        let text = "# Title\n\nOne\n**two** `x`\n\n1. a\n2. b\n\n```ludoteca\n> hop\nold\n> seed\n```\n<!-- c -->\n\n---\n```py\nf()\n```\n";
        let describe = |part: &Part| match part {
            Part::Narration(Narration::Heading(text) | Narration::Prose(text)) => text.paint(Colour::Off),
            Part::Command(command) => format!("> {}", command.text),
            Part::Pause => "---".to_owned(),
        };
        let parts: Vec<String> =
            outline(&Document::new("h.md", text)).unwrap().parts.iter().map(describe).collect();
        assert_eq!(parts, ["Title", "One two `x`", "", "1. a", "2. b", "> hop", "> seed", "---", "    f()"]);
    }
}
