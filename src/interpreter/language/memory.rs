//! The slots in which the machine keeps values.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smol_str::SmolStr;

use super::code::{Code, Slot};
use super::names::{LastReply, Names};
use crate::command::Value;
use crate::command::syntax::Function;
use crate::command::value::SharedText;
use crate::output::Failure;
use crate::session::{Functions, Snapshot, Variables};

#[derive(Default)]
pub struct Memory {
    /// The local slots of all running calls, the innermost last. A slot without a value is `None`.
    /// The list does not shrink when a call ends, so the next call finds its slots ready.
    locals: Vec<Option<Value>>,
    /// The indices in `locals` of the innermost call's first slot, and of the first slot after its last.
    pub base: usize,
    pub top: usize,
    pub globals: Globals,
}

/// The machine's working copy of the session's names. Changing the session for every `let` would be slow, so
/// the copy is written back only before a command and at the end.
#[derive(Default)]
pub struct Globals {
    /// The global names that compiled code uses. A name's index is its number.
    names: IndexSet<SmolStr, FxBuildHasher>,
    /// One for each name.
    slots: Vec<Global>,
    variables: Variables,
    pub functions: Functions,
    last_reply: Option<Arc<LastReply>>,
}

struct Global {
    /// `None` if the name is not a variable. It may then be a field of the last reply.
    value: Option<Value>,
    is_changed: bool,
}

impl Globals {
    /// Takes the session as it is now.
    pub fn load(&mut self, now: &Snapshot, last_reply: Option<&Arc<LastReply>>) {
        (self.variables, self.functions) = (now.variables.clone(), now.functions.clone());
        self.last_reply = last_reply.cloned();
        for (name, slot) in self.names.iter().zip(&mut self.slots) {
            *slot = Global { value: now.variables.get(name).cloned(), is_changed: false };
        }
    }

    /// The variables that have been set since the last call.
    pub fn take_changes(&mut self) -> Vec<(SmolStr, Value)> {
        let change = |(name, slot): (&SmolStr, &mut Global)| {
            let value = slot.value.as_ref().filter(|_| std::mem::take(&mut slot.is_changed))?;
            Some((name.clone(), value.clone()))
        };
        self.names.iter().zip(&mut self.slots).filter_map(change).collect()
    }

    pub fn number_of(&mut self, name: &str) -> u32 {
        let (number, is_new) = self.names.insert_full(name.into());
        if is_new {
            self.slots.push(Global { value: self.variables.get(name).cloned(), is_changed: false });
        }
        number as u32
    }

    pub fn name(&self, number: u32) -> &str {
        &self.names[number as usize]
    }

    pub fn function(&self, name: &str) -> Option<&Arc<Function>> {
        self.functions.get(name)
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.slots.iter().filter_map(|slot| slot.value.as_ref())
    }

    pub fn is_variable(&self, name: &str) -> bool {
        self.variable(name).is_some()
    }

    fn variable(&self, name: &str) -> Option<&Value> {
        let own = self.names.get_index_of(name).and_then(|number| self.slots[number].value.as_ref());
        own.or_else(|| self.variables.get(name))
    }
}

impl Memory {
    /// Prepares the slots after `top` for a call of `code`. Its arguments are written there next.
    #[inline(always)]
    pub fn prepare(&mut self, code: &Code) {
        if self.locals.len() < self.top + code.slot_count {
            self.locals.resize(self.top + code.slot_count, None);
        }
        for variable in code.parameter_count..code.local_names.len() {
            self.locals[self.top + variable] = None;
        }
    }

    /// Frees the slots from `base` on. A number may stay, since it holds no memory and is never read again.
    #[inline(always)]
    pub fn release(&mut self, base: usize) {
        for slot in &mut self.locals[base..self.top] {
            if !matches!(slot, None | Some(Value::Whole(_))) {
                *slot = None;
            }
        }
        self.top = base;
    }

