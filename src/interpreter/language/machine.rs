//! Runs instructions, one after another.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::allowance::Allowance;
use super::built_in::{self, BuiltIn};
use super::code::{Code, Instruction, Over, Site, Slot};
use super::compile::Compiler;
use super::loop_values::{Loop, Progression, loop_values};
use super::memory::{Globals, Memory};
use super::names::{LastReply, Names, WordEnvironment};
use super::operator;
use crate::command::syntax::{Operator, Span};
use crate::command::value::Size;
use crate::command::{Value, Word};
use crate::games::budget::Watcher;
use crate::games::random::Random;
use crate::input::Files;
use crate::output::{Failure, all_of, msg};
use crate::session::Snapshot;

const MAX_CALL_DEPTH: usize = 10_000;
const MAX_LOCAL_SLOTS: usize = 1 << 20;
/// After this many steps, the machine counts them against the allowance, and looks for Ctrl-C.
const STEPS_BETWEEN_CHECKS: usize = 1 << 14;
/// Work on values of so many bytes counts as one step.
const BYTES_PER_STEP: usize = 128;
/// After making values of so many bytes, the machine adds up all the values that it holds.
const BYTES_BETWEEN_CHECKS: usize = 16 << 20;

/// What the machine may use while it runs.
pub struct Surroundings<'a> {
    pub now: &'a Snapshot,
    pub allowance: &'a Allowance,
    pub watcher: &'a dyn Watcher,
}

/// Why the machine has stopped.
pub enum Stop {
    Finished(Value),
    /// The instruction with this index is a request. The machine can go on when it has been served.
    Request(Rc<Code>, usize),
}

/// A call that has begun and not ended.
struct RunningCall {
    code: Rc<Code>,
    /// The index of its next instruction.
    next: usize,
    /// How many local slots and loops belong to the calls before it.
    base: usize,
    outer_loops: usize,
    /// The caller's slot for its result.
    result: Slot,
}

#[derive(Default)]
pub struct Machine {
    memory: Memory,
    /// The innermost is the last.
    calls: Vec<RunningCall>,
    /// While the innermost call runs, its `next` is kept here, where it is quicker to reach.
    next: usize,
    loops: Vec<Loop>,
    /// Each function is compiled when it is first called. The index is the number of its name.
    compiled: Vec<Option<Rc<Code>>>,
    /// The stream of `random` and `choice`. It is made when it is first needed.
    pub random: Option<Random>,
    /// The global names that have become results of the trial, in that order.
    results: Vec<u32>,
    /// The steps and the new bytes since they were last checked.
    steps: usize,
    new_bytes: usize,
}

/// What the interpreter uses between the machine's runs.
impl Machine {
    /// Takes the session as it is now: at the start, and after each command.
    pub fn load(&mut self, now: &Snapshot, last_reply: Option<&Arc<LastReply>>) {
        if !self.memory.globals.functions.ptr_eq(&now.functions) {
            self.compiled.clear();
        }
        self.memory.globals.load(now, last_reply);
        self.random = None;
    }

    pub fn globals(&mut self) -> &mut Globals {
        &mut self.memory.globals
    }

    /// The names that have become results since the last call.
    pub fn take_results(&mut self) -> impl Iterator<Item = &str> {
        self.results.drain(..).map(|number| self.memory.globals.name(number))
    }

    /// Makes `code` the only call. `arguments` has one value for each of its parameters.
    pub fn start(&mut self, code: Rc<Code>, arguments: impl IntoIterator<Item = Value>) {
        self.calls.clear();
        self.loops.clear();
        self.memory.release(0);
        self.memory.prepare(&code);
        self.enter(code, Slot::Local(0));
        (0..).zip(arguments).for_each(|(index, value)| self.memory.set(Slot::Local(index), value));
    }

    /// The compiled function of this name.
    pub fn function(&mut self, name: &str) -> Result<Rc<Code>, Failure> {
        let number = self.memory.globals.number_of(name);
        self.compile(number)
    }

    /// Starts a loop over the words after `in`. `on_pattern` is told each word that stands for files.
    pub fn start_loop(
        &mut self,
        code: &Code,
        words: &[Word],
        files: &Files,
        on_pattern: impl FnMut(&Word),
    ) -> Result<(), Failure> {
        let new = loop_values(words, &WordEnvironment::new(self.names(code), files, true), on_pattern)?;
        let bytes = new.held().size().bytes;
        self.loops.push(new);
        self.count_new_bytes(bytes)
    }

