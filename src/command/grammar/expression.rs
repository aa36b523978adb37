//! The grammar of expressions, from the lowest precedence to the highest.
//!
//! ```text
//! expression  = conjunction {"or" conjunction}
//! conjunction = negation {"and" negation}
//! negation    = "not" negation | comparison
//! comparison  = sum {("==" | "!=" | "<=" | "<" | ">=" | ">" | "in" | "not in") sum}
//! sum         = product {("+" | "-") product}
//! product     = factor {("*" | "/" | "%") factor}
//! factor      = "-" factor | atom {"[" expression "]" | "." NAME}
//! atom        = NUMBER | quoted | "true" | "false" | "null" | call | NAME | reference | list
//!             | "(" expression ")"
//! call        = NAME "(" [items ["key=" NAME]] ")"
//! list        = "[" [items] "]" | "[" expression "for" NAME "in" expression ["if" expression] "]"
//! items       = expression {"," expression} [","]
//! ```

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::{char, digit1, satisfy};
use nom::combinator::{consumed, cut, not, opt, peek, recognize, verify};
use nom::error::{Error, ErrorKind};
use nom::multi::{many0, separated_list0};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Finish, IResult, Parser};

use super::word::{identifier, is_name_character, quoted_content, reference, spaces};
use super::{Grammar, end_of};
use crate::command::syntax::Operator::{self, *};
use crate::command::syntax::{Comprehension, Expression, ExpressionKind, FunctionCall, Name, Quotes};
use crate::command::value::Value;
use crate::output::{Message, msg, quoted};

/// Parsing and compiling are recursive, so this keeps them from overflowing the stack.
const MAX_DEPTH: usize = 24;

const RESERVED: [&str; 7] = ["true", "false", "null", "and", "or", "not", "in"];

type Parsed<'a> = IResult<&'a str, Expression>;

impl<'a> Grammar<'a> {
    /// All of `text` as one expression.
    pub(super) fn expression(&self, text: &'a str) -> Expression {
        self.whole(self.disjunction(text, 0)).unwrap_or_else(|| self.placeholder(text))
    }

    /// All of `text` as one expression, if it is one. It reports no error.
    pub(super) fn try_expression(&self, text: &'a str) -> Option<Expression> {
        let trying = Self::new(self.source);
        Some(trying.expression(text)).filter(|_| trying.error.get().is_none())
    }

