//! A command's parameters as a struct, so that a handler can use only the parameters that it has.
//!
//! In [`parameters!`], a type such as `number(1..=9)` says how one word is read. A role such as `named(…)`
//! says where the word stands. `flag()`, `file()`, `encoding()`, `force()` and `all()` are complete.

use std::fmt::Display;
use std::ops::{Deref, Range, RangeInclusive};

use super::{Args, Argument, Choice, CommandSpec, ParameterSpec, Role, ValueKind};
use crate::input::{Encoding, Replace};
use crate::output::{Extent, Failure, LangChoice, Message, msg};

/// Declares a struct whose fields are a command's parameters. A field's name is the parameter's name.
///
/// ```text
/// parameters! {
///     struct Solve {
///         search: Algorithm = optional(choice()).default(Algorithm::BreadthFirst),
///         watch: bool = flag(),
///     }
/// }
/// ```
macro_rules! parameters {
    (
        $(#[$about:meta])* $visibility:vis struct $name:ident {
            $($(#[$field_about:meta])* $field:ident: $type:ty = $parameter:expr),+ $(,)?
        }
    ) => {
        $(#[$about])*
        $visibility struct $name {
            $($(#[$field_about])* pub $field: $type),+
        }

        impl $crate::command::Parameters for $name {
            fn describe() -> Vec<$crate::command::ParameterSpec> {
                use $crate::command::parameter::*;
                vec![$(Parameter::<$type>::describe($parameter, stringify!($field))),+]
            }

            fn read(args: &$crate::command::Args) -> Result<Self, $crate::output::Failure> {
                use $crate::command::parameter::*;
                Ok(Self { $($field: Parameter::<$type>::read($parameter, args.of(stringify!($field)))?),+ })
            }
        }
    };
}

pub(crate) use parameters;

/// Implemented by [`parameters!`].
pub trait Parameters: Sized + 'static {
    fn describe() -> Vec<ParameterSpec>;

    fn read(args: &Args) -> Result<Self, Failure>;
}

impl CommandSpec {
    /// The description of a command whose parameters are the fields of `P`.
    pub fn new<P: Parameters>(name: &'static str, help: Message) -> Self {
        Self::described_by(P::describe, name, help)
    }
}

/// For a command without parameters.
impl Parameters for () {
    fn describe() -> Vec<ParameterSpec> {
        Vec::new()
    }

    fn read(_: &Args) -> Result<Self, Failure> {
        Ok(())
    }
}

/// A parameter's value with its place in the line, for a handler that may have to refuse it.
#[derive(Clone, Debug)]
pub struct Spanned<T> {
    pub value: T,
    /// `None` if the user did not give the parameter.
    pub span: Option<Range<usize>>,
}

impl<T> Spanned<T> {
    pub fn is_given(&self) -> bool {
        self.span.is_some()
    }

    /// A failure that points at this parameter.
    pub fn failure(&self, cause: Message) -> Failure {
        self.span.iter().cloned().fold(Failure::new(cause), Failure::at)
    }

    /// Fails if the user gave this parameter.
    pub fn refuse(&self, cause: Message, fix: Message) -> Result<(), Failure> {
        if self.is_given() { Err(self.failure(cause).fix(fix)) } else { Ok(()) }
    }
}

impl<T> Deref for Spanned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

type Parse<T> = Box<dyn Fn(&Argument) -> Result<T, Failure>>;
type Read<T> = Box<dyn FnOnce(&[Argument]) -> Result<T, Failure>>;

/// How one word becomes a `T`.
pub struct Type<T> {
    kind: ValueKind,
    parse: Parse<T>,
}

/// How the words that are bound to a parameter become a `T`.
pub struct Parameter<T> {
    parameter: ParameterSpec,
    read: Read<T>,
}

/// Any text. Help shows it as `placeholder`.
pub fn text(placeholder: &'static str) -> Type<Argument> {
    Type {
        kind: ValueKind::Text { placeholder, suggestions: Vec::new() },
        parse: Box::new(|word| Ok(word.clone())),
    }
}

/// The name of a file or a folder.
pub fn path(placeholder: &'static str) -> Type<Argument> {
    let parse = |word: &Argument| match word.text.as_str() {
        "" => Err(word.failure(msg!("command-empty-path")).fix(msg!("command-empty-path-fix"))),
        _ => Ok(word.clone()),
    };
    Type { kind: ValueKind::Path { placeholder, suggestions: Vec::new() }, parse: Box::new(parse) }
}

/// A whole number that is not negative.
pub fn number<N: TryFrom<u64> + TryInto<u64> + 'static>(allowed: RangeInclusive<N>) -> Type<N> {
    let (least, most) = allowed.into_inner();
    let [least, most] = [least, most].map(|bound| bound.try_into().unwrap_or(0));
    let parse = move |word: &Argument| {
        let number = word.text.parse().ok().filter(|number| (least..=most).contains(number));
        number
            .and_then(|number| N::try_from(number).ok())
            .ok_or_else(|| word.wrong_value().fix(msg!("command-number-fix", least = least, most = most)))
    };
    Type { kind: ValueKind::Number { least, most }, parse: Box::new(parse) }
}

/// The name of one of an enum's variants.
pub fn choice<C: Choice>() -> Type<C> {
    listed(C::ALL.iter().map(|&value| (value.name(), value, None)))
}

/// One of these names, each with its value and perhaps its help.
pub fn listed<T: Copy + 'static>(
    values: impl IntoIterator<Item = (&'static str, T, Option<Message>)>,
) -> Type<T> {
    let (described, values): (Vec<_>, Vec<_>) =
        values.into_iter().map(|(name, value, help)| ((name, help), (name, value))).unzip();
    let parse = move |word: &Argument| {
        let found = values.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word.text));
        found.map(|(_, value)| *value).ok_or_else(|| word.none_of(values.iter().map(|(name, _)| *name)))
    };
    Type { kind: ValueKind::Choice(described), parse: Box::new(parse) }
}

/// A language, or `original`. Help gives each language's name in that language.
pub fn lang_choice() -> Type<LangChoice> {
    let help = |choice| match choice {
        LangChoice::Language(locale) => Message::In(locale, Box::new(msg!("common-language-name"))),
        LangChoice::Original => msg!("help-original-wording"),
    };
    listed(LangChoice::all().map(|choice| (choice.name(), choice, Some(help(choice)))))
}

impl<T: 'static> Type<T> {
    /// Completion offers these words, but others are allowed too.
    pub fn suggesting(mut self, words: impl IntoIterator<Item = &'static str>) -> Self {
        if let ValueKind::Text { suggestions, .. } | ValueKind::Path { suggestions, .. } = &mut self.kind {
            suggestions.extend(words);
        }
        self
    }

    /// Reads the value further. A failure points at the word, unless it is fatal.
    pub fn parse_with<U>(self, convert: impl Fn(T) -> Result<U, Failure> + 'static) -> Type<U> {
        let parse =
            move |word: &Argument| convert((self.parse)(word)?).map_err(|failure| word.blame(failure));
        Type { kind: self.kind, parse: Box::new(parse) }
    }

    fn in_role<U>(self, role: Role, collect: fn(Vec<T>) -> Option<U>) -> Parameter<U>
    where
        U: 'static,
    {
        let read = move |words: &[Argument]| {
            let values = words.iter().map(self.parse).collect::<Result<_, _>>()?;
            collect(values).ok_or_else(|| Failure::new(msg!("command-argument-missing")))
        };
        let parameter =
            ParameterSpec { name: "", role, kind: self.kind, aliases: &[], default: None, shared_help: None };
        Parameter { parameter, read: Box::new(read) }
    }
}

