//! Turns a syntax tree into instructions, and resolves each name to its slot.

use std::cmp::Reverse;
use std::sync::Arc;

use indexmap::IndexSet;
use smol_str::SmolStr;

use super::built_in::BuiltIn;
use super::code::{Code, Instruction, Over, Request, Shape, Site, Slot};
use super::memory::Globals;
use crate::command::syntax::{
    Clause, Comprehension, Each, Expression, ExpressionKind, Function, FunctionCall, Head, Name, Operator,
    Source, Span, Statement, StatementKind,
};
use crate::command::{Choice, Value};
use crate::output::{Failure, msg};

/// Where the statements stand, which decides what `let` does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Level {
    /// `let` sets a variable of the session. If `confirms`, it and `assert` also give a reply.
    Line { confirms: bool },
    /// `let` sets a result of the trial.
    Trial,
    /// `let` sets a local variable.
    Function,
}

/// Stands for the target of a jump while that target may not have been written yet.
#[derive(Clone, Copy)]
struct Label(usize);

/// Where `continue` and `break` go.
#[derive(Clone, Copy)]
struct LoopLabels {
    next: Label,
    end: Label,
}

pub struct Compiler<'a> {
    code: Code,
    globals: &'a mut Globals,
    level: Level,
    locals: IndexSet<SmolStr>,
    /// The variables of the comprehensions around the expression that is being compiled.
    item_names: Vec<(SmolStr, Slot)>,
    /// The global names that this code has set so far.
    globals_set: IndexSet<SmolStr>,
    /// The first local slot that holds nothing that is still needed.
    free_slot: u32,
    /// The index of each label's instruction.
    labels: Vec<usize>,
    loops: Vec<LoopLabels>,
    in_body: bool,
    is_quiet: bool,
    /// Inside the condition of `assert`: the parts whose values its error shows.
    shown_parts: Option<Vec<(Span, Slot)>>,
    /// The first error.
    failure: Option<Failure>,
}

impl<'a> Compiler<'a> {
    pub fn new(source: &Arc<Source>, level: Level, globals: &'a mut Globals) -> Self {
        let code = Code {
            source: Arc::clone(source),
            instructions: Vec::new(),
            sites: Vec::new(),
            constants: Vec::new(),
            local_names: Vec::new(),
            parameter_count: 0,
            slot_count: 0,
            mentions: Vec::new(),
        };
        Self {
            code,
            globals,
            level,
            locals: IndexSet::new(),
            item_names: Vec::new(),
            globals_set: IndexSet::new(),
            free_slot: 0,
            labels: Vec::new(),
            loops: Vec::new(),
            in_body: false,
            is_quiet: false,
            shown_parts: None,
            failure: None,
        }
    }

    /// These global names will be variables when the code runs.
    pub fn with_variables(mut self, names: &[String]) -> Self {
        self.globals_set.extend(names.iter().map(SmolStr::from));
        self
    }

    pub fn function(function: &Function, globals: &'a mut Globals) -> Result<Code, Failure> {
        let parameters = function.parameters.iter().map(|name| name.text.as_str());
        Self::new(&function.source, Level::Function, globals).whole_body(parameters, &function.body)
    }

