//! A command's description of itself: the one source for parsing, help and completion.

use crate::input::Encoding;

#[derive(Debug)]
pub struct Spec {
    /// One or two words: `ask`, `who load`.
    pub name: &'static str,
    pub params: &'static [Param],
    pub summary: &'static str,
    /// Lines that work, in this order, in a new session.
    pub example: &'static [&'static str],
}

#[derive(Clone, Copy, Debug)]
pub struct Param {
    /// In capitals for an argument, as typed for an option.
    pub name: &'static str,
    pub role: Role,
    pub kind: Kind,
    pub about: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Required,
    Optional,
    /// One or more.
    Repeated,
    /// The rest of the line, as typed.
    Rest,
    /// `name=value`.
    Named,
    /// A bare word, with its other spellings.
    Flag(&'static [&'static str]),
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// Free text, with the placeholder that help shows for it. A game may complete it.
    Text(&'static str),
    Number,
    Choice(&'static [&'static str]),
    /// Free text, for which completion offers these.
    Suggested(&'static str, &'static [&'static str]),
    Path(&'static str),
}

pub const FILE: Param = Param::new("FILE", Role::Required, Kind::Path("FILE"), "");
pub const FORCE: Param = Param::flag("force", "replace a file that exists");
pub const WHOLE: Param = Param::flag("all", "show everything, even if it does not fit the screen");
pub const ENCODING: Param = Param::named(
    "encoding",
    Kind::Suggested("NAME", Encoding::COMMON_NAMES),
    "the file's encoding, if the guess is wrong",
);

impl Param {
    pub const fn new(name: &'static str, role: Role, kind: Kind, about: &'static str) -> Self {
        Self { name, role, kind, about }
    }

    /// An argument that is free text.
    pub const fn text(name: &'static str, role: Role, about: &'static str) -> Self {
        Self::new(name, role, Kind::Text(name), about)
    }

    pub const fn named(name: &'static str, kind: Kind, about: &'static str) -> Self {
        Self::new(name, Role::Named, kind, about)
    }

    pub const fn flag(name: &'static str, about: &'static str) -> Self {
        Self::text(name, Role::Flag(&[]), about)
    }

    pub fn is_option(&self) -> bool {
        matches!(self.role, Role::Named | Role::Flag(_))
    }

    pub fn is_required(&self) -> bool {
        matches!(self.role, Role::Required | Role::Repeated | Role::Rest)
    }

    /// The value that `word` gives to this option, if it is this option.
    pub fn option_value<'a>(&self, word: &'a str) -> Option<&'a str> {
        let is = |name: &&str| name.eq_ignore_ascii_case(word);
        match self.role {
            Role::Named => word
                .split_once('=')
                .filter(|(name, _)| name.eq_ignore_ascii_case(self.name))
                .map(|(_, value)| value),
            Role::Flag(spellings) => (is(&self.name) || spellings.iter().any(is)).then_some(""),
            _ => None,
        }
    }

    /// How it is written, without brackets: `FILE`, `bot=first|random`, `force`.
    pub fn form(&self) -> String {
        let value = match self.kind {
            Kind::Number => "N".to_owned(),
            Kind::Choice(names) => names.join("|"),
            Kind::Text(placeholder) | Kind::Suggested(placeholder, _) | Kind::Path(placeholder) => {
                placeholder.to_owned()
            }
        };
        match self.role {
            Role::Required | Role::Optional | Role::Rest => value,
            Role::Repeated => value + "…",
            Role::Named => format!("{}={value}", self.name),
            Role::Flag(spellings) => [spellings, &[self.name]].concat().join("|"),
        }
    }
}

impl Spec {
    pub fn usage(&self) -> String {
        let forms = self
            .params
            .iter()
            .map(|param| if param.is_required() { param.form() } else { format!("[{}]", param.form()) });
        std::iter::once(self.name.to_owned()).chain(forms).collect::<Vec<_>>().join(" ")
    }

    /// The name and the required arguments.
    pub fn short_usage(&self) -> String {
        let required = self.params.iter().filter(|param| param.is_required()).map(Param::form);
        std::iter::once(self.name.to_owned()).chain(required).collect::<Vec<_>>().join(" ")
    }

    pub fn arguments(&self) -> impl Iterator<Item = &'static Param> + use<> {
        self.params.iter().filter(|param| !param.is_option())
    }

    /// The option that `word` is, and its value.
    pub fn option<'a>(&self, word: &'a str) -> Option<(&'static Param, &'a str)> {
        self.params.iter().find_map(|param| Some((param, param.option_value(word)?)))
    }
}
