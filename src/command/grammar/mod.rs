//! Parses a line into its syntax tree.
//!
//! ```text
//! line      = statement [comment]
//! statement = "let" NAME "=" expression
//!           | "print" [expression {"," expression}]
//!           | "assert" expression
//!           | head ": " statement {";" statement}
//!           | {word}
//! head      = ("if" | "while" | "repeat") expression
//!           | "for" each
//!           | "trials" {word} ["for" each]
//! each      = NAME "in" word {word}
//! ```
//!
//! A `;` ends a statement only after a head. `word.rs` and `expression.rs` have the rest of the grammar.

mod expression;
mod word;

use std::cell::OnceCell;

pub use expression::is_name_character;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{anychar, char, one_of, satisfy};
use nom::combinator::{eof, map_opt, not, peek, recognize, value};
use nom::multi::many0_count;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Offset, Parser};
pub use word::{always_quote, quote};

use super::Choice;
use super::syntax::{
    Each, Expression, ExpressionKind, Head, Keyword, Name, Span, Statement, StatementKind, SyntaxTree, Word,
};
use crate::output::{Failure, Message, msg, quoted};

/// Evaluation is recursive, so this keeps it from overflowing the stack.
const MAX_BLOCK_DEPTH: usize = 16;

impl<'a> SyntaxTree<'a> {
    pub fn parse(source: &'a str) -> Self {
        let grammar = Grammar { source, error: OnceCell::new() };
        let code = word::before_comment(source);
        let (_, statement) = grammar.statement(code, 0);
        Self { source, statement, comment_start: code.len(), error: grammar.error.into_inner() }
    }
}

/// Every `&str` that its methods get is a part of `source`, which is how they know its span.
struct Grammar<'a> {
    source: &'a str,
    error: OnceCell<Failure>,
}

impl<'a> Grammar<'a> {
    fn span(&self, part: &str) -> Span {
        let start = self.source.offset(part);
        start..start + part.len()
    }

    /// Keeps the first error of the line. Parsing goes on after it.
    fn report(&self, part: &str, cause: Message, fix: Message) {
        self.error.get_or_init(|| Failure::new(cause).fix(fix).at(self.span(part)));
    }

    /// Gives the rest of the input, which is empty or starts with `;`, and the statement.
    fn statement(&self, input: &'a str, depth: usize) -> (&'a str, Statement) {
        let input = input.trim_start();
        let to_its_end =
            |text: &'a str| if depth == 0 { (end_of(text), text) } else { until(char(';'), text) };
        let (rest, kind) = match keyword(input) {
            Err(_) => map_second(to_its_end(input), |text| StatementKind::Command(self.words(text))),
            Ok((after, Keyword::Let)) => map_second(to_its_end(after), |text| self.assignment(text)),
            Ok((after, Keyword::Print)) => {
                map_second(to_its_end(after), |text| StatementKind::Print(self.expressions(text)))
            }
            Ok((after, Keyword::Assert)) => {
                map_second(to_its_end(after), |text| StatementKind::Assert(self.expression(text)))
            }
            Ok((after, keyword)) => (end_of(input), self.block(keyword, after, depth)),
        };
        (rest, Statement { span: self.span(input[..input.offset(rest)].trim_end()), kind })
    }

    fn assignment(&self, text: &'a str) -> StatementKind {
        let (rest, name) = self.new_name(text, Keyword::Let);
        let value = rest.trim_start().strip_prefix('=').unwrap_or_else(|| {
            self.report(rest.trim(), msg!("syntax-missing-equals"), usage(Keyword::Let));
            rest
        });
        StatementKind::Let(name, self.expression(value))
    }

    fn block(&self, keyword: Keyword, input: &'a str, depth: usize) -> StatementKind {
        let (rest, text) = until(colon, input);
        if rest.is_empty() {
            self.report(end_of(text.trim_end()), msg!("syntax-missing-colon"), usage(keyword));
        }
        let head = match keyword {
            Keyword::If => Head::If(self.expression(text)),
            Keyword::While => Head::While(self.expression(text)),
            Keyword::Repeat => Head::Repeat(self.expression(text)),
            Keyword::For => Head::For(self.each(text)),
            _ => self.trials(text),
        };
        let mut body = Vec::new();
        if depth == MAX_BLOCK_DEPTH {
            self.report(
                rest,
                msg!("syntax-blocks-too-deep", most = MAX_BLOCK_DEPTH),
                msg!("syntax-blocks-too-deep-fix"),
            );
            return StatementKind::Block(head, body);
        }
        let mut remaining = rest;
        while let Some(after_separator) = remaining.get(1..) {
            let (after, statement) = self.statement(after_separator, depth + 1);
            body.push(statement);
            remaining = after;
        }
        if body.iter().all(Statement::is_empty) {
            self.report(end_of(rest.trim_end()), msg!("syntax-missing-body"), usage(keyword));
        }
        StatementKind::Block(head, body)
    }

    fn trials(&self, text: &'a str) -> Head {
        let mut options = self.words(text);
        let each = options.iter().position(|word| self.source[word.span.clone()].eq_ignore_ascii_case("for"));
        let each = each.map(|index| {
            let after_for = options.split_off(index)[0].span.end;
            self.each(&self.source[after_for..self.span(text).end])
        });
        Head::Trials { options, each }
    }

