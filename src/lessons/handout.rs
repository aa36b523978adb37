//! Handouts: Markdown whose `ludoteca` blocks hold commands and what they print. This file reads such
//! blocks by the rules of CommonMark, and writes them.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::command::opens_block;
use crate::input::Document;
use crate::interpreter::CONTINUATION;
use crate::output::{Failure, Message, msg};

const LANGUAGE: &str = "ludoteca";

/// A command with the output that is written below it.
pub struct Exchange {
    /// The number of the command's first line, counted from 1.
    pub line: usize,
    /// One line, or a block. In the handout, its further lines start with `... `.
    pub command: String,
    /// The lines after the command, without blank lines at their end.
    pub output: Vec<String>,
    /// What starts each line of the block: the spaces of a list, or the `>` of a quote.
    pub prefix: String,
    /// The character of the block's fence: a backtick or `~`.
    pub fence: char,
}

impl Exchange {
    pub fn last_line(&self) -> usize {
        self.line + self.command.matches('\n').count()
    }

    /// Adds the line to the command if it continues a block, and else to the output.
    fn add_line(&mut self, line: &str) {
        let is_open = self.output.is_empty() && self.command.lines().next().is_some_and(opens_block);
        match further_line(line).filter(|_| is_open) {
            Some(further) => self.command.extend(["\n", further]),
            None => self.output.push(line.trim_end().to_owned()),
        }
    }
}

/// What follows `... `. An editor may have removed the space from an empty line.
fn further_line(line: &str) -> Option<&str> {
    line.strip_prefix(CONTINUATION).or((line == CONTINUATION.trim_end()).then_some(""))
}

#[derive(Default)]
pub struct Handout {
    pub exchanges: Vec<Exchange>,
    /// The lines that look like the start of a block, but are indented code or part of an HTML element.
    pub missed_blocks: Vec<usize>,
}

pub fn is_ludoteca_block(kind: &CodeBlockKind) -> bool {
    let CodeBlockKind::Fenced(info) = kind else { return false };
    info.split_whitespace().next().is_some_and(|language| language.eq_ignore_ascii_case(LANGUAGE))
}

impl Handout {
    pub fn parse(document: &Document) -> Result<Self, Failure> {
        let text = &document.text;
        let line_starts: Vec<usize> =
            [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
        let (mut handout, mut content) = (Self::default(), None::<String>);
        for (event, range) in Parser::new(text).into_offset_iter() {
            let line = line_starts.partition_point(|start| *start <= range.start);
            match event {
                Event::Start(Tag::CodeBlock(kind)) if is_ludoteca_block(&kind) => {
                    content = Some(String::new())
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Indented) | Tag::HtmlBlock) => {
                    handout.missed_blocks.extend(missed_blocks(&text[range]).map(|index| line + index));
                }
                Event::Text(piece) if let Some(content) = &mut content => *content += &piece,
                Event::End(TagEnd::CodeBlock) if let Some(content) = content.take() => {
                    let prefix = line_prefix(&text[line_starts[line - 1]..range.start]);
                    let block = Block { first_line: line, prefix, source: &text[range], content };
                    handout.exchanges.extend(block.exchanges(document)?);
                }
                _ => {}
            }
        }
        Ok(handout)
    }
}

struct Block<'a> {
    first_line: usize,
    prefix: String,
    /// The block as it is written, from its opening fence to its closing fence.
    source: &'a str,
    /// What stands between the fences, without the prefix of each line.
    content: String,
}

impl Block<'_> {
    fn exchanges(&self, document: &Document) -> Result<Vec<Exchange>, Failure> {
        let has_both_fences = self.source.lines().count() >= self.content.lines().count() + 2;
        if !has_both_fences {
            let failure = document.failure(self.first_line, msg!("handout-open-block"));
            return Err(failure.fix(msg!("handout-open-block-fix")));
        }
        let fence = self.source.chars().next().unwrap_or('`');
        let mut exchanges: Vec<Exchange> = Vec::new();
        for (line, text) in (self.first_line + 1..).zip(self.content.lines()) {
            match (text.strip_prefix('>'), exchanges.last_mut()) {
                (Some(command), _) => {
                    let (command, prefix) = (command.trim_start().to_owned(), self.prefix.clone());
                    exchanges.push(Exchange { line, command, output: Vec::new(), prefix, fence });
                }
                (None, Some(exchange)) => exchange.add_line(text),
                (None, None) if text.trim().is_empty() => {}
                (None, None) => {
                    return Err(document.failure(line, msg!("handout-stray-line")).fix(how_to_write()));
                }
            }
        }
        for exchange in &mut exchanges {
            while exchange.output.pop_if(|line| line.is_empty()).is_some() {}
        }
        Ok(exchanges)
    }
}

