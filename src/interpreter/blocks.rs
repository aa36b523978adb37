//! Joins lines into blocks as they arrive, and tells a prompt whether a block needs more lines.

use std::borrow::Cow;

use crate::command::syntax::{Keyword, SyntaxTree};
use crate::command::{Indentation, first_keyword, opens_block};
use crate::input::limits;
use crate::output::Place;

/// What one level adds to the indentation.
pub const INDENT: &str = "    ";
/// What stands before each further line of a block, at a prompt and in a handout.
pub const CONTINUATION: &str = "... ";

/// A line to run, or all the lines of a block, and where they come from.
pub struct SourceLine<'a> {
    pub text: Cow<'a, str>,
    /// The script's name and the number of the first line.
    pub place: Option<(&'a str, usize)>,
    /// Whether the next line has not arrived yet. Its sender may be waiting for this line's output.
    pub is_awaited: bool,
}

impl SourceLine<'_> {
    pub(super) fn owned_place(&self) -> Option<Place> {
        self.place.map(|(file, line)| Place { file: file.to_owned(), line })
    }
}

impl<'a> From<&'a str> for SourceLine<'a> {
    fn from(text: &'a str) -> Self {
        Self { text: text.into(), place: None, is_awaited: false }
    }
}

/// Holds back the lines of a block until a line arrives that does not belong to it.
#[derive(Default)]
pub struct Joiner<'a> {
    open: Option<OpenBlock<'a>>,
}

struct OpenBlock<'a> {
    text: String,
    place: Option<(&'a str, usize)>,
    line_count: usize,
    /// The end of the last line that holds code. The blank lines and comments after it may belong to the
    /// block or to what follows it.
    code_end: usize,
    head: Indentation,
    /// Whether `elif` and `else` can go on with it.
    is_if: bool,
}

impl<'a> Joiner<'a> {
    /// Gives what is complete now. `line` may itself hold several lines.
    pub fn push(&mut self, line: SourceLine<'a>) -> Vec<SourceLine<'a>> {
        let mut complete = Vec::new();
        // A line break inside quotes is part of an argument of the program.
        match line.text.split_once('\n').filter(|(first, _)| !has_open_quote(first)) {
            Some(_) => each_line(&line.text, line.place).for_each(|line| self.push_one(line, &mut complete)),
            None => self.push_one(line, &mut complete),
        }
        complete
    }

    fn push_one(&mut self, line: SourceLine<'a>, complete: &mut Vec<SourceLine<'a>>) {
        if self.open.as_mut().is_some_and(|block| block.take(&line)) {
            return;
        }
        complete.extend(self.finish());
        if !opens_block(&line.text) {
            return complete.push(line);
        }
        self.open = Some(OpenBlock {
            place: line.place,
            line_count: 1,
            code_end: line.text.len(),
            head: Indentation::of(&line.text),
            is_if: first_keyword(&line.text) == Some(Keyword::If),
            text: line.text.into_owned(),
        });
    }

    /// Gives the open block, if there is one, and then each comment after it.
    pub fn finish(&mut self) -> Vec<SourceLine<'a>> {
        let Some(OpenBlock { mut text, place, code_end, .. }) = self.open.take() else { return Vec::new() };
        let after = text.split_off(code_end);
        let last_place = place.map(|(file, first)| (file, first + text.matches('\n').count()));
        let comments = each_line(&after, last_place).filter(|line| !line.text.trim().is_empty());
        [SourceLine { text: text.into(), place, is_awaited: false }].into_iter().chain(comments).collect()
    }
}

impl OpenBlock<'_> {
    /// Adds the line, if it can belong to the block.
    fn take(&mut self, line: &SourceLine) -> bool {
        let (own, is_code) = (Indentation::of(&line.text), holds_code(&line.text));
        let goes_on = || self.is_if && own == self.head && is_further_clause(&line.text);
        if is_code && !own.exceeds(self.head) && !goes_on() {
            return false;
        }
        // A block that is too long will be refused, so its further lines need not be kept.
        if self.text.len() <= limits::COMMAND_LINE.bytes {
            // A script leaves out its blank lines, but an error must name the right line.
            let number =
                line.place.zip(self.place).map_or(0, |((_, own), (_, first))| own.saturating_sub(first));
            let breaks = (number + 1).saturating_sub(self.line_count).clamp(1, limits::COMMAND_LINE.bytes);
            self.text.extend(std::iter::repeat_n("\n", breaks).chain([&*line.text]));
            self.line_count += breaks;
        }
        if is_code {
            self.code_end = self.text.len();
        }
        true
    }
}

/// The lines, with those of each block joined.
pub fn joined<'a>(lines: impl IntoIterator<Item = SourceLine<'a>>) -> Vec<SourceLine<'a>> {
    let mut joiner = Joiner::default();
    let mut complete: Vec<SourceLine> = lines.into_iter().flat_map(|line| joiner.push(line)).collect();
    complete.extend(joiner.finish());
    complete
}