    fn each(&self, text: &'a str) -> Each {
        let (rest, name) = self.new_name(text, Keyword::For);
        let mut values: Vec<Word> = self.words(rest);
        if values.len() < 2 || !values.remove(0).is("in") {
            self.report(rest.trim(), msg!("syntax-missing-values"), usage(Keyword::For));
        }
        Each { name, values }
    }

    /// The name that `let` or `for` gives a value to.
    fn new_name(&self, text: &'a str, keyword: Keyword) -> (&'a str, Name) {
        let text = text.trim_start();
        let (rest, name) = expression::name(text).unwrap_or_else(|_| {
            let found = text.split([' ', '=']).next().unwrap_or(text);
            match found {
                "" => self.report(found, msg!("syntax-missing-name"), usage(keyword)),
                _ => self.report(
                    found,
                    msg!("syntax-bad-name", name = quoted(found)),
                    msg!("syntax-bad-name-fix"),
                ),
            }
            (text, found)
        });
        (rest, Name { text: name.to_owned(), span: self.span(name) })
    }

    /// What stands in the tree in place of an expression that has a syntax error.
    fn placeholder(&self, text: &str) -> Expression {
        Expression { span: self.span(end_of(text)), kind: ExpressionKind::Literal(serde_json::Value::Null) }
    }
}

fn keyword(input: &str) -> IResult<&str, Keyword> {
    let boundary = alt((value((), eof), value((), satisfy(char::is_whitespace)), value((), one_of("(\":;"))));
    terminated(
        map_opt(take_while1(|letter: char| letter.is_ascii_alphabetic()), Keyword::named),
        peek(boundary),
    )
    .parse(input)
}

/// The end of a head. A colon inside a word, as in `examples:/hop`, is an ordinary character.
fn colon(input: &str) -> IResult<&str, &str> {
    terminated(tag(":"), peek(alt((eof, recognize(satisfy(char::is_whitespace)))))).parse(input)
}

/// Splits `input` at the first `end` outside quotes. Gives the rest, and the text before it.
fn until<'a>(
    end: impl Parser<&'a str, Error = nom::error::Error<&'a str>>,
    input: &'a str,
) -> (&'a str, &'a str) {
    let piece = alt((word::quoted_piece, preceded(not(end), recognize(anychar))));
    recognize(many0_count(piece)).parse(input).unwrap_or((end_of(input), input))
}

/// The empty text at the end of `text`.
fn end_of(text: &str) -> &str {
    &text[text.len()..]
}

fn map_second<A, B, C>((first, second): (A, B), convert: impl FnOnce(B) -> C) -> (A, C) {
    (first, convert(second))
}

fn usage(keyword: Keyword) -> Message {
    msg!("command-usage-fix", usage = format!("{} {}", keyword.name(), keyword.syntax()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The statements of the line, with each body in braces.
    fn outline(source: &str) -> String {
        fn of(statement: &Statement, source: &str) -> String {
            let StatementKind::Block(_, body) = &statement.kind else {
                return source[statement.span.clone()].to_owned();
            };
            let body: Vec<String> = body.iter().map(|statement| of(statement, source)).collect();
            format!("{}{{{}}}", statement.keyword().unwrap().name(), body.join("|"))
        }
        let line = SyntaxTree::parse(source);
        line.error.map_or_else(|| of(&line.statement, source), |failure| failure.to_string())
    }

    #[test]
    fn a_semicolon_and_a_colon_are_special_only_in_a_block() {
        assert_eq!(outline("hop text=a;b: c # d"), "hop text=a;b: c");
        assert_eq!(
            outline("for f in examples:/a \"b: c\": ask a=\";\";let x = 1 ; say a: b"),
            "for{ask a=\";\"|let x = 1|say a: b}"
        );
    }

    #[test]
    fn a_nested_block_takes_the_rest_of_the_line() {
        assert_eq!(outline("TRIALS: hop; if true: move n; move s"), "trials{hop|if{move n|move s}}");
    }

    #[test]
    fn a_keyword_is_a_whole_word_without_quotes() {
        for source in ["\"print\" 1", "printer", "let.txt", "if=1"] {
            assert_eq!(SyntaxTree::parse(source).statement.keyword(), None, "{source}");
        }
        assert_eq!(SyntaxTree::parse("print(1)").statement.keyword(), Some(Keyword::Print));
    }

    #[test]
    fn a_syntax_error_says_what_is_missing() {
        for (source, expected) in [
            ("repeat 3 hop", "colon"),
            ("repeat 3:hop", "colon"),
            ("repeat 3: ;", "after the colon"),
            ("let 2x = 1", "\"2x\" cannot be a name"),
            ("let true = 1", "\"true\" cannot be a name"),
            ("let x 1", "`=`"),
            ("for x 1 2: hop", "`in`"),
            ("if x = 1: hop", "`==`"),
            ("print 1 +", "a value"),
            ("print (1", "`)`"),
            ("print \"a", "never closed"),
            ("let a = 1; print a", "only in a body"),
            ("print 99999999999999999999999", "too large"),
            (&"if true: ".repeat(5000), "16"),
            (&format!("print {}1", "(-".repeat(20000)), "too many"),
        ] {
            assert!(outline(source).contains(expected), "{}", outline(source));
        }
    }
}
