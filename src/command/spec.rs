//! A command's description of itself. Binding, help and completion all read it.

use std::sync::OnceLock;

use strum::{VariantArray, VariantNames};

use crate::output::Message;

pub struct CommandSpec {
    /// One or two words: `ask`, `who load`.
    pub name: &'static str,
    /// Says what the command does. It has an attribute for each parameter, and for each value of a choice.
    pub help: Message,
    /// Lines that work, in this order, in a new session.
    pub example: &'static [&'static str],
    /// For a statement: what follows its parameters.
    pub syntax: Option<&'static str>,
    /// Made when first needed, since most runs use few commands.
    parameters: OnceLock<Vec<ParameterSpec>>,
    describe: fn() -> Vec<ParameterSpec>,
}

/// A parameter, without its Rust type.
#[derive(Clone, Debug)]
pub struct ParameterSpec {
    /// The name of its field. For an option, the user types this name.
    pub name: &'static str,
    pub role: Role,
    pub kind: ValueKind,
    /// Other names of an option, such as `-s`.
    pub aliases: &'static [&'static str],
    /// The default, as the user would type it.
    pub default: Option<String>,
    /// The help of a parameter that several commands share.
    pub shared_help: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Required,
    Optional,
    /// One or more arguments.
    Repeated,
    /// Any number of arguments, also none.
    Any,
    /// The rest of the line.
    Rest,
    /// `name=value`.
    Named,
    /// A bare word.
    Flag,
}

/// What a parameter's value looks like. A placeholder is what help shows for it, such as `FILE`.
#[derive(Clone, Debug)]
pub enum ValueKind {
    Text {
        placeholder: &'static str,
        suggestions: Vec<&'static str>,
    },
    Path {
        placeholder: &'static str,
        suggestions: Vec<&'static str>,
    },
    Number {
        least: u64,
        most: u64,
    },
    /// Each value's name, and its help if the command's own message does not have it.
    Choice(Vec<(&'static str, Option<Message>)>),
}

impl ParameterSpec {
    pub fn is_option(&self) -> bool {
        matches!(self.role, Role::Named | Role::Flag)
    }

    pub fn is_required(&self) -> bool {
        matches!(self.role, Role::Required | Role::Repeated | Role::Rest)
    }

    pub fn is_path(&self) -> bool {
        matches!(self.kind, ValueKind::Path { .. })
    }

    fn is_called(&self, name: &str) -> bool {
        self.aliases.iter().chain([&self.name]).any(|own| own.eq_ignore_ascii_case(name))
    }

    /// The values that completion offers in any session.
    pub fn suggestions(&self) -> Vec<&'static str> {
        match &self.kind {
            ValueKind::Text { suggestions, .. } | ValueKind::Path { suggestions, .. } => suggestions.clone(),
            ValueKind::Choice(values) => values.iter().map(|(name, _)| *name).collect(),
            ValueKind::Number { .. } => Vec::new(),
        }
    }

    /// The value that `word` gives to this option, if it is this option.
    pub fn option_value<'a>(&self, word: &'a str) -> Option<&'a str> {
        match self.role {
            Role::Named => {
                word.split_once('=').filter(|(name, _)| self.is_called(name)).map(|(_, value)| value)
            }
            Role::Flag => self.is_called(word).then_some(""),
            _ => None,
        }
    }

    /// What the user types to start this option: `bot=`, `force`.
    pub fn typed_name(&self) -> String {
        format!("{}{}", self.name, if self.role == Role::Named { "=" } else { "" })
    }

    /// How its value is written: `FILE`, `N`, `first|random`.
    pub fn value_form(&self) -> String {
        match self.kind {
            ValueKind::Text { placeholder, .. } | ValueKind::Path { placeholder, .. } => {
                placeholder.to_owned()
            }
            ValueKind::Number { .. } => "N".to_owned(),
            ValueKind::Choice(_) => self.suggestions().join("|"),
        }
    }

    /// How it is written: `FILE`, `bot=first|random`, `force`.
    pub fn form(&self) -> String {
        match self.role {
            Role::Required | Role::Optional | Role::Rest => self.value_form(),
            Role::Repeated | Role::Any => self.value_form() + "…",
            Role::Named => format!("{}={}", self.name, self.value_form()),
            Role::Flag => [self.aliases, &[self.name]].concat().join("|"),
        }
    }
}

impl CommandSpec {
    pub(super) fn described_by(
        describe: fn() -> Vec<ParameterSpec>,
        name: &'static str,
        help: Message,
    ) -> Self {
        Self { name, help, example: &[], syntax: None, parameters: OnceLock::new(), describe }
    }

    pub fn parameters(&self) -> &[ParameterSpec] {
        self.parameters.get_or_init(self.describe)
    }

    pub fn arguments(&self) -> impl Iterator<Item = &ParameterSpec> {
        self.parameters().iter().filter(|parameter| !parameter.is_option())
    }

    /// The parameter that gets the argument with this index, and the index of its first argument.
    pub fn argument_at(&self, index: usize) -> Option<(usize, &ParameterSpec)> {
        let takes_many = |role| matches!(role, Role::Rest | Role::Repeated | Role::Any);
        self.arguments().enumerate().find(|(first, argument)| *first == index || takes_many(argument.role))
    }

    pub fn options(&self) -> impl Iterator<Item = &ParameterSpec> + Clone {
        self.parameters().iter().filter(|parameter| parameter.is_option())
    }

    /// The option that `word` is, and its value.
    pub fn option<'a>(&self, word: &'a str) -> Option<(&ParameterSpec, &'a str)> {
        self.options().find_map(|parameter| Some((parameter, parameter.option_value(word)?)))
    }

    /// The name with all parameters.
    pub fn usage(&self) -> String {
        self.usage_with(|parameter| {
            Some(if parameter.is_required() { parameter.form() } else { format!("[{}]", parameter.form()) })
        })
    }

    /// The name with the required arguments. A choice has its name in place of its values.
    pub fn short_usage(&self) -> String {
        self.usage_with(|parameter| match parameter.kind {
            _ if !parameter.is_required() => None,
            ValueKind::Choice(_) => Some(parameter.name.to_uppercase()),
            _ => Some(parameter.form()),
        })
    }

    fn usage_with(&self, form: fn(&ParameterSpec) -> Option<String>) -> String {
        let forms = self.parameters().iter().filter_map(form).chain(self.syntax.map(str::to_owned));
        let space = |form: &str| if form.is_empty() || form.starts_with(':') { "" } else { " " };
        forms.fold(self.name.to_owned(), |usage, form| usage + space(&form) + &form)
    }
}

/// A closed set of values, each with the word that commands use for it. An enum gets this by
/// deriving `strum::VariantArray` and `strum::VariantNames`.
pub trait Choice: VariantArray + VariantNames + Copy + PartialEq {
    const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    /// In the order of `ALL`.
    const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    fn name(self) -> &'static str {
        Self::ALL.iter().position(|choice| *choice == self).map_or("", |index| Self::NAMES[index])
    }

    fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|index| Self::ALL[index])
    }
}

impl<T: VariantArray + VariantNames + Copy + PartialEq> Choice for T {}