fn each_line<'a>(text: &str, first: Option<(&'a str, usize)>) -> impl Iterator<Item = SourceLine<'a>> {
    text.split('\n').enumerate().map(move |(index, line)| {
        let place = first.map(|(file, number)| (file, number + index));
        SourceLine { text: line.to_owned().into(), place, is_awaited: false }
    })
}

fn has_open_quote(line: &str) -> bool {
    SyntaxTree::parse(line).words().iter().any(|word| word.check_quotes().is_err())
}

fn holds_code(line: &str) -> bool {
    line.trim_start().chars().next().is_some_and(|first| first != '#')
}

fn is_further_clause(line: &str) -> bool {
    matches!(first_keyword(line), Some(Keyword::Elif | Keyword::Else))
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The heads of the blocks that `lines` leave open, the innermost last.
fn open_heads<'t>(lines: impl Iterator<Item = &'t str>) -> Vec<&'t str> {
    let mut heads: Vec<&str> = Vec::new();
    for line in lines.filter(|line| holds_code(line)) {
        while heads.pop_if(|head| !Indentation::of(line).exceeds(Indentation::of(head))).is_some() {}
        heads.extend(opens_block(line).then_some(line));
    }
    heads
}

/// For a prompt, when Enter is pressed after `text`. `None` if the text is to be run now. Otherwise a block
/// is open, and this is how its next line should start. An empty last line closes every block.
pub fn next_indentation(text: &str) -> Option<String> {
    let last = text.rsplit('\n').next().filter(|last| !last.trim().is_empty())?;
    let heads = open_heads(text.split('\n'));
    let is_last_of_body =
        matches!(first_keyword(last), Some(Keyword::Return | Keyword::Break | Keyword::Continue));
    match heads[..] {
        [] => None,
        _ if opens_block(last) => {
            Some([indentation(last), if last.starts_with('\t') { "\t" } else { INDENT }].concat())
        }
        [_, .., innermost] if is_last_of_body => Some(indentation(innermost).to_owned()),
        _ => Some(indentation(last).to_owned()),
    }
}

/// Moves the last line of a typed block to where it is meant to be. An `elif` or an `else` goes back to its
/// `if`. Any other line that starts further left than the one above it goes back to the nearest level, so that
/// deleting one space is enough to leave a block.
pub fn aligned(text: &str) -> String {
    let moved = text.rsplit_once('\n').filter(|(_, last)| holds_code(last)).and_then(|(before, last)| {
        let (own, above) = (Indentation::of(last), before.rsplit('\n').find(|line| holds_code(line))?);
        let takes_it = |head: &&str| {
            let fits = if is_further_clause(last) {
                matches!(first_keyword(head), Some(Keyword::If | Keyword::Elif))
            } else {
                Indentation::of(above).exceeds(own)
            };
            fits && !Indentation::of(head).exceeds(own)
        };
        let head = open_heads(before.split('\n')).into_iter().rfind(takes_it)?;
        Some(format!("{before}\n{}{}", indentation(head), last.trim_start()))
    });
    moved.unwrap_or_else(|| text.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_ends_before_the_first_line_that_is_not_indented() {
        let script = "if a:\n  x\n\n# inside\nelse:\n  y\n\n# after\n  # also after\nhop text=a:\n  hop\nquiet:\n  z\nelse: w";
        let lines = (1..).zip(script.lines()).filter(|(_, line)| !line.is_empty());
        let lines = lines.map(|(number, line)| SourceLine { place: Some(("s", number)), ..line.into() });
        let found: Vec<String> =
            joined(lines).iter().map(|line| format!("{}:{}", line.place.unwrap().1, line.text)).collect();
        let expected = [
            "1:if a:\n  x\n\n# inside\nelse:\n  y",
            "8:# after",
            "9:  # also after",
            "10:hop text=a:",
            "11:  hop",
            "12:quiet:\n  z",
            "14:else: w",
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn a_prompt_is_told_how_to_indent() {
        for (text, expected) in [
            ("if a: hop", None),
            ("hop text=a:", None),
            ("def f(): # why", Some(4)),
            ("def f():\n    if a:", Some(8)),
            ("def f():\n    if a:\n        return 1", Some(4)),
            ("def f():\n    return 1", Some(4)),
            ("def f():\n  hop\n\n  hop", Some(2)),
            ("def f():\n    hop\n    ", None),
            ("def f():\n    hop\nf()", None),
        ] {
            assert_eq!(next_indentation(text).map(|spaces| spaces.len()), expected, "{text}");
        }
    }

    #[test]
    fn a_line_moves_back_to_the_level_that_is_meant() {
        let before = "if a:\n    if b:\n        for x in y:\n            hop\n";
        assert_eq!(aligned(&format!("{before}            else:")), format!("{before}    else:"));
        assert_eq!(aligned(&format!("{before}           hop")), format!("{before}        hop"));
        assert_eq!(aligned(&format!("{before}            hop")), format!("{before}            hop"));
        assert_eq!(aligned(&format!("{before}elif c:")), format!("{before}elif c:"));
    }
}
