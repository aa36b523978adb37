//! Parses a line, or a block with its lines, into its syntax tree.
//!
//! ```text
//! statement = "let" NAME "=" expression
//!           | "print" [expression {"," expression}]
//!           | "assert" expression
//!           | "return" [expression] | "break" | "continue"
//!           | call
//!           | head body
//!           | "if" expression block {"elif" expression body} ["else" body]
//!           | {word}
//! head      = ("if" | "while" | "repeat") expression
//!           | "for" each
//!           | "trials" {word} {"for" each}
//!           | "def" NAME "(" [NAME {"," NAME}] ")"
//!           | "quiet"
//! each      = NAME "in" (expression | word {word})
//! body      = ": " statement {";" statement} | block
//! block     = ":" and then the more deeply indented lines below, each with one statement
//! ```
//!
//! A `;` ends a statement only in a body. `word.rs` and `expression.rs` have the rest of the grammar.

mod expression;
mod word;

use std::cell::{Cell, OnceCell};

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{anychar, char, one_of, satisfy};
use nom::combinator::{eof, map_opt, not, peek, recognize, value};
use nom::multi::many0_count;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Offset, Parser};
pub use word::{always_quote, is_name_character, quote};

use super::spec::Choice;
use super::syntax::{
    Clause, Each, Expression, ExpressionKind, Head, Keyword, Name, Operator, Span, Statement, StatementKind,
    SyntaxTree, Word,
};
use super::value::Value;
use crate::output::{Failure, Message, msg, quoted};

/// Parsing and compiling are recursive, so this keeps them from overflowing the stack.
const MAX_BLOCK_DEPTH: usize = 16;

impl<'a> SyntaxTree<'a> {
    /// Unless the first line opens a block, a line break is only a space.
    pub fn parse(source: &'a str) -> Self {
        let is_block = source.split_once('\n').is_some_and(|(first, _)| opens_block(first));
        let (mut grammar, mut comments) = (Grammar::new(source), Vec::new());
        for line in source.splitn(if is_block { usize::MAX } else { 1 }, '\n') {
            let code = word::before_comment(line);
            comments.extend((code.len() < line.len()).then(|| grammar.span(&line[code.len()..])));
            grammar.lines.extend((!is_block || !code.trim().is_empty()).then_some(code));
        }
        let statement = grammar.line(Nesting::default());
        if let Some(stray) = grammar.upcoming_line() {
            grammar.report_indentation(stray);
        }
        Self { source, statement, comments, error: grammar.error.into_inner() }
    }

    /// The same line as an expression, if it is one.
    pub fn as_expression(&self) -> Option<Expression> {
        Grammar::new(self.source).try_expression(self.code())
    }
}

/// Whether the line ends with a head and its colon, so that it takes the lines below it.
pub fn opens_block(line: &str) -> bool {
    let is_open = |tree: SyntaxTree| tree.statement.last().clauses().iter().any(|clause| clause.is_indented);
    word::before_comment(line).trim_end().ends_with(':')
        && !line.contains('\n')
        && is_open(SyntaxTree::parse(line))
}

/// The keyword with which the line starts, if it is a statement that has one.
pub fn first_keyword(line: &str) -> Option<Keyword> {
    keyword(line.trim_start()).ok().map(|(_, keyword)| keyword)
}

/// The spaces at the start of a line. Tabs are counted apart, because editors differ on their width.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Indentation {
    tabs: usize,
    spaces: usize,
}

impl Indentation {
    pub fn of(line: &str) -> Self {
        let start = || line.chars().take_while(|character| character.is_whitespace());
        let tabs = start().filter(|character| *character == '\t').count();
        Self { tabs, spaces: start().count() - tabs }
    }

    /// Whether it has more tabs or more spaces, so that it is deeper in at least some editors.
    pub fn exceeds(self, other: Self) -> bool {
        self.tabs > other.tabs || self.spaces > other.spaces
    }
}

/// What a statement is inside of.
#[derive(Clone, Copy, Default)]
struct Nesting {
    depth: usize,
    in_loop: bool,
    in_function: bool,
    /// Whether it is in a body on the line of its head, where `;` ends it.
    is_after_head: bool,
}

