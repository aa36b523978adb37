//! Runs the trials on all cores, in batches.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::Plan;
use super::results::{Results, TrialResults};
use crate::command::Value;
use crate::command::syntax::{Source, Statement};
use crate::games::budget::{Interrupted, Watcher};
use crate::games::jobs::{Jobs, Submit};
use crate::interpreter::evaluate::{EarlyEnd, Evaluation};
use crate::interpreter::language::{Code, Compiler, Level, Machine};
use crate::interpreter::recording::Edits;
use crate::interpreter::{Host, Interpreter, Recording, Scope, Settings};
use crate::output::{Failure, Locale, Message, Reply, Text, code, msg};
use crate::session::Session;

const MAX_BATCH_SIZE: u64 = 256;
/// A larger value fits in no table. It counts as missing, so that the waiting results need little memory.
const MAX_RESULT_BYTES: usize = 64 << 10;

/// What all batches share.
struct Work<'a> {
    /// Each trial starts from a copy of this.
    start: &'a Interpreter,
    source: &'a Arc<Source>,
    body: &'a [Statement],
    /// The local variables of the function that runs the experiment, which the body can read.
    parameters: Vec<(&'a str, &'a Value)>,
    /// Those of them that the body also sets. In a trial they are variables, so that they can be results.
    starting_values: Vec<(&'a str, &'a Value)>,
    scope: &'a Scope,
    plan: &'a Plan,
}

struct Batch {
    rows: Result<Vec<TrialResults>, Failure>,
    commands: u64,
    edits: Edits,
}

pub fn run(
    evaluation: &mut Evaluation,
    start: &Interpreter,
    plan: &Plan,
    body: &[Statement],
    locals: Vec<(&str, &Value)>,
) -> Result<Results, Failure> {
    let set: Vec<&str> = body.iter().flat_map(Statement::names_set).collect();
    let is_set = |(name, _): &(&str, _)| set.contains(name) || plan.variables.iter().any(|own| own == name);
    let (starting_values, parameters) = locals.into_iter().partition(is_set);
    let Evaluation { source, scope, .. } = *evaluation;
    let work = Work { start, source, body, parameters, starting_values, scope, plan };
    let (cores, trials) = (work.scope.platform.cores, plan.total());
    let count = cores.count() as u64;
    let size = (trials / (count * 100)).clamp(1, MAX_BATCH_SIZE);
    let total = trials.div_ceil(size);
    let batches = |submit: &mut Submit<_>| {
        (0..total).try_for_each(|batch| submit(batch * size..trials.min((batch + 1) * size)))
    };
    let mut results = Results::default();
    let add = |batch: Batch| {
        evaluation.edits.merge(batch.edits);
        batch.rows?.into_iter().try_for_each(|row| results.add(row))?;
        work.scope.allowance.spend_commands(batch.commands)
    };
    let jobs = Jobs { cores, threads: total.min(count) as usize, watcher: &*evaluation.host, total };
    jobs.run_in_order(batches, |trials, watcher| work.run_batch(trials, watcher), add)?;
    Ok(results)
}

