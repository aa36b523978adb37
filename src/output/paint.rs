//! Styled text as ANSI or plain. All terminal output passes here, and its control characters are removed.

use owo_colors::{OwoColorize, XtermColors};

use super::{Style, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    On,
    Off,
}

impl Text {
    pub fn paint(&self, colour: Colour) -> String {
        match colour {
            Colour::On => self
                .runs()
                .map(|(style, run)| without_controls(run).style(ansi_style(style)).to_string())
                .collect(),
            Colour::Off => without_controls(self.content()),
        }
    }
}

/// JSON on one line. It escapes the control characters that JSON itself lets pass.
pub fn json_line(value: &serde_json::Value) -> String {
    let line = serde_json::to_string(value).unwrap_or_default();
    if !line.contains(char::is_control) {
        return line;
    }
    let escaped = |character: char| {
        if character.is_control() { format!("\\u{:04x}", u32::from(character)) } else { character.into() }
    };
    line.chars().map(escaped).collect()
}

/// The escapes that erase `text` after it has been shown, so that another can take its place.
pub fn rewind(text: &Text) -> String {
    match text.line_count() {
        0 => "\r\x1b[J".to_owned(),
        lines => format!("\r\x1b[{lines}A\x1b[J"),
    }
}

/// Text uses only the terminal's own palette, which suits its background, light or dark.
fn ansi_style(style: Style) -> owo_colors::Style {
    let plain = owo_colors::Style::new();
    match style {
        Style::Plain => plain,
        Style::Heading => plain.bold(),
        Style::Quiet => plain.dimmed(),
        Style::Command => plain.cyan(),
        Style::Key | Style::Warning => plain.yellow().bold(),
        Style::Good => plain.green().bold(),
        Style::Bad => plain.red().bold(),
        Style::First => plain.cyan().bold(),
        Style::Second => plain.magenta().bold(),
        Style::Wall => plain.blue().on_blue(),
        Style::SelectedSquare => plain.black().on_yellow().underline(),
        Style::Square => plain.black().on_white().underline(),
        Style::Pixels(upper, lower) => {
            plain.color(XtermColors::from(upper)).on_color(XtermColors::from(lower))
        }
    }
}

fn without_controls(run: &str) -> String {
    let is_harmful = |letter: char| letter.is_control() && letter != '\n';
    if run.contains(is_harmful) { run.replace('\t', " ").replace(is_harmful, "\u{fffd}") } else { run.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_never_reach_the_terminal() {
        let text = Text::of(Style::Good, "a\x1b[2J\x07\u{9b}");
        assert_eq!(json_line(&"\x1b\u{9b}".into()), r#""\u001b\u009b""#);
        assert_eq!(text.paint(Colour::Off), "a\u{fffd}[2J\u{fffd}\u{fffd}");
        assert_eq!(text.paint(Colour::On), "\x1b[32;1ma\u{fffd}[2J\u{fffd}\u{fffd}\x1b[0m");
    }
}
