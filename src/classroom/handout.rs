//! Handouts: Markdown whose `ludoteca` blocks hold commands and what they print.

pub const OPENING: &str = "```ludoteca";
const PROMPT: &str = "> ";

/// A block of one command.
pub fn block(command: &str, output: &str) -> String {
    format!("{OPENING}\n{PROMPT}{command}\n{output}```\n")
}

/// A typed comment as prose. `## Title` stays a heading.
pub fn paragraph(comment: &str) -> String {
    let heading_mark = if comment.starts_with('#') { "#" } else { "" };
    let text = comment.trim();
    // These would open a block of code or of HTML, which would hide the commands after it.
    let escape =
        if text.starts_with("```") || text.starts_with("~~~") || text.starts_with('<') { "\\" } else { "" };
    format!("{heading_mark}{escape}{text}\n")
}

/// A handout, cut into what is kept as it is and what is replayed.
pub enum Piece<'a> {
    Prose(&'a str),
    Command(Exchange<'a>),
}

pub struct Exchange<'a> {
    /// The line with the command.
    pub line: &'a str,
    pub command: &'a str,
    /// That of the block's fence.
    pub indent: &'a str,
    pub output: Vec<&'a str>,
}

#[derive(Clone, Copy)]
struct Fence<'a> {
    line: usize,
    indent: &'a str,
    marks: &'a str,
    info: &'a str,
}

impl<'a> Fence<'a> {
    fn on(line: usize, text: &'a str) -> Option<Self> {
        let (indent, rest) = text.split_at(text.len() - text.trim_start().len());
        let mark = rest.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
        let (marks, info) = rest.split_at(rest.len() - rest.trim_start_matches(mark).len());
        (marks.len() >= 3 && !info.contains('`')).then(|| Self { line, indent, marks, info: info.trim() })
    }

    fn is_ours(self) -> bool {
        self.info.split_whitespace().next().is_some_and(|language| language.eq_ignore_ascii_case("ludoteca"))
    }
}

/// Fails with the line of a block that never closes, or of output that follows no command.
pub fn parse(text: &str) -> Result<Vec<Piece<'_>>, (usize, &'static str)> {
    let mut pieces = Vec::new();
    let mut open: Option<Fence> = None;
    for (number, line) in (1..).zip(text.lines()) {
        match (open, Fence::on(number, line)) {
            (None, fence) => open = fence,
            (Some(opened), Some(fence)) if fence.marks.starts_with(opened.marks) && fence.info.is_empty() => {
                open = None
            }
            (Some(opened), _) if opened.is_ours() => {
                let inner = line.strip_prefix(opened.indent).unwrap_or(line);
                match (inner.strip_prefix('>'), pieces.last_mut()) {
                    (Some(command), _) => pieces.push(Piece::Command(Exchange {
                        line,
                        command: command.trim_start(),
                        indent: opened.indent,
                        output: Vec::new(),
                    })),
                    (None, Some(Piece::Command(exchange))) => exchange.output.push(line),
                    (None, _) if line.trim().is_empty() => pieces.push(Piece::Prose(line)),
                    (None, _) => {
                        return Err((number, "this line is neither a command nor a command's output"));
                    }
                }
                continue;
            }
            (Some(_), _) => {}
        }
        pieces.push(Piece::Prose(line));
    }
    open.filter(|fence| fence.is_ours())
        .map_or(Ok(pieces), |fence| Err((fence.line, "this block never closes")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn commands(text: &str) -> Vec<(&str, Vec<&str>)> {
        let exchanges = parse(text)
            .unwrap()
            .into_iter()
            .filter_map(|piece| if let Piece::Command(exchange) = piece { Some(exchange) } else { None });
        exchanges.map(|exchange| (exchange.command, exchange.output)).collect()
    }

    #[test]
    fn only_our_own_blocks_are_replayed() {
        let text = "> quote\n````md\n```ludoteca\n> shown\n```\n````\n  ```ludoteca\n  > hop\n  Amira\n  > seed\n  ```\n";
        assert_eq!(commands(text), [("hop", vec!["  Amira"]), ("seed", vec![])]);
    }

    #[test]
    fn a_broken_block_is_refused_with_its_line() {
        assert_eq!(parse("\n```ludoteca\n> hop\n").err().map(|(line, _)| line), Some(2));
        assert_eq!(parse("```ludoteca\nhop\n```\n").err().map(|(line, _)| line), Some(2));
    }
}
