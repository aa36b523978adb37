//! Quotes the lines of a program's output that show a fault.

use super::Fault;
use crate::input::Document;

const QUOTED_LINES: usize = 4;
const MAX_LINE_CHARACTERS: usize = 160;

impl Fault {
    /// Places the fault on this line, and quotes the line together with the lines before it.
    pub fn quoting(self, output: &Document, line: usize) -> Self {
        let shorten = |text: &str| match text.char_indices().nth(MAX_LINE_CHARACTERS) {
            Some((cut, _)) => format!("{}…", &text[..cut]),
            None => text.trim_end().to_owned(),
        };
        let lines: Vec<&str> =
            output.lines().take_while(|(number, _)| *number <= line).map(|(_, text)| text).collect();
        let quoted: Vec<String> =
            lines[lines.len().saturating_sub(QUOTED_LINES)..].iter().copied().map(shorten).collect();
        let fault = self.at_line(line);
        if quoted.is_empty() { fault } else { fault.with_excerpt(quoted.join("\n")) }
    }

    /// Quotes the last lines of the output, for a fault that is about something missing.
    pub fn quoting_end(self, output: &Document) -> Self {
        self.quoting(output, output.lines().last().map_or(1, |(number, _)| number + 1))
    }
}