    /// Takes away the innermost loops, and gives them from the outermost on.
    pub fn take_loops(&mut self, count: usize) -> Vec<Loop> {
        self.loops.split_off(self.loops.len().saturating_sub(count))
    }

    /// `code` is that of the innermost call, here and in the next three methods.
    pub fn names<'a>(&'a self, code: &'a Code) -> Names<'a> {
        self.memory.names(code)
    }

    pub fn local_variables<'a>(&'a self, code: &'a Code) -> impl Iterator<Item = (&'a str, &'a Value)> {
        self.memory.local_variables(code)
    }

    /// The values for `print`, as a list, so that all of them together are within the limit of a list.
    pub fn list_of(&self, code: &Code, slots: &[Slot]) -> Result<Value, Failure> {
        let list: Value = self.read_all(code, slots)?.into_iter().cloned().collect();
        list.size().check_printable().map(|()| list)
    }

    /// The global name with this number, and its value.
    pub fn global<'a>(&'a self, code: &'a Code, number: u32) -> Result<(&'a str, &'a Value), Failure> {
        Ok((self.memory.globals.name(number), self.read(code, Slot::Global(number))?))
    }

    #[inline(always)]
    fn read<'a>(&'a self, code: &'a Code, slot: Slot) -> Result<&'a Value, Failure> {
        match self.memory.held(code, slot) {
            Some(value) => Ok(value),
            None => self.memory.find_or_fail(code, slot, self.next.saturating_sub(1)),
        }
    }

    /// Whether `quiet` stands around the running instruction, or around any call that has led to it.
    pub fn is_quiet(&self) -> bool {
        self.calls.iter().any(|call| call.site().is_quiet)
    }

    /// Whether the code that was started has called a function that is still running.
    pub fn is_in_function(&self) -> bool {
        self.calls.len() > 1
    }

    /// Whether code from a script or a save has led to the running instruction.
    pub fn runs_code_from_file(&self) -> bool {
        self.calls.iter().any(|call| call.code.source.is_from_file)
    }

    /// Makes the failure point at the running instruction, unless it has a more exact place.
    pub fn blame(&self, failure: Failure) -> Failure {
        let Some(call) = self.calls.last() else { return failure };
        let source = &call.code.source;
        failure.or_at(call.site().span.clone()).in_source(&source.text, source.place.as_ref())
    }

    /// Runs until the end or until a request.
    pub fn resume(&mut self, surroundings: &Surroundings) -> Result<Stop, Failure> {
        let stop = self.run(surroundings);
        if let Some(call) = self.calls.last_mut() {
            call.next = self.next;
        }
        stop.map_err(|failure| self.blame(failure))
    }
}

impl RunningCall {
    /// Where its running instruction comes from.
    fn site(&self) -> &Site {
        &self.code.sites[self.next.saturating_sub(1)]
    }
}

