//! What a name stands for: a variable, or a field of the last reply.

use std::cell::Cell;
use std::sync::{Arc, OnceLock};

use indexmap::IndexSet;

use crate::command::syntax::Name;
use crate::command::value::Field;
use crate::command::{Environment, Value, Word};
use crate::input::text::nearest;
use crate::input::{Files, limits};
use crate::output::{Failure, Message, Reply, all_of, code, msg};
use crate::session::{Functions, Snapshot, Variables};

/// The reply of the last command. Its JSON is made only if a name asks for it.
pub struct LastReply {
    pub reply: Arc<Reply>,
    fields: OnceLock<Vec<(String, Field)>>,
}

impl LastReply {
    pub fn new(reply: Arc<Reply>) -> Self {
        Self { reply, fields: OnceLock::new() }
    }

    fn fields(&self) -> &[(String, Field)] {
        let field = |json: serde_json::Value| {
            if json.is_array() || json.is_object() { Field::lazy(|| json.into()) } else { Field::ready(json) }
        };
        self.fields
            .get_or_init(|| self.reply.fields().into_iter().map(|(name, json)| (name, field(json))).collect())
    }

    pub fn field(&self, name: &str) -> Option<&Value> {
        self.fields().iter().find(|(own, _)| own == name).map(|(_, field)| field.value())
    }
}

/// A name is looked up in the order of the fields.
pub struct Names<'a> {
    /// The variables of the running call, and the machine's working copies of the session's.
    pub nearest: Vec<(&'a str, &'a Value)>,
    pub variables: &'a Variables,
    pub last_reply: Option<&'a LastReply>,
    /// Only for advice, since a function is not a value.
    pub functions: &'a Functions,
}

impl<'a> Names<'a> {
    /// The names outside every call.
    pub fn of(now: &'a Snapshot, last_reply: Option<&'a LastReply>) -> Self {
        Self { nearest: Vec::new(), variables: &now.variables, last_reply, functions: &now.functions }
    }

    fn variable(&self, name: &str) -> Option<&'a Value> {
        self.nearest
            .iter()
            .find(|(own, _)| *own == name)
            .map(|(_, value)| *value)
            .or_else(|| self.variables.get(name))
    }

    pub fn find(&self, name: &str) -> Option<&'a Value> {
        self.variable(name).or_else(|| self.last_reply?.field(name))
    }

    pub fn get(&self, name: &Name) -> Result<&'a Value, Failure> {
        self.find(&name.text).ok_or_else(|| self.unknown(&name.text).at(name.span.clone()))
    }

    pub fn unknown(&self, name: &str) -> Failure {
        let fix = match self.functions.get(name) {
            Some(function) => msg!("value-function-as-value-fix", usage = function.signature()),
            None => known_names(name, &self.all()).unwrap_or_else(|| msg!("value-no-names-fix")),
        };
        Failure::new(msg!("value-unknown-name", name = name)).fix(fix)
    }

    pub fn all(&self) -> Vec<&'a str> {
        let fields = self.last_reply.into_iter().flat_map(LastReply::fields).map(|(name, _)| name.as_str());
        let names = self.nearest.iter().map(|(name, _)| *name).chain(self.variables.names()).chain(fields);
        names.collect::<IndexSet<_>>().into_iter().collect()
    }
}

/// The fix for a name that is not among the `known` names, if there are any.
pub fn known_names(typed: &str, known: &[&str]) -> Option<Message> {
    const MAX_LISTED: usize = 40;
    let names = all_of(known.iter().map(code), MAX_LISTED);
    match nearest(typed, known.iter().copied()) {
        _ if known.is_empty() => None,
        Some(meant) => Some(msg!("value-names-and-guess-fix", meant = meant, names = names)),
        None => Some(msg!("value-names-fix", names = names)),
    }
}

/// Puts values into the words of one command.
pub struct WordEnvironment<'a> {
    pub names: Names<'a>,
    pub files: &'a Files,
    /// Outside a body only variables are replaced, so that any other `$` keeps its ordinary meaning.
    in_body: bool,
    /// The bytes that have been put in. The limit is for all words together.
    bytes: Cell<usize>,
}

impl<'a> WordEnvironment<'a> {
    pub fn new(names: Names<'a>, files: &'a Files, in_body: bool) -> Self {
        Self { names, files, in_body, bytes: Cell::new(0) }
    }
}

impl Environment for WordEnvironment<'_> {
    fn expand(&self, word: &Word) -> Result<String, Failure> {
        let (mut text, mut copied) = (String::new(), 0);
        for reference in &word.references {
            let name = &reference.name;
            if self.in_body || self.names.variable(&name.text).is_some() {
                let value = as_argument(self.names.get(name)?, name)?;
                self.bytes.update(|bytes| bytes + value.len());
                limits::VALUE.check(self.bytes.get())?;
                text.extend([&word.text[copied..reference.in_text.start], &value]);
                copied = reference.in_text.end;
            }
        }
        Ok(text + &word.text[copied..])
    }

    fn is_file(&self, name: &str) -> bool {
        self.files.exists(&self.files.locate(name))
    }
}

/// A list becomes its items with commas between them, as in `at=0,1`.
fn as_argument(value: &Value, name: &Name) -> Result<String, Failure> {
    match value {
        Value::Null => {
            let failure = Failure::new(msg!("value-null-in-command", name = name.text)).at(name.span.clone());
            Err(failure.fix(msg!("value-null-in-command-fix", name = name.text)))
        }
        Value::List(items) => Ok(items.iter().map(Value::to_string).collect::<Vec<_>>().join(",")),
        _ => Ok(value.to_string()),
    }
}
