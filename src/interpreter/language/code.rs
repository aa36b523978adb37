//! The instructions that the compiler writes and the machine runs.
//!
//! `def double(n): return n * 2` becomes two instructions, with `n` in the local slot 0:
//!
//! ```text
//! Calculate { to: Local(1), operator: Multiply, left: Local(0), right: Constant(0) }
//! Return(Local(1))
//! ```

use std::ops::Range;
use std::sync::Arc;

use smol_str::SmolStr;

use super::built_in::BuiltIn;
use crate::command::syntax::{Clause, Each, Operator, Source, Span};
use crate::command::{Value, Word};

/// Where a value is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// In the running call: a parameter, a local variable, or a part of an expression.
    Local(u32),
    /// A name of the session.
    Global(u32),
    /// In [`Code::constants`].
    Constant(u32),
}

/// A `target` is the index of the instruction at which the machine goes on.
#[repr(u8)]
pub enum Instruction {
    Copy {
        to: Slot,
        from: Slot,
    },
    Calculate {
        to: Slot,
        operator: Operator,
        left: Slot,
        right: Slot,
    },
    /// `of[index]`.
    Item {
        to: Slot,
        of: Slot,
        index: Slot,
    },
    NewList {
        to: Slot,
    },
    Append {
        list: Slot,
        item: Slot,
    },

    /// `function` is the number of a global name.
    Call {
        to: Slot,
        function: u32,
        arguments: Box<[Slot]>,
    },
    /// `keys` holds the key function's result for each item.
    CallBuiltIn {
        to: Slot,
        function: BuiltIn,
        arguments: Box<[Slot]>,
        keys: Option<Slot>,
    },
    Return(Slot),

    Jump {
        target: usize,
    },
    JumpIf {
        condition: Slot,
        is: bool,
        target: usize,
    },
    JumpIfComparison {
        operator: Operator,
        left: Slot,
        right: Slot,
        is: bool,
        target: usize,
    },
    /// Jumps if the name has no value, or one of another shape.
    JumpUnlessShape {
        name: Slot,
        shape: Shape,
        target: usize,
    },

    StartLoop(Over),
    /// If the innermost loop has a further value, this takes it and jumps to the loop's body.
    Next {
        to: Slot,
        target: usize,
    },
    EndLoop,

    /// Empties these local slots.
    Clear(Range<u32>),
    /// An `assert` has failed. Its error shows these parts of the condition.
    Fail(Box<[(Span, Slot)]>),
    /// This global name is a result of the trial.
    NoteResult(u32),
    Request(Request),
}

/// What a loop goes over.
pub enum Over {
    Items(Slot),
    /// The arguments of `range`, whose list is never made.
    Range(Box<[Slot]>),
    /// The number after `repeat`.
    Times(Slot),
}

#[derive(Clone, Copy)]
pub enum Shape {
    Any,
    List,
    Object,
}

/// What the machine cannot do by itself.
pub enum Request {
    Command(Vec<Word>),
    Print(Box<[Slot]>),
    /// Tell the host that `let` has set this global name.
    ConfirmLet(u32),
    ConfirmAssert,
    /// Start a loop over these words, which may be file patterns.
    StartLoop(Box<Each>),
    /// Run an experiment. A loop has been started for each of its `for`s.
    Trials(Box<Clause>),
}

/// A compiled line, function, or body of an experiment.
pub struct Code {
    pub source: Arc<Source>,
    /// The last one is a `Return`.
    pub instructions: Vec<Instruction>,
    /// One for each instruction.
    pub sites: Vec<Site>,
    pub constants: Vec<Value>,
    /// The names of the first local slots. The parameters come first.
    pub local_names: Vec<SmolStr>,
    pub parameter_count: usize,
    pub slot_count: usize,
    /// Each place where a name is read.
    pub mentions: Vec<(Slot, Span)>,
}

/// Where an instruction comes from.
pub struct Site {
    pub span: Span,
    /// Whether it stands in a body.
    pub in_body: bool,
    /// Whether it stands in the body of `quiet`.
    pub is_quiet: bool,
}

impl Code {
    /// The request of the instruction with this index.
    pub fn request(&self, index: usize) -> Option<(&Request, &Site)> {
        let Instruction::Request(request) = &self.instructions[index] else { return None };
        Some((request, &self.sites[index]))
    }
}

impl Instruction {
    pub fn target_mut(&mut self) -> Option<&mut usize> {
        match self {
            Self::Jump { target }
            | Self::JumpIf { target, .. }
            | Self::JumpIfComparison { target, .. }
            | Self::JumpUnlessShape { target, .. }
            | Self::Next { target, .. } => Some(target),
            _ => None,
        }
    }
}

impl Shape {
    pub fn fits(self, value: &Value) -> bool {
        matches!(
            (self, value),
            (Self::Any, _) | (Self::List, Value::List(_)) | (Self::Object, Value::Object(_))
        )
    }
}