    /// The body of a function or of an experiment.
    pub fn whole_body<'n>(
        mut self,
        parameters: impl Iterator<Item = &'n str>,
        body: &[Statement],
    ) -> Result<Code, Failure> {
        self.locals = parameters.map(SmolStr::from).collect();
        self.code.parameter_count = self.locals.len();
        if self.level == Level::Function {
            self.locals.extend(body.iter().flat_map(Statement::names_set).map(SmolStr::from));
        }
        self.body(body);
        let null = self.constant(Value::Null);
        self.finish(null, &(0..0))
    }

    /// A statement that stands alone. If it is an expression, the code gives its value.
    pub fn line(mut self, statement: &Statement) -> Result<Code, Failure> {
        let result = if let StatementKind::Expression(expression) = &statement.kind {
            self.value(expression)
        } else {
            self.statement(statement);
            self.constant(Value::Null)
        };
        self.finish(result, &statement.span)
    }

    fn finish(mut self, result: Slot, span: &Span) -> Result<Code, Failure> {
        self.emit(Instruction::Return(result), span);
        for target in self.code.instructions.iter_mut().filter_map(Instruction::target_mut) {
            *target = self.labels[*target];
        }
        self.code.slot_count = self.code.slot_count.max(self.locals.len());
        self.code.local_names = self.locals.into_iter().collect();
        match self.failure {
            Some(failure) => Err(failure.in_source(&self.code.source.text, self.code.source.place.as_ref())),
            None => Ok(self.code),
        }
    }

    fn emit(&mut self, instruction: Instruction, span: &Span) {
        self.code.instructions.push(instruction);
        self.code.sites.push(Site { span: span.clone(), in_body: self.in_body, is_quiet: self.is_quiet });
    }

    fn new_label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() - 1)
    }

    /// The label stands for the instruction that is written next.
    fn place(&mut self, label: Label) {
        self.labels[label.0] = self.code.instructions.len();
    }

    fn jump(&mut self, to: Label, span: &Span) {
        self.emit(Instruction::Jump { target: to.0 }, span);
    }

    fn constant(&mut self, value: Value) -> Slot {
        self.code.constants.push(value);
        Slot::Constant(self.code.constants.len() as u32 - 1)
    }

    /// A local slot without a name.
    fn temporary(&mut self) -> Slot {
        self.free_slot += 1;
        self.code.slot_count = self.code.slot_count.max(self.free_slot as usize);
        Slot::Local(self.free_slot - 1)
    }

    fn slot_of(&mut self, name: &str) -> Slot {
        let item = self.item_names.iter().rfind(|(own, _)| own == name).map(|(_, slot)| *slot);
        let local = || self.locals.get_index_of(name).map(|index| Slot::Local(index as u32));
        item.or_else(local).unwrap_or_else(|| Slot::Global(self.globals.number_of(name)))
    }

    fn is_variable(&self, name: &str) -> bool {
        self.item_names.iter().any(|(own, _)| own == name)
            || self.locals.contains(name)
            || self.globals_set.contains(name)
            || self.globals.is_variable(name)
    }

    fn slot_to_set(&mut self, name: &Name) -> Slot {
        let slot = self.slot_of(&name.text);
        if let Slot::Global(_) = slot {
            self.globals_set.insert(name.text.as_str().into());
        }
        slot
    }
}