impl Work<'_> {
    fn run_batch(&self, trials: Range<u64>, watcher: &dyn Watcher) -> Batch {
        let (scope, mut edits, mut machine) = (self.scope.for_trials(), Edits::default(), Machine::default());
        machine.load(self.start.snapshot(), None);
        let parameters = self.parameters.iter().map(|(name, _)| *name);
        let compiler = Compiler::new(self.source, Level::Trial, machine.globals());
        let code =
            compiler.with_variables(&self.plan.variables).whole_body(parameters, self.body).map(Rc::new);
        let mut commands = 0;
        let rows = code.and_then(|code| {
            let run = |trial| {
                let row = self.run_trial(trial, (&mut machine, &code), &scope, watcher, &mut edits)?;
                commands += scope.allowance.renew().max(1);
                Ok(row)
            };
            trials.map(run).collect()
        });
        Batch { rows, commands, edits }
    }

    fn run_trial(
        &self,
        trial: u64,
        (machine, code): (&mut Machine, &Rc<Code>),
        scope: &Scope,
        watcher: &dyn Watcher,
        edits: &mut Edits,
    ) -> Result<TrialResults, Failure> {
        let (start, seed) = (self.start, self.plan.seed(trial));
        let mut now = start.snapshot().clone();
        now.reseed(seed);
        for (name, value) in self.starting_values.iter().copied().chain(self.plan.settings(trial)) {
            now.variables.set(name, value.clone());
        }
        let mut interpreter = Interpreter {
            commands: start.commands,
            settings: Settings { keep_going: false, echo: false, ..start.settings },
            files: start.files.clone(),
            session: Session::from(now),
            recording: Recording::default(),
            last_reply: start.last_reply.clone(),
            is_quiet: true,
        };
        machine.load(interpreter.snapshot(), interpreter.last_reply.as_ref());
        machine.start(Rc::clone(code), self.parameters.iter().map(|(_, value)| Value::clone(value)));
        let mut host = TrialHost { watcher, assigned: Vec::new(), failure: None };
        let mut evaluation =
            Evaluation { edits: std::mem::take(edits), ..Evaluation::new(self.source, scope, &mut host) };
        let result = evaluation.run(&mut interpreter, machine, "let");
        *edits = evaluation.edits;
        match (result, host.failure) {
            (Err(EarlyEnd::Failed(failure)), _) | (_, Some(failure)) => Err(self.in_trial(failure, trial)),
            _ => Ok(self.row(&interpreter, host.assigned)),
        }
    }

    /// The variables that the body has set or, without any, the simple fields of its last reply.
    fn row(&self, after: &Interpreter, assigned: Vec<String>) -> TrialResults {
        if !assigned.is_empty() {
            let with_value = |name: String| {
                let value = after.snapshot().variables.get(&name);
                let value =
                    value.filter(|value| value.size().bytes <= MAX_RESULT_BYTES).cloned().unwrap_or_default();
                (name, value)
            };
            return assigned.into_iter().map(with_value).collect();
        }
        let is_new =
            |reply: &&Arc<_>| self.start.last_reply.as_ref().is_none_or(|old| !Arc::ptr_eq(old, reply));
        let fields = after.last_reply.iter().filter(is_new).flat_map(|last| last.reply.fields());
        fields
            .filter(|(name, value)| name != "ok" && !value.is_array() && !value.is_object())
            .map(|(name, value)| (name, value.into()))
            .collect()
    }

    fn in_trial(&self, failure: Failure, trial: u64) -> Failure {
        let seed = self.plan.seed(trial).to_string();
        let settings: Vec<_> = self
            .plan
            .settings(trial)
            .map(|(name, value)| code(format_args!("let {name} = {}", value.literal())))
            .collect();
        let sentence = if settings.is_empty() {
            msg!("trials-failed-in", seed = seed)
        } else {
            msg!("trials-failed-in-group", seed = seed, settings = Message::Joined(settings, ", "))
        };
        failure.detail(self.start.locale().text(&sentence).then(Text::from("\n")))
    }
}

/// The host of a trial. It shows nothing.
struct TrialHost<'a> {
    watcher: &'a dyn Watcher,
    assigned: Vec<String>,
    /// The failure of a script that the trial ran.
    failure: Option<Failure>,
}

impl Watcher for TrialHost<'_> {
    fn progress(&self, done: u64, total: u64) -> Result<(), Interrupted> {
        self.watcher.progress(done, total)
    }
}

impl Host for TrialHost<'_> {
    fn reply(&mut self, _: Arc<Reply>) {}

    fn failure(&mut self, failure: Failure, _: Locale) {
        self.failure = Some(failure);
    }

    fn assigned(&mut self, name: &str) {
        if !self.assigned.iter().any(|known| known == name) {
            self.assigned.push(name.to_owned());
        }
    }
}
