//! The syntax tree of a line. Evaluation, completion, highlighting and recording all read it.

use std::ops::Range;

use serde_json::Value;
use strum::{VariantArray, VariantNames};

use crate::output::{Failure, msg};

/// The bytes of the line that a part of the tree was parsed from.
pub type Span = Range<usize>;

#[derive(Debug)]
pub struct SyntaxTree<'a> {
    pub source: &'a str,
    pub statement: Statement,
    /// The offset of the `#`, or the line's length.
    pub comment_start: usize,
    /// The first syntax error. The tree then holds as much as could be read, so that a half-typed
    /// line can still be completed and highlighted.
    pub error: Option<Failure>,
}

impl<'a> SyntaxTree<'a> {
    /// The line without its comment and without spaces around it.
    pub fn code(&self) -> &'a str {
        self.source[..self.comment_start].trim()
    }

    /// The text after the `#`.
    pub fn comment(&self) -> Option<&'a str> {
        self.source[self.comment_start..].strip_prefix('#')
    }

    /// The words of a line that is a command. Any other statement has none.
    pub fn words(&self) -> &[Word] {
        if let StatementKind::Command(words) = &self.statement.kind { words } else { &[] }
    }
}

#[derive(Debug)]
pub struct Statement {
    pub span: Span,
    pub kind: StatementKind,
}

#[derive(Debug)]
pub enum StatementKind {
    /// An empty line is a command without words.
    Command(Vec<Word>),
    Let(Name, Expression),
    Print(Vec<Expression>),
    Assert(Expression),
    Block(Head, Vec<Statement>),
}

/// The part of a block before the colon.
#[derive(Debug)]
pub enum Head {
    If(Expression),
    While(Expression),
    Repeat(Expression),
    For(Each),
    Trials { options: Vec<Word>, each: Option<Each> },
}

/// `NAME in VALUES`.
#[derive(Debug)]
pub struct Each {
    pub name: Name,
    pub values: Vec<Word>,
}

/// The first word of a statement that is not a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Keyword {
    Let,
    Print,
    Assert,
    If,
    While,
    Repeat,
    For,
    Trials,
}

impl Keyword {
    /// What follows the keyword and its options, as help shows it.
    pub fn syntax(self) -> &'static str {
        match self {
            Self::Let => "NAME = EXPR",
            Self::Print => "EXPR, …",
            Self::Assert => "EXPR",
            Self::If | Self::While => "EXPR: BODY",
            Self::Repeat => "N: BODY",
            Self::For => "NAME in VALUES: BODY",
            Self::Trials => "[for NAME in VALUES]: BODY",
        }
    }
}

impl Statement {
    pub fn is_empty(&self) -> bool {
        self.span.is_empty()
    }

    pub fn keyword(&self) -> Option<Keyword> {
        Some(match self.kind {
            StatementKind::Command(_) => return None,
            StatementKind::Let(..) => Keyword::Let,
            StatementKind::Print(_) => Keyword::Print,
            StatementKind::Assert(_) => Keyword::Assert,
            StatementKind::Block(Head::If(_), _) => Keyword::If,
            StatementKind::Block(Head::While(_), _) => Keyword::While,
            StatementKind::Block(Head::Repeat(_), _) => Keyword::Repeat,
            StatementKind::Block(Head::For(_), _) => Keyword::For,
            StatementKind::Block(Head::Trials { .. }, _) => Keyword::Trials,
        })
    }

    /// The innermost statement at the end of this one.
    pub fn last(&self) -> &Self {
        match &self.kind {
            StatementKind::Block(_, body) => body.last().map_or(self, Self::last),
            _ => self,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Word {
    /// Without its quotes.
    pub text: String,
    /// With its quotes.
    pub span: Span,
    pub quotes: Quotes,
    pub references: Vec<Reference>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quotes {
    #[default]
    None,
    Closed,
    /// The last quote is never closed.
    Open,
}

impl Word {
    pub fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }

    /// Fails if a quote is never closed.
    pub fn check_quotes(&self) -> Result<(), Failure> {
        if self.quotes != Quotes::Open {
            return Ok(());
        }
        Err(Failure::new(msg!("command-open-quote"))
            .at(self.span.clone())
            .fix(msg!("command-open-quote-fix")))
    }
}

/// `$NAME` or `${NAME}` in a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    /// Its span includes the `$`.
    pub name: Name,
    /// The bytes of the word's text that the value replaces.
    pub in_text: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

#[derive(Debug)]
pub struct Expression {
    pub span: Span,
    pub kind: ExpressionKind,
}

/// Operators of the same precedence and accesses are lists, so a long expression is not a deep tree.
#[derive(Debug)]
pub enum ExpressionKind {
    Literal(Value),
    Name(Name),
    Not(Box<Expression>),
    Negative(Box<Expression>),
    Length(Box<Expression>),
    /// `a + b - c`, from left to right.
    Operations(Box<Expression>, Vec<(Operator, Expression)>),
    /// `a[0].b`. A field is an index whose value is the field's name.
    Access(Box<Expression>, Vec<Expression>),
}

impl Expression {
    /// The expressions directly inside this one.
    pub fn parts(&self) -> Vec<&Self> {
        match &self.kind {
            ExpressionKind::Literal(_) | ExpressionKind::Name(_) => Vec::new(),
            ExpressionKind::Not(inner) | ExpressionKind::Negative(inner) | ExpressionKind::Length(inner) => {
                vec![inner]
            }
            ExpressionKind::Operations(first, others) => {
                [&**first].into_iter().chain(others.iter().map(|(_, operand)| operand)).collect()
            }
            ExpressionKind::Access(target, indices) => [&**target].into_iter().chain(indices).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    NotIn,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    pub fn is_arithmetic(self) -> bool {
        matches!(self, Self::Add | Self::Subtract | Self::Multiply | Self::Divide | Self::Remainder)
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Or => "or",
            Self::And => "and",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
            Self::In => "in",
            Self::NotIn => "not in",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
        }
    }
}