/// What starts each line of a block. The marker of a list item stands only before the opening fence.
fn line_prefix(before_fence: &str) -> String {
    let with_spaced_quotes = before_fence.replace("> ", ">").replace('>', "> ");
    with_spaced_quotes.replace(|character| !matches!(character, '>' | '\t'), " ")
}

/// The indices of the lines that look like the start of a block. A comment may hide one on purpose.
fn missed_blocks(block: &str) -> impl Iterator<Item = usize> {
    let is_comment = block.trim_start().starts_with("<!--");
    let is_start = move |line: &str| !is_comment && line.trim().strip_prefix("```") == Some(LANGUAGE);
    block.lines().enumerate().filter(move |(_, line)| is_start(line)).map(|(index, _)| index)
}

/// The advice on how to write a block.
pub fn how_to_write() -> Message {
    msg!("handout-shape-fix", opening = format!("```{LANGUAGE}"))
}

/// The lines of `output` as they can stand in a block. A line that would be read as a command gets
/// a space before it, and a line that could end the block gets a `'`.
pub fn output_lines(command: &str, output: &str, fence: char) -> Vec<String> {
    let fences = ['`', fence].map(|character| character.to_string().repeat(3));
    let is_block = command.contains('\n');
    let escaped = |line: &str| match line.trim_end() {
        line if fences.iter().any(|fence| line.trim_start().starts_with(fence)) => format!("'{line}"),
        line if line.starts_with('>') || is_block && further_line(line).is_some() => format!(" {line}"),
        line => line.to_owned(),
    };
    output.trim_end().lines().map(escaped).collect()
}

/// A block of one command.
pub fn block(command: &str, output: &str) -> String {
    let output: String = output_lines(command, output, '`').into_iter().map(|line| line + "\n").collect();
    let command = command.replace('\n', &format!("\n{CONTINUATION}"));
    format!("```{LANGUAGE}\n> {command}\n{output}```\n")
}

/// A typed comment as prose. `## Title` stays a heading.
pub fn paragraph(comment: &str) -> String {
    // These would open a block of code or of HTML, which would hide the commands after it.
    const BLOCK_STARTS: [&str; 3] = ["```", "~~~", "<"];
    match comment.trim() {
        heading if comment.starts_with('#') => format!("#{heading}\n"),
        text if BLOCK_STARTS.iter().any(|start| text.starts_with(start)) => format!("\\{text}\n"),
        text => format!("{text}\n"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Handout, String> {
        Handout::parse(&Document::new("h.md", text)).map_err(|failure| failure.to_string())
    }

    fn exchanges(text: &str) -> Vec<String> {
        let describe = |found: Exchange| {
            format!("{} [{}] {} {:?}", found.line, found.prefix, found.command, found.output)
        };
        parse(text).unwrap().exchanges.into_iter().map(describe).collect()
    }

    #[test]
    fn blocks_are_found_in_lists_and_quotes() {
        assert_eq!(
            exchanges("1. ```ludoteca\n   > hop\n   Amira\n\n   > seed\n   ```\n"),
            [r#"2 [   ] hop ["Amira"]"#, "5 [   ] seed []"]
        );
        assert_eq!(exchanges(">- ~~~ludoteca\n>   > hop\n>   x\n>   ~~~"), [r#"2 [>   ] hop ["x"]"#]);
    }

    #[test]
    fn only_a_block_has_further_lines() {
        assert_eq!(
            exchanges(
                "```ludoteca\n> if true:\n...     print 1\n...\n...     hop\n1\n> print \"... \"\n... a\n```\n"
            ),
            ["2 [] if true:\n    print 1\n\n    hop [\"1\"]", "7 [] print \"... \" [\"... a\"]"]
        );
    }

    #[test]
    fn comments_and_other_blocks_are_not_replayed() {
        let block = "```ludoteca\n> hop\n```\n";
        let handout =
            parse(&format!("> quote\n\n````md\n{block}````\n<!--\n{block}-->\n<details>\n{block}")).unwrap();
        assert_eq!((handout.exchanges.len(), handout.missed_blocks), (0, vec![14]));
    }

    #[test]
    fn a_broken_block_is_refused_with_its_line() {
        for text in
            ["\n```ludoteca\n> hop\n", "```ludoteca\nhop\n```\n", "\n> ```ludoteca\n> > hop\n\ntext\n"]
        {
            assert!(parse(text).err().unwrap().starts_with("h.md:2:"), "{text}");
        }
    }

    #[test]
    fn output_cannot_end_its_block_or_become_a_command() {
        assert_eq!(output_lines("hop", "~~~\n ```\n> hop \n\n", '~'), ["'~~~", "' ```", " > hop"]);
        assert_eq!(output_lines("quiet:\n hop", "... a", '`'), [" ... a"]);
    }
}