    /// The value in the slot itself.
    #[inline(always)]
    pub fn held<'a>(&'a self, code: &'a Code, slot: Slot) -> Option<&'a Value> {
        match slot {
            Slot::Local(index) => self.locals[self.base + index as usize].as_ref(),
            Slot::Global(number) => self.globals.slots[number as usize].value.as_ref(),
            Slot::Constant(index) => Some(&code.constants[index as usize]),
        }
    }

    /// A name whose slot is empty stands for the session's variable, or else for a field of the last reply.
    pub fn find<'a>(&'a self, code: &'a Code, slot: Slot) -> Option<&'a Value> {
        self.held(code, slot).or_else(|| {
            let name = self.name_of(code, slot)?;
            self.globals.variable(name).or_else(|| self.globals.last_reply.as_ref()?.field(name))
        })
    }

    /// `instruction` is the index of the one that reads, so that an error can point at the name.
    #[cold]
    pub fn find_or_fail<'a>(
        &'a self,
        code: &'a Code,
        slot: Slot,
        instruction: usize,
    ) -> Result<&'a Value, Failure> {
        self.find(code, slot).ok_or_else(|| {
            let failure = self.names(code).unknown(self.name_of(code, slot).unwrap_or_default());
            let end = code.sites[instruction].span.end;
            let mention = code.mentions.iter().rfind(|(own, span)| *own == slot && span.start < end);
            mention.into_iter().fold(failure, |failure, (_, span)| failure.at(span.clone()))
        })
    }

    fn name_of<'a>(&'a self, code: &'a Code, slot: Slot) -> Option<&'a str> {
        match slot {
            Slot::Local(index) => code.local_names.get(index as usize).map(SmolStr::as_str),
            Slot::Global(number) => Some(self.globals.name(number)),
            Slot::Constant(_) => None,
        }
    }

    /// The slot, for setting or changing its value.
    #[inline(always)]
    pub fn place(&mut self, slot: Slot) -> &mut Option<Value> {
        match slot {
            Slot::Local(index) => &mut self.locals[self.base + index as usize],
            Slot::Global(number) => {
                let global = &mut self.globals.slots[number as usize];
                global.is_changed = true;
                &mut global.value
            }
            Slot::Constant(_) => unreachable!("the compiler never writes to a constant"),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, slot: Slot, value: Value) {
        *self.place(slot) = Some(value);
    }

    /// In a loop, a slot mostly gets the same type again. Changing only its content is much faster.
    #[inline(always)]
    pub fn set_whole(&mut self, slot: Slot, number: i64) {
        match self.place(slot) {
            Some(Value::Whole(old)) => *old = number,
            place => *place = Some(Value::Whole(number)),
        }
    }

    #[inline(always)]
    pub fn set_copy(&mut self, slot: Slot, value: &Value) {
        match (self.place(slot), value) {
            (Some(Value::Whole(old)), Value::Whole(number)) => *old = *number,
            (Some(Value::Text(SharedText::Other(old))), Value::Text(SharedText::Other(text))) => {
                *old = Arc::clone(text)
            }
            (place, _) => *place = Some(value.clone()),
        }
    }

    /// The local variables of the innermost call that have a value.
    pub fn local_variables<'a>(&'a self, code: &'a Code) -> impl Iterator<Item = (&'a str, &'a Value)> {
        let slots = code.local_names.iter().zip(&self.locals[self.base..]);
        slots.filter_map(|(name, value)| Some((name.as_str(), value.as_ref()?)))
    }

    /// All that a name can stand for in the innermost call.
    pub fn names<'a>(&'a self, code: &'a Code) -> Names<'a> {
        let Globals { names, slots, variables, functions, last_reply } = &self.globals;
        let set =
            names.iter().zip(slots).filter_map(|(name, slot)| Some((name.as_str(), slot.value.as_ref()?)));
        let nearest = self.local_variables(code).chain(set).collect();
        Names { nearest, variables, functions, last_reply: last_reply.as_deref() }
    }

    pub fn local_values(&self) -> impl Iterator<Item = &Value> {
        self.locals.iter().flatten()
    }
}
