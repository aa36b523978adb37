//! The syntax tree of a statement. The compiler, completion, highlighting and recording all read it.

use std::ops::Range;
use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use super::value::Value;
use crate::output::{Failure, Place, msg};

/// The bytes of the source that a part of the tree was parsed from.
pub type Span = Range<usize>;

/// One line, or a block with all its lines.
#[derive(Debug)]
pub struct SyntaxTree<'a> {
    pub source: &'a str,
    pub statement: Statement,
    /// Each starts with its `#`.
    pub comments: Vec<Span>,
    /// The first syntax error. The tree then holds as much as could be read, so that a half-typed
    /// line can still be completed and highlighted.
    pub error: Option<Failure>,
}

impl<'a> SyntaxTree<'a> {
    /// The statement without the spaces around it and the comment after it.
    pub fn code(&self) -> &'a str {
        &self.source[self.statement.span.clone()]
    }

    /// The same, but a block keeps the spaces before its head, on which its other lines depend.
    pub fn code_with_indentation(&self) -> &'a str {
        if self.code().contains('\n') { &self.source[..self.statement.span.end] } else { self.code() }
    }

    /// The text after the `#` of the comment that follows the statement.
    pub fn comment(&self) -> Option<&'a str> {
        let last = self.comments.last().filter(|comment| comment.start >= self.statement.span.end)?;
        self.source[last.clone()].strip_prefix('#')
    }

    /// The words of a line that is a command. Any other statement has none.
    pub fn words(&self) -> &[Word] {
        if let StatementKind::Command(words) = &self.statement.kind { words } else { &[] }
    }
}

/// The text to which the spans of a tree refer, and where it comes from.
#[derive(Debug)]
pub struct Source {
    pub text: String,
    /// The place of its first line.
    pub place: Option<Place>,
    /// Whether it comes from a script or a save, which somebody else may have written.
    pub is_from_file: bool,
}

/// What `def` has defined.
#[derive(Debug)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<Name>,
    pub body: Vec<Statement>,
    pub source: Arc<Source>,
}

impl Function {
    /// `None` if the statement is not a `def`.
    pub fn defined_by(statement: &Statement, source: &Arc<Source>) -> Option<Self> {
        let [Clause { head: Head::Def { name, parameters }, body, .. }] = statement.clauses() else {
            return None;
        };
        let (name, source) = (name.text.clone(), Arc::clone(source));
        Some(Self { name, parameters: parameters.clone(), body: body.clone(), source })
    }

    /// Its name and its parameters, as `def` writes them.
    pub fn signature(&self) -> String {
        let parameters: Vec<&str> = self.parameters.iter().map(|name| name.text.as_str()).collect();
        format!("{}({})", self.name, parameters.join(", "))
    }
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub span: Span,
    pub kind: StatementKind,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    /// An empty line is a command without words.
    Command(Vec<Word>),
    /// A call that stands alone.
    Expression(Expression),
    Let(Name, Expression),
    Print(Vec<Expression>),
    Assert(Expression),
    Return(Option<Expression>),
    Break,
    Continue,
    /// Only an `if` has further clauses: its `elif`s and its `else`.
    Block(Vec<Clause>),
}

/// A head with its body.
#[derive(Clone, Debug)]
pub struct Clause {
    /// From the keyword to the colon.
    pub span: Span,
    pub head: Head,
    pub body: Vec<Statement>,
    /// Whether the body is the lines below the head, and not the rest of the head's line.
    pub is_indented: bool,
}

#[derive(Clone, Debug)]
pub enum Head {
    If(Expression),
    Elif(Expression),
    Else,
    While(Expression),
    Repeat(Expression),
    For(Each),
    Quiet,
    Trials { options: Vec<Word>, loops: Vec<Each> },
    Def { name: Name, parameters: Vec<Name> },
}

/// `NAME in VALUES`.
#[derive(Clone, Debug)]
pub struct Each {
    pub name: Name,
    pub words: Vec<Word>,
    /// The same words as one expression, if they can be one. If it starts with a name, that name's value
    /// decides which is meant: `turn.words` is a field, but `notes.txt` is a text.
    pub expression: Option<Expression>,
}

/// The first word of a statement that is not a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Keyword {
    Let,
    Print,
    Assert,
    Return,
    Break,
    Continue,
    If,
    Elif,
    Else,
    While,
    Repeat,
    For,
    Quiet,
    Trials,
    Def,
}

impl Keyword {
    /// What follows the keyword and its options, as help shows it.
    pub fn syntax(self) -> &'static str {
        match self {
            Self::Let => "NAME = EXPR",
            Self::Print => "EXPR, …",
            Self::Assert => "EXPR",
            Self::Return => "[EXPR]",
            Self::Break | Self::Continue => "",
            Self::If | Self::Elif | Self::While => "EXPR: BODY",
            Self::Else | Self::Quiet => ": BODY",
            Self::Repeat => "N: BODY",
            Self::For => "NAME in VALUES: BODY",
            Self::Trials => "[for NAME in VALUES]…: BODY",
            Self::Def => "NAME(A, B, …): BODY",
        }
    }
}