/// The instructions. Large ones stay out of line, because browsers compile a small `run` into faster code.
impl Machine {
    fn run(&mut self, surroundings: &Surroundings) -> Result<Stop, Failure> {
        // Each round of this loop runs the innermost call until it calls or returns.
        'calls: while let Some(call) = self.calls.last() {
            let (shared, mut next, depth) = (Rc::clone(&call.code), call.next, self.calls.len() - 1);
            let (code, instructions) = (&*shared, shared.instructions.as_slice());
            loop {
                let instruction = &instructions[next];
                next += 1;
                self.next = next;
                match *instruction {
                    Instruction::Copy { to, from } => {
                        let value = self.read(code, from)?.clone();
                        self.memory.set(to, value);
                    }
                    Instruction::Calculate { to, operator, left, right } => {
                        if let (&Value::Whole(left), &Value::Whole(right)) =
                            (self.read(code, left)?, self.read(code, right)?)
                            && let Some(result) = operator::calculate_small(operator, left, right)
                        {
                            self.memory.set_whole(to, result);
                        } else {
                            self.calculate(code, to, operator, left, right)?;
                        }
                    }
                    Instruction::Item { to, of, index } => {
                        let (of, index) = (self.read(code, of)?, self.read(code, index)?);
                        let (item, bytes) = (operator::item(of, index)?, of.as_text().map_or(0, str::len));
                        self.steps += bytes / BYTES_PER_STEP;
                        self.memory.set(to, item);
                    }
                    Instruction::NewList { to } => self.memory.set(to, Value::List(Arc::default())),
                    Instruction::Append { list, item } => {
                        self.append(list, self.read(code, item)?.clone())?
                    }

                    Instruction::Call { to, function, ref arguments } => {
                        self.step(surroundings)?;
                        self.calls[depth].next = next;
                        self.call(code, function, arguments, to)?;
                        continue 'calls;
                    }
                    Instruction::CallBuiltIn { to, function, ref arguments, keys } => {
                        let result = self.call_built_in(code, function, arguments, keys, surroundings.now)?;
                        self.memory.set(to, result);
                    }
                    Instruction::Return(result) if depth == 0 => {
                        let result = self.read(code, result)?.clone();
                        self.check_steps(surroundings)?;
                        self.leave();
                        return Ok(Stop::Finished(result));
                    }
                    Instruction::Return(result) => {
                        match self.read(code, result)? {
                            &Value::Whole(number) => {
                                let to = self.leave();
                                self.memory.set_whole(to, number);
                            }
                            result => {
                                let (result, to) = (result.clone(), self.leave());
                                self.memory.set(to, result);
                            }
                        }
                        continue 'calls;
                    }

                    Instruction::Jump { target } => {
                        self.step(surroundings)?;
                        next = target;
                    }
                    Instruction::JumpIf { condition, is, target } => {
                        if operator::as_condition(self.read(code, condition)?)? == is {
                            next = target;
                        }
                    }
                    Instruction::JumpIfComparison { operator, left, right, is, target } => {
                        let holds = match (self.read(code, left)?, self.read(code, right)?) {
                            (Value::Whole(left), Value::Whole(right))
                                if let Some(holds) = operator::accepts(operator, left.cmp(right)) =>
                            {
                                holds
                            }
                            (left, right) => {
                                let (holds, bytes) =
                                    (operator::compare(operator, left, right)?, right.flat_bytes());
                                self.steps += bytes / BYTES_PER_STEP;
                                holds
                            }
                        };
                        if holds == is {
                            next = target;
                        }
                    }
                    Instruction::JumpUnlessShape { name, shape, target } => {
                        if !self.memory.find(code, name).is_some_and(|value| shape.fits(value)) {
                            next = target;
                        }
                    }

                    Instruction::StartLoop(ref over) => self.loops.push(self.new_loop(code, over)?),
                    Instruction::Next { to, target } => {
                        if self.take_next_value(to) {
                            self.step(surroundings)?;
                            next = target;
                        }
                    }
                    Instruction::EndLoop => _ = self.loops.pop(),

                    Instruction::Clear(ref slots) => {
                        slots.clone().for_each(|slot| *self.memory.place(Slot::Local(slot)) = None);
                    }
                    Instruction::Fail(ref parts) => return Err(self.false_assertion(code, parts)),
                    Instruction::NoteResult(name) if self.results.contains(&name) => {}
                    Instruction::NoteResult(name) => self.results.push(name),
                    Instruction::Request(_) => return Ok(Stop::Request(Rc::clone(&shared), next - 1)),
                }
            }
        }
        Ok(Stop::Finished(Value::Null))
    }

    /// Puts the innermost loop's next value into the slot, if there is one.
    #[inline(always)]
    fn take_next_value(&mut self, to: Slot) -> bool {
        let taken = match self.loops.last_mut() {
            Some(Loop::Numbers(numbers)) => numbers.next().map(|number| self.memory.set_whole(to, number)),
            Some(Loop::Items { list, next }) => list.get(*next).map(|item| {
                self.memory.set_copy(to, item);
                *next += 1;
            }),
            other => other.and_then(Loop::next).map(|value| self.memory.set(to, value)),
        };
        taken.is_some()
    }

    fn read_all<'a>(&'a self, code: &'a Code, slots: &[Slot]) -> Result<Vec<&'a Value>, Failure> {
        slots.iter().map(|slot| self.read(code, *slot)).collect()
    }

    #[inline(never)]
    fn calculate(
        &mut self,
        code: &Code,
        to: Slot,
        operator: Operator,
        left: Slot,
        right: Slot,
    ) -> Result<(), Failure> {
        // `let xs = xs + [x]` extends the list in place if nothing else holds it, which keeps such a loop linear.
        if operator == Operator::Add
            && to == left
            && let Value::List(more) = self.read(code, right)?.clone()
            && let Some(Value::List(list)) = self.memory.place(to)
            && let Some(list) = Arc::get_mut(list)
        {
            list.extend(&more)?;
            return self.count_new_bytes(Value::List(more).size().bytes);
        }
        let result = operator::calculate(operator, self.read(code, left)?, self.read(code, right)?)?;
        let bytes = result.size().bytes;
        self.memory.set(to, result);
        self.count_new_bytes(bytes)
    }

    #[inline(never)]
    fn append(&mut self, list: Slot, item: Value) -> Result<(), Failure> {
        let bytes = item.size().bytes;
        if let Some(Value::List(list)) = self.memory.place(list) {
            Arc::make_mut(list).push(item)?;
        }
        self.count_new_bytes(bytes)
    }

    #[inline(always)]
    fn call(
        &mut self,
        caller: &Code,
        function: u32,
        arguments: &[Slot],
        result: Slot,
    ) -> Result<(), Failure> {
        let code = match self.compiled.get(function as usize) {
            Some(Some(code)) => Rc::clone(code),
            _ => self.compile(function)?,
        };
        if arguments.len() != code.parameter_count
            || self.calls.len() > MAX_CALL_DEPTH
            || self.memory.top > MAX_LOCAL_SLOTS
        {
            return Err(self.refused_call(function, arguments.len()));
        }
        self.memory.prepare(&code);
        // The first slots of the new call follow the last slots of the caller.
        for (index, &argument) in (caller.slot_count as u32..).zip(arguments) {
            match self.read(caller, argument)? {
                &Value::Whole(number) => self.memory.set_whole(Slot::Local(index), number),
                value => {
                    let value = value.clone();
                    self.memory.set(Slot::Local(index), value);
                }
            }
        }
        self.enter(code, result);
        Ok(())
    }

    #[inline(always)]
    fn enter(&mut self, code: Rc<Code>, result: Slot) {
        let base = self.memory.top;
        (self.memory.base, self.memory.top) = (base, base + code.slot_count);
        self.calls.push(RunningCall { code, next: 0, base, outer_loops: self.loops.len(), result });
    }

    /// Ends the innermost call, and gives the caller's slot for its result.
    #[inline(always)]
    fn leave(&mut self) -> Slot {
        let Some(RunningCall { base, outer_loops, result, .. }) = self.calls.pop() else {
            return Slot::Local(0);
        };
        self.memory.release(base);
        self.loops.truncate(outer_loops);
        self.memory.base = self.calls.last().map_or(0, |caller| caller.base);
        result
    }

    #[cold]
    fn compile(&mut self, number: u32) -> Result<Rc<Code>, Failure> {
        let globals = &mut self.memory.globals;
        let name = globals.name(number);
        let function =
            globals.function(name).ok_or_else(|| built_in::unknown_function(name, &globals.functions))?;
        let code = Rc::new(Compiler::function(&Arc::clone(function), globals)?);
        self.compiled.resize(self.compiled.len().max(number as usize + 1), None);
        self.compiled[number as usize] = Some(Rc::clone(&code));
        Ok(code)
    }

    #[cold]
    fn refused_call(&self, function: u32, given: usize) -> Failure {
        let name = self.memory.globals.name(function);
        match self.memory.globals.function(name).filter(|function| function.parameters.len() != given) {
            Some(function) => {
                let cause = msg!(
                    "value-wrong-argument-count",
                    name = name,
                    wanted = function.parameters.len(),
                    given = given
                );
                Failure::new(cause).fix(msg!("command-usage-fix", usage = function.signature()))
            }
            None => {
                let cause = msg!("value-recursion-too-deep", name = name, depth = self.calls.len() - 1);
                Failure::new(cause).fix(msg!("value-recursion-too-deep-fix"))
            }
        }
    }

    #[inline(never)]
    fn call_built_in(
        &mut self,
        code: &Code,
        function: BuiltIn,
        arguments: &[Slot],
        keys: Option<Slot>,
        now: &Snapshot,
    ) -> Result<Value, Failure> {
        let mut random = self.random.take_if(|_| function.is_random());
        let (result, bytes_read) = {
            let (one, many);
            let arguments: &[&Value] = if let [only] = arguments {
                one = [self.read(code, *only)?];
                &one
            } else {
                many = self.read_all(code, arguments)?;
                &many
            };
            let keys = keys.map(|keys| self.read(code, keys)).transpose()?;
            (function.apply(arguments, keys, now, &mut random)?, function.bytes_read(arguments))
        };
        if random.is_some() {
            self.random = random;
        }
        self.steps += bytes_read / BYTES_PER_STEP;
        self.count_new_bytes(result.size().bytes)?;
        Ok(result)
    }

    #[inline(never)]
    fn new_loop(&self, code: &Code, over: &Over) -> Result<Loop, Failure> {
        match over {
            Over::Items(list) => Loop::over_items(self.read(code, *list)?),
            Over::Range(arguments) => built_in::range(&self.read_all(code, arguments)?).map(Loop::Numbers),
            Over::Times(count) => {
                let count = self.read(code, *count)?;
                let times = count.as_whole().and_then(|times| u64::try_from(times).ok());
                let refusal = || Failure::new(msg!("value-not-a-count", value = count.described()));
                Ok(Loop::Numbers(Progression { next: 0, step: 0, count: times.ok_or_else(refusal)? }))
            }
        }
    }

    #[cold]
    fn false_assertion(&self, code: &Code, parts: &[(Span, Slot)]) -> Failure {
        const MAX_SHOWN: usize = 8;
        let mut seen = FxHashSet::default();
        let shown = |(span, slot): &(Span, Slot)| {
            let (name, value) = (&code.source.text[span.clone()], self.memory.find(code, *slot)?);
            seen.insert(name).then(|| msg!("value-is", name = name, value = value.shortened()))
        };
        let values: Vec<_> = parts.iter().filter_map(shown).collect();
        Failure::new(if values.is_empty() {
            msg!("value-assertion-failed")
        } else {
            msg!("value-assertion-failed-because", values = all_of(values, MAX_SHOWN))
        })
    }
}