    /// All of `text` as expressions with commas between them. As in Python, brackets may surround them all.
    pub(super) fn expressions(&self, text: &'a str) -> Vec<Expression> {
        let list = |grammar: &Self, text: &'a str| match text.trim() {
            "" => Some(Vec::new()),
            _ => grammar
                .whole(separated_list0(symbol(","), cut(|input| grammar.disjunction(input, 0))).parse(text)),
        };
        let in_brackets = text.trim().strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
        let in_brackets = in_brackets.and_then(|inner| list(&Self::new(self.source), inner));
        in_brackets.or_else(|| list(self, text)).unwrap_or_default()
    }

    /// `NAME(A, B)` after `def`.
    pub(super) fn parameters(&self, input: &'a str) -> IResult<&'a str, Vec<Name>> {
        let names = separated_list0(symbol(","), |input| self.spanned_name(input));
        delimited(symbol("("), names, (symbol(")"), spaces)).parse(input)
    }

    fn spanned_name(&self, input: &'a str) -> IResult<&'a str, Name> {
        preceded(spaces, name).map(|name| Name { text: name.to_owned(), span: self.span(name) }).parse(input)
    }

    /// Reports the error of a parser, or the text that it left over.
    fn whole<T>(&self, result: IResult<&'a str, T>) -> Option<T> {
        match result.finish().map(|(rest, parsed)| (rest.trim(), parsed)) {
            Ok(("", parsed)) => return Some(parsed),
            Ok((rest, _)) => {
                let fix = match rest.chars().next() {
                    Some('=') => msg!("syntax-single-equals-fix"),
                    Some('(') => msg!("syntax-method-fix"),
                    Some(';') => msg!("syntax-semicolon-fix"),
                    _ => msg!("syntax-unexpected-fix"),
                };
                self.report(
                    first_token(rest),
                    msg!("syntax-unexpected", text = quoted(first_token(rest))),
                    fix,
                );
            }
            Err(error) => {
                let fix = match error.input.trim_start().chars().next() {
                    Some('\'' | '“' | '„' | '«') => msg!("syntax-double-quotes-fix"),
                    Some('/') => msg!("syntax-whole-division-fix"),
                    _ => msg!("syntax-missing-value-fix"),
                };
                self.report(first_token(error.input), msg!("syntax-missing-value"), fix);
            }
        }
        None
    }

    /// Reports an error, and stops the parsers.
    fn fail<T>(&self, part: &'a str, cause: Message, fix: Message) -> IResult<&'a str, T> {
        self.report(part, cause, fix);
        Err(nom::Err::Failure(Error::new(part, ErrorKind::Fail)))
    }

    fn disjunction(&self, input: &'a str, depth: usize) -> Parsed<'a> {
        operations(&[Or], |input| operations(&[And], |input| self.negation(input, depth), input), input)
    }

    fn negation(&self, input: &'a str, depth: usize) -> Parsed<'a> {
        let product =
            |input| operations(&[Multiply, Divide, Remainder], |input| self.factor(input, depth), input);
        let sum = |input| operations(&[Add, Subtract], product, input);
        let comparison =
            |input| operations(&[Equal, NotEqual, AtMost, Less, AtLeast, Greater, In, NotIn], sum, input);
        let negated = preceded(symbol("not"), cut(|input| self.negation(input, self.deeper(input, depth)?)));
        alt((self.node(negated.map(|inner| ExpressionKind::Not(Box::new(inner)))), comparison)).parse(input)
    }

    fn factor(&self, input: &'a str, depth: usize) -> Parsed<'a> {
        let negative = preceded(symbol("-"), cut(|input| self.factor(input, self.deeper(input, depth)?)));
        let negative = negative.map(|inner| match inner.kind {
            ExpressionKind::Literal(Value::Whole(number @ 0..)) => {
                ExpressionKind::Literal(Value::Whole(-number))
            }
            _ => ExpressionKind::Negative(Box::new(inner)),
        });
        let field =
            self.node(preceded(char('.'), identifier).map(|name| ExpressionKind::Literal(name.into())));
        let index = self.bracketed("[", "]", depth, Self::disjunction);
        let access = (|input| self.atom(input, depth), many0(alt((index, field))));
        let access = access.map(|(target, indices)| {
            if indices.is_empty() { target.kind } else { ExpressionKind::Access(Box::new(target), indices) }
        });
        self.node(alt((negative, access))).parse(input)
    }

    fn atom(&self, input: &'a str, depth: usize) -> Parsed<'a> {
        let constant = |word, value: Value| symbol(word).map(move |_| value.clone());
        let literal = alt((
            |input| self.number(input),
            |input| self.text(input),
            constant("true", true.into()),
            constant("false", false.into()),
            constant("null", Value::Null),
        ));
        let call = (|input| self.spanned_name(input), self.bracketed("(", ")", depth, Self::arguments))
            .map(|(function, (arguments, key))| Box::new(FunctionCall { function, arguments, key }));
        let name = consumed(alt((name, reference)))
            .map(|(raw, name)| ExpressionKind::Name(Name { text: name.to_owned(), span: self.span(raw) }));
        self.node(alt((
            literal.map(ExpressionKind::Literal),
            call.map(ExpressionKind::Call),
            name,
            self.bracketed("[", "]", depth, Self::list),
            self.bracketed("(", ")", depth, Self::disjunction).map(|inner| inner.kind),
        )))
        .parse(input)
    }

    /// What stands between the brackets of a call.
    fn arguments(&self, input: &'a str, depth: usize) -> IResult<&'a str, (Vec<Expression>, Option<Name>)> {
        let key_mark = || (symbol("key"), symbol("="), not(char('=')));
        let argument = preceded(
            not(alt((symbol(")"), recognize(key_mark())))),
            cut(|input| self.disjunction(input, depth)),
        );
        let arguments = terminated(separated_list0(symbol(","), argument), opt(symbol(",")));
        (arguments, opt(preceded(key_mark(), cut(|input| self.spanned_name(input))))).parse(input)
    }

    /// What stands between the brackets of a list.
    fn list(&self, input: &'a str, depth: usize) -> IResult<&'a str, ExpressionKind> {
        let expression = || cut(move |input| self.disjunction(input, depth));
        let items = separated_list0(symbol(","), preceded(not(symbol("]")), expression()));
        let (rest, mut items) = terminated(items, opt(symbol(","))).parse(input)?;
        let is_comprehension = items.len() == 1 && peek(symbol("for")).parse(rest).is_ok();
        let Some(item) = items.pop_if(|_| is_comprehension) else {
            return Ok((rest, ExpressionKind::List(items)));
        };
        let (rest, name) = delimited(symbol("for"), |input| self.spanned_name(input), symbol("in"))
            .parse(rest)
            .or_else(|_| {
                let usage = msg!("command-usage-fix", usage = "[EXPR for NAME in LIST if EXPR]");
                self.fail(first_token(rest), msg!("syntax-missing-values"), usage)
            })?;
        let (rest, (list, condition)) =
            (expression(), opt(preceded(symbol("if"), expression()))).parse(rest)?;
        Ok((rest, ExpressionKind::Comprehension(Box::new(Comprehension { item, name, list, condition }))))
    }

    fn bracketed<T>(
        &self,
        open: &'static str,
        close: &'static str,
        depth: usize,
        inner: fn(&Self, &'a str, usize) -> IResult<&'a str, T>,
    ) -> impl Fn(&'a str) -> IResult<&'a str, T> {
        let closing = move |input: &'a str| {
            let missing = || msg!("syntax-missing-bracket", bracket = close);
            symbol(close)(input)
                .or_else(|_| self.fail(first_token(input), missing(), msg!("syntax-missing-bracket-fix")))
        };
        let inner = move |input| inner(self, input, self.deeper(input, depth)?);
        move |input| delimited(symbol(open), cut(inner), closing).parse(input)
    }

    fn deeper(&self, input: &'a str, depth: usize) -> Result<usize, nom::Err<Error<&'a str>>> {
        if depth == MAX_DEPTH {
            let cause = msg!("syntax-expression-too-deep", most = MAX_DEPTH);
            self.fail::<()>(&input[..0], cause, msg!("syntax-expression-too-deep-fix"))?;
        }
        Ok(depth + 1)
    }

    fn number(&self, input: &'a str) -> IResult<&'a str, Value> {
        let (rest, digits) = recognize((digit1, opt((char('.'), digit1)))).parse(input)?;
        let too_large = || self.fail(digits, msg!("value-too-large"), msg!("value-too-large-fix"));
        Value::number(digits).map_or_else(too_large, |number| Ok((rest, number)))
    }

    fn text(&self, input: &'a str) -> IResult<&'a str, Value> {
        match quoted_content(input)? {
            (_, (_, Quotes::Open)) => {
                self.fail(input, msg!("command-open-quote"), msg!("command-open-quote-fix"))
            }
            (rest, (content, _)) => Ok((rest, content.replace("\"\"", "\"").as_str().into())),
        }
    }

    /// Skips spaces, and gives what `kind` parses together with its span.
    fn node(
        &self,
        kind: impl Parser<&'a str, Output = ExpressionKind, Error = Error<&'a str>>,
    ) -> impl Parser<&'a str, Output = Expression, Error = Error<&'a str>> {
        preceded(spaces, consumed(kind)).map(|(text, kind)| Expression { span: self.span(text), kind })
    }
}

/// Operands with any of these operators between them.
fn operations<'a>(
    operators: &[Operator],
    operand: impl Fn(&'a str) -> Parsed<'a>,
    input: &'a str,
) -> Parsed<'a> {
    let operator = |input: &'a str| {
        let found =
            operators.iter().find_map(|operator| Some((symbol(operator.symbol())(input).ok()?.0, *operator)));
        found.ok_or(nom::Err::Error(Error::new(input, ErrorKind::Tag)))
    };
    let (rest, (first, others)) = (&operand, many0((operator, cut(&operand)))).parse(input)?;
    let Some((_, last)) = others.last() else { return Ok((rest, first)) };
    let span = first.span.start..last.span.end;
    Ok((rest, Expression { span, kind: ExpressionKind::Operations(Box::new(first), others) }))
}

/// Skips spaces and reads `expected`. A word such as `in` must not be the start of a longer name.
fn symbol(expected: &'static str) -> impl Fn(&str) -> IResult<&str, &str> {
    move |input| {
        if expected.starts_with(is_name_character) {
            delimited(spaces, tag_no_case(expected), not(satisfy(is_name_character))).parse(input)
        } else {
            preceded(spaces, tag(expected)).parse(input)
        }
    }
}

/// An identifier that is not a reserved word.
pub fn name(input: &str) -> IResult<&str, &str> {
    verify(identifier, |name: &str| !RESERVED.iter().any(|word| word.eq_ignore_ascii_case(name))).parse(input)
}

/// The text up to the next space, which is what an error points at.
fn first_token(input: &str) -> &str {
    input.split_whitespace().next().unwrap_or(end_of(input))
}