impl Head {
    pub fn keyword(&self) -> Keyword {
        match self {
            Self::If(_) => Keyword::If,
            Self::Elif(_) => Keyword::Elif,
            Self::Else => Keyword::Else,
            Self::While(_) => Keyword::While,
            Self::Repeat(_) => Keyword::Repeat,
            Self::For(_) => Keyword::For,
            Self::Quiet => Keyword::Quiet,
            Self::Trials { .. } => Keyword::Trials,
            Self::Def { .. } => Keyword::Def,
        }
    }
}

impl Statement {
    pub fn is_empty(&self) -> bool {
        self.span.is_empty()
    }

    pub fn keyword(&self) -> Option<Keyword> {
        Some(match &self.kind {
            StatementKind::Command(_) | StatementKind::Expression(_) => return None,
            StatementKind::Let(..) => Keyword::Let,
            StatementKind::Print(_) => Keyword::Print,
            StatementKind::Assert(_) => Keyword::Assert,
            StatementKind::Return(_) => Keyword::Return,
            StatementKind::Break => Keyword::Break,
            StatementKind::Continue => Keyword::Continue,
            StatementKind::Block(clauses) => clauses.first()?.head.keyword(),
        })
    }

    /// A statement that is not a block has none.
    pub fn clauses(&self) -> &[Clause] {
        if let StatementKind::Block(clauses) = &self.kind { clauses } else { &[] }
    }

    /// The innermost statement at the end of this one.
    pub fn last(&self) -> &Self {
        self.clauses().last().and_then(|clause| clause.body.last()).map_or(self, Self::last)
    }

    /// The names that `let` and `for` set in this statement. What a trial sets stays in that trial.
    pub fn names_set(&self) -> Vec<&str> {
        if let StatementKind::Let(name, _) = &self.kind {
            return vec![&name.text];
        }
        let mut names = Vec::new();
        for Clause { head, body, .. } in self.clauses() {
            match head {
                Head::Trials { .. } => continue,
                Head::For(each) => names.push(each.name.text.as_str()),
                _ => {}
            }
            names.extend(body.iter().flat_map(Self::names_set));
        }
        names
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
    /// A word that stands for the text at `span`, but was not parsed from it.
    pub fn unparsed(text: &str, span: Span) -> Self {
        Self { text: text.to_owned(), span, ..Self::default() }
    }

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

#[derive(Clone, Debug)]
pub struct Expression {
    pub span: Span,
    pub kind: ExpressionKind,
}

/// Operators of the same precedence and accesses are lists, so a long expression is not a deep tree.
#[derive(Clone, Debug)]
pub enum ExpressionKind {
    Literal(Value),
    Name(Name),
    Not(Box<Expression>),
    Negative(Box<Expression>),
    /// `a + b - c`, from left to right.
    Operations(Box<Expression>, Vec<(Operator, Expression)>),
    /// `a[0].b`. A field is an index whose value is the field's name.
    Access(Box<Expression>, Vec<Expression>),
    Call(Box<FunctionCall>),
    List(Vec<Expression>),
    Comprehension(Box<Comprehension>),
}

#[derive(Clone, Debug)]
pub struct FunctionCall {
    pub function: Name,
    pub arguments: Vec<Expression>,
    /// The name after `key=`.
    pub key: Option<Name>,
}

/// `[item for name in list if condition]`.
#[derive(Clone, Debug)]
pub struct Comprehension {
    pub item: Expression,
    pub name: Name,
    pub list: Expression,
    pub condition: Option<Expression>,
}

impl Expression {
    /// The expressions directly inside this one.
    pub fn parts(&self) -> Vec<&Self> {
        match &self.kind {
            ExpressionKind::Literal(_) | ExpressionKind::Name(_) => Vec::new(),
            ExpressionKind::Not(inner) | ExpressionKind::Negative(inner) => vec![inner],
            ExpressionKind::Operations(first, others) => {
                [&**first].into_iter().chain(others.iter().map(|(_, operand)| operand)).collect()
            }
            ExpressionKind::Access(target, indices) => [&**target].into_iter().chain(indices).collect(),
            ExpressionKind::Call(call) => call.arguments.iter().collect(),
            ExpressionKind::List(items) => items.iter().collect(),
            ExpressionKind::Comprehension(parts) => {
                [&parts.item, &parts.list].into_iter().chain(&parts.condition).collect()
            }
        }
    }

    /// Whether this expression, or any inside it, passes the test.
    pub fn contains(&self, test: &dyn Fn(&ExpressionKind) -> bool) -> bool {
        test(&self.kind) || self.parts().into_iter().any(|part| part.contains(test))
    }

    pub fn is_call(&self) -> bool {
        matches!(self.kind, ExpressionKind::Call(_))
    }

    /// The operand at the far left: `a` in `a.b + c`.
    pub fn leftmost(&self) -> &Self {
        match &self.kind {
            ExpressionKind::Operations(first, _) | ExpressionKind::Access(first, _) => first.leftmost(),
            _ => self,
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