/// Statements.
impl Compiler<'_> {
    fn body(&mut self, body: &[Statement]) {
        let outer = std::mem::replace(&mut self.in_body, true);
        body.iter().filter(|statement| !statement.is_empty()).for_each(|statement| self.statement(statement));
        self.in_body = outer;
    }

    fn statement(&mut self, Statement { span, kind }: &Statement) {
        // No temporary value outlives its statement, because the machine itself keeps the state of a loop.
        self.free_slot = self.locals.len() as u32;
        match kind {
            StatementKind::Command(words) => self.request(Request::Command(words.clone()), span),
            StatementKind::Expression(call) => _ = self.value(call),
            StatementKind::Let(name, value) => self.assignment(name, value, span),
            StatementKind::Print(values) => {
                let values = self.values(values);
                self.request(Request::Print(values.into()), span);
            }
            StatementKind::Assert(condition) => self.assertion(condition, span),
            StatementKind::Return(value) => {
                let value = match value {
                    Some(value) => self.value(value),
                    None => self.constant(Value::Null),
                };
                self.emit(Instruction::Return(value), span);
            }
            StatementKind::Break => {
                self.loops.last().copied().into_iter().for_each(|labels| self.jump(labels.end, span))
            }
            StatementKind::Continue => {
                self.loops.last().copied().into_iter().for_each(|labels| self.jump(labels.next, span));
            }
            StatementKind::Block(clauses) => {
                let end = self.new_label();
                for (index, clause) in clauses.iter().enumerate() {
                    self.clause(clause, (index + 1 < clauses.len()).then_some(end));
                }
                self.place(end);
            }
        }
    }

    fn request(&mut self, request: Request, span: &Span) {
        self.emit(Instruction::Request(request), span);
    }

    fn assignment(&mut self, name: &Name, value: &Expression, span: &Span) {
        let to = self.slot_of(&name.text);
        self.expression(value, Some(to));
        match (self.slot_to_set(name), self.level) {
            (Slot::Global(name), Level::Line { confirms: true }) => {
                self.request(Request::ConfirmLet(name), span)
            }
            (Slot::Global(name), Level::Trial) => self.emit(Instruction::NoteResult(name), span),
            _ => {}
        }
    }

    /// The parts of the condition keep their values for the error, so that no function is called twice.
    fn assertion(&mut self, condition: &Expression, span: &Span) {
        let (holds, first_slot, clear) = (self.new_label(), self.free_slot, self.code.instructions.len());
        self.emit(Instruction::Clear(0..0), span);
        self.shown_parts = Some(Vec::new());
        self.jump_if(condition, true, holds);
        // A part that `and` or `or` skips must not show its value of an earlier round.
        self.code.instructions[clear] = Instruction::Clear(first_slot..self.free_slot);
        let mut parts = self.shown_parts.take().unwrap_or_default();
        parts.sort_by_key(|(span, _)| (span.start, Reverse(span.end)));
        self.emit(Instruction::Fail(parts.into()), &condition.span);
        self.place(holds);
        if self.level == (Level::Line { confirms: true }) {
            self.request(Request::ConfirmAssert, span);
        }
    }

    /// `after_all` is the end of the statement, if further clauses follow this one.
    fn clause(&mut self, clause: &Clause, after_all: Option<Label>) {
        let Clause { span, head, body, .. } = clause;
        match head {
            Head::If(condition) | Head::Elif(condition) => {
                let otherwise = self.new_label();
                self.jump_if(condition, false, otherwise);
                self.body(body);
                after_all.into_iter().for_each(|end| self.jump(end, span));
                self.place(otherwise);
            }
            Head::Else => self.body(body),
            Head::While(condition) => {
                let labels = LoopLabels { next: self.new_label(), end: self.new_label() };
                self.place(labels.next);
                self.jump_if(condition, false, labels.end);
                self.loop_body(labels, |this| this.body(body));
                self.jump(labels.next, span);
                self.place(labels.end);
            }
            Head::Repeat(times) => {
                let count = self.value(times);
                self.emit(Instruction::StartLoop(Over::Times(count)), &times.span);
                let unused = self.temporary();
                self.rounds(unused, span, |this| this.body(body));
            }
            Head::For(each) => {
                self.start_each(each, span);
                let variable = self.slot_to_set(&each.name);
                self.rounds(variable, span, |this| this.body(body));
            }
            Head::Quiet => {
                let outer = std::mem::replace(&mut self.is_quiet, true);
                self.body(body);
                self.is_quiet = outer;
            }
            Head::Trials { loops, .. } => {
                loops.iter().for_each(|each| self.start_each(each, span));
                self.request(Request::Trials(Box::new(clause.clone())), span);
            }
            // The grammar allows `def` only outside every body, where the interpreter handles it.
            Head::Def { .. } => {}
        }
    }

    fn loop_body(&mut self, labels: LoopLabels, body: impl FnOnce(&mut Self)) {
        self.loops.push(labels);
        body(self);
        self.loops.pop();
    }

    /// Runs `body` for each value of the loop that has just been started. The test stands below the body,
    /// so that a round needs only one jump.
    fn rounds(&mut self, variable: Slot, span: &Span, body: impl FnOnce(&mut Self)) {
        let (start, labels) =
            (self.new_label(), LoopLabels { next: self.new_label(), end: self.new_label() });
        self.jump(labels.next, span);
        self.place(start);
        self.loop_body(labels, body);
        self.place(labels.next);
        self.emit(Instruction::Next { to: variable, target: start.0 }, span);
        self.place(labels.end);
        self.emit(Instruction::EndLoop, span);
    }

    /// Starts a loop over what follows `in`: an expression or words.
    fn start_each(&mut self, each: &Each, span: &Span) {
        let over_words = || Request::StartLoop(Box::new(each.clone()));
        let Some(list) = &each.expression else { return self.request(over_words(), span) };
        let ExpressionKind::Name(first) = &list.leftmost().kind else { return self.start_loop(list) };
        let (words, started) = (self.new_label(), self.new_label());
        let name = self.slot_of(&first.text);
        self.emit(
            Instruction::JumpUnlessShape { name, shape: shape_of_first_name(list), target: words.0 },
            span,
        );
        self.start_loop(list);
        self.jump(started, span);
        self.place(words);
        self.request(over_words(), span);
        self.place(started);
    }

    fn start_loop(&mut self, list: &Expression) {
        let over = match &list.kind {
            ExpressionKind::Call(call)
                if self.built_in(&call.function) == Some(BuiltIn::Range) && call.key.is_none() =>
            {
                Over::Range(self.values(&call.arguments).into())
            }
            _ => Over::Items(self.value(list)),
        };
        self.emit(Instruction::StartLoop(over), &list.span);
    }
}

