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
//! atom        = NUMBER | quoted | "true" | "false" | "null" | "len(" expression ")"
//!             | NAME | reference | "(" expression ")"
//! ```

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while};
use nom::character::complete::{char, digit1, satisfy};
use nom::combinator::{consumed, cut, not, opt, recognize, verify};
use nom::error::{Error, ErrorKind};
use nom::multi::{many0, separated_list0};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Finish, IResult, Parser};
use serde_json::Value;

use super::word::{quoted_content, reference, spaces};
use super::{Grammar, end_of};
use crate::command::syntax::Operator::{self, *};
use crate::command::syntax::{Expression, ExpressionKind, Name, Quotes};
use crate::output::{Message, msg, quoted};

/// Parsing and evaluation are recursive, so this keeps them from overflowing the stack.
const MAX_DEPTH: usize = 24;

const RESERVED: [&str; 7] = ["true", "false", "null", "and", "or", "not", "in"];

type Parsed<'a> = IResult<&'a str, Expression>;

impl<'a> Grammar<'a> {
    /// All of `text` as one expression.
    pub(super) fn expression(&self, text: &'a str) -> Expression {
        self.whole(self.disjunction(text, 0)).unwrap_or_else(|| self.placeholder(text))
    }

    /// All of `text` as expressions with commas between them.
    pub(super) fn expressions(&self, text: &'a str) -> Vec<Expression> {
        if text.trim().is_empty() {
            return Vec::new();
        }
        let list = separated_list0(symbol(","), cut(|input| self.disjunction(input, 0))).parse(text);
        self.whole(list).unwrap_or_default()
    }

    /// Reports the error of a parser, or the text that it left over.
    fn whole<T>(&self, result: IResult<&'a str, T>) -> Option<T> {
        match result.finish().map(|(rest, parsed)| (rest.trim(), parsed)) {
            Ok(("", parsed)) => return Some(parsed),
            Ok((rest, _)) => {
                let fix = match rest.chars().next() {
                    Some('=') => msg!("syntax-single-equals-fix"),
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
                self.report(
                    first_token(error.input),
                    msg!("syntax-missing-value"),
                    msg!("syntax-missing-value-fix"),
                );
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
        let field =
            self.node(preceded(char('.'), identifier).map(|name| ExpressionKind::Literal(name.into())));
        let access = (|input| self.atom(input, depth), many0(alt((self.bracketed("[", "]", depth), field))));
        let access = access.map(|(target, indices)| {
            if indices.is_empty() { target.kind } else { ExpressionKind::Access(Box::new(target), indices) }
        });
        self.node(alt((negative.map(|inner| ExpressionKind::Negative(Box::new(inner))), access))).parse(input)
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
        let length = preceded(symbol("len"), self.bracketed("(", ")", depth));
        let name = consumed(alt((name, reference)))
            .map(|(raw, name)| ExpressionKind::Name(Name { text: name.to_owned(), span: self.span(raw) }));
        self.node(alt((
            literal.map(ExpressionKind::Literal),
            length.map(|inner| ExpressionKind::Length(Box::new(inner))),
            name,
            self.bracketed("(", ")", depth).map(|inner| inner.kind),
        )))
        .parse(input)
    }

    fn bracketed(
        &self,
        open: &'static str,
        close: &'static str,
        depth: usize,
    ) -> impl Fn(&'a str) -> Parsed<'a> {
        let closing = move |input: &'a str| {
            let missing = || msg!("syntax-missing-bracket", bracket = close);
            symbol(close)(input)
                .or_else(|_| self.fail(first_token(input), missing(), msg!("syntax-missing-bracket-fix")))
        };
        let inner = move |input| self.disjunction(input, self.deeper(input, depth)?);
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
        let number = if digits.contains('.') {
            digits.parse().ok().and_then(serde_json::Number::from_f64)
        } else {
            digits.parse::<u64>().ok().map(Into::into)
        };
        let too_large = || self.fail(digits, msg!("value-too-large"), msg!("value-too-large-fix"));
        number.map_or_else(too_large, |number| Ok((rest, number.into())))
    }

    fn text(&self, input: &'a str) -> IResult<&'a str, Value> {
        match quoted_content(input)? {
            (_, (_, Quotes::Open)) => {
                self.fail(input, msg!("command-open-quote"), msg!("command-open-quote-fix"))
            }
            (rest, (content, _)) => Ok((rest, content.replace("\"\"", "\"").into())),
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

pub fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn identifier(input: &str) -> IResult<&str, &str> {
    let first = satisfy(|character| is_name_character(character) && !character.is_numeric());
    recognize(terminated(first, take_while(is_name_character))).parse(input)
}

/// An identifier that is not a reserved word.
pub fn name(input: &str) -> IResult<&str, &str> {
    verify(identifier, |name: &str| !RESERVED.iter().any(|word| word.eq_ignore_ascii_case(name))).parse(input)
}

/// The text up to the next space, which is what an error points at.
fn first_token(input: &str) -> &str {
    input.split_whitespace().next().unwrap_or(end_of(input))
}