/// An argument that must be given.
pub fn required<T: 'static>(of: Type<T>) -> Parameter<T> {
    of.in_role(Role::Required, |mut values| values.pop())
}

/// An argument that may be left out.
pub fn optional<T: 'static>(of: Type<T>) -> Parameter<Option<T>> {
    of.in_role(Role::Optional, |mut values| Some(values.pop()))
}

/// One or more arguments.
pub fn repeated<T: 'static>(of: Type<T>) -> Parameter<Vec<T>> {
    of.in_role(Role::Repeated, Some)
}

/// Any number of arguments, also none.
pub fn any<T: 'static>(of: Type<T>) -> Parameter<Vec<T>> {
    of.in_role(Role::Any, Some)
}

/// The rest of the line as one value. Options may follow it.
pub fn rest<T: 'static>(of: Type<T>) -> Parameter<T> {
    of.in_role(Role::Rest, |mut values| values.pop())
}

/// The option `name=value`.
pub fn named<T: 'static>(of: Type<T>) -> Parameter<Option<T>> {
    of.in_role(Role::Named, |mut values| Some(values.pop()))
}

/// An option that is a bare word.
pub fn flag() -> Parameter<bool> {
    text("").in_role(Role::Flag, |values| Some(!values.is_empty()))
}

/// The required `FILE`.
pub fn file() -> Parameter<Argument> {
    required(path("FILE"))
}

/// `encoding=NAME`.
pub fn encoding() -> Parameter<Option<Encoding>> {
    let names = || Encoding::COMMON_NAMES.iter().copied();
    let parse = move |word: Argument| Encoding::named(&word.text).ok_or_else(|| word.none_of(names()));
    named(text("NAME").suggesting(names()).parse_with(parse)).help(msg!("help-parameter-encoding"))
}

/// The flag `force`.
pub fn force() -> Parameter<Replace> {
    let replace = |is_given| if is_given { Replace::Allowed } else { Replace::Refused };
    flag().map(replace).help(msg!("help-parameter-force"))
}

/// The flag `all`.
pub fn all() -> Parameter<Extent> {
    flag()
        .map(|is_given| if is_given { Extent::Whole } else { Extent::Fitted })
        .help(msg!("help-parameter-all"))
}

impl<T: Display + 'static> Parameter<Option<T>> {
    /// The value when the parameter is not given. Help shows it.
    pub fn default(mut self, default: T) -> Parameter<T> {
        self.parameter.default = Some(default.to_string());
        self.map(|value| value.unwrap_or(default))
    }
}

impl<T: 'static> Parameter<T> {
    pub fn aliases(mut self, aliases: &'static [&'static str]) -> Self {
        self.parameter.aliases = aliases;
        self
    }

    /// For a parameter that several commands share. The help of each value is an attribute of `help`.
    pub fn help(mut self, help: Message) -> Self {
        self.parameter.shared_help = Some(help);
        self
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U + 'static) -> Parameter<U> {
        Parameter { parameter: self.parameter, read: Box::new(|words| (self.read)(words).map(convert)) }
    }

    /// Also keeps whether and where the parameter was given.
    pub fn spanned(self) -> Parameter<Spanned<T>> {
        let read = |words: &[Argument]| {
            Ok(Spanned { value: (self.read)(words)?, span: words.first().map(|word| word.span.clone()) })
        };
        Parameter { parameter: self.parameter, read: Box::new(read) }
    }

    pub fn describe(self, name: &'static str) -> ParameterSpec {
        ParameterSpec { name, ..self.parameter }
    }

    pub fn read(self, words: &[Argument]) -> Result<T, Failure> {
        (self.read)(words)
    }
}