/// What the first name after `in` must hold, if the words are to be an expression.
fn shape_of_first_name(list: &Expression) -> Shape {
    match &list.kind {
        ExpressionKind::Operations(first, _) => shape_of_first_name(first),
        ExpressionKind::Access(_, indices) => match indices.first().map(|index| &index.kind) {
            Some(ExpressionKind::Literal(Value::Text(_))) => Shape::Object,
            _ => Shape::Any,
        },
        _ => Shape::List,
    }
}

/// Expressions. A method with `to` puts the value there, or else in a slot of its own choice, and gives
/// that slot. It writes to `to` only as its last step, because the expression may read that variable.
impl Compiler<'_> {
    fn value(&mut self, expression: &Expression) -> Slot {
        self.expression(expression, None)
    }

    /// The value of an operand, which is used only after the `later` operands have been evaluated.
    fn operand<'e>(&mut self, operand: &Expression, later: impl IntoIterator<Item = &'e Expression>) -> Slot {
        // A function may run commands, and a field of the last reply must be read before that.
        let calls = |later: &Expression| later.contains(&|kind| matches!(kind, ExpressionKind::Call(_)));
        let is_field = matches!(&operand.kind, ExpressionKind::Name(name) if !self.is_variable(&name.text));
        let slot = self.value(operand);
        if is_field && later.into_iter().any(calls) {
            let to = self.temporary();
            return self.copy(slot, Some(to), &operand.span);
        }
        slot
    }

    fn values(&mut self, all: &[Expression]) -> Vec<Slot> {
        let is_call = |kind: &ExpressionKind| matches!(kind, ExpressionKind::Call(_));
        let last_call = all.iter().rposition(|operand| operand.contains(&is_call));
        let later = |index: usize| last_call.filter(|last| *last > index).map(|last| &all[last]);
        all.iter().enumerate().map(|(index, operand)| self.operand(operand, later(index))).collect()
    }

    fn copy(&mut self, from: Slot, to: Option<Slot>, span: &Span) -> Slot {
        to.into_iter().for_each(|to| self.emit(Instruction::Copy { to, from }, span));
        to.unwrap_or(from)
    }

    /// The slot for a result whose operands are in the slots from `first_operand` on. Those are free again.
    fn result(&mut self, to: Option<Slot>, first_operand: u32) -> Slot {
        if self.shown_parts.is_none() {
            self.free_slot = first_operand;
        }
        to.unwrap_or_else(|| self.temporary())
    }

    fn expression(&mut self, expression: &Expression, to: Option<Slot>) -> Slot {
        let Expression { span, kind } = expression;
        let is_shown = match kind {
            ExpressionKind::Operations(..) => !is_condition(kind),
            _ => {
                matches!(kind, ExpressionKind::Name(_) | ExpressionKind::Access(..) | ExpressionKind::Call(_))
            }
        };
        // The error of `assert` shows `len(x)`, but not also `x`.
        let hides_parts = matches!(
            kind,
            ExpressionKind::Access(..) | ExpressionKind::Call(_) | ExpressionKind::Comprehension(_)
        );
        let hidden = self.shown_parts.take_if(|_| hides_parts);
        let slot = self.evaluate(expression, to);
        self.shown_parts = hidden.or(self.shown_parts.take());
        if let Some(parts) = self.shown_parts.as_mut().filter(|_| is_shown) {
            parts.push((span.clone(), slot));
        }
        slot
    }

    fn evaluate(&mut self, expression: &Expression, to: Option<Slot>) -> Slot {
        let (span, first_operand) = (&expression.span, self.free_slot);
        match &expression.kind {
            ExpressionKind::Literal(value) => {
                let constant = self.constant(value.clone());
                self.copy(constant, to, span)
            }
            ExpressionKind::Name(name) => {
                let slot = self.slot_of(&name.text);
                self.code.mentions.push((slot, name.span.clone()));
                self.copy(slot, to, span)
            }
            ExpressionKind::Negative(inner) => {
                let (left, right) = (self.constant(Value::Whole(0)), self.value(inner));
                let to = self.result(to, first_operand);
                self.emit(Instruction::Calculate { to, operator: Operator::Subtract, left, right }, span);
                to
            }
            ExpressionKind::Operations(first, others) if !is_condition(&expression.kind) => {
                let mut left = self.operand(first, others.first().map(|(_, second)| second));
                for (index, (operator, operand)) in others.iter().enumerate() {
                    let right = self.value(operand);
                    let to = self.result(to.filter(|_| index + 1 == others.len()), first_operand);
                    let span = first.span.start..operand.span.end;
                    self.emit(Instruction::Calculate { to, operator: *operator, left, right }, &span);
                    left = to;
                }
                left
            }
            ExpressionKind::Operations(..) | ExpressionKind::Not(_) => self.truth(expression, to),
            ExpressionKind::Access(target, indices) => {
                let mut of = self.operand(target, indices.first());
                for (position, part) in indices.iter().enumerate() {
                    let index = self.value(part);
                    let to = self.result(to.filter(|_| position + 1 == indices.len()), first_operand);
                    self.emit(Instruction::Item { to, of, index }, &part.span);
                    of = to;
                }
                of
            }
            ExpressionKind::Call(call) => self.call(call, to, span),
            ExpressionKind::List(items) => {
                let list = self.new_list(span);
                items.iter().for_each(|item| self.append(list, item));
                self.copy(list, to, span)
            }
            ExpressionKind::Comprehension(parts) => {
                let list = self.comprehension(parts, span);
                self.copy(list, to, span)
            }
        }
    }

    fn new_list(&mut self, span: &Span) -> Slot {
        let to = self.temporary();
        self.emit(Instruction::NewList { to }, span);
        to
    }

    fn append(&mut self, list: Slot, expression: &Expression) {
        let first_operand = self.free_slot;
        let item = self.value(expression);
        let list = self.result(Some(list), first_operand);
        self.emit(Instruction::Append { list, item }, &expression.span);
    }

    fn comprehension(
        &mut self,
        Comprehension { item, name, list, condition }: &Comprehension,
        span: &Span,
    ) -> Slot {
        let result = self.new_list(span);
        self.start_loop(list);
        let variable = self.temporary();
        self.item_names.push((name.text.as_str().into(), variable));
        self.rounds(variable, span, |this| {
            let skipped = this.new_label();
            condition.iter().for_each(|condition| this.jump_if(condition, false, skipped));
            this.append(result, item);
            this.place(skipped);
        });
        self.item_names.pop();
        result
    }

    /// As in Python, the user's own function hides a built-in one of the same name.
    fn built_in(&self, name: &Name) -> Option<BuiltIn> {
        BuiltIn::named(&name.text).filter(|_| self.globals.function(&name.text).is_none())
    }

    fn call(&mut self, call: &FunctionCall, to: Option<Slot>, span: &Span) -> Slot {
        let first_operand = self.free_slot;
        let (arguments, key) = self.arguments_and_key(call);
        let arguments = self.values(arguments);
        let keys = key.map(|key| self.keys(&arguments, key, span));
        let to = self.result(to, first_operand);
        self.emit_call(&call.function, arguments.into(), keys, to, span);
        to
    }

    fn emit_call(&mut self, name: &Name, arguments: Box<[Slot]>, keys: Option<Slot>, to: Slot, span: &Span) {
        let instruction = match self.built_in(name) {
            Some(function) => Instruction::CallBuiltIn { to, function, arguments, keys },
            None => Instruction::Call { to, function: self.globals.number_of(&name.text), arguments },
        };
        self.emit(instruction, span);
    }

    /// In `min(a, b)`, `b` is the key if it is the name of a function and not of a variable.
    fn arguments_and_key<'c>(&mut self, call: &'c FunctionCall) -> (&'c [Expression], Option<&'c Name>) {
        let function = self.built_in(&call.function).filter(|function| function.takes_key());
        let is_key = |Name { text, .. }: &Name| {
            let text = text.as_str();
            let is_function = BuiltIn::named(text).is_some() || self.globals.function(text).is_some();
            function == Some(BuiltIn::Sorted) || is_function && !self.is_variable(text)
        };
        match (&call.arguments[..], &call.key) {
            (_, Some(key)) if function.is_none() => {
                self.failure.get_or_insert(Failure::new(msg!("value-takes-no-key")).at(key.span.clone()));
                (&call.arguments, None)
            }
            ([list, Expression { kind: ExpressionKind::Name(key), .. }], None)
                if function.is_some() && is_key(key) =>
            {
                (std::slice::from_ref(list), Some(key))
            }
            (arguments, key) => (arguments, key.as_ref()),
        }
    }

    /// The list `[key(x) for x in items]`. Several arguments are the items themselves.
    fn keys(&mut self, arguments: &[Slot], key: &Name, span: &Span) -> Slot {
        let items = if let [items] = arguments {
            *items
        } else {
            let list = self.new_list(span);
            arguments.iter().for_each(|&item| self.emit(Instruction::Append { list, item }, span));
            list
        };
        let (list, item) = (self.new_list(span), self.temporary());
        self.emit(Instruction::StartLoop(Over::Items(items)), span);
        self.rounds(item, span, |this| {
            this.emit_call(key, [item].into(), None, item, &key.span);
            this.emit(Instruction::Append { list, item }, &key.span);
        });
        list
    }

    /// The value of a condition.
    fn truth(&mut self, condition: &Expression, to: Option<Slot>) -> Slot {
        let (span, first_operand) = (&condition.span, self.free_slot);
        let (is_false, end) = (self.new_label(), self.new_label());
        self.jump_if(condition, false, is_false);
        let to = self.result(to, first_operand);
        let [yes, no] = [true, false].map(|truth| self.constant(truth.into()));
        self.copy(yes, Some(to), span);
        self.jump(end, span);
        self.place(is_false);
        self.copy(no, Some(to), span);
        self.place(end);
        to
    }

    /// Jumps to `label` if the condition has the value `is`. No part is evaluated once the answer is known.
    fn jump_if(&mut self, condition: &Expression, is: bool, label: Label) {
        let (first, others) = match &condition.kind {
            ExpressionKind::Not(inner) => return self.jump_if(inner, !is, label),
            kind @ ExpressionKind::Operations(first, others) if is_condition(kind) => (&**first, others),
            _ => {
                let slot = self.value(condition);
                return self
                    .emit(Instruction::JumpIf { condition: slot, is, target: label.0 }, &condition.span);
            }
        };
        // One true part decides an `or`. One false part decides an `and`, and a chain such as `0 <= x < 5`.
        let (deciding, after) = (others[0].0 == Operator::Or, self.new_label());
        let exit = |is_last: bool| if is_last || deciding == is { (is, label) } else { (deciding, after) };
        if matches!(others[0].0, Operator::And | Operator::Or) {
            for (index, part) in condition.parts().into_iter().enumerate() {
                let (is, label) = exit(index == others.len());
                self.jump_if(part, is, label);
            }
        } else {
            let (mut left, mut start) = (self.operand(first, [&others[0].1]), first.span.start);
            for (index, (operator, operand)) in others.iter().enumerate() {
                let right = self.operand(operand, others.get(index + 1).map(|(_, next)| next));
                let (is, Label(target)) = exit(index + 1 == others.len());
                let comparison =
                    Instruction::JumpIfComparison { operator: *operator, left, right, is, target };
                self.emit(comparison, &(start..operand.span.end));
                (left, start) = (right, operand.span.start);
            }
        }
        self.place(after);
    }
}

/// Whether these are comparisons, or parts that are joined by `and` or `or`.
fn is_condition(kind: &ExpressionKind) -> bool {
    matches!(kind, ExpressionKind::Operations(_, others) if others.iter().any(|(sign, _)| !sign.is_arithmetic()))
}
