//! The untyped parameters, for commands that have not moved to `parameters!` yet.
#![allow(dead_code, unused_imports, unused_macros)]

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub use super::Argument as Value;
pub use super::Choice;
use crate::input::{Encoding, Replace};
use crate::output::wording::{grouped, quoted};
use crate::output::{Extent, Failure, Message};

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
}
macro_rules! choices {
    ($type:ty { $($variant:ident = $name:literal),+ $(,)? }) => {
        impl strum::VariantArray for $type {
            const VARIANTS: &[Self] = &[$(Self::$variant),+];
        }
        impl strum::VariantNames for $type {
            const VARIANTS: &[&str] = &[$($name),+];
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::command::Choice::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                use $crate::command::Choice;
                let name = String::deserialize(deserializer)?;
                Self::named(&name).ok_or_else(|| serde::de::Error::unknown_variant(&name, Self::NAMES))
            }
        }
    };
}

pub(crate) use choices;

pub struct Args(pub super::Args);

impl Value {
    pub fn unknown<'a>(&self, _what: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> Failure {
        self.none_of(known)
    }
}

impl Spec {
    pub fn modern(&self) -> super::Spec {
        let param = |old: &Param| super::Param {
            name: old.name,
            role: match old.role {
                Role::Required => super::Role::Required,
                Role::Optional => super::Role::Optional,
                Role::Repeated => super::Role::Repeated,
                Role::Rest => super::Role::Rest,
                Role::Named => super::Role::Named,
                Role::Flag(_) => super::Role::Flag,
            },
            kind: match old.kind {
                Kind::Text(placeholder) => super::Kind::Text { placeholder, suggestions: vec![] },
                Kind::Suggested(placeholder, all) => {
                    super::Kind::Text { placeholder, suggestions: all.to_vec() }
                }
                Kind::Path(placeholder) => super::Kind::Path { placeholder, suggestions: vec![] },
                Kind::Number => super::Kind::Number { least: 0, most: u64::MAX },
                Kind::Choice(all) => {
                    super::Kind::Choice(all.iter().map(|name| (*name, Some(Message::default()))).collect())
                }
            },
            aliases: if let Role::Flag(aliases) = old.role { aliases } else { &[] },
            default: None,
            shared_help: Some(old.about.into()),
        };
        let mut spec = super::Spec::new::<()>(self.name, self.summary.into());
        spec.example = self.example;
        spec.with_params(self.params.iter().map(param).collect())
    }
}

impl Args {
    pub fn checked(spec: &Spec, args: &super::Args) -> Result<Self, Failure> {
        for param in spec.params {
            if let (Kind::Choice(names), [value]) = (param.kind, args.of(param.name))
                && !names.iter().any(|name| name.eq_ignore_ascii_case(&value.text))
            {
                return Err(value.none_of(names.iter().copied()));
            }
        }
        Ok(Self(args.clone()))
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &Value> {
        self.0.of(name).iter()
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.of(name).first()
    }

    pub fn required(&self, name: &str) -> Result<&Value, Failure> {
        self.get(name).ok_or_else(|| Failure::new(format!("{name} is missing")))
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name).map(|value| value.text.as_str())
    }

    pub fn choice<C: Choice>(&self, name: &str) -> Option<C> {
        C::named(self.text(name)?)
    }

    pub fn number<N: FromStr + PartialOrd + Display>(
        &self,
        name: &str,
        allowed: RangeInclusive<N>,
    ) -> Result<Option<N>, Failure> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let number = value.text.parse().ok().filter(|number| allowed.contains(number));
        number.map(Some).ok_or_else(|| {
            let fix = format!("give a whole number from {} to {}", allowed.start(), grouped(allowed.end()));
            value.fault(format!("{} cannot be {}", name.to_lowercase(), quoted(&value.text))).fix(fix)
        })
    }

    pub fn encoding(&self) -> Result<Option<Encoding>, Failure> {
        let known = Encoding::COMMON_NAMES.iter().copied();
        let named =
            |value: &Value| Encoding::named(&value.text).ok_or_else(|| value.unknown("encoding", known));
        self.get(ENCODING.name).map(named).transpose()
    }

    pub fn extent(&self) -> Extent {
        if self.has(WHOLE.name) { Extent::Whole } else { Extent::Fitted }
    }

    pub fn replace(&self) -> Replace {
        if self.has(FORCE.name) { Replace::Allowed } else { Replace::Refused }
    }
}
