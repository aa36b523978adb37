//! What a name stands for: a variable, or a field of the last reply.

use std::sync::{Arc, OnceLock};

use serde_json::{Map, Value};

use super::shown;
use crate::command::syntax::Name;
use crate::command::{Environment, Word};
use crate::input::text::nearest;
use crate::input::{Files, limits};
use crate::output::{Failure, Message, Reply, all_of, code, msg};
use crate::session::Variables;

/// The reply of the last command. Its JSON is made only if a name asks for it.
pub struct LastReply {
    pub reply: Arc<Reply>,
    fields: OnceLock<Map<String, Value>>,
}

impl LastReply {
    pub fn new(reply: Arc<Reply>) -> Self {
        Self { reply, fields: OnceLock::new() }
    }

    fn fields(&self) -> &Map<String, Value> {
        self.fields.get_or_init(|| self.reply.fields())
    }
}

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub variables: &'a Variables,
    pub last_reply: Option<&'a LastReply>,
}

impl<'a> Names<'a> {
    pub fn get(self, name: &Name) -> Result<&'a Value, Failure> {
        let field = || self.last_reply?.fields().get(&name.text);
        self.variables.get(&name.text).or_else(field).ok_or_else(|| {
            let fix = known_names(&name.text, &self.all()).unwrap_or_else(|| msg!("value-no-names-fix"));
            Failure::new(msg!("value-unknown-name", name = name.text)).at(name.span.clone()).fix(fix)
        })
    }

    pub fn all(self) -> Vec<String> {
        let fields = self.last_reply.iter().flat_map(|reply| reply.fields().keys());
        let fields = fields.map(String::as_str).filter(|field| self.variables.get(field).is_none());
        self.variables.names().chain(fields).map(str::to_owned).collect()
    }
}

/// The fix for a name that is not among the `known` names, if there are any.
pub fn known_names(typed: &str, known: &[String]) -> Option<Message> {
    const MAX_LISTED: usize = 40;
    let names = all_of(known.iter().map(code), MAX_LISTED);
    match nearest(typed, known.iter().map(String::as_str)) {
        _ if known.is_empty() => None,
        Some(meant) => Some(msg!("value-names-and-guess-fix", meant = meant, names = names)),
        None => Some(msg!("value-names-fix", names = names)),
    }
}

/// Puts values into the words of a command.
pub struct WordEnvironment<'a> {
    pub names: Names<'a>,
    pub files: &'a Files,
    /// Outside a body only variables are replaced, so that any other `$` keeps its ordinary meaning.
    pub in_body: bool,
}

impl Environment for WordEnvironment<'_> {
    fn expand(&self, word: &Word) -> Result<String, Failure> {
        let (mut text, mut copied) = (String::new(), 0);
        for reference in &word.references {
            let name = &reference.name;
            if self.in_body || self.names.variables.get(&name.text).is_some() {
                text += &word.text[copied..reference.in_text.start];
                text += &as_argument(self.names.get(name)?, name)?;
                copied = reference.in_text.end;
                limits::VALUE.check(text.len())?;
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
        Value::Array(items) => Ok(items.iter().map(shown).collect::<Vec<_>>().join(",")),
        _ => Ok(shown(value)),
    }
}