/// Every `&str` that its methods get is a part of `source`, which is how they know its span.
struct Grammar<'a> {
    source: &'a str,
    /// The lines that hold code, without their comments.
    lines: Vec<&'a str>,
    lines_read: Cell<usize>,
    error: OnceCell<Failure>,
}

impl<'a> Grammar<'a> {
    fn new(source: &'a str) -> Self {
        Self { source, lines: Vec::new(), lines_read: Cell::new(0), error: OnceCell::new() }
    }

    fn span(&self, part: &str) -> Span {
        let start = self.source.offset(part);
        start..start + part.len()
    }

    /// Keeps the first error. Parsing goes on after it.
    fn report(&self, part: &str, cause: Message, fix: Message) {
        self.error.get_or_init(|| Failure::new(cause).fix(fix).at(self.span(part)));
    }

    fn report_indentation(&self, line: &str) {
        self.report(line.trim(), msg!("syntax-wrong-indentation"), msg!("syntax-wrong-indentation-fix"));
    }

    fn upcoming_line(&self) -> Option<&'a str> {
        self.lines.get(self.lines_read.get()).copied()
    }

    fn read_line(&self) -> &'a str {
        let line = self.upcoming_line().unwrap_or(end_of(self.source));
        self.lines_read.update(|count| count + 1);
        line
    }

    fn current_line(&self) -> &'a str {
        self.lines.get(self.lines_read.get().wrapping_sub(1)).copied().unwrap_or(end_of(self.source))
    }

    /// The statement on the next line, with all the lines that belong to it.
    fn line(&self, nesting: Nesting) -> Statement {
        let line = self.read_line();
        let (_, mut statement) = self.statement(line, nesting);
        if let StatementKind::Block(clauses) = &mut statement.kind
            && let [Clause { head: Head::If(_), is_indented: true, .. }] = clauses[..]
        {
            while !matches!(clauses.last(), Some(Clause { head: Head::Else, .. }))
                && let Some(next) = self.upcoming_line()
                && Indentation::of(next) == Indentation::of(line)
                && let Some(keyword @ (Keyword::Elif | Keyword::Else)) = first_keyword(next)
            {
                clauses.push(self.clause(keyword, self.read_line().trim_start(), nesting));
            }
            statement.span.end = self.span(self.current_line().trim_end()).end;
        }
        statement
    }

    /// Gives the rest of the line, which is empty or starts with `;`, and the statement.
    fn statement(&self, input: &'a str, nesting: Nesting) -> (&'a str, Statement) {
        let input = input.trim_start();
        let (rest, text) =
            if nesting.is_after_head { until(char(';'), input) } else { (end_of(input), input) };
        let text = text.trim_end();
        let kind = match keyword(text) {
            Err(_) if (expression::name, char('(')).parse(text).is_ok() => {
                StatementKind::Expression(self.expression(text))
            }
            Err(_) => StatementKind::Command(self.words(&input[..input.offset(rest)])),
            Ok((after, Keyword::Let)) => self.assignment(after),
            Ok((after, Keyword::Print)) => StatementKind::Print(self.expressions(after)),
            Ok((after, Keyword::Assert)) => StatementKind::Assert(self.expression(after)),
            Ok((after, Keyword::Return)) => {
                if !nesting.in_function {
                    self.report(text, msg!("syntax-stray-return"), msg!("syntax-stray-return-fix"));
                }
                StatementKind::Return((!after.is_empty()).then(|| self.expression(after)))
            }
            Ok((after, keyword @ (Keyword::Break | Keyword::Continue))) => {
                if !nesting.in_loop {
                    let cause = msg!("syntax-stray-break", keyword = keyword.name());
                    self.report(text, cause, msg!("syntax-stray-break-fix"));
                }
                self.expect_nothing(after, keyword);
                if keyword == Keyword::Break { StatementKind::Break } else { StatementKind::Continue }
            }
            Ok((_, keyword)) => return (end_of(input), self.block(keyword, input, nesting)),
        };
        (rest, Statement { span: self.span(text), kind })
    }

    fn expect_nothing(&self, text: &str, keyword: Keyword) {
        if let Some(word) = text.split_whitespace().next() {
            self.report(word, msg!("syntax-unexpected", text = quoted(word)), usage(keyword));
        }
    }

    fn assignment(&self, text: &'a str) -> StatementKind {
        let (rest, name) = self.new_name(text, Keyword::Let);
        let value = rest.trim_start().strip_prefix('=').unwrap_or_else(|| {
            self.report(rest.trim(), msg!("syntax-missing-equals"), usage(Keyword::Let));
            rest
        });
        StatementKind::Let(name, self.expression(value))
    }

    /// `input` starts with the keyword.
    fn block(&self, keyword: Keyword, input: &'a str, nesting: Nesting) -> Statement {
        let written = &input[..keyword.name().len()];
        match keyword {
            Keyword::Elif | Keyword::Else => {
                let cause = msg!("syntax-stray-else", keyword = keyword.name());
                self.report(written, cause, msg!("syntax-stray-else-fix"));
            }
            Keyword::Def if nesting.depth > 0 => {
                self.report(written, msg!("syntax-inner-def"), msg!("syntax-inner-def-fix"));
            }
            _ => {}
        }
        let clause = self.clause(keyword, input, nesting);
        let span = clause.span.start..self.span(self.current_line().trim_end()).end;
        Statement { span, kind: StatementKind::Block(vec![clause]) }
    }

    /// `input` starts with the keyword.
    fn clause(&self, keyword: Keyword, input: &'a str, outer: Nesting) -> Clause {
        let (rest, text) = until(colon, &input[keyword.name().len()..]);
        let head = self.head(keyword, text, !rest.is_empty());
        let span = self.span(input).start..self.span(rest).start + rest.len().min(":".len());
        let is_indented = rest.trim_end() == ":";
        let (in_loop, in_function) = match keyword {
            Keyword::While | Keyword::Repeat | Keyword::For => (true, outer.in_function),
            Keyword::Def => (false, true),
            Keyword::Trials => (false, false),
            _ => (outer.in_loop, outer.in_function),
        };
        let inner = Nesting { depth: outer.depth + 1, in_loop, in_function, is_after_head: !is_indented };
        let body = if inner.depth > MAX_BLOCK_DEPTH {
            let cause = msg!("syntax-blocks-too-deep", most = MAX_BLOCK_DEPTH);
            self.report(rest, cause, msg!("syntax-blocks-too-deep-fix"));
            Vec::new()
        } else if is_indented {
            self.indented_body(inner)
        } else {
            self.rest_of_line(rest, inner)
        };
        if body.iter().all(Statement::is_empty) {
            self.report(
                end_of(rest.trim_end()),
                msg!("syntax-missing-body"),
                msg!("syntax-missing-body-fix"),
            );
        }
        Clause { span, head, body, is_indented }
    }

    /// `input` starts with the colon.
    fn rest_of_line(&self, mut input: &'a str, nesting: Nesting) -> Vec<Statement> {
        let mut body = Vec::new();
        while let Some(after_separator) = input.get(1..) {
            let (after, statement) = self.statement(after_separator, nesting);
            body.push(statement);
            input = after;
        }
        body
    }

    fn indented_body(&self, nesting: Nesting) -> Vec<Statement> {
        let (head, mut first, mut body) = (Indentation::of(self.current_line()), None, Vec::new());
        while let Some(line) = self.upcoming_line().filter(|line| Indentation::of(line).exceeds(head)) {
            let own = Indentation::of(line);
            if own != *first.get_or_insert(own) || head.exceeds(own) {
                self.report_indentation(line);
            }
            body.push(self.line(nesting));
        }
        body
    }

    /// `text` stands between the keyword and the colon.
    fn head(&self, keyword: Keyword, text: &'a str, has_colon: bool) -> Head {
        if !has_colon {
            self.report(end_of(text.trim_end()), msg!("syntax-missing-colon"), usage(keyword));
        }
        match keyword {
            Keyword::If => Head::If(self.expression(text)),
            Keyword::Elif => Head::Elif(self.expression(text)),
            Keyword::While => Head::While(self.expression(text)),
            Keyword::Repeat => Head::Repeat(self.expression(text)),
            Keyword::For => Head::For(self.each(text)),
            Keyword::Trials => self.trials(text),
            Keyword::Def => self.definition(text),
            _ => {
                self.expect_nothing(text, keyword);
                if keyword == Keyword::Else { Head::Else } else { Head::Quiet }
            }
        }
    }

    fn definition(&self, text: &'a str) -> Head {
        let (rest, name) = self.new_name(text, Keyword::Def);
        if Keyword::named(&name.text).is_some() {
            let cause = msg!("syntax-bad-name", name = quoted(&name.text));
            self.report(&self.source[name.span.clone()], cause, msg!("syntax-keyword-as-name-fix"));
        }
        let parameters = match self.parameters(rest) {
            Ok(("", parameters)) => parameters,
            _ => {
                self.report(rest.trim(), msg!("syntax-bad-parameters"), usage(Keyword::Def));
                Vec::new()
            }
        };
        self.expect_different(parameters.iter());
        Head::Def { name, parameters }
    }

    fn expect_different<'n>(&self, mut names: impl Iterator<Item = &'n Name>) {
        let mut seen = std::collections::BTreeSet::new();
        if let Some(Name { text, span }) = names.find(|name| !seen.insert(&name.text)) {
            let cause = msg!("syntax-name-twice", name = text);
            self.report(&self.source[span.clone()], cause, msg!("syntax-name-twice-fix"));
        }
    }

    fn trials(&self, text: &'a str) -> Head {
        let mut words = self.words(text);
        let starts = self.loop_starts(&words);
        let ends = starts.iter().skip(1).map(|&index| words[index].span.start).chain([self.span(text).end]);
        let each = |(&index, end): (&usize, usize)| self.each(&self.source[words[index].span.end..end]);
        let loops: Vec<Each> = starts.iter().zip(ends).map(each).collect();
        self.expect_different(loops.iter().map(|each| &each.name));
        self.expect_independent(&loops);
        words.truncate(starts.first().copied().unwrap_or(words.len()));
        Head::Trials { options: words, loops }
    }

    /// The index of each `for` of `trials`. One inside brackets belongs to a list.
    fn loop_starts(&self, words: &[Word]) -> Vec<usize> {
        let (mut starts, mut open_brackets) = (Vec::new(), 0);
        for (index, word) in words.iter().enumerate() {
            let written = &self.source[word.span.clone()];
            let starts_loop = starts.is_empty() || words.get(index + 2).is_some_and(|word| word.is("in"));
            if written.eq_ignore_ascii_case("for") && open_brackets <= 0 && starts_loop {
                starts.push(index);
            }
            for outside_quotes in written.split('"').step_by(2) {
                open_brackets += outside_quotes.matches('[').count() as isize
                    - outside_quotes.matches(']').count() as isize;
            }
        }
        starts
    }

    /// The values of all loops of `trials` are found before the first trial, so one cannot use another's name.
    fn expect_independent(&self, loops: &[Each]) {
        for (index, Each { name, .. }) in loops.iter().enumerate() {
            let is_it =
                |kind: &ExpressionKind| matches!(kind, ExpressionKind::Name(used) if used.text == name.text);
            let uses_it = |later: &&Each| {
                let in_brackets = later
                    .expression
                    .iter()
                    .filter(|list| !is_it(&list.kind))
                    .any(|list| list.contains(&is_it));
                in_brackets
                    || later
                        .words
                        .iter()
                        .flat_map(|word| &word.references)
                        .any(|used| used.name.text == name.text)
            };
            if let Some(later) = loops[index + 1..].iter().find(uses_it) {
                let cause = msg!("syntax-dependent-loops", name = name.text);
                self.report(&self.source[later.name.span.clone()], cause, msg!("syntax-dependent-loops-fix"));
            }
        }
    }

    fn each(&self, text: &'a str) -> Each {
        let (rest, name) = self.new_name(text, Keyword::For);
        let mut words: Vec<Word> = self.words(rest);
        if words.len() < 2 || !words.remove(0).is("in") {
            self.report(rest.trim(), msg!("syntax-missing-values"), usage(Keyword::For));
        }
        let values = words.first().map(|first| &self.source[first.span.start..self.span(text).end]);
        Each { name, expression: values.and_then(|values| self.list_after_in(values)), words }
    }

    /// The values after `in` as an expression, if it can give a list.
    fn list_after_in(&self, text: &'a str) -> Option<Expression> {
        if text.starts_with('[') || text.starts_with("range(") {
            return Some(self.expression(text));
        }
        let (after_name, _) = expression::name(text).ok()?;
        let list = self.try_expression(text).filter(|_| !after_name.starts_with(" ("))?;
        match &list.kind {
            ExpressionKind::Operations(_, others)
                if others.iter().any(|(sign, _)| *sign != Operator::Add) =>
            {
                None
            }
            _ => Some(list),
        }
    }

    /// The name after `let`, `for` or `def`.
    fn new_name(&self, text: &'a str, keyword: Keyword) -> (&'a str, Name) {
        let text = text.trim_start();
        let (rest, name) = expression::name(text).unwrap_or_else(|_| {
            let found = text.split([' ', '=', '(']).next().unwrap_or(text);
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
        Expression { span: self.span(end_of(text)), kind: ExpressionKind::Literal(Value::Null) }
    }
}

fn keyword(input: &str) -> IResult<&str, Keyword> {
    let boundary =
        alt((value((), eof), value((), satisfy(char::is_whitespace)), value((), one_of("([\":;"))));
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

fn usage(keyword: Keyword) -> Message {
    msg!(
        "command-usage-fix",
        usage = format!("{} {}", keyword.name(), keyword.syntax()).replace(" :", ":").trim_end()
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The statements of the line, with each body in braces.
    fn outline(source: &str) -> String {
        fn of(statement: &Statement, source: &str) -> String {
            let clause = |Clause { head, body, .. }: &Clause| {
                let body: Vec<String> = body.iter().map(|statement| of(statement, source)).collect();
                format!("{}{{{}}}", head.keyword().name(), body.join("|"))
            };
            match statement.clauses() {
                [] => source[statement.span.clone()].to_owned(),
                clauses => clauses.iter().map(clause).collect(),
            }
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
    fn a_head_at_the_end_of_its_line_takes_the_indented_lines() {
        let source = "  if a: # why\n\t  say a;b\n\n# note\n\t  for x in y: if b:\n\t   break\n  elif c: f(1); hop\n  else:\n   hop";
        assert_eq!(outline(source), "if{say a;b|for{if{break}}}elif{f(1)|hop}else{hop}");
    }

    #[test]
    fn trials_take_several_loops_but_not_the_loop_of_a_list() {
        let tree = SyntaxTree::parse("trials 5 for a in [x for x in \"]\"] for b in for ever: hop");
        let Head::Trials { options, loops } = &tree.statement.clauses()[0].head else { panic!() };
        assert_eq!((options.len(), loops.len(), loops[1].words.len()), (1, 2, 2));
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
            ("print 'a'", "double quotes"),
            ("print [1, 2", "`]`"),
            ("print [x for x]", "`in`"),
            ("if a:\n    hop\n  hop", "indentation"),
            ("if a:\n    hop\n\thop", "indentation"),
            ("if a:\n hop\nelse:\n hop\nelse:\n hop", "indentation"),
            ("repeat 2:\n if a: hop\n else: hop", "`else` must follow"),
            ("repeat 2: trials: break", "inside a loop"),
            ("def f(): trials: return 1", "inside a function"),
            ("if a: def f(): hop", "inside another"),
            ("def f(a, a): hop", "twice"),
            ("def f: hop", "parameters"),
            ("def print(a): hop", "cannot be a name"),
            ("trials for a in 1 2 for b in 1..$a: hop", "depend on `a`"),
            (&(0..300).map(|depth| " ".repeat(depth) + "if true:\n").collect::<String>(), "16"),
            (&format!("print {}1", "f([".repeat(20000)), "too many"),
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