/// The limits on time and memory.
impl Machine {
    #[inline(always)]
    fn step(&mut self, surroundings: &Surroundings) -> Result<(), Failure> {
        self.steps += 1;
        if self.steps < STEPS_BETWEEN_CHECKS { Ok(()) } else { self.check_steps(surroundings) }
    }

    #[cold]
    fn check_steps(&mut self, surroundings: &Surroundings) -> Result<(), Failure> {
        surroundings.allowance.spend_steps(std::mem::take(&mut self.steps) as u64)?;
        Ok(surroundings.watcher.progress(0, 0)?)
    }

    #[inline]
    fn count_new_bytes(&mut self, bytes: usize) -> Result<(), Failure> {
        self.steps += bytes / BYTES_PER_STEP;
        self.new_bytes += bytes;
        if self.new_bytes < BYTES_BETWEEN_CHECKS { Ok(()) } else { self.check_memory() }
    }

    #[cold]
    fn check_memory(&mut self) -> Result<(), Failure> {
        self.new_bytes = 0;
        Size::check_total(self.held_bytes())
    }

    fn held_bytes(&self) -> usize {
        let of_loops: Vec<Value> = self.loops.iter().map(Loop::held).collect();
        bytes_without_copies(self.memory.local_values().chain(self.memory.globals.values()).chain(&of_loops))
    }

    /// The bytes that only its calls and loops hold. The session counts its own variables.
    pub fn local_bytes(&self) -> usize {
        self.held_bytes().saturating_sub(bytes_without_copies(self.memory.globals.values()))
    }
}

/// A list that a recursion hands down is in many slots, and counts only once.
fn bytes_without_copies<'a>(values: impl Iterator<Item = &'a Value>) -> usize {
    let mut seen = FxHashSet::default();
    let different = values.filter(|value| value.address().is_some_and(|address| seen.insert(address)));
    different.fold(0, |total, value| value.size().bytes.saturating_add(total))
}
